//! The ways in which a scene is drawn: shadows, meshes, silhouettes, the sky, and particles with decals.

use wgpu::{
    BindingType, BlendComponent, BlendFactor, BlendOperation, ColorWrites, CompareFunction,
};

use crate::Gpu;
use crate::layouts::{FILM_BUFFERS, MESH_BUFFERS};
use crate::targets::{COLOR, DEPTH, SHAPE};

const SOURCE: &str = concat!(
    include_str!("shaders/common.wgsl"),
    include_str!("shaders/patterns.wgsl"),
    include_str!("shaders/mesh.wgsl"),
    include_str!("shaders/sky.wgsl"),
    include_str!("shaders/film.wgsl"),
);

#[derive(Debug)]
pub(crate) struct Pipelines {
    /// The frame's figures and its joints.
    pub frame_layout: wgpu::BindGroupLayout,
    /// The light map and the sun's depth map, with their samplers.
    pub light_layout: wgpu::BindGroupLayout,
    pub shadow: wgpu::RenderPipeline,
    pub mesh: wgpu::RenderPipeline,
    pub silhouette: wgpu::RenderPipeline,
    pub sky: wgpu::RenderPipeline,
    pub film: wgpu::RenderPipeline,
}

pub(crate) fn layout<const N: usize>(gpu: &Gpu, types: [BindingType; N]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries =
        Vec::from_iter((0..).zip(types).map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        }));
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

pub(crate) fn sampled(view_dimension: wgpu::TextureViewDimension) -> BindingType {
    BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension,
        multisampled: false,
    }
}

pub(crate) fn shader(gpu: &Gpu, source: &str) -> wgpu::ShaderModule {
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

/// What differs between pipelines. The entry points are the name and `_vertex` or `_fragment`.
#[derive(Default)]
pub(crate) struct Recipe<'a> {
    pub name: &'a str,
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub targets: &'a [Option<wgpu::ColorTargetState>],
    pub culls: Option<wgpu::Face>,
    pub depth: Option<wgpu::DepthStencilState>,
    pub samples: u32,
}

impl Recipe<'_> {
    pub(crate) fn build(self, gpu: &Gpu, module: &wgpu::ShaderModule) -> wgpu::RenderPipeline {
        let layout = wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: self.groups,
            immediate_size: 0,
        };
        let [vertex, fragment] =
            ["vertex", "fragment"].map(|stage| format!("{}_{stage}", self.name));
        let options = wgpu::PipelineCompilationOptions::default;
        let fragment = wgpu::FragmentState {
            module,
            entry_point: Some(&fragment),
            compilation_options: options(),
            targets: self.targets,
        };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.name),
            layout: Some(&gpu.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&vertex),
                compilation_options: options(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { cull_mode: self.culls, ..Default::default() },
            depth_stencil: self.depth,
            multisample: wgpu::MultisampleState {
                count: self.samples.max(1),
                ..Default::default()
            },
            fragment: Some(fragment).filter(|_| !self.targets.is_empty()),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn depth(compare: CompareFunction, writes: bool) -> Option<wgpu::DepthStencilState> {
    let (stencil, bias) = Default::default();
    Some(wgpu::DepthStencilState {
        format: DEPTH,
        depth_write_enabled: Some(writes),
        depth_compare: Some(compare),
        stencil,
        bias,
    })
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, samples: u32) -> Pipelines {
        let buffer =
            |ty| BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let frame_layout = layout(
            gpu,
            [
                wgpu::BufferBindingType::Uniform,
                wgpu::BufferBindingType::Storage { read_only: true },
            ]
            .map(buffer),
        );
        let light_layout = layout(
            gpu,
            [
                sampled(wgpu::TextureViewDimension::D3),
                BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Depth,
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
            ],
        );
        let (module, groups) = (&shader(gpu, SOURCE), &[Some(&frame_layout), Some(&light_layout)]);
        let opaque = &[Some(COLOR.into()), Some(SHAPE.into())];
        // What is seen through hides the ink behind it as much as the colour.
        let over = |src_factor| BlendComponent {
            src_factor,
            dst_factor: BlendFactor::OneMinusSrcAlpha,
            operation: BlendOperation::Add,
        };
        let blend = Some(wgpu::BlendState {
            color: over(BlendFactor::One),
            alpha: over(BlendFactor::Zero),
        });
        let blended = &[
            Some(wgpu::ColorTargetState { blend, ..COLOR.into() }),
            Some(wgpu::ColorTargetState { write_mask: ColorWrites::empty(), ..SHAPE.into() }),
        ];
        let lit = |name, buffers, targets, depth| Recipe {
            name,
            groups,
            buffers,
            targets,
            depth,
            samples,
            culls: None,
        };
        let behind = || depth(CompareFunction::GreaterEqual, false);
        let silhouette =
            lit("silhouette", &MESH_BUFFERS[..], &blended[..], depth(CompareFunction::Less, false));
        let mesh =
            lit("mesh", &MESH_BUFFERS[..], &opaque[..], depth(CompareFunction::Greater, true));
        let shadow = Recipe {
            name: "shadow",
            groups: &groups[..1],
            buffers: &MESH_BUFFERS,
            depth: depth(CompareFunction::Less, true),
            ..Recipe::default()
        };
        Pipelines {
            shadow: shadow.build(gpu, module),
            mesh: Recipe { culls: Some(wgpu::Face::Back), ..mesh }.build(gpu, module),
            silhouette: Recipe { culls: Some(wgpu::Face::Back), ..silhouette }.build(gpu, module),
            sky: lit("sky", &[], opaque, behind()).build(gpu, module),
            film: lit("film", &FILM_BUFFERS, blended, behind()).build(gpu, module),
            frame_layout,
            light_layout,
        }
    }
}
