//! Writing a replay as it is played.

use core::fmt::{Result, Write};

use kyotai_format::input::{Boot, Button, Input, View};
use kyotai_format::limits::{FRAME_RATE, REPLAY_FRAMES};

use super::line::CLICKS;
use super::{MAGIC, Step, VERSION, count_down};

/// Turns frames into lines. Each second's lines are complete by its end, so a recording that is
/// cut off still opens.
#[derive(Clone)]
pub struct Writer {
    frames: u32,
    held: Input,
    held_for: u32,
    view: Option<View>,
    checks: heapless::Vec<u16, { FRAME_RATE as usize }>,
}

impl Writer {
    /// Writes the header.
    pub fn start(
        out: &mut impl Write,
        cart: &str,
        revision: Option<u64>,
        boot: &Boot,
    ) -> core::result::Result<Self, core::fmt::Error> {
        writeln!(out, "{MAGIC} {VERSION}\ncart {cart}")?;
        if let Some(revision) = revision {
            writeln!(out, "revision {revision:016x}")?;
        }
        writeln!(out, "seed {}", boot.seed)?;
        if boot.kiosk {
            writeln!(out, "kiosk yes")?;
        }
        if let Some(save) = boot.save {
            write!(out, "save {} ", save.version)?;
            save.bytes.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        Ok(Self {
            frames: 0,
            held: Input::default(),
            held_for: 0,
            view: None,
            checks: heapless::Vec::new(),
        })
    }

    /// Frames taken so far.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Takes a frame, with its [`Fingerprint::check`](crate::Fingerprint::check) if it was drawn.
    /// Frames past 24 hours are left out.
    pub fn frame(&mut self, out: &mut impl Write, step: Step, check: Option<u16>) -> Result {
        if self.frames == REPLAY_FRAMES {
            return Ok(());
        }
        self.held.frames_left = count_down(self.held.frames_left);
        if step.input != self.held || Some(step.view) != self.view {
            self.end_hold(out)?;
            self.change_view(out, step.view)?;
            if step.input.frames_left != self.held.frames_left {
                writeln!(out, "frames-left {}", step.input.frames_left)?;
            }
            if step.input.date != self.held.date {
                writeln!(out, "date {}", step.input.date)?;
            }
            if step.input.apart != self.held.apart {
                writeln!(out, "apart {}", if step.input.apart == 0 { "no" } else { "yes" })?;
            }
        }
        if check.is_none() && !self.checks.is_empty() {
            self.flush(out)?;
        }
        (self.held, self.held_for, self.frames) = (step.input, self.held_for + 1, self.frames + 1);
        self.checks.extend(check);
        if self.frames.is_multiple_of(FRAME_RATE) { self.flush(out) } else { Ok(()) }
    }

    /// Writes out the frames that are still held back.
    pub fn flush(&mut self, out: &mut impl Write) -> Result {
        self.end_hold(out)?;
        if !self.checks.is_empty() {
            write!(out, "check {} ", self.frames - self.checks.len() as u32)?;
            self.checks.iter().try_for_each(|check| write!(out, "{check:04x}"))?;
            self.checks.clear();
            writeln!(out)?;
        }
        Ok(())
    }

    fn change_view(&mut self, out: &mut impl Write, view: View) -> Result {
        let before = self.view.replace(view);
        if before.is_none_or(|before| before.language != view.language) {
            writeln!(out, "lang {}", view.language.code())?;
        }
        let before = before.unwrap_or_default();
        if before.prompts != view.prompts {
            let [first, second, third, fourth] = view.prompts.map(|style| style.name());
            writeln!(out, "prompts {first} {second} {third} {fourth}")?;
        }
        if before.calm != view.calm {
            writeln!(out, "calm {}", if view.calm { "yes" } else { "no" })?;
        }
        Ok(())
    }

    fn end_hold(&mut self, out: &mut impl Write) -> Result {
        if self.held_for == 0 {
            return Ok(());
        }
        write!(out, "{}", core::mem::take(&mut self.held_for))?;
        for (pad, prefix) in self.held.pads.iter().zip(["", "2:", "3:", "4:"]) {
            for button in Button::ALL.iter().filter(|button| pad.buttons & button.bit() != 0) {
                write!(out, " {prefix}{}", button.name())?;
            }
            for (name, stick) in [("stick", pad.left_stick), ("right-stick", pad.right_stick)] {
                if let [x, y] = stick.map(|lean| lean.max(-127))
                    && stick != [0; 2]
                {
                    write!(out, " {prefix}{name}={x},{y}")?;
                }
            }
        }
        let pointer = self.held.pointer;
        if pointer.present != 0 {
            write!(out, " pointer={},{}", pointer.at[0], pointer.at[1])?;
            for (name, _) in CLICKS.iter().filter(|(_, button)| pointer.buttons & button.bit() != 0)
            {
                write!(out, " {name}")?;
            }
        }
        writeln!(out)
    }
}
