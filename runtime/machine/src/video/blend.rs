//! Blending. A colour is spread over 32 bits, green in the top half, which leaves each channel
//! room to be multiplied by a level.

use kyotai_format::command::{Blend, FULL, Head, TINT_LEVEL};

const CHANNELS: u32 = 0x07e0_f81f;
/// The bit just above each channel.
const CARRIES: u32 = 0x0801_0020;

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

/// `weighted` is the source times the level.
#[inline(always)]
fn mix(under: u16, weighted: u32, level: u8) -> u16 {
    pack((weighted + spread(under) * u32::from(FULL - level)) >> 5)
}

#[inline(always)]
fn add(under: u16, weighted: u32) -> u16 {
    let sum = spread(under) + (weighted >> 5 & CHANNELS);
    pack(sum | carried(sum))
}

#[inline(always)]
fn subtract(under: u16, weighted: u32) -> u16 {
    let difference = (spread(under) | CARRIES) - (weighted >> 5 & CHANNELS);
    pack(difference & carried(difference))
}

/// How a source colour reaches the frame.
pub(super) trait Put: Copy {
    fn put(self, pixel: &mut u16, color: u16);
}

/// Opaque and untinted.
#[derive(Clone, Copy)]
pub(super) struct Copied;

impl Put for Copied {
    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = color;
    }
}

/// Translucent and untinted.
#[derive(Clone, Copy)]
pub(super) struct Translucent(pub(super) u8);

impl Put for Translucent {
    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        *pixel = mix(*pixel, spread(color) * u32::from(self.0), self.0);
    }
}

/// Any tint and any blend.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub(super) blend: Blend,
    pub(super) tint_level: u8,
    weighted_tint: u32,
}

impl Paint {
    pub(super) fn new(blend: Blend, tint: u16, tint_level: u8) -> Self {
        Self { blend, tint_level, weighted_tint: spread(tint) * u32::from(tint_level) }
    }

    pub(super) fn of(head: &Head, tint: u16) -> Self {
        Self::new(head.blend, tint, head.flags & TINT_LEVEL)
    }

    #[inline(always)]
    pub(super) fn tinted(self, color: u16) -> u16 {
        mix(color, self.weighted_tint, self.tint_level)
    }

    /// Lays one colour over a span.
    #[inline]
    pub(super) fn flat(span: &mut [u16], color: u16, blend: Blend) {
        let (level, pixels) = (blend.level(), span.iter_mut());
        let weighted = spread(color) * u32::from(level);
        match blend.mode() {
            _ if blend == Blend::OPAQUE => pixels.for_each(|pixel| *pixel = color),
            Blend::ALPHA => pixels.for_each(|pixel| *pixel = mix(*pixel, weighted, level)),
            Blend::ADD => pixels.for_each(|pixel| *pixel = add(*pixel, weighted)),
            _ => pixels.for_each(|pixel| *pixel = subtract(*pixel, weighted)),
        }
    }
}

impl Put for Paint {
    #[inline(always)]
    fn put(self, pixel: &mut u16, color: u16) {
        let color = if self.tint_level == 0 { color } else { self.tinted(color) };
        let weighted = spread(color) * u32::from(self.blend.level());
        *pixel = match self.blend.mode() {
            Blend::ALPHA => mix(*pixel, weighted, self.blend.level()),
            Blend::ADD => add(*pixel, weighted),
            _ => subtract(*pixel, weighted),
        };
    }
}
