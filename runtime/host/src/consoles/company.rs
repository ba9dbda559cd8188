//! The screens before and after a shared game, which take the shell's place.

use std::rc::Rc;

use anyhow::anyhow;
use kyotai::Screen;
use kyotai_console::{Controls, Resumed, Shelf};
use kyotai_net::Network;

use super::HomeConsole;
use super::desk::{AtDesk, Desk};
use crate::together::{Farewell, Lobby, Outcome};
use crate::{Home, Listing, Meeting, Session, Trouble};

pub(super) enum Company {
    Lobby(Box<Lobby>),
    Farewell(Farewell),
}

impl Company {
    pub(super) fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Lobby(lobby) => lobby.draw(screen),
            Self::Farewell(farewell) => farewell.draw(screen),
        }
    }
}

impl HomeConsole {
    /// Gives the menu its row "Play together".
    #[must_use]
    pub fn with_network(mut self, network: Rc<dyn Network>) -> Self {
        self.desk.network = Some(network);
        self
    }

    /// Shows a meeting with its code, and then plays as [`run`](Self::run) does.
    pub fn meet(
        home: Home,
        network: Rc<dyn Network>,
        (meeting, code): (Meeting, String),
        last_frame: Option<u32>,
    ) -> Self {
        let lobby = Lobby::of_meeting(network.clone(), meeting, code);
        let company = Some(Company::Lobby(Box::new(lobby)));
        Self { company, last_frame, ..Self::new(Desk::new(home, None)) }.with_network(network)
    }

    /// After the shell's update: opens the lobby if it was asked for, or says why a game has ended.
    pub(super) fn look_for_company(&mut self, controls: &Controls) {
        let desk = &mut self.desk;
        if let Some((place, network)) = desk.wants_company.take().zip(desk.network.clone()) {
            let mut carts =
                desk.library.as_ref().map_or(Vec::new(), |it| it.catalogue.carts().into());
            let playing = desk.session.as_ref().map(|it| Listing::from(it.cart().clone()));
            let cart = place.map_or(playing, |place| carts.get(place).cloned());
            carts.extend(cart.clone());
            // The lobby is about to read the save.
            desk.pause();
            self.shell.stage.swallow();
            self.company =
                cart.map(|cart| Company::Lobby(Box::new(Lobby::open(network, cart, carts))));
        }
        let Some(session) = &mut desk.session else { return };
        session.keep_in_touch(controls.unplugged.contains(&true) && self.shell.is_open());
        if let Some(parting) = session.parting() {
            let why = Trouble::from(parting);
            let note = session.keep_desync(Some(&desk.home.data));
            desk.home.part_from(session);
            if let Some(note) = &note {
                desk.home.fail_on_closing(anyhow!("{why} {note}"));
            }
            let farewell = Farewell::open(&mut self.shell.stage, why, note);
            self.company = Some(Company::Farewell(farewell));
        }
    }

    /// Says whether the console is to quit. A run of so many frames waits for no answer.
    pub(super) fn update_company(&mut self, controls: &Controls) -> bool {
        let Self { shell, desk, company, last_frame, .. } = self;
        let is_script = last_frame.is_some();
        let quit = match company {
            Some(Company::Lobby(lobby)) => {
                let outcome = lobby.update(&mut shell.stage, controls, &|| desk.plain_setup());
                let failed = lobby.trouble().filter(|_| is_script && desk.session.is_none());
                match outcome.or_else(|| failed.map(|it| Outcome::Left(Some(it.clone())))) {
                    None => return false,
                    Some(Outcome::Begun(session)) => {
                        self.begin_shared(*session);
                        false
                    }
                    Some(Outcome::Left(trouble)) => {
                        let is_short = is_script && desk.session.is_none();
                        let unplayed = is_short.then(|| anyhow!("the game never began"));
                        if let Some(error) = trouble.map(Into::into).or(unplayed) {
                            desk.home.fail_on_closing(error);
                        }
                        desk.session.is_none() && desk.library.is_none()
                    }
                }
            }
            Some(Company::Farewell(farewell)) => match farewell.update(&mut shell.stage) {
                _ if is_script => true,
                None => return false,
                Some(true) => false,
                Some(false) => !shell.leave_for_the_launcher(&mut AtDesk { desk, video: None }),
            },
            None => false,
        };
        self.company = None;
        self.shell.stage.swallow();
        quit
    }

    fn begin_shared(&mut self, session: Session) {
        if self.desk.library.is_some() {
            self.desk.eject();
            self.desk.library().outdate(&session.cart().info.id);
        } else if self.desk.session.is_some() {
            self.last_frame = None;
        }
        self.desk.insert(session);
        self.shell.stage.seat(2);
        self.shell.stage.play(kyotai_shell::look::INSERT);
        self.shell.play(Resumed::Done);
    }
}
