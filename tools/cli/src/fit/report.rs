//! The figures, against the budget.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use kyotai_format::limits::{FRAME_RATE, LIST_BYTES, SAVE_BYTES, STACK_BYTES};

use super::board::{Board, Budget};
use super::emulator::{Frame, PHASES, Run};
use super::image::Image;

const PERCENTILES: [usize; 3] = [50, 99, 100];

pub(super) struct Report<'a> {
    board: &'a Board,
    emulated: &'a Board,
    /// None, if the firmware overflows the board's memory map.
    files: &'a [PathBuf],
    run: &'a Run,
    flash: Cost,
    ram: Cost,
    stack: Cost,
    instructions: Cost,
}

/// Something that has a budget.
struct Cost {
    name: &'static str,
    used: u64,
    budget: u64,
    /// The largest first.
    parts: Vec<(&'static str, u64)>,
    unit: fn(u64) -> String,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        board: &'a Board,
        emulated: &'a Board,
        files: &'a [PathBuf],
        image: &Image,
        run: &'a Run,
    ) -> Self {
        let Budget { flash_kib, ram_kib, instructions, .. } = board.budget;
        let [flash_budget, ram_budget] = [flash_kib, ram_kib].map(|kib| u64::from(kib.get()) << 10);
        let flash = [
            ("assets", run.rom_bytes),
            ("fonts", run.font_bytes),
            ("demo", run.demo_bytes),
            ("code and starting state", 0),
        ];
        let ram = [
            ("cart state", run.state_bytes),
            ("display list", LIST_BYTES as u64),
            ("save RAM", SAVE_BYTES as u64),
            ("stack", run.stack_bytes),
            ("chips and buffers", 0),
        ];
        let slow_frame = at_percentile(&run.frames, 99, total);
        Self {
            board,
            emulated,
            files,
            run,
            flash: Cost::in_bytes("flash", image.flash_bytes(), flash_budget, &flash),
            ram: Cost::in_bytes("RAM", image.static_bytes + run.stack_bytes, ram_budget, &ram),
            stack: Cost::in_bytes("stack", run.stack_bytes, STACK_BYTES as u64, &[]),
            instructions: Cost {
                name: "instructions a frame",
                used: total(slow_frame),
                budget: instructions.get().into(),
                parts: largest_first(PHASES.into_iter().zip(slow_frame.phases).collect()),
                unit: grouped,
            },
        }
    }

    /// Says what is over its budget, the furthest first, unless nothing is.
    pub(super) fn excess(&self) -> Option<String> {
        let mut over = vec![&self.flash, &self.ram, &self.stack, &self.instructions];
        over.retain(|cost| cost.used > cost.budget);
        over.sort_by_key(|cost| std::cmp::Reverse(cost.percent()));
        let said = over.iter().map(|Cost { name, used, budget, parts, unit }| {
            let cause = match parts.first() {
                Some((part, size)) => format!("the largest cost is {part}, {}", unit(*size)),
                None => "keep large values in the cart's state, not in variables".to_owned(),
            };
            format!("{name}: {} of {}; {cause}", unit(*used), unit(*budget))
        });
        said.reduce(|all, next| format!("{all}\nalso {next}"))
    }

    fn write_frames(&self, f: &mut Formatter) -> fmt::Result {
        let frames = &self.run.frames[..];
        let row = |f: &mut Formatter, name: &str, cells: [String; 3], after: &str| {
            let [median, slow, worst] = cells;
            writeln!(f, "{name:22}{median:>11}{slow:>17}{worst:>12}{after}")
        };
        let spread = |of: &dyn Fn(&Frame) -> u64| {
            PERCENTILES.map(|share| of(at_percentile(frames, share, of)))
        };
        row(f, "instructions a frame", ["median", "99th percentile", "worst"].map(Into::into), "")?;
        for (place, phase) in PHASES.into_iter().enumerate() {
            row(f, &format!("  {phase}"), spread(&|frame| frame.phases[place]).map(grouped), "")?;
        }
        let (budget, percent) = (grouped(self.instructions.budget), self.instructions.percent());
        row(f, "  total", spread(&total).map(grouped), &format!("   of {budget} ({percent}%)"))?;
        row(
            f,
            "  hashing strips",
            spread(&|frame| frame.compare).map(grouped),
            "   not in the total",
        )?;

        let budget = &self.board.budget;
        let bus_time = |bytes| format!("{:.1} ms", bus_seconds(bytes, budget) * 1e3);
        let speed = format!("   at {} MHz", budget.bus_mhz);
        row(f, "display bus time", spread(&|frame| frame.sent_bytes).map(bus_time), &speed)?;
        let nanoseconds = |frame: &Frame| (picture_seconds(frame, budget) * 1e9) as u64;
        let rates = spread(&nanoseconds).map(|time| format!("{:.0}", 1e9 / time as f64));
        row(f, "pictures a second", rates, "")
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}\n", self.board.name)?;
        for file in self.files {
            writeln!(f, "firmware  {}", file.display())?;
        }
        if self.files.is_empty() {
            writeln!(
                f,
                "firmware  too large to link; the sizes are those on {}",
                self.emulated.name
            )?;
        }
        writeln!(f, "{}\n{}\n{}\n", self.flash, self.ram, self.stack)?;
        self.write_frames(f)?;

        let input =
            if self.run.demo_bytes > 0 { "the demo" } else { "random input (there is no demo)" };
        let Budget { clock_mhz, instructions, .. } = self.board.budget;
        let cycles = clock_mhz * 1e6 / f64::from(FRAME_RATE) / f64::from(instructions.get());
        writeln!(
            f,
            "\nMeasured on {}, over {} frames of {input}.\n\
             Instructions are not cycles. Pictures a second assume {cycles:.2} cycles each at {clock_mhz} MHz,\n\
             and that the bus runs while the next strip is drawn. A slow bus drops pictures, not updates.",
            self.emulated.name,
            grouped(self.run.frames.len() as u64),
        )
    }
}

impl Cost {
    /// The last part is whatever the others leave.
    fn in_bytes(name: &'static str, used: u64, budget: u64, parts: &[(&'static str, u64)]) -> Self {
        let mut parts = parts.to_vec();
        if let Some(((_, rest), known)) = parts.split_last_mut() {
            *rest = used.saturating_sub(known.iter().map(|(_, bytes)| bytes).sum());
        }
        let unit = |bytes| format!("{:.1} KiB", bytes as f64 / 1024.0);
        Self { name, used, budget, parts: largest_first(parts), unit }
    }

    fn percent(&self) -> u64 {
        (self.used * 100).div_ceil(self.budget)
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { name, used, budget, parts, unit } = self;
        write!(f, "{name:10}{} of {} ({}%)", unit(*used), unit(*budget), self.percent())?;
        parts.iter().try_for_each(|(part, size)| write!(f, "\n  {part:24}{:>11}", unit(*size)))
    }
}

fn largest_first(mut parts: Vec<(&str, u64)>) -> Vec<(&str, u64)> {
    parts.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    parts
}

fn total(frame: &Frame) -> u64 {
    frame.phases.iter().sum()
}

/// By nearest rank.
fn at_percentile(frames: &[Frame], percent: usize, of: impl Fn(&Frame) -> u64) -> &Frame {
    let mut sorted = Vec::from_iter(frames);
    sorted.sort_by_key(|frame| of(frame));
    sorted[(frames.len() * percent).div_ceil(100) - 1]
}

fn bus_seconds(bytes: u64, budget: &Budget) -> f64 {
    bytes as f64 * 8.0 / (budget.bus_mhz * 1e6)
}

/// The time from one picture to the next, if every frame were this one. Updates and sound run
/// sixty times a second whatever happens, and drawing has what they leave.
fn picture_seconds(frame: &Frame, budget: &Budget) -> f64 {
    let [update, draw, rasterise, sound] = frame.phases;
    let left = u64::from(budget.instructions.get()).saturating_sub(update + sound);
    let frames = ((draw + rasterise + frame.compare) as f64 / left as f64).max(1.0);
    (frames / f64::from(FRAME_RATE)).max(bus_seconds(frame.sent_bytes, budget))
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

    fn frame(phases: [u64; 4], sent_bytes: u64) -> Frame {
        Frame { phases, compare: 0, sent_bytes }
    }

    #[test]
    fn one_slow_frame_in_a_hundred_is_not_the_99th_percentile() {
        let frames: Vec<_> = (1..=200).rev().map(|update| frame([update, 0, 0, 0], 0)).collect();
        let found = PERCENTILES.map(|percent| total(at_percentile(&frames, percent, total)));
        assert_eq!(found, [100, 198, 200]);
    }

    #[test]
    fn the_slower_of_drawing_and_the_bus_sets_the_rate() {
        let budget = "flash_kib = 1\nram_kib = 1\ninstructions = 1000\nclock_mhz = 1\nbus_mhz = 8";
        let budget = toml::from_str(budget).unwrap();
        let rate = |frame| (1.0 / picture_seconds(&frame, &budget)).round();
        assert_eq!(rate(frame([10, 10, 10, 10], 1_000)), 60.0);
        assert_eq!(rate(frame([10, 10, 10, 10], 100_000)), 10.0);
        assert_eq!(rate(frame([400, 100, 900, 100], 1_000)), 30.0);
        assert_eq!(rate(frame([2_000, 1, 1, 1], 0)), 0.0);
    }
}
