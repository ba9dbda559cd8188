//! Positions written out as rows of letters.

use super::{Cell, Cells, Field, Game, Rules, Setting, Side};

impl Game {
    /// The left is to move, with a full turn's points. `#` is a rock, and each letter a piece: `a`
    /// to `f` are the left's, and the capitals the right's.
    pub(crate) fn sketched(rows: &[&str], pawns: [(i32, i32); 2]) -> Self {
        let rules = Rules::STANDARD
            .with(Setting::Width, rows[0].len() as i32)
            .with(Setting::Height, rows.len() as i32);
        let marked = |mark: u8| -> Cells {
            let cells = rows.iter().zip(0..).flat_map(|(row, y)| {
                row.bytes().zip(0..).map(move |(letter, x)| (letter, Cell::new(x, y)))
            });
            cells.filter_map(|(letter, cell)| (letter == mark).then_some(cell)).collect()
        };
        let mut field = Field::new(rules, marked(b'#'));
        field.remove(field.area());
        for letter in b'a'..=b'f' {
            field.lay(Side::Left, marked(letter));
            field.lay(Side::Right, marked(letter.to_ascii_uppercase()));
        }
        for (side, (x, y)) in Side::BOTH.into_iter().zip(pawns) {
            debug_assert_eq!(field.owner(Cell::new(x, y)), Some(side));
            field.put_pawn(side, Cell::new(x, y));
        }
        let mut game = Self::on(field, rules, Side::Left, 0);
        game.position.points = [rules.get(Setting::Points), 0];
        game
    }
}
