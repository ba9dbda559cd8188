//! The score, and the screen that shows how a game went.

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Menu, ease};

use crate::computer::Level;
use crate::play::{Play, Rival};
use crate::record::Record;
use crate::rules::{Outcome, Rules, Side};
use crate::view::mascot::{self, Mood};
use crate::view::pawn::{self, Pose};
use crate::view::{self, Grid, WOOD, color, letter, menu_at, scenery};
use crate::{assets, text};

const PER_COLUMN: u32 = 20;
const PER_SWEEP: u32 = 50;
const FOR_WINNING: u32 = 500;
const PER_ROUND_TO_SPARE: u32 = 30;

/// The numbers count up over these frames, and then the menu appears.
const COUNT: CountUp = CountUp::new(14, 40).ticking(4, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub(super) ending: Ending,
    /// Only a game against the computer on the standard rules has one: any other is easily rigged.
    pub(super) score: Option<u32>,
    new_best: bool,
    new_crown: bool,
}

fn has_won(play: &Play) -> bool {
    play.position().outcome.and_then(Outcome::winner) == Some(Side::Left)
}

/// The score so far. Only a standard game against the computer has one.
pub(super) fn score(play: &Play) -> Option<(Level, u32)> {
    let position = play.position();
    let level = match play.rival {
        Rival::Computer(level) if position.rules == Rules::STANDARD => level,
        _ => return None,
    };
    let mut score = PER_COLUMN * position.field.progress(Side::Left) as u32;
    score += PER_SWEEP * u32::from(play.tallies[Side::Left as usize].swept);
    if has_won(play) {
        score += FOR_WINNING + PER_ROUND_TO_SPARE * u32::from(position.rounds - position.round());
    }
    Some((level, score * (level as u32 + 1)))
}

impl Report {
    /// Scores a finished game, and notes it in the record.
    pub(super) fn file(play: &Play, record: &mut Record) -> Self {
        let ending = if play.is_lost() { Ending::Lost } else { Ending::Finished };
        let Some((level, score)) = score(play) else {
            return Self { ending, score: None, new_best: false, new_crown: false };
        };
        let new_crown = has_won(play) && record.crown(level, play.river);
        let new_best = score > record.best;
        record.best = record.best.max(score);
        Self { ending, score: Some(score), new_best, new_crown }
    }

    pub(super) fn draw(self, screen: &mut Screen, play: &Play, age: u32, menu: Menu) {
        let winner = play.position().outcome.and_then(Outcome::winner);
        scenery::valley(screen, play.river);
        scenery::raft(screen, Grid { corner: Vec2::pixels(6, 198) });
        let mood =
            if play.is_lost() { Mood::Sorry } else { winner.map_or(Mood::Calm, |_| Mood::Glad) };
        mascot::draw(screen, Vec2::pixels(10, 86), mood);

        let heading = winner.map_or(text::DRAW, |side| text::WINS[side as usize]);
        let y = ease::overshoot(age, 0..24) * 40 - 36;
        let tint = winner.map_or(Color::WHITE, color::light);
        view::heading(screen, heading, (WIDTH / 2, y)).center().color(tint).outline(color::INK);

        WOOD.draw(screen, (124, 34, 188, 136));
        let (label, round) = (text::ROUND.get(screen.language()), play.position().round());
        letter(screen, text::river(play.river).0, (136, 44)).color(color::INK);
        letter(screen, format_args!("{label} {round}"), (136, 58)).color(WOOD.accent);
        for (row, name) in (0..).zip(text::TALLIES) {
            let top = 76 + row * 16;
            if row % 2 == 0 {
                screen.rect((132, top, 172, 16), color::STRIPE);
            }
            letter(screen, name, (136, top + 2)).color(color::INK);
        }
        for side in Side::BOTH {
            draw_tally(screen, play, side, winner, age);
        }
        self.draw_score(screen, age);
        if self.new_crown {
            let y = ease::overshoot(age, COUNT.end()..COUNT.end() + 20) * 84 - 20;
            screen.sprite(assets::CROWN, (62, y + ease::sway(age, 60, 2))).centered().scale(3);
        }
        if age >= COUNT.end() {
            menu_at(screen, menu, &text::RESULT_MENU, (144, 173), 148);
        }
    }

    fn draw_score(self, screen: &mut Screen, age: u32) {
        let Some(score) = self.score else {
            letter(screen, text::FRIENDLY, (218, 147)).center().color(WOOD.accent);
            return;
        };
        let record = self.new_best && age >= COUNT.end();
        let (label, ink) =
            if record { (text::NEW_BEST, color::RED) } else { (text::SCORE, WOOD.accent) };
        letter(screen, label, (136, 147)).color(ink);
        view::heading(screen, COUNT.value(score, age), (298, 140)).right().color(ink);
    }
}

fn draw_tally(screen: &mut Screen, play: &Play, side: Side, winner: Option<Side>, age: u32) {
    let (x, tally) = (236 + 44 * side as i32, play.tallies[side as usize]);
    let (pose, lift) = match winner {
        Some(winner) if winner == side => (Pose::Cheer, pawn::arc(age % 32, 20, 7)),
        Some(_) => (Pose::Slump, Fix::ZERO),
        None => (Pose::idle(age), Fix::ZERO),
    };
    pawn::draw(screen, side, pose, Vec2::pixels(x, 66), lift);
    let progress = play.position().field.progress(side) as u16;
    for (row, total) in (0..).zip([progress, tally.placed, tally.erased, tally.swept]) {
        let so_far = COUNT.value(total.into(), age);
        letter(screen, so_far, (x, 78 + row * 16)).center().color(color::INK);
    }
}

/// Ticks while the numbers count up, and says whether they have finished.
pub(super) fn count(io: &mut Io, age: u32) -> bool {
    COUNT.tick(io, age, assets::SFX_COUNT);
    age >= COUNT.end()
}
