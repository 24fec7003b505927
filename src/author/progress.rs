//! The plays of `verify`, and the news of them that the workers send.

use super::proof::Proof;
use crate::{
    model::{error::Result, estimate::Estimate, names::Id, waits::Waits},
    words::{List, message},
};
use itertools::Itertools;
use std::{sync::mpsc::Receiver, time::Duration};

/// One play of one lab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    /// Its place among the candidates.
    pub candidate: usize,
    /// From 0.
    pub round: usize,
    /// For a single try at a goal, its place among the lab's samples.
    pub sample: Option<usize>,
}

pub struct Played {
    pub play: Play,
    pub proof: Result<Proof>,
    pub seconds: f64,
}

/// Generous for one play of a lab, since several share the machine.
const TIME_PER_PLAY: Duration = Duration::from_secs(20);

pub enum News {
    Began(Play),
    Ended(Played),
}

/// Shows what is being played, until every worker has ended. `labs` has each candidate's id.
pub fn follow(news: Receiver<News>, total: usize, labs: &[&Id], waits: &Waits) -> Vec<Played> {
    let estimate = Estimate::rounded_up(TIME_PER_PLAY * total as u32);
    let waiting = waits.begin(message!(verify_playing), estimate);
    let mut under_way = Vec::new();
    let mut ended = Vec::new();
    for item in news {
        match item {
            News::Began(play) => under_way.push(play),
            News::Ended(played) => {
                under_way.retain(|play| *play != played.play);
                ended.push(played);
            }
        }
        let labs = List::and(under_way.iter().map(|play| labs[play.candidate]).unique());
        waiting.progress(message!(verify_progress, played = ended.len(), total, labs));
    }
    ended
}
