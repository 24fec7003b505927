### O menu, `list`, `run` e `reset`.

help_run_lab = Seu id ou seu número, como `kafka-lab list` os mostra
help_run_auto = Faz o lab com as respostas certas e sem perguntar; a avaliação sinaliza esse trabalho
help_run_in_turn = Com --auto, não começa nenhuma etapa antes da sua vez, para que dê para acompanhar cada uma
help_run_restart = Recomeça do zero; a saída anterior, e o programa de um exercício, vão para output/attempts/

course_minutes = { $minutes } min
course_not_started = -
course_started = { $done }/{ $steps } etapas
course_exercise_not_started = exercício
course_exercise_started = { $passed }/{ $scenarios } ok
course_share = { $done }/{ $all }
course_part = { $title } (feitos: { $done } de { $labs })
course_finished_briefly = feito
course_finished = concluído
course_demonstrated = demo
course_damaged = com dano

course_default_title = Aprenda Apache Kafka experimentando
course_tally = feitos: { $done } de { $labs }
course_other_labs = Mais labs
course_chosen = { $minutes ->
        [1] { $lab }, cerca de 1 minuto
       *[other] { $lab }, cerca de { $minutes } minutos
    }
course_key_choose = ↑↓←→ ou um número escolhe
course_key_open = Enter abrir o lab
course_press_enter_for_menu = Pressione Enter para voltar ao menu.
course_play_again = Fazer de novo? Sua saída anterior fica guardada em output/attempts.
course_next = A seguir: kafka-lab run { $lab }

course_your_student_id = Este curso dá a cada um seus próprios dados. Seu id de aluno
course_needs_a_terminal = um lab faz perguntas, e não há terminal onde perguntar
    .remedy = Rode-o num terminal. Ou acrescente --plain para dar suas respostas em linhas, ou --auto para que ele se faça sozinho.
course_progress_is_saved = O progresso está salvo. `kafka-lab run { $lab }` retoma.
course_demonstration_is_saved = O progresso está salvo. `kafka-lab run { $lab } --auto` retoma.

course_points_earned = { $lab }: { $points } de { $max } pontos.
course_points_demonstrated = { $lab }: { $points } de { $max } pontos, demonstrados e não conquistados.
course_steps_open = { $steps ->
        [1] 1 etapa ainda está em aberto. `kafka-lab run { $lab }` volta a ela.
       *[other] { $steps } etapas ainda estão em aberto. `kafka-lab run { $lab }` volta a elas.
    }
course_lost_points = `kafka-lab check --lab { $lab }` explica os pontos perdidos.
course_lost_points_on_answers = Suas evidências estão todas corretas, mas nem toda primeira resposta ou tentativa estava. `kafka-lab check --lab { $lab }` explica os pontos perdidos.
course_files_are_in_output = Seus arquivos estão em output/.

course_reset_warning = Isto remove o progresso, os tópicos e os grupos de { $labs }. A saída vai para output/attempts.
course_reset_warning_with_programs = Isto remove o progresso, os tópicos e os grupos de { $labs }. A saída e seus programas vão para output/attempts.
course_nothing_to_reset = Nenhum lab foi começado aqui.
course_reset = { $lab } foi zerado.
course_reset_with_output = { $lab } foi zerado. A saída dele está em { $folder }.
course_reset_with_program = { $lab } foi zerado. Seu programa e a saída dele estão em { $folder }.

library_no_lab_with_number = nenhum lab tem o número { $number }
    .remedy = Os números vão de 1 a { $last }. `kafka-lab list` os mostra.
parts_bad_toml = não foi possível ler { $file }: { $problem }
    .remedy = Ele precisa de `format = 1` e, para cada parte, de uma tabela como [part.basics] com um título para cada idioma, como en = "The basics".
