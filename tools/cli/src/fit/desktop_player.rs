//! A program of its own, built around a cart, which plays what firmware is measured on. It prints
//! whose revision the demo is of, and then the trace of as many frames as its argument says.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::{env, thread};

use cart::__Cart as Cart;
use kyotai::__private::Declared;
use kyotai_format::input::{Boot, View};
use kyotai_format::limits::{HEIGHT, SAVE_BYTES, WIDTH};
use kyotai_format::rom::Rom;
use kyotai_machine::replay::{Replay, Step};
use kyotai_machine::{Banks, Fingerprint, Linked, Machine, Monkey};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// The machine is made on the stack, and Windows gives the main thread little.
const STACK_BYTES: usize = 16 << 20;

fn main() -> Outcome {
    let player = thread::Builder::new().stack_size(STACK_BYTES).spawn(play)?;
    player.join().map_err(|_| "the cart panicked")?
}

fn play() -> Outcome {
    let frames: u32 = env::args().nth(1).unwrap_or_default().parse()?;
    let text = Some(Cart::INFO.demo).filter(|text| !text.is_empty());
    let mut demo = text.map(Replay::parse).transpose()?;
    let mut out = BufWriter::new(io::stdout());
    let revision = demo.as_ref().and_then(|demo| demo.header().revision);
    let is_other = revision.is_some_and(|revision| revision != Cart::INFO.revision);
    writeln!(out, "{} revision", if is_other { "other" } else { "this" })?;

    let mut room = [0; SAVE_BYTES];
    let boot = demo.as_ref().map_or(Boot::default(), |demo| demo.boot(&mut room));
    let mut machine = Machine::new(Linked::<Cart>::POWER_ON);
    machine.reset(Banks::new(Rom::parse(Cart::rom())?), &boot)?;
    let mut monkey = Monkey::new(0);
    let mut pixels = [[0; WIDTH]; HEIGHT];
    for frame in 0..frames {
        let step = demo.as_mut().and_then(Replay::next_step);
        let step = step.unwrap_or_else(|| Step { input: monkey.next_input(), view: View::DEFAULT });
        machine.update(&step.input)?;
        machine.mix();
        machine.draw(step.view)?.render(&mut pixels, None);
        writeln!(out, "{frame} {}", Fingerprint::new(&pixels, machine.samples()))?;
    }
    Ok(out.flush()?)
}
