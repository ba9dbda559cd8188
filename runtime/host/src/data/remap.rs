//! Buttons that a player has bound to controls of their choice.

use std::collections::BTreeMap;

use kyotai_format::input::Button;
use serde::{Deserialize, Serialize};

use super::Merge;

/// What a remap belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard, which has a remap for each player.
    Keyboard,
    /// Every pad of the model with this SDL id.
    Pad([u8; 16]),
}

/// A key, a button, or one way of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    /// The system's number for the control.
    pub code: u32,
    /// It is on while its reading is over `percent`; otherwise, while that is under.
    pub over: bool,
    /// The reading at which it turns on.
    pub percent: i8,
}

impl Switch {
    /// A plain key or button.
    pub const fn button(code: u32) -> Self {
        Self { code, over: true, percent: 50 }
    }
}

/// A switch for some of the buttons, in the order of [`Button::ALL`].
pub type Remap = [Option<Switch>; Button::ALL.len()];

/// The remap of each device that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaps(BTreeMap<String, BTreeMap<String, Switch>>);

impl Remaps {
    fn key(device: Device, player: usize) -> String {
        match device {
            Device::Keyboard => format!("keyboard-{}", player + 1),
            Device::Pad(model) => format!("pad-{:032x}", u128::from_be_bytes(model)),
        }
    }

    /// The device's remap. `player` counts only for the keyboard.
    pub fn get(&self, device: Device, player: usize) -> Option<Remap> {
        let switches = self.0.get(&Self::key(device, player))?;
        Some(Button::ALL.map(|button| switches.get(button.name()).copied()))
    }

    /// Replaces it.
    pub fn set(&mut self, device: Device, player: usize, remap: Remap) {
        let named =
            |(button, switch): (Button, Option<Switch>)| Some((button.name().to_owned(), switch?));
        let named = Button::ALL.into_iter().zip(remap).filter_map(named);
        self.0.insert(Self::key(device, player), named.collect());
    }

    /// No device has one.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Merge for Remaps {
    fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        theirs.0.retain(|device, remap| {
            self.0.contains_key(device) || base.0.get(device) != Some(remap)
        });
        let changed = self.0.iter().filter(|&(device, remap)| base.0.get(device) != Some(remap));
        theirs.0.extend(changed.map(|(device, remap)| (device.clone(), remap.clone())));
        theirs
    }
}
