//! What this process has inherited.

/// An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale of the user's language.
pub fn locale_of_messages() -> Option<String> {
    locale("LC_MESSAGES")
}

/// The locale that says how text is encoded.
pub fn locale_of_characters() -> Option<String> {
    locale("LC_CTYPE")
}

/// In the order that POSIX gives.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}
