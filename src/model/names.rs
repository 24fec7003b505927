//! Names that are checked once, where they enter, and are safe in paths and commands afterwards.

use crate::words::{Argument, Message, ToArgument, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{borrow::Borrow, fmt, ops::Deref, str::FromStr};

/// A string that `$is_valid` has accepted. `$refusal` is the catalogue's entry for any other.
macro_rules! name {
    ($(#[$doc:meta])* $type:ident, $is_valid:ident, $refusal:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(try_from = "String")]
        pub struct $type(String);

        impl TryFrom<String> for $type {
            type Error = Message;
            fn try_from(text: String) -> Result<Self, Message> {
                if $is_valid(&text) {
                    Ok(Self(text))
                } else {
                    Err(message!($refusal, text = text))
                }
            }
        }

        impl FromStr for $type {
            type Err = Message;
            fn from_str(text: &str) -> Result<Self, Message> {
                text.to_owned().try_into()
            }
        }

        impl Deref for $type {
            type Target = str;
            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl Borrow<str> for $type {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                self.0.to_argument()
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

fn is_plain(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.len())
        && text
            .bytes()
            .all(|b| b.is_ascii_alphanumeric() || b"._-".contains(&b))
}

fn is_printable(text: &str) -> bool {
    !text.contains(char::is_control)
}

fn is_topic_name(text: &str) -> bool {
    is_plain(text, 249) && text != "." && text != ".."
}

fn is_group_name(text: &str) -> bool {
    (1..=249).contains(&text.len()) && is_printable(text)
}

pub fn is_file_name(text: &str) -> bool {
    is_plain(text, 100) && !text.starts_with(['.', '-'])
}

fn is_id(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (1..=60).contains(&text.len()) && !text.starts_with('-') && text.bytes().all(is_allowed)
}

fn is_student_id(text: &str) -> bool {
    (1..=100).contains(&text.trim().len()) && is_printable(text)
}

name!(
    /// A topic's name.
    TopicName, is_topic_name, name_bad_topic
);
name!(
    /// A consumer group's `group.id`.
    GroupName, is_group_name, name_bad_group
);
name!(
    /// A file directly in `data/` or `output/`.
    FileName, is_file_name, name_bad_file
);
name!(
    /// Names a lab, a step, a check, a question or a client.
    Id, is_id, name_bad_id
);
name!(
    /// What a course calls a student.
    StudentId, is_student_id, name_bad_student
);

impl StudentId {
    /// The id without the differences that typing it again may bring.
    pub fn canonical(&self) -> String {
        self.trim().to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_cannot_leave_its_folder() {
        for path in [
            "../x",
            "/etc/passwd",
            "a/b",
            "a\\b",
            "..",
            ".hidden",
            "-rf",
            "",
        ] {
            assert!(path.parse::<FileName>().is_err(), "{path}");
        }
        assert!("keyed-first.txt".parse::<FileName>().is_ok());
    }
}
