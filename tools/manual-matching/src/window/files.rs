//! Opening, dropping and saving files, and the questions that go with them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Align2, Context, Key, Modifiers, RichText, Vec2};
use egui_file_dialog::{DialogState, FileDialog};
use encoding_rs::UTF_8;

use super::{App, theme};
use crate::names;
use crate::picture::is_picture;
use crate::session::{Other, Saving, Session};

/// The window hears nothing of the pointer during a drag, so a drop waits this long for news.
const POINTER_WAIT: Duration = Duration::from_millis(300);

/// What follows once the work is safe.
#[derive(Clone)]
pub(super) enum Next {
    Stay,
    New,
    Open(PathBuf),
    Quit,
}

/// Why the file dialog is open.
pub(super) enum Purpose {
    Open,
    Picture(usize),
    SaveAs(Next),
}

pub(super) enum Question {
    Unsaved(Next),
    Replace(Next),
    NotSaved(String, Next),
    NotOpened(String),
    WhichSide(PathBuf),
}

#[derive(Clone)]
enum Answer {
    Save(Other, Next),
    SaveAs(Next),
    Discard(Next),
    Side(usize, PathBuf),
    Cancel,
}

impl App {
    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some() || self.browser.is_some() || self.is_manual_open
    }

    /// Leaves this work for `next`, asking first if it is unsaved.
    pub(super) fn leave(&mut self, next: Next) {
        if self.session.document.is_unsaved() {
            (self.browser, self.is_manual_open) = (None, false);
            self.question = Some(Question::Unsaved(next));
        } else {
            self.go_on(next);
        }
    }

    fn go_on(&mut self, next: Next) {
        let session = match next {
            Next::Stay => return,
            Next::Quit => return self.is_done = true,
            Next::New => Ok(Session::blank(self.session.output().into())),
            Next::Open(file) => Session::resume(&file, file.clone(), UTF_8),
        };
        match session {
            Ok(session) => (self.session, self.panes) = (session, Default::default()),
            Err(error) => self.question = Some(Question::NotOpened(format!("{error:#}"))),
        }
    }

    pub(super) fn save(&mut self, new_name: Option<PathBuf>, other: Other, next: Next) {
        let output = new_name.unwrap_or_else(|| self.session.output().into());
        match self.session.save(&output, other) {
            Ok(Saving::Done) => {
                self.status = format!("Saved {}.", output.display());
                self.go_on(next);
            }
            Ok(Saving::OtherWorkInTheWay) => self.question = Some(Question::Replace(next)),
            Err(error) => self.question = Some(Question::NotSaved(format!("{error:#}"), next)),
        }
    }

    /// Opens a match file, or puts a picture on `side` or in the first frame that lacks one.
    fn open(&mut self, file: PathBuf, side: Option<usize>) {
        if !is_picture(&file) {
            return self.leave(Next::Open(file));
        }
        match side.or_else(|| self.panes.iter().position(|pane| pane.needs_picture())) {
            Some(side) => self.choose_picture(side, &file),
            None => self.question = Some(Question::WhichSide(file)),
        }
    }

    fn choose_picture(&mut self, side: usize, file: &Path) {
        match self.session.choose_picture(side, file) {
            // The name may be the same as before, with a file behind it now.
            Ok(()) => self.panes[side] = Default::default(),
            Err(error) => self.question = Some(Question::NotOpened(format!("{error:#}"))),
        }
    }

    pub(super) fn take_drops(&mut self, context: &Context) {
        let (files, now, pointer) = context.input(|input| {
            let files = input.raw.dropped_files.iter().filter_map(|file| file.path.clone());
            (files.collect::<Vec<_>>(), input.time, input.pointer.hover_pos())
        });
        match &files[..] {
            _ if self.is_asking() => {}
            [] => {}
            [file] => self.dropped = Some((file.clone(), now + POINTER_WAIT.as_secs_f64())),
            [first, second] => {
                self.choose_picture(0, first);
                self.choose_picture(1, second);
            }
            _ => {
                let advice = "Drop one picture, two pictures or one match file.";
                self.question = Some(Question::NotOpened(advice.into()));
            }
        }
        if let Some((file, _)) =
            self.dropped.take_if(|(_, until)| pointer.is_some() || now >= *until)
        {
            let mut frames = self.panes.iter().map(|pane| pane.frame.zip(pointer));
            let side = frames.position(|it| it.is_some_and(|(frame, at)| frame.contains(at)));
            self.open(file, side);
        } else if self.dropped.is_some() {
            context.request_repaint_after(POINTER_WAIT);
        }
    }

    pub(super) fn browse(&mut self, purpose: Purpose) {
        let output = self.session.output();
        let folder = match purpose {
            Purpose::Picture(side) => self.panes[side].folder().or(self.panes[1 - side].folder()),
            _ => None,
        };
        let dialog = FileDialog::new()
            .initial_directory(folder.unwrap_or(names::folder_of(output)).into())
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .default_size([720.0, 420.0]);
        let mut dialog = match purpose {
            Purpose::Open => dialog.title("Open a picture or a match file"),
            Purpose::Picture(side) => dialog
                .title(&format!("Choose picture {}", side + 1))
                .add_file_filter("Pictures", std::sync::Arc::new(is_picture))
                .default_file_filter("Pictures"),
            Purpose::SaveAs(_) => dialog
                .title("Save the matches as")
                .default_file_name(&output.file_name().unwrap_or_default().to_string_lossy()),
        };
        if matches!(purpose, Purpose::SaveAs(_)) {
            dialog.save_file()
        } else {
            dialog.pick_file()
        }
        self.browser = Some((dialog, purpose));
    }

    pub(super) fn show_browser(&mut self, context: &Context) {
        let is_over = |(dialog, _): &mut (FileDialog, _)| {
            *dialog.update(context).state() != DialogState::Open
        };
        let Some((mut dialog, purpose)) = self.browser.take_if(is_over) else { return };
        context.request_repaint();
        let Some(file) = dialog.take_picked() else { return };
        match purpose {
            Purpose::Open => self.open(file, None),
            Purpose::Picture(side) => self.choose_picture(side, &file),
            // The dialog has asked about replacing.
            Purpose::SaveAs(next) => self.save(Some(file), Other::Replace, next),
        }
    }

    pub(super) fn show_question(&mut self, context: &Context) {
        let Some(question) = &self.question else { return };
        let (title, text, answers) = question.wording(self.session.output());
        let modal = theme::modal(context, "question").show(context, |ui| {
            ui.set_width(440.0);
            ui.spacing_mut().item_spacing = Vec2::new(8.0, 12.0);
            ui.label(RichText::new(title).size(18.0).color(theme::CURRENT));
            ui.label(text);
            let buttons = ui.horizontal(|ui| {
                let mut chosen = None;
                for (label, key, answer) in answers {
                    let is_clicked = ui.button(format!("{label}  ({})", key.name())).clicked();
                    // After Tab, Enter belongs to the button that has the focus.
                    let is_free =
                        key != Key::Enter || ui.memory(|memory| memory.focused().is_none());
                    if is_clicked
                        || (is_free && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key)))
                    {
                        chosen = Some(answer);
                    }
                }
                chosen
            });
            buttons.inner
        });
        let Some(answer) = modal.inner else { return };
        self.question = None;
        context.request_repaint();
        match answer {
            Answer::Save(other, next) => self.save(None, other, next),
            Answer::SaveAs(next) => self.browse(Purpose::SaveAs(next)),
            Answer::Discard(next) => self.go_on(next),
            Answer::Side(side, file) => self.choose_picture(side, &file),
            Answer::Cancel => {}
        }
    }
}

impl Question {
    fn wording(&self, output: &Path) -> (&'static str, String, Vec<(&'static str, Key, Answer)>) {
        let output = output.display();
        let cancel = ("Cancel", Key::Escape, Answer::Cancel);
        let save_as = |next: &Next| ("Save as…", Key::Enter, Answer::SaveAs(next.clone()));
        match self {
            Self::Unsaved(next) => (
                "Save the changes?",
                format!("The work has changes that are not in {output}."),
                vec![
                    ("Save", Key::Enter, Answer::Save(Other::Keep, next.clone())),
                    ("Discard", Key::D, Answer::Discard(next.clone())),
                    cancel,
                ],
            ),
            Self::Replace(next) => (
                "Replace other matches?",
                format!("{output} holds other work, or has been changed by another program."),
                vec![
                    save_as(next),
                    ("Replace", Key::R, Answer::Save(Other::Replace, next.clone())),
                    cancel,
                ],
            ),
            Self::NotSaved(error, next) => {
                ("Not saved", error.clone(), vec![save_as(next), cancel])
            }
            Self::NotOpened(error) => {
                ("Not opened", error.clone(), vec![("Close", Key::Escape, Answer::Cancel)])
            }
            Self::WhichSide(file) => (
                "Which picture is this?",
                format!("{} takes its place. The matches are kept.", file.display()),
                vec![
                    ("Picture 1", Key::Num1, Answer::Side(0, file.clone())),
                    ("Picture 2", Key::Num2, Answer::Side(1, file.clone())),
                    cancel,
                ],
            ),
        }
    }
}
