### Rejuger les programmes rendus, dans un bac à sable.

help_grade_rerun = Lancer les programmes rendus dans un bac à sable, et noter ces verdicts
help_grade_seed = Reprendre les identifiants de commande d'un --rerun précédent [défaut : de nouveaux]
help_grade_keep_histories = Sauvegarder les historiques de --rerun dans ce dossier, pour `replay`
help_grade_disposable_machine = Laisser --rerun continuer sans bac à sable, car cette machine est jetée ensuite

sandbox_missing = --rerun exécute le code des étudiants, et a besoin de bubblewrap sous Linux pour le confiner
    .remedy = Installez le paquet `bubblewrap`. Sur une machine Linux jetée ensuite, comme celle de Gradescope, ajoutez --disposable-machine.
sandbox_broken = --rerun exécute le code des étudiants, et bubblewrap ne peut pas le confiner ici : { $cause }
    .remedy = Il faut bubblewrap 0.8 ou plus récent, et les espaces de noms utilisateur, que la plupart des conteneurs interdisent. Sur une machine jetée ensuite, comme celle de Gradescope, ajoutez --disposable-machine.
sandbox_needs_linux = --rerun ne fonctionne que sous Linux
    .remedy = Notez dans une machine virtuelle Linux, ou omettez --rerun.
sandbox_did_not_open = le bac à sable n'a pas démarré : { $cause }
sandbox_tools_are_private = les programmes ont besoin des outils de { $folder }, et y verraient vos fichiers
    .remedy = Gardez les rendus et le cours dans leur propre dossier.
proxy_cannot_list_brokers = impossible de demander ses brokers à { $address }
    .remedy = Vérifiez qu'il reste de la mémoire et du disque à la machine, puis relancez la commande.

sandbox_cap_memory = Il a été arrêté pour avoir utilisé plus de { $most } Mo de mémoire.
sandbox_cap_disk = Il a été arrêté pour avoir gardé sur le disque plus de { $most } Mo ou de { $files } fichiers.
sandbox_cap_time = Il a été arrêté au bout de { $most } minutes.
sandbox_cap_threads = Il a été arrêté pour avoir eu plus de { $most } processus et threads.
sandbox_cap_traffic = Il a été coupé pour avoir envoyé plus de { $most } Mo.

rerun_warming = Compilation de { $client }, une seule fois
rerun_trying = Essai du bac à sable avec { $lab } en { $language }
rerun_judging = Programme { $number } sur { $count } : { $lab } par { $student }
rerun_building = compilation

rerun_without_walls = Les programmes tournent sans bac à sable, et peuvent lire et modifier tout ce que vous pouvez. La cause : { $problem }
rerun_cannot_set_up = Cette machine ne peut pas juger { $lab } en { $language } : { $problem }
rerun_no_starter = { $lab } n'a pas de programme de départ en { $language }
    .remedy = Ajoutez-en un à l'exercice.
rerun_control_not_built = le programme { $language } de l'exercice lui-même ne compile pas dans le bac à sable : { $cause }
    .remedy = Contrôlez-le avec `kafka-lab verify`, et vérifiez que tous les utilisateurs peuvent lire la chaîne d'outils et le cache de kafka-lab.
rerun_program_said_nothing = il n'a affiché aucune erreur
rerun_control_not_run = le programme { $language } de l'exercice lui-même n'atteint pas le broker depuis le bac à sable : { $cause }
    .remedy = Contrôlez-le avec `kafka-lab verify`, et vérifiez que tous les utilisateurs peuvent lire la chaîne d'outils et le cache de kafka-lab.
rerun_install_it = `kafka-lab doctor` dit comment l'installer.
rerun_try_again = Relancez la commande.
rerun_flag_left_out = Cette machine n'a pas pu juger le programme de { $lab } : ses historiques restent donc sans confirmation : { $problem }
rerun_label_not_rerun = not-rerun
rerun_some_left_out = { $count ->
        [one] cette machine n'a pas pu juger { $count } programme, qui garde les points de ses historiques
       *[other] cette machine n'a pas pu juger { $count } programmes, qui gardent les points de leurs historiques
    }
    .remedy = Le signalement `not-rerun` dit de qui il s'agit, et pourquoi. Corrigez cela, et refaites la notation.
rerun_summary = { $count ->
        [one] { $count } programme a été rejugé, avec `--seed { $seed }`.
       *[other] { $count } programmes ont été rejugés, avec `--seed { $seed }`.
    }
rerun_summary_changed = { $count ->
        [0] Aucune note ne diffère de celle des historiques rendus.
        [one] 1 note diffère de celle des historiques rendus.
       *[other] { $count } notes diffèrent de celles des historiques rendus.
    }
rerun_summary_none = Il n'y avait aucun programme à rejuger.
rerun_summary_without_source = { $count ->
        [one] { $count } exercice a été rendu sans programme que --rerun puisse compiler, et ne rapporte rien. Sa remarque dit ce que montrent les historiques.
       *[other] { $count } exercices ont été rendus sans programme que --rerun puisse compiler, et ne rapportent rien. Leurs remarques disent ce que montrent les historiques.
    }

grade_source_not_judged = Les historiques de { $lab } n'ont pas été faits avec le code source tel qu'il a été rendu. Il a pu être modifié depuis, ou jugé par une commande.
rerun_differs = Rejugé avec la graine { $seed }, { $lab } obtient { $after }, et ses historiques rendus montrent { $before }. Ils diffèrent sur { $checks }. Un simple décalage dans le temps peut changer un verdict.
rerun_without_histories = { $lab } est arrivé sans historiques. Rejugé avec la graine { $seed }, son programme obtient { $after }.
rerun_last_words = Le programme de { $lab } ne s'est jamais connecté, et a dit « { $cause } ».
rerun_was_judged = Le programme de { $lab } a été rejugé.
rerun_not_built = Le programme de { $lab } ne compile pas : « { $cause } ».
rerun_not_built_silently = Le programme de { $lab } ne compile pas.
rerun_no_source = Il n'y a pas de programme de { $lab } à rejuger : programs/{ $lab } n'a aucun de { $files }, et les autres langages ne peuvent pas être compilés.
rerun_source_too_large = Le programme de { $lab } n'a pas été rejugé, car il dépasse { $files } fichiers ou { $megabytes } Mo.
rerun_histories_do_not_count = Ses historiques rendus montrent une note de { $before }, qui ne compte pas.
rerun_other_dependencies = Son { $file } diffère de celui du programme de départ, et seules les dépendances de ce dernier étaient là.
rerun_nothing_to_judge = Il n'y avait aucun programme à juger.
