//! From hosting or calling to a session that is shared. Nothing here is drawn.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, anyhow, ensure};
use kyotai::{Language, Saved};
use kyotai_console::About;
use kyotai_format::input::Boot;
use kyotai_net::{Advert, Call, Exchange, Network, PORTS, Room, Terms};

use super::{Guess, Table, Trouble};
use crate::{CartFile, CartImage, Listing, Session, Setup, printable};

/// How a game is hosted.
#[non_exhaustive]
pub struct Invitation {
    /// It listens at the first of these that is free.
    pub addresses: Vec<SocketAddr>,
    /// The code that a guest must have.
    pub secret: String,
    /// Whose finders list it.
    pub circle: u64,
    /// With the host's.
    pub seats: u8,
    /// That of traces and recordings.
    pub language: Language,
    /// A kiosk's limit on the go, or 0.
    pub frames_left: u32,
}

impl Invitation {
    /// At a usual port, on all of this computer's networks.
    pub fn new(secret: String, seats: u8, language: Language) -> Self {
        let addresses = PORTS.map(|port| (Ipv4Addr::UNSPECIFIED, port).into()).collect();
        Self { addresses, secret, circle: 0, seats, language, frames_left: 0 }
    }
}

/// A session that waits at power-on for its players.
struct Waiting {
    session: Session,
    is_headless: bool,
}

impl Waiting {
    /// The others have neither this player's own files nor a way to follow a rewind.
    fn start(cart: &CartImage, mut setup: Setup) -> Result<Self> {
        setup.user_folder = None;
        setup.history = false;
        setup.journal = true;
        Ok(Self { is_headless: setup.is_headless, session: Session::start(cart, setup)? })
    }

    fn begin(mut self, exchange: Exchange, is_borrowed: bool) -> Result<Session> {
        let Terms { seed, kiosk, save, .. } = exchange.terms().clone();
        let save = save.as_ref().map(|(version, bytes)| Saved { version: *version, bytes });
        let boot = Boot { seed, kiosk, save };
        let guess = (!self.is_headless).then(|| Guess::start(self.session.cart(), &boot));
        self.session.share(Table::new(exchange, guess.transpose()?), &boot, is_borrowed);
        Ok(self.session)
    }
}

fn build_of_file(cart: &CartImage) -> Option<u64> {
    cart.file().map(|_| cart.build)
}

/// A file may give itself any revision, so two files must be the same code.
fn plays_alike(cart: &CartImage, terms: &Terms) -> bool {
    let builds = build_of_file(cart).zip(terms.file);
    cart.info.id == terms.id
        && builds.map_or(cart.info.revision == terms.revision, |(ours, theirs)| ours == theirs)
}

/// A game that is open to guests.
pub struct Hosting {
    room: Room,
    waiting: Waiting,
}

impl Hosting {
    /// Starts to listen. The game will have the save that `setup` gives.
    pub fn open(
        network: &dyn Network,
        invitation: &Invitation,
        cart: &CartImage,
        setup: Setup,
    ) -> Result<Self> {
        let (info, seats) = (&cart.info, invitation.seats);
        let (id, most) = (&info.id, info.players());
        ensure!(most > 1, "{id} is for one player, so it cannot be played together");
        ensure!((2..=most).contains(&seats), "{id} is for at most {most} players, not {seats}");
        let (seed, kiosk) = (setup.seed, setup.kiosk);
        let mut waiting = Waiting::start(cart, setup)?;
        let title = [info.title().en, info.title().ja].map(String::from);
        let save = waiting.session.game().machine.program.saved();
        let terms = Terms {
            save: save.map(|save| (save.version, save.bytes.into())),
            id: id.clone(),
            title: title.clone(),
            revision: info.revision,
            file: build_of_file(cart),
            seats,
            seed,
            kiosk,
            date: crate::date_of(&jiff::Zoned::now()),
            frames_left: invitation.frames_left,
            language: invitation.language as u8,
        };
        let host =
            printable(gethostname::gethostname().to_string_lossy()).chars().take(24).collect();
        let advert = Advert { circle: invitation.circle, number: 0, host, title };
        let Invitation { addresses, secret, .. } = invitation;
        let file = cart.file().unwrap_or_default();
        let room = Room::open(network, addresses, secret.as_bytes(), advert, terms, file);
        let at = addresses.first().map(|first| format!(" at {first}")).unwrap_or_default();
        Ok(Self { room: room.with_context(|| format!("cannot host{at}"))?, waiting })
    }

    /// Who is in, and where it listens.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Answers guests. Gives what the player may want to know of one who did not stay.
    pub fn poll(&mut self) -> Option<Trouble> {
        self.room.poll().map(Trouble::from)
    }

    /// Every seat is taken by someone who is ready.
    pub fn is_full(&self) -> bool {
        self.room.players() == usize::from(self.room.terms().seats)
    }

    /// With those who are ready.
    pub fn begin(self) -> Result<Session> {
        self.waiting.begin(Exchange::as_host(self.room), false)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Calling,
    /// This console lacks the cart, and the player is asked.
    Offered,
    Fetching,
    Ready,
}

/// A guest's way into a game.
pub struct Joining {
    pub(super) call: Call,
    pub(super) step: Step,
    carts: Vec<Listing>,
    takes_offers: bool,
    setup: Option<Setup>,
    waiting: Option<Waiting>,
    is_borrowed: bool,
}

impl Joining {
    /// The host's cart is looked for among `carts`. With `takes_offers`, someone is there to say
    /// whether to fetch it instead.
    pub fn call(
        network: &dyn Network,
        (host, secret): (SocketAddr, &str),
        carts: Vec<Listing>,
        takes_offers: bool,
        mut setup: Setup,
    ) -> Result<Self> {
        setup.saves = None;
        let call = Call::make(network, host, secret.as_bytes());
        Ok(Self {
            call: call.with_context(|| format!("cannot call {host}"))?,
            step: Step::Calling,
            carts,
            takes_offers,
            setup: Some(setup),
            waiting: None,
            is_borrowed: false,
        })
    }

    /// Says whether the game has begun.
    pub fn poll(&mut self) -> Result<bool, Trouble> {
        self.call.poll().map_err(|why| Trouble::refused(why, self.call.host()))?;
        let Some(terms) = self.call.terms() else { return Ok(false) };
        match (self.step, self.call.cart()) {
            (Step::Calling, _) => {
                let named = self.carts.iter().filter(|cart| cart.info.id == terms.id);
                let own = Vec::from_iter(named.filter_map(|cart| cart.load().ok()));
                if let Some(cart) = own.iter().find(|cart| plays_alike(cart, terms)) {
                    self.get_ready(cart)?;
                } else if self.takes_offers && terms.file.is_some() {
                    self.step = Step::Offered;
                } else {
                    let hash = |it: &CartImage| terms.file.map_or(it.info.revision, |_| it.build);
                    let trouble = Trouble::other_build(terms, own.first().map(hash));
                    self.call.note_other_build();
                    return Err(trouble);
                }
            }
            (Step::Fetching, Some(bytes)) => {
                let cart = CartFile::parse(bytes).and_then(|file| file.open());
                let cart = cart.context("the host's cart")?;
                if !plays_alike(&cart, terms) {
                    return Err(anyhow!("the host sent another cart than it offered").into());
                }
                self.is_borrowed = true;
                self.get_ready(&cart)?;
            }
            _ => {}
        }
        Ok(self.call.has_begun())
    }

    pub(super) fn accept(&mut self) {
        self.call.fetch_cart();
        self.step = Step::Fetching;
    }

    fn get_ready(&mut self, cart: &CartImage) -> Result<()> {
        self.waiting = self.setup.take().map(|setup| Waiting::start(cart, setup)).transpose()?;
        self.call.get_ready();
        self.step = Step::Ready;
        Ok(())
    }

    /// Once [`poll`](Self::poll) has said so.
    pub fn begin(self) -> Result<Session> {
        let begun = self.waiting.zip(Exchange::as_guest(self.call));
        let (waiting, exchange) = begun.context("the game has not begun")?;
        waiting.begin(exchange, self.is_borrowed)
    }
}

/// Either.
pub enum Meeting {
    /// It begins once it is full.
    Hosting(Box<Hosting>),
    /// It begins when the host does.
    Joining(Box<Joining>),
}

impl Meeting {
    /// Says whether it is time to begin. `tell` is given a host's news.
    pub fn poll(&mut self, tell: impl FnOnce(Trouble)) -> Result<bool, Trouble> {
        match self {
            Self::Hosting(hosting) => {
                if let Some(news) = hosting.poll() {
                    tell(news);
                }
                Ok(hosting.is_full())
            }
            Self::Joining(joining) => joining.poll(),
        }
    }

    /// Those who are ready, with the host.
    pub fn players(&self) -> usize {
        match self {
            Self::Hosting(hosting) => hosting.room.players(),
            Self::Joining(joining) => joining.call.players(),
        }
    }

    /// The shared session.
    pub fn begin(self) -> Result<Session> {
        match self {
            Self::Hosting(hosting) => hosting.begin(),
            Self::Joining(joining) => joining.begin(),
        }
    }
}
