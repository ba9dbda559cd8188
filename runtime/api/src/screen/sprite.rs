use kyotai_format::command::{self, FLIP_X, FLIP_Y, Source};
use kyotai_format::rom::AssetId;

use super::{Draw, Screen, Shape, Style, level};
use crate::{Angle, Color, Fix, Palette, Picture, Sprite, Vec2};

/// Below this scale nothing is drawn, which keeps its inverse well within a `Fix`.
const SMALLEST_SCALE: Fix = Fix::from_bits(256);

/// A sprite: see [`Screen::sprite`].
pub struct SpriteShape {
    source: Source,
    size: (i32, i32),
    at: Vec2,
    origin: Option<Vec2>,
    flips: u8,
    tint_level: u8,
    scale: Vec2,
    angle: Angle,
}

pub(super) fn source(sprite: Sprite) -> Source {
    Source { picture: sprite.picture, frame: sprite.frame, palette: AssetId::NONE, tint: 0 }
}

impl Screen {
    /// A sprite, or a looping sheet, with its top left corner at `at`. It flips, scales and turns
    /// about its centre, unless it is given an [`origin`](Draw::origin).
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, dog: Sprite, at: Vec2, left: bool, hurt: i32) {
    /// screen.sprite(dog, at).origin((16, 32)).flip_x_if(left).tint(Color::WHITE, hurt * 4);
    /// screen.sprite(dog, (160, 120)).centered().scale(2).rotate(Angle::degrees(30));
    /// # }
    /// ```
    #[inline]
    pub fn sprite(&mut self, picture: impl Picture, at: impl Into<Vec2>) -> Draw<'_, SpriteShape> {
        let sprite = picture.sprite_at(self.frame);
        self.draw(SpriteShape {
            source: source(sprite),
            size: (sprite.width(), sprite.height()),
            at: at.into(),
            origin: None,
            flips: 0,
            tint_level: 0,
            scale: Vec2::ONE,
            angle: Angle::ZERO,
        })
    }
}

impl Draw<'_, SpriteShape> {
    /// Puts this point of the picture at `at`, and flips, scales and turns about it.
    #[inline]
    pub fn origin(mut self, point: impl Into<Vec2>) -> Self {
        self.shape.origin = Some(point.into());
        self
    }

    /// Puts its centre at `at`.
    #[inline]
    pub fn centered(self) -> Self {
        let size = Vec2::from(self.shape.size);
        self.origin(size / 2)
    }

    /// Mirrored.
    #[inline]
    pub fn flip_x(self) -> Self {
        self.flip_x_if(true)
    }

    /// Mirrored if `flip`.
    #[inline]
    pub fn flip_x_if(mut self, flip: bool) -> Self {
        self.shape.flips ^= FLIP_X * u8::from(flip);
        self
    }

    /// Upside down.
    #[inline]
    pub fn flip_y(self) -> Self {
        self.flip_y_if(true)
    }

    /// Upside down if `flip`.
    #[inline]
    pub fn flip_y_if(mut self, flip: bool) -> Self {
        self.shape.flips ^= FLIP_Y * u8::from(flip);
        self
    }

    /// So many times its size.
    #[inline]
    pub fn scale(self, scale: impl Into<Fix>) -> Self {
        let scale = scale.into();
        self.stretch((scale, scale))
    }

    /// So many times its width, and so many its height.
    #[inline]
    pub fn stretch(mut self, scale: impl Into<Vec2>) -> Self {
        self.shape.scale = scale.into();
        self
    }

    /// Turned clockwise, after it is flipped and scaled.
    #[inline]
    pub fn rotate(mut self, angle: Angle) -> Self {
        self.shape.angle = angle;
        self
    }

    /// In other colours. A picture of more than 256 colours has no palette, and stays as it is.
    #[inline]
    pub fn palette(mut self, palette: Palette) -> Self {
        self.shape.source.palette = palette.0;
        self
    }

    /// Mixed with a colour: white at 32 is a flash, and black a silhouette.
    #[inline]
    pub fn tint(mut self, color: Color, level: i32) -> Self {
        (self.shape.source.tint, self.shape.tint_level) = (color.0, self::level(level));
        self
    }
}

impl Shape for SpriteShape {
    #[inline]
    fn emit(&self, screen: &mut Screen, style: Style) {
        let (width, height) = self.size;
        let (mut x, mut y) = screen.place(self.at);
        let mut pivot = Vec2::from(self.size) / 2;
        if let Some(origin) = self.origin {
            pivot.x = if self.flips & FLIP_X == 0 { origin.x } else { -origin.x + width };
            pivot.y = if self.flips & FLIP_Y == 0 { origin.y } else { -origin.y + height };
            (x, y) = (x - pivot.x.floor(), y - pivot.y.floor());
        }
        if self.scale != Vec2::ONE || self.angle != Angle::ZERO {
            self.emit_warped(screen, style, [x, y], pivot);
        } else if let Some(bounds) = screen.visible(style, [x, y, x + width, y + height]) {
            let body = command::Sprite { source: self.source, at: [x as i16, y as i16] };
            screen.push(style, self.flips | self.tint_level, bounds, body, 0);
        }
    }
}

impl SpriteShape {
    /// `corner` is where the plain sprite would be, and `pivot` the point of it that stays put.
    /// The numbers here are 16.16 fixed point in 64 bits.
    fn emit_warped(&self, screen: &mut Screen, style: Style, corner: [i32; 2], pivot: Vec2) {
        if self.scale.x.abs().min(self.scale.y.abs()) < SMALLEST_SCALE {
            return;
        }
        let wide = |value: Fix| i64::from(value.bits());
        let (sin, cos) = (self.angle.sin(), self.angle.cos());
        let pivot = [wide(pivot.x), wide(pivot.y)];
        let size = [self.size.0, self.size.1].map(|side| i64::from(side) << 16);
        let center = [0, 1].map(|axis| (i64::from(corner[axis]) << 16) + pivot[axis]);

        let forward =
            [[cos * self.scale.x, -sin * self.scale.y], [sin * self.scale.x, cos * self.scale.y]];
        let mut edges = [0; 4];
        for axis in 0..2 {
            let (mut low, mut high) = (center[axis], center[axis]);
            for side in 0..2 {
                let ends = [-pivot[side], size[side] - pivot[side]];
                let [a, b] = ends.map(|end| (end * wide(forward[axis][side])) >> 16);
                (low, high) = (low + a.min(b), high + a.max(b));
            }
            let pixel = |edge: i64| (edge >> 16).clamp(-1, crate::WIDTH.into()) as i32;
            (edges[axis], edges[axis + 2]) = (pixel(low), pixel(high + 0xffff));
        }
        let Some(bounds) = screen.visible(style, edges) else { return };

        let mut across = [cos / self.scale.x, -sin / self.scale.y].map(Fix::bits);
        let mut down = [sin / self.scale.x, cos / self.scale.y].map(Fix::bits);
        let x = (i64::from(bounds.left) << 16) + 0x8000 - center[0];
        let y = (i64::from(bounds.top) << 16) + 0x8000 - center[1];
        let mut start = [0; 2];
        for (axis, flip) in [FLIP_X, FLIP_Y].into_iter().enumerate() {
            let mut place =
                pivot[axis] + ((x * i64::from(across[axis]) + y * i64::from(down[axis])) >> 16);
            if self.flips & flip != 0 {
                (place, across[axis], down[axis]) =
                    (size[axis] - 1 - place, -across[axis], -down[axis]);
            }
            start[axis] = place as i32;
        }
        let body = command::Warp { source: self.source, start, across, down };
        screen.push(style, self.tint_level, bounds, body, 0);
    }
}
