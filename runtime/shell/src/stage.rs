//! The shell's machine: its pad, its display list and its voices.

use std::collections::VecDeque;
use std::fmt::Display;

use kyotai::prelude::*;
use kyotai_console::words;
use kyotai_format::input::{Input, PadInput, Prompts, View};
use kyotai_format::limits::{FRAME_SAMPLES, PADS};
use kyotai_host::{CartImage, Controls, Notice, Settings};
use kyotai_machine::{Banks, DrawOrder, Fault, Samples, Scene, SoundChip};

use crate::labels::{self, Label};
use crate::{assets, look};

const DIRECTIONS: u16 = 0b1111;
/// Stands for a leaning stick among the held buttons.
const STICK: u16 = 1 << 15;
const NOTICE_FRAMES: u32 = 200;
const NOTICES_WAITING: usize = 4;

/// Where menus read their input, and draw and sound.
pub struct Stage {
    /// Every player's pad as pad 0, and the way to the shell's voices.
    pub io: Box<Io>,
    /// The list that the shell draws into, between [`Self::start_drawing`] and [`Self::scene`].
    pub screen: Box<Screen>,
    order: Box<DrawOrder>,
    banks: Banks,
    labels: Vec<Label>,
    sound: SoundChip,
    samples: Samples,
    view: View,
    input: Input,
    /// What was held when the screen last changed hands, and still is. The pointer's comes last.
    stale: [u16; PADS + 1],
    last_player: usize,
    notices: VecDeque<String>,
    notice_age: u32,
    /// Something of the player's could not be written, as of this update.
    pub(crate) is_unsaved: bool,
}

impl Stage {
    pub(crate) fn new() -> Self {
        Self {
            io: Box::new(Io::POWER_ON),
            screen: Box::new(Screen::BLANK),
            order: Box::new(DrawOrder::EMPTY),
            banks: Banks::new(assets::rom()),
            labels: Vec::new(),
            sound: SoundChip::SILENT,
            samples: [[0; 2]; FRAME_SAMPLES],
            view: View::DEFAULT,
            input: Input::default(),
            stale: [0; PADS + 1],
            last_player: 0,
            notices: VecDeque::new(),
            notice_age: 0,
            is_unsaved: false,
        }
    }

    /// Makes these the carts whose cartridges can be drawn.
    pub fn shelve(&mut self, carts: &[CartImage]) {
        let (bank, labels) = labels::gather(carts);
        (self.banks, self.labels) = (self.banks.with_user(bank), labels);
    }

    /// Draws a shelved cart as a cartridge of 72 by 60 pixels, darkened by 0 to 32.
    pub fn cartridge(&mut self, number: usize, at: impl Into<Vec2>, shade: i32) {
        self.labels[number].draw(&mut self.screen, at.into(), shade);
    }

    pub(crate) fn begin(&mut self, controls: &Controls, settings: &Settings, language: Language) {
        let before = std::mem::replace(&mut self.input, controls.input);
        self.view = View { language, prompts: controls.prompts, calm: settings.calm };
        let mut merged = Input { pointer: self.input.pointer, ..Input::default() };
        for player in 0..PADS {
            let (pad, prompts) = (&mut self.input.pads[player], &mut self.view.prompts[player]);
            if settings.swap_buttons {
                swap(pad, prompts);
            }
            if held(pad) & !held(&before.pads[player]) != 0 {
                self.last_player = player;
            }
            self.stale[player] &= held(pad);
            merged.pads[0].buttons |= pad.buttons & !self.stale[player];
            if player == self.last_player && self.stale[player] & STICK == 0 {
                merged.pads[0].left_stick = pad.left_stick;
            }
        }
        self.stale[PADS] &= merged.pointer.buttons;
        merged.pointer.buttons &= !self.stale[PADS];
        self.io.__begin(&merged);
        self.notice_age += u32::from(!self.notices.is_empty());
        if self.notices.front().is_some_and(|notice| self.notice_age > stay(notice)) {
            self.notice_age = 0;
            self.notices.pop_front();
        }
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

    /// The input for a cart. A direction held on from a menu does reach it: that is a player
    /// getting ready.
    pub fn cart_input(&self) -> Input {
        let mut input = self.input;
        for (pad, stale) in input.pads.iter_mut().zip(self.stale) {
            pad.buttons &= !stale | DIRECTIONS;
        }
        input.pointer.buttons &= !self.stale[PADS];
        input
    }

    /// The language, prompts and calm that carts are drawn with.
    pub fn view(&self) -> View {
        self.view
    }

    /// The player who last pressed something.
    pub fn last_player(&self) -> usize {
        self.last_player
    }

    /// A, Start or a click went down.
    pub fn confirmed(&self) -> bool {
        let pad = self.io.pad(0);
        pad.pressed(Button::A)
            || pad.pressed(Button::Start)
            || self.io.pointer().pressed(PointerButton::Primary)
    }

    /// B or a right click went down.
    pub fn cancelled(&self) -> bool {
        self.io.pad(0).pressed(Button::B) || self.io.pointer().pressed(PointerButton::Secondary)
    }

    /// Shows a line for a few seconds.
    pub fn say(&mut self, words: impl Words) {
        let mut text = String::new();
        words.write(self.view.language, &mut text).expect("a string takes any text");
        if self.notices.len() < NOTICES_WAITING && !self.notices.contains(&text) {
            self.notices.push_back(text);
        }
    }

    /// Says what went wrong, on the screen and on standard error.
    pub fn warn(&mut self, problem: impl Display) {
        kyotai_host::warn(&problem);
        self.say(Fault::new(format_args!("{problem:#}")));
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        match notice.words {
            Some(words) => {
                kyotai_host::warn(notice);
                self.say(words);
            }
            None => self.warn(notice),
        }
    }

    /// Ends an update: mixes the shell's voices with a cart's sound, which is divided by `hush`.
    pub(crate) fn mix(&mut self, cart: Option<&Samples>, hush: i32, volume: u8) -> &Samples {
        for &command in &self.io.__end().sounds {
            self.sound.command(command, self.banks.rom(kyotai_format::rom::Bank::Cart));
        }
        self.sound.mix(self.banks.rom(kyotai_format::rom::Bank::Cart), &mut self.samples);
        // Squared, the steps sound about even.
        let (gain, full) = (i32::from(volume).pow(2), i32::from(Settings::FULL_VOLUME).pow(2));
        let cart = cart.unwrap_or(&[[0; 2]; FRAME_SAMPLES]).as_flattened();
        for (sample, &cart) in self.samples.as_flattened_mut().iter_mut().zip(cart) {
            let sum = (i32::from(*sample) + i32::from(cart) / hush) * gain / full;
            *sample = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        &self.samples
    }

    /// Empties the list. Button prompts are those of whoever pressed last.
    pub fn start_drawing(&mut self) {
        let view = View { prompts: [self.view.prompts[self.last_player]; PADS], ..self.view };
        self.screen.__begin(view, self.io.frame());
    }

    /// What was drawn, under any notice; `None` leaves the screen to the cart.
    pub fn scene(&mut self) -> Option<Scene<'_>> {
        let screen = &mut *self.screen;
        if (self.is_unsaved || !self.notices.is_empty()) && screen.__list().words().is_empty() {
            look::game(screen);
        }
        if self.is_unsaved {
            let width = screen.text(words::NOT_SAVED, (0, 0)).measure().x.floor();
            let (x, y) = (WIDTH - width - 9, look::FOOTER_TOP - 17);
            screen.rect((x - 6, y - 3, width + 12, 18), look::INK);
            screen.rect((x - 5, y - 2, width + 10, 16), look::ROSE);
            screen.text(words::NOT_SAVED, (x, y)).shadow(look::INK);
        }
        if let Some(notice) = self.notices.front() {
            let (width, height) = screen.text(notice, (0, 0)).wrap(288).measure().floor();
            let hidden = 8 - self.notice_age.min(stay(notice) - self.notice_age).min(8) as i32;
            let (x, y) = ((WIDTH - width) / 2, 9 - hidden * hidden * (height + 18) / 64);
            look::panel(screen, (x - 7, y - 5, width + 14, height + 10));
            screen.text(notice, (x, y)).wrap(288);
        }
        let words = Some(screen.__list().words()).filter(|words| !words.is_empty())?;
        Some(self.order.arrange_shell(words, &self.banks).expect("the API builds sound lists"))
    }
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
