//! Modules sound as `openmpt123` plays them.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use kyotai_format::limits::FRAME_SAMPLES;

use crate::spectrum::distance;
use crate::{Rig, files};

/// A wrong semitone or a wrong row is over this: see the test of the measure.
const CLOSE: f64 = 0.1;

/// The taps with which it joins a sample's values: as the chip does, and as it does by default.
const LINEAR: &str = "2";
const SINC: &str = "8";

/// Once through, and once more round its loop.
fn openmpt(file: &[u8], ending: &str, taps: &str) -> Vec<[i16; 2]> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("tune.{ending}"));
    fs::write(&path, file).unwrap();
    let options =
        "--batch --quiet --stdout --no-float --samplerate 44100 --dither 0 --subsong 0 --repeat 1";
    let played = Command::new("openmpt123")
        .args(options.split(' '))
        .args(["--filter", taps])
        .arg(path)
        .output();
    let bytes = played.expect("`cargo xtask setup` installs openmpt123").stdout;
    assert!(bytes.len() > 44_100, "openmpt123 played nothing");
    // It adds a tenth of a second of fade.
    bytes[..bytes.len() - 4 * 4410].chunks(4).map(bytemuck::pod_read_unaligned).collect()
}

fn both(file: &[u8], ending: &str) -> [Vec<[i16; 2]>; 2] {
    let wanted = openmpt(file, ending, LINEAR);
    [Rig::playing(file).run(wanted.len() / FRAME_SAMPLES), wanted]
}

fn assert_alike(ending: &str, write: impl Fn(&str) -> Vec<u8>, tunes: &[&str]) {
    let measure = |tune: &&str| {
        let [heard, wanted] = both(&write(tune), ending);
        let distance = distance(&heard, &wanted);
        println!("{distance:.3} {ending} {tune}");
        distance
    };
    let distances: Vec<_> = tunes.iter().map(measure).collect();
    assert!(distances.iter().all(|&distance| distance < CLOSE), "{distances:.3?}");
}

#[test]
fn the_measure_tells_a_wrong_tune() {
    let wanted = openmpt(&files::xm("C-5 #1,,,,E-5,,,,G-5 488,400,400", true), "xm", LINEAR);
    for wrong in [
        "C-5 #1,,,,F-5,,,,G-5 488,400,400",
        "C-5 #1,,,,,E-5,,,G-5 488,400,400",
        "C-5 #1,,,,E-5,,,,G-5",
        "C-5 #1 C28,,,,E-5,,,,G-5 488,400,400",
    ] {
        let heard = Rig::playing(&files::xm(wrong, true)).run(wanted.len() / FRAME_SAMPLES);
        assert!(distance(&heard, &wanted) > CLOSE, "{wrong}");
    }
}

const NUMBERED: &[&str] = &[
    "C-5 #1|E-4 #2,,|,G-5 C20,,C-6 #3|C-5,,,#1|C-5 908,,|D-5 900",
    "C-5 #1 047,047,037,037,108,108,204,204,E1F,E2F,E2F",
    "C-5 #1,G-5 308,300,502,300,C-5 #1 320,488,400,602,4CF,E42,400,E41,400",
    "C-5 #1 A02,A02,A40,EB8,EA4,C20,784,700,700,C-5 #1 EC3,E-5 #1 ED3,C-5 #2 E92,C-5 #1 E53",
    "C-5 #1 F03,E-5 E60,G-5,C-6 E62,F96,D-5 EE2,F08,D04;C-4,,,,A-5 #3 8F0,,F-5 840|F7D,B01",
];

const LETTERED: &[&str] = &[
    "C-5 #1|E-4 #2,,G-5 v32,,C-6 #3|C-5,,,^^^|C-5 O08,,|D-5 O00",
    "C-5 #1 J47,J00,J37,F08,F00,E04,EFF,FEF,FF8,,,^^^",
    "C-5 #1,G-5 G08,G00,L02,G00,C-5 #1 G20,H88,H00,K02,HCF,U8F,U00,^^^",
    "C-5 #1 D02,D00,D40,DF8,D4F,v32,R88,R00,I21,I00,C-5 #1 SC3,E-5 #1 SD3,C-5 #2 Q42,Q00",
    "C-5 #1 A03,E-5 SB0,G-5,C-6 SB2,T96,D-5 SE2,A08 ,C04;C-4,,,,A-5 #3 S82,V20,F-5 X60|T7D,B01",
];

#[test]
fn a_mod_sounds_right() {
    assert_alike("mod", files::protracker, NUMBERED);
}

#[test]
fn an_xm_sounds_right() {
    let own = [
        "C-5 #3,,,,,===,,,,E-5 #3,,L02,K03,,#3",
        "C-5 #1 v48,v98,v114,v136,v148,v194,v232,v216,G-5 v242,v168,v184,v176",
        "C-5 #1 G20,H10,H00,H02,G40,P08,P80,X1F,X2F,T21,T00,C-5 #2 R42,R00",
    ];
    assert_alike("xm", |tune| files::xm(tune, true), &[NUMBERED, &own].concat());
    assert_alike("xm", |tune| files::xm(tune, false), &NUMBERED[1..3]);
}

#[test]
fn an_s3m_sounds_right() {
    assert_alike("s3m", files::s3m, LETTERED);
}

#[test]
fn an_it_sounds_right() {
    let own = [
        "C-5 #1,,E-5,,G-5,,C-6,S70,,D-5 S73,,F-5,,===",
        "C-5 #3,,,,G-5,,,===,,,|C-5 #2,,,|===",
        "C-6 #1 Z40,Z30,Z8C,Z50,Z20,Z80,C-6 Z7F",
        "C-5 #1 M20,N10,N02,P04,P20,Y48,Y00,W04,W40,T12,T00,T05,S62,V80|T7D",
        "C-5 #1 v40,v70,v80,v87,v97,v107,v119,v130,v190,G-5 v197,v208 H80",
    ];
    let [stereo, instruments, linear, old_effects, compatible] = [1, 4, 8, 16, 32];
    let usual = stereo | instruments | linear;
    assert_alike("it", |tune| files::it(tune, usual), &[LETTERED, &own].concat());
    assert_alike("it", |tune| files::it(tune, stereo | old_effects | compatible), &LETTERED[..4]);
}

#[test]
fn the_example_sounds_right() {
    let file = include_bytes!("../../../../carts/examples/module/assets/harbor.xm");
    assert_alike("xm", |_| file.to_vec(), &["harbor"]);
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_modules_sound_right_at_about_their_own_size() {
    let corpus = PathBuf::from(env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set"));
    let names = [
        "Rulz_Outside.mod",
        "s3m_template.s3m",
        "drozerix_-_mecanum_overdrive.xm",
        "battle_clean.it",
    ];
    let is_right = names.map(|name| {
        let file = fs::read(corpus.join("brought/music").join(name)).unwrap();
        let [heard, wanted] = both(&file, name);
        let parts = heard.chunks_exact(5 * 44_100).zip(wanted.chunks_exact(5 * 44_100));
        let worst = parts.map(|(heard, wanted)| distance(heard, wanted)).fold(0.0, f64::max);
        let [linear, sinc] = [wanted, openmpt(&file, name, SINC)].map(|it| distance(&heard, &it));
        let rom = Rig::playing(&file).assets.bank().entries()[0];
        println!("{name}: {} bytes take {}, on {} voices", file.len(), rom.len, rom.frames);
        println!(
            "  {linear:.3}, at worst {worst:.3} over five seconds; {sinc:.3} from its default"
        );
        linear < CLOSE && worst.max(sinc) < 1.5 * CLOSE && rom.len as usize <= file.len()
    });
    assert_eq!(is_right, [true; 4]);
}
