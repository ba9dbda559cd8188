//! "Play together": hosting a game or joining one, from a pad.

use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;

use anyhow::Context;
use kyotai::prelude::*;
use kyotai_console::{About, Controls, Text, words};
use kyotai_net::{Finder, Network, PORTS};
use kyotai_shell::{Choice, Menu, Row, Stage, look};

use super::keypad::{Keypad, Typed};
use super::meeting::Step;
use super::{Hosting, Invitation, Joining, Meeting, Trouble, pages};
use crate::{Listing, Session, Setup};

const JOIN: Phrase = Phrase::new("Join a game", "ゲームに はいる");

enum Page {
    Start(Menu),
    Finding(Finder, Menu),
    Address(Keypad),
    Code(SocketAddr, Keypad),
    /// With the code.
    Meeting(Meeting, String),
    Trouble(Trouble),
}

pub(crate) enum Outcome {
    Begun(Box<Session>),
    /// With why, if it was not the player's wish.
    Left(Option<Trouble>),
}

pub(crate) struct Lobby {
    network: Rc<dyn Network>,
    own_addresses: Vec<Ipv4Addr>,
    /// The cart that would be hosted. With none there is no menu, only a meeting that was asked for.
    cart: Option<Listing>,
    carts: Vec<Listing>,
    /// It is taken only during an update.
    page: Option<Page>,
}

/// Each host's row, in both languages.
fn names(finder: &Finder) -> Vec<(SocketAddr, [String; 2])> {
    let name = |found: &kyotai_net::Found| {
        let title = Text { en: &found.advert.title[0], ja: &found.advert.title[1] };
        (
            found.address,
            Language::ALL.map(|it| format!("{} - {}", title.get(it), found.advert.host)),
        )
    };
    finder.found().iter().map(name).collect()
}

fn host_rows(names: &[(SocketAddr, [String; 2])]) -> Vec<Row<'_, Option<SocketAddr>>> {
    let hosts = names.iter().map(|(address, [en, ja])| Row::new(Some(*address), Text { en, ja }));
    let looking = Phrase::new("Looking nearby...", "ちかくを さがしています...");
    let looking = names.is_empty().then(|| Row::new(None, looking).only_if(false));
    let typed = Row::new(None, Phrase::new("Type an address", "アドレスを いれる"));
    hosts.chain(looking).chain([typed]).collect()
}

fn address(typed: &str) -> Option<SocketAddr> {
    let usual = || Some((typed.parse::<Ipv4Addr>().ok()?, *PORTS.start()).into());
    typed.parse().ok().or_else(usual)
}

impl Lobby {
    pub(crate) fn open(network: Rc<dyn Network>, cart: Listing, carts: Vec<Listing>) -> Self {
        Self { cart: Some(cart), carts, ..Self::at(network, Page::Start(Menu::NEW)) }
    }

    pub(crate) fn of_meeting(network: Rc<dyn Network>, meeting: Meeting, code: String) -> Self {
        Self::at(network, Page::Meeting(meeting, code))
    }

    fn at(network: Rc<dyn Network>, page: Page) -> Self {
        let own = network.addresses().into_iter().map(|(own, _)| own);
        let own_addresses = own.filter(|own| !own.is_loopback()).collect();
        Self { network, own_addresses, cart: None, carts: Vec::new(), page: Some(page) }
    }

    /// The trouble that is on the screen.
    pub(crate) fn trouble(&self) -> Option<&Trouble> {
        if let Some(Page::Trouble(trouble)) = &self.page { Some(trouble) } else { None }
    }

    fn start_rows(&self) -> [Row<'static, bool>; 2] {
        let host = match self.cart.as_ref().is_some_and(|cart| cart.info.players() > 1) {
            true => Row::new(true, Phrase::new("Host this game", "この ゲームの ホストになる")),
            false => Row::new(true, Phrase::new("This game is for one", "この ゲームは 1人用です"))
                .only_if(false),
        };
        [host, Row::new(false, JOIN)]
    }

    pub(crate) fn update(
        &mut self,
        stage: &mut Stage,
        controls: &Controls,
        setup: &dyn Fn() -> Setup,
    ) -> Option<Outcome> {
        let mut page = self.page.take()?;
        let next = match self.turn(&mut page, stage, controls, setup) {
            Ok(Turn::Stay) => page,
            Ok(Turn::To(next)) => next,
            Ok(Turn::Begin) => {
                let Page::Meeting(meeting, _) = page else { return None };
                match meeting.begin() {
                    Ok(session) => return Some(Outcome::Begun(Box::new(session))),
                    Err(error) => Page::Trouble(error.into()),
                }
            }
            Ok(Turn::Back) => {
                stage.play(look::BACK);
                match page {
                    Page::Start(_) => return Some(Outcome::Left(None)),
                    _ if self.cart.is_some() => Page::Start(Menu::NEW),
                    Page::Trouble(trouble) => return Some(Outcome::Left(Some(trouble))),
                    _ => return Some(Outcome::Left(None)),
                }
            }
            Err(trouble) => {
                stage.play(look::REFUSE);
                Page::Trouble(trouble)
            }
        };
        self.page = Some(next);
        None
    }

    fn turn(
        &self,
        page: &mut Page,
        stage: &mut Stage,
        controls: &Controls,
        setup: &dyn Fn() -> Setup,
    ) -> Result<Turn, Trouble> {
        let network = &*self.network;
        Ok(match page {
            _ if controls.home => Turn::Back,
            Page::Start(menu) => match (menu.update(stage, &self.start_rows()), &self.cart) {
                (Some(Choice::Row(true, _)), Some(cart)) => {
                    let code = kyotai_net::new_code().to_string();
                    let language = stage.view().language;
                    let invitation = Invitation::new(code.clone(), cart.info.players(), language);
                    let hosting = Hosting::open(network, &invitation, &cart.load()?, setup())?;
                    Turn::To(Page::Meeting(Meeting::Hosting(Box::new(hosting)), code))
                }
                (Some(Choice::Row(..)), _) => {
                    let finder = Finder::start(network, 0).context("cannot look for games")?;
                    Turn::To(Page::Finding(finder, Menu::NEW))
                }
                (Some(Choice::Back), _) => Turn::Back,
                (None, _) => Turn::Stay,
            },
            Page::Finding(finder, menu) => {
                finder.poll();
                match menu.update(stage, &host_rows(&names(finder))) {
                    Some(Choice::Row(Some(host), _)) => {
                        Turn::To(Page::Code(host, Keypad::default()))
                    }
                    Some(Choice::Row(None, _)) => Turn::To(Page::Address(Keypad::default())),
                    Some(Choice::Back) => Turn::Back,
                    None => Turn::Stay,
                }
            }
            Page::Address(keypad) => {
                match (keypad.update(stage, controls), address(&keypad.text)) {
                    (Some(Typed::Done), Some(host)) => {
                        Turn::To(Page::Code(host, Keypad::default()))
                    }
                    (Some(Typed::Done), None) => refuse(
                        stage,
                        Phrase::new(
                            "An address is like 192.168.1.5",
                            "アドレスの れい: 192.168.1.5",
                        ),
                    ),
                    (Some(Typed::Back), _) => Turn::Back,
                    (None, _) => Turn::Stay,
                }
            }
            Page::Code(host, keypad) => {
                match (keypad.update(stage, controls), keypad.text.parse::<u64>()) {
                    (Some(Typed::Done), Ok(code)) => {
                        let (code, carts) = (code.to_string(), self.carts.clone());
                        let joining = Joining::call(network, (*host, &code), carts, true, setup())?;
                        Turn::To(Page::Meeting(Meeting::Joining(Box::new(joining)), code))
                    }
                    (Some(Typed::Done), Err(_)) => refuse(
                        stage,
                        Phrase::new(
                            "The code is the number on the host's screen",
                            "コードは ホストの がめんの すうじです",
                        ),
                    ),
                    (Some(Typed::Back), _) => Turn::Back,
                    (None, _) => Turn::Stay,
                }
            }
            Page::Meeting(meeting, _) => meet(meeting, stage)?,
            Page::Trouble(_) if stage.confirmed() || stage.cancelled() => Turn::Back,
            Page::Trouble(_) => Turn::Stay,
        })
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        look::wall(screen);
        look::dim(screen);
        match &self.page {
            Some(Page::Start(menu)) => menu.draw(screen, words::PLAY_TOGETHER, &self.start_rows()),
            Some(Page::Finding(finder, menu)) => {
                menu.draw(screen, JOIN, &host_rows(&names(finder)))
            }
            Some(Page::Address(keypad)) => {
                keypad.draw(screen, Phrase::new("The host's address", "ホストの アドレス"));
            }
            Some(Page::Code(_, keypad)) => {
                keypad.draw(screen, Phrase::new("The host's code", "ホストの コード"));
            }
            Some(Page::Meeting(Meeting::Hosting(hosting), code)) => {
                pages::hosting(screen, hosting, code, &self.own_addresses);
            }
            Some(Page::Meeting(Meeting::Joining(joining), _)) => pages::joining(screen, joining),
            Some(Page::Trouble(trouble)) => {
                pages::trouble(screen, trouble, "");
                look::footer(screen, &[look::OK]);
            }
            None => {}
        }
    }
}

enum Turn {
    Stay,
    To(Page),
    Back,
    Begin,
}

fn refuse(stage: &mut Stage, why: Phrase) -> Turn {
    stage.play(look::REFUSE);
    stage.say(why);
    Turn::Stay
}

fn meet(meeting: &mut Meeting, stage: &mut Stage) -> Result<Turn, Trouble> {
    let is_time = meeting.poll(|news| stage.say(news.text()))?;
    Ok(match meeting {
        _ if is_time => Turn::Begin,
        _ if stage.cancelled() => Turn::Back,
        Meeting::Hosting(it) if stage.confirmed() && it.room().players() > 1 => Turn::Begin,
        Meeting::Joining(it) if stage.confirmed() && it.step == Step::Offered => {
            stage.play(look::CHOOSE);
            it.accept();
            Turn::Stay
        }
        _ => Turn::Stay,
    })
}
