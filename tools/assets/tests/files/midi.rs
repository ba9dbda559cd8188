use kyotai_assets::{Compiled, compile_mml};
use kyotai_format::rom::Kind;
use kyotai_format::score::{Event, HELD, Instrument, ScoreHeader};

use crate::{asset, compile};

/// Tracks of events in hexadecimal, each with its wait first. A quarter note is 0x60.
fn file(tracks: &[&str]) -> Vec<u8> {
    let mut file = [b"MThd\0\0\0\x06\0\x01\0", &[tracks.len() as u8, 0, 0x60][..]].concat();
    for track in tracks {
        let words = track.split([' ', ',']).filter(|word| !word.is_empty());
        let mut bytes = Vec::from_iter(words.map(|word| u8::from_str_radix(word, 16).unwrap()));
        bytes.extend([0, 0xff, 0x2f, 0]);
        file.extend([b"MTrk", &(bytes.len() as u32).to_be_bytes(), &bytes[..]].concat());
    }
    file
}

fn midi(tracks: &[&str]) -> Compiled {
    compile(&[("song.mid", &file(tracks))]).unwrap()
}

/// The time, key and value of each event of one kind, in any voice.
fn events(compiled: &Compiled, op: u8) -> Vec<(u32, u8, u16)> {
    let score = asset(compiled, "SONG", Kind::SCORE).data;
    let header: ScoreHeader = bytemuck::pod_read_unaligned(&score[..size_of::<ScoreHeader>()]);
    let mut found = Vec::new();
    for start in header.starts.into_iter().filter(|&start| start != 0) {
        let mut time = 0;
        for event in score[start as usize..].chunks(6).map(bytemuck::pod_read_unaligned::<Event>) {
            found.extend((event.op == op).then_some((time, event.key, event.value)));
            time += u32::from(event.wait_ticks);
            if event.op == Event::END {
                break;
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

#[test]
fn notes_keep_their_times_across_tracks_and_the_tune_ends_with_its_bar() {
    let conductor = "00 ff 58 04 03 02 18 08, 00 ff 51 03 09 27 c0, 60 ff 51 03 06 1a 80";
    let song =
        midi(&[conductor, "00 90 3c 40, 30 3c 00, 30 40 40, 60 80 40 00", "18 91 30 40, 18 30 00"]);
    assert_eq!(events(&song, Event::NOTE), [(0, 60, 240), (120, 48, 120), (480, 64, 480)]);
    assert_eq!(events(&song, Event::TEMPO), [(0, 0, 100), (480, 0, 150)]);
    assert_eq!(events(&song, Event::END), [(1440, 1, 0)]);
    assert_eq!(song.warnings, []);
}

#[test]
fn controllers_reach_the_note_that_is_sounding() {
    let range = "00 b0 65 00, 00 64 00, 00 06 0c";
    let song = midi(&[&format!(
        "{range}, 00 40 7f, 00 90 3c 7f, 10 3c 00, 08 e0 00 60, 18 b0 0b 40, 00 0a 00, 30 40 00"
    )]);
    assert_eq!(events(&song, Event::NOTE), [(0, 60, 480)]);
    assert_eq!(events(&song, Event::DETUNE), [(0, 0, 0), (120, 0, 6 * 256)]);
    assert_eq!(events(&song, Event::VOLUME), [(0, 0, 200), (240, 0, 51)]);
    assert_eq!(events(&song, Event::PAN), [(0, 0, 0), (240, 0, -127_i16 as u16)]);
}

#[test]
fn programs_and_drums_are_the_built_in_instruments() {
    let first = |compiled: &Compiled| {
        let score = asset(compiled, "SONG", Kind::SCORE).data;
        let instrument = score[size_of::<ScoreHeader>()..][..size_of::<Instrument>()].to_vec();
        (instrument, events(compiled, Event::NOTE)[0].1)
    };
    for (track, mml) in [
        ("00 90 3c 40", "@piano c"),
        ("00 c3 49, 00 93 3c 40", "@flute c"),
        ("00 c0 21, 00 90 24 40", "@bass o2 c"),
        ("00 99 24 40", "@drums c"),
        ("00 b0 00 7f, 00 90 26 40", "@drums d"),
    ] {
        assert_eq!(first(&midi(&[track])), first(&compile_mml(mml).unwrap()), "{mml}");
    }
    let every = (0..128).map(|it| format!("00 c0 {it:x}, 00 99 {it:x} 40, 00 90 3c 40, 60 3c 00,"));
    assert_eq!(events(&midi(&[&String::from_iter(every)]), Event::NOTE).len(), 256);
}

#[test]
fn a_chord_too_thick_keeps_its_top_and_bottom() {
    let keys = (0..10).map(|step| format!("00 90 {:x} 40,", 40 + 5 * step));
    let song = midi(&[&(String::from_iter(keys) + "30 90 3e 40, 30 b0 7b 00")]);
    let notes = events(&song, Event::NOTE);
    assert!(notes.contains(&(0, 40, 480)) && notes.contains(&(0, 85, 480)), "{notes:?}");
    assert!(notes.contains(&(240, 62, 240)));
    assert!(song.warnings[0].to_string().contains("3 of its 11 are cut short or left out"));
}

#[test]
fn markers_set_the_loop_and_a_note_may_outlast_a_gate() {
    let marker = "60 ff 06 07 6c 6f 6f 70 45 6e 64";
    let song = midi(&[&format!("00 90 3c 40, 60 b0 6f 00, {marker}, 60 90 3e 40")]);
    assert_eq!(events(&song, Event::NOTE), [(0, 60, 960)]);
    assert_eq!(events(&song, Event::TEMPO), [(0, 0, 120), (480, 0, 120)]);

    let drone = midi(&["00 90 3c 40, f8 00 3c 00"]);
    assert_eq!(events(&drone, Event::NOTE), [(0, 60, HELD)]);
    assert_eq!(events(&drone, Event::SLUR), [(65_534, 60, (76_800 - 65_534) as u16)]);
}

#[test]
fn what_cannot_be_played_is_refused() {
    for (bytes, wanted) in [
        (file(&["00 c0 01"]), "plays no note"),
        (file(&["00 90 3c 40, ff ff ff 7f 3c 00"]), "over 20 minutes"),
        (b"MThd".to_vec(), "no MIDI file"),
    ] {
        let error = compile(&[("song.mid", &bytes)]).map(drop).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}
