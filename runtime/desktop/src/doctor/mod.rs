//! What this computer gives a console.

mod window;

use std::collections::BTreeMap;
use std::thread;

use kyotai_gpu::{Gpu, Trial};
use kyotai_host::{Home, Speaker};
use serde::Serialize;

pub use crate::input::Layout;
use crate::{input, sound};

/// All that was found. A part that fails says why, and the rest is still examined.
#[derive(Debug, Serialize)]
pub struct Findings {
    /// The graphics device that a console would use.
    pub adapter: Option<Adapter>,
    /// The two video chips.
    pub chips: Trial,
    /// The one that `auto` takes: `gpu` or `cpu`.
    pub auto: &'static str,
    /// A window, if one opens.
    pub display: Option<Display>,
    /// Why none does.
    pub display_trouble: Option<String>,
    /// The sound.
    pub sound: Sound,
    /// The gamepads.
    pub pads: Vec<Pad>,
    /// Why none can be read.
    pub pads_trouble: Option<String>,
}

/// A graphics device.
#[derive(Debug, Serialize)]
pub struct Adapter {
    /// As its driver gives it.
    pub name: String,
    /// `vulkan`, `dx12`, `metal` or `gl`.
    pub backend: &'static str,
    /// The driver and its version.
    pub driver: String,
    /// It runs on the processor.
    pub is_emulated: bool,
}

/// What a window was seen to do.
#[derive(Debug, Serialize)]
pub struct Display {
    /// `wayland`, `x11`, `windows` or `macos`.
    pub system: &'static str,
    /// The monitor's rate, as the system gives it.
    pub hertz: Option<f64>,
    /// How many frames the window took in a second, when it was given all that it would.
    pub frames_per_second: Option<u32>,
    /// A graphics driver drew in it.
    pub is_accelerated: bool,
}

/// The sound devices.
#[derive(Debug, Serialize)]
pub struct Sound {
    /// The one that a console would play on.
    pub device: Option<Speaker>,
    /// From an update to its sound, as far as the device tells.
    pub delay_milliseconds: Option<u32>,
    /// Why that is not the one that is wanted.
    pub trouble: Option<String>,
    /// Those that can be chosen.
    pub devices: Vec<Speaker>,
}

/// A gamepad.
#[derive(Debug, Serialize)]
pub struct Pad {
    /// As the system gives it.
    pub name: String,
    /// Its id in SDL's database.
    pub guid: String,
    /// How its buttons are known.
    pub layout: Layout,
    /// The name of its entry in the database.
    pub mapping: Option<String>,
    /// The player has bound its buttons anew.
    pub is_remapped: bool,
    /// It can shake.
    pub can_rumble: bool,
    /// For each of the console's controls, the system's codes for what works it, in hexadecimal.
    pub controls: BTreeMap<&'static str, Vec<String>>,
}

/// Opens a window for a second, and tries the GPU chip anew. Call it on the main thread.
pub fn examine(home: &Home) -> Findings {
    let (wanted, remaps) = (home.sound_device(), &home.settings.buttons);
    let (sound, pads) = thread::scope(|scope| {
        let pads = scope.spawn(|| input::examine(remaps));
        (sound::examine(wanted), pads.join().unwrap_or_else(|_| Err("gilrs failed".into())))
    });
    let try_chips = |gpu: Option<&Gpu>| {
        let chips =
            gpu.map_or_else(|| Trial::run(None), |gpu| Trial::run_and_keep(gpu, &home.data));
        (gpu.map(adapter_of), chips)
    };
    let (display, (adapter, chips)) = match window::examine(try_chips) {
        Ok((display, tried)) => (Ok(display), tried),
        Err(error) => (Err(format!("{error:#}")), try_chips(Gpu::headless().ok().as_ref())),
    };
    let is_real = adapter.as_ref().is_some_and(|adapter| !adapter.is_emulated);
    Findings {
        auto: if is_real && chips.has_passed() { "gpu" } else { "cpu" },
        adapter,
        chips,
        display_trouble: display.as_ref().err().cloned(),
        display: display.ok(),
        sound,
        pads_trouble: pads.as_ref().err().cloned(),
        pads: pads.unwrap_or_default(),
    }
}

fn adapter_of(gpu: &Gpu) -> Adapter {
    let info = gpu.adapter.get_info();
    Adapter {
        driver: format!("{} {}", info.driver, info.driver_info).trim().into(),
        name: info.name,
        backend: info.backend.to_str(),
        is_emulated: gpu.is_emulated(),
    }
}
