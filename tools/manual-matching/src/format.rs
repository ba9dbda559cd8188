//! The match file. It is the original program's format, and so has no version line.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use crate::document::{Match, Point, Work};
use crate::names;

pub(crate) fn write(work: &Work) -> String {
    let [first, second] = &work.pictures;
    let mut text = format!("{first}\n{second}\n{}\n", work.matches.len());
    for pair in &work.matches {
        let [[x1, y1], [x2, y2]] =
            pair.map(|point| point.map_or([-1; 2], |point| point.map(i64::from)));
        writeln!(text, "{x1} {y1} {x2} {y2}").expect("a string takes any text");
    }
    text
}

/// Reads a file's bytes. An error names the line.
pub(crate) fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Work> {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).collect();
    let line_with = |sign| lines.iter().position(|line| line.contains(sign)).map(|index| index + 1);
    if let Some(line) = line_with(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        let advice = if encoding == UTF_8 {
            "for an older Japanese file, run manual-matching with `--encoding shift_jis`"
        } else {
            "a file that this program has saved is UTF-8, and needs no `--encoding`"
        };
        bail!("line {line}: the text is not {}; {advice}", encoding.name());
    }
    if let Some(line) = line_with('\0') {
        bail!("line {line}: this is not {} text: it has a zero byte", encoding.name());
    }
    parse(&lines)
}

fn parse(lines: &[&str]) -> Result<Work> {
    // Above the count, a blank line is a picture that has not been chosen. Elsewhere it is nothing.
    let has_count_in_place = lines.get(2).is_some_and(|line| number(line).is_ok());
    let mut lines = (1..)
        .zip(lines.iter().copied())
        .filter(|&(at, line): &(usize, _)| !line.is_empty() || (has_count_in_place && at <= 2));

    let mut last = 0;
    let mut expect = |what| {
        let found = lines.next();
        let found =
            found.with_context(|| format!("line {}: the file ends before {what}", last + 1));
        found.inspect(|&(at, _)| last = at)
    };
    let pictures = [expect("picture 1's path")?, expect("picture 2's path")?];
    let (count_at, count) = expect("the number of matches")?;
    let Some(count) = number(count).ok().and_then(|count| usize::try_from(count).ok()) else {
        bail!(
            "line {count_at}: expected the number of matches after the two paths, found {}",
            quoted(count)
        );
    };

    let matches = lines.map(|(at, line)| pair(line).with_context(|| format!("line {at}")));
    let matches = matches.collect::<Result<Vec<_>>>()?;
    ensure!(
        matches.len() == count,
        "line {count_at}: the number of matches is given as {count}, but the file has {}",
        matches.len()
    );
    Ok(Work { pictures: pictures.map(|(_, path)| names::tidy(path)), matches })
}

fn pair(line: &str) -> Result<Match> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [x1, y1, x2, y2] = words[..] else {
        bail!("expected four numbers with spaces between, `x1 y1 x2 y2`, found {}", quoted(line));
    };
    Ok([point(x1, y1)?, point(x2, y2)?])
}

fn point(x: &str, y: &str) -> Result<Option<Point>> {
    match [number(x)?, number(y)?] {
        [-1, -1] => Ok(None),
        [x, y] if x >= 0 && y >= 0 => Ok(Some([x, y].map(i32::unsigned_abs))),
        [x, y] => bail!("`{x} {y}` is in no picture; a point that is not set is `-1 -1`"),
    }
}

fn number(word: &str) -> Result<i32> {
    let plain: String = word.chars().map(narrow).collect();
    // `12.0` is 12, but `12.000` may be twelve thousand.
    let whole = match plain.split_once('.') {
        Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0') => {
            whole
        }
        _ => &plain,
    };
    whole.parse().ok().with_context(|| {
        format!("{} is not a whole number of pixels, in at most nine plain digits", quoted(word))
    })
}

/// The ASCII sign that an input method or a word processor has replaced.
fn narrow(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((sign as u32 - '！' as u32) as u8 + b'!'),
        '−' | '‐' | '‑' | '–' | 'ー' => '-',
        _ => sign,
    }
}

fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String =
        text.chars().take(SHOWN).map(|sign| if sign.is_control() { ' ' } else { sign }).collect();
    format!("`{start}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "写真/左 １.png\nb.png\n2\n10 20 30 40\n-1 -1 0 7\n";

    fn clean() -> Work {
        Work {
            pictures: ["写真/左 １.png".into(), "b.png".into()],
            matches: vec![[Some([10, 20]), Some([30, 40])], [None, Some([0, 7])]],
        }
    }

    #[test]
    fn files_as_people_save_and_type_them_read_the_same() {
        assert_eq!(write(&clean()), CLEAN);
        for text in [
            CLEAN.to_owned(),
            format!("\u{feff}{}", CLEAN.replace('\n', "\r\n").replace('/', "\\")),
            CLEAN.replace('\n', "\r"),
            CLEAN.trim_end().to_owned(),
            format!("\n{}", CLEAN.replace('\n', " \n\t\n\u{3000}")),
            CLEAN.replace('\n', "\n\n"),
            CLEAN.replace("b.png", "\"b.png\""),
            CLEAN.replace("2\n10 20", "２\n１０\u{3000}２０").replace("-1 -1", "−1\t－１"),
            CLEAN.replace("30 40", "30.0  +040"),
        ] {
            assert_eq!(read(text.as_bytes(), UTF_8).unwrap(), clean(), "{text:?}");
        }
    }

    #[test]
    fn work_without_pictures_survives() {
        for pictures in [["", ""], ["a.png", ""], ["", "b.png"], ["1", "2"]] {
            let work = Work { pictures: pictures.map(String::from), ..clean() };
            assert_eq!(read(write(&work).as_bytes(), UTF_8).unwrap(), work);
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, expected) in [
            ("", "line 1: the file ends before picture 1's path"),
            ("a\nb\n", "line 3: the file ends before the number of matches"),
            ("a\nb\n1 2 3 4\n", "line 3: expected the number of matches"),
            ("a\nb\n-1\n", "line 3: expected the number of matches"),
            (
                "a\nb\n2\n1 2 3 4\n",
                "line 3: the number of matches is given as 2, but the file has 1",
            ),
            (
                "a\nb\n0\n1 2 3 4\n",
                "line 3: the number of matches is given as 0, but the file has 1",
            ),
            ("a\r\nb\r\n1\r\n\r\n1 2 3\r\n", "line 5: expected four numbers"),
            ("a\nb\n1\n1,2,3,4\n", "line 4: expected four numbers"),
            ("a\nb\n1\n1 2.5 3 4\n", "line 4: `2.5` is not a whole number"),
            ("a\nb\n1\n1 2.000 3 4\n", "line 4: `2.000` is not a whole number"),
            ("a\nb\n1\n1 2 3 99999999999\n", "line 4: `99999999999` is not"),
            ("a\nb\n1\n-1 2 3 4\n", "line 4: `-1 2` is in no picture"),
            ("a\0\n\0b\0", "line 1: this is not UTF-8 text"),
        ] {
            let error = format!("{:#}", read(text.as_bytes(), UTF_8).unwrap_err());
            assert!(error.starts_with(expected), "{text:?}: {error}");
        }
    }
}
