//! The shelf of carts, with the selected one's demo playing above it.

use kyotai::prelude::*;
use kyotai_host::{CartImage, Controls, Picture, Session, VideoChip};

use crate::look::{self, DIM, GOLD, INK, MINT};
use crate::menus::{Exit, Order, SystemMenu};
use crate::{Shell, assets, cards};

const SPACING: i32 = 78;
const SHELF_TOP: i32 = 217;
const DEMO_AT: Vec2 = Vec2::pixels(12, 32);
/// Someone running along the shelf does not want each demo started.
const TUNE_IN_FRAMES: u32 = 8;

/// What the player asks for.
pub(crate) enum Wish {
    Play(usize),
    Quit,
}

pub(crate) struct Launcher {
    carts: Vec<CartImage>,
    selected: usize,
    /// The cart in the middle of the screen, which eases towards the selected one.
    scroll: Fix,
    since_selected: u32,
    demo: Option<Session>,
    menu: Option<SystemMenu>,
    gamepads: usize,
}

impl Launcher {
    /// There must be a cart.
    pub(crate) fn new(shell: &mut Shell, carts: Vec<CartImage>) -> Self {
        shell.stage.shelve(&carts);
        let (scroll, demo, menu) = (Fix::ZERO, None, None);
        Self { carts, selected: 0, scroll, since_selected: 0, demo, menu, gamepads: 0 }
    }

    pub(crate) fn cart(&self, number: usize) -> &CartImage {
        &self.carts[number]
    }

    /// Shelves a cart, in place of any with its id, and selects it.
    pub(crate) fn add(&mut self, shell: &mut Shell, cart: CartImage) -> usize {
        let same = self.carts.iter().position(|shelved| shelved.info.id == cart.info.id);
        let number = same.unwrap_or(self.carts.len());
        self.carts.splice(number..number + usize::from(same.is_some()), [cart]);
        shell.stage.shelve(&self.carts);
        self.select(number);
        number
    }

    fn select(&mut self, number: usize) {
        (self.selected, self.since_selected, self.demo) = (number, 0, None);
    }

    /// The demo, while it is heard.
    pub(crate) fn demo(&self) -> Option<&Session> {
        self.demo.as_ref().filter(|_| self.menu.is_none())
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Option<Wish> {
        self.gamepads = controls.gamepads;
        if let Some(menu) = &mut self.menu {
            let order = menu.update(shell, controls, None)?;
            self.menu = None;
            return (order == Order::Quit).then_some(Wish::Quit);
        }
        let stage = &mut shell.stage;
        let clicked =
            stage.io.pointer().at().filter(|_| stage.io.pointer().pressed(PointerButton::Primary));
        let clicked =
            clicked.and_then(|at| (0..self.carts.len()).find(|&cart| self.area(cart).contains(at)));
        let stepped =
            (self.selected as i32 + stage.io.pad(0).steps().0).rem_euclid(self.carts.len() as i32);
        let next = clicked.unwrap_or(stepped as usize);
        if next != self.selected {
            stage.io.play(look::MOVE);
            self.select(next);
        } else if stage.confirmed() {
            stage.io.play(look::INSERT);
            self.select(next);
            return Some(Wish::Play(next));
        } else if controls.home || stage.cancelled() {
            self.menu = Some(SystemMenu::open(shell, Exit::Desktop, None));
        }
        self.scroll = self.scroll.lerp(Fix::int(self.selected as i32), fix!(0.25));
        self.since_selected = self.since_selected.saturating_add(1);
        if self.since_selected == TUNE_IN_FRAMES {
            self.demo = Session::attract(&self.carts[self.selected]).ok();
        }
        if let Some(demo) = &mut self.demo {
            if demo.is_played_out() {
                demo.restart(0);
            }
            let stepped = demo.step(Default::default(), shell.stage.view(), video);
            self.demo.take_if(|demo| stepped.is_err() || demo.fault().is_some());
        }
        None
    }

    /// A short shelf stands in the middle; a long one scrolls, and stops at its ends.
    fn area(&self, cart: usize) -> Rect {
        let spare = self.carts.len() as i32 * SPACING + 10 - WIDTH;
        let left = match spare {
            ..=0 => spare / 2,
            _ => ((self.scroll * SPACING).round() + 44 - WIDTH / 2).clamp(0, spare),
        };
        Rect::pixels(8 + cart as i32 * SPACING - left, SHELF_TOP - 55, 72, 55)
    }

    pub(crate) fn picture<'a>(
        &'a mut self,
        shell: &'a mut Shell,
        is_suspended: impl Fn(&str) -> bool,
    ) -> Picture<'a> {
        let info = self.carts[self.selected].info;
        shell.stage.start_drawing();
        self.draw_header(&mut shell.stage.screen);
        self.draw_monitor(shell);
        self.draw_notes(shell);
        for (number, cart) in self.carts.iter().enumerate() {
            let lift = if number == self.selected { self.since_selected.min(4) as i32 } else { 0 };
            let at = self.area(number).corner - (0, lift);
            shell.stage.cartridge(number, at, 12 - 3 * lift);
            let screen = &mut *shell.stage.screen;
            if number == self.selected {
                let glow = GOLD.mix(Color::WHITE, 12 + look::sway(screen, 12));
                screen.rect(Rect::at(at + (2, 6), Vec2::pixels(68, 52)), glow).border(2);
            }
            if is_suspended(cart.info.id) {
                screen.circle(at + (63, 7), 7, INK);
                screen.circle(at + (63, 7), 6, look::ROSE);
                [60, 64]
                    .into_iter()
                    .for_each(|x| _ = screen.rect((at.x + x, at.y + 4, 2, 7), Color::WHITE));
            }
        }
        let screen = &mut *shell.stage.screen;
        look::shelf(screen);
        let play = match is_suspended(info.id) {
            true => Phrase::new("Resume", "つづける"),
            false => Phrase::new("Play", "あそぶ"),
        };
        let choose: look::Prompt =
            (&[Button::Left, Button::Right], Phrase::new("Choose", "えらぶ"));
        look::footer(
            screen,
            &[choose, (&[Button::A], play), (&[Button::B], Phrase::new("Menu", "メニュー"))],
        );
        self.draw_hints_of_more(screen);
        if let Some(menu) = &self.menu {
            menu.draw(shell, &info, None);
        }
        let view = shell.stage.view();
        Picture {
            cart: self.demo.as_mut().and_then(|demo| demo.scene(view)),
            shell: shell.stage.scene(),
        }
    }

    /// Four carts fill the screen, so nothing else would show that the shelf goes on.
    fn draw_hints_of_more(&self, screen: &mut Screen) {
        let (first, last) = (self.area(0).center(), self.area(self.carts.len() - 1).center());
        let (sway, y) = (look::sway(screen, 1), SHELF_TOP - 34);
        for (end, arrow, x) in [(first, "◀", 1 - sway), (last, "▶", WIDTH - 13 + sway)] {
            if !Rect::SCREEN.contains(end) {
                screen.text(arrow, (x, y)).color(GOLD).outline(INK);
            }
        }
        let place = format_args!("{}/{}", self.selected + 1, self.carts.len());
        screen.text(place, (WIDTH - 4, look::FOOTER_TOP + 2)).right().color(look::EDGE);
    }

    fn draw_header(&self, screen: &mut Screen) {
        look::wall(screen);
        for pad in 0..self.gamepads.min(4) as i32 {
            screen.sprite(assets::PAD, (WIDTH - 24 - pad * 20, 6));
        }
        if self.gamepads == 0 {
            let invite = Phrase::new("Plug in a gamepad any time", "パッドは いつでも つなげます");
            screen.text(invite, (WIDTH - 7, 5)).right().color(DIM);
        }
    }

    fn draw_monitor(&self, shell: &mut Shell) {
        let screen = &mut *shell.stage.screen;
        screen.sprite(assets::MONITOR, DEMO_AT - (6, 5));
        if self.demo.is_some() {
            // The picture opens from a line, as on a tube.
            let half = (self.since_selected - TUNE_IN_FRAMES).min(6).pow(2) as i32 * 59 / 36 + 1;
            screen.set_clip(Rect::at(DEMO_AT + (0, 60 - half), Vec2::pixels(160, 2 * half)));
            screen.__inset(DEMO_AT, true);
            screen.set_clip(Rect::SCREEN);
        } else if self.since_selected >= TUNE_IN_FRAMES {
            shell.stage.cartridge(self.selected, DEMO_AT + (44, 30), 0);
        }
    }

    fn draw_notes(&self, shell: &mut Shell) {
        const LEFT: i32 = 189;
        const WIDE: i32 = 120;
        const RULE: i32 = 129;
        let (screen, info) = (&mut *shell.stage.screen, &self.carts[self.selected].info);
        look::panel(screen, (LEFT - 7, 28, WIDE + 14, 130));
        screen.set_clip((LEFT, 32, WIDE + 1, 28));
        let title = screen.text(info.title, (0, 0)).wrap(WIDE).measure().y.floor().min(26);
        screen.text(info.title, (LEFT, 33)).wrap(WIDE).color(GOLD).shadow(INK);
        let (top, pitch) = (40 + title, 13);
        let room = (RULE + 8 - top) / pitch * pitch;
        screen.set_clip((LEFT, top, WIDE, room));
        let words = cards::blurb(screen, info, (WIDE, room));
        screen
            .text(words, (LEFT, top))
            .wrap(WIDE)
            .line_gap(1)
            .reveal(self.since_selected.saturating_mul(4));
        screen.set_clip(Rect::SCREEN);
        screen.rect((LEFT, top - 4, WIDE, 1), look::ROSE);
        screen.rect((LEFT, RULE + 9, WIDE, 1), look::RAISED);
        screen.text(cards::players(info), (LEFT, RULE + 12)).color(MINT);
        if let Some(best) = shell.scores.of(info.id).first() {
            let best = format_args!("★{}", best.score);
            screen.text(best, (LEFT + WIDE, RULE + 12)).right().color(GOLD);
        }
    }
}
