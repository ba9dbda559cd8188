//! The players' own bindings. page/buttons.js numbers the devices and their controls.

use kyotai::Button;
use kyotai_console::{Blob, Device, Merge, Remap, Switch};

/// The one that was remapped longest ago makes way.
const DEVICES: usize = 16;
/// The keyboard is a device for each of its players. Every higher number is a model of pad.
const KEYBOARDS: u32 = 2;

/// A device, then a control for each button, or 0.
type Row = [u32; 1 + Button::ALL.len()];

#[derive(Clone, Default)]
pub(crate) struct Bindings(heapless::Vec<Row, DEVICES>);

pub(crate) fn device(number: u32) -> Device {
    match number {
        ..KEYBOARDS => Device::Keyboard,
        _ => Device::Pad(u128::from(number).to_le_bytes()),
    }
}

impl Bindings {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(&self, device: u32) -> Option<Remap> {
        let [_, codes @ ..] = self.0.iter().find(|row| row[0] == device)?;
        Some(Remap(codes.map(|code| (code != 0).then_some(Switch::button(code)))))
    }

    pub(crate) fn set(&mut self, device: Device, player: usize, remap: Remap) {
        let mut row = Row::default();
        row[0] = match device {
            Device::Pad(model) => u128::from_le_bytes(model) as u32,
            _ => player as u32,
        };
        remap.chosen().for_each(|(button, switch)| row[1 + button as usize] = switch.code);
        self.put(row);
    }

    fn put(&mut self, row: Row) {
        self.0.retain(|old| old[0] != row[0]);
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.extend([row]);
    }

    /// The buttons that a control presses, as bits.
    pub(crate) fn buttons(&self, device: u32, control: u32, usual: Option<Button>) -> u16 {
        let (remap, switch) = (self.get(device).unwrap_or_default(), Switch::button(control));
        let other_player = (device < KEYBOARDS).then(|| self.get(device ^ 1)).flatten();
        let is_left =
            remap.leaves(switch, usual) && other_player.is_none_or(|it| it.leaves(switch, None));
        let chosen =
            remap.chosen().filter(|&(_, chosen)| chosen == switch).map(|(button, _)| button);
        chosen.chain(usual.filter(|_| is_left)).fold(0, |bits, button| bits | button.bit())
    }
}

impl Merge for Bindings {
    fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        theirs.0.retain(|row| self.0.contains(row) || !base.0.contains(row));
        self.0.iter().filter(|row| !base.0.contains(row)).for_each(|&row| theirs.put(row));
        theirs
    }
}

impl Blob for Bindings {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        out(bytemuck::cast_slice(&self.0));
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ size_of::<Row>() }>() else { return None };
        (rows.len() <= DEVICES).then(|| Self(rows.iter().map(|&row| bytemuck::cast(row)).collect()))
    }
}
