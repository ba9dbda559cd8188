//! Turning a finished draft into a thing of the game.

use heapless::String;
use kyotai::{Language, UserFolder};

use super::draft::{Draft, Problem};
use super::schema::{Kind, STATS};
use super::{Library, MapDef};
use crate::assets;
use crate::data::{
    Ailment, ArtDef, CreatureDef, Effect, Element, EventDef, Habit, ItemDef, Key, Look, Part, Path,
    Shape, Stat, Stats, Trigger, Usage, items, pictures,
};
use crate::terrain::{COLUMNS, Flaw, Layout, ROWS};
use crate::text::problems;
use crate::words::Text;
use crate::words::source::{Files, LINE_BYTES, Origin, SAMPLES, Source, plain};

/// A character that leaves these out gets them, so that it can live and fight.
const CHARACTER_STATS: Stats = stats![MaxLife 15, MaxEnergy 24, Physical 5, Magic 5];

struct Builder<'a> {
    draft: &'a Draft,
    source: Source<'static>,
    folder: UserFolder,
}

impl Library {
    pub(super) fn add(&mut self, draft: &Draft, folder: UserFolder) -> Result<(), Problem> {
        let file = Builder { draft, source: Files::Folder(folder).open(draft.origin), folder };
        let key = file.key("name");
        let taken = draft.problem_with("name", fill!(problems::NAME_TAKEN, draft.quoted("name")));
        let (pushed, room) = match draft.kind {
            Kind::Item => {
                // The player's item stands in for a sample or a built-in one of the same name.
                if let Some(place) = self.items.iter().position(|item| item.key == key) {
                    match self.items[place].name {
                        Text::Custom { origin: Origin::Sample(_), .. } => self.items.remove(place),
                        _ => return Err(taken),
                    };
                }
                let item = file.item(self.look(&file));
                let pushed = self.items.push(item).is_ok();
                if let Some(place) = items::ALL.iter().position(|item| pushed && item.key == key) {
                    self.replaced_items |= 1 << place;
                }
                (pushed, self.items.capacity() - SAMPLES.len())
            }
            Kind::Spell if self.art(key).is_some() => return Err(taken),
            Kind::Spell => (self.arts.push(file.spell()).is_ok(), self.arts.capacity()),
            Kind::Character if self.creatures().any(|def| def.key == key) => return Err(taken),
            Kind::Character => {
                let look = self.look(&file);
                let character = file.character(self, look)?;
                (self.creatures.push(character).is_ok(), self.creatures.capacity())
            }
            Kind::Event if self.events().any(|def| def.key == key) => return Err(taken),
            Kind::Event => {
                let event = file.event(self)?;
                (self.events.push(event).is_ok(), self.events.capacity())
            }
            Kind::Map => {
                let map = file.map(self)?;
                (self.maps.push(map).is_ok(), self.maps.capacity())
            }
        };
        let full = || draft.problem_with("name", fill!(problems::TOO_MANY, room as i32));
        if pushed { Ok(()) } else { Err(full()) }
    }

    /// A missing picture is reported, but is no reason to lose the thing.
    fn look(&mut self, file: &Builder) -> Look {
        let name = file.plain("icon");
        let endings = [".png", ".jpg", ".jpeg"];
        let name = endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
        let found = file.folder.picture(name).map(Look::Still).or_else(|| pictures::named(name));
        found.unwrap_or_else(|| {
            let fix = fill!(problems::NO_PICTURE, file.draft.quoted("icon"));
            self.report(file.draft.problem_with("icon", fix));
            Look::Still(assets::ICON_UNKNOWN)
        })
    }
}

impl Builder<'_> {
    fn plain(&self, key: &str) -> String<LINE_BYTES> {
        let mut room = [0; LINE_BYTES];
        // No plain character is longer than the one that it stands for.
        self.source.text(self.draft.span(key), &mut room).chars().map(plain).collect()
    }

    fn key(&self, key: &str) -> Key {
        Key::of(&self.plain(key))
    }

    fn path(&self, key: &str) -> Path {
        Path::of(&self.plain(key))
    }

    fn text(&self, key: &str, key_ja: &str) -> Text {
        let Self { draft, .. } = self;
        Text::Custom { origin: draft.origin, en: draft.span(key), ja: draft.span(key_ja) }
    }

    fn name(&self) -> Text {
        self.text("name", "name_ja")
    }

    fn script(&self) -> Text {
        self.text("script", "script_ja")
    }

    fn pick<T: Copy>(&self, key: &str, all: &[T]) -> T {
        all[self.draft.number(key) as usize]
    }

    /// For a choice whose first word is `none`.
    fn pick_any<T: Copy>(&self, key: &str, all: &[T]) -> Option<T> {
        (self.draft.number(key) as usize).checked_sub(1).map(|place| all[place])
    }

    fn stats(&self, mut stats: Stats) -> Stats {
        for (&(key, _), stat) in STATS.iter().zip(Stat::ALL) {
            if self.draft.value(key).is_some() {
                stats = stats.with(stat, self.draft.number(key) as i16);
            }
        }
        stats
    }

    /// The thing that `key` names, if the file gives it. Built-in things answer to either name.
    fn reference(
        &self,
        key: &'static str,
        mut things: impl Iterator<Item = (Key, Text)>,
    ) -> Result<Option<Key>, Problem> {
        if self.draft.value(key).is_none() {
            return Ok(None);
        }
        let wanted = self.key(key);
        let found = things.find(|&(thing, name)| {
            thing == wanted || Key::of(name.built_in(Language::Japanese)) == wanted
        });
        let fix = fill!(problems::NO_SUCH, key, self.draft.quoted(key));
        found.map(|(thing, _)| Some(thing)).ok_or(self.draft.problem_with(key, fix))
    }

    fn item_named(&self, key: &'static str, library: &Library) -> Result<Option<Key>, Problem> {
        self.reference(key, library.items().map(|def| (def.key, def.name)))
    }

    fn art_named(&self, key: &'static str, library: &Library) -> Result<Option<Key>, Problem> {
        self.reference(key, library.arts().map(|def| (def.key, def.name)))
    }

    fn enemy_named(&self, key: &'static str, library: &Library) -> Result<Option<Key>, Problem> {
        let enemies = library.creatures().filter(|def| !def.is_townsperson);
        self.reference(key, enemies.map(|def| (def.key, def.name)))
    }

    /// The effects that name nothing else.
    fn effect(&self) -> Effect {
        match self.draft.choice("effect") {
            "recover_life" => Effect::RecoverLife,
            "recover_energy" => Effect::RecoverEnergy,
            "damage_life" => Effect::DamageLife,
            "damage_energy" => Effect::DamageEnergy,
            "drain" => Effect::Drain,
            "push" => Effect::Push,
            "cure" => Effect::Cure,
            "reveal" => Effect::Reveal,
            "warp" => Effect::Warp,
            "temper" => Effect::Temper,
            "drill" => Effect::Drill,
            "gold" => Effect::Gold,
            "ailment" => self.ailment().map_or(Effect::None, Effect::Inflict),
            _ => Effect::None,
        }
    }

    fn ailment(&self) -> Option<Ailment> {
        self.pick_any("ailment", &Ailment::ALL)
    }

    fn item(&self, look: Look) -> ItemDef {
        let equip = Usage::Equip(self.pick_any("part", &Part::ALL).unwrap_or(Part::Other));
        let usages = [Usage::Tool, Usage::Eat, Usage::Drink, Usage::Read, Usage::Throw, equip];
        ItemDef {
            key: self.key("name"),
            name: self.name(),
            script: self.script(),
            icon: look.frame(0),
            price: self.draft.number("price"),
            effect: self.effect(),
            power: self.draft.number("power") as i16,
            usage: self.pick("usage", &usages),
            stats: self.stats(Stats::ZERO),
            passive: None,
            group: self.path("group"),
            genre: self.path("genre"),
            rarity: self.draft.number("rarity") as u32,
        }
    }

    fn spell(&self) -> ArtDef {
        ArtDef {
            key: self.key("name"),
            name: self.name(),
            script: self.script(),
            is_magic: self.draft.choice("kind") == "magic",
            shape: self.pick("shape", &Shape::ALL),
            element: self.pick("element", &Element::ALL),
            effect: self.effect(),
            power: self.draft.number("power") as i16,
            ailment: self.ailment(),
            cost: self.draft.number("cost") as i16,
            price: self.draft.number("price"),
        }
    }

    fn character(&self, library: &Library, look: Look) -> Result<CreatureDef, Problem> {
        Ok(CreatureDef {
            key: self.key("name"),
            name: self.name(),
            script: self.script(),
            look,
            is_townsperson: self.draft.choice("role") == "townsperson",
            group: self.path("group"),
            level: self.draft.number("level") as u8,
            rarity: self.draft.number("rarity") as u32,
            stats: self.stats(CHARACTER_STATS),
            sight: self.draft.number("sight") as u8,
            habit: self.pick("habit", &Habit::ALL),
            art: self.art_named("spell", library)?,
            ailment: self.ailment(),
            drop: self.item_named("drop", library)?,
        })
    }

    fn event(&self, library: &Library) -> Result<EventDef, Problem> {
        let effect = match self.draft.choice("effect") {
            "give" => self.item_named("target", library)?.map(Effect::Give),
            "teach" => self.art_named("target", library)?.map(Effect::Teach),
            "ambush" => self.enemy_named("target", library)?.map(Effect::Ambush),
            _ => Some(self.effect()),
        };
        Ok(EventDef {
            key: self.key("name"),
            name: self.name(),
            script: self.script(),
            trigger: self.pick("trigger", &Trigger::ALL),
            group: self.path("group"),
            floor: self.draft.number("floor") as u8,
            chance: self.draft.number("chance") as u8,
            effect: effect.ok_or(self.draft.missing("target", "effect"))?,
            power: self.draft.number("power") as i16,
        })
    }

    fn map(&self, library: &Library) -> Result<MapDef, Problem> {
        let Self { draft, .. } = self;
        let map = MapDef {
            name: self.name(),
            script: self.script(),
            origin: draft.origin,
            rows: draft.rows.iter().map(|row| row.span).collect(),
            group: self.path("group"),
            floor: draft.number("floor") as u8,
            chance: draft.number("chance") as u8,
            event: self.reference("event", library.events().map(|def| (def.key, def.name)))?,
            enemy: self.enemy_named("enemy", library)?,
        };
        let Err((row, flaw)) = map.lay_out(self.folder, &mut Layout::blank()) else {
            return Ok(map);
        };
        let problem = draft.problem_with(
            "row",
            match flaw {
                Flaw::TooWide => fill!(problems::MAP_SIZE, COLUMNS as i32, ROWS as i32),
                Flaw::Sign => fill!(problems::MAP_SIGN),
                Flaw::Ends => fill!(problems::MAP_ENDS),
                Flaw::Apart => fill!(problems::MAP_APART),
            },
        );
        Err(Problem { line: draft.rows.get(row).map_or(problem.line, |row| row.line), ..problem })
    }
}
