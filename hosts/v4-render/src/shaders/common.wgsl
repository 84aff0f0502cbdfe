// What all of a scene's shaders share. Colours stay in sRGB throughout, as a printer's inks would.

struct Frame {
    view_projection: mat4x4f,
    sun_projection: mat4x4f,
    eye: vec3f,
    seconds: f32,
    forward: vec3f,
    fog_distance: f32,
    // From the middle of the picture to its right edge and to its top, one metre ahead.
    right: vec3f,
    is_city: f32,
    up: vec3f,
    shadow_texel: f32,
    sun_direction: vec3f,
    // The size of the light map, and the height of one of its layers, in metres.
    light_extent: vec3f,
    storey: f32,
    zenith: vec4f,
    horizon: vec4f,
    sun: vec4f,
    dark: vec4f,
    bright: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage, read> joints: array<mat4x4f>;
@group(1) @binding(0) var light_map: texture_3d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;
@group(1) @binding(2) var shadow_map: texture_depth_2d;
@group(1) @binding(3) var shadow_sampler: sampler_comparison;

struct Output {
    // Its alpha is how much ink may go over it.
    @location(0) color: vec4f,
    // The normal, and the inverse of the depth.
    @location(1) shape: vec4f,
}

// From 0 to 1, and the same each time for a cell.
fn hash(cell: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(floor(cell))) * vec2u(1597334673u, 3812015801u);
    let mixed = (bits.x ^ bits.y) * 1597334673u;
    return f32(((mixed ^ (mixed >> 15u)) * 2246822519u) >> 16u) / 65535.0;
}

fn noise(point: vec2f) -> f32 {
    let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(point));
    let low = mix(hash(point), hash(point + vec2f(1.0, 0.0)), share.x);
    let high = mix(hash(point + vec2f(0.0, 1.0)), hash(point + 1.0), share.x);
    return mix(low, high, share.y);
}

// The share of a colour at this point that is fog. It is never all, so that there is a horizon.
fn fog_at(point: vec3f) -> f32 {
    let far = distance(point, frame.eye) / frame.fog_distance;
    return 0.66 * (1.0 - exp(-1.4 * far * sqrt(far)));
}

