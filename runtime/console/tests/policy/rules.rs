//! What is set aside, what is not, and what makes way.

use kyotai_console::{Failure, Slot, Why, file};

use crate::memory::{Blob, Console, Memory, Trouble, room};

const MINUTE: u32 = 3600;

fn start(memory: &mut Memory, build: u64) -> Console {
    Console::start(memory, build, &mut room()).unwrap()
}

/// Returns what the player is told.
fn save(console: &mut Console, memory: &mut Memory, version: u16, name: u32) -> Option<Why> {
    console.commit(Blob::new(version, name));
    console.write(memory, &mut room()).unwrap();
    assert_eq!(memory.blob(Slot::Current), console.latest);
    console.keeper.news()
}

fn kept(memory: &mut Memory) -> Vec<(Why, u32)> {
    let named =
        |(kept, blob): (kyotai_console::Kept, Blob)| (kept.why, u32::from_le_bytes(blob.name));
    memory.menu(&mut room()).into_iter().map(named).collect()
}

#[test]
fn ordinary_play_keeps_nothing_and_costs_one_write_a_save() {
    let memory = &mut Memory::keeping(4);
    for name in 0..10 {
        assert_eq!(save(&mut start(memory, 1), memory, 1 + name as u16 / 5, name), None);
    }
    assert_eq!(save(&mut start(memory, 1), memory, 2, 9), None);
    assert_eq!((kept(memory), memory.writes), (vec![], 11));
}

#[test]
fn each_threatened_save_is_kept_once_with_its_reason() {
    let memory = &mut Memory::keeping(8);
    memory.plant(Slot::Current, Blob { version: None, name: [0; 4] });
    assert_eq!(save(&mut start(memory, 1), memory, 1, 1), Some(Why::Unreadable));
    assert_eq!(save(&mut start(memory, 2), memory, 5, 2), Some(Why::OtherBuild));
    let (mut first, mut second) = (start(memory, 1), start(memory, 1));
    assert_eq!(save(&mut first, memory, 1, 3), Some(Why::Newer));
    assert_eq!(save(&mut second, memory, 1, 4), Some(Why::OtherWriter));
    assert_eq!(save(&mut second, memory, 1, 5), None);
    second.jump(Some(Blob::new(1, 4)));
    assert_eq!(save(&mut second, memory, 1, 6), Some(Why::WentBack));
    assert_eq!(save(&mut second, memory, 1, 7), None);
    let reasons = [Why::WentBack, Why::OtherWriter, Why::Newer, Why::OtherBuild, Why::Unreadable];
    assert_eq!(kept(memory), reasons.into_iter().zip([5, 3, 2, 1, 0]).collect::<Vec<_>>());
}

#[test]
fn two_consoles_that_take_turns_keep_only_each_others_last_save() {
    let memory = &mut Memory::keeping(4);
    let mut consoles = [start(memory, 1), start(memory, 1)];
    for name in 0..50 {
        save(&mut consoles[name as usize % 2], memory, 1, name);
    }
    assert_eq!(kept(memory), [(Why::OtherWriter, 48)]);
}

#[test]
fn no_number_of_short_plays_pushes_out_a_long_one_or_the_first_or_the_last() {
    let memory = &mut Memory::keeping(4);
    for name in 0..100 {
        let mut console = start(memory, 1 + u64::from(name));
        console.keeper.played(if name == 30 { 90 * MINUTE } else { 2 });
        save(&mut console, memory, 1, name);
    }
    let names: Vec<_> = kept(memory).into_iter().map(|(_, name)| name).collect();
    assert!(names.len() == 4 && [98, 30, 0].iter().all(|name| names.contains(name)), "{names:?}");
    let long = memory.menu(&mut room()).into_iter().find(|(_, blob)| *blob == Blob::new(1, 30));
    assert_eq!(long.unwrap().0.play(kyotai::Language::English).to_string(), "90 min of play");
}

#[test]
fn a_save_from_before_there_were_notes_outranks_any_counted_one() {
    let memory = &mut Memory::keeping(2);
    memory.plant(Slot::Current, Blob::new(1, 0));
    for name in 1..10 {
        let mut console = start(memory, name.into());
        console.keeper.played(1000 * MINUTE);
        save(&mut console, memory, 1, name);
    }
    assert_eq!(kept(memory), [(Why::OtherBuild, 8), (Why::OtherBuild, 0)]);
}

#[test]
fn bringing_one_back_keeps_the_present_one_even_in_a_full_set() {
    let memory = &mut Memory::keeping(2);
    for name in 1..=3 {
        save(&mut start(memory, name.into()), memory, 1, name);
    }
    let (wanted, blob) = memory.menu(&mut room())[0];
    start(memory, 3).keeper.bring_back(memory, &wanted, &mut room()).unwrap();
    assert_eq!(start(memory, 3).ram, Some(blob));
    assert_eq!(kept(memory), [(Why::Swapped, 3), (Why::OtherBuild, 2)]);
}

#[test]
fn losing_the_notes_loses_no_kept_save() {
    let memory = &mut Memory::keeping(4);
    for name in 1..=3 {
        memory.slots.remove(&Slot::Notes);
        save(&mut start(memory, 1), memory, 1, name);
    }
    assert_eq!(kept(memory), [(Why::OtherBuild, 2), (Why::Unknown, 1)]);
}

#[test]
fn with_nowhere_to_keep_a_newer_save_it_is_left_and_the_write_fails() {
    let memory = &mut Memory::keeping(0);
    save(&mut start(memory, 2), memory, 2, 1);
    let mut older = start(memory, 1);
    older.commit(Blob::new(1, 2));
    assert_eq!(older.write(memory, &mut room()), Err(Failure::CannotKeep));
    assert!(older.keeper.pace().is_failing() && memory.slots.len() == 1);
    assert_eq!(memory.blob(Slot::Current), Some(Blob::new(2, 1)));
}

#[test]
fn a_write_that_failed_but_went_through_is_not_taken_for_another_consoles() {
    let memory = &mut Memory::keeping(4);
    let mut console = start(memory, 1);
    save(&mut console, memory, 1, 1);
    memory.trouble = Trouble::FalseAlarmAfter(2);
    console.commit(Blob::new(1, 2));
    assert!(console.write(memory, &mut room()).is_err());
    assert_eq!(memory.blob(Slot::Current), console.latest);
    memory.trouble = Trouble::None;
    assert_eq!(save(&mut console, memory, 1, 3), None);
}

#[test]
fn the_sample_of_the_first_notes_opens_whole() {
    let memory = &mut Memory::keeping(16);
    for slot in [Slot::Current, Slot::Notes, Slot::Kept(0)] {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/kept-1");
        let bytes = std::fs::read(format!("{folder}/sample.save{slot}")).unwrap();
        let save = file::parse(&bytes[..file::HEADER_BYTES], &bytes[file::HEADER_BYTES..]).unwrap();
        memory.slots.insert(slot, (Some(save.version), save.bytes.to_vec()));
    }
    let [(kept, blob)] = memory.menu(&mut room())[..] else { panic!("one is kept") };
    assert_eq!((kept.why, kept.played_minutes, blob), (Why::Newer, Some(3), Blob::new(2, 11_000)));
}

#[test]
fn a_copy_that_is_cut_off_does_not_stay_in_the_set_for_good() {
    for cut in 0..4 {
        let memory = &mut Memory::keeping(4);
        let mut owner = start(memory, 1);
        for name in 0..10 {
            let mut killed = start(memory, 1);
            save(&mut owner, memory, 1, name);
            killed.commit(Blob::new(1, 100 + name));
            memory.trouble = Trouble::CutAfter(cut);
            let _ = killed.write(memory, &mut room());
            memory.trouble = Trouble::None;
        }
        let menu = memory.menu(&mut room());
        assert!(menu.iter().all(|(kept, _)| kept.played_minutes.is_some()), "{cut}: {menu:?}");
    }
}
