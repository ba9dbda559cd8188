//! A picture or a map, through the software chip into a PNG file.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::{Context, Result, ensure};
use kyotai::Screen;
use kyotai::host::HostScreen;
use kyotai_assets::Preview;
use kyotai_format::input::View;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_host::{OutputFile, black_frame};
use kyotai_machine::{Banks, DrawOrder, Frame, rgb888};

use super::Asset;

/// As far as a cart's camera can go.
const LONGEST_SIDE: u32 = 32_768;

pub(super) fn write(preview: Preview, asked: &Asset) -> Result<()> {
    let [width, height] = preview.size;
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "{}: it is {width}x{height} pixels; make it at most {LONGEST_SIDE} a side",
        asked.file.display()
    );
    let output = OutputFile::create(&asked.output)?;
    write_bands(&mut Chip::new(preview, asked.frame), output.writer()?)
        .with_context(|| output.cannot_write())?;
    output.finish()
}

/// A band of screens at a time, so that a large map is never whole in memory.
fn write_bands(chip: &mut Chip, file: File) -> Result<()> {
    let [width, height] = chip.preview.size;
    let mut buffer = BufWriter::new(file);
    let mut encoder = png::Encoder::new(&mut buffer, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut file = encoder.write_header()?;
    let mut rows = file.stream_writer()?;

    let (width, height) = (width as usize, height as usize);
    let (mut on_black, mut on_white) = (black_frame(), black_frame());
    for top in (0..height).step_by(HEIGHT) {
        let mut band = vec![[0; 4]; width * HEIGHT.min(height - top)];
        for left in (0..width).step_by(WIDTH) {
            chip.draw([left, top], 0, &mut on_black)?;
            chip.draw([left, top], u16::MAX, &mut on_white)?;
            for (y, row) in band.chunks_mut(width).enumerate() {
                for (x, pixel) in row[left..].iter_mut().take(WIDTH).enumerate() {
                    *pixel = lift(on_black[y][x], on_white[y][x]);
                }
            }
        }
        rows.write_all(band.as_flattened())?;
    }
    rows.finish()?;
    file.finish()?;
    Ok(buffer.flush()?)
}

struct Chip {
    preview: Preview,
    update: u32,
    banks: Banks<'static>,
    screen: Box<Screen>,
    order: DrawOrder,
    /// The parts drawn so far.
    behind: Box<Frame>,
}

impl Chip {
    fn new(preview: Preview, update: u32) -> Self {
        let (banks, screen) = (Banks::new(preview.bank()), Box::new(Screen::BLANK));
        Self { preview, update, banks, screen, order: DrawOrder::EMPTY, behind: black_frame() }
    }

    /// A part at a time, since a whole map may be more than one frame has room for.
    fn draw(&mut self, [left, top]: [usize; 2], backdrop: u16, frame: &mut Frame) -> Result<()> {
        let [x, y] = self.preview.corner;
        frame.as_flattened_mut().fill(backdrop);
        for part in 0..self.preview.parts() {
            self.screen.begin(View::DEFAULT, self.update);
            self.screen.inset((0, 0).into(), false);
            let empty = self.screen.list().words().len();
            self.screen.set_camera((x + left as i32, y + top as i32));
            self.preview.draw(part, &mut self.screen);
            let list = self.screen.list();
            ensure!(
                list.dropped() == 0,
                "a layer is more than one frame can draw; use larger tiles"
            );
            if list.words().len() > empty {
                self.behind.copy_from_slice(frame);
                self.order
                    .arrange_shell(list.words(), &self.banks)?
                    .render(frame, Some(&self.behind));
            }
        }
        Ok(())
    }
}

/// The chip has no alpha channel, but how much a backdrop shows through gives one.
fn lift(on_black: u16, on_white: u16) -> [u8; 4] {
    let (dark, light) = (rgb888(on_black), rgb888(on_white));
    let alpha = u8::MAX - light[1].saturating_sub(dark[1]);
    let unmixed = |channel: u8| (u32::from(channel) * 255).checked_div(alpha.into()).unwrap_or(0);
    let [red, green, blue] = dark.map(|channel| unmixed(channel).min(255) as u8);
    [red, green, blue, alpha]
}
