//! The strip over the board: a lesson, what the rival says, or what is going on.

use kyotai::prelude::*;

use super::{INK, RED, letter};
use crate::computer::Level;
use crate::layout::BOARD;
use crate::rules::{CORNERS, around};
use crate::table::{Mode, Phase, Remark, Table};
use crate::{assets, text};

const LESSON: Color = Color::hex(0x185898);

pub(crate) fn say(screen: &mut Screen, words: impl Words, color: Color) {
    screen.sprite(assets::SLIP, (BOARD.left(), 0));
    letter(screen, words, (WIDTH / 2, 2)).center().color(color);
}

pub(crate) fn comment(screen: &mut Screen, table: &Table) {
    let language = screen.language();
    if let (Mode::Puzzle(puzzle), true) = (table.mode, table.dots() != 0) {
        let words = if table.hint().is_some() { text::TRY_THE_STAR } else { text::PLAY_AND_WIN };
        return say(screen, format_args!("{}. {}", puzzle.0 + 1, words.get(language)), LESSON);
    }
    if let Some(lesson) = lesson(table) {
        return say(screen, lesson, LESSON);
    }
    if let (Some(remark), Some(level)) = (remark(table), table.seats.rival()) {
        let (open, close) =
            if language == Language::Japanese { ('「', '」') } else { ('"', '"') };
        let words = text::rival(level).says(remark).get(language);
        return say(screen, format_args!("{open}{words}{close}"), RED);
    }
    if is_friendly(table) && table.can_place() {
        let replies = table.game.board().after(table.cursor).moves().count_ones();
        return say(screen, format_args!("{} {replies}", text::REPLIES.get(language)), INK);
    }
    let words = match (table.phase, table.game.end()) {
        _ if table.forfeit.is_some() => text::OUT_OF_TIME,
        (Phase::Passing, _) => text::NO_MOVE,
        (Phase::FinalLook, Some(end)) => text::end(end),
        (Phase::Counting, _) => text::COUNTING,
        (Phase::Counted, _) => text::WELL_PLAYED,
        (_, Some(_)) => text::GAME_OVER,
        _ if table.rival_to_move().is_some() => text::THINKING,
        _ if table.seats.rival().is_some() => text::YOUR_MOVE,
        _ => text::to_move(table.game.side()),
    };
    say(screen, words, INK);
}

fn remark(table: &Table) -> Option<Remark> {
    match (table.phase, table.winner()) {
        _ if table.forfeit.is_some() => None,
        (Phase::Counted, Some(winner)) if table.seats.computer(winner).is_some() => {
            Some(Remark::Won)
        }
        (Phase::Counted, Some(_)) => Some(Remark::Lost),
        (Phase::Settling | Phase::Choosing | Phase::Aiming(_), _) => table.show.remark.get(),
        _ => None,
    }
}

fn is_friendly(table: &Table) -> bool {
    matches!(table.seats.rival(), Some(Level::Frog | Level::Tanuki))
}

/// The rules come with the first moves. The first two rivals go on to teach corners and mobility.
fn lesson(table: &Table) -> Option<Phrase> {
    let dots = table.dots();
    if dots == 0 || table.mode != Mode::Match {
        return None;
    }
    let cursor = dots & table.cursor.bit();
    let open_corners = table.game.board().empty() & CORNERS;
    match table.game.played() / 2 {
        _ if table.show.is_wrong_square => Some(text::LESSONS[0]),
        // The rival's greeting comes first.
        0 if table.seats.rival().is_some() && table.show.remark.get().is_some() => None,
        turn @ ..3 => Some(text::LESSONS[turn]),
        _ if !is_friendly(table) => None,
        _ if dots & CORNERS != 0 => Some(text::TAKE_THE_CORNER),
        _ if cursor & around(open_corners) != 0 => Some(text::MIND_THE_CORNER),
        3 => Some(text::AIM_FOR_CORNERS),
        4 => Some(text::FEW_REPLIES),
        _ => None,
    }
}
