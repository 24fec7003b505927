//! Goals, experiments, gaps and strands, on small labs that are written out.

mod counterparts;
mod gaps;
mod goals;
mod knobs;
mod strands;

use super::{
    Source,
    goal::Picks,
    plan::{Audience, Plan},
};

fn plan_with(toml: &str, prose: &str) -> Plan {
    let source = Source {
        id: "lab".parse().unwrap(),
        origin: String::new(),
        toml: toml.to_owned(),
        prose: [("en".to_owned(), prose.into())].into(),
        translating: Default::default(),
        data: Default::default(),
        frozen: None,
    };
    Plan::new(&source.parse().unwrap(), Audience::default()).unwrap()
}

/// One step for each list of actions.
fn plan_of(steps: &[&str]) -> Plan {
    let mut toml = "format = 1\n".to_owned();
    let mut prose = String::new();
    for (number, actions) in steps.iter().enumerate() {
        toml += &format!("[[step]]\nid = 's{number}'\ndo = [{actions}]\n");
        prose += &format!("## Step {{#s{number}}}\n");
    }
    plan_with(&toml, &prose)
}

fn picks(ids: &str) -> Picks {
    Picks(ids.split(' ').map(|id| id.parse().unwrap()).collect())
}
