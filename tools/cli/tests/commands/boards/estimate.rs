//! The inspector's estimate of a board's frame, against what `kyotai fit` counts.

use std::fs;
use std::path::Path;

use kyotai_format::input::{Input, View};
use kyotai_format::limits::BOARD_FRAME_INSTRUCTIONS;
use kyotai_host::{CartImage, Session, Setup, SoftwareChip, Source};

use super::{HEAVY_DRAW, fit};
use crate::program::{Outcome, kyotai, outside_cart, root};

/// Over the replay or else the demo, at the median and the 99th percentile. `fit` is that cart's on qemu-cortex-m4.
#[track_caller]
pub(crate) fn is_within_a_quarter(file: &Path, replay: Option<&Path>, fit: &Outcome) {
    let cart = CartImage::load(file).unwrap();
    let source = replay.map_or_else(|| Source::demo(&cart), |path| Source::file(path, &cart.info));
    let demo = source.unwrap().as_attract();
    let mut session = Session::start(&cart, Setup::new(demo)).unwrap();
    let (mut video, mut totals) = (SoftwareChip::default(), Vec::new());
    while !session.is_played_out() {
        session.step(Input::default(), View::DEFAULT, &mut video).unwrap();
        totals.push(session.estimate(View::DEFAULT).unwrap().total());
    }
    totals.sort_unstable();
    for (column, percent) in [50, 99].into_iter().enumerate() {
        let estimated = f64::from(totals[(totals.len() * percent).div_ceil(100) - 1]);
        let counted = fit.figure("total", column);
        let said = format!("{}, percentile {percent}: {estimated} for {counted}", cart.info.id);
        println!("{said}");
        assert!((estimated / counted - 1.0).abs() <= 0.25, "{said}");
    }
}

#[test]
fn it_follows_a_cart_that_is_far_over_the_budget() {
    let update = "for cell in &mut self.0 { *cell ^= io.rng().range(0..9) as u8 }";
    let cart = outside_cart("laden", update, HEAVY_DRAW);
    let fit = fit(cart.path(), "qemu-cortex-m4");
    assert!(fit.figure("total", 0) > 2.0 * f64::from(BOARD_FRAME_INSTRUCTIONS));
    kyotai(&cart, "build").succeeds();
    is_within_a_quarter(&cart.path().join("laden.cart"), None, &fit);
}

#[test]
fn its_budget_is_the_boards() {
    let board = fs::read_to_string(root().join("runtime/boards/qemu-cortex-m4/board.toml"));
    let board: toml::Table = board.unwrap().parse().unwrap();
    assert_eq!(board["budget"]["instructions"], BOARD_FRAME_INSTRUCTIONS.into());
}
