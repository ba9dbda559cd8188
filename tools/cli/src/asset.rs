//! `kyotai asset`: what the console will draw from a file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kyotai_assets::Preview;
use kyotai_format::command::{Blend, Bounds, Head, Inset, Op};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::Rom;
use kyotai_host::{OutputFile, black_frame, tell};
use kyotai_machine::{Banks, DrawOrder, Frame, rgb888};

use crate::inputs::Inputs;

/// As far as a cart's camera can go.
const LONGEST_SIDE: u32 = 32_768;
/// Well within a display list's limits, which a whole map may pass.
const LAYERS_AT_ONCE: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Asset {
    /// A .png, .jpg, .aseprite or .tmx file
    file: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// The frame of a sheet, from 0; for a map, the update at which its tiles are seen
    #[arg(long, value_name = "N", default_value_t = 0)]
    frame: u32,
}

impl Asset {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.file.display();
        let preview = Preview::new(&self.file, self.frame)?;
        for warning in &preview.compiled.warnings {
            tell(format_args!("warning: {warning}"));
        }
        let [width, height] = preview.size();
        ensure!(
            width.max(height) <= LONGEST_SIDE,
            "{file}: it is {width}x{height} pixels; make it at most {LONGEST_SIDE} a side"
        );
        let mut inputs = Inputs::default();
        inputs.add([&self.file]);
        inputs.add(preview.sources());
        inputs.check([&self.output])?;
        let output = OutputFile::create(&self.output)?;
        Self::write(&mut Chip::new(preview)?, output.writer()?)
            .with_context(|| output.cannot_write())?;
        output.finish()
    }

    /// A band of screens at a time, so that a large map is never whole in memory.
    fn write(chip: &mut Chip, file: File) -> Result<()> {
        let [width, height] = chip.preview.size();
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
}

struct Chip {
    preview: Preview,
    banks: Banks<'static>,
    list: Box<DisplayList>,
    order: DrawOrder,
    /// The layers drawn so far.
    behind: Box<Frame>,
}

impl Chip {
    fn new(preview: Preview) -> Result<Self> {
        let rom = Rom::parse(bytemuck::cast_slice(preview.compiled.rom.clone().leak()))?;
        let (list, order) = (Box::new(DisplayList::EMPTY), DrawOrder::EMPTY);
        Ok(Self { preview, banks: Banks::new(rom), list, order, behind: black_frame() })
    }

    fn draw(&mut self, corner: [usize; 2], backdrop: u16, frame: &mut Frame) -> Result<()> {
        let corner = corner.map(|side| side as i32);
        let (blend, bounds) = (Blend::OPAQUE, Bounds::SCREEN);
        let head = Head { op: Op::INSET, layer: 0, blend, flags: 0, bounds, words: 0 };
        frame.as_flattened_mut().fill(backdrop);
        for first in (0..self.preview.layers()).step_by(LAYERS_AT_ONCE) {
            self.behind.copy_from_slice(frame);
            self.list.clear();
            self.list.push(head, Inset { at: [0; 2] }, 0);
            self.preview.draw_layers(first..first + LAYERS_AT_ONCE, corner, &mut self.list);
            let scene = self.order.arrange_shell(self.list.words(), &self.banks)?;
            scene.render(frame, Some(&self.behind));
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
