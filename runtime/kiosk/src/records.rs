//! What happened at a cabinet: a file for each day, a line of JSON for each event.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::Zoned;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

pub(crate) const FOLDER: &str = "records";
const VERSION: u32 = 1;
const LONGEST_LINE: u64 = 16 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    /// Random, so that copies of a folder, and cabinets cloned from one disk, add up rightly.
    pub(crate) id: String,
    /// By the cabinet's own clock, if that was set.
    pub(crate) at: Option<DateTime>,
    #[serde(flatten)]
    pub(crate) event: Event,
}

/// `go` is the id of the go's `start`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Start {
        cart: String,
        title: String,
    },
    End {
        go: String,
        ending: Outcome,
        seconds: u32,
        score: Option<u32>,
    },
    Name {
        go: String,
        name: String,
    },
    /// With no stars, a plain vote.
    Vote {
        go: String,
        stars: Option<u8>,
    },
    Coin,
    /// The operator deleted a high score.
    Erased {
        cart: String,
        score: u32,
    },
    Fault {
        cart: Option<String>,
        message: String,
    },
}

/// How a go ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Finished,
    Lost,
    TimeUp,
    Quit,
    Idle,
    Crash,
}

impl Record {
    pub(crate) fn new(now: Option<&Zoned>, event: Event) -> Self {
        let id = format!("{:032x}", fastrand::u128(..));
        let at = now.and_then(|now| now.datetime().with().subsec_nanosecond(0).build().ok());
        Self { version: VERSION, id, at, event }
    }

    pub(crate) fn line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data") + "\n"
    }
}

/// Gives each record of a file to `take`, and returns how many lines were damaged.
pub(crate) fn read(path: &Path, mut take: impl FnMut(Record)) -> Result<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut read = || {
        let (mut file, mut line, mut damaged) = (BufReader::new(File::open(path)?), Vec::new(), 0);
        while file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            if let Ok(Versioned { version }) = serde_json::from_slice(json) {
                ensure!(
                    version <= VERSION,
                    "these records are of version {version}, and need a newer Kyotai"
                );
            }
            match serde_json::from_slice(json) {
                Ok(record) => take(record),
                Err(_) => damaged += u32::from(!json.is_empty()),
            }
            line.clear();
        }
        Ok(damaged)
    };
    read().with_context(|| path.display().to_string())
}
