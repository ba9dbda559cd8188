//! A game as it unfolds at the table: whose go it is, and the pace of each reveal.

mod effects;
mod lesson;
pub(crate) mod picker;

use core::ops::Range;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Feedback};

pub(crate) use effects::Effects;
pub(crate) use lesson::LESSON_TURNS;
use picker::Picker;

use crate::assets;
use crate::computer::{Forecast, Manner, Rival, Thought};
use crate::rules::{Game, Move, Reason, SEATS, TURNS, Variants};
use crate::seating::{Player, Seating};
use crate::view::layout;

pub(crate) const DEAL_FRAMES: u32 = 36;
const EXCHANGE_FRAMES: u32 = 240;
/// A computer seems to think for this long, however few cards it has to weigh.
const THINK_FRAMES: u32 = 12;
/// A press this early in a go was meant for what came before it.
const DEAF: Deaf = Deaf(8);
pub(crate) const LAY_FRAMES: u32 = 14;
/// Time to read what a computer says over a card that it shows, or the aim of the game.
const REMARK_FRAMES: u32 = 56;
const LAST_CARDS_FRAMES: u32 = 36;
pub(crate) const FLIP: Range<u32> = 26..38;
const TURN_OVER_FRAMES: u32 = 50;
/// Between one seat's score and the next.
pub(crate) const PAY_FRAMES: u32 = 12;
pub(crate) const PAID: u32 = PAY_FRAMES * SEATS as u32;
/// On a kiosk, the scores stay up for this long after the last.
const KIOSK_READING_FRAMES: u32 = 170;
/// On a kiosk, the seconds that a person has for a card, by how many people there are.
const KIOSK_SECONDS: [u32; SEATS] = [10, 8, 7, 6];
pub(crate) const SWEEP_FRAMES: u32 = 16;
pub(crate) const CROWNING_FRAMES: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Deal,
    Exchange,
    Choosing(usize),
    Laying(usize),
    /// Nobody has a choice, so all four go down at once.
    LayingLast,
    TurningOver,
    /// So many seats have had their scores.
    Paying(usize),
    Sweeping,
    /// The last face card is gone, and the tens take over.
    Crowning,
    Over,
}

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) seating: Seating,
    pub(crate) phase: Phase,
    /// Frames since the phase began.
    pub(crate) age: u32,
    /// The person whose hand is on view.
    pub(crate) holder: usize,
    pub(crate) picker: Picker,
    /// The totals on the name plates, which count towards the real ones.
    pub(crate) counters: [i32; SEATS],
    pub(crate) feedback: Feedback,
    pub(crate) forecast: Forecast,
    /// It began with the lesson.
    pub(crate) is_guided: bool,
    /// It has the forecast, and tells are pointed out.
    pub(crate) is_coached: bool,
    /// The turn of each seat's one remark.
    remarks: [Option<u8>; SEATS],
    /// A press that the lesson did not ask for has been refused in this go.
    is_nudged: bool,
    manner: Manner,
    kiosk: bool,
    thought: Thought,
    decided: Option<Move>,
    /// Only computers draw from it, so nothing that a person does in secret can sway them.
    dice: Rng,
}

impl Play {
    pub(crate) const UNDEALT: Self = Self {
        game: Game::FRESH,
        seating: Seating::ALONE,
        phase: Phase::Deal,
        age: 0,
        holder: 0,
        picker: Picker::NoArrow,
        counters: [0; SEATS],
        feedback: Feedback::CALM,
        forecast: Forecast::BLANK,
        is_guided: false,
        is_coached: true,
        remarks: [None; SEATS],
        is_nudged: false,
        manner: Manner::KEEN,
        kiosk: false,
        thought: Thought::new(Rival::Fox, 0),
        decided: None,
        dice: Rng::new(0),
    };

    pub(crate) fn deal(io: &mut Io, seating: Seating, variants: Variants, manner: Manner) -> Self {
        io.play(assets::SFX_DEAL);
        Self {
            game: Game::deal(variants, io.rng()),
            seating,
            manner,
            picker: Picker::fresh(io, &seating),
            kiosk: io.is_kiosk(),
            dice: Rng::new(io.rng().bits().into()),
            ..Self::UNDEALT
        }
    }

    pub(crate) fn guided(self) -> Self {
        Self { game: Game::opened_by(lesson::FIRST_OPENER), is_guided: true, ..self }
    }

    fn scripted(&self, seat: usize) -> Option<Move> {
        lesson::scripted(self.game.open(), seat).filter(|_| self.is_guided)
    }

    /// The move that the lesson wants of the player in this turn.
    pub(crate) fn asked(&self) -> Option<Move> {
        self.scripted(0)
    }

    /// The rival in a seat, while its face gives its hidden card away. A person's never does.
    pub(crate) fn tell(&self, seat: usize) -> Option<Rival> {
        let Player::Computer(rival) = self.seating.0[seat] else { return None };
        let open = self.game.open();
        let card = open.hands[seat].cards[self.game.laid(seat)?];
        (open.shown[seat].is_none() && rival.is_betrayed_by(card)).then_some(rival)
    }

    /// The seat has a word to say over the card that it has shown in this turn.
    pub(crate) fn remarks(&self, seat: usize) -> bool {
        self.remarks[seat] == Some(self.game.open().turn as u8)
    }

    /// The lesson's first cards are going down, ahead of the player's.
    pub(crate) fn is_introducing(&self) -> bool {
        let is_early = self.game.laid(0).is_none() && self.phase != Phase::Choosing(0);
        self.is_guided && self.game.open().turn == 0 && is_early
    }

    /// Frames left for the person who is choosing, on a kiosk.
    pub(crate) fn clock(&self) -> Option<u32> {
        // The first card comes with a whole table to take in.
        let grace = if self.game.open().turn == 0 { 2 } else { 1 };
        let seconds = KIOSK_SECONDS[self.seating.people().count() - 1] * grace;
        let running = self.kiosk && self.phase == Phase::Choosing(self.holder);
        running.then(|| (seconds * 60).saturating_sub(self.age))
    }

    /// Seats whose scores for this turn are on view.
    pub(crate) const fn paid(&self) -> usize {
        match self.phase {
            Phase::Paying(paid) => paid,
            Phase::Sweeping => SEATS,
            _ => 0,
        }
    }

    pub(crate) fn update(&mut self, io: &mut Io, effects: &mut Effects) {
        if self.feedback.tick() {
            self.age = self.age.saturating_add(1);
        }
        self.count_totals(io);
        if let Some(phase) = self.run_phase(io, effects) {
            (self.phase, self.age) = (phase, 0);
        }
        io.music(match self.phase {
            Phase::Crowning => assets::JINGLE_CROWNING,
            _ if self.game.open().scoring().late => assets::DAWN_THEME,
            _ => assets::TABLE_THEME,
        });
    }

    /// Returns the next phase once this one is over.
    fn run_phase(&mut self, io: &mut Io, effects: &mut Effects) -> Option<Phase> {
        let age = self.age;
        let hurried = DEAF.is_over(age) && self.seating.pressed(io, Button::A);
        match self.phase {
            Phase::Deal if age < DEAL_FRAMES => None,
            Phase::Deal if self.game.open().received.is_some() => {
                io.play(assets::SFX_DEAL);
                Some(Phase::Exchange)
            }
            Phase::Deal => Some(self.next_go(io)),
            Phase::Exchange => (hurried || age >= EXCHANGE_FRAMES).then(|| self.next_go(io)),
            Phase::Choosing(seat) => {
                let chosen = self.choose(io, seat)?;
                self.game.lay(chosen);
                self.offer_remark(seat, chosen);
                io.play(assets::SFX_SLIDE).pan_to(layout::column(seat));
                Some(Phase::Laying(seat))
            }
            Phase::Laying(seat) => {
                let shown = self.game.open().shown[seat].is_some();
                if age == LAY_FRAMES - 4 {
                    let sound = if shown { assets::SFX_SHOW } else { assets::SFX_LAY };
                    io.play(sound).pan_to(layout::column(seat));
                    if shown {
                        effects.sparkle(layout::place(seat));
                    }
                }
                let lingers = self.remarks(seat) || self.is_introducing();
                (age >= if lingers { REMARK_FRAMES } else { LAY_FRAMES }).then(|| self.next_go(io))
            }
            Phase::LayingLast => (age >= LAST_CARDS_FRAMES).then(|| self.next_go(io)),
            Phase::TurningOver => {
                if age == FLIP.start {
                    io.play(assets::SFX_FLIP);
                }
                (age >= TURN_OVER_FRAMES).then_some(Phase::Paying(0))
            }
            Phase::Paying(SEATS) if age >= PAID => {
                let done = hurried || self.kiosk && age >= PAID + KIOSK_READING_FRAMES;
                done.then(|| {
                    io.play(assets::SFX_SLIDE);
                    Phase::Sweeping
                })
            }
            Phase::Paying(paid) => {
                if hurried {
                    self.age = PAID;
                }
                if paid < SEATS && self.age >= paid as u32 * PAY_FRAMES {
                    self.pay(io, effects, paid);
                    self.phase = Phase::Paying(paid + 1);
                }
                None
            }
            Phase::Sweeping => (age >= SWEEP_FRAMES).then(|| self.next_turn(io)),
            Phase::Crowning => (hurried || age >= CROWNING_FRAMES).then(|| self.next_go(io)),
            Phase::Over => None,
        }
    }

    /// A rival speaks once a game, over a card that suits its words.
    fn offer_remark(&mut self, seat: usize, chosen: Move) {
        let (open, Player::Computer(rival)) = (self.game.open(), self.seating.0[seat]) else {
            return;
        };
        let card = open.scoring().rank(open.hands[seat].cards[chosen.slot]);
        if chosen.face_up && rival.likes_to_show(card) && self.asked().is_none() {
            self.remarks[seat].get_or_insert(open.turn as u8);
        }
    }

    fn next_turn(&mut self, io: &mut Io) -> Phase {
        let was_late = self.game.open().scoring().late;
        self.game.finish_turn();
        let open = self.game.open();
        self.picker.reset(&open.hands[self.holder]);
        if open.is_over() {
            Phase::Over
        } else if open.scoring().late && !was_late {
            Phase::Crowning
        } else {
            self.next_go(io)
        }
    }

    fn next_go(&mut self, io: &mut Io) -> Phase {
        let Some(seat) = self.game.to_play() else {
            io.play(assets::SFX_ROLL);
            return Phase::TurningOver;
        };
        if self.game.open().turn == TURNS - 1 {
            self.game.lay_last_cards();
            io.play(assets::SFX_SLIDE);
            return Phase::LayingLast;
        }
        match self.seating.0[seat] {
            Player::Computer(rival) => {
                self.thought = Thought::new(rival, seat).in_manner(self.manner, &mut self.dice);
                self.decided = self.scripted(seat);
            }
            Player::Person { pad } => {
                self.holder = seat;
                self.forecast = Forecast::BLANK;
                self.is_nudged = false;
                // The last person's cursor would give their card away.
                if self.seating.is_shared() {
                    self.picker = Picker::fresh(io, &self.seating);
                }
                self.picker.reset(&self.game.open().hands[seat]);
                io.play(assets::SFX_YOUR_GO).pitch(seat as i32 * 2);
                io.rumble(pad, fix!(0.25), 4);
            }
        }
        Phase::Choosing(seat)
    }

    fn choose(&mut self, io: &mut Io, seat: usize) -> Option<Move> {
        let open = self.game.open();
        let hand = &open.hands[seat];
        let Some(pad) = self.seating.pad(seat).map(|pad| io.pad(pad)) else {
            // Someone alone can look through the hand while waiting.
            if !self.seating.is_shared() && self.game.laid(self.holder).is_none() {
                let pad = io.pad(0);
                self.picker.steer(io, pad, &open.hands[self.holder], false);
            }
            if self.decided.is_none() {
                self.decided = self.thought.step(open, &mut self.dice);
            }
            return self.decided.filter(|_| self.age >= THINK_FRAMES);
        };
        let face_down = |slot| Move { slot, face_up: false };
        self.picker.steer(io, pad, hand, self.seating.is_shared());
        let cursor = if let Picker::Cursor(slot) = self.picker { Some(slot) } else { None };
        if self.is_coached {
            self.forecast.step(open, seat, cursor, |seat| self.seating.rival_after(open, seat));
        }
        match self.clock() {
            Some(0) => {
                let any = io.rng().range(0..(TURNS - open.turn) as i32) as usize;
                return self.asked().or(self
                    .picker
                    .slot()
                    .or(hand.slots().nth(any))
                    .map(face_down));
            }
            Some(60 | 120 | 180) => _ = io.play(assets::SFX_TICK),
            _ => {}
        }
        if !DEAF.is_over(self.age) {
            return None;
        }
        let chosen = self.picker.confirm(io, pad)?;
        match self.asked() {
            // One wrong press is shown the way, and a second is taken as meant.
            Some(asked) if chosen != asked && !self.is_nudged => {
                self.is_nudged = true;
                self.picker = Picker::Cursor(asked.slot);
                io.play(assets::SFX_REFUSE);
                None
            }
            asked => asked.or(Some(chosen)),
        }
    }

    fn pay(&mut self, io: &mut Io, effects: &mut Effects, seat: usize) {
        let Some((_, verdicts)) = self.game.showdown() else { return };
        let (points, reason) = (verdicts[seat].points, verdicts[seat].reason);
        let (card, purse) = (layout::place(seat), layout::purse(seat));
        let sound = match reason {
            Reason::KingWithAce | Reason::ThreeKings | Reason::AceWithSmall => {
                effects.scatter(points, card, fix!(6));
                effects.sparkle(card);
                self.feedback.pause(3);
                assets::SFX_JACKPOT
            }
            _ if points > 0 => {
                effects.collect(points, card, purse);
                assets::SFX_GAIN
            }
            _ if points < 0 => {
                effects.scatter(-points, purse, fix!(2.5));
                self.feedback.pause(3);
                self.feedback.shake(-points as u8);
                if let Some(pad) = self.seating.pad(seat) {
                    io.rumble(pad, fix!(0.7), -points as u8);
                }
                assets::SFX_LOSS
            }
            _ => {
                effects.fizzle(card);
                assets::SFX_NOTHING
            }
        };
        io.play(sound).pan_to(card.x).priority(2);
    }

    fn count_totals(&mut self, io: &mut Io) {
        if io.frame().is_multiple_of(2) {
            return;
        }
        let mut totals = self.game.open().totals;
        if let Some((_, verdicts)) = self.game.showdown() {
            for (total, verdict) in totals.iter_mut().zip(&verdicts[..self.paid()]) {
                *total += verdict.points;
            }
        }
        for (counter, total) in self.counters.iter_mut().zip(totals) {
            *counter += (total - *counter).signum();
        }
    }
}
