use crate::{Rect, Sprite, Vec2};

/// A box within a [`Sprite`], such as one picture of an atlas. It is drawn as a sprite is.
///
/// ```
/// # use kyotai::prelude::*;
/// const COIN: Rect = Rect::pixels(32, 0, 12, 12);
/// # fn draw(screen: &mut Screen, atlas: Sprite, bar: Sprite, life: i32) {
/// screen.sprite(atlas.part(COIN), (80, 60)).rotate(Angle::degrees(30));
/// screen.sprite(bar.part((0, 0, life, 8)), (8, 8));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub(crate) sprite: Sprite,
    pub(crate) corner: [u16; 2],
    pub(crate) size: [u16; 2],
}

impl Sprite {
    /// What it has within this box, which counts from its top left corner. A slice of an Aseprite
    /// file is such a box.
    pub fn part(self, area: impl Into<Rect>) -> Part {
        Part::from(self).part(area)
    }
}

impl From<Sprite> for Part {
    fn from(sprite: Sprite) -> Self {
        Self { sprite, corner: [0; 2], size: [sprite.width() as u16, sprite.height() as u16] }
    }
}

impl Part {
    /// What it has within this box, which counts from its own top left corner.
    pub fn part(mut self, area: impl Into<Rect>) -> Self {
        let area: Rect = area.into();
        let (corner, size): ([i32; 2], [i32; 2]) =
            (area.corner.floor().into(), area.size.floor().into());
        for axis in 0..2 {
            let start = corner[axis].clamp(0, self.size[axis].into());
            let end = (corner[axis] + size[axis]).clamp(start, self.size[axis].into());
            self.corner[axis] += start as u16;
            self.size[axis] = (end - start) as u16;
        }
        self
    }

    /// Its width and height.
    pub const fn size(self) -> Vec2 {
        Vec2::pixels(self.size[0] as i32, self.size[1] as i32)
    }
}
