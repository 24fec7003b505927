//! Has a mishap strike a lab at a seeded moment. The lab must still end with full points.

use crate::support::{
    Sandbox, guarded,
    machine::{Mishap, broker_pids, ended_well, resume_to_full_points},
};
use rustix::process::Pid;
use std::time::{Duration, Instant};

const GUARDED_LAB: &str = "access-control";
const HUNG: Duration = Duration::from_secs(360);

fn draw(random: &mut fastrand::Rng) -> Mishap {
    let seconds = Duration::from_secs;
    match random.u8(0..10) {
        0..3 => Mishap::Stutter(seconds(random.u64(2..12))),
        3..5 => Mishap::Freeze(seconds(random.u64(1..20))),
        5 => Mishap::Sleep(seconds(random.u64(1..20))),
        6 => Mishap::Sleep(seconds(45)),
        _ => Mishap::Kill(random.usize(0..3)),
    }
}

struct Victim<'a> {
    sandbox: Sandbox,
    lab: &'a str,
    command: String,
    /// How long an undisturbed run takes.
    whole_run: Duration,
}

impl Victim<'_> {
    fn start_broker(&self) {
        if self.lab == GUARDED_LAB {
            let _lab = guarded::hold(&self.sandbox);
            // What `broker up` does for the others.
            return self
                .sandbox
                .write(&format!("{}/pinned", guarded::FOLDER), "");
        }
        let nodes = if ["replication", "losing-writes"].contains(&&*self.lab) {
            3
        } else {
            1
        };
        self.sandbox.ok(&format!("broker up --nodes {nodes}"));
    }

    fn broker_pids(&self) -> Vec<Pid> {
        if self.lab != GUARDED_LAB {
            return broker_pids(&self.sandbox);
        }
        let pid = guarded::state(&self.sandbox)["pids"][0].as_i64().unwrap();
        vec![Pid::from_raw(pid as i32).unwrap()]
    }

    /// A run that ends before its moment does not count, and is made again.
    fn suffer(&mut self, mishap: Mishap, share_of_run: f64) -> Result<(), String> {
        self.start_broker();
        let broker = self.broker_pids();
        loop {
            let moment = self.whole_run.mul_f64(share_of_run);
            let started = Instant::now();
            let mut run = self.sandbox.start(&self.command);
            // Until it has opened, the run before it is still on disk, and would be what resumes.
            run.awaits("Step 1 of");
            while started.elapsed() < moment && !run.has_ended() {
                std::thread::sleep(Duration::from_millis(1));
            }
            if run.has_ended() {
                self.whole_run = started.elapsed();
                ended_well(&run.finish())?;
                continue;
            }
            // The lab with three nodes kills some and starts others itself.
            let broker = match broker.len() {
                1 => broker,
                _ => broker_pids(&self.sandbox),
            };
            mishap.strike(&self.sandbox, &broker);
            while !run.has_ended() {
                if started.elapsed() > HUNG {
                    return Err(format!("it hangs:\n{}", run.so_far().join("\n")));
                }
                std::thread::sleep(Duration::from_millis(20));
            }
            let ran = run.finish();
            mishap.judge(&ran)?;
            return resume_to_full_points(&self.sandbox, self.lab).map_err(|failure| {
                format!("{failure}\nThe run before:\n{}\n{}", ran.out, ran.err)
            });
        }
    }
}

/// Returns the seeds that failed. In half of them each step keeps its turn, as a student's does.
pub fn suffer(lab: &str, seeds: &[usize]) -> Vec<usize> {
    let keeps_turns = |seed: &usize| seed.count_ones().is_multiple_of(2);
    let (in_turn, ahead): (Vec<_>, Vec<_>) = seeds.iter().copied().partition(keeps_turns);
    let mut failed = suffer_with(lab, "--auto --in-turn", &in_turn);
    failed.extend(suffer_with(lab, "--auto", &ahead));
    failed
}

fn suffer_with(lab: &str, flags: &str, seeds: &[usize]) -> Vec<usize> {
    let mut failed = Vec::new();
    if seeds.is_empty() {
        return failed;
    }
    let mut victim = Victim {
        sandbox: Sandbox::new(),
        lab,
        command: format!("run {lab} {flags} --restart"),
        whole_run: Duration::ZERO,
    };
    victim.start_broker();
    let started = Instant::now();
    victim.sandbox.ok(&victim.command);
    victim.whole_run = started.elapsed();

    for seed in seeds {
        let mut random = fastrand::Rng::with_seed(*seed as u64);
        let mishap = draw(&mut random);
        match victim.suffer(mishap, random.f64()) {
            Ok(()) => println!("seed {seed}: {lab} survived {mishap:?}"),
            Err(failure) => {
                println!("seed {seed}: {lab} FAILED under {mishap:?}: {failure}");
                failed.push(*seed);
            }
        }
    }
    victim.sandbox.ok("broker down");
    victim.sandbox.leaves_no_process();
    failed
}
