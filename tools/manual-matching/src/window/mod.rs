//! The window: its layout, and the state that is not the document's.

#[cfg(test)]
mod bench;
mod camera;
mod commands;
mod crop;
mod files;
mod input;
mod list;
mod manual;
mod marks;
mod pane;
mod theme;
mod toolbar;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use eframe::egui::{
    Align, CentralPanel, Context, Frame, Label, Layout, RichText, ScrollArea, SidePanel,
    TopBottomPanel, Ui, ViewportBuilder, ViewportCommand, Visuals,
    scroll_area::ScrollBarVisibility,
};
use egui_file_dialog::FileDialog;

use crate::session::Session;
use commands::Tool;
use files::{Next, Purpose, Question};
use input::Pointer;
use marks::Layers;
use pane::{Pane, Part};

const NAME: &str = "manual-matching";

pub(crate) fn run(session: Session) -> Result<()> {
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_app_id(NAME)
            .with_inner_size([1360.0, 800.0])
            .with_min_inner_size([800.0, 620.0]),
        // It would change the pictures' colours.
        dithering: false,
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            // winit hears of dropped files on X11, and not on Wayland.
            if std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty()) {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            }
        })),
        ..Default::default()
    };
    eframe::run_native(NAME, options, Box::new(|it| Ok(Box::new(App::new(&it.egui_ctx, session)))))
        .map_err(|error| {
            anyhow!("cannot open a window, which needs a display with OpenGL: {error}")
        })
}

struct App {
    session: Session,
    panes: [Pane; 2],
    tool: Tool,
    layers: Layers,
    pointer: Pointer,
    /// The picture whose point was last set or chosen, which is the one that the arrows nudge.
    latest_side: usize,
    /// The current row when the list was last drawn. The list scrolls when it changes.
    listed_row: Option<usize>,
    /// What the last action did.
    status: String,
    title: String,
    has_japanese_font: bool,
    question: Option<Question>,
    browser: Option<(FileDialog, Purpose)>,
    /// A dropped file, and until when it waits to learn which frame it fell on.
    dropped: Option<(PathBuf, f64)>,
    is_manual_open: bool,
    is_done: bool,
}

impl eframe::App for App {
    fn update(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.frame(context);
    }

    // Clearing is far quicker than filling panels where OpenGL runs on the processor.
    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::PANEL.to_normalized_gamma_f32()
    }
}

impl App {
    fn new(context: &Context, session: Session) -> Self {
        theme::apply(context);
        Self {
            session,
            panes: Default::default(),
            tool: Tool::Point,
            layers: Layers { lines: true, points: true, ids: true, grey: false },
            pointer: Pointer::default(),
            latest_side: 0,
            listed_row: None,
            status: String::new(),
            title: String::new(),
            has_japanese_font: theme::add_japanese_font(context),
            question: None,
            browser: None,
            dropped: None,
            is_manual_open: false,
            is_done: false,
        }
    }

    fn frame(&mut self, context: &Context) {
        self.take_input(context);
        self.take_drops(context);
        if context.input(|input| input.viewport().close_requested()) && !self.is_done {
            self.leave(Next::Quit);
            if !self.is_done {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
        for (pane, name) in self.panes.iter_mut().zip(&self.session.document.work().pictures) {
            pane.follow(context, name, self.session.output());
        }

        let panel = Frame::new().inner_margin(6);
        TopBottomPanel::bottom("status")
            .exact_height(26.0)
            .show(context, |ui| self.show_status(ui));
        SidePanel::left("tools").frame(panel).resizable(false).exact_width(46.0).show(
            context,
            |ui| {
                let scroll =
                    ScrollArea::vertical().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
                scroll.show(ui, |ui| self.show_toolbar(ui));
            },
        );
        let list =
            SidePanel::right("matches").frame(panel).resizable(false).exact_width(list::WIDTH);
        list.show(context, |ui| self.show_list(ui));
        CentralPanel::default().frame(panel).show(context, |ui| self.show_pictures(ui));

        self.show_browser(context);
        self.show_question(context);
        self.is_manual_open = self.is_manual_open && manual::show(context);
        self.show_title(context);
        if self.is_done {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn show_pictures(&mut self, ui: &mut Ui) {
        let (mut left, mut right) = ui.max_rect().split_left_right_at_fraction(0.5);
        left.max.x -= 3.0;
        right.min.x += 3.0;
        for (side, frame) in [left, right].into_iter().enumerate() {
            let (pane, is_grey) = (&mut self.panes[side], self.layers.grey);
            if ui.push_id(side, |ui| pane.show(ui, frame, side, is_grey)).inner {
                self.browse(Purpose::Picture(side));
            }
        }

        let (painter, document) = (ui.painter(), &self.session.document);
        for shown in self.panes.iter().filter_map(Pane::shown) {
            marks::detail_box(painter, &shown.view(Part::Whole), &shown.view(Part::Detail));
        }
        for part in [Part::Whole, Part::Detail] {
            let views = self.panes.each_ref().map(|pane| Some(pane.shown()?.view(part)));
            if let ([Some(first), Some(second)], true) = (views, self.layers.lines) {
                marks::lines(painter, document, &[first, second]);
            }
            for (side, view) in views.iter().enumerate() {
                if let Some(view) = view {
                    marks::points(painter, document, side, view, &self.layers);
                }
            }
        }
        if let Some(area) = self.pointer.selection() {
            marks::selection_box(painter, area);
        }
    }

    fn show_status(&self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(self.output_name()).color(theme::FAINT));
            if let Some((target, at)) = self.target()
                && let Some([x, y]) = target.view.pixel_at(at)
            {
                ui.separator();
                ui.label(RichText::new(format!("{x}, {y}")).color(theme::SIDES[target.side]));
            }
            let text = match self.warning() {
                _ if !self.status.is_empty() => RichText::new(&self.status),
                Some(warning) => RichText::new(warning).color(theme::CURRENT),
                None => RichText::new(self.hint()).color(theme::FAINT),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(text).truncate())
            });
        });
    }

    fn warning(&self) -> Option<String> {
        let work = self.session.document.work();
        if !self.has_japanese_font && !work.pictures.iter().all(|name| name.is_ascii()) {
            return Some(
                "No Japanese font is installed. On Debian, add fonts-ipaexfont-gothic.".into(),
            );
        }
        self.panes.iter().enumerate().find_map(|(side, pane)| {
            let [width, height] = pane.shown()?.port().size;
            let is_outside = |[x, y]: [u32; 2]| x >= width || y >= height;
            let row = work.matches.iter().position(|pair| pair[side].is_some_and(is_outside))?;
            Some(format!(
                "Id {} lies outside picture {}. Is it the right picture?",
                row + 1,
                side + 1
            ))
        })
    }

    fn hint(&self) -> &'static str {
        match (self.tool, self.session.document.current_match()) {
            _ if self.panes.iter().any(Pane::needs_picture) => {
                "Drop a picture on each frame. F1 opens the manual."
            }
            (Tool::Point, [None, _]) => "Click the point in picture 1.",
            (Tool::Point, [_, None]) => "Click the same point in picture 2.",
            (Tool::Point, _) => {
                "N makes the next id. A click moves this one; Shift and the arrows nudge it."
            }
            (Tool::Pan, _) => "Drag the detail, or its box on the whole picture.",
            (Tool::Zoom, _) => "Left click zooms in, right click out. F shows the whole picture.",
            (Tool::Select, _) => {
                "Drag a box around points to check or uncheck them. Escape unchecks all."
            }
        }
    }

    fn output_name(&self) -> String {
        let name = self.session.output().file_name().unwrap_or_default().display();
        format!("{name}{}", if self.session.document.is_unsaved() { " (unsaved)" } else { "" })
    }

    fn show_title(&mut self, context: &Context) {
        let title = format!("{} - {NAME}", self.output_name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
