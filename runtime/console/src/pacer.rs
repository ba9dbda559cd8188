//! When to update: sixty times a second, whatever the display does.
//!
//! A timer sets the pace. When the display holds the loop back instead, the timer leans towards
//! the display's phase, so a rate near 60 or 30 Hz gets the same number of updates every refresh.

use core::time::Duration;

use kyotai_format::limits::FRAME_RATE;

const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / FRAME_RATE as u64);
/// How far from 60 Hz the game may run to stay in step with a display.
const MAX_LEAN: f64 = 0.005;
/// Further behind than this is a stall: the time is dropped, and the game does not race after it.
const MAX_UPDATES: u32 = 6;

/// What the loop should do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Sleep until then, or until an event comes.
    Wait(Duration),
    /// Run this many updates, then draw.
    Update(u32),
}

/// Its times count from any fixed moment.
pub struct Pacer {
    period: Duration,
    due: Duration,
    /// The loop was ready before `due`, so the display is not what paces it.
    was_early: bool,
    /// Refreshes since the last that needed no update.
    steady_refreshes: u32,
}

impl Pacer {
    /// The first update is due at once.
    pub const fn new(now: Duration) -> Self {
        Self { period: PERIOD, due: now, was_early: true, steady_refreshes: 0 }
    }

    /// Takes the display's own rate if it is close to 60 Hz, so no frames queue up before it.
    pub fn set_display_rate(&mut self, millihertz: Option<u32>) {
        let hertz = millihertz.map(|rate| f64::from(rate) / 1000.0);
        self.period = hertz
            .filter(|hertz| (hertz / f64::from(FRAME_RATE) - 1.0).abs() <= MAX_LEAN)
            .map_or(PERIOD, |hertz| Duration::from_secs_f64(1.0 / hertz));
    }

    /// `drawn` says whether the last update has been drawn. If not, the next one waits a little
    /// for that, but not for ever: a hidden window is never asked to draw.
    pub fn step(&mut self, now: Duration, drawn: bool) -> Due {
        let start = if drawn { self.due } else { self.due + self.period * 3 / 4 };
        if now < start {
            self.was_early |= drawn;
            return Due::Wait(start);
        }
        let paced_by_display = drawn && !self.was_early;
        self.was_early = false;

        let periods_late = (now - self.due).div_duration_f64(self.period);
        if periods_late >= f64::from(MAX_UPDATES) {
            self.due = now + self.period;
            return Due::Update(1);
        }
        let updates = periods_late as u32 + 1;
        // Half a period late is as far as jitter can be from changing the count.
        let off_centre =
            if paced_by_display { periods_late - f64::from(updates - 1) - 0.5 } else { 0.0 };
        let lean = off_centre.clamp(-MAX_LEAN, MAX_LEAN);
        self.due += self.period.mul_f64(f64::from(updates) + lean);
        Due::Update(updates)
    }

    /// The updates to run now, for a host that is woken at each refresh and has no timer.
    pub fn at_refresh(&mut self, now: Duration) -> u32 {
        /// A display that wants an update this many times running is what sets the pace.
        const STEADY: u32 = 30;
        self.steady_refreshes =
            if now < self.due { 0 } else { self.steady_refreshes.saturating_add(1) };
        self.was_early = self.steady_refreshes < STEADY;
        let is_stall = now >= self.due + self.period * MAX_UPDATES;
        let Due::Update(updates) = self.step(now, true) else { return 0 };
        if is_stall {
            // Halfway between two refreshes, so that jitter changes no count.
            self.due -= self.period / 2;
        }
        updates
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use self::Display::{Hidden, Unpaced, Vsync};
    use super::*;

    #[derive(Clone, Copy)]
    enum Display {
        /// Drawing blocks until a refresh at this rate is free.
        Vsync(f64),
        /// Drawing returns at once.
        Unpaced,
        /// Nothing is ever drawn.
        Hidden,
    }

    const SECONDS: f64 = 600.0;

    /// The updates before each draw, and how often the loop woke, over ten minutes in which every
    /// wake-up is up to `jitter` seconds late.
    fn simulate(display: Display, reported: Option<u32>, jitter: f64) -> (Vec<u32>, usize) {
        let mut pacer = Pacer::new(Duration::ZERO);
        pacer.set_display_rate(reported);
        let (mut time, mut refresh, mut noise) = (0.0_f64, 0.0_f64, 1_u32);
        let (mut batches, mut wakes) = (Vec::new(), 0);
        while time < SECONDS {
            wakes += 1;
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let delay = 1e-6 + jitter * f64::from(noise) / f64::from(u32::MAX);
            match pacer.step(Duration::from_secs_f64(time), !matches!(display, Hidden)) {
                Due::Wait(until) => time = until.as_secs_f64() + delay,
                Due::Update(updates) => {
                    batches.push(updates);
                    if let Vsync(hertz) = display {
                        // One frame can queue; the next waits until that one is shown.
                        let free_at = refresh / hertz;
                        refresh = (refresh + 1.0).max((time * hertz).ceil());
                        time = time.max(free_at + delay);
                    }
                }
            }
        }
        (batches, wakes)
    }

    fn rate(batches: &[u32]) -> f64 {
        f64::from(batches.iter().sum::<u32>()) / SECONDS
    }

    #[test]
    fn sixty_updates_a_second_on_any_display() {
        for hertz in [24.0, 30.0, 50.0, 60.0, 75.0, 120.0, 144.0, 240.0] {
            for jitter in [0.0, 0.004] {
                let (batches, _) = simulate(Vsync(hertz), Some(hertz as u32 * 1000), jitter);
                let rate = rate(&batches);
                assert!((rate - 60.0).abs() < 0.02, "{rate} updates a second at {hertz} Hz");
            }
        }
    }

    #[test]
    fn no_judder_near_sixty_or_thirty_even_if_the_rate_is_not_reported() {
        for (hertz, each) in [(59.8, 1), (59.94, 1), (60.0, 1), (29.97, 2), (30.0, 2)] {
            for reported in [None, Some((hertz * 1000.0) as u32)] {
                let (batches, _) = simulate(Vsync(hertz), reported, 0.004);
                let uneven = batches[120..].iter().filter(|&&updates| updates != each).count();
                assert_eq!(uneven, 0, "at {hertz} Hz, reported as {reported:?}");
                assert!((batches.len() as f64 / SECONDS - hertz).abs() < 0.01);
            }
        }
    }

    #[test]
    fn a_display_just_over_sixty_gets_a_new_frame_every_refresh() {
        let (batches, _) = simulate(Vsync(60.05), Some(60_050), 0.004);
        assert!(batches.iter().all(|&updates| updates == 1));
        assert!((rate(&batches) - 60.05).abs() < 0.01);
    }

    #[test]
    fn without_vsync_the_timer_paces_and_the_loop_sleeps() {
        for display in [Unpaced, Hidden] {
            let (batches, wakes) = simulate(display, Some(0), 0.002);
            assert!((rate(&batches) - 60.0).abs() < 0.01);
            assert!(wakes <= 2 * batches.len() + 2, "{wakes} wake-ups");
        }
    }

    #[test]
    fn woken_at_each_refresh_it_keeps_time_and_does_not_judder_near_sixty() {
        let refreshes = |hertz: f64| -> Vec<u32> {
            let mut pacer = Pacer::new(Duration::ZERO);
            let late = |index: u64| (index * index * 7919 % 2003) as f64 / 1e6;
            let time = |index| Duration::from_secs_f64(1.0 + index as f64 / hertz + late(index));
            (0..(hertz * SECONDS) as u64).map(|index| pacer.at_refresh(time(index))).collect()
        };
        for hertz in [24.0, 30.0, 50.0, 60.0, 75.0, 90.0, 120.0, 144.0, 240.0] {
            let rate = rate(&refreshes(hertz));
            assert!((rate - 60.0).abs() < 0.02, "{rate} updates a second at {hertz} Hz");
        }
        for hertz in [59.94, 60.05] {
            assert!(refreshes(hertz).iter().all(|&updates| updates == 1), "at {hertz} Hz");
        }
    }

    #[test]
    fn a_hiccup_is_made_up_and_a_stall_is_not() {
        let start = Duration::ZERO;
        let mut pacer = Pacer::new(start);
        assert_eq!(pacer.step(start + PERIOD * 5 / 2, true), Due::Update(3));
        let after_sleep = start + Duration::from_secs(3600);
        assert_eq!(pacer.step(after_sleep, true), Due::Update(1));
        assert_eq!(pacer.step(after_sleep, true), Due::Wait(after_sleep + PERIOD));
    }
}
