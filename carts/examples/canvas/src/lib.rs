//! Falling sand. The grains are an array in the state, and that array is the picture.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "canvas",
    title = "Canvas",
    title_ja = "キャンバス",
    controls = &[
        Control::new(Control::DPAD, "Move", "うごかす"),
        Control::new(&[Button::A], "Pour sand", "すなをながす"),
        Control::new(&[Button::B], "Draw a ledge", "たなをかく"),
        Control::new(&[Button::X], "Start again", "やりなおす"),
    ],
);

const SCALE: i32 = 4;
const COLUMNS: usize = (WIDTH / SCALE) as usize;
const ROWS: usize = (HEIGHT / SCALE) as usize;
/// A cell is the number of its colour: air, a ledge, and then each sand in two shades.
const AIR: u8 = 0;
const LEDGE: u8 = 1;
const FIRST_SAND: u8 = 2;
const SANDS: [u32; 5] = [0xf8d878, 0xf89858, 0xe85878, 0xa868d0, 0x58c8d8];

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// The picture, by rows.
    pub cells: [[u8; COLUMNS]; ROWS],
    /// In cells.
    spout: (i32, i32),
}

impl Cart for Game {
    const POWER_ON: Self = Game { cells: [[AIR; COLUMNS]; ROWS], spout: (30, 6) };

    fn boot(&mut self, _: &mut Io) {
        self.start_again();
    }

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        if io.frame().is_multiple_of(2) {
            let (across, down) = pad.dpad();
            self.spout.0 = (self.spout.0 + across).clamp(2, COLUMNS as i32 - 3);
            self.spout.1 = (self.spout.1 + down).clamp(0, ROWS as i32 - 1);
        }
        let (column, row) = (self.spout.0 as usize, self.spout.1 as usize);
        let sand = FIRST_SAND + 2 * (io.frame() as usize / 40 % SANDS.len()) as u8;
        for cell in &mut self.cells[row][column - 2..=column + 2] {
            if pad.held(Button::B) {
                *cell = LEDGE;
            } else if pad.held(Button::A) && *cell == AIR && io.rng().chance(3, 4) {
                *cell = sand + u8::from(io.rng().chance(1, 3));
            }
        }
        if pad.pressed(Button::X) {
            self.start_again();
        }
        self.let_fall(io.rng());
    }

    fn draw(&self, screen: &mut Screen) {
        for band in 0..8 {
            let color = Color::hex(0x181838).mix(Color::hex(0x484080), band * 4);
            screen.rect((0, band * 30, WIDTH, 30), color);
        }
        let mut colors = [Color::hex(0xd0d8f0); FIRST_SAND as usize + 2 * SANDS.len()];
        for (shades, sand) in colors[FIRST_SAND.into()..].chunks_mut(2).zip(SANDS.map(Color::hex)) {
            shades.copy_from_slice(&[sand, sand.mix(Color::BLACK, 4)]);
        }
        screen
            .pixels(&self.cells, (0, 0))
            .origin((0, 0))
            .scale(SCALE)
            .colors(&colors)
            .clear_where(AIR);

        let (x, y) = (self.spout.0 * SCALE + SCALE / 2, self.spout.1 * SCALE);
        screen.polygon(
            [(x - 18, y - 16), (x + 18, y - 16), (x + 10, y + 4), (x - 10, y + 4)],
            Color::GRAY,
        );
        screen.rect((x - 20, y - 18, 40, 4), Color::WHITE);
    }
}

impl Game {
    fn start_again(&mut self) {
        self.cells.as_flattened_mut().fill(AIR);
        self.cells[24][20..38].fill(LEDGE);
        self.cells[34][46..66].fill(LEDGE);
    }

    /// From the bottom up, so that a grain moves once.
    fn let_fall(&mut self, rng: &mut Rng) {
        for row in (0..ROWS - 1).rev() {
            let side = if rng.chance(1, 2) { 1 } else { -1 };
            for column in 0..COLUMNS {
                if self.cells[row][column] < FIRST_SAND {
                    continue;
                }
                let below = [0, side, -side].map(|step| column.wrapping_add_signed(step));
                if let Some(to) =
                    below.into_iter().find(|&to| self.cells[row + 1].get(to) == Some(&AIR))
                {
                    self.cells[row + 1][to] = core::mem::replace(&mut self.cells[row][column], AIR);
                }
            }
        }
    }
}
