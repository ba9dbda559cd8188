//! The report for a spreadsheet: a row for each cart.

use anyhow::Result;

use kyotai::host::ShownScore;

use super::{CartTally, Report};
use crate::tally::Standing;

/// Scripts read these by their places, so a new one goes at the end.
const HEADS: &str = "id,title,goes,finished,finished %,lost,time up,quit,walked away,broken off,\
                     median s,best,by,ratings,stars,votes,faults,place,low,high,not counted,\
                     in bursts,crashed,power cut,title ja";

/// A spreadsheet takes what starts with a sign for a formula, and with a digit for a number or a
/// date. After an apostrophe it is text.
fn as_text(cell: &str) -> String {
    let is_safe = cell.trim_start().chars().next().is_none_or(char::is_alphabetic);
    if is_safe { cell.into() } else { format!("'{cell}") }
}

fn row(cart: &CartTally, standing: Option<&Standing>) -> Vec<String> {
    let numbers = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>();
    let (best, broken_off) = (cart.top.first(), cart.crashed + cart.power_cut + cart.open);
    let ranked = |it: &Standing| {
        vec![it.place.to_string(), format!("{:.3}", it.low), format!("{:.3}", it.high)]
    };
    [
        vec![as_text(&cart.id), as_text(&cart.title)],
        numbers(&[cart.goes, cart.finished]),
        vec![format!("{:.0}", cart.finished_percent())],
        numbers(&[cart.lost, cart.time_up, cart.quit, cart.walked_away, broken_off]),
        vec![cart.median_seconds()],
        best.map_or(vec![String::new(); 2], |best| {
            vec![ShownScore(best.score).to_string(), as_text(&best.name)]
        }),
        vec![cart.rated().to_string(), cart.mean_stars()],
        numbers(&[cart.votes, cart.faults]),
        standing.map_or(vec![String::new(); 3], ranked),
        numbers(&[cart.cast() - cart.counted(), cart.in_bursts, cart.crashed, cart.power_cut]),
        vec![as_text(&cart.title_ja)],
    ]
    .concat()
}

impl Report {
    /// It starts with a byte order mark, without which Excel garbles Japanese.
    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
        csv.write_record(HEADS.split(','))?;
        for cart in self.carts.iter().chain(&self.unplayed) {
            csv.write_record(row(cart, self.ranking.iter().find(|it| it.cart == cart.id)))?;
        }
        Ok(csv.into_inner()?)
    }
}
