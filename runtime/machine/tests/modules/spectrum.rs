//! How far one sound's spectrogram is from another's.

use std::f64::consts::TAU;

const WINDOW: usize = 2048;
const HOP: usize = WINDOW / 2;
/// 11 kHz. Above it, players differ in how they join a sample's values.
const TOP_BIN: usize = WINDOW / 4;

/// The size of the difference against that of `wanted`: 0 if they are alike, and 1 for silence. Each
/// side is taken every 23 ms, in bands of a semitone. Loudness counts, and is not matched first.
pub(crate) fn distance(heard: &[[i16; 2]], wanted: &[[i16; 2]]) -> f64 {
    let len = heard.len().min(wanted.len());
    let (heard, wanted) = (spectrogram(&heard[..len]), spectrogram(&wanted[..len]));
    let apart: f64 = heard.iter().zip(&wanted).map(|(a, b)| (a - b).powi(2)).sum();
    (apart / wanted.iter().map(|it| it * it).sum::<f64>()).sqrt()
}

fn spectrogram(sound: &[[i16; 2]]) -> Vec<f64> {
    let turns: Vec<_> = (0..WINDOW).map(|it| (TAU * it as f64 / WINDOW as f64).sin_cos()).collect();
    let mut bands = Vec::new();
    for window in sound.windows(WINDOW).step_by(HOP) {
        for side in 0..2 {
            let hann = |(sample, (_, cos)): (&[i16; 2], &(f64, f64))| {
                f64::from(sample[side]) * (1.0 - cos)
            };
            let power = power(window.iter().zip(&turns).map(hann), &turns);
            let mut bin = 2;
            while bin < TOP_BIN {
                let end = bin + (bin / 17).max(1);
                bands.push(power[bin..end].iter().sum::<f64>().sqrt());
                bin = end;
            }
        }
    }
    bands
}

/// Of each bin of a Fourier transform.
fn power(values: impl Iterator<Item = f64>, turns: &[(f64, f64)]) -> Vec<f64> {
    let mut bins = [(0.0, 0.0); WINDOW];
    for (at, value) in values.enumerate() {
        bins[at.reverse_bits() >> (usize::BITS - WINDOW.ilog2())].0 = value;
    }
    for half in (0..WINDOW.ilog2()).map(|stage| 1 << stage) {
        for group in bins.chunks_mut(2 * half) {
            let (evens, odds) = group.split_at_mut(half);
            let turns = turns.iter().step_by(HOP / half);
            for ((even, odd), (sin, cos)) in evens.iter_mut().zip(odds).zip(turns) {
                let turned = (odd.0 * cos + odd.1 * sin, odd.1 * cos - odd.0 * sin);
                *odd = (even.0 - turned.0, even.1 - turned.1);
                *even = (even.0 + turned.0, even.1 + turned.1);
            }
        }
    }
    bins.iter().map(|(real, imaginary)| real * real + imaginary * imaginary).collect()
}
