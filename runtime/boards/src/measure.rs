//! Playing the demo with every frame drawn and hashed: for `kyotai fit`, and for a board's own check.

use core::fmt::{self, Write};

use kyotai::{Language, Phrase, Words};
use kyotai_format::input::View;
use kyotai_format::rom::Bank;
use kyotai_machine::replay::{Replay, Step};
use kyotai_machine::{Fingerprint, Monkey, PictureHash};

use crate::console::{room, scene};
use crate::strips::STRIPS;
use crate::{Board, Cart, Console, Strip};

/// How long a cart with no demo is measured for, under random input.
const MONKEY_FRAMES: u32 = 1_800;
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
    /// - `differs` and a frame, if that was the first unlike the check that the demo holds for it.
    pub fn measure(&mut self, emulator: &mut impl Emulator) -> fmt::Result {
        let (mut demo, mut monkey) = (self.start_demo(), Monkey::new(0));
        let (state, rom, text) = (size_of::<C>(), C::rom().len(), C::INFO.demo.len());
        let fonts = self.machine.program.banks.rom(Bank::System).bytes().len();
        writeln!(emulator, "sizes {state} {rom} {text} {fonts}")?;

        let mut verdict = Verdict::NoChecks;
        for frame in 0..demo.as_ref().map_or(MONKEY_FRAMES, |demo| demo.header().frames) {
            let step = demo.as_mut().and_then(Replay::next_step);
            let step =
                step.unwrap_or_else(|| Step { input: monkey.next_input(), view: View::DEFAULT });
            let mut bytes = 0;
            let (print, Cost { update, draw, rasterise, sound, compare }) =
                self.traced_frame(step, &mut || emulator.lap(), &mut |strip| {
                    bytes += size_of_val(strip.pixels)
                });
            writeln!(
                emulator,
                "{frame} {print} {update} {draw} {rasterise} {sound} {compare} {bytes}"
            )?;
            verdict.add(frame, print, demo.as_mut().and_then(|demo| demo.check(frame)));
        }
        match verdict {
            Verdict::Differs { frame } => writeln!(emulator, "differs {frame}"),
            _ => Ok(()),
        }
    }

    /// Plays the demo on the panel, silently and as fast as it goes.
    pub(crate) fn check_trace(&mut self, board: &mut impl Board) -> Verdict {
        let mut verdict = Verdict::NoChecks;
        let Some(mut demo) = self.start_demo() else { return verdict };
        for frame in 0.. {
            let Some(step) = demo.next_step() else { break };
            let (print, _) = self.traced_frame(step, &mut || 0, &mut |strip| board.show(strip));
            verdict.add(frame, print, demo.check(frame));
        }
        verdict
    }

    fn start_demo(&mut self) -> Option<Replay<&'static str>> {
        let demo = (!C::INFO.demo.is_empty()).then(|| {
            Replay::parse(C::INFO.demo).unwrap_or_else(|error| panic!("demo.replay: {error}"))
        });
        let room = room(&mut self.canvas);
        let boot = demo.as_ref().map(|demo| demo.boot(room)).unwrap_or_default();
        self.machine.reset(&boot).expect(ONLY_PANICS);
        demo
    }

    fn traced_frame(
        &mut self,
        step: Step,
        lap: &mut dyn FnMut() -> u32,
        show: &mut dyn FnMut(Strip),
    ) -> (Fingerprint, Cost) {
        let (banks, mut cost, mut picture) =
            (self.machine.program.banks, Cost::default(), PictureHash::default());
        lap();
        self.machine.update(&step.input).expect(ONLY_PANICS);
        cost.update = lap();
        self.machine.mix();
        cost.sound = lap();
        self.machine.program.cartridge.draw(step.view, &mut self.canvas.screen);
        let scene = scene(&mut self.canvas, banks);
        cost.draw = lap();
        for number in 0..STRIPS {
            let rows = self.strips.rasterise(scene, number);
            cost.rasterise += lap();
            picture.add(rows);
            lap();
            let changed = self.strips.changed(number);
            cost.compare += lap();
            if changed && let Some(strip) = self.strips.fit(number) {
                show(strip);
            }
            cost.rasterise += lap();
        }
        (picture.finish(self.machine.samples()), cost)
    }
}
