### Os vereditos sobre o histórico de um exercício.

claim_survives = O programa sobrevive ao cenário { $scenario }
promise_survives = Passar cobre as falhas daquele cenário, nos momentos em que ocorreram. Falhar é uma prova, e passar não é.

trial_no_history = { $file } não é o histórico de um exercício.
trial_other_scenario = { $file } é o histórico de outro cenário: { $scenario }, do contrato { $contract }.
trial_not_whole = { $file } não está íntegro: faltam linhas, ou foram acrescentadas.
trial_log_unread = O histórico não mostra o que o log continha no fim.
trial_advice_judge_writes = `kafka-lab judge` escreve um em output/ para cada cenário.
trial_advice_judge_again = Julgue o programa de novo.

trial_all_stored = { $count ->
        [1] 1 evento está no log uma só vez, onde o Java o poria.
       *[other] { $count } eventos estão no log uma só vez, em sequência, onde o Java os poria.
    }
trial_rightly_failed = { $count ->
        [1] { $events } foi recusado, e informado como FAILED.
       *[other] { $events } foram recusados, e informados como FAILED.
    }
trial_all_shipped = { $count ->
        [1] 1 evento foi despachado uma só vez.
       *[other] { $count } eventos foram despachados uma só vez, cada pedido em sequência.
    }
trial_all_set_aside = { $count ->
        [1] O registro envenenado está no tópico de dead letters.
       *[other] { $count } registros envenenados estão no tópico de dead letters.
    }
trial_all_copied = { $count ->
        [1] Um leitor read_committed recebe 1 registro, o único, exatamente uma vez.
       *[other] Um leitor read_committed recebe cada um dos { $count } registros exatamente uma vez.
    }
trial_open_at_once = { $count ->
        [1] Ele teve 1 post aberto por vez.
       *[other] Ele teve { $count } posts de uma mesma partição abertos ao mesmo tempo.
    }
trial_survived = Ele sobreviveu a { $faults }.
trial_no_faults = Este cenário não tem falhas.

trial_reposts = { $count ->
        [1] { $events } foi postado de novo depois do seu 200. A chave tornou isso inofensivo.
       *[other] { $events } foram postados de novo depois do seu 200. As chaves tornaram isso inofensivo.
    }
trial_reposts_on_rebalance = Para poupar esse trabalho, faça commit do que está concluído em cada partição antes que um rebalanceamento a leve.
trial_reposts_on_eviction = Um membro expulso não consegue fazer commit, então seu trabalho desde o último commit é refeito. Faça commit com frequência, e faça poll dentro de max.poll.interval.ms.
trial_reposts_on_kill = Uma queda repete tudo o que foi feito desde o último commit.
trial_advice_use_stderr = Imprima qualquer outra coisa em stderr.
trial_needless_letters = { $count ->
        [1] { $events } foi despachado, e também está no tópico de dead letters.
       *[other] { $events } foram despachados, e também estão no tópico de dead letters.
    }
trial_advice_copy_key = A cópia de { $event } está sem a chave, então um leitor da saída pode receber os eventos de um pedido fora de sequência.

trial_under_way = O cenário terminou com o trabalho em { $events } ainda em andamento, então ninguém sabe como ele teria acabado.
trial_fault_not_fired = O programa não quebrou nenhuma promessa, mas nunca enfrentou { $faults }, então isto não prova nada.
trial_advice_faults_need_acks = Uma falha só atinge uma escrita que passa por KAFKA_BOOTSTRAP, e com acks=0 não há confirmação a perder.
trial_advice_faults_need_group = Uma falha só atinge um programa que se conecta a KAFKA_BOOTSTRAP e faz a assinatura como membro de KAFKA_GROUP.
trial_advice_faults_need_commits = Estas falhas atingem uma escrita ou um commit, então o programa deve fazer os dois por KAFKA_BOOTSTRAP.
trial_cut_short = O programa não quebrou nenhuma promessa, mas o cenário não chegou ao fim.
trial_abandoned = O juiz não pôde continuar, sem culpa do programa: { $reason }
trial_batch_unread = Você imprimiu FAILED { $event }. O broker de fato recusou um lote, mas o juiz não conseguiu ler quais registros ele continha.
trial_advice_no_compression = Julgue o programa de novo com a compressão desligada.

trial_not_started = Não foi possível iniciar o programa: { $reason }
trial_advice_command = Experimente o comando sozinho, nesta pasta.
trial_kept_exiting = O programa saía repetidamente sem avançar. Foi iniciado { $count } vezes, e na última saiu com o código { $code }.
trial_kept_dying = O programa morria repetidamente sem avançar. Foi iniciado { $count } vezes, e na última foi encerrado por um sinal que o juiz não enviou.
trial_advice_keep_running = Um consumidor continua fazendo poll até o SIGTERM, mesmo quando não recebe registros.
trial_first_undone = O primeiro registro que ficou por fazer é { $event }.
trial_never_connected = Ele nunca se conectou ao Kafka.
trial_not_connected_in_time = O programa continuou rodando, mas não se conectou ao Kafka dentro do limite de { $seconds } s.
trial_answered_alone = O programa respondeu por todos os eventos, mas nunca se conectou ao Kafka, e o tópico está vazio.
trial_went_round = O programa nunca se conectou a KAFKA_BOOTSTRAP, então nenhuma falha pôde atingi-lo e isto não prova nada.
trial_advice_bootstrap = Tire bootstrap.servers da variável KAFKA_BOOTSTRAP. Ela muda a cada início.
trial_advice_exit_before_connecting = Um cliente se conecta em segundo plano, então um programa que sai logo pode nem chegar a isso. Espere todos os relatórios de entrega antes de sair. Se você já espera, confira se bootstrap.servers vem da variável KAFKA_BOOTSTRAP.
trial_other_group = O programa entrou no grupo { $group }, que não é o deste cenário.
trial_advice_group = Tire group.id da variável KAFKA_GROUP. Cada cenário tem o seu.
trial_ignored_stop = O programa ainda rodava { $seconds } s depois do SIGTERM, então não pôde ser reiniciado.
trial_advice_sigterm = Ao receber SIGTERM, saia do loop de poll, feche o consumidor e termine.
trial_flooded = O programa escreveu mais texto ou dados do que o juiz guarda, e foi parado.
trial_flooded_output = O programa inundou sua saída padrão, e foi parado depois de { $count } linhas. A última foi { $line }.
trial_flooded_warehouse = O programa inundou o armazém, e foi parado depois de { $count } posts.
trial_flooded_broker = O programa inundou o broker, e foi parado depois de { $count } requisições.
trial_advice_flood = Procure um loop que imprime ou tenta de novo sem esperar.
trial_no_exit = O programa respondeu por todos os eventos, mas não saiu dentro do limite de { $seconds } s.
trial_advice_exit = Um produtor sai quando sua entrada termina. Uma thread ou um cliente deixado aberto pode mantê-lo vivo.
trial_no_answer = O programa travou: ficou { $seconds } s sem progredir, e nunca respondeu por { $events }.
trial_advice_wait_for_reports = Quando a entrada terminar, espere todos os relatórios de entrega, responda, e só então saia.
trial_work_left = { $count ->
        [1] O programa travou: ficou { $seconds } s sem progredir, com 1 de { $all } registros por fazer.
       *[other] O programa travou: ficou { $seconds } s sem progredir, com { $count } de { $all } registros por fazer.
    }
trial_connected_only = Ele se conectou, mas nunca entrou num grupo nem buscou um registro do seu tópico.
trial_joined_only = Ele pediu para entrar no grupo, mas nunca buscou um registro do seu tópico.
trial_advice_subscribe = Assine o tópico que KAFKA_TOPIC indica, e continue fazendo poll.
trial_stuck_at = Ele fez fetch da partição { $partition }, mas não concluiu { $event }.
trial_partition_unread = Ele nunca fez fetch da partição { $partition }.
trial_advice_stuck = Procure uma chamada que nunca retorna, ou um erro que é capturado e descartado.
trial_offsets_repeated = Depois de abortar, o cliente enviou os mesmos offsets { $count } vezes, embora o broker os tenha aceitado todas as vezes.
trial_advice_offsets_first = É um bug do cliente Java 4.4.0, provocado por uma escrita que falha durante sendOffsetsToTransaction. Faça essa chamada antes de enviar os registros.

trial_then_killed = Depois o programa foi morto.
trial_then_stopped = Depois pediu-se ao programa que parasse.
trial_then_exited = Depois o programa saiu.
trial_then_evicted = O programa foi expulso do grupo.
trial_bare_offset = o offset { $offset }
trial_successor_began = Seu sucessor teve como ponto de partida { $record }
trial_second_copy_began = A segunda cópia assumiu a partição tendo como ponto de partida { $record }
trial_began = { $began }.
trial_so_never_shipped = { $began }, então { $event } nunca foi despachado.

trial_started_late = { $count ->
        [1] A partição { $partition } já continha 1 registro, mas o programa começou no offset { $offset }, depois dele. Por isso nunca leu { $events }.
       *[other] A partição { $partition } já continha { $count } registros, mas o programa começou no offset { $offset }, depois deles. Por isso nunca leu { $events }.
    }
trial_cause_latest = Um grupo sem commit começa onde auto.offset.reset diz, e `latest` é o fim do log.

trial_committed_during = Você fez commit do offset { $offset } enquanto { $event } ainda estava com o armazém.
trial_committed_before = Você fez commit do offset { $offset }, além de { $event }, antes de postá-lo.
trial_committed_unposted = Você fez commit do offset { $offset }, além de { $event }, que você não tinha postado.
trial_committed_unanswered = O post de { $event } terminou sem resposta, e você fez commit do offset { $offset }, além dele.
trial_committed_anyway = Mesmo assim você fez commit do offset { $offset }.
trial_post_refused = O armazém respondeu { $status } para { $event }.
trial_post_cut_off = O post de { $event } terminou sem resposta.
trial_never_posted = O programa chegou ao fim do tópico sem postar { $event }.
trial_event_set_aside = Você enviou { $event } ao tópico de dead letters.
trial_never_shipped = Assim, { $event } nunca foi despachado.
trial_nor_others = { $count ->
        [1] { $events } também não foi.
       *[other] { $events } também não foram.
    }
trial_cause_early_commit = Um commit diz que tudo antes do seu offset está feito. Um commit automático também diz isso.
trial_advice_refusal_is_unfinished = Um evento recusado não está feito, então nenhum commit pode passar dele. Fechar um consumidor também pode fazer commit.
trial_advice_post_again = Poste de novo um evento recusado antes de qualquer evento posterior do seu pedido.
trial_advice_only_poison = Ali só cabe um valor que não seja um evento.

trial_swallowed = Você postou { $event } com a chave { $key }, que já tinha usado para { $other }. O armazém o tomou por uma repetição e respondeu 200, então { $event } nunca foi despachado.
trial_cause_shared_key = Uma Idempotency-Key deve pertencer a um único evento, como o id do evento.

trial_applied_once = O armazém despachou { $event }.
trial_read_again = Ele entrou de novo, e voltou para buscar { $event }.
trial_applied_unheard = O armazém despachou { $event }, mas sua resposta não chegou.
trial_twice_in_log = { $event } está duas vezes no log, nos offsets { $one } e { $other }, como a retentativa de um produtor pode deixá-lo.
trial_two_keys = Você postou { $event } com a chave { $one } e depois com { $other }, então ele foi despachado duas vezes.
trial_no_key = Você postou { $event } duas vezes, nem sempre com uma Idempotency-Key, então ele foi despachado duas vezes.
trial_cause_unsteady_key = O Kafka pode entregar um evento de novo. O armazém só reconhece uma repetição pela Idempotency-Key, então ela deve ser o id do evento.

trial_stopped_cleanly = { $event } foi despachado, e depois o programa foi parado de forma limpa.
trial_last_commit = Seu último commit na partição { $partition } foi o offset { $offset }.
trial_never_committed = Ele não tinha feito nenhum commit na partição { $partition }.
trial_posted_again = Assim, { $event } foi postado de novo.
trial_cause_one_short = Um commit indica o próximo offset a ler, que é o offset do registro concluído mais um.
trial_advice_commit_before_stop = Faça commit de todo o trabalho concluído, em todas as partições, no mais tardar quando vier o SIGTERM.
trial_advice_commit_unused = O sucessor não se guiou por esse commit. Ele deve usar KAFKA_GROUP, e não voltar atrás com seek.

trial_in_sequence = { $event } vem antes de { $later } em { $order }.
trial_overtook_open = Você postou { $later } enquanto { $event } ainda estava com o armazém, e { $later } foi despachado primeiro.
trial_overtook_refused = O armazém respondeu { $status } para { $event }, mas você seguiu em frente, e { $later } foi despachado sem ele.
trial_overtook_closed = O post de { $event } terminou sem resposta, mas você seguiu em frente, e { $later } foi despachado sem ele.
trial_overtook_unposted = { $later } foi despachado quando { $event } não tinha sido postado.
trial_advice_one_lane = Pedidos diferentes podem ir lado a lado. Dentro de um pedido, cada evento espera o 200 do anterior.

trial_posted_altered = Você postou { $body }, que não é o valor de nenhum registro do tópico.
trial_advice_post_as_is = O corpo de um post é o valor do registro, byte por byte.
trial_posted_poison = Você postou { $body } ao armazém, embora isso não seja um evento.
trial_advice_set_aside = Um valor que não seja formado por três campos separados por vírgula vai, em vez disso, para KAFKA_OUT_TOPIC.

trial_too_few_open = { $count ->
        [1] Todos os eventos foram despachados, mas um por vez: nenhuma partição chegou a ter um segundo post aberto. Este cenário pede { $needed } ao mesmo tempo.
       *[other] Todos os eventos foram despachados, mas nenhuma partição chegou a ter mais de { $count } posts abertos. Este cenário pede { $needed } ao mesmo tempo.
    }
trial_advice_lanes = Pedidos que dividem uma partição não precisam esperar uns pelos outros.

trial_poison_is = O offset { $offset } contém { $value }, que não é um evento.
trial_poison_fetched = O programa voltou a buscar esse registro { $count } vezes, e nunca o enviou ao tópico de dead letters. Os eventos que vêm depois dele nunca foram despachados.
trial_poison_exits = O programa saiu antes de passar desse registro, e cada sucessor o encontrou de novo: { $count } inícios ao todo. Os eventos que vêm depois dele nunca foram despachados.
trial_advice_poison_never_heals = Nenhuma retentativa conserta um registro desses. Envie-o a KAFKA_OUT_TOPIC, e siga em frente.
trial_letter_in_flight = Você fez commit do offset { $offset }, além dele, antes que o broker confirmasse a dead letter.
trial_letter_refused = O broker recusou a dead letter dele com { $error }.
trial_letter_sent = Você o encaminhou, mas essa escrita não virou um registro legível de KAFKA_OUT_TOPIC.
trial_letter_altered = Você enviou { $value } no lugar dele.
trial_letter_unsent = Você passou dele, e nenhuma dead letter tinha saído do programa.
trial_letter_missing = Assim, esse valor nunca chegou ao tópico de dead letters.
trial_cause_letter_unsure = Enviar apenas enfileira um registro. O trabalho num registro envenenado está feito quando sua dead letter é confirmada.
trial_advice_letter_as_is = O valor de uma dead letter é o original, byte por byte. O motivo pode ir num cabeçalho.
trial_advice_letter_first = Envie um valor desses a KAFKA_OUT_TOPIC, e espere a confirmação antes de fazer commit.

trial_write_refused = O broker recusou a escrita de { $event } com { $error }.
trial_ok_anyway = Mesmo assim você imprimiu OK { $event }.
trial_ok_in_flight = Você imprimiu OK { $event } e saiu enquanto a escrita ainda estava a caminho do broker.
trial_ok_unsent = Você imprimiu OK { $event } e saiu antes que o cliente o enviasse.
trial_ok_elsewhere = Você imprimiu OK { $event }, mas a escrita dele não virou um registro legível de KAFKA_TOPIC.
trial_not_in_log = Assim, { $event } não está no log.
trial_others_missing = { $count ->
        [1] Também falta { $events }.
       *[other] Também faltam { $events }.
    }
trial_cause_unchecked = Só o relatório de entrega de um registro diz se o broker o aceitou.
trial_cause_no_acks = Com acks=0 o broker não envia resposta, então o programa não tem como saber o que aconteceu com um registro.
trial_cause_no_flush = Enviar apenas enfileira um registro. Ele está seguro quando o broker o confirma.

trial_ack_lost = O broker armazenou { $event }, mas a confirmação se perdeu, e { $event } foi enviado de novo.
trial_stored_again = { $count ->
        [2] O log tem { $event } duas vezes.
       *[other] O log tem { $event } { $count } vezes.
    }
trial_cause_unnumbered = Sem idempotência um lote não tem número de sequência, então o broker não pôde distinguir a retentativa de uma nova escrita.
trial_cause_resent = A idempotência cobre as retentativas que o próprio cliente faz de um lote. Para o broker, um registro que o programa reenvia é um registro novo.

trial_retry_overtaken = O broker recusou { $event } com { $error }, e aceitou { $later } antes que { $event } fosse tentado de novo.
trial_stored_reversed = O log tem { $later } antes de { $event }.
trial_cause_unordered = Sem idempotência um lote não tem número de sequência, então o broker não pôde perceber que faltava um anterior.
trial_advice_own_retry = Um registro que o programa reenvia entra depois dos que já estão a caminho.

trial_misplaced = { $event } está na partição { $partition }, mas o produtor do Java põe a chave { $order } na partição { $home }.
trial_cause_other_hash = Todos os registros estão onde um hash { $hash } da chave os põe, e o Java usa murmur2. Com os dois em uso, um pedido ficaria dividido entre duas partições.
trial_advice_murmur2 = O Java calcula o hash da chave com murmur2. Dois produtores que discordam dividem um pedido entre duas partições.
trial_wrong_key = { $event } tem a chave { $key }, e não o id do seu pedido, { $order }.
trial_keyless = { $event } não tem chave, embora o id do seu pedido seja { $order }.
trial_advice_key = É a chave que mantém os eventos de um pedido numa só partição, e portanto em sequência.
trial_sent_altered = O log tem o valor { $value }, que não é uma linha da entrada.
trial_advice_send_as_is = O valor de um registro é a linha inteira, sem a quebra de linha.

trial_failed_but_stored = Você imprimiu FAILED { $event }, mas { $event } está no log.
trial_only_ack_lost = O broker o tinha armazenado, e só a confirmação se perdeu.
trial_advice_timeout_is_open = Depois de um timeout ninguém sabe se a escrita foi feita. Um produtor idempotente pode tentar de novo com segurança.
trial_failed_for_now = O broker respondeu { $error } para { $event }, o que não é uma recusa definitiva, mas você imprimiu FAILED { $event }.
trial_failed_unrefused = Você imprimiu FAILED { $event }, embora o broker nunca o tenha recusado.
trial_advice_failed_is_final = FAILED é só para um registro que o broker recusou em definitivo. Qualquer outro tem de chegar ao log.

trial_exit_unanswered = O programa saiu sem imprimir OK nem FAILED para { $events }.
trial_still_in_flight = A escrita de { $event } ainda estava a caminho do broker.
trial_crash_at_once = O programa saiu com o código { $code } antes de se conectar ao Kafka.
trial_crash_unanswered = O programa saiu com o código { $code }, sem imprimir OK nem FAILED para { $events }.
trial_signal_unanswered = Um sinal que o juiz não enviou encerrou o programa, antes que ele imprimisse OK ou FAILED para { $events }.
trial_strays = { $count ->
        [1] Ele imprimiu { $line }, que não é uma resposta.
       *[other] Ele imprimiu { $count } linhas que não são respostas, como { $line }.
    }
trial_advice_answer = Cada evento precisa de uma linha na saída padrão: `OK { $id }` ou `FAILED { $id }`.

trial_copy_altered = A saída tem o valor { $value }, que nenhum registro da entrada tem.
trial_copied_bare = Você copiou { $event } fora de qualquer transação.
trial_txn_without_offsets = A transação que copiou { $event } foi efetivada sem o offset da entrada.
trial_txn_short_offset = A transação que copiou { $event } foi efetivada com o offset { $offset }, que não está além de { $event }.
trial_txn_complete = Uma transação efetivou a cópia de { $event } junto com o offset dele.
trial_copied_again = { $count ->
        [2] Assim, { $event } foi copiado de novo, e um leitor read_committed o recebe duas vezes.
       *[other] Assim, { $event } foi copiado de novo, e um leitor read_committed o recebe { $count } vezes.
    }
trial_cause_no_transaction = Só uma transação faz a cópia e o offset da entrada valerem juntos, ou nenhum dos dois.
trial_cause_offsets_outside = A cópia e o offset da entrada têm de valer juntos, ou nenhum dos dois, então o lugar do offset é na transação.
trial_advice_auto_commit_is_outside = Um commit automático também fica fora dela.
trial_aborted = A transação que continha { $event } foi abortada.
trial_committed_outside = Você fez commit do offset { $offset }, além de { $event }, fora de qualquer transação, e a cópia dele não foi efetivada.
trial_went_on = Você seguiu em frente sem copiar { $event } de novo, e fez commit do offset { $offset }.
trial_committed_uncopied = Você fez commit do offset { $offset }, além de { $event }, sem nenhuma cópia efetivada dele.
trial_never_copied = { $count ->
        [0] Assim, um leitor read_committed nunca recebe { $event }.
       *[other] Um leitor read_committed recebe { $event } menos vezes do que ele aparece na entrada.
    }
trial_cause_no_rewind = Abortar desfaz as escritas, mas a posição do consumidor fica onde estava.

trial_output_partition = saída { $partition }
trial_cell = { $offset }: { $name }
trial_state_shipped = despachado
trial_state_copied = copiado
trial_state_set_aside = separado
trial_state_undone = pendente
trial_state_uncommitted = não efetivado
trial_state_no_event = veneno
trial_mark_lost = PERDIDO
trial_mark_twice = DUPLICADO
trial_mark_skipped = PULADO
trial_mark_shipped = DESPACHADO
trial_mark_reposted = REPOSTADO
trial_mark_overtaken = ULTRAPASSADO
trial_mark_too_early = ADIANTADO
trial_mark_stuck = TRAVADO
trial_mark_waiting = EM ESPERA
trial_mark_altered = ALTERADO
trial_mark_key = CHAVE ERRADA
trial_mark_misplaced = FORA DO LUGAR
trial_mark_failed = NO LOG
trial_mark_given_up = ABANDONADO
trial_pointer_commit = commit { $offset }
trial_pointer_successor = o sucessor começou aqui
trial_pointer_second_copy = a segunda cópia começou aqui
trial_pointer_began = o programa começou aqui
trial_stderr = Suas últimas linhas em stderr:
