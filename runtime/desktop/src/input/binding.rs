//! Which control of a device does what, as a table.

use std::collections::BTreeMap;

use gilrs::{Axis, Button as PadButton};
use kyotai_console::{Remap, Switch};
use kyotai_format::input::Button;

use super::system::{Layout, System};

/// The system's number for a button or an axis of a device.
pub(super) type Code = u32;

/// Buttons read from 0 to 1; axes from -1 to 1, with right and down positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// Holds a button while the reading is above this.
    Above(f32, Button),
    /// Holds a button while the reading is below this.
    Below(f32, Button),
    /// Moves the left (0) or right (1) stick along x (0) or y (1).
    Stick {
        stick: usize,
        axis: usize,
    },
    Home,
}

pub(super) type Binding = Vec<(Code, Action)>;

impl Action {
    /// The ways in which the control of this action can be pressed.
    pub(super) fn switches(self, code: Code) -> [Option<Switch>; 2] {
        let at = |over, limit: f32| Some(Switch { code, over, percent: (limit * 100.0) as i8 });
        match self {
            Self::Above(limit, _) => [at(true, limit), None],
            Self::Below(limit, _) => [at(false, limit), None],
            Self::Stick { .. } => [at(true, 0.5), at(false, -0.5)],
            Self::Home => [None; 2],
        }
    }
}

pub(super) fn remapped(usual: &Binding, remap: &Remap) -> Binding {
    let stays = |&(code, action): &(Code, Action)| {
        let button = match action {
            Action::Above(_, button) | Action::Below(_, button) => Some(button),
            Action::Stick { .. } | Action::Home => None,
        };
        action.switches(code).into_iter().flatten().all(|switch| remap.leaves(switch, button))
    };
    let chosen = remap.chosen().map(|(button, Switch { code, over, percent })| {
        let action = if over { Action::Above } else { Action::Below };
        (code, action(f32::from(percent) / 100.0, button))
    });
    usual.iter().copied().filter(stays).chain(chosen).collect()
}

/// For each of the console's controls, the codes that work it, with `-` for the lower end of an axis.
pub(super) fn described(binding: &Binding) -> BTreeMap<&'static str, Vec<String>> {
    let mut controls = BTreeMap::<_, Vec<_>>::new();
    for &(code, action) in binding {
        let (name, end) = match action {
            Action::Above(_, button) => (button.name(), ""),
            Action::Below(_, button) => (button.name(), "-"),
            Action::Stick { stick, axis } => ([["lx", "ly"], ["rx", "ry"]][stick][axis], ""),
            Action::Home => ("home", ""),
        };
        controls.entry(name).or_default().push(format!("{code:x}{end}"));
    }
    controls
}

const BUTTONS: [(PadButton, Button); 10] = [
    (PadButton::South, Button::A),
    (PadButton::East, Button::B),
    (PadButton::West, Button::X),
    (PadButton::North, Button::Y),
    (PadButton::LeftTrigger, Button::L),
    (PadButton::LeftTrigger2, Button::L),
    (PadButton::RightTrigger, Button::R),
    (PadButton::RightTrigger2, Button::R),
    (PadButton::Start, Button::Start),
    (PadButton::Select, Button::Select),
];

/// An encoder's buttons, in the order that most number them.
const ENCODER_BUTTONS: [Button; 10] = {
    use Button::*;
    [A, B, X, Y, L, R, L, R, Select, Start]
};

/// What lies along one direction of a pad. Pairs go from negative to positive.
struct Direction {
    buttons: [Button; 2],
    dpad: [PadButton; 2],
    hat: Axis,
    sticks: [Axis; 2],
}

const DIRECTIONS: [Direction; 2] = [
    Direction {
        buttons: [Button::Left, Button::Right],
        dpad: [PadButton::DPadLeft, PadButton::DPadRight],
        hat: Axis::DPadX,
        sticks: [Axis::LeftStickX, Axis::RightStickX],
    },
    Direction {
        buttons: [Button::Up, Button::Down],
        dpad: [PadButton::DPadUp, PadButton::DPadDown],
        hat: Axis::DPadY,
        sticks: [Axis::LeftStickY, Axis::RightStickY],
    },
];

/// The usual binding for a device, given the codes that gilrs has for its controls.
pub(super) fn default_binding(
    (system, layout): (System, Layout),
    button_code: impl Fn(PadButton) -> Option<Code>,
    axis_code: impl Fn(Axis) -> Option<Code>,
) -> Binding {
    let press = |button| Action::Above(0.5, button);
    let mut binding = Binding::new();
    let mut bind = |code: Option<Code>, actions: &[Action]| {
        binding.extend(actions.iter().filter_map(|&action| Some((code?, action))));
    };

    let is_encoder = layout == Layout::Encoder;
    if is_encoder {
        for (code, button) in (system.first_encoder_button()..).zip(ENCODER_BUTTONS) {
            bind(Some(code), &[press(button)]);
        }
    } else {
        for (from, to) in BUTTONS {
            bind(button_code(from), &[press(to)]);
        }
        bind(button_code(PadButton::Mode), &[Action::Home]);
    }

    for (axis, Direction { buttons: [less, more], dpad, hat, sticks }) in (0..).zip(DIRECTIONS) {
        let as_dpad = [Action::Below(-0.5, less), Action::Above(0.5, more)];
        bind(axis_code(hat), &as_dpad);
        match dpad.map(&button_code) {
            // gilrs guesses that a Mac's buttons 16 to 19 are one.
            _ if is_encoder && system == System::MacOs => {}
            // A d-pad on the two halves of an axis: gilrs keeps one name for the whole axis, and
            // reports it as a button that rests half pressed.
            [code, None] | [None, code] => {
                bind(code, &[Action::Below(0.25, less), Action::Above(0.75, more)]);
            }
            [less_code, more_code] => {
                bind(less_code, &[press(less)]);
                bind(more_code, &[press(more)]);
            }
        }
        if is_encoder {
            // Its other axes are often unconnected, and float.
            bind(axis_code(sticks[0]), &as_dpad);
        } else {
            for (stick, from) in sticks.into_iter().enumerate() {
                bind(axis_code(from), &[Action::Stick { stick, axis }]);
            }
        }
    }
    binding
}
