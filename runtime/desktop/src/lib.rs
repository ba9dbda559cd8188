//! Kyotai in a window, with gamepads and sound.
//!
//! [`run`] owns the clock and the devices, and drives a [`Console`] sixty times a second.

mod app;
mod awake;
mod input;
mod screen;
mod sound;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use kyotai_gpu::Renderer;
use kyotai_host::Console;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use winit::event_loop::EventLoop;

/// How to open the window.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The window's title.
    pub title: String,
    /// Which video chip draws.
    pub renderer: Renderer,
    /// Start in full screen.
    pub fullscreen: bool,
    /// No key closes the window or changes its size.
    pub locked: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { title: "Kyotai".into(), renderer: Renderer::Auto, fullscreen: false, locked: false }
    }
}

/// Runs `console` in a window until it asks to quit, the window closes, or SIGTERM or SIGINT comes.
///
/// Call it once, on the main thread: window systems allow no more.
///
/// # Errors
///
/// There is no display or no graphics driver, the graphics device fails, or the console does.
/// Missing sound and gamepads are not errors.
pub fn run(console: &mut dyn Console, options: Options) -> Result<()> {
    screen::check_libraries()?;
    let event_loop = EventLoop::new().map_err(|error| {
        // winit starts its messages with a place in its own source.
        let error = error.to_string();
        let reason = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        anyhow!(
            "no display to open a window on: {}\n\
             Start Kyotai from a desktop (on Linux, DISPLAY or WAYLAND_DISPLAY must name one), \
             or use `kyotai run CART --headless`.",
            reason.map_or(error.as_str(), |(_, reason)| reason)
        )
    })?;
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        // A second signal ends a console that the first could not.
        flag::register_conditional_default(signal, Arc::clone(&stop))?;
        flag::register(signal, Arc::clone(&stop))?;
    }
    let mut app = app::App::new(console, options, stop);
    let ended = event_loop.run_app(&mut app);
    app.finish()?;
    ended.context("lost the connection to the display")
}
