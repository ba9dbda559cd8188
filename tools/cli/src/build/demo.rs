//! Whether the demo of a cart that was just built still plays as it was recorded.

use std::fs;
use std::path::Path;

use anyhow::Result;
use kyotai_format::input::{Input, View};
use kyotai_host::{CartImage, Session, Setup, SoftwareChip, Source, warn};
use xxhash_rust::xxh64::xxh64;

const FIX: &str = "record it again, with `KYOTAI_BLESS=1 cargo test` or `kyotai run --record`";

/// Warns if it does not. The last file that passed is noted in `stamp`, and is not played again.
pub(super) fn check(cart: &CartImage, stamp: Option<&Path>) -> Result<()> {
    let hash = format!("{:x}", xxh64(cart.file().unwrap_or_default(), 0));
    let has_passed = stamp.and_then(|file| fs::read_to_string(file).ok()).as_ref() == Some(&hash);
    if cart.demo().is_empty() || has_passed {
        return Ok(());
    }
    match (trouble(cart)?, stamp) {
        (Some(trouble), _) => warn(format_args!("demo.replay {trouble}")),
        // Without it, the next build only takes longer.
        (None, Some(file)) => drop(fs::write(file, hash)),
        (None, None) => {}
    }
    Ok(())
}

fn trouble(cart: &CartImage) -> Result<Option<String>> {
    let mut session = Session::start(cart, Setup::new(Source::demo(cart)?))?;
    let mut video = SoftwareChip::default();
    while !session.is_played_out() && session.fault().is_none() {
        session.step(Input::default(), View::DEFAULT, &mut video)?;
    }
    let crash = session.crash().map(|crash| format!("crashes the cart: {crash}"));
    let differs = |frame| format!("no longer plays as recorded, from frame {frame} on: {FIX}");
    Ok(crash.or(session.first_difference().map(differs)))
}
