//! `referee` reads a game a line from standard input, such as `f5d6c3`, with passes unwritten. For
//! each it prints the disc counts, `BLACK WHITE`, or `illegal`.

#[cfg(test)]
mod corpus;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use reversi::{Game, Square};

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("usage: referee < GAMES, with a game on each line, such as f5d6c3");
        return ExitCode::from(2);
    }
    let mut lines = io::stdin().lock().split(b'\n');
    match lines.try_for_each(|line| writeln!(io::stdout(), "{}", verdict(&line?))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("referee: {error}");
            ExitCode::FAILURE
        }
    }
}

fn verdict(line: &[u8]) -> String {
    let mut game = Game::START;
    let mut moves = line.trim_ascii().chunks(2).map(Square::parse);
    if !moves.all(|square| square.is_some_and(|square| game.play(square))) {
        return "illegal".into();
    }
    let [black, white] = game.counts();
    format!("{black} {white}")
}

#[test]
fn a_game_is_counted_as_far_as_it_goes() {
    assert_eq!(verdict(b""), "2 2");
    assert_eq!(verdict(b"f5"), "4 1");
    assert_eq!(verdict(b" F5D6\r"), "3 3");
}

#[test]
fn a_bad_move_makes_the_game_illegal() {
    let after_the_end = b"d3c3b3d2e1d6d7e3f4a1";
    assert_eq!(verdict(&after_the_end[..18]), "13 0");
    for line in [&b"a1"[..], b"d4", b"f5f5", b"f5d", b"i5", b"f9", b"\xff\xff", after_the_end] {
        assert_eq!(verdict(line), "illegal", "{}", line.escape_ascii());
    }
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_games_end_with_their_recorded_counts() {
    for (name, games) in [("tournament-games.tsv", 300), ("special-games.tsv", 19)] {
        let text = corpus::read(name);
        let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
        let column = |title| rows[0].iter().position(|&other| other == title).unwrap();
        assert_eq!(rows.len() - 1, games);
        for row in &rows[1..] {
            let counts = format!("{} {}", row[column("black_discs")], row[column("white_discs")]);
            assert_eq!(verdict(row[0].as_bytes()), counts, "{}", row[0]);
        }
    }
}
