//! The claim that a program survived a scenario, judged by what came of it and never by its
//! settings. Each anomaly has a function of its name, which finds it and tells its story.

mod conduct;
mod dead_letters;
#[cfg(test)]
mod examples;
#[cfg(test)]
mod expect;
mod loss;
mod pass;
mod pictures;
mod pipeline;
mod producer;
#[cfg(test)]
mod properties;
mod reading;
mod stuck_client;
mod survives;
mod telling;
#[cfg(test)]
mod tests;
mod warehouse;

#[cfg(test)]
pub(super) use examples::examples;
pub(super) use survives::CLAIMS;
pub use survives::{NAME, is_refuted, is_spoilt_by_the_client};
