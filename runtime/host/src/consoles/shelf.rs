//! The launcher's carts, and the games that wait on its shelf.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use kyotai::{Phrase, Sprite};
use kyotai_console::{About, Pace, Resumed, Shelf};
use kyotai_format::input::View;
use kyotai_format::limits::FRAME_RATE;
use kyotai_shell::Labels;

use super::desk::Desk;
use super::going_back::EARLIER_BUILD;
use crate::data::Kind;
use crate::{Catalogue, Home, Listing, MomentFile, Notice, Session, SoftwareChip, all_of};

const LOOK_EVERY_FRAMES: u32 = FRAME_RATE / 2;
const REMOVED: Phrase = Phrase::new(
    "The cart is in the removed folder now. Its saves stay.",
    "カートを removedフォルダに うつしました。セーブは のこります。",
);

/// A game that has been left. Only the last stays in memory once its moment is written.
struct Parked {
    session: Session,
    /// Of the listing that it was started from, unless it is of an earlier build than that.
    listing: Option<u64>,
    pace: Pace,
}

pub(super) struct Library {
    pub(super) catalogue: Catalogue,
    pub(super) labels: Box<Labels>,
    suspended: BTreeSet<String>,
    parked: Vec<Parked>,
    /// For each cart, the checksum of the suspended game that this console last read or wrote.
    known: BTreeMap<String, [u8; 8]>,
    /// Of the listing that the present game was started from.
    playing: Option<u64>,
    chosen: usize,
    turn_to: Option<usize>,
    since_looked: u32,
    chip: SoftwareChip,
}

impl Library {
    pub(super) fn new(home: &mut Home, catalogue: Catalogue) -> Self {
        catalogue.notices().for_each(|notice| home.notify(notice.clone()));
        Self {
            turn_to: catalogue.place_of(&home.habits.last_game),
            catalogue,
            labels: Box::default(),
            suspended: home.data.suspended().collect(),
            parked: Vec::new(),
            known: BTreeMap::new(),
            playing: None,
            chosen: 0,
            since_looked: 0,
            chip: SoftwareChip::default(),
        }
    }

    pub(super) fn is_failing(&self) -> bool {
        self.parked
            .iter()
            .any(|parked| parked.pace.is_failing() || parked.session.is_save_failing())
    }

    /// Another game of this cart may save, so one that waits is to be resumed from its file.
    pub(super) fn outdate(&mut self, id: &str) {
        let waiting = self.parked.iter_mut().filter(|it| it.session.cart().info.id == id);
        waiting.for_each(|parked| parked.listing = None);
    }

    /// Has `change` list the carts again, if it will, and keeps the launcher on its cart.
    fn relist(&mut self, home: &mut Home, change: impl FnOnce(&mut Catalogue) -> bool) {
        let chosen = self.catalogue.carts().get(self.chosen).cloned();
        let told: BTreeSet<_> = self.catalogue.notices().cloned().collect();
        if !change(&mut self.catalogue) {
            return;
        }
        let news = self.catalogue.notices().filter(|notice| !told.contains(*notice));
        news.for_each(|notice| home.notify(notice.clone()));
        let carts = self.catalogue.carts();
        let same_id = chosen.as_ref().and_then(|chosen| self.catalogue.place_of(&chosen.info.id));
        let place = same_id.unwrap_or(self.chosen.min(carts.len() - 1));
        let is_as_it_was =
            place == self.chosen && chosen.is_some_and(|it| it.number == carts[place].number);
        self.turn_to = (!is_as_it_was).then_some(place);
    }

    fn write(&mut self, parked: usize, home: &Home) -> Result<Option<std::path::PathBuf>> {
        let Parked { session, pace, .. } = &mut self.parked[parked];
        let id = session.cart().info.id.clone();
        let written = session.moment(true).and_then(|new| {
            let is_known = |old: &MomentFile| self.known.get(&id) == Some(&old.checksum());
            let aside = home.data.keep_moment(&new, Kind::Suspended, is_known)?;
            self.known.insert(id.clone(), new.checksum());
            Ok(aside)
        });
        pace.tried(written.is_ok());
        written.with_context(|| format!("the game of {id} that was left cannot be kept"))
    }
}

impl Desk {
    pub(super) fn library(&mut self) -> &mut Library {
        self.library.as_mut().expect("only a desk with a library is a shelf")
    }

    fn listing(&self, cart: usize) -> &Listing {
        &self.library.as_ref().expect("only a desk with a library is a shelf").catalogue.carts()
            [cart]
    }

    pub(super) fn look_at_the_carts_folder(&mut self) {
        let is_playing = self.is_playing();
        let Some(library) = &mut self.library else { return };
        library.since_looked += u32::from(!is_playing);
        if library.since_looked >= LOOK_EVERY_FRAMES && !is_playing {
            library.since_looked = 0;
            library.relist(&mut self.home, Catalogue::refresh);
        }
    }

    /// Once a frame: writes what waits.
    pub(super) fn look_after_the_library(&mut self) {
        let Some(library) = &self.library else { return };
        for number in 0..library.parked.len() {
            let Parked { session, pace, .. } = &mut self.library().parked[number];
            session.game().idle();
            pace.pass(1);
            let (notices, was_failing) = (Vec::from_iter(session.notices()), pace.is_failing());
            if pace.is_due(false) {
                match self.library.as_mut().map(|library| library.write(number, &self.home)) {
                    Some(Ok(aside)) => self.tell_of_moment_kept(aside),
                    Some(Err(error)) if !was_failing => self.home.notify(error),
                    _ => {}
                }
            }
            notices.into_iter().for_each(|notice| self.home.notify(notice));
        }
        let parked = &mut self.library().parked;
        let earlier = ..parked.len().saturating_sub(1);
        let written = parked.extract_if(earlier, |parked| !parked.pace.is_waiting()).next();
        written.into_iter().for_each(|parked| self.retire(parked.session));
    }

    pub(super) fn close_the_library(&mut self) -> Result<()> {
        if self.library.is_none() {
            return Ok(());
        }
        self.eject();
        let mut outcomes = Vec::new();
        while let Some(library) = self.library.as_mut().filter(|library| !library.parked.is_empty())
        {
            let written = library.parked[0].pace.is_waiting().then(|| library.write(0, &self.home));
            let session = library.parked.remove(0).session;
            outcomes.extend(
                written.map(|written| written.map(|aside| self.tell_of_moment_kept(aside))),
            );
            self.retire(session);
        }
        all_of(outcomes)
    }

    fn resume_or_start(&mut self, listing: &Listing) -> Result<Resumed> {
        let (id, library) = (&listing.info.id, self.library());
        let is_its_game = |parked: &mut Parked| parked.session.cart().info.id == *id;
        let parked = library.parked.extract_if(.., is_its_game).next();
        match parked {
            Some(parked) if parked.listing == Some(listing.number) || parked.pace.is_waiting() => {
                let is_current = parked.listing == Some(listing.number);
                let build = parked.session.cart().build;
                self.insert(parked.session);
                let listed = (!is_current).then(|| listing.load().ok()).flatten();
                self.current_build = listed.filter(|cart| cart.build != build);
                if self.current_build.is_some() {
                    self.home.notify(Notice::about(id.as_ref(), EARLIER_BUILD));
                }
                return Ok(Resumed::Done);
            }
            Some(parked) => self.retire(parked.session),
            None => {}
        }
        self.start(&listing.load()?)?;
        if !self.home.data.moment_path(id, Kind::Suspended).exists() {
            return Ok(Resumed::Done);
        }
        // The file stays until the game is left again, so that a power cut does not take it.
        let (resumed, taken) = self.take_up(Kind::Suspended);
        match taken {
            Some(file) => _ = self.library().known.insert(id.clone(), file.checksum()),
            None => {
                _ = self.home.data.set_moment_aside(id, Kind::Suspended).map(|aside| {
                    crate::warn(format_args!("it is {} now", aside.display()));
                })
            }
        }
        Ok(resumed)
    }
}

impl Shelf for Desk {
    fn count(&self) -> usize {
        self.library.as_ref().map_or(0, |library| library.catalogue.carts().len())
    }

    fn about(&self, cart: usize) -> &dyn About {
        &*self.listing(cart).info
    }

    fn label(&mut self, cart: usize) -> Option<Sprite> {
        let Library { catalogue, labels, .. } = self.library();
        catalogue.carts()[cart].label(labels)
    }

    fn best_score(&self, cart: usize) -> Option<u32> {
        self.home.scores(&self.listing(cart).info.id).first().map(|row| row.score)
    }

    fn is_suspended(&self, cart: usize) -> bool {
        let id = &self.listing(cart).info.id;
        self.library.as_ref().is_some_and(|library| library.suspended.contains(id))
    }

    fn turn_to(&mut self) -> Option<usize> {
        self.library().turn_to.take()
    }

    fn choose(&mut self, cart: usize) {
        self.library().chosen = cart;
    }

    fn start_demo(&mut self, cart: usize) {
        // A cart that is at fault says so when it is played.
        if let Ok(demo) = self.listing(cart).load().and_then(|cart| Session::attract(&cart)) {
            self.insert(demo);
        }
    }

    fn step_demo(&mut self, view: View) {
        let Some((demo, library)) = self.session.as_mut().zip(self.library.as_mut()) else {
            return;
        };
        if demo.is_played_out() {
            demo.restart(0);
        }
        if demo.step(Default::default(), view, &mut library.chip).is_err() || demo.fault().is_some()
        {
            self.session = None;
        }
    }

    fn play(&mut self, cart: usize) -> Option<Resumed> {
        let listing = self.listing(cart).clone();
        let resumed =
            self.resume_or_start(&listing).map_err(|error| self.home.notify(error)).ok()?;
        let library = self.library();
        library.playing = Some(listing.number);
        library.chosen = cart;
        library.turn_to = None;
        library.suspended.remove(&listing.info.id);
        if self.home.habits.last_game != listing.info.id {
            self.home.change_habits(|habits| habits.last_game = listing.info.id.clone());
        }
        Some(resumed)
    }

    fn eject(&mut self) {
        let is_current = self.current_build.is_none();
        let Some(session) = self.take_session().filter(|session| !session.is_attract()) else {
            return;
        };
        let (id, library) = (session.cart().info.id.clone(), self.library());
        if session.fault().is_none() && !session.was_shared() {
            let (listing, mut pace) = (library.playing.filter(|_| is_current), Pace::BRISK);
            pace.ask();
            library.parked.push(Parked { session, listing, pace });
        } else {
            self.retire(session);
            if !self.home.data.moment_path(&id, Kind::Suspended).exists() {
                return;
            }
        }
        self.library().suspended.insert(id);
    }

    fn is_removable(&self, cart: usize) -> bool {
        self.listing(cart).file().is_some()
    }

    fn remove(&mut self, cart: usize) {
        self.eject();
        let Some(file) = self.listing(cart).file().map(std::path::Path::to_owned) else { return };
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let moved = self.home.data.fresh("removed", &name, "cart").and_then(|aside| {
            fs::rename(&file, &aside).with_context(|| format!("cannot move {}", file.display()))?;
            self.home.notify(Notice::about(&aside, REMOVED));
            Ok(())
        });
        self.home.note_failure(moved);
        let Some(library) = &mut self.library else { return };
        library.relist(&mut self.home, |catalogue| {
            catalogue.list_now();
            true
        });
    }
}
