//! What is on each page.

use heapless::Vec;

use crate::data::{Ailment, Passive, Stat, Usage};
use crate::menu::{Go, Page, Row, Setting};
use crate::rules::{Command, Craft, Fuel};
use crate::save::{SLOTS, Slot};
use crate::state::{DoomsdayPrequel, Mode};

pub(crate) type Rows = Vec<Row, 82>;

fn places(count: usize) -> core::ops::Range<u8> {
    0..count as u8
}

impl DoomsdayPrequel {
    pub(crate) fn rows(&self, page: Page) -> Rows {
        let (game, hero) = (&self.game, &self.game.hero);
        let is_dive = matches!(self.mode, Mode::Dive { .. });
        let open = |pages: &[Page]| pages.iter().copied().map(Row::Open).collect::<Rows>();
        let each =
            |count, command: fn(u8) -> Command| places(count).map(command).map(Row::Do).collect();
        let list = |rows: &[Row]| rows.iter().copied().collect();
        match page {
            Page::Title if self.is_kiosk => list(&[Row::Go(Go::Dive)]),
            Page::Title => [Row::Go(Go::Dive)]
                .into_iter()
                .chain([Row::Open(Page::Slots)])
                .chain(self.today.map(|_| Row::Go(Go::DailyDive)))
                .chain(open(&[Page::Options, Page::Files]))
                .collect(),
            Page::Slots => places(SLOTS).map(Row::Slot).collect(),
            Page::Slot if self.slots[self.menu.slot] == Slot::Damaged(None) => {
                list(&[Row::Back, Row::Open(Page::Erase)])
            }
            Page::Slot => list(&[Row::Go(Go::Load), Row::Open(Page::Erase)]),
            Page::Erase => list(&[Row::Back, Row::Go(Go::Erase)]),
            Page::Create => list(&[Row::Calling, Row::Open(Page::Name), Row::Go(Go::Begin)]),
            Page::Name => self.menu.script.letters().map(Row::Letter).chain([Row::Back]).collect(),
            Page::Files => [Row::Loaded]
                .into_iter()
                .chain(places(game.library.problems.len()).map(Row::Problem))
                .collect(),
            Page::Options => {
                list(&[Setting::Sensitivity, Setting::Music, Setting::Effects].map(Row::Setting))
            }
            Page::Again if is_dive => list(&[Row::Go(Go::DiveAgain), Row::Go(Go::Title)]),
            Page::Again => list(&[Row::Go(Go::Home)]),
            Page::Main => {
                let mut rows =
                    open(&[Page::Bag, Page::Arts, Page::Burst, Page::Status, Page::Skills]);
                rows.extend((!game.is_in_town()).then_some(Row::Open(Page::Map)));
                rows.extend((!is_dive).then_some(Row::Open(Page::Quests)));
                rows.extend(open(&[Page::Log, Page::Help]));
                rows.extend((!self.is_kiosk).then_some(Row::Open(Page::Options)));
                rows.extend([if is_dive { Row::Open(Page::GiveUp) } else { Row::Go(Go::Title) }]);
                rows
            }
            Page::Bag => places(hero.bag.len()).map(Row::Item).collect(),
            Page::Item => self.item_rows(),
            Page::Fit => {
                let hosts = |is_worn| {
                    let fits = move |&host: &u8| {
                        let item = &hero.bag[usize::from(host)];
                        item.has_free_slot() && item.is_worn == is_worn
                    };
                    places(hero.bag.len()).filter(fits)
                };
                let fit = |host| Row::Do(Command::Fit { core: self.menu.item, host });
                hosts(true).chain(hosts(false)).map(fit).collect()
            }
            Page::Arts => {
                let usable = places(hero.arts.len()).filter(|&place| game.known(place).is_some());
                usable.map(Command::Cast).map(Row::Do).collect()
            }
            Page::Burst => {
                let fuels = Fuel::ALL.into_iter().take(1 + usize::from(hero.body_slots > 0));
                fuels.map(Command::Burst).map(Row::Do).collect()
            }
            Page::Status => {
                let ailments = Ailment::ALL.into_iter().filter(|&ailment| hero.body.has(ailment));
                ailments.map(Row::Ailment).chain(Stat::ALL.map(Row::Stat)).collect()
            }
            Page::Skills => {
                let passives = Passive::ALL.into_iter().filter(|&passive| game.has(passive));
                let own =
                    passives.map(Row::Passive).chain(places(hero.implants.len()).map(Row::Implant));
                own.chain(Craft::ALL.map(Row::Craft)).collect()
            }
            Page::Quests => {
                let quests = &game.town.quests;
                let accepted =
                    places(quests.len()).filter(|&place| quests[usize::from(place)].is_accepted);
                [Row::Rank].into_iter().chain(accepted.map(Row::Quest)).collect()
            }
            Page::Map | Page::Help => Rows::new(),
            Page::Log => game.log.iter().map(|_| Row::Logged).collect(),
            Page::GiveUp => list(&[Row::Back, Row::Go(Go::GiveUp)]),
            Page::Shop => open(&[Page::Buy, Page::Sell]),
            Page::Buy => each(game.town.stock.len(), Command::Buy),
            Page::Sell => {
                let spare =
                    places(hero.bag.len()).filter(|&place| !hero.bag[usize::from(place)].is_worn);
                spare.map(Command::Sell).map(Row::Do).collect()
            }
            Page::Guild => {
                let mut rows: Rows = each(game.town.quests.len(), Command::Quest);
                rows.extend([Row::Rank]);
                rows
            }
            Page::Sage => {
                let is_new = |key| hero.arts.iter().all(|known| known.key != key);
                let lessons = game.library.arts().filter(|art| art.price >= 0 && is_new(art.key));
                lessons.map(|art| Row::Do(Command::Study(art.key))).collect()
            }
            Page::Clinic => list(&[Row::Do(Command::Operate)]),
            Page::Gate => game.destinations().map(Command::Enter).map(Row::Do).collect(),
        }
    }

    pub(crate) fn chosen(&self, page: Page) -> Option<Row> {
        let rows = self.rows(page);
        rows.get(self.menu.cursor(page, rows.len())).copied()
    }

    fn item_rows(&self) -> Rows {
        let (hero, place) = (&self.game.hero, self.menu.item);
        let Some(item) = hero.bag.get(usize::from(place)) else { return Rows::new() };
        let usage = self.game.def(item).usage;
        let main = match usage {
            Usage::Tool | Usage::Eat | Usage::Drink | Usage::Read => {
                Some(Row::Do(Command::Use(place)))
            }
            Usage::Equip(_) => Some(Row::Do(Command::Wear(place))),
            Usage::Core => Some(Row::Open(Page::Fit)),
            Usage::Throw => None,
        };
        let others = [
            (usage == Usage::Core && hero.body_slots > 0, Command::Implant(place)),
            (item.cores().count() > 0, Command::Unfit(place)),
            (true, Command::Throw(place)),
            (true, Command::Drop(place)),
        ];
        main.into_iter()
            .chain(others.into_iter().filter(|row| row.0).map(|row| Row::Do(row.1)))
            .collect()
    }
}
