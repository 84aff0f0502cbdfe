//! The window, its clock and its devices. What goes on in it is [`App`]'s business.

mod app;
mod bindings;
mod briefing;
#[cfg(feature = "cheats")]
mod console;
mod debugger;
mod flow;
mod input;
mod keyboard;
mod navigate;
mod online;
mod operators;

mod output;
mod overlay;
mod page;
mod quick_save;
mod reload;
mod rows;
mod screens;
#[cfg(all(test, feature = "campaign", feature = "boss-gauntlet"))]
mod tests;
mod widgets;

use std::process::ExitCode;

use glam::IVec2;

use v4_present::CANVAS;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

pub(crate) use self::app::App;
use self::output::Output;
use crate::clock::now;
use crate::devices::{GamepadEvent, Speaker, watch_gamepads};
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::style::Style;
use std::time::{Duration, Instant};
use v4_canvas::Canvas;
use v4_core::{TickPacer, TickRate};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TickRate::DEFAULT.hertz() as u64);

/// What other threads wake the window with.
#[derive(Debug)]
pub(crate) enum UserEvent {
    Gamepad(GamepadEvent),
    /// Something in the content's folder has been written.
    ContentChanged,
    /// The process has been asked to end.
    #[cfg(unix)]
    Interrupted,
}

/// The connection to the display, or why there is none.
pub(crate) fn connect() -> Result<EventLoop<UserEvent>, String> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    if lacks_keyboard_library() {
        return Err("the display cannot be used (on X11 it needs libxkbcommon-x11)".into());
    }
    EventLoop::with_user_event().build().map_err(|error| {
        tracing::info!("{error}");
        "there is no display".into()
    })
}

/// Whether winit would choose X11, and then panic for want of the library.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn lacks_keyboard_library() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    is_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
}

pub(crate) fn open(
    display: EventLoop<UserEvent>,
    mut app: App,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (canvas, window) = (Canvas::new(app.host.files())?, display.create_proxy());
    watch_gamepads(move |event| window.send_event(UserEvent::Gamepad(event)).is_ok());
    #[cfg(unix)]
    watch_signals(display.create_proxy())?;
    let window = display.create_proxy();
    let folder = app.host.content().folder.clone().filter(|_| app.online.is_none());
    let _watcher = folder.and_then(|folder| {
        let watcher =
            reload::watch(&folder, move || _ = window.send_event(UserEvent::ContentChanged));
        watcher.inspect_err(|why| note!("warning: {} is not watched: {why}", folder.display())).ok()
    });
    let speaker = Speaker::open().inspect_err(|CommandError(why)| note!("no sound: {why}")).ok();
    app.has_sound = speaker.is_some();
    let mut shell = Shell {
        app,
        canvas,
        speaker,
        pacer: TickPacer::new(TickRate::DEFAULT),
        opened: now(),
        output: None,
        has_focus: false,
        failure: None,
    };
    let ran = display.run_app(&mut shell);
    // The recording is saved whatever went wrong.
    let report = shell.app.close()?;
    ran?;
    shell.failure.map_or(Ok(()), Err)?;
    if let Some(breakdown) = shell.app.breakdown {
        return Ok(breakdown.report_as(DOES_NOT_HOLD, style));
    }
    match report {
        Some(report) => style.print(&report, &report.to_string()),
        None if style == Style::Json => style.print(&serde_json::json!({}), ""),
        None => {}
    }
    Ok(ExitCode::SUCCESS)
}

/// So that the game under way is recorded. A second signal ends the process at once.
#[cfg(unix)]
fn watch_signals(window: winit::event_loop::EventLoopProxy<UserEvent>) -> Result<(), CommandError> {
    let mut signals = signal_hook::iterator::Signals::new(crate::exit::INTERRUPTIONS)?;
    std::thread::spawn(move || {
        for (count, signal) in signals.forever().enumerate() {
            if count > 0 || window.send_event(UserEvent::Interrupted).is_err() {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

struct Shell {
    app: App,
    canvas: Canvas,
    output: Option<Output>,
    speaker: Option<Speaker>,
    pacer: TickPacer,
    opened: Instant,
    has_focus: bool,
    failure: Option<CommandError>,
}

impl Shell {
    fn create(&mut self, display: &ActiveEventLoop) -> Result<(), CommandError> {
        let attributes = Window::default_attributes()
            .with_title("V4")
            .with_inner_size(LogicalSize::new(CANVAS.x * 2, CANVAS.y * 2))
            .with_min_inner_size(LogicalSize::new(CANVAS.x / 2, CANVAS.y / 2));
        self.output =
            Some(Output::new(display.create_window(attributes)?, &mut self.app.resources)?);
        self.app.reopen_views()
    }

    fn present(&mut self) -> Result<(), CommandError> {
        let Some(output) = &mut self.output else { return Ok(()) };
        let is_smooth = output.is_paced_by_the_screen()
            && self.app.screen().is_none()
            && !self.app.debugger.is_paused;
        let until_next = self.pacer.next_due().saturating_sub(now() - self.opened);
        self.app.between_ticks =
            if is_smooth { 1.0 - until_next.div_duration_f32(TICK).min(1.0) } else { 1.0 };
        let scene = self.app.scene();
        self.canvas.render(&scene);
        if is_smooth && scene.space().is_some() {
            output.window.request_redraw();
        }
        output.present(&scene, &self.canvas)
    }

    fn stop_on(&mut self, result: Result<(), CommandError>, display: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            display.exit();
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let (PhysicalKey::Code(code), Some(window)) = (event.physical_key, self.window()) else {
            return;
        };
        if code == KeyCode::F11 && event.state.is_pressed() && !event.repeat {
            window.set_fullscreen(
                window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
            );
        }
        #[cfg(feature = "cheats")]
        if event.state.is_pressed() && code != KeyCode::Backquote {
            event.text.iter().for_each(|text| self.app.type_text(text));
        }
        match keyboard::key_of(code) {
            Some(key) if event.repeat => self.app.repeat(key),
            Some(key) if event.state.is_pressed() => self.app.press(key),
            Some(key) => self.app.release(key),
            None => {}
        }
        self.redraw_a_menu();
    }

    /// A game asks for its own frames.
    fn redraw_a_menu(&self) {
        self.window().filter(|_| self.app.screen().is_some()).inspect(|it| it.request_redraw());
    }

    fn window(&self) -> Option<&Window> {
        self.output.as_ref().map(|output| &*output.window)
    }
}

impl ApplicationHandler<UserEvent> for Shell {
    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        match event {
            UserEvent::Gamepad(event) => self.app.note_gamepad(event),
            UserEvent::ContentChanged => {
                if let Some(canvas) = self.app.reload() {
                    self.canvas = canvas;
                }
            }
            #[cfg(unix)]
            UserEvent::Interrupted => self.app.quits = true,
        }
        self.redraw_a_menu();
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event
            && self.app.captures_mouse()
        {
            self.app.input.turn += glam::Vec2::new(x as f32, y as f32);
        }
    }

    fn resumed(&mut self, display: &ActiveEventLoop) {
        let created = if self.output.is_none() { self.create(display) } else { Ok(()) };
        self.stop_on(created, display);
    }

    fn window_event(&mut self, display: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => display.exit(),
            WindowEvent::RedrawRequested => {
                let presented = self.present();
                self.stop_on(presented, display);
            }
            // A window is also told that it has no focus as it opens.
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                if had_focus && !has_focus {
                    self.app.lose_focus();
                    self.redraw_a_menu();
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let size = self
                    .window()
                    .map(Window::inner_size)
                    .map(|it| IVec2::new(it.width as i32, it.height as i32));
                self.app.input.pointer = size.map(|it| {
                    self.canvas.pixel_under(IVec2::new(position.x as i32, position.y as i32), it)
                });
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let change = if state.is_pressed() { App::press } else { App::release };
                keyboard::key_of_the_mouse(button)
                    .into_iter()
                    .for_each(|key| change(&mut self.app, key));
                self.redraw_a_menu();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, display: &ActiveEventLoop) {
        if self.app.quits {
            return display.exit();
        } else if !self.app.is_moving() {
            self.pacer = TickPacer::new(TickRate::DEFAULT);
        }
        for _ in 0..if self.app.is_moving() { self.pacer.due(now() - self.opened) } else { 0 } {
            self.app.tick(TICK);
            self.window().inspect(|window| window.request_redraw());
        }
        if let Some(output) = &mut self.output {
            output.capture_mouse(self.app.captures_mouse());
        }
        let (audio, volumes) = self.app.take_audio();
        if let Some(speaker) = &self.speaker {
            speaker.play(audio, volumes);
        }
        // Menus change only on a key, so nothing runs in between.
        let flow = if self.app.is_moving() {
            ControlFlow::WaitUntil(self.opened + self.pacer.next_due())
        } else {
            ControlFlow::Wait
        };
        display.set_control_flow(flow);
    }
}
