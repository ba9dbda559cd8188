use std::fmt;
use std::path::Path;

use image::RgbImage;
use kyotai::Color;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::{Frame, Scene, rgb888};

/// One frame, as the video chip drew it.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(Box<Frame>);

impl Picture {
    pub(crate) fn of(scene: Scene) -> Self {
        let mut frame = Box::new([[0; WIDTH]; HEIGHT]);
        scene.render(&mut frame, None);
        Self(frame)
    }

    /// The colour in a column and row of the screen.
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        let [red, green, blue] = rgb888(self.0[y][x]);
        Color::rgb(red, green, blue)
    }

    /// Writes a PNG file, and any folders that it needs.
    #[track_caller]
    pub fn save(&self, path: impl AsRef<Path>) {
        self.save_enlarged(path, 1);
    }

    /// The same, at so many times the size.
    #[track_caller]
    pub fn save_enlarged(&self, path: impl AsRef<Path>, scale: u32) {
        save_enlarged(&self.image(), path.as_ref(), scale);
    }

    #[track_caller]
    pub(crate) fn assert_equals(&self, path: &Path) {
        let expected = image::open(path).map(|image| image.into_rgb8());
        let actual = self.image();
        if expected.as_ref().is_ok_and(|expected| *expected == actual) {
            return;
        }
        if crate::blessing() {
            return self.save(path);
        }
        let problem = match expected {
            Ok(expected) => {
                let pairs = expected.pixels().zip(actual.pixels());
                format!("{} pixels differ", pairs.filter(|(one, other)| one != other).count())
            }
            Err(error) => error.to_string(),
        };
        let shown = path.with_extension("actual.png");
        self.save(&shown);
        panic!(
            "{}: {problem}. The screen is in {}; if that is right, test with KYOTAI_BLESS=1",
            path.display(),
            shown.display()
        );
    }

    pub(crate) fn image(&self) -> RgbImage {
        let pixel = |x, y| rgb888(self.0[y as usize][x as usize]).into();
        RgbImage::from_fn(WIDTH as u32, HEIGHT as u32, pixel)
    }
}

#[track_caller]
pub(crate) fn save_enlarged(image: &RgbImage, path: &Path, scale: u32) {
    let pixel = |x, y| *image.get_pixel(x / scale, y / scale);
    let large = RgbImage::from_fn(image.width() * scale, image.height() * scale, pixel);
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    if let Err(error) = folder.map_err(Into::into).and_then(|()| large.save(path)) {
        panic!("cannot write {}: {error}", path.display());
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Picture")
    }
}
