//! The last pass: ink on the scene's edges, and the overlay on top.

use glam::IVec2;
use v4_present::Area;
use wgpu::{BindingResource, TextureFormat, TextureUsages, TextureViewDimension};

use crate::Gpu;
use crate::pipelines::{Recipe, layout, sampled, shader};
use crate::storage::{bind, extent, texture};
use crate::targets::{COLOR, Targets, cleared};

#[derive(Debug)]
pub(crate) struct Compositor {
    pub format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    overlay: Option<wgpu::TextureView>,
}

impl Compositor {
    pub(crate) fn new(gpu: &Gpu, format: TextureFormat) -> Compositor {
        let picture = sampled(TextureViewDimension::D2);
        let layout = layout(
            gpu,
            [
                picture,
                picture,
                picture,
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ],
        );
        let recipe = Recipe {
            name: "ink",
            groups: &[Some(&layout)],
            targets: &[Some(format.into())],
            ..Recipe::default()
        };
        let pipeline = recipe.build(gpu, &shader(gpu, include_str!("shaders/ink.wgsl")));
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter,
            min_filter,
            ..Default::default()
        });
        Compositor { format, layout, pipeline, sampler, overlay: None }
    }

    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        from: &Targets,
        overlay: Option<Overlay<'_>>,
        (to, area): (&wgpu::TextureView, Area),
    ) {
        let Overlay { pixels, size } =
            overlay.unwrap_or(Overlay { pixels: &[[0; 4]], size: IVec2::ONE });
        self.overlay.take_if(|known| known.texture().size() != extent(size));
        let overlay = self.overlay.get_or_insert_with(|| {
            texture(gpu, size, COLOR, 1, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)
        });
        let rows = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * size.x as u32),
            ..Default::default()
        };
        gpu.queue.write_texture(
            overlay.texture().as_image_copy(),
            pixels.as_flattened(),
            rows,
            extent(size),
        );

        let pictures =
            [&from.resolved[0], &from.resolved[1], overlay].map(BindingResource::TextureView);
        let group = bind(
            gpu,
            &self.layout,
            pictures.into_iter().chain([BindingResource::Sampler(&self.sampler)]),
        );
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(cleared(to))],
            ..Default::default()
        });
        let (corner, size) = (area.at.as_vec2(), area.size.as_vec2());
        pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..3, 0..1);
    }
}

/// A 2D picture to lay over a scene, stretched to fit with hard edges.
#[derive(Clone, Copy, Debug)]
pub struct Overlay<'a> {
    /// Red, green, blue and alpha, row by row. The colours are multiplied by the alpha.
    pub pixels: &'a [[u8; 4]],
    /// The width and the height, whose product is the number of pixels.
    pub size: IVec2,
}
