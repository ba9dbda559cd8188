//! A windowed-sinc resampler whose ratio can change at any time.
//!
//! rodio's own is linear, which dulls and aliases pulse waves, and its ratio is fixed.

use std::f64::consts::PI;

const TAPS: usize = 16;
const PHASES: usize = 1024;

pub(super) struct Resampler {
    kernels: Vec<[f32; TAPS]>,
    history: [[f32; 2]; TAPS],
    /// How far past the middle of `history` the next output lies, in input samples.
    position: f64,
}

impl Resampler {
    /// `step` is the usual number of input samples for each output sample.
    pub(super) fn new(step: f64) -> Self {
        let cutoff = 0.9 / step.max(1.0);
        let kernels = (0..PHASES).map(|phase| kernel((phase as f64 + 0.5) / PHASES as f64, cutoff));
        Self { kernels: kernels.collect(), history: [[0.0; 2]; TAPS], position: 0.0 }
    }

    pub(super) fn run(&mut self, input: &[[i16; 2]], step: f64, mut output: impl FnMut([f32; 2])) {
        for sample in input {
            self.history.copy_within(1.., 0);
            self.history[TAPS - 1] = sample.map(|level| f32::from(level) / 32768.0);
            while self.position < 1.0 {
                let kernel = &self.kernels[(self.position * PHASES as f64) as usize];
                let mut sum = [0.0; 2];
                for (weight, [left, right]) in kernel.iter().zip(&self.history) {
                    sum = [sum[0] + weight * left, sum[1] + weight * right];
                }
                output(sum);
                self.position += step;
            }
            self.position -= 1.0;
        }
    }
}

fn kernel(fraction: f64, cutoff: f64) -> [f32; TAPS] {
    let half = (TAPS / 2) as f64;
    let weights: [f64; TAPS] = std::array::from_fn(|tap| {
        let angle = PI * (tap as f64 - (half - 1.0) - fraction);
        let blackman = 0.42 + 0.5 * (angle / half).cos() + 0.08 * (2.0 * angle / half).cos();
        blackman * (angle * cutoff).sin() / angle
    });
    let gain: f64 = weights.iter().sum();
    weights.map(|weight| (weight / gain) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_high_tone_keeps_its_shape_and_its_side() {
        let tone = |at: f64| (at * 2.0 * PI * 8000.0 / 44_100.0).sin() / 2.0;
        let input: Vec<_> = (0..4410).map(|at| [(tone(at.into()) * 32768.0) as i16, 0]).collect();
        for rate in [44_100.0, 48_000.0, 96_000.0] {
            let step = 44_100.0 / rate;
            let mut output = Vec::new();
            Resampler::new(step).run(&input, step, |sample| output.push(sample));
            assert!((output.len() as f64 - rate / 10.0).abs() <= 1.0);
            for (index, &[left, right]) in output.iter().enumerate().skip(100) {
                let error = f64::from(left) - tone(index as f64 * step - (TAPS / 2) as f64);
                // Linear interpolation is out by 0.08.
                assert!(error.abs() < 0.001 && right == 0.0, "out by {error} at {rate} Hz");
            }
        }
    }
}
