//! Writes lanes as codes, each stretch that has come before as a repeat of it.

use std::collections::HashMap;

use kyotai_format::tracker::REPEAT_DEPTH;

/// How many earlier places that start alike are tried.
const TRIES: usize = 48;
/// The steps by which those are found.
const OPENINGS: [usize; 2] = [2, 8];

/// A change of value, and the ticks for which it holds.
pub(super) type Step = (i32, u32);

/// The lanes share one run of codes, so each may repeat from any before it.
#[derive(Default)]
pub(super) struct Packer {
    pub(super) codes: Vec<u8>,
    steps: Vec<Step>,
    /// For each step, the repeats that are open as it is taken.
    depths: Vec<u8>,
    /// For each opening, the codes that start with it: their first step, and their place.
    starts: HashMap<Vec<Step>, Vec<(usize, usize)>>,
}

#[derive(Clone, Copy)]
struct Repeat {
    first: usize,
    place: usize,
    steps: usize,
}

impl Packer {
    /// Gives the lane's place. One that is `repeated` later leaves a level of nesting for that.
    pub(super) fn add(&mut self, lane: &[Step], is_repeated: bool) -> usize {
        let (start, mut at) = (self.codes.len(), self.steps.len());
        let deepest = REPEAT_DEPTH as u8 - u8::from(is_repeated);
        self.steps.extend(lane);
        while at < self.steps.len() {
            let place = self.codes.len();
            let steps = match self.best_repeat(at, deepest) {
                Some(repeat) => self.write_repeat(at, repeat),
                None => {
                    self.codes.extend(step_code(self.steps[at]));
                    self.depths.push(0);
                    1
                }
            };
            for opening in OPENINGS.iter().filter_map(|&len| self.steps.get(at..at + len)) {
                self.starts.entry(opening.to_vec()).or_default().push((at, place));
            }
            at += steps;
        }
        start
    }

    fn best_repeat(&self, at: usize, deepest: u8) -> Option<Repeat> {
        let openings = OPENINGS.iter().filter_map(|&len| self.steps.get(at..at + len));
        let lists = openings.filter_map(|opening| self.starts.get(opening));
        // The first places are the shallowest, and the last are the nearest.
        let tries = lists.flat_map(|list| {
            let (first, last) = list.split_at(list.len().min(TRIES / 2));
            first.iter().chain(&last[last.len().saturating_sub(TRIES / 2)..])
        });
        let most = (self.steps.len() - at).min(u16::MAX.into());
        let repeats = tries.map(|&(first, place)| {
            let is_alike = |&count: &usize| {
                self.steps[first + count] == self.steps[at + count]
                    && self.depths.get(first + count).is_none_or(|&depth| depth < deepest)
            };
            Repeat { first, place, steps: (0..most).take_while(is_alike).count() }
        });
        let best =
            repeats.max_by_key(|repeat| (repeat.steps, u8::MAX - self.depths[repeat.first]))?;
        let plain: usize =
            self.steps[at..][..best.steps.min(8)].iter().map(|&it| step_code(it).len()).sum();
        (self.repeat_code(best).len() < plain).then_some(best)
    }

    fn write_repeat(&mut self, at: usize, repeat: Repeat) -> usize {
        self.codes.extend(self.repeat_code(repeat));
        for from in repeat.first..repeat.first + repeat.steps {
            // Going round a cycle opens nothing more.
            self.depths.push(self.depths[from] + u8::from(from < at));
        }
        repeat.steps
    }

    fn repeat_code(&self, repeat: Repeat) -> Vec<u8> {
        numbers(&[(repeat.steps << 1 | 1) as u32, (self.codes.len() - repeat.place) as u32])
    }
}

fn step_code((change, ticks): Step) -> Vec<u8> {
    let zigzag = (change << 1 ^ change >> 31) as u32;
    if ticks == 1 { numbers(&[zigzag << 2]) } else { numbers(&[zigzag << 2 | 2, ticks]) }
}

fn numbers(numbers: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers.iter().copied() {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}
