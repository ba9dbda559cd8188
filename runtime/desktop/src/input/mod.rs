//! Gamepads, keyboard and mouse, gathered into one [`Controls`] for each update.

mod binding;
mod doubt;
mod gamepads;
mod keyboard;
mod latch;
mod mouse;
mod pad;
mod players;
mod system;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use kyotai_console::Controls;
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_host::Remaps;
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::PhysicalKey;

pub(crate) use self::gamepads::examine;
use self::keyboard::{Keyboard, Press};
use self::mouse::Mouse;
use self::players::Players;
pub use self::system::Layout;
use crate::screen::Viewport;

/// Something that a player asks of the window.
pub(crate) enum Request {
    ToggleFullscreen,
}

pub(crate) struct Devices {
    /// Shared with the gamepad thread.
    players: Arc<Mutex<Players>>,
    keyboard: Keyboard,
    mouse: Mouse,
}

impl Devices {
    pub(crate) fn start() -> Result<Self> {
        let devices = Self::without_gamepads();
        gamepads::listen(&devices.players)?;
        Ok(devices)
    }

    fn without_gamepads() -> Self {
        let (keyboard, mouse) = (Keyboard::new(), Mouse::default());
        Self { players: Arc::default(), keyboard, mouse }
    }

    pub(crate) fn window_event(&mut self, event: WindowEvent) -> Option<Request> {
        match event {
            // Synthetic presses are keys held over from another window, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return self.key(&event);
            }
            WindowEvent::ModifiersChanged(keys) => self.keyboard.set_alt(keys.state().alt_key()),
            WindowEvent::Focused(false) => {
                self.keyboard.release_all();
                self.mouse.release_all();
            }
            WindowEvent::CursorMoved { position, .. } => self.mouse.move_to(Some(position)),
            WindowEvent::CursorLeft { .. } => self.mouse.move_to(None),
            WindowEvent::MouseInput { button, state, .. } => {
                self.mouse.set_button(button, state.is_pressed());
            }
            _ => {}
        }
        None
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Request> {
        let PhysicalKey::Code(key) = event.physical_key else { return None };
        if !event.state.is_pressed() {
            self.keyboard.release(key);
            return None;
        }
        match self.keyboard.press(key, event.repeat)? {
            Press::Fullscreen => Some(Request::ToggleFullscreen),
            Press::Player(player) => {
                lock(&self.players).pressed_on(player, self.keyboard.prompts(player));
                None
            }
        }
    }

    /// All that happened since the last call.
    pub(crate) fn sample(&mut self, viewport: Viewport) -> Controls {
        let mut controls = Controls::default();
        self.keyboard.sample(&mut controls);
        lock(&self.players).sample(&mut controls);
        controls.input.pointer = self.mouse.sample(viewport);
        controls
    }

    pub(crate) fn remap(&mut self, remaps: &Remaps) {
        if lock(&self.players).remap(remaps) {
            self.keyboard.remap(remaps);
        }
    }

    pub(crate) fn rumble(&self, requests: [Option<Rumble>; PADS]) {
        lock(&self.players).rumble(requests);
    }

    /// Whether anyone has used a pad since the last call.
    pub(crate) fn take_pad_activity(&self) -> bool {
        lock(&self.players).take_activity()
    }

    pub(crate) fn mouse_in_use(&self) -> bool {
        self.mouse.is_in_use()
    }
}

/// The keyboard plays on even if the gamepad thread has panicked.
fn lock(players: &Mutex<Players>) -> MutexGuard<'_, Players> {
    players.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use kyotai_format::input::{Button, Prompts};
    use winit::keyboard::KeyCode;

    use super::binding::Action;
    use super::pad::Pad;
    use super::players::Identity;
    use super::system::System;
    use super::*;

    fn sample(devices: &mut Devices) -> Controls {
        devices.sample(Viewport::fit((640, 480).into(), Default::default(), 0))
    }

    #[test]
    fn a_pad_and_the_keys_add_up_without_allocating() {
        let mut devices = Devices::without_gamepads();
        let identity = Identity { model: [0; 16], unit: String::new() };
        let pad =
            Pad::new(vec![(0, Action::Above(0.5, Button::A))], (System::Linux, Layout::Database));
        lock(&devices.players).plug(1, identity, Prompts::Pad, pad);
        let allocations = allocation_counter::measure(|| {
            for key in [KeyCode::KeyX, KeyCode::F7].into_iter().cycle().take(100) {
                devices.keyboard.press(key, false);
            }
            lock(&devices.players).read(1, 0, 1.0);
            devices.rumble([Some(Rumble { strength: 1, frames: 1 }); PADS]);
            let held = sample(&mut devices).input.pads[0].buttons;
            assert_eq!(held, Button::A.bit() | Button::B.bit());
        });
        assert_eq!(allocations.count_total, 0);
    }
}
