//! A game in the console, with all that can open over it.

use anyhow::Result;
use kyotai::prelude::*;
use kyotai_console::words;
use kyotai_format::limits::PADS;
use kyotai_host::{CartImage, Controls, Name, Picture, Session, Setup, VideoChip};

use crate::inspector::Inspector;
use crate::menus::{Exit, Order, SystemMenu};
use crate::{NameEntry, Shell, assets, cards, look};

/// The cart shows its own result for this long before a high score is signed.
pub const RESULT_FRAMES: u32 = 180;

enum Overlay {
    Menu(SystemMenu),
    Signing(NameEntry),
    /// With the row to mark.
    Table(Option<usize>),
    /// With where the replay is, or why there is none.
    Crash(String),
}

/// What came of an update.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Ran,
    Waited,
    Quit,
}

pub(crate) struct Play {
    pub(crate) session: Session,
    exit: Exit,
    overlay: Option<Overlay>,
    inspector: Box<Inspector>,
    /// A score in the table that waits for a name, and the frames since.
    unsigned: Option<(u32, u32)>,
    name: Name,
    unplugged: [bool; PADS],
    /// The present crash has been written down, and where.
    crash_note: Option<String>,
}

impl Play {
    pub(crate) fn start(
        shell: &mut Shell,
        cart: &CartImage,
        mut setup: Setup,
        exit: Exit,
    ) -> Result<Self> {
        (setup.journal, setup.history) = (true, true);
        let session = Session::start(cart, setup)?;
        shell.stage.swallow();
        Ok(Self {
            session,
            exit,
            overlay: None,
            inspector: Box::default(),
            unsigned: None,
            name: Name(['A'; 3]),
            // A pad that went missing earlier is no reason to pause.
            unplugged: [true; PADS],
            crash_note: None,
        })
    }

    /// Goes on with another session, leaving the inspector as it is.
    pub(crate) fn replace(&mut self, shell: &mut Shell, session: Session) {
        shell.unsaved.extend(self.session.take_unsaved());
        (self.session, self.overlay, self.unsigned, self.crash_note) = (session, None, None, None);
    }

    pub(crate) fn uses_pointer(&self) -> bool {
        self.session.cart().info.pointer || self.overlay.is_some() || self.inspector.is_open()
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Result<Turn> {
        let turn = self.take_turn(shell, controls, video)?;
        shell.follow(&mut self.session, turn == Turn::Ran);
        Ok(turn)
    }

    fn take_turn(
        &mut self,
        shell: &mut Shell,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Result<Turn> {
        let before = std::mem::replace(&mut self.unplugged, controls.unplugged);
        let lost = (0..PADS).find(|&player| controls.unplugged[player] && !before[player]);
        let may_run = self.inspector.update(shell, controls.hotkey, &mut self.session, video);
        if self.session.fault().is_none() {
            self.crash_note = None;
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Crash(_)));
        }
        if self.overlay.is_some() {
            return Ok(self.update_overlay(shell, controls));
        }
        if self.session.fault().is_some() {
            self.overlay = Some(Overlay::Crash(self.note_crash(shell)));
        } else if controls.home || lost.is_some() {
            self.overlay = Some(self.open_menu(shell, lost));
        } else if may_run {
            self.session.step(shell.stage.cart_input(), shell.stage.view(), video)?;
            self.inspector.after_step(shell, &mut self.session, video);
            self.keep_score(shell);
            return Ok(Turn::Ran);
        }
        Ok(Turn::Waited)
    }

    fn open_menu(&mut self, shell: &mut Shell, unplugged: Option<usize>) -> Overlay {
        if let Some(saves) = self.session.saves() {
            saves.list_kept();
        }
        Overlay::Menu(SystemMenu::open(shell, self.exit, unplugged))
    }

    fn update_overlay(&mut self, shell: &mut Shell, controls: &Controls) -> Turn {
        let answered = shell.stage.confirmed() || shell.stage.cancelled() || controls.home;
        let id = self.session.cart().info.id;
        self.overlay = match &mut self.overlay {
            Some(Overlay::Menu(menu)) => {
                match menu.update(shell, controls, Some(&mut self.session)) {
                    None => return Turn::Waited,
                    Some(Order::Resume) => None,
                    Some(Order::Restart) => {
                        self.session.restart(fastrand::u64(..));
                        self.unsigned = None;
                        None
                    }
                    Some(Order::BringBack(kept)) => {
                        match self.session.bring_back(&kept, fastrand::u64(..)) {
                            Ok(()) => shell.stage.say(words::BROUGHT_BACK),
                            Err(error) => shell.stage.warn(error),
                        }
                        self.unsigned = None;
                        None
                    }
                    Some(Order::Quit) => {
                        self.overlay = None;
                        return Turn::Quit;
                    }
                }
            }
            Some(Overlay::Signing(entry)) => {
                let name = entry.update(&mut shell.stage).or(controls.home.then_some(Name::NOBODY));
                let Some(name) = name else { return Turn::Waited };
                self.name = if name == Name::NOBODY { self.name } else { name };
                let row = shell.scores.sign(id, entry.score(), name);
                shell.keep_scores();
                Some(Overlay::Table(row))
            }
            Some(Overlay::Crash(_)) if answered => Some(self.open_menu(shell, None)),
            _ if answered => {
                shell.stage.swallow();
                None
            }
            _ => return Turn::Waited,
        };
        Turn::Waited
    }

    /// A score goes into the table at once, so that nothing can lose it, and is signed later.
    fn keep_score(&mut self, shell: &mut Shell) {
        let id = self.session.cart().info.id;
        if let Some(result) = self.session.ranked_result()
            && shell.scores.add(id, result.score).is_some()
        {
            shell.keep_scores_soon();
            self.unsigned = Some((result.score, 0));
        }
        let is_due = |(_, waited): &mut (u32, u32)| {
            *waited += 1;
            *waited >= RESULT_FRAMES || self.session.output().play_started
        };
        if let Some((score, _)) = self.unsigned.take_if(is_due)
            && let Some(row) = shell.scores.unsigned(id, score)
        {
            let entry = NameEntry::open(&mut shell.stage, row, score, self.name);
            self.overlay = Some(Overlay::Signing(entry));
        }
    }

    fn note_crash(&mut self, shell: &mut Shell) -> String {
        shell.stage.swallow();
        let session = &mut self.session;
        let note = self.crash_note.get_or_insert_with(|| {
            shell.stage.io.play(assets::SFX_CRASH);
            let id = session.cart().info.id;
            let kept = session.replay().and_then(|replay| shell.data.keep_crash(id, &replay));
            let note =
                kept.map_or_else(|error| format!("{error:#}"), |path| path.display().to_string());
            if let Some(crash) = session.crash() {
                kyotai_host::warn(format_args!("{crash}\nits replay: {note}"));
            }
            note
        });
        note.clone()
    }

    /// The picture, with whatever `over` adds on top.
    pub(crate) fn picture<'a>(
        &'a mut self,
        shell: &'a mut Shell,
        over: impl FnOnce(&mut Screen),
    ) -> Picture<'a> {
        let (info, view) = (self.session.cart().info, shell.stage.view());
        shell.stage.start_drawing();
        if self.overlay.is_some() || self.inspector.is_showing() {
            look::game(&mut shell.stage.screen);
        }
        let screen = &mut *shell.stage.screen;
        match &self.overlay {
            None => self.inspector.draw(screen, &mut self.session, view),
            Some(Overlay::Menu(menu)) => menu.draw(shell, &info, Some(&self.session)),
            Some(Overlay::Signing(entry)) => {
                look::dim(screen);
                entry.draw(screen);
            }
            &Some(Overlay::Table(row)) => {
                look::dim(screen);
                cards::scores(screen, &info, shell.scores.of(info.id), row);
                look::footer(screen, &[look::OK]);
            }
            Some(Overlay::Crash(note)) => draw_crash(screen, &self.session, note),
        }
        over(&mut shell.stage.screen);
        Picture { cart: self.session.scene(view), shell: shell.stage.scene() }
    }

    /// A save that cannot be written yet is left with the shell.
    pub(crate) fn finish(mut self, shell: &mut Shell, video: &mut dyn VideoChip) -> Result<()> {
        shell.unsaved.extend(self.session.take_unsaved());
        kyotai_host::all_of([self.inspector.finish(), self.session.finish(video)])
    }
}

fn draw_crash(screen: &mut Screen, session: &Session, note: &str) {
    look::wall(screen);
    let (x, y) =
        look::card(screen, Phrase::new("The cart has stopped", "カートが とまりました"), 288, 150);
    screen.text(session.cart().info.title, (x, y + 2)).color(look::MINT);
    screen.set_clip((x, y, 288, 104));
    if let Some(fault) = session.fault() {
        screen.text(fault, (x, y + 20)).wrap(288);
    }
    screen.set_clip((x, y, 288, 150));
    screen.rect((x, y + 104, 288, 1), look::RAISED);
    let replay = Phrase::new("A replay of this, for its author:", "作者に おくれる リプレイ:");
    screen.text(replay, (x, y + 108)).color(look::DIM);
    screen.text(note, (x, y + 123)).font(Font::Small).line_gap(1).wrap(288).color(look::GOLD);
    screen.set_clip(Rect::SCREEN);
    look::footer(screen, &[(&[Button::A], Phrase::new("Menu", "メニュー"))]);
}
