// Draws ink where the depth or the normal breaks, darkens the corners, and lays the overlay on top.

@group(0) @binding(0) var colors: texture_2d<f32>;
@group(0) @binding(1) var shapes: texture_2d<f32>;
@group(0) @binding(2) var overlay: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

const INK = vec3f(0.05, 0.04, 0.1);

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn ink_vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Fragment(vec4f((corner * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0), corner);
}

fn shape(at: vec2f) -> vec4f {
    return textureSampleLevel(shapes, smooth_sampler, at, 0.0);
}

// On a flat face, the inverse of the depth changes evenly from pixel to pixel.
fn edge(at: vec2f, middle: vec4f, offset: vec2f) -> f32 {
    let one = shape(at - offset);
    let other = shape(at + offset);
    let step_in_depth = (2.0 * middle.w - one.w - other.w) / max(middle.w, 1e-4);
    let crease = distance(one.xyz, other.xyz) * smoothstep(0.02, 0.12, middle.w);
    return max(0.9 * smoothstep(0.012, 0.04, step_in_depth), 0.42 * smoothstep(0.6, 1.1, crease));
}

@fragment
fn ink_fragment(in: Fragment) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(colors));
    let reach = max(size.y / 720.0, 1.0) / size;
    let color = textureSampleLevel(colors, smooth_sampler, in.at, 0.0);
    let middle = shape(in.at);
    let ink = max(edge(in.at, middle, vec2f(reach.x, 0.0)), edge(in.at, middle, vec2f(0.0, reach.y)));
    let corners = 1.0 - 0.5 * pow(distance(in.at, vec2f(0.5)), 2.5);
    let scene = mix(color.rgb, INK, ink * color.a) * corners;

    let last = textureDimensions(overlay) - 1u;
    let top = textureLoad(overlay, min(vec2u(in.at * vec2f(last + 1u)), last), 0);
    return vec4f(top.rgb + scene * (1.0 - top.a), 1.0);
}
