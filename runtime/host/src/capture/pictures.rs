//! Frames as PNG and GIF files.

use std::fs::File;
use std::io::{BufWriter, Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use image::{ColorType, ImageFormat};
use kyotai_format::limits::{FRAME_RATE, HEIGHT, WIDTH};
use kyotai_machine::{Frame, rgb888};

use crate::OutputFile;

fn rgb(frame: &Frame) -> Vec<u8> {
    frame.as_flattened().iter().flat_map(|&color| rgb888(color)).collect()
}

/// Writes a frame at its own size.
pub fn save_png(path: &Path, frame: &Frame) -> Result<()> {
    write_png(OutputFile::create(path)?, frame)
}

pub(super) fn write_png(output: OutputFile, frame: &Frame) -> Result<()> {
    let (width, height) = (WIDTH as u32, HEIGHT as u32);
    let mut png = Cursor::new(Vec::new());
    let (color, format) = (ColorType::Rgb8, ImageFormat::Png);
    image::write_buffer_with_format(&mut png, &rgb(frame), width, height, color, format)?;
    output.write(png.get_ref())
}

/// A looping GIF of every second frame: viewers slow down anything faster than 50 a second.
pub struct Gif {
    encoder: gif::Encoder<BufWriter<File>>,
    output: OutputFile,
    frames: u64,
}

impl Gif {
    /// Starts the file.
    pub fn create(path: &Path) -> Result<Self> {
        let output = OutputFile::create(path)?;
        let file = BufWriter::new(output.writer()?);
        let mut encoder = gif::Encoder::new(file, WIDTH as u16, HEIGHT as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, output, frames: 0 })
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
        self.encoder.write_frame(&picture).with_context(|| self.output.cannot_write())
    }

    /// Ends the file.
    pub fn finish(self) -> Result<()> {
        let ended = self.encoder.into_inner().and_then(|mut file| Ok(file.flush()?));
        ended.with_context(|| self.output.cannot_write())?;
        self.output.finish()
    }

    /// The same, under another name in its folder.
    pub fn finish_as(mut self, path: &Path) -> Result<()> {
        self.output.rename(path);
        self.finish()
    }
}
