//! Binding a device's controls, one button after another.

use kyotai::prelude::*;
use kyotai_console::{Controls, Device, Host, Remap};

use crate::Stage;
use crate::look::{self, DIM, GOLD, INK, MINT, RAISED, ROSE};

const WAIT_FRAMES: u32 = 300;
/// The directions, A and B. Without them nobody could get back here.
const NEEDED: usize = 6;

/// Each button's name, and its box on a picture of a pad.
const BUTTONS: [(Phrase, (i32, i32, i32, i32)); Button::ALL.len()] = [
    (Phrase::new("Up", "うえ"), (29, 22, 12, 12)),
    (Phrase::new("Down", "した"), (29, 46, 12, 12)),
    (Phrase::new("Left", "ひだり"), (17, 34, 12, 12)),
    (Phrase::new("Right", "みぎ"), (41, 34, 12, 12)),
    (Phrase::new("A", ""), (119, 47, 12, 12)),
    (Phrase::new("B", ""), (132, 34, 12, 12)),
    (Phrase::new("X", ""), (106, 34, 12, 12)),
    (Phrase::new("Y", ""), (119, 21, 12, 12)),
    (Phrase::new("L", ""), (22, 0, 30, 7)),
    (Phrase::new("R", ""), (108, 0, 30, 7)),
    (Phrase::new("Start", "スタート"), (83, 42, 14, 6)),
    (Phrase::new("Select", "セレクト"), (63, 42, 14, 6)),
];

/// The page that asks for each button in turn. It belongs to the first device that answers.
pub struct Remapper {
    device: Option<Device>,
    player: usize,
    remap: Remap,
    next: usize,
    waited: u32,
}

impl Remapper {
    /// What its row in a menu says.
    pub const TITLE: Phrase = Phrase::new("Remap buttons", "ボタンの わりあて");

    /// If the keyboard answers, its keys go to the player who pressed last.
    pub fn open(stage: &Stage) -> Self {
        let player = stage.last_player().min(1);
        Self { device: None, player, remap: Remap::default(), next: 0, waited: 0 }
    }

    /// Returns whether it has ended, with the remap kept or given up.
    pub fn update(&mut self, stage: &mut Stage, host: &mut dyn Host, controls: &Controls) -> bool {
        self.waited += 1;
        let press =
            controls.raw_press.filter(|&(from, _)| *self.device.get_or_insert(from) == from);
        let is_needed = self.next < NEEDED;
        let (timed_out, taken) =
            (self.waited > WAIT_FRAMES, |switch| self.remap.0.contains(&Some(switch)));
        if controls.home || timed_out && is_needed {
            stage.play(look::BACK);
            stage.swallow();
            return true;
        }
        match press.map(|(_, switch)| (!taken(switch)).then_some(switch)) {
            Some(None) if is_needed => stage.play(look::REFUSE),
            None if !timed_out => {}
            switch => {
                stage.play(look::MOVE);
                self.remap.0[self.next] = switch.flatten();
                (self.next, self.waited) = (self.next + 1, 0);
            }
        }
        let Some(device) = self.device.filter(|_| self.next == BUTTONS.len()) else { return false };
        host.remap(Some((device, self.player, self.remap)));
        stage.say(Phrase::new("Buttons saved", "ボタンを ほぞんしました"));
        stage.swallow_all();
        true
    }

    /// Draws it.
    pub fn draw(&self, screen: &mut Screen) {
        let (x, y) = look::card(screen, Self::TITLE, 240, 152);
        let corner = Vec2::pixels(x + 40, y + 4);
        for (grow, color) in [(1, INK), (0, RAISED)] {
            screen.rect(Rect::at(corner + (35, 8), Vec2::pixels(90, 54)).grown(grow), color);
            for grip in [35, 125] {
                screen.circle(corner + (grip, 40), 32 + grow, color);
            }
        }
        for (number, &(_, area)) in BUTTONS.iter().enumerate() {
            let color = match self.remap.0[number] {
                _ if number == self.next => ROSE.mix(GOLD, 16 + look::sway(screen, 16)),
                Some(_) => MINT,
                None => DIM,
            };
            let area = Rect::from(area).moved(corner);
            for (grow, color) in [(1, INK), (0, color)] {
                match number {
                    4..8 => drop(screen.circle(area.center(), 6 + grow, color)),
                    _ => drop(screen.rect(area.grown(grow), color)),
                }
            }
        }
        let name = BUTTONS[self.next].0;
        screen.text(name, (WIDTH / 2, y + 82)).center().scale(2).color(GOLD).outline(INK);
        let ask =
            Phrase::new("Press the control for this button", "わりあてる ボタンを おしてください");
        screen.text(ask, (WIDTH / 2, y + 110)).center();
        let hint = match self.next {
            ..NEEDED => Phrase::new("Wait to cancel", "まつと キャンセル"),
            _ => Phrase::new(
                "To skip it, wait or press a used one",
                "まつか おなじボタンで スキップ",
            ),
        };
        screen.text(hint, (WIDTH / 2, y + 126)).center().color(DIM);
        let left = WAIT_FRAMES.saturating_sub(self.waited).into();
        look::gauge(screen, (x + 20, y + 145, 200, 3), left, WAIT_FRAMES.into(), MINT);
    }
}
