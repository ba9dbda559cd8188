//! Playing the demo with every frame drawn and hashed: for `kyotai fit`, and for a board's own check.

use core::fmt::Write;

use kyotai_format::input::{Boot, View};
use kyotai_machine::replay::{Replay, Step};
use kyotai_machine::{Fingerprint, Monkey, PictureHash};

use crate::strips::STRIPS;
use crate::{Board, Cart, Console, Strip};

/// How long a cart with no demo is measured for, under random input.
const MONKEY_FRAMES: u32 = 1_800;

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

impl<C: Cart> Console<C> {
    /// Plays the demo and writes a line for each frame: its trace line; the instructions for
    /// update, draw, rasterise, sound and comparing strips; and the bytes of pixels sent.
    pub fn measure(&mut self, emulator: &mut impl Emulator) -> core::fmt::Result {
        let (mut demo, mut monkey) = (self.start_demo(), Monkey::new(0));
        for frame in 0..demo.as_ref().map_or(MONKEY_FRAMES, |demo| demo.header().frames) {
            let step = demo.as_mut().and_then(Replay::next_step);
            let step = step.unwrap_or_else(|| Step { input: monkey.next_input(), view: View::DEFAULT });
            let mut bytes = 0;
            let (print, Cost { update, draw, rasterise, sound, compare }) = self.traced_frame(
                step,
                &mut || emulator.lap(),
                &mut |strip| bytes += size_of_val(strip.pixels),
            );
            writeln!(emulator, "{frame} {print} {update} {draw} {rasterise} {sound} {compare} {bytes}")?;
        }
        Ok(())
    }

    /// Plays the demo on the panel, silently and as fast as it goes.
    pub(crate) fn check_trace(&mut self, board: &mut impl Board) -> Verdict {
        let Some(mut demo) = self.start_demo() else { return Verdict::NoChecks };
        let (mut frame, mut frames) = (0, 0);
        while let Some(step) = demo.next_step() {
            let (print, _) = self.traced_frame(step, &mut || 0, &mut |strip| board.show(strip));
            self.game.samples.fill([0; 2]);
            let now = board.clock();
            board.play(now, &self.game.samples);
            match demo.check(frame) {
                Some(check) if check != print.check() => return Verdict::Differs { frame },
                check => frames += u32::from(check.is_some()),
            }
            frame += 1;
        }
        if frames == 0 { Verdict::NoChecks } else { Verdict::Equal { frames } }
    }

    fn start_demo(&mut self) -> Option<Replay<&'static str>> {
        let demo = (!C::INFO.demo.is_empty()).then(|| {
            Replay::parse(C::INFO.demo).unwrap_or_else(|error| panic!("demo.replay: {error}"))
        });
        let header = demo.as_ref().map(|demo| demo.header().clone()).unwrap_or_default();
        let boot = Boot { seed: header.seed, kiosk: header.kiosk, save: None };
        self.game.reset(boot, |room| demo.as_ref()?.boot(room).save);
        demo
    }

    fn traced_frame(
        &mut self,
        step: Step,
        lap: &mut dyn FnMut() -> u32,
        show: &mut dyn FnMut(Strip),
    ) -> (Fingerprint, Cost) {
        let (banks, mut cost, mut picture) =
            (self.game.banks(), Cost::default(), PictureHash::default());
        lap();
        self.game.update(&step.input);
        cost.update = lap();
        self.game.mix();
        cost.sound = lap();
        self.game.cartridge.draw(step.view, &mut self.list.screen);
        let scene = self.list.scene(&banks);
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
        (picture.finish(&self.game.samples), cost)
    }
}
