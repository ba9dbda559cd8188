//! The picture with no graphics driver: the processor scales it, and the window system copies it.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use kyotai_machine::{Frame, rgb888};
use softbuffer::{SoftBufferError, Surface};
use winit::window::Window;

use super::Viewport;
use super::effects::Effect;

/// Scan lines need this many pixels of the window each.
const LINE_ROOM: f64 = 3.0;

pub(super) struct Unaccelerated {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaler: Scaler,
}

/// Its errors cannot be sent between threads, as anyhow's must.
fn worded(error: SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

impl Unaccelerated {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self> {
        let context = softbuffer::Context::new(Arc::clone(window)).map_err(worded)?;
        let surface = Surface::new(&context, Arc::clone(window)).map_err(worded)?;
        Ok(Self { surface, scaler: Scaler::default() })
    }

    pub(super) fn present(
        &mut self,
        frame: &Frame,
        (viewport, effect): (Viewport, Effect),
        window: &Window,
    ) -> Result<()> {
        let [width, height] = viewport.window().map(NonZeroU32::new);
        let (width, height) = width.zip(height).context("the window has no size")?;
        self.surface.resize(width, height).map_err(worded)?;
        let mut buffer = self.surface.buffer_mut().map_err(worded)?;
        self.scaler.draw(frame, viewport, effect == Effect::Tube, &mut buffer);
        window.pre_present_notify();
        buffer.present().map_err(worded)
    }
}

/// What one column or row of the window takes from the frame.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    /// A column's and a row's add up to the place of a pixel in the frame.
    offset: usize,
    is_between_lines: bool,
}

#[derive(Default)]
struct Scaler {
    made_for: Option<(Viewport, bool)>,
    /// Across and down. The border has none.
    sources: [Vec<Option<Source>>; 2],
}

impl Scaler {
    fn draw(&mut self, frame: &Frame, viewport: Viewport, has_lines: bool, window: &mut [u32]) {
        if self.made_for.replace((viewport, has_lines)) != Some((viewport, has_lines)) {
            self.sources = [0, 1].map(|axis| sources(viewport, axis, has_lines));
        }
        let [columns, rows] = &self.sources;
        let (frame, width) = (frame.as_flattened(), columns.len());
        for (y, row) in rows.iter().enumerate() {
            if y > 0 && *row == rows[y - 1] {
                window.copy_within((y - 1) * width..y * width, y * width);
                continue;
            }
            for (pixel, column) in window[y * width..].iter_mut().zip(columns) {
                *pixel = column.zip(*row).map_or(0, |(column, row)| {
                    let [red, green, blue] = rgb888(frame[column.offset + row.offset]);
                    let color = u32::from_be_bytes([0, red, green, blue]);
                    let is_dim = column.is_between_lines || row.is_between_lines;
                    if is_dim { color >> 1 & 0x7f_7f7f } else { color }
                });
            }
        }
    }
}

fn sources(viewport: Viewport, axis: usize, has_lines: bool) -> Vec<Option<Source>> {
    let source = |place: u32| {
        let (frame_axis, along) = viewport.in_frame(axis, f64::from(place) + 0.5)?;
        let crosses_lines = has_lines && frame_axis == 1 && viewport.scale() >= LINE_ROOM;
        Some(Source {
            offset: along as usize * [1, kyotai_format::limits::WIDTH][frame_axis],
            is_between_lines: crosses_lines && along.fract() > 1.0 - 1.0 / LINE_ROOM,
        })
    };
    (0..viewport.window()[axis]).map(source).collect()
}

#[cfg(test)]
mod tests {
    use kyotai_console::Display;

    use super::*;

    #[test]
    fn each_pixel_is_the_one_that_the_pointer_finds_there_and_no_frame_allocates() {
        let mut frame = kyotai_host::black_frame();
        for (place, pixel) in frame.as_flattened_mut().iter_mut().enumerate() {
            *pixel = (place * 31) as u16 | 1;
        }
        let mut scaler = Scaler::default();
        for (turns, display, (width, height)) in [
            (0, Display::Sharp, (701, 503)),
            (1, Display::Fill, (333, 517)),
            (2, Display::Sharp, (100, 31)),
            (3, Display::Sharp, (500, 700)),
        ] {
            let viewport = Viewport::fit((width, height).into(), display, turns);
            let mut window = vec![7; (width * height) as usize];
            scaler.draw(&frame, viewport, false, &mut window);
            for (place, &pixel) in (0..).zip(&window) {
                let middle = (f64::from(place % width) + 0.5, f64::from(place / width) + 0.5);
                let under = viewport.pixel_at(middle.into());
                let color = under.map_or(0, |[x, y]| frame[y as usize][x as usize]);
                assert_eq!(pixel.to_be_bytes()[1..], rgb888(color), "{turns} turns, {middle:?}");
            }
            let again = || scaler.draw(&frame, viewport, false, &mut window);
            assert_eq!(allocation_counter::measure(again).count_total, 0);
        }
    }

    #[test]
    fn scan_lines_turn_with_the_frame() {
        let mut frame = kyotai_host::black_frame();
        frame.as_flattened_mut().fill(0xffff);
        let corner = |turns, (width, height): (u32, u32)| {
            let mut window = vec![0; (width * height) as usize];
            let viewport = Viewport::fit((width, height).into(), Display::Crt, turns);
            Scaler::default().draw(&frame, viewport, true, &mut window);
            [0, 2, 2 * width].map(|place| window[place as usize] & 0xff)
        };
        assert_eq!(corner(0, (960, 720)), [0xff, 0xff, 0x7f]);
        assert_eq!(corner(3, (720, 960)), [0xff, 0x7f, 0xff]);
    }
}
