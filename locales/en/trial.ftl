### Verdicts on an exercise's history. A story is several of these sentences in a row, in the order of what happened.
###
### $event and $later are events' ids, such as k5. A trial_cause_ entry is shown only when the history singles that cause out.

claim_survives = The program survives the scenario { $scenario }
promise_survives = A pass covers the faults of that scenario, at the moments when they struck. A failure is proof and a pass is not.

## The file

trial_no_history = { $file } is not the history of an exercise.
trial_other_scenario = { $file } is the history of another scenario: { $scenario }, for the { $contract } contract.
trial_not_whole = { $file } is not whole: lines are missing, or have been added.
trial_log_unread = The history does not show what the log held at the end.
trial_advice_judge_writes = `kafka-lab judge` writes one into output/ for each scenario.
trial_advice_judge_again = Judge the program again.

## A pass

trial_all_stored = { $count ->
        [one] 1 event is in the log once, where Java would put it.
       *[other] { $count } events are in the log once, in sequence, where Java would put them.
    }
trial_rightly_failed = { $count ->
        [one] { $events } was refused, and reported as FAILED.
       *[other] { $events } were refused, and reported as FAILED.
    }
trial_all_shipped = { $count ->
        [one] 1 event was shipped once.
       *[other] { $count } events were shipped once, each order in sequence.
    }
trial_all_set_aside = { $count ->
        [one] The poison record is in the dead-letter topic.
       *[other] { $count } poison records are in the dead-letter topic.
    }
trial_all_copied = { $count ->
        [one] A read_committed reader gets the 1 record exactly once.
       *[other] A read_committed reader gets each of { $count } records exactly once.
    }
trial_open_at_once = { $count ->
        [one] It had 1 post open at a time.
       *[other] It had { $count } posts of one partition open at once.
    }
trial_survived = It survived { $faults }.
trial_no_faults = This scenario has no faults.

trial_reposts = { $count ->
        [one] { $events } was posted again after its 200. The key made that harmless.
       *[other] { $events } were posted again after their 200. The keys made that harmless.
    }
trial_reposts_on_rebalance = To save that work, commit what is finished in every partition before a rebalance takes it away.
trial_reposts_on_eviction = An evicted member cannot commit, so its work since the last commit is done again. Commit often, and poll within max.poll.interval.ms.
trial_reposts_on_kill = A crash repeats whatever was done since the last commit.
trial_advice_use_stderr = Print anything else on stderr.
trial_needless_letters = { $count ->
        [one] { $events } was shipped, and is in the dead-letter topic too.
       *[other] { $events } were shipped, and are in the dead-letter topic too.
    }
trial_advice_copy_key = The copy of { $event } lacks its key, so a reader of the output may get one order's events out of sequence.

## Nothing proved

trial_under_way = The scenario ended while the work on { $events } was still under way, so nobody knows how it would have ended.
trial_fault_not_fired = The program broke no promise, but it never met { $faults }, so this proves nothing.
trial_advice_faults_need_acks = A fault strikes only a write that goes through KAFKA_BOOTSTRAP, and with acks=0 there is no acknowledgement to lose.
trial_advice_faults_need_group = A fault strikes only a program that connects to KAFKA_BOOTSTRAP and subscribes as a member of KAFKA_GROUP.
trial_advice_faults_need_commits = These faults strike a write or a commit, so the program must make both through KAFKA_BOOTSTRAP.
trial_cut_short = The program broke no promise, but the scenario did not get to its end.
trial_abandoned = The judge could not go on, through no fault of the program: { $reason }
trial_batch_unread = You printed FAILED { $event }. The broker did refuse a batch, but the judge could not read which records it held.
trial_advice_no_compression = Judge the program again with compression off.

## A program that does not get going

trial_not_started = The program could not be started: { $reason }
trial_advice_command = Try the command by itself, in this folder.
trial_kept_exiting = The program kept exiting without getting any further. It was started { $count } times, and last exited with code { $code }.
trial_kept_dying = The program kept dying without getting any further. It was started { $count } times, and was last ended by a signal that the judge did not send.
trial_advice_keep_running = A consumer goes on polling until SIGTERM, even when it gets no records.
trial_first_undone = The first record left undone is { $event }.
trial_never_connected = It never connected to Kafka.
trial_not_connected_in_time = The program kept running, but did not connect to Kafka within the limit of { $seconds } s.
trial_answered_alone = The program answered for every event, but it never connected to Kafka, and the topic is empty.
trial_went_round = The program never connected to KAFKA_BOOTSTRAP, so no fault could reach it and this proves nothing.
trial_advice_bootstrap = Take bootstrap.servers from the variable KAFKA_BOOTSTRAP. It changes with every start.
trial_advice_exit_before_connecting = A client connects in the background, so a program that exits at once may never get that far. Wait for every delivery report before you exit. If you do, check that bootstrap.servers comes from the variable KAFKA_BOOTSTRAP.
trial_other_group = The program joined the group { $group }, which is not this scenario's.
trial_advice_group = Take group.id from the variable KAFKA_GROUP. Each scenario has its own.
trial_ignored_stop = The program still ran { $seconds } s after SIGTERM, so it could not be restarted.
trial_advice_sigterm = On SIGTERM, leave the poll loop, close the consumer and exit.
trial_flooded = The program wrote more text or data than the judge keeps, and was stopped.
trial_flooded_output = The program flooded its standard output, and was stopped after { $count } lines. The last was { $line }.
trial_flooded_warehouse = The program flooded the warehouse, and was stopped after { $count } posts.
trial_flooded_broker = The program flooded the broker, and was stopped after { $count } requests.
trial_advice_flood = Look for a loop that prints or tries again without waiting.
trial_no_exit = The program answered for every event, but did not exit within the limit of { $seconds } s.
trial_advice_exit = A producer exits when its input ends. A thread or a client that is left open can keep it alive.
trial_no_answer = The program hung: it made no progress for { $seconds } s, and never answered for { $events }.
trial_advice_wait_for_reports = When the input ends, wait for every delivery report, answer, and only then exit.
trial_work_left = { $count ->
        [one] The program hung: it made no progress for { $seconds } s, with 1 of { $all } records not done.
       *[other] The program hung: it made no progress for { $seconds } s, with { $count } of { $all } records not done.
    }
trial_connected_only = It connected, but never joined a group or fetched a record of its topic.
trial_joined_only = It asked to join its group, but never fetched a record of its topic.
trial_advice_subscribe = Subscribe to the topic that KAFKA_TOPIC names, and keep polling.
trial_stuck_at = It fetched from partition { $partition }, but did not finish { $event }.
trial_partition_unread = It never fetched from partition { $partition }.
trial_advice_stuck = Look for a call that never returns, or an error that is caught and dropped.
trial_offsets_repeated = After an abort, its client sent the same offsets { $count } times, though the broker accepted them each time.
trial_advice_offsets_first = That is a bug in Java's client 4.4.0, set off by a write that fails during sendOffsetsToTransaction. Make that call before you send the records.

## Between two runs

trial_then_killed = Then the program was killed.
trial_then_stopped = Then the program was asked to stop.
trial_then_exited = Then the program exited.
trial_then_evicted = The program was evicted from its group.
trial_bare_offset = offset { $offset }
trial_successor_began = Its successor began at { $record }
trial_second_copy_began = The second copy took the partition over at { $record }
# $began is one of those two clauses.
trial_began = { $began }.
trial_so_never_shipped = { $began }, so { $event } was never shipped.

trial_started_late = { $count ->
        [one] Partition { $partition } already held 1 record, but the program began at offset { $offset }, after it. So it never read { $events }.
       *[other] Partition { $partition } already held { $count } records, but the program began at offset { $offset }, after them. So it never read { $events }.
    }
trial_cause_latest = A group with no commit begins where auto.offset.reset says, and `latest` is the end of the log.

## Lost at the warehouse

trial_committed_during = You committed offset { $offset } while { $event } was still with the warehouse.
trial_committed_before = You committed offset { $offset }, beyond { $event }, before you posted it.
trial_committed_unposted = You committed offset { $offset }, beyond { $event }, which you had not posted.
trial_committed_unanswered = The post of { $event } ended without an answer, and you committed offset { $offset }, beyond it.
trial_committed_anyway = You committed offset { $offset } all the same.
trial_post_refused = The warehouse answered { $status } for { $event }.
trial_post_cut_off = The post of { $event } ended without an answer.
trial_never_posted = The program got to the end of the topic without posting { $event }.
trial_event_set_aside = You sent { $event } to the dead-letter topic.
trial_never_shipped = So { $event } was never shipped.
trial_nor_others = { $count ->
        [one] Nor was { $events }.
       *[other] Nor were { $events }.
    }
trial_cause_early_commit = A commit says that everything before its offset is done. An automatic commit says so too.
trial_advice_refusal_is_unfinished = A refused event is not done, so no commit may pass it. Closing a consumer can commit too.
trial_advice_post_again = Post a refused event again before any later one of its order.
trial_advice_only_poison = Only a value that is no event belongs there.

trial_swallowed = You posted { $event } with the key { $key }, which you had already used for { $other }. The warehouse took it for a repeat and answered 200, so { $event } was never shipped.
trial_cause_shared_key = An Idempotency-Key must belong to one event alone, as the event id does.

## Twice at the warehouse

trial_applied_once = The warehouse shipped { $event }.
trial_read_again = It joined again, and went back for { $event }.
trial_applied_unheard = The warehouse shipped { $event }, but its answer did not arrive.
trial_twice_in_log = { $event } is in the log twice, at offsets { $one } and { $other }, as a producer's retry can leave it.
trial_two_keys = You posted { $event } with the key { $one } and then with { $other }, so it was shipped twice.
trial_no_key = You posted { $event } twice, not always with an Idempotency-Key, so it was shipped twice.
trial_cause_unsteady_key = Kafka may deliver an event again. The warehouse knows a repeat only by its Idempotency-Key, so that must be the event id.

trial_stopped_cleanly = { $event } was shipped, and later the program was stopped cleanly.
trial_last_commit = Its last commit in partition { $partition } was offset { $offset }.
trial_never_committed = It had committed nothing in partition { $partition }.
trial_posted_again = So { $event } was posted again.
trial_cause_one_short = A commit names the next offset to read, which is the finished record's offset plus one.
trial_advice_commit_before_stop = Commit all finished work, in every partition, at the latest when SIGTERM comes.
trial_advice_commit_unused = The successor did not go by that commit. It must use KAFKA_GROUP, and not seek back.

## Out of sequence, altered, or too slow

trial_in_sequence = { $event } comes before { $later } in { $order }.
trial_overtook_open = You posted { $later } while { $event } was still with the warehouse, and { $later } was shipped first.
trial_overtook_refused = The warehouse answered { $status } for { $event }, but you went on, and { $later } was shipped without it.
trial_overtook_closed = The post of { $event } ended without an answer, but you went on, and { $later } was shipped without it.
trial_overtook_unposted = { $later } was shipped when { $event } had not been posted.
trial_advice_one_lane = Different orders may go side by side. Within one order, each event waits for the 200 of the one before.

trial_posted_altered = You posted { $body }, which is not the value of any record in the topic.
trial_advice_post_as_is = The body of a post is the record's value, byte for byte.
trial_posted_poison = You posted { $body } to the warehouse, though it is not an event.
trial_advice_set_aside = A value that is not three comma-separated fields goes to KAFKA_OUT_TOPIC instead.

trial_too_few_open = { $count ->
        [one] Every event was shipped, but one at a time: no partition ever had a second post open. This scenario asks for { $needed } at once.
       *[other] Every event was shipped, but no partition ever had more than { $count } posts open. This scenario asks for { $needed } at once.
    }
trial_advice_lanes = Orders that share a partition need not wait for each other.

## Dead letters

trial_poison_is = Offset { $offset } holds { $value }, which is not an event.
trial_poison_fetched = The program went back for that record { $count } times, and never sent it to the dead-letter topic. The events behind it were never shipped.
trial_poison_exits = The program exited before it got past that record, and each successor met it again: { $count } starts in all. The events behind it were never shipped.
trial_advice_poison_never_heals = No retry can mend such a record. Send it to KAFKA_OUT_TOPIC, and go on.
trial_letter_in_flight = You committed offset { $offset }, beyond it, before the broker had acknowledged its dead letter.
trial_letter_refused = The broker refused its dead letter with { $error }.
trial_letter_sent = You sent it on, but that write did not become a readable record of KAFKA_OUT_TOPIC.
trial_letter_altered = You sent { $value } in its place.
trial_letter_unsent = You went past it, and no dead letter had left the program.
trial_letter_missing = So that value never reached the dead-letter topic.
trial_cause_letter_unsure = Sending only queues a record. The work on a poison record is done when its dead letter is acknowledged.
trial_advice_letter_as_is = A dead letter's value is the original, byte for byte. The reason can go in a header.
trial_advice_letter_first = Send such a value to KAFKA_OUT_TOPIC, and wait for the acknowledgement before you commit.

## A producer

trial_write_refused = The broker refused the write of { $event } with { $error }.
trial_ok_anyway = You printed OK { $event } all the same.
trial_ok_in_flight = You printed OK { $event } and exited while the write was still on its way to the broker.
trial_ok_unsent = You printed OK { $event } and exited before the client had sent it.
trial_ok_elsewhere = You printed OK { $event }, but its write did not become a readable record of KAFKA_TOPIC.
trial_not_in_log = So { $event } is not in the log.
trial_others_missing = { $count ->
        [one] { $events } is missing too.
       *[other] { $events } are missing too.
    }
trial_cause_unchecked = Only a record's delivery report says whether the broker took it.
trial_cause_no_acks = With acks=0 the broker sends no answer, so the program cannot know what became of a record.
trial_cause_no_flush = Sending only queues a record. It is safe once the broker has acknowledged it.

trial_ack_lost = The broker stored { $event }, but its acknowledgement was lost, and { $event } was sent again.
trial_stored_again = { $count ->
        [2] The log has { $event } twice.
       *[other] The log has { $event } { $count } times.
    }
trial_cause_unnumbered = Without idempotence a batch has no sequence number, so the broker could not tell the retry from a new write.
trial_cause_resent = Idempotence covers the client's own retries of a batch. To the broker, a record that the program sends again is a new one.

trial_retry_overtaken = The broker refused { $event } with { $error }, and took { $later } before { $event } was tried again.
trial_stored_reversed = The log has { $later } before { $event }.
trial_cause_unordered = Without idempotence a batch has no sequence number, so the broker could not tell that an earlier one was missing.
trial_advice_own_retry = A record that the program sends again goes behind those that are already on their way.

trial_misplaced = { $event } is in partition { $partition }, but Java's producer puts the key { $order } in partition { $home }.
trial_cause_other_hash = Every record is where a { $hash } hash of its key puts it, and Java uses murmur2. With both at work, one order would be split over two partitions.
trial_advice_murmur2 = Java hashes the key with murmur2. Two producers that disagree split one order over two partitions.
trial_wrong_key = { $event } has the key { $key }, and not its order id, { $order }.
trial_keyless = { $event } has no key, though its order id is { $order }.
trial_advice_key = The key is what keeps one order's events in one partition, and so in sequence.
trial_sent_altered = The log has the value { $value }, which is not a line of the input.
trial_advice_send_as_is = A record's value is the whole line, without its line break.

trial_failed_but_stored = You printed FAILED { $event }, but { $event } is in the log.
trial_only_ack_lost = The broker had stored it, and only the acknowledgement was lost.
trial_advice_timeout_is_open = After a timeout nobody knows whether a write was made. An idempotent producer can safely try again.
trial_failed_for_now = The broker answered { $error } for { $event }, which is no refusal for good, but you printed FAILED { $event }.
trial_failed_unrefused = You printed FAILED { $event }, though the broker never refused it.
trial_advice_failed_is_final = FAILED is only for a record that the broker refused for good. Any other must get into the log.

trial_exit_unanswered = The program exited without printing OK or FAILED for { $events }.
trial_still_in_flight = The write of { $event } was still on its way to the broker.
trial_crash_at_once = The program exited with code { $code } before it had connected to Kafka.
trial_crash_unanswered = The program exited with code { $code }, without printing OK or FAILED for { $events }.
trial_signal_unanswered = A signal that the judge did not send ended the program, before it printed OK or FAILED for { $events }.
trial_strays = { $count ->
        [one] It printed { $line }, which is not an answer.
       *[other] It printed { $count } lines that are not answers, such as { $line }.
    }
trial_advice_answer = Each event needs one line on standard output: `OK { $id }` or `FAILED { $id }`.

## A pipeline

trial_copy_altered = The output has the value { $value }, which no record of the input has.
trial_copied_bare = You copied { $event } outside any transaction.
trial_txn_without_offsets = The transaction that copied { $event } committed without the input's offset.
trial_txn_short_offset = The transaction that copied { $event } committed with offset { $offset }, which is not beyond { $event }.
trial_txn_complete = A transaction committed the copy of { $event } together with its offset.
trial_copied_again = { $count ->
        [2] So { $event } was copied again, and a read_committed reader gets it twice.
       *[other] So { $event } was copied again, and a read_committed reader gets it { $count } times.
    }
trial_cause_no_transaction = Only a transaction makes the copy and the input's offset count together or not at all.
trial_cause_offsets_outside = The copy and the input's offset must count together or not at all, so the offset belongs in the transaction.
trial_advice_auto_commit_is_outside = An automatic commit is outside it too.
trial_aborted = The transaction with { $event } in it was aborted.
trial_committed_outside = You committed offset { $offset }, beyond { $event }, outside any transaction, and its copy was not committed.
trial_went_on = You went on without copying { $event } again, and committed offset { $offset }.
trial_committed_uncopied = You committed offset { $offset }, beyond { $event }, with no committed copy of it.
trial_never_copied = { $count ->
        [0] So a read_committed reader never gets { $event }.
       *[other] A read_committed reader gets { $event } less often than the input has it.
    }
trial_cause_no_rewind = An abort takes back the writes, but the consumer's position stays where it was.

## Pictures. A trial_mark_ entry stands under a record that is at fault, and must stand out without colour.

trial_output_partition = output { $partition }
trial_cell = { $offset }: { $name }
trial_state_shipped = shipped
trial_state_copied = copied
trial_state_set_aside = set aside
trial_state_undone = not done
trial_state_uncommitted = uncommitted
trial_state_no_event = poison
trial_mark_lost = LOST
trial_mark_twice = TWICE
trial_mark_skipped = SKIPPED
trial_mark_shipped = SHIPPED
trial_mark_reposted = REPOSTED
trial_mark_overtaken = OVERTAKEN
trial_mark_too_early = TOO EARLY
trial_mark_stuck = STUCK
trial_mark_waiting = WAITING
trial_mark_altered = ALTERED
trial_mark_key = WRONG KEY
trial_mark_misplaced = MISPLACED
trial_mark_failed = STORED
trial_mark_given_up = GIVEN UP
trial_pointer_commit = commit { $offset }
trial_pointer_successor = the successor began here
trial_pointer_second_copy = the second copy began here
trial_pointer_began = the program began here
trial_stderr = Its last lines on stderr:
