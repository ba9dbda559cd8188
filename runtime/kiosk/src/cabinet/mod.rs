//! The stand's screens, and how one leads to the next.

mod afterwards;
mod attract;
mod ballot;
mod booth;
mod card;
mod changes;
mod farewell;
mod go;
mod hands_off;
mod neighbours;
mod shelf;
mod signs;
mod stand;

use std::rc::Rc;

use anyhow::Result;
pub(crate) use booth::Booth;
use kyotai_console::{About, Controls};
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Console, DataDir, News, Picture, Session, Tick, VideoChip};
use kyotai_machine::{Canvas, larger_font};
use kyotai_net::Network;
use kyotai_shell::Heard;
pub(crate) use stand::Stand;

use self::afterwards::Afterwards;
use self::attract::Attract;
use self::card::Card;
use self::go::Go;
use self::neighbours::Neighbours;
use self::shelf::Browsing;
use crate::operator::{Leave, Operator};
use crate::{Config, Programme};

const HOLD_FRAMES: u32 = 3 * FRAME_RATE;
/// With no cart left, the benched ones get another chance after this long.
const BENCH_FRAMES: u32 = 5 * 60 * FRAME_RATE;

/// Tells the local time.
pub type Clock = Box<dyn Fn() -> jiff::Zoned>;

/// What someone in front of the cabinet sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Showing<'a> {
    /// Titles, demos and scores.
    Attract,
    /// The launcher, on the cart with this id.
    Shelf(&'a str),
    /// How to play the cart with this id.
    Card(&'a str),
    /// That it waits for visitors at other cabinets.
    Neighbours,
    /// A game.
    Game,
    /// The visitor's menu.
    Menu,
    /// That the go is over, until nobody is pressing anything.
    HandsOff,
    /// The entry of a name.
    Signing,
    /// The score table after that.
    Scores,
    /// The rating or the vote.
    Ballot,
    /// Thanks, and the choice of playing again.
    Farewell,
    /// That it is closed, or has no cart to show.
    Closed,
    /// The keypad.
    Pin,
    /// The operator's menu.
    Operator,
    /// The same, waiting for a disk or a stick.
    Busy,
}

enum Scene {
    Attract(Attract),
    Shelf(Box<Browsing>),
    Card(Card),
    Neighbours(Box<Neighbours>),
    Go(Box<Go>),
    Afterwards(Afterwards),
    /// With its age.
    Closed(u32),
    Operator(Box<Operator>),
}

impl Scene {
    /// Where all paths come back to, for the next visitor to start clean. The show goes on from
    /// this cart.
    fn rest(stand: &mut Stand, cart: usize) -> Self {
        stand.forget_the_visitor();
        stand.stage.swallow();
        match stand.cart_from(cart as isize, 1).filter(|_| stand.closed_until().is_none()) {
            Some(cart) => Self::Attract(Attract::new(cart)),
            None => Self::Closed(0),
        }
    }

    fn session(&self) -> Option<&Session> {
        match self {
            Self::Attract(attract) => attract.demo(),
            Self::Shelf(shelf) => shelf.display.demo.as_deref(),
            Self::Go(go) => Some(&go.session),
            _ => None,
        }
    }

    /// The session whose picture is behind it.
    fn backdrop(&mut self) -> Option<&mut Session> {
        match self {
            Self::Attract(attract) => attract.demo_mut(),
            Self::Shelf(shelf) => shelf.display.demo.as_deref_mut(),
            Self::Card(card) => card.demo.as_deref_mut(),
            Self::Go(go) => Some(&mut go.session),
            _ => None,
        }
    }
}

/// The console of a kiosk. Nothing that a visitor can press leads out of it.
pub struct Cabinet {
    pub(crate) stand: Stand,
    scene: Scene,
    canvas: Box<Canvas>,
    /// How long the operator's buttons have been held.
    held: u32,
}

impl Cabinet {
    /// Starts in attract mode.
    pub fn open(programme: Programme, data: DataDir, clock: Clock) -> Result<Self> {
        let mut stand = Stand::open(programme, data, clock)?;
        let first = fastrand::usize(..stand.carts.len().max(1));
        Ok(Self {
            scene: Scene::rest(&mut stand, first),
            stand,
            canvas: Box::new(Canvas::BLANK),
            held: 0,
        })
    }

    /// Lets visitors play those at the stand's other cabinets.
    #[must_use]
    pub fn with_network(mut self, network: Rc<dyn Network>) -> Self {
        self.stand.network = Some(network);
        self
    }

    /// As it was last read.
    pub fn config(&self) -> &Config {
        &self.stand.config
    }

    /// What is on the screen.
    pub fn showing(&self) -> Showing<'_> {
        match &self.scene {
            Scene::Attract(_) => Showing::Attract,
            Scene::Shelf(shelf) => Showing::Shelf(&self.stand.carts[shelf.cart()].info.id),
            Scene::Card(card) => Showing::Card(&self.stand.carts[card.cart].info.id),
            Scene::Neighbours(_) => Showing::Neighbours,
            Scene::Go(go) => go.showing(),
            Scene::Afterwards(afterwards) => afterwards.showing(),
            Scene::Closed(_) => Showing::Closed,
            Scene::Operator(operator) => operator.showing(),
        }
    }

    pub(crate) fn running_cart(&self) -> Option<String> {
        self.scene.session().map(|session| session.cart().info.id.clone())
    }

    /// Only on a screen that can start afresh without anyone losing anything.
    fn take_up_changes(&mut self) {
        let stand = &mut self.stand;
        if !matches!(self.scene, Scene::Go(_)) {
            stand.look_for_changes();
        }
        let cart = match &self.scene {
            _ if !stand.has_changes => return,
            Scene::Attract(attract) => Some(stand.id(attract.cart)),
            Scene::Shelf(shelf) => Some(stand.id(shelf.cart())),
            Scene::Closed(_) => None,
            Scene::Operator(operator) if operator.is_on_its_menu() => None,
            _ => return,
        };
        if let (true, Some(id)) = (stand.take_up_changes(), cart) {
            let cart = stand.place_of(&id).unwrap_or(0);
            self.scene = match self.scene {
                Scene::Shelf(_) => Browsing::open(stand, cart, None),
                _ => Scene::rest(stand, cart),
            };
        }
    }

    fn is_operator_calling(&mut self, controls: &Controls) -> bool {
        let held = controls.input.pads.iter().fold(0, |held, pad| held | pad.buttons);
        let is_free =
            !matches!(self.scene, Scene::Go(_) | Scene::Afterwards(_) | Scene::Operator(_));
        let is_held = is_free && self.stand.config.operator_buttons.is_in(held);
        self.held = if is_held { self.held.saturating_add(1) } else { 0 };
        // The card must neither start a game nor time out under the operator's fingers.
        if is_held {
            self.stand.stage.swallow();
            self.stand.idle = 0;
        }
        self.held == HOLD_FRAMES
    }
}

fn wait_to_open(stand: &mut Stand, age: &mut u32) -> Option<Scene> {
    *age = (*age + 1) % BENCH_FRAMES;
    if *age == 0 && stand.cart_from(0, 1).is_none() && !stand.memory.strikes.is_empty() {
        stand.memory.strikes.clear();
        stand.keep_memory();
    }
    (stand.closed_until().is_none() && stand.cart_from(0, 1).is_some())
        .then(|| Scene::rest(stand, 0))
}

impl Console for Cabinet {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        let controls = &match &self.scene {
            Scene::Operator(operator) => operator.without_typing(controls),
            _ => *controls,
        };
        self.stand.begin(controls);
        self.take_up_changes();
        self.share();
        if self.is_operator_calling(controls) {
            self.scene = Scene::Operator(Box::new(Operator::open(controls)));
        }
        let (stand, mut quit) = (&mut self.stand, false);
        if !matches!(self.scene, Scene::Operator(_)) {
            stand.take_coin(controls);
        }
        let before = self.scene.session().map(Session::frame);
        let next = match &mut self.scene {
            Scene::Attract(attract) => attract.update(stand, controls, video),
            Scene::Shelf(shelf) => shelf.update(stand, controls),
            Scene::Card(card) => card.update(stand),
            Scene::Neighbours(neighbours) => neighbours.update(stand),
            Scene::Go(go) => go.update(stand, controls, video),
            Scene::Afterwards(afterwards) => afterwards.update(stand, controls),
            Scene::Closed(age) => wait_to_open(stand, age),
            Scene::Operator(operator) => operator.update(stand, controls).map(|leave| {
                quit = leave == Leave::Quit;
                Scene::rest(stand, 0)
            }),
        };
        let has_run = next.is_none() && self.scene.session().map(Session::frame) != before;
        if let Some(next) = next {
            self.scene = next;
        }
        let (session, volume) = (self.scene.session(), stand.home.settings().volume);
        let heard = match session.filter(|session| has_run && session.fault().is_none()) {
            Some(game) if !game.is_attract() => Heard::Game(game.samples()),
            Some(demo) if stand.config.demo_sound => Heard::Demo(demo.samples()),
            _ => Heard::Nothing,
        };
        let is_playing = matches!(heard, Heard::Game(_));
        stand.stage.mix(heard, volume);
        let mut tick = stand.home.tick(&stand.stage);
        if let Scene::Go(go) = &mut self.scene {
            tick.uses_pointer = go.session.cart().info.uses_pointer();
            if is_playing {
                let asked = stand.stage.rumble(go.session.game().output().rumble);
                tick.rumble = go.session.own_rumble(asked);
            }
        }
        tick.uses_pointer |= matches!(self.scene, Scene::Shelf(_));
        tick.speaker = &stand.config.sound_device;
        tick.turns = stand.config.turns;
        tick.quit = quit;
        Ok(tick)
    }

    fn hear(&mut self, news: News) {
        self.stand.hear(news);
    }

    fn picture(&mut self) -> Picture<'_> {
        let Self { stand, scene, canvas, .. } = self;
        let screen = &mut canvas.screen;
        let backdrop = stand.stage.start_apart(screen);
        match scene {
            Scene::Attract(attract) => attract.draw(screen, stand),
            Scene::Shelf(shelf) => shelf.draw(screen, stand),
            Scene::Card(card) => card.draw(screen, stand),
            Scene::Neighbours(neighbours) => neighbours.draw(screen),
            Scene::Go(go) => go.draw(screen, stand),
            Scene::Afterwards(afterwards) => afterwards.draw(screen, stand),
            Scene::Closed(_) => signs::closed(screen, stand),
            Scene::Operator(operator) => operator.draw(screen, stand),
        }
        let is_drawn = stand.stage.end_apart(screen, backdrop);
        Picture {
            cart: scene.backdrop().and_then(|session| session.picture(stand.stage.view())),
            shell: is_drawn
                .then(|| canvas.shell_scene(stand.labels.banks().with_system(larger_font()))),
        }
    }

    fn close(&mut self, _: &mut dyn VideoChip) -> Result<()> {
        if let Scene::Go(go) = &mut self.scene {
            go.end(&mut self.stand, crate::records::Outcome::Quit);
            self.stand.home.part_from(&mut go.session);
        }
        self.stand.close()
    }
}
