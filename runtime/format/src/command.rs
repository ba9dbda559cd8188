//! The commands of a display list.
//!
//! A command is a [`Head`], a body that depends on its [`Op`], and for some a tail of 32-bit
//! words. The head holds the box that the command may touch, already clipped, so the chips know
//! nothing of cameras or clip windows. Each body says which pixels of that box it covers;
//! docs/machine.md has the arithmetic.

use bytemuck::{Pod, Zeroable};

use crate::limits::{HEIGHT, WIDTH};
use crate::rom::{Asset, AssetId, Entry};

/// Size of a plain sprite command.
pub const SPRITE_BYTES: usize = size_of::<Head>() + size_of::<Sprite>();
/// Full strength, for translucency and tints.
pub const FULL: u8 = 32;

/// What a command draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Op(pub u8);

#[allow(missing_docs, reason = "each is described by the body of its name")]
impl Op {
    pub const FILL: Self = Self(0);
    pub const SPRITE: Self = Self(1);
    pub const WARP: Self = Self(2);
    pub const TILES: Self = Self(3);
    pub const LINE: Self = Self(4);
    pub const ELLIPSE: Self = Self(5);
    pub const POLYGON: Self = Self(6);
    pub const TEXT: Self = Self(7);
    pub const INSET: Self = Self(8);
    pub const PART: Self = Self(9);
    pub const PLANE: Self = Self(10);
    pub const DOTS: Self = Self(11);
    pub const CARRY: Self = Self(12);

    /// Whether its body starts with a [`Source`].
    #[inline]
    pub const fn has_source(self) -> bool {
        matches!(self, Self::SPRITE | Self::WARP | Self::TILES | Self::PART | Self::PLANE)
    }
}

/// How a command's pixels meet those under them: the mode in the top two bits, and the level,
/// from 0 to [`FULL`], in the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Blend(pub u8);

impl Blend {
    /// Mode: `(source * level + under * (32 - level)) / 32` in each channel.
    pub const ALPHA: u8 = 0x00;
    /// Mode: `under + source * level / 32`, at most white.
    pub const ADD: u8 = 0x40;
    /// Mode: `under - source * level / 32`, at least black.
    pub const SUBTRACT: u8 = 0x80;
    /// Replaces what is under it.
    pub const OPAQUE: Self = Self(Self::ALPHA | FULL);

    /// One of the modes.
    #[inline]
    pub const fn mode(self) -> u8 {
        self.0 & 0xc0
    }

    /// The level.
    #[inline]
    pub const fn level(self) -> u8 {
        self.0 & 0x3f
    }
}

/// A box on the screen. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Bounds {
    pub left: u16,
    pub right: u16,
    pub top: u8,
    pub bottom: u8,
}

impl Bounds {
    /// The whole screen.
    pub const SCREEN: Self = Self { left: 0, right: WIDTH as u16, top: 0, bottom: HEIGHT as u8 };

    /// The part of this box within the given edges, unless there is none.
    // The vector kernels use it, and a call there empties every vector register.
    #[inline(always)]
    pub fn clip(self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Self> {
        let (left, right) = (left.max(self.left.into()), right.min(self.right.into()));
        let (top, bottom) = (top.max(self.top.into()), bottom.min(self.bottom.into()));
        (left < right && top < bottom).then_some(Self {
            left: left as u16,
            right: right as u16,
            top: top as u8,
            bottom: bottom as u8,
        })
    }

    /// Pixels in the box.
    #[inline]
    pub fn area(self) -> u32 {
        u32::from(self.right - self.left) * u32::from(self.bottom - self.top)
    }
}

/// The start of every command.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// Which body follows.
    pub op: Op,
    /// Higher layers are drawn later.
    pub layer: u8,
    /// How it is blended.
    pub blend: Blend,
    /// As each body says; otherwise 0.
    pub flags: u8,
    /// The pixels that it may touch: never empty, and on the screen.
    pub bounds: Bounds,
    /// Length of the whole command in 32-bit words.
    pub words: u16,
}

/// The body of a command.
pub trait Body: Pod {
    /// The op that announces it.
    const OP: Op;
}

macro_rules! bodies {
    ($($(#[$doc:meta])* $name:ident = $op:ident { $($(#[$about:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Pod, Zeroable)]
        #[repr(C)]
        pub struct $name { $($(#[$about])* pub $field: $kind,)* }

        impl Body for $name {
            const OP: Op = Op::$op;
        }
    )*};
}

/// In the flags of a [`Sprite`]: mirror it.
pub const FLIP_X: u8 = 0x40;
/// In the flags of a [`Sprite`]: turn it upside down.
pub const FLIP_Y: u8 = 0x80;
/// In the flags of a command with a [`Source`]: the strength of the tint, up to [`FULL`].
pub const TINT_LEVEL: u8 = 0x3f;
/// In the flags of [`Tiles`] or a [`Plane`]: repeat the layer sideways.
pub const WRAP_X: u8 = 0x40;
/// In the flags of [`Tiles`] or a [`Plane`]: repeat the layer up and down.
pub const WRAP_Y: u8 = 0x80;
/// In the flags of [`Text`] or [`Dots`]: draw `outline` on the eight neighbours of each dot of ink.
pub const OUTLINED: u8 = 0x01;
/// In the flags of an [`Inset`]: half size, each pixel the mean of four.
pub const HALVED: u8 = 0x01;

/// Where a command's pixels come from.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Source {
    /// A picture.
    pub picture: AssetId,
    /// Which of its frames; 0 for [`Tiles`] and a [`Plane`].
    pub frame: u16,
    /// Replaces the picture's own palette, unless [`AssetId::NONE`] or the picture has none.
    pub palette: AssetId,
    /// Mixed into every pixel before blending.
    pub tint: u16,
}

bodies! {
    /// Covers its whole box.
    Fill = FILL {
        /// RGB565.
        color: u16,
        /// 0.
        unused: u16,
    }
    /// A picture at its own size.
    Sprite = SPRITE {
        /// What to draw.
        source: Source,
        /// Its top left corner.
        at: [i16; 2],
    }
    /// A scaled or rotated picture. Places in it are 16.16 fixed point, and their sums wrap.
    Warp = WARP {
        /// What to draw.
        source: Source,
        /// The place in the picture that the top left pixel of the box shows.
        start: [i32; 2],
        /// Added for each pixel to the right.
        across: [i32; 2],
        /// Added for each pixel down.
        down: [i32; 2],
    }
    /// A grid of tiles. The tail is `swaps` words, each a tile number in the low half and the one
    /// to show instead in the high half, the first match counting; then any cells.
    Tiles = TILES {
        /// The tileset.
        source: Source,
        /// The top left corner of the grid; within ±2^30.
        at: [i32; 2],
        /// The cells, or [`AssetId::NONE`] when they are in the tail.
        layer: AssetId,
        /// Words of the tail that animate tiles.
        swaps: u16,
        /// Columns and rows of the grid.
        size: [u16; 2],
    }
    /// A line that includes both ends.
    Line = LINE {
        /// RGB565.
        color: u16,
        /// Pixels across its shorter axis; at least 1.
        width: u16,
        /// One end.
        from: [i16; 2],
        /// The other.
        to: [i16; 2],
    }
    /// A filled ellipse, or a ring.
    Ellipse = ELLIPSE {
        /// RGB565.
        color: u16,
        /// Thickness of the ring; 0 fills it.
        ring: u16,
        /// The middle pixel.
        center: [i16; 2],
        /// Pixels on each side of the middle one.
        radii: [i16; 2],
    }
    /// A filled polygon. The tail is its corners, a word each: x in the low half, y in the high.
    Polygon = POLYGON {
        /// RGB565.
        color: u16,
        /// 0.
        unused: u16,
    }
    /// One line of text. The tail is a 16-bit character for each cell: see [`crate::font`].
    Text = TEXT {
        /// RGB565.
        color: u16,
        /// RGB565, if [`OUTLINED`].
        outline: u16,
        /// The top left corner of the first cell.
        at: [i16; 2],
        /// A [`crate::font::Font`], by number.
        font: u8,
        /// Screen pixels to a side of each of the font's.
        scale: u8,
        /// Cells in the tail.
        cells: u16,
    }
    /// The cart's frame. Only the shell may draw it.
    Inset = INSET {
        /// Its top left corner.
        at: [i16; 2],
    }
    /// A scaled or rotated box of a picture.
    Part = PART {
        /// As for a whole picture, with places counted from `corner`.
        warp: Warp,
        /// The top left corner of the box, which lies within the picture.
        corner: [u16; 2],
        /// Its width and height.
        size: [u16; 2],
    }
    /// A grid of tiles that each row of pixels crosses in its own way. The tail is `swaps` words as
    /// for [`Tiles`], and then a [`Walk`] for each row of the box.
    Plane = PLANE {
        /// The tileset.
        source: Source,
        /// The cells.
        layer: AssetId,
        /// Words of the tail that animate tiles.
        swaps: u16,
    }
    /// A picture of one bit a dot, such as a line in a cart's own font. The tail is its rows, each
    /// word with its leftmost dot in the top bit.
    Dots = DOTS {
        /// RGB565.
        color: u16,
        /// RGB565, if [`OUTLINED`].
        outline: u16,
        /// The top left corner of the first dot.
        at: [i16; 2],
        /// Characters that the font lacked, for the meter.
        missing: u8,
        /// Screen pixels to a side of a dot.
        scale: u8,
        /// Words in a row.
        row_words: u8,
        /// Rows.
        rows: u8,
    }
    /// Draws nothing. Its tail is the data of a picture, a palette or a layer, which later commands
    /// name by [`AssetId::carried`].
    Carry = CARRY {
        /// As in a bank, with an `offset` and a `link` of 0: a picture has no palette of its own.
        entry: Entry,
    }
}

/// The way of one row of pixels through a [`Plane`]. Places are unsigned 16.16 fixed point, and
/// their sums wrap.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Walk {
    /// The place that the row's first pixel shows.
    pub start: [u32; 2],
    /// Added for each pixel to the right.
    pub across: [i32; 2],
}

impl Walk {
    /// Its size in the tail.
    pub const WORDS: usize = size_of::<Self>() / 4;
}

/// A command in a list.
#[derive(Clone, Copy)]
pub struct Command<'a> {
    /// Its head.
    pub head: &'a Head,
    rest: &'a [u32],
}

impl<'a> Command<'a> {
    /// The command at the start of `words`, if all of it is there.
    #[inline]
    pub fn at(words: &'a [u32]) -> Option<Self> {
        let (head, rest) = words.split_first_chunk::<{ size_of::<Head>() / 4 }>()?;
        let head: &Head = bytemuck::must_cast_ref(head);
        let len = usize::from(head.words).checked_sub(size_of::<Head>() / 4)?;
        Some(Self { head, rest: rest.get(..len)? })
    }

    /// Its body and its tail, unless it is too short to have that body.
    #[inline]
    pub fn body<B: Body>(&self) -> Option<(&'a B, &'a [u32])> {
        let (body, tail) = self.rest.split_at_checked(size_of::<B>() / 4)?;
        Some((bytemuck::from_bytes(bytemuck::cast_slice(body)), tail))
    }

    /// What it draws from, if it draws from a picture.
    #[inline]
    pub fn source(&self) -> Option<&'a Source> {
        let words = self.rest.first_chunk::<2>().filter(|_| self.head.op.has_source())?;
        Some(bytemuck::must_cast_ref(words))
    }

    /// The picture, the palette and the layer that it names, or [`AssetId::NONE`] for each.
    pub fn assets(&self) -> [AssetId; 3] {
        let layer = match self.head.op {
            Op::TILES => self.body::<Tiles>().map(|(tiles, _)| tiles.layer),
            Op::PLANE => self.body::<Plane>().map(|(plane, _)| plane.layer),
            _ => None,
        };
        let layer = layer.unwrap_or(AssetId::NONE);
        self.source().map_or([AssetId::NONE; 3], |source| [source.picture, source.palette, layer])
    }

    /// The asset of a [`Carry`], if all its data is there.
    pub fn carried(&self) -> Option<Asset<'a>> {
        let (Carry { entry }, tail) = self.body().filter(|_| self.head.op == Op::CARRY)?;
        Some(Asset { entry, data: bytemuck::cast_slice(tail).get(..entry.len as usize)? })
    }
}
