//! One picture's frame: its path and name, the whole picture, and the detail.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use anyhow::{Result, anyhow};
use eframe::egui::{
    Align, Color32, Context, Label, Layout, Rect, RichText, StrokeKind, Ui, UiBuilder, vec2,
};

use super::camera::{Camera, Port, View, centre_of};
use super::crop::Crop;
use super::theme;
use crate::document::Point;
use crate::names;
use crate::picture::Picture;

const HEADER_HEIGHT: f32 = 42.0;
const MARGIN: f32 = 6.0;
const WHOLE_SHARE: f32 = 0.42;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Whole,
    Detail,
}

#[derive(Default)]
enum Content {
    #[default]
    Nothing,
    Moved,
    Loading(Receiver<Result<Picture>>),
    Failed(String),
    Shown(Box<Shown>),
}

pub(super) struct Shown {
    picture: Picture,
    crops: [Crop; 2],
    /// The detail's.
    pub(super) camera: Camera,
    ports: [Port; 2],
}

impl Shown {
    fn new(picture: Picture, ports: [Port; 2]) -> Self {
        let port = ports[Part::Detail as usize];
        let mut camera = Camera::fitting(port);
        // A sprite is large enough whole.
        if camera.zoom < 4.0 {
            camera.zoom_by(3, camera.centre, port);
        }
        Self { picture, crops: Default::default(), camera, ports }
    }

    pub(super) fn port(&self) -> Port {
        self.ports[Part::Detail as usize]
    }

    pub(super) fn view(&self, part: Part) -> View {
        let port = self.ports[part as usize];
        if part == Part::Whole { Camera::fitting(port) } else { self.camera }.view(port)
    }

    /// Moves the detail to a point that it does not show.
    pub(super) fn reveal(&mut self, point: Point) {
        if self.view(Part::Detail).mark_of(point).is_none() {
            self.camera.look_at(centre_of(point), self.port());
        }
    }
}

#[derive(Default)]
pub(super) struct Pane {
    name: String,
    file: Option<PathBuf>,
    content: Content,
    pub(super) frame: Option<Rect>,
}

impl Pane {
    pub(super) fn shown(&self) -> Option<&Shown> {
        if let Content::Shown(shown) = &self.content { Some(shown) } else { None }
    }

    pub(super) fn shown_mut(&mut self) -> Option<&mut Shown> {
        if let Content::Shown(shown) = &mut self.content { Some(shown) } else { None }
    }

    pub(super) fn needs_picture(&self) -> bool {
        !matches!(self.content, Content::Loading(_) | Content::Shown(_))
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.file.as_deref()?.parent()
    }

    /// Starts to load the picture that the document names, unless that is the one here.
    pub(super) fn follow(&mut self, context: &Context, name: &str, match_file: &Path) {
        if name == self.name {
            return;
        }
        let file = names::locate(name, match_file);
        name.clone_into(&mut self.name);
        if file.is_some() && file == self.file {
            return;
        }
        self.file.clone_from(&file);
        self.content = match file {
            None if name.is_empty() => Content::Nothing,
            None => Content::Moved,
            Some(file) => {
                let ((sender, receiver), context) = (mpsc::channel(), context.clone());
                std::thread::spawn(move || {
                    // Nobody is listening if another picture has been chosen since.
                    let _ = sender.send(Picture::load(&file));
                    context.request_repaint();
                });
                Content::Loading(receiver)
            }
        };
    }

    /// Draws all but the marks. Returns whether the user asked to choose the picture.
    pub(super) fn show(&mut self, ui: &mut Ui, frame: Rect, side: usize, is_grey: bool) -> bool {
        self.frame = Some(frame);
        let inner = frame.shrink(MARGIN + 2.0);
        let (header, body) = inner.split_top_bottom_at_y(inner.top() + HEADER_HEIGHT);
        let (whole, mut detail) = body.split_top_bottom_at_fraction(WHOLE_SHARE);
        detail.min.y += MARGIN;
        let scale = f64::from(ui.pixels_per_point());
        let ports = |size| [whole, detail].map(|area| Port { area, scale, size });

        if let Content::Loading(receiver) = &self.content {
            let loaded = match receiver.try_recv() {
                Ok(loaded) => Some(loaded),
                Err(TryRecvError::Empty) => None,
                Err(TryRecvError::Disconnected) => Some(Err(anyhow!("the decoder gave up"))),
            };
            match loaded {
                Some(Ok(picture)) => {
                    let ports = ports(picture.size());
                    self.content = Content::Shown(Box::new(Shown::new(picture, ports)));
                }
                Some(Err(error)) => self.content = Content::Failed(error.to_string()),
                None => {}
            }
        }

        ui.painter().rect_stroke(frame, 6, (2.0, theme::SIDES[side]), StrokeKind::Inside);
        let is_asked = self.header(ui, header, side);
        let Some(shown) = self.shown_mut() else { return self.notice(ui, body, side) || is_asked };
        shown.ports = ports(shown.picture.size());
        for part in [Part::Whole, Part::Detail] {
            let view = shown.view(part);
            let painter = ui.painter_at(view.port.area);
            if !view.rect_of([[0, 0], view.port.size]).contains_rect(view.port.area) {
                painter.rect_filled(view.port.area, 0, theme::WELL);
            }
            shown.crops[part as usize].paint(&painter, &shown.picture, &view, is_grey);
        }
        is_asked
    }

    fn header(&self, ui: &mut Ui, area: Rect, side: usize) -> bool {
        let (folder, file) = self.name.split_at(self.name.rfind('/').map_or(0, |slash| slash + 1));
        let (upper, lower) = area.split_top_bottom_at_y(area.top() + 21.0);
        let mut row = |area: Rect, text: RichText, right: &mut dyn FnMut(&mut Ui)| {
            let layout = Layout::right_to_left(Align::Center);
            let mut ui = ui.new_child(UiBuilder::new().max_rect(area).layout(layout));
            right(&mut ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(text).truncate());
            });
        };

        let title = if file.is_empty() { format!("Picture {}", side + 1) } else { file.into() };
        let mut is_asked = false;
        row(upper, RichText::new(title).size(16.0).color(theme::SIDES[side]), &mut |ui| {
            let hint = "Choose another picture. The matches are kept.";
            is_asked = ui.small_button("Choose…").on_hover_text(hint).clicked();
        });
        let faint = |text: &str| RichText::new(text).size(12.0).color(theme::FAINT);
        let found_in = self.folder().filter(|_| folder.is_empty()).map(Path::to_string_lossy);
        row(lower, faint(found_in.as_deref().unwrap_or(folder)), &mut |ui| {
            if let Some(shown) = self.shown() {
                let ([width, height], percent) = (shown.picture.size(), shown.camera.zoom * 100.0);
                ui.label(faint(&format!("{width} × {height}   detail {percent:.0}%")));
            }
        });
        is_asked
    }

    fn notice(&self, ui: &mut Ui, area: Rect, side: usize) -> bool {
        let (title, colour, text): (_, Color32, &str) = match &self.content {
            Content::Moved => {
                let text = format!("Where is {}? The matches are kept.", self.name);
                return ask(ui, area, "This picture has moved", theme::CURRENT, Some(&text));
            }
            Content::Failed(error) => ("This picture cannot be read", theme::ALERT, error),
            Content::Nothing => ("Drop a picture here", theme::SIDES[side], "PNG, JPEG or BMP"),
            _ => return ask(ui, area, "Loading…", theme::FAINT, None),
        };
        ask(ui, area, title, colour, Some(text))
    }
}

/// Fills the place of a picture. With a `reason`, offers to choose one.
fn ask(ui: &mut Ui, area: Rect, title: &str, colour: Color32, reason: Option<&str>) -> bool {
    ui.painter().rect_filled(area, 0, theme::WELL);
    let middle = area.shrink2(vec2(16.0, area.height() * 0.4));
    let layout = Layout::top_down(Align::Center);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(middle).layout(layout));
    ui.spacing_mut().item_spacing.y = 10.0;
    ui.label(RichText::new(title).size(20.0).color(colour));
    reason.is_some_and(|reason| {
        ui.label(reason);
        ui.button("Choose a picture…").clicked()
    })
}
