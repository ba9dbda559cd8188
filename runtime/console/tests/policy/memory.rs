//! Storage in memory, and a console that uses it as a host should.

use std::collections::BTreeMap;

use kyotai::{SAVE_BYTES, Saved};
use kyotai_console::{Failure, Found, Keeper, Kept, KeptSaves, Pace, Refused, Room, Slot, Storage};

/// A save, or with no version something unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Blob {
    pub(crate) version: Option<u16>,
    pub(crate) name: [u8; 4],
}

impl Blob {
    pub(crate) fn new(version: u16, name: u32) -> Self {
        Self { version: Some(version), name: name.to_le_bytes() }
    }

    fn saved(&self) -> Saved<'_> {
        Saved {
            version: self.version.expect("a cart is given only sound saves"),
            bytes: &self.name,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Trouble {
    #[default]
    None,
    /// So many more operations work, and no later one.
    CutAfter(u32),
    /// The same, but the first that fails has its effect.
    FalseAlarmAfter(u32),
    /// No slot can be added.
    Full,
    ReadOnly,
}

#[derive(Debug, Default)]
pub(crate) struct Memory {
    pub(crate) slots: BTreeMap<Slot, (Option<u16>, Vec<u8>)>,
    pub(crate) kept_slots: u8,
    /// A write moves the old save to the previous slot first, as in a folder.
    pub(crate) has_previous: bool,
    pub(crate) trouble: Trouble,
    pub(crate) writes: u32,
}

impl Memory {
    pub(crate) fn keeping(kept_slots: u8) -> Self {
        Self { kept_slots, ..Self::default() }
    }

    fn operate(&mut self, effect: impl FnOnce(&mut Self)) -> Result<(), Refused> {
        match &mut self.trouble {
            Trouble::CutAfter(0) => return Err(Refused),
            Trouble::FalseAlarmAfter(0) => {
                self.trouble = Trouble::CutAfter(0);
                effect(self);
                return Err(Refused);
            }
            Trouble::CutAfter(left) | Trouble::FalseAlarmAfter(left) => *left -= 1,
            _ => {}
        }
        effect(self);
        Ok(())
    }

    fn put(
        &mut self,
        slot: Slot,
        blob: (Option<u16>, Vec<u8>),
        rotates: bool,
    ) -> Result<(), Refused> {
        let is_full = self.trouble == Trouble::Full && !self.slots.contains_key(&slot);
        if is_full || self.trouble == Trouble::ReadOnly {
            return Err(Refused);
        }
        if rotates {
            self.operate(|memory| {
                let old = memory.slots.remove(&slot);
                memory.slots.extend(old.map(|old| (Slot::Previous, old)));
            })?;
        }
        self.writes += 1;
        self.operate(|memory| _ = memory.slots.insert(slot, blob))
    }

    pub(crate) fn blob(&self, slot: Slot) -> Option<Blob> {
        let (version, bytes) = self.slots.get(&slot)?;
        Some(Blob { version: *version, name: bytes[..].try_into().unwrap() })
    }

    pub(crate) fn plant(&mut self, slot: Slot, blob: Blob) {
        self.slots.insert(slot, (blob.version, blob.name.to_vec()));
    }

    /// What the player's menu lists.
    pub(crate) fn menu(&mut self, room: &mut Room) -> Vec<(Kept, Blob)> {
        let trouble = std::mem::take(&mut self.trouble);
        let kept: KeptSaves = Keeper::kept(self, room).unwrap();
        self.trouble = trouble;
        kept.into_iter().map(|kept| (kept, self.blob(Slot::Kept(kept.slot)).unwrap())).collect()
    }
}

impl Storage for Memory {
    fn kept_slots(&self) -> u8 {
        self.kept_slots
    }

    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, Refused> {
        self.operate(|_| {})?;
        let Some((version, stored)) = self.slots.get(&slot) else { return Ok(Found::Nothing) };
        let bytes = &mut room[..stored.len()];
        bytes.copy_from_slice(stored);
        Ok(version
            .map_or(Found::Unreadable(bytes), |version| Found::Save(Saved { version, bytes })))
    }

    fn write(&mut self, slot: Slot, save: Saved) -> Result<(), Refused> {
        let rotates = self.has_previous && slot == Slot::Current;
        self.put(slot, (Some(save.version), save.bytes.to_vec()), rotates)
    }

    fn copy(&mut self, from: Slot, to: Slot, _: &mut Room) -> Result<(), Refused> {
        self.put(to, self.slots[&from].clone(), false)
    }
}

pub(crate) struct Console {
    pub(crate) keeper: Keeper,
    pub(crate) build: u64,
    /// The cart's save RAM.
    pub(crate) ram: Option<Blob>,
    pub(crate) latest: Option<Blob>,
}

pub(crate) fn room() -> Box<Room> {
    Box::new([0; SAVE_BYTES])
}

impl Console {
    pub(crate) fn start(memory: &mut Memory, build: u64, room: &mut Room) -> Option<Self> {
        let mut keeper = Keeper::new(build, Pace::BRISK);
        let save = keeper.open(memory, room).ok()?.save;
        let ram = save
            .map(|save| Blob { version: Some(save.version), name: save.bytes.try_into().unwrap() });
        Some(Self { keeper, build, ram, latest: ram })
    }

    pub(crate) fn commit(&mut self, save: Blob) {
        self.ram = Some(save);
        self.latest = self.ram;
        self.keeper.committed();
    }

    pub(crate) fn jump(&mut self, ram: Option<Blob>) {
        self.ram = ram;
        self.keeper.jumped(ram.as_ref().map(Blob::saved), self.latest.as_ref().map(Blob::saved));
    }

    pub(crate) fn write(&mut self, memory: &mut Memory, room: &mut Room) -> Result<(), Failure> {
        self.latest.map_or(Ok(()), |latest| self.keeper.write(memory, latest.saved(), room))
    }
}
