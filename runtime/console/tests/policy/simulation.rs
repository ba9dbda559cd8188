//! A million seeded steps of several consoles, killed at any point, on storage that fails.
//!
//! The judge knows which save each one was made from. An acknowledged save must stay within the
//! player's reach, as the current save or in the menu, until one of two things happens: a save that
//! the same build made from it is there instead, or a full set needs room and it has the least play.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use kyotai_console::{Kept, Room, Slot, Why};

use crate::memory::{Blob, Console, Memory, Trouble, room};

const WORLDS: u64 = 2500;
const STEPS: u32 = 400;
const CONSOLES: usize = 3;

#[derive(Debug, Default)]
struct Tally {
    acknowledged: u32,
    failed: u32,
    killed_in_a_write: u32,
    brought_back: u32,
    made_way: u32,
    set_aside: [u32; Why::ALL.len()],
}

struct Origin {
    parent: Option<Blob>,
    build: u64,
}

struct World<'a> {
    rng: Rng,
    memory: Memory,
    /// Each with its quick save.
    consoles: [Option<(Console, Option<Blob>)>; CONSOLES],
    origins: BTreeMap<Blob, Origin>,
    owed: BTreeSet<Blob>,
    menu: Vec<(Kept, Blob)>,
    /// The kept save that this step tried to bring back.
    wanted: Option<Blob>,
    was_damaged: bool,
    room: Box<Room>,
    tally: &'a mut Tally,
}

impl World<'_> {
    fn new_save(&mut self, parent: Option<Blob>, build: u64) -> Blob {
        let version =
            if self.rng.u8(..20) == 0 { self.rng.u16(1..4) } else { 1 + build as u16 / 2 };
        let save = Blob::new(version, self.origins.len() as u32);
        self.origins.insert(save, Origin { parent, build });
        save
    }

    fn write(&mut self, console: &mut Console) -> bool {
        if !console.keeper.pace().is_waiting() {
            return true;
        }
        let has_worked = console.write(&mut self.memory, &mut self.room).is_ok();
        self.owed.extend(console.latest.filter(|_| has_worked));
        self.tally.acknowledged += u32::from(has_worked);
        self.tally.failed += u32::from(!has_worked);
        if let Some(why) = console.keeper.news() {
            self.tally.set_aside[why as usize] += 1;
        }
        has_worked
    }

    fn change_the_weather(&mut self) {
        let operations = self.rng.u32(..8 + 2 * u32::from(self.memory.kept_slots));
        self.memory.trouble = match (self.rng.u8(..20), self.memory.trouble) {
            (..14, lasting @ (Trouble::Full | Trouble::ReadOnly)) => lasting,
            (0, _) => Trouble::Full,
            (1, _) => Trouble::ReadOnly,
            (2..5, _) => Trouble::CutAfter(operations),
            (5..7, _) => Trouble::FalseAlarmAfter(operations),
            _ => Trouble::None,
        };
    }

    /// The save that it spoils is beyond any policy, but what is left of it must be kept.
    fn spoil(&mut self) {
        let Some(sound) = self.memory.blob(Slot::Current) else { return };
        let spoilt = Blob { version: None, name: self.new_save(None, 0).name };
        self.memory.plant(Slot::Current, spoilt);
        self.owed.remove(&sound);
        self.owed.insert(spoilt);
    }

    fn step(&mut self) {
        self.wanted = None;
        self.change_the_weather();
        let number = self.rng.usize(..CONSOLES);
        self.consoles[number] = match self.consoles[number].take() {
            Some(running) => self.play(running),
            None if self.memory.kept_slots > 0 && self.rng.u8(..30) == 0 => {
                self.spoil();
                None
            }
            None => {
                // With no notes, builds cannot be told apart.
                let build = if self.memory.kept_slots > 0 { self.rng.u64(1..4) } else { 1 };
                let console = Console::start(&mut self.memory, build, &mut self.room);
                console.map(|console| (console, None))
            }
        };
    }

    fn play(&mut self, running: (Console, Option<Blob>)) -> Option<(Console, Option<Blob>)> {
        let (mut console, mut quick_save) = running;
        match self.rng.u8(..100) {
            ..45 => {
                let save = self.new_save(console.ram, console.build);
                console.commit(save);
            }
            45..70 => console.keeper.played(self.rng.u32(..100) << self.rng.u8(..8)),
            70..78 => quick_save = console.ram,
            78..84 => {
                self.write(&mut console);
                console.jump(quick_save);
                return Some((console, quick_save));
            }
            84..86 => {
                console.ram = Some(self.new_save(None, console.build));
                console.latest = console.ram;
                console.keeper.imported();
            }
            86..90 if !console.keeper.pace().is_waiting() && !self.menu.is_empty() => {
                let (wanted, blob) = self.menu[self.rng.usize(..self.menu.len())];
                self.wanted = Some(blob);
                if console.keeper.bring_back(&mut self.memory, &wanted, &mut self.room).is_ok() {
                    assert_eq!(self.memory.blob(Slot::Current), Some(blob));
                    self.tally.brought_back += 1;
                }
                return None;
            }
            86..94 => {
                self.write(&mut console);
                return None;
            }
            _ => return None,
        }
        let has_failed = console.keeper.pace().is_due(false) && !self.write(&mut console);
        let is_killed = has_failed && self.rng.bool();
        self.tally.killed_in_a_write += u32::from(is_killed);
        (!is_killed).then_some((console, quick_save))
    }

    fn continues(&self, mut later: Blob, earlier: Blob) -> bool {
        while let Some(&Origin { parent: Some(parent), build }) = self.origins.get(&later) {
            if parent == earlier {
                return self.origins[&parent].build == build;
            }
            later = parent;
        }
        false
    }

    fn judge(&mut self) -> Result<(), Blob> {
        let before = std::mem::replace(&mut self.menu, self.memory.menu(&mut self.room));
        let [current, previous] =
            [Slot::Current, Slot::Previous].map(|slot| self.memory.blob(slot));
        let is_damaged = current.is_some_and(|blob| blob.version.is_none());
        let was_damaged = std::mem::replace(&mut self.was_damaged, is_damaged);
        let fallback = previous.filter(|_| current.is_none() || is_damaged);
        let in_menu = self.menu.iter().map(|&(_, blob)| blob);
        let in_reach: Vec<_> = in_menu.chain(current).chain(fallback).collect();
        let is_written_over = |blob: &Blob| {
            let slot = before.iter().find(|(_, kept)| kept == blob).map(|(kept, _)| kept.slot);
            slot.is_some_and(|slot| self.memory.blob(Slot::Kept(slot)) != Some(*blob))
        };
        let is_gone = |blob: &Blob| !in_reach.contains(blob) || is_written_over(blob);
        let gone: Vec<_> = self.owed.extract_if(.., is_gone).collect();
        for blob in gone {
            let is_heir =
                |heir: &&Blob| heir.version >= blob.version && self.continues(**heir, blob);
            if let Some(&heir) = in_reach.iter().find(is_heir) {
                self.owed.insert(heir);
                continue;
            }
            // A damaged save and the sound one behind it are set aside in one step.
            let is_full = before.len() + usize::from(was_damaged) >= self.memory.kept_slots.into();
            let played = |kept: &Kept| kept.played_minutes.unwrap_or(u32::MAX);
            let stays = |other: &Blob| in_reach.contains(other) && Some(*other) != self.wanted;
            let is_least = |its: &Kept| {
                before.iter().all(|(kept, other)| played(kept) >= played(its) || !stays(other))
            };
            let has_least_play = was_damaged && blob.version.is_none()
                || before.iter().any(|(its, kept)| *kept == blob && is_least(its));
            if !(is_full && has_least_play) {
                return Err(blob);
            }
            self.tally.made_way += 1;
        }
        Ok(())
    }
}

#[test]
fn no_acknowledged_save_is_lost_in_a_million_steps() {
    let mut tally = Tally::default();
    for seed in 0..WORLDS {
        let mut rng = Rng::with_seed(seed);
        let kept_slots = rng.choice([0, 2, 4, 8, 16, 16]).unwrap();
        let mut world = World {
            memory: Memory { has_previous: rng.bool(), ..Memory::keeping(kept_slots) },
            rng,
            consoles: Default::default(),
            origins: BTreeMap::new(),
            owed: BTreeSet::new(),
            menu: Vec::new(),
            wanted: None,
            was_damaged: false,
            room: room(),
            tally: &mut tally,
        };
        for step in 0..STEPS {
            world.step();
            if let Err(lost) = world.judge() {
                panic!("seed {seed}, step {step}: {lost:?} is lost from {:?}", world.menu);
            }
        }
        assert!(world.memory.slots.len() <= usize::from(kept_slots) + 3, "seed {seed}");

        world.memory.trouble = Trouble::None;
        for (mut console, _) in std::mem::take(&mut world.consoles).into_iter().flatten() {
            assert!(world.write(&mut console) || kept_slots == 0, "seed {seed}: a retry failed");
            assert_eq!(world.judge(), Ok(()), "seed {seed}");
        }
    }
    println!("{tally:?}");
    let counts = [tally.failed, tally.killed_in_a_write, tally.brought_back, tally.made_way];
    assert!(counts.iter().chain(&tally.set_aside[1..]).all(|&count| count > 500), "{tally:?}");
}
