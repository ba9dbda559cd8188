//! Firmware for a Raspberry Pi Pico 2 with a 320×240 SPI panel, buttons and PWM sound.
//!
//! It has not been run on hardware. docs/boards.md has the wiring. The display is written against
//! traits, so that it also runs on the host, against a simulated panel.
#![no_std]

pub mod display;
#[cfg(target_os = "none")]
mod hardware;

#[cfg(target_os = "none")]
pub use hardware::{start_ili9341, start_st7789};
