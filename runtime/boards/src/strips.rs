//! The picture, a strip at a time.

use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::rom::Aligned;
use kyotai_machine::{Row, Scene};

use crate::{Panel, Strip};

const STRIP_ROWS: usize = 16;
/// Strips in a frame.
pub(crate) const STRIPS: usize = HEIGHT / STRIP_ROWS;
/// The most pixels in one [`Strip`].
pub const STRIP_PIXELS: usize = WIDTH * STRIP_ROWS;

const _: () = assert!(HEIGHT.is_multiple_of(STRIP_ROWS) && STRIP_ROWS.is_multiple_of(4));

pub(crate) struct Strips {
    rows: Aligned<[Row; STRIP_ROWS]>,
    /// A hash of what the panel shows of each strip.
    sent: [Option<u32>; STRIPS],
    pub(crate) panel: Panel,
}

impl Strips {
    pub(crate) const fn new(panel: Panel) -> Self {
        Self { rows: Aligned([[0; WIDTH]; STRIP_ROWS]), sent: [None; STRIPS], panel }
    }

    /// Blackens the whole panel, margins included.
    pub(crate) fn blank(&mut self, mut show: impl FnMut(Strip)) {
        let Panel { width, height, .. } = self.panel;
        let (black, most) = (self.rows.0.as_flattened_mut(), STRIP_PIXELS / usize::from(width));
        black.fill(0);
        for top in (0..height).step_by(most) {
            let rows = most.min((height - top).into());
            show(Strip { left: 0, top, width, pixels: &black[..rows * usize::from(width)] });
        }
        self.sent = [None; STRIPS];
    }

    /// Keeps a menu's row in view on a panel that shows only a part of the picture.
    pub(crate) fn follow(&mut self, row: Option<(i32, i32)>) {
        let panel = self.panel.following(row);
        if core::mem::replace(&mut self.panel, panel) != panel {
            self.sent = [None; STRIPS];
        }
    }

    pub(crate) fn rasterise(&mut self, scene: Scene, number: usize) -> &[Row] {
        scene.render_strip(number * STRIP_ROWS, &mut self.rows.0);
        &self.rows.0
    }

    /// Whether the strip just rasterised differs from what the panel shows.
    pub(crate) fn changed(&mut self, number: usize) -> bool {
        let hash = Some(hash(bytemuck::cast_slice(&self.rows.0)));
        core::mem::replace(&mut self.sent[number], hash) != hash
    }

    /// What to send for the strip just rasterised, which this uses up.
    pub(crate) fn fit(&mut self, number: usize) -> Option<Strip<'_>> {
        self.panel.fit(number * STRIP_ROWS, self.rows.0.as_flattened_mut())
    }
}

/// Every step can be undone, so one changed word always shows. XXH32 reads a byte at a time on
/// cores with no unaligned loads, and takes three times as long there.
fn hash(words: &[u32]) -> u32 {
    let step = |hash: u32, word: &u32| (hash.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1);
    words.as_chunks::<16>().0.iter().fold(0, |hash, words| words.iter().fold(hash, step))
}
