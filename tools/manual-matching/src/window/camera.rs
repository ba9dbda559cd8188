//! Where a picture lies on the screen.
//!
//! A picture's corner is always on a whole screen pixel, and magnification is always by a whole
//! number. Each screen pixel then shows exactly one picture pixel, which is what a click records.

use std::array;

use eframe::egui::{Pos2, Rect, Vec2};

use crate::document::Point;

const MAGNIFICATIONS: [f64; 12] = [1., 2., 3., 4., 6., 8., 12., 16., 24., 32., 48., 64.];

/// A position in a picture. The top left pixel reaches from 0 to 1.
pub(super) type Spot = [f64; 2];

pub(super) fn centre_of(point: Point) -> Spot {
    point.map(|pixel| f64::from(pixel) + 0.5)
}

/// A picture of some size and the part of the window that it is seen through.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub(super) area: Rect,
    /// Screen pixels to each of egui's points.
    pub(super) scale: f64,
    pub(super) size: [u32; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub(super) centre: Spot,
    /// Screen pixels to each picture pixel.
    pub(super) zoom: f64,
}

impl Camera {
    pub(super) fn fitting(port: Port) -> Self {
        let [across, down] = array::from_fn(|axis| {
            f64::from(port.area.size()[axis].max(1.0)) * port.scale / f64::from(port.size[axis])
        });
        let zoom = across.min(down);
        Self {
            centre: port.size.map(|length| f64::from(length) / 2.0),
            zoom: if zoom < 1.0 { zoom } else { zoom.floor() },
        }
    }

    pub(super) fn look_at(&mut self, spot: Spot, port: Port) {
        self.centre = array::from_fn(|axis| spot[axis].clamp(0.0, f64::from(port.size[axis])));
    }

    pub(super) fn drag(&mut self, by: Vec2, port: Port) {
        let moved = |axis: usize| self.centre[axis] - f64::from(by[axis]) * port.scale / self.zoom;
        self.look_at(array::from_fn(moved), port);
    }

    /// Zooms in by `steps`, or out as far as the whole picture. `anchor` stays where it is.
    pub(super) fn zoom_by(&mut self, steps: i32, anchor: Spot, port: Port) {
        let reductions = (1..40).rev().map(|step| 0.5f64.powf(f64::from(step) / 2.0));
        let ladder = reductions.chain(MAGNIFICATIONS);
        let (before, least) = (self.zoom, Self::fitting(port).zoom.min(1.0));
        for _ in 0..steps.unsigned_abs() {
            let next = if steps > 0 {
                ladder.clone().find(|&zoom| zoom > self.zoom)
            } else {
                ladder.clone().rfind(|&zoom| zoom < self.zoom)
            };
            self.zoom = next.unwrap_or(self.zoom).max(least);
        }
        let kept =
            |axis: usize| anchor[axis] + (self.centre[axis] - anchor[axis]) * before / self.zoom;
        self.look_at(array::from_fn(kept), port);
    }

    pub(super) fn view(self, port: Port) -> View {
        let corner = array::from_fn(|axis| {
            let middle = f64::from(port.area.center()[axis]) * port.scale;
            (middle - self.centre[axis] * self.zoom).round()
        });
        View { port, corner, zoom: self.zoom }
    }
}

/// Converts between the window and the picture.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) port: Port,
    /// In screen pixels from the window's corner.
    corner: [f64; 2],
    pub(super) zoom: f64,
}

impl View {
    /// What the middle of the screen pixel under the pointer shows.
    pub(super) fn spot_at(&self, pointer: Pos2) -> Spot {
        array::from_fn(|axis| {
            // The pointer's position has been divided by the scale, and may have been rounded down.
            let pixel = (f64::from(pointer[axis]) * self.port.scale + 0.01).floor();
            (pixel + 0.5 - self.corner[axis]) / self.zoom
        })
    }

    pub(super) fn pixel_at(&self, pointer: Pos2) -> Option<Point> {
        let spot = self.spot_at(pointer);
        let is_inside = |axis: usize| (0.0..f64::from(self.port.size[axis])).contains(&spot[axis]);
        (is_inside(0) && is_inside(1)).then(|| spot.map(|along| along as u32))
    }

    pub(super) fn position_of(&self, spot: Spot) -> Pos2 {
        let along = |axis: usize| (self.corner[axis] + spot[axis] * self.zoom) / self.port.scale;
        Pos2::new(along(0) as f32, along(1) as f32)
    }

    /// Where a point's mark goes, if that is in sight.
    pub(super) fn mark_of(&self, point: Point) -> Option<Pos2> {
        Some(self.position_of(centre_of(point))).filter(|&mark| self.port.area.contains(mark))
    }

    /// The corners of the part of the picture that is in sight, rounded out to whole pixels.
    pub(super) fn visible(&self) -> [Point; 2] {
        let (low, high) = (self.spot_at(self.port.area.min), self.spot_at(self.port.area.max));
        [low.map(f64::floor), high.map(f64::ceil)]
            .map(|spot| array::from_fn(|axis| (spot[axis] as u32).min(self.port.size[axis])))
    }

    pub(super) fn rect_of(&self, corners: [Point; 2]) -> Rect {
        let [min, max] = corners.map(|corner| self.position_of(corner.map(f64::from)));
        Rect { min, max }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{pos2, vec2};

    use super::*;

    fn port(scale: f64) -> Port {
        let area = Rect::from_min_size(pos2(611.3, 380.7), vec2(500.0, 400.0));
        Port { area, scale, size: [40_000, 2_500] }
    }

    #[test]
    fn every_screen_pixel_of_a_magnified_pixel_gives_that_pixel() {
        for scale in [1.0f32, 1.1, 1.25, 1.5, 1.75, 2.0, 3.0] {
            for zoom in MAGNIFICATIONS {
                let view = Camera { centre: [39_990.3, 2_490.6], zoom }.view(port(scale.into()));
                let pixel = [39_991, 2_489];
                let first = [0, 1].map(|axis| view.corner[axis] + f64::from(pixel[axis]) * zoom);
                let at = |offset: f64| {
                    view.pixel_at(first.map(|along| (along + offset) as f32 / scale).into())
                };
                assert_eq!([at(0.0), at(zoom - 1.0)], [Some(pixel); 2], "{scale} {zoom}");
                assert_eq!([at(-1.0), at(zoom)], [Some([39_990, 2_488]), Some([39_992, 2_490])]);
            }
        }
    }

    #[test]
    fn zooming_keeps_the_spot_under_the_pointer_and_stops_at_both_ends() {
        let (port, pointer) = (port(1.5), pos2(700.0, 590.0));
        let mut camera = Camera::fitting(port);
        let anchor = camera.view(port).spot_at(pointer);
        camera.zoom_by(99, anchor, port);
        assert_eq!(camera.zoom, 64.0);
        assert!(camera.view(port).position_of(anchor).distance(pointer) < 1.5);
        camera.zoom_by(-99, anchor, port);
        assert_eq!(camera.zoom, Camera::fitting(port).zoom);
        assert_eq!(camera.view(port).pixel_at(port.area.min), None);
    }
}
