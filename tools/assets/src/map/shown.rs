//! A map as the values that a cart would have, to be drawn without one.

use kyotai::__private::{Details, ObjectPicture, Staggered};
use kyotai::{Angle, Fix, MapObject, Rect, Screen, Sheet, Sprite, TileLayer, Vec2};
use kyotai_pictures::RomBuilder;
use kyotai_pictures::picture::Picture;

use super::plan::{Area, Layer, Level, Object};
use super::stored::{Cells, Maps};
use crate::animation::Step;
use crate::code::bits;
use crate::{Error, Result};

/// Something that one frame of the console has room for.
pub(crate) enum Drawing {
    Picture(Sprite),
    Layer(TileLayer),
    Object(MapObject<()>),
}

impl Drawing {
    pub(crate) fn frame(picture: Picture, frame: u16) -> Self {
        Self::Picture(sprite(picture, frame))
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Picture(sprite) => _ = screen.sprite(*sprite, (0, 0)),
            Self::Layer(layer) => _ = screen.tiles(*layer),
            Self::Object(object) => screen.object(object),
        }
    }
}

impl Maps {
    /// The corner and the size of a level's picture, and what is seen in it from the back, with no parallax. `bank` will give `rom`.
    /// What a cart has as constants is leaked.
    pub(crate) fn drawings(
        &self,
        name: Option<&str>,
        rom: &RomBuilder,
        bank: fn() -> &'static [u8],
    ) -> Result<([i32; 2], [u32; 2], Vec<Drawing>)> {
        let is_wanted = |level: &Level| {
            name.is_none_or(|name| {
                level.name.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name))
            })
        };
        let (level, cells) = self.levels.iter().find(|it| is_wanted(&it.0)).ok_or_else(|| {
            let names = Vec::from_iter(self.levels.iter().filter_map(|it| it.0.name.as_deref()));
            Error::new(format!("there is no such level; it has [{}]", names.join(", ")))
        })?;
        let mut drawings = Vec::new();
        for (layer, cells) in level.layers.iter().zip(cells).filter(|it| it.0.look.visible) {
            if let Some(cells) = cells {
                let start = rom.table_bytes() as u32 + rom.data_offset(cells.index);
                drawings.push(Drawing::Layer(self.layer(level, layer, cells, (bank, start))));
            }
            let seen = layer.seen().into_iter().map(|place| &layer.objects()[place]);
            drawings.extend(seen.map(|object| Drawing::Object(self.object(layer, object))));
        }
        let [before, after] = level.margins;
        let size = [0, 1].map(|axis| before[axis] + level.pixels[axis] + after[axis]);
        Ok((before.map(|margin| -(margin as i32)), size, drawings))
    }

    fn layer(
        &self,
        level: &Level,
        layer: &Layer,
        cells: &Cells,
        in_rom: (fn() -> &'static [u8], u32),
    ) -> TileLayer {
        let animated = cells.animated.iter().map(|(frame, steps)| (*frame, &*steps.clone().leak()));
        let staggered = layer.lattice(level).map(|lattice| {
            let frames = self.frames.iter().map(|frame| {
                (sprite(frame.picture, frame.number), frame.extent[0].map(|along| along as i16))
            });
            let size = vec2(level.pixels.map(|side| side as f32));
            Staggered::__new(lattice, size, Vec::from_iter(frames).leak(), self.reach())
        });
        TileLayer {
            tileset: sheet(self.tileset(layer), &[]),
            columns: cells.size[0] as u16,
            rows: cells.size[1] as u16,
            offset: vec2(layer.look.offset),
            parallax: Vec2::ONE,
            alpha: layer.look.alpha(),
            visible: true,
            __index: cells.index,
            __cells: in_rom,
            __animated: Vec::from_iter(animated).leak(),
            __wraps: layer.wraps(),
            __lightens: layer.look.lightens,
            __staggered: staggered.map(|staggered| &*Box::leak(Box::new(staggered))),
        }
    }

    fn object(&self, layer: &Layer, object: &Object) -> MapObject<()> {
        let picture = object.picture.map(|(tile, area)| {
            let (picture, steps) = &self.pictures[&tile];
            let (parallax, shift, alpha) = (Vec2::ONE, Vec2::ZERO, layer.look.alpha());
            ObjectPicture {
                sheet: sheet(*picture, steps),
                area: rect(area),
                parallax,
                shift,
                alpha,
            }
        });
        let details = Box::leak(Box::new(Details { pivot: vec2(object.pivot), text: "", picture }));
        let rotation = Angle::turns(Fix::from_bits(bits(object.turns())));
        let shape = (object.outline, &[][..]);
        MapObject::__new((), ["", ""], rect(object.area), shape, rotation, true, Some(details))
    }
}

fn sprite(picture: Picture, frame: u16) -> Sprite {
    Sprite::__new(picture.index, frame, picture.width, picture.height)
}

fn sheet(picture: Picture, steps: &[Step]) -> Sheet {
    Sheet::__new(sprite(picture, 0), picture.frames, steps.to_vec().leak())
}

fn vec2(point: [f32; 2]) -> Vec2 {
    let [x, y] = point.map(|along| Fix::from_bits(bits(along)));
    Vec2::new(x, y)
}

fn rect([corner, size]: Area) -> Rect {
    Rect::at(vec2(corner), vec2(size))
}
