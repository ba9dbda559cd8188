//! The panel's SPI port, fed by DMA.

use kyotai_boards::STRIP_PIXELS;
use rp235x_hal::dma::single_buffer::{Config, Transfer};
use rp235x_hal::dma::{CH0, Channel, ReadTarget};
use rp235x_hal::gpio::bank0::{Gpio18, Gpio19};
use rp235x_hal::gpio::{FunctionSpi, Pin, PullDown};
use rp235x_hal::spi::Enabled;
use rp235x_hal::{Spi, pac};

use crate::display::{Buffer, Dma};

type Wire<Id> = Pin<Id, FunctionSpi, PullDown>;
type Port = Spi<Enabled, pac::SPI0, (Wire<Gpio19>, Wire<Gpio18>), 8>;

struct Message {
    buffer: &'static mut Buffer,
    bytes: usize,
}

// SAFETY: the bytes lie within a static buffer, which only the message's owner can change.
unsafe impl ReadTarget for Message {
    type ReceivedWord = u8;

    fn rx_treq() -> Option<u8> {
        None
    }

    fn rx_address_count(&self) -> (u32, u32) {
        (self.buffer.as_ptr() as u32, self.bytes.min(size_of::<Buffer>()) as u32)
    }

    fn rx_increment(&self) -> bool {
        true
    }
}

/// Exactly one of the two is there.
pub(super) struct SpiDma {
    idle: Option<(Channel<CH0>, Message, Port)>,
    sending: Option<Transfer<Channel<CH0>, Message, Port>>,
}

impl SpiDma {
    pub(super) fn new(channel: Channel<CH0>, port: Port) -> Self {
        static mut BUFFER: Buffer = [0; STRIP_PIXELS];
        // SAFETY: there is one `Channel<CH0>` and it is not given back, so this runs once.
        let buffer = unsafe { (&raw mut BUFFER).as_mut_unchecked() };
        Self { idle: Some((channel, Message { buffer, bytes: 0 }, port)), sending: None }
    }
}

impl Dma for SpiDma {
    fn finish(&mut self) -> &mut Buffer {
        if let Some(transfer) = self.sending.take() {
            self.idle = Some(transfer.wait());
        }
        let (_, message, port) = self.idle.as_mut().expect("it is not sending");
        // DMA ends when the port's queue has the last byte, not when the wire has.
        while port.is_busy() {}
        message.buffer
    }

    fn send(&mut self, bytes: usize) {
        let (channel, message, port) = self.idle.take().expect("the buffer was lent first");
        self.sending = Some(Config::new(channel, Message { bytes, ..message }, port).start());
    }
}
