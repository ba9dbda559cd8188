use kyotai::prelude::*;

/// Whether the first player pressed A or Start.
pub fn confirmed(io: &Io) -> bool {
    confirmed_by(io, 0)
}

fn confirmed_by(io: &Io, pad: usize) -> bool {
    io.pad(pad).pressed(Button::A) || io.pad(pad).pressed(Button::Start)
}

/// A cursor in a column of choices. [`Panel::menu`](crate::Panel::menu) draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The chosen row, from 0.
    pub row: usize,
}

impl Menu {
    /// On the first row.
    pub const TOP: Self = Self { row: 0 };

    /// Follows up and down, round the ends and with a `tick`. Returns the row once it is confirmed.
    pub fn update(&mut self, io: &mut Io, rows: usize, tick: Sound) -> Option<usize> {
        let step = io.pad(0).steps().1;
        if step != 0 {
            io.play(tick);
        }
        self.row = (self.row as i32 + step).rem_euclid(rows.max(1) as i32) as usize;
        confirmed(io).then_some(self.row)
    }

    /// As [`update`](Self::update), for the pointer too, and for the first so many `pads`. A pointer at
    /// rest leaves the choice to the pads.
    pub fn update_pointed(
        &mut self,
        io: &mut Io,
        rows: Rows,
        pads: usize,
        tick: Sound,
    ) -> Option<usize> {
        let before = self.row;
        let chosen = self.follow(io, rows, pads);
        if self.row != before {
            io.play(tick);
        }
        chosen
    }

    fn follow(&mut self, io: &Io, rows: Rows, pads: usize) -> Option<usize> {
        let pointer = io.pointer();
        let is_clicked = pointer.pressed(PointerButton::Primary);
        let pointed =
            pointer.at().filter(|_| is_clicked || pointer.moved()).and_then(|at| rows.under(at));
        let step: i32 = (0..pads).map(|pad| io.pad(pad).steps().1).sum();
        let stepped = (self.row as i32 + step.signum()).rem_euclid(rows.count.max(1));
        self.row = pointed.unwrap_or(stepped as usize);
        let is_pressed = (0..pads).any(|pad| confirmed_by(io, pad));
        (is_pressed || is_clicked && pointed.is_some()).then_some(self.row)
    }
}

/// Where a menu's rows are on the screen. [`Panel::rows`](crate::Panel::rows) gives a panel's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    first: Rect,
    count: i32,
}

impl Rows {
    /// So many boxes like `first`, each straight under the last.
    pub const fn new(first: Rect, count: usize) -> Self {
        Self { first, count: count as i32 }
    }

    fn under(self, point: Vec2) -> Option<usize> {
        (0..self.count)
            .position(|row| self.first.moved((0, self.first.size.y * row)).contains(point))
    }
}

#[cfg(test)]
mod tests {
    use kyotai::host::HostIo;
    use kyotai_test::Input;

    use super::*;

    #[test]
    fn the_pointer_and_the_pads_share_a_menu() {
        let (mut io, mut menu) = (kyotai_test::io_with_save(1, &[]), Menu::TOP);
        let mut step = |buttons: &[Button], at, is_down: bool| {
            let mut input = Input::holding(buttons);
            input.pads.swap(0, 1);
            input.pointer.present = 1;
            input.pointer.at = at;
            input.pointer.buttons = PointerButton::Primary.bit() * u16::from(is_down);
            io.begin(&input);
            (menu.follow(&io, Rows::new(Rect::pixels(100, 50, 80, 10), 3), 2), menu.row)
        };
        assert_eq!(step(&[], [99, 75], true), (None, 0));
        assert_eq!(step(&[], [100, 75], false), (None, 2));
        assert_eq!(step(&[Button::Down], [100, 75], false), (None, 0));
        assert_eq!(step(&[Button::A], [100, 75], false), (Some(0), 0));
        assert_eq!(step(&[], [100, 75], true), (Some(2), 2));
    }
}
