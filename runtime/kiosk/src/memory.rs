//! What a cabinet remembers from one start to the next.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use kyotai_host::DataDir;
use serde::{Deserialize, Serialize};

use crate::config::Pin;

const FILE: &str = "cabinet.toml";
/// Failures in a row that bench a cart.
const STRIKES: u32 = 3;
/// The input of the go in progress, in case the console dies in it.
pub(crate) const RUNNING_REPLAY: &str = "running.replay";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Memory {
    /// Serves where the config has none.
    pub(crate) pin: Option<Pin>,
    pub(crate) wrong_pins: u32,
    pub(crate) credits: u32,
    /// The config's volume, and the one that the operator chose instead of it.
    pub(crate) volume: Option<(u8, u8)>,
    pub(crate) switched_off: BTreeSet<String>,
    /// Each cart's failures since it last ran well.
    pub(crate) strikes: BTreeMap<String, u32>,
}

impl Memory {
    pub(crate) fn load(data: &DataDir) -> Result<Self> {
        let mut notices = Vec::new();
        let memory = data.load(FILE, &mut notices);
        notices.into_iter().for_each(kyotai_host::warn);
        memory
    }

    /// If the disk is full, play goes on with what is in memory.
    pub(crate) fn keep(&self, data: &DataDir) {
        data.store(FILE, self).unwrap_or_else(kyotai_host::warn);
    }

    pub(crate) fn is_benched(&self, cart: &str) -> bool {
        self.strikes.get(cart).is_some_and(|&strikes| strikes >= STRIKES)
    }

    pub(crate) fn is_on(&self, cart: &str) -> bool {
        !self.switched_off.contains(cart) && !self.is_benched(cart)
    }

    pub(crate) fn strike(&mut self, cart: &str, data: &DataDir) {
        let strikes = self.strikes.entry(cart.to_owned()).or_default();
        *strikes = strikes.saturating_add(1);
        if self.is_benched(cart) {
            kyotai_host::warn(format_args!("{cart} keeps failing, and is benched"));
        }
        self.keep(data);
    }

    pub(crate) fn forgive(&mut self, cart: &str, data: &DataDir) {
        if self.strikes.remove(cart).is_some() {
            self.keep(data);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_the_first_format_opens_whole() {
        let sample = include_str!("../../../fixtures/kiosk-1/cabinet.toml");
        let memory: Memory = kyotai_host::parse_toml(sample).unwrap();
        assert_eq!(
            (memory.credits, memory.volume, memory.is_on("hello")),
            (2, Some((8, 6)), false)
        );
        assert_eq!(format!("version = 1\n{}", toml::to_string(&memory).unwrap()), sample);
    }
}
