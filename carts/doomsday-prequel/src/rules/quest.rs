//! The guild's quests.

use super::{Beat, Done, Game};
use crate::assets;
use crate::data::{Key, items};
use crate::text::log;

listed! {
    Goal {
        /// Defeat so many of the subject.
        Hunt,
        /// Bring so many of the subject.
        Fetch,
        /// Go down so many stairs, in any dungeon.
        Delve,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quest {
    pub(crate) id: u32,
    pub(crate) goal: Goal,
    pub(crate) subject: Key,
    pub(crate) needed: u8,
    pub(crate) counted: u8,
    pub(crate) reward: u16,
    pub(crate) is_accepted: bool,
}

impl Game {
    /// Replaces the quests that nobody took.
    pub(super) fn post_quests(&mut self) {
        let library = &self.library;
        self.town.quests.retain(|quest| {
            let is_known =
                quest.goal != Goal::Hunt || library.creature(quest.subject).key == quest.subject;
            quest.is_accepted && is_known
        });
        let pay = 20 + 5 * i32::from(self.level());
        for goal in [Goal::Hunt, Goal::Delve, Goal::Fetch, Goal::Hunt] {
            let (subject, needed, each) = match goal {
                Goal::Hunt => (self.draw_enemy(), self.rng.range(3..=5), pay),
                Goal::Delve => (Some(Key(0)), self.rng.range(3..=6), pay),
                Goal::Fetch => {
                    (self.rng.pick(&[items::ORES[0], items::FISH[0]]).copied(), 2, pay * 2)
                }
            };
            let is_new =
                |&subject: &Key| self.town.quests.iter().all(|quest| quest.subject != subject);
            if let Some(subject) = subject.filter(is_new) {
                let (id, needed, reward) = (self.new_id(), needed as u8, (needed * each) as u16);
                let quest =
                    Quest { id, goal, subject, needed, counted: 0, reward, is_accepted: false };
                self.town.quests.push(quest).ok();
            }
        }
    }

    pub(crate) fn progress(&self, quest: &Quest) -> u8 {
        let held = || self.hero.bag.iter().filter(|item| item.kind == quest.subject).count() as u8;
        if quest.goal == Goal::Fetch { held() } else { quest.counted }.min(quest.needed)
    }

    pub(super) fn count_kill(&mut self, kind: Key) {
        self.count(|quest| quest.goal == Goal::Hunt && quest.subject == kind);
    }

    pub(super) fn count_floor(&mut self) {
        if self.trip.floor > 1 {
            self.count(|quest| quest.goal == Goal::Delve);
        }
    }

    fn count(&mut self, counts: impl Fn(&Quest) -> bool) {
        let is_open =
            |quest: &&mut Quest| quest.is_accepted && quest.counted < quest.needed && counts(quest);
        let Some(quest) = self.town.quests.iter_mut().find(is_open) else { return };
        quest.counted += 1;
        if quest.counted == quest.needed {
            self.note(log::QUEST_DONE);
            self.sound(assets::SFX_FANFARE);
        }
    }

    /// Accepts a quest, or hands it in.
    pub(super) fn see_guild(&mut self, place: u8) -> Done {
        let place = usize::from(place);
        let quest = *self.town.quests.get(place).ok_or(log::NOTHING)?;
        if !quest.is_accepted {
            self.town.quests[place].is_accepted = true;
            self.note(log::ACCEPTED);
            self.sound(assets::SFX_CHOOSE);
            return Ok(Beat::Free);
        }
        if self.progress(&quest) < quest.needed {
            return Err(log::UNFINISHED);
        }
        for _ in 0..if quest.goal == Goal::Fetch { quest.needed } else { 0 } {
            if let Some(held) = self.hero.bag.iter().position(|item| item.kind == quest.subject) {
                self.take_out(held as u8);
            }
        }
        self.town.quests.remove(place);
        self.receive_gold(quest.reward.into());
        self.gain_merit(1);
        Ok(Beat::Free)
    }
}
