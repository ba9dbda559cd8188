use bytemuck::{Pod, Zeroable};
use kyotai_format::command::FULL;

/// A colour of the screen: five bits of red, six of green and five of blue.
///
/// ```
/// # use kyotai::prelude::*;
/// const SKY: Color = Color::hex(0x87ceeb);
/// let dusk = SKY.mix(Color::NAVY, 16);
/// # assert_ne!(dusk, SKY);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(pub(crate) u16);

#[allow(missing_docs, reason = "the names say it all")]
impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const GRAY: Self = Self::hex(0x8a8fa3);
    pub const RED: Self = Self::hex(0xe8384f);
    pub const ORANGE: Self = Self::hex(0xf98c2b);
    pub const YELLOW: Self = Self::hex(0xffdc4a);
    pub const GREEN: Self = Self::hex(0x46c05a);
    pub const CYAN: Self = Self::hex(0x55d8e6);
    pub const BLUE: Self = Self::hex(0x3576e8);
    pub const NAVY: Self = Self::hex(0x18244c);
    pub const PURPLE: Self = Self::hex(0x8a4bc4);
    pub const PINK: Self = Self::hex(0xff8fb8);
    pub const BROWN: Self = Self::hex(0x8c5634);
}

impl Color {
    /// From 8-bit channels, whose low bits are dropped.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self((red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3)
    }

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// The colour as RGB565.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// This colour at level 0, `other` at level 32, and a mixture in between.
    pub fn mix(self, other: Self, level: i32) -> Self {
        let level = u16::from(crate::screen::level(level));
        let channel = |shift: u16, mask: u16| {
            let (from, to) = (self.0 >> shift & mask, other.0 >> shift & mask);
            ((to * level + from * (u16::from(FULL) - level)) / u16::from(FULL)) << shift
        };
        Self(channel(11, 31) | channel(5, 63) | channel(0, 31))
    }
}
