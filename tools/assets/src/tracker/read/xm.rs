//! XM: FastTracker 2.

use super::{Bytes, check_channels, check_plugins, columns, damaged, unplayable};
use crate::Result;
use crate::curves::exp2;
use crate::tracker::song::{
    Action, CENTER, Cell, Envelope, FULL, Instrument, KEYS, Order, Pattern, Sample, Setup, Shape,
    Song, Style, USUAL_RATE, Vibrato,
};

const VERSION: usize = 0x104;
const MOST_ROWS: usize = 1024;
/// The key of XM's lowest note.
const FIRST_KEY: u8 = 12;
/// As far as an instrument's header has any meaning. A file may leave its end out.
const INSTRUMENT_BYTES: usize = 241;
const SAMPLE_BYTES: usize = 40;

pub(super) fn read(file: Bytes) -> Result<Song> {
    if file.word(58)? < VERSION {
        return Err(damaged("it is of an XM version before 1.04"));
    }
    let (channels, patterns, instruments) =
        (check_channels(file.word(68)?)?, file.word(70)?, file.word(72)?);
    if patterns > 256 || instruments > 255 {
        return Err(damaged("it has over 256 patterns or instruments"));
    }
    let mut song = Song::new(Style::Xm);
    let orders = file.part(80, file.word(64)?.min(256))?;
    song.orders = orders.iter().map(|&it| Order::Pattern(it.into())).collect();
    song.restart = Some(file.word(66)?).filter(|&restart| restart < orders.len()).unwrap_or(0);
    song.channels = vec![Setup::at(CENTER); channels];
    song.rules.is_linear = file.word(74)? & 1 != 0;
    // MilkyTracker took up FastTracker's way when it began to write its version.
    song.rules.pans_by_power = file.has(38, b"FastTracker v2.00")
        || file.has(38, b"MilkyTracker ") && file.byte(51)?.is_ascii_digit();
    song.speed = file.word(76)?.clamp(1, 255) as u8;
    song.tempo = match file.word(78)? {
        tempo @ ..256 => tempo.max(32) as u8,
        _ => return Err(unplayable("a tempo over 255")),
    };

    let mut rest = file.from(60).from(file.long(60)?);
    for _ in 0..patterns {
        let (start, rows, len) = (rest.long(0)?, rest.word(5)?, rest.word(7)?);
        song.patterns.push(pattern(Bytes(rest.part(start, len)?), rows, channels)?);
        rest = rest.from(start + len);
    }
    // An order may name a pattern that was empty, and so not saved.
    song.patterns.resize(256, vec![Vec::new(); 64]);
    for _ in 0..instruments {
        rest = add_instrument(&mut song, rest)?;
    }
    check_plugins(rest.0)?;
    Ok(song)
}

fn pattern(mut data: Bytes, rows: usize, channels: usize) -> Result<Pattern> {
    if !(1..=MOST_ROWS).contains(&rows) {
        return Err(damaged("a pattern has no rows, or over 1,024"));
    }
    let mut rows = vec![Vec::new(); rows];
    for row in &mut rows {
        for channel in 0..channels as u8 {
            let Ok(first) = data.byte(0) else { break };
            let present = if first & 128 != 0 { data.next()? } else { 31 };
            let mut field = |bit: u8| if present & bit != 0 { data.next() } else { Ok(0) };
            let cell = Cell {
                action: match field(1)? {
                    note @ 1..=96 => Some(Action::Play(note - 1 + FIRST_KEY)),
                    97 => Some(Action::Release),
                    _ => None,
                },
                instrument: field(2)?,
                effects: [
                    columns::xm_volume(field(4)?),
                    columns::numbered(field(8)?, field(16)?, Style::Xm),
                ],
            };
            row.extend((cell != Cell::default()).then_some((channel, cell)));
        }
    }
    Ok(rows)
}

/// Gives the rest of the file.
fn add_instrument<'a>(song: &mut Song, file: Bytes<'a>) -> Result<Bytes<'a>> {
    let mut header = file.part(0, file.long(0)?.min(INSTRUMENT_BYTES))?.to_vec();
    header.resize(INSTRUMENT_BYTES, 0);
    let (count, first) = (Bytes(&header).word(27)?, song.samples.len());
    if count > 32 {
        return Err(damaged("an instrument has over 32 samples"));
    }
    let mut instrument = Instrument::new([None; KEYS]);
    for (key, &sample) in (FIRST_KEY..).zip(&header[33..129]) {
        let sample = usize::from(sample);
        instrument.keys[usize::from(key)] = (sample < count).then_some((first + sample, key));
    }
    instrument.envelopes[0] = envelope(&header, 0, |value| value / 64.0);
    instrument.envelopes[1] = envelope(&header, 1, |value| value / 32.0 - 1.0);
    instrument.fade = Bytes(&header).word(239)? as f64 / 32_768.0;
    song.instruments.push(instrument);
    let shapes = [Shape::Sine, Shape::Square, Shape::Falling, Shape::Rising];
    let depth = f64::from(header[237]);
    let vibrato = Vibrato {
        shape: shapes[usize::from(header[235] & 3)],
        speed: header[238],
        depth,
        swell: depth / f64::from(header[236].max(1)),
    };

    let headers = file.from(file.long(0)?);
    let mut data = headers.from(count * SAMPLE_BYTES);
    for header in headers.part(0, count * SAMPLE_BYTES)?.chunks(SAMPLE_BYTES) {
        let bytes = Bytes(header).long(0)?;
        song.expect_sample(bytes)?;
        song.samples.push(Sample { vibrato, ..sample(header, data)? });
        data = data.from(bytes);
    }
    Ok(data)
}

fn envelope(header: &[u8], which: usize, scale: fn(f64) -> f64) -> Envelope {
    let points = header[129 + 48 * which..][..48].as_chunks().0.iter();
    let point = |&[low, high, value, _]: &[u8; 4]| {
        (u16::from_le_bytes([low, high]), scale(value.min(64).into()))
    };
    let points: Vec<_> = points.take(header[225 + which].into()).map(point).collect();
    let (marks, flags) = (&header[227 + 3 * which..], header[233 + which]);
    let mut envelope = Envelope { is_on: flags & 1 != 0, points, ..Envelope::default() };
    envelope.sustain = envelope.between(marks[0], marks[0]).filter(|_| flags & 2 != 0);
    envelope.repeat = envelope.between(marks[1], marks[2]).filter(|_| flags & 4 != 0);
    envelope
}

fn sample(header: &[u8], data: Bytes) -> Result<Sample> {
    if header[17] == 0xad {
        return Err(unplayable("ModPlug's packed samples"));
    }
    let (flags, finetune) = (header[14], f64::from(header[13] as i8 & !7) / 128.0);
    let mut sample = Sample {
        is_wide: flags & 16 != 0,
        rate: USUAL_RATE * exp2((f64::from(header[16] as i8) + finetune) / 12.0),
        finetune,
        volume: FULL.min(header[12].into()),
        pan: Some(header[15].into()),
        ..Sample::default()
    };
    let (width, sides) = (1 + usize::from(sample.is_wide), 1 + usize::from(flags & 32 != 0));
    let [len, start, repeat] =
        [0, 4, 8].map(|at| Bytes(header).long(at).map(|it| it / width / sides));
    data.fill(&mut sample, sides, len?, true);
    for side in &mut sample.sides {
        // Each value is stored as its difference from the last.
        let mut value = 0_u16;
        for bytes in side.chunks_exact_mut(width) {
            value = value.wrapping_add(u16::from_le_bytes([bytes[0], bytes[width - 1]]));
            bytes.copy_from_slice(&value.to_le_bytes()[..width]);
        }
    }
    let (start, repeat) = (start?, repeat?);
    sample.repeat = sample.fit(start, start + repeat, flags & 2 != 0).filter(|_| flags & 3 != 0);
    Ok(sample)
}
