//! The picture, a strip at a time.

use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::{Row, Scene};
use xxhash_rust::xxh32::xxh32;

use crate::{Panel, Strip};

const STRIP_ROWS: usize = 16;
/// Strips in a frame.
pub(crate) const STRIPS: usize = HEIGHT / STRIP_ROWS;
/// The most pixels in one [`Strip`].
pub const STRIP_PIXELS: usize = WIDTH * STRIP_ROWS;

const _: () = assert!(HEIGHT.is_multiple_of(STRIP_ROWS) && STRIP_ROWS.is_multiple_of(4));

#[repr(align(4))]
pub(crate) struct Strips {
    rows: [Row; STRIP_ROWS],
    /// A hash of what the panel shows of each strip.
    sent: [Option<u32>; STRIPS],
    panel: Panel,
}

impl Strips {
    pub(crate) const fn new(panel: Panel) -> Self {
        Self { rows: [[0; WIDTH]; STRIP_ROWS], sent: [None; STRIPS], panel }
    }

    /// Blackens the whole panel, margins included.
    pub(crate) fn blank(&mut self, mut show: impl FnMut(Strip)) {
        let Panel { width, height, .. } = self.panel;
        let (black, most) = (self.rows.as_flattened_mut(), STRIP_PIXELS / usize::from(width));
        black.fill(0);
        for top in (0..height).step_by(most) {
            let rows = most.min((height - top).into());
            show(Strip { left: 0, top, width, pixels: &black[..rows * usize::from(width)] });
        }
        self.sent = [None; STRIPS];
    }

    pub(crate) fn rasterise(&mut self, scene: Scene, number: usize) -> &[Row] {
        scene.render_strip(number * STRIP_ROWS, &mut self.rows);
        &self.rows
    }

    /// Whether the strip just rasterised differs from what the panel shows.
    pub(crate) fn changed(&mut self, number: usize) -> bool {
        let hash = Some(xxh32(bytemuck::cast_slice(&self.rows), 0));
        core::mem::replace(&mut self.sent[number], hash) != hash
    }

    /// What to send for the strip just rasterised, which this uses up.
    pub(crate) fn fit(&mut self, number: usize) -> Option<Strip<'_>> {
        self.panel.fit(number * STRIP_ROWS, self.rows.as_flattened_mut())
    }
}
