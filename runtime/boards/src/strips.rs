//! The picture, a strip at a time. A strip is drawn only if its commands have changed, and sent only
//! if its pixels have.

use core::iter::Enumerate;
use core::ops::Range;
use core::slice::IterMut;

use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::{BAND_ROWS, BandHashes, Row, Scene, hash_word};

use crate::{Panel, Strip};

const STRIP_ROWS: usize = BAND_ROWS;
const STRIPS: usize = HEIGHT / STRIP_ROWS;
/// The most pixels in one [`Strip`].
pub const STRIP_PIXELS: usize = WIDTH * STRIP_ROWS;
/// Changes are looked for in blocks so wide.
const BLOCK_COLUMNS: usize = 32;
const BLOCKS: usize = WIDTH / BLOCK_COLUMNS;

const _: () = assert!(HEIGHT.is_multiple_of(STRIP_ROWS) && STRIP_ROWS.is_multiple_of(4));

/// Room to draw one [`Band`] in.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct StripRoom([u32; STRIP_PIXELS / 2]);

impl StripRoom {
    /// All black.
    pub const BLANK: Self = Self([0; _]);

    fn pixels(&mut self) -> &mut [u16] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Hashes of what the panel shows of a strip.
#[derive(Clone, Copy)]
struct Shown {
    commands: u32,
    blocks: [u32; BLOCKS],
}

pub(crate) struct Strips {
    room: StripRoom,
    shown: [Option<Shown>; STRIPS],
    pub(crate) panel: Panel,
}

impl Strips {
    pub(crate) const fn new(panel: Panel) -> Self {
        Self { room: StripRoom::BLANK, shown: [None; STRIPS], panel }
    }

    /// Has all of the next picture sent.
    pub(crate) fn forget(&mut self) {
        self.shown = [None; STRIPS];
    }

    /// Blackens the whole panel, margins included.
    pub(crate) fn blank(&mut self, mut show: impl FnMut(Strip)) {
        let Panel { width, height, .. } = self.panel;
        let (black, most) = (self.room.pixels(), STRIP_PIXELS / usize::from(width));
        black.fill(0);
        for top in (0..height).step_by(most) {
            let rows = most.min((height - top).into());
            show(Strip { left: 0, top, width, pixels: &black[..rows * usize::from(width)] });
        }
        self.forget();
    }

    /// Keeps a menu's row in view on a panel that shows only a part of the picture.
    pub(crate) fn follow(&mut self, row: Option<(i32, i32)>) {
        let panel = self.panel.following(row);
        if core::mem::replace(&mut self.panel, panel) != panel {
            self.forget();
        }
    }

    pub(crate) fn picture<'a>(&'a mut self, scene: Scene<'a>) -> (Picture<'a>, &'a mut StripRoom) {
        let (commands, shown) = (scene.band_hashes(), self.shown.iter_mut().enumerate());
        (Picture { scene, panel: self.panel, commands, shown }, &mut self.room)
    }
}

/// The bands that may differ from what the panel shows, from the top down.
pub struct Picture<'a> {
    scene: Scene<'a>,
    panel: Panel,
    commands: BandHashes,
    shown: Enumerate<IterMut<'a, Option<Shown>>>,
}

impl<'a> Picture<'a> {
    pub(crate) fn next_of_all(&mut self) -> Option<Band<'a>> {
        let (number, shown) = self.shown.next()?;
        let (top, commands) = (number * STRIP_ROWS, self.commands[number]);
        Some(Band { scene: self.scene, panel: self.panel, top, commands, shown })
    }
}

impl<'a> Iterator for Picture<'a> {
    type Item = Band<'a>;

    fn next(&mut self) -> Option<Band<'a>> {
        core::iter::from_fn(|| self.next_of_all()).find(Band::has_new_commands)
    }
}

/// Sixteen rows of a picture, yet to be drawn.
pub struct Band<'a> {
    scene: Scene<'a>,
    panel: Panel,
    top: usize,
    commands: u32,
    shown: &'a mut Option<Shown>,
}

impl Band<'_> {
    /// Gives the columns that have changed, if any have. The pixels are at the start of `room`.
    pub fn draw(mut self, room: &mut StripRoom) -> Option<Strip<'_>> {
        self.rasterise(room);
        let columns = self.changed_columns(room)?;
        self.panel.fit(self.top, columns, room.pixels())
    }

    /// The same with whole rows, which is all that some displays can take.
    pub(crate) fn draw_whole(self, room: &mut StripRoom) -> Option<Strip<'_>> {
        self.rasterise(room);
        self.changed_rows(room)
    }

    pub(crate) fn has_new_commands(&self) -> bool {
        self.shown.as_ref().is_none_or(|shown| shown.commands != self.commands)
    }

    pub(crate) fn rasterise<'a>(&self, room: &'a mut StripRoom) -> &'a [Row] {
        let rows = room.pixels().as_chunks_mut().0;
        self.scene.render_strip(self.top, rows);
        rows
    }

    pub(crate) fn changed_rows(mut self, room: &mut StripRoom) -> Option<Strip<'_>> {
        self.changed_columns(room)?;
        self.panel.fit(self.top, 0..WIDTH, room.pixels())
    }

    fn changed_columns(&mut self, room: &StripRoom) -> Option<Range<usize>> {
        let blocks = hash_blocks(room);
        let before = self.shown.replace(Shown { commands: self.commands, blocks });
        let differs = |&block: &usize| before.is_none_or(|it| it.blocks[block] != blocks[block]);
        let (first, last) = ((0..BLOCKS).find(differs)?, (0..BLOCKS).rfind(differs)?);
        Some(first * BLOCK_COLUMNS..(last + 1) * BLOCK_COLUMNS)
    }
}

fn hash_blocks(room: &StripRoom) -> [u32; BLOCKS] {
    let mut hashes = [0; BLOCKS];
    for row in room.0.as_chunks::<{ WIDTH / 2 }>().0 {
        for (hash, words) in hashes.iter_mut().zip(row.as_chunks::<{ BLOCK_COLUMNS / 2 }>().0) {
            *hash = words.iter().fold(*hash, hash_word);
        }
    }
    hashes
}
