//! The rules, with no screen, sound or clock.

mod cells;
mod field;
mod piece;
mod river;
mod settings;
mod sketch;

pub(crate) use cells::{Cell, Cells};
pub(crate) use field::{Field, Flood, Side};
use piece::Bag;
pub(crate) use piece::{Hand, MAX_PREVIEWS, Shape};
pub(crate) use river::River;
pub(crate) use settings::{MAX_POINTS, Rules, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Lays the current piece with its pivot on a cell.
    Place { turns: u8, at: Cell },
    /// Moves the pawn by the shortest way, paying for each step.
    Walk(Cell),
    /// Takes away the piece that covers a cell.
    Erase(Cell),
    /// Swaps the current piece with the held one. It is free.
    Hold,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoRoom,
    NoRoad,
    NoPiece,
    Pinned,
    TooDear,
}

/// What an action did to the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    /// The piece that was laid or erased.
    pub(crate) piece: Cells,
    pub(crate) flood: Flood,
}

impl Effect {
    pub(crate) const NONE: Self = Self { piece: Cells::NONE, flood: Flood::NONE };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Arrived(Side),
    /// Further along at the turn limit.
    Ahead(Side),
    Level,
}

impl Outcome {
    pub(crate) const fn winner(self) -> Option<Side> {
        match self {
            Self::Arrived(side) | Self::Ahead(side) => Some(side),
            Self::Level => None,
        }
    }
}

/// All that the players can see of a game. A computer player is given no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) rules: Rules,
    pub(crate) field: Field,
    pub(crate) hands: [Hand; 2],
    /// The mover's points, and those that the other has carried over.
    pub(crate) points: [u8; 2],
    pub(crate) mover: Side,
    /// Turns played before this one.
    pub(crate) turn: u8,
    /// The last round: the setting, unless a kiosk has cut the game short.
    pub(crate) rounds: u8,
    pub(crate) outcome: Option<Outcome>,
}

impl Position {
    pub(crate) const VOID: Self = Self {
        rules: Rules::STANDARD,
        field: Field::VOID,
        hands: [Hand::EMPTY; 2],
        points: [0; 2],
        mover: Side::Left,
        turn: 0,
        rounds: 0,
        outcome: None,
    };

    pub(crate) const fn hand(&self) -> &Hand {
        &self.hands[self.mover as usize]
    }

    pub(crate) const fn points_left(&self) -> u8 {
        self.points[self.mover as usize]
    }

    /// From 1. A round is a turn each.
    pub(crate) const fn round(&self) -> u8 {
        self.turn / 2 + 1
    }

    /// Turns after this one, before the limit.
    pub(crate) const fn turns_left(&self) -> i32 {
        2 * self.rounds as i32 - 1 - self.turn as i32
    }

    pub(crate) const fn affords(&self, cost: Setting) -> bool {
        self.points_left() >= self.rules.get(cost)
    }

    pub(crate) const fn steps_left(&self) -> usize {
        (self.points_left() / self.rules.get(Setting::StepCost)) as usize
    }

    /// The cells that the mover can walk to.
    pub(crate) fn reach(&self) -> Cells {
        let reach = self.field.reaches(self.mover).take(1 + self.steps_left()).last();
        reach.unwrap_or(Cells::NONE) - Cells::of(self.field.pawn(self.mover))
    }

    /// Whether the mover has the points for anything.
    pub(crate) fn can_act(&self) -> bool {
        self.affords(Setting::PlaceCost)
            || self.affords(Setting::EraseCost)
            || !self.reach().is_empty()
    }

    /// The current piece's cells, as [`Action::Place`] would lay them.
    pub(crate) fn ghost(&self, turns: u8, at: Cell) -> Cells {
        self.hand().current().map_or(Cells::NONE, |shape| shape.cells(turns, at))
    }

    /// The points that an action takes, if it is allowed.
    pub(crate) fn cost(&self, action: Action) -> Result<u8, Refusal> {
        let (field, price) = (&self.field, |cost| usize::from(self.rules.get(cost)));
        let cost = match action {
            Action::Place { turns, at } if field.fits(self.ghost(turns, at)) => {
                price(Setting::PlaceCost)
            }
            Action::Place { .. } => return Err(Refusal::NoRoom),
            Action::Walk(to) => {
                let steps = field.reaches(self.mover).position(|reach| reach.contains(to));
                steps.filter(|&steps| steps > 0).ok_or(Refusal::NoRoad)? * price(Setting::StepCost)
            }
            Action::Erase(cell) if field.owner(cell).is_none() => return Err(Refusal::NoPiece),
            Action::Erase(cell) if field.is_pinned(cell) => return Err(Refusal::Pinned),
            Action::Erase(_) => price(Setting::EraseCost),
            Action::Hold => 0,
        };
        if cost > self.points_left().into() { Err(Refusal::TooDear) } else { Ok(cost as u8) }
    }

    /// Does an action for the mover, or else changes nothing.
    pub(crate) fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        let (side, cost, mut effect) = (self.mover, self.cost(action)?, Effect::NONE);
        self.points[side as usize] -= cost;
        match action {
            Action::Place { turns, at } => {
                effect.piece = self.ghost(turns, at);
                self.hands[side as usize].advance();
                self.field.lay(side, effect.piece);
                effect.flood = self.field.flood();
            }
            Action::Walk(to) => {
                self.field.put_pawn(side, to);
                self.outcome = self.field.goal(side).contains(to).then_some(Outcome::Arrived(side));
            }
            Action::Erase(cell) => {
                effect.piece = self.field.piece_at(cell);
                self.field.remove(effect.piece);
            }
            Action::Hold => self.hands[side as usize].hold(),
        }
        Ok(effect)
    }

    /// Passes the turn, or ends the game if it was the last.
    pub(crate) fn end_turn(&mut self) {
        if self.turns_left() <= 0 {
            let lead = self.field.progress(Side::Left) - self.field.progress(Side::Right);
            self.outcome = Some(match lead {
                0 => Outcome::Level,
                1.. => Outcome::Ahead(Side::Left),
                _ => Outcome::Ahead(Side::Right),
            });
            return;
        }
        self.points[self.mover as usize] = self.points_left().min(self.rules.get(Setting::Carry));
        (self.mover, self.turn) = (self.mover.other(), self.turn + 1);
        self.points[self.mover as usize] += self.rules.get(Setting::Points);
    }
}

/// A position, and the pieces still to come.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) position: Position,
    bags: [Bag; 2],
}

impl Game {
    pub(crate) const VOID: Self =
        Self { position: Position::VOID, bags: [Bag::new(0), Bag::new(0)] };

    /// Both players get the same pieces in the same order.
    pub(crate) fn new(rules: Rules, river: River, first: Side, seed: u64) -> Self {
        let rules = river.fit(rules);
        Self::on(Field::new(rules, river.rocks()), rules, first, seed)
    }

    fn on(field: Field, rules: Rules, first: Side, seed: u64) -> Self {
        let rounds = rules.get(Setting::Rounds);
        let mut position = Position { rules, field, mover: first, rounds, ..Position::VOID };
        position.points[first as usize] = rules.get(Setting::OpeningPoints);
        let mut game = Self { position, bags: [Bag::new(seed), Bag::new(seed)] };
        game.deal();
        game
    }

    /// As [`Position::apply`], and deals the next piece.
    pub(crate) fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        let effect = self.position.apply(action)?;
        self.deal();
        Ok(effect)
    }

    fn deal(&mut self) {
        let previews = usize::from(self.position.rules.get(Setting::Previews));
        for (hand, bag) in self.position.hands.iter_mut().zip(&mut self.bags) {
            for slot in &mut hand.queue[..=previews] {
                slot.get_or_insert_with(|| bag.deal());
            }
        }
    }
}
