//! Blending. A colour is spread over 32 bits, green in the top half, which leaves each channel
//! room to be multiplied by a level.

use core::hint::select_unpredictable as select;

use kyotai_format::command::{Blend, FULL, Head, TINT_LEVEL};

const CHANNELS: u32 = 0x07e0_f81f;
/// The bit just above each channel.
const CARRIES: u32 = 0x0801_0020;

/// In place of a colour: nothing is drawn.
pub(super) const CLEAR: u32 = u32::MAX;

#[inline(always)]
pub(super) fn spread(color: u16) -> u32 {
    (u32::from(color) * 0x1_0001) & CHANNELS
}

#[inline(always)]
pub(super) fn pack(spread: u32) -> u16 {
    let channels = spread & CHANNELS;
    (channels | channels >> 16) as u16
}

/// All the bits of each channel whose carry bit is set.
#[inline(always)]
fn carried(spread: u32) -> u32 {
    let carries = spread & CARRIES;
    carries - ((carries & 0x1_0020) >> 5) - ((carries & 0x0800_0000) >> 6)
}

/// These take what is under spread, and the source spread and times the level.
#[inline(always)]
fn mix(under: u32, weighted: u32, level: u8) -> u32 {
    (weighted + under * u32::from(FULL - level)) >> 5
}

#[inline(always)]
fn add(under: u32, weighted: u32) -> u32 {
    let sum = under + (weighted >> 5 & CHANNELS);
    sum | carried(sum)
}

#[inline(always)]
fn subtract(under: u32, weighted: u32) -> u32 {
    let difference = (under | CARRIES) - (weighted >> 5 & CHANNELS);
    difference & carried(difference)
}

#[inline(always)]
pub(super) fn blended(under: u16, color: u16, blend: Blend) -> u16 {
    let (under, weighted) = (spread(under), spread(color) * u32::from(blend.level()));
    pack(match blend.mode() {
        Blend::ALPHA => mix(under, weighted, blend.level()),
        Blend::ADD => add(under, weighted),
        _ => subtract(under, weighted),
    })
}

/// Blends one colour into a span.
#[inline(always)]
pub(super) fn flat(span: &mut [u16], color: u16, blend: Blend) {
    let level = blend.level();
    let weighted = spread(color) * u32::from(level);
    match blend.mode() {
        Blend::ALPHA => in_pairs(span, move |under| mix(under, weighted, level)),
        Blend::ADD => in_pairs(span, move |under| add(under, weighted)),
        _ => in_pairs(span, move |under| subtract(under, weighted)),
    }
}

/// Two pixels side by side are two spread colours, each with the other's green.
#[inline(never)]
fn in_pairs(span: &mut [u16], over: impl Fn(u32) -> u32) {
    let half = |pair: u32| over(pair & CHANNELS) & CHANNELS;
    let (pairs, odd) = span.as_chunks_mut::<2>();
    for pixels in pairs {
        let pair: u32 = bytemuck::must_cast(*pixels);
        *pixels = bytemuck::must_cast(half(pair) | half(pair.rotate_left(16)).rotate_left(16));
    }
    if let [pixel] = odd {
        *pixel = pack(over(spread(*pixel)));
    }
}

/// How a source colour reaches the frame.
pub(super) trait Put: Copy {
    /// Whether the colour replaces the pixel as it is.
    const COPIES: bool = false;

    /// For a paint that is of this kind.
    fn of(paint: Paint) -> Self;

    fn put(self, pixel: &mut u16, color: u16);

    /// `read` gives each pixel's colour, and whether to draw it.
    #[inline(always)]
    fn put_eight(self, pixels: &mut [u16; 8], read: impl Fn(usize) -> (u16, bool)) {
        for (at, pixel) in pixels.iter_mut().enumerate() {
            if let (color, true) = read(at) {
                self.put(pixel, color);
            }
        }
    }
}

/// Opaque and untinted.
#[derive(Clone, Copy)]
pub(super) struct Copied;

impl Put for Copied {
    const COPIES: bool = true;

    fn of(_: Paint) -> Self {
        Self
    }

    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = color;
    }
}

/// Translucent and untinted.
#[derive(Clone, Copy)]
pub(super) struct Translucent(u8);

impl Put for Translucent {
    fn of(paint: Paint) -> Self {
        Self(paint.blend.level())
    }

    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = pack(mix(spread(*pixel), spread(color) * u32::from(self.0), self.0));
    }
}

/// Eight untinted pixels of a picture that has levels, laid on at the paint's.
#[derive(Clone, Copy)]
pub(super) struct Leveled<const FLIP: bool> {
    level: u32,
    /// As in ROM, with the picture's leftmost in the lowest four bits.
    pub(super) own: u32,
}

impl<const FLIP: bool> Put for Leveled<FLIP> {
    fn of(paint: Paint) -> Self {
        Self { level: paint.blend.level().into(), own: 0 }
    }

    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        match (((self.own & 15) * self.level + self.level) / 16) as u8 {
            FULL => *pixel = color,
            level => Translucent(level).put(pixel, color),
        }
    }

    #[inline(always)]
    fn put_eight(self, pixels: &mut [u16; 8], read: impl Fn(usize) -> (u16, bool)) {
        for (at, pixel) in pixels.iter_mut().enumerate() {
            if let (color, true) = read(at) {
                let own = self.own >> (4 * if FLIP { 7 - at } else { at });
                Self { own, ..self }.put(pixel, color);
            }
        }
    }
}

/// Added and untinted.
#[derive(Clone, Copy)]
pub(super) struct Added(u8);

impl Put for Added {
    fn of(paint: Paint) -> Self {
        Self(paint.blend.level())
    }

    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = pack(add(spread(*pixel), spread(color) * u32::from(self.0)));
    }
}

/// Opaque and tinted.
#[derive(Clone, Copy)]
pub(super) struct Tinted(Paint);

impl Put for Tinted {
    fn of(paint: Paint) -> Self {
        Self(paint)
    }

    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = self.0.tinted(color);
    }
}

/// Any tint and any blend.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub(super) blend: Blend,
    pub(super) tint_level: u8,
    pub(super) tint: u16,
}

impl Paint {
    pub(super) fn new(blend: Blend, tint: u16, tint_level: u8) -> Self {
        Self { blend, tint_level, tint }
    }

    pub(super) fn for_command(head: &Head, tint: u16) -> Self {
        Self::new(head.blend, tint, head.flags & TINT_LEVEL)
    }

    #[inline(always)]
    pub(super) fn over(self, under: u16, color: u16) -> u16 {
        let color = if self.tint_level == 0 { color } else { self.tinted(color) };
        if self.blend == Blend::OPAQUE { color } else { blended(under, color, self.blend) }
    }

    /// Tints those that are not [`CLEAR`].
    #[inline(never)]
    pub(super) fn tint_each(self, colors: &mut [u32]) {
        if self.tint_level != 0 {
            for color in colors {
                let tinted = *color & !0xffff | u32::from(self.tinted(*color as u16));
                *color = select(*color == CLEAR, CLEAR, tinted);
            }
        }
    }

    /// Draws colours that are tinted already, or [`CLEAR`].
    #[inline(always)]
    pub(super) fn put_each(self, pixels: &mut [u16], colors: &[u32]) {
        #[inline(always)]
        fn each(pixels: &mut [u16], colors: &[u32], over: impl Fn(u16, u16) -> u16) {
            for (pixel, &color) in pixels.iter_mut().zip(colors) {
                *pixel = select(color == CLEAR, *pixel, over(*pixel, color as u16));
            }
        }
        let level = self.blend.level();
        match self.blend.mode() {
            _ if self.blend == Blend::OPAQUE => each(pixels, colors, |_, color| color),
            Blend::ALPHA => each(pixels, colors, |under, color| {
                blended(under, color, Blend(Blend::ALPHA | level))
            }),
            Blend::ADD => each(pixels, colors, |under, color| {
                blended(under, color, Blend(Blend::ADD | level))
            }),
            _ => each(pixels, colors, |under, color| {
                blended(under, color, Blend(Blend::SUBTRACT | level))
            }),
        }
    }

    /// The same for colours that each have a level in their high half.
    #[inline(never)]
    pub(super) fn put_each_at_its_level(self, pixels: &mut [u16], colors: &[u32]) {
        for (pixel, &color) in pixels.iter_mut().zip(colors).filter(|(_, color)| **color != CLEAR) {
            let level = (color >> 16) * u32::from(self.blend.level()) / u32::from(FULL);
            *pixel = match Blend(self.blend.mode() | level as u8) {
                Blend::OPAQUE => color as u16,
                blend => blended(*pixel, color as u16, blend),
            };
        }
    }

    #[inline(always)]
    pub(super) fn is_plain(self) -> bool {
        self.blend == Blend::OPAQUE && self.tint_level == 0
    }

    #[inline(always)]
    pub(super) fn tinted(self, color: u16) -> u16 {
        pack(mix(spread(color), spread(self.tint) * u32::from(self.tint_level), self.tint_level))
    }
}

impl Put for Paint {
    fn of(paint: Paint) -> Self {
        paint
    }

    /// It is seldom used, and long.
    #[inline(never)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = self.over(*pixel, color);
    }

    /// One loop, with no branch for each pixel to be guessed wrong.
    #[inline(always)]
    fn put_eight(self, pixels: &mut [u16; 8], read: impl Fn(usize) -> (u16, bool)) {
        #[inline(never)]
        fn put_some(paint: Paint, pixels: &mut [u16; 8], colors: &[u16; 8], mut drawn: u8) {
            while drawn != 0 {
                let at = drawn.trailing_zeros() as usize;
                pixels[at] = paint.over(pixels[at], colors[at]);
                drawn &= drawn - 1;
            }
        }
        let (mut colors, mut drawn) = ([0; 8], 0);
        for (at, color) in colors.iter_mut().enumerate() {
            let is_drawn;
            (*color, is_drawn) = read(at);
            drawn |= u8::from(is_drawn) << at;
        }
        put_some(self, pixels, &colors, drawn);
    }
}
