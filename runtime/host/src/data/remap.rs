//! The players' own bindings, as they are stored.

use std::collections::BTreeMap;

use kyotai_console::{Device, Merge, Remap, Switch};
use kyotai_format::input::Button;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSwitch {
    code: u32,
    over: bool,
    percent: i8,
}

/// The remap of each device that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaps(BTreeMap<String, BTreeMap<String, StoredSwitch>>);

impl Remaps {
    fn key(device: Device, player: usize) -> String {
        match device {
            Device::Pad(model) => format!("pad-{:032x}", u128::from_be_bytes(model)),
            _ => format!("keyboard-{}", player + 1),
        }
    }

    /// The device's remap. `player` counts only for the keyboard.
    pub fn get(&self, device: Device, player: usize) -> Option<Remap> {
        let switches = self.0.get(&Self::key(device, player))?;
        let switch = |&StoredSwitch { code, over, percent }| Switch { code, over, percent };
        Some(Remap(Button::ALL.map(|button| switches.get(button.name()).map(switch))))
    }

    /// Replaces it.
    pub fn set(&mut self, device: Device, player: usize, remap: Remap) {
        let named = |(button, Switch { code, over, percent }): (Button, _)| {
            (button.name().to_owned(), StoredSwitch { code, over, percent })
        };
        self.0.insert(Self::key(device, player), remap.chosen().map(named).collect());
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
