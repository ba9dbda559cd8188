//! Where the frame lies in the window.

use kyotai_console::Display;
use kyotai_format::limits::{HEIGHT, WIDTH};
use winit::dpi::{PhysicalPosition, PhysicalSize};

const FRAME: [f64; 2] = [WIDTH as f64, HEIGHT as f64];

/// The frame, centred, as large as fits. A sharp one is at a whole scale, if the window has room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    window: [u32; 2],
    corner: [u32; 2],
    size: [u32; 2],
    scale: f64,
    /// Quarter turns clockwise.
    turns: u8,
}

impl Viewport {
    pub(crate) fn fit(window: PhysicalSize<u32>, display: Display, turns: u8) -> Self {
        let frame = [0, 1].map(|axis| FRAME[(axis + usize::from(turns)) % 2]);
        let window = [window.width, window.height].map(|side| side.max(1));
        let room = (f64::from(window[0]) / frame[0]).min(f64::from(window[1]) / frame[1]);
        let scale = if room < 1.0 || display != Display::Sharp { room } else { room.floor() };
        let size = frame.map(|side| ((side * scale).round() as u32).max(1));
        let corner = [0, 1].map(|axis| (window[axis] - size[axis]).div_ceil(2));
        Self { window, corner, size, scale, turns: turns % 4 }
    }

    pub(super) fn window(self) -> [u32; 2] {
        self.window
    }

    pub(super) fn turns(self) -> u8 {
        self.turns
    }

    pub(super) fn scale(self) -> f64 {
        self.scale
    }

    pub(super) fn is_whole(self) -> bool {
        self.scale.fract() == 0.0
    }

    /// Left, top, width and height.
    pub(super) fn area(self) -> [u32; 4] {
        [self.corner[0], self.corner[1], self.size[0], self.size[1]]
    }

    /// The frame's axis that lies along one of the window's, and how far along it a place is. The
    /// border is nowhere.
    pub(super) fn in_frame(self, axis: usize, place: f64) -> Option<(usize, f64)> {
        let turns = usize::from(self.turns);
        let frame_axis = (axis + turns) % 2;
        let side = FRAME[frame_axis];
        let along = (place - f64::from(self.corner[axis])) * side / f64::from(self.size[axis]);
        let is_backwards =
            [[false, false], [true, false], [true, true], [false, true]][turns][axis];
        let along_frame = if is_backwards { (side - along).next_down() } else { along };
        (0.0..side).contains(&along).then_some((frame_axis, along_frame))
    }

    /// The column and row under a place in the window, unless that is in the border.
    pub(crate) fn pixel_at(self, place: PhysicalPosition<f64>) -> Option<[i16; 2]> {
        let mut pixel = [0; 2];
        for (axis, along) in [self.in_frame(0, place.x)?, self.in_frame(1, place.y)?] {
            pixel[axis] = along as i16;
        }
        Some(pixel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixel(window: (u32, u32), place: (f64, f64)) -> Option<[i16; 2]> {
        Viewport::fit(window.into(), Display::Sharp, 0).pixel_at(place.into())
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
        let filled = Viewport::fit((1920, 1080).into(), Display::Fill, 0);
        assert_eq!(filled.area(), [240, 0, 1440, 1080]);
        assert_eq!(filled.pixel_at((1679.0, 1079.0).into()), Some([319, 239]));
    }

    #[test]
    fn a_turned_frame_fits_the_other_way_and_the_pointer_turns_with_it() {
        let turned = |turns| Viewport::fit((320, 320).into(), Display::Fill, turns);
        assert_eq!(turned(1).area(), [40, 0, 240, 320]);
        for (turns, first_pixel) in [(1, (279.0, 0.0)), (2, (319.0, 279.0)), (3, (40.0, 319.0))] {
            assert_eq!(turned(turns).pixel_at(first_pixel.into()), Some([0, 0]));
        }
    }

    #[test]
    fn a_small_window_shows_the_whole_frame() {
        assert_eq!(pixel((160, 200), (159.0, 159.0)), Some([318, 238]));
        assert_eq!(pixel((0, 0), (5.0, 5.0)), None);
    }
}
