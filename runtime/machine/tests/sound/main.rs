//! The sound chip, judged by what comes out of it.

mod steering;

use std::f64::consts::TAU;

use kyotai_assets::{Compiled, RomBuilder};
use kyotai_format::limits::{FRAME_SAMPLES, SAMPLE_RATE};
use kyotai_format::output::{Change, EchoFrame, Effect, SoundCommand};
use kyotai_format::rom::{AssetId, Entry, Kind, Rom};
use kyotai_format::score::{BLOCK_SAMPLES, Event, Instrument, ScoreHeader};
use kyotai_machine::SoundChip;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RATE: f64 = SAMPLE_RATE as f64;

#[derive(Clone)]
struct Rig {
    chip: SoundChip,
    assets: Compiled,
    echo: Vec<EchoFrame>,
}

impl Rig {
    /// Starts the file's own tune, if it has one.
    fn new(mml: &str) -> Self {
        Self::of(kyotai_assets::compile_mml(mml).unwrap())
    }

    /// The same, beside `tone.wav`: a quarter of a second at 440 Hz and half of full scale.
    fn with_tone(sample_rate: u32, mml: &str) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let mut wav = hound::WavWriter::create(dir.path().join("tone.wav"), spec).unwrap();
        for n in 0..sample_rate / 4 {
            let phase = TAU * 440.0 * f64::from(n) / f64::from(sample_rate);
            wav.write_sample((phase.sin() * 16_384.0) as i16).unwrap();
        }
        wav.finalize().unwrap();
        std::fs::write(dir.path().join("song.mml"), mml).unwrap();
        Self::of(kyotai_assets::compile(dir.path()).unwrap())
    }

    fn of(assets: Compiled) -> Self {
        // What the room holds at first must never be heard.
        let mut rig = Self { chip: SoundChip::SILENT, assets, echo: vec![[9999; _]; 30] };
        rig.send(SoundCommand::Music(rig.assets.asset("SONG").unwrap_or(AssetId::NONE)));
        rig
    }

    fn send(&mut self, command: SoundCommand) {
        self.chip.command(command, self.assets.bank());
    }

    fn effect(&self, name: &str) -> Effect {
        let asset = self.assets.asset(name).unwrap();
        Effect { asset, volume: 255, pan: 0, pitch: 0, priority: 0 }
    }

    fn play(&mut self, name: &str, priority: u8) {
        self.send(SoundCommand::Effect(Effect { priority, ..self.effect(name) }));
    }

    /// The left side and the right.
    fn run(&mut self, frames: usize) -> [Vec<i16>; 2] {
        let (mut sides, mut frame) = ([Vec::new(), Vec::new()], [[0; 2]; FRAME_SAMPLES]);
        for _ in 0..frames {
            self.chip.end_update(self.assets.bank());
            self.chip.mix(self.assets.bank(), &mut frame);
            self.chip.add_echo(&mut self.echo, &mut frame);
            for (side, values) in sides.iter_mut().enumerate() {
                values.extend(frame.map(|sample| sample[side]));
            }
        }
        sides
    }

    fn left(&mut self, frames: usize) -> Vec<i16> {
        let [left, _] = self.run(frames);
        left
    }
}

fn peak(values: &[i16]) -> f64 {
    values.iter().map(|value| value.unsigned_abs()).max().unwrap().into()
}

fn between(values: &[i16], from_ms: usize, to_ms: usize) -> &[i16] {
    &values[from_ms * 441 / 10..to_ms * 441 / 10]
}

fn hertz(values: &[i16]) -> f64 {
    let rises = values.windows(2).enumerate().filter(|(_, two)| two[0] < 0 && two[1] >= 0);
    let time = |(at, two): (usize, &[i16])| {
        at as f64 + f64::from(two[0]) / (f64::from(two[0]) - f64::from(two[1]))
    };
    let times: Vec<_> = rises.map(time).collect();
    (times.len() - 1) as f64 * RATE / (times[times.len() - 1] - times[0])
}

#[track_caller]
fn assert_pitch(values: &[i16], wanted: f64, cents: f64) {
    let heard = hertz(values);
    assert!((heard / wanted).log2().abs() * 1200.0 < cents, "{heard} Hz, not {wanted}");
}

/// The amplitude at one frequency.
fn strength(values: &[i16], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (n, &value) in values.iter().enumerate() {
        let window = 1.0 - (TAU * n as f64 / values.len() as f64).cos();
        let (sin, cos) = (TAU * hertz * n as f64 / RATE).sin_cos();
        real += f64::from(value) * window * cos;
        imaginary += f64::from(value) * window * sin;
    }
    2.0 * f64::hypot(real, imaginary) / values.len() as f64
}

/// Where sound starts after silence.
fn onsets(values: &[i16]) -> Vec<usize> {
    let loud = values.iter().enumerate().filter(|(_, value)| **value != 0).map(|(at, _)| at);
    let mut last = None;
    loud.filter(|&at| last.replace(at).is_none_or(|last| at - last > 200)).collect()
}

#[test]
fn every_wave_is_in_tune() {
    for wave in ["pulse", "thin", "triangle", "saw", "sine"] {
        for key in (24..=108).step_by(7) {
            let sound = Rig::new(&format!("@{wave} n{key},1")).left(30);
            let wanted = 440.0 * (f64::from(key - 69) / 12.0).exp2();
            assert_pitch(between(&sound, 20, 500), wanted, 0.5);
        }
    }
    assert_pitch(&Rig::new("@sine y50 k12 o3 a1").left(30), 452.89, 1.0);
}

#[test]
fn a_sine_is_pure_and_a_high_saw_hardly_aliases() {
    let sine = Rig::new("@sine a1").left(30);
    assert!(strength(&sine, 1320.0) < strength(&sine, 440.0) / 1000.0);
    // The 12th harmonic of 3,520 Hz folds down to 1,860. Unrounded, it is a 12th as strong.
    let saw = Rig::new("@saw o7 a1").left(30);
    assert!(strength(&saw, 1860.0) < strength(&saw, 3520.0) / 1000.0);
}

#[test]
fn duty_and_filters_shape_the_tone() {
    let share = |settings: &str, harmonic: f64| {
        let sound = Rig::new(&format!("instrument x pulse {settings}\n@x a1")).left(30);
        strength(&sound, 440.0 * harmonic) / strength(&sound, 440.0)
    };
    assert!(share("duty=50", 2.0) < 0.01);
    assert!((share("duty=25", 2.0) - 0.5_f64.sqrt()).abs() < 0.01);
    assert!(share("lowpass=500", 9.0) < share("", 9.0) / 20.0);
    assert!(share("highpass=4000", 9.0) > share("", 9.0) * 4.0);
}

#[test]
fn pitch_moves_as_written() {
    let slide = Rig::new("@sine a_>a1^1").left(240);
    assert_pitch(between(&slide, 950, 1050), 622.25, 3.0);
    assert_pitch(between(&slide, 2100, 3900), 880.0, 1.0);

    let sweep = Rig::new("instrument x sine sweep=12,400\n@x a1").left(90);
    assert_pitch(between(&sweep, 0, 8), 860.0, 40.0);
    assert_pitch(between(&sweep, 1000, 1500), 440.0, 1.0);

    let vibrato = Rig::new("instrument x sine vibrato=100,1,200\n@x a1").left(90);
    assert_pitch(between(&vibrato, 0, 200), 440.0, 1.0);
    assert_pitch(between(&vibrato, 430, 470), 466.16, 3.0);
    assert_pitch(between(&vibrato, 930, 970), 415.3, 3.0);

    let chord = Rig::new("instrument x sine arp=0,12 arptime=100\n@x a1").left(30);
    assert_pitch(between(&chord, 110, 190), 880.0, 1.0);
    assert_pitch(between(&chord, 210, 290), 440.0, 1.0);
}

#[test]
fn tracks_keep_an_awkward_tempo_for_five_minutes() {
    let mml = "tempo 137\ninstrument tick pulse release=0\nAB: @tick q1
               A: p-100 L c4\nB: p100 L {c r r r r r r}4";
    let [left, right] = Rig::new(mml).run(5 * 60 * 60);
    let beats = onsets(&left);
    assert_eq!(beats.len(), 5 * 137);
    for (beat, (&left, right)) in beats.iter().zip(onsets(&right)).enumerate() {
        let late = left as f64 - beat as f64 * RATE * 60.0 / 137.0;
        assert!((0.0..BLOCK_SAMPLES as f64 + 2.0).contains(&late), "beat {beat}: {late}");
        assert_eq!(left, right);
    }
}

#[test]
fn a_tempo_change_reaches_every_track_and_a_loop_restores_it() {
    let mml = "A: v0 L c4 t60 c4\nB: q1 L c4 c4";
    let beats = onsets(&Rig::new(mml).left(200));
    let tenths: Vec<_> = beats.iter().map(|&at| (at as f64 / RATE * 10.0).round()).collect();
    assert_eq!(tenths, [0.0, 5.0, 15.0, 20.0, 30.0]);
}

#[test]
fn the_envelope_follows_its_times() {
    let mml = "instrument x sine attack=200 decay=300 sustain=50 release=400\n@x o7 c2";
    let mut rig = Rig::new(mml);
    let sound = rig.left(120);
    for (time, wanted) in [(100, 0.5), (198, 1.0), (350, 0.55), (900, 0.5), (1200, 0.05)] {
        let level = peak(between(&sound, time - 1, time + 1)) / peak(&sound);
        assert!((level - wanted).abs() < 0.02, "{level} at {time} ms");
    }
    assert_eq!((peak(between(&sound, 1600, 2000)), rig.chip.voices_in_use()), (0.0, 0));
}

#[test]
fn a_slur_has_no_new_attack() {
    let after = |notes| {
        let sound =
            Rig::new(&format!("instrument x sine decay=1000 sustain=10\n@x {notes}")).left(60);
        peak(between(&sound, 500, 600))
    };
    assert!(after("c4 & e4") < after("c4 e4") / 4.0);
}

#[test]
fn nothing_clicks() {
    let mut rig =
        Rig::new("instrument x sine release=0\n@x v15 o2 L c16 e16 q4 g16\nsound s: @x c32");
    let mut sound = rig.left(50);
    rig.play("SONG_S", 0);
    sound.extend(rig.left(20));
    rig.send(SoundCommand::StopMusic(0));
    sound.extend(rig.left(2));
    let steepest = sound.windows(2).map(|two| two[0].abs_diff(two[1])).max().unwrap();
    assert!(f64::from(steepest) < peak(&sound) / 20.0, "{steepest}");
    assert_eq!(sound.last(), Some(&0));
}

#[test]
fn pan_volume_and_pitch_apply_to_an_effect() {
    let heard = |change: fn(&mut Effect)| {
        let mut rig = Rig::new("sound s: @sine a1");
        let mut effect = rig.effect("SONG_S");
        change(&mut effect);
        rig.send(SoundCommand::Effect(effect));
        rig.run(20)
    };
    let [left, right] = heard(|_| {});
    assert_eq!(left, right);
    let [far, near] = heard(|effect| effect.pan = 127);
    assert_eq!(peak(&far), 0.0);
    assert!((peak(&left) / peak(&near) - 0.75).abs() < 0.01);
    assert!((peak(&heard(|effect| effect.volume = 128)[0]) / peak(&left) - 0.5).abs() < 0.01);
    assert_pitch(&heard(|effect| effect.pitch = -12)[0], 220.0, 1.0);
}

#[test]
fn eight_loud_voices_saturate_and_never_wrap() {
    let one = Rig::new("@sine v15 c1").left(20);
    let two = Rig::new("AB: @sine v15 c1").left(20);
    let eight = Rig::new("ABCDEFGH: @sine v15 c1").left(20);
    assert!(one.iter().zip(&two).all(|(one, two)| one * 2 == *two));
    assert!(one.iter().zip(&eight).all(|(one, eight)| one.signum() == eight.signum()));
    assert_eq!(peak(&eight), 32_767.0);
}

#[test]
fn music_lends_its_last_voice_and_comes_back_in_step() {
    let mut rig = Rig::new("ABCDEFG: v0 L c1\nH: @sine p-100 L c8 d e f\nsound s: p100 c4");
    let mut undisturbed = rig.clone();
    rig.play("SONG_S", 0);
    let [music, effect] = rig.run(30);
    assert!(peak(&music) == 0.0 && peak(&effect) > 0.0);
    rig.run(20);
    undisturbed.run(50);
    assert_eq!(rig.run(200), undisturbed.run(200));
}

#[test]
fn effects_give_way_by_priority() {
    let mut rig = Rig::new("sound wall\nABCDEFGH: v0 L c1\nsound beep: @sine L a1");
    rig.play("SONG_WALL", 5);
    rig.play("SONG_BEEP", 4);
    assert_eq!((peak(&rig.left(5)), rig.chip.voices_in_use()), (0.0, 8));
    rig.play("SONG_BEEP", 5);
    assert_pitch(&rig.left(10), 440.0, 1.0);
    rig.send(SoundCommand::StopEffect(rig.effect("SONG_WALL").asset));
    assert_eq!(rig.chip.voices_in_use(), 1);
}

#[test]
fn a_repeated_effect_does_not_crowd_out_the_music() {
    let mut rig = Rig::new("ABCDEFG: @sine v6 p-100 L c1\nsound s: p100 c1");
    let mut undisturbed = rig.clone();
    (0..10).for_each(|_| rig.play("SONG_S", 0));
    assert_eq!(rig.left(10), undisturbed.left(10));
}

#[test]
fn music_plays_on_when_asked_again_and_fades_once() {
    let mut rig = Rig::new("@sine L c1");
    rig.run(7);
    let mut snapshot = rig.clone();
    rig.send(SoundCommand::Music(rig.effect("SONG").asset));
    rig.send(SoundCommand::Music(AssetId(77)));
    assert_eq!(rig.run(9), snapshot.run(9));
    let fade = |_| {
        rig.send(SoundCommand::StopMusic(30));
        peak(&rig.left(1))
    };
    let levels: Vec<_> = (0..32).map(fade).collect();
    assert!(levels.is_sorted_by(|a, b| a >= b) && levels[15] > 0.0 && levels[31] == 0.0);
}

#[test]
fn a_recording_keeps_its_pitch_and_length_at_any_rate() {
    for rate in [8_000, 22_050, 44_100, 96_000] {
        let mut rig = Rig::with_tone(rate, "sound s: c");
        rig.play("TONE", 0);
        let sound = rig.left(20);
        let steady = between(&sound, 10, 245);
        assert_pitch(steady, 440.0, 1.0);
        assert!((strength(steady, 440.0) / peak(steady) - 1.0).abs() < 0.08, "{rate}");
        assert_eq!((peak(between(&sound, 275, 330)), rig.chip.voices_in_use()), (0.0, 0));
    }
}

#[test]
fn a_recording_is_an_instrument() {
    let sound =
        Rig::with_tone(22_050, "instrument x sample=tone root=a4 repeat=50\n@x o5 a1").left(90);
    assert_pitch(between(&sound, 1000, 1500), 880.0, 2.0);
}

#[test]
fn the_output_is_frozen() {
    let mml = "instrument x sample=tone repeat=50\nA: @lead L c8 e_g8 & a4\nB: @bass o2 L c4 g4
               C: @drums l32 L c d d+ e f g a b r4\nD: @pad p-60 L e2\nE: @minor p60 L a2
               F: @x L c4 g4\nG: @flute y9 L >c2";
    let sound = Rig::with_tone(22_050, mml).run(120).concat();
    assert_eq!(
        xxhash_rust::xxh64::xxh64(bytemuck::cast_slice(&sound), 0),
        17_954_681_169_216_570_696
    );
    assert!(size_of::<SoundChip>() <= 3 * 1024, "{}", size_of::<SoundChip>());
}

/// Bytes that are often at the ends of their range, where arithmetic overflows.
fn harsh(len: impl Into<prop::collection::SizeRange>) -> impl Strategy<Value = Vec<u8>> {
    vec(prop_oneof![any::<u8>(), 0..10_u8, Just(0), Just(0x7f), Just(0x80), Just(0xff)], len)
}

/// Nonsense, but with places and numbers near enough to real ones that it gets played.
fn foreign_score() -> impl Strategy<Value = Vec<u8>> {
    const EVENTS: u32 = 40;
    let instrument = (harsh(size_of::<Instrument>()), 0..7_u8).prop_map(|(bytes, wave)| {
        let mut instrument: Instrument = bytemuck::pod_read_unaligned(&bytes);
        (instrument.wave.0, instrument.sample) = (wave, 1);
        Instrument { repeat_from: instrument.repeat_from % 300, ..instrument }
    });
    let event = (0..11_u8, harsh(3), 0..40_u16).prop_map(|(op, bytes, wait)| {
        let value = u16::from_le_bytes([bytes[1], bytes[2]]);
        let value = if op == Event::INSTRUMENT { value % 4 } else { value };
        Event { op, key: bytes[0], value, wait_ticks: wait.saturating_sub(30) }
    });
    let parts = (any::<[u32; 16]>(), vec(instrument, 3), vec(event, EVENTS as usize));
    parts.prop_map(|(places, instruments, events)| {
        let first = (size_of::<ScoreHeader>() + 3 * size_of::<Instrument>()) as u32;
        let header = places.map(|place| first + place % EVENTS * size_of::<Event>() as u32);
        let (instruments, events) =
            (bytemuck::cast_slice(&instruments), bytemuck::cast_slice(&events));
        [bytemuck::bytes_of(&header), instruments, events].concat()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_rom_plays_and_can_be_silenced(
        score in prop_oneof![1 => harsh(0..300), 4 => foreign_score()],
        sample in (prop_oneof![0..400_u32, any::<u32>()], harsh(0..200)),
        commands in vec(harsh(6), 1..12),
    ) {
        let mut builder = RomBuilder::new();
        let entry = |kind| Entry { kind, ..bytemuck::Zeroable::zeroed() };
        builder.push(entry(Kind::SCORE), &score);
        builder.push(entry(Kind::SAMPLE), &[&sample.0.to_le_bytes()[..], &sample.1].concat());
        let words = builder.finish();
        let rom = Rom::parse(bytemuck::cast_slice(&words)).unwrap();

        let (mut chip, mut out) = (SoundChip::SILENT, [[0; 2]; FRAME_SAMPLES]);
        for bytes in commands {
            let asset = AssetId((bytes[0] % 3).into());
            let (volume, pan, pitch, priority) = (bytes[2], bytes[3] as i8, bytes[4] as i8, bytes[5]);
            chip.command(match bytes[1] % 4 {
                0 => SoundCommand::Music(asset),
                1 => SoundCommand::StopMusic(u16::from_le_bytes([bytes[2], bytes[3]])),
                _ => SoundCommand::Effect(Effect { asset, volume, pan, pitch, priority }),
            }, rom);
            let bend = Change::Bend(i16::from_le_bytes([bytes[2], bytes[4]]));
            chip.command(SoundCommand::Change((bytes[5] % 4).into(), bend), rom);
            chip.end_update(rom);
            chip.mix(rom, &mut out);
        }
        chip.command(SoundCommand::StopMusic(0), rom);
        (0..2).for_each(|index| chip.command(SoundCommand::StopEffect(AssetId(index)), rom));
        (0..3).for_each(|_| chip.mix(rom, &mut out));
        prop_assert_eq!((chip.voices_in_use(), out), (0, [[0; 2]; FRAME_SAMPLES]));
    }
}

#[test]
fn any_stored_state_is_safe_to_run() {
    let mut rig =
        Rig::with_tone(22_050, include_str!("../../../../carts/starter/assets/theme.mml"));
    let (mut rng, mut samples) = (kyotai::Rng::new(1), [[0; 2]; FRAME_SAMPLES]);
    let mut stored = Vec::new();
    (0..20).for_each(|_| rig.chip.mix(rig.assets.bank(), &mut samples));
    rig.chip.write_state(&mut |part| stored.extend_from_slice(part));
    assert!(rig.chip.voices_in_use() > 0 && SoundChip::from_state(&stored[1..]).is_none());
    for round in 0..3000 {
        let mut bytes = stored.clone();
        for byte in &mut bytes {
            let others = [0, 0x7f, 0x80, 0xff, rng.bits() as u8];
            if rng.chance(1, 2 << (round % 6)) {
                *byte = others[rng.range(0..5) as usize];
            }
        }
        let (mut chip, _) = SoundChip::from_state(&bytes).unwrap();
        for fade in [30, 1, 0] {
            chip.end_update(rig.assets.bank());
            chip.mix(rig.assets.bank(), &mut samples);
            chip.add_echo(&mut rig.echo, &mut samples);
            chip.command(SoundCommand::StopMusic(fade), rig.assets.bank());
        }
    }
}

#[test]
fn a_midi_file_loops_as_music_and_plays_once_as_an_effect() {
    let dir = tempfile::tempdir().unwrap();
    let file = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0b\0\x90\x3c\x40\x60\x3c\0\0\xff\x2f\0";
    std::fs::write(dir.path().join("song.mid"), file).unwrap();
    let mut rig = Rig::of(kyotai_assets::compile(dir.path()).unwrap());
    rig.play("SONG", 0);
    rig.run(100);
    assert_eq!(rig.chip.voices_in_use(), 2);
    rig.run(50);
    assert_eq!(rig.chip.voices_in_use(), 1);
    assert!(rig.chip.music_ticks().unwrap().abs_diff(480) < 4);
}
