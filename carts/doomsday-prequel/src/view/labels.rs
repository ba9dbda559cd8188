//! What each row of a menu says.

use kyotai::prelude::*;

use super::{CYAN, GOLD, GREEN, MIST, PAPER, RED};
use crate::assets;
use crate::data::Usage;
use crate::menu::{Go, Page, Row, Setting};
use crate::rules::{ABSORB_TURNS, Command, Fuel, Goal, Item, Quest};
use crate::save::Slot;
use crate::state::{DoomsdayPrequel, Mode};
use crate::text::{names, ui};
use crate::words::{Filler, Line};

/// What a row shows.
pub(super) struct Label {
    pub(super) picture: Option<Sprite>,
    pub(super) words: Line,
    /// At its right end, in the small font.
    pub(super) tag: Option<(Line, Color)>,
}

impl Label {
    fn new(words: impl Into<Line>) -> Self {
        Self { picture: None, words: words.into(), tag: None }
    }

    fn with(self, picture: Sprite) -> Self {
        Self { picture: Some(picture), ..self }
    }

    fn tagged(self, tag: Line, color: Color) -> Self {
        Self { tag: Some((tag, color)), ..self }
    }

    fn counting(self, number: i32) -> Self {
        self.tagged(Filler::Number(number).into(), PAPER)
    }

    /// In red if it is more than the hero has.
    fn costing(self, price: Option<i32>, gold: i32) -> Self {
        match price {
            Some(price) => {
                self.tagged(Filler::Number(price).into(), if price > gold { RED } else { GOLD })
            }
            None => self.tagged(t!("-", "").into(), MIST),
        }
    }
}

fn item_label(cart: &DoomsdayPrequel, item: &Item) -> Label {
    let game = &cart.game;
    let label = Label::new(item.name(&game.library)).with(game.def(item).icon);
    match item.is_worn {
        true => label.tagged(t!("E", "").into(), CYAN),
        false if game.is_upgrade(item) => label.tagged(t!("UP", "").into(), GREEN),
        false => label,
    }
}

pub(super) fn quest_subject(cart: &DoomsdayPrequel, quest: &Quest) -> (crate::words::Text, Sprite) {
    let library = &cart.game.library;
    match quest.goal {
        Goal::Hunt => {
            (library.creature(quest.subject).name, library.creature(quest.subject).look.frame(0))
        }
        Goal::Fetch => (library.item(quest.subject).name, library.item(quest.subject).icon),
        Goal::Delve => (ui::DELVE, assets::ICON_SCROLL_GREEN),
    }
}

pub(super) fn label(cart: &DoomsdayPrequel, row: Row) -> Label {
    let (game, hero) = (&cart.game, &cart.game.hero);
    match row {
        Row::Open(Page::Name) => {
            Label::new(fill!(t!("{0}: {1}", ""), Page::Name.title(), Filler::Name(cart.menu.name)))
        }
        Row::Open(page) => Label::new(page.title()),
        Row::Back | Row::Letter(_) | Row::Logged => Label::new(ui::BACK),
        Row::Go(go) => Label::new(match go {
            Go::DailyDive => ui::DAILY_DIVE,
            Go::DiveAgain => ui::DIVE_AGAIN,
            Go::Dive => ui::DIVE,
            Go::Begin => ui::BEGIN,
            Go::Load if matches!(cart.slots[cart.menu.slot], Slot::Damaged(_)) => ui::LOAD_PREVIOUS,
            Go::Load => ui::CONTINUE,
            Go::Erase => Page::Erase.title(),
            Go::GiveUp => ui::GIVE_UP,
            Go::Title if matches!(cart.mode, Mode::Dive { .. }) => ui::TO_TITLE,
            Go::Title => ui::SAVE_AND_QUIT,
            Go::Home => ui::TO_TOWN,
        }),
        Row::Do(command) => command_label(cart, command),
        Row::Item(place) => item_label(cart, &hero.bag[usize::from(place)]),
        Row::Slot(slot) => {
            let name = match cart.slots[usize::from(slot)] {
                Slot::Empty => ui::EMPTY_SLOT.into(),
                Slot::Sound(summary) => Filler::Name(summary.name),
                Slot::Damaged(_) => ui::DAMAGED.into(),
            };
            Label::new(fill!(t!("{0}. {1}", ""), i32::from(slot) + 1, name))
        }
        Row::Calling => Label::new(fill!(t!("◀ {0} ▶", ""), names::calling(cart.menu.calling).0)),
        Row::Setting(setting) => {
            let name = match setting {
                Setting::Sensitivity => ui::SENSITIVITY,
                Setting::Music => ui::MUSIC,
                Setting::Effects => ui::EFFECTS,
            };
            Label::new(name).tagged(
                fill!(t!("< {0} >", ""), i32::from(*setting.of(&mut { cart.options }))),
                GOLD,
            )
        }
        Row::Stat(stat) => Label::new(names::stat(stat)).counting(game.hero_stats().get(stat)),
        Row::Ailment(ailment) => Label::new(names::ailment(ailment).0)
            .with(assets::UI_AILMENTS.frame(ailment as u32))
            .counting(hero.body.ailments[ailment as usize].into()),
        Row::Passive(passive) => {
            Label::new(names::passive(passive).0).with(assets::UI_SIGNS.frame(2))
        }
        Row::Craft(craft) => Label::new(ui::CRAFTS[craft as usize])
            .with([assets::ICON_ORE_IRON, assets::ICON_FISH_BLUE][craft as usize])
            .tagged(fill!(t!("Lv {0}", ""), hero.level(craft)), PAPER),
        Row::Implant(place) => {
            let implant = hero.implants[usize::from(place)];
            let share = i32::from(implant.turns) * 100 / i32::from(ABSORB_TURNS);
            item_label(cart, &implant.core.into()).tagged(fill!(t!("{0}%", ""), share), CYAN)
        }
        Row::Rank => Label::new(fill!(ui::RANK, names::rank(hero.rank()))).with(assets::UI_CROWN),
        Row::Quest(place) => command_label(cart, Command::Quest(place)),
        Row::Loaded => Label::new(ui::LOADED),
        Row::Problem(place) => {
            Label::new(Filler::Path(game.library.problems[usize::from(place)].origin))
        }
    }
}

fn command_label(cart: &DoomsdayPrequel, command: Command) -> Label {
    let (game, hero) = (&cart.game, &cart.game.hero);
    let held = |place: u8| &hero.bag[usize::from(place)];
    let art_label = |art: &crate::data::ArtDef| {
        Label::new(art.name).with(assets::UI_ARTS.frame(if art.is_magic {
            art.element as u32
        } else {
            6
        }))
    };
    match command {
        Command::Use(place) => Label::new(match game.def(held(place)).usage {
            Usage::Eat => ui::EAT,
            Usage::Drink => ui::DRINK,
            Usage::Read => ui::READ,
            _ => ui::USE,
        }),
        Command::Wear(place) => {
            Label::new(if held(place).is_worn { ui::TAKE_OFF } else { ui::EQUIP })
        }
        Command::Throw(_) => Label::new(ui::THROW),
        Command::Drop(_) => Label::new(ui::DROP),
        Command::Unfit(_) => Label::new(ui::UNFIT),
        Command::Implant(_) => Label::new(ui::IMPLANT),
        Command::Fit { host, .. } => item_label(cart, held(host)),
        Command::Burst(Fuel::Weapon) => {
            Label::new(ui::WEAPON_BURST).with(assets::UI_SIGNS.frame(2))
        }
        Command::Burst(Fuel::Body) => Label::new(ui::BODY_BURST).with(assets::UI_SIGNS.frame(0)),
        Command::Buy(place) => {
            let item = &game.town.stock[usize::from(place)];
            item_label(cart, item).costing(game.buying_price(item), hero.gold)
        }
        Command::Sell(place) => {
            item_label(cart, held(place)).costing(game.selling_price(held(place)), i32::MAX)
        }
        Command::Operate => Label::new(ui::SURGERY).costing(game.surgery_price(), hero.gold),
        Command::Enter(place) => {
            let dungeon = game.dungeon_at(place);
            Label::new(dungeon.name).tagged(fill!(t!("Lv {0}", ""), i32::from(dungeon.level)), MIST)
        }
        Command::Quest(place) => {
            let quest = &game.town.quests[usize::from(place)];
            let ((name, picture), done) = (quest_subject(cart, quest), game.progress(quest));
            let label = Label::new(name).with(picture);
            let tag = fill!(t!("{0}/{1}", ""), i32::from(done), i32::from(quest.needed));
            match quest.is_accepted {
                true => label.tagged(tag, if done < quest.needed { PAPER } else { GREEN }),
                false => label.tagged(t!("NEW", "").into(), GOLD),
            }
        }
        Command::Cast(place) if let Some((known, art)) = game.known(place) => {
            let color = if known.energy > hero.body.energy { RED } else { CYAN };
            let label = art_label(&art).tagged(Filler::Number(known.energy.into()).into(), color);
            let is_favourite = game.favourite().is_some_and(|(first, ..)| first == place);
            if is_favourite { label.with(assets::UI_SIGNS.frame(6)) } else { label }
        }
        Command::Study(key) if let Some(art) = game.library.art(key) => {
            art_label(art).costing(Some(art.price), hero.gold)
        }
        _ => Label::new(ui::NONE),
    }
}
