//! Names that must not stand on a public screen.

use kyotai_console::Name;
use kyotai_host::TypedName;

const BLOCKED: &str =
    "ASS CUM DIE DIK FAG FCK FUC FUK FUQ GAS JAP JEW KKK KYS NGR NIG NZI SEX SHT TIT WTF";

/// Digits and marks that look like letters count as those.
pub(crate) fn is_blocked(name: Name, also: &[TypedName]) -> bool {
    let as_read = |letter| {
        "OIEASTBI".chars().nth("0134578!".find(letter).unwrap_or(usize::MAX)).unwrap_or(letter)
    };
    let read = name.0.map(as_read);
    BLOCKED.split(' ').any(|word| word.chars().eq(read))
        || also.iter().any(|other| other.0.0.map(as_read) == read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_is_no_disguise() {
        let blocked = |name: &str| {
            is_blocked(
                TypedName::try_from(name.to_owned()).unwrap().0,
                &[TypedName(Name(['B', 'O', 'O']))],
            )
        };
        assert_eq!(
            ["a55", "S3X", "800", "AAA", "---"].map(blocked),
            [true, true, true, false, false]
        );
    }
}
