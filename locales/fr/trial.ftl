### Les verdicts sur l'historique d'un exercice.

claim_survives = Le programme survit au scénario { $scenario }
promise_survives = Une réussite couvre les pannes de ce scénario, aux moments où elles ont frappé. Un échec est une preuve, une réussite n'en est pas une.

trial_no_history = { $file } n'est pas l'historique d'un exercice.
trial_other_scenario = { $file } est l'historique d'un autre scénario : { $scenario }, pour le contrat { $contract }.
trial_not_whole = { $file } n'est pas intact : des lignes manquent, ou ont été ajoutées.
trial_log_unread = L'historique ne montre pas ce que le journal contenait à la fin.
trial_advice_judge_writes = `kafka-lab judge` en écrit un par scénario dans output/.
trial_advice_judge_again = Jugez de nouveau le programme.

trial_all_stored = { $count ->
        [one] { $count } événement est une fois dans le journal, là où Java le mettrait.
       *[other] { $count } événements sont une fois dans le journal, dans l'ordre, là où Java les mettrait.
    }
trial_rightly_failed = { $count ->
        [one] { $events } a été refusé, et signalé comme FAILED.
       *[other] { $events } ont été refusés, et signalés comme FAILED.
    }
trial_all_shipped = { $count ->
        [one] { $count } événement a été expédié une fois.
       *[other] { $count } événements ont été expédiés une fois, chaque commande dans l'ordre.
    }
trial_all_set_aside = { $count ->
        [1] L'enregistrement empoisonné est dans le topic de lettres mortes.
       *[other] { $count } enregistrements empoisonnés sont dans le topic de lettres mortes.
    }
trial_all_copied = { $count ->
        [one] Un lecteur read_committed reçoit { $count } enregistrement, exactement une fois.
       *[other] Un lecteur read_committed reçoit chacun des { $count } enregistrements exactement une fois.
    }
trial_open_at_once = { $count ->
        [one] Le programme avait { $count } POST ouvert à la fois.
       *[other] Le programme a eu { $count } POST d'une même partition ouverts à la fois.
    }
trial_survived = Le programme a surmonté { $faults }.
trial_no_faults = Ce scénario n'a pas de pannes.

trial_reposts = { $count ->
        [one] { $events } a été posté de nouveau après son 200. La clé a rendu cela sans danger.
       *[other] { $events } ont été postés de nouveau après leur 200. Les clés ont rendu cela sans danger.
    }
trial_reposts_on_rebalance = Pour épargner ce travail, commitez ce qui est terminé dans chaque partition avant qu'un rééquilibrage ne la retire.
trial_reposts_on_eviction = Un membre évincé ne peut pas commiter : son travail depuis le dernier commit est donc refait. Commitez souvent, et faites vos polls sans dépasser max.poll.interval.ms.
trial_reposts_on_kill = Un plantage répète tout ce qui a été fait depuis le dernier commit.
trial_advice_use_stderr = Affichez tout le reste sur stderr.
trial_needless_letters = { $count ->
        [one] { $events } a été expédié, et se trouve aussi dans le topic de lettres mortes.
       *[other] { $events } ont été expédiés, et se trouvent aussi dans le topic de lettres mortes.
    }
trial_advice_copy_key = La copie de { $event } n'a pas sa clé : un lecteur de la sortie peut donc recevoir les événements d'une commande dans le désordre.

trial_under_way = Le scénario s'est terminé alors que le travail sur { $events } était en cours : personne ne sait donc comment il aurait fini.
trial_fault_not_fired = Le programme n'a trahi aucune promesse, mais il lui restait à rencontrer { $faults } : cela ne prouve donc rien.
trial_advice_faults_need_acks = Une panne ne frappe qu'une écriture qui passe par KAFKA_BOOTSTRAP, et avec acks=0 il n'y a pas d'acquittement à perdre.
trial_advice_faults_need_group = Une panne ne frappe qu'un programme qui se connecte à KAFKA_BOOTSTRAP et s'abonne en tant que membre de KAFKA_GROUP.
trial_advice_faults_need_commits = Ces pannes frappent une écriture ou un commit : le programme doit donc faire les deux par KAFKA_BOOTSTRAP.
trial_cut_short = Le programme n'a trahi aucune promesse, mais le scénario n'est pas allé jusqu'au bout.
trial_abandoned = Le juge n'a pas pu continuer, sans que le programme y soit pour rien : { $reason }
trial_batch_unread = Vous avez affiché FAILED { $event }. Le broker a bien refusé un lot, mais le juge n'a pas pu lire quels enregistrements il contenait.
trial_advice_no_compression = Jugez de nouveau le programme, sans compression.

trial_not_started = Le programme n'a pas pu être démarré : { $reason }
trial_advice_command = Essayez la commande seule, dans ce dossier.
trial_kept_exiting = Le programme s'est terminé encore et encore sans avancer. Il a été démarré { $count } fois, et s'est terminé la dernière fois avec le code { $code }.
trial_kept_dying = Le programme est mort encore et encore sans avancer. Il a été démarré { $count } fois, et a été arrêté la dernière fois par un signal que le juge n'a pas envoyé.
trial_advice_keep_running = Un consommateur continue ses polls jusqu'à SIGTERM, même quand il ne reçoit aucun enregistrement.
trial_first_undone = Le premier enregistrement resté à faire est { $event }.
trial_never_connected = Il ne s'est jamais connecté à Kafka.
trial_not_connected_in_time = Le programme a continué de tourner, mais ne s'est pas connecté à Kafka dans la limite de { $seconds } s.
trial_answered_alone = Le programme a répondu pour chaque événement, mais ne s'est jamais connecté à Kafka, et le topic est vide.
trial_went_round = Le programme ne s'est jamais connecté à KAFKA_BOOTSTRAP : aucune panne n'a donc pu l'atteindre, et cela ne prouve rien.
trial_advice_bootstrap = Prenez bootstrap.servers dans la variable KAFKA_BOOTSTRAP. Elle change à chaque démarrage.
trial_advice_exit_before_connecting = Un client se connecte en arrière-plan : un programme qui quitte aussitôt peut ne jamais aller jusque-là. Attendez tous les rapports de livraison avant de quitter. Si c'est déjà le cas, vérifiez que bootstrap.servers vient de la variable KAFKA_BOOTSTRAP.
trial_other_group = Le programme a rejoint le groupe { $group }, qui n'est pas celui de ce scénario.
trial_advice_group = Prenez group.id dans la variable KAFKA_GROUP. Chaque scénario a le sien.
trial_ignored_stop = Le programme tournait encore { $seconds } s après SIGTERM, et n'a donc pas pu être relancé.
trial_advice_sigterm = Sur SIGTERM, sortez de la boucle de poll, fermez le consommateur et quittez.
trial_flooded = Le programme a écrit plus de texte ou de données que le juge n'en garde, et a été arrêté.
trial_flooded_output = Le programme a inondé sa sortie standard, et a été arrêté après { $count } lignes. La dernière était { $line }.
trial_flooded_warehouse = Le programme a inondé l'entrepôt, et a été arrêté après { $count } POST.
trial_flooded_broker = Le programme a inondé le broker, et a été arrêté après { $count } requêtes.
trial_advice_flood = Cherchez une boucle qui affiche ou réessaie sans attendre.
trial_no_exit = Le programme a répondu pour chaque événement, mais ne s'est pas terminé dans la limite de { $seconds } s.
trial_advice_exit = Un producteur se termine à la fin de son entrée. Un thread ou un client laissé ouvert peut le maintenir en vie.
trial_no_answer = Le programme s'est bloqué : il n'a pas progressé pendant { $seconds } s, et n'a jamais répondu pour { $events }.
trial_advice_wait_for_reports = À la fin de l'entrée, attendez tous les rapports de livraison, répondez, et quittez seulement alors.
trial_work_left = { $count ->
        [one] Le programme s'est bloqué : il n'a pas progressé pendant { $seconds } s, avec { $count } enregistrement non traité sur { $all }.
       *[other] Le programme s'est bloqué : il n'a pas progressé pendant { $seconds } s, avec { $count } enregistrements non traités sur { $all }.
    }
trial_connected_only = Il s'est connecté, mais n'a jamais rejoint de groupe ni lu d'enregistrement de son topic.
trial_joined_only = Il a demandé à rejoindre son groupe, mais n'a jamais lu d'enregistrement de son topic.
trial_advice_subscribe = Abonnez-vous au topic que désigne KAFKA_TOPIC, et continuez les polls.
trial_stuck_at = Il a lu dans la partition { $partition }, mais n'a pas terminé { $event }.
trial_partition_unread = Il n'a jamais lu dans la partition { $partition }.
trial_advice_stuck = Cherchez un appel qui ne rend jamais la main, ou une erreur interceptée puis ignorée.
trial_offsets_repeated = Après une annulation, son client a envoyé { $count } fois les mêmes offsets, alors que le broker les a acceptés à chaque fois.
trial_advice_offsets_first = C'est un bug du client Java 4.4.0, déclenché par une écriture qui échoue pendant sendOffsetsToTransaction. Faites cet appel avant d'envoyer les enregistrements.

trial_then_killed = Puis le programme a été tué.
trial_then_stopped = Puis le programme a été prié de s'arrêter.
trial_then_exited = Puis le programme s'est terminé.
trial_then_evicted = Le programme a été évincé de son groupe.
trial_bare_offset = l'offset { $offset }
trial_successor_began = Son successeur a commencé à { $record }
trial_second_copy_began = La seconde copie a repris la partition à { $record }
trial_began = { $began }.
trial_so_never_shipped = { $began } : { $event } n'a donc jamais été expédié.

trial_started_late = { $count ->
        [one] La partition { $partition } contenait déjà { $count } enregistrement, mais le programme a commencé à l'offset { $offset }, après lui. Il n'a donc jamais lu { $events }.
       *[other] La partition { $partition } contenait déjà { $count } enregistrements, mais le programme a commencé à l'offset { $offset }, après eux. Il n'a donc jamais lu { $events }.
    }
trial_cause_latest = Un groupe sans commit commence là où le dit auto.offset.reset, et `latest` est la fin du journal.

trial_committed_during = Vous avez commité l'offset { $offset } alors que { $event } était encore à l'entrepôt.
trial_committed_before = Vous avez commité l'offset { $offset }, au-delà de { $event }, avant d'avoir posté celui-ci.
trial_committed_unposted = Vous avez commité l'offset { $offset }, au-delà de { $event }, que vous n'aviez pas posté.
trial_committed_unanswered = Le POST de { $event } s'est terminé sans réponse, et vous avez commité l'offset { $offset }, au-delà de lui.
trial_committed_anyway = Vous avez quand même commité l'offset { $offset }.
trial_post_refused = L'entrepôt a répondu { $status } pour { $event }.
trial_post_cut_off = Le POST de { $event } s'est terminé sans réponse.
trial_never_posted = Le programme est arrivé à la fin du topic sans poster { $event }.
trial_event_set_aside = Vous avez envoyé { $event } dans le topic de lettres mortes.
trial_never_shipped = { $event } n'a donc jamais été expédié.
trial_nor_others = { $count ->
        [one] { $events } ne l'a pas été non plus.
       *[other] { $events } ne l'ont pas été non plus.
    }
trial_cause_early_commit = Un commit dit que tout ce qui précède son offset est fait. Un commit automatique le dit aussi.
trial_advice_refusal_is_unfinished = Un événement refusé n'est pas fait : aucun commit ne doit le dépasser. Fermer un consommateur peut aussi commiter.
trial_advice_post_again = Postez de nouveau un événement refusé avant tout événement ultérieur de sa commande.
trial_advice_only_poison = Seule une valeur qui n'est pas un événement y a sa place.

trial_swallowed = Vous avez posté { $event } avec la clé { $key }, que vous aviez déjà utilisée pour { $other }. L'entrepôt l'a pris pour une répétition et a répondu 200 : { $event } n'a donc jamais été expédié.
trial_cause_shared_key = Une Idempotency-Key doit appartenir à un seul événement, comme l'identifiant de l'événement.

trial_applied_once = L'entrepôt a expédié { $event }.
trial_read_again = Il a rejoint le groupe de nouveau, et est revenu chercher { $event }.
trial_applied_unheard = L'entrepôt a expédié { $event }, mais sa réponse n'est pas arrivée.
trial_twice_in_log = { $event } est deux fois dans le journal, aux offsets { $one } et { $other }, comme peut le laisser le renvoi d'un producteur.
trial_two_keys = Vous avez posté { $event } avec la clé { $one }, puis avec { $other } : il a donc été expédié deux fois.
trial_no_key = Vous avez posté { $event } deux fois, pas toujours avec une Idempotency-Key : il a donc été expédié deux fois.
trial_cause_unsteady_key = Kafka peut livrer un événement de nouveau. L'entrepôt ne reconnaît une répétition qu'à son Idempotency-Key, qui doit donc être l'identifiant de l'événement.

trial_stopped_cleanly = { $event } a été expédié, et plus tard le programme a été arrêté proprement.
trial_last_commit = Son dernier commit dans la partition { $partition } était l'offset { $offset }.
trial_never_committed = Il n'avait rien commité dans la partition { $partition }.
trial_posted_again = { $event } a donc été posté de nouveau.
trial_cause_one_short = Un commit désigne le prochain offset à lire, soit l'offset de l'enregistrement terminé plus un.
trial_advice_commit_before_stop = Commitez tout le travail terminé, dans chaque partition, au plus tard à l'arrivée de SIGTERM.
trial_advice_commit_unused = Le successeur n'a pas suivi ce commit. Il doit utiliser KAFKA_GROUP, et ne pas revenir en arrière (seek).

trial_in_sequence = { $event } vient avant { $later } dans { $order }.
trial_overtook_open = Vous avez posté { $later } alors que { $event } était encore à l'entrepôt, et { $later } a été expédié en premier.
trial_overtook_refused = L'entrepôt a répondu { $status } pour { $event }, mais vous avez continué, et { $later } a été expédié sans lui.
trial_overtook_closed = Le POST de { $event } s'est terminé sans réponse, mais vous avez continué, et { $later } a été expédié sans lui.
trial_overtook_unposted = { $later } a été expédié alors que { $event } n'avait pas été posté.
trial_advice_one_lane = Des commandes différentes peuvent avancer en parallèle. Dans une même commande, chaque événement attend le 200 du précédent.

trial_posted_altered = Vous avez posté { $body }, qui n'est la valeur d'aucun enregistrement du topic.
trial_advice_post_as_is = Le corps d'un POST est la valeur de l'enregistrement, octet pour octet.
trial_posted_poison = Vous avez posté { $body } à l'entrepôt, bien que ce ne soit pas un événement.
trial_advice_set_aside = Une valeur qui n'est pas faite de trois champs séparés par des virgules va plutôt dans KAFKA_OUT_TOPIC.

trial_too_few_open = { $count ->
        [one] Tous les événements ont été expédiés, mais un par un : aucune partition n'a jamais eu un second POST ouvert. Ce scénario en demande { $needed } à la fois.
       *[other] Tous les événements ont été expédiés, mais aucune partition n'a jamais eu plus de { $count } POST ouverts. Ce scénario en demande { $needed } à la fois.
    }
trial_advice_lanes = Des commandes qui partagent une partition n'ont pas à s'attendre.

trial_poison_is = L'offset { $offset } contient { $value }, qui n'est pas un événement.
trial_poison_fetched = Le programme est revenu chercher cet enregistrement { $count } fois, et ne l'a jamais envoyé dans le topic de lettres mortes. Les événements qui le suivent n'ont jamais été expédiés.
trial_poison_exits = Le programme s'est terminé avant d'avoir dépassé cet enregistrement, et chaque successeur est retombé dessus : { $count } démarrages en tout. Les événements qui le suivent n'ont jamais été expédiés.
trial_advice_poison_never_heals = Réessayer ne réparera jamais un tel enregistrement. Envoyez-le dans KAFKA_OUT_TOPIC, et continuez.
trial_letter_in_flight = Vous avez commité l'offset { $offset }, au-delà de lui, avant que le broker ait acquitté sa lettre morte.
trial_letter_refused = Le broker a refusé sa lettre morte avec { $error }.
trial_letter_sent = Vous l'avez transmis, mais cette écriture n'est pas devenue un enregistrement lisible de KAFKA_OUT_TOPIC.
trial_letter_altered = Vous avez envoyé { $value } à sa place.
trial_letter_unsent = Vous l'avez dépassé, sans qu'aucune lettre morte ait quitté le programme.
trial_letter_missing = Cette valeur n'a donc jamais atteint le topic de lettres mortes.
trial_cause_letter_unsure = Envoyer ne fait que mettre un enregistrement dans une file. Le travail sur un enregistrement empoisonné est fait quand sa lettre morte est acquittée.
trial_advice_letter_as_is = La valeur d'une lettre morte est l'original, octet pour octet. La raison peut aller dans un en-tête.
trial_advice_letter_first = Envoyez une telle valeur dans KAFKA_OUT_TOPIC, et attendez l'acquittement avant de commiter.

trial_write_refused = Le broker a refusé l'écriture de { $event } avec { $error }.
trial_ok_anyway = Vous avez quand même affiché OK { $event }.
trial_ok_in_flight = Vous avez affiché OK { $event } et quitté alors que l'écriture était encore en route vers le broker.
trial_ok_unsent = Vous avez affiché OK { $event } et quitté avant que le client l'ait envoyé.
trial_ok_elsewhere = Vous avez affiché OK { $event }, mais son écriture n'est pas devenue un enregistrement lisible de KAFKA_TOPIC.
trial_not_in_log = { $event } n'est donc pas dans le journal.
trial_others_missing = { $count ->
        [one] { $events } manque aussi.
       *[other] { $events } manquent aussi.
    }
trial_cause_unchecked = Seul le rapport de livraison d'un enregistrement dit si le broker l'a accepté.
trial_cause_no_acks = Avec acks=0, le broker n'envoie pas de réponse : le programme ne peut donc pas savoir ce qu'est devenu un enregistrement.
trial_cause_no_flush = Envoyer ne fait que mettre un enregistrement dans une file. Il est en sécurité une fois que le broker l'a acquitté.

trial_ack_lost = Le broker a stocké { $event }, mais son acquittement s'est perdu, et { $event } a été renvoyé.
trial_stored_again = { $count ->
        [2] Le journal contient { $event } deux fois.
       *[other] Le journal contient { $event } { $count } fois.
    }
trial_cause_unnumbered = Sans idempotence, un lot n'a pas de numéro de séquence : le broker n'a donc pas pu distinguer le renvoi d'une nouvelle écriture.
trial_cause_resent = L'idempotence couvre les renvois d'un lot par le client lui-même. Pour le broker, un enregistrement que le programme renvoie est un nouvel enregistrement.

trial_retry_overtaken = Le broker a refusé { $event } avec { $error }, et a accepté { $later } avant que { $event } soit réessayé.
trial_stored_reversed = Le journal contient { $later } avant { $event }.
trial_cause_unordered = Sans idempotence, un lot n'a pas de numéro de séquence : le broker n'a donc pas pu voir qu'il en manquait un antérieur.
trial_advice_own_retry = Un enregistrement que le programme renvoie passe derrière ceux qui sont déjà en route.

trial_misplaced = { $event } est dans la partition { $partition }, mais le producteur Java met la clé { $order } dans la partition { $home }.
trial_cause_other_hash = Chaque enregistrement est là où le met un hachage { $hash } de sa clé, et Java utilise murmur2. Avec les deux à l'œuvre, une même commande serait partagée entre deux partitions.
trial_advice_murmur2 = Java hache la clé avec murmur2. Deux producteurs qui divergent partagent une même commande entre deux partitions.
trial_wrong_key = { $event } a la clé { $key }, et non son identifiant de commande, { $order }.
trial_keyless = { $event } n'a pas de clé, alors que son identifiant de commande est { $order }.
trial_advice_key = C'est la clé qui garde les événements d'une commande dans une même partition, et donc dans l'ordre.
trial_sent_altered = Le journal contient la valeur { $value }, qui n'est pas une ligne de l'entrée.
trial_advice_send_as_is = La valeur d'un enregistrement est la ligne entière, sans son saut de ligne.

trial_failed_but_stored = Vous avez affiché FAILED { $event }, mais { $event } est dans le journal.
trial_only_ack_lost = Le broker l'avait stocké, et seul l'acquittement s'est perdu.
trial_advice_timeout_is_open = Après un délai expiré, personne ne sait si une écriture a été faite. Un producteur idempotent peut réessayer sans risque.
trial_failed_for_now = Le broker a répondu { $error } pour { $event }, ce qui n'est pas un refus définitif, mais vous avez affiché FAILED { $event }.
trial_failed_unrefused = Vous avez affiché FAILED { $event }, alors que le broker ne l'a jamais refusé.
trial_advice_failed_is_final = FAILED est réservé à un enregistrement que le broker a refusé définitivement. Tout autre doit arriver dans le journal.

trial_exit_unanswered = Le programme s'est terminé sans afficher OK ni FAILED pour { $events }.
trial_still_in_flight = L'écriture de { $event } était encore en route vers le broker.
trial_crash_at_once = Le programme s'est terminé avec le code { $code } avant de s'être connecté à Kafka.
trial_crash_unanswered = Le programme s'est terminé avec le code { $code }, sans afficher OK ni FAILED pour { $events }.
trial_signal_unanswered = Un signal que le juge n'a pas envoyé a arrêté le programme, avant qu'il affiche OK ou FAILED pour { $events }.
trial_strays = { $count ->
        [1] Il a affiché { $line }, qui n'est pas une réponse.
       *[other] Il a affiché { $count } lignes qui ne sont pas des réponses, comme { $line }.
    }
trial_advice_answer = Chaque événement demande une ligne sur la sortie standard : `OK { $id }` ou `FAILED { $id }`.

trial_copy_altered = La sortie contient la valeur { $value }, que n'a aucun enregistrement de l'entrée.
trial_copied_bare = Vous avez copié { $event } hors de toute transaction.
trial_txn_without_offsets = La transaction qui a copié { $event } a été validée sans l'offset de l'entrée.
trial_txn_short_offset = La transaction qui a copié { $event } a été validée avec l'offset { $offset }, qui n'est pas au-delà de { $event }.
trial_txn_complete = Une transaction a validé la copie de { $event } avec son offset.
trial_copied_again = { $count ->
        [2] { $event } a donc été recopié, et un lecteur read_committed le reçoit deux fois.
       *[other] { $event } a donc été recopié, et un lecteur read_committed le reçoit { $count } fois.
    }
trial_cause_no_transaction = Seule une transaction fait compter la copie et l'offset de l'entrée ensemble, ou pas du tout.
trial_cause_offsets_outside = La copie et l'offset de l'entrée doivent compter ensemble, ou pas du tout : l'offset a donc sa place dans la transaction.
trial_advice_auto_commit_is_outside = Un commit automatique est lui aussi hors de la transaction.
trial_aborted = La transaction qui contenait { $event } a été annulée.
trial_committed_outside = Vous avez commité l'offset { $offset }, au-delà de { $event }, hors de toute transaction, et sa copie n'a pas été validée.
trial_went_on = Vous avez continué sans recopier { $event }, et commité l'offset { $offset }.
trial_committed_uncopied = Vous avez commité l'offset { $offset }, au-delà de { $event }, sans aucune copie validée de celui-ci.
trial_never_copied = { $count ->
        [0] Un lecteur read_committed ne reçoit donc jamais { $event }.
       *[other] Un lecteur read_committed reçoit { $event } moins souvent qu'il ne figure dans l'entrée.
    }
trial_cause_no_rewind = Une annulation défait les écritures, mais la position du consommateur reste où elle était.

trial_output_partition = sortie { $partition }
trial_cell = { $offset }: { $name }
trial_state_shipped = expédié
trial_state_copied = copié
trial_state_set_aside = écarté
trial_state_undone = non fait
trial_state_uncommitted = non validé
trial_state_no_event = poison
trial_mark_lost = PERDU
trial_mark_twice = DOUBLON
trial_mark_skipped = SAUTÉ
trial_mark_shipped = EXPÉDIÉ
trial_mark_reposted = REPOSTÉ
trial_mark_overtaken = DÉPASSÉ
trial_mark_too_early = TROP TÔT
trial_mark_stuck = BLOQUÉ
trial_mark_waiting = ATTEND
trial_mark_altered = ALTÉRÉ
trial_mark_key = CLÉ FAUSSE
trial_mark_misplaced = MAL PLACÉ
trial_mark_failed = STOCKÉ
trial_mark_given_up = ABANDONNÉ
trial_pointer_commit = commit { $offset }
trial_pointer_successor = le successeur part d'ici
trial_pointer_second_copy = la seconde copie part d'ici
trial_pointer_began = le programme part d'ici
trial_stderr = Ses dernières lignes sur stderr :
