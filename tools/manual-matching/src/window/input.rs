//! Keys, and the pointer over the pictures.
//!
//! Events are taken one by one, each with its own position. A click then lands where the button
//! went down, however far the pointer has moved by the time the frame is drawn.

use eframe::egui::{Context, CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Rect};

use super::App;
use super::camera::{View, centre_of};
use super::commands::{Command, Tool};
use super::pane::Part;

/// How far a touchpad scrolls for one step of zoom, in points.
const SCROLL_PER_STEP: f32 = 40.0;
/// How near a right click must be to choose a point, in points.
const REACH: f32 = 14.0;

#[derive(Default)]
pub(super) struct Pointer {
    position: Option<Pos2>,
    drag: Option<Drag>,
    /// Scrolling that has not yet added up to a step.
    wheel: f32,
}

#[derive(Clone, Copy)]
struct Drag {
    target: Target,
    button: PointerButton,
    /// The first corner of a selection. Any other drag pans.
    selecting_from: Option<Pos2>,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) side: usize,
    part: Part,
    pub(super) view: View,
}

impl Pointer {
    pub(super) fn selection(&self) -> Option<Rect> {
        let drag = self.drag?;
        let area = Rect::from_two_pos(drag.selecting_from?, self.position?);
        Some(area.intersect(drag.target.view.port.area))
    }
}

impl App {
    pub(super) fn take_input(&mut self, context: &Context) {
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(to) => self.move_pointer(to),
                Event::PointerGone if self.pointer.drag.is_none() => self.pointer.position = None,
                _ if self.is_asking() => self.pointer.drag = None,
                Event::Key { key, pressed: true, modifiers, .. } => {
                    if let Some(command) = Command::for_key(modifiers, key) {
                        self.obey(command);
                        // A dialog that this key has opened must not take it too.
                        context.input_mut(|input| input.consume_key(modifiers, key));
                    }
                }
                Event::PointerButton { pos, button, pressed, .. } => {
                    self.move_pointer(pos);
                    if pressed { self.press(button) } else { self.release(button) }
                }
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    self.scroll(delta.y / SCROLL_PER_STEP);
                }
                Event::MouseWheel { delta, .. } => self.scroll(delta.y),
                Event::Zoom(pinch) => self.scroll(pinch.log2() * 2.0),
                _ => {}
            }
        }
        if !self.is_asking() && self.target().is_some() {
            context.set_cursor_icon(match self.tool {
                _ if self.pointer.drag.is_some_and(|drag| drag.selecting_from.is_none()) => {
                    CursorIcon::Grabbing
                }
                Tool::Point | Tool::Select => CursorIcon::Crosshair,
                Tool::Pan => CursorIcon::Grab,
                Tool::Zoom => CursorIcon::ZoomIn,
            });
        }
    }

    /// The view under the pointer, and where the pointer is.
    pub(super) fn target(&self) -> Option<(Target, Pos2)> {
        let at = self.pointer.position?;
        let mut targets = self.panes.iter().enumerate().flat_map(|(side, pane)| {
            [Part::Whole, Part::Detail]
                .map(|part| Some(Target { side, part, view: pane.shown()?.view(part) }))
        });
        targets.find_map(|target| Some((target.filter(|it| it.view.port.area.contains(at))?, at)))
    }

    fn press(&mut self, button: PointerButton) {
        let Some((target, at)) = self.target() else { return };
        self.status.clear();
        let drag = |selecting_from| Some(Drag { target, button, selecting_from });
        match (button, self.tool) {
            (PointerButton::Middle, _) | (PointerButton::Primary, Tool::Pan) => {
                self.pointer.drag = drag(None);
                self.aim_detail(target, at);
            }
            (PointerButton::Primary, Tool::Select) => self.pointer.drag = drag(Some(at)),
            (PointerButton::Primary, Tool::Point) => {
                if let Some(point) = target.view.pixel_at(at) {
                    self.session.document.place(target.side, point);
                    self.latest_side = target.side;
                    self.aim_detail(target, at);
                }
            }
            (PointerButton::Primary, Tool::Zoom) => self.zoom(1),
            (PointerButton::Secondary, Tool::Zoom) => self.zoom(-1),
            (PointerButton::Secondary, _) => self.choose_nearest(target, at),
            _ => {}
        }
    }

    fn move_pointer(&mut self, to: Pos2) {
        let from = self.pointer.position.replace(to).unwrap_or(to);
        if let Some(Drag { target, selecting_from: None, .. }) = self.pointer.drag {
            match self.panes[target.side].shown_mut() {
                Some(shown) if target.part == Part::Detail => {
                    shown.camera.drag(to - from, target.view.port);
                }
                _ => self.aim_detail(target, to),
            }
        }
    }

    fn release(&mut self, button: PointerButton) {
        let selection = self.pointer.selection();
        let drag = self.pointer.drag.take_if(|drag| drag.button == button);
        if let (Some(Drag { target, .. }), Some(area)) = (drag, selection) {
            let is_inside = |point| area.contains(target.view.position_of(centre_of(point)));
            let count = self.session.document.invert(target.side, is_inside);
            self.status = format!("Matches in the box: {count}.");
        }
    }

    fn scroll(&mut self, steps: f32) {
        self.pointer.wheel += steps;
        let whole = self.pointer.wheel.trunc();
        self.pointer.wheel -= whole;
        if whole != 0.0 && self.pointer.selection().is_none() {
            self.zoom(whole as i32);
        }
    }

    fn zoom(&mut self, steps: i32) {
        let Some((target, at)) = self.target() else { return };
        self.aim_detail(target, at);
        if let Some(shown) = self.panes[target.side].shown_mut() {
            shown.camera.zoom_by(steps, target.view.spot_at(at), shown.port());
        }
    }

    /// Whatever is done on the whole picture, the detail goes there.
    fn aim_detail(&mut self, target: Target, at: Pos2) {
        if let (Part::Whole, Some(shown)) = (target.part, self.panes[target.side].shown_mut()) {
            shown.camera.look_at(target.view.spot_at(at), shown.port());
        }
    }

    fn choose_nearest(&mut self, target: Target, at: Pos2) {
        let rows = self.session.document.matches().iter().enumerate();
        let nearest = rows
            .filter_map(|(row, pair)| {
                Some((row, target.view.mark_of(pair[target.side]?)?.distance(at)))
            })
            .filter(|&(_, distance)| distance <= REACH)
            .min_by(|(_, one), (_, other)| one.total_cmp(other));
        if let Some((row, _)) = nearest {
            self.latest_side = target.side;
            self.go_to(row);
        }
    }
}
