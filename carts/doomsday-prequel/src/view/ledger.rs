//! The menus: a list on the left, and what its chosen row means on the right.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    CYAN, DUSK, GOLD, GREEN, INK, MIST, NIGHT, PANEL, PAPER, RED, Say, detail, hud, icon, map,
    prompts, screens, world,
};
use crate::assets;
use crate::data::Usage;
use crate::menu::{Go, LETTER_COLUMNS, Page, ROWS_SHOWN, Row, Setting};
use crate::rules::{ABSORB_TURNS, Command, Fuel, Goal, Item, Quest};
use crate::save::Slot;
use crate::state::{DoomsdayPrequel, Mode, Scene};
use crate::text::{names, ui};
use crate::words::{Filler, Line};

const TOP: i32 = 22;
const PITCH: i32 = 17;
/// A list's frame and heading.
const MARGINS: i32 = 32;
const TALL: i32 = MARGINS + ROWS_SHOWN as i32 * PITCH;

/// What a row shows.
struct Label {
    picture: Option<Sprite>,
    words: Line,
    /// At its right end, in the small font.
    tag: Option<(Line, Color)>,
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

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page) {
    let is_wide = matches!(page, Page::Map | Page::Log | Page::Name);
    let shown = if is_wide { ROWS_SHOWN } else { cart.rows(page).len().clamp(1, ROWS_SHOWN) };
    let height = MARGINS + shown as i32 * PITCH;
    backdrop(screen, cart, shown < ROWS_SHOWN);
    if is_wide {
        PANEL.draw(screen, (2, TOP, WIDTH - 4, TALL));
    } else {
        list(screen, cart, page, (2, TOP, 162), shown);
        detail::draw(screen, cart, page, (164, TOP, 154), height..=TALL);
    }
    match page {
        Page::Map => {
            map::draw(screen, &cart.game, (34, TOP + 9), 7);
            let mut x = 34;
            for (color, words) in [PAPER, RED, GOLD, GREEN, CYAN].into_iter().zip(ui::LEGEND) {
                screen.rect((x, TOP + 184, 6, 6), color);
                screen.say(words, (x + 9, TOP + 181)).color(MIST);
                x += screen.say(words, (0, 0)).measure().x.floor() + 27;
            }
        }
        Page::Log => {
            let count = cart.game.log.len();
            let skip = (count - cart.menu.cursor(page, count)) % count.max(1);
            hud::log(screen, &cart.game, skip, TOP + 6, TOP + TALL - 7);
        }
        Page::Name => letters(screen, cart),
        _ => {}
    }
    footer(screen, cart, page);
}

/// The bars above and below, and the scenery between them if the panels leave any in view.
fn backdrop(screen: &mut Screen, cart: &DoomsdayPrequel, is_in_view: bool) {
    let is_playing = cart.scene == Scene::Play;
    match (is_in_view, is_playing) {
        (false, _) => screen.clear(INK),
        (true, true) => world::draw(screen, cart),
        (true, false) => screens::dusk(screen, cart.age),
    }
    screen.rect((0, 0, WIDTH, TOP), INK);
    screen.rect((0, TOP + TALL, WIDTH, HEIGHT), INK);
    if is_playing {
        hud::gauges(screen, cart);
    } else {
        screen.say(t!("DOOMSDAY PREQUEL", "終末前日譚"), (WIDTH / 2, 5)).center().color(MIST);
    }
}

/// The news since the menu opened, or else its buttons.
pub(super) fn footer(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page) {
    const Y: i32 = HEIGHT - 14;
    let is_news = cart.scene == Scene::Play && cart.game.logged != cart.menu.logged;
    if let Some(&line) = cart.game.log.back().filter(|_| is_news && cart.stage.log_frames < 150) {
        screen.say(line, (WIDTH / 2, Y)).center().color(GOLD);
        return;
    }
    let (choose, back) = ((&[Button::A][..], ui::CHOOSE), (&[Button::B][..], ui::BACK));
    let sideways = &[Button::Left, Button::Right][..];
    match page {
        Page::Name => prompts(screen, Y, &[choose, (back.0, ui::DELETE)]),
        Page::Arts => prompts(
            screen,
            Y,
            &[(sideways, names::stat(crate::data::Stat::MaxEnergy)), (choose.0, ui::USE), back],
        ),
        Page::Options => prompts(screen, Y, &[(sideways, ui::CHANGE), back]),
        Page::Log => prompts(screen, Y, &[(&[Button::Up, Button::Down], ui::SCROLL), back]),
        Page::Map | Page::Status | Page::Skills | Page::Quests | Page::Files => {
            prompts(screen, Y, &[back])
        }
        _ if cart.scene == Scene::Play => {
            prompts(screen, Y, &[choose, back, (&[Button::X], ui::CLOSE)])
        }
        _ => prompts(screen, Y, &[choose, back]),
    }
}

/// A framed list of `shown` rows at a time.
pub(super) fn list(
    screen: &mut Screen,
    cart: &DoomsdayPrequel,
    page: Page,
    (left, top, width): (i32, i32, i32),
    shown: usize,
) {
    let rows = cart.rows(page);
    let cursor = cart.menu.cursor(page, rows.len());
    let right = left + width - 9;
    PANEL.draw(screen, (left, top, width, MARGINS + shown as i32 * PITCH));
    screen.say(page.title(), (left + 9, top + 7)).color(GOLD);
    screen.rect((left + 8, top + 21, width - 16, 1), DUSK);
    let bag = &cart.game.hero.bag;
    if matches!(page, Page::Bag | Page::Buy | Page::Sell) {
        screen
            .text(format_args!("{}/{}", bag.len(), bag.capacity()), (right, top + 10))
            .right()
            .font(Font::Small)
            .color(MIST);
    }
    if rows.is_empty() {
        screen.say(ui::NONE, (left + 12, top + 28)).color(MIST);
    }
    let first = cursor.saturating_sub(shown / 2).min(rows.len().saturating_sub(shown));
    if rows.len() > shown {
        let (track, count) = (shown as i32 * PITCH, rows.len() as i32);
        screen.rect(
            (right + 3, top + 24 + track * first as i32 / count, 2, track * shown as i32 / count),
            MIST,
        );
    }
    for (place, &row) in rows.iter().enumerate().skip(first).take(shown) {
        let y = top + 24 + (place - first) as i32 * PITCH;
        let Label { picture, words, tag } = label(cart, page, row);
        let mut x = left + 10;
        if place == cursor {
            highlight(screen, (left + 6, y, width - 13));
            x += (ease::out(cart.menu.age, 0..6) * 2).round();
        }
        if let Some(picture) = picture {
            icon(screen, picture, (x + 6, y + 8));
            x += 16;
        }
        let mut end = right;
        if let Some((tag, color)) = tag {
            end -= screen.say(tag, (0, 0)).font(Font::Small).measure().x.floor() + 1;
            screen.say(tag, (right, y + 5)).right().font(Font::Small).color(color);
        }
        screen.set_clip((x, y, end - x, PITCH));
        screen.say(words, (x, y + 2));
        screen.set_clip(Rect::SCREEN);
    }
}

fn highlight(screen: &mut Screen, (x, y, width): (i32, i32, i32)) {
    screen.rect((x, y + 1, width, PITCH - 2), DUSK);
    screen.rect((x + 1, y, width - 2, PITCH), DUSK);
    screen.rect((x, y + 1, 2, PITCH - 2), GOLD);
}

/// A short framed column in the middle of the screen.
pub(super) fn choices(screen: &mut Screen, cart: &DoomsdayPrequel, page: Page, top: i32) {
    const WIDE: i32 = 152;
    let (rows, left) = (cart.rows(page), (WIDTH - WIDE) / 2);
    PANEL.draw(screen, (left, top, WIDE, rows.len() as i32 * PITCH + 14));
    for (place, &row) in rows.iter().enumerate() {
        let y = top + 7 + place as i32 * PITCH;
        let is_chosen = place == cart.menu.cursor(page, rows.len());
        if is_chosen {
            highlight(screen, (left + 6, y, WIDE - 12));
            screen.text("", (left + 10, y + 2)).buttons(&[Button::A]);
        }
        screen.say(label(cart, page, row).words, (left + 27, y + 2)).color(if is_chosen {
            PAPER
        } else {
            MIST
        });
    }
}

fn letters(screen: &mut Screen, cart: &DoomsdayPrequel) {
    screen.say(Page::Name.title(), (11, TOP + 7)).color(GOLD);
    for (place, &letter) in (0..).zip(&cart.menu.name) {
        let x = 102 + 20 * place;
        screen.text(char::from(letter), (x + 2, TOP + 26)).scale(2).color(PAPER);
        screen.rect((x, TOP + 52, 16, 2), DUSK);
    }
    let rows = cart.rows(Page::Name);
    for (place, &row) in (0..).zip(&rows) {
        let (x, y) = (34 + place % LETTER_COLUMNS * 28, TOP + 80 + place / LETTER_COLUMNS * 26);
        let is_chosen = place as usize == cart.menu.cursor(Page::Name, rows.len());
        screen.rect((x - 11, y - 4, 22, 20), if is_chosen { GOLD } else { INK });
        let color = if is_chosen { NIGHT } else { PAPER };
        match row {
            Row::Letter(letter) => {
                drop(screen.text(char::from(letter), (x, y)).center().color(color))
            }
            _ => drop(screen.say(ui::DONE, (x, y)).center().color(color)),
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

fn label(cart: &DoomsdayPrequel, page: Page, row: Row) -> Label {
    let (game, hero) = (&cart.game, &cart.game.hero);
    match row {
        Row::Open(Page::Name) => {
            Label::new(fill!(t!("{0}: {1}", ""), Page::Name.title(), Filler::Name(cart.menu.name)))
        }
        Row::Open(page) => Label::new(page.title()),
        Row::Back | Row::Letter(_) | Row::Logged => Label::new(ui::BACK),
        Row::Go(go) => Label::new(match go {
            Go::Dive if page == Page::Again => ui::DIVE_AGAIN,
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
            art_label(&art).tagged(Filler::Number(known.energy.into()).into(), color)
        }
        Command::Study(key) if let Some(art) = game.library.art(key) => {
            art_label(art).costing(Some(art.price), hero.gold)
        }
        _ => Label::new(ui::NONE),
    }
}
