### Judging the submitted programs afresh, in a sandbox.

help_grade_rerun = Run the submitted programs in a sandbox, and score those verdicts
help_grade_seed = Repeat the order ids of an earlier --rerun [default: new ones]
help_grade_keep_histories = Save the histories of --rerun in this folder, for `replay`
help_grade_disposable_machine = Let --rerun go on without a sandbox, since this machine is thrown away afterwards

## The sandbox

sandbox_missing = --rerun runs the students' code, and needs bubblewrap on Linux to confine it
    .remedy = Install the package `bubblewrap`. On a Linux machine that is thrown away afterwards, as Gradescope's is, add --disposable-machine.
# $cause is what bubblewrap said.
sandbox_broken = --rerun runs the students' code, and bubblewrap cannot confine it here: { $cause }
    .remedy = It takes bubblewrap 0.8 or newer, and user namespaces, which most containers forbid. On a machine that is thrown away afterwards, as Gradescope's is, add --disposable-machine.
sandbox_needs_linux = --rerun works only on Linux
    .remedy = Grade in a Linux virtual machine, or leave out --rerun.
sandbox_did_not_open = the sandbox did not start: { $cause }
sandbox_tools_are_private = the programs need the tools in { $folder }, and would see your files there
    .remedy = Keep the submissions and the course in a folder of their own.
proxy_cannot_list_brokers = cannot ask { $address } for its brokers
    .remedy = Check that the machine has memory and disk to spare, then run the command again.

# Each follows a sentence about a program.
sandbox_cap_memory = It was stopped for using more than { $most } MB of memory.
sandbox_cap_disk = It was stopped for keeping more than { $most } MB or { $files } files on disk.
sandbox_cap_time = It was stopped after { $most } minutes.
sandbox_cap_threads = It was stopped for having more than { $most } processes and threads.
sandbox_cap_traffic = It was cut off for sending more than { $most } MB.

## Beside a spinner

# $client is a library, such as franz-go.
rerun_warming = Compiling { $client }, once
rerun_trying = Trying the sandbox with { $lab } in { $language }
rerun_judging = Program { $number } of { $count }: { $lab } by { $student }
rerun_building = building

## For the instructor

# $problem is the first part of an error.
rerun_without_walls = The programs run with no sandbox, and can read and change whatever you can. The cause: { $problem }
# $problem is a whole error, with its remedy.
rerun_cannot_set_up = This machine cannot judge { $lab } in { $language }: { $problem }
rerun_no_starter = { $lab } has no starter in { $language }
    .remedy = Add one to the exercise.
rerun_control_not_built = the exercise's own { $language } program does not build in the sandbox: { $cause }
    .remedy = Check it with `kafka-lab verify`, and that every user may read the toolchain and kafka-lab's cache.
rerun_program_said_nothing = it printed no error
rerun_control_not_run = the exercise's own { $language } program does not reach the broker from the sandbox: { $cause }
    .remedy = Check it with `kafka-lab verify`, and that every user may read the toolchain and kafka-lab's cache.
rerun_install_it = `kafka-lab doctor` says how to install it.
rerun_try_again = Run the command again.
rerun_flag_left_out = This machine could not judge the program for { $lab }, so its histories stand unconfirmed: { $problem }
rerun_label_not_rerun = not rerun
rerun_some_left_out = { $count ->
        [one] this machine could not judge 1 program, which keeps the points of its histories
       *[other] this machine could not judge { $count } programs, which keep the points of their histories
    }
    .remedy = The flag `not-rerun` says whose and why. Put that right, and grade again.
rerun_summary = { $count ->
        [one] 1 program was judged afresh, with `--seed { $seed }`.
       *[other] { $count } programs were judged afresh, with `--seed { $seed }`.
    }
rerun_summary_changed = { $count ->
        [0] No score differs from that of the submitted histories.
        [one] 1 score differs from that of the submitted histories.
       *[other] { $count } scores differ from those of the submitted histories.
    }
rerun_summary_none = There was no program to judge afresh.
rerun_summary_without_source = { $count ->
        [one] 1 exercise was handed in with no program that --rerun can build, and earns nothing. Its note says what the histories show.
       *[other] { $count } exercises were handed in with no program that --rerun can build, and earn nothing. Their notes say what the histories show.
    }

## Notes, which the student reads too

grade_source_not_judged = The histories of { $lab } were not made with the source as it was handed in. It may have been edited since, or judged by a command.
# $checks is a list of ids.
rerun_differs = Judged afresh with seed { $seed }, { $lab } earns { $after }, and its submitted histories show { $before }. They differ in { $checks }. Timing alone can change a verdict.
rerun_without_histories = { $lab } came without histories. Judged afresh with seed { $seed }, its program earns { $after }.
# $cause is a line from the program's standard error.
rerun_last_words = The program for { $lab } never connected, and said “{ $cause }”.
rerun_was_judged = The program for { $lab } was judged afresh.
# $cause is a line from the compiler.
rerun_not_built = The program for { $lab } does not build: “{ $cause }”.
rerun_not_built_silently = The program for { $lab } does not build.
# $files is a list, such as python/main.py, java/Main.java.
rerun_no_source = There is no program for { $lab } to judge afresh: programs/{ $lab } has none of { $files }, and other languages cannot be built.
rerun_source_too_large = The program for { $lab } was not judged afresh, since it has more than { $files } files or { $megabytes } MB.
rerun_histories_do_not_count = Its submitted histories show a score of { $before }, which does not count.
rerun_other_dependencies = Its { $file } differs from the starter's, and only the starter's dependencies were there.
rerun_nothing_to_judge = There was no program to judge.
