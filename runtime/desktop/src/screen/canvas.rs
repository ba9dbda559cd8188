//! A window to draw on whose size never changes during a draw.
//!
//! `Pixels::render_with` retries for ever if its surface is not the size that it was told. On
//! Wayland, Windows and macOS a window changes size only while we handle events. On X11 the window
//! manager changes it at any moment, so there we draw on a child window, which only we resize.

use std::sync::Arc;

use anyhow::Result;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

pub(super) struct Canvas {
    window: Arc<Window>,
    is_child: bool,
    size: PhysicalSize<u32>,
}

impl Canvas {
    pub(super) fn cover(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self> {
        let child = x11_child(event_loop, window)?;
        let is_child = child.is_some();
        let window = child.map_or_else(|| Arc::clone(window), Arc::new);
        Ok(Self { size: window.inner_size(), window, is_child })
    }

    pub(super) fn window(&self) -> Arc<Window> {
        Arc::clone(&self.window)
    }

    pub(super) fn size(&self) -> PhysicalSize<u32> {
        self.size
    }

    /// Covers a window of size `outer`. Afterwards [`Self::size`] is true until the next event.
    pub(super) fn follow(&mut self, outer: PhysicalSize<u32>) {
        if self.is_child {
            // pixels centres the frame between two pixels on a surface of odd size.
            let even = |side: u32| side.max(1).next_multiple_of(2);
            let wanted = PhysicalSize::new(even(outer.width), even(outer.height));
            if wanted == self.size {
                return;
            }
            let _ = self.window.request_inner_size(wanted);
        }
        // On X11 this is a round trip, so the server has done the resize when it returns.
        self.size = self.window.inner_size();
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn x11_child(event_loop: &ActiveEventLoop, parent: &Window) -> Result<Option<Window>> {
    use anyhow::Context;
    use winit::dpi::PhysicalPosition;
    use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};

    if !event_loop.is_x11() {
        return Ok(None);
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_embed_parent_window(u64::from(parent.id()).try_into()?)
        .with_position(PhysicalPosition::new(0, 0))
        .with_inner_size(parent.inner_size());
    let child = event_loop.create_window(attributes).context("cannot open a window")?;
    // The mouse and the keys go through to the parent.
    child.set_cursor_hittest(false).context("the X server lacks the XFixes extension")?;
    Ok(Some(child))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn x11_child(_: &ActiveEventLoop, _: &Window) -> Result<Option<Window>> {
    Ok(None)
}
