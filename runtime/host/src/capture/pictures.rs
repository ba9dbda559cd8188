//! Frames as PNG and GIF files.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::{ColorType, ImageFormat};
use kyotai_format::limits::{FRAME_RATE, HEIGHT, WIDTH};
use kyotai_machine::{Frame, rgb888};

use super::{cannot_write, create};

fn rgb(frame: &Frame) -> Vec<u8> {
    frame.as_flattened().iter().flat_map(|&color| rgb888(color)).collect()
}

/// Writes a frame at its own size.
pub fn save_png(path: &Path, frame: &Frame) -> Result<()> {
    let (width, height) = (WIDTH as u32, HEIGHT as u32);
    image::save_buffer_with_format(
        path,
        &rgb(frame),
        width,
        height,
        ColorType::Rgb8,
        ImageFormat::Png,
    )
    .with_context(|| cannot_write(Some(path)))
}

/// A looping GIF of every second frame: viewers slow down anything faster than 50 a second.
pub struct Gif {
    encoder: gif::Encoder<BufWriter<File>>,
    path: PathBuf,
    frames: u64,
}

impl Gif {
    /// Starts the file.
    pub fn create(path: &Path) -> Result<Self> {
        let file = BufWriter::new(create(path)?);
        let mut encoder = gif::Encoder::new(file, WIDTH as u16, HEIGHT as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, path: path.into(), frames: 0 })
    }

    /// Takes the next sixtieth of a second.
    pub fn add(&mut self, frame: &Frame) -> Result<()> {
        let number = self.frames;
        self.frames += 1;
        if number % 2 == 1 {
            return Ok(());
        }
        let hundredths = |frame| frame * 100 / u64::from(FRAME_RATE);
        let mut picture = gif::Frame::from_rgb_speed(WIDTH as u16, HEIGHT as u16, &rgb(frame), 20);
        picture.delay = (hundredths(number + 2) - hundredths(number)) as u16;
        self.encoder.write_frame(&picture).with_context(|| cannot_write(Some(&self.path)))
    }

    /// Ends the file.
    pub fn finish(self) -> Result<()> {
        let ended = self.encoder.into_inner().and_then(|mut file| Ok(file.flush()?));
        ended.with_context(|| cannot_write(Some(&self.path)))
    }
}
