//! Drawing one 3D scene into its targets.

use std::sync::Arc;

use glam::IVec2;
use v4_present::space::{Batch, LightMap, Scene3d};
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use crate::Gpu;
use crate::layouts::{FilmCorner, MeshInstance, SHADOW_MAP, frame_uniform};
use crate::pipelines::Pipelines;
use crate::storage::{StoredMesh, Stream, bind, light_texture, texture};
use crate::targets::{DEPTH, Targets, cleared_depth};

/// The size that each stream starts with, in bytes.
const ROOM: u64 = 1 << 16;

#[derive(Debug)]
pub(crate) struct SceneDrawer {
    pipelines: Pipelines,
    uniform: Stream,
    joints: Stream,
    instances: Stream,
    film: Stream,
    shadow_map: wgpu::TextureView,
    meshes: Vec<StoredMesh>,
    light: Option<(Arc<LightMap>, wgpu::BindGroup)>,
}

impl SceneDrawer {
    pub(crate) fn new(gpu: &Gpu, samples: u32) -> SceneDrawer {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        SceneDrawer {
            pipelines: Pipelines::new(gpu, samples),
            uniform: Stream::new(gpu, BufferUsages::UNIFORM, 512),
            joints: Stream::new(gpu, BufferUsages::STORAGE, ROOM),
            instances: Stream::new(gpu, BufferUsages::VERTEX, ROOM),
            film: Stream::new(gpu, BufferUsages::VERTEX, ROOM),
            shadow_map: texture(gpu, IVec2::splat(SHADOW_MAP as i32), DEPTH, 1, usage),
            meshes: Vec::new(),
            light: None,
        }
    }

    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene3d,
        targets: &Targets,
    ) -> FrameStats {
        self.upload(gpu, scene);
        let light = self.light_group(gpu, &scene.light);
        let buffers = [&self.uniform, &self.joints].map(|stream| stream.0.as_entire_binding());
        let (frame, mut stats) =
            (bind(gpu, &self.pipelines.frame_layout, buffers), FrameStats::default());

        let depth_stencil_attachment = Some(cleared_depth(&self.shadow_map, 1.0));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment,
            ..Default::default()
        });
        pass.set_bind_group(0, &frame, &[]);
        pass.set_pipeline(&self.pipelines.shadow);
        self.draw_meshes(&mut pass, scene, |_| true, &mut stats);
        drop(pass);

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &targets.attachments(),
            depth_stencil_attachment: Some(cleared_depth(&targets.depth, 0.0)),
            ..Default::default()
        });
        pass.set_bind_group(0, &frame, &[]);
        pass.set_bind_group(1, &light, &[]);
        pass.set_pipeline(&self.pipelines.mesh);
        self.draw_meshes(&mut pass, scene, |_| true, &mut stats);
        pass.set_pipeline(&self.pipelines.silhouette);
        let has_one = |batch: &Batch| batch.instances.iter().any(|own| own.silhouette.a > 0);
        self.draw_meshes(&mut pass, scene, has_one, &mut stats);
        pass.set_vertex_buffer(0, self.film.0.slice(..));
        for (pipeline, corners) in
            [(&self.pipelines.sky, 3), (&self.pipelines.film, scene.film().len())]
        {
            pass.set_pipeline(pipeline);
            pass.draw(0..corners as u32, 0..1);
            stats.count(corners / 3);
        }
        stats
    }

    fn upload(&mut self, gpu: &Gpu, scene: &Scene3d) {
        self.meshes.retain(|stored| Arc::strong_count(&stored.source) > 1);
        for batch in scene.batches() {
            if self.stored(batch).is_none() && !batch.mesh.triangles.is_empty() {
                self.meshes.push(StoredMesh::new(gpu, &batch.mesh));
            }
        }
        let instances = scene.batches().iter().flat_map(|batch| &batch.instances);
        self.instances.write(gpu, &Vec::from_iter(instances.map(MeshInstance::from)));
        self.joints
            .write(gpu, &Vec::from_iter(scene.joints().iter().map(|joint| joint.to_cols_array())));
        self.film.write(gpu, &Vec::from_iter(scene.film().iter().map(FilmCorner::from)));
        self.uniform.write(gpu, &frame_uniform(scene));
    }

    fn stored(&self, batch: &Batch) -> Option<&StoredMesh> {
        self.meshes.iter().find(|stored| Arc::ptr_eq(&stored.source, &batch.mesh))
    }

    fn light_group(&mut self, gpu: &Gpu, map: &Arc<LightMap>) -> wgpu::BindGroup {
        self.light.take_if(|(known, _)| !Arc::ptr_eq(known, map));
        let (_, group) = self.light.get_or_insert_with(|| {
            let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
            let sampler = |compare| {
                gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                    mag_filter,
                    min_filter,
                    compare,
                    ..Default::default()
                })
            };
            let (texture, [smooth, comparing]) = (
                light_texture(gpu, map),
                [None, Some(wgpu::CompareFunction::LessEqual)].map(sampler),
            );
            let resources = [
                BindingResource::TextureView(&texture),
                BindingResource::Sampler(&smooth),
                BindingResource::TextureView(&self.shadow_map),
                BindingResource::Sampler(&comparing),
            ];
            (map.clone(), bind(gpu, &self.pipelines.light_layout, resources))
        });
        group.clone()
    }

    fn draw_meshes(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        scene: &Scene3d,
        is_drawn: impl Fn(&Batch) -> bool,
        stats: &mut FrameStats,
    ) {
        pass.set_vertex_buffer(1, self.instances.0.slice(..));
        let mut first = 0;
        for batch in scene.batches() {
            let (triangles, copies) = (batch.mesh.triangles.len(), batch.instances.len());
            if let Some(stored) = self.stored(batch).filter(|_| is_drawn(batch)) {
                pass.set_vertex_buffer(0, stored.vertices.slice(..));
                pass.set_index_buffer(stored.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(0..3 * triangles as u32, 0, first..first + copies as u32);
                stats.count(triangles * copies);
            }
            first += copies as u32;
        }
    }
}

/// What one frame took, its shadows included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameStats {
    /// How many draw calls were made.
    pub draw_calls: usize,
    /// How many triangles they drew.
    pub triangles: usize,
}

impl FrameStats {
    pub(crate) fn count(&mut self, triangles: usize) {
        (self.draw_calls, self.triangles) = (self.draw_calls + 1, self.triangles + triangles);
    }
}
