use glam::IVec2;
use v4_present::space::Scene3d;
use v4_present::{Area, CANVAS};
use wgpu::{BufferUsages, TextureUsages};

use crate::compositor::Compositor;
use crate::frame::SceneDrawer;
use crate::storage::{Stream, extent, texture};
use crate::targets::{COLOR, Targets};
use crate::{FrameStats, Gpu, Overlay, RenderError, Screen};

/// How much work goes into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// One sample to a pixel, and no more pixels than the canvas has. It is for a software adapter.
    Fast,
    /// Four samples to a pixel, at the full size.
    Fine,
}

/// Draws scenes, and keeps their meshes on the device for as long as they are in use.
#[derive(Debug)]
pub struct Renderer {
    gpu: Gpu,
    quality: Quality,
    drawer: SceneDrawer,
    targets: Option<Targets>,
    compositor: Option<Compositor>,
    offscreen: Option<wgpu::TextureView>,
    stats: FrameStats,
}

impl Quality {
    fn samples(self) -> u32 {
        if self == Quality::Fine { 4 } else { 1 }
    }
}

impl Renderer {
    /// A renderer on a device. It compiles its shaders now.
    pub fn new(gpu: Gpu, quality: Quality) -> Renderer {
        let drawer = SceneDrawer::new(&gpu, quality.samples());
        Renderer {
            gpu,
            quality,
            drawer,
            targets: None,
            compositor: None,
            offscreen: None,
            stats: FrameStats::default(),
        }
    }

    /// The device that it draws with.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// What the last frame took.
    pub fn stats(&self) -> FrameStats {
        self.stats
    }

    /// Shows a frame in an `area` of a window of `size`, with black around it. With no scene, the
    /// overlay must be opaque.
    pub fn present(
        &mut self,
        screen: &mut Screen,
        scene: Option<&Scene3d>,
        overlay: Overlay<'_>,
        size: IVec2,
        area: Area,
    ) -> Result<(), RenderError> {
        let Some(frame) = screen.next(&self.gpu, size)? else { return Ok(()) };
        let commands = self.encode(
            scene,
            Some(overlay),
            &frame.texture.create_view(&Default::default()),
            area,
        );
        self.gpu.queue.submit([commands]);
        self.gpu.queue.present(frame);
        Ok(())
    }

    /// Draws a frame of `size` into `pixels`, row by row, and waits for it.
    pub fn capture(
        &mut self,
        scene: &Scene3d,
        overlay: Option<Overlay<'_>>,
        size: IVec2,
        pixels: &mut [[u8; 4]],
    ) -> Result<(), RenderError> {
        let (commands, target) = self.encode_offscreen(scene, overlay, size);
        let stride = (4 * size.x as u32).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let Stream(buffer) =
            Stream::new(&self.gpu, BufferUsages::MAP_READ, u64::from(stride) * size.y as u64);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.texture().as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            extent(size),
        );
        self.gpu.queue.submit([commands, encoder.finish()]);

        let failed = |cause: &dyn ToString| RenderError::Device(cause.to_string());
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.gpu
            .device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(|cause| failed(&cause))?;
        let bytes = buffer.get_mapped_range(..).map_err(|cause| failed(&cause))?;
        for (row, padded) in
            pixels.chunks_exact_mut(size.x as usize).zip(bytes.chunks(stride as usize))
        {
            row.as_flattened_mut().copy_from_slice(&padded[..4 * size.x as usize]);
        }
        Ok(())
    }

    /// Does the processor's part of a frame of `size` and throws the commands away, to time that part alone.
    pub fn rehearse(&mut self, scene: &Scene3d, overlay: Option<Overlay<'_>>, size: IVec2) {
        self.encode_offscreen(scene, overlay, size);
        self.gpu.queue.submit([]);
    }

    fn encode_offscreen(
        &mut self,
        scene: &Scene3d,
        overlay: Option<Overlay<'_>>,
        size: IVec2,
    ) -> (wgpu::CommandBuffer, wgpu::TextureView) {
        self.offscreen.take_if(|known| known.texture().size() != extent(size));
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target =
            self.offscreen.get_or_insert_with(|| texture(&self.gpu, size, COLOR, 1, usage)).clone();
        (self.encode(Some(scene), overlay, &target, Area::new(IVec2::ZERO, size)), target)
    }

    fn encode(
        &mut self,
        scene: Option<&Scene3d>,
        overlay: Option<Overlay<'_>>,
        to: &wgpu::TextureView,
        area: Area,
    ) -> wgpu::CommandBuffer {
        let (gpu, format) = (&self.gpu, to.texture().format());
        let size = if self.quality == Quality::Fast { area.size.min(CANVAS) } else { area.size };
        self.targets.take_if(|known| known.size != size);
        self.compositor.take_if(|known| known.format != format);
        let targets =
            self.targets.get_or_insert_with(|| Targets::new(gpu, size, self.quality.samples()));
        let compositor = self.compositor.get_or_insert_with(|| Compositor::new(gpu, format));

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.stats = scene
            .map(|scene| self.drawer.draw(gpu, &mut encoder, scene, targets))
            .unwrap_or_default();
        compositor.draw(gpu, &mut encoder, targets, overlay, (to, area));
        self.stats.count(1);
        encoder.finish()
    }
}
