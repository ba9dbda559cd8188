//! The display path, from the cart to the SPI bytes, and back into a picture.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;

use bring_up::BringUp;
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{ErrorType, OutputPin};
use kyotai_boards::{
    Board, Button, Console, Controls, Input, Language, Panel, Player, Record, STRIP_PIXELS, Strip,
};
use kyotai_pico2::display::{Buffer, Display, Dma};

/// The commands that the two controllers share.
const SLEEP_OUT: u8 = 0x11;
const INVERSION_ON: u8 = 0x21;
const DISPLAY_ON: u8 = 0x29;
const COLUMNS: u8 = 0x2a;
const ROWS: u8 = 0x2b;
const WRITE_MEMORY: u8 = 0x2c;
const ADDRESS_MODE: u8 = 0x36;
const PIXEL_FORMAT: u8 = 0x3a;

/// A controller with 240×320 pixels of memory.
#[derive(Default)]
struct Controller {
    is_deselected: bool,
    is_data: bool,
    is_running: bool,
    command: u8,
    /// The last arguments of each command that has come.
    registers: HashMap<u8, Vec<u8>>,
    memory: HashMap<(usize, usize), u16>,
}

impl Controller {
    fn receive(&mut self, byte: u8) {
        assert!(self.is_running && !self.is_deselected);
        if !self.is_data {
            self.command = byte;
            self.registers.insert(byte, Vec::new());
            return;
        }
        let arguments = self.registers.get_mut(&self.command).unwrap();
        arguments.push(byte);
        if let (WRITE_MEMORY, &[.., high, low], 0) =
            (self.command, &arguments[..], arguments.len() % 2)
        {
            let number = arguments.len() / 2 - 1;
            self.store(number, u16::from_be_bytes([high, low]));
        }
    }

    fn store(&mut self, number: usize, color: u16) {
        let [[left, right], [top, bottom]] = [COLUMNS, ROWS].map(|register| {
            [0, 1].map(|end| {
                usize::from(u16::from_be_bytes(self.registers[&register].as_chunks().0[end]))
            })
        });
        let (column, row) = (left + number % (right + 1 - left), top + number / (right + 1 - left));
        let mode = self.registers[&ADDRESS_MODE][0];
        let (x, y) = if mode & 0x20 != 0 { (row, column) } else { (column, row) };
        assert!(row <= bottom && x < 240 && y < 320);
        let at = (
            if mode & 0x40 != 0 { 239 - x } else { x },
            if mode & 0x80 != 0 { 319 - y } else { y },
        );
        self.memory.insert(at, color);
    }
}

/// How a module's glass is joined to its controller.
struct Glass {
    mirrored: bool,
    blue_first: bool,
    inverted: bool,
}

impl Glass {
    /// What is seen with the module turned a quarter to the left.
    fn seen(&self, controller: &Controller) -> Vec<u16> {
        let registers = &controller.registers;
        assert!(registers.contains_key(&SLEEP_OUT) && registers.contains_key(&DISPLAY_ON));
        assert_eq!(registers[&PIXEL_FORMAT], [0x55]);
        assert_eq!(registers.contains_key(&INVERSION_ON), self.inverted);
        assert_eq!(registers[&ADDRESS_MODE][0] & 0x08 != 0, self.blue_first);
        let place = |x, y| (if self.mirrored { y } else { 239 - y }, x);
        (0..320 * 240).map(|at| controller.memory[&place(at % 320, at / 320)]).collect()
    }
}

/// Its bytes arrive as late as they may, so a pin or a buffer that is changed too early shows.
struct SlowDma<'a> {
    controller: &'a RefCell<Controller>,
    buffer: Buffer,
    unsent: usize,
}

impl Dma for SlowDma<'_> {
    fn finish(&mut self) -> &mut Buffer {
        let bytes = &bytemuck::bytes_of(&self.buffer)[..std::mem::take(&mut self.unsent)];
        bytes.iter().for_each(|&byte| self.controller.borrow_mut().receive(byte));
        &mut self.buffer
    }

    fn send(&mut self, bytes: usize) {
        assert!(self.unsent == 0 && bytes > 0);
        self.unsent = bytes;
    }
}

struct Wire<'a>(&'a RefCell<Controller>, fn(&mut Controller) -> &mut bool);

impl ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl OutputPin for Wire<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        *self.1(&mut self.0.borrow_mut()) = false;
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        *self.1(&mut self.0.borrow_mut()) = true;
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

type Simulated<'a> = Display<SlowDma<'a>, Wire<'a>>;

struct Desk<'a> {
    display: Simulated<'a>,
    clock: u32,
}

impl Board for Desk<'_> {
    fn show(&mut self, strip: Strip) {
        self.display.show(strip);
        assert_ne!(self.display.dma.unsent, 0, "drawing goes on while the strip is sent");
    }

    fn controls(&mut self) -> Controls {
        let mut controls = Controls::default();
        controls.input = Input::holding(&[Button::ALL[self.clock as usize]]);
        controls
    }

    fn clock(&mut self) -> u32 {
        self.clock
    }

    fn wait(&mut self) {
        self.clock += 1;
    }

    /// Or the cart's save would put a notice over the picture.
    fn keep(&mut self, _: &str, _: Record) -> bool {
        true
    }
}

fn assert_shows_the_cart(glass: Glass, start: impl for<'a> FnOnce(&mut Simulated<'a>, Wire<'a>)) {
    let controller = &RefCell::default();
    let mut display = Display {
        dma: SlowDma { controller, buffer: [0; STRIP_PIXELS], unsent: 0 },
        select: Wire(controller, |pins| &mut pins.is_deselected),
        is_data: Wire(controller, |pins| &mut pins.is_data),
    };
    start(&mut display, Wire(controller, |pins| &mut pins.is_running));

    let mut console = Console::<BringUp>::new(Panel::FULL, Language::English);
    let (mut desk, mut desktop) =
        (Desk { display, clock: 0 }, kyotai_test::Console::<BringUp>::new());
    let mut player = Player::new(&mut console, &mut desk, 0);
    for &button in &Button::ALL[1..] {
        player.turn();
        desktop.hold(&[button], 1);
    }
    desk.display.dma.finish();
    let picture = desktop.picture();
    let wanted = (0..320 * 240).map(|at| picture.pixel(at % 320, at / 320).bits());
    assert!(glass.seen(&controller.borrow()).into_iter().eq(wanted));
}

#[test]
fn an_st7789_shows_the_desktops_picture() {
    let glass = Glass { mirrored: false, blue_first: false, inverted: true };
    assert_shows_the_cart(glass, |display, reset| display.start_st7789(reset, &mut NoDelay));
}

#[test]
fn an_ili9341_shows_the_desktops_picture() {
    let glass = Glass { mirrored: true, blue_first: true, inverted: false };
    assert_shows_the_cart(glass, |display, reset| display.start_ili9341(reset, &mut NoDelay));
}
