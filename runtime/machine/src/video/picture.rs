//! Commands whose pixels come from a picture.

use kyotai_format::command::{self, Blend, Bounds, Command, FLIP_X, FLIP_Y, HALVED, Head, Source};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::rom::Kind;

use super::blend::{Copied, Paint, Put, Translucent, pack, spread};
use super::strip::Strip;
use super::texels::{Bytes, Direct, Nibbles, Texels};
use super::{Banks, Frame};

/// The frames of a picture.
pub(super) struct Frames<'a> {
    data: &'a [u8],
    stride: usize,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) count: u16,
}

/// A way of drawing from a picture, compiled once for each pixel format and kind of blend.
pub(super) trait Job {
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
            _ => job.run(frames, texels, paint),
        }
    }

    let picture = banks.get(source.picture, Kind::PICTURE)?;
    let (entry, key) = (picture.entry, picture.entry.key);
    let frames = Frames {
        data: picture.data,
        stride: entry.stride(),
        width: entry.width.into(),
        height: entry.height.into(),
        count: entry.frames,
    };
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
    with_paint(job, &frames, Nibbles { palette, key }, paint);
    Some(())
}

/// One frame of a picture, at its own size.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) frame: u16,
    pub(super) at: [i32; 2],
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) transposed: bool,
}

impl Frames<'_> {
    #[inline]
    fn frame(&self, number: u16) -> &[u8] {
        let len = self.stride * self.height as usize;
        &self.data[usize::from(number) * len..][..len]
    }

    /// Draws what lies within `bounds` of a frame.
    #[inline(never)]
    pub(super) fn blit(
        &self,
        strip: &mut Strip,
        bounds: Bounds,
        placed: Placed,
        texels: impl Texels,
        put: impl Put,
    ) {
        let [x, y] = placed.at;
        let Some(bounds) = bounds.clip(x, y, x + self.width, y + self.height) else { return };
        let (left, right) = (i32::from(bounds.left) - x, i32::from(bounds.right) - x);
        let start = if placed.flip_x { self.width - right } else { left } as usize;
        let top = i32::from(bounds.top) - y;
        let (mut line, step) = if placed.flip_y { (self.height - 1 - top, -1) } else { (top, 1) };
        let data = self.frame(placed.frame);
        if placed.transposed {
            for span in strip.spans(bounds) {
                let last = span.len() - 1;
                for (along, row) in
                    data.chunks_exact(self.stride).skip(start).take(last + 1).enumerate()
                {
                    if let Some(color) = texels.get(row, line as usize) {
                        put.put(&mut span[if placed.flip_x { last - along } else { along }], color);
                    }
                }
                line += step;
            }
        } else if placed.flip_x {
            for span in strip.spans(bounds) {
                texels.span::<true>(span, &data[line as usize * self.stride..], start, put);
                line += step;
            }
        } else {
            for span in strip.spans(bounds) {
                texels.span::<false>(span, &data[line as usize * self.stride..], start, put);
                line += step;
            }
        }
    }
}

pub(super) fn sprite(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    struct Blit<'a, 's>(&'a mut Strip<'s>, Bounds, Placed);

    impl Job for Blit<'_, '_> {
        fn run(self, frames: &Frames, texels: impl Texels, put: impl Put) {
            frames.blit(self.0, self.1, self.2, texels, put);
        }
    }

    let (sprite, _) = command.body::<command::Sprite>()?;
    let placed = Placed {
        frame: sprite.source.frame,
        at: sprite.at.map(i32::from),
        flip_x: command.head.flags & FLIP_X != 0,
        flip_y: command.head.flags & FLIP_Y != 0,
        transposed: false,
    };
    dispatch(Blit(strip, bounds, placed), command.head, &sprite.source, banks)
}

pub(super) fn warp(
    strip: &mut Strip,
    bounds: Bounds,
    command: Command,
    banks: &Banks,
) -> Option<()> {
    struct Warp<'a, 's>(&'a mut Strip<'s>, Bounds, command::Warp);

    impl Job for Warp<'_, '_> {
        fn run(self, frames: &Frames, texels: impl Texels, put: impl Put) {
            let Self(strip, bounds, command::Warp { source, mut start, across, down }) = self;
            let (data, stride) = (frames.frame(source.frame), frames.stride);
            let (width, height) = ((frames.width as u32) << 16, (frames.height as u32) << 16);
            for span in strip.spans(bounds) {
                let [mut u, mut v] = start;
                for pixel in span {
                    if (u as u32) < width
                        && (v as u32) < height
                        && let Some(color) =
                            texels.get(&data[(v >> 16) as usize * stride..], (u >> 16) as usize)
                    {
                        put.put(pixel, color);
                    }
                    (u, v) = (u.wrapping_add(across[0]), v.wrapping_add(across[1]));
                }
                start = [start[0].wrapping_add(down[0]), start[1].wrapping_add(down[1])];
            }
        }
    }

    let mut warp = *command.body::<command::Warp>()?.0;
    let rows_above = i32::from(bounds.top - command.head.bounds.top);
    warp.start =
        [0, 1].map(|axis| warp.start[axis].wrapping_add(warp.down[axis].wrapping_mul(rows_above)));
    dispatch(Warp(strip, bounds, warp), command.head, &warp.source, banks)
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
