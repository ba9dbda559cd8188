//! The report as rows and columns: for the terminal, and as CSV.

use std::fmt;

use anyhow::Result;
use kyotai_format::font::cells;

use super::{CartTally, Report};

pub(super) struct Column {
    pub(super) head: &'static str,
    /// It holds someone's words, and no number of ours.
    pub(super) is_text: bool,
    pub(super) cell: fn(&CartTally) -> String,
}

const fn text(head: &'static str, cell: fn(&CartTally) -> String) -> Column {
    Column { head, is_text: true, cell }
}

const fn number(head: &'static str, cell: fn(&CartTally) -> String) -> Column {
    Column { head, is_text: false, cell }
}

fn median(sorted: &[u32]) -> Option<u32> {
    Some(sorted.get(sorted.len() / 2)?.midpoint(sorted[(sorted.len() - 1) / 2]))
}

pub(super) const COLUMNS: [Column; 17] = [
    text("id", |cart| cart.id.clone()),
    text("title", |cart| cart.title.clone()),
    number("goes", |cart| cart.goes.to_string()),
    number("finished", |cart| cart.finished.to_string()),
    number("finished %", |cart| format!("{:.0}", cart.finished_percent())),
    number("lost", |cart| cart.lost.to_string()),
    number("time up", |cart| cart.time_up.to_string()),
    number("quit", |cart| cart.quit.to_string()),
    number("walked away", |cart| cart.walked_away.to_string()),
    number("broken off", |cart| cart.broken_off.to_string()),
    number("median s", |cart| {
        median(&cart.seconds).map(|seconds| seconds.to_string()).unwrap_or_default()
    }),
    number("best", |cart| {
        cart.best.as_ref().map(|(score, _)| score.to_string()).unwrap_or_default()
    }),
    text("by", |cart| cart.best.as_ref().map(|(_, name)| name.clone()).unwrap_or_default()),
    number("ratings", |cart| cart.rated().to_string()),
    number("stars", CartTally::mean_stars),
    number("votes", |cart| cart.votes.to_string()),
    number("faults", |cart| cart.faults.to_string()),
];

/// A spreadsheet takes what starts with a sign for a formula, and with a digit for a number or a
/// date. After an apostrophe it is text.
fn as_text(cell: String) -> String {
    let is_safe = cell.trim_start().chars().next().is_none_or(char::is_alphabetic);
    if is_safe { cell } else { format!("'{cell}") }
}

impl Report {
    /// A row for each cart. It starts with a byte order mark, without which Excel garbles Japanese.
    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
        csv.write_record(COLUMNS.map(|column| column.head))?;
        for cart in &self.carts {
            let cell = |Column { is_text, cell, .. }| {
                if is_text { as_text(cell(cart)) } else { cell(cart) }
            };
            csv.write_record(COLUMNS.map(cell))?;
        }
        Ok(csv.into_inner()?)
    }

    pub(super) fn totals(&self) -> String {
        let (goes, coins, faults) = (self.goes(), self.coins, self.faults.len());
        let minute = |at: jiff::civil::DateTime| at.strftime("%F %R").to_string();
        let span =
            self.span.map(|(first, last)| format!(" from {} to {}", minute(first), minute(last)));
        let mut totals =
            format!("Goes: {goes}{}. Coins: {coins}. Faults: {faults}.", span.unwrap_or_default());
        let undated = goes.saturating_sub(self.by_hour.iter().sum());
        for (count, what) in [
            (undated, "Goes while the clock was unset"),
            (self.damaged_lines, "Damaged lines passed over"),
        ] {
            if count > 0 {
                totals += &format!(" {what}: {count}.");
            }
        }
        totals
    }
}

/// The table for a terminal, which leaves out the ids.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let columns = &COLUMNS[1..];
        let heads = columns.iter().map(|column| column.head.to_owned()).collect();
        let row = |cart| columns.iter().map(|column| (column.cell)(cart)).collect();
        let rows: Vec<Vec<String>> =
            [heads].into_iter().chain(self.carts.iter().map(row)).collect();
        let width = |cell: &str| cell.chars().map(cells).sum::<usize>();
        for row in &rows {
            let padded = row.iter().zip(columns).enumerate().map(|(number, (cell, column))| {
                let widest = rows.iter().map(|row| width(&row[number])).max().unwrap_or(0);
                let pad = " ".repeat(widest - width(cell));
                if column.is_text { format!("{cell}{pad}") } else { pad + cell }
            });
            writeln!(f, "{}", padded.collect::<Vec<_>>().join("  "))?;
        }
        write!(f, "\n{}", self.totals())
    }
}
