//! S3M: Scream Tracker 3.

use super::{Bytes, columns, damaged, marked_orders, unplayable};
use crate::Result;
use crate::tracker::song::{
    Action, CENTER, Cell, FULL, Pattern, Sample, Setup, Song, Style, USUAL_RATE,
};

const ROWS: usize = 64;
const CHANNELS: usize = 32;
/// Places in the file are counted in these.
const PARAGRAPH: usize = 16;

pub(super) fn read(file: Bytes) -> Result<Song> {
    let (orders, samples, patterns) = (file.word(32)?, file.word(34)?, file.word(36)?);
    if orders > 256 || samples > 255 || patterns > 256 {
        return Err(damaged("it has over 256 orders, samples or patterns"));
    }
    let (flags, mix) = (file.word(38)?, file.byte(51)?);
    let mut song = Song::new(Style::S3m);
    song.rules.has_amiga_limits = flags & 16 != 0;
    song.rules.has_fast_slides = flags & 64 != 0 || file.word(40)? == 0x1300;
    song.global_volume = file.byte(48)?.min(64) * 2;
    song.speed = Some(file.byte(49)?).filter(|speed| (1..255).contains(speed)).unwrap_or(6);
    song.tempo = Some(file.byte(50)?).filter(|&tempo| tempo > 32).unwrap_or(125);
    song.gain = f64::from(if mix & 127 == 0 { 48 } else { (mix & 127).max(16) }) / 128.0;
    song.orders = marked_orders(file.part(96, orders)?);

    let places = file.from(96 + orders);
    let place = |number: usize| Ok::<_, crate::Error>(places.word(2 * number)? * PARAGRAPH);
    for (number, &kind) in file.part(64, CHANNELS)?.iter().enumerate() {
        let own = if file.byte(53)? == 252 {
            places.byte(2 * (samples + patterns) + number)?
        } else {
            0
        };
        let pan = match (own & 32 != 0, mix & 128 != 0) {
            (true, _) => (i32::from(own & 15) * 256 + 8) / 15,
            (false, true) => [0x33, 0xcc][usize::from(kind & 8 != 0)],
            (false, false) => CENTER,
        };
        song.channels.push(Setup { is_muted: kind >= 128, ..Setup::at(pan) });
    }
    for number in 0..samples {
        let sample = sample(file, file.from(place(number)?), &song)?;
        song.samples.push(sample);
    }
    for number in samples..samples + patterns {
        song.patterns.push(match place(number)? {
            0 => vec![Vec::new(); ROWS],
            start => pattern(file.from(start + 2))?,
        });
    }
    song.make_instruments_of_samples();
    Ok(song)
}

fn sample(file: Bytes, header: Bytes, song: &Song) -> Result<Sample> {
    let (kind, flags) = (header.byte(0)?, header.byte(31)?);
    let mut sample = Sample {
        is_wide: flags & 4 != 0,
        is_synthesised: (2..=7).contains(&kind),
        rate: match header.long(32)? {
            0 => USUAL_RATE,
            rate => rate as f64,
        },
        volume: FULL.min(header.byte(28)?.into()),
        ..Sample::default()
    };
    if kind != 1 {
        return Ok(sample);
    }
    if header.byte(30)? != 0 {
        return Err(unplayable("ModPlug's packed samples"));
    }
    let (len, sides) = (header.long(16)?, 1 + usize::from(flags & 2 != 0));
    song.expect_sample(len.saturating_mul(sides << u8::from(sample.is_wide)))?;
    let start = (usize::from(header.byte(13)?) << 16 | header.word(14)?) * PARAGRAPH;
    file.from(start).fill(&mut sample, sides, len, file.word(42)? == 1);
    sample.repeat =
        sample.fit(header.long(20)?, header.long(24)?, false).filter(|_| flags & 1 != 0);
    Ok(sample)
}

fn pattern(mut data: Bytes) -> Result<Pattern> {
    let mut rows = vec![Vec::new(); ROWS];
    for row in &mut rows {
        while let what @ 1.. = data.next()? {
            let mut cell = Cell::default();
            if what & 32 != 0 {
                cell.action = match data.next()? {
                    254 => Some(Action::Cut),
                    note @ ..0x90 => {
                        Some(Action::Play(((note >> 4) * 12 + (note & 15) + 12).min(119)))
                    }
                    _ => None,
                };
                cell.instrument = data.next()?;
            }
            if what & 64 != 0 {
                cell.effects[0] = match data.next()? {
                    pan @ 128..=192 => columns::it_volume(pan),
                    255 => cell.effects[0],
                    volume => columns::it_volume(volume.min(64)),
                };
            }
            if what & 128 != 0 {
                cell.effects[1] = columns::lettered(data.next()?, data.next()?, Style::S3m);
            }
            if row.len() == CHANNELS {
                return Err(damaged("a row has more cells than channels"));
            }
            row.push((what & 31, cell));
        }
    }
    Ok(rows)
}
