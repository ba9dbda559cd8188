//! MOD: ProTracker's files, those with more channels, and Soundtracker's with 15 samples.

use super::{Bytes, check_channels, columns, unplayable};
use crate::curves::{exp2, log2};
use crate::tracker::effect::{Command, Effect};
use crate::tracker::song::{
    Action, Cell, FULL, MIDDLE_KEY, Order, Sample, Setup, Song, Style, USUAL_RATE,
};
use crate::{Error, Result};

const ROWS: usize = 64;
const TITLE_BYTES: usize = 20;
const SAMPLE_BYTES: usize = 30;
const MIDDLE_PERIOD: f64 = 428.0;

pub(super) fn read(file: Bytes) -> Result<Song> {
    let mark = file.part(1080, 4).unwrap_or_default();
    let (samples, channels, mark_bytes) = match channels(mark)? {
        Some(channels) => (31, check_channels(channels)?, 4),
        None if is_soundtracker(file) => (15, 4, 0),
        None => return Err(Error::new("this is not a MOD, XM, S3M or IT module")),
    };
    let list = file.from(TITLE_BYTES + samples * SAMPLE_BYTES);
    let (len, restart, orders) = (list.byte(0)?.min(128), list.byte(1)?, list.part(2, 128)?);
    let mut song = Song::new(Style::Mod);
    song.orders = orders[..len.into()].iter().map(|&it| Order::Pattern(it.into())).collect();
    // Soundtracker has its tempo here, which is 0x78 in most files.
    song.restart =
        if samples == 31 && restart < len && restart != 0x78 { restart.into() } else { 0 };
    song.gain = (2.0 / channels as f64).clamp(0.25, 1.0);
    song.channels = (0..channels).map(|it| Setup::at([64, 192, 192, 64][it % 4])).collect();

    let patterns = orders.iter().filter(|&&it| it < 128).max().map_or(0, |&it| usize::from(it) + 1);
    let cells = list.part(130 + mark_bytes, patterns * ROWS * channels * 4)?;
    for pattern in cells.chunks(ROWS * channels * 4) {
        let row = |row: &[u8]| (0..).zip(row.as_chunks().0.iter().map(cell)).collect();
        song.patterns.push(pattern.chunks(channels * 4).map(row).collect());
    }
    let is_in_reach =
        |(_, cell): &(u8, Cell)| !matches!(cell.action, Some(Action::Play(..48 | 84..)));
    song.rules.has_amiga_limits =
        channels == 4 && song.patterns.iter().flatten().flatten().all(is_in_reach);
    mend_pans(&mut song);

    let mut data = list.from(130 + mark_bytes + cells.len());
    for header in file.part(TITLE_BYTES, samples * SAMPLE_BYTES)?.chunks(SAMPLE_BYTES) {
        let bytes = |at: usize| 2 * usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
        let finetune = f64::from((header[24] << 4) as i8) / 128.0;
        let (rate, volume) = (USUAL_RATE * exp2(finetune / 12.0), FULL.min(header[25].into()));
        let mut sample = Sample { rate, finetune, volume, ..Sample::default() };
        if data.has(0, b"ADPCM") {
            return Err(unplayable("ModPlug's packed samples"));
        }
        data.fill(&mut sample, 1, bytes(22), true);
        data = data.from(bytes(22));
        let start = if samples == 15 { bytes(26) / 2 } else { bytes(26) };
        sample.repeat = sample.fit(start, start + bytes(28), false).filter(|_| bytes(28) > 2);
        song.samples.push(sample);
    }
    song.make_instruments_of_samples();
    Ok(song)
}

fn channels(mark: &[u8]) -> Result<Option<usize>> {
    let digit = |digit: &u8| usize::from(digit - b'0');
    Ok(match mark {
        b"M.K." | b"M!K!" | b"M&K!" | b"N.T." | b"FLT4" => Some(4),
        b"OKTA" | b"OCTA" | b"CD81" => Some(8),
        b"FLT8" => return Err(unplayable("StarTrekker's eight-channel patterns")),
        [ones @ b'0'..=b'9', b'C', b'H', b'N'] | [b'T', b'D', b'Z', ones @ b'0'..=b'9'] => {
            Some(digit(ones))
        }
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'C', b'H' | b'N'] => {
            Some(10 * digit(tens) + digit(ones))
        }
        _ => None,
    })
}

/// Such a file has no mark, so it is known by its numbers being in range.
fn is_soundtracker(file: Bytes) -> bool {
    let Ok(header) = file.part(TITLE_BYTES, 15 * SAMPLE_BYTES + 130) else { return false };
    let (samples, list) = header.split_at(15 * SAMPLE_BYTES);
    samples.chunks(SAMPLE_BYTES).all(|sample| sample[24] == 0 && sample[25] <= 64)
        && (1..=128).contains(&list[0])
        && list[2..].iter().all(|&pattern| pattern < 64)
}

fn cell(&[first, second, third, value]: &[u8; 4]) -> Cell {
    let period = u16::from_be_bytes([first & 15, second]);
    let key = || f64::from(MIDDLE_KEY) + 12.0 * log2(MIDDLE_PERIOD / f64::from(period));
    Cell {
        action: (period != 0).then(|| Action::Play(key().round().min(119.0) as u8)),
        instrument: first & 0xf0 | third >> 4,
        effects: [Effect::default(), columns::numbered(third & 15, value, Style::Mod)],
    }
}

/// ProTracker has no `8xx`. Demos used small values as cues, and some trackers pan from 0 to 128.
fn mend_pans(song: &mut Song) {
    let effects =
        song.patterns.iter_mut().flatten().flatten().map(|(_, cell)| &mut cell.effects[1]);
    let pans: Vec<_> = effects.filter(|effect| effect.0 == Command::Pan).collect();
    let highest = pans.iter().map(|pan| pan.1).filter(|&value| value != 0xa4).max();
    for pan in pans {
        match highest {
            Some(..0x30) => *pan = Effect::default(),
            Some(0x80) => *pan = columns::seven_bit_pan(pan.1),
            _ => {}
        }
    }
}
