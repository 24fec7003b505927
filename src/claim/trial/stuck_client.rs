//! A bug in Java's client 4.4.0, which can hang a right pipeline.
//!
//! If a write fails while `sendOffsetsToTransaction` has yet to send its request, the producer
//! keeps those partitions as pending beyond the abort. A later transaction that lacks one of them
//! then repeats its TxnOffsetCommit for ever, since no answer takes that partition off the list.

use crate::{
    evidence::history::{Call, TrialHistory},
    model::trial::{Ending, Request},
};

/// The client repeats its request ten times a second, unless `retry.backoff.ms` is raised.
const MIN_REPEATS: usize = 10;

/// The requests that a client was repeating when time ran out, if they look like that bug.
pub fn repeated_offsets<'h, 'a>(history: &'h TrialHistory<'a>) -> Option<Vec<&'h Call<'a>>> {
    if !matches!(history.ending(), Some(Ending::TimedOut { .. })) {
        return None;
    }
    let done: Vec<_> = history.calls.iter().filter(|call| call.is_done()).collect();
    let last = *done.last()?;
    if !matches!(last.request, Request::TxnOffsetCommit { .. }) {
        return None;
    }
    let is_the_same = |call: &Call<'_>| call.run == last.run && call.request == last.request;
    let first_repeat = done.iter().rposition(|call| !is_the_same(call))? + 1;
    let (earlier, repeats) = done.split_at(first_repeat);
    let abort = Request::EndTxn { commit: false };
    let has_aborted = |call: &&Call<'_>| call.run == last.run && *call.request == abort;
    (repeats.len() >= MIN_REPEATS && earlier.iter().any(has_aborted)).then(|| repeats.to_vec())
}
