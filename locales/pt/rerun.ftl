### O novo julgamento dos programas entregues, numa sandbox.

help_grade_rerun = Roda os programas entregues numa sandbox, e dá a nota por esses vereditos
help_grade_seed = Repete os ids de pedido de um --rerun anterior [padrão: novos]
help_grade_keep_histories = Salva os históricos de --rerun nesta pasta, para `replay`
help_grade_disposable_machine = Deixa --rerun seguir sem sandbox, já que esta máquina é descartada depois

sandbox_missing = --rerun roda o código dos alunos, e precisa do bubblewrap no Linux para confiná-lo
    .remedy = Instale o pacote `bubblewrap`. Numa máquina Linux que é descartada depois, como a do Gradescope, acrescente --disposable-machine.
sandbox_broken = --rerun roda o código dos alunos, e o bubblewrap não consegue confiná-lo aqui: { $cause }
    .remedy = É preciso o bubblewrap 0.8 ou mais novo, e namespaces de usuário, que a maioria dos contêineres proíbe. Numa máquina que é descartada depois, como a do Gradescope, acrescente --disposable-machine.
sandbox_needs_linux = --rerun só funciona no Linux
    .remedy = Avalie numa máquina virtual Linux, ou omita --rerun.
sandbox_did_not_open = a sandbox não iniciou: { $cause }
sandbox_tools_are_private = os programas precisam das ferramentas em { $folder }, e veriam seus arquivos ali
    .remedy = Mantenha as entregas e o curso numa pasta só deles.
proxy_cannot_list_brokers = não foi possível perguntar a { $address } quais são seus brokers
    .remedy = Confira se a máquina tem memória e disco de sobra, e rode o comando de novo.

sandbox_cap_memory = Ele foi parado por usar mais de { $most } MB de memória.
sandbox_cap_disk = Ele foi parado por manter mais de { $most } MB ou de { $files } arquivos em disco.
sandbox_cap_time = Ele foi parado depois de { $most } minutos.
sandbox_cap_threads = Ele foi parado por ter mais de { $most } processos e threads.
sandbox_cap_traffic = Ele foi desconectado por enviar mais de { $most } MB.

rerun_warming = Compilando { $client }, uma só vez
rerun_trying = Testando a sandbox com { $lab } em { $language }
rerun_judging = Programa { $number } de { $count }: { $lab }, de { $student }
rerun_building = compilando

rerun_without_walls = Os programas rodam sem sandbox, e podem ler e alterar tudo o que você pode. A causa: { $problem }
rerun_cannot_set_up = Esta máquina não consegue julgar { $lab } em { $language }: { $problem }
rerun_no_starter = { $lab } não tem código inicial em { $language }
    .remedy = Acrescente um ao exercício.
rerun_control_not_built = o programa em { $language } do próprio exercício não compila na sandbox: { $cause }
    .remedy = Verifique-o com `kafka-lab verify`, e confira se todo usuário pode ler as ferramentas da linguagem e o cache do kafka-lab.
rerun_program_said_nothing = ele não imprimiu nenhum erro
rerun_control_not_run = o programa em { $language } do próprio exercício não alcança o broker a partir da sandbox: { $cause }
    .remedy = Verifique-o com `kafka-lab verify`, e confira se todo usuário pode ler as ferramentas da linguagem e o cache do kafka-lab.
rerun_install_it = `kafka-lab doctor` diz como instalar.
rerun_try_again = Rode o comando de novo.
rerun_flag_left_out = Esta máquina não conseguiu julgar o programa de { $lab }, então os históricos dele valem sem corroboração: { $problem }
rerun_label_not_rerun = não-rejulgado
rerun_some_left_out = { $count ->
        [1] esta máquina não conseguiu julgar 1 programa, que fica com os pontos dos seus históricos
       *[other] esta máquina não conseguiu julgar { $count } programas, que ficam com os pontos dos seus históricos
    }
    .remedy = O alerta `not-rerun` diz de quem e por quê. Corrija isso, e avalie de novo.
rerun_summary = { $count ->
        [1] 1 programa foi julgado de novo, com `--seed { $seed }`.
       *[other] { $count } programas foram julgados de novo, com `--seed { $seed }`.
    }
rerun_summary_changed = { $count ->
        [0] Nenhuma nota difere da dos históricos entregues.
        [1] 1 nota difere da dos históricos entregues.
       *[other] { $count } notas diferem das dos históricos entregues.
    }
rerun_summary_none = Não havia programa a julgar de novo.
rerun_summary_without_source = { $count ->
        [1] 1 exercício foi entregue sem programa que --rerun consiga compilar, e não rende pontos. A observação dele diz o que os históricos mostram.
       *[other] { $count } exercícios foram entregues sem programa que --rerun consiga compilar, e não rendem pontos. As observações deles dizem o que os históricos mostram.
    }

grade_source_not_judged = Os históricos de { $lab } não foram gerados com o código-fonte tal como foi entregue. Ele pode ter sido editado depois, ou julgado por meio de um comando.
rerun_differs = Julgado de novo com a semente { $seed }, { $lab } rende { $after }, e seus históricos entregues mostram { $before }. Eles diferem em { $checks }. Só a variação dos tempos já pode mudar um veredito.
rerun_without_histories = { $lab } veio sem históricos. Julgado de novo com a semente { $seed }, seu programa rende { $after }.
rerun_last_words = O programa de { $lab } nunca se conectou, e disse “{ $cause }”.
rerun_was_judged = O programa de { $lab } foi julgado de novo.
rerun_not_built = O programa de { $lab } não compila: “{ $cause }”.
rerun_not_built_silently = O programa de { $lab } não compila.
rerun_no_source = Não há programa de { $lab } a julgar de novo: programs/{ $lab } não tem nenhum de { $files }, e outras linguagens não podem ser compiladas.
rerun_source_too_large = O programa de { $lab } não foi julgado de novo, pois tem mais de { $files } arquivos ou de { $megabytes } MB.
rerun_histories_do_not_count = Seus históricos entregues mostram a nota { $before }, que não vale.
rerun_other_dependencies = Seu { $file } difere do que vem no código inicial, e só havia as dependências do código inicial.
rerun_nothing_to_judge = Não havia programa a julgar.
