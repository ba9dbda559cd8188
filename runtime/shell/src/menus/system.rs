//! The menu on Home, over a game or over the launcher.

use kyotai::prelude::*;
use kyotai_console::{Kept, words};
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Controls, Info, Session};

use super::kept::KeptMenu;
use super::settings::{self, SettingsMenu};
use super::{Choice, Menu, Row};
use crate::{Shell, cards, look};

const REWIND_SPEED: u32 = 3;

/// Where the menu's last row leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Launcher,
    Desktop,
}

/// What the menu leaves for its owner to do as it closes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Resume,
    Restart,
    /// Restart with this save.
    BringBack(Kept),
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Order(Order),
    HowToPlay,
    Scores,
    QuickSave,
    QuickLoad,
    Rewind,
    KeptSaves,
    Settings,
}

enum Page {
    Main,
    HowToPlay,
    Scores,
    /// With how far back it could go at first.
    Rewind(u32),
    KeptSaves(KeptMenu),
    Settings(Box<SettingsMenu>),
}

pub(crate) struct SystemMenu {
    menu: Menu,
    page: Page,
    exit: Exit,
    /// The player whose pad was unplugged, if that opened it.
    unplugged: Option<usize>,
}

impl SystemMenu {
    pub(crate) fn open(shell: &mut Shell, exit: Exit, unplugged: Option<usize>) -> Self {
        shell.stage.swallow();
        shell.stage.io.play(look::OPEN);
        Self { menu: Menu::default(), page: Page::Main, exit, unplugged }
    }

    fn rows(&self, game: Option<&Session>) -> heapless::Vec<Row<Item>, 10> {
        let row = |item, en, ja| Row::new(item, Phrase::new(en, ja));
        let mut rows = heapless::Vec::new();
        let is_whole = game.is_none_or(|game| game.fault().is_none());
        rows.extend([
            row(Item::Order(Order::Resume), "Resume", "つづける").only_if(is_whole),
            Row::new(Item::HowToPlay, cards::HOW_TO_PLAY),
            Row::new(Item::Scores, cards::HIGH_SCORES),
        ]);
        if let Some(game) = game {
            rows.extend([
                row(Item::QuickSave, "Quick save", "クイックセーブ").only_if(is_whole),
                row(Item::QuickLoad, "Quick load", "クイックロード").only_if(game.has_quick_save()),
                row(Item::Rewind, "Rewind", "まきもどす").only_if(game.rewindable() > 0),
            ]);
            rows.extend(
                game.kept_saves().first().map(|_| Row::new(Item::KeptSaves, words::KEPT_SAVES)),
            );
            rows.extend([row(Item::Order(Order::Restart), "Restart", "はじめから")]);
        }
        let quit = match self.exit {
            Exit::Launcher => Phrase::new("Quit to the launcher", "ゲームをえらぶ"),
            Exit::Desktop => Phrase::new("Quit Kyotai", "Kyotaiをおわる"),
        };
        rows.extend([
            Row::new(Item::Settings, settings::TITLE),
            Row::new(Item::Order(Order::Quit), quit),
        ]);
        rows
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        controls: &Controls,
        game: Option<&mut Session>,
    ) -> Option<Order> {
        self.unplugged.take_if(|&mut player| !controls.unplugged[player]);
        let takes_home = matches!(&self.page, Page::Settings(page) if page.takes_home());
        let order = if controls.home && !takes_home {
            shell.stage.io.play(look::BACK);
            Some(Order::Resume)
        } else {
            self.turn_page(shell, controls, game)
        };
        order.inspect(|_| shell.stage.swallow())
    }

    fn turn_page(
        &mut self,
        shell: &mut Shell,
        controls: &Controls,
        game: Option<&mut Session>,
    ) -> Option<Order> {
        let answered = shell.stage.confirmed() || shell.stage.cancelled();
        match (&mut self.page, game) {
            (Page::Main, game) => return self.choose(shell, game),
            (Page::Settings(page), _) => {
                let has_left = page.update(shell, controls);
                if has_left {
                    self.page = Page::Main;
                }
            }
            (Page::KeptSaves(page), game) => {
                match page.update(&mut shell.stage, game?.kept_saves())? {
                    Choice::Row(kept, _) => return Some(Order::BringBack(kept)),
                    Choice::Back => self.page = Page::Main,
                }
            }
            (Page::Rewind(_), _) if answered => return Some(Order::Resume),
            (Page::Rewind(_), Some(game)) if shell.stage.io.pad(0).held(Button::Left) => {
                game.rewind(REWIND_SPEED);
            }
            _ if answered => {
                shell.stage.io.play(look::BACK);
                self.page = Page::Main;
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, shell: &mut Shell, game: Option<&mut Session>) -> Option<Order> {
        let rows = self.rows(game.as_deref());
        let Choice::Row(item, _) = self.menu.update(&mut shell.stage, &rows)? else {
            return Some(Order::Resume);
        };
        self.page = match item {
            Item::Order(order) => return Some(order),
            Item::HowToPlay => Page::HowToPlay,
            Item::Scores => Page::Scores,
            Item::KeptSaves => Page::KeptSaves(KeptMenu::default()),
            Item::Settings => Page::Settings(Box::default()),
            Item::Rewind => Page::Rewind(game?.rewindable()),
            Item::QuickSave => {
                game?.quick_save();
                let until =
                    Phrase::new("Saved until Kyotai closes", "Kyotaiを とじるまで のこります");
                shell.stage.say(until);
                return Some(Order::Resume);
            }
            Item::QuickLoad => {
                game?.quick_load();
                return Some(Order::Resume);
            }
        };
        None
    }

    /// Draws over what is there.
    pub(crate) fn draw(&self, shell: &mut Shell, info: &Info, game: Option<&Session>) {
        let screen = &mut *shell.stage.screen;
        if !matches!(self.page, Page::Rewind(_)) {
            look::dim(screen);
        }
        match &self.page {
            Page::Main => match self.unplugged {
                Some(player) => {
                    let title =
                        Phrase::new("Pad unplugged: player", "パッドが ぬけました: プレイヤー");
                    let title = format_args!("{} {}", title.get(screen.language()), player + 1);
                    self.menu.draw(screen, title, &self.rows(game));
                }
                None => self.menu.draw(screen, info.title, &self.rows(game)),
            },
            Page::HowToPlay => {
                cards::how_to_play(screen, info);
                look::footer(screen, &[look::RETURN]);
            }
            Page::Scores => {
                cards::scores(screen, info, shell.scores.of(info.id), None);
                look::footer(screen, &[look::RETURN]);
            }
            &Page::Rewind(whole) => draw_rewind(screen, game.map_or(0, Session::rewindable), whole),
            Page::KeptSaves(page) => page.draw(screen, game.map_or(&[], Session::kept_saves)),
            Page::Settings(page) => page.draw(shell),
        }
    }
}

fn draw_rewind(screen: &mut Screen, left: u32, whole: u32) {
    look::panel(screen, (40, 196, 240, 24));
    look::gauge(screen, (50, 205, 176, 6), left.into(), whole.into(), look::MINT);
    let tenths = whole.saturating_sub(left) * 10 / FRAME_RATE;
    screen
        .text(format_args!("-{}.{}s", tenths / 10, tenths % 10), (272, 202))
        .right()
        .color(look::GOLD);
    let back: look::Prompt = (&[Button::Left], Phrase::new("Rewind", "まきもどす"));
    look::footer(screen, &[back, (&[Button::A], Phrase::new("Play from here", "ここから あそぶ"))]);
}
