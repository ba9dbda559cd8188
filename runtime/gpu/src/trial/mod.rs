//! Whether the GPU chip is right, and quick enough, on one driver.

mod banks;
mod lists;
mod memory;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use kyotai_format::command::Op;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Picture, SoftwareChip, VideoChip, black_frame};
use kyotai_machine::{Banks, DrawOrder, Scene};
use serde::{Deserialize, Serialize};

use self::lists::Lists;
use crate::{Gpu, GpuChip};

/// Half a frame, which leaves the GPU the other half to scale and present.
const BUDGET_MILLISECONDS: f64 = 500.0 / FRAME_RATE as f64;
const MIXED_LISTS: u64 = 12;
/// Enough to come near the machine's limit on fill.
const TIMED_COMMANDS: usize = 300;
const TIMINGS: usize = 15;
/// A slow chip is not timed so often.
const TIMING_PATIENCE: Duration = Duration::from_millis(300);

/// How the GPU chip did beside the software chip, on random lists of every kind of command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Trial {
    /// It drew every list as the software chip did.
    pub agrees: bool,
    /// Its best time for a heavy list, with the reading back of the frame.
    pub gpu_milliseconds: Option<f64>,
    /// The software chip's for the same.
    pub software_milliseconds: Option<f64>,
    /// Why it could not be tried to the end.
    pub failure: Option<String>,
}

impl Trial {
    /// Tries the chip on this device, or with none only times the software chip.
    pub fn run(gpu: Option<&Gpu>) -> Self {
        let mut trial = Self::default();
        let banks = banks::random(1);
        trial.software_milliseconds = time(&mut SoftwareChip::default(), &banks).ok();
        let tried = gpu.ok_or_else(|| anyhow!("there is no graphics device")).and_then(|gpu| {
            gpu.guard(|| trial.judge(&mut GpuChip::new(&gpu.device, &gpu.queue)?, &banks))
        });
        trial.failure = tried.err().map(|error| format!("{error:#}"));
        trial
    }

    /// Whether `auto` lets the GPU chip draw.
    pub fn has_passed(&self) -> bool {
        let is_quick = self.gpu_milliseconds.is_some_and(|time| time <= BUDGET_MILLISECONDS);
        self.agrees && is_quick && self.failure.is_none()
    }

    fn judge(&mut self, chip: &mut dyn VideoChip, banks: &Banks) -> Result<()> {
        self.agrees = agrees(chip, banks)?;
        self.gpu_milliseconds = Some(time(chip, banks)?);
        Ok(())
    }
}

fn agrees(chip: &mut dyn VideoChip, banks: &Banks) -> Result<bool> {
    let (mut drawn, mut expected) = (black_frame(), black_frame());
    let mut software = SoftwareChip::default();
    let mut orders = Box::new([DrawOrder::EMPTY; 2]);
    let [cart_order, shell_order] = &mut *orders;
    for seed in 0..MIXED_LISTS + 2 {
        let lists = Lists::new(seed, banks);
        let cart = match seed.checked_sub(MIXED_LISTS) {
            None => lists.mixed(60, false),
            Some(0) => lists.overlapping(60),
            // Some drivers cut long loops short.
            Some(_) => lists.piled(Op::SPRITE),
        };
        let shell = Lists::new(!seed, banks).mixed(20, true);
        let shell = sound(shell_order.arrange_shell(shell.words(), banks))?;
        let picture = Picture {
            cart: Some(sound(cart_order.arrange(cart.words(), banks))?),
            shell: (seed % 4 == 2).then_some(shell),
        };
        chip.render(&picture, &mut drawn)?;
        software.render(&picture, &mut expected)?;
        if drawn != expected {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The best of several, since a GPU that was idle starts at a low clock.
fn time(chip: &mut dyn VideoChip, banks: &Banks) -> Result<f64> {
    let (mut order, mut frame) = (Box::new(DrawOrder::EMPTY), black_frame());
    let list = Lists::new(0, banks).mixed(TIMED_COMMANDS, false);
    let picture = Picture { cart: Some(sound(order.arrange(list.words(), banks))?), shell: None };
    let (began, mut best) = (Instant::now(), Duration::MAX);
    for _ in 0..TIMINGS {
        let start = Instant::now();
        chip.render(&picture, &mut frame)?;
        best = best.min(start.elapsed());
        if began.elapsed() > TIMING_PATIENCE {
            break;
        }
    }
    Ok(best.as_micros() as f64 / 1000.0)
}

fn sound(scene: Result<Scene<'_>, kyotai_machine::Fault>) -> Result<Scene<'_>> {
    scene.map_err(|fault| anyhow!("{fault}"))
}

#[cfg(test)]
mod tests {
    use kyotai_machine::Frame;

    use super::*;

    /// Draws well, but for one bit of one frame.
    struct Flawed {
        good_frames: u64,
    }

    impl VideoChip for Flawed {
        fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Result<()> {
            SoftwareChip::default().render(picture, frame)?;
            frame[239][319] ^= u16::from(self.good_frames == 0);
            self.good_frames = self.good_frames.wrapping_sub(1);
            Ok(())
        }
    }

    #[test]
    fn one_wrong_bit_in_any_list_is_found() {
        let banks = banks::random(1);
        let agrees = |good_frames| agrees(&mut Flawed { good_frames }, &banks).unwrap();
        assert_eq!([0, MIXED_LISTS + 1, MIXED_LISTS + 2].map(agrees), [false, false, true]);
    }

    #[test]
    fn a_chip_must_be_both_right_and_quick() {
        let passes = |agrees, time| {
            Trial { agrees, gpu_milliseconds: Some(time), ..Trial::default() }.has_passed()
        };
        assert!(passes(true, 8.0) && !passes(true, 9.0) && !passes(false, 0.1));
        assert!(!Trial::run(None).has_passed());
    }
}
