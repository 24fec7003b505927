//! The arguments of `run`, for a lab and for an exercise.

use super::options::Options;
use crate::{
    lab::answers::Mode, model::language::Language, runner::Overlap, ui::page::Pace, words::message,
};

#[derive(Default, clap::Args)]
pub struct Run {
    #[arg(help = message!(help_run_lab))]
    pub lab: String,

    #[arg(long, help = message!(help_run_auto))]
    pub auto: bool,

    #[arg(long, requires = "auto", help = message!(help_run_in_turn))]
    in_turn: bool,

    #[arg(long, help = message!(help_run_restart))]
    pub restart: bool,

    #[arg(long, conflicts_with = "auto", help = message!(help_run_plain))]
    pub plain: bool,

    #[arg(long, help = message!(help_run_language))]
    language: Option<Language>,

    #[arg(long, value_name = "STEP", conflicts_with = "auto", help = message!(help_run_hint))]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    pub hint: Option<u8>,

    #[arg(short, long, help = message!(help_trust))]
    pub yes: bool,
}

impl Run {
    pub fn of(lab: &str, restart: bool) -> Self {
        Self {
            lab: lab.to_owned(),
            restart,
            ..Self::default()
        }
    }

    pub fn mode(&self) -> Mode {
        if self.auto {
            Mode::Demonstrated
        } else {
            Mode::Earned
        }
    }

    pub fn pace(&self) -> Pace {
        if self.plain { Pace::Plain } else { Pace::Paged }
    }

    pub fn overlap(&self) -> Overlap {
        if self.auto && !self.in_turn {
            Overlap::WherePossible
        } else {
            Overlap::Never
        }
    }

    /// `--lang python` can only be meant as `--language python`.
    pub fn language(&self, options: &Options) -> Option<Language> {
        self.language
            .or_else(|| options.lang.as_ref()?.parse().ok())
    }
}
