//! WAV files as programs write them, which is often not as specified: lengths are wrong or unknown,
//! and chunks lack their padding. The crates for the container refuse those.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS, CODEC_ID_PCM_ALAW, CODEC_ID_PCM_MULAW,
};
use symphonia::core::codecs::audio::{AudioCodecId, AudioCodecParameters};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};
use symphonia::default::get_codecs;

use super::mono::{Budget, Mono};
use super::{compressed, damaged};
use crate::Result;

const PCM: usize = 1;
const MICROSOFT_ADPCM: usize = 2;
const FLOAT: usize = 3;
const A_LAW: usize = 6;
const MU_LAW: usize = 7;
const IMA_ADPCM: usize = 0x11;
const MP3: usize = 0x55;
const EXTENSIBLE: usize = 0xfffe;
/// Frames that are converted at once.
const RUN: usize = 4096;

#[derive(Clone, Copy)]
enum Order {
    Little,
    Big,
}

impl Order {
    fn number(self, bytes: &[u8]) -> u64 {
        let push = |number, &byte| number << 8 | u64::from(byte);
        match self {
            Self::Little => bytes.iter().rev().fold(0, push),
            Self::Big => bytes.iter().fold(0, push),
        }
    }
}

struct Wav<'a> {
    order: Order,
    coding: usize,
    channels: usize,
    rate: u32,
    block_bytes: usize,
    bits: usize,
    data: &'a [u8],
}

pub(super) fn decode(file: &[u8], budget: Budget) -> Result<Mono> {
    let wav = Wav::parse(file).ok_or_else(|| damaged("its header is damaged or cut short"))?;
    match wav.coding {
        PCM | FLOAT => wav.plain(budget),
        A_LAW => wav.coded(CODEC_ID_PCM_ALAW, RUN * wav.channels, budget),
        MU_LAW => wav.coded(CODEC_ID_PCM_MULAW, RUN * wav.channels, budget),
        IMA_ADPCM => wav.coded(CODEC_ID_ADPCM_IMA_WAV, wav.block_bytes, budget),
        MICROSOFT_ADPCM => wav.coded(CODEC_ID_ADPCM_MS, wav.block_bytes, budget),
        MP3 => compressed::mp3(wav.data, budget),
        other => Err(damaged(format!("its coding, number {other}, is not read"))),
    }
}

/// The first chunk of this name. One that runs past the end of the file is cut short there.
fn chunk<'a>(file: &'a [u8], wanted: &[u8], order: Order) -> Option<&'a [u8]> {
    let is_named = |at: &[u8]| at.get(..4).is_some_and(|name| name.iter().all(is_printable));
    let mut rest = file.get(12..)?;
    loop {
        let (head, body) = rest.split_at_checked(8)?;
        let len = body.len().min(order.number(&head[4..]) as usize);
        if &head[..4] == wanted {
            // A recorder that was stopped never went back to fill in the length.
            let is_unset = len == 0 && order.number(&file[4..8]) as usize + 8 != file.len();
            return Some(if is_unset { body } else { &body[..len] });
        }
        let is_padded = len % 2 == 1 && !is_named(&body[len..]);
        rest = body.get(len + usize::from(is_padded)..)?;
    }
}

fn is_printable(byte: &u8) -> bool {
    (b' '..=b'~').contains(byte)
}

impl<'a> Wav<'a> {
    fn parse(file: &'a [u8]) -> Option<Self> {
        let order = if file.starts_with(b"RIFX") { Order::Big } else { Order::Little };
        let format = chunk(file, b"fmt ", order)?;
        let field = |bytes, at, len| Some(order.number(<[u8]>::get(bytes, at..at + len)?) as usize);
        let mut data = chunk(file, b"data", order)?;
        // RF64 keeps the length apart.
        if let Some(len) = chunk(file, b"ds64", order).and_then(|sizes| field(sizes, 8, 8)) {
            data = data.get(..len).unwrap_or(data);
        }
        let coding = match field(format, 0, 2)? {
            EXTENSIBLE => field(format, 24, 2)?,
            coding => coding,
        };
        Some(Self {
            order,
            coding,
            channels: field(format, 2, 2).filter(|&channels| channels > 0)?,
            rate: field(format, 4, 4)? as u32,
            block_bytes: field(format, 12, 2)?,
            bits: field(format, 14, 2)?,
            data,
        })
    }

    fn plain(&self, budget: Budget) -> Result<Mono> {
        let is_padded = self.bits == 24 && self.block_bytes == 4 * self.channels;
        let width = if is_padded { 4 } else { self.bits.div_ceil(8) };
        let numbers = |bytes: &'a [u8]| bytes.chunks_exact(width).map(|it| self.order.number(it));
        // Padding belongs below the value, but ALSA's recorder puts it above.
        let is_low = is_padded
            && numbers(self.data).all(|number| matches!(number >> 24, 0 | 0xff))
            && numbers(self.data).any(|number| number as u8 != 0);
        let shift = if is_low { 40 } else { 64 - 8 * width.clamp(1, 8) };
        let value: &dyn Fn(u64) -> f32 = match (self.coding, width) {
            (PCM, 1) => &|number| (number as f32 - 128.0) / 128.0,
            (PCM, 2..=8) => &|number| (number << shift) as i64 as f32 / i64::MAX as f32,
            (FLOAT, 4) => &|number| f32::from_bits(number as u32),
            (FLOAT, 8) => &|number| f64::from_bits(number) as f32,
            _ => return Err(damaged(format!("its samples have {} bits", self.bits))),
        };
        let frame_bytes = width * self.channels;
        let mut sound = Mono::new(self.rate, Some((self.data.len() / frame_bytes) as u64), budget)?;
        for run in self.data.chunks(RUN * frame_bytes) {
            sound.extend(&Vec::from_iter(numbers(run).map(value)), self.channels)?;
        }
        sound.finish()
    }

    fn coded(&self, codec: AudioCodecId, block_bytes: usize, budget: Budget) -> Result<Mono> {
        // An ADPCM block starts with each channel's state, which holds its first frame or two.
        let frames = |bytes: usize| match (self.coding, bytes / self.channels) {
            (IMA_ADPCM, bytes @ 4..) => 2 * (bytes - 4) + 1,
            (MICROSOFT_ADPCM, bytes @ 7..) => 2 * (bytes - 7) + 2,
            (A_LAW | MU_LAW, bytes) => bytes,
            _ => 0,
        };
        let block_frames = frames(block_bytes) as u64;
        if block_frames == 0 {
            return Err(damaged("its blocks are empty"));
        }
        let mut coding = AudioCodecParameters::new();
        coding
            .for_codec(codec)
            .with_sample_rate(self.rate)
            .with_channels(Channels::Discrete(self.channels as u16))
            .with_frames_per_block(block_frames)
            .with_max_frames_per_packet(block_frames);
        let decoder = get_codecs().make_audio_decoder(&coding, &Default::default());
        let mut decoder = decoder.map_err(damaged)?;

        let len = self.data.chunks(block_bytes).map(|block| frames(block.len())).sum::<usize>();
        let mut sound = Mono::new(self.rate, Some(len as u64), budget)?;
        for block in self.data.chunks(block_bytes) {
            let mut whole = block.to_vec();
            whole.resize(block_bytes, 0);
            let packet = Packet::new(0, Timestamp::ZERO, Duration::from(block_frames), whole);
            compressed::add(&mut sound, &decoder.decode(&packet).map_err(damaged)?)?;
        }
        sound.values.truncate(len);
        sound.finish()
    }
}
