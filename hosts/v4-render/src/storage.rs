//! Buffers and textures on the device.

use std::sync::Arc;

use glam::IVec2;
use v4_present::space::{LightMap, Mesh};
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::Gpu;
use crate::layouts::MeshVertex;

/// A buffer that is filled anew in each frame, and grows as it must.
#[derive(Debug)]
pub(crate) struct Stream(pub wgpu::Buffer);

impl Stream {
    pub(crate) fn new(gpu: &Gpu, usage: BufferUsages, size: u64) -> Stream {
        let usage = usage | BufferUsages::COPY_DST;
        Stream(gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        }))
    }

    pub(crate) fn write(&mut self, gpu: &Gpu, items: &[impl bytemuck::Pod]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            *self = Stream::new(gpu, self.0.usage(), bytes.len().next_power_of_two() as u64);
        }
        gpu.queue.write_buffer(&self.0, 0, bytes);
    }
}

#[derive(Debug)]
pub(crate) struct StoredMesh {
    pub source: Arc<Mesh>,
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
}

impl StoredMesh {
    pub(crate) fn new(gpu: &Gpu, source: &Arc<Mesh>) -> StoredMesh {
        let buffer = |contents: &[u8], usage| {
            gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage,
            })
        };
        let vertices = Vec::from_iter(source.vertices.iter().map(MeshVertex::from));
        StoredMesh {
            source: source.clone(),
            vertices: buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&source.triangles), BufferUsages::INDEX),
        }
    }
}

pub(crate) fn extent(size: IVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 }
}

fn descriptor(
    size: wgpu::Extent3d,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    let dimension = wgpu::TextureDimension::D2;
    wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

pub(crate) fn texture(
    gpu: &Gpu,
    size: IVec2,
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> wgpu::TextureView {
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        sample_count,
        ..descriptor(extent(size), format, usage)
    });
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}

pub(crate) fn light_texture(gpu: &Gpu, map: &LightMap) -> wgpu::TextureView {
    let counts = map.counts();
    let size = wgpu::Extent3d {
        width: counts.x as u32,
        height: counts.z as u32,
        depth_or_array_layers: counts.y as u32,
    };
    let plain = descriptor(size, TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
    let descriptor = wgpu::TextureDescriptor { dimension: wgpu::TextureDimension::D3, ..plain };
    let texture = gpu.device.create_texture_with_data(
        &gpu.queue,
        &descriptor,
        Default::default(),
        map.boxes().as_flattened(),
    );
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}

/// A bind group whose bindings are numbered in order.
pub(crate) fn bind<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries = Vec::from_iter(
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }),
    );
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}
