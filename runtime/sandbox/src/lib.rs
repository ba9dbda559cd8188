//! A `.cart`'s WebAssembly: checked, and run in an interpreter that can reach nothing outside, or
//! made fit for a browser's engine.
//!
//! docs/cart-files.md describes the ABI.

mod blame;
mod floats;
mod interpreter;
mod metering;
mod module;
mod names;

use std::sync::Arc;

pub use floats::UsesFloats;
pub use interpreter::Code;
use kyotai_format::rom::Rom;
use kyotai_machine::Banks;
pub use module::{for_browser, take_manifest};

/// The banks of a cart that owns them, each of which has passed its check.
#[derive(Clone, Default)]
pub struct Roms {
    /// Its own.
    pub cart: Arc<[u32]>,
    /// The pictures of its user folder.
    pub user: Vec<u32>,
    /// What it reads of that folder.
    pub directory: Vec<u8>,
    /// A hash of all three.
    pub stamp: u64,
}

impl Roms {
    /// For the chips.
    pub fn banks(&self) -> Banks<'_> {
        let [cart, user] =
            [&*self.cart, &self.user].map(|bank| Rom::reopen(bytemuck::cast_slice(bank)));
        Banks::new(cart).with_user(user).stamped(self.stamp)
    }
}
