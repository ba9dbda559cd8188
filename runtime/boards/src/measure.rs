//! Playing the demo with every frame drawn and hashed: for `kyotai fit`, and for a board's own check.

use core::fmt::{self, Write};

use kyotai::host::{HostScreen, Info};
use kyotai::{Language, Phrase, Words};
use kyotai_format::rom::Bank;
use kyotai_machine::replay::Step;
use kyotai_machine::{Fingerprint, PictureHash};

use crate::console::{room, scene};
use crate::script::Script;
use crate::{Board, Cart, Console, Strip};

const ONLY_PANICS: &str = "a linked cart fails only by panicking";

/// A machine that counts instructions, and takes text.
pub trait Emulator: Write {
    /// Instructions run since the last call.
    fn lap(&mut self) -> u32;
}

/// Instructions that one frame took.
#[derive(Default)]
struct Cost {
    update: u32,
    draw: u32,
    rasterise: u32,
    sound: u32,
    /// Finding the strips that changed.
    compare: u32,
}

/// How a demo compared with the checks that the desktop recorded in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Equal { frames: u32 },
    Differs { frame: u32 },
    NoChecks,
}

impl Verdict {
    fn add(&mut self, frame: u32, print: Fingerprint, check: Option<u16>) {
        *self = match (*self, check) {
            (Self::Differs { .. }, _) | (_, None) => return,
            (_, Some(check)) if check != print.check() => Self::Differs { frame },
            (Self::Equal { frames }, _) => Self::Equal { frames: frames + 1 },
            (Self::NoChecks, _) => Self::Equal { frames: 1 },
        };
    }
}

impl Words for Verdict {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        let (words, number) = match self {
            Self::Equal { frames } => (Phrase::new("Frames right:", "正常:"), Some(frames)),
            Self::Differs { frame } => (Phrase::new("Wrong at frame", "異常:"), Some(frame)),
            Self::NoChecks => (Phrase::new("No demo to check", "デモがありません"), None),
        };
        out.write_str(words.get(language))?;
        number.map_or(Ok(()), |number| write!(out, " {number}"))
    }
}

impl<C: Cart> Console<C> {
    /// Plays the demo, and writes the lines that `kyotai fit` reads:
    ///
    /// - `sizes`, and the bytes of the cart's state, its ROM, its demo and the fonts;
    /// - for each frame, its trace line; the instructions for update, draw, rasterise, sound and
    ///   comparing strips; and the bytes of pixels sent;
    /// - `heaviest`, if the cart has such a replay, and the same for its frames;
    /// - `differs` and a frame, if that was the first unlike the check that the demo holds for it;
    /// - `cart`, the pictures a second that it asks for, and its id;
    /// - for each of its controls, `control`, the bits of its buttons, and its words.
    pub fn measure(&mut self, emulator: &mut impl Emulator) -> fmt::Result {
        let (state, rom) = (size_of::<C>(), C::rom().len());
        let text = C::INFO.demo.len() + C::INFO.heaviest.len();
        let script = self.start(Script::of(&C::INFO));
        let fonts = self.machine.program.banks.rom(Bank::System).bytes().len();
        writeln!(emulator, "sizes {state} {rom} {text} {fonts}")?;

        let verdict = self.measure_frames(script, emulator)?;
        if !C::INFO.heaviest.is_empty() {
            writeln!(emulator, "heaviest")?;
            let script = self.start(Script::heaviest(&C::INFO));
            self.measure_frames(script, emulator)?;
        }
        if let Verdict::Differs { frame } = verdict {
            writeln!(emulator, "differs {frame}")?;
        }
        writeln!(emulator, "cart {} {}", C::INFO.pictures_per_second, C::INFO.id)?;
        C::INFO.controls.iter().try_for_each(|control| {
            let bits = control.buttons.iter().fold(0, |bits, button| bits | button.bit());
            let words = control.action.get(Language::English).lines().next().unwrap_or_default();
            writeln!(emulator, "control {bits} {words}")
        })
    }

    /// Plays the demo of the cart that is in on the panel, silently and as fast as it goes.
    pub(crate) fn check_trace(&mut self, about: &Info, board: &mut impl Board) -> Verdict {
        let mut verdict = Verdict::NoChecks;
        if about.demo.is_empty() {
            return verdict;
        }
        let mut script = self.start(Script::of(about));
        self.canvas.screen.name_buttons(None);
        for frame in 0..script.frames() {
            let step = script.next_step();
            let (print, _) = self.traced_frame(step, &mut || 0, &mut |strip| board.show(strip));
            verdict.add(frame, print, script.check(frame));
        }
        verdict
    }

    fn measure_frames(
        &mut self,
        mut script: Script,
        emulator: &mut impl Emulator,
    ) -> Result<Verdict, fmt::Error> {
        let mut verdict = Verdict::NoChecks;
        for frame in 0..script.frames() {
            let step = script.next_step();
            let mut bytes = 0;
            let (print, Cost { update, draw, rasterise, sound, compare }) =
                self.traced_frame(step, &mut || emulator.lap(), &mut |strip| {
                    bytes += size_of_val(strip.pixels)
                });
            writeln!(
                emulator,
                "{frame} {print} {update} {draw} {rasterise} {sound} {compare} {bytes}"
            )?;
            verdict.add(frame, print, script.check(frame));
        }
        Ok(verdict)
    }

    fn start(&mut self, script: Script) -> Script {
        self.machine.reset(&script.boot(room(&mut self.canvas))).expect(ONLY_PANICS);
        script
    }

    fn traced_frame(
        &mut self,
        step: Step,
        lap: &mut dyn FnMut() -> u32,
        show: &mut dyn FnMut(Strip),
    ) -> (Fingerprint, Cost) {
        let (banks, mut cost, mut hash) =
            (self.machine.program.banks, Cost::default(), PictureHash::default());
        lap();
        self.machine.update(&step.input).expect(ONLY_PANICS);
        cost.update = lap();
        self.machine.mix();
        cost.sound = lap();
        self.machine.program.cartridge.draw(step.view, &mut self.canvas.screen);
        let scene = scene(&mut self.canvas, banks);
        cost.draw = lap();
        let (mut picture, room) = self.strips.picture(scene);
        cost.compare = lap();
        while let Some(band) = picture.next_of_all() {
            // The trace needs every strip, where play would skip this one.
            let counts = u32::from(band.has_new_commands());
            let rows = band.rasterise(room);
            cost.rasterise += counts * lap();
            hash.add(rows);
            lap();
            if let Some(strip) = band.changed_rows(room) {
                show(strip);
            }
            cost.compare += counts * lap();
        }
        (hash.finish(self.machine.samples()), cost)
    }
}
