### As ferramentas de uma linguagem, e a compilação do programa de um aluno.

toolchain_missing = os exercícios em { $language } precisam de `{ $tool }`, que não está aqui
toolchain_too_old = os exercícios em { $language } precisam da versão { $oldest } ou mais nova, e { $program } é da versão { $version }
toolchain_go_too_old = este Go é antigo demais para o programa: { $cause }
toolchain_lacks_venv = { $program } não consegue criar um ambiente virtual, porque seu módulo venv não está instalado
toolchain_lacks_c = os exercícios em Rust compilam a librdkafka, que precisa de `{ $tool }`, e isso não está aqui
toolchain_install_with = Instale com `{ $command }`, ou escolha outra linguagem.
toolchain_install_from = Instale a partir de { $site }, ou escolha outra linguagem.
toolchain_install_somehow = Instale com o gerenciador de pacotes do seu sistema, ou escolha outra linguagem.

tool_was_killed = { $program } foi encerrado pelo sinal { $signal }
    .remedy = Se não foi você que o parou, a máquina pode estar com pouca memória. Rode o comando de novo.
tool_is_silent = { $program } ficou { $minutes } minutos sem progredir, e foi parado
    .remedy = Confira a rede, e rode o comando de novo.

program_fetching = Preparando { $client }
program_building = Compilando o programa
program_building_rust = Compilando o rdkafka, uma só vez

program_not_prepared = não foi possível obter as dependências do programa em { $language }: { $cause }
    .remedy = Confira a rede, e qualquer mudança que você tenha feito na lista de dependências. Depois rode o comando de novo.
program_librdkafka_not_built = a librdkafka, a biblioteca C por baixo do rdkafka, não compilou
    .remedy = Confira se há espaço em disco, e se o bash e um compilador C funcionam. `cargo build` em { $folder } mostra o erro inteiro.
program_space_in_cache = a librdkafka não pode ser compilada em { $cache }, porque esse caminho tem um espaço
    .remedy = Defina KAFKA_LAB_CACHE como uma pasta sem espaço, ou escolha outra linguagem.
program_has_no_main_file = { $main } não está lá
    .remedy = Reponha-o, ou obtenha de novo o código inicial com `kafka-lab run`.
program_main_file_is_link = { $main } é um link
    .remedy = Ponha ali o próprio arquivo, ou faça da pasta inteira o link.
program_too_many_files = { $folder } tem mais de { $most } arquivos de código-fonte
    .remedy = Mantenha ali só o código-fonte do próprio programa.
program_colon_in_class_path = o Java não consegue usar uma pasta com dois-pontos no caminho
    .remedy = Mova seu trabalho, ou o cache que KAFKA_LAB_CACHE indica, para um caminho sem eles.
