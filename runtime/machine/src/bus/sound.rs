//! The imports that are orders to the sound chip.

use kyotai_format::abi::{Import, MOST_ARGUMENTS};
use kyotai_format::limits::ECHO_FRAMES;
use kyotai_format::output::{Change, Echo, Effect, SoundCommand};
use kyotai_format::rom::AssetId;
use kyotai_format::score::SEMITONE;

use super::narrow;
use crate::Fault;

const MOST_SEMITONES: i32 = 48;

pub(super) fn command(
    import: Import,
    arguments: [u32; MOST_ARGUMENTS],
) -> Result<SoundCommand, Fault> {
    let asset = |number| narrow(number, "an asset").map(AssetId);
    let within = |value: u32, most: i32| (value as i32).clamp(-most, most);
    Ok(match (import, arguments) {
        (Import::play, [sound, volume, pan, pitch, priority]) => SoundCommand::Effect(Effect {
            volume: narrow(volume, "a volume")?,
            priority: narrow(priority, "a priority")?,
            asset: asset(sound)?,
            pan: within(pan, 127) as i8,
            pitch: within(pitch, MOST_SEMITONES) as i8,
        }),
        (Import::stop, [sound, ..]) => SoundCommand::StopEffect(asset(sound)?),
        (Import::music, [sound, ..]) => SoundCommand::Music(asset(sound)?),
        (Import::stop_music, [frames, ..]) => SoundCommand::StopMusic(narrow(frames, "a fade")?),
        (Import::bend, [effect, pitch, ..]) => {
            let pitch = within(pitch, MOST_SEMITONES * SEMITONE) as i16;
            SoundCommand::Change(effect, Change::Bend(pitch))
        }
        (Import::set_volume, [effect, volume, ..]) => {
            SoundCommand::Change(effect, Change::Volume(narrow(volume, "a volume")?))
        }
        (Import::set_pan, [effect, pan, ..]) => {
            SoundCommand::Change(effect, Change::Pan(within(pan, 127) as i8))
        }
        (Import::silence, [effect, ..]) => SoundCommand::Change(effect, Change::Stop),
        (Import::mute_tracks, [tracks, ..]) => SoundCommand::MuteTracks(narrow(tracks, "tracks")?),
        (Import::echo, [frames, ..]) if frames > ECHO_FRAMES.into() => {
            return Err(Fault::new(format_args!("the cart's echo is over {ECHO_FRAMES} frames")));
        }
        (Import::echo, [frames, level, feedback, ..]) => SoundCommand::Echo(Echo {
            frames: frames as u8,
            level: narrow(level, "a level")?,
            feedback: narrow(feedback, "a feedback")?,
        }),
        _ => unreachable!("`{}` is no order to the sound chip", import.name()),
    })
}
