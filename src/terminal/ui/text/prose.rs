//! Paragraphs, wrapped to the width.

use std::ops::Range;

use ratatui::style::Style;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::line::{Line, Typesetter};
use crate::terminal::app::scene::{Ink, Part, Text};

/// Where each row of `text` is within it.
fn rows(text: &str, width: usize, hang: &str) -> Vec<Range<usize>> {
    // Hyphens are left whole: they are in names such as X-Wing.
    let options = Options::new(width.max(1))
        .subsequent_indent(hang)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::AsciiSpace)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let mut end = 0;
    let locate = |row: std::borrow::Cow<str>| {
        let row = if end == 0 { &row } else { row.strip_prefix(hang).unwrap_or(&row) };
        let start = end + text[end..].find(row)?;
        end = start + row.len();
        Some(start..end)
    };
    textwrap::wrap(text, options).into_iter().filter_map(locate).collect()
}

pub fn paragraph(setter: &Typesetter, text: &Text) -> Vec<Line> {
    let theme = setter.theme;
    let indent = text.lead.width();
    let hang = if text.hangs { "  " } else { "" };
    let mut rows = rows(&text.text, setter.width.saturating_sub(indent), hang);
    let indent_of = |row: &Range<usize>| indent + if row.start > 0 { hang.len() } else { 0 };
    let used = |row: &Range<usize>| indent_of(row) + text.text[row.clone()].width();
    let fits = |row: &Range<usize>| used(row) + 1 + text.aside.width() <= setter.width;
    if !text.aside.is_empty() && !rows.last().is_some_and(fits) {
        rows.push(0..0);
    }
    let focus = if text.focused && !text.quiet { theme.part(Part::Focus) } else { Style::new() };
    let plain = theme.ink(text.ink).patch(focus);
    let count = rows.len();
    let line = |(index, row): (usize, Range<usize>)| {
        let lead = if index == 0 { text.lead.clone() } else { " ".repeat(indent_of(&row)) };
        let line = Line { spans: Vec::new(), focused: text.focused };
        let mut line = line.with(lead, focus.patch(theme.paint(text.lead_paint)), text.target);
        let mut from = row.start;
        for (accent, paint) in &text.accents {
            let start = accent.start.max(from);
            let end = accent.end.min(row.end);
            if start < end {
                line = line.with(&text.text[from..start], plain, text.target);
                line = line.with(
                    &text.text[start..end],
                    plain.patch(theme.paint(*paint)),
                    text.target,
                );
                from = end;
            }
        }
        let aside = if index + 1 == count { text.aside.as_str() } else { "" };
        let gap = setter.width.saturating_sub(used(&row) + aside.width());
        line.with(&text.text[from..row.end], plain, text.target).with(
            format!("{:gap$}{aside}", ""),
            theme.ink(Ink::Dim).patch(focus),
            text.target,
        )
    };
    rows.into_iter().enumerate().map(line).collect()
}

/// `text` in pieces of `width` columns.
pub fn cut(text: &str, width: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut used = 0;
    for character in text.chars() {
        let own = character.width().unwrap_or(0);
        if used + own > width {
            pieces.push(std::mem::take(&mut piece));
            used = 0;
        }
        piece.push(character);
        used += own;
    }
    pieces.push(piece);
    pieces
}
