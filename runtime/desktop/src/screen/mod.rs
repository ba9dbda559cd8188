//! The window, and the picture in it.

mod accelerated;
mod effects;
mod output;
mod unaccelerated;
mod viewport;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use kyotai_console::Display;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_host::{Picture, SoftwareChip, VideoChip, black_frame};
use kyotai_machine::Frame;
use winit::dpi::PhysicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

use self::effects::Effect;
use self::output::Output;
pub(crate) use self::viewport::Viewport;
use crate::Options;

pub(crate) struct Screen {
    pub(crate) output: Output,
    window: Arc<Window>,
    attributes: WindowAttributes,
    /// As the last event said. To ask X11 about a window that has been destroyed is a panic.
    size: PhysicalSize<u32>,
    display: Display,
    turns: u8,
    hidden: bool,
    cursor_shown: bool,
}

impl Screen {
    pub(crate) fn open(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = named(Window::default_attributes())
            .with_title(&options.title)
            .with_inner_size(first_size(monitor.map(|monitor| monitor.size())))
            .with_fullscreen(options.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = create(event_loop, attributes.clone())?;
        Ok(Self {
            size: window.inner_size(),
            output: Output::open(&window, &event_loop.owned_display_handle(), options)?,
            window,
            attributes,
            display: Display::Sharp,
            turns: 0,
            hidden: false,
            cursor_shown: true,
        })
    }

    pub(crate) fn id(&self) -> WindowId {
        self.window.id()
    }

    pub(crate) fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub(crate) fn viewport(&self) -> Viewport {
        Viewport::fit(self.size, self.display, self.turns)
    }

    /// Takes effect at the next draw, so a burst of resizes costs one new surface.
    pub(crate) fn resized(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    pub(crate) fn set_display(&mut self, display: Display, turns: u8) {
        self.display = display;
        self.turns = turns;
    }

    pub(crate) fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    pub(crate) fn set_fullscreen(&self, is_on: bool) {
        self.window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
    }

    pub(crate) fn show_cursor(&mut self, shown: bool) {
        if std::mem::replace(&mut self.cursor_shown, shown) != shown {
            self.window.set_cursor_visible(shown);
        }
    }

    pub(crate) fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub(crate) fn troubles(&mut self) -> impl Iterator<Item = String> {
        self.output.troubles.drain(..)
    }

    pub(crate) fn draw(&mut self, event_loop: &ActiveEventLoop, picture: &Picture) -> Result<()> {
        // A minimised window has no size.
        if self.hidden || self.size.width == 0 || self.size.height == 0 {
            return Ok(());
        }
        if self.output.is_lost() {
            // Once Direct3D has drawn in a window, Windows shows nothing else there.
            if cfg!(windows) {
                self.replace_window(event_loop)?;
            }
            self.output.recover(&self.window, &event_loop.owned_display_handle())?;
        }
        let viewport = self.viewport();
        self.output.present(picture, (viewport, Effect::of(self.display, viewport)), &self.window)
    }

    fn replace_window(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let mut attributes = self.attributes.clone().with_inner_size(self.size);
        attributes.fullscreen = self.window.fullscreen();
        attributes.position = self.window.outer_position().ok().map(Into::into);
        self.window = create(event_loop, attributes)?;
        self.window.set_cursor_visible(self.cursor_shown);
        self.size = self.window.inner_size();
        Ok(())
    }
}

/// The software chip, and a frame for it to draw in.
struct Software {
    chip: SoftwareChip,
    frame: Box<Frame>,
}

impl Default for Software {
    fn default() -> Self {
        Self { chip: SoftwareChip::default(), frame: black_frame() }
    }
}

impl Software {
    fn draw(&mut self, picture: &Picture) -> Result<&Frame> {
        self.chip.render(picture, &mut self.frame)?;
        Ok(&self.frame)
    }
}

fn create(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Arc<Window>> {
    Ok(Arc::new(event_loop.create_window(attributes).context("cannot open a window")?))
}

/// By this name a desktop finds the window's entry and icon, on X11 too.
fn named(attributes: WindowAttributes) -> WindowAttributes {
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "kyotai", "");
    attributes
}

/// The largest whole multiple of the frame that leaves room around it on the monitor.
fn first_size(monitor: Option<PhysicalSize<u32>>) -> PhysicalSize<u32> {
    let (width, height) = (WIDTH as u32, HEIGHT as u32);
    let scale = monitor.map_or(2, |size| (size.width / width).min(size.height * 4 / 5 / height));
    PhysicalSize::new(width * scale.max(1), height * scale.max(1))
}

/// The connection to the display. A process can make only one.
pub(crate) fn event_loop() -> Result<EventLoop<()>> {
    check_libraries()?;
    EventLoop::new().map_err(|error| {
        // winit starts its messages with a place in its own source.
        let error = error.to_string();
        let reason = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        anyhow!(
            "no display to open a window on: {}\n\
             Start Kyotai from a desktop (on Linux, DISPLAY or WAYLAND_DISPLAY must name one), \
             or use `kyotai run CART --headless`.",
            reason.map_or(error.as_str(), |(_, reason)| reason)
        )
    })
}

/// winit loads its keyboard library late, and panics if it is missing.
fn check_libraries() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
        let x11 = !wayland && is_set("DISPLAY");
        let missing = (wayland || x11) && xkbcommon_dl::xkbcommon_option().is_none()
            || x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none();
        anyhow::ensure!(
            !missing,
            "a window needs libxkbcommon. Install libxkbcommon-x11-0 (Debian, Ubuntu) or \
             libxkbcommon-x11 (Fedora, Arch), or use `kyotai run CART --headless`."
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_a_whole_multiple_that_fits() {
        let on = |width, height| first_size(Some(PhysicalSize::new(width, height))).into();
        assert_eq!((960, 720), on(1920, 1080));
        assert_eq!((960, 720), on(1080, 1920));
        assert_eq!((640, 480), on(1366, 768));
        assert_eq!((320, 240), on(0, 0));
    }
}
