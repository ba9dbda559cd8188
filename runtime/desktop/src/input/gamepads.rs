//! The thread that listens to gilrs. Polled once a frame instead, gilrs often misses hot-plugs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{Axis, Event, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};
use kyotai_console::Device;
use kyotai_format::limits::FRAME_RATE;
use kyotai_format::output::Rumble;
use kyotai_host::Remaps;

use super::binding::{Binding, default_binding, described, remapped};
use super::lock;
use super::pad::{Pad, prompts_for};
use super::players::{Identity, Players, PlugId};
use super::system::{Layout, System};
use crate::doctor;

/// The longest that a request for rumble waits.
const POLL_INTERVAL: Duration = Duration::from_millis(8);
/// How long after a hot-plug to look for others that came with it.
const RECOUNT_DELAY: Duration = Duration::from_millis(500);
/// gilrs drives the motors in steps of this length, and would miss anything shorter.
const SHORTEST_RUMBLE: Duration = Duration::from_millis(50);

/// Keeps `players` up to date until it is dropped.
pub(super) fn listen(players: &Arc<Mutex<Players>>) -> Result<()> {
    let players = Arc::downgrade(players);
    thread::Builder::new().name("gamepads".into()).spawn(move || match open() {
        Ok(gilrs) => {
            Listener { gilrs, known: Vec::new(), plugs: 0, recount_at: None }.run(&players)
        }
        Err(error) => kyotai_host::warn(format_args!("gamepads will not work: {error}")),
    })?;
    Ok(())
}

fn open() -> Result<Gilrs, String> {
    // The filters would apply a second dead zone, and drop readings that the binding needs.
    GilrsBuilder::new().with_default_filters(false).build().map_err(|error| error.to_string())
}

fn binding_of(gamepad: &Gamepad) -> (Binding, Layout) {
    let button_code = |button| gamepad.button_code(button).map(|code| code.into_u32());
    let axis_code = |axis| gamepad.axis_code(axis).map(|code| code.into_u32());
    let is_mapped = gamepad.mapping_source() == MappingSource::SdlMappings;
    let has_south = button_code(gilrs::Button::South).is_some();
    let layout = System::HERE.layout(is_mapped, has_south, gamepad.uuid());
    (default_binding((System::HERE, layout), button_code, axis_code), layout)
}

/// The pads that are plugged in, as a console with these remaps would bind them.
pub(crate) fn examine(remaps: &Remaps) -> Result<Vec<doctor::Pad>, String> {
    let mut gilrs = open()?;
    // On Windows and macOS even the pads that were there first come as events.
    let until = Instant::now() + RECOUNT_DELAY;
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        gilrs.next_event_blocking(Some(left));
    }
    let pads = gilrs.gamepads().map(|(_, gamepad)| {
        let (binding, layout) = binding_of(&gamepad);
        let remap = remaps.get(Device::Pad(gamepad.uuid()), 0);
        doctor::Pad {
            name: gamepad.os_name().into(),
            guid: format!("{:032x}", u128::from_be_bytes(gamepad.uuid())),
            layout,
            mapping: gamepad.map_name().map(Into::into),
            is_remapped: remap.is_some(),
            can_rumble: gamepad.is_ff_supported(),
            controls: described(&remapped(&binding, &remap.unwrap_or_default())),
        }
    });
    Ok(pads.collect())
}

struct Listener {
    gilrs: Gilrs,
    known: Vec<Known>,
    plugs: PlugId,
    recount_at: Option<Instant>,
}

struct Known {
    gamepad: GamepadId,
    plug: PlugId,
    node: Option<PathBuf>,
    motor: Option<Motor>,
}

impl Listener {
    fn run(mut self, players: &Weak<Mutex<Players>>) {
        // Pads that are there from the start send no event.
        if let Some(players) = players.upgrade() {
            self.plug_all(&players);
        }
        while let Some(players) = players.upgrade() {
            if let Some(event) = self.gilrs.next_event_blocking(Some(POLL_INTERVAL)) {
                self.handle(event, &players);
            }
            if self.recount_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.recount(&players);
            }
            for known in &mut self.known {
                let request = lock(&players).take_rumble(known.plug);
                if let Some(motor) = &mut known.motor {
                    motor.drive(request);
                }
            }
        }
    }

    fn handle(&mut self, Event { id, event, .. }: Event, players: &Mutex<Players>) {
        let (code, value) = match event {
            EventType::Connected | EventType::Disconnected => {
                if event == EventType::Connected {
                    self.plug_all(players);
                } else if let Some(at) = self.known.iter().position(|known| known.gamepad == id) {
                    lock(players).unplug(self.known.remove(at).plug);
                }
                self.recount_at = cfg!(target_os = "linux").then(|| Instant::now() + RECOUNT_DELAY);
                return;
            }
            EventType::AxisChanged(
                Axis::LeftStickY | Axis::RightStickY | Axis::DPadY,
                up,
                code,
            ) => (code, -up),
            EventType::AxisChanged(_, value, code) | EventType::ButtonChanged(_, value, code) => {
                (code, value)
            }
            _ => return,
        };
        if let Some(known) = self.known.iter().find(|known| known.gamepad == id) {
            lock(players).read(known.plug, code.into_u32(), value);
        }
    }

    fn plug_all(&mut self, players: &Mutex<Players>) {
        let connected = self.gilrs.gamepads().map(|(id, _)| id);
        let is_new = |id: &GamepadId| self.known.iter().all(|known| known.gamepad != *id);
        for id in connected.filter(is_new).collect::<Vec<_>>() {
            let gamepad = self.gilrs.gamepad(id);
            let (binding, layout) = binding_of(&gamepad);
            let node = node(&gamepad);
            let unit = node.as_deref().and_then(unit).unwrap_or_default();
            let identity = Identity { model: gamepad.uuid(), unit };
            let prompts = prompts_for(gamepad.vendor_id(), gamepad.product_id());
            self.plugs += 1;
            lock(players).plug(
                self.plugs,
                identity,
                prompts,
                Pad::new(binding, (System::HERE, layout)),
            );
            let motor = Motor::new(&mut self.gilrs, id);
            self.known.push(Known { gamepad: id, plug: self.plugs, node, motor });
        }
    }

    /// On Linux gilrs takes one hot-plug per wake-up, so even this thread can miss the second of
    /// two. A fresh instance lists what is really there, and takes over if ours is wrong.
    fn recount(&mut self, players: &Mutex<Players>) {
        let lister = GilrsBuilder::new().add_included_mappings(false).with_force_feedback(false);
        let Ok(lister) = lister.build() else { return };
        if lister.gamepads().count() == self.known.len()
            && self.known.iter().all(|known| find(&lister, known).is_some())
        {
            return;
        }
        let Ok(fresh) = open() else { return };
        while let Some(event) = self.gilrs.next_event() {
            self.handle(event, players);
        }
        self.gilrs = fresh;
        self.known.retain_mut(|known| {
            let Some(id) = find(&self.gilrs, known) else {
                lock(players).unplug(known.plug);
                return false;
            };
            known.gamepad = id;
            known.motor = Motor::new(&mut self.gilrs, id);
            true
        });
        self.plug_all(players);
    }
}

fn find(gilrs: &Gilrs, known: &Known) -> Option<GamepadId> {
    gilrs.gamepads().find(|(_, gamepad)| node(gamepad) == known.node).map(|(id, _)| id)
}

#[cfg(target_os = "linux")]
fn node(gamepad: &Gamepad) -> Option<PathBuf> {
    Some(gilrs::LinuxGamepadExt::devpath(gamepad).to_owned())
}

#[cfg(not(target_os = "linux"))]
fn node(_: &Gamepad) -> Option<PathBuf> {
    None
}

/// The device's serial number or Bluetooth address, or else the socket that it is in.
fn unit(node: &std::path::Path) -> Option<String> {
    let device = PathBuf::from("/sys/class/input").join(node.file_name()?).join("device");
    let read = |name| std::fs::read_to_string(device.join(name)).ok();
    ["uniq", "phys"].into_iter().filter_map(read).find(|text| !text.trim().is_empty())
}

/// A pad that refuses to shake plays on without, so errors are dropped here.
struct Motor {
    effect: Effect,
    stop_at: Option<Instant>,
}

impl Motor {
    fn new(gilrs: &mut Gilrs, id: GamepadId) -> Option<Self> {
        let full = |kind| BaseEffect { kind, ..Default::default() };
        let effect = EffectBuilder::new()
            .add_effect(full(BaseEffectType::Strong { magnitude: u16::MAX }))
            .add_effect(full(BaseEffectType::Weak { magnitude: u16::MAX }))
            .gamepads(&[id])
            .finish(gilrs);
        Some(Self { effect: effect.ok()?, stop_at: None })
    }

    fn drive(&mut self, request: Option<Rumble>) {
        if let Some(Rumble { strength, frames }) = request {
            let length = Duration::from_secs(frames.into()) / FRAME_RATE;
            self.stop_at = Some(Instant::now() + length.max(SHORTEST_RUMBLE));
            let gain = if frames == 0 { 0.0 } else { f32::from(strength) / 255.0 };
            let _ = self.effect.set_gain(gain).and_then(|()| self.effect.play());
        } else if self.stop_at.take_if(|at| *at <= Instant::now()).is_some() {
            let _ = self.effect.stop();
        }
    }
}
