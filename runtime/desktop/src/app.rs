//! The event loop: read the controls, update, play the sound, draw.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use kyotai_console::{Due, Pacer};
use kyotai_host::{Console, News};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::Options;
use crate::alarm::Alarm;
use crate::awake::KeepAwake;
use crate::input::{Devices, Request};
use crate::screen::Screen;
use crate::sound::Sound;

/// Without a real GPU, drawing every frame takes a core from whatever the console waits for.
const UPDATES_PER_DRAW_WHILE_WAITING: u32 = 20;

pub(crate) struct App<'a> {
    console: &'a mut dyn Console,
    options: Options,
    /// Windows can only be opened once the loop runs.
    running: Option<Running>,
    stop: Arc<AtomicBool>,
    alarm: Option<Alarm>,
    outcome: Result<()>,
}

struct Running {
    screen: Screen,
    devices: Devices,
    sound: Sound,
    keep_awake: KeepAwake,
    pacer: Pacer,
    started: Instant,
    drawn: bool,
    /// Updates that showed only a wait, since the last draw.
    waited: u32,
    locked: bool,
}

impl<'a> App<'a> {
    pub(crate) fn new(
        console: &'a mut dyn Console,
        options: Options,
        stop: Arc<AtomicBool>,
        alarm: Option<Alarm>,
    ) -> Self {
        Self { console, options, running: None, stop, alarm, outcome: Ok(()) }
    }

    /// The error that ended the loop, if one did.
    pub(crate) fn finish(self) -> Result<()> {
        self.outcome
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.running.is_none() {
            let started = Running::start(event_loop, &self.options);
            let result = started.map(|running| self.running = Some(running));
            self.stop_on_error(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Some(running) = self.running.as_mut().filter(|_| !event_loop.exiting()) {
            let result = running.window_event(event_loop, self.console, id, event);
            self.stop_on_error(event_loop, result);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.stop.load(Ordering::Relaxed) {
            event_loop.exit();
        }
        if let Some(running) = self.running.as_mut().filter(|_| !event_loop.exiting()) {
            let result = running.advance(event_loop, self.console);
            self.stop_on_error(event_loop, result);
        }
        match (&self.alarm, event_loop.control_flow()) {
            _ if event_loop.exiting() => {}
            (Some(alarm), ControlFlow::WaitUntil(due)) => alarm.set(due),
            (Some(alarm), _) => alarm.set(Instant::now()),
            (None, _) => {}
        }
    }

    /// The alarm.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        self.about_to_wait(event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        if let Some(mut running) = self.running.take() {
            let closed = self.console.close(&mut running.screen.output);
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(closed);
        }
    }
}

impl Running {
    fn start(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self> {
        let screen = Screen::open(event_loop, options)?;
        let mut pacer = Pacer::new(Duration::ZERO);
        pacer.set_display_rate(screen.refresh_millihertz());
        Ok(Self {
            screen,
            devices: Devices::start()?,
            sound: Sound::start()?,
            keep_awake: KeepAwake::start()?,
            pacer,
            started: Instant::now(),
            drawn: true,
            waited: 0,
            locked: options.locked,
        })
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        console: &mut dyn Console,
        id: WindowId,
        event: WindowEvent,
    ) -> Result<()> {
        match event {
            // The last words of a window that has been replaced.
            _ if id != self.screen.id() => {}
            WindowEvent::CloseRequested if self.locked => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                self.drawn = true;
                self.screen.draw(event_loop, &console.picture())?;
            }
            WindowEvent::Resized(size) => {
                self.screen.resized(size);
                self.pacer.set_display_rate(self.screen.refresh_millihertz());
            }
            WindowEvent::Moved(_) => self.pacer.set_display_rate(self.screen.refresh_millihertz()),
            WindowEvent::Occluded(hidden) => self.screen.set_hidden(hidden),
            WindowEvent::DroppedFile(path) => console.drop_file(&path),
            event => match self.devices.window_event(event) {
                Some(Request::ToggleFullscreen) if !self.locked => {
                    self.screen.set_fullscreen(!self.screen.is_fullscreen());
                }
                _ => {}
            },
        }
        Ok(())
    }

    /// Runs after the window's events, so each update sees the newest input, and is drawn next.
    fn advance(&mut self, event_loop: &ActiveEventLoop, console: &mut dyn Console) -> Result<()> {
        let updates = match self.pacer.step(self.started.elapsed(), self.drawn) {
            Due::Update(updates) => updates,
            Due::Wait(until) => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(self.started + until));
                return Ok(());
            }
        };
        self.sound.news().for_each(|news| console.hear(news));
        self.screen.troubles().for_each(|trouble| console.hear(News::Graphics(trouble)));
        self.sound.steer();
        for _ in 0..updates {
            let mut controls = self.devices.sample(self.screen.viewport());
            controls.is_fullscreen = self.screen.is_fullscreen();
            let tick = console.update(&controls, &mut self.screen.output)?;
            self.waited = if tick.is_waiting { self.waited + 1 } else { 0 };
            self.sound.play(&tick);
            self.devices.rumble(tick.rumble);
            self.screen.set_display(tick.display, tick.turns);
            self.screen.show_cursor(tick.uses_pointer && self.devices.mouse_in_use());
            if let Some(remaps) = tick.remaps {
                self.devices.remap(remaps);
            }
            if let Some(is_on) = tick.fullscreen {
                self.screen.set_fullscreen(is_on);
            }
            if tick.quit {
                event_loop.exit();
                return Ok(());
            }
        }
        if self.devices.take_pad_activity() || self.locked {
            self.keep_awake.poke();
        }
        if !(1..UPDATES_PER_DRAW_WHILE_WAITING).contains(&self.waited) {
            self.screen.request_redraw();
            (self.drawn, self.waited) = (false, 0);
        }
        event_loop.set_control_flow(ControlFlow::Poll);
        Ok(())
    }
}
