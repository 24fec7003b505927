//! The clients that stay alive through a scene, and the recording of what they and the broker
//! report.

mod actions;
mod clients;
mod conditions;
mod feed;
mod lossy_link;
mod member_process;
mod nodes;
mod patience;
mod recording;
mod timers;
mod topic_watch;
mod waiter;
mod workload;

pub use actions::Live;
pub use clients::{Crew, LiveClients};
pub use feed::delivery;
pub use member_process::MemberProcess;
pub use patience::Patience;
pub use recording::Recording;
pub use topic_watch::{TopicWatch, topic_view};
pub use waiter::Waiter;
