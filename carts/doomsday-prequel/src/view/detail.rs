//! The right side of a menu, which explains the chosen row and every number on it.

use core::ops::RangeInclusive;

use kyotai::prelude::*;

use super::{
    CYAN, DUSK, GOLD, GREEN, MIST, PANEL, PAPER, Pose, RED, Say, hero_sprite, icon, labels,
};
use crate::assets;
use crate::data::places::GENRES;
use crate::data::{ArtDef, Calling, Effect, Part, Place, Stat, Stats};
use crate::menu::{Page, Row, Setting};
use crate::rules::{
    ABSORB_TURNS, BURST_TURNS, BURSTS_A_DUNGEON, Command, Craft, Fuel, Game, Goal, Item, KEEPERS,
    RANKS, SCAR, Service, share_taken,
};
use crate::save::{Options, Slot};
use crate::state::DoomsdayPrequel;
use crate::terrain::Dir;
use crate::text::{names, problems, story, ui};
use crate::words::{Filler, Line, Text};

/// Text that flows down a column.
pub(super) struct Column<'a> {
    pub(super) screen: &'a mut Screen,
    pub(super) left: i32,
    pub(super) y: i32,
    pub(super) width: i32,
}

/// A panel of one of `heights`, to fit its words. What is too long scrolls to and fro by itself.
pub(super) fn draw(
    screen: &mut Screen,
    cart: &DoomsdayPrequel,
    page: Page,
    (left, top, width): (i32, i32, i32),
    heights: RangeInclusive<i32>,
) {
    const MARGIN: i32 = 8;
    const REST_FRAMES: i32 = 100;
    let row = cart.chosen(page);
    let mut column = Column { screen, left: left + MARGIN, y: 0, width: width - 2 * MARGIN };
    column.screen.set_clip((0, 0, 0, 0));
    column.page(cart, page, row);
    column.screen.set_clip(Rect::SCREEN);
    let height = (column.y + 2 * MARGIN).clamp(*heights.start(), *heights.end());
    PANEL.draw(column.screen, (left, top, width, height));

    // The space after the last paragraph need not be shown.
    let over = (column.y - 5 + 2 * MARGIN - height).max(0);
    let time = (cart.menu.age % (2 * REST_FRAMES + 3 * over) as u32) as i32;
    column.y = top + MARGIN - ((time - REST_FRAMES) / 3).clamp(0, over);
    column.screen.set_clip(Rect::pixels(left, top, width, height + 1).grown(1 - MARGIN));
    column.page(cart, page, row);
    column.screen.set_clip(Rect::SCREEN);
}

impl Column<'_> {
    pub(super) fn line(&mut self, line: impl Into<Line>, color: Color) {
        let (line, at) = (line.into(), (self.left, self.y));
        let height = self.screen.say(line, at).wrap(self.width).line_gap(1).measure().y.floor();
        self.screen.say(line, at).wrap(self.width).line_gap(1).color(color);
        self.y += if height > 0 { height + 1 } else { 0 };
    }

    fn paragraph(&mut self, line: impl Into<Line>, color: Color) {
        let before = self.y;
        self.line(line, color);
        self.y += if self.y > before { 4 } else { 0 };
    }

    fn rule(&mut self) {
        self.screen.rect((self.left, self.y + 1, self.width, 1), DUSK);
        self.y += 5;
    }

    /// A line beside a small picture.
    fn captioned(&mut self, picture: Sprite, line: impl Into<Line>, color: Color) {
        icon(self.screen, picture, (self.left + 7, self.y + 7));
        let mut beside = Column {
            screen: self.screen,
            left: self.left + 18,
            y: self.y + 1,
            width: self.width - 18,
        };
        beside.line(line, color);
        self.y = beside.y + 2;
    }

    /// A large picture, in the middle.
    fn portrait(&mut self, sprite: Sprite) {
        let scale = if sprite.width() > 24 { 1 } else { 2 };
        self.y += sprite.height() * scale;
        let foot = (self.left + self.width / 2, self.y);
        self.screen.ellipse((foot.0, foot.1 - 3), (20, 4), DUSK);
        self.screen.sprite(sprite, foot).origin((sprite.width() / 2, sprite.height())).scale(scale);
        self.y += 6;
    }

    fn hero(&mut self, calling: Calling) {
        let frame = self.screen.frame();
        self.portrait(hero_sprite(
            calling,
            Dir::South.turned((frame / 48 % 8) as i32),
            Pose::walking(frame / 12),
        ));
    }

    fn keeper(&mut self, service: Service) {
        let frame = self.screen.frame() / 28 % 2;
        self.portrait(KEEPERS[service as usize].2.frame(frame));
    }

    fn page(&mut self, cart: &DoomsdayPrequel, page: Page, row: Option<Row>) {
        let (game, menu) = (&cart.game, &cart.menu);
        match (page, row) {
            (Page::Main, _) => self.outfit(game),
            (Page::Item, _) => self.item(game, &game.hero.bag[usize::from(menu.item)]),
            (Page::Slot, _) => self.slot(cart.slots[menu.slot]),
            (Page::Erase, _) => {
                self.paragraph(ui::ERASE_NOTE, RED);
                self.slot(cart.slots[menu.slot]);
            }
            (Page::Create, _) => {
                self.hero(menu.calling);
                let (name, note) = names::calling(menu.calling);
                self.paragraph(
                    fill!(t!("{0}, {1}", "{1}の{0}"), Filler::Name(menu.name), name),
                    GOLD,
                );
                self.line(note, PAPER);
            }
            (Page::GiveUp, _) => self.line(ui::GIVE_UP_NOTE, PAPER),
            (_, Some(row)) => self.row(cart, row),
            (_, None) => {}
        }
    }

    fn row(&mut self, cart: &DoomsdayPrequel, row: Row) {
        let (game, hero) = (&cart.game, &cart.game.hero);
        match row {
            Row::Item(place) | Row::Do(Command::Sell(place) | Command::Fit { host: place, .. }) => {
                self.item(game, &hero.bag[usize::from(place)]);
            }
            Row::Do(Command::Buy(place)) => self.item(game, &game.town.stock[usize::from(place)]),
            Row::Do(Command::Study(key)) if let Some(art) = game.library.art(key) => {
                self.lesson(art)
            }
            Row::Do(Command::Burst(fuel)) => self.burst(game, fuel),
            Row::Do(Command::Enter(place)) => self.destination(game, place),
            Row::Do(Command::Quest(place)) | Row::Quest(place) => self.quest(cart, place),
            Row::Do(Command::Operate) => {
                self.keeper(Service::Clinic);
                self.paragraph(fill!(ui::SURGERY_NOTE, i32::from(ABSORB_TURNS)), PAPER);
                self.line(fill!(ui::BODY_SLOTS, i32::from(hero.body_slots)), CYAN);
            }
            Row::Open(Page::Buy) => {
                self.keeper(Service::Shop);
                let genre = GENRES[usize::from(game.town.sale) % GENRES.len()].1;
                self.line(fill!(ui::SALE, i32::from(game.town.markup), genre), PAPER);
            }
            Row::Open(Page::Sell) => {
                self.keeper(Service::Shop);
                self.line(ui::SELL_NOTE, PAPER);
            }
            Row::Slot(slot) => self.slot(cart.slots[usize::from(slot)]),
            Row::Setting(Setting::Sensitivity) => {
                let frames = Options::MOST.saturating_sub(cart.options.sensitivity);
                self.line(fill!(ui::SENSITIVITY_NOTE, i32::from(frames)), PAPER);
            }
            Row::Setting(_) => self.line(ui::VOLUME_NOTE, PAPER),
            Row::Stat(stat) => {
                let (total, own) = (game.hero_stats().get(stat), hero.base.get(stat));
                self.paragraph(names::stat(stat), GOLD);
                self.paragraph(fill!(names::stat_meaning(stat), share_taken(total)), PAPER);
                self.line(fill!(ui::SOURCES, own, total - own), CYAN);
            }
            Row::Ailment(ailment) => {
                let turns = i32::from(hero.body.ailments[ailment as usize]);
                self.term(names::ailment(ailment));
                self.line(fill!(ui::TURNS_LEFT, turns), CYAN);
            }
            Row::Passive(passive) => {
                let is_own = hero.own_passives >> passive as u8 & 1 == 1;
                self.term(names::passive(passive));
                self.line(if is_own { ui::OWN_POWER } else { ui::FROM_CORE }, CYAN);
            }
            Row::Craft(craft) => {
                let how = if craft == Craft::Mining { ui::MINING_NOTE } else { ui::FISHING_NOTE };
                self.term((ui::CRAFTS[craft as usize], how));
                self.line(
                    fill!(ui::CRAFT_NOTE, hero.yield_chance(craft), hero.rich_chance(craft)),
                    CYAN,
                );
            }
            Row::Implant(place) => {
                let implant = hero.implants[usize::from(place)];
                self.item(game, &implant.core.into());
                self.line(
                    fill!(ui::ABSORBING, i32::from(ABSORB_TURNS.saturating_sub(implant.turns))),
                    CYAN,
                );
            }
            Row::Rank => {
                self.keeper(Service::Guild);
                self.line(fill!(ui::MERIT, i32::from(hero.merit)), GOLD);
                if let Some(&merit) = RANKS.get(hero.rank() + 1) {
                    self.paragraph(
                        fill!(ui::NEXT_RANK, names::rank(hero.rank() + 1), i32::from(merit)),
                        CYAN,
                    );
                }
                self.line(ui::MERIT_NOTE, PAPER);
            }
            Row::Loaded => {
                let [items, spells, characters, events, maps] =
                    game.library.counts().map(|count| count as i32);
                self.line(fill!(ui::LOADED_THINGS, items, spells, characters), CYAN);
                self.paragraph(
                    fill!(ui::LOADED_PLACES, events, maps, game.library.problem_count as i32),
                    CYAN,
                );
                self.line(ui::LOADED_NOTE, PAPER);
            }
            Row::Problem(place) => {
                let problem = game.library.problems[usize::from(place)];
                self.paragraph(
                    fill!(problems::AT_LINE, Filler::Path(problem.origin), problem.line as i32),
                    GOLD,
                );
                self.line(problem.fix, PAPER);
            }
            _ => {}
        }
    }

    fn term(&mut self, (name, meaning): (Text, Text)) {
        self.paragraph(name, GOLD);
        self.paragraph(meaning, PAPER);
    }

    fn outfit(&mut self, game: &Game) {
        self.hero(game.hero.calling);
        let name = Filler::Name(game.hero.name);
        self.line(
            fill!(t!("{0}  Rank {1}", "{0}　ランク{1}"), name, names::rank(game.hero.rank())),
            GOLD,
        );
        let stats = game.hero_stats();
        self.line(
            fill!(
                ui::STRENGTHS,
                stats.get(Stat::Physical),
                stats.get(Stat::Magic),
                stats.get(Stat::PlainDef)
            ),
            CYAN,
        );
        self.rule();
        for part in Part::ALL {
            match game.worn(part).map(|place| &game.hero.bag[place]) {
                Some(item) => self.captioned(game.def(item).icon, item.name(&game.library), PAPER),
                None => self.captioned(
                    assets::UI_SIGNS.frame(3),
                    names::usage(crate::data::Usage::Equip(part)),
                    DUSK.mix(MIST, 12),
                ),
            }
        }
    }

    fn slot(&mut self, slot: Slot) {
        let summary = match slot {
            Slot::Empty => return self.line(ui::EMPTY_SLOT_NOTE, PAPER),
            Slot::Damaged(None) => return self.line(ui::DAMAGED_NOTE, RED),
            Slot::Damaged(Some(previous)) => {
                self.paragraph(ui::DAMAGED_NOTE, RED);
                self.paragraph(ui::PREVIOUS_NOTE, PAPER);
                previous
            }
            Slot::Sound(summary) => {
                self.hero(summary.calling);
                summary
            }
        };
        self.paragraph(Filler::Name(summary.name), GOLD);
        let rank = names::rank(usize::from(summary.rank).min(RANKS.len() - 1));
        self.line(fill!(ui::RANK_AND_DAY, rank, i32::from(summary.day) + 1), PAPER);
        self.line(fill!(ui::LORDS, i32::from(summary.cleared)), PAPER);
        match summary.place {
            Place::Town => self.line(story::TOWN, CYAN),
            place => {
                self.line(fill!(ui::WHERE, place.dungeon().name, i32::from(summary.floor)), CYAN)
            }
        }
    }

    fn item(&mut self, game: &Game, item: &Item) {
        let (library, def) = (&game.library, game.def(item));
        // Equipment needs the room for its stats.
        if def.part().is_some() {
            self.captioned(def.icon, item.name(library), GOLD);
        } else {
            self.portrait(def.icon);
            self.line(item.name(library), GOLD);
        }
        self.line(names::usage(def.usage), MIST);
        self.rule();
        let art = if let Effect::Cast(key) = def.effect { library.art(key) } else { None };
        if let Some(line) =
            names::effect(def.effect, def.power.into(), art.map_or(Text::EMPTY, |art| art.name))
        {
            self.paragraph(line, PAPER);
        }
        if def.class() != crate::data::Class::Tool {
            let rival = def.part().and_then(|part| game.worn(part)).filter(|_| !item.is_worn);
            self.stats(item.stats(library), rival.map(|place| game.hero.bag[place].stats(library)));
        }
        if let Some(passive) = def.passive {
            self.line(names::passive(passive).0, CYAN);
            self.paragraph(names::passive(passive).1, PAPER);
        }
        for core in item.cores() {
            self.captioned(library.item(core.kind).icon, core.name(library), CYAN);
        }
        for _ in item.cores().count()..item.slots.into() {
            self.captioned(assets::UI_SIGNS.frame(3), ui::FREE_SLOT, MIST);
        }
        self.paragraph(def.script, PAPER);
        if item.grade > 0 {
            self.line(ui::GRADE_NOTE, MIST);
        }
        if def.price < 0 {
            self.line(ui::NOT_FOR_SALE, MIST);
        }
    }

    /// The stats that are not zero, and how they differ from a rival's.
    fn stats(&mut self, stats: Stats, rival: Option<Stats>) {
        let right = self.left + self.width;
        for stat in Stat::ALL {
            let (own, other) = (stats.get(stat), rival.map(|rival| rival.get(stat)));
            if own == 0 && other.unwrap_or(0) == 0 {
                continue;
            }
            let end = right - if rival.is_some() { 34 } else { 0 };
            self.screen
                .text(format_args!("{own:+}"), (end, self.y))
                .font(assets::LETTERS)
                .right()
                .color(PAPER);
            if let Some(gain) = other.map(|other| own - other).filter(|&gain| gain != 0) {
                let words = format_args!("({gain:+})");
                let drawn = self.screen.text(words, (right, self.y + 3));
                drawn.right().font(Font::Small).color(if gain > 0 { GREEN } else { RED });
            }
            self.line(names::stat(stat), PAPER);
        }
        if rival.is_some() {
            self.line(ui::AGAINST_WORN, MIST);
        }
        self.y += 3;
    }

    pub(super) fn art_effect(&mut self, art: &ArtDef, strength: i32) {
        let power = i32::from(art.power) * strength / 100;
        if !art.is_attack() {
            return names::effect(art.effect, power, Text::EMPTY)
                .into_iter()
                .for_each(|line| self.line(line, PAPER));
        }
        self.line(fill!(if art.is_magic { ui::OF_MAGIC } else { ui::OF_ATTACK }, power), PAPER);
        self.side_effect(art);
    }

    pub(super) fn side_effect(&mut self, art: &ArtDef) {
        match (art.effect, art.ailment) {
            (Effect::Drain, _) => self.line(ui::DRAINS, PAPER),
            (Effect::Push, _) => self.line(ui::PUSHES, PAPER),
            (_, Some(ailment)) => self.line(fill!(ui::LEAVES, names::ailment(ailment).0), PAPER),
            _ => {}
        }
    }

    fn lesson(&mut self, art: &ArtDef) {
        self.keeper(Service::Sage);
        self.line(art.name, GOLD);
        self.line(
            fill!(
                if art.is_magic { ui::MAGIC } else { ui::TECHNIQUE },
                names::element(art.element)
            ),
            MIST,
        );
        self.rule();
        self.line(names::shape(art.shape), CYAN);
        self.art_effect(art, 100);
        self.paragraph(fill!(ui::USUAL_COST, i32::from(art.cost)), CYAN);
        self.line(art.script, PAPER);
    }

    fn burst(&mut self, game: &Game, fuel: Fuel) {
        self.paragraph(fill!(ui::BURST_GAIN, i32::from(BURST_TURNS), fuel.multiplier()), GOLD);
        let price = if fuel == Fuel::Weapon { ui::WEAPON_PRICE } else { ui::BODY_PRICE };
        self.paragraph(fill!(price, fuel.strain_turns(), SCAR), PAPER);
        match game.may_burst(fuel) {
            Ok(()) => self
                .line(fill!(ui::BURSTS_LEFT, i32::from(BURSTS_A_DUNGEON - game.trip.bursts)), CYAN),
            Err(reason) => self.line(reason, RED),
        }
    }

    fn destination(&mut self, game: &Game, place: Place) {
        let dungeon = game.dungeon_at(place);
        self.portrait(game.library.creature(dungeon.lord).look.frame(self.screen.frame() / 20 % 2));
        let (floors, level) = (i32::from(dungeon.floors), i32::from(dungeon.level));
        self.line(fill!(ui::DEPTHS, floors, level, level + floors - 1), CYAN);
        self.line(dungeon.script, PAPER);
        if let Some(phantom) = game.town.phantom.filter(|_| place == Place::Phantom) {
            self.line(
                fill!(ui::RICH_IN, GENRES[usize::from(phantom.genre) % GENRES.len()].1),
                GOLD,
            );
        }
        self.rule();
        self.line(ui::RISK, MIST);
    }

    fn quest(&mut self, cart: &DoomsdayPrequel, place: u8) {
        let quest = &cart.game.town.quests[usize::from(place)];
        let ((name, picture), done) =
            (labels::quest_subject(cart, quest), cart.game.progress(quest));
        self.portrait(picture);
        let note = match quest.goal {
            Goal::Hunt => ui::HUNT_NOTE,
            Goal::Fetch => ui::FETCH_NOTE,
            Goal::Delve => ui::DELVE_NOTE,
        };
        self.paragraph(fill!(note, name, i32::from(quest.needed)), GOLD);
        self.paragraph(fill!(ui::REWARD, i32::from(quest.reward)), PAPER);
        match quest.is_accepted {
            false => self.line(ui::ACCEPT, CYAN),
            true if done == quest.needed => self.line(ui::HAND_IN, GREEN),
            true => self.line(fill!(ui::SO_FAR, i32::from(done), i32::from(quest.needed)), CYAN),
        }
    }
}
