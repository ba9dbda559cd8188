use kyotai::Rng;
use kyotai_format::input::{Button, Input, PointerInput};
use kyotai_format::limits::{HEIGHT, WIDTH};

/// Seeded random input on every pad and the pointer. Buttons are held for a while, as a person
/// would hold them, so that it gets somewhere in a game.
#[derive(Clone)]
pub struct Monkey {
    rng: Rng,
    input: Input,
}

impl Monkey {
    /// The sequence that `seed` names. It is unrelated to a cart's numbers from the same seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(!seed), input: Input::default() }
    }

    /// The input of the next frame.
    pub fn next_input(&mut self) -> Input {
        let rng = &mut self.rng;
        for pad in &mut self.input.pads {
            for button in Button::ALL {
                let (mean_held, mean_up) = match button {
                    Button::Right => (50, 40),
                    Button::Up | Button::Down | Button::Left => (20, 70),
                    Button::A => (10, 16),
                    Button::Start | Button::Select => (3, 400),
                    _ => (8, 50),
                };
                if rng.chance(1, if pad.buttons & button.bit() != 0 { mean_held } else { mean_up })
                {
                    pad.buttons ^= button.bit();
                }
            }
            for stick in [&mut pad.left_stick, &mut pad.right_stick] {
                if rng.chance(1, 40) {
                    let reach = if rng.chance(1, 3) { 127 } else { 0 };
                    *stick = [(); 2].map(|()| rng.range(-reach..=reach) as i8);
                }
            }
        }
        let pointer = &mut self.input.pointer;
        if rng.chance(1, 20) {
            let at = [WIDTH, HEIGHT].map(|side| rng.range(0..side as i32) as i16);
            let there = PointerInput { at, buttons: pointer.buttons, present: 1 };
            *pointer = if rng.chance(1, 8) { PointerInput::default() } else { there };
        } else if pointer.present != 0 && rng.chance(1, 12) {
            pointer.buttons = rng.range(0..8).saturating_sub(4).max(0) as u16;
        }
        self.input
    }
}
