//! Writes small modules from patterns in a tracker's own notation.
//!
//! Rows are parted by commas, channels by `|`, and patterns by `;`. A cell has any of: a note such as
//! `C-5` (which plays a sample as recorded), `===` or `^^^`; an instrument such as `#1`; a volume
//! column's byte such as `v32`; and an effect such as `H84`. Each pattern has 16 rows.
//!
//! Sample 1 is a short loop, 2 a long chirp with no loop, and 3 a loop of another tone.

use std::f64::consts::TAU;

const ROWS: usize = 16;
const CHANNELS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// As in IT.
    note: Option<u8>,
    instrument: u8,
    volume: Option<u8>,
    effect: Option<(char, u8)>,
}

fn cell(text: &str) -> Cell {
    let mut cell = Cell::default();
    for word in text.split_whitespace() {
        let (head, rest) = word.split_at(1);
        let name = "C-C#D-D#E-F-F#G-G#A-A#B-".find(word.get(..2).unwrap()).filter(|at| at % 2 == 0);
        match (head, name) {
            ("=", _) => cell.note = Some(255),
            ("^", _) => cell.note = Some(254),
            ("#", _) => cell.instrument = rest.parse().unwrap(),
            ("v", _) => cell.volume = Some(rest.parse().unwrap()),
            (_, Some(at)) => cell.note = Some(at as u8 / 2 + 12 * word[2..].parse::<u8>().unwrap()),
            _ => cell.effect = Some((head.parse().unwrap(), u8::from_str_radix(rest, 16).unwrap())),
        }
    }
    cell
}

/// Where a pattern must have 64 rows, `ending` breaks it off.
fn patterns(text: &str, ending: Option<char>) -> Vec<Vec<[Cell; CHANNELS]>> {
    let pattern = |text: &str| {
        let mut rows = vec![[Cell::default(); CHANNELS]; if ending.is_some() { 64 } else { ROWS }];
        for (row, text) in rows.iter_mut().zip(text.split(',')) {
            row.iter_mut().zip(text.split('|')).for_each(|(it, text)| *it = cell(text));
        }
        rows[ROWS - 1][CHANNELS - 1].effect = ending.map(|letter| (letter, 0));
        rows
    };
    text.split(';').map(pattern).collect()
}

/// Values from -1 to 1, and whether they loop.
fn samples() -> [(Vec<f64>, bool); 3] {
    let tone = |overtone: f64| {
        let value = |at: f64| 0.5 * (at * TAU).sin() + 0.3 * (at * TAU * overtone).sin();
        (0..64).map(|at| value(f64::from(at) / 32.0)).collect()
    };
    let chirp = |at: f64| 0.8 * (1.0 - at) * (TAU * (150.0 * at + 200.0 * at * at)).sin();
    [
        (tone(3.0), true),
        ((0..4096).map(|at| chirp(f64::from(at) / 4096.0)).collect(), false),
        (tone(2.0), true),
    ]
}

fn narrow(values: &[f64]) -> Vec<u8> {
    values.iter().map(|value| (value * 127.0) as i8 as u8).collect()
}

fn put(file: &mut Vec<u8>, at: usize, bytes: &[u8]) {
    file.resize(file.len().max(at + bytes.len()), 0);
    file[at..][..bytes.len()].copy_from_slice(bytes);
}

fn words(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&it| (it as u16).to_le_bytes()).collect()
}

fn longs(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&it| (it as u32).to_le_bytes()).collect()
}

fn numbered(cell: Cell) -> [u8; 2] {
    cell.effect.map_or([0; 2], |(digit, value)| [digit.to_digit(36).unwrap() as u8, value])
}

fn lettered(cell: Cell) -> [u8; 2] {
    cell.effect.map_or([0; 2], |(letter, value)| [letter as u8 - b'@', value])
}

pub(crate) fn protracker(text: &str) -> Vec<u8> {
    const PERIODS: [u16; 12] = [856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453];
    let (mut file, patterns) = (Vec::new(), patterns(text, Some('D')));
    put(&mut file, 950, &[patterns.len() as u8, 127]);
    put(&mut file, 952, &Vec::from_iter(0..patterns.len() as u8));
    put(&mut file, 1080, b"M.K.");
    for &cell in patterns.iter().flatten().flatten() {
        let period = cell.note.map_or(0, |key| PERIODS[usize::from(key % 12)] >> (key / 12 - 4));
        file.extend(period.to_be_bytes());
        file.extend([cell.instrument << 4 | numbered(cell)[0], numbered(cell)[1]]);
    }
    for (number, (values, repeats)) in samples().into_iter().enumerate() {
        let len = values.len() as u16 / 2;
        let header = [len, 48, 0, if repeats { len } else { 1 }].map(u16::to_be_bytes);
        put(&mut file, 42 + 30 * number, header.as_flattened());
        file.extend(narrow(&values));
    }
    file
}

/// Instrument 1 is plain, 2 is 16-bit and bounces, and 3 has envelopes, a fade and a vibrato.
pub(crate) fn xm(text: &str, is_linear: bool) -> Vec<u8> {
    let (mut file, patterns) =
        (format!("{:37}", "Extended Module: Test").into_bytes(), patterns(text, None));
    put(&mut file, 37, b"\x1aFastTracker v2.00   \x04\x01\x14\x01\0\0");
    file.extend(words(&[patterns.len(), 0, CHANNELS, patterns.len(), 3, is_linear.into(), 6, 125]));
    file.extend(0..patterns.len() as u8);
    file.resize(336, 0);
    for pattern in patterns {
        file.extend([9, 0, 0, 0, 0]);
        file.extend(words(&[ROWS, ROWS * CHANNELS * 5]));
        for &cell in pattern.iter().flatten() {
            let note = cell.note.map_or(0, |key| if key == 255 { 97 } else { key - 11 });
            file.extend([note, cell.instrument, cell.volume.unwrap_or(0)]);
            file.extend(numbered(cell));
        }
    }
    for (number, (values, repeats)) in samples().into_iter().enumerate() {
        let mut header = longs(&[263]);
        put(&mut header, 4, &[b' '; 22]);
        put(&mut header, 27, &[1, 0, 40]);
        if number == 2 {
            put(&mut header, 129, &words(&[0, 0, 3, 64, 9, 30, 15, 50, 40, 10]));
            put(&mut header, 177, &words(&[0, 32, 8, 60, 24, 4, 32, 32]));
            put(&mut header, 225, &[5, 4, 3, 0, 0, 0, 0, 3, 3, 5, 0, 20, 15, 24, 0, 4]);
        }
        header.resize(263, 0);
        let width = if number == 1 { 2 } else { 1 };
        let len = values.len() * width;
        header.extend(longs(&[len, 0, len]));
        let flags = if repeats { 1 } else { 16 + 2 };
        header.extend([48, 24 * number as u8, flags, 100, number as u8]);
        header.push(0);
        header.resize(263 + 40, b' ');
        file.extend(header);
        let mut last = 0;
        for value in values.iter().map(|value| (value * 32_767.0) as i32 >> (16 - 8 * width)) {
            file.extend(&(value - last).to_le_bytes()[..width]);
            last = value;
        }
    }
    file
}

pub(crate) fn s3m(text: &str) -> Vec<u8> {
    let (mut file, patterns) = (Vec::new(), patterns(text, Some('C')));
    put(&mut file, 28, &[0x1a, 16, 0, 0]);
    file.extend(words(&[4, 3, patterns.len(), 0, 0x5130, 2]));
    file.extend(b"SCRM\x40\x06\x7d\xb0");
    put(&mut file, 64, &[255; 36]);
    put(&mut file, 64, &[0, 8, 1, 9]);
    put(&mut file, 96, &Vec::from_iter(0..patterns.len() as u8));
    file.resize(128, 0);
    let add = |file: &mut Vec<u8>, number: usize, part: &[u8]| {
        let at = file.len().next_multiple_of(16);
        put(file, 100 + 2 * number, &words(&[at / 16]));
        put(file, at, part);
    };
    for (number, (values, repeats)) in samples().into_iter().enumerate() {
        let mut part = vec![1];
        put(&mut part, 14, &words(&[file.len().div_ceil(16) + 5]));
        part.extend(longs(&[values.len(), 0, values.len()]));
        part.extend([48, 0, 0, repeats.into()]);
        part.extend(longs(&[8363 + 1000 * number]));
        put(&mut part, 76, b"SCRS");
        part.extend(narrow(&values).iter().map(|value| value ^ 0x80));
        add(&mut file, number, &part);
    }
    for (number, pattern) in patterns.into_iter().enumerate() {
        let mut part = Vec::new();
        for row in pattern {
            for (channel, cell) in (0..).zip(row) {
                let note = |key| if key < 120 { ((key / 12 - 1) << 4) | (key % 12) } else { key };
                let column = if cell.volume.is_some() { 64 } else { 0 };
                part.extend([channel | 160 | column, cell.note.map_or(255, note), cell.instrument]);
                part.extend(cell.volume.into_iter().chain(lettered(cell)));
            }
            part.push(0);
        }
        add(&mut file, 3 + number, &[words(&[part.len() + 2]), part].concat());
    }
    file
}

/// With instruments: 1 rings on and fades, 2 is plain, and 3 has all three envelopes and a filter.
/// Sample 2 is packed, with a sustain loop, and 3 is stereo.
pub(crate) fn it(text: &str, flags: usize) -> Vec<u8> {
    let (mut file, patterns) = (b"IMPM".to_vec(), patterns(text, None));
    put(&mut file, 32, &words(&[4, 3, 3, patterns.len(), 0x214, 0x214, flags, 0]));
    file.extend([128, 48, 6, 125, 128]);
    put(&mut file, 64, &[[32; 64], [64; 64], [255; 64]].concat());
    put(&mut file, 192, &Vec::from_iter(0..patterns.len() as u8));
    file.truncate(196);
    file.resize(256, 0);
    let add = |file: &mut Vec<u8>, number: usize, part: &[u8]| {
        let at = file.len();
        put(file, 196 + 4 * number, &longs(&[at]));
        file.extend(part);
    };
    for number in 0..3 {
        let mut part = b"IMPI".to_vec();
        put(&mut part, 17, &[[3, 0, 2][usize::from(number)], 0, 0, 40, 0, 4, 60, 100, 160]);
        put(&mut part, 64, &Vec::from_iter((0..120).flat_map(|key| [key, number + 1])));
        if number == 2 {
            put(&mut part, 58, &[128 + 90, 128 + 70]);
            put(&mut part, 304, &[5, 4, 0, 0, 1, 2, 10, 0, 0, 64, 4, 0, 30, 12, 0, 0, 40, 0]);
            put(&mut part, 386, &[3, 2, 0, 1, 0, 0, 0xe8, 0, 0, 24, 20, 0]);
            put(&mut part, 468, &[129, 2, 0, 0, 0, 0, 32, 0, 0, 0xec, 30, 0]);
        }
        part.resize(554, 0);
        add(&mut file, number.into(), &part);
    }
    for (number, (values, _)) in samples().into_iter().enumerate() {
        let mut part = b"IMPS".to_vec();
        put(&mut part, 17, &[60, [0x11, 0x29, 0x15][number], 48]);
        put(&mut part, 46, &[1, 32]);
        part.extend(longs(&[values.len(), 0, values.len(), 8363, 1000, 2000, file.len() + 80]));
        part.extend(if number == 2 { [20, 20, 200, 0] } else { [0; 4] });
        part.extend(if number == 1 { packed(&narrow(&values)) } else { narrow(&values) });
        if number == 2 {
            part.extend(narrow(&samples()[0].0));
        }
        add(&mut file, 3 + number, &part);
    }
    for (number, pattern) in patterns.into_iter().enumerate() {
        let mut part = Vec::new();
        for row in pattern {
            for (channel, cell) in (129..).zip(row) {
                let present =
                    10 | u8::from(cell.note.is_some()) | u8::from(cell.volume.is_some()) << 2;
                part.extend(
                    [channel, present].into_iter().chain(cell.note).chain([cell.instrument]),
                );
                part.extend(cell.volume.into_iter().chain(lettered(cell)));
            }
            part.push(0);
        }
        add(&mut file, 6 + number, &[words(&[part.len(), ROWS, 0, 0]), part].concat());
    }
    file
}

/// Each difference is in the fewest bits that hold it, so that every way of changing size is used.
fn packed(values: &[u8]) -> Vec<u8> {
    let (mut bits, mut size, mut last) = (Vec::new(), 9, 0);
    let mut write =
        |number: i32, size: i32| bits.extend((0..size).map(|bit| (number >> bit & 1) as u8));
    for &value in values {
        let difference = i32::from(value.wrapping_sub(last) as i8);
        let fits =
            |&size: &i32| difference.abs() < (1 << (size - 1)) - if size < 7 { 0 } else { 4 };
        let new = (1..9).find(fits).unwrap_or(9);
        let other = if new < size { new } else { new - 1 };
        match size {
            _ if new == size => {}
            ..7 => write(1 << (size - 1) | (other - 1) << size, size + 3),
            7 | 8 => write((1 << (size - 1)) - 5 + other, size),
            _ => write(0x100 | (new - 1), 9),
        }
        write(difference & 0xff, new);
        (size, last) = (new, value);
    }
    let bytes = bits.chunks(8).map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit));
    words(&[bytes.len()]).into_iter().chain(bytes).collect()
}
