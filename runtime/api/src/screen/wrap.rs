//! Breaking text into lines.

use kyotai_format::font::cells;

/// Japanese line breaking (kinsoku): what may not start a line, and what may not end one.
const NEVER_FIRST: &str =
    "、。，．・：；？！ー～…」』）】〕〉》ゃゅょっぁぃぅぇぉャュョッァィゥェォ々,.:;?!)";
const NEVER_LAST: &str = "「『（【〔〈《(";

/// The lines of `text`, each at most `limit` wide, or of one character if that is more.
pub(super) fn lines(
    text: &str,
    limit: i32,
    width: impl Fn(char) -> i32 + Copy,
) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        core::iter::from_fn(move || {
            let text = rest?;
            let (line, after) = text.split_at(break_point(text, limit, width));
            rest = Some(after.trim_start_matches(is_space)).filter(|after| !after.is_empty());
            Some(if after.is_empty() { line } else { line.trim_end_matches(is_space) })
        })
    })
}

fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\u{3000}')
}

fn break_point(text: &str, limit: i32, width: impl Fn(char) -> i32) -> usize {
    let mut used = 0;
    let too_far = text.char_indices().find(|&(_, character)| {
        used += width(character);
        used > limit
    });
    let Some((end, mut after)) = too_far else { return text.len() };
    let mut point = end;
    for (at, before) in text[..end].char_indices().rev() {
        if may_break(before, after) {
            return point;
        }
        (point, after) = (at, before);
    }
    if end == 0 { after.len_utf8() } else { end }
}

fn may_break(before: char, after: char) -> bool {
    let beside_wide = cells(before) == 2 || cells(after) == 2;
    is_space(before)
        || is_space(after)
        || (beside_wide || before == '-')
            && !NEVER_FIRST.contains(after)
            && !NEVER_LAST.contains(before)
}

#[cfg(test)]
mod tests {
    extern crate std;

    fn lines(text: &str, limit: i32) -> std::vec::Vec<&str> {
        super::lines(text, limit, |character| super::cells(character) as i32).collect()
    }

    #[test]
    fn english_breaks_at_spaces() {
        assert_eq!(lines("the quick brown fox", 9), ["the quick", "brown fox"]);
        assert_eq!(lines("one\r\n\ntwo  three", 6), ["one", "", "two", "three"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_cut() {
        assert_eq!(lines("abcdefg", 3), ["abc", "def", "g"]);
        assert_eq!(lines("犬猫", 0), ["犬", "猫"]);
    }

    #[test]
    fn japanese_punctuation_stays_with_its_word() {
        assert_eq!(lines("こんにちは。せかい", 10), ["こんにち", "は。せかい"]);
        assert_eq!(lines("いぬが「わん」", 8), ["いぬが", "「わん」"]);
    }
}
