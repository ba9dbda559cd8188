//! How good a position is for the player who has just spent points on it.

use crate::rules::{Cells, Position, Setting, Side};

/// A verdict counts in 64ths of the weights here, which leaves room to break ties.
const GRAIN: i32 = 64;
pub(super) const WON: i32 = 1 << 24;
/// Further than any way across.
const UNREACHABLE: usize = 64;

/// For each step's worth of points between its own pawn and the goal.
const OWN_DISTANCE: i32 = 10;
/// For each column of lead. Unlike a road, a step cannot be erased.
const LEAD: i32 = 4;
/// The same when 0, 1, 2 or 3 turns are left, and the lead is about to decide the game.
const LATE_LEAD: [i32; 4] = [100, 28, 20, 12];
/// For each step by which the other pawn is within a turn or so of its goal.
const THREAT: i32 = 10;
/// For each point carried over.
const SAVING: i32 = 8;
/// For each column that the other pawn would lose to a flood that is half made.
const TRAP: i32 = 8;

/// A way of judging.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taste {
    /// For each step's worth of points between the other pawn and its goal. At 0 it only races.
    pub(super) spite: i32,
    /// How far a verdict may be out.
    pub(super) noise: u32,
    /// Picks the errors, so that no two games are alike.
    pub(super) salt: u32,
}

impl Taste {
    pub(super) const fn fights(self) -> bool {
        self.spite > 0
    }

    /// Higher is better for the mover. The same roads and pawns always get the same verdict.
    pub(super) fn judge(self, position: &Position) -> i32 {
        if position.outcome.is_some() {
            return WON;
        }
        let (field, me) = (&position.field, position.mover);
        let room = roomy(field.water());
        let turns_left = position.turns_left();
        let per_column = LATE_LEAD.get(turns_left as usize).copied().unwrap_or(LEAD);
        let mut worth = per_column * (field.progress(me) - field.progress(me.other()))
            - OWN_DISTANCE * distance(position, me, room);
        if self.fights() {
            let theirs = distance(position, me.other(), room);
            worth += self.spite * theirs;
            if turns_left > 0 {
                let income = position.rules.get(Setting::Points);
                let stride = i32::from(income / position.rules.get(Setting::StepCost));
                worth -= THREAT * (stride + 3 - theirs).max(0);
                worth -= field.progress(me) * exposure(position, me, income);
            }
        }
        let seed = self.salt.wrapping_add(field.pawn(me).index() as u32);
        let hash = field.road(Side::Left).hashed(field.road(Side::Right).hashed(seed));
        worth * GRAIN + (hash % (self.noise * GRAIN as u32)) as i32
    }

    /// What makes a position worth going on from, beyond its verdict.
    pub(super) fn promise(self, position: &Position) -> i32 {
        let them = position.mover.other();
        let trapped = self.fights() && exposure(position, them, position.points_left()) > 0;
        i32::from(trapped) * position.field.progress(them) * TRAP * GRAIN
    }
}

/// What ending the turn here saves for the next one.
pub(super) fn savings(position: &Position) -> i32 {
    i32::from(position.points_left().min(position.rules.get(Setting::Carry))) * SAVING * GRAIN
}

/// The free cells that are in a pool of four or more, so that a piece may cover them.
fn roomy(water: Cells) -> Cells {
    let [a, b, c, d] = water.nudged();
    let two_beside = water & ((a & b) | (c & d) | ((a | b) & (c | d)));
    let three_beside = water & ((a & b & (c | d)) | (c & d & (a | b)));
    let cores = three_beside | (two_beside & two_beside.beside());
    water & (cores | cores.beside())
}

/// Roughly the points that a pawn needs to reach its goal, in steps: Dijkstra's search, run on
/// whole sets of cells. A piece paves about three cells of the way, and erasing frees about 1.5.
fn distance(position: &Position, side: Side, room: Cells) -> i32 {
    let (field, price) = (&position.field, |cost| usize::from(position.rules.get(cost)));
    let paving = price(Setting::PlaceCost).div_ceil(3 * price(Setting::StepCost));
    let clearing = paving + (2 * price(Setting::EraseCost)).div_ceil(3 * price(Setting::StepCost));
    let rival = Cells::of(field.pawn(side.other()));
    let pinned = field.road(side.other()) & (rival | rival.beside());
    let (road, goal) = (field.road(side), field.goal(side));
    let blocked = field.area() - road - room - pinned;

    const MEMORY: usize = 8;
    let (mut fronts, mut seen) = ([Cells::NONE; MEMORY], Cells::of(field.pawn(side)));
    for spent in 1..UNREACHABLE {
        fronts[spent % MEMORY] = seen.beside();
        let front = |ago: usize| fronts[(spent + MEMORY - ago) % MEMORY];
        seen = seen | (front(0) & road) | (front(paving) & room) | (front(clearing) & blocked);
        if seen.meets(goal) {
            return spent as i32;
        }
    }
    UNREACHABLE as i32
}

/// Whether so many points could fill a pawn's column: 0 for no, 1 for perhaps and 2 for likely.
fn exposure(position: &Position, side: Side, points: u8) -> i32 {
    let water = position.field.water();
    let gaps = water & Cells::column(position.field.pawn(side).x());
    let pieces = i32::from(points / position.rules.get(Setting::PlaceCost));
    let [_, _, below_gaps, _] = gaps.nudged();
    let (cells, runs) = (gaps.len(), (gaps - below_gaps).len());
    if runs > pieces || cells > 3 * pieces || !(gaps - roomy(water)).is_empty() {
        return 0;
    }
    1 + i32::from(runs == 1 || cells <= 3)
}
