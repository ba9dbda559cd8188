//! The screens, and the ways from one to the next.

mod choices;
mod prompt;
mod puzzles;
mod result;
mod review;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use choices::{Choice, Choices};
use puzzles::{Verdict, Wish};
use result::Outcome;
use review::{Browser, Leaving};
pub(crate) use title::Lineup;

use crate::computer::Level;
use crate::puzzles::Puzzle;
use crate::table::{Mode, Phase, Table};
use crate::view::slip;
use crate::{Reversi, assets, layout, text, view};

/// The music quickens with this many empty squares left.
const ENDGAME_EMPTIES: u32 = 14;

const PAUSE: Choices = Choices {
    rows: &[Choice::Resume, Choice::Again, Choice::Title],
    labels: &[text::RESUME, text::RESTART, text::TO_TITLE],
    top: 108,
};
const PUZZLE_PAUSE: Choices = Choices {
    rows: &[Choice::Resume, Choice::Again, Choice::Puzzles],
    labels: &[text::RESUME, text::RESTART, text::PUZZLES],
    ..PAUSE
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title,
    Shelf,
    Play(Mode),
    Paused(Menu),
    Result(Outcome, Menu),
    Verdict(Verdict),
    Review(Browser, Reviewed),
}

/// What a review goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reviewed {
    Game(Outcome),
    Puzzle(Verdict),
}

impl Reversi {
    /// Changes the scene. To enter `Play` is to start a game.
    pub(crate) fn enter(&mut self, io: &mut Io, scene: Scene) {
        (self.scene, self.age) = (scene, 0);
        match scene {
            Scene::Play(mode @ Mode::Puzzle(puzzle)) => {
                self.lineup.puzzle = puzzle;
                self.table.begin(io, puzzles::seats(puzzle), mode);
            }
            Scene::Play(mode) => self.table.begin(io, self.lineup.seats(), mode),
            _ => {}
        }
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        match &mut self.scene {
            Scene::Title => self.title(io),
            Scene::Shelf => {
                io.music(assets::PUZZLE_THEME);
                let wish = puzzles::choose(io, &mut self.lineup.puzzle)?;
                io.play(assets::SFX_CHOOSE);
                let Wish::Solve(puzzle) = wish else {
                    io.end_play(Ending::Finished, 0);
                    return Some(Scene::Title);
                };
                Some(Scene::Play(Mode::Puzzle(puzzle)))
            }
            Scene::Play(_) => {
                self.play(io);
                None
            }
            Scene::Paused(menu) => {
                let choice = pause(&self.table).update(io, menu, self.table.seats)?;
                if choice != Choice::Resume && !matches!(self.table.mode, Mode::Puzzle(_)) {
                    io.end_play(Ending::Lost, 0);
                }
                self.follow(io, choice)
            }
            &mut Scene::Result(outcome, ref mut menu) => {
                match outcome.update(io, &mut self.table, menu, self.age)? {
                    Choice::Review => self.open_review(io, Reviewed::Game(outcome)),
                    choice => self.follow(io, choice),
                }
            }
            &mut Scene::Verdict(verdict) => match verdict.update(io, &mut self.table, self.age)? {
                Wish::Review => self.open_review(io, Reviewed::Puzzle(verdict)),
                Wish::Back => self.follow(io, Choice::Puzzles),
                Wish::Solve(puzzle) => {
                    io.play(assets::SFX_CHOOSE);
                    Some(Scene::Play(Mode::Puzzle(puzzle)))
                }
            },
            &mut Scene::Review(ref mut browser, reviewed) => {
                let leaving = browser.update(io, &mut self.table, &mut self.review)?;
                self.close_review(io, leaving, reviewed)
            }
        }
    }

    fn title(&mut self, io: &mut Io) -> Option<Scene> {
        io.music(assets::TITLE_THEME);
        let scene = if Lineup::wants_puzzles(io) {
            let unsolved = Puzzle::all().find(|&puzzle| self.records.medal(puzzle).is_none());
            self.lineup.puzzle = unsolved.unwrap_or(self.lineup.puzzle);
            Scene::Shelf
        } else {
            self.lineup.update(io).then_some(Scene::Play(Mode::Match))?
        };
        io.play(assets::SFX_CHOOSE);
        io.stop_music(12);
        io.start_play();
        Some(scene)
    }

    fn play(&mut self, io: &mut Io) {
        let table = &mut self.table;
        let asked =
            table.seats.pressed(io, Button::Start) || layout::clicked(io, layout::MENU_PROMPT);
        if asked && !table.is_over() {
            io.play(assets::SFX_CHOOSE);
            return self.enter(io, Scene::Paused(Menu::TOP));
        }
        table.update(io);
        io.report_score(table.score_so_far());
        match (table.phase, table.mode) {
            (Phase::FinalLook, Mode::Puzzle(puzzle)) => {
                table.conclude(table.game.played());
                let verdict = Verdict::announce(io, table, puzzle, &mut self.records);
                self.enter(io, Scene::Verdict(verdict));
            }
            (Phase::FinalLook, _) if table.age == 0 => io.stop_music(20),
            (Phase::FinalLook | Phase::Counting, _) => {}
            (Phase::Counted, _) => {
                let outcome = Outcome::announce(io, table, &mut self.records);
                self.enter(io, Scene::Result(outcome, Menu::TOP));
            }
            _ => io.music(theme(table)),
        }
    }

    fn follow(&mut self, io: &mut Io, choice: Choice) -> Option<Scene> {
        io.play(assets::SFX_CHOOSE);
        match (choice, self.table.mode) {
            (Choice::Resume | Choice::Review, mode) => {
                self.scene = Scene::Play(mode);
                return None;
            }
            (Choice::Title, _) => return Some(Scene::Title),
            (Choice::Puzzles, _) => return Some(Scene::Shelf),
            (Choice::Again, mode @ Mode::Puzzle(_)) => return Some(Scene::Play(mode)),
            (Choice::NextRival, _) => self.lineup.step(1),
            (Choice::Again, _) => {}
        }
        io.stop_music(10);
        io.start_play();
        Some(Scene::Play(Mode::Match))
    }

    fn open_review(&mut self, io: &mut Io, reviewed: Reviewed) -> Option<Scene> {
        io.play(assets::SFX_CHOOSE);
        io.music(assets::PUZZLE_THEME);
        let browser = Browser::open(&mut self.table, &mut self.review);
        self.enter(io, Scene::Review(browser, reviewed));
        None
    }

    fn close_review(&mut self, io: &mut Io, leaving: Leaving, reviewed: Reviewed) -> Option<Scene> {
        io.play(assets::SFX_CHOOSE);
        let scene = match (&leaving, reviewed) {
            (Leaving::Back, Reviewed::Game(outcome)) => Scene::Result(outcome, Menu::TOP),
            (Leaving::Back, Reviewed::Puzzle(verdict)) => Scene::Verdict(verdict),
            (Leaving::PlayOn, Reviewed::Game(_)) => {
                io.start_play();
                Scene::Play(Mode::Practice)
            }
            (Leaving::PlayOn, Reviewed::Puzzle(_)) => {
                self.table.resume_with_help(io);
                self.scene = Scene::Play(self.table.mode);
                return None;
            }
        };
        if matches!(leaving, Leaving::Back) {
            self.table.conclude(self.review.length);
        }
        self.enter(io, scene);
        None
    }

    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        let table = &self.table;
        if matches!(self.scene, Scene::Play(_) | Scene::Paused(_) | Scene::Result(..)) {
            view::draw(screen, table);
            slip::comment(screen, table);
        }
        match self.scene {
            Scene::Title => self.lineup.draw(screen, self.age, self.records),
            Scene::Shelf => puzzles::draw_shelf(screen, self.lineup.puzzle, &self.records),
            Scene::Play(_) if table.is_over() => {}
            Scene::Play(_) => view::draw_prompts(screen, table),
            Scene::Paused(menu) => {
                screen.set_camera((0, (Fix::ONE - ease::out(self.age, 0..10)) * -24));
                view::PANEL.draw(screen, (WIDTH / 2 - 70, PAUSE.top - 39, 140, 40));
                view::heading(screen, text::PAUSED, WIDTH / 2, PAUSE.top - 32);
                pause(table).draw(screen, menu);
                screen.set_camera((0, 0));
            }
            Scene::Result(outcome, menu) => {
                outcome.draw(screen, table, menu, self.age, self.records.best);
            }
            Scene::Verdict(verdict) => verdict.draw(screen, table, self.age),
            Scene::Review(browser, _) => browser.draw(screen, table, &self.review),
        }
    }
}

const fn pause(table: &Table) -> &'static Choices {
    if matches!(table.mode, Mode::Puzzle(_)) { &PUZZLE_PAUSE } else { &PAUSE }
}

fn theme(table: &Table) -> Sound {
    match table.seats.rival() {
        _ if matches!(table.mode, Mode::Puzzle(_)) => assets::PUZZLE_THEME,
        _ if table.game.board().empty().count_ones() <= ENDGAME_EMPTIES => assets::ENDGAME_THEME,
        Some(Level::Fox | Level::Owl) => assets::NIGHT_THEME,
        _ => assets::DAY_THEME,
    }
}
