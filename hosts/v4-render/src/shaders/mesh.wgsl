// Meshes, skinned or not, and their shadows.

const NO_JOINTS = 0xffffffffu;
// What is less than so many metres in front of a figure does not count as hiding it: that may be its own arm.
const OWN_DEPTH = 0.9;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
    @location(3) surface_and_tint: vec2u,
    @location(4) joints: vec4u,
    @location(5) weights: vec4f,
    @location(6) row_x: vec4f,
    @location(7) row_y: vec4f,
    @location(8) row_z: vec4f,
    @location(9) cloth: vec4f,
    @location(10) hair: vec4f,
    @location(11) skin: vec4f,
    @location(12) wash: vec4f,
    @location(13) first_joint_and_is_held: vec2u,
    @location(14) silhouette: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) @interpolate(flat) color: vec3f,
    @location(3) @interpolate(flat) wash: vec4f,
    @location(4) @interpolate(flat) surface: u32,
}

// A point (w = 1) or a direction (w = 0) of a vertex, in the world.
fn placed(vertex: Vertex, own: vec4f) -> vec3f {
    var posed = own;
    let first = vertex.first_joint_and_is_held.x;
    if first != NO_JOINTS {
        let at = vertex.joints + first;
        posed = joints[at.x] * own * vertex.weights.x + joints[at.y] * own * vertex.weights.y
            + joints[at.z] * own * vertex.weights.z + joints[at.w] * own * vertex.weights.w;
    }
    return vec3f(dot(vertex.row_x, posed), dot(vertex.row_y, posed), dot(vertex.row_z, posed));
}

@vertex
fn shadow_vertex(vertex: Vertex) -> @builtin(position) vec4f {
    if vertex.first_joint_and_is_held.y == 1u || vertex.surface_and_tint.x == GLOW {
        return vec4f(0.0, 0.0, 2.0, 1.0);
    }
    return frame.sun_projection * vec4f(placed(vertex, vec4f(vertex.position, 1.0)), 1.0);
}

@vertex
fn mesh_vertex(vertex: Vertex) -> Fragment {
    let position = placed(vertex, vec4f(vertex.position, 1.0));
    var clip = frame.view_projection * vec4f(position, 1.0);
    if vertex.first_joint_and_is_held.y == 1u {
        clip.z = 0.5 * (clip.z + clip.w);
    }
    var tints = array(vec4f(1.0), vertex.cloth, vertex.hair, vertex.skin);
    let color = vertex.color.rgb * tints[vertex.surface_and_tint.y].rgb;
    return Fragment(clip, position, placed(vertex, vec4f(vertex.normal, 0.0)), color, vertex.wash, vertex.surface_and_tint.x);
}

@vertex
fn silhouette_vertex(vertex: Vertex) -> FilmFragment {
    var clip = frame.view_projection * vec4f(placed(vertex, vec4f(vertex.position, 1.0)), 1.0);
    clip.z *= clip.w / max(clip.w - OWN_DEPTH, clip.z);
    return FilmFragment(clip, vertex.silhouette, clip);
}

@fragment
fn silhouette_fragment(in: FilmFragment) -> Output {
    // Hatching tells it from a body that sticks through the wall.
    let stripe = step(0.5, fract(dot(in.shape.xy, vec2f(1.0)) / in.shape.w * 45.0));
    let cover = in.color.a * mix(0.3, 0.9, stripe);
    return Output(vec4f(in.color.rgb * cover, cover), vec4f(0.0));
}

// The light at a point, how open it is there, and how clear of the fog of war. Storeys do not blend into one another.
fn light_at(point: vec3f) -> vec3f {
    let height = (floor(point.y / frame.storey) + 0.5) * frame.storey;
    return textureSampleLevel(light_map, smooth_sampler, vec3f(point.xz, height) / frame.light_extent.xzy, 0.0).rgb;
}

// How clear of the fog of war a point is. The boxes around it count too, which rounds off their corners.
fn clearness_at(point: vec3f) -> f32 {
    let one = vec3f(0.9, 0.0, 0.4);
    let other = vec3f(-0.4, 0.0, 0.9);
    return (light_at(point + one).b + light_at(point - one).b + light_at(point + other).b + light_at(point - other).b) / 4.0;
}

fn sunlight(point: vec3f, normal: vec3f) -> f32 {
    let seen = (frame.sun_projection * vec4f(point + normal * 2.5 * frame.shadow_texel, 1.0)).xyz;
    let texel = 1.0 / vec2f(textureDimensions(shadow_map));
    var unshaded = 0.0;
    for (var tap = 0u; tap < 4u; tap++) {
        let at = seen.xy * vec2f(0.5, -0.5) + 0.5 + (vec2f(f32(tap & 1u), f32(tap >> 1u)) * 1.5 - 0.75) * texel;
        unshaded += 0.25 * textureSampleCompareLevel(shadow_map, shadow_sampler, at, seen.z - 0.0003);
    }
    let beyond = smoothstep(0.9, 1.0, max(abs(seen.x), abs(seen.y)));
    return mix(unshaded, 0.5, beyond) * smoothstep(0.05, 0.12, dot(normal, frame.sun_direction));
}

@fragment
fn mesh_fragment(in: Fragment) -> Output {
    let normal = normalize(in.normal);
    let is_upright = abs(normal.y) < 0.6;
    let at = select(in.position.xz, select(in.position.xy, in.position.zy, abs(normal.x) > 0.7), is_upright);
    let pixel = max(fwidth(at), vec2f(1e-4));
    let to_eye = normalize(frame.eye - in.position);

    let is_figure = in.surface == FIGURE;
    let map = light_at(in.position + normal * select(vec3f(0.45, 0.15, 0.45), vec3f(0.0), is_figure) + vec3f(0.0, 0.05, 0.0));
    // Half way between smooth light and light in bands.
    let bands = (floor(map.r * 4.0) + smoothstep(0.4, 0.6, fract(map.r * 4.0))) / 4.0;
    var light = mix(frame.dark.rgb, frame.bright.rgb, mix(map.r, bands, select(0.5, 0.0, in.surface == CEILING)));
    if is_figure {
        let key = dot(normal, normalize(to_eye * 0.5 + frame.sun_direction * 0.4 + vec3f(0.0, 0.6, 0.0)));
        let rim = smoothstep(0.68, 0.74, 1.0 - dot(normal, to_eye)) * step(0.0, normal.y);
        light = mix(light, frame.bright.rgb, 0.3) * (mix(vec3f(0.66, 0.64, 0.8), vec3f(1.05), smoothstep(0.25, 0.32, key)) + 0.3 * rim);
    } else {
        light *= (0.86 + 0.1 * normal.y + 0.08 * abs(normal.z) + 0.03 * normal.x) * mix(0.55, 1.0, map.g);
    }
    light += frame.sun.rgb * sunlight(in.position, normal) * mix(0.45, 1.0, map.r);

    var color = in.color * pattern(in.surface, at, pixel, is_upright) * light;
    if in.surface == GLOW {
        color = in.color;
    }
    let fog = fog_at(in.position);
    color = mix(mix(color, in.wash.rgb, in.wash.a), frame.horizon.rgb, fog);
    color = mix(vec3f(0.03, 0.035, 0.08), color, mix(0.1, 1.0, clearness_at(in.position)));
    let depth = dot(in.position - frame.eye, frame.forward);
    return Output(vec4f(color, (1.0 - fog) * (1.0 - fog)), vec4f(normal, 1.0 / depth));
}

