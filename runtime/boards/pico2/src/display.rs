//! The panel: `mipidsi` starts it, and strips go out by DMA while the next is drawn.

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{OutputPin, PinState};
use kyotai_boards::{STRIP_PIXELS, Strip};
use mipidsi::Builder;
use mipidsi::dcs::{InterfaceExt, SetColumnAddress, SetPageAddress, WriteMemoryStart};
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{ILI9341Rgb565, Model, ST7789};
use mipidsi::options::{ColorInversion, ColorOrder, Orientation, Rotation};

/// Room for one strip.
pub type Buffer = [u16; STRIP_PIXELS];

/// An SPI port that sends from its buffer in the background.
pub trait Dma {
    /// Waits until the last bit has left the pin, and lends the buffer.
    fn finish(&mut self) -> &mut Buffer;

    /// Starts to send so many bytes of the buffer; at least 1.
    fn send(&mut self, bytes: usize);
}

/// A panel and its wires.
pub struct Display<D, P> {
    /// Clock and data.
    pub dma: D,
    /// CS.
    pub select: P,
    /// D/C: high for data, low for a command.
    pub is_data: P,
}

impl<D: Dma, P: OutputPin<Error = Infallible>> Display<D, P> {
    /// Starts an ST7789 as most IPS modules need it: inverted, with red first.
    pub fn start_st7789(&mut self, reset: P, delay: &mut impl DelayNs) {
        let landscape = Orientation::new().rotate(Rotation::Deg90);
        let builder = Builder::new(ST7789, self).invert_colors(ColorInversion::Inverted);
        start(builder.orientation(landscape).reset_pin(reset), delay);
    }

    /// Starts an ILI9341 as most modules need it: mirrored, with blue first.
    pub fn start_ili9341(&mut self, reset: P, delay: &mut impl DelayNs) {
        let landscape = Orientation::new().rotate(Rotation::Deg90).flip_vertical();
        let builder = Builder::new(ILI9341Rgb565, self).color_order(ColorOrder::Bgr);
        start(builder.orientation(landscape).reset_pin(reset), delay);
    }

    /// Copies a strip, and returns as it starts on its way.
    pub fn show(&mut self, strip: Strip) {
        let Strip { left, top, width, pixels } = strip;
        let Ok(()) = self.write_command(SetColumnAddress::new(left, left + width - 1));
        let Ok(()) = self.write_command(SetPageAddress::new(top, top + strip.height() - 1));
        let Ok(()) = self.write_command(WriteMemoryStart);
        // `Strip::draw_on` would do, at several times the instructions.
        for (sent, pixel) in self.begin(PinState::High).iter_mut().zip(pixels) {
            *sent = pixel.to_be();
        }
        self.dma.send(size_of_val(pixels));
    }

    /// The panel reads D/C with each byte's last bit, so it may not change while any are unsent.
    fn begin(&mut self, is_data: PinState) -> &mut Buffer {
        let buffer = self.dma.finish();
        let Ok(()) = self.is_data.set_state(is_data);
        buffer
    }

    fn write(&mut self, is_data: PinState, bytes: impl IntoIterator<Item = u8>) {
        let mut bytes = bytes.into_iter().peekable();
        while bytes.peek().is_some() {
            let room: &mut [u8] = bytemuck::cast_slice_mut(self.begin(is_data));
            let len = room.iter_mut().zip(&mut bytes).map(|(sent, byte)| *sent = byte).count();
            self.dma.send(len);
        }
    }
}

fn start<I, M, P>(builder: Builder<I, M, P>, delay: &mut impl DelayNs)
where
    I: Interface<Word = u8>,
    M: Model<ColorFormat = Rgb565>,
    P: OutputPin,
{
    assert!(builder.init(delay).is_ok(), "the panel's options are the driver's own");
}

impl<D: Dma, P: OutputPin<Error = Infallible>> Interface for Display<D, P> {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        // Letting go of CS restarts the panel's count of bits, should noise have upset it.
        self.dma.finish();
        self.select.set_high()?;
        self.begin(PinState::Low);
        self.select.set_low()?;
        self.write(PinState::Low, [command]);
        self.write(PinState::High, arguments.iter().copied());
        // The driver's pauses count from when a command has arrived.
        self.dma.finish();
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.write(PinState::High, pixels.into_iter().flatten());
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}
