//! A decoded picture, upright, with copies at each half size for showing it small.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

const MAX_MEGAPIXELS: u64 = 100;

pub(crate) struct Picture {
    /// Level `n` has one pixel for each 2ⁿ by 2ⁿ. Colours are multiplied by alpha.
    levels: Vec<RgbaImage>,
    pub(crate) is_opaque: bool,
}

/// Whether the name is a picture's, even of a kind that cannot be read.
pub(crate) fn is_picture(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok()
}

/// Refuses a picture by its header, without decoding it.
pub(crate) fn check(path: &Path) -> Result<()> {
    decoder(path).map(drop).with_context(|| path.display().to_string())
}

fn decoder(path: &Path) -> Result<impl ImageDecoder + use<>> {
    let decoder = match ImageReader::open(path)?.with_guessed_format()?.into_decoder() {
        Err(ImageError::Unsupported(_)) => None,
        decoder => Some(decoder?),
    };
    let decoder = decoder.context("not a PNG, JPEG or BMP picture that can be read")?;
    let (width, height) = decoder.dimensions();
    ensure!(width > 0 && height > 0, "the picture is empty");
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "{width} × {height} pixels is over the limit of {MAX_MEGAPIXELS} megapixels"
    );
    Ok(decoder)
}

impl Picture {
    pub(crate) fn load(path: &Path) -> Result<Self> {
        let mut decoder = decoder(path)?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let is_opaque = !image.has_alpha();
        let mut full = image.into_rgba8();
        if !is_opaque {
            for pixel in full.as_chunks_mut::<4>().0 {
                let alpha = u16::from(pixel[3]);
                for channel in &mut pixel[..3] {
                    *channel = ((u16::from(*channel) * alpha + 127) / 255) as u8;
                }
            }
        }
        Ok(Self { levels: std::iter::successors(Some(full), halved).collect(), is_opaque })
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.levels[0].dimensions().into()
    }

    /// From full size down to one pixel.
    pub(crate) fn levels(&self) -> &[RgbaImage] {
        &self.levels
    }
}

/// An odd last row or column counts twice, so that the levels stay aligned.
fn halved(image: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    if width == 1 && height == 1 {
        return None;
    }
    let mut half = RgbaImage::new(width.div_ceil(2), height.div_ceil(2));
    let width = width as usize;
    let rows = half.as_chunks_mut::<4>().0.chunks_mut(width.div_ceil(2));
    for (row, source) in rows.zip(image.as_chunks::<4>().0.chunks(width * 2)) {
        let (upper, lower) = (&source[..width], &source[source.len() - width..]);
        for (x, pixel) in row.iter_mut().enumerate() {
            let (left, right) = (x * 2, (x * 2 + 1).min(width - 1));
            *pixel = mean([upper[left], upper[right], lower[left], lower[right]]);
        }
    }
    Some(half)
}

fn mean(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    // Two channels at a time, with room between them for the carries.
    const EVEN: u32 = 0x00ff_00ff;
    let (mut even, mut odd) = (0x0002_0002, 0x0002_0002);
    for pixel in pixels {
        even += u32::from_le_bytes(pixel) & EVEN;
        odd += (u32::from_le_bytes(pixel) >> 8) & EVEN;
    }
    (((even >> 2) & EVEN) | (((odd >> 2) & EVEN) << 8)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use image::codecs::jpeg::JpegEncoder;
    use image::{ExtendedColorType, GrayImage, ImageEncoder, Luma, Rgba};

    use super::*;

    #[test]
    fn a_photo_is_turned_as_its_tag_says() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("photo.jpg");
        let stored = GrayImage::from_fn(32, 16, |x, y| Luma([u8::from(x < 8 && y < 8) * 255]));
        // The size shown, and where the stored top left corner goes.
        for (tag, size, [x, y]) in [
            (1, [32, 16], [0, 0]),
            (2, [32, 16], [31, 0]),
            (3, [32, 16], [31, 15]),
            (4, [32, 16], [0, 15]),
            (5, [16, 32], [0, 0]),
            (6, [16, 32], [15, 0]),
            (7, [16, 32], [15, 31]),
            (8, [16, 32], [0, 31]),
        ] {
            let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[tag], &[0; 7]];
            let mut encoder = JpegEncoder::new(File::create(&path).unwrap());
            encoder.set_exif_metadata(exif.concat()).unwrap();
            encoder.write_image(&stored, 32, 16, ExtendedColorType::L8).unwrap();
            let picture = Picture::load(&path).unwrap();
            assert_eq!(picture.size(), size, "tag {tag}");
            assert!(picture.levels[0][(x, y)][0] > 200, "tag {tag}");
        }
    }

    #[test]
    fn the_limit_is_applied_to_the_header() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("huge.bmp");
        image::RgbImage::new(1, 1).save(&path).unwrap();
        let claim = |width: u32, height: u32| {
            let mut bytes = fs::read(&path).unwrap();
            bytes[18..26].copy_from_slice([width, height].map(u32::to_le_bytes).as_flattened());
            fs::write(&path, bytes).unwrap();
            check(&path).map_err(|error| error.root_cause().to_string())
        };
        assert_eq!(claim(10_000, 10_000), Ok(()));
        let refusal = claim(10_001, 10_000).unwrap_err();
        assert_eq!(refusal, "10001 × 10000 pixels is over the limit of 100 megapixels");
    }

    #[test]
    fn halving_averages_and_keeps_odd_edges() {
        let image = RgbaImage::from_fn(3, 3, |x, y| Rgba([x as u8 * 100, y as u8 * 10, 7, 255]));
        let expected = [[50, 5, 7, 255], [200, 5, 7, 255], [50, 20, 7, 255], [200, 20, 7, 255]];
        assert_eq!(halved(&image).unwrap().as_raw(), expected.as_flattened());
    }
}
