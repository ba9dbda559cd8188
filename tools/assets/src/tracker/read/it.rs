//! IT: Impulse Tracker.

use super::{Bytes, check_plugins, columns, damaged, marked_orders, packed, unplayable};
use crate::Result;
use crate::tracker::song::{
    Action, CENTER, Cell, Envelope, FULL, Instrument, KEYS, Likeness, Pattern, Sample, Setup,
    Shape, Song, Style, USUAL_RATE, Vibrato,
};

const CHANNELS: usize = 64;
const MOST_ROWS: usize = 1024;
const MACRO_BYTES: usize = 32;

pub(super) fn read(file: Bytes) -> Result<Song> {
    let (orders, instruments) = (file.word(32)?, file.word(34)?);
    let (samples, patterns) = (file.word(36)?, file.word(38)?);
    if orders > 257 || instruments > 255 || samples > 255 || patterns > 256 {
        return Err(damaged("it has over 256 orders, instruments, samples or patterns"));
    }
    let (flags, special) = (file.word(44)?, file.word(46)?);
    let mut song = Song::new(Style::It);
    song.rules.is_mono = flags & 1 == 0;
    song.rules.has_instruments = flags & 4 != 0;
    song.rules.is_linear = flags & 8 != 0;
    song.rules.has_old_effects = flags & 16 != 0;
    song.rules.has_compatible_glide = flags & 32 != 0;
    song.global_volume = file.byte(48)?.min(128);
    song.gain = f64::from(file.byte(49)?.min(128)) / 128.0;
    song.speed = file.byte(50)?.max(1);
    song.tempo = file.byte(51)?.max(32);
    song.orders = marked_orders(file.part(192, orders)?);
    for (&pan, &volume) in file.part(64, CHANNELS)?.iter().zip(file.part(128, CHANNELS)?) {
        let at = if pan & 127 <= 64 { i32::from(pan & 127) * 4 } else { CENTER };
        song.channels.push(Setup {
            pan: at,
            volume: FULL.min(volume.into()),
            is_muted: pan >= 128,
        });
    }

    let table = file.part(192 + orders, 4 * (instruments + samples + patterns))?;
    let places: Vec<_> =
        table.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it) as usize).collect();
    let mut rest = file.from(192 + orders + table.len());
    let first_part = places.iter().filter(|&&place| place != 0).min();
    check_plugins(file.part(0, first_part.copied().unwrap_or(0))?)?;
    if special & 2 != 0 {
        rest = rest.from(2 + 8 * rest.word(0)?);
    }
    if special & 8 != 0 {
        let text = |bytes: &[u8]| {
            let letters = bytes.iter().take_while(|&&it| it != 0).filter(|&&it| it != b' ');
            letters.map(|&it| char::from(it)).collect()
        };
        let macros = rest.part(9 * MACRO_BYTES, (16 + 128) * MACRO_BYTES)?;
        song.macros = macros.chunks(MACRO_BYTES).map(text).collect();
    }

    for &place in &places[instruments..][..samples] {
        let sample = sample(file, file.from(place), &song)?;
        song.samples.push(sample);
    }
    for &place in &places[instruments + samples..] {
        song.patterns.push(if place == 0 {
            vec![Vec::new(); 64]
        } else {
            pattern(file.from(place))?
        });
    }
    if !song.rules.has_instruments {
        song.make_instruments_of_samples();
    } else if file.word(42)? < 0x200 {
        return Err(damaged("its instruments are Impulse Tracker 1's"));
    } else {
        for &place in &places[..instruments] {
            song.instruments.push(instrument(file.part(place, 550)?, samples));
        }
    }
    Ok(song)
}

fn instrument(header: &[u8], samples: usize) -> Instrument {
    use Action::{Continue, Cut, Fade, Release};
    let key = |key: usize| {
        let sample = usize::from(header[65 + 2 * key]).checked_sub(1)?;
        (sample < samples).then_some((sample, header[64 + 2 * key].min(KEYS as u8 - 1)))
    };
    let set = |value: u8| (value >= 128).then_some(value & 127);
    let likenesses =
        [None, Some(Likeness::Key), Some(Likeness::Sample), Some(Likeness::Instrument)];
    let for_duplicates = [Cut, Release, Fade][usize::from(header[19].min(2))];
    Instrument {
        keys: std::array::from_fn(key),
        envelopes: [(304, 64.0), (386, 32.0), (468, 32.0)]
            .map(|(at, top)| envelope(&header[at..], top)),
        sweeps_filter: header[468] & 128 != 0,
        fade: f64::from(u16::from_le_bytes([header[20], header[21]])) / 1024.0,
        gain: f64::from(header[24].min(128)) / 128.0,
        pan: (header[25] < 128).then(|| i32::from(header[25].min(64)) * 4),
        pan_by_key: (header[23], f64::from(header[22] as i8) / 2.0),
        variation: (f64::from(header[26].min(100)) / 100.0, f64::from(header[27].min(64)) * 4.0),
        cutoff: set(header[58]),
        resonance: set(header[59]),
        when_followed: [Cut, Continue, Release, Fade][usize::from(header[17] & 3)],
        duplicates: likenesses[usize::from(header[18] & 3)].map(|it| (it, for_duplicates)),
    }
}

fn envelope(header: &[u8], top: f64) -> Envelope {
    let point = |&[value, low, high]: &[u8; 3]| {
        (u16::from_le_bytes([low, high]), (f64::from(value as i8) / top).clamp(-1.0, 1.0))
    };
    let points = header[6..81].as_chunks().0.iter().take(header[1].into()).map(point).collect();
    let flags = header[0];
    let mut envelope =
        Envelope { is_on: flags & 1 != 0, carries: flags & 8 != 0, points, ..Envelope::default() };
    envelope.repeat = envelope.between(header[2], header[3]).filter(|_| flags & 2 != 0);
    envelope.sustain = envelope.between(header[4], header[5]).filter(|_| flags & 4 != 0);
    envelope
}

fn sample(file: Bytes, header: Bytes, song: &Song) -> Result<Sample> {
    let bytes = header.part(0, 80)?;
    let (flags, form) = (bytes[18], bytes[46]);
    let mut sample = Sample {
        is_wide: flags & 2 != 0,
        rate: match header.long(60)? {
            0 => USUAL_RATE,
            rate => rate as f64,
        },
        volume: FULL.min(bytes[19].into()),
        attenuation: 1.0 - f64::from(bytes[17].min(64)) / 64.0,
        pan: (bytes[47] >= 128).then(|| i32::from((bytes[47] & 127).min(64)) * 4),
        vibrato: Vibrato {
            shape: Shape::numbered(bytes[79]),
            speed: bytes[76],
            depth: f64::from(bytes[77] & 127),
            swell: f64::from(bytes[78]) / 256.0,
        },
        ..Sample::default()
    };
    if flags & 1 == 0 {
        return Ok(sample);
    }
    let (len, sides) = (header.long(48)?, 1 + usize::from(flags & 4 != 0));
    song.expect_sample(len.saturating_mul(sides << u8::from(sample.is_wide)))?;
    let mut data = file.from(header.long(72)?);
    if flags & 8 != 0 {
        for _ in 0..sides {
            sample.sides.push(packed::unpack(&mut data, len, sample.is_wide, form & 4 != 0)?);
        }
    } else if form > 1 {
        return Err(unplayable("samples that are neither plain PCM nor packed by Impulse Tracker"));
    } else {
        data.fill(&mut sample, sides, len, form == 1);
    }
    let repeat = sample.fit(header.long(52)?, header.long(56)?, flags & 64 != 0);
    let sustain = sample.fit(header.long(64)?, header.long(68)?, flags & 128 != 0);
    sample.repeat = repeat.filter(|_| flags & 16 != 0);
    sample.sustain = sustain.filter(|_| flags & 32 != 0);
    Ok(sample)
}

fn pattern(file: Bytes) -> Result<Pattern> {
    let (mut data, rows) = (Bytes(file.part(8, file.word(0)?)?), file.word(2)?);
    if !(1..=MOST_ROWS).contains(&rows) {
        return Err(damaged("a pattern has no rows, or over 1,024"));
    }
    let mut rows = vec![Vec::new(); rows];
    // A cell may say that its fields are those of the channel's last.
    let mut lasts = [(0, Cell::default()); CHANNELS];
    for row in &mut rows {
        while let Ok(what @ 1..) = data.next() {
            let channel = (what - 1) & 63;
            let (present, last) = &mut lasts[usize::from(channel)];
            if what & 128 != 0 {
                *present = data.next()?;
            }
            if *present & 1 != 0 {
                last.action = Some(match data.next()? {
                    key @ ..120 => Action::Play(key),
                    254 => Action::Cut,
                    255 => Action::Release,
                    _ => Action::Fade,
                });
            }
            if *present & 2 != 0 {
                last.instrument = data.next()?;
            }
            if *present & 4 != 0 {
                last.effects[0] = columns::it_volume(data.next()?);
            }
            if *present & 8 != 0 {
                last.effects[1] = columns::lettered(data.next()?, data.next()?, Style::It);
            }
            let has = |bit: u8| (*present | *present >> 4) >> bit & 1 != 0;
            let effect = |column: u8| has(2 + column).then_some(last.effects[usize::from(column)]);
            let cell = Cell {
                action: last.action.filter(|_| has(0)),
                instrument: if has(1) { last.instrument } else { 0 },
                effects: [0, 1].map(|column| effect(column).unwrap_or_default()),
            };
            if row.len() == CHANNELS {
                return Err(damaged("a row has more cells than channels"));
            }
            row.push((channel, cell));
        }
    }
    Ok(rows)
}
