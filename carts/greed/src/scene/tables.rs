//! Choosing a table of the ladder.

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu};

use crate::ladder::TABLES;
use crate::records::Records;
use crate::view::layout::EDGE;
use crate::view::{self, IVORY, PANEL, cast, letter};
use crate::{assets, text};

const TOP: i32 = 83;
const ROW_HEIGHT: i32 = 18;
const SHUT: Color = Color::hex(0x906078);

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
    view::caption(screen, text::MEDAL_RULE, 1, PANEL.accent);
    PANEL.draw(screen, (20, TOP, WIDTH - 40, TABLES.len() as i32 * ROW_HEIGHT + 18));
    for (row, table) in TABLES.iter().enumerate() {
        let (y, is_chosen) = (TOP + 12 + row as i32 * ROW_HEIGHT, row == menu.row);
        let color = match (is_chosen, records.is_open(row)) {
            (true, _) => PANEL.paper,
            (false, true) => IVORY,
            (false, false) => SHUT,
        };
        if is_chosen {
            let bar = if records.is_open(row) { PANEL.accent } else { SHUT };
            screen.rect((29, y - 2, WIDTH - 58, ROW_HEIGHT - 2), bar);
        }
        let name = text::TABLES[row].0.get(language);
        letter(screen, format_args!("{}  {name}", row + 1), (36, y)).color(color);
        let gold = text::GOLD_AT.get(language);
        letter(screen, format_args!("{gold} {}", table.gold_total), (252, y)).right().color(color);
        // Staggered, since a medal is taller than a row.
        let at = (266 + row as i32 % 2 * 15, y + 7);
        match records.medals[row] {
            Some(medal) => medal.draw(screen, at),
            None => Medal::draw_missing(screen, at, color),
        }
    }
    let about = if records.is_open(menu.row) { text::TABLES[menu.row].1 } else { text::SHUT };
    view::caption(screen, about, 211, IVORY);
    view::prompts(screen, &[text::SIT_DOWN, text::BACK], 0, 226);
}
