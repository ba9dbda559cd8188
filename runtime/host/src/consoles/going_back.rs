//! Restarts, quick saves, and taking up the moments in the data folder.

use anyhow::Result;
use kyotai::{Phrase, Saved};
use kyotai_console::{Resumed, words};

use super::desk::Desk;
use crate::data::Kind;
use crate::{CartFile, MomentFile, Notice, Session};

pub(super) const EARLIER_BUILD: Phrase = Phrase::new(
    "This game goes on in the version that it began in. Restart to play the new one.",
    "はじめたときの バージョンで つづけます。「はじめから」で 新しくなります。",
);
const OTHER_MOMENT_KEPT: Phrase = Phrase::new(
    "An earlier moment of this game was in the way. It is kept in the moments folder.",
    "まえの きろくを momentsフォルダに のこしました。",
);

impl Desk {
    pub(super) fn restart(&mut self) {
        match (self.current_build.clone(), &mut self.session) {
            (Some(cart), _) => self.start(&cart).unwrap_or_else(|error| self.home.notify(error)),
            (None, Some(session)) => session.restart(fastrand::u64(..)),
            (None, None) => {}
        }
    }

    pub(super) fn quick_save(&mut self) -> Result<()> {
        let data = self.moments().cloned();
        let Some(session) = &mut self.session else { return Ok(()) };
        session.quick_save();
        let Some(data) = data else { return Ok(()) };
        let new = session.moment(true)?;
        // The player means to replace it, but not one that this build could never have loaded.
        let may_go = |old: &MomentFile| {
            let old = old.moment().origin;
            let holds_its_build =
                CartFile::parse(old.cart_file).is_ok_and(|file| file.build() == old.build);
            old.build == new.moment().origin.build || holds_its_build
        };
        let aside = data.keep_moment(&new, Kind::Quick, may_go)?;
        self.tell_of_moment_kept(aside);
        Ok(())
    }

    pub(super) fn tell_of_moment_kept(&mut self, aside: Option<std::path::PathBuf>) {
        if let Some(aside) = aside {
            self.home.notify(Notice::about(&aside, OTHER_MOMENT_KEPT));
        }
    }

    pub(super) fn quick_load(&mut self) -> Resumed {
        if self.session.as_mut().is_none_or(Session::quick_load) {
            return Resumed::Done;
        }
        let (resumed, taken) = self.take_up(Kind::Quick);
        if let Some(session) = self.session.as_mut().filter(|_| taken.is_some()) {
            session.quick_save();
        }
        resumed
    }

    /// Takes the present game to its stored moment, and gives that if it could.
    pub(super) fn take_up(&mut self, kind: Kind) -> (Resumed, Option<MomentFile>) {
        let Some(path) = self.cart().map(|cart| self.home.data.moment_path(cart, kind)) else {
            return (Resumed::Done, None);
        };
        let file = match MomentFile::read(&path) {
            Ok(file) => file,
            Err(error) => {
                self.home.notify(error);
                return (Resumed::Done, None);
            }
        };
        let (moment, may_rank) = (file.moment(), kind == Kind::Suspended);
        if self.session.as_mut().is_some_and(|session| session.take_up(&moment, may_rank).is_ok()) {
            return (Resumed::Done, Some(file));
        }
        if self.take_up_in_its_own_build(&file, may_rank).is_ok() {
            self.home.notify(Notice::about(&path, EARLIER_BUILD));
            return (Resumed::Done, Some(file));
        }
        self.home.notify(Notice::about(&path, words::GAME_CHANGED));
        self.moments_save = moment.save.map(|save| (save.version, save.bytes.to_vec()));
        (if self.moments_save.is_some() { Resumed::OnlyItsSave } else { Resumed::Done }, None)
    }

    fn take_up_in_its_own_build(&mut self, file: &MomentFile, may_rank: bool) -> Result<()> {
        let moment = file.moment();
        let cart = CartFile::parse(moment.origin.cart_file)?.open()?;
        anyhow::ensure!(self.cart() == Some(&cart.info.id), "it is of another cart");
        self.pause();
        let mut session = Session::start(&cart, self.setup(&cart))?;
        session.take_up(&moment, may_rank)?;
        let asked_for =
            self.current_build.take().or(self.session.as_ref().map(|it| it.cart().clone()));
        self.insert(session);
        self.current_build = asked_for.filter(|current| current.build != cart.build);
        Ok(())
    }

    pub(super) fn take_up_moments_save(&mut self) {
        if let Some(((version, bytes), session)) =
            self.moments_save.take().zip(self.session.as_mut())
        {
            session.game().import_save(Saved { version, bytes: &bytes });
            self.restart();
        }
    }
}
