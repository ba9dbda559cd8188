//! Tracker modules, from the file to the sound.

mod files;
mod likeness;
mod spectrum;

use std::fs;

use kyotai_assets::{Compiled, Error, RomBuilder};
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_format::output::SoundCommand;
use kyotai_format::rom::Rom;
use kyotai_format::tracker::{MOST_SLOTS, Slot};
use kyotai_machine::{SoundChip, Tracker};
use proptest::collection::vec;
use proptest::prelude::*;

/// The flags of an IT in stereo, with instruments and linear slides.
const USUAL: usize = 13;
const BUSY: &str = "C-5 #1 H84|C-4 #2,E-5|,G-5 D04||C-5 #3,|===,C-6 F08,,|C-6 Q42";
/// A row at speed 6 and tempo 125.
const ROW_SAMPLES: usize = 6 * 882;

fn compile(file: &[u8]) -> Result<Compiled, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tune.xm"), file).unwrap();
    fs::write(folder.path().join("rest.mml"), "A: L r1 c").unwrap();
    kyotai_assets::compile(folder.path())
}

#[derive(Clone)]
struct Rig {
    assets: Compiled,
    chip: SoundChip,
    tracker: [Slot; MOST_SLOTS],
}

impl Rig {
    fn playing(file: &[u8]) -> Self {
        let assets = compile(file).unwrap();
        let mut rig = Self { assets, chip: SoundChip::SILENT, tracker: [[0; _]; _] };
        rig.music("TUNE");
        rig
    }

    fn command(&mut self, command: SoundCommand) {
        self.chip.command(command, self.assets.bank());
        self.tracker.command(command, self.assets.bank());
    }

    fn music(&mut self, name: &str) {
        self.command(SoundCommand::Music(self.assets.asset(name).unwrap()));
    }

    fn run(&mut self, frames: usize) -> Vec<[i16; 2]> {
        let (rom, mut sound) = (self.assets.bank(), vec![[[0; 2]; FRAME_SAMPLES]; frames]);
        for frame in &mut sound {
            self.tracker.end_update(rom);
            self.chip.mix(rom, frame);
            self.tracker.mix(&mut self.chip, rom, frame);
        }
        sound.into_flattened()
    }
}

fn peak(sound: &[[i16; 2]]) -> u16 {
    sound.as_flattened().iter().map(|value| value.unsigned_abs()).max().unwrap()
}

#[test]
fn the_position_counts_rows_and_goes_back_at_the_loop_with_or_without_mixing() {
    let mut mixed = Rig::playing(&files::xm("C-5 #1;E-5,,,,,,,B01", true));
    let mut unmixed = mixed.clone();
    for frame in 0..600 {
        let ticks = frame * FRAME_SAMPLES / (ROW_SAMPLES / 6);
        let ticks = if ticks < 16 * 6 { ticks } else { 16 * 6 + (ticks - 16 * 6) % (8 * 6) };
        assert_eq!(mixed.tracker.music_ticks(), Some(20 * ticks as u32), "frame {frame}");
        assert_eq!(unmixed.tracker.music_ticks(), Some(20 * ticks as u32));
        assert!(peak(&mixed.run(1)) > 1000);
        unmixed.tracker.end_update(unmixed.assets.bank());
    }
}

#[test]
fn a_module_that_stops_itself_ends_and_can_be_played_again() {
    let mut rig = Rig::playing(&files::protracker("C-5 #1,,,F00"));
    let first = rig.run(40);
    assert!(peak(&first[3 * ROW_SAMPLES..4 * ROW_SAMPLES]) > 1000);
    assert_eq!(peak(&first[4 * ROW_SAMPLES + 500..]), 0);
    assert_eq!(rig.tracker.music_ticks(), None);
    rig.music("TUNE");
    assert!(rig.run(40) == first);
}

#[test]
fn it_plays_on_when_asked_again_and_gives_way_to_other_music() {
    let mut rig = Rig::playing(&files::it(BUSY, USUAL));
    rig.run(10);
    let mut asked = rig.clone();
    asked.music("TUNE");
    assert!(asked.run(10) == rig.run(10));

    rig.music("REST");
    assert_eq!((peak(&rig.run(3)[FRAME_SAMPLES..]), rig.tracker.music_ticks()), (0, None));
    assert!(rig.tracker.state().is_empty() && rig.chip.voices_in_use() == 1);
    rig.music("TUNE");
    assert_eq!((rig.chip.voices_in_use(), rig.chip.music_ticks()), (0, None));
}

#[test]
fn it_fades_out_however_often_that_is_asked_for() {
    let mut rig = Rig::playing(&files::xm("C-5 #1", true));
    let full = peak(&rig.run(5));
    let fade = |_| {
        rig.command(SoundCommand::StopMusic(40));
        peak(&rig.run(1))
    };
    let peaks: Vec<_> = (0..42).map(fade).collect();
    assert!(peaks[..39].is_sorted_by(|a, b| a > b), "{peaks:?}");
    assert!(peaks[19].abs_diff(full / 4) < full / 20 && peaks[41] == 0, "{peaks:?}");
    assert_eq!(rig.tracker.music_ticks(), None);
}

#[test]
fn a_muted_channel_is_silent_with_all_its_notes_and_keeps_time() {
    let mut whole = Rig::playing(&files::it("C-5 #1|C-4 #2,E-5,G-5", USUAL));
    let mut muted = whole.clone();
    muted.command(SoundCommand::MuteTracks(1));
    assert!(muted.run(20) == Rig::playing(&files::it("|C-4 #2", USUAL)).run(20));
    muted.command(SoundCommand::MuteTracks(0));
    assert!(muted.run(11)[3 * FRAME_SAMPLES..] == whole.run(31)[23 * FRAME_SAMPLES..]);
}

#[test]
fn its_state_is_all_that_a_copy_needs() {
    let mut rig = Rig::playing(&files::it(BUSY, USUAL));
    let mut copy = Rig { tracker: [[0; _]; _], ..rig.clone() };
    rig.run(25);
    let state = rig.tracker.state();
    copy.tracker.room()[..state.len()].copy_from_slice(state);
    assert!(copy.run(200) == rig.run(200));
}

#[test]
fn notes_that_ring_on_are_held_to_the_voices_with_a_warning() {
    let rows = ["C-5 #1 A01|D-5 #1|E-5 #1|F-5 #1"; 16].join(",");
    let assets = compile(&files::it(&format!("{rows};{rows}"), USUAL)).unwrap();
    assert_eq!(assets.bank().entries()[0].frames, 64);
    assert!(assets.warnings[0].to_string().contains("past 16 in a channel"));
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let mut wide = files::xm("C-5 #1", true);
    wide[68] = 66;
    let endless = "C-5 #1 F1F|F20,E6F,|E6F,||E6F";
    for (file, complaint) in [
        (
            files::protracker(";C-5 #1,|EF8"),
            "pattern 1, row 1, channel 2: the console cannot play `EFx`",
        ),
        (files::it("C-5 #1 S9F", USUAL), "OpenMPT's own"),
        ([files::it("C-5 #1", USUAL), b"STPM..MT\x01\0\x02".to_vec()].concat(), "tempo modes"),
        (files::xm(endless, true), "over 20 minutes"),
        (files::s3m(""), "plays no note"),
        (wide, "66 channels"),
        (files::s3m("C-5 #1")[..200].to_vec(), "cut short"),
        (b"module example.com/game".to_vec(), "not a MOD, XM, S3M or IT"),
    ] {
        let error = compile(&file).map(drop).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

fn damage(bytes: &mut [u8], changes: &[(usize, u8)]) {
    for &(at, byte) in changes {
        bytes[at % bytes.len()] = byte;
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_damaged_file_is_refused_or_plays(kind in 0..4_usize, changes in vec(any::<(usize, u8)>(), 1..12)) {
        let numbered = "C-5 #1 484|C-4 #2,E-5 308,G-5 A04||C-5 #3,E92";
        let mut file = [files::protracker(numbered), files::xm(numbered, false), files::s3m(BUSY), files::it(BUSY, USUAL)][kind].clone();
        let header = file.len().min(2400);
        damage(&mut file[..header], &changes);
        match compile(&file) {
            Ok(_) => prop_assert_eq!(Rig::playing(&file).run(3).len(), 3 * FRAME_SAMPLES),
            Err(error) => prop_assert!(error.to_string().contains("tune.xm")),
        }
    }

    #[test]
    fn any_bytes_in_rom_or_in_the_state_are_safe_to_play_and_can_be_stopped(
        in_rom in vec(any::<(usize, u8)>(), 0..30),
        in_state in vec(any::<(usize, u8)>(), 0..200),
    ) {
        let mut rig = Rig::playing(&files::it(BUSY, USUAL));
        rig.run(20);
        let entry = rig.assets.bank().entries()[0];
        let mut module = rig.assets.bank().get(0, entry.kind).unwrap().data.to_vec();
        // The header and the tables are at its two ends, round the samples.
        let tables = module.len() - 900;
        for (number, change) in in_rom.chunks(1).enumerate() {
            damage(if number % 8 == 7 { &mut module[..160] } else { &mut module[tables..] }, change);
        }
        let mut builder = RomBuilder::new();
        builder.push(entry, &module);
        rig.assets.rom = builder.finish();
        prop_assert!(Rom::parse(bytemuck::cast_slice(&rig.assets.rom)).is_ok());
        let used = rig.tracker.state().len();
        damage(&mut rig.tracker.room()[12..used], &in_state);
        rig.run(130);
        rig.command(SoundCommand::StopMusic(0));
        prop_assert_eq!(peak(&rig.run(3)[2 * FRAME_SAMPLES..]), 0);
    }
}
