### The tools of a programming language, and building a student's program with them.

# $language is Python, Java, Go or Rust. $tool is a command, such as javac.
toolchain_missing = exercises in { $language } need `{ $tool }`, which is not here
# $program is a path.
toolchain_too_old = exercises in { $language } need version { $oldest } or newer, and { $program } is version { $version }
# $cause is what Go said.
toolchain_go_too_old = this Go is too old for the program: { $cause }
toolchain_lacks_venv = { $program } cannot make a virtual environment, because its venv module is not installed
toolchain_lacks_c = exercises in Rust compile librdkafka, which needs `{ $tool }`, and that is not here
toolchain_install_with = Install it with `{ $command }`, or choose another language.
toolchain_install_from = Install it from { $site }, or choose another language.
toolchain_install_somehow = Install it with your system's package manager, or choose another language.

tool_was_killed = { $program } was ended by signal { $signal }
    .remedy = If you did not stop it, the machine may be short of memory. Run the command again.
tool_is_silent = { $program } made no progress for { $minutes } minutes, and was stopped
    .remedy = Check the network, then run the command again.

# Beside a spinner. $client is a library, such as confluent-kafka.
program_fetching = Getting { $client } ready
program_building = Building the program
program_building_rust = Building rdkafka, once

program_not_prepared = cannot get the { $language } program's dependencies: { $cause }
    .remedy = Check the network, and any change that you made to the list of dependencies. Then run the command again.
program_librdkafka_not_built = librdkafka, the C library under rdkafka, did not compile
    .remedy = Check that the disk has room, and that bash and a C compiler work. `cargo build` in { $folder } shows the whole error.
program_space_in_cache = librdkafka cannot be compiled in { $cache }, because that path has a space
    .remedy = Set KAFKA_LAB_CACHE to a folder without one, or choose another language.
program_has_no_main_file = { $main } is not there
    .remedy = Put it back, or get the starter again with `kafka-lab run`.
program_main_file_is_link = { $main } is a link
    .remedy = Put the file itself there, or make its whole folder the link.
program_too_many_files = { $folder } has more than { $most } source files
    .remedy = Keep only the program's own source there.
program_colon_in_class_path = Java cannot use a folder with a colon in its path
    .remedy = Move your work, or the cache that KAFKA_LAB_CACHE names, to a path without one.
