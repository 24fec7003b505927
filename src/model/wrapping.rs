//! Breaks text into lines. Widths are in columns, of which a Chinese character takes two.

use super::{text::columns, typography::is_unspaced};
use console::strip_ansi_codes;
use itertools::Itertools;
use textwrap::{WordSeparator, WordSplitter, WrapAlgorithm, core::Word};

/// Stands for a space at which no line may end, until the text has been wrapped.
const KEPT_SPACE: &str = "\u{2007}";
/// A longer span would leave too much of the line before it empty.
const LONGEST_KEPT_WHOLE: usize = 36;
const OPENING_MARKS: &str = "（「『《【“«";
const CLOSING_MARKS: &str = "，。、；：！？）」』》】”»";

/// No line ends at its spaces. In Chinese, one that ends inside a code span would hide the space.
pub fn kept_whole(text: &str) -> String {
    if text.len() > LONGEST_KEPT_WHOLE {
        return text.to_owned();
    }
    text.replace(' ', KEPT_SPACE)
}

/// With no place to end a line inside a pair of marks, or inside a code span of a Chinese text.
fn with_kept_spaces(text: &str, width: usize) -> String {
    let mut kept = text.to_owned();
    if text.contains(is_unspaced) && text.matches('`').count().is_multiple_of(2) {
        let pieces = text.split('`').enumerate();
        let mut pieces = pieces.map(|(index, piece)| match index % 2 {
            1 if piece.len() + 2 < width => kept_whole(piece),
            _ => piece.to_owned(),
        });
        kept = pieces.join("`");
    }
    for mark in OPENING_MARKS.chars().filter(|mark| text.contains(*mark)) {
        kept = kept.replace(&format!("{mark} "), &format!("{mark}{KEPT_SPACE}"));
    }
    for mark in CLOSING_MARKS.chars().filter(|mark| text.contains(*mark)) {
        kept = kept.replace(&format!(" {mark}"), &format!("{KEPT_SPACE}{mark}"));
    }
    kept
}

/// Cuts a line wherever it may be wrapped: at spaces, and inside text that is written without them.
///
/// Flags, paths and hyphenated names stay whole, so that they can be copied.
pub fn unbreakable_pieces(line: &str) -> Vec<Word<'_>> {
    let mut pieces = Vec::new();
    for word in WordSeparator::AsciiSpace.find_words(line) {
        let mut rest = word.word;
        for length in inner_breaks(word.word) {
            let (piece, after) = rest.split_at(length);
            pieces.push(Word::from(piece));
            rest = after;
        }
        let mut last = Word::from(rest);
        last.whitespace = word.whitespace;
        pieces.push(last);
    }
    pieces
}

/// The length of each piece but the last, for text without spaces.
fn inner_breaks(word: &str) -> Vec<usize> {
    if word.is_ascii() {
        return Vec::new();
    }
    // Unicode's rules keep a full stop off the start of a line, but would cut `--flag` and `a/b`.
    let parts: Vec<_> = WordSeparator::UnicodeBreakProperties
        .find_words(word)
        .collect();
    let mut lengths = Vec::new();
    let mut length = 0;
    for pair in parts.windows(2) {
        length += pair[0].word.len();
        let before = strip_ansi_codes(pair[0].word).chars().last();
        let after = strip_ansi_codes(pair[1].word).chars().next();
        if let (Some(before), Some(after)) = (before, after)
            && may_break_between(before, after)
        {
            lengths.push(length);
            length = 0;
        }
    }
    lengths
}

fn may_break_between(before: char, after: char) -> bool {
    let joins_a_name = |character| "-_/".contains(character);
    if joins_a_name(before) || joins_a_name(after) {
        return false;
    }
    // Thai and its neighbours have narrow letters, and no spaces either.
    let neither_is_ascii = !before.is_ascii() && !after.is_ascii();
    columns(before) == 2 || columns(after) == 2 || neither_is_ascii
}

pub fn wrap_to(width: usize, text: &str, first: &str, rest: &str) -> Vec<String> {
    let separator = WordSeparator::Custom(|line| Box::new(unbreakable_pieces(line).into_iter()));
    let options = textwrap::Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(separator)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let text = with_kept_spaces(text, width);
    let lines = textwrap::wrap(&text, options);
    lines
        .iter()
        .map(|line| line.trim_end().replace(KEPT_SPACE, " "))
        .collect()
}

/// Plain text, cut wherever it reaches the edge.
pub fn cut(width: usize, text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut piece, mut used) = (String::new(), 0);
    for character in text.chars() {
        if used + columns(character) > width {
            lines.push(std::mem::take(&mut piece));
            used = 0;
        }
        piece.push(character);
        used += columns(character);
    }
    lines.push(piece);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrap(width: usize, text: &str) -> Vec<String> {
        wrap_to(width, text, "", "")
    }

    #[test]
    fn chinese_wraps_by_columns_and_no_line_starts_with_a_full_stop() {
        assert_eq!(
            wrap(10, "同一个键的记录在分区。顺序不变。"),
            ["同一个键的", "记录在分", "区。顺序不", "变。"]
        );
    }

    #[test]
    fn flags_paths_and_hyphenated_names_stay_whole() {
        assert_eq!(
            wrap(12, "add --from-beginning to café-crème/données.txt"),
            ["add", "--from-beginning", "to", "café-crème/données.txt"]
        );
        assert_eq!(
            wrap(12, "请运行keyed-orders实验"),
            ["请运行", "keyed-orders", "实验"]
        );
    }

    #[test]
    fn marks_stay_with_their_words_and_a_code_span_in_chinese_stays_whole() {
        assert_eq!(wrap(9, "le prix\u{a0}: 3"), ["le prix\u{a0}:", "3"]);
        assert_eq!(wrap(8, "le prix\u{a0}: 3"), ["le", "prix\u{a0}: 3"]);
        assert_eq!(wrap(9, "dire « oui » ici"), ["dire", "« oui »", "ici"]);
        assert_eq!(wrap(8, "请见 log 。好"), ["请见", "log 。好"]);
        assert_eq!(wrap(16, "请先运行 `run it`。"), ["请先运行", "`run it`。"]);
    }

    #[test]
    fn colour_takes_no_room() {
        let lines = wrap(8, "\x1b[1m同一个\x1b[0m键的记录");
        assert_eq!(lines, ["\x1b[1m同一个\x1b[0m键", "的记录"]);
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn chinese_fits_loses_nothing_and_has_no_mark_astray(
            text in "([订单分区]{1,9}(，|。|、| Kafka |（key）|“键”| `a b`。| 12 )){1,20}",
            width in 16_usize..80,
        ) {
            let lines = wrap(width, &text);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for line in &lines {
                assert!(line.chars().map(columns).sum::<usize>() <= width, "{line}");
                assert!(!line.starts_with(|it| CLOSING_MARKS.contains(it)), "{line}");
                assert!(!line.ends_with(|it| OPENING_MARKS.contains(it)), "{line}");
                assert_eq!(line.matches('`').count() % 2, 0, "{line}");
            }
        }

        #[test]
        fn the_pieces_make_up_the_line(line in "[a-c 订单。「é/ไทย\u{a0}\u{3000}\u{200b}-]{0,30}") {
            let pieces = unbreakable_pieces(&line);
            let parts = pieces.iter().flat_map(|piece| [piece.word, piece.whitespace]);
            assert_eq!(parts.collect::<String>(), line);
        }
    }
}
