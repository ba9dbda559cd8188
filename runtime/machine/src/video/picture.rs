//! Commands whose pixels come from a picture.

use kyotai_format::command::{self, Blend, Bounds, Command, FLIP_X, FLIP_Y, HALVED, Head, Source};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::rom::Kind;

use super::blend::{Added, Copied, Paint, Put, Translucent, pack, spread};
use super::frames::{Frames, Placed};
use super::strip::Strip;
use super::texels::{self, Bytes, Direct, Nibbles, Texels};
use super::{Banks, Frame};

/// From this many pixels on, a table of [`texels::Pairs`] saves more than it costs.
const PIXELS_FOR_PAIRS: u32 = 1024;

/// A way of drawing from a picture, compiled once for each pixel format and kind of blend.
pub(super) trait Job {
    /// The most pixels that it will draw neither warped nor mirrored.
    fn plain_pixels(&self) -> u32;

    fn run(self, frames: &Frames, texels: impl Texels, put: impl Put);
}

/// Runs `job` with the quickest code that suits its source and blend.
#[inline]
pub(super) fn dispatch(job: impl Job, head: &Head, source: &Source, banks: &Banks) -> Option<()> {
    fn with_paint(job: impl Job, frames: &Frames, texels: impl Texels, paint: Paint) {
        match (paint.tint_level, paint.blend) {
            (0, Blend::OPAQUE) => job.run(frames, texels, Copied),
            (0, blend) if blend.mode() == Blend::ALPHA => {
                job.run(frames, texels, Translucent(blend.level()))
            }
            (0, blend) if blend.mode() == Blend::ADD => {
                job.run(frames, texels, Added(blend.level()))
            }
            _ => job.run(frames, texels, paint),
        }
    }

    let picture = banks.get(source.picture, Kind::PICTURE)?;
    let (entry, key) = (picture.entry, picture.entry.key);
    let frames = Frames::new(picture);
    let mut paint = Paint::of(head, source.tint);
    if entry.bits == 16 {
        with_paint(job, &frames, Direct { key }, paint);
        return Some(());
    }
    let colors = banks.palette(source.picture, entry.link, source.palette)?.halves();
    if entry.bits == 8 {
        with_paint(job, &frames, Bytes { palette: colors.first_chunk()?, key }, paint);
        return Some(());
    }
    let (mut palette, tinted): (&[u16; 16], _);
    palette = colors.first_chunk()?;
    if paint.tint_level != 0 {
        tinted = palette.map(|color| paint.tinted(color));
        (palette, paint) = (&tinted, Paint::new(paint.blend, 0, 0));
    }
    let (mut pairs, mut room) = (None, None);
    if paint.blend == Blend::OPAQUE && job.plain_pixels() >= PIXELS_FOR_PAIRS {
        let room = room.insert([0; 256]);
        texels::pairs(palette, room);
        pairs = Some(bytemuck::must_cast_ref(room));
    }
    with_paint(job, &frames, Nibbles { palette, pairs, key }, paint);
    Some(())
}

pub(super) fn sprite(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    struct Blit<'a, 's>(&'a mut Strip<'s>, Bounds, Placed);

    impl Job for Blit<'_, '_> {
        fn plain_pixels(&self) -> u32 {
            if self.2.flip_x { 0 } else { self.1.area() }
        }

        fn run(self, frames: &Frames, texels: impl Texels, put: impl Put) {
            frames.blit(self.0, self.1, self.2, texels, put);
        }
    }

    let source = &command.body::<command::Sprite>()?.0.source;
    dispatch(Blit(strip, bounds, placed(command)?), command.head, source, banks)
}

/// Where a sprite command puts its frame.
#[inline(always)]
pub(super) fn placed(command: Command) -> Option<Placed> {
    let (sprite, _) = command.body::<command::Sprite>()?;
    Some(Placed {
        frame: sprite.source.frame,
        at: sprite.at.map(i32::from),
        flip_x: command.head.flags & FLIP_X != 0,
        flip_y: command.head.flags & FLIP_Y != 0,
        transposed: false,
    })
}

pub(super) fn warp(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    struct Warp<'a, 's>(&'a mut Strip<'s>, Bounds, command::Warp);

    impl Job for Warp<'_, '_> {
        fn plain_pixels(&self) -> u32 {
            0
        }

        fn run(self, frames: &Frames, texels: impl Texels, put: impl Put) {
            let Self(strip, bounds, command::Warp { source, start, across, down }) = self;
            frames.warp(strip, bounds, source.frame, [start, across, down], texels, put);
        }
    }

    let warp = warp_from(bounds, command)?;
    dispatch(Warp(strip, bounds, warp), command.head, &warp.source, banks)
}

/// A warp command, as it goes on from the top of `bounds`.
#[inline(always)]
pub(super) fn warp_from(bounds: Bounds, command: Command) -> Option<command::Warp> {
    let mut warp = *command.body::<command::Warp>()?.0;
    let rows_above = i32::from(bounds.top - command.head.bounds.top);
    warp.start =
        [0, 1].map(|axis| warp.start[axis].wrapping_add(warp.down[axis].wrapping_mul(rows_above)));
    Some(warp)
}

pub(super) fn inset(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    frame: Option<&Frame>,
) -> Option<()> {
    let [x, y] = command.body::<command::Inset>()?.0.at.map(i32::from);
    let shift = command.head.flags & HALVED;
    let bounds = bounds.clip(x, y, x + (WIDTH >> shift) as i32, y + (HEIGHT >> shift) as i32)?;
    let paint = Paint::new(command.head.blend, 0, 0);
    let (left, top) = ((i32::from(bounds.left) - x) as usize, (i32::from(bounds.top) - y) as usize);
    for (span, v) in strip.spans(bounds).zip(top..) {
        for (pixel, u) in span.iter_mut().zip(left..) {
            let color = frame.map_or(0, |frame| {
                let at = |du: usize, dv: usize| spread(frame[2 * v + dv][2 * u + du]);
                if shift == 0 {
                    frame[v][u]
                } else {
                    pack((at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1)) >> 2)
                }
            });
            paint.put(pixel, color);
        }
    }
    Some(())
}
