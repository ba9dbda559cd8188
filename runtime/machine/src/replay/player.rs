//! Checking a replay, and playing it a frame at a time.

use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::limits::{FRAME_RATE, REPLAY_FRAMES, SAVE_BYTES};

use super::error::{Problem, ReplayError};
use super::line::Line;
use super::words::{Word, Words};
use super::{VERSION, count_down};

/// What a replay says before its first frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The cart that it is for.
    pub cart: Option<Word>,
    /// The revision of the cart that recorded it.
    pub revision: Option<u64>,
    /// The wrapping sum of the hashes of the user files that it was made with, if there were any.
    pub user: Option<u64>,
    /// The seed.
    pub seed: u64,
    /// The cart is told that it is on a kiosk.
    pub kiosk: bool,
    /// How many frames it has.
    pub frames: u32,
    /// Where the `save` line starts.
    save_at: Option<usize>,
}

/// One frame of a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// What is held.
    pub input: Input,
    /// The language and prompts that it was drawn with.
    pub view: View,
}

/// A replay that has been read through without error, and a place in it.
#[derive(Clone)]
pub struct Replay<T> {
    text: T,
    header: Header,
    next_line: usize,
    step: Step,
    frames_left: u32,
    checks: Checks,
}

/// The checks of one line, which may stand anywhere in the text.
#[derive(Clone, Default)]
struct Checks {
    next_line: usize,
    first_frame: u32,
    values: heapless::Vec<u16, { FRAME_RATE as usize }>,
}

/// The line at `*at`, moving `*at` to the next.
fn take_line<'a>(text: &'a str, at: &mut usize) -> Option<&'a str> {
    let rest = text.get(*at..).filter(|rest| !rest.is_empty())?;
    let (line, after) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
    *at += line.len() + if after.starts_with("\r\n") { 2 } else { 1 };
    Some(line)
}

impl<T: AsRef<str>> Replay<T> {
    /// Reads the whole text, so that playing it cannot fail.
    pub fn parse(text: T) -> Result<Self, ReplayError> {
        let (mut header, mut versioned, mut seeded) = (Header::default(), false, false);
        let (mut at, mut number) = (0, 0);
        while let (start, Some(line)) = (at, take_line(text.as_ref(), &mut at)) {
            number += 1;
            let fail = |problem| ReplayError { line: number, problem };
            match Line::parse(line) {
                Ok(Line::Blank) => {}
                Ok(Line::Version(version @ ..=VERSION)) if !versioned => versioned = version > 0,
                Ok(Line::Version(version)) if !versioned => {
                    return Err(fail(Problem::Newer(version)));
                }
                _ if !versioned => return Err(fail(Problem::NotAReplay)),
                line => header.take(line.map_err(fail)?, start, &mut seeded).map_err(fail)?,
            }
        }
        if !versioned {
            return Err(ReplayError { line: 1, problem: Problem::NotAReplay });
        }
        Ok(Self {
            text,
            header,
            next_line: 0,
            step: Step::default(),
            frames_left: 0,
            checks: Checks::default(),
        })
    }

    /// What it says before its first frame.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// How the cart starts. The save, if there is one, is decoded into `room`.
    pub fn boot<'a>(&self, room: &'a mut [u8; SAVE_BYTES]) -> Boot<'a> {
        let line = self.header.save_at.and_then(|mut at| take_line(self.text.as_ref(), &mut at));
        let save = match line.map(Line::parse) {
            Some(Ok(Line::Save(version, words))) => {
                let len = room
                    .iter_mut()
                    .zip(words.bytes().flatten())
                    .map(|(to, byte)| *to = byte)
                    .count();
                Some(Saved { version, bytes: &room[..len] })
            }
            _ => None,
        };
        Boot { seed: self.header.seed, kiosk: self.header.kiosk, save }
    }

    /// Goes back to the first frame.
    pub fn rewind(&mut self) {
        (self.next_line, self.frames_left) = (0, 0);
        (self.step, self.checks) = (Step::default(), Checks::default());
    }

    /// The next frame, unless that was the last.
    pub fn next_step(&mut self) -> Option<Step> {
        let mut of_the_go = count_down(self.step.input.frames_left);
        let mut date = self.step.input.date;
        let mut apart = self.step.input.apart;
        while self.frames_left == 0 {
            match Line::parse(take_line(self.text.as_ref(), &mut self.next_line)?).ok()? {
                Line::Hold(frames, input) => (self.frames_left, self.step.input) = (frames, input),
                Line::Language(language) => self.step.view.language = language,
                Line::Prompts(prompts) => self.step.view.prompts = prompts,
                Line::Calm(calm) => self.step.view.calm = calm,
                Line::FramesLeft(frames) => of_the_go = frames,
                Line::Date(new) => date = new,
                Line::Apart(is_apart) => apart = is_apart.into(),
                _ => {}
            }
        }
        self.step.input.frames_left = of_the_go;
        self.step.input.date = date;
        self.step.input.apart = apart;
        self.frames_left -= 1;
        Some(self.step)
    }

    /// The [`Fingerprint::check`](crate::Fingerprint::check) recorded for a frame, if there is
    /// one. Frames are to be asked for in order.
    pub fn check(&mut self, frame: u32) -> Option<u16> {
        let checks = &mut self.checks;
        loop {
            if let Some(&check) = checks.values.get(frame.checked_sub(checks.first_frame)? as usize)
            {
                return Some(check);
            }
            let line = take_line(self.text.as_ref(), &mut checks.next_line)?;
            if Words::new(line).word() == "check"
                && let Ok(Line::Check(first, words)) = Line::parse(line)
            {
                let mut bytes = words.bytes().flatten();
                let values = core::iter::from_fn(|| {
                    Some(u16::from_be_bytes([bytes.next()?, bytes.next()?]))
                });
                (checks.first_frame, checks.values) =
                    (first, values.take(FRAME_RATE as usize).collect());
            }
        }
    }
}

impl Header {
    fn take(&mut self, line: Line, start: usize, seeded: &mut bool) -> Result<(), Problem> {
        let repeated = match line {
            Line::Blank
            | Line::Language(_)
            | Line::Prompts(_)
            | Line::Calm(_)
            | Line::FramesLeft(_)
            | Line::Date(_)
            | Line::Apart(_)
            | Line::Check(..) => return Ok(()),
            Line::Hold(frames, _) => {
                self.frames = self.frames.saturating_add(frames);
                let too_long = Problem::Other("the replay passes the limit of 24 hours here");
                return if self.frames > REPLAY_FRAMES { Err(too_long) } else { Ok(()) };
            }
            Line::Version(_) => true,
            Line::Cart(id) => self.cart.replace(id).is_some(),
            Line::Revision(revision) => self.revision.replace(revision).is_some(),
            Line::User(hash) => {
                self.user = Some(hash.wrapping_add(self.user.unwrap_or(0)));
                false
            }
            Line::Save(..) => self.save_at.replace(start).is_some(),
            Line::Seed(seed) => {
                self.seed = seed;
                core::mem::replace(seeded, true)
            }
            Line::Kiosk(kiosk) => core::mem::replace(&mut self.kiosk, kiosk),
        };
        match (repeated, self.frames) {
            (true, _) => Err(Problem::Other("this was given already; keep one of the two lines")),
            (_, 1..) => {
                Err(Problem::Other("this says how the cart starts; move it above the frames"))
            }
            _ => Ok(()),
        }
    }
}
