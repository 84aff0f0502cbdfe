//! Finding a device, and a window's surface.

use glam::IVec2;

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum RenderError {
    #[error("no graphics adapter was found")]
    NoAdapter,
    #[error("the graphics adapter cannot be used: {0}")]
    Device(String),
    #[error("the window cannot be drawn in: {0}")]
    Surface(String),
}

/// A graphics device.
#[derive(Debug)]
pub struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    info: wgpu::AdapterInfo,
}

/// The inside of a window, to draw in.
#[derive(Debug)]
pub struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

fn instance() -> Result<wgpu::Instance, RenderError> {
    if wgpu::Instance::enabled_backend_features().is_empty() {
        return Err(RenderError::NoAdapter);
    }
    let flags = wgpu::InstanceFlags::empty().with_env();
    Ok(wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags,
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    }))
}

fn adapter(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Result<wgpu::Adapter, RenderError> {
    let power_preference = wgpu::PowerPreference::HighPerformance;
    let options = wgpu::RequestAdapterOptions {
        power_preference,
        compatible_surface: surface,
        ..Default::default()
    };
    pollster::block_on(instance.request_adapter(&options)).map_err(|_| RenderError::NoAdapter)
}

impl Gpu {
    /// The best device, to draw into memory.
    pub fn headless() -> Result<Gpu, RenderError> {
        Gpu::open(&adapter(&instance()?, None)?)
    }

    /// The best device that can draw in a window, and that window's inside.
    pub fn for_window(
        window: impl Into<wgpu::SurfaceTarget<'static>>,
    ) -> Result<(Gpu, Screen), RenderError> {
        let instance = instance()?;
        let surface = instance.create_surface(window).map_err(|_| RenderError::NoAdapter)?;
        let adapter = adapter(&instance, Some(&surface))?;
        // Colours are already encoded for the screen when the shaders write them.
        let formats = surface.get_capabilities(&adapter).formats;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|format| formats.contains(format));
        let found = surface.get_default_config(&adapter, 1, 1).zip(plain);
        let (config, format) =
            found.ok_or(RenderError::Surface("it has no format of 8 bits".into()))?;
        let config = wgpu::SurfaceConfiguration {
            format,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..config
        };
        Ok((Gpu::open(&adapter)?, Screen { surface, config, is_configured: false }))
    }

    fn open(adapter: &wgpu::Adapter) -> Result<Gpu, RenderError> {
        let wanted =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
            .map_err(|cause| RenderError::Device(cause.to_string()))?;
        Ok(Gpu { device, queue, info: adapter.get_info() })
    }

    /// The adapter's name, as its driver gives it.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// Whether the processor does the drawing, which is too slow to play by.
    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }
}

impl Screen {
    /// The texture for the next frame; `None` if the window cannot show one now.
    pub(crate) fn next(
        &mut self,
        gpu: &Gpu,
        size: IVec2,
    ) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        use wgpu::CurrentSurfaceTexture::{Lost, Outdated, Suboptimal, Success, Validation};
        let (width, height) = (size.x as u32, size.y as u32);
        if !self.is_configured || (self.config.width, self.config.height) != (width, height) {
            (self.config.width, self.config.height, self.is_configured) = (width, height, true);
            self.surface.configure(&gpu.device, &self.config);
        }
        let next = self.surface.get_current_texture();
        self.is_configured = !matches!(next, Suboptimal(_) | Outdated | Lost);
        match next {
            Success(texture) | Suboptimal(texture) => Ok(Some(texture)),
            Validation => Err(RenderError::Surface("the driver refused a frame".into())),
            _ => Ok(None),
        }
    }
}
