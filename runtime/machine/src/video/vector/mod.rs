//! Pictures and translucent boxes, sixteen pixels at a time, on processors with AVX2 or NEON.
//!
//! The pixels are the same as those of the scalar code, which draws whatever this declines.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blit;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod paint;
mod runs;
mod texels;
mod warp;

use core::marker::PhantomData;

#[cfg(target_arch = "x86_64")]
use avx2::run;
use kyotai_format::command::{self, Blend, Bounds, Command, Op};
use lanes::{Job, Lanes};
#[cfg(target_arch = "aarch64")]
use neon::run;
use texels::{Bytes, Direct, Nibbles, Pen, Texels};

use super::brush::{Brush, Brushes};
use super::layer::{Layer, is_tiny};
use super::repeats::Repeats;
use super::scene::Commands;
use super::strip::Strip;
use super::{Banks, picture};

/// Draws a command's whole box, and after a sprite takes and draws the `later` ones that share its
/// brush. Returns `None`, with nothing drawn, for what the scalar code must do.
#[inline(always)]
pub(super) fn draw(
    strip: &mut Strip,
    command: Command,
    later: &mut Commands,
    brushes: &mut Brushes,
) -> Option<()> {
    let source = match command.head.op {
        Op::SPRITE | Op::WARP | Op::TILES => command.source()?,
        Op::FILL => {
            return shade(
                strip,
                command.head.bounds,
                command.body::<command::Fill>()?.0.color,
                command.head.blend,
            );
        }
        _ => return None,
    };
    let (banks, brush) = (brushes.banks, brushes.get(command.head, source)?);
    match (brush.frames.bits, command.head.blend) {
        _ if brush.is_translucent() => None,
        (4, Blend::OPAQUE) => pictures::<Nibbles, true>(strip, command, later, brush, banks),
        (4, _) => pictures::<Nibbles, false>(strip, command, later, brush, banks),
        (8, Blend::OPAQUE) => pictures::<Bytes, true>(strip, command, later, brush, banks),
        (8, _) => pictures::<Bytes, false>(strip, command, later, brush, banks),
        (_, Blend::OPAQUE) => pictures::<Direct, true>(strip, command, later, brush, banks),
        (_, _) => pictures::<Direct, false>(strip, command, later, brush, banks),
    }
}

#[inline(always)]
fn pictures<T: Texels, const OPAQUE: bool>(
    strip: &mut Strip,
    command: Command,
    later: &mut Commands,
    brush: &Brush,
    banks: &Banks,
) -> Option<()> {
    let given = Given::<T, OPAQUE> { strip, command, brush, format: PhantomData };
    match command.head.op {
        Op::SPRITE => run(Sprites(given, later)),
        Op::WARP => run(Warp(given)),
        _ => run(Tiles(given, banks)),
    }
}

/// What each job with a picture needs.
struct Given<'a, 's, T, const OPAQUE: bool> {
    strip: &'a mut Strip<'s>,
    command: Command<'a>,
    brush: &'a Brush<'a>,
    format: PhantomData<T>,
}

struct Sprites<'a, 'c, G>(G, &'a mut Commands<'c>);

impl<T: Texels, const OPAQUE: bool> Job for Sprites<'_, '_, Given<'_, '_, T, OPAQUE>> {
    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<()> {
        let Self(Given { strip, command, brush, .. }, later) = self;
        // This shortens its lifetime to one that the later commands have too.
        let mut command: Command = command;
        let (pen, mut ahead) = (Pen::<V, T, OPAQUE>::new(brush), later.clone());
        let is_alike = |next: &Command| {
            next.head.op == Op::SPRITE
                && next
                    .body::<command::Sprite>()
                    .is_some_and(|(sprite, _)| brush.suits(next.head, &sprite.source))
        };
        loop {
            pen.blit(strip, command.head.bounds, picture::placed(command)?);
            let Some(next) = ahead.next().filter(is_alike) else { return Some(()) };
            command = next;
            later.clone_from(&ahead);
        }
    }
}

struct Warp<G>(G);

impl<T: Texels, const OPAQUE: bool> Job for Warp<Given<'_, '_, T, OPAQUE>> {
    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<()> {
        let Given { strip, command, brush, .. } = self.0;
        let command::Warp { source, start, across, down } = *command.body()?.0;
        Pen::<V, T, OPAQUE>::new(brush).warp(
            strip,
            command.head.bounds,
            source.frame,
            [start, across, down],
        );
        Some(())
    }
}

struct Tiles<'a, G>(G, &'a Banks<'a>);

impl<T: Texels, const OPAQUE: bool> Job for Tiles<'_, Given<'_, '_, T, OPAQUE>> {
    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<()> {
        let Self(Given { strip, command, brush, .. }, banks) = self;
        let (size, mut table) = ([brush.frames.width, brush.frames.height], None);
        if is_tiny(size) {
            return None;
        }
        let (pen, mut repeats) = (Pen::<V, T, OPAQUE>::new(brush), Repeats::NONE);
        Layer::of(command, banks, size, brush.frames.count, &mut table)?.each_cell(
            command.head.bounds,
            #[inline(always)]
            |row, cell| match cell.placed(size) {
                // Only a look-up of 256 colours is slower than a copy.
                _ if T::BITS == 8 && OPAQUE && repeats.draw(strip, row, cell, &brush.frames) => {}
                placed if placed.transposed => pen.transposed(strip, row, placed),

                placed => pen.blit(strip, row, placed),
            },
        );
        Some(())
    }
}

/// Blends one colour into a box, unless it is opaque.
#[inline(always)]
fn shade(strip: &mut Strip, bounds: Bounds, color: u16, blend: Blend) -> Option<()> {
    struct Shade<'a, 's>(&'a mut Strip<'s>, Bounds, u16, Blend);

    impl Job for Shade<'_, '_> {
        #[inline(always)]
        fn run<V: Lanes>(self) -> Option<()> {
            let Self(strip, bounds, color, blend) = self;
            for run in runs::covering(bounds) {
                let outside = run.outside(bounds);
                for row in strip.rows_of(bounds) {
                    paint::put::<V, false>(run.pixels(row), V::splat(color), outside, blend);
                }
            }
            Some(())
        }
    }

    (blend != Blend::OPAQUE).then(|| run(Shade(strip, bounds, color, blend)))?
}
