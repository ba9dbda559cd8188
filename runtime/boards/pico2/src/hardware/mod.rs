//! The RP2350's side: start-up, pins, and the [`Board`] that they make.
#![allow(unsafe_code, reason = "board start-up: DMA, the boot ROM and linker sections")]

mod flash;
mod sound;
mod spi;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use kyotai_boards::{
    Board, Button, Cart, Console, Controls, FlashSaves, Record, SAVE_BYTES, Samples, Strip,
};
use rp235x_hal::block::ImageDef;
use rp235x_hal::dma::DMAExt;
use rp235x_hal::fugit::RateExtU32;
use rp235x_hal::gpio::{DynPinId, FunctionSioOutput, Pin, PinState, Pins, PullDown};
use rp235x_hal::rosc::RingOscillator;
use rp235x_hal::timer::CopyableTimer0;
use rp235x_hal::{Clock, Sio, Spi, Watchdog, clocks, pac, pwm};

use crate::display::Display;
use flash::Flash;
use sound::Sound;
use spi::SpiDma;

#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: ImageDef = ImageDef::secure_exe();

const CRYSTAL_HZ: u32 = 12_000_000;
/// A quarter of the clock. The next step, 75 MHz, is past what either panel is rated for.
const SPI_HZ: u32 = 37_500_000;
/// The twelve buttons follow from here in the order of [`Button::ALL`], and then Home.
const FIRST_BUTTON_PIN: usize = 2;
const LED_PIN: usize = 25;

type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;
type Panel = Display<SpiDma, Output>;
type Timer = rp235x_hal::Timer<CopyableTimer0>;

struct Pico2 {
    panel: Panel,
    sound: Sound,
    saves: FlashSaves<Flash>,
}

impl Board for Pico2 {
    const KEPT_SAVES: u8 = 4;

    fn show(&mut self, strip: Strip) {
        self.panel.show(strip);
    }

    fn controls(&mut self) -> Controls {
        // Buttons pull their pins low. Reading once a frame is slower than they bounce.
        let down = !Sio::read_bank0() >> FIRST_BUTTON_PIN;
        let home = 1 << Button::ALL.len();
        let mut controls = Controls::default();
        controls.home = down & home != 0;
        controls.input.pads[0].buttons = (down & (home - 1)) as u16;
        controls
    }

    fn clock(&mut self) -> u32 {
        self.sound.frames_played()
    }

    fn play(&mut self, frame: u32, samples: &Samples) {
        self.sound.queue(frame, samples);
    }

    fn load<'a>(&mut self, name: &str, room: &'a mut [u8; SAVE_BYTES]) -> Option<Record<'a>> {
        self.saves.load(name, room).ok()?
    }

    fn keep(&mut self, name: &str, record: Record) -> bool {
        self.saves.keep(name, record).is_ok()
    }
}

/// Plays the cart on an ST7789.
pub fn start_st7789(console: &'static mut Console<impl Cart>) -> ! {
    let (mut board, seed) = power_on(Panel::start_st7789);
    console.play(&mut board, seed)
}

/// Plays the cart on an ILI9341.
pub fn start_ili9341(console: &'static mut Console<impl Cart>) -> ! {
    let (mut board, seed) = power_on(Panel::start_ili9341);
    console.play(&mut board, seed)
}

fn power_on(start_panel: fn(&mut Panel, Output, &mut Timer)) -> (Pico2, u64) {
    let mut chip = pac::Peripherals::take().expect("nothing else takes them");
    let resets = &mut chip.RESETS;
    let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets);
    macro_rules! output {
        ($pin:ident, $state:ident) => {
            pins.$pin.into_push_pull_output_in_state(PinState::$state).into_dyn_pin()
        };
    }
    macro_rules! pull_up {
        ($($pin:ident)*) => { $(pins.$pin.into_pull_up_input();)* };
    }
    output!(gpio25, High);
    pull_up!(gpio2 gpio3 gpio4 gpio5 gpio6 gpio7 gpio8 gpio9 gpio10 gpio11 gpio12 gpio13 gpio14);
    let mut backlight = output!(gpio20, Low);

    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        resets,
        &mut Watchdog::new(chip.WATCHDOG),
    );
    let clocks = clocks.expect("the crystal starts");
    let mut timer = Timer::new_timer0(chip.TIMER0, resets, &clocks);
    let channels = chip.DMA.split(resets);

    let port = Spi::new(chip.SPI0, (pins.gpio19.into_function(), pins.gpio18.into_function()));
    // In mode 0 the port would leave a gap after every byte.
    let port =
        port.init(resets, clocks.peripheral_clock.freq(), SPI_HZ.Hz(), embedded_hal::spi::MODE_3);
    let dma = SpiDma::new(channels.ch0, port);
    let mut panel = Display { dma, select: output!(gpio17, High), is_data: output!(gpio16, Low) };
    start_panel(&mut panel, output!(gpio21, High), &mut timer);
    let Ok(()) = backlight.set_high();

    let mut speaker = pwm::Slices::new(chip.PWM, resets).pwm5;
    speaker.channel_a.output_to(pins.gpio26);
    speaker.channel_b.output_to(pins.gpio27);
    let sound = Sound::start(speaker, channels.ch1, timer);

    let oscillator = RingOscillator::new(chip.ROSC).initialize();
    let seed = (0..u64::BITS).fold(0, |seed, _| {
        timer.delay_us(10);
        seed << 1 | u64::from(oscillator.get_random_bit())
    });
    (Pico2 { panel, sound, saves: Flash::saves() }, seed)
}

/// Falls silent and blinks the LED.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    sound::hush();
    loop {
        // SAFETY: nothing else runs any more, and the write changes only the LED's pin.
        unsafe { pac::SIO::steal().gpio_out_xor().write(|toggle| toggle.bits(1 << LED_PIN)) };
        cortex_m::asm::delay(15_000_000);
    }
}
