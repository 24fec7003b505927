//! The text between the console consumer's columns, which may also occur inside them.

use crate::model::text::has_prefix;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator<'a> {
    Tab,
    /// Tabs that a terminal or an editor turned into spaces, or a space itself.
    Spaces,
    Other(&'a str),
}

/// How a text falls into a key and a value.
pub enum Cut<'a> {
    Two(&'a str, &'a str),
    One,
    /// The separator occurs more than once, and nothing says which occurrence is meant.
    Ambiguous,
}

pub const BLANKS: [char; 2] = [' ', '\u{a0}'];

pub fn starts_json(text: &str) -> bool {
    text.starts_with(['{', '['])
}

/// The console consumer prints a null key or value as this word.
#[inline]
pub fn is_null(text: &str) -> bool {
    has_prefix(text, b"null") && text.trim_end() == "null"
}

impl Separator<'_> {
    /// The text after the separator that it starts with.
    #[inline(always)]
    pub fn skip(self, text: &str) -> Option<&str> {
        match self {
            Self::Tab => has_prefix(text, b"\t").then(|| &text[1..]),
            Self::Spaces if text.starts_with(BLANKS) => Some(text.trim_start_matches(BLANKS)),
            Self::Spaces => None,
            // Editors drop the spaces of a separator that ends the line.
            Self::Other(separator) if text == separator.trim_end() => Some(&text[text.len()..]),
            Self::Other(separator) => text.strip_prefix(separator),
        }
    }

    /// The text before and after its first occurrence.
    #[inline(always)]
    pub fn split_once(self, text: &str) -> Option<(&str, &str)> {
        match self {
            Self::Tab => {
                let at = memchr::memchr(b'\t', text.as_bytes())?;
                Some((&text[..at], &text[at + 1..]))
            }
            Self::Spaces => {
                let (left, right) = text.split_once(BLANKS)?;
                Some((left, right.trim_start_matches(BLANKS)))
            }
            Self::Other(separator) => text.split_once(separator),
        }
    }

    /// Cuts the key off. A separator other than a tab may also stand inside the key or the value.
    #[inline(always)]
    pub fn key_and_value(self, text: &str) -> Cut<'_> {
        let Some((left, right)) = self.split_once(text) else {
            return self.cut_before_nothing(text);
        };
        if self == Self::Tab {
            return Cut::Two(left, right);
        }
        if let Some(length) = json_length(text) {
            return self.cut_after(text, length);
        }
        if let Some((key, value)) = self.cut_before_json(text) {
            return Cut::Two(key, value);
        }
        let occurs_once = self.split_once(right.trim_end()).is_none();
        let gap = text.len() - left.len() - right.len();
        let is_only_wide_gap = self == Self::Spaces && gap > 1 && !right.trim_end().contains("  ");
        if occurs_once || is_only_wide_gap {
            Cut::Two(left, right)
        } else {
            Cut::Ambiguous
        }
    }

    /// Editors drop the spaces of a separator that ends the line.
    fn cut_before_nothing(self, text: &str) -> Cut<'_> {
        match self {
            Self::Other(separator) if !separator.trim().is_empty() => {
                let key = text.strip_suffix(separator.trim_end());
                key.map_or(Cut::One, |key| Cut::Two(key, &text[text.len()..]))
            }
            _ => Cut::One,
        }
    }

    /// The first `length` bytes are JSON: the key if a separator follows, and else the value.
    fn cut_after(self, text: &str, length: usize) -> Cut<'_> {
        let Some(value) = self.skip(text[length..].trim_end()) else {
            return Cut::One;
        };
        let value_start = text.trim_end().len() - value.len();
        Cut::Two(&text[..length], &text[value_start..])
    }

    /// A JSON or null value shows where it starts, whatever the key holds.
    fn cut_before_json(self, text: &str) -> Option<(&str, &str)> {
        let mut rest = text;
        loop {
            let (piece, after) = self.split_once(rest)?;
            if starts_json(after) || is_null(after) {
                let key_end = text.len() - rest.len() + piece.len();
                return Some((&text[..key_end], after));
            }
            rest = after;
        }
    }
}

/// The length of the JSON object or array that `text` starts with.
fn json_length(text: &str) -> Option<usize> {
    if !starts_json(text) {
        return None;
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    values.next()?.ok()?;
    Some(values.byte_offset())
}

/// How many JSON brackets are open after `text`, if `open` were before it.
pub fn open_brackets(mut open: usize, text: &str) -> usize {
    if open == 0 && memchr::memchr2(b'{', b'[', text.as_bytes()).is_none() {
        return 0;
    }
    let mut is_quoted = false;
    let mut is_escaped = false;
    for byte in text.bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            b'{' | b'[' if !is_quoted => open += 1,
            b'}' | b']' if !is_quoted => open = open.saturating_sub(1),
            _ => {}
        }
    }
    open
}
