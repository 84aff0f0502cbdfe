//! The window, its clock and its devices. What goes on in it is [`App`]'s business.

mod app;
mod bindings;
mod briefing;
#[cfg(feature = "cheats")]
mod console;
mod flow;
mod input;
mod keyboard;
mod navigate;
mod online;
mod operators;

mod page;
mod rows;
mod screens;
#[cfg(all(test, feature = "campaign", feature = "boss-gauntlet"))]
mod tests;
mod widgets;

use std::num::NonZeroU32;
use std::process::ExitCode;
use std::rc::Rc;

use glam::IVec2;
use softbuffer::{Context, Surface};
use v4_present::CANVAS;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

pub(crate) use self::app::App;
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
    let speaker = Speaker::open().inspect_err(|CommandError(why)| note!("no sound: {why}")).ok();
    app.has_sound = speaker.is_some();
    let mut shell = Shell {
        app,
        canvas,
        speaker,
        pacer: TickPacer::new(TickRate::DEFAULT),
        opened: now(),
        surface: None,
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
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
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
        let window = Rc::new(display.create_window(attributes)?);
        self.surface = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn present(&mut self) -> Result<(), CommandError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        surface.resize(width, height)?;
        self.canvas.render(&self.app.scene());
        let window = surface.window().clone();
        let mut buffer = surface.buffer_mut()?;
        self.canvas.enlarge(&mut buffer, IVec2::new(size.width as i32, size.height as i32));
        // On Wayland, this holds back the next redraw until the compositor can show it.
        window.pre_present_notify();
        Ok(buffer.present()?)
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

    /// A game is drawn after its ticks, and at no other time.
    fn redraw_a_menu(&self) {
        self.window().filter(|_| self.app.screen().is_some()).inspect(|it| it.request_redraw());
    }

    fn window(&self) -> Option<&Window> {
        self.surface.as_ref().map(|surface| &**surface.window())
    }
}

impl ApplicationHandler<UserEvent> for Shell {
    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        match event {
            UserEvent::Gamepad(event) => self.app.note_gamepad(event),
            #[cfg(unix)]
            UserEvent::Interrupted => self.app.quits = true,
        }
        self.redraw_a_menu();
    }

    fn resumed(&mut self, display: &ActiveEventLoop) {
        let created = if self.surface.is_none() { self.create(display) } else { Ok(()) };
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
