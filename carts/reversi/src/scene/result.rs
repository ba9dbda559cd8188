//! The result: the winner, the counts and the score.

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Menu, ease};

use super::choices::{Choice, Choices};
use crate::computer::Level;
use crate::records::Records;
use crate::rules::Side;
use crate::table::{Mode, Seats, Table};
use crate::view::{self, INK, PANEL};
use crate::{assets, text};

/// The score counts up over these frames, and then the menu comes.
const COUNT: CountUp = CountUp::new(16, 40).ticking(4, 4);
const COUNTED: u32 = COUNT.end();
/// When the jingle has died away.
const JINGLE_FRAMES: u32 = 330;
const TOP: i32 = 28;
const TALLY_WOOD: Color = Color::hex(0xa86c3c);

const AFTER_A_GAME: Choices = Choices {
    rows: &[Choice::Again, Choice::Review, Choice::Title],
    labels: &[text::AGAIN, text::REVIEW, text::TO_TITLE],
    top: 132,
};
const AFTER_A_WIN: Choices = Choices {
    rows: &[Choice::NextRival, Choice::Review, Choice::Again, Choice::Title],
    labels: &[text::NEXT_RIVAL, text::REVIEW, text::AGAIN, text::TO_TITLE],
    top: 132,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    beaten: Option<Level>,
    /// It set a new best score.
    record: bool,
}

impl Outcome {
    /// Tells the console, the records and the player how the game ended.
    pub(super) fn announce(io: &mut Io, table: &Table, records: &mut Records) -> Self {
        let (winner, score) = (table.winner(), table.score());
        let (ending, jingle) = match winner.map(|side| table.seats.computer(side)) {
            Some(Some(_)) => (Ending::Lost, assets::JINGLE_LOSE),
            Some(None) => (Ending::Finished, assets::JINGLE_WIN),
            None => (Ending::Finished, assets::JINGLE_DRAW),
        };
        io.end_play(ending, score);
        io.music(jingle);
        let beaten = winner.and_then(|side| table.seats.computer(side.other()));
        let beaten = beaten.filter(|_| table.mode == Mode::Match);
        let record = score > records.best;
        records.offer(io, score, beaten);
        Self { beaten, record }
    }

    fn choices(self) -> &'static Choices {
        if self.beaten.and_then(Level::next).is_some() { &AFTER_A_WIN } else { &AFTER_A_GAME }
    }

    pub(super) fn update(
        self,
        io: &mut Io,
        table: &mut Table,
        menu: &mut Menu,
        age: u32,
    ) -> Option<Choice> {
        if let Some(winner) = table.winner().filter(|_| age % 16 == 1) {
            table.show.celebrate(winner, io.rng());
        }
        table.show.update(io);
        if table.score() > 0 {
            COUNT.tick(io, age, assets::SFX_STEP);
        }
        match age {
            JINGLE_FRAMES => io.music(assets::TITLE_THEME),
            COUNTED.. => return self.choices().update(io, menu, table.seats),
            _ => {}
        }
        None
    }

    pub(super) fn draw(self, screen: &mut Screen, table: &Table, menu: Menu, age: u32, best: u32) {
        let scored = table.seats.rival().is_some() && table.mode == Mode::Match;
        let (top, height) = if scored { (TOP, 102) } else { (TOP + 28, 74) };
        screen.set_camera((0, (Fix::ONE - ease::overshoot(age, 0..COUNT.start())) * 140));
        PANEL.draw(screen, (66, top, WIDTH - 132, height));
        draw_winner(screen, table, top + 8);
        screen.rect((78, top + 37, WIDTH - 156, 26), INK);
        screen.rect((79, top + 38, WIDTH - 158, 24), TALLY_WOOD);
        for (side, way) in Side::BOTH.into_iter().zip([-1, 1]) {
            let at = |reach: i32| Vec2::pixels(WIDTH / 2 + way * reach, top + 50);
            screen.sprite(assets::TOKEN.frame(side as u32), at(48)).centered();
            view::count(screen, table.game.counts()[side as usize], at(24));
            if table.winner() == Some(side) {
                screen.sprite(assets::CROWN, at(68) + (0, ease::sway(age, 40, 2))).centered();
            }
        }
        screen.rect((WIDTH / 2 - 3, top + 49, 7, 2), PANEL.paper);
        if scored {
            let language = screen.language();
            let score = COUNT.value(table.score(), age);
            let label = text::SCORE.get(language);
            view::letter(screen, format_args!("{label} {score}"), (WIDTH / 2, top + 67))
                .center()
                .color(INK);
            let (at, label) = ((WIDTH / 2, top + 81), text::BEST.get(language));
            if !self.record {
                view::letter(screen, format_args!("{label} {best}"), at)
                    .center()
                    .color(PANEL.accent);
            } else if age >= COUNTED {
                view::letter(screen, text::RECORD, at).center().color(PANEL.accent);
            }
        }
        screen.set_camera((0, (Fix::ONE - ease::out(age, COUNTED - 12..COUNTED)) * -100));
        self.choices().draw(screen, menu);
        screen.set_camera((0, 0));
    }
}

fn draw_winner(screen: &mut Screen, table: &Table, y: i32) {
    match (table.winner(), table.seats) {
        (None, _) => view::heading(screen, text::DRAW, WIDTH / 2, y),
        (Some(winner), Seats::Solo(side, _)) if winner == side => {
            view::heading(screen, text::YOU_WIN, WIDTH / 2, y);
        }
        (Some(winner), seats) => {
            let [name, wins] =
                [view::name(seats, winner), text::WINS].map(|words| words.get(screen.language()));
            view::heading(screen, format_args!("{name}{wins}"), WIDTH / 2, y);
        }
    }
}
