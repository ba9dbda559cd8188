//! The host's side of a `.cart`'s imports, whatever runs its code. Every range is checked, and every
//! call burns fuel.

mod sound;

use bytemuck::{Pod, Zeroable};
use heapless::{Deque, String, Vec};
use kyotai::{Fix, Rect, Vec2};
use kyotai_format::abi::{Export, Import, MOST_ARGUMENTS, NO_MUSIC};
use kyotai_format::input::{Input, Saved};
use kyotai_format::limits::{LOG_BYTES, OVERFLOW_LINES, SAVE_BYTES};
use kyotai_format::list::LIST_WORDS;
use kyotai_format::output::{Ending, Output, PlayResult, Rumble};

use crate::{Fault, Overflow};

const CALL_FUEL: u64 = 50;
const BYTES_A_FUEL: u64 = 4;
const SHOWN_TASKS: usize = 512;
const NO_SAVE: u32 = u32::MAX;

/// A running cart, as an import sees it.
pub trait Guest {
    /// The size of its memory.
    fn size(&self) -> usize;

    /// Copies from its memory. The range is within it.
    fn read(&self, at: usize, to: &mut [u8]);

    /// Copies to its memory. The range is within it.
    fn write(&mut self, at: usize, from: &[u8]);

    /// Takes fuel, and says whether there was that much.
    fn burn(&mut self, fuel: u64) -> bool;
}

/// What the host keeps for the cart from one update to the next. The layout is stored, in moments.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Kept {
    /// Or `NO_SAVE`.
    save_version: u32,
    save_len: u32,
    /// Tasks in use, the pool's capacity, and those refused.
    pub(crate) pool: [u32; 3],
    pub(crate) update_fuel: u32,
    save: [u8; SAVE_BYTES],
}

impl Kept {
    pub(crate) fn start(&mut self, save: Option<Saved>) {
        let bytes = save.map_or(&[][..], |save| &save.bytes[..save.bytes.len().min(SAVE_BYTES)]);
        bytemuck::bytes_of_mut(self).fill(0);
        self.save[..bytes.len()].copy_from_slice(bytes);
        self.save_version = save.map_or(NO_SAVE, |save| save.version.into());
        self.save_len = bytes.len() as u32;
    }

    pub(crate) fn saved(&self) -> Option<Saved<'_>> {
        let bytes = self.save.get(..self.save_len as usize)?;
        Some(Saved { version: self.save_version.try_into().ok()?, bytes })
    }
}

pub(crate) struct Shown {
    pub(crate) slot: u16,
    pub(crate) area: Rect,
    pub(crate) kind: String<192>,
}

/// All that passes between one instance and the machine.
pub struct Bus {
    pub(crate) export: Export,
    pub(crate) input: Input,
    pub(crate) music_ticks: Option<u32>,
    pub(crate) kept: Kept,
    pub(crate) output: Output,
    pub(crate) list: Vec<u32, LIST_WORDS>,
    pub(crate) dropped: u32,
    pub(crate) camera: (i32, i32),
    pub(crate) tasks: Vec<Shown, SHOWN_TASKS>,
    pub(crate) overflows: Deque<Overflow, OVERFLOW_LINES>,
}

impl Default for Bus {
    fn default() -> Self {
        Self {
            export: Export::Boot,
            input: Input::default(),
            music_ticks: None,
            kept: Kept::zeroed(),
            output: Output::EMPTY,
            list: Vec::new(),
            dropped: 0,
            camera: (0, 0),
            tasks: Vec::new(),
            overflows: Deque::new(),
        }
    }
}

/// One call of an import.
struct Call<'a> {
    import: Import,
    export: Export,
    guest: &'a mut dyn Guest,
}

impl Call<'_> {
    /// Lets it touch a range of the cart's memory.
    fn enter(&mut self, at: u32, len: u32) -> Result<(usize, usize), Fault> {
        let (at, len) = (at as usize, len as usize);
        if at.checked_add(len).is_none_or(|end| end > self.guest.size()) {
            let name = self.import.name();
            return Err(Fault::new(format_args!(
                "the cart gave `{name}` bytes outside its memory"
            )));
        }
        match self.guest.burn(CALL_FUEL + len as u64 / BYTES_A_FUEL) {
            true => Ok((at, len)),
            false => Err(Fault::out_of_fuel(self.export)),
        }
    }

    /// Adds the characters of a text that fit, up to the first byte that is not UTF-8.
    fn append<const N: usize>(
        &mut self,
        to: &mut String<N>,
        at: u32,
        len: u32,
    ) -> Result<(), Fault> {
        let (at, len) = self.enter(at, len)?;
        let start = &mut [0; LOG_BYTES][..len.min(N - to.len())];
        self.guest.read(at, start);
        let _ = to.push_str(start.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        Ok(())
    }
}

fn narrow<T: TryFrom<i32>>(value: u32, what: &str) -> Result<T, Fault> {
    let value = value as i32;
    value.try_into().map_err(|_| Fault::new(format_args!("the cart gave {value} as {what}")))
}

impl Bus {
    /// Carries out an import, and gives its result if it has one. `rom` and `user` are the cart's
    /// bank and the directory of its user folder.
    pub fn call(
        &mut self,
        import: Import,
        arguments: [u32; MOST_ARGUMENTS],
        guest: &mut dyn Guest,
        (rom, user): (&[u8], &[u8]),
    ) -> Result<u32, Fault> {
        let export = self.export;
        if import.caller().is_some_and(|caller| caller != export) {
            let name = import.name();
            return Err(Fault::new(format_args!("the cart called `{name}` during {export:?}")));
        }
        let mut call = Call { import, export, guest };
        match (import, arguments) {
            (Import::input, [to, ..]) => {
                let (to, _) = call.enter(to, Input::HELD_BYTES as u32)?;
                call.guest.write(to, &bytemuck::bytes_of(&self.input)[..Input::HELD_BYTES]);
            }
            (Import::today, _) => return call.enter(0, 0).map(|_| self.input.date),
            (Import::apart, _) => return call.enter(0, 0).map(|_| self.input.apart),
            (Import::frames_left, _) => return call.enter(0, 0).map(|_| self.input.frames_left),
            (Import::music_ticks, _) => {
                return call.enter(0, 0).map(|_| self.music_ticks.unwrap_or(NO_MUSIC));
            }
            (Import::rom, [at, to, len, ..]) => {
                let (to, len) = call.enter(to, len)?;
                let from = rom.get(at as usize..).and_then(|rest| rest.get(..len));
                let past_the_end = || Fault::new("the cart read past the end of its ROM");
                call.guest.write(to, from.ok_or_else(past_the_end)?);
            }
            (Import::user, [at, to, len, ..]) => {
                const ZEROS: [u8; 1024] = [0; 1024];
                let (to, len) = call.enter(to, len)?;
                let rest = user.get(at as usize..).unwrap_or_default();
                let there = &rest[..len.min(rest.len())];
                call.guest.write(to, there);
                for past in (there.len()..len).step_by(ZEROS.len()) {
                    call.guest.write(to + past, &ZEROS[..ZEROS.len().min(len - past)]);
                }
            }
            (Import::load, [to, ..]) => {
                let save = self.kept.saved();
                let bytes = save.map_or(&[][..], |save| save.bytes);
                let (to, len) = call.enter(to, bytes.len() as u32)?;
                call.guest.write(to, bytes);
                return Ok(save.map_or(NO_SAVE, |save| u32::from(save.version) << 16 | len as u32));
            }
            (Import::save, [version, from, len, ..]) => {
                let (from, len) = call.enter(from, len)?;
                let version: u16 = narrow(version, "the version of a save")?;
                let too_long = || Fault::new("the cart's save is over 32 KiB");
                call.guest.read(from, self.kept.save.get_mut(..len).ok_or_else(too_long)?);
                self.kept.save_version = version.into();
                self.kept.save_len = len as u32;
                self.output.saved = true;
            }
            (Import::log, [from, len, ..]) => call.append(&mut self.output.log, from, len)?,
            (Import::show, [from, words, dropped, x, y]) => {
                let too_long = |_| Fault::new("the display list is past the machine's limits");
                self.list.resize(words as usize, 0).map_err(too_long)?;
                let (from, _) = call.enter(from, words * 4)?;
                call.guest.read(from, bytemuck::cast_slice_mut(&mut self.list));
                self.dropped = dropped;
                self.camera = (x as i32, y as i32);
            }
            (Import::task, [slot, area, text, len, _]) => {
                let (at, mut sides) = (call.enter(area, 16)?.0, [0; 4]);
                call.guest.read(at, bytemuck::bytes_of_mut(&mut sides));
                let [x, y, width, height] = sides.map(Fix::from_bits);
                let area = Rect::at(Vec2::new(x, y), Vec2::new(width, height));
                let mut shown = Shown { slot: narrow(slot, "a slot")?, area, kind: String::new() };
                call.append(&mut shown.kind, text, len)?;
                // The inspector shows no more.
                let _ = self.tasks.push(shown);
            }
            (Import::overflow, [from, len, line, ..]) => {
                let mut file = String::<LOG_BYTES>::new();
                call.append(&mut file, from, len)?;
                // Only a cart's author has a host that takes them.
                let _ = self.overflows.push_back(Overflow::at(&file, line));
            }
            (Import::panic, [from, len, ..]) => {
                let mut message = String::<LOG_BYTES>::new();
                call.append(&mut message, from, len)?;
                return Err(Fault::new(message));
            }
            _ => call.enter(0, 0).and_then(|_| self.report(import, arguments))?,
        }
        Ok(0)
    }

    /// The imports that only take numbers.
    fn report(&mut self, import: Import, arguments: [u32; MOST_ARGUMENTS]) -> Result<(), Fault> {
        let output = &mut self.output;
        match (import, arguments) {
            (Import::rumble, [player, strength, frames, ..]) => {
                let strength = narrow(strength, "a strength")?;
                let rumble = Rumble { strength, frames: narrow(frames, "frames")? };
                let pad = output.rumble.get_mut(player as usize);
                *pad.ok_or_else(|| Fault::new("the cart shook a fifth pad"))? = Some(rumble);
            }
            (Import::start_play, _) => output.play_started = true,
            (Import::end_play, [lost, score, ..]) => {
                let ending = if lost == 0 { Ending::Finished } else { Ending::Lost };
                output.play_ended = Some(PlayResult { ending, score });
            }
            (Import::report_score, [score, ..]) => output.score = Some(score),
            (Import::meters, [used, capacity, refused, dropped_sounds, _]) => {
                self.kept.pool = [used, capacity, refused];
                output.dropped_sounds = output.dropped_sounds.saturating_add(dropped_sounds);
            }
            _ => {
                if output.sounds.push(sound::command(import, arguments)?).is_err() {
                    output.dropped_sounds = output.dropped_sounds.saturating_add(1);
                }
            }
        }
        Ok(())
    }
}
