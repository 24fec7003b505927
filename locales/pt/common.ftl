### Listas, unidades e falhas comuns a todo o kafka-lab.

list_item = { $item }
list_comma = ,{" "}
list_and = { $others } e { $last }
list_more = mais { $count }
list_empty = nenhum

two_sentences = { $first } { $second }
did_you_mean = Você quis dizer `{ $name }`?

error_sentences = { $what }. { $remedy }
error_with_cause = { $what }: { $cause }
error_stopped = interrompido

cannot_create = não foi possível criar { $path }
cannot_erase = não foi possível apagar { $path }
cannot_find = não foi possível encontrar { $path }
cannot_lock = não foi possível bloquear { $path }
cannot_move = não foi possível mover { $path }
cannot_open = não foi possível abrir { $path }
cannot_read = não foi possível ler { $path }
cannot_remove = não foi possível remover { $path }
cannot_run = não foi possível executar { $path }
cannot_unpack = não foi possível descompactar { $path }
cannot_write = não foi possível escrever { $path }
cannot_write_in = não foi possível escrever em { $path }

remedy_free_disk_space = Libere espaço em disco, e rode o comando de novo.
remedy_fix_permissions = Corrija as permissões, ou trabalhe numa pasta sua com --workspace DIR.
remedy_check_path = Confira a grafia do caminho.
remedy_name_a_file = Indique um arquivo, e não uma pasta.
remedy_put_that_right = Corrija isso, e rode o comando de novo.

newer_format = { $file } está no formato { $format }, e este kafka-lab lê o formato { $newest }
    .remedy = Instale um kafka-lab mais novo.

cannot_read_input = não foi possível ler a entrada padrão
cannot_write_output = não foi possível escrever a saída

wait_with_progress = { $what }: { $progress }
wait_in_log = { $what } ({ $estimate })...
wait_estimate_aside = ({ $estimate })
wait_usually_under = em geral < { $time }
wait_at_most = no máximo { $time }
wait_seconds = { $seconds } s
wait_minutes = { $minutes } min
wait_for_kafka = Esperando o Kafka
wait_checking = Lendo e verificando
wait_grading = Avaliando as entregas
wait_sending_lines = Verificando e enviando as linhas
