//! Pages that ask the player something.

mod kept;
mod list;
mod name;
mod question;
mod remap;
mod settings;
mod speakers;
mod system;

pub use list::{Choice, Menu, Row, Value};
pub use name::NameEntry;
pub use question::Question;
pub use remap::Remapper;
pub use system::{Order, SystemMenu};

/// The item `step` places from `now`, going round.
pub(crate) fn cycle<T: Copy + PartialEq>(all: &[T], now: T, step: i32) -> T {
    let place = all.iter().position(|&item| item == now).unwrap_or(0);
    all[(place as i32 + step).rem_euclid(all.len() as i32) as usize]
}
