### Lists, units and failures that every part of kafka-lab shares.

## Lists

list_item = { $item }
list_comma = ,{" "}
list_and = { $others } and { $last }
list_more = { $count } more
list_empty = none

## Sentences side by side

two_sentences = { $first } { $second }
did_you_mean = Did you mean `{ $name }`?

## Errors. The first part of an error has no capital and no full stop, because it follows "error:".

error_sentences = { $what }. { $remedy }
error_with_cause = { $what }: { $cause }
error_stopped = stopped

## Files

cannot_create = cannot create { $path }
cannot_erase = cannot erase { $path }
cannot_find = cannot find { $path }
cannot_lock = cannot lock { $path }
cannot_move = cannot move { $path }
cannot_open = cannot open { $path }
cannot_read = cannot read { $path }
cannot_remove = cannot remove { $path }
cannot_run = cannot run { $path }
cannot_unpack = cannot unpack { $path }
cannot_write = cannot write { $path }
cannot_write_in = cannot write in { $path }

remedy_free_disk_space = Free some disk space, then run the command again.
remedy_fix_permissions = Fix the permissions, or work in a folder of your own with --workspace DIR.
remedy_check_path = Check the spelling of the path.
remedy_name_a_file = Name a file, not a folder.
remedy_put_that_right = Put that right, then run the command again.

## Stored formats

newer_format = { $file } is in format { $format }, and this kafka-lab reads format { $newest }
    .remedy = Install a newer kafka-lab.

## Standard input and output

cannot_read_input = cannot read standard input
cannot_write_output = cannot write the output

## Waits

wait_with_progress = { $what }: { $progress }
wait_in_log = { $what } ({ $estimate })...
# Stands after the time that has passed, at the end of a line. Keep it short.
wait_estimate_aside = ({ $estimate })
wait_usually_under = usually < { $time }
wait_at_most = at most { $time }
wait_seconds = { $seconds }s
wait_minutes = { $minutes }min
wait_for_kafka = Waiting for Kafka
wait_checking = Reading and checking
wait_grading = Grading the submissions
wait_sending_lines = Checking and sending the lines
