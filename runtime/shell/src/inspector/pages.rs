//! What the inspector shows. It speaks English only, as the compiler does.

use kyotai::prelude::*;
use kyotai_console::{Game, Host};
use kyotai_format::limits::{
    FILL_PIXELS, FRAME_FUEL, LIST_BYTES, LIST_COMMANDS, STATE_BYTES, VOICES,
};

use super::{Inspector, Page, board};
use crate::look::{self, DIM, GOLD, INK, MINT, ROSE};

pub(super) const LINE: i32 = 9;
const TASK_ROWS: usize = 9;
const KEYS: &str = "F1 page  F5 pause  F6/F7 step  F8 slow  F9 GIF  F10 picture";

pub(super) fn small(screen: &mut Screen, words: impl Words, at: (i32, i32), color: Color) {
    screen.text(words, at).font(Font::Small).color(color);
}

pub(super) fn shade(screen: &mut Screen, top: i32, lines: i32) {
    screen.rect((0, top, WIDTH, lines * LINE + 2), INK).alpha(26);
}

impl Inspector {
    pub(crate) fn draw(&self, screen: &mut Screen, host: &mut dyn Host) {
        let is_filming = host.is_filming();
        let is_showing = self.is_open() || self.paused || self.slow || is_filming;
        let estimate = host.estimate().cloned();
        let Some(game) = &mut host.game().filter(|_| is_showing) else { return };
        match self.page {
            Some(Page::Meters) => {
                self.draw_boxes(screen, game);
                draw_meters(screen, game);
                estimate.inspect(|estimate| board::draw_meter(screen, 4 * LINE + 2, estimate));
                self.draw_log(screen);
            }
            Some(Page::Tasks) => {
                self.draw_boxes(screen, game);
                self.draw_tasks(screen, game);
            }
            Some(Page::Board) => _ = estimate.inspect(|estimate| board::draw(screen, estimate)),
            None => {}
        }
        if self.is_open() {
            shade(screen, HEIGHT - LINE - 2, 1);
            small(screen, KEYS, (4, HEIGHT - LINE), DIM);
        }
        let marks = [(self.paused, " PAUSED"), (self.slow, " SLOW"), (is_filming, " GIF")];
        let [paused, slow, gif] = marks.map(|(is_on, mark)| if is_on { mark } else { "" });
        let top = match self.page {
            Some(Page::Meters) => 5 * LINE + 7,
            Some(Page::Board) => board::LINES * LINE + 7,
            _ => 3,
        };
        let state = format_args!("frame {}{paused}{slow}{gif}", game.progress.frame());
        screen.text(state, (WIDTH - 4, top)).right().font(Font::Small).color(GOLD).outline(INK);
    }

    fn draw_boxes(&self, screen: &mut Screen, game: &mut Game) {
        let mut row = 0;
        let camera = game.machine.camera();
        game.machine.program.visit_tasks(&mut |task| {
            let selected = self.page == Some(Page::Tasks) && row == self.task;
            let area = task.area.moved(-Vec2::from(camera));
            let (area, color) = match area.size {
                Vec2::ZERO => (area.grown(1), DIM),
                _ => (area, MINT),
            };
            screen.rect(area, if selected { GOLD } else { color }).border(1 + i32::from(selected));
            if self.page == Some(Page::Tasks) {
                screen.text(task.slot, area.corner - (0, 9)).font(Font::Small).outline(INK);
            }
            row += 1;
        });
    }

    fn draw_tasks(&self, screen: &mut Screen, game: &mut Game) {
        let (first, top) = (self.task.saturating_sub(TASK_ROWS / 2), HEIGHT - 14 * LINE - 4);
        shade(screen, top, 13);
        small(screen, "slot     x     y kind (pause, then up and down)", (4, top + 2), DIM);
        let mut row = 0;
        game.machine.program.visit_tasks(&mut |task| {
            let ((x, y), slot, kind) = (task.area.center().floor(), task.slot, task.kind);
            if (first..first + TASK_ROWS).contains(&row) {
                let at = (4, top + 2 + (1 + row - first) as i32 * LINE);
                let color = if row == self.task { GOLD } else { Color::WHITE };
                small(screen, format_args!("{slot:4} {x:5} {y:5} {kind:?}"), at, color);
            }
            if row == self.task {
                screen.set_clip((0, top + 2 + 10 * LINE, WIDTH, 3 * LINE));
                let at = (4, top + 2 + 10 * LINE);
                let whole = format_args!("{kind:?}");
                screen.text(whole, at).font(Font::Small).line_gap(1).wrap(WIDTH - 8).color(MINT);
                screen.set_clip(Rect::SCREEN);
            }
            row += 1;
        });
        if row == 0 {
            small(screen, "No tasks. Cart::tasks shows a pool here.", (4, top + 2 + LINE), GOLD);
        }
    }

    fn draw_log(&self, screen: &mut Screen) {
        let lines = self.log.len() as i32;
        let top = HEIGHT - (lines + 1) * LINE - 4;
        if lines > 0 {
            shade(screen, top, lines);
        }
        for (row, line) in (0..).zip(&self.log) {
            small(screen, line, (4, top + 2 + row * LINE), Color::WHITE);
        }
    }
}

fn draw_meters(screen: &mut Screen, game: &Game) {
    let meter = game.machine.meter();
    let of = |part: u32, whole: usize| Some((u64::from(part), whole as u64));
    let meters = [
        ("tasks", of(meter.tasks.used, meter.tasks.capacity as usize)),
        ("commands", of(meter.list.commands, LIST_COMMANDS)),
        ("list", of(meter.list.bytes, LIST_BYTES)),
        ("fill", of(meter.list.fill, FILL_PIXELS as usize)),
        ("fuel", meter.fuel.map(|fuel| (fuel, FRAME_FUEL))),
        ("RAM", game.about.state_bytes().and_then(|bytes| of(bytes, STATE_BYTES))),
        ("voices", of(meter.voices, VOICES)),
    ];
    shade(screen, 0, 4);
    for (number, (name, reading)) in (0..).zip(meters) {
        let (x, y) = (4 + number / 4 * 160, 2 + number % 4 * LINE);
        small(screen, name, (x, y), DIM);
        let Some((part, whole)) = reading else {
            small(screen, "not counted", (x + 44, y), DIM);
            continue;
        };
        let color = if part * 10 > whole * 9 { ROSE } else { MINT };
        look::gauge(screen, (x + 44, y + 2, 40, 4), part, whole, color);
        let (unit, mark) = match whole {
            ..=9999 => (1, ""),
            FRAME_FUEL => (1000, "k"),
            _ => (1024, "K"),
        };
        let figures = format_args!("{}{mark}/{}{mark}", part / unit, whole / unit);
        small(screen, figures, (x + 88, y), Color::WHITE);
    }
    let (refused, glyphs) = (meter.tasks.refused, meter.list.missing_glyphs);
    let dropped = meter.dropped_commands.saturating_add(meter.dropped_sounds);
    let color = if refused | dropped | glyphs == 0 { DIM } else { ROSE };
    let losses = format_args!("refused {refused} dropped {dropped} boxes {glyphs}");
    small(screen, losses, (164, 2 + 3 * LINE), color);
}
