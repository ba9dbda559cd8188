use kyotai_format::command::{self, FLIP_X, FLIP_Y, Source};
use kyotai_format::rom::AssetId;

use super::art::{Art, Drawable};
use super::pose::Pose;
use super::{Draw, Screen, Shape, Style, UNCARRIED, level};
use crate::{Angle, Color, Fix, Palette, Sprite, Vec2};

/// A sprite, a part of one, or pixels: see [`Screen::sprite`].
pub struct SpriteShape<A = Sprite> {
    pub(super) art: A,
    pose: Pose,
    palette: AssetId,
    tint: u16,
    tint_level: u8,
}

impl Screen {
    /// A sprite, a [`Part`](crate::Part) of one, or a looping sheet, with its top left corner at `at`.
    /// It flips, scales and turns about its centre, unless it is given an [`origin`](Draw::origin).
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, dog: Sprite, at: Vec2, left: bool, hurt: i32) {
    /// screen.sprite(dog, at).origin((16, 32)).flip_x_if(left).tint(Color::WHITE, hurt * 4);
    /// screen.sprite(dog, (160, 120)).centered().scale(2).rotate(Angle::degrees(30));
    /// # }
    /// ```
    #[inline]
    pub fn sprite<A: Art>(
        &mut self,
        picture: impl Drawable<A>,
        at: impl Into<Vec2>,
    ) -> Draw<'_, SpriteShape<A>> {
        self.art(picture.art(self.frame), at.into())
    }

    #[inline]
    pub(super) fn art<A: Art>(&mut self, art: A, at: Vec2) -> Draw<'_, SpriteShape<A>> {
        let pose = Pose {
            size: art.size(),
            at,
            origin: None,
            flips: 0,
            scale: Vec2::ONE,
            angle: Angle::ZERO,
        };
        self.draw(SpriteShape { art, pose, palette: AssetId::NONE, tint: 0, tint_level: 0 })
    }
}

impl<A: Art> Draw<'_, SpriteShape<A>> {
    /// Puts this point of the picture at `at`, and flips, scales and turns about it.
    #[inline]
    pub fn origin(mut self, point: impl Into<Vec2>) -> Self {
        self.shape.pose.origin = Some(point.into());
        self
    }

    /// Puts its centre at `at`.
    #[inline]
    pub fn centered(self) -> Self {
        let size = Vec2::from(self.shape.pose.size);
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
        self.shape.pose.flips ^= FLIP_X * u8::from(flip);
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
        self.shape.pose.flips ^= FLIP_Y * u8::from(flip);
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
        self.shape.pose.scale = scale.into();
        self
    }

    /// Turned clockwise, after it is flipped and scaled.
    #[inline]
    pub fn rotate(mut self, angle: Angle) -> Self {
        self.shape.pose.angle = angle;
        self
    }

    /// In other colours. A picture of more than 256 colours has no palette, and stays as it is.
    #[inline]
    pub fn palette(mut self, palette: Palette) -> Self {
        self.shape.palette = palette.0;
        self
    }

    /// In colours from the state, which stand for its palette's entry by entry; any more are black.
    /// They go into the list now, on its present [`layer`](Self::layer), unless they are among the
    /// last eight that did.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, falls: Sprite, mut water: [Color; 8]) {
    /// water.rotate_right(screen.frame() as usize / 4 % 8);
    /// screen.sprite(falls, (40, 20)).colors(&water);
    /// # }
    /// ```
    pub fn colors(mut self, colors: &[Color]) -> Self {
        self.shape.palette = self.carry_colors(colors, self.shape.art.palette_len());
        self
    }

    /// Mixed with a colour: white at 32 is a flash, and black a silhouette.
    #[inline]
    pub fn tint(mut self, color: Color, level: i32) -> Self {
        (self.shape.tint, self.shape.tint_level) = (color.0, self::level(level));
        self
    }
}

impl<A: Art> Shape for SpriteShape<A> {
    #[inline]
    fn emit(&self, screen: &mut Screen, style: Style) {
        let Self { ref art, ref pose, palette, tint, tint_level } = *self;
        let ((width, height), flips) = (pose.size, pose.flips);
        let (corner @ [x, y], pivot) = pose.place(screen);
        let source = |screen: &mut Screen| {
            let source = Source { palette, tint, ..art.source() };
            (palette != UNCARRIED).then(|| art.carry(screen, style, source))?
        };
        if pose.scale != Vec2::ONE || pose.angle != Angle::ZERO {
            if let Some((bounds, [start, across, down])) = pose.warp(screen, style, corner, pivot)
                && let Some(source) = source(screen)
            {
                let warp = command::Warp { source, start, across, down };
                art.push_warp(screen, style, tint_level, bounds, warp);
            }
        } else if let Some(bounds) = screen.visible(style, [x, y, x + width, y + height])
            && let Some(source) = source(screen)
        {
            let [left, top] = art.inset(flips);
            let body = command::Sprite { source, at: [(x - left) as i16, (y - top) as i16] };
            screen.push(style, flips | tint_level, bounds, body, 0);
        }
    }
}
