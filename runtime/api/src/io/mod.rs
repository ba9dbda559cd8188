//! What `update` reads and asks for.

mod buttons;
mod effect;
mod music;
mod pad;
mod pointer;
mod save;
mod sound;

use core::fmt::{Display, Write};

use kyotai_format::input::{Boot, Input};
use kyotai_format::limits::PADS;
use kyotai_format::output::{Output, PlayResult, Rumble};

pub use effect::EffectId;
pub use pad::Pad;
pub use pointer::Pointer;
use save::SaveRam;
pub use sound::Play;
use sound::Speakers;

use crate::host::HostIo;
use crate::{Button, Ending, Fix, Rng, UserFolder};

/// A cart's way to the console during [`update`](crate::Cart::update): input, sound, random
/// numbers and save RAM.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn update(io: &mut Io, score: &mut u32, dice: Sound) {
/// if io.pad(0).pressed(Button::A) {
///     *score += io.rng().range(1..=6) as u32;
///     io.play(dice);
///     io.rumble(0, fix!(0.5), 6);
/// }
/// if *score >= 100 {
///     io.end_play(Ending::Finished, *score);
/// }
/// # }
/// ```
#[derive(Clone)]
pub struct Io {
    pads: [Pad; PADS],
    pointer: Pointer,
    rng: Rng,
    frame: u32,
    kiosk: bool,
    frames_left: u32,
    date: u32,
    is_apart: bool,
    pub(crate) speakers: Speakers,
    save: SaveRam,
    user: UserFolder,
    output: Output,
}

impl Io {
    /// Pad 0 to 3. Any other is never touched.
    pub fn pad(&self, player: usize) -> Pad {
        self.pads.get(player).copied().unwrap_or(Pad::IDLE)
    }

    /// The button went down in this update, on any pad.
    pub fn anyone_pressed(&self, button: Button) -> bool {
        self.pads.iter().any(|pad| pad.pressed(button))
    }

    /// The mouse or touch screen.
    pub const fn pointer(&self) -> Pointer {
        self.pointer
    }

    /// Random numbers, seeded by the host.
    pub const fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Updates before this one.
    pub const fn frame(&self) -> u32 {
        self.frame
    }

    /// The cart is on a kiosk, where a go lasts about three minutes.
    pub const fn is_kiosk(&self) -> bool {
        self.kiosk
    }

    /// The updates that are left before a kiosk ends the go, counting this one. `None` is no limit.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, is_boss_due: &mut bool) {
    /// // Everyone meets the boss before their time is up.
    /// *is_boss_due |= io.frames_left().is_some_and(|frames| frames < 40 * 60);
    /// # }
    /// ```
    pub const fn frames_left(&self) -> Option<u32> {
        if self.frames_left == 0 { None } else { Some(self.frames_left) }
    }

    /// The player's date, as in 20261229, for a daily seed. A replay keeps it. A board has none.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, dungeon: &mut Rng) {
    /// if let Some(date) = io.today() {
    ///     *dungeon = Rng::new(date.into());
    /// }
    /// # }
    /// ```
    pub const fn today(&self) -> Option<u32> {
        if self.date == 0 { None } else { Some(self.date) }
    }

    /// Whether each player has a screen of their own, as over a network. A game with secrets may then
    /// take them openly, and draw them only where [`Screen::is_here`](crate::Screen::is_here).
    pub const fn is_apart(&self) -> bool {
        self.is_apart
    }

    /// The player's own files and pictures.
    pub const fn user_folder(&self) -> UserFolder {
        self.user
    }

    /// Shakes a player's pad, if it can, with a strength from 0 to 1.
    pub fn rumble(&mut self, player: usize, strength: Fix, frames: u8) {
        let strength = sound::level(strength);
        if let Some(rumble) = self.output.rumble.get_mut(player) {
            *rumble = Some(Rumble { strength, frames });
        }
    }

    /// Tells the console that a play begins, as the title screen is left.
    pub const fn start_play(&mut self) {
        self.output.play_started = true;
    }

    /// Tells the console the score so far. A kiosk keeps the last one if the go is cut short.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn update(io: &mut Io, score: &mut u32) {
    /// *score += 10;
    /// io.report_score(*score);
    /// # }
    /// ```
    pub const fn report_score(&mut self, score: u32) {
        self.output.score = Some(score);
    }

    /// Tells the console how the play ended, for its high scores and records. The score is points,
    /// or a [`Time::score`](crate::Time::score). One of 0 is not kept.
    pub const fn end_play(&mut self, ending: Ending, score: u32) {
        self.output.play_ended = Some(PlayResult { ending, score });
    }

    /// Writes a line for the author: `io.log(format_args!("hp {hp}"))`. One update can write
    /// 256 bytes.
    pub fn log(&mut self, line: impl Display) {
        // A full log only cuts the line short.
        let _ = writeln!(Cut(&mut self.output.log), "{line}");
    }
}

impl HostIo for Io {
    const POWER_ON: Self = Self {
        pads: [Pad::IDLE; PADS],
        pointer: Pointer::AWAY,
        rng: Rng::new(0),
        frame: 0,
        kiosk: false,
        frames_left: 0,
        date: 0,
        is_apart: false,
        speakers: Speakers::POWER_ON,
        save: SaveRam::BLANK,
        user: UserFolder::new(&[]),
        output: Output::EMPTY,
    };

    fn reset(&mut self, boot: &Boot) {
        let Self {
            pads,
            pointer,
            rng,
            frame,
            kiosk,
            frames_left,
            date,
            is_apart,
            speakers,
            save,
            user: _,
            output,
        } = self;
        *speakers = Speakers::POWER_ON;
        *frames_left = 0;
        *date = 0;
        *is_apart = false;
        (*pads, *pointer, *frame) = ([Pad::IDLE; PADS], Pointer::AWAY, 0);
        (*rng, *kiosk, *output) = (Rng::new(boot.seed), boot.kiosk, Output::EMPTY);
        save.load(boot.save);
    }

    fn offer(&mut self, directory: &'static [u8]) {
        self.user = UserFolder::new(directory);
    }

    fn hear(&mut self, music_ticks: Option<u32>) {
        self.speakers.music_ticks = music_ticks;
    }

    fn begin(&mut self, input: &Input) {
        for (pad, input) in self.pads.iter_mut().zip(input.pads) {
            pad.advance(input);
        }
        self.pointer.advance(input.pointer);
        self.frames_left = input.frames_left;
        self.date = input.date;
        self.is_apart = input.apart != 0;
        self.output = Output::EMPTY;
    }

    fn end(&mut self) -> &Output {
        self.frame = self.frame.saturating_add(1);
        &self.output
    }

    fn output(&self) -> &Output {
        &self.output
    }
}

/// Writes the characters that fit, where a plain `heapless::String` would refuse the whole piece.
pub(crate) struct Cut<'a, const N: usize>(pub(crate) &'a mut heapless::String<N>);

impl<const N: usize> Write for Cut<'_, N> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let fits = text.floor_char_boundary(N - self.0.len());
        self.0.push_str(&text[..fits]).ok().filter(|()| fits == text.len()).ok_or(core::fmt::Error)
    }
}
