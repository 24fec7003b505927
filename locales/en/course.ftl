### The menu, `list`, `run` and `reset`.

help_run_lab = Its id or its number, as `kafka-lab list` shows them
help_run_auto = Play it with right answers and no prompts; the grader flags such work
help_run_in_turn = With --auto, begin no step before its turn, so that each one can be watched
help_run_restart = Start afresh; the earlier output, and an exercise's program, move to output/attempts/

## The list of labs. These are narrow columns.

course_minutes = { $minutes } min
course_not_started = -
course_started = { $done }/{ $steps } steps
course_exercise_not_started = exercise
course_exercise_started = { $passed }/{ $scenarios } pass
course_share = { $done }/{ $all }
course_part = { $title } ({ $done } of { $labs } finished)
course_finished_briefly = done
course_finished = finished
course_demonstrated = demo
course_damaged = damaged

## The menu

course_default_title = Learn Apache Kafka by experiment
course_tally = { $done } of { $labs } finished
course_other_labs = More labs
course_chosen = { $minutes ->
        [one] { $lab }, about 1 minute
       *[other] { $lab }, about { $minutes } minutes
    }
course_key_choose = ↑↓←→ or a number to choose
course_key_open = Enter open the lab
course_press_enter_for_menu = Press Enter to return to the menu.
course_play_again = Play it again? Your earlier output is kept in output/attempts.
course_next = Next: kafka-lab run { $lab }

## Playing

course_your_student_id = This course gives everyone their own data. Your student id
course_needs_a_terminal = a lab asks questions, and there is no terminal to ask on
    .remedy = Run it in a terminal. Or add --plain to give your answers as lines, or --auto to have it played for you.
course_progress_is_saved = Progress is saved. `kafka-lab run { $lab }` resumes.
course_demonstration_is_saved = Progress is saved. `kafka-lab run { $lab } --auto` resumes.

## The end of a lab

course_points_earned = { $lab }: { $points } of { $max } points.
course_points_demonstrated = { $lab }: { $points } of { $max } points, demonstrated and not earned.
course_steps_open = { $steps ->
        [one] 1 step is still open. `kafka-lab run { $lab }` goes back there.
       *[other] { $steps } steps are still open. `kafka-lab run { $lab }` goes back there.
    }
course_lost_points = `kafka-lab check --lab { $lab }` explains the lost points.
course_lost_points_on_answers = Your evidence is all correct, but not every first answer or try was. `kafka-lab check --lab { $lab }` explains the lost points.
course_files_are_in_output = Your files are in output/.

## reset

course_reset_warning = This removes the progress, topics and groups of { $labs }. The output moves to output/attempts.
course_reset_warning_with_programs = This removes the progress, topics and groups of { $labs }. The output and your programs move to output/attempts.
course_nothing_to_reset = No lab has been begun here.
course_reset = Reset { $lab }.
course_reset_with_output = Reset { $lab }. Its output is in { $folder }.
course_reset_with_program = Reset { $lab }. Your program and its output are in { $folder }.

## Numbers and parts

library_no_lab_with_number = no lab has the number { $number }
    .remedy = The numbers go from 1 to { $last }. `kafka-lab list` shows them.
parts_bad_toml = { $file } cannot be read: { $problem }
    .remedy = It needs `format = 1`, and for each part a table such as [part.basics] with a title for each language, such as en = "The basics".
