//! Whole maps, and their objects.

use super::Screen;
use crate::assets::map::{Between, Details, ObjectPicture};
use crate::{Angle, Fix, Map, MapObject, Vec2};

impl Screen {
    /// The visible tile and image layers of a map, with their offsets, parallax and opacity.
    pub fn map<C, O>(&mut self, map: Map<C, O>) {
        self.map_and(&map, |_, _| {});
    }

    /// The same, with its visible tile objects among them, as the editor shows it.
    pub fn map_with_objects<C, O>(&mut self, map: Map<C, O>) {
        self.map_and(&map, Self::object);
    }

    fn map_and<C, O>(&mut self, map: &Map<C, O>, draw: impl Fn(&mut Self, &MapObject<O>)) {
        let mut between = map.__between.iter().peekable();
        for behind in 0..=map.layers.len() {
            while let Some((_, next)) = between.next_if(|it| usize::from(it.0) <= behind) {
                match *next {
                    Between::Picture(layer) => _ = self.tiles(*layer),
                    Between::Object(place) => {
                        map.objects.get(usize::from(place)).inspect(|object| draw(self, object));
                    }
                }
            }
            if let Some(&layer) = map.layers.get(behind).filter(|layer| layer.visible) {
                self.tiles(layer);
            }
        }
    }

    /// A tile object, placed, stretched and turned as in the editor. Other objects draw nothing.
    pub fn object<O>(&mut self, object: &MapObject<O>) {
        if let Some(Details { pivot, picture: Some(picture), .. }) = object.details {
            self.object_picture(picture, *pivot, object.rotation);
        }
    }

    fn object_picture(&mut self, picture: &ObjectPicture, pivot: Vec2, rotation: Angle) {
        let ObjectPicture { sheet, area, parallax, shift, alpha } = *picture;
        let lag = |camera: i32, share: Fix| camera - (share * camera).floor();
        let lag = Vec2::pixels(lag(self.camera.0, parallax.x), lag(self.camera.1, parallax.y));
        let to_nearest = shift + lag + Vec2::ONE / 2;
        let scale = Vec2::new(area.size.x / sheet.size().x, area.size.y / sheet.size().y);
        let (at, origin) = if rotation == Angle::ZERO {
            (area.corner, Vec2::ZERO)
        } else {
            // About the nearest corner of a pixel, as a sprite's own place is a whole one.
            let from = pivot - area.corner;
            let origin = Vec2::pixels((from.x / scale.x).round(), (from.y / scale.y).round());
            (pivot + (origin * scale - from).rotated(rotation), origin)
        };
        let sprite = self.sprite(sheet, at + to_nearest).origin(origin);
        sprite.stretch(scale).rotate(rotation).alpha(alpha.into());
    }
}
