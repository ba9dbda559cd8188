//! Which pad is which player.

use kyotai_console::{Controls, Device, Switch};
use kyotai_format::input::{PadInput, Prompts};
use kyotai_format::limits::PADS;
use kyotai_format::output::Rumble;
use kyotai_host::Remaps;

use super::binding::Code;
use super::pad::Pad;

/// Names a pad from when it is plugged in until it is unplugged.
pub(super) type PlugId = u64;

/// What a pad is recognised by when it comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    pub(super) model: [u8; 16],
    /// Tells two of a model apart: a serial number or a socket. Empty if unknown.
    pub(super) unit: String,
}

struct Plugged {
    id: PlugId,
    identity: Identity,
    prompts: Prompts,
    pad: Pad,
    slot: Option<usize>,
    rumble: Option<Rumble>,
}

#[derive(Default)]
pub(super) struct Players {
    plugged: Vec<Plugged>,
    /// The pad that each empty slot is kept for.
    kept_for: [Option<Identity>; PADS],
    /// The player has lost their pad, and has not gone on with something else.
    unplugged: [bool; PADS],
    /// The only pad is player 1 for now. It keeps its own slot for when the others come back.
    standing_in: bool,
    last_pressed: [Option<Prompts>; PADS],
    home: bool,
    raw_press: Option<(Device, Switch)>,
    remaps: Remaps,
    activity: bool,
}

impl Players {
    pub(super) fn plug(&mut self, id: PlugId, identity: Identity, prompts: Prompts, mut pad: Pad) {
        pad.remap(&self.remaps.get(Device::Pad(identity.model), 0).unwrap_or_default());
        let kept = || self.kept_for.iter().map(Option::as_ref);
        let slot = kept().position(|kept| kept == Some(&identity)).or_else(|| {
            kept().position(|kept| kept.is_some_and(|kept| kept.model == identity.model))
        });
        if let Some(slot) = slot {
            self.occupy(slot);
        }
        self.standing_in = false;
        self.plugged.push(Plugged { id, identity, prompts, pad, slot, rumble: None });
    }

    /// Returns whether the remaps are new.
    pub(super) fn remap(&mut self, remaps: &Remaps) -> bool {
        if self.remaps == *remaps {
            return false;
        }
        self.remaps = remaps.clone();
        for Plugged { pad, identity, .. } in &mut self.plugged {
            pad.remap(&remaps.get(Device::Pad(identity.model), 0).unwrap_or_default());
        }
        true
    }

    /// Whatever the pad held goes with it.
    pub(super) fn unplug(&mut self, id: PlugId) {
        let Some(index) = self.index_of(id) else { return };
        let gone = self.plugged.remove(index);
        if let Some(slot) = gone.slot {
            self.kept_for[slot] = Some(gone.identity);
            self.unplugged[if self.standing_in { 0 } else { slot }] = true;
        }
        self.standing_in = false;
    }

    pub(super) fn read(&mut self, id: PlugId, code: Code, value: f32) {
        let Some(index) = self.index_of(id) else { return };
        let change = self.plugged[index].pad.read(code, value);
        self.home |= change.home;
        let device = Device::Pad(self.plugged[index].identity.model);
        self.raw_press = change.raw.map(|switch| (device, switch)).or(self.raw_press);
        if !change.pressed {
            return;
        }
        self.activity = true;
        if self.plugged[index].slot.is_none() {
            let is_free = |&slot: &usize| self.plugged.iter().all(|pad| pad.slot != Some(slot));
            let Some(slot) = (0..PADS).find(is_free) else { return };
            self.plugged[index].slot = Some(slot);
            self.occupy(slot);
        }
        self.standing_in = self.gamepads().count() == 1;
        if let Some(player) = self.player_of(index) {
            self.pressed_on(player, self.plugged[index].prompts);
        }
    }

    /// Notes that `player` pressed something on a device with these prompts.
    pub(super) fn pressed_on(&mut self, player: usize, prompts: Prompts) {
        self.last_pressed[player] = Some(prompts);
        self.unplugged[player] = false;
    }

    /// Adds what the pads did since the last call.
    pub(super) fn sample(&mut self, controls: &mut Controls) {
        for index in 0..self.plugged.len() {
            let input = self.plugged[index].pad.sample();
            self.activity |= self.plugged[index].pad.is_in_use();
            if let Some(player) = self.player_of(index) {
                let shared = &mut controls.input.pads[player];
                *shared = PadInput { buttons: shared.buttons | input.buttons, ..input };
            }
        }
        let untouched = match self.gamepads().next() {
            Some(pad) => [pad.prompts; PADS],
            None => [Prompts::Keys1, Prompts::Keys2, Prompts::Pad, Prompts::Pad],
        };
        controls.prompts = std::array::from_fn(|at| self.last_pressed[at].unwrap_or(untouched[at]));
        controls.home |= std::mem::take(&mut self.home);
        controls.raw_press = self.raw_press.take().or(controls.raw_press);
        controls.unplugged = self.unplugged;
        controls.gamepads = self.gamepads().count();
    }

    pub(super) fn take_activity(&mut self) -> bool {
        std::mem::take(&mut self.activity)
    }

    pub(super) fn rumble(&mut self, requests: [Option<Rumble>; PADS]) {
        for index in 0..self.plugged.len() {
            if let Some(request) = self.player_of(index).and_then(|player| requests[player]) {
                self.plugged[index].rumble = Some(request);
            }
        }
    }

    pub(super) fn take_rumble(&mut self, id: PlugId) -> Option<Rumble> {
        self.index_of(id).and_then(|index| self.plugged[index].rumble.take())
    }

    /// Leaves out what only seems to be one.
    fn gamepads(&self) -> impl Iterator<Item = &Plugged> {
        self.plugged.iter().filter(|it| it.slot.is_some() || !it.pad.is_doubtful())
    }

    fn occupy(&mut self, slot: usize) {
        self.kept_for[slot] = None;
        self.unplugged[slot] = false;
    }

    fn index_of(&self, id: PlugId) -> Option<usize> {
        self.plugged.iter().position(|pad| pad.id == id)
    }

    fn player_of(&self, index: usize) -> Option<usize> {
        self.plugged[index].slot.map(|slot| if self.standing_in { 0 } else { slot })
    }
}

#[cfg(test)]
mod tests {
    use kyotai_format::input::Button;

    use super::super::binding::Action;
    use super::super::system::{Layout, System};
    use super::*;

    fn plug(players: &mut Players, id: PlugId, model: u8, unit: &str) {
        let identity = Identity { model: [model; 16], unit: unit.into() };
        let pad =
            Pad::new(vec![(0, Action::Above(0.5, Button::A))], (System::Linux, Layout::Database));
        players.plug(id, identity, Prompts::Nintendo, pad);
    }

    fn sample(players: &mut Players) -> Controls {
        let mut controls = Controls::default();
        players.sample(&mut controls);
        controls
    }

    /// Taps a pad and says which player's button that was.
    fn tap(players: &mut Players, id: PlugId) -> Option<usize> {
        players.read(id, 0, 1.0);
        players.read(id, 0, 0.0);
        let pads = sample(players).input.pads;
        sample(players);
        pads.iter().position(|pad| pad.buttons != 0)
    }

    /// Two pads of one model, as players 1 and 2.
    fn twins() -> Players {
        let mut players = Players::default();
        for (id, unit) in [(0, "left"), (1, "right")] {
            plug(&mut players, id, 7, unit);
            assert_eq!(tap(&mut players, id), Some(id as usize));
        }
        players
    }

    #[test]
    fn slots_go_in_the_order_of_first_presses_and_a_fifth_pad_gets_none() {
        let mut players = Players::default();
        (0..5).for_each(|id| plug(&mut players, id, id as u8, ""));
        let slots = [2, 0, 4, 1, 3].map(|id| tap(&mut players, id));
        assert_eq!(slots, [Some(0), Some(1), Some(2), Some(3), None]);
        assert_eq!(sample(&mut players).gamepads, 5);
    }

    #[test]
    fn unplugging_lets_go_and_replugging_elsewhere_returns_the_slot() {
        let mut players = twins();
        players.read(1, 0, 1.0);
        players.unplug(1);
        let controls = sample(&mut players);
        assert_eq!(controls.unplugged, [false, true, false, false]);
        assert_eq!(controls.input.pads[1].buttons, 0);
        plug(&mut players, 2, 7, "another socket");
        assert_eq!(sample(&mut players).unplugged, [false; PADS]);
        assert_eq!(tap(&mut players, 2), Some(1));
    }

    #[test]
    fn identical_pads_keep_their_slots_in_whatever_order_they_return() {
        let mut players = twins();
        players.unplug(0);
        players.unplug(1);
        plug(&mut players, 2, 7, "right");
        plug(&mut players, 3, 7, "left");
        assert_eq!([2, 3].map(|id| tap(&mut players, id)), [Some(1), Some(0)]);
    }

    #[test]
    fn the_only_pad_is_player_one_until_the_other_returns() {
        let mut players = twins();
        players.unplug(0);
        assert_eq!(tap(&mut players, 1), Some(0));
        assert_eq!(sample(&mut players).unplugged, [false; PADS]);
        plug(&mut players, 2, 7, "left");
        assert_eq!([1, 2].map(|id| tap(&mut players, id)), [Some(1), Some(0)]);
    }

    #[test]
    fn another_pad_takes_a_waiting_slot_over() {
        let mut players = twins();
        players.unplug(0);
        plug(&mut players, 2, 8, "");
        assert!(sample(&mut players).unplugged[0]);
        assert_eq!(tap(&mut players, 2), Some(0));
        plug(&mut players, 3, 7, "left");
        assert_eq!(tap(&mut players, 3), Some(2));
    }

    #[test]
    fn the_keyboard_shares_a_slot_and_prompts_follow_the_last_press() {
        let mut players = Players::default();
        players.pressed_on(0, Prompts::Keys1);
        plug(&mut players, 0, 7, "");
        assert_eq!(sample(&mut players).prompts[0], Prompts::Keys1);
        assert_eq!(tap(&mut players, 0), Some(0));
        assert_eq!(sample(&mut players).prompts[0], Prompts::Nintendo);
        players.unplug(0);
        players.pressed_on(0, Prompts::Keys1);
        assert_eq!(sample(&mut players).unplugged, [false; PADS]);
    }

    #[test]
    fn rumble_goes_once_to_the_players_own_pad() {
        let mut players = twins();
        let shake = Some(Rumble { strength: 200, frames: 6 });
        players.rumble([None, shake, None, None]);
        players.rumble([None; PADS]);
        assert_eq!([0, 1, 1].map(|id| players.take_rumble(id)), [None, shake, None]);
    }
}
