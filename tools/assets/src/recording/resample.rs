//! Lowering a recording's rate, through a windowed sinc. The crates for this use the system's
//! trigonometry and the processor's fused arithmetic, so their last bits differ between computers.

use std::f64::consts::TAU;

use crate::curves::sine_of_turns;

/// The filter is half closed here, as a share of the new rate, and shut at a half.
const CUTOFF: f64 = 0.46;
/// New samples on each side that the kernel covers. With Kaiser's window, they give 70 dB.
const REACH: f64 = 28.0;
const KAISER_BETA: f64 = 6.8;
/// The places between two old samples that have a kernel of their own.
const PHASES: u64 = 512;

pub(super) fn lower(values: Vec<f32>, from: u32, to: u32) -> Vec<f32> {
    if from == to {
        return values;
    }
    let ratio = f64::from(from) / f64::from(to);
    let reach = (REACH * ratio) as usize;
    let silence = vec![0.0; reach];
    let padded = [&silence[..], &values, &silence].concat();
    let (from, to) = (u64::from(from), u64::from(to));
    let mut kernels = vec![None; PHASES as usize];
    let value = |number: u64| {
        let place = number * from * PHASES / to;
        let (before, phase) = ((place / PHASES) as usize, place % PHASES);
        let kernel = kernels[phase as usize].get_or_insert_with(|| kernel(phase, reach, ratio));
        dot(kernel, &padded[before + 1..])
    };
    (0..(values.len() as u64 * to).div_ceil(from)).map(value).collect()
}

fn kernel(phase: u64, reach: usize, ratio: f64) -> Vec<f32> {
    let weight = |tap: usize| {
        let distance = (tap as f64 + 1.0 - reach as f64 - phase as f64 / PHASES as f64) / ratio;
        let turns = CUTOFF * distance;
        let sinc = if turns == 0.0 { 1.0 } else { sine_of_turns(turns) / (TAU * turns) };
        sinc * window(distance / REACH)
    };
    let weights = Vec::from_iter((0..2 * reach).map(weight));
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| (weight / sum) as f32).collect()
}

/// Kaiser's, from -1 to 1: the series of the Bessel function I0.
fn window(x: f64) -> f64 {
    let square = KAISER_BETA * KAISER_BETA * (1.0 - x * x) / 4.0;
    (1..20).rev().fold(1.0, |sum, n| 1.0 + sum * square / f64::from(n * n))
}

/// With no iterators, since a build script is not optimised and this is most of its time.
fn dot(mut kernel: &[f32], mut values: &[f32]) -> f32 {
    let mut sum = 0.0;
    while let ([a, b, weights @ ..], [x, y, later @ ..]) = (kernel, values) {
        sum += *a * *x + *b * *y;
        (kernel, values) = (weights, later);
    }
    sum
}
