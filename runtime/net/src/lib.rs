//! Consoles finding each other, and sharing their pads.
//!
//! A host opens a [`Room`], a [`Finder`] lists it, and a guest makes a [`Call`] to it. Each then
//! becomes an [`Exchange`], which gives every console the same input for every frame. No call waits
//! for the network, and none runs a cart. docs/together.md has the protocol.

mod call;
mod exchange;
mod finder;
mod gate;
mod hand;
mod network;
mod post;
mod room;
mod simulated;
mod terms;
#[cfg(test)]
mod tests;
mod wire;

pub use call::Call;
pub use exchange::{Exchange, MOST_GUESSES, Parting};
pub use finder::{Finder, Found};
pub use hand::{Hand, Presence};
pub use network::{Network, PORTS, Socket, Udp};
pub use room::{Room, Visit};
pub use simulated::{Simulated, Weather};
pub use terms::{Advert, Terms};
pub use wire::{Refusal, new_code};
