//! `perft DEPTH` prints the number of leaves in the game tree at that depth. A pass is a ply, and a
//! finished game is one leaf.

use std::process::ExitCode;

use reversi::Board;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if let [depth] = &arguments[..]
        && let Ok(depth) = depth.to_string_lossy().parse()
    {
        println!("{}", Board::START.leaves(depth));
        return ExitCode::SUCCESS;
    }
    eprintln!("usage: perft DEPTH, where DEPTH is a whole number such as 9");
    ExitCode::from(2)
}

#[test]
fn the_leaf_counts_are_those_that_aart_bik_published() {
    let published = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (depth, leaves) in (1..).zip(published) {
        assert_eq!(Board::START.leaves(depth), leaves, "at depth {depth}");
    }
}
