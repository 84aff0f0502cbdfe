//! The textures that a scene is drawn into.

use glam::IVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use crate::Gpu;
use crate::storage::texture;

/// The colour, with how much ink may go over it in the alpha.
pub(crate) const COLOR: TextureFormat = TextureFormat::Rgba8Unorm;
/// The normal and the inverse of the depth, in which edges are found.
pub(crate) const SHAPE: TextureFormat = TextureFormat::Rgba16Float;
pub(crate) const DEPTH: TextureFormat = TextureFormat::Depth32Float;

#[derive(Debug)]
pub(crate) struct Targets {
    pub size: IVec2,
    /// The colour and the shape, with one sample to a pixel.
    pub resolved: [TextureView; 2],
    multisampled: Option<[TextureView; 2]>,
    pub depth: TextureView,
}

impl Targets {
    pub(crate) fn new(gpu: &Gpu, size: IVec2, samples: u32) -> Targets {
        let drawn = TextureUsages::RENDER_ATTACHMENT;
        let pair = |samples, usage| {
            [COLOR, SHAPE].map(|format| texture(gpu, size, format, samples, usage))
        };
        Targets {
            size,
            resolved: pair(1, drawn | TextureUsages::TEXTURE_BINDING),
            multisampled: (samples > 1).then(|| pair(samples, drawn)),
            depth: texture(gpu, size, DEPTH, samples, drawn),
        }
    }

    pub(crate) fn attachments(&self) -> [Option<wgpu::RenderPassColorAttachment<'_>>; 2] {
        [0, 1].map(|index| {
            Some(match &self.multisampled {
                Some(many) => wgpu::RenderPassColorAttachment {
                    resolve_target: Some(&self.resolved[index]),
                    ..cleared(&many[index])
                },
                None => cleared(&self.resolved[index]),
            })
        })
    }
}

pub(crate) fn cleared(view: &TextureView) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations {
        load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
        store: wgpu::StoreOp::Store,
    };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

pub(crate) fn cleared_depth(
    view: &TextureView,
    depth: f32,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(depth), store: wgpu::StoreOp::Store };
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops: Some(ops), stencil_ops: None }
}
