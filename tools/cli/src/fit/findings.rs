//! What was found of one cart on a board.

use std::fmt::{self, Display, Formatter};

use kyotai_format::input::Button;
use kyotai_format::limits::STACK_BYTES;
use serde_json::{Value, json};

use super::board::Board;
use super::cost::Cost;
use super::emulator::{Frame, PHASES, Run};
use super::speed::{Speed, bus_seconds};

const PERCENTILES: [usize; 3] = [50, 99, 100];
/// What a cart is held to if its sources have no way to say.
const USUAL_PICTURES_A_SECOND: u8 = 30;

pub(super) struct Findings<'a> {
    pub(super) package: &'a str,
    pub(super) board: &'a Board,
    pub(super) run: &'a Run,
    pub(super) speed: Speed,
}

impl Findings<'_> {
    fn stack(&self) -> Cost {
        Cost::new("stack", self.run.stack_bytes, STACK_BYTES as u64, &[])
    }

    fn wanted(&self) -> u8 {
        self.run.declared.as_ref().map_or(USUAL_PICTURES_A_SECOND, |&(rate, _)| rate)
    }

    fn spread(&self, of: &dyn Fn(&Frame) -> u64) -> [u64; 3] {
        PERCENTILES.map(|share| at_percentile(&self.run.frames, share, of))
    }

    /// The phase, of these, that takes the most at a percentile's place.
    fn largest(&self, phases: [usize; 2], column: usize) -> String {
        let costs =
            phases.map(|phase| (self.spread(&|frame| frame.phases[phase])[column], PHASES[phase]));
        let (instructions, phase) = costs[0].max(costs[1]);
        format!("{phase}, {} instructions", grouped(instructions))
    }

    fn is_held_up_by_the_bus(&self) -> bool {
        let budget = &self.board.budget;
        self.speed.timing.as_ref().map_or_else(
            || {
                bus_seconds(self.spread(&|frame| frame.sent_bytes)[0], budget) * self.speed.mean
                    > 0.9
            },
            |timing| timing.bus_busy > timing.cores_busy[0],
        )
    }

    /// Each thing that keeps it from fitting.
    pub(super) fn problems(&self) -> Vec<String> {
        let (Speed { mean, late_frames, .. }, wanted) = (&self.speed, self.wanted());
        let frames = self.run.frames.len() as u32;
        let late = (*late_frames > frames.div_ceil(100)).then(|| {
            format!(
                "updates and sound: {late_frames} of {frames} frames are late; the largest cost is {}",
                self.largest([0, 3], 1)
            )
        });
        let slow = (mean.round() < wanted.into()).then(|| {
            let cause = match self.is_held_up_by_the_bus() {
                true => "the display bus".to_owned(),
                false => self.largest([1, 2], 0),
            };
            format!(
                "pictures a second: {mean:.1} of {wanted}; the largest cost is {cause}. \
                 If it plays well with fewer, give `pictures_per_second` in `cart!`"
            )
        });
        [late, slow, self.stack().excess()].into_iter().flatten().collect()
    }

    /// The board's missing buttons, and the cart's controls that have no other.
    fn out_of_reach(&self) -> (Vec<&'static str>, Vec<&str>) {
        let (missing, has_menu) =
            self.board.rp2350.as_ref().map_or((0, true), |board| board.reach());
        let buttons = Button::ALL.into_iter().filter(|button| missing & button.bit() != 0);
        // Directions go together, where other buttons stand in for each other.
        let directions = 0b1111;
        let is_lost = |&&(bits, _): &&(u16, String)| {
            bits != 0 && (bits & !missing == 0 || bits & missing & directions != 0)
        };
        let controls = self.run.controls.iter().filter(is_lost).map(|(_, words)| &**words);
        (
            buttons.map(Button::name).chain((!has_menu).then_some("home")).collect(),
            controls.collect(),
        )
    }

    pub(super) fn json(&self) -> Value {
        let spread = |of: &dyn Fn(&Frame) -> u64| {
            let [median, slow, worst] = self.spread(of);
            json!({ "median": median, "percentile_99": slow, "worst": worst })
        };
        let phases = (0..)
            .zip(PHASES)
            .map(|(place, name): (usize, _)| (name, spread(&|frame| frame.phases[place])));
        let (buttons, controls) = self.out_of_reach();
        let model = self.speed.timing.as_ref().map(|timing| {
            json!({
                "cores_busy": timing.cores_busy,
                "flash_waits": timing.flash_waits,
                "bus_busy": timing.bus_busy,
                "cycles_per_instruction": timing.cycles_an_instruction,
            })
        });
        let Speed { mean, worst_second, late_frames, .. } = self.speed;
        json!({
            "package": self.package,
            "frames": self.run.frames.len(),
            "late_frames": late_frames,
            "pictures_per_second": { "mean": mean, "worst_second": worst_second, "wanted": self.wanted() },
            "instructions": Value::from_iter(phases.chain([("total", spread(&total))])),
            "stack": self.stack().json(),
            "model": model,
            "out_of_reach": { "buttons": buttons, "controls": controls },
        })
    }
}

impl Display for Findings<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let row =
            |f: &mut Formatter, name: &str, [median, slow, worst]: [String; 3], after: &str| {
                writeln!(f, "{name:22}{median:>11}{slow:>17}{worst:>12}{after}")
            };
        writeln!(f, "{}\n", self.stack())?;
        row(f, "instructions a frame", ["median", "99th percentile", "worst"].map(Into::into), "")?;
        for (place, phase) in PHASES.into_iter().enumerate() {
            row(
                f,
                &format!("  {phase}"),
                self.spread(&|frame| frame.phases[place]).map(grouped),
                "",
            )?;
        }
        row(f, "  total", self.spread(&total).map(grouped), "")?;
        row(
            f,
            "  hashing strips",
            self.spread(&|frame| frame.compare).map(grouped),
            "   not in the total",
        )?;

        let Speed { mean, worst_second, late_frames, timing } = &self.speed;
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        if let Some(timing) = timing {
            let [first, second] = timing.cores_busy.map(percent);
            let (waits, cycles) = (percent(timing.flash_waits), timing.cycles_an_instruction);
            writeln!(
                f,
                "\n{:22}{first} and {second}; {waits} of that waiting for flash; {cycles:.2} cycles an instruction",
                "cores busy"
            )?;
            writeln!(f, "{:22}{}", "display bus busy", percent(timing.bus_busy))?;
        } else {
            let budget = &self.board.budget;
            let bus_time = |bytes| format!("{:.1} ms", bus_seconds(bytes, budget) * 1e3);
            let speed = format!("   at {} MHz\n", budget.bus_mhz);
            row(
                f,
                "display bus time",
                self.spread(&|frame| frame.sent_bytes).map(bus_time),
                &speed,
            )?;
        }
        let input = match (&self.run.heaviest, self.run.demo_bytes) {
            (Some(_), _) => "heaviest.replay",
            (None, 0) => "random input (there is no demo)",
            (None, _) => "the demo",
        };
        let (frames, wanted) = (grouped(self.run.frames.len() as u64), self.wanted());
        writeln!(f, "{:22}{late_frames} of {frames}, of {input}", "late frames")?;
        writeln!(
            f,
            "{:22}{mean:.1} on average, {worst_second:.0} in the worst second; it asks for {wanted}",
            "pictures a second"
        )?;

        let (buttons, controls) = self.out_of_reach();
        if !buttons.is_empty() {
            let lost = if controls.is_empty() { "none".to_owned() } else { controls.join("; ") };
            writeln!(f, "{:22}{}", "out of reach", buttons.join(", "))?;
            writeln!(f, "{:22}{lost}", "  controls lost")?;
        }
        Ok(())
    }
}

fn total(frame: &Frame) -> u64 {
    frame.phases.iter().sum()
}

/// By nearest rank.
fn at_percentile(frames: &[Frame], percent: usize, of: impl Fn(&Frame) -> u64) -> u64 {
    let mut sorted = Vec::from_iter(frames.iter().map(of));
    sorted.sort_unstable();
    sorted[(frames.len() * percent).div_ceil(100) - 1]
}

/// With commas.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_frame_in_a_hundred_is_not_the_99th_percentile() {
        let frame = |update| Frame { phases: [update, 0, 0, 0], compare: 0, sent_bytes: 0 };
        let frames = Vec::from_iter((1..=200).rev().map(frame));
        assert_eq!(
            PERCENTILES.map(|percent| at_percentile(&frames, percent, total)),
            [100, 198, 200]
        );
    }
}
