//! Scores tables from standard input: four numbers from 1 to 13 a line, then `late` if the face
//! cards are gone.
//!
//! ```text
//! $ echo "10 5 2 1 late" | cargo run -q -p kyotai-greed --example score
//! 20 5 2 13
//! ```

use std::io::{self, Write};
use std::process::ExitCode;

use greed::{Card, Scoring};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for (line, number) in io::stdin().lines().zip(1u64..) {
        let scores = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => score(&line),
            Err(error) => {
                eprintln!("line {number}: {error}");
                return ExitCode::FAILURE;
            }
        };
        match scores.map(|[a, b, c, d]| writeln!(io::stdout(), "{a} {b} {c} {d}")) {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return ExitCode::FAILURE,
            Err(problem) => {
                eprintln!("line {number}: {problem}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn score(line: &str) -> Result<[i32; 4], String> {
    let mut words: Vec<_> = line.split_whitespace().collect();
    let late = words.pop_if(|word| *word == "late").is_some();
    let card = |word: &str| match word.parse().ok().and_then(Card::new) {
        None => Err(format!("`{word}` is not a number from 1 to 13")),
        Some(card) if late && card.is_face() => {
            Err(format!("{word} is a face card, but `late` says that they are gone"))
        }
        Some(card) => Ok(card),
    };
    let cards = words.into_iter().map(card).collect::<Result<Vec<_>, _>>()?;
    let table = cards.as_slice().try_into();
    let table = table.map_err(|_| format!("a table has four cards, not {}", cards.len()))?;
    Ok(Scoring { late, ..Scoring::default() }.judge(table).map(|verdict| verdict.points))
}

#[test]
fn a_line_is_scored() {
    assert_eq!(score("12 9 4 1"), Ok([-12, 9, 4, 12]));
    assert_eq!(score(" 10\t5 2 1  late\r"), Ok([20, 5, 2, 13]));
}

#[test]
fn a_bad_line_is_refused_with_the_reason() {
    for (line, reason) in [
        ("11 5 2 1 late", "11 is a face card"),
        ("14 5 2 1", "`14` is not"),
        ("0 5 2 1", "`0` is not"),
        ("late 1 2 3 4", "`late` is not"),
        ("1 2 3", "not 3"),
        ("1 2 3 4 5 late", "not 5"),
    ] {
        assert!(score(line).is_err_and(|problem| problem.contains(reason)), "{line}");
    }
}
