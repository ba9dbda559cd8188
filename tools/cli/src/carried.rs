//! The path and the contents of each file that build.rs packed.

use anyhow::{Result, ensure};

/// What a cart builds against, and the starter cart.
pub(crate) static SDK: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
/// The web player and the bundled carts.
pub(crate) static FOR_PAGES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/for_pages.rs"));

pub(crate) fn check() -> Result<()> {
    ensure!(!SDK.is_empty(), "this kyotai was built without its sources; install it from git");
    Ok(())
}
