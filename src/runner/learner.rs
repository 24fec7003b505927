//! What the runner shows to whoever plays a lab, and what it asks of them.

use super::{mistake::Mistake, tuning::Tuned};
use crate::{
    broker::shell::Shell,
    claim::{Claim, Finding},
    evidence::Evidence,
    lab::{
        action::Focus,
        answers::Mode,
        definition::{Expect, Explore},
        gap::Gap,
        plan::{Plan, Question, Step},
        prose::{ChoiceProse, StepProse},
        reply::Reply,
        score::{Checked, Solution, Stake, Tried},
    },
    model::{
        error::Result,
        names::FileName,
        record::{Offset, Settings},
        transactions::TransactionsView,
    },
    words::Message,
};
use std::sync::Arc;

pub enum Screen<'a> {
    Opening {
        plan: &'a Plan,
        done: &'a [&'a Step],
    },
    Step {
        number: usize,
        of: usize,
        prose: &'a StepProse,
        is_optional: bool,
    },
    /// The author's Markdown.
    Prose(&'a str),
    /// The author's Markdown.
    Hint(&'a str),
    Command(&'a str),
    Gap(&'a Gap),
    /// What a command that the learner completed has printed.
    Printed(&'a str),
    /// The commands that come nearest to what the lab's own clients do.
    Counterparts(&'a [String]),
    /// The author's Markdown.
    Goal(&'a str),
    /// The words of the options that the lab has picked.
    Way(&'a [String]),
    Tried {
        tried: &'a Tried,
        /// The options that account for the result.
        explained: &'a [&'a ChoiceProse],
    },
    /// What the evidence of an experiment says.
    Findings(&'a [Checked]),
    /// Each client that the lab runs in place of a command, and its settings.
    Clients(&'a [(Message, Settings)]),
    /// Settings behind what the step will show, which are not Kafka's defaults.
    Tuned(&'a [Tuned]),
    /// A data file's text.
    Data(&'a str),
    Did(&'a Message),
    Note(&'a Message),
    Saved(SavedFile<'a>),
    /// What is saved between these two is not the lab's evidence, though it has the same names.
    ExperimentBegins,
    ExperimentEnds,
    Mistake(&'a Mistake),
    Checks {
        evidence: &'a [FileName],
        checks: &'a [Checked],
    },
    Predicted {
        question: &'a Question,
        reply: Option<&'a Reply>,
        solution: &'a Solution,
    },
    Judged {
        claim: &'a Claim,
        evidence: &'a [FileName],
        finding: &'a Finding,
        belief: Option<Expect>,
    },
    Question(&'a Question),
    Replied {
        question: &'a Question,
        reply: &'a Reply,
    },
    Right {
        question: &'a Question,
    },
    /// Free text, which the instructor will mark.
    Noted(&'a Question),
    Wrong {
        question: &'a Question,
        reply: &'a Reply,
        solution: &'a Solution,
    },
    Revealed {
        question: &'a Question,
        solution: &'a Solution,
    },
}

pub struct SavedFile<'a> {
    pub name: &'a FileName,
    pub evidence: &'a Arc<Evidence>,
    pub id_field: &'a str,
    /// For a whole topic's records, the start offset of each partition.
    pub starts: &'a [Offset],
    /// What the broker shows of its transactions, if the lab has any.
    pub transactions: &'a [TransactionsView],
    pub focus: Focus,
    /// A share group's table has headings of its own.
    pub is_of_share_group: bool,
}

/// What the learner can do about an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ActionChoice {
    /// Fill the gap in its command.
    Complete,
    TypeIt,
    RunIt,
    /// Have it run, and give up the points that it would earn.
    Forgo(Stake),
    Hint,
    Skip,
    Quit,
}

/// A choice about a goal or an experiment.
pub struct Menu<'a> {
    /// Markdown. It may be empty.
    pub question: &'a str,
    pub items: Vec<String>,
    pub cursor: usize,
    /// The item that a learner who knows the lab would take.
    pub best: usize,
}

/// What claims can be built from.
pub struct ClaimMenu<'a> {
    pub explore: &'a Explore,
    /// Each record's id and key.
    pub records: Vec<(String, String)>,
    pub keys: Vec<String>,
    /// How many claims the learner has made so far.
    pub tried: usize,
}

pub trait Viewer {
    fn show(&mut self, screen: Screen<'_>) -> Result<()>;

    /// What an earlier run has shown, in case the learner wants to read it again.
    fn recall(&mut self, _: Screen<'_>) -> Result<()> {
        Ok(())
    }

    fn note(&mut self, note: Message) -> Result<()> {
        self.show(Screen::Note(&note))
    }
}

pub trait Learner: Viewer {
    fn mode(&self) -> Mode;
    fn choose_action(
        &mut self,
        offered: &[ActionChoice],
        cursor: ActionChoice,
    ) -> Result<ActionChoice>;
    fn pick(&mut self, menu: &Menu<'_>) -> Result<usize>;
    /// What goes into the gap of the command that was last shown. Nothing goes back to the menu.
    fn fill_gap(&mut self) -> Result<String>;
    /// Returns when the learner has had a go at `command`, or at a goal that `command` would reach.
    fn type_command(&mut self, shell: &Shell, command: &str) -> Result<()>;
    fn wants_repair(&mut self, mistake: &Mistake) -> Result<bool>;
    fn predict(&mut self, question: &Question) -> Result<Option<Reply>>;
    /// `None` asks to be shown the answer, which is allowed after a first try.
    fn answer(
        &mut self,
        question: &Question,
        solution: &Solution,
        tries: usize,
    ) -> Result<Option<Reply>>;
    /// `None` moves on.
    fn build_claim(&mut self, menu: &ClaimMenu<'_>) -> Result<Option<Claim>>;
    /// The verdict that the learner expects for a claim that they have picked.
    fn believe(&mut self, _: &Claim) -> Result<Option<Expect>> {
        Ok(None)
    }
    fn pause(&mut self) -> Result<()>;
}
