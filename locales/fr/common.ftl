### Listes, unités et échecs communs à tout kafka-lab.

list_item = { $item }
list_comma = ,{" "}
list_and = { $others } et { $last }
list_more = { $count } de plus
list_empty = aucun

two_sentences = { $first } { $second }
did_you_mean = Vouliez-vous dire `{ $name }` ?

error_sentences = { $what }. { $remedy }
error_with_cause = { $what } : { $cause }
error_stopped = arrêté

cannot_create = impossible de créer { $path }
cannot_erase = impossible d'effacer { $path }
cannot_find = impossible de trouver { $path }
cannot_lock = impossible de verrouiller { $path }
cannot_move = impossible de déplacer { $path }
cannot_open = impossible d'ouvrir { $path }
cannot_read = impossible de lire { $path }
cannot_remove = impossible de supprimer { $path }
cannot_run = impossible de lancer { $path }
cannot_unpack = impossible de décompresser { $path }
cannot_write = impossible d'écrire { $path }
cannot_write_in = impossible d'écrire dans { $path }

remedy_free_disk_space = Libérez de l'espace disque, puis relancez la commande.
remedy_fix_permissions = Corrigez les permissions, ou travaillez dans un dossier à vous avec --workspace DIR.
remedy_check_path = Vérifiez l'orthographe du chemin.
remedy_name_a_file = Nommez un fichier, et non un dossier.
remedy_put_that_right = Corrigez cela, puis relancez la commande.

newer_format = { $file } est au format { $format }, et ce kafka-lab lit le format { $newest }
    .remedy = Installez un kafka-lab plus récent.

cannot_read_input = impossible de lire l'entrée standard
cannot_write_output = impossible d'écrire la sortie

wait_with_progress = { $what } : { $progress }
wait_in_log = { $what } ({ $estimate })...
wait_estimate_aside = ({ $estimate })
wait_usually_under = en général < { $time }
wait_at_most = { $time } au plus
wait_seconds = { $seconds } s
wait_minutes = { $minutes } min
wait_for_kafka = En attente de Kafka
wait_checking = Lecture et vérification
wait_grading = Notation des rendus
wait_sending_lines = Vérification et envoi des lignes
