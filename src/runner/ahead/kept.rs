//! A copy of a screen, to be shown later and by another thread.

use crate::{
    model::error::Result,
    runner::learner::{SavedFile, Screen, Viewer},
};
use std::sync::Arc;

pub type KeptScreen = Box<dyn FnOnce(&mut dyn Viewer) -> Result<()> + Send>;

fn of<T: Send + 'static>(content: T, screen: fn(&T) -> Screen<'_>) -> KeptScreen {
    Box::new(move |viewer| viewer.show(screen(&content)))
}

/// Nothing for a screen that a script never sees while it acts.
pub fn keep(screen: Screen<'_>) -> Option<KeptScreen> {
    Some(match screen {
        Screen::Command(command) => of(command.to_owned(), |it| Screen::Command(it)),
        Screen::Counterparts(commands) => of(commands.to_vec(), |it| Screen::Counterparts(it)),
        Screen::Goal(text) => of(text.to_owned(), |it| Screen::Goal(it)),
        Screen::Way(options) => of(options.to_vec(), |it| Screen::Way(it)),
        Screen::Clients(clients) => of(clients.to_vec(), |it| Screen::Clients(it)),
        Screen::Tuned(settings) => of(settings.to_vec(), |it| Screen::Tuned(it)),
        Screen::Data(text) => of(text.to_owned(), |it| Screen::Data(it)),
        Screen::Did(outcome) => of(outcome.clone(), |it| Screen::Did(it)),
        Screen::Note(note) => of(note.clone(), |it| Screen::Note(it)),
        Screen::Mistake(mistake) => of(mistake.clone(), |it| Screen::Mistake(it)),
        Screen::Saved(file) => keep_file(&file),
        Screen::Tried { tried, explained } => {
            let tried = tried.clone();
            let explained: Vec<_> = explained.iter().copied().cloned().collect();
            Box::new(move |viewer| {
                viewer.show(Screen::Tried {
                    tried: &tried,
                    explained: &Vec::from_iter(&explained),
                })
            })
        }
        Screen::Opening { .. }
        | Screen::Step { .. }
        | Screen::Prose(_)
        | Screen::Hint(_)
        | Screen::Gap(_)
        | Screen::Printed(_)
        | Screen::Findings(_)
        | Screen::ExperimentBegins
        | Screen::ExperimentEnds
        | Screen::Checks { .. }
        | Screen::Predicted { .. }
        | Screen::Judged { .. }
        | Screen::Question(_)
        | Screen::Replied { .. }
        | Screen::Right { .. }
        | Screen::Noted(_)
        | Screen::Wrong { .. }
        | Screen::Revealed { .. } => return None,
    })
}

fn keep_file(file: &SavedFile<'_>) -> KeptScreen {
    let (name, evidence) = (file.name.clone(), Arc::clone(file.evidence));
    let id_field = file.id_field.to_owned();
    let (starts, transactions) = (file.starts.to_vec(), file.transactions.to_vec());
    let (focus, is_of_share_group) = (file.focus, file.is_of_share_group);
    Box::new(move |viewer| {
        viewer.show(Screen::Saved(SavedFile {
            name: &name,
            evidence: &evidence,
            id_field: &id_field,
            starts: &starts,
            transactions: &transactions,
            focus,
            is_of_share_group,
        }))
    })
}
