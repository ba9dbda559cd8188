//! What a rollback of eight frames costs, at every frame of a replay.

use std::time::Duration;

use anyhow::Result;
use kyotai_format::input::Input;
use kyotai_format::limits::SAVE_BYTES;
use kyotai_host::{CartImage, Guess};
use kyotai_machine::replay::Replay;

use crate::{PASSES, micros};

const FRAMES: usize = 8;

/// The worst time in milliseconds, and the fewest frames that were run again.
fn worst(cart: &CartImage, replay: &str, budget: Duration) -> Result<(f64, usize)> {
    let mut replay = Replay::parse(replay)?;
    let inputs = Vec::from_iter(std::iter::from_fn(|| replay.next_step()).map(|step| step.input));
    let mut best = vec![(f64::INFINITY, 0); inputs.len().saturating_sub(FRAMES - 1)];
    for _ in 0..PASSES {
        let mut guess = Guess::start(cart, &replay.boot(&mut [0; SAVE_BYTES]))?;
        for (right, (least, most_frames)) in inputs.windows(FRAMES).zip(&mut best) {
            let mut wrong: Input = right[0];
            wrong.pads[3].right_stick[0] ^= 1;
            guess.follow(&[], [wrong].into_iter(), Duration::MAX);
            let mut frames = 0;
            let follow = || frames = guess.follow(&right[..1], right[1..].iter().copied(), budget);
            *least = least.min(micros(follow) / 1000.0);
            *most_frames = frames.max(*most_frames);
        }
    }
    Ok(best.into_iter().fold((0.0, FRAMES), |all, it| (all.0.max(it.0), all.1.min(it.1))))
}

/// Each cart linked and as a file, with its replays.
pub(crate) fn print(carts: &[(CartImage, CartImage)]) -> Result<()> {
    println!(
        "\n| worst rollback of {FRAMES} frames, ms | linked | `.cart`, all run again | `.cart`, as played | fewest run again |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for (linked, file) in carts {
        let id = &linked.info.id;
        let heaviest = std::fs::read_to_string(format!("carts/{id}/heaviest.replay")).ok();
        let over_both = |cart, budget| -> Result<(f64, usize)> {
            let first = worst(cart, linked.demo(), budget)?;
            let second = heaviest.as_ref().map_or(Ok(first), |it| worst(cart, it, budget))?;
            Ok((first.0.max(second.0), first.1.min(second.1)))
        };
        let (own, _) = over_both(linked, Duration::MAX)?;
        let (whole, _) = over_both(file, Duration::MAX)?;
        let (played, frames) = over_both(file, Guess::BUDGET)?;
        println!("| {id} | {own:.2} | {whole:.2} | {played:.2} | {frames} |");
    }
    Ok(())
}
