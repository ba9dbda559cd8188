//! Choosing a table of the ladder.

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu};

use crate::ladder::{COACHED_TABLES, TABLES};
use crate::records::Records;
use crate::view::layout::EDGE;
use crate::view::{self, IVORY, PANEL, cast, letter};
use crate::{assets, text};

const TOP: i32 = 83;
const ROW_HEIGHT: i32 = 19;
const SHUT: Color = Color::hex(0xb08098);

/// Gives the table that is chosen, if it is open.
pub(super) fn update(io: &mut Io, menu: &mut Menu, records: &Records) -> Option<usize> {
    let table = menu.update(io, TABLES.len(), assets::SFX_MOVE)?;
    if !records.is_open(table) {
        io.play(assets::SFX_REFUSE);
    }
    records.is_open(table).then_some(table)
}

pub(super) fn draw(screen: &mut Screen, menu: Menu, records: &Records) {
    let language = screen.language();
    cast::line_up(
        screen,
        &TABLES[menu.row].seating,
        EDGE,
        Some(1 + screen.frame() as usize / 40 % 3),
    );
    let [before, after] = text::MEDAL_RULE.map(|words| words.get(language));
    let total = TABLES[menu.row].gold_total;
    view::caption(screen, format_args!("{before}{total}{after}"), 1, PANEL.accent);
    PANEL.draw(screen, (20, TOP, WIDTH - 40, TABLES.len() as i32 * ROW_HEIGHT + 13));
    for row in 0..TABLES.len() {
        let (y, is_chosen) = (TOP + 10 + row as i32 * ROW_HEIGHT, row == menu.row);
        let color = match (is_chosen, records.is_open(row)) {
            (true, _) => PANEL.paper,
            (false, true) => IVORY,
            (false, false) => SHUT,
        };
        if is_chosen {
            let bar = if records.is_open(row) { PANEL.accent } else { SHUT };
            screen.rect((29, y - 2, WIDTH - 78, ROW_HEIGHT - 3), bar);
        }
        let name = text::TABLES[row].0.get(language);
        letter(screen, format_args!("{}  {name}", row + 1), (36, y)).color(color);
        if row >= COACHED_TABLES {
            letter(screen, text::UNCOACHED, (265, y)).right().color(color);
        }
        match records.medals[row] {
            Some(medal) => medal.draw(screen, (281, y + 8)),
            None => Medal::draw_missing(screen, (281, y + 6), SHUT),
        }
    }
    let about = if records.is_open(menu.row) { text::TABLES[menu.row].1 } else { text::SHUT };
    view::caption(screen, about, 212, IVORY);
    view::prompts(screen, &[text::SIT_DOWN, text::BACK], 0, 226);
}
