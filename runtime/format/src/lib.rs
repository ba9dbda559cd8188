//! The plain data that passes between a Kyotai cart and the machine.
//!
//! Carts use the `kyotai` crate instead. This one is for the two sides that must agree on bytes:
//! the API and the asset compiler, which write them, and the chips, which read them. Everything is
//! little-endian.
#![no_std]

pub mod abi;
pub mod command;
pub mod font;
pub mod input;
pub mod limits;
pub mod list;
pub mod output;
pub mod rom;
pub mod score;
pub mod tracker;
pub mod user;

#[cfg(target_endian = "big")]
compile_error!("ROMs and display lists are read in place, which needs a little-endian target");
