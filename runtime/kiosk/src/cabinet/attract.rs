//! The show that runs while nobody plays: each cart's title, demo and scores, and the banner.

use kyotai::prelude::*;
use kyotai_console::{About, Controls};
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{CartImage, Session, VideoChip};
use kyotai_shell::{cards, look};

use super::card::Card;
use super::{Scene, Stand, signs};

const PAGE_FRAMES: u32 = 5 * FRAME_RATE;
const BANNER_FRAMES: u32 = 10 * FRAME_RATE;
const FADE_FRAMES: u32 = 12;

enum Page {
    Title,
    Demo(Box<Session>),
    Scores,
    Banner,
}

pub(super) struct Attract {
    cart: usize,
    page: Page,
    age: u32,
}

impl Attract {
    pub(super) fn new(cart: usize) -> Self {
        Self { cart, page: Page::Title, age: 0 }
    }

    pub(super) fn demo(&self) -> Option<&Session> {
        match &self.page {
            Page::Demo(demo) => Some(demo),
            _ => None,
        }
    }

    pub(super) fn demo_mut(&mut self) -> Option<&mut Session> {
        match &mut self.page {
            Page::Demo(demo) => Some(demo),
            _ => None,
        }
    }

    fn length(&self, stand: &Stand) -> u32 {
        match &self.page {
            Page::Title | Page::Scores => PAGE_FRAMES,
            Page::Demo(_) => stand.config.demo_frames,
            Page::Banner => BANNER_FRAMES,
        }
    }

    pub(super) fn update(
        &mut self,
        stand: &mut Stand,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Option<Scene> {
        let stage = &stand.stage;
        if stand.closed_until().is_some() {
            return Some(Scene::Closed(0));
        }
        if stage.pad().any_pressed() || stage.confirmed() || controls.home {
            let demo = match std::mem::replace(&mut self.page, Page::Title) {
                Page::Demo(demo) => Some(demo).filter(|_| stand.config.take_over),
                _ => None,
            };
            return Some(Scene::Card(Card::open(stand, self.cart, demo)));
        }
        self.age += 1;
        let mut is_over = self.age >= self.length(stand);
        if let Page::Demo(demo) = &mut self.page {
            let stepped = demo.step(Default::default(), stage.view(), video);
            if let Some(error) = stepped.err().or(demo.crash()) {
                stand.blame(self.cart, &error, Some(demo.cart().demo()));
                return Some(Scene::rest(stand, self.cart + 1));
            }
            is_over |= demo.is_played_out();
        }
        if is_over { self.turn_page(stand) } else { None }
    }

    fn turn_page(&mut self, stand: &mut Stand) -> Option<Scene> {
        let (cart, config) = (&stand.carts[self.cart], &stand.config);
        let has_scores = !stand.home.scores(&cart.info.id).is_empty();
        let has_banner = config.qr.is_some() || !config.banner.0.is_empty();
        self.age = 0;
        if matches!(self.page, Page::Title) {
            let start = |cart: CartImage| {
                (!cart.demo().is_empty()).then(|| Session::attract(&cart)).transpose()
            };
            match cart.load().and_then(start) {
                Ok(None) => {}
                Ok(Some(demo)) => {
                    self.page = Page::Demo(Box::new(demo));
                    return None;
                }
                Err(error) => {
                    stand.blame(self.cart, &error, None);
                    return Some(Scene::rest(stand, self.cart + 1));
                }
            }
        }
        self.page = match self.page {
            Page::Title | Page::Demo(_) if has_scores => Page::Scores,
            Page::Title | Page::Demo(_) | Page::Scores if has_banner => Page::Banner,
            _ => return Some(Scene::rest(stand, self.cart + 1)),
        };
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen, stand: &mut Stand) {
        let (info, left) = (stand.carts[self.cart].info.clone(), self.length(stand) - self.age);
        if self.demo().is_none() {
            look::wall(screen);
        }
        match &self.page {
            Page::Title => self.draw_title(screen, stand),
            Page::Demo(_) => {}
            Page::Scores => cards::scores(screen, &*info, &stand.home.scores(&info.id), None),
            Page::Banner => signs::banner(screen, stand),
        }
        let dark = FADE_FRAMES.saturating_sub(self.age.min(left));
        screen.fade(look::INK, (dark * 32 / FADE_FRAMES) as i32);
        signs::invitation(screen, stand);
    }

    fn draw_title(&self, screen: &mut Screen, stand: &mut Stand) {
        let info = stand.carts[self.cart].info.clone();
        signs::ticker(screen, stand);
        let is_short = screen.text(info.title(), (0, 0)).measure().x <= WIDTH / 2 - 8;
        let drop = (20 - self.age.min(20) as i32).pow(2) / 16;
        let title = screen
            .text(info.title(), (WIDTH / 2, 36 - drop))
            .center()
            .scale(1 + i32::from(is_short));
        title.color(look::GOLD).outline(look::INK).shadow(look::INK);
        look::panel(screen, (16, 68, 288, 80));
        screen.set_clip((24, 74, 272, 54));
        let blurb = cards::blurb(screen, &*info, (272, 54));
        screen.text(blurb, (24, 75)).wrap(272).line_gap(1).reveal(self.age * 2);
        screen.set_clip(Rect::SCREEN);
        screen.text(cards::players(&*info), (296, 131)).right().color(look::MINT);
        for step in [-1, 1] {
            let mut cart = self.cart;
            for place in 1..=2 {
                let next = stand.cart_from(cart as isize + step, step);
                let Some(next) = next.filter(|&next| next != self.cart) else { break };
                cart = next;
                stand.cartridge(screen, cart, (124 + step as i32 * place * 78, 162), 16);
            }
        }
        let bob = look::sway(screen, 1);
        stand.cartridge(screen, self.cart, (124, 157 + bob), 0);
        look::shelf(screen);
    }
}
