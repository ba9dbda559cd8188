//! MML as other programs write it: headers and tracks with no colon are taken, and the rest is named.

use std::collections::BTreeSet;

use kyotai_pictures::Place;

use crate::{Error, Result};

const OTHER_DIALECT: &str = "is from another dialect of MML; rewrite it as docs/sound.md shows";
/// Headers that change the notes, and so cannot be passed over.
const COMMANDING_HEADERS: [&str; 13] = [
    "#amk",
    "#auto-bankswitch",
    "#define",
    "#gate-denom",
    "#include",
    "#octave",
    "#pitch-correction",
    "#rev",
    "#sign",
    "#timebase",
    "#timer",
    "#transpose",
    "#zenlen",
];
/// What Mabinogi, ppmck, PMD, FlMML, Sakura and Pyxel write, and we never do.
const SIGNS: [&str; 18] = [
    "mml@", "@@", "@v", "@en", "@ep", "@mp", "@op", "@gli", "@e1", "@q", "@w", "@p", "/:", "tr(",
    "track(", "tr=", "%", "!",
];

/// Rewrites lines, which still have their letter case, and keeps every column. Gives warnings.
pub(super) fn adapt(lines: &mut [String]) -> Result<Vec<Error>> {
    for (line, number) in lines.iter_mut().zip(1..) {
        pass_header(line, number)?;
    }
    Ok(add_colons(lines))
}

fn pass_header(line: &mut String, number: u32) -> Result<()> {
    let Some(header) = line.trim_start().strip_prefix('#') else { return Ok(()) };
    let word = format!("#{}", header.split([' ', '=']).next().unwrap_or("")).to_lowercase();
    // `#0` starts a channel.
    let is_numbered = word[1..].parse::<u8>().is_ok();
    if is_numbered || COMMANDING_HEADERS.iter().any(|it| word.starts_with(it)) {
        let place = Place { line: number, column: 1 };
        return Err(place.error(format!("`{}` {OTHER_DIALECT}", word.escape_debug())));
    }
    let is_tempo = word == "#tempo" && header["tempo".len()..].trim().parse::<u16>().is_ok();
    *line = if is_tempo { line.replacen('#', " ", 1) } else { String::new() };
    Ok(())
}

/// A line's first word, where that could be notes or the letters of tracks.
struct Lead {
    letters: String,
    /// Where the space after it is.
    end: usize,
    /// It is in capitals, and the line's notes are not.
    stands_out: bool,
    /// A command such as `o4` follows, as one does at the start of a track.
    precedes_setting: bool,
}

impl Lead {
    fn of(line: &str) -> Option<Self> {
        let (word, rest) = line.trim_start().split_once(' ')?;
        let letters = word.to_lowercase();
        let are_tracks = letters.bytes().is_sorted_by(|a, b| a < b)
            && letters.bytes().all(|letter| (b'a'..=b'h').contains(&letter));
        let stands_out = word.bytes().all(|letter| letter.is_ascii_uppercase())
            && rest.bytes().any(|letter| letter.is_ascii_lowercase())
            && !rest.bytes().any(|letter| (b'A'..=b'G').contains(&letter));
        let precedes_setting = matches!(
            rest.trim_start().to_lowercase().as_bytes(),
            [b'@', ..] | [b'l' | b'o' | b'q' | b't' | b'v', b'0'..=b'9', ..]
        );
        let end = line.len() - rest.len() - 1;
        let is_statement = rest.contains([':', '=']);
        (are_tracks && !is_statement).then_some(Self { letters, end, stands_out, precedes_setting })
    }
}

/// `A` to `G` are notes too, so a line is taken for a track only on good evidence.
fn add_colons(lines: &mut [String]) -> Vec<Error> {
    let leads = Vec::from_iter(lines.iter().map(|line| Lead::of(line)));
    let named = |is_sure: fn(&Lead) -> bool| {
        let sure = leads.iter().flatten().filter(|lead| is_sure(lead));
        BTreeSet::from_iter(sure.map(|lead| &lead.letters))
    };
    let likely = named(|lead| lead.stands_out || lead.precedes_setting);
    let is_ours =
        |line: &String| line.contains([':', '=']) || line.to_lowercase().contains("sound");
    let is_foreign = likely.len() > 1
        && likely.first().is_some_and(|letters| letters.starts_with('a'))
        && (likely.iter().any(|it| it.contains('b')) || named(|lead| lead.stands_out).len() > 1)
        && !lines.iter().any(is_ours);
    let tracks =
        if is_foreign { likely } else { named(|lead| lead.stands_out && lead.precedes_setting) };

    let mut warnings = Vec::new();
    for ((line, lead), number) in lines.iter_mut().zip(&leads).zip(1..) {
        let Some(lead) = lead else { continue };
        if tracks.contains(&lead.letters) && (is_foreign || lead.stands_out) {
            line.replace_range(lead.end..=lead.end, ":");
        } else if lead.stands_out {
            let word = line[..lead.end].trim();
            warnings.push(Place { line: number, column: 1 }.error(format!(
                "`{word}` is played as a note; write `{word}:` for a track, or `{}` for the note",
                lead.letters
            )));
        }
    }
    warnings
}

/// Says so, if the line of an error shows another dialect.
pub(super) fn explain(error: Error, lines: &[String]) -> Error {
    let Some(Place { line, column }) = error.place() else { return error };
    let Some(line) = lines.get(line as usize - 1) else { return error };
    let line = line.to_lowercase();
    // From the character before, since the place of a name or a number follows its command.
    let start = line.char_indices().nth((column as usize).saturating_sub(2)).map_or(0, |it| it.0);
    let here = [&line[start..], line[start..].get(1..).unwrap_or("")];
    let is_here = |sign: &&str| {
        let after = here.iter().find_map(|text| text.strip_prefix(*sign));
        // `@piano` misspelt is no `@p`.
        after.is_some_and(|rest| sign.len() > 2 || !rest.starts_with(char::is_alphabetic))
    };
    if let Some(sign) = SIGNS.into_iter().find(is_here) {
        return error.and(&format!("`{sign}` {OTHER_DIALECT}"));
    }
    match here[0].as_bytes() {
        [b'v' | b'q', b'1'..=b'9', b'0'..=b'9', ..] => {
            error.and("another dialect of MML may count to 100 or 127, so scale its numbers down")
        }
        _ => error,
    }
}
