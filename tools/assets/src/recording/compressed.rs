//! Ogg Vorbis, FLAC and MP3.

use std::io::{Cursor, ErrorKind};

use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::errors::Error::IoError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::{get_codecs, get_probe};

use super::damaged;
use super::mono::{Budget, Mono};
use crate::Result;

pub(super) fn decode(file: &[u8], budget: Budget) -> Result<Mono> {
    if !file.starts_with(b"OggS") && !file.starts_with(b"fLaC") && nanomp3::detect(file) {
        return mp3(file, budget);
    }
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let reader = get_probe().probe(&Hint::new(), stream, Default::default(), Default::default());
    packets(&mut *reader.map_err(|_| damaged("it is damaged, or of another kind"))?, budget)
}

/// Not Symphonia's, whose tables come from the system's `powf`: the ROM is the same everywhere.
pub(super) fn mp3(file: &[u8], budget: Budget) -> Result<Mono> {
    let mut reader = nanomp3::Reader::<_, f32>::new(Cursor::new(file)).map_err(damaged)?;
    let channels = reader.channels().map_or(1, |channels| channels.num().into());
    let mut sound = Mono::new(reader.sample_rate(), reader.total_samples(), budget)?;
    while let Some(frame) = reader.read_frame().map_err(damaged)? {
        sound.extend(frame, channels)?;
    }
    sound.finish()
}

fn packets(reader: &mut dyn FormatReader, budget: Budget) -> Result<Mono> {
    let track = reader.default_track(TrackType::Audio);
    let (id, len, coding) = track
        .and_then(|track| Some((track.id, track.num_frames, track.codec_params.as_ref()?.audio()?)))
        .ok_or_else(|| damaged("it has no sound"))?;
    let mut decoder = get_codecs()
        .make_audio_decoder(coding, &Default::default())
        .map_err(|_| damaged("it is neither Vorbis nor FLAC; Opus is not read"))?;
    let mut sound = Mono::new(coding.sample_rate.unwrap_or(0), len, budget)?;
    loop {
        match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id != id => {}
            Ok(Some(packet)) => add(&mut sound, &decoder.decode(&packet).map_err(damaged)?)?,
            Ok(None) => return sound.finish(),
            Err(IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                return sound.finish();
            }
            Err(error) => return Err(damaged(error)),
        }
    }
}

pub(super) fn add(sound: &mut Mono, decoded: &GenericAudioBufferRef<'_>) -> Result<()> {
    let mut values = Vec::new();
    decoded.copy_to_vec_interleaved(&mut values);
    sound.extend(&values, decoded.spec().channels().count())
}
