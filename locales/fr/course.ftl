### Le menu, `list`, `run` et `reset`.

help_run_lab = Son identifiant ou son numéro, tels que `kafka-lab list` les montre
help_run_auto = Le jouer avec les bonnes réponses, sans rien demander ; la notation signale un tel travail
help_run_in_turn = Avec --auto, ne commencer aucune étape avant son tour, pour pouvoir suivre chacune
help_run_restart = Repartir de zéro ; les anciennes sorties, et le programme d'un exercice, vont dans output/attempts/

course_minutes = { $minutes } min
course_not_started = -
course_started = { $done }/{ $steps } étapes
course_exercise_not_started = exercice
course_exercise_started = { $passed }/{ $scenarios } OK
course_share = { $done }/{ $all }
course_part = { $title } (terminés : { $done } sur { $labs })
course_finished_briefly = fini
course_finished = terminé
course_demonstrated = démo
course_damaged = abîmé

course_default_title = Apprendre Apache Kafka par l'expérience
course_tally = terminés : { $done } sur { $labs }
course_other_labs = Autres labs
course_chosen = { $minutes ->
        [one] { $lab }, environ { $minutes } minute
       *[other] { $lab }, environ { $minutes } minutes
    }
course_key_choose = ↑↓←→ ou un numéro : choisir
course_key_open = Entrée ouvrir le lab
course_press_enter_for_menu = Appuyez sur Entrée pour revenir au menu.
course_play_again = Le rejouer ? Vos anciennes sorties sont gardées dans output/attempts.
course_next = Ensuite : kafka-lab run { $lab }

course_your_student_id = Dans ce cours, chacun a ses propres données. Votre identifiant d'étudiant
course_needs_a_terminal = un lab pose des questions, et il n'y a pas de terminal où les poser
    .remedy = Lancez-le dans un terminal. Ou ajoutez --plain pour donner vos réponses ligne par ligne, ou --auto pour qu'il soit joué à votre place.
course_progress_is_saved = La progression est sauvegardée. `kafka-lab run { $lab }` reprend.
course_demonstration_is_saved = La progression est sauvegardée. `kafka-lab run { $lab } --auto` reprend.

course_points_earned = { $lab } : { $points } sur { $max } points.
course_points_demonstrated = { $lab } : { $points } sur { $max } points, en démonstration et non gagnés.
course_steps_open = { $steps ->
        [one] { $steps } étape reste ouverte. `kafka-lab run { $lab }` y retourne.
       *[other] { $steps } étapes restent ouvertes. `kafka-lab run { $lab }` y retourne.
    }
course_lost_points = `kafka-lab check --lab { $lab }` explique les points perdus.
course_lost_points_on_answers = Toutes vos preuves sont correctes, mais pas toutes vos premières réponses ou tous vos premiers essais. `kafka-lab check --lab { $lab }` explique les points perdus.
course_files_are_in_output = Vos fichiers sont dans output/.

course_reset_warning = Ceci retire la progression, les topics et les groupes de { $labs }. Les sorties vont dans output/attempts.
course_reset_warning_with_programs = Ceci retire la progression, les topics et les groupes de { $labs }. Les sorties et vos programmes vont dans output/attempts.
course_nothing_to_reset = Aucun lab n'a été commencé ici.
course_reset = { $lab } est réinitialisé.
course_reset_with_output = { $lab } est réinitialisé. Ses sorties sont dans { $folder }.
course_reset_with_program = { $lab } est réinitialisé. Votre programme et ses sorties sont dans { $folder }.

library_no_lab_with_number = aucun lab n'a le numéro { $number }
    .remedy = Les numéros vont de 1 à { $last }. `kafka-lab list` les montre.
parts_bad_toml = { $file } est illisible : { $problem }
    .remedy = Il lui faut `format = 1`, et pour chaque partie une table comme [part.basics] avec un titre par langue, comme en = "The basics".
