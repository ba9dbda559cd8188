//! Draws a picture of any size through a texture that holds only what is in sight.

use std::array;

use eframe::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions};

use super::camera::View;
use super::theme;
use crate::document::Point;
use crate::picture::Picture;

/// Crops end on multiples of this, so that most frames of a pan upload nothing.
const GRID: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Region {
    level: usize,
    /// In that level's pixels.
    corners: [Point; 2],
}

impl Region {
    /// The smallest copy that has a pixel for each screen pixel, if a texture can hold that.
    fn for_view(view: &View, max_side: u32) -> Self {
        let [low, high] = view.visible();
        let last = view.port.size[0].max(view.port.size[1]).next_power_of_two().ilog2() as usize;
        let at = |level: usize| {
            let end = |axis: usize| {
                let length = view.port.size[axis].div_ceil(1 << level);
                ((high[axis] >> level) + 1).next_multiple_of(GRID).min(length)
            };
            let start = low.map(|along| (along >> level) / GRID * GRID);
            Self { level, corners: [start, array::from_fn(end)] }
        };
        ((-view.zoom.log2()) as usize..last)
            .map(at)
            .find(|region| region.size().iter().all(|&side| side <= max_side))
            .unwrap_or_else(|| at(last))
    }

    fn size(&self) -> [u32; 2] {
        array::from_fn(|axis| self.corners[1][axis] - self.corners[0][axis])
    }

    fn cut(&self, picture: &Picture, is_grey: bool) -> ColorImage {
        let image = &picture.levels()[self.level];
        let [[left, top], [right, bottom]] = self.corners.map(|at| at.map(|along| along as usize));
        let mut pixels = Vec::with_capacity((right - left) * (bottom - top));
        for row in image.as_chunks::<4>().0.chunks(image.width() as usize).take(bottom).skip(top) {
            let colour = |&[r, g, b, a]: &[u8; 4]| Color32::from_rgba_premultiplied(r, g, b, a);
            pixels.extend(row[left..right].iter().map(colour));
        }
        if is_grey {
            for pixel in &mut pixels {
                let [r, g, b, alpha] = pixel.to_array();
                let luma =
                    ((54 * u16::from(r) + 183 * u16::from(g) + 19 * u16::from(b)) >> 8) as u8;
                *pixel = Color32::from_rgba_premultiplied(luma, luma, luma, alpha);
            }
        }
        ColorImage::new([right - left, bottom - top], pixels)
    }
}

#[derive(Default)]
pub(super) struct Crop(Option<((Region, bool, TextureOptions), TextureHandle)>);

impl Crop {
    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        picture: &Picture,
        view: &View,
        is_grey: bool,
    ) {
        let visible = view.visible();
        let target = view.rect_of(visible);
        if !target.is_positive() {
            return;
        }
        let max_side = painter.ctx().input(|input| input.max_texture_side);
        let region = Region::for_view(view, max_side as u32);
        let filter = if view.zoom < 1.0 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let wanted = (region, is_grey, filter);
        self.0.take_if(|(held, _)| *held != wanted);
        let (_, texture) = self.0.get_or_insert_with(|| {
            (wanted, painter.ctx().load_texture("crop", region.cut(picture, is_grey), filter))
        });

        let [min, max] = visible.map(|corner| {
            let along = |axis: usize| {
                let pixel = f64::from(corner[axis]) / f64::from(1 << region.level);
                let from_start = pixel - f64::from(region.corners[0][axis]);
                (from_start / f64::from(region.size()[axis])) as f32
            };
            [along(0), along(1)].into()
        });
        if !picture.is_opaque {
            painter.rect_filled(target, 0, theme::BEHIND_PICTURE);
        }
        painter.image(texture.id(), target, Rect { min, max }, Color32::WHITE);
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Pos2, vec2};

    use super::super::camera::{Camera, Port};
    use super::*;

    #[test]
    fn a_crop_covers_the_view_and_fits_a_texture() {
        for size in [[10_000, 10_000], [100_000, 1_000], [1, 50_001], [1, 1], [65, 64]] {
            let area = Rect::from_min_size(Pos2::ZERO, vec2(900.0, 700.0));
            let port = Port { area, scale: 2.0, size };
            let mut camera = Camera::fitting(port);
            for _ in 0..30 {
                let view = camera.view(port);
                let region = Region::for_view(&view, 2048);
                let [start, end] = region.corners.map(|at| at.map(|along| along << region.level));
                let [low, high] = view.visible();
                for axis in 0..2 {
                    assert!(start[axis] <= low[axis] && high[axis] <= end[axis], "{region:?}");
                    assert!((1..=2048).contains(&region.size()[axis]), "{region:?}");
                }
                assert!(camera.zoom < 1.0 || region.level == 0);
                camera.zoom_by(1, size.map(f64::from), port);
            }
        }
    }
}
