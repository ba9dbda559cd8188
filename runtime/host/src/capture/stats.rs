//! Peaks, totals and times of a run.

use std::time::Duration;

use kyotai_machine::Meter;
use serde::Serialize;
use serde_json::{Value, json};

/// A part of a frame's work.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Update,
    Draw,
    Rasterise,
    Sound,
}

#[derive(Clone, Copy, Default)]
struct Time {
    total: Duration,
    worst: Duration,
    count: u32,
}

#[derive(Default, Serialize)]
pub(super) struct Stats {
    frames: u64,
    peak_tasks: u32,
    task_capacity: u32,
    refused_tasks: u32,
    peak_commands: u32,
    peak_list_bytes: u32,
    peak_fill: u32,
    peak_voices: u32,
    peak_fuel: Option<u64>,
    dropped_commands: u64,
    dropped_sounds: u64,
    missing_glyphs: u64,
    #[serde(skip)]
    times: [Time; 4],
}

impl Stats {
    pub(super) fn add_time(&mut self, phase: Phase, taken: Duration) {
        let time = &mut self.times[phase as usize];
        *time =
            Time { total: time.total + taken, worst: time.worst.max(taken), count: time.count + 1 };
    }

    pub(super) fn add_frame(&mut self, meter: Meter) {
        self.frames += 1;
        for (peak, now) in [
            (&mut self.peak_tasks, meter.tasks.used),
            (&mut self.task_capacity, meter.tasks.capacity),
            (&mut self.refused_tasks, meter.tasks.refused),
            (&mut self.peak_commands, meter.list.commands),
            (&mut self.peak_list_bytes, meter.list.bytes),
            (&mut self.peak_fill, meter.list.fill),
            (&mut self.peak_voices, meter.voices),
        ] {
            *peak = now.max(*peak);
        }
        self.peak_fuel = self.peak_fuel.max(meter.fuel);
        self.dropped_commands += u64::from(meter.dropped_commands);
        self.dropped_sounds += u64::from(meter.dropped_sounds);
        self.missing_glyphs += u64::from(meter.list.missing_glyphs);
    }

    pub(super) fn json(&self, cart: &str) -> Value {
        let micros = |time: Duration| (time.as_nanos() / 100) as f64 / 10.0;
        let [update, draw, rasterise, sound] = self.times.map(|time| {
            json!({ "mean": micros(time.total / time.count.max(1)), "worst": micros(time.worst) })
        });
        let mut stats = json!(self);
        stats["cart"] = cart.into();
        stats["times_us"] =
            json!({ "update": update, "draw": draw, "rasterise": rasterise, "sound": sound });
        stats
    }
}
