//! Fits text to the terminal. Whatever passes through here has lost its control characters.
//!
//! Widths are in columns, of which a Chinese character takes two.

use crate::model::{
    text::{clip, columns, printable},
    typography::is_wide_mark,
};
use colored::{ColoredString, Colorize};
use console::{Term, measure_text_width, strip_ansi_codes};
use std::fmt::Display;

pub use crate::model::wrapping::{cut, unbreakable_pieces, wrap_to};

pub type Lines = Vec<String>;

/// Prose wider than this is hard to read.
const WIDEST: usize = 80;
const NARROWEST: usize = 40;

/// The columns that a line may fill. The last stays free, since some terminals wrap on reaching it.
pub fn width() -> usize {
    let terminal = match Term::stdout().size_checked() {
        Some((_rows, columns)) => usize::from(columns),
        None => WIDEST,
    };
    terminal.clamp(NARROWEST, WIDEST) - 1
}

/// Like [`width`], but true of the narrowest terminal too: for lines that are drawn over.
pub fn exact_width() -> usize {
    width_of(&Term::stdout())
}

/// The same for standard error too, which may be a terminal when standard output is not.
pub fn width_of(stream: &Term) -> usize {
    const TOO_NARROW_FOR_ANYTHING: usize = 12;
    let columns = stream
        .size_checked()
        .map_or(WIDEST, |(_, columns)| columns.into());
    columns.clamp(TOO_NARROW_FOR_ANYTHING, WIDEST) - 1
}

pub fn height() -> usize {
    const LOWEST: usize = 10;
    let (rows, _) = Term::stdout().size();
    usize::from(rows).max(LOWEST)
}

/// Wraps plain text so that all of it shows: a word that is wider than a line is cut in pieces.
pub fn wrap_whole(width: usize, text: &(impl Display + ?Sized)) -> Lines {
    let lines = wrap_to(width, &printable(&text.to_string()), "", "");
    lines.iter().flat_map(|line| cut(width, line)).collect()
}

/// What each key does, on one dim line if they fit.
pub fn key_lines(keys: &[impl Display]) -> Lines {
    const GAP: &str = "   ";
    let mut lines = Lines::new();
    for key in keys.iter().flat_map(|key| wrap_whole(exact_width(), key)) {
        match lines.last_mut() {
            Some(line) if measure_text_width(&format!("{line}{GAP}{key}")) <= exact_width() => {
                *line += &format!("{GAP}{key}");
            }
            Some(_) | None => lines.push(key),
        }
    }
    dimmed(lines)
}

/// A line across the screen, with a title in it.
pub fn rule(title: &(impl Display + ?Sized)) -> String {
    let title = clip(&printable(&title.to_string()), width() - 6);
    let rest = width().saturating_sub(measure_text_width(&title) + 4);
    format!("── {title} {}", "─".repeat(rest))
        .bold()
        .to_string()
}

/// For text that is safe already, and may be coloured. `first` and `rest` start the lines.
pub fn wrap_styled(text: &str, first: &str, rest: &str) -> Lines {
    wrap_to(width(), text, first, rest)
}

/// A label or a prompt, which may be coloured, with the space that is due after it.
pub fn as_lead(label: &(impl Display + ?Sized)) -> String {
    let label = label.to_string();
    if strip_ansi_codes(&label).ends_with(is_wide_mark) {
        return label;
    }
    label + " "
}

/// As many spaces as `text` is wide.
pub fn blank_as_wide_as(text: &str) -> String {
    " ".repeat(measure_text_width(text))
}

/// `lead` starts the first line, and the others hang under its end.
///
/// An indented line is a command, and is not wrapped.
pub fn hanging(lead: &str, text: &(impl Display + ?Sized)) -> Lines {
    let indent = blank_as_wide_as(lead);
    let mut lines = Lines::new();
    for line in text.to_string().lines() {
        let first = if lines.is_empty() { lead } else { &indent };
        if line.starts_with("  ") {
            lines.push(format!("{first}{}", printable(line)));
        } else {
            lines.extend(wrap_styled(&printable(line), first, &indent));
        }
    }
    lines
}

pub fn wrapped(text: &(impl Display + ?Sized)) -> Lines {
    hanging("", text)
}

/// One line, cut to fit.
pub fn clipped(indent: usize, text: &(impl Display + ?Sized)) -> String {
    let text = text.to_string().replace('\t', "  ");
    let room = width().saturating_sub(indent);
    " ".repeat(indent) + &clip(&printable(&text), room)
}

/// A line that another program wrote, on two lines at most: an error's reason tends to come last.
pub fn folded(indent: usize, text: &str) -> Lines {
    let room = width().saturating_sub(indent);
    let text = clip(&printable(&text.replace('\t', "  ")), 2 * room - 2);
    let mut used = 0;
    let fold = text.find(|character| {
        used += columns(character);
        used > room
    });
    let (first, rest) = text.split_at(fold.unwrap_or(text.len()));
    let parts = [first, rest].into_iter().filter(|part| !part.is_empty());
    parts.map(|part| clipped(indent, part)).collect()
}

/// A line of code or of a compiler's output, cut wherever it reaches the edge.
pub fn code_lines(line: &str) -> Lines {
    cut(width(), &printable(&line.replace('\t', "    ")))
}

/// Those that are not empty, with a blank line between each two.
pub fn paragraphs(parts: impl IntoIterator<Item = Lines>) -> Lines {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&String::new())
}

/// Filled with spaces to `width` columns. `format!("{text:width$}")` would count characters.
pub fn padded(text: &(impl Display + ?Sized), width: usize) -> String {
    let text = text.to_string();
    let missing = width.saturating_sub(measure_text_width(&text));
    text + &" ".repeat(missing)
}

pub fn styled(lines: Lines, style: fn(&str) -> ColoredString) -> Lines {
    lines.iter().map(|line| style(line).to_string()).collect()
}

pub fn dimmed(lines: Lines) -> Lines {
    styled(lines, |line| line.dimmed())
}

/// Right, passed or done. The sentence beside it is true.
pub fn tick() -> String {
    format!("{} ", "✓".green().bold())
}

/// Wrong or failed.
pub fn cross() -> String {
    format!("{} ", "✗".red().bold())
}

/// The mark of what is undecided.
pub fn query() -> String {
    format!("{} ", "?".yellow().bold())
}

/// A warning: nothing has failed, and somebody should look.
pub fn alert() -> String {
    format!("{} ", "!".yellow().bold())
}

/// The lines as one text, each with its ending.
pub fn text(lines: Lines) -> String {
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_counts_columns() {
        assert_eq!(padded("订单", 6), "订单  ");
    }
}
