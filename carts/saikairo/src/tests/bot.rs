//! Plays through the pads, for one player or both. It reads the world, taps three times a second, and never dodges.

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use crate::Saikairo;
use crate::rules::player::STOCK_SIZE;
use crate::rules::{
    Cell, Enemy, FULL_CHARGE, FULL_LEAN, Focus, Formula, NEAREST_CURSOR, PLAYERS, REACTOR, Species,
    THROW_RANGE, World, apart, within,
};
use crate::scene::Scene;

const TAP_PERIOD: u32 = 20;
/// A button is down for this long, and the sticks move this often.
const BEAT: u32 = 4;
const WALL_HEIGHT: i32 = 3;
/// It leaves enemies alone until they are this near to the reactor.
const GUARD_RADIUS: Fix = fix!(7);
const FAVOURITES: [Formula; 14] = [
    Formula::TwinCausalCore,
    Formula::TerminalFaultCannon,
    Formula::DeathCoreChain,
    Formula::Sentry,
    Formula::Shrapnel,
    Formula::StonePower,
    Formula::Thorns,
    Formula::Capacitor,
    Formula::CrystalGraft,
    Formula::Afterburn,
    Formula::MiningRange,
    Formula::PickupReach,
    Formula::CollapseDamage,
    Formula::PhaseCut,
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Tactics {
    /// It keeps a ring of walls round the reactor.
    pub(super) walls: bool,
    /// It throws at cliffs that are marked.
    pub(super) collapses: bool,
    /// It aims at weapons.
    pub(super) parts: bool,
    /// Without them it has the d-pad, and the aim assist.
    pub(super) sticks: bool,
}

impl Tactics {
    pub(super) const ALL: Self = Self { walls: true, collapses: true, parts: true, sticks: true };
    pub(super) const NONE: Self =
        Self { walls: false, collapses: false, parts: false, sticks: true };
}

#[derive(Clone, Copy)]
enum Mark {
    Enemy(TaskId),
    Column(Cell),
}

/// What it does for one tap.
#[derive(Clone, Copy)]
struct Plan {
    buttons: &'static [Button],
    mark: Mark,
    /// Where it walks, and how near it wants to get.
    goal: (Vec2, Fix),
}

const MINE: &[Button] = &[Button::A];
const THROW: &[Button] = &[Button::B];
const FAULT: &[Button] = &[Button::A, Button::B];

pub(super) struct Bot {
    tactics: Tactics,
    plans: [Option<Plan>; PLAYERS],
    input: Input,
}

impl Bot {
    pub(super) fn new(tactics: Tactics) -> Self {
        Self { tactics, plans: [None; PLAYERS], input: Input::default() }
    }

    /// Plays until the result screen, and shows every frame to `watch`.
    pub(super) fn finish(
        mut self,
        console: &mut Console<Saikairo>,
        mut watch: impl FnMut(&Console<Saikairo>),
    ) -> Ending {
        for _ in 0..15 * 60 * 60 {
            self.step(console);
            watch(console);
            if let Scene::Result { ending, .. } = console.cart().scene {
                return ending;
            }
        }
        panic!("the run has not ended after 15 minutes");
    }

    pub(super) fn step(&mut self, console: &mut Console<Saikairo>) {
        let (cart, frame) = (console.cart(), console.frame());
        if frame.is_multiple_of(BEAT) {
            self.input = match cart.scene {
                Scene::Choice(offer, menu) if frame.is_multiple_of(TAP_PERIOD) => {
                    let best = FAVOURITES.into_iter().find(|formula| offer.contains(formula));
                    let is_there = Some(offer[menu.row]) == best;
                    Input::holding(&[if is_there { Button::A } else { Button::Down }])
                }
                Scene::Play => {
                    let mut input = Input::default();
                    for who in 0..cart.world.field.headcount() {
                        input.pads[who] =
                            self.play(&cart.world, who, frame % TAP_PERIOD / BEAT).pads[0];
                    }
                    input
                }
                _ => Input::default(),
            };
        }
        console.step(self.input);
    }

    fn play(&mut self, world: &World, who: usize, beat: u32) -> Input {
        if beat == 0 {
            self.plans[who] = Some(self.decide(world, who));
        }
        let Some(plan) = self.plans[who] else { return Input::default() };
        let me = &world.field.players[who];
        let (goal, nearness) = plan.goal;
        // With a d-pad, it has to turn first.
        let mut buttons = if beat == u32::from(!self.tactics.sticks) {
            plan.buttons.to_vec()
        } else {
            Vec::new()
        };
        if beat == 2 && self.tactics.parts && me.focus != Focus::Weapons {
            buttons.push(Button::Y);
        }
        if beat == 2 && !within(me.spot.at, goal, nearness + fix!(2.5)) {
            buttons.push(Button::X);
        }
        let (target, lean) = match plan.mark {
            Mark::Enemy(id) => (world.enemies.get(id).map_or(goal, |enemy| enemy.at), Fix::ONE),
            Mark::Column(cell) => {
                let out = (cell.center() - me.spot.at).length() - NEAREST_CURSOR;
                let lean = out / (THROW_RANGE - NEAREST_CURSOR) * FULL_LEAN;
                (cell.center(), lean.clamp(fix!(0.03), FULL_LEAN - fix!(0.02)))
            }
        };
        let walk = (!within(me.spot.at, goal, nearness)).then(|| route(me.spot.at, goal));
        if !self.tactics.sticks {
            // Turning to face the mark is a step towards it.
            let way = if beat == 0 { Some(target - me.spot.at) } else { walk.filter(|_| beat > 1) };
            buttons.extend(way.into_iter().flat_map(arrows));
            return Input::holding(&buttons);
        }
        let mut input = Input::holding(&buttons);
        input.pads[0].left_stick = walk.map_or([0; 2], |way| stick(way, Fix::ONE));
        input.pads[0].right_stick = stick(target - me.spot.at, lean);
        input
    }

    fn decide(&self, world: &World, who: usize) -> Plan {
        let (me, reach) = (&world.field.players[who], world.field.formulas.reach());
        let stock = me.stock.voxels().len();
        let in_range = |at: Vec2| within(me.spot.at, at, THROW_RANGE - fix!(0.4));
        let threat = most_urgent(world, who);
        let goal = threat.map(|enemy| (enemy.at, reach + enemy.kind.body().radius - fix!(0.5)));
        let home = (REACTOR.center(), fix!(3));
        let at_column = |buttons, cell, goal| Plan { buttons, mark: Mark::Column(cell), goal };
        let can_build = stock > 0 && world.missiles.iter().all(|missile| missile.kind.is_shot());

        if let (Some(enemy), Some(goal)) = (threat, goal) {
            let at_enemy = |buttons| Plan { buttons, mark: Mark::Enemy(enemy.id()), goal };
            // In the last wave, it saves the charge for a crowd.
            let crowd = world.enemies.iter().filter(|other| other.kind.is_live()).count();
            if world.field.charge == FULL_CHARGE
                && in_range(enemy.at)
                && (crowd >= 4 || !world.wave.is_last())
            {
                return at_enemy(FAULT);
            }
            if self.tactics.collapses
                && can_build
                && let Some(brink) = world.brinks().find(|brink| in_range(brink.center()))
            {
                return at_column(THROW, brink, goal);
            }
            if world.reaches(who, enemy) {
                return at_enemy(MINE);
            }
            if self.tactics.walls
                && can_build
                && let Some(gap) = gap_in_wall(world, enemy.at).filter(|gap| in_range(gap.center()))
                && within(
                    gap.center(),
                    enemy.at,
                    (enemy.at - REACTOR.center()).length() - fix!(0.6),
                )
            {
                return at_column(THROW, gap, goal);
            }
            let reserve = if self.tactics.collapses { 3 } else { 0 };
            if stock > reserve && in_range(enemy.at) {
                return at_enemy(THROW);
            }
            let ore = nearest_ore(world, who).filter(|&ore| world.can_dig(who, ore));
            return ore.map_or(at_enemy(&[]), |ore| at_column(MINE, ore, goal));
        }

        let ore = nearest_ore(world, who);
        let to_ore = ore.map_or(home, |ore| (ore.center(), reach - fix!(0.4)));
        if self.tactics.walls
            && stock > 0
            && let Some(gap) = gap_in_wall(world, me.spot.at).filter(|gap| in_range(gap.center()))
        {
            return at_column(if can_build { THROW } else { &[] }, gap, to_ore);
        }
        match ore.filter(|_| stock < STOCK_SIZE || world.field.charge < FULL_CHARGE) {
            Some(ore) => at_column(if world.can_dig(who, ore) { MINE } else { &[] }, ore, to_ore),
            None => at_column(&[], REACTOR, home),
        }
    }
}

/// Near the reactor, near the player, and armed. The colossus takes so long that it comes last.
fn most_urgent(world: &World, who: usize) -> Option<&Task<Enemy>> {
    let near = |enemy: &&Task<Enemy>| {
        enemy.kind.is_live() && within(enemy.at, REACTOR.center(), GUARD_RADIUS)
    };
    world.enemies.iter().filter(near).min_by_key(|enemy| {
        let is_armed = i32::from(enemy.kind.fire_interval().is_some());
        let is_special = i32::from(matches!(enemy.kind.species, Species::Sapper | Species::Mender));
        let is_giant = i32::from(enemy.kind.species == Species::Colossus);
        let walk = (enemy.at - world.field.players[who].spot.at).length();
        (enemy.at - REACTOR.center()).length() + walk / 2 - 3 * is_armed - 4 * is_special
            + 2 * is_giant
    })
}

fn is_wall(cell: Cell) -> bool {
    within(cell.center(), REACTOR.center(), fix!(1.5))
}

/// The low place in the ring that is nearest to `side`.
fn gap_in_wall(world: &World, side: Vec2) -> Option<Cell> {
    let is_empty = |cell: Cell| world.enemies.iter().all(|enemy| Cell::of(enemy.at) != cell);
    let is_gap = |&cell: &Cell| {
        cell != REACTOR && world.field.terrain.height(cell) < WALL_HEIGHT && is_empty(cell)
    };
    REACTOR.around(1).filter(is_gap).min_by_key(|cell| apart(cell.center(), side))
}

fn nearest_ore(world: &World, who: usize) -> Option<Cell> {
    let me = world.field.players[who].spot.at;
    let ore = Cell::all().filter(|&cell| world.field.terrain.can_mine(cell) && !is_wall(cell));
    ore.min_by_key(|cell| apart(cell.center(), me) + apart(cell.center(), REACTOR.center()) / 4)
}

/// Straight there, unless the reactor is in the way.
fn route(from: Vec2, to: Vec2) -> Vec2 {
    let (way, inwards) = ((to - from).with_length(1), REACTOR.center() - from);
    let beside = way.x * inwards.y - way.y * inwards.x;
    if inwards.length() > fix!(1.6) || way.dot(inwards) < 0 || beside.abs() > 1 {
        return way;
    }
    Vec2::new(inwards.y, -inwards.x) * if beside < 0 { -1 } else { 1 }
}

/// How a stick leans to point a way in the world.
fn stick(way: Vec2, lean: Fix) -> [i8; 2] {
    let lean = Vec2::new(way.x - way.y, way.x + way.y).with_length(lean * 127);
    [lean.x.round() as i8, lean.y.round() as i8]
}

fn arrows(way: Vec2) -> impl Iterator<Item = Button> {
    let [x, y] = stick(way, Fix::ONE);
    let leans = [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)];
    leans.into_iter().filter(|&(_, lean)| lean > 48).map(|(button, _)| button)
}
