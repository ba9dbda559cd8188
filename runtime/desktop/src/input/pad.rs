//! One gamepad: readings in, a frame's input out.

use kyotai_console::{Remap, Switch};
use kyotai_format::input::{PadInput, Prompts};

use super::binding::{Action, Binding, Code, remapped};
use super::doubt::{Doubt, Verdict};
use super::latch::Buttons;
use super::system::{Layout, System};

/// A stick nearer to the centre than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// A stick pushed this far counts as a press. A worn one can rest outside the dead zone.
const PUSHED: f32 = 0.6;

/// More buttons and axes than any pad has.
const CONTROLS: usize = 128;

/// What a reading meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Change {
    pub(super) pressed: bool,
    pub(super) home: bool,
    /// The control that went down, whatever it is bound to.
    pub(super) raw: Option<Switch>,
}

pub(super) struct Pad {
    usual: Binding,
    binding: Binding,
    /// The last reading of each control that has moved.
    readings: Vec<(Code, f32)>,
    /// Which rows of the binding are down. Several can hold the same button.
    down: Vec<bool>,
    buttons: Buttons,
    sticks: [Stick; 2],
    system: System,
    /// A pad from the database is known to be one.
    doubt: Option<Doubt>,
}

impl Pad {
    pub(super) fn new(binding: Binding, (system, layout): (System, Layout)) -> Self {
        let down = vec![false; binding.len()];
        let (usual, readings) = (binding.clone(), Vec::with_capacity(CONTROLS));
        Self {
            usual,
            binding,
            readings,
            down,
            buttons: Buttons::default(),
            sticks: Default::default(),
            system,
            doubt: (layout != Layout::Database).then(Doubt::new),
        }
    }

    /// Lets go of everything.
    pub(super) fn remap(&mut self, remap: &Remap) {
        self.binding = remapped(&self.usual, remap);
        self.down = vec![false; self.binding.len()];
        (self.buttons, self.sticks) = Default::default();
    }

    fn raw_press(&mut self, code: Code, value: f32) -> Option<Switch> {
        let known = self.readings.iter().position(|&(read, _)| read == code);
        let before = known.map(|at| self.readings.swap_remove(at).1);
        if self.readings.len() < CONTROLS {
            self.readings.push((code, value));
        }
        let mut rows = self.usual.iter().filter(|&&(bound, _)| bound == code).peekable();
        // A trigger also ends at -1, as it is let go; only a hat jumps there from the middle.
        let is_hat = value <= -1.0 && before.is_none_or(|before| before.abs() < 0.01);
        let unbound = Action::Stick { stick: 0, axis: 0 }.switches(code);
        let unbound = rows.peek().is_none().then_some([unbound[0], unbound[1].filter(|_| is_hat)]);
        let is_on =
            |switch: &Switch, value: f32| (value * 100.0 > switch.percent.into()) == switch.over;
        let mut switches =
            rows.map(|&(_, action)| action.switches(code)).chain(unbound).flatten().flatten();
        switches.find(|switch| {
            is_on(switch, value) && !before.is_some_and(|before| is_on(switch, before))
        })
    }

    pub(super) fn read(&mut self, code: Code, value: f32) -> Change {
        let is_at_rest = self.is_at_rest(code, value);
        let verdict = match &mut self.doubt {
            Some(doubt) if self.system.is_analogue(code) => doubt.judge(code, value, is_at_rest),
            Some(doubt) if !is_at_rest => {
                doubt.touch();
                Verdict::Believed
            }
            _ => Verdict::Believed,
        };
        match verdict {
            Verdict::Believed => self.take(code, value),
            Verdict::Ignored => Change::default(),
            Verdict::WasPushed(pushed) => {
                self.doubt.iter_mut().for_each(Doubt::touch);
                let change = self.take(code, pushed);
                self.take(code, value);
                change
            }
        }
    }

    /// It seems to be no gamepad.
    pub(super) fn is_doubtful(&self) -> bool {
        self.doubt.as_ref().is_some_and(Doubt::has_stuck_axis)
    }

    fn is_at_rest(&self, code: Code, value: f32) -> bool {
        let mut rows = self.usual.iter().filter(|&&(bound, _)| bound == code).peekable();
        if rows.peek().is_none() {
            return value.abs() <= 0.5;
        }
        rows.all(|&(_, action)| !is_down(action, value))
    }

    fn take(&mut self, code: Code, value: f32) -> Change {
        let mut change = Change { raw: self.raw_press(code, value), ..Change::default() };
        let mut held = 0;
        for (&(bound, action), down) in self.binding.iter().zip(&mut self.down) {
            if bound == code {
                if let Action::Stick { stick, axis } = action {
                    self.sticks[stick].set(axis, value);
                }
                let is_down = is_down(action, value);
                let pressed = is_down && !*down;
                change.pressed |= pressed;
                change.home |= pressed && action == Action::Home;
                *down = is_down;
            }
            if let (true, Action::Above(_, button) | Action::Below(_, button)) = (*down, action) {
                held |= button.bit();
            }
        }
        change.home |= self.buttons.set(held);
        change
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.down.contains(&true)
    }

    pub(super) fn sample(&mut self) -> PadInput {
        let [left_stick, right_stick] = self.sticks.each_mut().map(Stick::sample);
        PadInput { buttons: self.buttons.sample(), left_stick, right_stick }
    }
}

fn is_down(action: Action, value: f32) -> bool {
    match action {
        Action::Above(limit, _) => value > limit,
        Action::Below(limit, _) => value < limit,
        Action::Home => value > 0.5,
        Action::Stick { .. } => value.abs() > PUSHED,
    }
}

#[derive(Default)]
struct Stick {
    at: [f32; 2],
    /// Where it was last pushed to since the last update. Arcade sticks flick within a frame.
    flick: Option<[f32; 2]>,
    was_pushed: bool,
}

impl Stick {
    fn is_pushed(&self) -> bool {
        self.at[0].hypot(self.at[1]) > PUSHED
    }

    fn set(&mut self, axis: usize, value: f32) {
        self.at[axis] = value;
        if self.is_pushed() && !self.was_pushed {
            self.flick = Some(self.at);
        }
    }

    fn sample(&mut self) -> [i8; 2] {
        let at = self.flick.take().unwrap_or(self.at);
        self.was_pushed = self.is_pushed();
        // The dead zone is round, so that it does not pull the stick towards the axes.
        let length = at[0].hypot(at[1]);
        if length <= DEAD_ZONE {
            return [0; 2];
        }
        let reach = (length.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        at.map(|along| (along / length * reach * 127.0).round() as i8)
    }
}

/// What is printed on a pad, going by its USB ids.
pub(super) fn prompts_for(vendor: Option<u16>, product: Option<u16>) -> Prompts {
    const SONY: u16 = 0x054c;
    const NINTENDO: u16 = 0x057e;
    const EIGHT_BIT_DO: u16 = 0x2dc8;
    const BUFFALO: u16 = 0x0583;
    match (vendor, product) {
        (Some(SONY), _) => Prompts::PlayStation,
        (Some(NINTENDO), _) | (Some(BUFFALO), Some(0x2060)) => Prompts::Nintendo,
        // The SN30 and SF30 Pro. This maker's other pads come in both letterings.
        (Some(EIGHT_BIT_DO), Some(0x6000..=0x6102)) => Prompts::Nintendo,
        _ => Prompts::Pad,
    }
}

#[cfg(test)]
mod tests {
    use gilrs::{Axis, Button as PadButton};
    use kyotai_format::input::Button;

    use super::super::binding::default_binding;
    use super::*;

    /// A pad whose buttons have codes from 0, and whose axes from 100.
    fn pad(buttons: &[PadButton], axes: &[Axis]) -> Pad {
        let system = System::Linux;
        let kind = (system, system.layout(true, buttons.contains(&PadButton::South), [0; 16]));
        let binding = default_binding(
            kind,
            |button| buttons.iter().position(|&has| has == button).map(|at| at as Code),
            |axis| axes.iter().position(|&has| has == axis).map(|at| 100 + at as Code),
        );
        Pad::new(binding, kind)
    }

    fn buttons_at(pad: &mut Pad, code: Code, value: f32) -> u16 {
        pad.read(code, value);
        pad.sample().buttons
    }

    #[test]
    fn a_half_axis_dpad_has_both_directions_whichever_gilrs_kept() {
        for kept in [PadButton::DPadLeft, PadButton::DPadRight] {
            let mut pad = pad(&[PadButton::South, kept], &[]);
            let seen = [0.0, 0.5, 1.0].map(|value| buttons_at(&mut pad, 1, value));
            assert_eq!(seen, [Button::Left.bit(), 0, Button::Right.bit()]);
        }
    }

    #[test]
    fn an_encoders_stick_is_the_dpad() {
        let mut pad = pad(&[], &[Axis::LeftStickY]);
        let seen = [-1.0, 0.0, 1.0].map(|value| buttons_at(&mut pad, 100, value));
        assert_eq!(seen, [Button::Up.bit(), 0, Button::Down.bit()]);
        assert_eq!(pad.sample().left_stick, [0, 0]);
    }

    const X: Code = 0x3_0000;
    const Y: Code = 0x3_0001;

    fn unknown_stick() -> Pad {
        let kind = (System::Linux, Layout::Encoder);
        let axes = [(Axis::LeftStickX, X), (Axis::LeftStickY, Y)];
        let axis_code = |axis| axes.iter().find(|(it, _)| *it == axis).map(|&(_, code)| code);
        Pad::new(default_binding(kind, |_| None, axis_code), kind)
    }

    #[test]
    fn an_axis_that_rests_at_its_end_does_nothing_even_once_a_button_is_pressed() {
        let mut pad = unknown_stick();
        for value in [-0.98, -1.0, -0.97] {
            assert_eq!(pad.read(X, value), Change::default());
        }
        assert!(pad.is_doubtful() && pad.sample() == PadInput::default());
        assert_eq!(buttons_at(&mut pad, 0x1_0120, 1.0), Button::A.bit());
        assert_eq!(buttons_at(&mut pad, X, -1.0), Button::A.bit());
        assert_eq!(buttons_at(&mut pad, Y, 1.0), Button::A.bit() | Button::Down.bit());
    }

    #[test]
    fn the_first_push_of_an_untouched_stick_is_a_tap_when_it_is_let_go() {
        let mut pad = unknown_stick();
        let seen = [-1.0, 0.0, 0.0, -1.0, -1.0].map(|value| buttons_at(&mut pad, X, value));
        let left = Button::Left.bit();
        assert_eq!(seen, [0, left, 0, left, left]);
        assert_eq!(buttons_at(&mut pad, Y, 1.0), left | Button::Down.bit());
    }

    #[test]
    fn a_button_stays_down_while_either_of_its_controls_is() {
        let mut pad =
            pad(&[PadButton::South, PadButton::LeftTrigger, PadButton::LeftTrigger2], &[]);
        pad.read(1, 1.0);
        buttons_at(&mut pad, 2, 1.0);
        assert_eq!(buttons_at(&mut pad, 1, 0.0), Button::L.bit());
    }

    #[test]
    fn the_dead_zone_is_round_and_a_flick_is_kept() {
        let mut pad = pad(&[PadButton::South], &[Axis::LeftStickX, Axis::LeftStickY]);
        let mut stick_at = |x, y| {
            pad.read(100, x);
            pad.read(101, y);
            pad.sample().left_stick
        };
        assert_eq!(stick_at(0.13, -0.13), [0, 0]);
        assert_eq!(stick_at(0.19, -0.19), [8, -8]);
        assert_eq!(stick_at(1.0, 0.1), [126, 13]);
        assert_eq!(stick_at(0.0, 0.0), [0, 0]);
        pad.read(100, -1.0);
        pad.read(100, 0.0);
        assert_eq!([pad.sample().left_stick, pad.sample().left_stick], [[-127, 0], [0, 0]]);
    }

    #[test]
    fn the_guide_button_is_home_and_nothing_else() {
        let mut pad = pad(&[PadButton::South, PadButton::Mode], &[]);
        assert_eq!(pad.read(1, 1.0), Change { pressed: true, home: true, raw: None });
        assert_eq!(pad.read(1, 1.0), Change::default());
        assert_eq!(pad.sample(), PadInput::default());
    }

    #[test]
    fn any_control_can_be_made_any_button() {
        let mut pad = pad(&[PadButton::South, PadButton::East], &[Axis::LeftStickX]);
        let mut remap = Remap::default();
        for (button, code, value) in
            [(Button::A, 1, 1.0), (Button::B, 100, -1.0), (Button::X, 77, 1.0)]
        {
            remap.0[button as usize] = pad.read(code, value).raw;
            assert_eq!(pad.read(code, value * 0.9).raw, None, "one press counts once");
            pad.read(code, 0.0);
        }
        pad.remap(&remap);
        assert_eq!(buttons_at(&mut pad, 0, 1.0), 0);
        assert_eq!(buttons_at(&mut pad, 1, 1.0), Button::A.bit());
        assert_eq!(buttons_at(&mut pad, 77, 1.0), Button::A.bit() | Button::X.bit());
        assert_eq!(buttons_at(&mut pad, 100, -1.0) & Button::B.bit(), Button::B.bit());
        assert_eq!(pad.sample().left_stick, [0, 0]);
    }

    #[test]
    fn letting_go_of_an_unknown_trigger_is_no_press() {
        let mut pad = pad(&[PadButton::South], &[]);
        let presses =
            [-0.9, 0.2, 1.0, 0.1, -0.7, -1.0].map(|value| pad.read(9, value).raw.is_some());
        assert_eq!(presses, [false, false, true, false, false, false]);
    }

    #[test]
    fn prompts_follow_the_maker() {
        assert_eq!(prompts_for(Some(0x054c), Some(0x0ce6)), Prompts::PlayStation);
        assert_eq!(prompts_for(Some(0x057e), Some(0x2009)), Prompts::Nintendo);
        assert_eq!(prompts_for(Some(0x045e), Some(0x028e)), Prompts::Pad);
        assert_eq!(prompts_for(None, None), Prompts::Pad);
    }
}
