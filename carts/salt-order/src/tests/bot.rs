//! A player that follows a route with the pad alone. It looks at the room, but never touches it.

use std::collections::{HashMap, VecDeque};

use kyotai::prelude::*;
use kyotai_test::Input;

use super::Game;
use super::routes::{self, Step};
use crate::rules::cargo::Load;
use crate::rules::cell::{Cell, Way};
use crate::rules::device::Device;
use crate::rules::enemy::Species;
use crate::rules::gimmick::Motion;
use crate::rules::skill::Skill;
use crate::rules::{Room, Thing};
use crate::scene::Scene;
use crate::text;

/// A step that takes longer than this is stuck.
const PATIENCE_FRAMES: usize = 900;
/// How long it may wait before a step, to let a danger pass.
const DELAYS: [usize; 10] = [0, 6, 12, 20, 30, 45, 60, 80, 110, 150];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    Veteran,
    /// Knows no button, and presses only one that the screen shows beside the word for the deed.
    Newcomer,
}

/// Plays until the result is on the screen, and calls `watch` after every frame.
pub(super) fn play(game: &mut Game, watch: impl FnMut(&Game)) {
    play_as(Player::Veteran, game, watch);
}

pub(super) fn play_as(player: Player, game: &mut Game, mut watch: impl FnMut(&Game)) {
    while !matches!(game.cart().scene, Scene::Result(..)) {
        let cart = game.cart();
        if cart.scene == Scene::Play && !cart.curtain.is_shutting() && !cart.room.gimmick.is_done()
        {
            follow_as(player, game, routes::of(cart.journey.place().number), &mut watch);
        } else {
            game.wait(1);
            watch(game);
        }
    }
}

pub(super) fn follow(game: &mut Game, steps: &[Step], watch: impl FnMut(&Game)) {
    follow_as(Player::Veteran, game, steps, watch);
}

/// Tries each step on copies of the console, and then plays the first try that came to no harm.
pub(super) fn follow_as(
    player: Player,
    game: &mut Game,
    steps: &[Step],
    mut watch: impl FnMut(&Game),
) {
    for &step in steps {
        let hp = game.cart().room.gimmick.hp;
        let mut best: Option<Hands> = None;
        for delay in DELAYS {
            let mut hands = Hands { player, game: game.fork(), inputs: Vec::new() };
            if hands.wait(delay).and_then(|()| hands.take(step)).is_some() {
                let unhurt = hands.room().gimmick.hp >= hp;
                if unhurt || best.is_none() {
                    best = Some(hands);
                }
                if unhurt {
                    break;
                }
            }
        }
        let (room, cell) = (game.cart().journey.place().number, game.cart().room.gimmick.cell());
        let best = best.unwrap_or_else(|| panic!("{room}: cannot {step:?} from {cell:?}"));
        for input in best.inputs {
            game.step(input);
            watch(game);
        }
    }
}

#[derive(Clone, Copy)]
enum Deed {
    Jump,
    Lift,
    Throw,
    Skill,
}

/// One try at a step. Its methods return `None` if they get stuck.
struct Hands {
    player: Player,
    game: Game,
    inputs: Vec<Input>,
}

impl Hands {
    fn room(&self) -> &Room {
        &self.game.cart().room
    }

    fn motion(&self) -> Motion {
        self.room().gimmick.motion
    }

    fn button_for(&self, deed: Deed) -> Option<Button> {
        let (button, words) = match deed {
            Deed::Jump => (Button::A, text::JUMP),
            Deed::Lift => (Button::X, text::LIFT),
            Deed::Throw => (Button::X, text::THROW),
            Deed::Skill => (Button::B, text::SKILLS[self.room().gimmick.skill()? as usize]),
        };
        match self.player {
            Player::Veteran => Some(button),
            Player::Newcomer => {
                Some(self.game.read().buttons_for(words.get(Language::English))?[0])
            }
        }
    }

    fn hold(&mut self, (x, y): (i32, i32), deed: Option<Deed>) -> Option<()> {
        let button = deed.and_then(|deed| self.button_for(deed));
        let ways = [
            (x < 0, Button::Left),
            (x > 0, Button::Right),
            (y < 0, Button::Up),
            (y > 0, Button::Down),
        ];
        let held = ways.into_iter().filter_map(|(held, way)| held.then_some(way));
        let input = Input::holding(&held.chain(button).collect::<Vec<_>>());
        self.game.step(input);
        self.inputs.push(input);
        (self.inputs.len() < PATIENCE_FRAMES && self.motion() != Motion::Down).then_some(())
    }

    fn wait(&mut self, frames: usize) -> Option<()> {
        (0..frames).try_for_each(|_| self.hold((0, 0), None))
    }

    fn wait_for(&mut self, done: impl Fn(&Room) -> bool) -> Option<()> {
        while !done(self.room()) {
            self.wait(1)?;
        }
        Some(())
    }

    fn take(&mut self, step: Step) -> Option<()> {
        self.wait_for(|room| room.gimmick.motion == Motion::Walk)?;
        match step {
            Step::Go(x, y) => self.go(Cell(x, y)),
            Step::Hop(x, y) => self.cross(Cell(x, y), Deed::Jump),
            Step::Fly(x, y) => self.cross(Cell(x, y), Deed::Skill),
            Step::Warp(x, y) => {
                while !matches!(self.motion(), Motion::Warp(_) | Motion::Leave { .. }) {
                    self.hold(self.way_to(Cell(x, y))?, None)?;
                }
                Some(())
            }
            Step::Stomp(species) => self.stomp(species),
            Step::Take(skill) => self.lift(skill),
            Step::Use(way) => {
                self.face_and_press(way, Deed::Skill)?;
                (self.room().gimmick.drained == 0).then_some(())?;
                self.wait(2)?;
                self.wait_for(is_settled)
            }
            Step::Throw(way) => {
                self.face_and_press(way, Deed::Throw)?;
                self.wait_for(|room| room.gimmick.carrying.is_none())
            }
            Step::Push(way, cells) => (0..cells).try_for_each(|_| {
                while !matches!(self.motion(), Motion::Push(_)) {
                    self.hold(way.step(), None)?;
                }
                self.wait_for(is_settled)
            }),
            Step::Settle => self.wait_for(|room| is_settled(room) && room.gimmick.time.is_none()),
            Step::Wait(frames) => self.wait(frames),
        }
    }

    fn face_and_press(&mut self, way: Way, deed: Deed) -> Option<()> {
        while self.room().gimmick.facing != way {
            self.hold(way.step(), None)?;
        }
        self.hold((0, 0), Some(deed))
    }

    /// The d-pad for a straight line to `point`.
    fn towards(&self, point: Vec2) -> (i32, i32) {
        let apart = point - self.room().gimmick.at;
        let sign = |side: Fix| if side.abs() > 2 { side.signum() } else { 0 };
        (sign(apart.x), sign(apart.y))
    }

    /// The d-pad for the shortest walk to `goal`.
    fn way_to(&self, goal: Cell) -> Option<(i32, i32)> {
        let next = *walks_to(self.room(), goal).get(&self.room().gimmick.cell())?;
        Some(self.towards(next.center()))
    }

    fn go(&mut self, goal: Cell) -> Option<()> {
        loop {
            let way = self.way_to(goal)?;
            if way == (0, 0) && self.room().gimmick.cell() == goal {
                return self.wait(2);
            }
            self.hold(way, None)?;
        }
    }

    /// Runs at the brink, and leaves it by a jump or a flight.
    fn cross(&mut self, goal: Cell, deed: Deed) -> Option<()> {
        while self.motion() == Motion::Walk {
            let way = self.towards(goal.center());
            let ahead = Cell::at(self.room().gimmick.at + Vec2::from(way) * 6);
            let now = !self.room().floor.is_walkable(ahead) && self.inputs.len().is_multiple_of(2);
            self.hold(way, now.then_some(deed))?;
        }
        while self.room().gimmick.is_airborne() {
            let over = self.motion() == Motion::Fly && self.room().gimmick.cell() == goal;
            let land = (over && self.inputs.len().is_multiple_of(2)).then_some(Deed::Skill);
            self.hold(self.towards(goal.center()), land)?;
        }
        (self.motion() != Motion::Fall).then_some(())
    }

    /// The nearest thing of a kind that he can walk to.
    fn nearest(&self, wanted: impl Fn(&Thing) -> bool) -> Option<TaskId> {
        let room = self.room();
        let walks = walks_to(room, room.gimmick.cell());
        let found = room.things.iter().filter(|task| wanted(&task.kind));
        let near = found.filter(|task| walks.contains_key(&Cell::at(task.at)));
        near.min_by_key(|task| (task.at - room.gimmick.at).length()).map(Task::id)
    }

    fn stomp(&mut self, species: Species) -> Option<()> {
        let is_prey =
            |kind: &Thing| matches!(kind, Thing::Enemy(enemy) if enemy.species == species);
        let prey = self.nearest(is_prey)?;
        while let Some(task) = self.room().things.get(prey).filter(|task| is_prey(&task.kind)) {
            let near = (task.at - self.room().gimmick.at).length() < 28;
            let jump = (self.motion() == Motion::Walk).then_some(Deed::Jump);
            match near {
                true => self.hold(self.towards(task.at), jump)?,
                false => self.hold(self.way_to(Cell::at(task.at))?, None)?,
            }
        }
        self.wait_for(|room| room.gimmick.motion == Motion::Walk)
    }

    fn lift(&mut self, skill: Skill) -> Option<()> {
        let is_husk = |kind: &Thing| match kind {
            Thing::Cargo(cargo) => matches!(cargo.load, Load::Husk(husk) if husk.skill == skill),
            _ => false,
        };
        if self.nearest(is_husk).is_none() {
            self.stomp(Species::Bearer(skill))?;
        }
        let husk = self.nearest(is_husk)?;
        while self.room().husk_in_reach().is_none_or(|(task, _)| task.id() != husk) {
            self.hold(self.way_to(Cell::at(self.room().things.get(husk)?.at))?, None)?;
        }
        self.hold((0, 0), Some(Deed::Lift))?;
        self.wait_for(|room| room.gimmick.skill() == Some(skill))
    }
}

pub(super) fn is_settled(room: &Room) -> bool {
    let moving = |task: &Task<Thing>| matches!(&task.kind, Thing::Cargo(it) if !it.is_resting());
    room.gimmick.motion == Motion::Walk && !room.things.iter().any(moving)
}

/// For each cell from which `goal` can be walked to, the next cell on the way.
fn walks_to(room: &Room, goal: Cell) -> HashMap<Cell, Cell> {
    let warps = room.things.iter().filter(|task| {
        matches!(task.kind, Thing::Device(Device::Warp { .. } | Device::Exit { .. }))
    });
    let warps: Vec<_> = warps.map(|task| Cell::at(task.at)).collect();
    let open = |cell| cell == goal || room.floor.is_walkable(cell) && !warps.contains(&cell);
    let straight = [Way::North, Way::East, Way::South, Way::West].map(Way::step);
    let (mut next, mut queue) = (HashMap::from([(goal, goal)]), VecDeque::from([goal]));
    while let Some(cell @ Cell(x, y)) = queue.pop_front() {
        for (dx, dy) in straight.into_iter().chain([(1, 1), (1, -1), (-1, 1), (-1, -1)]) {
            let from = Cell(x + dx, y + dy);
            let clear = [from, Cell(x + dx, y), Cell(x, y + dy)].into_iter().all(open);
            if clear && !next.contains_key(&from) {
                next.insert(from, cell);
                queue.push_back(from);
            }
        }
    }
    next
}
