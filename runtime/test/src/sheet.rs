use std::path::Path;

use image::{RgbImage, imageops};
use kyotai::Language;
use kyotai::host::Declared;
use kyotai_format::limits::{HEIGHT, WIDTH};

use crate::Console;
use crate::picture::{Picture, save_enlarged};

const COLUMNS: usize = 4;
const GUTTER: usize = 4;

/// Many screens in one picture, four to a row.
#[derive(Clone, Debug, Default)]
pub struct ContactSheet(Vec<Picture>);

impl ContactSheet {
    /// Adds a picture.
    pub fn add(&mut self, picture: Picture) {
        self.0.push(picture);
    }

    /// Adds what the screen shows in English, and then in Japanese.
    pub fn add_both<C: Declared>(&mut self, console: &Console<C>) {
        self.0.extend(Language::ALL.map(|language| console.in_language(language).picture()));
    }

    /// Writes a PNG file at so many times the size, and any folders that it needs.
    #[track_caller]
    pub fn save(&self, path: impl AsRef<Path>, scale: u32) {
        assert!(!self.0.is_empty(), "the contact sheet has no pictures");
        let (across, down) = (WIDTH + GUTTER, HEIGHT + GUTTER);
        let width = self.0.len().min(COLUMNS) * across - GUTTER;
        let height = self.0.len().div_ceil(COLUMNS) * down - GUTTER;
        let mut sheet = RgbImage::from_pixel(width as u32, height as u32, [128; 3].into());
        for (place, picture) in self.0.iter().enumerate() {
            let (x, y) = (place % COLUMNS * across, place / COLUMNS * down);
            imageops::replace(&mut sheet, &picture.image(), x as i64, y as i64);
        }
        save_enlarged(&sheet, path.as_ref(), scale);
    }
}
