//! Kyotai in a window, with gamepads and sound.
//!
//! [`run`] owns the clock and the devices, and drives a [`Console`] sixty times a second.

mod alarm;
mod app;
mod awake;
pub mod doctor;
mod input;
mod screen;
mod sound;
#[cfg(windows)]
pub mod terminal;

use std::sync::Arc;

use anyhow::{Context, Result};
use kyotai_host::{Console, DataDir, Renderer};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// How to open the window.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The window's title.
    pub title: String,
    /// Which video chip draws.
    pub renderer: Renderer,
    /// Where [`Renderer::Auto`] keeps its trial of each driver.
    pub data: Option<DataDir>,
    /// Start in full screen.
    pub fullscreen: bool,
    /// No key closes the window or changes its size.
    pub locked: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: "Kyotai".into(),
            renderer: Renderer::Auto,
            data: None,
            fullscreen: false,
            locked: false,
        }
    }
}

/// Runs `console` in a window until it asks to quit, the window closes, or SIGTERM or SIGINT comes.
///
/// Call it once, on the main thread: window systems allow no more.
///
/// # Errors
///
/// There is no display, the console fails, or [`Renderer::Gpu`] finds no driver. Missing sound and
/// gamepads are not errors, and nor is a graphics device that fails.
pub fn run(console: &mut dyn Console, options: Options) -> Result<()> {
    let event_loop = screen::event_loop()?;
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        // A second signal ends a console that the first could not.
        flag::register_conditional_default(signal, Arc::clone(&stop))?;
        flag::register(signal, Arc::clone(&stop))?;
    }
    let alarm =
        cfg!(windows).then(|| alarm::Alarm::start(event_loop.create_proxy())).transpose()?;
    let mut app = app::App::new(console, options, stop, alarm);
    let ended = event_loop.run_app(&mut app);
    app.finish()?;
    ended.context("lost the connection to the display")
}
