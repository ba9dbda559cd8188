//! `kyotai asset` on sounds, against what sox and openmpt123 make of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kyotai_format::limits::SAMPLE_RATE;
use tempfile::tempdir;

use crate::program::{Outcome, kyotai, program, root, write};

fn sox(folder: &Path, arguments: &str) {
    Outcome::of(Command::new("sox").current_dir(folder).arg("-R").args(arguments.split(' ')))
        .succeeds();
}

/// The left side of what the console plays.
fn heard(file: &Path, options: &[&str]) -> Vec<f64> {
    let folder = tempdir().unwrap();
    Outcome::of(program(&folder).arg("asset").arg(file).args(["-o", "it.wav"]).args(options))
        .succeeds();
    let mut wav = hound::WavReader::open(folder.path().join("it.wav")).unwrap();
    wav.samples::<i16>().step_by(2).map(|value| value.unwrap().into()).collect()
}

fn seconds(sound: &[f64]) -> f64 {
    sound.len() as f64 / f64::from(SAMPLE_RATE)
}

fn power(sound: &[f64]) -> f64 {
    sound.iter().map(|value| value * value).sum()
}

/// The size of the difference against that of `wanted`.
fn distance(sound: &[f64], wanted: &[f64]) -> f64 {
    let apart = Vec::from_iter(sound.iter().zip(wanted).map(|(a, b)| a - b));
    (power(&apart) / power(wanted)).sqrt()
}

/// It plays as the plain WAV file that sox decodes it to.
#[track_caller]
fn assert_read_as_sox_reads(file: &Path, most_distance: f64) {
    let folder = tempdir().unwrap();
    sox(folder.path(), &format!("{} -D -e signed -b 16 plain.wav", file.display()));
    let (sound, wanted) = (heard(file, &[]), heard(&folder.path().join("plain.wav"), &[]));
    let apart = distance(&sound, &wanted);
    println!("{}: {apart:.3}", file.display());
    assert!(apart < most_distance && sound.len() == wanted.len(), "{file:?}: {apart}");
}

#[test]
fn every_kind_of_recording_plays_as_sox_decodes_it() {
    let folder = tempdir().unwrap();
    sox(folder.path(), "-n -r 32000 -c 2 -b 16 source.wav synth 0.3 sine 200:900 sine 330 gain -6");
    for kind in [
        "-b 8 a.wav",
        "-b 24 b.wav",
        "-b 32 -c 6 c.wav",
        "-B d.wav",
        "-e float -b 32 e.wav",
        "-e float -b 64 f.wav",
        "-e a-law g.wav",
        "-e mu-law h.wav",
        "-e ima-adpcm i.wav",
        "-e ms-adpcm j.wav",
        "-e ms-adpcm -c 1 k.wav",
        "l.ogg",
        "m.flac",
        "-b 24 n.FLAC",
        "-C 128 o.mp3",
    ] {
        sox(folder.path(), &format!("source.wav {kind}"));
        let file = folder.path().join(kind.rsplit(' ').next().unwrap());
        if kind.ends_with("mp3") {
            // sox loses the last frame.
            sox(folder.path(), "o.mp3 o.wav");
            let (sound, wanted) = (heard(&file, &[]), heard(&folder.path().join("o.wav"), &[]));
            assert!(distance(&sound[..13_000], &wanted[..13_000]) < 0.03);
        } else {
            assert_read_as_sox_reads(&file, 0.03);
        }
    }
    sox(folder.path(), "source.wav -e gsm-full-rate -c 1 phone.wav");
    kyotai(&folder, "asset phone.wav -o out.wav").fails_with(&["number 49", "export it as"]);
}

#[test]
fn a_tune_is_played_once_through_with_its_instruments() {
    let folder = tempdir().unwrap();
    let text = "instrument x sample=keys_harp\nsound loop: c2 L e2\nsound harp: @x c16";
    write(folder.path(), "assets/songs/a.mml", text);
    write(folder.path(), "assets/keys/other.ogg", "not read");
    sox(folder.path(), "-n assets/keys/harp.flac synth 0.5 sine 440");
    let file = folder.path().join("assets/songs/a.mml");
    for (options, wanted) in [(&[][..], 2.5), (&["--sound", "Loop"], 2.0), (&["--sound=harp"], 0.5)]
    {
        let seconds = seconds(&heard(&file, options));
        assert!((wanted..wanted + 0.15).contains(&seconds), "{options:?}: {seconds}");
    }

    let mml = "asset assets/songs/a.mml";
    kyotai(&folder, &format!("{mml} --sound x -o a.wav")).fails_with(&["no `sound x`"]);
    kyotai(&folder, &format!("{mml} -o a.png")).fails_with(&["a sound is written as .wav"]);
    let recording = fs::read(folder.path().join("assets/keys/harp.flac")).unwrap();
    kyotai(&folder, &format!("{mml} -o assets/keys/harp.flac")).fails_with(&["harp.flac"]);
    assert!(fs::read(folder.path().join("assets/keys/harp.flac")).unwrap() == recording);
}

#[track_caller]
fn assert_as_long_as_in_openmpt(module: &Path) {
    let info = Outcome::of(Command::new("openmpt123").arg("--info").arg(module)).succeeds().output;
    let line = info.lines().find(|line| line.starts_with("Duration")).unwrap();
    let parts = Vec::from_iter(line.split(':').skip(1).map(|it| it.trim().parse::<f64>().unwrap()));
    let (seconds, wanted) = (seconds(&heard(module, &[])), 60.0 * parts[0] + parts[1]);
    assert!((seconds - wanted).abs() < 0.2, "{module:?}: {seconds} s for {wanted} s");
}

#[test]
fn a_module_is_played_once_through() {
    assert_as_long_as_in_openmpt(&root().join("carts/examples/module/assets/harbor.xm"));
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_of_sounds_that_authors_bring_plays_right() {
    let corpus = PathBuf::from(std::env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set"));
    let mut compared = 0;
    for kind in ["wav", "mml"] {
        for entry in fs::read_dir(corpus.join("brought").join(kind)).unwrap() {
            let answer = entry.unwrap().path().to_str().unwrap().to_owned();
            if answer.contains(".expected") {
                let sound = heard(answer.replace(".expected", "").as_ref(), &[]);
                let wanted = heard(answer.as_ref(), &[]);
                assert!(
                    sound.len() == wanted.len() && distance(&sound, &wanted) < 0.03,
                    "{answer}"
                );
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 10);
    let high = heard(&corpus.join("brought/wav/above_11khz.wav"), &[]);
    assert!(high[500..8000].iter().all(|value| value.abs() < 16.0));

    let music = corpus.join("brought/music");
    assert_read_as_sox_reads(&music.join("audio_bgm1.ogg"), 0.1);
    assert_as_long_as_in_openmpt(&music.join("Rulz_Outside.mod"));
    let midi = heard(&music.join("gather-your-party.mid"), &[]);
    assert!(seconds(&midi) > 30.0 && (power(&midi) / midi.len() as f64).sqrt() > 1000.0);
}
