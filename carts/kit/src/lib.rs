//! What Kyotai's games share: tile collision, particles, easing, menus, panels and dialogue.
//!
//! Everything here is plain data built on the public cart API, so it can live in a cart's state.
#![no_std]

mod best;
pub mod ease;
mod feedback;
mod menu;
mod panel;
mod particle;
mod press;
pub mod slide;
mod wipe;

pub use best::BestScore;
pub use feedback::Feedback;
pub use menu::{Menu, confirmed};
pub use panel::Panel;
pub use particle::Particle;
pub use press::Grace;
pub use wipe::{Curtain, wipe};
