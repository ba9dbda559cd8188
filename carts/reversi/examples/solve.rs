//! `solve FILE.obf` prints a best move and the exact score for each position, such as `G8 +18`.
//! Empty squares go to the winner. Where the mover has no move, the move is `pass`.

#[cfg(test)]
mod corpus;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use reversi::Board;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("usage: solve FILE.obf");
        return ExitCode::from(2);
    };
    match solve_file(Path::new(path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn solve_file(path: &Path) -> Result<(), Box<dyn Error>> {
    for board in positions(&std::fs::read_to_string(path)?)? {
        writeln!(io::stdout(), "{}", answer(board))?;
    }
    Ok(())
}

/// What follows a `;` is a note, and a line that starts with `%` is a comment.
fn positions(text: &str) -> Result<Vec<Board>, String> {
    let lines = text.lines().map(str::trim).zip(1..);
    let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('%'));
    lines
        .map(|(line, number)| {
            line.split(';').next().and_then(Board::parse).ok_or_else(|| {
                format!("line {number}: write 64 squares of X, O or -, then X or O to move")
            })
        })
        .collect()
}

fn answer(board: Board) -> String {
    match reversi::solve(board) {
        (Some(square), score) => format!("{square} {score:+}"),
        (None, score) => format!("pass {score:+}"),
    }
}

#[test]
fn empty_squares_go_to_the_winner_and_a_pass_is_named() {
    let rest = "-".repeat(62);
    let text = format!("% three lines\nXO{rest} X; a note\n\nXO{rest} O\nXX{rest} O\n");
    let answers: Vec<_> = positions(&text).unwrap().into_iter().map(answer).collect();
    assert_eq!(answers, ["C1 +64", "pass -64", "pass -64"]);
}

#[test]
fn a_bad_line_is_named() {
    let squares = "-".repeat(64);
    for line in [squares.clone(), format!("{squares}- X"), format!("?{} X", &squares[1..])] {
        assert!(positions(&format!("\n{line}")).unwrap_err().starts_with("line 2:"), "{line}");
    }
}

#[test]
#[ignore = "needs the outside files that KYOTAI_CORPUS names"]
fn corpus_fforum_positions_get_a_best_move_and_the_exact_score() {
    let text = corpus::read("fforum-1-19.obf");
    let boards = positions(&text).unwrap();
    assert_eq!(boards.len(), 19);
    for (board, line) in boards.into_iter().zip(text.lines()) {
        let notes: Vec<_> =
            line.split(';').filter_map(|note| note.trim().split_once(':')).collect();
        let answer = answer(board);
        let (square, score) = answer.split_once(' ').unwrap();
        assert!(score == notes[0].1 && notes.contains(&(square, score)), "{answer} for {line}");
    }
}
