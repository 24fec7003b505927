//! The sandbox on the whole screen.

use super::{holds, names, student};
use crate::support::{terminal::Terminal, until};
use indoc::indoc;

#[test]
fn the_screens_of_a_first_visit() {
    let sandbox = student("pt1");
    let mut terminal = Terminal::start(&sandbox, "play");
    terminal.looks_like(indoc! {"
        pt1-play-orders                                         3 partitions; 0 records
        audit (eager)          no consumer
        billing (cooperative)  no consumer
        ─ [records]  rebalances  commits  replication  log ────────────────────────────
                      offset: record, with its key below
        partition 0 ┃ (no write acknowledged)
                    ┃
        partition 1 ┃ (no write acknowledged)
                    ┃
        partition 2 ┃ (no write acknowledged)
                    ┃








        ───────────────────────────────────────────────────────────────────────────────

        Press k to send a record, then a to add a consumer. ? explains every key.
        k keyed  u unkeyed  f flow  p add partition  a b add consumer  n kill node
        ←→ choose  c close  x kill  s stall  v picture  g group  w save  ? help  q quit
    "});
    terminal.press("kkkkkk");
    terminal.shows("6 records").press("1x");
    terminal.looks_like(indoc! {"
        pt1-play-orders                                         3 partitions; 7 records
        audit (eager)          no consumer
        billing (cooperative)  no consumer
        ─ [records]  rebalances  commits  replication  log ────────────────────────────
                      offset: record, with its key below
        partition 0 ┃ 0: r2   │ 1: r3   │ 2: r6   │
                    ┃ order-2 │ order-3 │ order-6 │
        partition 1 ┃ 0: r1   │ 1: r7   │
                    ┃ order-1 │ order-1 │
        partition 2 ┃ 0: r4   │ 1: r5   │
                    ┃ order-4 │ order-5 │








        ───────────────────────────────────────────────────────────────────────────────
        ##### s  client  r7 acknowledged at partition 1, offset 1
        There is no consumer to act on. Add one with a or b.
        k keyed  u unkeyed  f flow  p add partition  a b add consumer  n kill node
        ←→ choose  c close  x kill  s stall  v picture  g group  w save  ? help  q quit
    "});
    terminal.press("?");
    terminal.looks_like(indoc! {"
        k/1-6  Sends a record with the next of six keys, or with that very key.
        u      Sends a record without a key, so the producer picks its partition.
        f      Starts or ends a steady flow of records. One play sends up to 20000.
        p      Adds a partition, up to 6. Kafka cannot take one away.
        a/b    Adds a consumer to the group audit or billing, up to 5 in each.
        ←/→/m  Chooses the consumer that c, x and s act on. It is marked with >.
        c      Closes it. It says so to its group, which rebalances at once.
        x      Kills it. Its group waits for session.timeout.ms, here 6 s.
        s      Stalls or wakes it. It leaves after max.poll.interval.ms, here 10 s.
        n      Kills the node that leads partition 0, or brings that node back.
        v      Shows the next picture. Until you use it, your keys pick the picture.
        g      Draws one group at a time, for when there is no room for all.
        Space  Holds the picture still while you talk about it.
        w      Saves all that has happened, for kafka-lab replay and check.
        q      Quits, and removes the sandbox's topic and groups.

        pt1-play-audit rebalances eagerly (range), and commits after each record.
        pt1-play-billing rebalances cooperatively (cooperative-sticky), and commits
        every 5 s, so what a killed consumer has done since then is done again.

        Kafka's defaults are slower: 45 s for a session, 5 minutes between polls, and 5
        minutes until a client looks for new partitions, which here is 1 s.

        Any key goes back, and q quits.
    "});

    terminal.press("\rab");
    terminal
        .shows("[rebalances]")
        .shows("Group pt1-play-audit is Stable");
    terminal.shows("audit (eager) audit-1 Stable billing (cooperative) >billing-1 Stable");
    terminal.press("\x1b[Dgg");
    terminal
        .shows(">audit-1")
        .shows("Only the group pt1-play-billing is drawn");
    terminal.resize(50, 16);
    terminal
        .shows("─ [rebalances] ─")
        .shows("Group pt1-play-billing")
        .shows("q quit");
    assert!(
        !terminal
            .screen
            .screen()
            .contents()
            .contains("pt1-play-audit is")
    );

    terminal.press("w");
    terminal.shows("saved in output/play-1.jsonl").press("\x03");
    terminal.shows("kafka-lab replay output/play-1.jsonl");
    assert_eq!(terminal.finishes(), 0);
    assert!(!terminal.screen.screen().alternate_screen());
    holds(&sandbox, "output/play-1.jsonl", &["writes-acknowledged"]);
    assert_eq!(names(&sandbox, "pt1-"), [""; 0]);
    sandbox.leaves_no_process();
}

#[test]
fn hammered_keys_meet_the_limits() {
    let sandbox = student("pt2");
    let mut terminal = Terminal::start(&sandbox, "play");
    terminal.shows("0 records").press(&"a".repeat(50));
    terminal.shows("at most 5 consumers in audit");
    until("five consumers beside the screen's process", || {
        (sandbox.processes().len() == 1 + 5).then_some(())
    });

    let mut random = fastrand::Rng::with_seed(1);
    let keys = [
        "k", "u", "3", "p", "b", "c", "x", "s", "v", "g", " ", "n", "é", "\x1b[C",
    ];
    let hammered: String = (0..600).map(|_| keys[random.usize(..keys.len())]).collect();
    terminal.press(&(hammered + "?"));
    terminal.shows("Any key goes back").press("q");
    terminal.shows("groups are removed");
    assert_eq!(terminal.finishes(), 0);
    assert_eq!(names(&sandbox, "pt2-"), [""; 0]);
    sandbox.leaves_no_process();
}

#[test]
fn the_screen_goes_on_while_the_broker_is_frozen() {
    let sandbox = crate::support::Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --nodes 1");
    terminal.shows("0 records").press("n");
    terminal.shows("this is the only node").press("k");
    terminal.shows("; 1 record");
    sandbox.ok("broker freeze 1");
    terminal
        .shows("Kafka has not answered for")
        .press(&"k".repeat(250));
    terminal
        .shows("200 records are still waiting")
        .press("vvvv");
    terminal.shows("[log]");
    sandbox.ok("broker start 1");
    terminal.shows("201 records");

    sandbox.ok("broker down");
    assert_eq!(terminal.finishes(), 4);
    assert!(!terminal.screen.screen().alternate_screen());
    sandbox.leaves_no_process();
}
