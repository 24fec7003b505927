//! Small helpers for text that people wrote or will read.

use itertools::Itertools;
use std::{borrow::Cow, fmt::Display, ops::Range};
use unicode_width::UnicodeWidthChar;

/// UTF-8, or what the byte order mark says. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether it could drive a terminal, or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Escapes whatever could drive a terminal or reorder the text around it.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for character in text.chars() {
        if is_unprintable(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

/// [`printable`] for text whose line breaks are meant.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).join("\n")
}

/// The columns that a character takes in a terminal: two for a wide one, and none for an accent.
pub fn columns(character: char) -> usize {
    // It turns the narrow symbol before it into a wide picture.
    const EMOJI_SELECTOR: char = '\u{fe0f}';
    if character == EMOJI_SELECTOR {
        return 1;
    }
    character.width().unwrap_or(1)
}

/// As much as fits in `width` columns, with an ellipsis if there was more.
pub fn clip(text: &str, width: usize) -> String {
    // Accents take no room, so the width alone would let any number of them through.
    const MAX_CHARACTERS_PER_COLUMN: usize = 4;
    if text.len() <= width {
        return text.to_owned();
    }
    let max_characters = width.saturating_mul(MAX_CHARACTERS_PER_COLUMN);
    let mut used = 0;
    let mut before_ellipsis = 0;
    for (index, (start, character)) in text.char_indices().enumerate() {
        used += columns(character);
        if used > width || index >= max_characters {
            return format!("{}…", &text[..before_ellipsis]);
        }
        if used < width {
            before_ellipsis = start + character.len_utf8();
        }
    }
    text.to_owned()
}

/// For names and numbers. A list inside a sentence is a `words::List`.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}

/// The option that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, options: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = clip(word, 300).to_lowercase();
    let mut near = Vec::new();
    for option in options {
        let distance = strsim::damerau_levenshtein(&word, &option.to_lowercase());
        if distance <= (option.len() / 3).max(1) {
            near.push((distance, option));
        }
    }
    let (_, nearest) = near.into_iter().min()?;
    Some(nearest)
}

/// One word of a POSIX shell command. Only what needs quotes gets them, so `a=b` stays readable.
pub fn shell_word(word: &str) -> Cow<'_, str> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=,@+".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(format!("'{}'", word.replace('\'', r"'\''")))
    }
}

/// "6.2", for a message that supplies the unit.
pub fn decimal_seconds(millis: i64) -> String {
    format!("{:.1}", millis as f64 / 1000.0)
}

/// A line without its ending, and where it stands in the text.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    pub start: usize,
    pub text: &'a str,
}

/// For what is asked of every line of a file. Unlike `starts_with`, it never costs a call.
#[inline]
pub fn has_prefix<const LENGTH: usize>(text: &str, prefix: &[u8; LENGTH]) -> bool {
    text.as_bytes().first_chunk() == Some(prefix)
}

/// Lines as Java reads them: LF, CRLF and a lone CR each end one.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut start = 0;
    let mut number = 0u32;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        number = number.saturating_add(1);
        let line = Line {
            number,
            start,
            text: &rest[..length],
        };
        let is_crlf = has_prefix(&rest[length..], b"\r\n");
        start += length + if is_crlf { 2 } else { 1 };
        Some(line)
    })
}

/// Cuts a text after line feeds, for several threads. Each range but the last has at least `bytes`.
pub fn ranges_of_whole_lines(text: &[u8], bytes: usize) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let least = text.len().min(start + bytes) - 1;
        let feed = memchr::memchr(b'\n', &text[least..]);
        let end = feed.map_or(text.len(), |distance| least + distance + 1);
        ranges.push(start..end);
        start = end;
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_and_no_line_ending_is_cut_in_two() {
        assert_eq!(
            ranges_of_whole_lines(b"a\r\nb\n\nlong\rline", 2),
            [0..3, 3..5, 5..15]
        );
        assert!(ranges_of_whole_lines(b"", 2).is_empty());
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        let found: Vec<_> = lines("a\r\nb\rc\n\nd")
            .map(|line| (line.number, line.text))
            .collect();
        assert_eq!(found, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
    }

    #[test]
    fn escape_sequences_become_text() {
        assert_eq!(printable("\x1b[2Jé\u{202e}"), r"\u{1b}[2Jé\u{202e}");
    }

    #[test]
    fn a_shell_reads_back_the_quoted_word() {
        for word in ["", "a=b", "it's", "$(x) `y` *", "key.separator=|", "é è"] {
            assert_eq!(shlex::split(&shell_word(word)), Some(vec![word.to_owned()]));
        }
    }

    #[test]
    fn clipping_counts_columns() {
        for (text, width, expected) in [
            ("orders", 6, "orders"),
            ("orders", 5, "orde…"),
            ("订单已付", 8, "订单已付"),
            ("订单已付", 7, "订单已…"),
            ("订单已付", 6, "订单…"),
            ("cafe\u{301}", 4, "cafe\u{301}"),
            ("cafe\u{301} noir", 5, "cafe\u{301}…"),
            ("orders", 0, "…"),
        ] {
            assert_eq!(clip(text, width), expected, "{text} in {width}");
        }
    }

    #[test]
    fn endless_accents_are_clipped_too() {
        let text = format!("e{}", "\u{301}".repeat(10_000));
        assert_eq!(clip(&text, 10).chars().count(), 41);
    }

    #[test]
    fn seconds_have_one_decimal() {
        assert_eq!(
            [6_240, 0, 59_990].map(decimal_seconds),
            ["6.2", "0.0", "60.0"]
        );
    }
}
