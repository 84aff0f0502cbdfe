//! The window, its clock and its keyboard. What goes on in it is [`App`]'s business.

mod app;
mod keyboard;
mod menu;
mod records;
#[cfg(all(test, feature = "contra"))]
mod tests;

use std::num::NonZeroU32;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::IVec2;
use softbuffer::{Context, Surface};
use v4_core::TickRate;
use v4_present::CANVAS;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

pub(crate) use self::app::App;
use crate::canvas::Canvas;
use crate::clock::now;
use crate::exit::Stop;
use crate::output::Style;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TickRate::DEFAULT.hertz() as u64);
/// After a longer stall, the game goes on from where it was and does not race to catch up.
const MOST_CATCH_UP: u32 = 5;

/// The connection to the display, or why there is none.
pub(crate) fn connect() -> Result<EventLoop<()>, String> {
    // On X11, winit panics where the keyboard library is not installed.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let connected = std::panic::catch_unwind(EventLoop::new);
    std::panic::set_hook(hook);
    match connected {
        Ok(Ok(display)) => Ok(display),
        Ok(Err(error)) => {
            tracing::info!("{error}");
            Err("there is no display".into())
        }
        Err(_) => Err("the display cannot be used (on X11 it needs libxkbcommon-x11)".into()),
    }
}

pub(crate) fn open(display: EventLoop<()>, app: App, style: Style) -> Result<ExitCode, Stop> {
    let canvas = Canvas::new(&app.host().files)?;
    let mut shell =
        Shell { app, canvas, surface: None, next_tick: now(), has_focus: false, failure: None };
    let ran = display.run_app(&mut shell);
    // The recording is saved whatever went wrong.
    let report = shell.app.close()?;
    ran?;
    shell.failure.map_or(Ok(()), Err)?;
    match report {
        Some(report) => style.print(&report, &report.to_string()),
        None if style == Style::Json => style.print(&serde_json::json!({}), ""),
        None => {}
    }
    Ok(ExitCode::SUCCESS)
}

struct Shell {
    app: App,
    canvas: Canvas,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    next_tick: Instant,
    has_focus: bool,
    failure: Option<Stop>,
}

impl Shell {
    fn create(&mut self, display: &ActiveEventLoop) -> Result<(), Stop> {
        let attributes = Window::default_attributes()
            .with_title("V4")
            .with_inner_size(LogicalSize::new(CANVAS.x * 2, CANVAS.y * 2))
            .with_min_inner_size(LogicalSize::new(CANVAS.x / 2, CANVAS.y / 2));
        let window = Rc::new(display.create_window(attributes)?);
        self.surface = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn present(&mut self) -> Result<(), Stop> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        surface.resize(width, height)?;
        self.canvas.render(&self.app.scene());
        let mut buffer = surface.buffer_mut()?;
        enlarge(
            self.canvas.pixels(),
            &mut buffer,
            IVec2::new(size.width as i32, size.height as i32),
        );
        Ok(buffer.present()?)
    }

    fn stop_on(&mut self, result: Result<(), Stop>, display: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            display.exit();
        }
    }

    fn window(&self) -> Option<&Window> {
        self.surface.as_ref().map(|surface| &**surface.window())
    }
}

impl ApplicationHandler for Shell {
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
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                let (PhysicalKey::Code(code), Some(window)) = (event.physical_key, self.window())
                else {
                    return;
                };
                if code == KeyCode::F11 && event.state.is_pressed() {
                    window.set_fullscreen(
                        window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                    );
                }
                window.request_redraw();
                match keyboard::key_of(code) {
                    Some(key) if event.state.is_pressed() => self.app.press(key),
                    Some(key) => self.app.release(key),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, display: &ActiveEventLoop) {
        let now = now();
        if self.app.wants_to_quit() {
            return display.exit();
        } else if !self.app.is_moving() {
            // Menus change only on a key, so nothing runs in between.
            self.next_tick = now;
            return display.set_control_flow(ControlFlow::Wait);
        }
        if now.saturating_duration_since(self.next_tick) > TICK * MOST_CATCH_UP {
            self.next_tick = now;
        }
        while self.next_tick <= now {
            self.app.tick(TICK);
            self.next_tick += TICK;
            self.window().inspect(|window| window.request_redraw());
        }
        display.set_control_flow(ControlFlow::WaitUntil(self.next_tick));
    }
}

/// Fits the canvas to a window of `size`, between black bars. From double size up the scale is
/// whole, so that all pixels are alike.
fn enlarge(canvas: &[[u8; 4]], window: &mut [u32], size: IVec2) {
    let fit = (size.as_vec2() / CANVAS.as_vec2()).min_element();
    let shown = (CANVAS.as_vec2() * if fit >= 2.0 { fit.floor() } else { fit })
        .as_ivec2()
        .clamp(IVec2::ONE, size);
    let (margin, width) = ((size - shown) / 2, size.x as usize);
    let columns: Vec<usize> = (0..shown.x).map(|x| (x * CANVAS.x / shown.x) as usize).collect();
    let (mut line, mut line_of) = (vec![0; width], None);
    for (y, row) in (-margin.y..).zip(window.chunks_exact_mut(width)) {
        let source =
            (0..shown.y).contains(&y).then(|| (y * CANVAS.y / shown.y * CANVAS.x) as usize);
        match source {
            _ if source == line_of => {}
            Some(start) => {
                for (pixel, column) in line[margin.x as usize..].iter_mut().zip(&columns) {
                    *pixel = u32::from_be_bytes(canvas[start + column]) >> 8;
                }
            }
            None => line.fill(0),
        }
        line_of = source;
        row.copy_from_slice(&line);
    }
}
