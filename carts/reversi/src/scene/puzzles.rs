//! The shelf of puzzles, and the verdict on one.

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Medal, ease};

use super::prompt::{self, Prompt};
use crate::layout::{self, column_of};
use crate::puzzles::Puzzle;
use crate::records::Records;
use crate::rules::{Side, squares};
use crate::table::{Mood, Seats, Table};
use crate::view::{self, GOLD, INK, PANEL, PAPER_SHADE, RED, cast, garden, slip};
use crate::{assets, text};

const PAGE: Rect = Rect::pixels(8, 8, 216, 210);
const SLOT: Vec2 = Vec2::pixels(25, 36);
const FIRST_SLOT: Vec2 = Vec2::pixels(16, 46);
const MINIATURE: Rect = Rect::pixels(232, 16, 80, 80);
const FELT: Color = Color::hex(0x208050);
const WOOD: Color = Color::hex(0x784828);
const DEAF: Deaf = Deaf(20);

const CHOOSE: Prompt = Prompt::new(text::CHOOSE, 24, 90);
const SOLVE: Prompt = Prompt::new(text::SOLVE, 124, 80);
const BACK: Prompt = Prompt::new(text::BACK, 224, 80);
const NEXT: Prompt = Prompt::new(text::NEXT_PUZZLE, 0, 80);
const RETRY: Prompt = Prompt::new(text::RETRY, 0, 80);
const BETTER: Prompt = Prompt::new(text::BETTER, 80, 84);
const WHY: Prompt = Prompt::new(text::WHY, 164, 84);
const SHELF: Prompt = Prompt::new(text::SHELF, 248, 72);

#[derive(Clone, Copy)]
pub(super) enum Wish {
    Solve(Puzzle),
    Review,
    Back,
}

pub(super) const fn seats(puzzle: Puzzle) -> Seats {
    Seats::Solo(Side::Black, puzzle.setter())
}

fn slot(Puzzle(number): Puzzle) -> Rect {
    let (column, row) = ((number % Puzzle::ROW) as i32, (number / Puzzle::ROW) as i32);
    Rect::at(FIRST_SLOT + (SLOT.x * column, SLOT.y * row), SLOT - (1, 2))
}

pub(super) fn choose(io: &mut Io, chosen: &mut Puzzle) -> Option<Wish> {
    let (across, down) = io.pad(0).steps();
    let stepped =
        (chosen.0 as i32 + across + down * Puzzle::ROW as i32).rem_euclid(Puzzle::COUNT as i32);
    let pointed =
        layout::pointed(io).and_then(|at| Puzzle::all().find(|&it| slot(it).contains(at)));
    let new = pointed.unwrap_or(Puzzle(stepped as usize));
    if core::mem::replace(chosen, new) != new {
        io.play(assets::SFX_STEP).pan_to(slot(new).center().x);
    }
    if BACK.is_asked(io, seats(new)) {
        return Some(Wish::Back);
    }
    let is_clicked = pointed.is_some() && layout::click(io).is_some();
    (SOLVE.is_asked(io, seats(new)) || is_clicked).then_some(Wish::Solve(new))
}

pub(super) fn draw_shelf(screen: &mut Screen, chosen: Puzzle, records: &Records) {
    garden::draw_around(screen, seats(chosen), PAGE);
    PANEL.draw(screen, PAGE);
    view::heading(screen, text::PUZZLES, PAGE.center().x.floor(), 16);
    for puzzle in Puzzle::all() {
        let (area, is_chosen) = (slot(puzzle), puzzle == chosen);
        screen.rect(area, if is_chosen { RED } else { PAPER_SHADE });
        view::letter(screen, format_args!("{}", puzzle.0 + 1), (area.center().x, area.top()))
            .center()
            .color(if is_chosen { PANEL.paper } else { INK });
        let at = Vec2::pixels(area.center().x.floor(), area.bottom().floor() - 9);
        match records.medal(puzzle) {
            Some(medal) => medal.draw(screen, at),
            None => Medal::draw_missing(screen, at, if is_chosen { GOLD } else { WOOD }),
        }
    }
    view::letter(screen, text::GOLD_RULE, (PAGE.center().x, 195)).center().color(INK);

    let (board, language) = (chosen.board(), screen.language());
    screen.rect(MINIATURE.grown(4), INK);
    screen.rect(MINIATURE.grown(3), WOOD);
    screen.rect(MINIATURE, FELT);
    for (discs, side) in [(board.mover, Side::Black), (board.waiter, Side::White)] {
        for square in squares(discs) {
            let at = MINIATURE.corner + (10 * square.column(), 10 * square.row());
            screen.sprite(assets::BEAD.frame(side as u32), at);
        }
    }
    let x = MINIATURE.center().x;
    PANEL.draw(screen, (228, 104, 88, 42));
    let [empty, lead] = [text::EMPTY_SQUARES, text::BEST_LEAD].map(|it| it.get(language));
    let empties = board.empty().count_ones();
    view::letter(screen, format_args!("{empty} {empties}"), (x, 112)).center().color(INK);
    view::letter(screen, format_args!("{lead} +{}", chosen.best_lead()), (x, 126))
        .center()
        .color(RED);
    let mood = if records.medal(chosen).is_some() { Mood::Glad } else { Mood::Thinking };
    let pose = cast::pose(cast::sheet(Some(chosen.setter()), Side::White), mood, screen.frame());
    screen.sprite(pose, (x, 214)).origin((28, 56)).flip_x();
    prompt::draw_all(screen, &[&CHOOSE, &SOLVE, &BACK]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    puzzle: Puzzle,
    lead: i32,
    medal: Option<Medal>,
}

impl Verdict {
    pub(super) fn announce(
        io: &mut Io,
        table: &Table,
        puzzle: Puzzle,
        records: &mut Records,
    ) -> Self {
        let lead = table.game.lead(Side::Black);
        let medal = puzzle.medal(lead, table.was_helped());
        if let Some(medal) = medal {
            records.award(io, puzzle, medal);
        }
        io.play(if medal.is_some() { assets::SFX_SOLVED } else { assets::SFX_PASS });
        Self { puzzle, lead, medal }
    }

    pub(super) fn update(self, io: &mut Io, table: &mut Table, age: u32) -> Option<Wish> {
        if self.medal.is_some() && age % 16 == 1 {
            table.show.celebrate(Side::Black, io.rng());
        }
        table.show.update(io);
        let onwards = match self.medal {
            Some(_) => self.puzzle.next().map_or(Wish::Back, Wish::Solve),
            None => Wish::Solve(self.puzzle),
        };
        let wishes = [
            (&NEXT, onwards),
            (&BETTER, Wish::Solve(self.puzzle)),
            (&WHY, Wish::Review),
            (&SHELF, Wish::Back),
        ];
        let asked = wishes.into_iter().find(|(prompt, _)| prompt.is_asked(io, table.seats));
        asked.filter(|_| DEAF.is_over(age)).map(|(_, wish)| wish)
    }

    pub(super) fn draw(self, screen: &mut Screen, table: &Table, age: u32) {
        view::draw(screen, table);
        let words = match self.medal {
            Some(Medal::Gold) => text::PERFECT,
            Some(Medal::Silver) => text::COULD_BE_MORE,
            Some(Medal::Bronze) => text::WITH_HELP,
            None if self.lead == 0 => text::ONLY_A_DRAW,
            None => text::NOT_SOLVED,
        };
        match (self.lead, words.get(screen.language())) {
            (0, words) => slip::say(screen, words, RED),
            (lead, words) => slip::say(screen, format_args!("{lead:+}  {words}"), RED),
        }
        let Some(medal) = self.medal else {
            return prompt::draw_all(screen, &[&RETRY, &WHY, &SHELF]);
        };
        prompt::draw_all(screen, &[&NEXT, &BETTER, &WHY, &SHELF]);
        let x = column_of(Side::Black);
        screen.set_camera(((Fix::ONE - ease::overshoot(age, 0..18)) * 60, 0));
        PANEL.draw(screen, (x - 28, 98, 56, 50));
        medal.draw(screen, (x, 118));
        view::letter(screen, text::MEDALS[medal as usize], (x, 129)).center().color(INK);
        screen.set_camera((0, 0));
    }
}
