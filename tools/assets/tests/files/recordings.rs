use std::f64::consts::TAU;

use kyotai_format::rom::Kind;
use kyotai_format::score::{Adpcm, SampleHeader};

use crate::{asset, compile, png};

fn chunk(name: &str, len: usize, body: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(len as u32).to_le_bytes(), body].concat()
}

/// Mono PCM.
fn format(rate: u32, bits: u16, block_bytes: u16) -> Vec<u8> {
    let halves = [1, 1, rate as u16, (rate >> 16) as u16, 0, 0, block_bytes, bits];
    chunk("fmt ", 16, halves.map(u16::to_le_bytes).as_flattened())
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    let body = [b"WAVE", &chunks.concat()[..]].concat();
    chunk("RIFF", body.len(), &body)
}

fn tone(hertz: f64, rate: u32) -> Vec<i16> {
    let value = |n| (TAU * hertz * f64::from(n) / f64::from(rate)).sin() * 16_000.0;
    (0..rate / 10).map(|n| value(n) as i16).collect()
}

fn wav(values: &[i16], rate: u32) -> Vec<u8> {
    riff(&[&format(rate, 16, 2), &chunk("data", 2 * values.len(), bytemuck::cast_slice(values))])
}

/// Its rate, and its values as the chip decodes them.
fn stored(name: &str, file: &[u8]) -> (u16, Vec<i16>) {
    let compiled = compile(&[(name, file)]).unwrap();
    let (header, codes) = asset(&compiled, "A", Kind::SAMPLE).data.split_at(8);
    let header: SampleHeader = bytemuck::pod_read_unaligned(header);
    let mut decoder = Adpcm::new(header.first_step);
    let values = codes.iter().flat_map(|byte| [byte & 15, byte >> 4]).map(|code| {
        decoder.decode(code);
        decoder.value
    });
    (header.rate, values.take(header.len as usize).collect())
}

/// Of the middle, against that of a [`tone`].
fn decibels(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let len = values.len();
    let power = values.skip(len / 4).take(len / 2).map(|it| it * it).sum::<f64>();
    10.0 * (power / (len / 2) as f64 / (16_000.0 * 16_000.0 / 2.0)).log10()
}

#[test]
fn a_wav_with_odd_chunks_wrong_lengths_or_padded_values_is_the_clean_one() {
    let values = tone(440.0, 8000);
    let bytes: &[u8] = bytemuck::cast_slice(&values);
    let (plain, data) = (format(8000, 16, 2), chunk("data", bytes.len(), bytes));
    let wide = |widen: fn(i32) -> i32| {
        let wide = Vec::from_iter(values.iter().flat_map(|&it| widen(it.into()).to_le_bytes()));
        riff(&[&format(8000, 24, 4), &chunk("data", wide.len(), &wide)])
    };
    let files = [
        riff(&[&plain, &chunk("note", 3, b"abc\0"), &data]),
        riff(&[&plain, &chunk("note", 3, b"abc"), &data, &chunk("LIST", 4, b"INFO")]),
        riff(&[&data, &chunk("fmt ", 20, &[&plain[8..], &[2, 0, 0, 0]].concat())]),
        riff(&[&plain, &chunk("data", u32::MAX as usize, bytes)]),
        riff(&[&plain, &chunk("data", bytes.len() + 1, bytes), &[7]]),
        [&riff(&[&plain, &chunk("data", 0, &[])]), bytes].concat(),
        wide(|value| value << 16),
        wide(|value| value << 8 | 1),
    ];
    let wanted = stored("a.wav", &wav(&values, 8000));
    for (number, file) in files.iter().enumerate() {
        assert!(stored("a.wav", file) == wanted, "file {number}");
    }
}

#[test]
fn a_lower_rate_keeps_what_it_can_hold_and_nothing_else() {
    for (name, from, to) in [("a.wav", 44_100, 22_050), ("a. Rate8000Hz.WAV", 48_000, 8000)] {
        let through = |share: f64| stored(name, &wav(&tone(share * f64::from(to), from), from));
        let (rate, low) = through(0.02);
        let wanted = tone(0.02 * f64::from(to), to.into());
        assert_eq!((rate, low.len()), (to, wanted.len()));
        assert!(decibels(low.iter().zip(wanted).map(|(&a, b)| f64::from(a - b))) < -30.0);
        let level = |share| decibels(through(share).1.into_iter().map(f64::from));
        assert!(level(0.42).abs() < 0.5, "{}", level(0.42));
        for share in [0.505, 12_500.0 / 22_050.0, 0.9] {
            assert!(level(share) < -60.0, "{share}: {}", level(share));
        }
    }
    assert_eq!(stored("a.rate44100.wav", &wav(&tone(440.0, 32_000), 32_000)).0, 32_000);
}

#[test]
fn what_does_not_fit_is_told_a_rate_that_would() {
    let silence = |seconds: usize| {
        riff(&[&format(8000, 8, 1), &chunk("data", seconds * 8000, &vec![128; seconds * 8000])])
    };
    let error = |files: &[(&str, &[u8])]| compile(files).map(drop).unwrap_err().to_string();
    let said = error(&[("a.wav", &silence(600))]);
    assert!(said.contains("10:00 at 8000 Hz needs 2344 KiB") && said.contains("`.rate6000`"));

    let picture = png(1000, 900, |x, y| [x as u8, y as u8, 0, 255]);
    let said = error(&[("a.wav", &silence(80)), ("b.png", &picture)]);
    assert!(said.contains("`A` takes 312 KiB, and half of that with `.rate4000`"), "{said}");

    assert!(error(&[("a.rate22.wav", &silence(1))]).contains("from 4000 to 44100"));
    assert!(error(&[("a.wav", &silence(0))]).contains("is empty"));
    for name in ["a.wav", "a.ogg", "a.flac", "a.mp3"] {
        assert!(error(&[(name, b"<html>Not found")]).contains("cannot read the recording"));
    }
}

#[test]
fn an_export_beside_its_source_is_left_out() {
    let compiled = compile(&[("a.mp3", b"?"), ("a.wav", &wav(&[1, 2], 8000)), ("a.mid", b"?")]);
    let warnings = compiled.unwrap().warnings;
    assert_eq!(
        warnings.iter().filter(|it| it.to_string().contains("`assets::A` is a.wav")).count(),
        2
    );
}
