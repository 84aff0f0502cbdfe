// The patterns of `Surface`, by its numbers.

const CHECKS = 1u;
const PLANKS = 2u;
const STONES = 3u;
const GRASS = 4u;
const CARPET = 5u;
const STRIPES = 6u;
const WATER = 7u;
const PLASTER = 8u;
const CEILING = 9u;
const LEAVES = 10u;
const GLOW = 11u;
const FIGURE = 12u;

// 1 on the lines that are `spacing` apart. Those thinner than a pixel fade away.
fn lines(at: f32, spacing: f32, width: f32, pixel: f32) -> f32 {
    let off = abs(fract(at / spacing + 0.5) - 0.5) * spacing;
    return saturate((width - off) / pixel + 0.5) * saturate(2.0 * width / pixel);
}

// Rows of blocks, each of its own shade, with seams between them.
fn courses(at: vec2f, size: vec2f, stagger: f32, pixel: vec2f) -> f32 {
    let row = floor(at.y / size.y);
    let along = at.x + size.x * (0.5 * row + stagger * hash(vec2f(row, 7.0)));
    let seam = max(lines(at.y, size.y, 0.011, pixel.y), lines(along, size.x, 0.011, pixel.x));
    return 0.94 + 0.13 * hash(vec2f(along / size.x, row)) - 0.33 * seam;
}

// What a surface's colour is multiplied by. `at` is in metres along the face, and `pixel` is a pixel's size in those.
fn pattern(surface: u32, at: vec2f, pixel: vec2f, is_upright: bool) -> f32 {
    let edge = max(pixel.x, pixel.y);
    switch surface {
        case CHECKS: {
            let is_odd = fract((floor(at.x) + floor(at.y)) / 2.0) * 2.0;
            return 1.1 - 0.22 * is_odd - 0.2 * max(lines(at.x, 1.0, 0.01, pixel.x), lines(at.y, 1.0, 0.01, pixel.y));
        }
        case PLANKS: {
            return courses(select(at, at.yx, is_upright), vec2f(2.4, 0.25), 1.0, select(pixel, pixel.yx, is_upright));
        }
        case STONES: {
            return courses(at, select(vec2f(1.0, 0.5), vec2f(0.5, 0.25), is_upright), 0.0, pixel);
        }
        case GRASS: {
            let patches = noise(at * 0.45) + 0.35 * noise(at * 2.3);
            return 0.93 + 0.08 * smoothstep(0.5, 0.5 + edge, patches) + 0.08 * smoothstep(0.85, 0.85 + edge, patches);
        }
        case CARPET: {
            return 1.0 + 0.2 * max(lines(at.x + at.y, 1.0, 0.025, 2.0 * edge), lines(at.x - at.y, 1.0, 0.025, 2.0 * edge));
        }
        case STRIPES: {
            return 1.15 - 0.55 * lines(at.x + at.y, 0.5, 0.125, 2.0 * edge);
        }
        case WATER: {
            let swell = noise(at * vec2f(0.5, 1.3) + frame.seconds * 0.25) + noise(at * vec2f(0.9, 1.7) - frame.seconds * 0.2);
            // Far away, where ripples are smaller than a pixel, longer waves show.
            let rollers = noise(at * 0.11 + frame.seconds * 0.04) + 0.5 * noise(at * 0.31);
            let waves = 0.2 * smoothstep(0.75, 0.75 + 0.2 * edge, rollers) + 0.9 * lines(rollers, 1.05, 0.015, 0.15 * edge);
            return 0.9 + 0.12 * step(1.0, swell) + 0.55 * lines(swell, 1.35, 0.035, 2.0 * edge) + waves * smoothstep(0.06, 0.2, edge);
        }
        case PLASTER: {
            let height = at.y - floor(at.y / frame.storey + 0.001) * frame.storey;
            let panels = 0.68 - 0.13 * lines(at.x, 0.5, 0.012, pixel.x);
            let wall = mix(panels, 1.0 + 0.035 * lines(at.x, 0.25, 0.06, pixel.x), saturate((height - 1.0) / pixel.y + 0.5));
            let trim = lines(height - 1.0, 100.0, 0.035, pixel.y) + lines(height - 2.72, 100.0, 0.08, pixel.y);
            return mix(wall, 1.22, trim) - 0.28 * lines(height, 100.0, 0.13, pixel.y);
        }
        case CEILING: {
            return 1.0 - 0.16 * max(lines(at.x, 2.0, 0.04, pixel.x), lines(at.y, 2.0, 0.04, pixel.y));
        }
        case LEAVES: {
            let leaves = noise(at * 5.0) + 0.5 * noise(at * 1.3);
            return 0.82 + 0.18 * smoothstep(0.6, 0.6 + 5.0 * edge, leaves) + 0.22 * smoothstep(1.0, 1.0 + 5.0 * edge, leaves);
        }
        default: {
            return 1.0;
        }
    }
}

