//! After a go: a name for a high score, the rating or the vote, and thanks.

use kyotai::prelude::*;
use kyotai_console::{About, Name};
use kyotai_format::limits::FRAME_RATE;
use kyotai_shell::{NameEntry, cards, look};

use super::{Scene, Showing, Stand};
use crate::config::Ballot;
use crate::names::is_blocked;
use crate::records::{Event, Outcome};

const PATIENCE_FRAMES: u32 = 20 * FRAME_RATE;
const TABLE_FRAMES: u32 = 6 * FRAME_RATE;
const FAREWELL_FRAMES: u32 = 2 * FRAME_RATE;
/// Buttons that were being hammered in the game must not vote.
const DEAF_FRAMES: u32 = 40;
const THANKS: Phrase = Phrase::new("Thank you!", "ありがとう！");

/// A go that has been written down.
#[derive(Clone)]
pub(super) struct Played {
    pub(super) cart: usize,
    pub(super) go: String,
    pub(super) outcome: Outcome,
    /// Its row in the score table, and its score.
    pub(super) row: Option<(usize, u32)>,
}

enum Page {
    Signing(NameEntry),
    Table,
    /// With the stars chosen so far; a plain vote has one at most.
    Ballot(u8),
    Farewell(Phrase),
}

pub(super) struct Afterwards {
    played: Played,
    page: Page,
    age: u32,
}

fn ballot(stand: &Stand) -> Page {
    if stand.config.vote == Ballot::Off { Page::Farewell(THANKS) } else { Page::Ballot(0) }
}

impl Afterwards {
    pub(super) fn open(stand: &mut Stand, played: Played) -> Scene {
        stand.stage.swallow();
        stand.idle = 0;
        let page = match (played.outcome, played.row) {
            (Outcome::Idle, _) => return Scene::rest(stand, played.cart + 1),
            (Outcome::Crash, _) => {
                stand.memory.credits += u32::from(!stand.config.free_play);
                stand.keep_memory();
                Page::Farewell(Phrase::new("Sorry, it broke!", "ごめんなさい！"))
            }
            (_, Some((row, score))) => {
                Page::Signing(NameEntry::open(&mut stand.stage, row, score, Name(['A'; 3])))
            }
            _ => ballot(stand),
        };
        Scene::Afterwards(Self { played, page, age: 0 })
    }

    pub(super) fn showing(&self) -> Showing<'static> {
        match self.page {
            Page::Signing(_) => Showing::Signing,
            Page::Table => Showing::Scores,
            Page::Ballot(_) => Showing::Ballot,
            Page::Farewell(_) => Showing::Farewell,
        }
    }

    pub(super) fn update(&mut self, stand: &mut Stand) -> Option<Scene> {
        self.age = self.age.saturating_add(1);
        let is_over = matches!(self.page, Page::Farewell(_)) && self.age > FAREWELL_FRAMES;
        if is_over || stand.idle > PATIENCE_FRAMES {
            return Some(Scene::rest(stand, self.played.cart + 1));
        }
        let (stage, go) = (&mut stand.stage, &self.played.go);
        self.page = match &mut self.page {
            Page::Signing(entry) => {
                let name = entry.update(stage)?;
                if is_blocked(name, &stand.config.blocked_names) {
                    stage.say(Phrase::new(
                        "Please choose another name",
                        "ほかの なまえに してください",
                    ));
                    return None;
                }
                let cart = &stand.carts[self.played.cart].info.id;
                stand.home.change_scores(cart, true, |table| table.sign(entry.score(), name));
                stand.record(Event::Name { go: go.clone(), name: name.to_string() });
                Page::Table
            }
            _ if self.age < DEAF_FRAMES => return None,
            Page::Table if stage.confirmed() || self.age > TABLE_FRAMES => ballot(stand),
            Page::Ballot(_) if stage.cancelled() => Page::Farewell(THANKS),
            &mut Page::Ballot(stars @ 1..) if stage.confirmed() => {
                stage.play(look::COIN);
                stand.record(Event::Vote {
                    go: go.clone(),
                    stars: (stand.config.vote == Ballot::Stars).then_some(stars),
                });
                Page::Farewell(THANKS)
            }
            Page::Ballot(stars) => {
                let (across, down) = stage.pad().steps();
                let most = if stand.config.vote == Ballot::Stars { 5 } else { 1 };
                if (across, down) != (0, 0) {
                    *stars = stars.saturating_add_signed((across - down).signum() as i8).min(most);
                    stage.play_higher(look::MOVE, 2 * *stars as i8);
                }
                return None;
            }
            Page::Table | Page::Farewell(_) => return None,
        };
        self.age = 0;
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen, stand: &mut Stand) {
        let info = &*stand.carts[self.played.cart].info;
        look::wall(screen);
        match &self.page {
            Page::Signing(entry) => entry.draw(screen),
            Page::Table => {
                cards::scores(
                    screen,
                    info,
                    &stand.home.scores(&info.id),
                    self.played.row.map(|(row, _)| row),
                );
                look::footer(screen, &[look::OK]);
            }
            &Page::Ballot(stars) => self.draw_ballot(screen, stand, stars),
            &Page::Farewell(words) => {
                let rise = (12 - self.age.min(12) as i32).pow(2) / 6;
                screen
                    .text(words, (WIDTH / 2, 70 + rise))
                    .center()
                    .scale(3)
                    .color(look::GOLD)
                    .outline(look::INK);
                look::footer(screen, &[]);
                stand.cartridge(screen, self.played.cart, (124, 160), 0);
                look::shelf(screen);
            }
        }
    }

    fn draw_ballot(&self, screen: &mut Screen, stand: &mut Stand, stars: u8) {
        let (most, question) = match stand.config.vote {
            Ballot::Stars => (5, Phrase::new("How was it?", "どうでしたか？")),
            _ => (1, Phrase::new("Vote for this game?", "このゲームに とうひょうしますか？")),
        };
        let is_time_up = self.played.outcome == Outcome::TimeUp;
        let title = if is_time_up {
            Phrase::new("Time's up!", "じかんです！").into()
        } else {
            stand.carts[self.played.cart].info.title()
        };
        let (_, y) = look::card(screen, title, 232, 128);
        stand.cartridge(screen, self.played.cart, (124, y + 2), 0);
        screen.text(question, (WIDTH / 2, y + 69)).center();
        for star in 0..most {
            let (x, is_lit) = (WIDTH / 2 + star * 40 - (most - 1) * 20, star < i32::from(stars));
            let hop = if star + 1 == i32::from(stars) { look::sway(screen, 2) } else { 0 };
            look::star(screen, (x, y + 106 + hop), is_lit);
        }
        let choose: look::Prompt = (&[Button::Left, Button::Right], Phrase::new("Stars", "ほし"));
        let skip: look::Prompt = (&[Button::B], Phrase::new("No, thanks", "やめておく"));
        if stars == 0 {
            look::footer(screen, &[choose, skip])
        } else {
            look::footer(screen, &[choose, look::OK, skip])
        }
    }
}
