//! What a command must satisfy. Both chips rely on it, so a list from a stranger's cart can make
//! neither read outside its ROM nor disagree with the other.

use core::fmt;

use kyotai_format::command::{self, Blend, Body, Command, FULL, Op, TINT_LEVEL, Walk};
use kyotai_format::font::{FIRST_GLYPH, RIGHT_HALF};
use kyotai_format::limits::{HEIGHT, POLYGON_CORNERS, SHAPE_REACH, TEXT_SCALE, TILE_SWAPS, WIDTH};
use kyotai_format::rom::{AssetId, Entry, Kind};

use super::Banks;
use super::banks::palette_of;
use super::text::Glyphs;

macro_rules! flaws {
    ($($name:ident => $said:literal,)*) => {
        /// The field of a command that is wrong.
        #[derive(Clone, Copy)]
        pub(super) enum Flaw { $($name,)* }

        impl fmt::Display for Flaw {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str([$($said,)*][*self as usize])
            }
        }
    };
}

flaws! {
    Words => "`words` does not suit its op, or the list",
    Bounds => "`bounds` is empty or off the screen",
    Blend => "`blend` has no such mode or level",
    Op => "`op` is not one that a cart has",
    Flags => "`flags` has a tint over 32",
    Picture => "`picture` names no picture",
    Frame => "`frame` is out of range",
    Palette => "`palette` names none with enough colours",
    Layer => "`layer` names no layer",
    Swaps => "`swaps` is over 256, or more than the tail has",
    At => "`at` is too far out",
    Size => "`size` does not suit the picture or the cells",
    Width => "`width` is 0",
    Ends => "`from` or `to` is too far out",
    Center => "`center` is too far out",
    Radii => "`radii` is negative or too large",
    Corners => "its corners are too few, too many or too far out",
    Scale => "`scale` is not from 1 to 8",
    Font => "`font` names no font",
    Cells => "`cells` is more than the tail has",
    Rows => "`rows` is more than the tail has",
    Entry => "`entry` does not describe the tail",
}

type Checked<T = ()> = Result<T, Flaw>;

/// Gives how many missing glyphs the command draws. `uses` is told the palette of a 4-bit sprite or
/// layer.
#[inline(always)]
pub(super) fn check(
    command: Command,
    banks: &Banks,
    may_inset: bool,
    uses: &mut impl FnMut(AssetId),
) -> Checked<u32> {
    let (head, bounds) = (command.head, command.head.bounds);
    require(bounds.left < bounds.right && usize::from(bounds.right) <= WIDTH, Flaw::Bounds)?;
    require(bounds.top < bounds.bottom && usize::from(bounds.bottom) <= HEIGHT, Flaw::Bounds)?;
    require(head.blend.level() <= FULL && head.blend.mode() <= Blend::SUBTRACT, Flaw::Blend)?;
    match head.op {
        Op::SPRITE => {
            source(&body::<command::Sprite>(command)?.0.source, head.flags, banks, uses).map(|_| 0)
        }
        Op::TILES => {
            source(&body::<command::Tiles>(command)?.0.source, head.flags, banks, uses)?;
            other(command, banks, may_inset)
        }
        _ => other(command, banks, may_inset),
    }
}

/// What looks like a carried asset within another command's tail is none: the GPU chip may reorder
/// those words. `earlier` has the places of the commands before this one.
#[inline(never)]
pub(super) fn carried_earlier(command: Command, earlier: &[u16]) -> Checked {
    let mut named = command.assets().into_iter().zip([Flaw::Picture, Flaw::Palette, Flaw::Layer]);
    named.try_for_each(|(id, flaw)| {
        require(!id.is_carried() || earlier.binary_search(&(id.index() as u16)).is_ok(), flaw)
    })
}

/// Apart, so that the loop over a list of sprites keeps its registers.
#[inline(never)]
fn other(command: Command, banks: &Banks, may_inset: bool) -> Checked<u32> {
    match command.head.op {
        Op::FILL => body::<command::Fill>(command).map(drop),
        Op::WARP => body::<command::Warp>(command).and_then(|_| picture(command, banks)).map(drop),
        Op::PART => part(command, banks),
        Op::TILES => grid(command, banks),
        Op::PLANE => plane(command, banks),
        Op::LINE => {
            let (line, _) = body::<command::Line>(command)?;
            require(line.width > 0, Flaw::Width)?;
            require(in_reach(line.from) && in_reach(line.to), Flaw::Ends)
        }
        Op::ELLIPSE => {
            let (ellipse, _) = body::<command::Ellipse>(command)?;
            require(in_reach(ellipse.center), Flaw::Center)?;
            require(ellipse.radii.iter().all(|it| (0..=SHAPE_REACH).contains(it)), Flaw::Radii)
        }
        Op::POLYGON => {
            let corners: &[[i16; 2]] = bytemuck::cast_slice(body::<command::Polygon>(command)?.1);
            let counted = (3..=POLYGON_CORNERS).contains(&corners.len());
            require(counted && corners.iter().copied().all(in_reach), Flaw::Corners)
        }
        Op::TEXT => return text(command, banks),
        Op::DOTS => return dots(command),
        Op::CARRY => {
            let entry = command.carried().ok_or(Flaw::Entry)?.entry;
            require(entry.is_drawable() && (entry.offset, entry.link) == (0, 0), Flaw::Entry)
        }
        Op::INSET if may_inset => body::<command::Inset>(command).map(drop),
        _ => Err(Flaw::Op),
    }
    .map(|()| 0)
}

#[inline(always)]
fn require(holds: bool, otherwise: Flaw) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

#[inline(always)]
fn body<B: Body>(command: Command<'_>) -> Checked<(&B, &[u32])> {
    command.body().ok_or(Flaw::Words)
}

fn in_reach(point: [i16; 2]) -> bool {
    point.iter().all(|along| (-SHAPE_REACH..=SHAPE_REACH).contains(along))
}

#[inline(always)]
fn source<'a>(
    source: &command::Source,
    flags: u8,
    banks: &Banks<'a>,
    uses: &mut impl FnMut(AssetId),
) -> Checked<&'a Entry> {
    let entry = banks.entry(source.picture, Kind::PICTURE).ok_or(Flaw::Picture)?;
    require(source.frame < entry.frames, Flaw::Frame)?;
    require(flags & TINT_LEVEL <= FULL, Flaw::Flags)?;
    if (source.palette != AssetId::NONE || source.picture.is_carried()) && entry.bits != 16 {
        let palette = banks.entry(source.palette, Kind::PALETTE);
        require(palette.is_some_and(|palette| palette.len >= 2 << entry.bits), Flaw::Palette)?;
    }
    if entry.bits == 4 {
        uses(palette_of(source, entry));
    }
    Ok(entry)
}

#[inline(never)]
fn picture<'a>(command: Command, banks: &Banks<'a>) -> Checked<&'a Entry> {
    source(command.source().ok_or(Flaw::Words)?, command.head.flags, banks, &mut drop)
}

fn part(command: Command, banks: &Banks) -> Checked {
    let (&command::Part { corner, size, .. }, _) = body(command)?;
    let Entry { width, height, .. } = *picture(command, banks)?;
    let fits = |axis: usize, side: u16| size[axis] <= side.saturating_sub(corner[axis]);
    require(fits(0, width) && fits(1, height), Flaw::Size)
}

/// Gives the tail after the swaps.
fn tileset(source: command::Source, swaps: u16, tail: &[u32]) -> Checked<&[u32]> {
    require(source.frame == 0, Flaw::Frame)?;
    tail.get(swaps.into()..).filter(|_| usize::from(swaps) <= TILE_SWAPS).ok_or(Flaw::Swaps)
}

fn grid(command: Command, banks: &Banks) -> Checked {
    let (tiles, tail) = body::<command::Tiles>(command)?;
    let cells = tileset(tiles.source, tiles.swaps, tail)?.len() as u32 * 2;
    require(tiles.at.iter().all(|along| along.unsigned_abs() <= 1 << 30), Flaw::At)?;
    let [columns, rows] = tiles.size;
    if tiles.layer == AssetId::NONE {
        return require((1..=cells).contains(&(u32::from(columns) * u32::from(rows))), Flaw::Size);
    }
    let layer = banks.entry(tiles.layer, Kind::LAYER).ok_or(Flaw::Layer)?;
    require((layer.width, layer.height) == (columns, rows), Flaw::Size)
}

fn plane(command: Command, banks: &Banks) -> Checked {
    let (plane, tail) = body::<command::Plane>(command)?;
    picture(command, banks)?;
    banks.entry(plane.layer, Kind::LAYER).ok_or(Flaw::Layer)?;
    let rows = usize::from(command.head.bounds.bottom - command.head.bounds.top);
    require(tileset(plane.source, plane.swaps, tail)?.len() == rows * Walk::WORDS, Flaw::Words)
}

fn text(command: Command, banks: &Banks) -> Checked<u32> {
    let (text, tail) = body::<command::Text>(command)?;
    require((1..=TEXT_SCALE).contains(&text.scale), Flaw::Scale)?;
    let glyphs = Glyphs::new(banks, text.font).ok_or(Flaw::Font)?;
    let cells = bytemuck::cast_slice::<u32, u16>(tail).get(..text.cells.into());
    let missing = |&&code: &&u16| code != RIGHT_HALF && glyphs.number(code) < FIRST_GLYPH;
    Ok(cells.ok_or(Flaw::Cells)?.iter().filter(missing).count() as u32)
}

fn dots(command: Command) -> Checked<u32> {
    let (dots, tail) = body::<command::Dots>(command)?;
    require((1..=TEXT_SCALE).contains(&dots.scale), Flaw::Scale)?;
    require(usize::from(dots.row_words) * usize::from(dots.rows) <= tail.len(), Flaw::Rows)?;
    Ok(dots.missing.into())
}
