//! The shell's pad, its voices and its notices.

use core::fmt::{self, Write};

use heapless::{Deque, String};
use kyotai::host::{Hands, HostScreen, sound_asset};
use kyotai::prelude::*;
use kyotai::{Pad, Pointer};
use kyotai_console::{Controls, Settings, words};
use kyotai_format::input::{Input, PadInput, Prompts, View};
use kyotai_format::limits::PADS;
use kyotai_format::output::{Effect, Rumble};
use kyotai_format::rom::Bank;
use kyotai_machine::{Banks, Machine, Program, Samples, Tracker};

use crate::voices::Voices;
use crate::{Heard, assets, look};

const DIRECTIONS: u16 = 0b1111;
/// Stands for a leaning stick among the held buttons.
const STICK: u16 = 1 << 15;
const NOTICE_FRAMES: u32 = 200;
/// Each takes 256 bytes of a board's RAM.
const NOTICES_WAITING: usize = 3;

/// Where menus read their input, and sound, and leave notices.
pub struct Stage {
    /// Every player's pad as one, and the pointer.
    hands: Hands,
    frame: u32,
    voices: Voices,
    view: View,
    input: Input,
    /// What was held when the screen last changed hands, and still is. The pointer's comes last.
    stale: [u16; PADS + 1],
    last_player: usize,
    /// The player whose pad the cart sees as its first.
    lead: usize,
    notices: Deque<String<250>, NOTICES_WAITING>,
    notice_age: u32,
    /// The row of a menu that the cursor is on in this update, and where.
    cursor: Option<(String<64>, (i32, i32))>,
    /// Something of the player's could not be written, as of this update.
    pub is_unsaved: bool,
}

impl Default for Stage {
    fn default() -> Self {
        Self::NEW
    }
}

impl Stage {
    pub(crate) const NEW: Self = Self {
        hands: Hands::IDLE,
        frame: 0,
        voices: Voices::SILENT,
        view: View::DEFAULT,
        input: Input::IDLE,
        stale: [0; PADS + 1],
        last_player: 0,
        lead: 0,
        notices: Deque::new(),
        notice_age: 0,
        cursor: None,
        is_unsaved: false,
    };

    /// The shell's pictures and sounds.
    pub fn banks() -> Banks<'static> {
        Banks::new(assets::rom())
    }

    /// Starts an update.
    pub fn begin(&mut self, controls: &Controls, settings: Settings) {
        let before = core::mem::replace(&mut self.input, controls.input);
        let language = settings.language.unwrap_or_default();
        self.view = View { language, prompts: controls.prompts, calm: settings.calm };
        let (mut merged, mut pointer) = (PadInput::default(), self.input.pointer);
        for player in 0..PADS {
            let (pad, prompts) = (&mut self.input.pads[player], &mut self.view.prompts[player]);
            if settings.swap_buttons {
                swap(pad, prompts);
            }
            if held(pad) & !held(&before.pads[player]) != 0 {
                self.last_player = player;
            }
            self.stale[player] &= held(pad);
            merged.buttons |= pad.buttons & !self.stale[player];
            if player == self.last_player && self.stale[player] & STICK == 0 {
                merged.left_stick = pad.left_stick;
            }
        }
        self.stale[PADS] &= pointer.buttons;
        pointer.buttons &= !self.stale[PADS];
        self.hands.advance(merged, pointer);
        self.frame = self.frame.wrapping_add(1);
        self.cursor = None;
        self.notice_age += u32::from(!self.notices.is_empty());
        if self.notices.front().is_some_and(|notice| self.notice_age > stay(notice)) {
            self.notice_age = 0;
            self.notices.pop_front();
        }
    }

    /// Every player's pad as one.
    pub fn pad(&self) -> Pad {
        self.hands.pad
    }

    /// The mouse, or a finger.
    pub fn pointer(&self) -> Pointer {
        self.hands.pointer
    }

    /// Updates so far.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// Keeps what is held now from the next screen, until it is let go.
    pub fn swallow(&mut self) {
        for (stale, pad) in self.stale.iter_mut().zip(&self.input.pads) {
            *stale = held(pad);
        }
        self.stale[PADS] = self.input.pointer.buttons;
    }

    /// The same, for when the buttons change their meaning: all are stale until seen up.
    pub(crate) fn swallow_all(&mut self) {
        self.stale[..PADS].fill(u16::MAX);
    }

    /// A game for so many players is starting. One for a single player goes to whoever pressed last.
    pub fn seat(&mut self, players: u8) {
        self.lead = if players == 1 { self.last_player } else { 0 };
    }

    /// The input for a cart. A direction held on from a menu does reach it: that is a player
    /// getting ready.
    pub fn cart_input(&self) -> Input {
        let mut input = self.input;
        for (pad, stale) in input.pads.iter_mut().zip(self.stale) {
            pad.buttons &= !stale | DIRECTIONS;
        }
        input.pads.swap(0, self.lead);
        input.pointer.buttons &= !self.stale[PADS];
        input
    }

    /// The language, prompts and calm that carts are drawn with.
    pub fn view(&self) -> View {
        let mut view = self.view;
        view.prompts.swap(0, self.lead);
        view
    }

    /// What a cart asks of its pads, for each player's.
    pub fn rumble(&self, mut asked: [Option<Rumble>; PADS]) -> [Option<Rumble>; PADS] {
        asked.swap(0, self.lead);
        asked
    }

    pub(crate) fn last_player(&self) -> usize {
        self.last_player
    }

    /// A, Start or a click went down.
    pub fn confirmed(&self) -> bool {
        let Hands { pad, pointer } = self.hands;
        pad.pressed(Button::A)
            || pad.pressed(Button::Start)
            || pointer.pressed(PointerButton::Primary)
    }

    /// B or a right click went down.
    pub fn cancelled(&self) -> bool {
        self.pad().pressed(Button::B) || self.pointer().pressed(PointerButton::Secondary)
    }

    /// Plays one of the sounds in [`look`].
    pub fn play(&mut self, sound: Sound) {
        self.play_higher(sound, 0);
    }

    /// The same, so many semitones up.
    pub fn play_higher(&mut self, sound: Sound, pitch: i8) {
        let effect =
            Effect { asset: sound_asset(sound), volume: u8::MAX, pan: 0, pitch, priority: 1 };
        self.voices.play(effect);
    }

    /// Shows a line for a few seconds.
    pub fn say(&mut self, words: impl Words) {
        let text = written(words, self.view.language);
        if self.notices.iter().all(|notice| *notice != text) {
            // More than a few would be read by nobody.
            let _ = self.notices.push_back(text);
        }
    }

    /// The notice that is on the screen.
    pub fn notice(&self) -> Option<&str> {
        self.notices.front().map(String::as_str)
    }

    pub(crate) fn point_at(&mut self, row: impl Words, place: (i32, i32)) {
        self.cursor = Some((written(row, self.view.language), place));
    }

    /// The words of the row that a menu's cursor is on, to be read aloud; and where they start, for a
    /// panel that shows only a part of the screen.
    pub fn cursor(&self) -> Option<(&str, (i32, i32))> {
        self.cursor.as_ref().map(|(row, place)| (row.as_str(), *place))
    }

    /// Ends an update: mixes the shell's voices with a cart's sound.
    pub fn mix(&mut self, heard: Heard, volume: u8) -> &Samples {
        self.voices.mix(heard, volume)
    }

    /// The sound of the last update.
    pub fn samples(&self) -> &Samples {
        self.voices.samples()
    }

    /// Gives `out` the sound of so many further updates, as it will be if no new sound starts, for a
    /// host that is about to be held up. It has no echo. It takes about 12 KiB of stack, and a copy
    /// of the room for tracker modules.
    pub fn foresee(
        &self,
        game: Option<&Machine<dyn Program>>,
        volume: u8,
        frames: u32,
        out: &mut dyn FnMut(&Samples),
    ) {
        let mut voices = self.voices.clone();
        let Some(game) = game else {
            return (0..frames).for_each(|_| out(voices.mix(Heard::Nothing, volume)));
        };
        let (mut chip, mut samples) = (game.sound.clone(), *self.samples());
        let rom = game.program.banks().rom(Bank::Cart);
        let mut play = |mut tracker: Option<&mut dyn Tracker>| {
            for _ in 0..frames {
                chip.mix(rom, &mut samples);
                if let Some(tracker) = &mut tracker {
                    tracker.mix(&mut chip, rom, &mut samples);
                }
                out(voices.mix(Heard::Game(&samples), volume));
            }
        };
        match game.program.tracker() {
            Some(tracker) => tracker.with_copy(&mut |copy| play(Some(copy))),
            None => play(None),
        }
    }

    /// Makes `screen` draw as the shell does: over all that is in its list, and with the button
    /// prompts of whoever pressed last.
    pub fn draw_on(&self, screen: &mut Screen) {
        let view = View { prompts: [self.view.prompts[self.last_player]; PADS], ..self.view };
        screen.begin_over(view, self.frame);
    }

    /// Has `draw` fill a list of the shell's own, over the cart's frame, and adds any notice. With
    /// `false` nothing was drawn, and the screen is left to the cart.
    pub fn draw_apart(&self, screen: &mut Screen, draw: impl FnOnce(&mut Screen)) -> bool {
        let backdrop = self.start_apart(screen);
        draw(screen);
        self.end_apart(screen, backdrop)
    }

    /// The first half of that, for a host that cannot lend the stage while it draws.
    pub fn start_apart(&self, screen: &mut Screen) -> usize {
        screen.list_mut().clear();
        self.draw_on(screen);
        screen.inset(Vec2::ZERO, false);
        screen.list().words().len()
    }

    /// The second, with what the first gave.
    pub fn end_apart(&self, screen: &mut Screen, backdrop: usize) -> bool {
        self.draw_notices(screen, Rect::SCREEN);
        screen.list().words().len() > backdrop
    }

    /// Draws any notice, within the part of the screen that can be seen.
    pub fn draw_notices(&self, screen: &mut Screen, visible: Rect) {
        let ((left, top), (wide, tall)) = (visible.corner.floor(), visible.size.floor());
        if self.is_unsaved {
            let width = screen.text(words::NOT_SAVED, (0, 0)).measure().x.floor();
            let (x, y) = (left + wide - width - 9, look::FOOTER_TOP.min(top + tall) - 17);
            screen.rect((x - 6, y - 3, width + 12, 18), look::INK);
            screen.rect((x - 5, y - 2, width + 10, 16), look::ROSE);
            screen.text(words::NOT_SAVED, (x, y)).shadow(look::INK);
        }
        if let Some(notice) = self.notices.front() {
            let (width, height) = screen.text(notice, (0, 0)).wrap(wide - 32).measure().floor();
            let hidden = 8 - self.notice_age.min(stay(notice) - self.notice_age).min(8) as i32;
            let (x, y) =
                (left + (wide - width) / 2, top + 9 - hidden * hidden * (height + 18) / 64);
            look::panel(screen, (x - 7, y - 5, width + 14, height + 10));
            screen.text(notice, (x, y)).wrap(wide - 32);
        }
    }
}

/// As much as fits.
fn written<const N: usize>(words: impl Words, language: Language) -> String<N> {
    struct Cut<const N: usize>(String<N>);
    impl<const N: usize> Write for Cut<N> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|character| self.0.push(character)).map_err(|_| fmt::Error)
        }
    }
    let mut text = Cut(String::new());
    let _ = words.write(language, &mut text);
    text.0
}

/// The frames for which a notice is shown: long enough to read.
fn stay(notice: &str) -> u32 {
    NOTICE_FRAMES.max(4 * notice.len() as u32)
}

fn held(pad: &PadInput) -> u16 {
    pad.buttons | if pad.left_stick == [0; 2] { 0 } else { STICK }
}

/// Makes the right face button A and the top one X, on a gamepad.
fn swap(pad: &mut PadInput, prompts: &mut Prompts) {
    const FIRSTS: u16 = Button::A.bit() | Button::X.bit();
    *prompts = match *prompts {
        Prompts::Pad => Prompts::Nintendo,
        Prompts::Nintendo => Prompts::Pad,
        Prompts::PlayStation => Prompts::PlayStationSwapped,
        _ => return,
    };
    let others = pad.buttons & !(FIRSTS | FIRSTS << 1);
    pad.buttons = others | (pad.buttons & FIRSTS) << 1 | pad.buttons >> 1 & FIRSTS;
}
