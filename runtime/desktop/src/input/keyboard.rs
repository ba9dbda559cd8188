//! The keyboard. Keys are places, named as on a US layout, so they stay together on any other.

use std::collections::VecDeque;

use kyotai_console::{Controls, Device, Hotkey, Switch};
use kyotai_format::input::{Button, Prompts};
use kyotai_host::Remaps;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::latch::Buttons;

/// What each keyboard player's keys are called.
const PROMPTS: [Prompts; 2] = [Prompts::Keys1, Prompts::Keys2];

/// Key, player and button.
const KEYS: [(KeyCode, usize, Button); 25] = [
    (KeyCode::ArrowUp, 0, Button::Up),
    (KeyCode::ArrowDown, 0, Button::Down),
    (KeyCode::ArrowLeft, 0, Button::Left),
    (KeyCode::ArrowRight, 0, Button::Right),
    (KeyCode::KeyZ, 0, Button::A),
    (KeyCode::Space, 0, Button::A),
    (KeyCode::KeyX, 0, Button::B),
    (KeyCode::KeyC, 0, Button::X),
    (KeyCode::KeyV, 0, Button::Y),
    (KeyCode::KeyB, 0, Button::L),
    (KeyCode::KeyN, 0, Button::R),
    (KeyCode::Enter, 0, Button::Start),
    (KeyCode::Backspace, 0, Button::Select),
    (KeyCode::KeyW, 1, Button::Up),
    (KeyCode::KeyS, 1, Button::Down),
    (KeyCode::KeyA, 1, Button::Left),
    (KeyCode::KeyD, 1, Button::Right),
    (KeyCode::KeyF, 1, Button::A),
    (KeyCode::KeyG, 1, Button::B),
    (KeyCode::KeyR, 1, Button::X),
    (KeyCode::KeyT, 1, Button::Y),
    (KeyCode::KeyQ, 1, Button::L),
    (KeyCode::KeyE, 1, Button::R),
    (KeyCode::Digit1, 1, Button::Start),
    (KeyCode::Digit2, 1, Button::Select),
];

const HOTKEYS: [(KeyCode, Hotkey); 7] = [
    (KeyCode::F1, Hotkey::Inspector),
    (KeyCode::F5, Hotkey::Pause),
    (KeyCode::F6, Hotkey::StepBack),
    (KeyCode::F7, Hotkey::StepForward),
    (KeyCode::F8, Hotkey::Slow),
    (KeyCode::F9, Hotkey::Gif),
    (KeyCode::F10, Hotkey::Screenshot),
];

const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Tool keys that can wait for an update. The queue never grows past this.
const WAITING_HOTKEYS: usize = 4;

/// What a key press means outside the keyboard's own state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    Player(usize),
    Fullscreen,
}

pub(super) struct Keyboard {
    /// As [`KEYS`], with the players' remaps, and whether each is down.
    keys: Vec<((KeyCode, usize, Button), bool)>,
    prompts: [Prompts; 2],
    raw_press: Option<Switch>,
    players: [Buttons; 2],
    alt: bool,
    home: bool,
    hotkeys: VecDeque<Hotkey>,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        Self {
            keys: KEYS.map(|key| (key, false)).into(),
            prompts: PROMPTS,
            raw_press: None,
            players: Default::default(),
            alt: false,
            home: false,
            hotkeys: VecDeque::with_capacity(WAITING_HOTKEYS),
        }
    }

    /// A chosen key replaces its button's usual ones, and is taken from whatever it did before.
    pub(super) fn remap(&mut self, remaps: &Remaps) {
        self.release_all();
        let (mut keys, mut chosen) = (KEYS.to_vec(), Vec::new());
        for (player, usual) in PROMPTS.into_iter().enumerate() {
            let remap = remaps.get(Device::Keyboard, player);
            // A remapped keyboard is often an arcade panel, whose keys have no names.
            self.prompts[player] = if remap.is_some() { Prompts::Pad } else { usual };
            for (button, switch) in Button::ALL.into_iter().zip(remap.unwrap_or_default().0) {
                let key = switch.map(|switch| PhysicalKey::from_scancode(switch.code));
                let Some(PhysicalKey::Code(key)) = key else { continue };
                keys.retain(|&(usual, of, does)| usual != key && (of, does) != (player, button));
                chosen.push((key, player, button));
            }
        }
        self.keys = chosen.into_iter().chain(keys).map(|key| (key, false)).collect();
    }

    pub(super) fn prompts(&self, player: usize) -> Prompts {
        self.prompts[player]
    }

    pub(super) fn set_alt(&mut self, alt: bool) {
        self.alt = alt;
    }

    pub(super) fn press(&mut self, key: KeyCode, repeat: bool) -> Option<Press> {
        let digits = DIGITS.into_iter().zip((0..).map(Hotkey::Digit));
        if let Some((_, hotkey)) =
            HOTKEYS.into_iter().chain(digits).find(|&(bound, _)| bound == key)
        {
            let repeats = matches!(hotkey, Hotkey::StepBack | Hotkey::StepForward);
            if (repeats || !repeat) && self.hotkeys.len() < WAITING_HOTKEYS {
                self.hotkeys.push_back(hotkey);
            }
        }
        match key {
            _ if repeat => None,
            KeyCode::F11 => Some(Press::Fullscreen),
            KeyCode::Enter if self.alt => Some(Press::Fullscreen),
            KeyCode::Escape => {
                self.home = true;
                None
            }
            _ => {
                self.raw_press = key.to_scancode().map(Switch::button);
                self.set(key, true).map(Press::Player)
            }
        }
    }

    pub(super) fn release(&mut self, key: KeyCode) {
        self.set(key, false);
    }

    /// For when the window loses the focus, and will not hear the keys come up.
    pub(super) fn release_all(&mut self) {
        self.alt = false;
        self.keys.iter_mut().for_each(|(_, down)| *down = false);
        self.players.iter_mut().for_each(|buttons| _ = buttons.set(0));
    }

    pub(super) fn sample(&mut self, controls: &mut Controls) {
        for (pad, buttons) in controls.input.pads.iter_mut().zip(&mut self.players) {
            pad.buttons |= buttons.sample();
        }
        controls.home |= std::mem::take(&mut self.home);
        controls.raw_press = self.raw_press.take().map(|switch| (Device::Keyboard, switch));
        controls.hotkey = self.hotkeys.pop_front();
    }

    /// Returns the player whose key this is.
    fn set(&mut self, key: KeyCode, down: bool) -> Option<usize> {
        let ((_, player, _), is_down) =
            self.keys.iter_mut().find(|((bound, ..), _)| *bound == key)?;
        let player = *player;
        *is_down = down;
        let held = self.keys.iter().filter(|&&((_, of, _), down)| down && of == player);
        let held = held.fold(0, |bits, ((.., button), _)| bits | button.bit());
        self.home |= self.players[player].set(held);
        Some(player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(keyboard: &mut Keyboard) -> Controls {
        let mut controls = Controls::default();
        keyboard.sample(&mut controls);
        controls
    }

    #[test]
    fn both_players_have_every_button_and_lose_them_with_the_focus() {
        for button in Button::ALL {
            let mut keyboard = Keyboard::new();
            for (key, ..) in KEYS.into_iter().filter(|&(.., bound)| bound == button) {
                keyboard.press(key, false);
            }
            let held = sample(&mut keyboard).input.pads.map(|pad| pad.buttons);
            assert_eq!(held, [button.bit(), button.bit(), 0, 0]);
            keyboard.release_all();
            assert_eq!(sample(&mut keyboard).input, Default::default());
        }
    }

    #[test]
    fn a_remapped_key_leaves_its_old_job_and_ousts_the_usual_key() {
        let mut keyboard = Keyboard::new();
        keyboard.press(KeyCode::KeyW, false);
        let (device, switch) = sample(&mut keyboard).raw_press.unwrap();
        let (mut remaps, mut remap) = (Remaps::default(), kyotai_console::Remap::default());
        remap.0[Button::A as usize] = Some(switch);
        remaps.set(device, 0, remap);
        keyboard.remap(&remaps);
        let mut tap = |key| {
            keyboard.press(key, false);
            keyboard.release(key);
            sample(&mut keyboard).input.pads.map(|pad| pad.buttons)
        };
        assert_eq!(tap(KeyCode::KeyW), [Button::A.bit(), 0, 0, 0]);
        assert_eq!(tap(KeyCode::KeyZ), [0; 4]);
        assert_eq!(tap(KeyCode::KeyX), [Button::B.bit(), 0, 0, 0]);
    }

    #[test]
    fn alt_enter_is_full_screen_and_not_start() {
        let mut keyboard = Keyboard::new();
        keyboard.set_alt(true);
        assert_eq!(keyboard.press(KeyCode::Enter, false), Some(Press::Fullscreen));
        assert_eq!(keyboard.press(KeyCode::Enter, true), None);
        assert_eq!(sample(&mut keyboard), Controls::default());
    }

    #[test]
    fn only_the_step_keys_repeat() {
        let mut keyboard = Keyboard::new();
        for key in [KeyCode::F5, KeyCode::F7, KeyCode::Escape] {
            keyboard.press(key, false);
            keyboard.press(key, true);
        }
        let seen = [(); 4].map(|()| sample(&mut keyboard)).map(|seen| (seen.hotkey, seen.home));
        let step = (Some(Hotkey::StepForward), false);
        assert_eq!(seen, [(Some(Hotkey::Pause), true), step, step, (None, false)]);
    }
}
