//! A window that is drawn in for a second, as quickly as it allows.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kyotai_gpu::Gpu;
use kyotai_host::{Picture, Renderer};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::Display;
use crate::Options;
use crate::screen::{self, Screen};

/// The first frames only fill the driver's queue, or wait for the window to appear.
const SETTLING: Duration = Duration::from_millis(400);
const COUNTING: Duration = Duration::from_secs(1);

/// Also gives what `try_chips` makes of the window's graphics device.
pub(super) fn examine<T>(try_chips: impl Fn(Option<&Gpu>) -> T) -> Result<(Display, T)> {
    let mut counter = Counter { try_chips, open: None, frames: 0, outcome: None };
    screen::event_loop()?.run_app(&mut counter)?;
    counter.outcome.context("the window was closed")?
}

struct Counter<F, T> {
    try_chips: F,
    /// With when the count starts.
    open: Option<(Screen, Instant)>,
    frames: u32,
    outcome: Option<Result<(Display, T)>>,
}

impl<F: Fn(Option<&Gpu>) -> T, T> Counter<F, T> {
    fn end(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(Display, T)>) {
        self.outcome = Some(outcome);
        self.open = None;
        event_loop.exit();
    }
}

impl<F: Fn(Option<&Gpu>) -> T, T> ApplicationHandler for Counter<F, T> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let options = Options { renderer: Renderer::Cpu, ..Options::default() };
        match Screen::open(event_loop, &options) {
            Ok(screen) => self.open = Some((screen, Instant::now() + SETTLING)),
            Err(error) => self.end(event_loop, Err(error)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((screen, start)) = &mut self.open else { return };
        match event {
            WindowEvent::Resized(size) => screen.resized(size),
            WindowEvent::RedrawRequested => {
                let drawn = screen.draw(event_loop, &Picture { cart: None, shell: None });
                self.frames += u32::from((*start..*start + COUNTING).contains(&Instant::now()));
                if let Err(error) = drawn {
                    self.end(event_loop, Err(error));
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((screen, start)) = &self.open else { return };
        if Instant::now() < *start + COUNTING {
            screen.request_redraw();
            event_loop.set_control_flow(ControlFlow::WaitUntil(*start + COUNTING));
            return;
        }
        let display = Display {
            system: system(event_loop),
            hertz: screen.refresh_millihertz().filter(|&it| it > 0).map(|it| f64::from(it) / 1e3),
            frames_per_second: (self.frames > 0).then_some(self.frames),
            is_accelerated: screen.output.gpu().is_some(),
        };
        let tried = (self.try_chips)(screen.output.gpu());
        self.end(event_loop, Ok((display, tried)));
    }
}

#[cfg(target_os = "linux")]
fn system(event_loop: &ActiveEventLoop) -> &'static str {
    use winit::platform::wayland::ActiveEventLoopExtWayland;
    if event_loop.is_wayland() { "wayland" } else { "x11" }
}

#[cfg(not(target_os = "linux"))]
fn system(_: &ActiveEventLoop) -> &'static str {
    std::env::consts::OS
}
