//! The menu on Home, over a game or over the launcher. It has a row for each thing that its host can
//! do.

use kyotai::prelude::*;
use kyotai_console::{Controls, Exit, Host, Kept, Resumed, words};
use kyotai_format::limits::FRAME_RATE;

use super::kept::KeptMenu;
use super::settings::{self, SettingsMenu};
use super::{Choice, Menu, Question, Row};
use crate::{Stage, cards, look};

const REWIND_SPEED: u32 = 3;

/// Why the menu has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The player goes on.
    Resume,
    /// The player goes on, and the game is at its start or at another moment.
    Elsewhere(Resumed),
    /// The player chose the last row.
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    HowToPlay,
    Scores,
    QuickSave,
    QuickLoad,
    Rewind,
    KeptSaves,
    BringBack(Kept),
    Restart,
    Remove,
    Together,
    Settings,
    Language,
    Calm,
    OfTheHost,
    Quit,
}

enum Page {
    Main,
    HowToPlay,
    Scores,
    /// With how far back it could go at first.
    Rewind(u32),
    KeptSaves(KeptMenu),
    Settings(SettingsMenu),
    /// Whether to go ahead with this.
    Asking(Question, Item),
}

/// The one menu of every console.
pub struct SystemMenu {
    menu: Menu,
    page: Page,
    /// In the launcher, the cart that is chosen.
    cart: Option<usize>,
    /// The player whose pad was unplugged, if that opened it.
    unplugged: Option<usize>,
}

impl SystemMenu {
    /// Opens over the host's game, perhaps because this player's pad was unplugged.
    pub fn over_game(stage: &mut Stage, host: &mut dyn Host, unplugged: Option<usize>) -> Self {
        if let Some(mut game) = host.game() {
            game.list_kept_saves();
        }
        Self { cart: None, unplugged, ..Self::over_shelf(stage, 0) }
    }

    pub(crate) fn over_shelf(stage: &mut Stage, cart: usize) -> Self {
        stage.swallow();
        stage.play(look::OPEN);
        Self { menu: Menu::NEW, page: Page::Main, cart: Some(cart), unplugged: None }
    }

    fn rows(&self, host: &mut dyn Host) -> heapless::Vec<Row<'static, Item>, 13> {
        let row = |item, en, ja| Row::new(item, Phrase::new(en, ja));
        let (offers, has_quick_save) = (host.offers(), host.has_quick_save());
        let language = settings::language_row(Item::Language, host.settings());
        let calm = settings::calm_row(Item::Calm, host.settings());
        let is_removable =
            self.cart.zip(host.shelf()).is_some_and(|(cart, it)| it.is_removable(cart));
        let game = host.game().filter(|_| self.cart.is_none());
        let (is_game, game) = (game.is_some(), game.as_ref());
        let is_whole = game.is_none_or(|game| game.progress.fault().is_none());
        let can_rewind = game.is_some_and(|game| game.rewindable() > 0);
        let quit = offers.exit.map(|exit| match exit {
            Exit::Launcher | Exit::Shelf => Phrase::new("Quit to the launcher", "ゲームをえらぶ"),
            Exit::Console => Phrase::new("Quit Kyotai", "Kyotaiをおわる"),
            Exit::Go => Phrase::new("End my go", "おわりにする"),
        });
        let all = [
            (true, row(Item::Resume, "Resume", "つづける").only_if(is_whole)),
            (true, Row::new(Item::HowToPlay, cards::HOW_TO_PLAY)),
            (offers.scores, Row::new(Item::Scores, cards::HIGH_SCORES)),
            (
                is_game && offers.quick_saves,
                row(Item::QuickSave, "Quick save", "クイックセーブ").only_if(is_whole),
            ),
            (
                is_game && offers.quick_saves,
                row(Item::QuickLoad, "Quick load", "クイックロード").only_if(has_quick_save),
            ),
            (
                game.is_some_and(|game| game.history.is_some()),
                row(Item::Rewind, "Rewind", "まきもどす").only_if(can_rewind),
            ),
            (
                game.is_some_and(|game| !game.progress.kept_saves().is_empty()),
                Row::new(Item::KeptSaves, words::KEPT_SAVES),
            ),
            (offers.together, Row::new(Item::Together, words::PLAY_TOGETHER)),
            (is_game && offers.restart, row(Item::Restart, "Restart", "はじめから")),
            (is_removable, row(Item::Remove, "Remove this cart", "このカートを はずす")),
            (offers.settings, Row::new(Item::Settings, settings::TITLE)),
            (!offers.settings, language),
            (offers.calm, calm),
        ];
        let own = offers.own_row.map(|words| Row::new(Item::OfTheHost, words));
        let offered = all.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row));
        offered.chain(own).chain(quit.map(|words| Row::new(Item::Quit, words))).collect()
    }

    /// Gives an order as it closes.
    pub fn update(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> Option<Order> {
        self.unplugged.take_if(|&mut player| !controls.unplugged[player]);
        let takes_home = matches!(&self.page, Page::Settings(page) if page.takes_home());
        let order = if controls.home && !takes_home {
            stage.play(look::BACK);
            Some(Order::Resume)
        } else {
            self.turn_page(stage, host, controls)
        };
        order.inspect(|_| stage.swallow())
    }

    fn turn_page(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> Option<Order> {
        let answered = stage.confirmed() || stage.cancelled();
        match &mut self.page {
            Page::Main => {
                let rows = self.rows(host);
                return match self.menu.update(stage, &rows)? {
                    Choice::Row(item, step) => self.choose(item, step, stage, host),
                    Choice::Back => Some(Order::Resume),
                };
            }
            Page::Settings(page) => page.update(stage, host, controls).then_some(())?,
            Page::KeptSaves(page) => {
                if let Choice::Row(kept, _) =
                    page.update(stage, host.game()?.progress.kept_saves())?
                {
                    return self.choose(Item::BringBack(kept), 1, stage, host);
                }
            }
            Page::Asking(question, item) => {
                if let (true, item) = (question.update(stage)?, *item) {
                    return self.carry_out(item, 1, stage, host);
                }
            }
            Page::Rewind(_) if answered => return Some(Order::Resume),
            Page::Rewind(_) if stage.pad().held(Button::Left) => {
                host.rewind(REWIND_SPEED);
                return None;
            }
            _ if answered => stage.play(look::BACK),
            _ => return None,
        }
        self.page = Page::Main;
        None
    }

    /// Asks first, if something would be thrown away.
    fn choose(
        &mut self,
        item: Item,
        step: i32,
        stage: &mut Stage,
        host: &mut dyn Host,
    ) -> Option<Order> {
        let keep_playing = Phrase::new("No, keep it", "いいえ、つづける");
        let lose_it = |yes| {
            let title = Phrase::new("Throw away this game?", "いまの ゲームを やめますか？");
            Question::new(title, [keep_playing, yes])
        };
        let offers = host.offers();
        let game = host.game().filter(|_| self.cart.is_none());
        let is_at_stake =
            game.is_some_and(|game| game.progress.fault().is_none() && game.progress.is_live);
        let question = match item {
            Item::Restart | Item::BringBack(_) | Item::OfTheHost if is_at_stake => {
                lose_it(Phrase::new("Yes, restart", "はい、はじめから"))
            }
            Item::Quit
                if is_at_stake && matches!(offers.exit, Some(Exit::Console | Exit::Shelf)) =>
            {
                lose_it(Phrase::new("Yes, quit", "はい、おわる"))
            }
            Item::Together if is_at_stake && offers.exit == Some(Exit::Console) => {
                lose_it(Phrase::new("Yes, play together", "はい、つうしんで あそぶ"))
            }
            Item::Remove => Question::new(
                Phrase::new("Take it off the shelf?", "たなから はずしますか？"),
                [
                    Phrase::new("No, keep it", "いいえ"),
                    Phrase::new("Yes, remove it", "はい、はずす"),
                ],
            ),
            _ => return self.carry_out(item, step, stage, host),
        };
        self.page = Page::Asking(question, item);
        None
    }

    fn carry_out(
        &mut self,
        item: Item,
        step: i32,
        stage: &mut Stage,
        host: &mut dyn Host,
    ) -> Option<Order> {
        self.page = Page::Main;
        match item {
            Item::HowToPlay => self.page = Page::HowToPlay,
            Item::Scores => self.page = Page::Scores,
            Item::KeptSaves => self.page = Page::KeptSaves(KeptMenu::default()),
            Item::Settings => self.page = Page::Settings(SettingsMenu::default()),
            Item::Rewind => self.page = Page::Rewind(host.game()?.rewindable()),
            Item::Together => host.play_together(self.cart),
            Item::Language => settings::step_language(host, step),
            Item::Calm => settings::switch_calm(host),
            Item::Resume => return Some(Order::Resume),
            Item::Quit => return Some(Order::Quit),
            Item::QuickLoad => return Some(Order::Elsewhere(host.quick_load())),
            Item::QuickSave => {
                let words = match host.quick_save() {
                    true => Phrase::new("Quick saved", "クイックセーブしました"),
                    false => Phrase::new(
                        "This quick save could not be written, and lasts only while this game does.",
                        "かきこめませんでした。このゲームの あいだだけ のこります。",
                    ),
                };
                stage.say(words);
                return Some(Order::Resume);
            }
            Item::Remove => {
                host.shelf()?.remove(self.cart?);
                return Some(Order::Resume);
            }
            Item::BringBack(kept) if !host.game()?.bring_back(&kept) => {}
            Item::Restart | Item::BringBack(_) => {
                host.restart();
                return Some(Order::Elsewhere(Resumed::Done));
            }
            Item::OfTheHost => {
                host.choose_own_row();
                return Some(Order::Elsewhere(Resumed::Done));
            }
        }
        None
    }

    /// Draws over what is there.
    pub fn draw(&self, screen: &mut Screen, host: &mut dyn Host) {
        if !matches!(self.page, Page::Rewind(_)) {
            look::dim(screen);
        }
        match &self.page {
            Page::Main => {
                let rows = self.rows(host);
                match (self.unplugged, cards::about(host, self.cart)) {
                    (Some(player), _) => {
                        let title =
                            Phrase::new("Pad unplugged: player", "パッドが ぬけました: プレイヤー");
                        let title = format_args!("{} {}", title.get(screen.language()), player + 1);
                        self.menu.draw(screen, title, &rows);
                    }
                    (None, Some(about)) => self.menu.draw(screen, about.title(), &rows),
                    (None, None) => {}
                }
            }
            Page::HowToPlay => {
                cards::about(host, self.cart).inspect(|&about| cards::how_to_play(screen, about));
                look::footer(screen, &[look::RETURN]);
            }
            Page::Scores => {
                let table = cards::scores_of(host, self.cart);
                cards::about(host, self.cart)
                    .inspect(|&about| cards::scores(screen, about, &table, None));
                look::footer(screen, &[look::RETURN]);
            }
            &Page::Rewind(whole) => {
                draw_rewind(screen, host.game().map_or(0, |game| game.rewindable()), whole);
            }
            Page::KeptSaves(page) => {
                host.game().inspect(|game| page.draw(screen, game.progress.kept_saves()));
            }
            Page::Settings(page) => page.draw(screen, host),
            Page::Asking(question, _) => question.draw(screen),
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
