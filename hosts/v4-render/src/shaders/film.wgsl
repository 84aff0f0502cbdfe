// Particles and decals. `shape` is the place in the quad, the number of the cutout, and its hole or phase.

struct FilmFragment {
    @builtin(position) clip: vec4f,
    @location(0) color: vec4f,
    @location(1) shape: vec4f,
}

@vertex
fn film_vertex(@location(0) position: vec3f, @location(1) color: vec4f, @location(2) shape: vec4f) -> FilmFragment {
    return FilmFragment(frame.view_projection * vec4f(position, 1.0), color * vec4f(1.0, 1.0, 1.0, 1.0 - fog_at(position)), shape);
}

@fragment
fn film_fragment(in: FilmFragment) -> Output {
    let far = length(in.shape.xy);
    let pixel = max(fwidth(far), 1e-4);
    var cover = 1.0;
    var hides = 1.0;
    var color = in.color.rgb;
    switch u32(in.shape.z + 0.5) {
        case 1u: {
            cover = saturate((1.0 - far) / pixel) * saturate((far - in.shape.w) / pixel + 1.0);
        }
        case 2u: {
            let lobes = abs(sin(atan2(in.shape.x, in.shape.y + 1e-6) * 3.5));
            cover = saturate((0.82 + 0.16 * lobes - far) / pixel);
            color *= 0.86 + 0.14 * step(distance(in.shape.xy, vec2f(-0.2, 0.3)), 0.8);
        }
        case 3u: {
            cover = pow(saturate(1.0 - far), 2.0);
            hides = 0.0;
        }
        case 4u: {
            let spikes = sqrt(abs(in.shape.xy));
            cover = saturate((1.0 - spikes.x - spikes.y) * 6.0) + 0.6 * pow(saturate(1.0 - far), 2.0);
            hides = 0.0;
        }
        case 5u: {
            let height = 0.5 + 0.5 * in.shape.y;
            let sway = 0.22 * height * sin(6.0 * height - 9.0 * frame.seconds + in.shape.w);
            let off = abs(in.shape.x - sway);
            // Three tongues, each inside the last. A tongue is round at its foot and pointed at its tip.
            let along = saturate(height / vec3f(1.0, 0.72, 0.42));
            let inside = saturate((vec3f(1.35, 0.95, 0.55) * sqrt(along) * pow(1.0 - along, vec3f(1.3)) - off) / pixel);
            color = mix(mix(color, vec3f(1.0, 0.66, 0.16), inside.y), vec3f(1.0, 0.95, 0.6), inside.z);
            cover = inside.x;
        }
        default: {}
    }
    cover *= in.color.a;
    return Output(vec4f(color * cover, cover * hides), vec4f(0.0));
}
