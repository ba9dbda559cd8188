//! The operator's menu.

mod notes;
mod pages;
mod pin;
mod usb;
mod votes;

use std::thread::{self, JoinHandle};

use kyotai::prelude::*;
use kyotai_console::{About, Controls, Settings, Text};
use kyotai_format::input::{Input, Prompts};
use kyotai_format::limits::{FRAME_RATE, PADS};
use kyotai_shell::{Choice, Menu, Question, Remapper, Row, Value, look};
pub(crate) use pin::pin_delay;

use self::notes::Notes;
use self::pages::{Eraser, Figures};
use self::pin::Keypad;
use self::votes::Votes;
use crate::Showing;
use crate::cabinet::{Booth, Stand};
use crate::memory::Memory;
use crate::programme::Exhibit;

/// A menu that is left open closes before a visitor finds it.
const PATIENCE_FRAMES: u32 = 45 * FRAME_RATE;
const LEAVE_TEST_FRAMES: u32 = 90;

const PAD_TEST: Phrase = Phrase::new("Pad test", "パッドのテスト");
const CARTS: Phrase = Phrase::new("Carts on and off", "ゲームのオン・オフ");
const TODAY: Phrase = Phrase::new("Today's figures", "今日の記録");
const QUIT: Question = Question::new(
    Phrase::new("Quit the kiosk?", "キオスクを終了しますか？"),
    [
        Phrase::new("No, keep it running", "いいえ、続ける"),
        Phrase::new("Yes, quit", "はい、終了する"),
    ],
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leave {
    Back,
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Back,
    Volume,
    PadTest,
    Remap,
    Carts,
    Erase,
    Today,
    Troubles,
    Votes,
    TakeCarts,
    WriteReport,
    Quit,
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
    Votes(Votes),
    Notes(Notes),
    /// What a stick holds, and the files that A would take.
    Offer(Notes, Vec<std::path::PathBuf>),
    Quit(Question),
    Busy(Option<JoinHandle<Page>>),
}

impl Page {
    /// A slow stick or a month of records would look like a hang, so they get a thread.
    fn busy(title: Phrase, work: impl FnOnce() -> anyhow::Result<Self> + Send + 'static) -> Self {
        let failed = move |error| Self::Notes(Notes::new(title, [format!("{error:#}")]));
        match thread::Builder::new().spawn(move || work().unwrap_or_else(failed)) {
            Ok(thread) => Self::Busy(Some(thread)),
            Err(error) => failed(error.into()),
        }
    }
}

pub(crate) struct Operator {
    menu: Menu,
    page: Page,
    /// As the operator came with them.
    prompts: [Prompts; PADS],
}

fn rows(stand: &Stand) -> [Row<'static, Item>; 12] {
    let troubles = match stand.mistakes.is_empty() && !stand.is_sound_failing() {
        true => notes::TROUBLES.into(),
        false => Text { en: "Troubles: something to mend!", ja: "問題の一覧：要確認！" },
    };
    let any = !stand.carts.is_empty();
    [
        Row::new(Item::Back, Phrase::new("Back to the show", "展示にもどる")),
        Row::new(Item::Volume, Phrase::new("Volume", "音量"))
            .showing(Value::Level(stand.home.settings().volume)),
        Row::new(Item::PadTest, PAD_TEST),
        Row::new(Item::Remap, Remapper::TITLE),
        Row::new(Item::Carts, CARTS).only_if(any),
        Row::new(Item::Erase, Phrase::new("Delete scores", "スコアを消す")).only_if(any),
        Row::new(Item::Today, TODAY),
        Row::new(Item::Troubles, troubles),
        Row::new(Item::TakeCarts, usb::TAKE),
        Row::new(Item::WriteReport, usb::WRITE),
        Row::new(Item::Votes, votes::TITLE),
        Row::new(Item::Quit, Phrase::new("Quit the kiosk", "キオスクを終了")),
    ]
}

fn cart_rows<'a>(carts: &'a [Exhibit], memory: &Memory) -> Vec<Row<'a, usize>> {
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
    pub(crate) fn open(controls: &Controls) -> Self {
        Self { menu: Menu::NEW, page: Page::Keypad(Keypad::default()), prompts: controls.prompts }
    }

    pub(crate) fn showing(&self) -> Showing<'static> {
        match self.page {
            Page::Keypad(_) => Showing::Pin,
            Page::Busy(_) => Showing::Busy,
            _ => Showing::Operator,
        }
    }

    pub(crate) fn is_on_its_menu(&self) -> bool {
        matches!(self.page, Page::Main)
    }

    /// The keys 1 and 2 are also the second keyboard player's Start and Select. Here they are only
    /// digits: they choose nothing, and no prompt changes to give them away.
    pub(crate) fn without_typing(&self, controls: &Controls) -> Controls {
        let mut controls = *controls;
        if !matches!(self.page, Page::PadTest(..)) {
            let keys = controls.input.pads.iter_mut().zip(controls.prompts);
            for (pad, _) in keys.filter(|(_, prompts)| *prompts == Prompts::Keys2) {
                pad.buttons &= !(Button::Start.bit() | Button::Select.bit());
            }
        }
        if matches!(self.page, Page::Keypad(_)) {
            controls.prompts = self.prompts;
        }
        controls
    }

    pub(crate) fn update(&mut self, stand: &mut Stand, controls: &Controls) -> Option<Leave> {
        if controls.raw_press.is_some() || matches!(self.page, Page::Busy(_)) {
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
            Page::Remap(remapper) => {
                remapper.update(&mut stand.stage, &mut Booth::new(&mut stand.home, None), controls)
            }
            Page::Carts(menu) => switch_carts(menu, stand),
            Page::Erase(eraser) => eraser.update(stand),
            Page::Today(figures) => figures.update(stand),
            Page::Votes(votes) => votes.update(stand),
            Page::Offer(_, files) if stand.stage.confirmed() => {
                self.page = usb::take(stand, std::mem::take(files));
                false
            }
            Page::Notes(notes) | Page::Offer(notes, _) => notes.update(&stand.stage),
            Page::Quit(question) => match question.update(&mut stand.stage)? {
                true => return Some(Leave::Quit),
                false => true,
            },
            Page::Busy(thread) => {
                let done = thread.take_if(|thread| thread.is_finished())?.join();
                self.page = done.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                stand.read_the_programme();
                false
            }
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
            Item::Back => return Some(Leave::Back),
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
            Item::Troubles => notes::troubles(stand),
            Item::Votes => Votes::read(stand),
            Item::TakeCarts => usb::offer(stand),
            Item::WriteReport => usb::write_report(stand),
            Item::Quit => Page::Quit(QUIT),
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
            Page::Votes(votes) => votes.draw(screen),
            Page::Notes(notes) => notes.draw(screen, None),
            Page::Offer(notes, _) => notes.draw(screen, Some(usb::ACCEPT)),
            Page::Quit(question) => question.draw(screen),
            Page::Busy(_) => {
                let (_, y) =
                    look::card(screen, Phrase::new("One moment", "お待ちください"), 200, 24);
                screen.circle((WIDTH / 2 + look::sway(screen, 40), y + 12), 4, look::MINT);
                look::footer(screen, &[]);
            }
        }
    }
}
