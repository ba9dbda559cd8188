//! A picture with a command's colours and blend, and the scalar loops that suit them.

use kyotai_format::command::{Blend, Bounds, Head, Source, TINT_LEVEL};
use kyotai_format::rom::Kind;

use super::Banks;
use super::banks::palette_of;
use super::blend::{Added, Copied, Paint, Tinted, Translucent};
use super::frames::{Frames, Placed, Steps};
use super::kernels::{Block, Kernels};
use super::pairs::{PairTables, Pairs};
use super::strip::Strip;
use super::texels::{Bytes, Direct, Nibbles, Texels};

/// Brushes that are kept while a band is drawn.
const KEPT: usize = 8;

pub(super) struct Brush<'a> {
    pub(super) frames: Frames<'a>,
    /// Of a 4-bit picture, tinted.
    pub(super) small_palette: [u16; 16],
    /// Of an 8-bit one.
    pub(super) large_palette: Option<&'a [u16; 256]>,
    pub(super) pairs: Option<&'a Pairs>,
    /// Of a picture with translucent pixels.
    pub(super) levels: &'a [u8],
    pub(super) paint: Paint,
    pub(super) kernels: &'static Kernels,
    /// All that it was made from.
    recipe: [u32; 2],
}

/// The brushes last used. Making one costs as much as drawing a small sprite.
pub(super) struct Brushes<'a> {
    pub(super) banks: &'a Banks<'a>,
    tables: &'a PairTables,
    kept: [Option<Brush<'a>>; KEPT],
}

impl<'a> Brushes<'a> {
    pub(super) fn new(banks: &'a Banks<'a>, tables: &'a PairTables) -> Self {
        Self { banks, tables, kept: [const { None }; KEPT] }
    }

    #[inline(always)]
    pub(super) fn get(&mut self, head: &Head, source: &Source) -> Option<&Brush<'a>> {
        // Pictures and their palettes take turns in a bank.
        let slot = source.picture.index() / 2 % KEPT;
        if self.kept[slot].as_ref().is_none_or(|brush| !brush.suits(head, source)) {
            self.make(slot, head, source)?;
        }
        self.kept[slot].as_ref()
    }

    #[inline(never)]
    fn make(&mut self, slot: usize, head: &Head, source: &Source) -> Option<()> {
        let picture = self.banks.get(source.picture, Kind::PICTURE)?;
        let paint = Paint::for_command(head, source.tint);
        let levels = picture.levels();
        let brush = self.kept[slot].insert(Brush {
            frames: Frames::new(picture),
            small_palette: [0; 16],
            large_palette: None,
            pairs: None,
            levels,
            paint,
            kernels: kernels::<Direct>(paint, levels),
            recipe: recipe(head, source),
        });
        if picture.entry.bits == 16 {
            return Some(());
        }
        let id = palette_of(source, picture.entry);
        let palette = self.banks.get(id, Kind::PALETTE)?.halves();
        if picture.entry.bits == 8 {
            brush.large_palette = palette.first_chunk();
            brush.kernels = kernels::<Bytes>(paint, levels);
            return Some(());
        }
        brush.small_palette = *palette.first_chunk()?;
        if paint.tint_level != 0 {
            brush.small_palette.iter_mut().for_each(|color| *color = paint.tinted(*color));
            brush.paint = Paint::new(paint.blend, 0, 0);
        }
        brush.pairs = self.tables.get(id).filter(|_| paint.is_plain() && levels.is_empty());
        brush.kernels = match brush.pairs {
            Some(_) => &Kernels::PAIRED,
            None => kernels::<Nibbles>(brush.paint, levels),
        };
        Some(())
    }
}

#[inline(always)]
fn recipe(head: &Head, source: &Source) -> [u32; 2] {
    let paint = u16::from_le_bytes([head.blend.0, head.flags & TINT_LEVEL]);
    bytemuck::must_cast([source.picture.0, source.palette.0, source.tint, paint])
}

#[inline(always)]
fn kernels<T: Texels>(paint: Paint, levels: &[u8]) -> &'static Kernels {
    match (paint.tint_level, paint.blend) {
        (0, blend) if !levels.is_empty() && blend.mode() == Blend::ALPHA => {
            &const { Kernels::soft::<T>() }
        }
        _ if !levels.is_empty() => &const { Kernels::translucent::<T>() },
        (0, Blend::OPAQUE) => &const { Kernels::of::<T, Copied>() },
        (0, blend) if blend.mode() == Blend::ALPHA => &const { Kernels::of::<T, Translucent>() },
        (0, blend) if blend.mode() == Blend::ADD => &const { Kernels::of::<T, Added>() },
        // A 4-bit palette is tinted beforehand.
        (_, Blend::OPAQUE) if T::BITS == 8 => &const { Kernels::of::<Bytes, Tinted>() },
        _ => &const { Kernels::of::<T, Paint>() },
    }
}

impl Brush<'_> {
    #[inline(always)]
    pub(super) fn suits(&self, head: &Head, source: &Source) -> bool {
        self.recipe == recipe(head, source)
    }

    #[inline(always)]
    pub(super) fn is_translucent(&self) -> bool {
        !self.levels.is_empty()
    }

    /// Draws what lies within `bounds` of a frame.
    #[inline(always)]
    pub(super) fn blit(&self, strip: &mut Strip, bounds: Bounds, placed: Placed) {
        let (Self { frames, .. }, [x, y]) = (self, placed.at);
        let Some(bounds) = bounds.clip(x, y, x + frames.width, y + frames.height) else { return };
        let is_whole = i32::from(bounds.right - bounds.left) == frames.width;
        if is_whole && frames.width % 8 == 0 && !placed.flip_y && !placed.transposed {
            let block = Block {
                left: x as usize,
                width: frames.width as usize,
                start: frames.start(placed.frame, i32::from(bounds.top) - y),
                step: frames.stride as isize,
            };
            (self.kernels.eights[usize::from(placed.flip_x)])(self, strip.rows_of(bounds), &block);
        } else {
            self.blit_in_pieces(strip, bounds, placed);
        }
    }

    /// `bounds` lies within the frame.
    #[inline(never)]
    fn blit_in_pieces(&self, strip: &mut Strip, bounds: Bounds, placed: Placed) {
        let Self { frames, kernels, .. } = self;
        let Placed { frame, at: [x, y], flip_x, flip_y, transposed } = placed;
        if transposed {
            return self.warp(strip, bounds, frame, frames.steps(placed, bounds));
        }
        let top = i32::from(bounds.top) - y;
        let (line, down) = if flip_y { (frames.height - 1 - top, -1) } else { (top, 1) };
        // These are columns of the picture.
        let (left, right) = (i32::from(bounds.left) - x, i32::from(bounds.right) - x);
        let (first, end) =
            if flip_x { (frames.width - right, frames.width - left) } else { (left, right) };
        let start = frames.start(frame, line);
        let block = |from: i32, width: i32| Block {
            left: (x + if flip_x { frames.width - from - width } else { from }) as usize,
            width: width as usize,
            start: start + from as usize * frames.bits / 8,
            step: down as isize * frames.stride as isize,
        };
        let (eights, in_byte) = (kernels.eights[usize::from(flip_x)], i32::from(frames.bits == 4));
        let mut from = first;
        while from < end {
            let rest = end - from;
            if from & in_byte == 0 && rest >= 8 {
                eights(self, strip.rows_of(bounds), &block(from, rest & !7));
                from += rest & !7;
                continue;
            }
            let few = block(from, if rest < 8 { rest } else { 1 });
            (kernels.few)(self, strip.rows_of(bounds), &few, (from & in_byte) as usize, flip_x);
            from += few.width as i32;
        }
    }

    /// Draws a frame from a place that moves on with each pixel, and with each row.
    #[inline(always)]
    pub(super) fn warp(&self, strip: &mut Strip, bounds: Bounds, frame: u16, steps: Steps) {
        (self.kernels.warp)(self, strip, bounds, frame, steps);
    }
}
