//! The stand as the console's menus see it.

use kyotai_console::{Device, Exit, Game, Host, Offers, Remap, Settings};
use kyotai_host::{Home, Session};

/// A visitor may read how to play, choose a language for the go, and end it.
pub(crate) struct Booth<'a> {
    pub(crate) home: &'a mut Home,
    pub(crate) session: Option<&'a mut Session>,
}

impl Host for Booth<'_> {
    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        offers.exit = Some(Exit::Go);
        offers
    }

    fn settings(&self) -> Settings {
        self.home.settings()
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.home.passing_language = settings.language;
    }

    fn has_remaps(&self) -> bool {
        !self.home.settings.buttons.is_empty()
    }

    fn remap(&mut self, remap: Option<(Device, usize, Remap)>) {
        self.home.remap(remap);
    }

    fn is_failing(&self) -> bool {
        self.home.is_failing()
    }

    fn game(&mut self) -> Option<Game<'_>> {
        self.session.as_deref_mut().map(Session::game)
    }

    fn restart(&mut self) {
        self.session.iter_mut().for_each(|session| session.restart(fastrand::u64(..)));
    }
}
