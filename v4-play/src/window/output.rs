//! What puts frames in the window: the GPU, or else plain memory.

use std::num::NonZeroU32;
use std::sync::Arc;

use glam::IVec2;
use softbuffer::{Context, Surface};
use v4_canvas::Canvas;
use v4_present::Scene;
use v4_render::{Gpu, Quality, Renderer, Screen};
use winit::window::{CursorGrabMode, Window};

use crate::exit::CommandError;
use crate::graphics;
use crate::resources::Resources;

enum Target {
    Memory(Surface<Arc<Window>, Arc<Window>>),
    Gpu(Box<(Renderer, Screen)>),
}

pub(super) struct Output {
    pub window: Arc<Window>,
    target: Target,
    has_mouse: bool,
}

impl Output {
    /// It notes in `resources` whether views are to be in 3D.
    pub(super) fn new(window: Window, resources: &mut Resources) -> Result<Output, CommandError> {
        let window = Arc::new(window);
        let target =
            match graphics::choose(resources.looks.view, || Gpu::for_window(window.clone()))? {
                Ok((gpu, screen)) => {
                    let quality = if gpu.is_software() { Quality::Fast } else { Quality::Fine };
                    resources.is_3d = true;
                    Target::Gpu((Renderer::new(gpu, quality), screen).into())
                }
                Err(reason) => {
                    resources.why_not_3d = reason;
                    Target::Memory(Surface::new(&Context::new(window.clone())?, window.clone())?)
                }
            };
        Ok(Output { window, target, has_mouse: false })
    }

    /// Whether it waits for the screen's own rate, and so can draw between ticks.
    pub(super) fn is_paced_by_the_screen(&self) -> bool {
        matches!(&self.target, Target::Gpu(target) if !target.0.gpu().is_software())
    }

    /// `canvas` has the scene's 2D part.
    pub(super) fn present(
        &mut self,
        scene: &Scene<'_>,
        canvas: &Canvas,
    ) -> Result<(), CommandError> {
        let inner = self.window.inner_size();
        let Some((width, height)) = NonZeroU32::new(inner.width).zip(NonZeroU32::new(inner.height))
        else {
            return Ok(());
        };
        let size = IVec2::new(inner.width as i32, inner.height as i32);
        // On Wayland, this holds back the next redraw until the compositor can show it.
        self.window.pre_present_notify();
        match &mut self.target {
            Target::Gpu(target) => {
                let (renderer, screen) = &mut **target;
                Ok(renderer.present(
                    screen,
                    scene.space(),
                    graphics::overlay(canvas),
                    size,
                    canvas.fitted(size),
                )?)
            }
            Target::Memory(surface) => {
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                canvas.enlarge(&mut buffer, size);
                Ok(buffer.present()?)
            }
        }
    }

    /// Hides the pointer and keeps it in the window, or lets it go.
    pub(super) fn capture_mouse(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.has_mouse, is_wanted) != is_wanted {
            // Each system has one of the two ways to hold it.
            let modes: &[_] = if is_wanted {
                &[CursorGrabMode::Locked, CursorGrabMode::Confined]
            } else {
                &[CursorGrabMode::None]
            };
            _ = modes.iter().find(|mode| self.window.set_cursor_grab(**mode).is_ok());
            self.window.set_cursor_visible(!is_wanted);
        }
    }
}
