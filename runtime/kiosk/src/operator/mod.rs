//! The operator's menu.

mod pages;
mod pin;

use kyotai::prelude::*;
use kyotai_console::{About, Controls, Settings};
use kyotai_format::input::Input;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::Listing;
use kyotai_shell::{Choice, Menu, Remapper, Row, Value, look};
pub(crate) use pin::pin_delay;

use self::pages::{Eraser, Figures};
use self::pin::Keypad;
use crate::Showing;
use crate::cabinet::{Booth, Stand};
use crate::memory::Memory;

/// A menu that is left open closes before a visitor finds it.
const PATIENCE_FRAMES: u32 = 45 * FRAME_RATE;
const LEAVE_TEST_FRAMES: u32 = 90;

const PAD_TEST: Phrase = Phrase::new("Pad test", "パッドのテスト");
const CARTS: Phrase = Phrase::new("Carts on and off", "ゲームのオン・オフ");
const TODAY: Phrase = Phrase::new("Today's figures", "今日の記録");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leave {
    Back,
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Leave(Leave),
    Volume,
    PadTest,
    Remap,
    Carts,
    Erase,
    Today,
}

enum Page {
    Keypad(Keypad),
    Main,
    /// With what is held, and for how long B has been.
    PadTest(Input, u32),
    Remap(Remapper),
    Carts(Menu),
    Erase(Eraser),
    Today(Figures),
}

pub(crate) struct Operator {
    menu: Menu,
    page: Page,
}

impl Default for Operator {
    fn default() -> Self {
        Self { menu: Menu::default(), page: Page::Keypad(Keypad::default()) }
    }
}

fn rows(stand: &Stand) -> [Row<'static, Item>; 8] {
    [
        Row::new(Item::Leave(Leave::Back), Phrase::new("Back to the show", "展示にもどる")),
        Row::new(Item::Volume, Phrase::new("Volume", "音量"))
            .showing(Value::Level(stand.home.settings().volume)),
        Row::new(Item::PadTest, PAD_TEST),
        Row::new(Item::Remap, Remapper::TITLE),
        Row::new(Item::Carts, CARTS),
        Row::new(Item::Erase, Phrase::new("Delete scores", "スコアを消す")),
        Row::new(Item::Today, TODAY),
        Row::new(Item::Leave(Leave::Quit), Phrase::new("Quit the kiosk", "キオスクを終了")),
    ]
}

fn cart_rows<'a>(carts: &'a [Listing], memory: &Memory) -> Vec<Row<'a, usize>> {
    let value = |id| match memory.is_benched(id) {
        true => Value::Words(Phrase::new("Benched", "故障")),
        false => Value::Switch(memory.is_on(id)),
    };
    let carts = carts.iter().enumerate();
    carts
        .map(|(number, cart)| Row::new(number, cart.info.title()).showing(value(&cart.info.id)))
        .collect()
}

/// Returns whether the page was left.
fn switch_carts(menu: &mut Menu, stand: &mut Stand) -> bool {
    let rows = cart_rows(&stand.carts, &stand.memory);
    let id = match menu.update(&mut stand.stage, &rows) {
        Some(Choice::Row(cart, _)) => &stand.carts[cart].info.id,
        other => return other.is_some(),
    };
    let memory = &mut stand.memory;
    if memory.is_on(id) {
        memory.switched_off.insert(id.into());
    } else {
        memory.switched_off.remove(id);
        memory.strikes.remove(id);
    }
    stand.keep_memory();
    false
}

impl Operator {
    pub(crate) fn showing(&self) -> Showing<'static> {
        if matches!(self.page, Page::Keypad(_)) { Showing::Pin } else { Showing::Operator }
    }

    pub(crate) fn update(&mut self, stand: &mut Stand, controls: &Controls) -> Option<Leave> {
        if controls.raw_press.is_some() {
            stand.idle = 0;
        }
        if stand.idle > PATIENCE_FRAMES {
            return Some(Leave::Back);
        }
        let is_done = match &mut self.page {
            Page::Main => return self.choose(stand),
            Page::Keypad(keypad) => match keypad.update(stand, controls)? {
                true => true,
                false => return Some(Leave::Back),
            },
            Page::PadTest(input, held) => {
                *input = controls.input;
                *held = if stand.stage.pad().held(Button::B) { *held + 1 } else { 0 };
                *held > LEAVE_TEST_FRAMES
            }
            Page::Remap(remapper) => remapper.update(
                &mut stand.stage,
                &mut Booth { home: &mut stand.home, session: None },
                controls,
            ),
            Page::Carts(menu) => switch_carts(menu, stand),
            Page::Erase(eraser) => eraser.update(stand),
            Page::Today(figures) => figures.update(stand),
        };
        if is_done {
            self.page = Page::Main;
        }
        None
    }

    fn choose(&mut self, stand: &mut Stand) -> Option<Leave> {
        let rows = rows(stand);
        let Choice::Row(item, step) = self.menu.update(&mut stand.stage, &rows)? else {
            return Some(Leave::Back);
        };
        self.page = match item {
            Item::Leave(leave) => return Some(leave),
            Item::Volume => {
                let settings = stand.home.settings.get();
                let volume =
                    settings.volume.saturating_add_signed(step as i8).min(Settings::FULL_VOLUME);
                stand.home.settings.set(Settings { volume, ..settings });
                stand.memory.volume = Some((stand.config.volume, volume));
                stand.keep_memory();
                Page::Main
            }
            Item::PadTest => Page::PadTest(Input::default(), 0),
            Item::Remap => Page::Remap(Remapper::open(&stand.stage)),
            Item::Carts => Page::Carts(Menu::default()),
            Item::Erase => Page::Erase(Eraser::default()),
            Item::Today => Page::Today(Figures::read(stand)),
        };
        None
    }

    pub(crate) fn draw(&self, screen: &mut Screen, stand: &mut Stand) {
        let rows = rows(stand);
        look::wall(screen);
        match &self.page {
            Page::Keypad(keypad) => keypad.draw(screen, stand),
            Page::Main => self.menu.draw(screen, Phrase::new("Operator", "管理メニュー"), &rows),
            Page::PadTest(input, _) => pages::draw_pad_test(screen, input),
            Page::Remap(remapper) => remapper.draw(screen),
            Page::Carts(menu) => menu.draw(screen, CARTS, &cart_rows(&stand.carts, &stand.memory)),
            Page::Erase(eraser) => eraser.draw(screen, stand),
            Page::Today(figures) => figures.draw(screen),
        }
    }
}
