//! A test for each rule.

use super::{position, rows};
use crate::rules::{
    Action, Cell, Cells, Game, Outcome, Position, Refusal, River, Rules, Setting, Shape, Side,
};

const fn place(turns: u8, x: i32, y: i32) -> Action {
    Action::Place { turns, at: Cell::new(x, y) }
}

const fn walk(x: i32, y: i32) -> Action {
    Action::Walk(Cell::new(x, y))
}

const fn erase(x: i32, y: i32) -> Action {
    Action::Erase(Cell::new(x, y))
}

fn midgame() -> Position {
    let rows = [
        "......c.", //
        "a.....cc", //
        "aabbbbBA", //
        "a...BBAA", //
        ".....B.A", //
    ];
    position(&rows, [(0, 2), (7, 3)])
}

/// Column 2 lacks only its top cell, which an I piece laid along the top fills.
fn nearly_full(pawns: [(i32, i32); 2]) -> Position {
    let rows = [
        "........", //
        ".bbb....", //
        "aaBBBB..", //
        "aac...AA", //
        ".ccc..AA", //
    ];
    position(&rows, pawns)
}

#[track_caller]
fn assert_refused(position: Position, action: Action, refusal: Refusal) {
    let mut after = position;
    assert_eq!(after.apply(action), Err(refusal));
    assert_eq!(after, position);
}

#[test]
fn each_pawn_starts_on_a_t_at_its_own_edge() {
    let rules = Rules::STANDARD.with(Setting::Width, 8).with(Setting::Height, 6);
    let start = Game::new(rules, River::Ford, Side::Left, 0).position;
    let expected = ["........", "o.......", "Lo.....#", "o.....#R", ".......#", "........"];
    assert_eq!(rows(&start), expected);
}

#[test]
fn players_take_turns_and_each_turn_hands_out_points() {
    let mut position = Game::new(Rules::STANDARD, River::Ford, Side::Right, 0).position;
    let mut turns = Vec::new();
    for _ in 0..3 {
        turns.push((position.mover, position.points_left(), position.round()));
        position.end_turn();
    }
    assert_eq!(turns, [(Side::Right, 5, 1), (Side::Left, 8, 1), (Side::Right, 8, 2)]);
}

#[test]
fn each_action_takes_its_own_cost() {
    let costs = [(Setting::PlaceCost, 1), (Setting::StepCost, 2), (Setting::EraseCost, 4)];
    for (action, left) in
        [(place(0, 1, 0), 7), (walk(3, 2), 2), (erase(4, 3), 4), (Action::Hold, 8)]
    {
        let mut position = midgame();
        position.rules =
            costs.iter().fold(position.rules, |rules, &(cost, to)| rules.with(cost, to));
        position.apply(action).unwrap();
        assert_eq!(position.points_left(), left, "{action:?}");
    }
}

#[test]
fn nothing_can_be_done_without_the_points() {
    let poor = Position { points: [2, 0], ..midgame() };
    for action in [place(0, 1, 0), walk(3, 2), erase(4, 3)] {
        assert_refused(poor, action, Refusal::TooDear);
    }
    assert!(poor.can_act());
    assert!(!Position { points: [0, 0], ..poor }.can_act());
}

#[test]
fn unspent_points_carry_over_up_to_the_setting() {
    for (carry, unspent, next) in [(0, 3, 8), (2, 3, 10), (4, 3, 11)] {
        let mut position = Position { points: [unspent, 0], ..midgame() };
        position.rules = position.rules.with(Setting::Carry, carry);
        position.end_turn();
        position.end_turn();
        assert_eq!(position.points_left(), next);
    }
}

#[test]
fn a_piece_goes_anywhere_free_and_does_not_fall() {
    let mut position = midgame();
    position.apply(place(0, 2, 0)).unwrap();
    assert_eq!(rows(&position)[..2], [".oooo.o.", "o.....oo"]);
}

#[test]
fn a_piece_may_not_overlap_or_leave_the_field() {
    for action in [place(0, 4, 0), place(0, 2, 3), place(0, 0, 0), place(1, 2, 4), place(0, 9, 0)] {
        assert_refused(midgame(), action, Refusal::NoRoom);
    }
}

#[test]
fn pieces_rotate_into_the_19_fixed_tetrominoes() {
    let mut all = Vec::new();
    for shape in Shape::ALL {
        for turns in 0..4 {
            let cells = shape.cells(turns, Cell::new(4, 4));
            let first = cells.first().unwrap();
            assert_eq!(Cells::of(first).spread(cells).len(), 4);
            all.push(
                cells.iter().map(|at| (at.x() - first.x(), at.y() - first.y())).collect::<Vec<_>>(),
            );
        }
    }
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 19);
    assert_eq!(Shape::T.offsets(1), [(0, 0), (0, -1), (0, 1), (1, 0)], "clockwise");
}

#[test]
fn the_hold_slot_keeps_a_piece_for_later() {
    let mut position = midgame();
    let hand = |position: &Position| (position.hand().current(), position.hand().held);
    position.apply(Action::Hold).unwrap();
    assert_eq!(hand(&position), (Some(Shape::O), Some(Shape::I)));
    position.apply(place(0, 2, 0)).unwrap();
    position.apply(Action::Hold).unwrap();
    assert_eq!(hand(&position), (Some(Shape::I), Some(Shape::T)));
}

#[test]
fn both_get_the_same_bags_of_seven_as_previewed() {
    let mut game = Game::new(Rules::STANDARD, River::Ford, Side::Left, 9);
    let mut dealt = [Vec::new(), Vec::new()];
    for side in Side::BOTH {
        game.position.mover = side;
        for _ in 0..21 {
            let [current, next, after, hidden] = game.position.hand().queue;
            dealt[side as usize].extend(current);
            game.position.points = [8; 2];
            let laid = game.apply(place(0, 6, 3)).unwrap().piece;
            game.position.field.remove(laid);
            assert_eq!((&game.position.hand().queue[..2], hidden), (&[next, after][..], None));
        }
    }
    assert_eq!(dealt[0], dealt[1]);
    assert!(dealt[0].chunks(7).all(|bag| Shape::ALL.iter().all(|shape| bag.contains(shape))));
    assert_ne!(dealt[0][..7], dealt[0][7..14]);
}

#[test]
fn a_pawn_walks_only_on_its_own_road_and_never_by_a_corner() {
    let position = midgame();
    assert_eq!(position.cost(walk(5, 2)), Ok(5));
    for (x, y) in [(1, 1), (6, 2), (6, 1), (0, 2)] {
        assert_refused(position, walk(x, y), Refusal::NoRoad);
    }
}

#[test]
fn either_players_piece_is_erased_whole() {
    let mut position = midgame();
    position.apply(erase(4, 3)).unwrap();
    position.apply(erase(2, 2)).unwrap();
    assert_eq!(rows(&position), ["......o.", "o.....oo", "Lo.....#", "o.....#R", ".......#"]);
}

#[test]
fn a_piece_that_a_pawn_stands_on_cannot_be_erased() {
    assert_refused(midgame(), erase(1, 2), Refusal::Pinned);
    assert_refused(midgame(), erase(7, 4), Refusal::Pinned);
    assert_refused(midgame(), erase(3, 0), Refusal::NoPiece);
}

#[test]
fn the_first_pawn_in_the_far_column_wins() {
    let field = ["........", "........", "aaaabbbb", "AAAABBBB", "........"];
    for (side, near, far) in
        [(Side::Left, walk(6, 2), walk(7, 2)), (Side::Right, walk(1, 3), walk(0, 3))]
    {
        let mut position =
            Position { mover: side, points: [8; 2], ..position(&field, [(0, 2), (7, 3)]) };
        position.apply(near).unwrap();
        assert_eq!(position.outcome, None);
        position.apply(far).unwrap();
        assert_eq!(position.outcome, Some(Outcome::Arrived(side)));
    }
}

#[test]
fn a_full_column_disappears() {
    let mut position = nearly_full([(0, 2), (7, 3)]);
    position.apply(place(0, 3, 0)).unwrap();
    assert_eq!(rows(&position), ["...ooo..", ".o.o....", "Lo.###..", "oo....#R", ".o.o..##"]);
}

#[test]
fn a_pawn_in_a_full_column_goes_back_to_a_new_t() {
    let mut position = nearly_full([(2, 4), (2, 2)]);
    let flood = position.apply(place(0, 3, 0)).unwrap().flood;
    assert_eq!(flood.sent_back, [true; 2]);
    assert_eq!(rows(&position), ["...ooo..", "oo.o...#", "Lo.####R", "oo....##", ".o.o..##"]);
    assert_eq!(position.field.piece_at(Cell::new(0, 2)), Shape::T.cells(1, Cell::new(0, 2)));
}

#[test]
fn what_is_left_of_a_piece_is_erased_as_one() {
    let mut position = nearly_full([(0, 2), (7, 3)]);
    position.apply(place(0, 3, 0)).unwrap();
    assert_eq!(rows(&position)[1], ".o.o....");
    position.apply(erase(3, 1)).unwrap();
    assert_eq!(rows(&position)[1], "........");
}

#[test]
fn a_new_t_leaves_the_other_pawn_its_footing() {
    let field = ["........", "...b....", "AAAb....", "...b....", "...b...."];
    let mut position = position(&field, [(3, 1), (1, 2)]);
    position.apply(place(0, 3, 0)).unwrap();
    assert_eq!(rows(&position)[1..4], ["o.......", "LR#.....", "o......."]);
}

#[test]
fn a_column_that_a_new_t_fills_disappears_too() {
    let field = ["B.......", "...b....", "...b..AA", "...b..AA", "C..b...."];
    let mut position = position(&field, [(3, 1), (7, 2)]);
    position.apply(place(0, 3, 0)).unwrap();
    assert_eq!(rows(&position), ["..o.oo..", "o.......", "Lo....#R", "o.....##", "........"]);
}

#[test]
fn at_the_turn_limit_the_pawn_further_along_wins() {
    let outcomes = [Outcome::Ahead(Side::Right), Outcome::Level, Outcome::Ahead(Side::Left)];
    for (x, outcome) in (0..).zip(outcomes) {
        let mut position = midgame();
        position.field.put_pawn(Side::Left, Cell::new(x, 2));
        position.field.put_pawn(Side::Right, Cell::new(6, 3));
        for _ in 0..2 * position.rules.get(Setting::Rounds) {
            assert_eq!(position.outcome, None);
            position.end_turn();
        }
        assert_eq!(position.outcome, Some(outcome));
    }
}
