// The sky: a gradient, the sun, clouds, and hills or a city on the horizon.

struct SkyFragment {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> SkyFragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return SkyFragment(vec4f(corner, 0.0, 1.0), frame.forward + frame.right * corner.x + frame.up * corner.y);
}

@fragment
fn sky_fragment(in: SkyFragment) -> Output {
    let ray = normalize(in.ray);
    let height = max(ray.y, 0.0);
    var color = mix(frame.horizon.rgb, frame.zenith.rgb, 1.0 - pow(1.0 - height, 3.0));
    let is_dark = 1.0 - smoothstep(0.15, 0.3, dot(color, vec3f(0.33)));
    color += is_dark * 0.7 * step(0.998, hash(ray.xz / (1.0 + height) * 420.0));

    let toward_sun = dot(ray, frame.sun_direction);
    color += frame.sun.rgb * (0.5 * pow(max(toward_sun, 0.0), 24.0) + 0.2 * step(0.994, toward_sun));
    color = mix(color, vec3f(1.0, 0.97, 0.88), smoothstep(0.9979, 0.998, toward_sun));

    let overhead = ray.xz / (height + 0.18) * vec2f(0.8, 2.0) + frame.seconds * 0.01;
    let cloud = (noise(overhead) + 0.4 * noise(overhead * 3.1)) * smoothstep(0.04, 0.2, height);
    let lit = mix(frame.horizon.rgb, frame.zenith.rgb, 0.35) + frame.sun.rgb * 0.45;
    color = mix(color, lit, 0.5 * smoothstep(0.88, 0.89, cloud) + 0.35 * smoothstep(1.0, 1.01, cloud));

    let round = normalize(ray.xz + 1e-6);
    let bearing = atan2(round.x, round.y);
    for (var layer = 1.0; layer <= 2.0; layer += 1.0) {
        let hills = (noise(round * 2.5 * layer + 9.0 * layer) + 0.3 * noise(round * 11.0 * layer)) * 0.15 / layer;
        let towers = (0.03 + pow(hash(vec2f(bearing * 17.0 / layer * 1.9, layer)), 2.0) * 0.2) / sqrt(layer);
        if ray.y < mix(hills, towers, frame.is_city) {
            color = mix(frame.horizon.rgb, frame.zenith.rgb * 0.6, 0.27 * layer);
            let window = vec2f(bearing * 150.0, ray.y * 110.0);
            let is_lit = step(0.87, hash(window)) * step(0.5, fract(window.x)) * step(0.5, fract(window.y));
            color = mix(color, vec3f(1.0, 0.85, 0.5), is_lit * frame.is_city * (layer - 1.0) * 0.8);
        }
    }
    // No ink is drawn where the ground ends at the horizon.
    return Output(vec4f(color, step(0.01, ray.y)), vec4f(0.0));
}

