//! Going back in time: rewind, and the quick save.

use std::any::Any;

use kyotai_format::limits::FRAME_RATE;
use kyotai_machine::SoundChip;
use kyotai_machine::replay::Step;

use super::Session;
use super::journal::{self, Journal, Mark};
use crate::cart::AnyMachine;

const KEY_EVERY: u32 = 40;
const KEYS: u32 = 48;
const SPAN: u32 = KEY_EVERY * KEYS;
const _: () = assert!(SPAN - KEY_EVERY >= 30 * FRAME_RATE);

struct Snapshot {
    program: Box<dyn Any>,
    sound: SoundChip,
}

impl Snapshot {
    fn new(machine: &AnyMachine) -> Self {
        Self { program: machine.program.snapshot(), sound: machine.sound.clone() }
    }

    fn store(&mut self, machine: &AnyMachine) {
        machine.program.store(&mut *self.program);
        self.sound.clone_from(&machine.sound);
    }

    fn restore(&self, machine: &mut AnyMachine) {
        machine.program.restore(&*self.program);
        machine.sound.clone_from(&self.sound);
    }
}

/// Rings of key frames and of the steps between them, all made at insertion.
pub(super) struct History {
    keys: Vec<(Snapshot, Option<Mark>)>,
    steps: Vec<(Step, Option<u16>)>,
    /// The frame that the rings count from.
    base: u32,
    /// The earliest frame that can still be reached.
    oldest: u32,
    quick: Snapshot,
    quick_frame: Option<u32>,
    quick_journal: Option<journal::Copy>,
}

impl History {
    pub(super) fn new(machine: &AnyMachine, journal: Option<&Journal>) -> Self {
        Self {
            keys: (0..KEYS).map(|_| (Snapshot::new(machine), None)).collect(),
            steps: vec![Default::default(); SPAN as usize],
            base: 0,
            oldest: 0,
            quick: Snapshot::new(machine),
            quick_frame: None,
            quick_journal: journal.and_then(Journal::room_for_copy),
        }
    }

    pub(super) fn start_at(&mut self, frame: u32) {
        (self.base, self.oldest) = (frame, frame);
    }

    fn place(&self, frame: u32) -> u32 {
        (frame - self.base) % SPAN
    }

    pub(super) fn before(&mut self, frame: u32, machine: &AnyMachine, journal: Option<&Journal>) {
        let place = self.place(frame);
        if place.is_multiple_of(KEY_EVERY) {
            let (snapshot, mark) = &mut self.keys[(place / KEY_EVERY) as usize];
            snapshot.store(machine);
            *mark = journal.map(Journal::mark);
            self.oldest = self.oldest.max(frame.saturating_sub(SPAN - KEY_EVERY));
        }
    }

    pub(super) fn after(&mut self, frame: u32, step: Step, check: Option<u16>) {
        let place = self.place(frame);
        self.steps[place as usize] = (step, check);
    }
}

impl Session {
    /// How many frames [`rewind`](Self::rewind) can go back.
    pub fn rewindable(&self) -> u32 {
        // Frame 0 has nothing to show, as the cart has not booted.
        let oldest = self.history.as_ref().map_or(self.frame, |history| history.oldest.max(1));
        self.frame.saturating_sub(oldest)
    }

    /// Goes back by up to so many frames, also from a crash, and cuts the recording to match.
    pub fn rewind(&mut self, frames: u32) {
        let target = self.frame - frames.min(self.rewindable());
        let Some(history) = self.history.as_mut().filter(|_| target < self.frame) else { return };
        let past_key = history.place(target) % KEY_EVERY;
        let (snapshot, mark) = &history.keys[(history.place(target) / KEY_EVERY) as usize];
        snapshot.restore(&mut self.machine);
        if let Some((journal, mark)) = self.journal.as_mut().zip(mark.as_ref()) {
            journal.cut(mark);
        }
        self.fault = None;
        for frame in target - past_key..target {
            let (step, check) = history.steps[history.place(frame) as usize];
            self.fault = self.machine.update(&step.input).err();
            self.machine.mix();
            if let Some(journal) = &mut self.journal {
                journal.add(step, check);
            }
        }
        self.jumped_to(target);
    }

    /// Keeps this moment in memory.
    pub fn quick_save(&mut self) {
        let Some(history) = self.history.as_mut().filter(|_| self.fault.is_none()) else { return };
        history.quick.store(&self.machine);
        history.quick_frame = Some(self.frame);
        if let Some((journal, copy)) = self.journal.as_mut().zip(history.quick_journal.as_mut()) {
            journal.copy_to(copy);
        }
    }

    /// Whether there is a moment to go back to.
    pub fn has_quick_save(&self) -> bool {
        self.history.as_ref().is_some_and(|history| history.quick_frame.is_some())
    }

    /// Goes back to the moment kept, if there is one.
    pub fn quick_load(&mut self) {
        let Some(history) = &mut self.history else { return };
        let Some(frame) = history.quick_frame else { return };
        history.quick.restore(&mut self.machine);
        history.start_at(frame);
        if let Some((journal, copy)) = self.journal.as_mut().zip(history.quick_journal.as_mut()) {
            journal.copy_from(copy);
        }
        self.fault = None;
        self.jumped_to(frame);
    }

    fn jumped_to(&mut self, frame: u32) {
        (self.frame, self.ranked) = (frame, false);
        self.source.seek(frame);
        self.note_jump();
    }
}
