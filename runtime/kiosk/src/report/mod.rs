//! Adding up the records of one or more cabinets.

mod html;
mod table;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use kyotai_host::printable;

use crate::records::{self, Event, Outcome, Record};

/// How one cart did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each counts goes, unless it says otherwise")]
pub struct CartTally {
    pub id: String,
    pub title: String,
    pub goes: u32,
    pub finished: u32,
    pub lost: u32,
    pub time_up: u32,
    pub quit: u32,
    pub walked_away: u32,
    /// The cart crashed, or the console stopped in the middle.
    pub broken_off: u32,
    /// The length of each go that has one, shortest first.
    pub seconds: Vec<u32>,
    /// The best score, and its name.
    pub best: Option<(u32, String)>,
    /// How many gave it one star, two, and so on.
    pub ratings: [u32; 5],
    pub votes: u32,
    pub faults: u32,
}

impl CartTally {
    fn rated(&self) -> u32 {
        self.ratings.iter().sum()
    }

    fn stars(&self) -> Option<f64> {
        let stars: f64 =
            (1..).zip(self.ratings).map(|(stars, count)| f64::from(stars) * f64::from(count)).sum();
        (self.rated() > 0).then(|| stars / f64::from(self.rated()))
    }

    pub(crate) fn mean_stars(&self) -> String {
        self.stars().map(|stars| format!("{stars:.2}")).unwrap_or_default()
    }

    fn finished_percent(&self) -> f64 {
        100.0 * f64::from(self.finished) / f64::from(self.goes.max(1))
    }
}

/// How a day, or a whole exhibition, went.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// By votes, then stars, then goes.
    pub carts: Vec<CartTally>,
    /// Goes started in each hour of the day, by the cabinets' own clocks.
    pub by_hour: [u32; 24],
    /// Coins dropped.
    pub coins: u32,
    /// When, and what.
    pub faults: Vec<(Option<DateTime>, String)>,
    /// Lines that could not be read, as a power cut leaves them.
    pub damaged_lines: u32,
    span: Option<(DateTime, DateTime)>,
}

#[derive(Default)]
struct Go {
    cart: Option<String>,
    end: Option<(Outcome, u32, Option<u32>)>,
    name: Option<String>,
    vote: Option<Option<u8>>,
}

#[derive(Default)]
struct Sums {
    report: Report,
    seen: HashSet<String>,
    carts: BTreeMap<String, CartTally>,
    goes: BTreeMap<String, Go>,
    erased: HashMap<String, HashSet<u32>>,
}

impl Report {
    /// Of these data folders. A record that is in several counts once.
    pub fn of(folders: &[PathBuf]) -> Result<Self> {
        let files: Result<Vec<_>> = folders.iter().map(|folder| files_in(folder)).collect();
        Self::of_files(files?.concat())
    }

    pub(crate) fn of_files(files: impl IntoIterator<Item = PathBuf>) -> Result<Self> {
        let mut sums = Sums::default();
        for file in files {
            sums.report.damaged_lines += records::read(&file, |record| sums.add(record))?;
        }
        Ok(sums.finish())
    }

    /// Whether a file of this name in a `records` folder is read.
    pub fn is_record_file(file: &Path) -> bool {
        file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl"))
    }

    /// Goes of all the carts.
    pub fn goes(&self) -> u32 {
        self.carts.iter().map(|cart| cart.goes).sum()
    }
}

fn files_in(data: &Path) -> Result<Vec<PathBuf>> {
    let folder = data.join(records::FOLDER);
    let fix = "name the folder that `kyotai kiosk` prints as it starts";
    ensure!(
        folder.is_dir() || data.join("kiosk.lock").exists(),
        "{} has no kiosk's records; {fix}",
        data.display()
    );
    let reserve = Some(data.join(crate::reserve::FILE)).filter(|reserve| reserve.is_file());
    if !folder.is_dir() {
        return Ok(reserve.into_iter().collect());
    }
    let files = folder
        .read_dir()
        .and_then(|files| files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>, _>>());
    let mut files = files.with_context(|| folder.display().to_string())?;
    files.retain(|file| Report::is_record_file(file));
    files.sort();
    files.extend(reserve);
    Ok(files)
}

impl Sums {
    fn cart(&mut self, id: &str) -> &mut CartTally {
        let named =
            || CartTally { id: printable(id), title: printable(id), ..CartTally::default() };
        self.carts.entry(id.into()).or_insert_with(named)
    }

    fn add(&mut self, Record { id, at, event, .. }: Record) {
        if !self.seen.insert(id.clone()) {
            return;
        }
        if let Some(at) = at {
            let (first, last) = self.report.span.unwrap_or((at, at));
            self.report.span = Some((first.min(at), last.max(at)));
        }
        match event {
            Event::Start { cart, title } => {
                self.cart(&cart).title = printable(title);
                self.goes.entry(id).or_default().cart = Some(cart);
                at.into_iter().for_each(|at| self.report.by_hour[at.hour() as usize] += 1);
            }
            Event::End { go, ending, seconds, score } => {
                self.goes.entry(go).or_default().end = Some((ending, seconds, score))
            }
            Event::Name { go, name } => {
                self.goes.entry(go).or_default().name = Some(printable(name))
            }
            Event::Vote { go, stars } => self.goes.entry(go).or_default().vote = Some(stars),
            Event::Coin => self.report.coins += 1,
            Event::Erased { cart, score } => _ = self.erased.entry(cart).or_default().insert(score),
            Event::Fault { cart, message } => {
                cart.into_iter().for_each(|cart| self.cart(&cart).faults += 1);
                self.report.faults.push((at, printable(message)));
            }
        }
    }

    fn finish(mut self) -> Report {
        for go in std::mem::take(&mut self.goes).into_values() {
            let Some(id) = go.cart else { continue };
            let is_kept =
                |score: &u32| self.erased.get(&id).is_none_or(|erased| !erased.contains(score));
            let score = go.end.and_then(|(.., score)| score).filter(is_kept);
            let cart = self.cart(&id);
            cart.goes += 1;
            *match go.end.map(|(outcome, ..)| outcome) {
                Some(Outcome::Finished) => &mut cart.finished,
                Some(Outcome::Lost) => &mut cart.lost,
                Some(Outcome::TimeUp) => &mut cart.time_up,
                Some(Outcome::Quit) => &mut cart.quit,
                Some(Outcome::Idle) => &mut cart.walked_away,
                Some(Outcome::Crash) | None => &mut cart.broken_off,
            } += 1;
            cart.seconds.extend(go.end.map(|(_, seconds, _)| seconds));
            cart.best =
                cart.best.take().max(score.map(|score| (score, go.name.unwrap_or_default())));
            match go.vote {
                Some(Some(stars)) => cart.ratings[usize::from(stars.clamp(1, 5)) - 1] += 1,
                Some(None) => cart.votes += 1,
                None => {}
            }
        }
        let mut carts: Vec<_> = self.carts.into_values().collect();
        carts.iter_mut().for_each(|cart| cart.seconds.sort_unstable());
        let standing = |cart: &CartTally| (cart.votes, cart.stars().map(f64::to_bits), cart.goes);
        carts.sort_by_key(|cart| std::cmp::Reverse(standing(cart)));
        self.report.faults.sort();
        Report { carts, ..self.report }
    }
}
