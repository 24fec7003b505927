//! Which steps may begin before their turn.

use super::{plan_of, plan_with};
use crate::lab::{action::Action, plan::Plan};
use indoc::indoc;
use std::ops::Range;

/// Each word is an action: its verb, then its topic or group, then the topic that a member reads.
fn action(word: &str, step: usize) -> String {
    let (verb, names) = word.split_once(':').unwrap();
    let (name, topic) = names.split_once(':').unwrap_or((names, ""));
    let into = format!("into = '{verb}-{step}.txt'");
    match verb {
        "make" => format!("topic = {{ name = '{name}', partitions = 1 }}"),
        "send" => format!("publish = {{ topic = '{name}', lines = ['k|v'] }}"),
        "java" => format!("publish = {{ topic = '{name}', lines = ['k|v'], client = 'java' }}"),
        "feed" => format!("feed = {{ name = 'f', topic = '{name}', keys = ['k'], every_ms = 1 }}"),
        "age" => format!("wait = {{ aged = {{ topic = '{name}', ms = 1 }} }}"),
        "capture" => format!("capture = {{ topic = '{name}', {into} }}"),
        "dump" => format!("dump = {{ topic = '{name}', {into} }}"),
        "observe" => format!("observe = {{ group = '{name}', {into} }}"),
        "join" => format!("start = {{ member = 'a', group = '{name}', topics = ['{topic}'] }}"),
        "dlq" => format!("share.configure = {{ group = '{name}', dead_letters = '{topic}' }}"),
        "share" => format!("share.capture = {{ group = '{name}', topic = '{topic}', {into} }}"),
        _ => panic!("{word}"),
    }
}

/// Bars stand between the steps.
fn plan(steps: &str) -> Plan {
    let mut written = Vec::new();
    for (number, step) in steps.split('|').enumerate() {
        let actions = step.split_whitespace();
        let tables: Vec<_> = actions
            .map(|it| format!("{{ {} }}", action(it, number)))
            .collect();
        written.push(tables.join(","));
    }
    plan_of(&Vec::from_iter(written.iter().map(String::as_str)))
}

/// The steps of each early strand, and the step at which it is due.
fn early(steps: &str) -> Vec<(Range<usize>, usize)> {
    let strands = plan(steps).early_strands().into_iter();
    strands.map(|it| (it.steps, it.due)).collect()
}

#[test]
fn groups_that_only_read_one_topic_begin_together() {
    assert_eq!(
        early("make:t send:t | join:g:t | join:h:t | | observe:h | join:i:t"),
        [(2..5, 1), (5..6, 1)]
    );
    assert_eq!(early("| make:t join:g:t | make:u | age:u"), [(2..4, 0)]);
}

#[test]
fn a_step_keeps_its_turn_if_it_could_change_what_an_earlier_one_sees() {
    for steps in [
        "make:t | join:g:t | join:g:t",
        "make:t | join:g:t | feed:t",
        "make:t | feed:t | join:g:t",
        "make:t | join:g:t | send:t join:h:t",
        // The table of `g` shows the end of `t`.
        "make:t | join:g:t | observe:g | feed:t",
        // The share group writes to `u`.
        "make:t make:u | dlq:s:u | share:s:t | join:g:u",
        "make:t | java:t | make:u java:u age:u",
        "make:t | dump:t | make:u join:g:u",
        "make:t | join:g:t | make:u join:h:u dump:u",
        // Nothing in it waits.
        "make:t | join:g:t | make:u send:u capture:u",
    ] {
        assert_eq!(early(steps), [], "{steps}");
    }
}

#[test]
fn a_strand_ends_before_a_step_that_needs_more_than_the_strand_waits_for() {
    assert_eq!(
        early("make:t | join:g:t | make:u join:h:u | send:t send:u | make:v age:v"),
        [(2..3, 0), (4..5, 0)]
    );
}

#[test]
fn a_goal_waits_for_its_evidence_and_for_what_any_of_its_options_would_change() {
    let lab = indoc! {"
        format = 1
        [[step]]
        id = 'make'
        do = [{ topic = { name = 't', partitions = 1 } }]
        [[step]]
        id = 'read'
        do = [{ capture = { topic = 't', group = 'g', count = 1, into = 'before.txt' } }]
        [[step]]
        id = 'try'
        do = [
          { decide = 'what' },
          { capture = { topic = 't', group = 'h', count = 1, into = 'after.txt' } },
        ]
        [step.goal]
        id = 'one'
        evidence = ['after.txt']
        holds = ['count 1']
        reached_by = [['this']]
        decision = [{ id = 'what', options = [{ id = 'this' }, { id = 'that' }] }]
    "};
    let prose = "## Make {#make}\n## Read {#read}\n## Try {#try}\n### goal\nOne.\n\
        ### decide what\nWhat?\n- this: This\n- that: That\n";
    assert_eq!(plan_with(lab, prose).early_strands().len(), 1);
    let publish = "'that', do = [{ publish = { topic = 't', lines = ['k|v'] } }]";
    for changed in [
        lab.replace("['after.txt']", "['before.txt', 'after.txt']"),
        lab.replace("'that'", publish),
    ] {
        assert_eq!(plan_with(&changed, prose).early_strands(), [], "{changed}");
    }
}

/// They name the same thing, and one of them does more than read a topic.
fn are_tied(one: &Action, other: &Action) -> bool {
    let writes_to = |writer: &Action, reader: &Action| {
        (writer.target_topic()).is_some_and(|topic| reader.topics().contains(&topic))
    };
    let share_a_group = one.groups().iter().any(|it| other.groups().contains(it));
    share_a_group || writes_to(one, other) || writes_to(other, one)
}

#[test]
fn no_strand_overtakes_a_step_that_it_is_tied_to() {
    let mut overtaken = 0;
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut steps = "make:t make:u make:v".to_owned();
        for _ in 0..8 {
            let topic = ["t", "u", "v"][random.usize(..3)];
            steps += &match random.u8(..5) {
                0 => format!("|send:{topic}"),
                1 => format!("|capture:{topic}"),
                2 => format!("|feed:{topic}"),
                _ => format!("|join:g{}:{topic}", random.u8(..4)),
            };
        }
        let plan = plan(&steps);
        for strand in plan.early_strands() {
            for passed in plan.actions_in(strand.due..strand.steps.start) {
                overtaken += 1;
                let mut own = plan.actions_in(strand.steps.clone());
                assert!(!own.any(|it| are_tied(it, passed)), "{steps}: {strand:?}");
            }
        }
    }
    assert!(overtaken > 200, "{overtaken}");
}
