//! What one line of a replay says.

use kyotai::host::Info;
use kyotai_format::input::{Button, Input, Language, PointerButton, Prompts};
use kyotai_format::limits::{HEIGHT, PADS, SAVE_BYTES, WIDTH};

use super::MAGIC;
use super::error::Problem;
use super::words::{Word, Words};

pub(super) const CLICKS: [(&str, PointerButton); 2] =
    [("click", PointerButton::Primary), ("right-click", PointerButton::Secondary)];

const LINE_START: &str = "a number of frames, or one of cart, revision, seed, kiosk, save, user, \
                          lang, prompts, calm, frames-left, date, apart and check";
const HELD: &str = "one of up, down, left, right, a, b, x, y, l, r, start, select, stick=X,Y, \
                    right-stick=X,Y, pointer=X,Y, click and right-click, with `2:` before it for \
                    the second pad";

pub(super) enum Line<'a> {
    Blank,
    Version(u32),
    Cart(Word),
    Revision(u64),
    /// The hash of one user file.
    User(u64),
    Seed(u64),
    Kiosk(bool),
    Save(u16, Words<'a>),
    Language(Language),
    Prompts([Prompts; PADS]),
    Calm(bool),
    FramesLeft(u32),
    Date(u32),
    Apart(bool),
    /// The first frame, and two bytes for each frame from there on.
    Check(u32, Words<'a>),
    Hold(u32, Input),
}

impl<'a> Line<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Problem> {
        let mut words = Words::new(text);
        let first = words.word();
        words.colon();
        let line = match first.as_str() {
            "" => Self::Blank,
            MAGIC => Self::Version(words.number("a version such as 1", |&version| version > 0)?),
            "cart" => Self::Cart(
                words.read("a cart's id", |id| id.try_into().ok().filter(|_| Info::is_id(id)))?,
            ),
            "revision" => Self::Revision(hash(&mut words)?),
            "user" => Self::User(hash(&mut words)?),
            "seed" => Self::Seed(words.number("a whole number, 0 or more", |_| true)?),
            "kiosk" => Self::Kiosk(switch(&mut words)?),
            "calm" => Self::Calm(switch(&mut words)?),
            "apart" => Self::Apart(switch(&mut words)?),
            "frames-left" => Self::FramesLeft(words.number("a number of frames", |_| true)?),
            "date" => {
                Self::Date(words.number("a date such as 20261229", |&it| Input::is_date(it))?)
            }
            "lang" => Self::Language(words.read("en or ja", |code| {
                Language::ALL.into_iter().find(|language| language.code() == code)
            })?),
            "prompts" => Self::Prompts(prompts(&mut words)?),
            "save" => {
                let version = words.number("the save's version, from 0 to 65535", |_| true)?;
                return match count_bytes(&words)? {
                    ..=SAVE_BYTES => Ok(Self::Save(version, words)),
                    _ => Err(Problem::Other("the save is over the 32 KiB that save RAM holds")),
                };
            }
            "check" => {
                let frame = words.number("a frame's number", |_| true)?;
                return match count_bytes(&words)? % 2 {
                    0 => Ok(Self::Check(frame, words)),
                    _ => Err(Problem::Other("a check has four digits a frame; delete this line")),
                };
            }
            count => {
                let count = count
                    .parse::<u64>()
                    .map_err(|_| Problem::Expected(LINE_START, first.clone()))?;
                Self::Hold(count.try_into().unwrap_or(u32::MAX), held(&mut words)?)
            }
        };
        words.read("left out, or come after a `#`", |extra| extra.is_empty().then_some(line))
    }
}

fn hash(words: &mut Words) -> Result<u64, Problem> {
    words.read("up to 16 hexadecimal digits", |digits| u64::from_str_radix(digits, 16).ok())
}

fn switch(words: &mut Words) -> Result<bool, Problem> {
    words.read("yes or no", |word| match word {
        "yes" | "true" | "on" => Some(true),
        "no" | "false" | "off" => Some(false),
        _ => None,
    })
}

fn prompts(words: &mut Words) -> Result<[Prompts; PADS], Problem> {
    let mut all = [Prompts::default(); PADS];
    for prompts in &mut all {
        if !words.is_empty() {
            let find = |name: &str| Prompts::ALL.into_iter().find(|style| style.name() == name);
            *prompts = words
                .read("pad, nintendo, playstation, playstation-swapped, keys1 or keys2", find)?;
        }
    }
    Ok(all)
}

fn count_bytes(words: &Words) -> Result<usize, Problem> {
    let count = words.bytes().try_fold(0, |count, byte| byte.map(|_| count + 1));
    count.ok_or(Problem::Other("the rest of this line should be pairs of hexadecimal digits"))
}

fn held(words: &mut Words) -> Result<Input, Problem> {
    let mut input = Input::default();
    while !words.is_empty() {
        let (mut word, mut pad) = (words.word(), &mut input.pads[0]);
        if word.parse::<u8>().is_ok() && words.colon() {
            let number = word.parse().ok().filter(|number| (1..=PADS).contains(number));
            pad = &mut input.pads[number.ok_or(Problem::Expected("a pad from 1 to 4", word))? - 1];
            word = words.word();
        }
        let mut lean = || words.number("a lean from -127 to 127", |&lean: &i8| lean != i8::MIN);
        match word.as_str() {
            "stick" => pad.left_stick = [lean()?, lean()?],
            "right-stick" => pad.right_stick = [lean()?, lean()?],
            "pointer" => {
                let x =
                    words.number("a column from 0 to 319", |x| (0..WIDTH as i16).contains(x))?;
                let y = words.number("a row from 0 to 239", |y| (0..HEIGHT as i16).contains(y))?;
                (input.pointer.at, input.pointer.present) = ([x, y], 1);
            }
            name => {
                if let Some(button) = Button::ALL.iter().find(|button| button.name() == name) {
                    pad.buttons |= button.bit();
                } else if let Some((_, button)) = CLICKS.iter().find(|(click, _)| *click == name) {
                    input.pointer.buttons |= button.bit();
                } else {
                    return Err(Problem::Expected(HELD, word));
                }
            }
        }
    }
    if input.pointer.buttons != 0 && input.pointer.present == 0 {
        return Err(Problem::Other("a click needs a place: add pointer=X,Y to this line"));
    }
    Ok(input)
}
