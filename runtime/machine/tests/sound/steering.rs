//! Changing what is playing, following the music, and the echo.

use kyotai_format::output::Echo;

use super::*;

const HUM: &str = "sound hum: @sine o4 a1 L & a1";

impl Rig {
    fn change(&mut self, number: u32, change: Change) {
        self.send(SoundCommand::Change(number, change));
    }

    fn echo(&mut self, frames: u8, level: u8, feedback: u8) {
        self.send(SoundCommand::Echo(Echo { frames, level, feedback }));
    }

    /// The music's ticks before each of so many updates, which are not mixed.
    fn follow(&mut self, frames: usize) -> Vec<Option<u32>> {
        let next = |_| {
            let ticks = self.chip.music_ticks();
            self.chip.end_update(self.assets.bank());
            ticks
        };
        (0..frames).map(next).collect()
    }
}

fn largest_step(values: &[i16]) -> i32 {
    values.windows(2).map(|two| (i32::from(two[1]) - i32::from(two[0])).abs()).max().unwrap()
}

#[test]
fn an_effect_is_bent_made_softer_moved_and_stopped_without_a_click() {
    let mut rig = Rig::new(HUM);
    rig.play("SONG_HUM", 0);
    let mut whole = rig.left(20);
    let (loud, smooth) = (peak(&whole), largest_step(between(&whole, 50, 300)));
    for (bend, hertz) in [(32, 443.19), (-12 * 256, 220.0), (0, 440.0)] {
        rig.change(1, Change::Bend(bend));
        let sound = rig.left(20);
        assert_pitch(&sound, hertz, 0.5);
        whole.extend(sound);
    }
    rig.change(1, Change::Volume(128));
    let soft = rig.left(10);
    assert!((peak(between(&soft, 5, 160)) / loud - 0.5).abs() < 0.01);
    rig.change(1, Change::Pan(127));
    let [left, right] = rig.run(10);
    assert!(peak(between(&left, 5, 160)) == 0.0 && peak(&right) > loud / 2.0);
    assert!(largest_step(&[&whole[2000..], &soft, &left].concat()) < smooth * 5 / 4);
    rig.change(1, Change::Stop);
    assert_eq!(rig.chip.voices_in_use(), 0);
}

#[test]
fn a_slurred_loop_is_one_unbroken_note() {
    assert_eq!(Rig::new("@sine q4 a16 L & a16").left(100), Rig::new("@sine a1").left(100));
}

#[test]
fn a_number_names_one_playing_and_nothing_that_takes_its_voice() {
    let mut rig = Rig::new(HUM);
    rig.play("SONG_HUM", 0);
    rig.send(SoundCommand::Effect(Effect { asset: AssetId::NONE, ..rig.effect("SONG_HUM") }));
    rig.play("SONG_HUM", 0);
    rig.change(1, Change::Bend(256));
    rig.change(1, Change::Stop);
    rig.play("SONG_HUM", 0);
    rig.change(3, Change::Stop);
    [0, 1, 2, 3, 5].into_iter().for_each(|number| rig.change(number, Change::Stop));
    assert_eq!(rig.chip.voices_in_use(), 1);
    assert_pitch(&rig.left(20)[2000..], 440.0, 0.5);
}

#[test]
fn a_muted_track_is_silent_and_comes_back_in_step() {
    let tune = "A: @sine o4 a1\nB: @sine o5 e2 g2";
    let mut rig = Rig::new(tune);
    rig.send(SoundCommand::MuteTracks(0b10));
    assert_eq!(rig.left(70), Rig::new("@sine o4 a1").left(70));
    rig.send(SoundCommand::MuteTracks(0b01));
    assert_pitch(&rig.left(30)[2000..], 783.99, 0.5);
}

#[test]
fn the_musics_position_crosses_each_beat_in_the_frame_that_sounds_it() {
    let tune = "tempo 133\ninstrument tick sine release=1\n@tick q1 l4 c c L c t171 c c";
    let beats = Rig::new(tune).follow(600).into_iter().map(|ticks| ticks.unwrap() / 480);
    let beats = Vec::from_iter(beats);
    let crossings = Vec::from_iter((0..599).filter(|&frame| beats[frame] != beats[frame + 1]));
    let sounded = onsets(&Rig::new(tune).left(599));
    assert_eq!(crossings, Vec::from_iter(sounded[1..].iter().map(|at| at / FRAME_SAMPLES)));
    assert!(crossings.iter().map(|frame| beats[frame + 1]).take(8).eq([1, 2, 3, 4, 2, 3, 4, 2]));
}

#[test]
fn the_position_ends_with_the_tune_or_its_fade_and_is_the_same_mixed_or_not() {
    let playing = |ticks: &[Option<u32>]| ticks.iter().flatten().count();
    assert_eq!(playing(&Rig::new("c4 c4").follow(100)), 61);

    let [mut unmixed, mut mixed] = [(); 2].map(|()| Rig::new("L c1"));
    let again = SoundCommand::Music(mixed.assets.asset("SONG").unwrap());
    let fade = SoundCommand::StopMusic;
    for (command, first, frames) in
        [(again, 0, 10), (again, 159, 10), (fade(15), 319, 10), (fade(30), 479, 5), (again, 0, 10)]
    {
        unmixed.send(command);
        mixed.send(command);
        let ticks = unmixed.follow(10);
        mixed.run(10);
        assert_eq!(
            (ticks[0].map(|it| it.abs_diff(first) <= 1), playing(&ticks)),
            (Some(true), frames)
        );
        assert_eq!(mixed.chip.music_ticks(), unmixed.chip.music_ticks());
        assert_eq!(mixed.chip.voices_in_use() > 0, frames == 10);
    }
    let mut recording = Rig::with_tone(8000, "L c1");
    recording.send(SoundCommand::Music(recording.assets.asset("TONE").unwrap()));
    assert_eq!(recording.follow(2), [None; 2]);
}

#[test]
fn an_echo_repeats_on_time_and_in_tune_and_dies_away_to_nothing() {
    let mut rig = Rig::new("instrument pip sine attack=5 release=10\n@pip o4 a16");
    rig.echo(15, 128, 64);
    let sound = rig.left(240);
    let repeat = |number: usize| between(&sound, number * 250 + 20, number * 250 + 120);
    let loudness = [1, 2].map(|number| peak(repeat(number)) / peak(repeat(number - 1)));
    assert!((loudness[0] - 0.5).abs() < 0.01 && (loudness[1] - 0.25).abs() < 0.01, "{loudness:?}");
    assert_pitch(repeat(1), 440.0, 1.0);
    assert!(onsets(&sound)[1].abs_diff(15 * FRAME_SAMPLES) < 10);
    assert_eq!(peak(between(&sound, 3000, 4000)), 0.0);
}

#[test]
fn the_strongest_echo_never_wraps_and_one_without_room_is_not_heard() {
    let tune = "ABCD: @sine v15 o3 L n55,1";
    let mut rig = Rig::new(tune);
    rig.echo(1, 255, 255);
    assert!(largest_step(&rig.left(200)) < 8000);

    let mut cramped = Rig::new(tune);
    cramped.echo.truncate(4);
    cramped.echo(5, 255, 255);
    assert_eq!(cramped.left(20), Rig::new(tune).left(20));
}
