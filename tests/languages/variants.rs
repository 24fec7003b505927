//! Right and wrong programs that only a language's own client can show. `LANGUAGE.toml`, beside
//! this file, gives each as the edits that a student would make to a starter or a solution.

use crate::{
    shipped,
    support::{Sandbox, programs::account_of, repository},
    write_program,
};
use serde::Deserialize;
use std::{collections::BTreeMap, fs};

/// By exercise, and then by name.
type Variants = BTreeMap<String, BTreeMap<String, Variant>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Collection {
    /// They pass every scenario.
    right: Variants,
    wrong: Variants,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    /// `starter`, `solution`, or a file beside this one.
    from: String,
    /// Each replaces a text that occurs once.
    #[serde(default)]
    edits: Vec<[String; 2]>,
    /// The scenarios that refute a wrong program, and the anomaly in each.
    #[serde(default)]
    refuted: BTreeMap<String, String>,
}

fn read(name: &str) -> String {
    fs::read_to_string(repository("tests/languages").join(name)).unwrap()
}

impl Variant {
    fn source(&self, exercise: &str, language: &str) -> String {
        let mut source = match self.from.as_str() {
            draft @ ("starter" | "solution") => shipped(exercise, language, draft),
            file => read(file),
        };
        for [old, new] in &self.edits {
            assert_eq!(source.matches(old).count(), 1, "{old:?} in:\n{source}");
            source = source.replace(old, new);
        }
        source
    }

    /// What is amiss with the judge's verdicts, if anything.
    fn misjudged(&self, exercise: &str, language: &str) -> Option<String> {
        let sandbox = Sandbox::on_shared_broker();
        write_program(
            &sandbox,
            exercise,
            language,
            &self.source(exercise, language),
        );
        let mut command = format!("judge {exercise} --language {language} --format json");
        for scenario in self.refuted.keys() {
            command += &format!(" --scenario {scenario}");
        }
        let ran = sandbox.run(&command);
        let report = ran.json();
        let mut refuted = BTreeMap::new();
        for scenario in report["scenarios"].as_array().into_iter().flatten() {
            if scenario["outcome"] == "failed" {
                let text = |field| scenario[field].as_str().unwrap().to_owned();
                refuted.insert(text("id"), text("anomaly"));
            }
        }
        let code = if self.refuted.is_empty() { 0 } else { 1 };
        (ran.code != Some(code) || refuted != self.refuted).then(|| account_of(&ran, &sandbox))
    }
}

fn get_their_verdicts(language: &str) {
    let Collection { right, wrong } = toml::from_str(&read(&format!("{language}.toml"))).unwrap();
    let mut misjudged = Vec::new();
    for (variants, are_right) in [(right, true), (wrong, false)] {
        assert!(!variants.is_empty());
        for (exercise, variants) in &variants {
            for (name, variant) in variants {
                assert_eq!(variant.refuted.is_empty(), are_right, "{name}");
                if let Some(said) = variant.misjudged(exercise, language) {
                    misjudged.push(format!("{exercise} {name}:\n{said}"));
                }
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

#[test]
fn python_programs_of_other_designs_get_their_verdicts() {
    get_their_verdicts("python");
}

#[test]
fn java_programs_of_other_designs_get_their_verdicts() {
    get_their_verdicts("java");
}

#[test]
fn go_programs_of_other_designs_get_their_verdicts() {
    get_their_verdicts("go");
}
