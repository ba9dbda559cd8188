//! Kyotai's machine as a WebAssembly module, which worker/main.js drives.
//!
//! The browser runs the cart as a second module, which shares no memory with this one.
//! docs/web.md describes the page.
#![no_std]
#![allow(unsafe_code, reason = "the boundary with JavaScript")]

mod browser_storage;
mod cart;
mod saves;
mod worker;

use core::fmt::Write;
use core::mem::MaybeUninit;

use kyotai_format::input::{Boot, Language, Prompts, View};
use kyotai_format::limits::{HEIGHT, ROM_BYTES, SAVE_BYTES, WIDTH};
use kyotai_format::rom::{Aligned, Rom};
use kyotai_machine::replay::Replay;
use kyotai_machine::{Banks, Fingerprint, Frame, Machine, rgb888};

use cart::WorkersCart;
use worker::{File, OrStop};

/// As long as the demo of a `.cart` can be.
const REPLAY_BYTES: usize = 4 << 20;

/// The machine and the cart's ROM. The worker knows only its address.
pub struct Console {
    machine: Machine<WorkersCart>,
    banks: Banks,
}

/// Takes the cart's ROM.
///
/// # Safety
///
/// It is called once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn insert() -> &'static mut Console {
    static mut ROM: Aligned<[u8; ROM_BYTES]> = Aligned([0; ROM_BYTES]);
    // Left blank so that it adds nothing to the module's size.
    static mut CONSOLE: MaybeUninit<Console> = MaybeUninit::uninit();
    // SAFETY: nothing else names the statics.
    let (rom, console) =
        unsafe { ((&raw mut ROM).as_mut_unchecked(), (&raw mut CONSOLE).as_mut_unchecked()) };
    let banks = Banks::new(Rom::parse(File::Rom.read(&mut rom.0)).or_stop());
    console.write(Console { machine: Machine::new(WorkersCart::BLANK), banks })
}

/// Starts a play, with whatever save the worker holds.
#[unsafe(no_mangle)]
pub extern "C" fn power_on(console: &mut Console, seed: u64) {
    console.machine.reset(console.banks, &Boot { seed, ..Boot::default() }).or_stop();
}

/// Runs one update on the worker's controls, and hands it the sound.
#[unsafe(no_mangle)]
pub extern "C" fn step(console: &mut Console) {
    console.machine.update(&worker::input()).or_stop();
    worker::sound(console.machine.mix());
}

/// Hands the worker the picture. The arguments are those of a cart's `draw`.
#[unsafe(no_mangle)]
pub extern "C" fn show(console: &mut Console, language: usize, prompts: u32, calm: u32) {
    let language = Language::ALL.get(language).copied().unwrap_or_default();
    let style = |byte| Prompts::ALL.get(usize::from(byte)).copied().unwrap_or_default();
    let view = View { language, prompts: prompts.to_le_bytes().map(style), calm: calm != 0 };
    let (mut frame, mut pixels) = ([[0; WIDTH]; HEIGHT], [[u8::MAX; 4]; WIDTH * HEIGHT]);
    console.render(view, &mut frame);
    for (pixel, &color) in pixels.iter_mut().zip(frame.as_flattened()) {
        pixel[..3].copy_from_slice(&rgb888(color));
    }
    worker::picture(&pixels);
}

/// Plays the worker's replay from power-on, and hands it each line of the trace.
///
/// # Safety
///
/// No import calls it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn trace(console: &mut Console) {
    static mut TEXT: [u8; REPLAY_BYTES] = [0; REPLAY_BYTES];
    // SAFETY: nothing else names the static.
    let text = File::Replay.read(unsafe { (&raw mut TEXT).as_mut_unchecked() });
    let mut replay = Replay::parse(str::from_utf8(text).or_stop()).or_stop();
    console.machine.reset(console.banks, &replay.boot(&mut [0; SAVE_BYTES])).or_stop();
    let mut frame = [[0; WIDTH]; HEIGHT];
    for (number, step) in core::iter::from_fn(|| replay.next_step()).enumerate() {
        console.machine.update(&step.input).or_stop();
        console.machine.mix();
        console.render(step.view, &mut frame);
        let mut line = heapless::String::<32>::new();
        writeln!(line, "{number} {}", Fingerprint::new(&frame, console.machine.samples()))
            .or_stop();
        worker::traced(&line);
    }
}

impl Console {
    fn render(&mut self, view: View, frame: &mut Frame) {
        self.machine.draw(view).or_stop().render(frame, None);
    }
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    worker::stop(info)
}
