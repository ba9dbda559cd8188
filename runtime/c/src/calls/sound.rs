use kyotai::{EffectId, Fix, Sound};

use crate::values::Text;

calls! { call;
    fn ky_play(sound: Sound) -> EffectId {
        core::mem::take(&mut call.voicing).apply(call.io().play(sound)).handle()
    }
    fn ky_with_volume(volume: Fix) { call.voicing.volume = Some(volume) }
    fn ky_with_pan(pan: Fix) { call.voicing.pan = Some(pan) }
    fn ky_with_pan_to(screen_x: Fix) { call.voicing.pan_to = Some(screen_x) }
    fn ky_with_pitch(semitones: i32) { call.voicing.pitch = Some(semitones) }
    fn ky_with_priority(priority: u8) { call.voicing.priority = Some(priority) }
    fn ky_bend(effect: EffectId, semitones: Fix) { call.io().bend(effect, semitones) }
    fn ky_set_volume(effect: EffectId, volume: Fix) { call.io().set_volume(effect, volume) }
    fn ky_set_pan(effect: EffectId, pan: Fix) { call.io().set_pan(effect, pan) }
    fn ky_silence(effect: EffectId) { call.io().silence(effect) }
    fn ky_stop(sound: Sound) { call.io().stop(sound) }
    fn ky_music(music: Sound) { call.io().music(music) }
    fn ky_stop_music(fade_frames: u16) { call.io().stop_music(fade_frames) }
    fn ky_mute_tracks(letters: Text) {
        let (io, memory) = call.updating();
        let are_tracks = |text: &&str| text.bytes().all(|it| matches!(it, b'A'..=b'H' | b'a'..=b'h'));
        match str::from_utf8(memory.string(letters.0)).ok().filter(are_tracks) {
            Some(letters) => io.mute_tracks(letters),
            None => memory.stop("the tracks are A to H"),
        }
    }
    fn ky_music_beat() -> Fix { call.io().music_beat().unwrap_or(-Fix::ONE) }
    fn ky_echo(frames: u8, level: Fix, feedback: Fix) {
        if frames > call.memory.program.echo_frames {
            call.memory.stop(format_args!("this echo needs `echo_frames = {frames}` in cart.toml"));
        }
        call.io().echo(frames, level, feedback);
    }
}
