### Les outils d'un langage de programmation, et la compilation du programme d'un étudiant.

toolchain_missing = les exercices en { $language } demandent `{ $tool }`, qui n'est pas ici
toolchain_too_old = les exercices en { $language } demandent la version { $oldest } ou plus récente, et { $program } est en version { $version }
toolchain_go_too_old = ce Go est trop ancien pour le programme : { $cause }
toolchain_lacks_venv = { $program } ne peut pas créer d'environnement virtuel, car son module venv n'est pas installé
toolchain_lacks_c = les exercices en Rust compilent librdkafka, qui demande `{ $tool }`, et celui-ci n'est pas ici
toolchain_install_with = Installez-le avec `{ $command }`, ou choisissez un autre langage.
toolchain_install_from = Installez-le depuis { $site }, ou choisissez un autre langage.
toolchain_install_somehow = Installez-le avec le gestionnaire de paquets de votre système, ou choisissez un autre langage.

tool_was_killed = { $program } a été arrêté par le signal { $signal }
    .remedy = Si ce n'est pas vous qui l'avez arrêté, la machine manque peut-être de mémoire. Relancez la commande.
tool_is_silent = { $program } n'a pas progressé pendant { $minutes } minutes, et a été arrêté
    .remedy = Vérifiez le réseau, puis relancez la commande.

program_fetching = Préparation de { $client }
program_building = Compilation du programme
program_building_rust = Compilation de rdkafka, une seule fois

program_not_prepared = impossible d'obtenir les dépendances du programme { $language } : { $cause }
    .remedy = Vérifiez le réseau, et toute modification que vous avez faite à la liste des dépendances. Relancez ensuite la commande.
program_librdkafka_not_built = librdkafka, la bibliothèque C sous rdkafka, n'a pas compilé
    .remedy = Vérifiez qu'il reste de la place sur le disque, et que bash et un compilateur C fonctionnent. `cargo build` dans { $folder } montre toute l'erreur.
program_space_in_cache = librdkafka ne peut pas être compilée dans { $cache }, car ce chemin contient une espace
    .remedy = Donnez à KAFKA_LAB_CACHE un dossier sans espace, ou choisissez un autre langage.
program_has_no_main_file = { $main } n'est pas là
    .remedy = Remettez-le, ou récupérez le programme de départ avec `kafka-lab run`.
program_main_file_is_link = { $main } est un lien
    .remedy = Mettez-y le fichier lui-même, ou faites de tout son dossier le lien.
program_too_many_files = { $folder } a plus de { $most } fichiers source
    .remedy = N'y gardez que les sources du programme lui-même.
program_colon_in_class_path = Java ne peut pas utiliser un dossier dont le chemin contient un deux-points
    .remedy = Déplacez votre travail, ou le cache que désigne KAFKA_LAB_CACHE, vers un chemin qui n'en a pas.
