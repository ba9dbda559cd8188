//! A game in the console, with all that can open over it.

use kyotai::prelude::*;
use kyotai_console::{Controls, Host, Name, Resumed};
use kyotai_format::limits::PADS;
use kyotai_machine::replay::Step;

use crate::inspector::Inspector;
use crate::menus::{Order, Question, SystemMenu};
use crate::{NameEntry, Stage, assets, cards, look};

/// The cart shows its own result for this long before a high score is signed.
pub const RESULT_FRAMES: u32 = 180;

const CHANGED: Question = Question::new(
    Phrase::new("The game has changed since then", "ゲームが かわって つづけられません"),
    [
        Phrase::new("Go on with my latest save", "さいごの セーブで あそぶ"),
        Phrase::new("Use the save of that moment", "そのときの セーブを つかう"),
    ],
);

const BEHIND: Question = Question::new(
    Phrase::new("You have saved since you left", "中断のあとに セーブしています"),
    [
        Phrase::new("Start from my latest save", "さいごの セーブで あそぶ"),
        Phrase::new("Go back to where I left", "中断した ところに もどる"),
    ],
);

enum Overlay {
    Menu(SystemMenu),
    /// A moment could not be taken up, and its save is offered.
    Changed(Question),
    /// The game that was resumed is older than its save, as after a power cut.
    Behind(Question),
    Signing(NameEntry),
    /// With the row to mark.
    Table(Option<usize>),
    Crash,
}

impl Overlay {
    fn after(resumed: Resumed) -> Option<Self> {
        (resumed == Resumed::OnlyItsSave).then_some(Self::Changed(CHANGED))
    }
}

/// What came of an update.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Ran,
    Waited,
    Quit,
}

pub(crate) struct Play {
    overlay: Option<Overlay>,
    inspector: Inspector,
    /// A score in the table that waits for a name, and the frames since.
    unsigned: Option<(u32, u32)>,
    name: Name,
    /// The player has quit, and signs a score on the way out.
    is_leaving: bool,
    unplugged: [bool; PADS],
}

impl Play {
    pub(crate) fn new(resumed: Resumed) -> Self {
        Self {
            overlay: Overlay::after(resumed),
            inspector: Inspector::default(),
            unsigned: None,
            name: Name(['A'; 3]),
            is_leaving: false,
            // A pad that went missing earlier is no reason to pause.
            unplugged: [true; PADS],
        }
    }

    pub(crate) fn ask_whether_to_go_back(&mut self) {
        self.overlay = Some(Overlay::Behind(BEHIND));
    }

    pub(crate) fn close_all(&mut self) {
        self.overlay = None;
        self.unsigned = None;
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.overlay.is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Menu(_)))
    }

    pub(crate) fn is_inspecting(&self) -> bool {
        self.inspector.is_open()
    }

    pub(crate) fn uses_pointer(&self, host: &mut dyn Host) -> bool {
        let by_the_cart = host.game().is_some_and(|game| game.about.uses_pointer());
        by_the_cart || self.is_covered() || self.is_inspecting()
    }

    pub(crate) fn update(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> Turn {
        let before = core::mem::replace(&mut self.unplugged, controls.unplugged);
        let lost = (0..PADS).find(|&player| controls.unplugged[player] && !before[player]);
        let may_run = self.inspector.update(stage, controls.hotkey, host);
        let has_crashed = host.game().is_some_and(|game| game.progress.fault().is_some());
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Crash) && !has_crashed);
        let mut turn = Turn::Waited;
        if self.overlay.is_some() {
            turn = self.update_overlay(stage, host, controls);
        } else if has_crashed {
            stage.swallow();
            stage.play(assets::SFX_CRASH);
            host.crash_note();
            self.overlay = Some(Overlay::Crash);
        } else if controls.home || controls.has_left || lost.is_some() {
            self.overlay = Some(Overlay::Menu(SystemMenu::over_game(stage, host, lost)));
        } else if may_run {
            let frame = |host: &mut dyn Host| host.game().map(|game| game.progress.frame());
            let before = frame(host);
            host.step(Step { input: stage.cart_input(), view: stage.view() });
            if frame(host) == before {
                return Turn::Waited;
            }
            self.inspector.after_step(host);
            self.keep_score(stage, host);
            return Turn::Ran;
        }
        host.idle();
        turn
    }

    fn update_overlay(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> Turn {
        let answered = stage.confirmed() || stage.cancelled() || controls.home;
        self.overlay = match &mut self.overlay {
            Some(Overlay::Menu(menu)) => match menu.update(stage, host, controls) {
                None => return Turn::Waited,
                Some(Order::Resume) => None,
                Some(Order::Elsewhere(resumed)) => {
                    self.unsigned = None;
                    Overlay::after(resumed)
                }
                Some(Order::Quit) => {
                    self.overlay = None;
                    self.is_leaving = true;
                    self.unsigned
                        .take()
                        .inspect(|&(score, _)| self.ask_for_a_name(score, stage, host));
                    return if self.is_covered() { Turn::Waited } else { Turn::Quit };
                }
            },
            Some(Overlay::Changed(question)) => {
                let Some(is_yes) = question.update(stage) else { return Turn::Waited };
                if is_yes {
                    host.take_up_moments_save();
                }
                stage.swallow();
                None
            }
            Some(Overlay::Behind(question)) => {
                let Some(is_yes) = question.update(stage) else { return Turn::Waited };
                if !is_yes {
                    host.restart();
                }
                stage.swallow();
                None
            }
            Some(Overlay::Signing(entry)) => {
                let name = entry.update(stage).or(controls.home.then_some(Name::NOBODY));
                let Some(name) = name else { return Turn::Waited };
                self.name = if name == Name::NOBODY { self.name } else { name };
                let mut row = None;
                host.change_scores(&mut |table| row = table.sign(entry.score(), name), true);
                let place = |table: kyotai_console::Table| {
                    table.iter().rposition(|row| (row.name, row.score) == (name, entry.score()))
                };
                Some(Overlay::Table(row.and_then(|_| place(cards::scores_of(host, None)))))
            }
            Some(Overlay::Crash) if answered => {
                Some(Overlay::Menu(SystemMenu::over_game(stage, host, None)))
            }
            _ if answered => {
                stage.swallow();
                None
            }
            _ => return Turn::Waited,
        };
        if self.is_leaving && !self.is_covered() { Turn::Quit } else { Turn::Waited }
    }

    /// A score goes into the table at once, so that nothing can lose it, and is signed later.
    fn keep_score(&mut self, stage: &mut Stage, host: &mut dyn Host) {
        let Some(game) = host.game() else { return };
        let (result, has_begun_again) = (game.progress.ranked_result(), game.output().play_started);
        if let Some(result) = result.filter(|_| host.offers().scores)
            && cards::scores_of(host, None).add(result.score).is_some()
        {
            host.change_scores(&mut |table| _ = table.add(result.score), false);
            self.unsigned = Some((result.score, 0));
        }
        let is_due = |(_, waited): &mut (u32, u32)| {
            *waited += 1;
            *waited >= RESULT_FRAMES || has_begun_again
        };
        if let Some((score, _)) = self.unsigned.take_if(is_due) {
            self.ask_for_a_name(score, stage, host);
        }
    }

    fn ask_for_a_name(&mut self, score: u32, stage: &mut Stage, host: &mut dyn Host) {
        if let Some(row) = cards::scores_of(host, None).unsigned(score) {
            self.overlay = Some(Overlay::Signing(NameEntry::open(stage, row, score, self.name)));
        }
    }

    pub(crate) fn draw(&self, host: &mut dyn Host, screen: &mut Screen) {
        match &self.overlay {
            None => self.inspector.draw(screen, host),
            Some(Overlay::Menu(menu)) => menu.draw(screen, host),
            Some(Overlay::Changed(question) | Overlay::Behind(question)) => {
                look::dim(screen);
                question.draw(screen);
            }
            Some(Overlay::Signing(entry)) => {
                look::dim(screen);
                entry.draw(screen);
            }
            &Some(Overlay::Table(row)) => {
                let table = cards::scores_of(host, None);
                look::dim(screen);
                host.game().inspect(|game| cards::scores(screen, game.about, &table, row));
                look::footer(screen, &[look::OK]);
            }
            Some(Overlay::Crash) => draw_crash(screen, host),
        }
    }
}

fn draw_crash(screen: &mut Screen, host: &mut dyn Host) {
    let Some(game) = host.game() else { return };
    look::wall(screen);
    let (x, y) =
        look::card(screen, Phrase::new("The cart has stopped", "カートが とまりました"), 288, 150);
    screen.text(game.about.title(), (x, y + 2)).color(look::MINT);
    screen.set_clip((x, y, 288, 104));
    if let Some(fault) = game.progress.fault() {
        screen.text(fault, (x, y + 20)).wrap(288);
    }
    screen.set_clip((x, y, 288, 150));
    let note = host.crash_note();
    if !note.is_empty() {
        screen.rect((x, y + 104, 288, 1), look::RAISED);
        let replay = Phrase::new("A replay of this, for its author:", "作者に おくれる リプレイ:");
        screen.text(replay, (x, y + 108)).color(look::DIM);
        screen.text(note, (x, y + 123)).font(Font::Small).line_gap(1).wrap(288).color(look::GOLD);
    }
    screen.set_clip(Rect::SCREEN);
    look::footer(screen, &[(&[Button::A], Phrase::new("Menu", "メニュー"))]);
}
