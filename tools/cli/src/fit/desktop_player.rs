//! A program of its own, built around a cart, which plays what firmware is measured on. It prints
//! whose revision the demo is of, and then what that firmware does.
//!
//! It is built against the cart's own `.kyotai`, which may be of any release.

use std::error::Error;
use std::{fmt, thread};

use cart::__Cart as Played;
use kyotai_boards::{Cart, Console, Emulator, Language, Panel};
use kyotai_machine::replay::Replay;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// The console is made on the stack, and Windows gives the main thread little.
const STACK_BYTES: usize = 16 << 20;

struct Printer;

impl fmt::Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        print!("{text}");
        Ok(())
    }
}

impl Emulator for Printer {
    fn lap(&mut self) -> u32 {
        0
    }
}

fn main() -> Outcome {
    let player = thread::Builder::new().stack_size(STACK_BYTES).spawn(play)?;
    player.join().map_err(|_| "the cart panicked")?
}

fn play() -> Outcome {
    let text = Some(Played::INFO.demo).filter(|text| !text.is_empty());
    let demo = text.map(Replay::parse).transpose()?;
    let revision = demo.as_ref().and_then(|demo| demo.header().revision);
    let is_other = revision.is_some_and(|revision| revision != Played::INFO.revision);
    println!("{} revision", if is_other { "other" } else { "this" });
    Ok(Console::<Played>::new(Panel::FULL, Language::English).measure(&mut Printer)?)
}
