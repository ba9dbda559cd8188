//! What happened at a cabinet: a file for each day, a line of JSON for each event.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Zoned;
use jiff::civil::DateTime;
use kyotai_host::DataDir;
use serde::{Deserialize, Serialize};

pub(crate) const FOLDER: &str = "records";
const VERSION: u32 = 1;
/// Records that can wait in memory for room on the disk.
const WAITING: usize = 8192;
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

pub(crate) struct Ledger {
    folder: PathBuf,
    waiting: VecDeque<Record>,
}

impl Ledger {
    pub(crate) fn new(data: &DataDir) -> Self {
        Self { folder: data.path(FOLDER), waiting: VecDeque::new() }
    }

    /// Returns the record's id. It is on the disk by then, unless the disk refuses it.
    pub(crate) fn add(&mut self, now: Option<&Zoned>, event: Event) -> String {
        let id = format!("{:032x}", fastrand::u128(..));
        let at = now.and_then(|now| now.datetime().with().subsec_nanosecond(0).build().ok());
        let was_failing = !self.waiting.is_empty();
        if self.waiting.len() < WAITING {
            self.waiting.push_back(Record { version: VERSION, id: id.clone(), at, event });
        }
        if let (Err(error), false) = (self.flush(), was_failing) {
            let folder = self.folder.display();
            kyotai_host::warn(format_args!(
                "cannot write in {folder}: {error}; records wait in memory"
            ));
        }
        id
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        while let Some(record) = self.waiting.front() {
            append(&self.file(record.at), record)?;
            self.waiting.pop_front();
        }
        Ok(())
    }

    pub(crate) fn is_failing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn file(&self, at: Option<DateTime>) -> PathBuf {
        let day = at.map_or("undated".into(), |at| at.date().to_string());
        self.folder.join(day).with_extension("jsonl")
    }
}

fn append(path: &Path, record: &Record) -> io::Result<()> {
    let folder = path.parent().expect("records are in a folder");
    fs::create_dir_all(folder)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let (is_new, mut last) = (file.metadata()?.len() == 0, [b'\n']);
    if !is_new {
        file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    }
    // A power cut can leave half a line, which must not spoil this one.
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{start}{}\n", serde_json::to_string(record)?).as_bytes())?;
    file.sync_data()?;
    if is_new && cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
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
