//! Turns a lab, a student and a course into a plan with the real names, keys and records.
//!
//! The runner, the grader, the linter and the printed commands all read the plan, so they cannot
//! drift apart.

mod again;
mod ask;
mod goal;
mod hidden;
mod knobs;
mod outline;
mod picking;
mod place;
mod placement;
mod planner;
mod question;
mod scene;
mod strands;
mod totals;
mod turning;

pub use ask::Ask;
pub use goal::Goal;
pub use knobs::{Exit, Knob, Turn};
pub use outline::{Audience, Plan, Step};
pub use place::{Place, placed_actions};
pub use placement::{Recipe, placement_rules};
pub use question::{Choice, Form, Question, Secrecy, VERDICTS, verdict_label, verdict_reply};
pub use scene::{borrowed_name, scene};
pub use strands::Strand;
