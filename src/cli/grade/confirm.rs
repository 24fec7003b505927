//! `grade --confirm`.

use crate::{
    cli::context::Context,
    grade::{Bearing, Class, ClassCluster, Confirmation, Graded},
    model::{
        error::{Error, Result, input_error},
        estimate::Estimate,
        text::printable,
        waits::Waiting,
    },
    ui::{
        layout::{Lines, wrapped},
        page, spinner,
    },
    words::{List, message},
};

#[derive(clap::Args)]
pub struct Confirm {
    #[arg(long, help = message!(help_grade_confirm))]
    confirm: bool,
}

/// The cluster, for as long as the class is being read back from it.
pub struct Confirming {
    pub cluster: ClassCluster,
    _waiting: Waiting,
}

impl Confirm {
    /// Nothing without the flag.
    pub fn begin(&self, context: &Context) -> Result<Option<Confirming>> {
        if !self.confirm {
            return Ok(None);
        }
        let Some(connection) = context.class_connection()? else {
            return Err(input_error!(confirm_needs_a_cluster));
        };
        let address = &connection.bootstrap_server;
        let _waiting =
            spinner::waits().begin(message!(confirm_wait, address), Estimate::minutes(1));
        let cluster = ClassCluster::connect(connection).map_err(|error| Error {
            remedy: message!(confirm_or_leave_out),
            ..error
        })?;
        Ok(Some(Confirming { cluster, _waiting }))
    }
}

fn captures(graded: &Graded) -> impl Iterator<Item = &Confirmation> {
    graded.read_back.iter().flat_map(|it| &it.captures)
}

impl Confirming {
    /// Returns what to say of the whole class, after the report.
    pub fn end(self, class: &Class) -> Lines {
        if self.cluster.has_stopped_answering() {
            page::warn(&message!(confirm_cluster_went_away));
        }
        let count = |verdict: Bearing| {
            let all = class.submissions.iter().flat_map(captures);
            all.filter(|capture| capture.verdict == verdict).count()
        };
        let mut sentences = vec![message!(
            confirm_summary,
            borne_out = count(Bearing::BorneOut),
            contradicted = count(Bearing::Contradicted),
            unknown = count(Bearing::Unknown),
        )];
        let mut rows = class.rows();
        rows.retain(|row| {
            let mut captures = captures(row.graded).peekable();
            captures.peek().is_some() && captures.all(|it| it.verdict != Bearing::BorneOut)
        });
        if !rows.is_empty() {
            let students = List::commas(rows.iter().map(|row| printable(&row.person.name)));
            sentences.push(message!(confirm_summary_nothing_borne_out, students));
        }
        let read_back = class.submissions.iter().flat_map(|it| &it.read_back);
        if let count @ 1.. = read_back.map(|it| it.other_files.len()).sum::<usize>() {
            sentences.push(message!(confirm_summary_other_files, count));
        }
        let lines = sentences.iter().flat_map(wrapped);
        [String::new()].into_iter().chain(lines).collect()
    }
}
