//! The cart's side of the WebAssembly ABI, which docs/cart-files.md describes.
#![allow(unsafe_code, reason = "the cart ABI")]

mod manifest;
#[cfg(feature = "overflows")]
pub(crate) mod overflows;

use core::cell::UnsafeCell;
use core::fmt::{Arguments, Write};
use core::panic::PanicInfo;

use heapless::String;
use kyotai_format::abi::NO_MUSIC;
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::output::{Change, Echo, Effect, Ending, Output, SoundCommand};
pub use manifest::Manifest;

use crate::cartridge::Cartridge;
use crate::host::{HostIo, HostScreen};
use crate::io::Cut;
use crate::{Cart, Fix, Screen};

mod host {
    macro_rules! declare {
        ($($_caller:ident $safety:ident $name:ident $arguments:tt $(-> $result:ty)?;)*) => {
            // The host checks every range against this module's own memory.
            #[link(wasm_import_module = "kyotai")]
            unsafe extern "C" {
                $(pub(super) $safety fn $name $arguments $(-> $result)?;)*
            }
        };
    }
    kyotai_format::with_imports!(declare);
}

pub(crate) fn read_rom(at: u32, to: &mut [u8]) {
    // SAFETY: the host writes at most `to.len()` bytes.
    unsafe { host::rom(at, to.as_mut_ptr(), to.len()) }
}

pub(crate) fn read_user(at: u32, to: &mut [u8]) {
    // SAFETY: the host writes at most `to.len()` bytes.
    unsafe { host::user(at, to.as_mut_ptr(), to.len()) }
}

pub(crate) fn music_ticks() -> Option<u32> {
    Some(host::music_ticks()).filter(|&ticks| ticks != NO_MUSIC)
}

/// The one cart of a module.
pub struct Guest<C>(UnsafeCell<(Cartridge<C>, Screen)>);

// SAFETY: a module has one thread.
unsafe impl<C> Sync for Guest<C> {}

impl<C: Cart> Guest<C> {
    /// A new instance. The host starts again by putting this memory back.
    pub const fn power_on() -> Self {
        Self(UnsafeCell::new((Cartridge::POWER_ON, Screen::BLANK)))
    }

    fn with(&self, work: impl FnOnce(&mut Cartridge<C>, &mut Screen)) {
        // SAFETY: only the exports come here, and no import calls back into an export.
        let (cartridge, screen) = unsafe { &mut *self.0.get() };
        work(cartridge, screen);
    }

    /// The export `boot`.
    pub fn boot(&self, seed: u64, kiosk: u32) {
        self.with(|cartridge, _| {
            cartridge.io.reset(&Boot { seed, kiosk: kiosk != 0, save: None });
            // SAFETY: the host writes at most the size of save RAM.
            cartridge.io.load_in_place(|ram| match unsafe { host::load(ram.as_mut_ptr()) } {
                u32::MAX => None,
                found => Some(((found >> 16) as u16, usize::from(found as u16))),
            });
        });
    }

    /// The export `update`.
    pub fn update(&self) {
        self.with(|cartridge, _| {
            let mut input = Input {
                frames_left: host::frames_left(),
                date: host::today(),
                apart: host::apart(),
                ..Input::IDLE
            };
            // SAFETY: the host writes the start of an `Input`, for which any bytes will do.
            unsafe { host::input((&raw mut input).cast()) };
            report(cartridge.update(&input));
            let output = cartridge.io.output();
            if let Some(save) = cartridge.io.saved().filter(|_| output.saved) {
                host::save(save.version.into(), save.bytes.as_ptr(), save.bytes.len());
            }
            let pool = cartridge.task_meter();
            host::meters(pool.used, pool.capacity, pool.refused, output.dropped_sounds);
        });
    }

    /// The export `draw`.
    pub fn draw(&self, language: u32, prompts: u32, calm: u32) {
        let view = View::from_numbers([language, prompts, calm]);
        self.with(|cartridge, screen| {
            cartridge.draw(view, screen);
            let (list, (x, y)) = (screen.list(), screen.world_camera());
            host::show(list.words().as_ptr(), list.words().len(), list.dropped(), x, y);
        });
    }

    /// The export `tasks`.
    pub fn tasks(&self) {
        self.with(|cartridge, _| {
            cartridge.visit_tasks(&mut |task| {
                let mut text = String::<192>::new();
                // The inspector has room for no more.
                let _ = write!(Cut(&mut text), "{:?}", task.kind);
                let (corner, size) = (task.area.corner, task.area.size);
                let area = [corner.x, corner.y, size.x, size.y].map(Fix::bits);
                host::task(task.slot.into(), area.as_ptr(), text.as_ptr(), text.len());
            });
        });
    }
}

fn report(output: &Output) {
    for &command in &output.sounds {
        match command {
            SoundCommand::Effect(Effect { asset, volume, pan, pitch, priority }) => {
                host::play(
                    asset.0.into(),
                    volume.into(),
                    pan.into(),
                    pitch.into(),
                    priority.into(),
                );
            }
            SoundCommand::StopEffect(asset) => host::stop(asset.0.into()),
            SoundCommand::Music(asset) => host::music(asset.0.into()),
            SoundCommand::StopMusic(frames) => host::stop_music(frames.into()),
            SoundCommand::Change(effect, change) => match change {
                Change::Bend(pitch) => host::bend(effect, pitch.into()),
                Change::Volume(volume) => host::set_volume(effect, volume.into()),
                Change::Pan(pan) => host::set_pan(effect, pan.into()),
                Change::Stop => host::silence(effect),
            },
            SoundCommand::MuteTracks(tracks) => host::mute_tracks(tracks.into()),
            SoundCommand::Echo(Echo { frames, level, feedback }) => {
                host::echo(frames.into(), level.into(), feedback.into());
            }
        }
    }
    for (player, rumble) in output.rumble.iter().enumerate() {
        if let Some(rumble) = rumble {
            host::rumble(player, rumble.strength.into(), rumble.frames.into());
        }
    }
    if let Some(result) = output.play_ended {
        host::end_play((result.ending == Ending::Lost).into(), result.score);
    }
    if output.play_started {
        host::start_play();
    }
    if let Some(score) = output.score {
        host::report_score(score);
    }
    if !output.log.is_empty() {
        host::log(output.log.as_ptr(), output.log.len());
    }
}

/// Stops the cart with the place and the message of a panic.
pub fn panic(info: &PanicInfo) -> ! {
    match info.location() {
        Some(at) => stop(format_args!("{}:{}: {}", at.file(), at.line(), info.message())),
        None => stop(format_args!("{}", info.message())),
    }
}

pub(crate) fn stop(why: Arguments) -> ! {
    let mut text = String::<250>::new();
    // A long message is only cut short.
    let _ = Cut(&mut text).write_fmt(why);
    host::panic(text.as_ptr(), text.len())
}

/// The whole of the crate that `kyotai build` puts round a cart.
#[doc(hidden)]
#[macro_export]
macro_rules! __sandbox {
    ($cart:ty) => {
        use $crate::sandbox::{self, Guest, Manifest};

        static CART: Guest<$cart> = Guest::power_on();

        #[used]
        #[unsafe(link_section = "kyotai.manifest")]
        static MANIFEST: [u8; Manifest::<0>::of::<$cart>().len] = Manifest::of::<$cart>().bytes;

        #[unsafe(no_mangle)]
        extern "C" fn boot(seed: u64, kiosk: u32) {
            CART.boot(seed, kiosk);
        }

        #[unsafe(no_mangle)]
        extern "C" fn update() {
            CART.update();
        }

        #[unsafe(no_mangle)]
        extern "C" fn draw(language: u32, prompts: u32, calm: u32) {
            CART.draw(language, prompts, calm);
        }

        #[unsafe(no_mangle)]
        extern "C" fn tasks() {
            CART.tasks();
        }

        #[panic_handler]
        fn panicked(info: &::core::panic::PanicInfo) -> ! {
            sandbox::panic(info)
        }
    };
}
