//! What gilrs's codes and mappings mean on each system.

use serde::Serialize;

use super::binding::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    /// evdev's type and code.
    Linux,
    /// Button, axis or hat, and its index.
    Windows,
    /// HID's page and usage.
    MacOs,
}

/// How it is known which of a device's buttons is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// From SDL's database of gamepads, or `SDL_GAMECONTROLLERCONFIG`.
    Database,
    /// The system's driver names them.
    Driver,
    /// They have only numbers, as on an arcade encoder.
    Encoder,
}

impl System {
    pub(super) const HERE: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    /// Without a mapping, gilrs calls some button South on every system but Linux.
    pub(super) fn layout(self, is_mapped: bool, has_south: bool, model: [u8; 16]) -> Layout {
        match self {
            _ if !has_south => Layout::Encoder,
            _ if is_mapped => Layout::Database,
            Self::Linux => Layout::Driver,
            // gilrs gives no id to the pads whose buttons Windows names.
            Self::Windows if model == [0; 16] => Layout::Driver,
            Self::Windows | Self::MacOs => Layout::Encoder,
        }
    }

    pub(super) fn first_encoder_button(self) -> Code {
        match self {
            Self::Linux => 0x1_0120,
            Self::Windows => 0,
            Self::MacOs => 0x9_0001,
        }
    }

    /// Unlike a button or a hat, such a control may rest anywhere.
    pub(super) fn is_analogue(self, code: Code) -> bool {
        match (self, code >> 16, code & 0xffff) {
            (Self::Linux, 3, axis) => !(0x10..0x18).contains(&axis),
            (Self::Windows, 1, _) | (Self::MacOs, 1, 0x30..=0x38) | (Self::MacOs, 2, _) => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use gilrs::{Axis, Button as PadButton};
    use kyotai_format::input::Button;

    use super::super::binding::default_binding;
    use super::super::pad::Pad;
    use super::*;

    #[test]
    fn an_encoder_has_the_same_buttons_where_gilrs_guesses_a_layout_for_it() {
        // What gilrs calls South, and the first axis.
        for (system, south, x) in
            [(System::Windows, 1, 0x1_0000), (System::MacOs, 0x9_0001, 0x1_0030)]
        {
            let kind = (system, system.layout(false, true, [3; 16]));
            let button_code = |button| (button == PadButton::South).then_some(south);
            let binding =
                default_binding(kind, button_code, |axis| (axis == Axis::LeftStickX).then_some(x));
            let mut pad = Pad::new(binding, kind);
            let first = system.first_encoder_button();
            let seen = [first, first + 1, first + 9, x].map(|code| {
                pad.read(code, 1.0);
                let held = pad.sample().buttons;
                pad.read(code, 0.0);
                held
            });
            assert_eq!(seen, [Button::A, Button::B, Button::Start, Button::Right].map(Button::bit));
            assert!(system.is_analogue(x) && !system.is_analogue(first));
        }
    }

    #[test]
    fn known_pads_are_not_taken_for_encoders() {
        assert_eq!(System::Windows.layout(false, true, [0; 16]), Layout::Driver);
        assert_eq!(System::Linux.layout(false, true, [3; 16]), Layout::Driver);
        assert_eq!(System::MacOs.layout(true, true, [3; 16]), Layout::Database);
    }
}
