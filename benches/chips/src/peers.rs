//! SDL2 and pixman, in a program of their own so that they stay out of our dependencies.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kyotai_machine::{Frame, rgb888};
use tempfile::TempDir;

use crate::scenes::Scene;

/// What repeated blending in another precision can come to, out of 255.
const ROUNDING: u8 = 25;

pub(crate) struct Peers(TempDir);

fn output(command: &mut Command) -> Result<String> {
    let ran = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(ran.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&ran.stderr));
    Ok(String::from_utf8(ran.stdout)?)
}

impl Peers {
    pub(crate) fn compile() -> Result<Self> {
        let folder = TempDir::new()?;
        fs::write(folder.path().join("peers.c"), include_str!("../peers/peers.c"))?;
        let flags =
            output(Command::new("pkg-config").args(["--cflags", "--libs", "sdl2", "pixman-1"]))?;
        let mut compile = Command::new("cc");
        compile
            .current_dir(&folder)
            .args(["-O2", "-Wall", "-Werror", "-o", "peers", "peers.c", "-lm"]);
        output(compile.args(flags.split_whitespace()))?;
        Ok(Self(folder))
    }

    /// Each one's name and microseconds. All must have drawn `ours`.
    pub(crate) fn time(&self, scene: &Scene, ours: &Frame) -> Result<Vec<(String, f64)>> {
        let folder = self.0.path();
        fs::write(folder.join("scene"), bytemuck::cast_slice(&scene.for_peers()))?;
        let said =
            output(Command::new(folder.join("peers")).arg(folder.join("scene")).arg(folder))?;
        let read = |line: &str| {
            let (micros, name) = line.split_once(' ').context("a peer's line has no name")?;
            let theirs: Vec<u16> =
                fs::read(folder.join(name))?.chunks(2).map(bytemuck::pod_read_unaligned).collect();
            let (same, near) = likeness(ours, &theirs);
            let is_alike = if scene.name == "affine" { near > 0.98 } else { same == 1.0 };
            ensure!(
                is_alike,
                "{name} drew another `{}`: {same:.3} the same, {near:.3} within a pixel",
                scene.name
            );
            Ok((name.to_owned(), micros.parse()?))
        };
        said.lines().map(read).collect()
    }
}

/// The share of their pixels that are ours within rounding, and that are so within one pixel's
/// distance, as at a rotated edge.
fn likeness(ours: &Frame, theirs: &[u16]) -> (f64, f64) {
    let (ours, width) = (ours.as_flattened(), ours[0].len());
    let matches = |mine: usize, other: usize| {
        let is_close = |&mine| {
            rgb888(mine)
                .into_iter()
                .zip(rgb888(theirs[other]))
                .all(|(a, b)| a.abs_diff(b) <= ROUNDING)
        };
        ours.get(mine).is_some_and(is_close)
    };
    let around = |at: usize| {
        (0..9).map(move |step| (at + step / 3 * width + step % 3).wrapping_sub(width + 1))
    };
    let share = |is: &dyn Fn(usize) -> bool| {
        (0..theirs.len()).filter(|&at| is(at)).count() as f64 / ours.len() as f64
    };
    (share(&|at| matches(at, at)), share(&|at| around(at).any(|mine| matches(mine, at))))
}
