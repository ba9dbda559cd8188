//! A run is kept as the runner's places, not as input, so it needs no second world to play in and
//! outlives changes to the rules.

use kyotai::prelude::*;

const VERSION: u8 = 1;
/// The version, the frames in four bytes, and the length of the track in two.
const HEADER_BYTES: usize = 7;
/// Frames from one sample to the next.
const STRIDE: u32 = 4;

/// A byte below [`POSE`] is a sample: how the step changed in x and in y, each plus this, in four bits.
const BEND: i16 = 7;
/// The next byte is the pose from the next sample on.
const POSE: u8 = 0xf0;
/// A sample: the next two bytes are its step.
const STEP: u8 = 0xf1;
/// A sample that is not glided to: the next four bytes are its place.
const LEAP: u8 = 0xf2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sample {
    at: [i16; 2],
    /// From the sample before. It is nothing after a leap.
    step: [i16; 2],
    pose: u8,
}

impl Sample {
    const ORIGIN: Self = Self { at: [0; 2], step: [0; 2], pose: 0 };

    /// The one that follows in `track`, which is moved past it.
    fn next(mut self, track: &mut &[u8]) -> Option<Self> {
        if let [POSE, pose, ref rest @ ..] = **track {
            self.pose = pose;
            *track = rest;
        }
        let (step, rest) = match **track {
            [LEAP, a, b, c, d, ref rest @ ..] => {
                self.at = [[a, b], [c, d]].map(i16::from_le_bytes);
                ([0; 2], rest)
            }
            [STEP, x, y, ref rest @ ..] => ([x, y].map(|byte| i16::from(byte as i8)), rest),
            [bends, ref rest @ ..] if bends < POSE => {
                let bends = [bends >> 4, bends & 15].map(|bend| i16::from(bend) - BEND);
                (sum(self.step, bends), rest)
            }
            _ => return None,
        };
        *track = rest;
        Some(Self { at: sum(self.at, step), step, ..self })
    }
}

fn sum(one: [i16; 2], other: [i16; 2]) -> [i16; 2] {
    [one[0].wrapping_add(other[0]), one[1].wrapping_add(other[1])]
}

fn difference(one: [i16; 2], other: [i16; 2]) -> [i16; 2] {
    sum(one, other.map(i16::wrapping_neg))
}

/// A recording of where a runner went, in at most `BYTES` bytes. Every fourth frame is kept, to the
/// pixel: in one byte, with two more for a sharp turn and two for a change of pose.
///
/// ```
/// # use kyotai::prelude::*;
/// use kyotai_kit::{Ghost, Playback};
///
/// let mut run = Ghost::<2048>::EMPTY;
/// (0..60).for_each(|x| run.record(Vec2::pixels(x, 80), 0));
///
/// let mut rival = Playback::START;
/// (0..=30).for_each(|_| rival.update(&run));
/// assert_eq!(rival.now(), Some((Vec2::pixels(30, 80), 0)));
/// ```
#[derive(Clone, Debug)]
pub struct Ghost<const BYTES: usize> {
    track: [u8; BYTES],
    len: usize,
    frames: u32,
    last: Sample,
    /// It ran out of room, or was loaded.
    is_closed: bool,
}

impl<const BYTES: usize> Ghost<BYTES> {
    /// Nothing recorded.
    pub const EMPTY: Self = {
        assert!(Self::SAVED_BYTES <= kyotai::SAVE_BYTES, "a ghost must fit save RAM");
        Self { track: [0; BYTES], len: 0, frames: 0, last: Sample::ORIGIN, is_closed: false }
    };

    /// The most that [`save`](Self::save) writes.
    pub const SAVED_BYTES: usize = HEADER_BYTES + BYTES;

    /// Starts a new recording, in place.
    pub const fn clear(&mut self) {
        self.len = 0;
        self.frames = 0;
        self.last = Sample::ORIGIN;
        self.is_closed = false;
    }

    /// The frames that it holds. A run that is too long keeps its beginning.
    pub const fn frames(&self) -> u32 {
        self.frames
    }

    /// Adds a frame. `pose` is the game's own, such as an action and a facing. Keep the frames of an
    /// animation out of it, as each change takes room.
    pub fn record(&mut self, at: Vec2, pose: u8) {
        if !self.is_closed && self.frames.is_multiple_of(STRIDE) {
            let (x, y) = at.floor();
            self.is_closed = self.add_sample([x as i16, y as i16], pose).is_none();
        }
        self.frames += u32::from(!self.is_closed);
    }

    fn add_sample(&mut self, at: [i16; 2], pose: u8) -> Option<()> {
        let step = difference(at, self.last.at);
        let bends = difference(step, self.last.step);
        let [[a, b], [c, d]] = at.map(i16::to_le_bytes);
        let motion: &[u8] = if step.iter().any(|&by| i8::try_from(by).is_err()) {
            &[LEAP, a, b, c, d]
        } else if bends.iter().all(|bend| (-BEND..=BEND).contains(bend)) {
            &[((bends[0] + BEND) << 4 | (bends[1] + BEND)) as u8]
        } else {
            &[STEP, step[0] as u8, step[1] as u8]
        };
        let change: &[u8] = if pose == self.last.pose { &[] } else { &[POSE, pose] };
        let room = self.track.get_mut(self.len..self.len + change.len() + motion.len())?;
        room[..change.len()].copy_from_slice(change);
        room[change.len()..].copy_from_slice(motion);
        self.len += room.len();
        self.last = self.last.next(&mut &*room)?;
        Some(())
    }

    /// Writes it at the start of `room`, and returns the bytes taken, unless there are too few.
    pub fn save(&self, room: &mut [u8]) -> Option<usize> {
        let room = room.get_mut(..HEADER_BYTES + self.len)?;
        room[0] = VERSION;
        room[1..5].copy_from_slice(&self.frames.to_le_bytes());
        room[5..HEADER_BYTES].copy_from_slice(&(self.len as u16).to_le_bytes());
        room[HEADER_BYTES..].copy_from_slice(&self.track[..self.len]);
        Some(room.len())
    }

    /// Becomes the ghost at the start of `saved`, to be played, and returns what follows it. If
    /// there is none that fits, it stays as it is.
    pub fn load<'a>(&mut self, saved: &'a [u8]) -> Option<&'a [u8]> {
        let (&[VERSION, a, b, c, d, low, high], rest) = saved.split_first_chunk()? else {
            return None;
        };
        let (track, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        self.track.get_mut(..track.len())?.copy_from_slice(track);
        self.len = track.len();
        self.frames = u32::from_le_bytes([a, b, c, d]);
        self.is_closed = true;
        Some(rest)
    }
}

/// How far a [`Ghost`] has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    frames: u32,
    offset: usize,
    from: Option<Sample>,
    to: Option<Sample>,
}

impl Playback {
    /// Before the first frame.
    pub const START: Self = Self { frames: 0, offset: 0, from: None, to: None };

    /// Moves on by a frame. Call it where [`Ghost::record`] is called, to keep the two level.
    pub fn update<const BYTES: usize>(&mut self, ghost: &Ghost<BYTES>) {
        if self.frames >= ghost.frames {
            self.from = None;
            return;
        }
        if self.frames.is_multiple_of(STRIDE) {
            let mut track = ghost.track.get(self.offset..ghost.len).unwrap_or_default();
            self.from = if self.frames == 0 { Sample::ORIGIN.next(&mut track) } else { self.to };
            self.to = self.from.and_then(|from| from.next(&mut track));
            self.offset = ghost.len - track.len();
        }
        self.frames += 1;
    }

    /// The ghost's place and pose, until its run is over.
    pub fn now(&self) -> Option<(Vec2, u8)> {
        let from = self.from?;
        let vector = |[x, y]: [i16; 2]| Vec2::pixels(x.into(), y.into());
        let share = Fix::ratio(((self.frames - 1) % STRIDE) as i32, STRIDE as i32);
        Some((vector(from.at) + vector(self.to.map_or([0; 2], |to| to.step)) * share, from.pose))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played<const BYTES: usize>(ghost: &Ghost<BYTES>) -> Vec<(Vec2, u8)> {
        let mut playback = Playback::START;
        core::iter::from_fn(|| {
            playback.update(ghost);
            playback.now()
        })
        .collect()
    }

    /// Runs, jumps once a second, and is sent back to the start every twenty.
    fn runner(frame: i32) -> (Vec2, u8) {
        let air = (frame % 60).min(40);
        (Vec2::pixels(frame % 1200 * 5 / 2 - 50, 200 - air * (40 - air) / 8), (air < 40).into())
    }

    fn minute<const BYTES: usize>() -> Ghost<BYTES> {
        let mut ghost = Ghost::EMPTY;
        (0..3600).map(runner).for_each(|(at, pose)| ghost.record(at, pose));
        ghost
    }

    #[test]
    fn a_minute_of_jumping_fits_1500_bytes_and_plays_back_closely() {
        let frames = played(&minute::<1500>());
        assert_eq!(frames.len(), 3600);
        for (frame, shown) in (0..).zip(frames) {
            let reach = if frame % 1200 > 1196 { 9 } else { 2 };
            assert!(shown.0.is_within(reach, runner(frame).0), "{frame}: {shown:?}");
            assert!(frame % 4 != 0 || shown == runner(frame), "{frame}: {shown:?}");
        }
    }

    #[test]
    fn a_run_that_is_too_long_keeps_its_beginning() {
        let (short, whole) = (played(&minute::<100>()), played(&minute::<1500>()));
        assert!((200..400).contains(&short.len()));
        assert_eq!(short[..short.len() - 3], whole[..short.len() - 3]);
    }

    #[test]
    fn it_comes_back_from_a_save_and_a_damaged_one_does_no_harm() {
        let (ghost, mut room) = (minute::<100>(), [9; 200]);
        let len = ghost.save(&mut room).unwrap();
        assert_eq!(ghost.save(&mut room[..len - 1]), None);
        let mut loaded = Ghost::<100>::EMPTY;
        assert_eq!(loaded.load(&room), Some(&room[len..]));
        assert_eq!(loaded.load(&room[..len - 1]), None);
        assert_eq!(played(&loaded), played(&ghost));
        assert_eq!(Ghost::<50>::EMPTY.clone().load(&room), None);
        for place in 1..len {
            let mut damaged = room;
            damaged[place] ^= 0x85;
            loaded.load(&damaged);
            assert!(played(&loaded).len() <= 400);
        }
    }

    #[test]
    fn the_sample_of_the_first_version_opens_whole() {
        let mut ghost = Ghost::<16>::EMPTY;
        ghost.load(include_bytes!("../../../fixtures/ghost-1/run.bin")).unwrap();
        let samples: Vec<_> = played(&ghost).into_iter().step_by(4).collect();
        let expected = [(300, 80, 0), (304, 80, 0), (308, 60, 3)];
        assert_eq!(samples, expected.map(|(x, y, pose)| (Vec2::pixels(x, y), pose)));
    }
}
