//! The save policy, on a board's named records.

use core::fmt::Write;

use kyotai_console::{Found, Keeper, Kept, KeptSaves, MOST_KEPT, Pace, Room, Slot, Storage, Why};

use crate::{Board, Language, Record, Saved};

/// A cart's records on a board.
pub(crate) struct Records<'a, B> {
    pub(crate) board: &'a mut B,
    pub(crate) cart: &'static str,
    /// It is kept in every record, and read from the current one.
    pub(crate) language: Language,
}

impl<B: Board> Records<'_, B> {
    fn name(&self, slot: Slot) -> heapless::String<48> {
        let mut name = heapless::String::new();
        write!(name, "{}{slot}", self.cart).expect("an id has at most 32 letters");
        name
    }

    fn keep(&mut self, slot: Slot, save: Option<Saved>) -> Result<(), ()> {
        let record = Record { language: self.language, save };
        self.board.keep(&self.name(slot), record).then_some(()).ok_or(())
    }

    fn load<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Option<Record<'a>> {
        self.board.load(&self.name(slot), room)
    }
}

impl<B: Board> Storage for Records<'_, B> {
    type Error = ();

    /// Flash wears out, and the game stands still while it is erased.
    const SHORTEST_GAP_FRAMES: u32 = Pace::LONGEST_FRAMES;

    fn kept_slots(&self) -> u8 {
        const { assert!(matches!(B::KEPT_SAVES as usize, 0 | 2..=MOST_KEPT), "keep 0, or 2 to 16") };
        B::KEPT_SAVES
    }

    fn read<'a>(&mut self, slot: Slot, room: &'a mut Room) -> Result<Found<'a>, ()> {
        if slot == Slot::Previous {
            return Ok(Found::Nothing);
        }
        let save = self.load(slot, room).and_then(|record| record.save);
        Ok(save.map_or(Found::Nothing, Found::Save))
    }

    fn write(&mut self, slot: Slot, save: Saved) -> Result<(), ()> {
        self.keep(slot, Some(save))
    }

    fn copy(&mut self, from: Slot, to: Slot, room: &mut Room) -> Result<(), ()> {
        let save = self.load(from, room).and_then(|record| record.save).ok_or(())?;
        self.write(to, save)
    }
}

/// What is to be kept. The save itself waits in the cart's save RAM, since there is room for no
/// other copy, and the `room` that the methods take is the display list's, between two draws.
pub(crate) struct Saves {
    pub(crate) keeper: Keeper,
    pub(crate) language_pace: Pace,
}

impl Saves {
    pub(crate) const fn new<B: Board>(build: u64) -> Self {
        let language_pace = Pace::new(Pace::LONGEST_FRAMES);
        Self { keeper: Keeper::new::<Records<B>>(build), language_pace }
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.keeper.pace().is_failing() || self.language_pace.is_failing()
    }

    /// The save to start with: `ram`, while that could not be written. Takes up the language too.
    pub(crate) fn open<'a, B: Board>(
        &mut self,
        records: &mut Records<B>,
        ram: Option<Saved>,
        room: &'a mut Room,
    ) -> Option<Saved<'a>> {
        if let Some(Saved { version, bytes }) = ram.filter(|_| self.keeper.pace().is_waiting()) {
            room[..bytes.len()].copy_from_slice(bytes);
            return Some(Saved { version, bytes: &room[..bytes.len()] });
        }
        let kept = records.load(Slot::Current, room).filter(|_| !self.language_pace.is_waiting());
        records.language = kept.map_or(records.language, |record| record.language);
        self.keeper.open(records, room).ok()?.save
    }

    /// Returns why a save was set aside, if one was.
    pub(crate) fn write_if_due<B: Board>(
        &mut self,
        records: &mut Records<B>,
        ram: Option<Saved>,
        is_paused: bool,
        room: &mut Room,
    ) -> Option<Why> {
        if let Some(ram) = ram.filter(|_| self.keeper.pace().is_due(is_paused)) {
            // The keeper remembers a failure, and the screen shows it.
            let _ = self.keeper.write(records, ram, room);
        }
        if self.language_pace.is_due(is_paused) {
            let save = records.load(Slot::Current, room).and_then(|record| record.save);
            // A save that could not be read just now must not be replaced by none.
            let is_safe = save.is_some() || ram.is_none();
            self.language_pace.tried(is_safe && records.keep(Slot::Current, save).is_ok());
        }
        self.keeper.news()
    }

    pub(crate) fn kept<B: Board>(records: &mut Records<B>, room: &mut Room) -> KeptSaves {
        Keeper::kept(records, room).unwrap_or_default()
    }

    /// Says whether that worked.
    pub(crate) fn bring_back<B: Board>(
        &mut self,
        records: &mut Records<B>,
        wanted: &Kept,
        room: &mut Room,
    ) -> bool {
        !self.keeper.pace().is_waiting() && self.keeper.bring_back(records, wanted, room).is_ok()
    }
}
