//! The shelf of carts, with the selected one's demo playing above it.

use core::ops::Range;

use kyotai::host::HostScreen;
use kyotai::host::ShownScore;
use kyotai::prelude::*;
use kyotai_console::{Controls, Host, Shelf};

use crate::look::{self, DIM, GOLD, INK, MINT};
use crate::menus::{Order, SystemMenu};
use crate::{Stage, assets, cards};

const SPACING: i32 = 78;
const SHELF_TOP: i32 = 217;
const DEMO_AT: Vec2 = Vec2::pixels(12, 32);
/// Someone running along the shelf does not want each demo started.
const TUNE_IN_FRAMES: u32 = 8;
/// The shelf slides no further than this, so a long jump fetches no labels on the way.
const LONGEST_SLIDE: i32 = 4 * SPACING;

/// What the player asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    /// Only to hear the demo.
    Listen,
    /// To play the cart in this place.
    Play(usize),
    /// To leave.
    Quit,
}

/// It shows the [`Shelf`] of its host.
pub struct Launcher {
    selected: usize,
    /// How far the selected cart still is from the middle of the screen, in pixels.
    slide: Fix,
    since_selected: u32,
    menu: Option<SystemMenu>,
    gamepads: usize,
}

impl Launcher {
    /// On the first cart.
    pub const NEW: Self =
        Self { selected: 0, slide: Fix::ZERO, since_selected: 0, menu: None, gamepads: 0 };

    /// The place of the cart that it is on.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Whether its menu is open.
    pub fn is_covered(&self) -> bool {
        self.menu.is_some()
    }

    /// Turns to a cart.
    pub fn select(&mut self, cart: usize) {
        let moved = (cart as i32 - self.selected as i32).saturating_mul(SPACING);
        let slide = self.slide.round().saturating_add(moved);
        self.slide = Fix::int(slide.clamp(-LONGEST_SLIDE, LONGEST_SLIDE));
        self.selected = cart;
        self.since_selected = 0;
        self.menu = None;
    }

    /// Runs a sixtieth of a second.
    pub fn update(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> Option<Wish> {
        self.gamepads = controls.gamepads;
        let shelf = host.shelf()?;
        if let Some(cart) = shelf.turn_to() {
            shelf.eject();
            self.select(cart);
        }
        if let Some(menu) = &mut self.menu {
            let order = menu.update(stage, host, controls)?;
            self.menu = None;
            // The shelf may be shorter now.
            self.selected = self.selected.min(host.shelf()?.count() - 1);
            return (order == Order::Quit).then_some(Wish::Quit);
        }
        let (shelf, pointer) = (host.shelf()?, stage.pointer());
        let count = shelf.count();
        let clicked = pointer.at().filter(|_| pointer.pressed(PointerButton::Primary));
        let clicked = clicked
            .and_then(|at| self.in_view(count).find(|&cart| self.area(cart, count).contains(at)));
        let stepped = (self.selected as i32 + stage.pad().steps().0).rem_euclid(count as i32);
        let next = clicked.unwrap_or(stepped as usize);
        if next != self.selected {
            stage.play(look::MOVE);
            shelf.eject();
            self.select(next);
        } else if stage.confirmed() {
            stage.play(look::INSERT);
            return Some(Wish::Play(next));
        } else if controls.home || stage.cancelled() {
            self.menu = Some(SystemMenu::over_shelf(stage, next));
        }
        shelf.choose(self.selected);
        self.slide = self.slide.lerp(Fix::ZERO, fix!(0.25));
        self.since_selected = self.since_selected.saturating_add(1);
        if self.since_selected == TUNE_IN_FRAMES && !shelf.tours() {
            shelf.start_demo(self.selected);
        }
        shelf.step_demo(stage.view());
        Some(Wish::Listen)
    }

    /// A short shelf stands in the middle; a long one scrolls, and stops at its ends.
    fn left_end(&self, count: usize) -> i32 {
        let spare = count as i32 * SPACING + 10 - WIDTH;
        let middle = self.selected as i32 * SPACING - self.slide.round() + 44;
        if spare <= 0 { spare / 2 } else { (middle - WIDTH / 2).clamp(0, spare) }
    }

    fn in_view(&self, count: usize) -> Range<usize> {
        let first = (self.left_end(count) / SPACING).max(0) as usize;
        first..count.min(first + (WIDTH / SPACING) as usize + 2)
    }

    /// Of a cart that is in view.
    fn area(&self, cart: usize, count: usize) -> Rect {
        Rect::pixels(8 + cart as i32 * SPACING - self.left_end(count), SHELF_TOP - 55, 72, 55)
    }

    /// Draws it. `of_the_host` is a button that the host itself answers.
    pub fn draw(
        &self,
        host: &mut dyn Host,
        screen: &mut Screen,
        of_the_host: Option<look::Prompt>,
    ) {
        let has_demo = host.game().is_some();
        let Some(shelf) = host.shelf() else { return };
        self.draw_header(screen);
        self.draw_monitor(screen, shelf, has_demo);
        self.draw_notes(screen, shelf);
        for cart in self.in_view(shelf.count()) {
            self.draw_cartridge(screen, shelf, cart);
        }
        look::shelf(screen);
        let play = match shelf.is_suspended(self.selected) {
            true => Phrase::new("Resume", "つづける"),
            false => Phrase::new("Play", "あそぶ"),
        };
        let choose: look::Prompt =
            (&[Button::Left, Button::Right], Phrase::new("Choose", "えらぶ"));
        let menu: look::Prompt = (&[Button::B], Phrase::new("Menu", "メニュー"));
        let prompts = [choose, (&[Button::A], play), menu, of_the_host.unwrap_or(menu)];
        look::footer(screen, &prompts[..3 + usize::from(of_the_host.is_some())]);
        self.draw_hints_of_more(screen, shelf.count());
        if let Some(menu) = &self.menu {
            menu.draw(screen, host);
        }
    }

    fn draw_cartridge(&self, screen: &mut Screen, shelf: &mut dyn Shelf, cart: usize) {
        let lift = if cart == self.selected { self.since_selected.min(4) as i32 } else { 0 };
        let at = self.area(cart, shelf.count()).corner - (0, lift);
        let label = shelf.label(cart);
        look::cartridge(screen, (cart, label, shelf.about(cart).title()), at, 12 - 3 * lift);
        if cart == self.selected {
            let glow = GOLD.mix(Color::WHITE, 12 + look::sway(screen, 12));
            screen.rect(Rect::at(at + (2, 6), Vec2::pixels(68, 52)), glow).border(2);
        }
        if shelf.is_suspended(cart) {
            screen.circle(at + (63, 7), 7, INK);
            screen.circle(at + (63, 7), 6, look::ROSE);
            for x in [60, 64] {
                screen.rect((at.x + x, at.y + 4, 2, 7), Color::WHITE);
            }
        }
    }

    /// Four carts fill the screen, so nothing else would show that the shelf goes on.
    fn draw_hints_of_more(&self, screen: &mut Screen, count: usize) {
        let middle = |cart: usize| 44 + cart as i32 * SPACING - self.left_end(count);
        let (sway, y) = (look::sway(screen, 1), SHELF_TOP - 34);
        for (end, arrow, x) in [(0, "◀", 1 - sway), (count - 1, "▶", WIDTH - 13 + sway)] {
            if !(0..WIDTH).contains(&middle(end)) {
                screen.text(arrow, (x, y)).color(GOLD).outline(INK);
            }
        }
        let place = format_args!("{}/{count}", self.selected + 1);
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

    fn draw_monitor(&self, screen: &mut Screen, shelf: &mut dyn Shelf, has_demo: bool) {
        screen.sprite(assets::MONITOR, DEMO_AT - (6, 5));
        let Some(age) = self.since_selected.checked_sub(TUNE_IN_FRAMES) else { return };
        if has_demo {
            // The picture opens from a line, as on a tube.
            let half = age.min(6).pow(2) as i32 * 59 / 36 + 1;
            screen.set_clip(Rect::at(DEMO_AT + (0, 60 - half), Vec2::pixels(160, 2 * half)));
            screen.inset(DEMO_AT, true);
            screen.set_clip(Rect::SCREEN);
        } else {
            let (cart, label) = (self.selected, shelf.label(self.selected));
            look::cartridge(
                screen,
                (cart, label, shelf.about(cart).title()),
                DEMO_AT + (44, 30),
                0,
            );
        }
    }

    fn draw_notes(&self, screen: &mut Screen, shelf: &dyn Shelf) {
        const LEFT: i32 = 189;
        const WIDE: i32 = 120;
        const RULE: i32 = 129;
        let about = shelf.about(self.selected);
        look::panel(screen, (LEFT - 7, 28, WIDE + 14, 130));
        screen.set_clip((LEFT, 32, WIDE + 1, 28));
        let title = screen.text(about.title(), (0, 0)).wrap(WIDE).measure().y.floor().min(26);
        screen.text(about.title(), (LEFT, 33)).wrap(WIDE).color(GOLD).shadow(INK);
        let (top, pitch) = (40 + title, 13);
        let room = (RULE + 8 - top) / pitch * pitch;
        screen.set_clip((LEFT, top, WIDE, room));
        let words = cards::blurb(screen, about, (WIDE, room));
        screen
            .text(words, (LEFT, top))
            .wrap(WIDE)
            .line_gap(1)
            .reveal(self.since_selected.saturating_mul(4));
        screen.set_clip(Rect::SCREEN);
        screen.rect((LEFT, top - 4, WIDE, 1), look::ROSE);
        screen.rect((LEFT, RULE + 9, WIDE, 1), look::RAISED);
        screen.text(cards::players(about), (LEFT, RULE + 12)).color(MINT);
        if let Some(best) = shelf.best_score(self.selected).map(ShownScore) {
            screen.text(format_args!("★{best}"), (LEFT + WIDE, RULE + 12)).right().color(GOLD);
        }
    }
}
