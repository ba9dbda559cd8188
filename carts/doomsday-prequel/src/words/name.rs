//! The hero's name, at a byte a letter.

/// Padded with spaces. A byte is an ASCII capital or sign, or else counts through the kana.
pub(crate) type Name = [u8; 6];

const FIRST_KANA: u8 = b'Z' + 1;
const LATIN: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-.!0123456789";
/// Saves hold a letter's place. Each takes three bytes.
const KANA: &str = "\
    あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわを\
    らりるれろんゃゅょっがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉ\
    アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワヲ\
    ラリルレロンャュョッガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォ\
    ー";
const SYLLABLES: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Latin,
    Hiragana,
    Katakana,
}

impl Script {
    pub(crate) const fn next(self) -> Self {
        [Self::Hiragana, Self::Katakana, Self::Latin][self as usize]
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = u8> {
        let count = if self == Self::Latin { LATIN.len() as u8 } else { SYLLABLES + 1 };
        (0..count).map(move |place| match self {
            Self::Latin => LATIN[usize::from(place)],
            Self::Hiragana if place < SYLLABLES => FIRST_KANA + place,
            _ => FIRST_KANA + SYLLABLES + place,
        })
    }
}

pub(crate) fn letter(byte: u8) -> char {
    let Some(place) = byte.checked_sub(FIRST_KANA) else { return byte.into() };
    KANA.get(3 * usize::from(place)..).and_then(|rest| rest.chars().next()).unwrap_or('?')
}
