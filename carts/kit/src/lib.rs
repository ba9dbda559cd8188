//! What Kyotai's games share: scenes, menus, panels, prompts, medals, ghosts, particles, easing and
//! tile collision.
//!
//! Everything here is plain data built on the public cart API, so it can live in a cart's state.
#![cfg_attr(not(test), no_std)]

mod best;
mod count;
mod curtain;
pub mod ease;
mod feedback;
mod ghost;
mod medal;
mod menu;
mod panel;
mod particle;
mod press;
mod prompts;
mod scenes;
pub mod slide;
mod wipe;

pub use best::BestScore;
pub use count::CountUp;
pub use curtain::Curtain;
pub use feedback::Feedback;
pub use ghost::{Ghost, Playback};
pub use medal::{Medal, Medals};
pub use menu::{Menu, Rows, confirmed};
pub use panel::{Lettered, Panel};
pub use particle::Particle;
pub use press::Grace;
pub use prompts::PromptBar;
pub use scenes::{Deaf, run_scenes};
pub use wipe::{Wipe, wipe};
