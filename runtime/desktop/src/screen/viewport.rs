//! Where the frame lies in the window.

use kyotai_console::Display;
use kyotai_format::limits::{HEIGHT, WIDTH};
use winit::dpi::{PhysicalPosition, PhysicalSize};

const FRAME: [f64; 2] = [WIDTH as f64, HEIGHT as f64];

/// The frame, centred, as large as fits. A sharp one is at a whole scale, if the window has room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    corner: [f64; 2],
    scale: f64,
}

impl Viewport {
    pub(crate) fn fit(window: PhysicalSize<u32>, display: Display) -> Self {
        let window = [window.width, window.height].map(|side| f64::from(side.max(1)));
        let room = (window[0] / FRAME[0]).min(window[1] / FRAME[1]);
        let scale = if room < 1.0 || display != Display::Sharp { room } else { room.floor() };
        let corner =
            [0, 1].map(|axis| ((window[axis] - FRAME[axis] * scale) / 2.0).floor().max(0.0));
        Self { corner, scale }
    }

    /// Left, top, width and height, in whole pixels of the window.
    pub(crate) fn area(self) -> [f32; 4] {
        let [width, height] = FRAME.map(|side| (side * self.scale).round().max(1.0));
        [self.corner[0], self.corner[1], width, height].map(|length| length as f32)
    }

    pub(crate) fn is_shrunk(self) -> bool {
        self.scale < 1.0
    }

    /// The column and row under a place in the window, unless that is in the border.
    pub(crate) fn pixel_at(self, place: PhysicalPosition<f64>) -> Option<[i16; 2]> {
        let along = |axis: usize, place: f64| {
            let pixel = (place - self.corner[axis]) / self.scale;
            (0.0..FRAME[axis]).contains(&pixel).then_some(pixel as i16)
        };
        Some([along(0, place.x)?, along(1, place.y)?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixel(window: (u32, u32), place: (f64, f64)) -> Option<[i16; 2]> {
        Viewport::fit(window.into(), Display::Sharp).pixel_at(place.into())
    }

    #[test]
    fn the_border_is_not_part_of_the_frame() {
        let full_hd = (1920, 1080);
        assert_eq!(pixel(full_hd, (320.0, 60.0)), Some([0, 0]));
        assert_eq!(pixel(full_hd, (1599.9, 1019.9)), Some([319, 239]));
        assert_eq!(pixel(full_hd, (319.9, 60.0)), None);
        assert_eq!(pixel(full_hd, (1600.0, 500.0)), None);
    }

    #[test]
    fn a_filled_window_has_borders_on_two_sides_at_most() {
        let filled = Viewport::fit((1920, 1080).into(), Display::Fill);
        assert_eq!(filled.area(), [240.0, 0.0, 1440.0, 1080.0]);
        assert_eq!(filled.pixel_at((1679.0, 1079.0).into()), Some([319, 239]));
    }

    #[test]
    fn a_small_window_shows_the_whole_frame() {
        assert_eq!(pixel((160, 200), (159.0, 159.0)), Some([318, 238]));
        assert_eq!(pixel((0, 0), (5.0, 5.0)), None);
    }
}
