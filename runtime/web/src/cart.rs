//! The cart, which worker/cart.js runs. If it crashes, the call here never returns.

use kyotai::host::TaskView;
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::limits::SOUND_COMMANDS;
use kyotai_format::list::LIST_WORDS;
use kyotai_format::output::{Effect, Output, SoundCommand, TaskMeter};
use kyotai_format::rom::AssetId;
use kyotai_machine::{Drawn, Fault, Program};

/// Which of the ABI's four sound imports was called, then its arguments, which are in range.
type SoundCall = [i32; 6];

#[link(wasm_import_module = "cart")]
unsafe extern "C" {
    safe fn keep(version: u32, from: *const u8, len: usize);
    safe fn boot(seed: u64, kiosk: u32);
    fn update(input: *const Input, sounds: *mut SoundCall, room: usize) -> usize;
    fn draw(language: u32, prompts: u32, calm: u32, list: *mut u32) -> usize;
}

pub(crate) struct WorkersCart {
    output: Output,
    list: [u32; LIST_WORDS],
}

impl WorkersCart {
    pub(crate) const BLANK: Self = Self { output: Output::EMPTY, list: [0; LIST_WORDS] };
}

fn command(&[import, first, volume, pan, pitch, priority]: &SoundCall) -> SoundCommand {
    let asset = AssetId(first as u16);
    match import {
        0 => SoundCommand::Effect(Effect {
            asset,
            volume: volume as u8,
            pan: pan.clamp(-127, 127) as i8,
            pitch: pitch.clamp(-48, 48) as i8,
            priority: priority as u8,
        }),
        1 => SoundCommand::StopEffect(asset),
        2 => SoundCommand::Music(asset),
        _ => SoundCommand::StopMusic(first as u16),
    }
}

impl Program for WorkersCart {
    fn reset(&mut self, start: &Boot) -> Result<(), Fault> {
        if let Some(save) = start.save {
            keep(save.version.into(), save.bytes.as_ptr(), save.bytes.len());
        }
        boot(start.seed, start.kiosk.into());
        Ok(())
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        let mut calls = [SoundCall::default(); SOUND_COMMANDS];
        // SAFETY: the worker drops the calls that there is no room for.
        let count = unsafe { update(input, calls.as_mut_ptr(), calls.len()) };
        self.output.sounds = calls[..count].iter().map(command).collect();
        Ok(())
    }

    fn output(&self) -> &Output {
        &self.output
    }

    fn draw(&mut self, view: View) -> Result<Drawn<'_>, Fault> {
        let prompts = u32::from_le_bytes(view.prompts.map(|style| style as u8));
        let list = self.list.as_mut_ptr();
        // SAFETY: the worker stops a cart that shows more than `LIST_WORDS`.
        let words = unsafe { draw(view.language as u32, prompts, view.calm.into(), list) };
        Ok(Drawn { words: &self.list[..words], dropped: 0, camera: (0, 0) })
    }

    // A page has no user folder and no inspector, and the worker holds the save.

    fn offer(&mut self, _: &'static [u8]) {}

    fn saved(&self) -> Option<Saved<'_>> {
        None
    }

    fn task_meter(&self) -> TaskMeter {
        TaskMeter::default()
    }

    fn visit_tasks(&mut self, _: &mut dyn FnMut(TaskView)) {}
}
