//! The things that stand in a level, each built around the origin.

use glam::Vec3;
use v4_present::Color;
use v4_present::palette::NIGHT;
use v4_present::space::{Mesh, Paint, Surface, Tint};

use crate::level::{COVER, LINTEL, RAIL};
use crate::view::ground::noise;
use crate::view::level_art::Art;
use crate::{IVec2, STOREY, at_height, turned};

pub(super) const IRON: Color = Color::hex(0x3c4050);
pub(super) const TRIM: Color = Color::hex(0xe8e0d0);
pub(super) const LAMPLIGHT: Color = Color::hex(0xfff0b8);
pub(super) const WOOD: Color = Color::hex(0x70482c);

pub(super) fn darker(color: Color, share: f32) -> Color {
    color.mixed(NIGHT, share)
}

/// The instance's colour of cloth, at a share of its brightness.
fn tinted(share: f32, surface: Surface) -> Paint {
    Paint { tint: Tint::Cloth, ..Paint::new(Color::BLACK.mixed(Color::WHITE, share), surface) }
}

/// What a tile has on its floor. `cell` varies it.
pub(super) fn thing(art: Art, color: Color, cell: IVec2) -> Mesh {
    let (mut mesh, chance) = (Mesh::default(), |salt: i32| noise(cell * 7 + salt));
    match art {
        Art::Bush => return super::plants::shrub(color, cell),
        Art::Table => table(&mut mesh, color, chance(0)),
        Art::Barrel => {
            mesh.lathe(
                Vec3::ZERO,
                10,
                &[[0.38, 0.0], [0.45, 0.35], [0.45, 0.75], [0.38, COVER]],
                color,
            );
            for height in [0.27, 0.77] {
                mesh.lathe(Vec3::Y * height, 10, &[[0.465, 0.0], [0.465, 0.06]], IRON);
            }
        }
        Art::Crystal => {
            for shard in 0..4 {
                let (at, height) = (
                    turned(crate::Vec2::X * 0.25, 120.0 * shard as f32 + 60.0 * chance(0)),
                    1.35 - 0.25 * shard as f32,
                );
                let paint =
                    Paint::new(color.mixed(Color::WHITE, 0.12 * shard as f32), Surface::Figure);
                mesh.lathe(
                    at_height(at * f32::from(shard > 0), 0.0),
                    5,
                    &[[0.12, 0.0], [0.23, height * 0.7], [0.0, height]],
                    paint,
                );
            }
        }
        _ => {
            let half = Vec3::new(0.45, 0.0, 0.45);
            mesh.cuboid(-half, half.with_y(COVER - 0.03), Paint::new(color, Surface::Planks));
            for way in [IVec2::ONE, IVec2::new(-1, 1), -IVec2::ONE, IVec2::new(1, -1)]
                .map(|way| way.as_vec2() * 0.44)
            {
                let corner = |way, height| at_height(way, height);
                for (from, to) in [
                    (corner(way, 0.0), corner(way, COVER)),
                    (corner(way, COVER - 0.05), corner(way.perp(), COVER - 0.05)),
                    (corner(way, 0.05), corner(way.perp(), 0.05)),
                    (corner(way, 0.08), corner(way.perp(), COVER - 0.08)),
                ] {
                    mesh.beam(from, to, 0.1, darker(color, 0.25));
                }
            }
        }
    }
    mesh
}

/// It is laid with a runner of that colour, a bottle and a bowl of fruit.
fn table(mesh: &mut Mesh, color: Color, chance: f32) {
    const TOP: f32 = 0.8;
    let boards = Paint::new(WOOD.mixed(TRIM, 0.15), Surface::Planks);
    mesh.cuboid(Vec3::new(-0.5, TOP - 0.07, -0.45), Vec3::new(0.5, TOP, 0.45), boards);
    mesh.cuboid(Vec3::new(-0.24, TOP - 0.3, -0.46), Vec3::new(0.24, TOP + 0.01, 0.46), color);
    for turn in [0.0, 90.0, 180.0, 270.0] {
        let foot = at_height(turned(crate::Vec2::splat(0.39), turn), 0.0);
        mesh.beam(foot, foot.with_y(TOP - 0.05), 0.08, WOOD);
    }
    let bottle = [[0.05, 0.0], [0.05, 0.18], [0.02, 0.24], [0.02, 0.33]];
    mesh.lathe(Vec3::new(0.1 * chance, TOP, -0.24), 6, &bottle, Color::hex(0x2c6848));
    let bowl = Vec3::new(-0.05 * chance, TOP, 0.14);
    mesh.lathe(bowl, 8, &[[0.09, 0.0], [0.19, 0.08]], Color::hex(0x3c6c98));
    for (turn, fruit) in [(0.0, 0xe85838), (120.0, 0xf0a830), (240.0, 0xd83848)] {
        let at = at_height(turned(crate::Vec2::X * 0.075, turn), 0.12);
        mesh.ball(bowl + at, 0.07, Color::hex(fruit));
    }
}

/// A basin that fills a square, with water of that colour.
pub(super) fn fountain(color: Color) -> Mesh {
    let (mut mesh, stone) = (Mesh::default(), darker(TRIM, 0.2));
    let water = Paint::new(color.mixed(Color::WHITE, 0.2), Surface::Water);
    mesh.lathe(Vec3::ZERO, 10, &[[0.76, 0.0], [0.76, 0.45]], stone);
    mesh.lathe(Vec3::ZERO, 10, &[[0.62, 0.45], [0.62, 0.46]], water);
    mesh.lathe(Vec3::ZERO, 8, &[[0.14, 0.45], [0.09, 0.85], [0.34, 1.0]], stone);
    mesh.lathe(Vec3::ZERO, 8, &[[0.28, 1.0], [0.05, 1.04], [0.08, 1.35], [0.0, 1.45]], water);
    mesh
}

/// A door or a panel of one metre's width and thickness, in its instance's colour.
pub(super) fn barrier(is_a_door: bool) -> Mesh {
    let mut mesh = Mesh::default();
    let mut slab = |[left, bottom]: [f32; 2], [right, top]: [f32; 2], half: f32, paint: Paint| {
        mesh.cuboid(Vec3::new(left, bottom, -half), Vec3::new(right, top, half), paint);
    };
    if is_a_door {
        slab([-0.5, 0.0], [0.5, LINTEL], 0.5, tinted(1.0, Surface::Plain));
        for (bottom, top) in [(0.2, 0.95), (1.2, LINTEL - 0.2)] {
            slab([-0.3, bottom], [0.3, top], 0.62, tinted(0.8, Surface::Plain));
        }
        slab([0.3, 1.03], [0.42, 1.1], 1.1, Color::hex(0xffd860).into());
    } else {
        slab([-0.5, 0.0], [0.5, LINTEL], 0.5, tinted(1.0, Surface::Planks));
        for height in [0.45, 1.65] {
            slab(
                [-0.5, height],
                [0.5, height + 0.2],
                0.54,
                Paint::new(Color::hex(0xf0c030), Surface::Stripes),
            );
        }
    }
    mesh
}

/// A lamp that hangs from the ceiling, or that is on a post.
pub(super) fn lamp(is_indoors: bool) -> Mesh {
    let (mut mesh, glow) = (Mesh::default(), Paint::new(LAMPLIGHT, Surface::Glow));
    let height = if is_indoors { 2.45 } else { 2.6 };
    mesh.beam(Vec3::Y * if is_indoors { STOREY - 0.2 } else { 0.0 }, Vec3::Y * height, 0.05, IRON);
    mesh.lathe(Vec3::Y * height, 8, &[[0.3, 0.0], [0.06, 0.16]], IRON);
    let mount = if is_indoors { STOREY - 0.25 } else { 0.0 };
    mesh.lathe(Vec3::Y * mount, 8, &[[0.12, 0.0], [0.12, 0.05]], IRON);
    mesh.ball(Vec3::Y * (height - 0.05), 0.13, glow);
    mesh
}

/// A railing along the side of a square that +Z points to. It has a pillar at −X or at +X if it `ends` there.
pub(super) fn railing(ends: [bool; 2]) -> Mesh {
    let (mut mesh, stone) = (Mesh::default(), Paint::new(TRIM, Surface::Stones));
    for (x, _) in [-0.4, 0.4].into_iter().zip(ends).filter(|(_, is_an_end)| *is_an_end) {
        mesh.beam(Vec3::new(x, -0.2, 0.47), Vec3::new(x, RAIL + 0.15, 0.47), 0.26, stone);
        mesh.ball(Vec3::new(x, RAIL + 0.26, 0.47), 0.13, TRIM);
    }
    mesh.beam(Vec3::new(-0.5, RAIL, 0.47), Vec3::new(0.5, RAIL, 0.47), 0.07, WOOD);
    for x in [-0.5, -0.25, 0.0, 0.25, 0.5] {
        mesh.beam(Vec3::new(x, 0.0, 0.47), Vec3::new(x, RAIL, 0.47), 0.03, IRON);
    }
    mesh
}

/// A ladder on the side of a square that +Z points to.
pub(super) fn ladder() -> Mesh {
    let (mut mesh, color) = (Mesh::default(), Color::hex(0xf0c040));
    for x in [-0.27, 0.27] {
        mesh.beam(Vec3::new(x, 0.0, 0.42), Vec3::new(x, STOREY + 0.6, 0.42), 0.08, color);
    }
    for rung in (1..10).map(|rung| Vec3::new(0.27, 0.32 * rung as f32, 0.42)) {
        mesh.beam(rung.with_x(-rung.x), rung, 0.05, color);
    }
    mesh
}

/// A picture or a notice, on a wall at the side of a square that +Z points to.
pub(super) fn picture(cell: IVec2) -> Mesh {
    const INKS: [u32; 6] = [0xe07850, 0x3c7ca8, 0xf0d890, 0x487858, 0x8c4868, 0x28304c];
    let ink = |salt: i32| Color::hex(INKS[((noise(cell + salt * 31) + 1.0) * 2.99) as usize]);
    let (mut mesh, half) = (
        Mesh::default(),
        Vec3::new(0.34 + 0.08 * noise(cell * 3), 0.33 + 0.1 * noise(cell * 5), 0.0),
    );
    let middle = Vec3::new(0.0, 1.8, 0.5);
    mesh.cuboid(middle - half - 0.05, middle + half + 0.05, WOOD);
    mesh.cuboid(middle - half - Vec3::Z * 0.055, middle + half, ink(1).mixed(Color::WHITE, 0.35));
    let point = |x: f32, y: f32, depth: f32| middle + half * Vec3::new(x, y, 0.0) - Vec3::Z * depth;
    let peak = 0.6 * noise(cell * 11);
    mesh.face(
        &[point(1.0, -1.0, 0.058), point(-1.0, -1.0, 0.058), point(peak, 0.5, 0.058)],
        ink(2),
    );
    mesh.cuboid(point(-1.0, -1.0, 0.062), point(1.0, -0.55, 0.0), ink(3));
    mesh
}

/// A chair for one who sits at the origin and faces +Z.
pub(super) fn chair() -> Mesh {
    let (mut mesh, velvet) = (Mesh::default(), Color::hex(0x8c2c3c));
    mesh.cuboid(Vec3::new(-0.24, 0.38, -0.24), Vec3::new(0.24, 0.45, 0.2), velvet);
    mesh.cuboid(Vec3::new(-0.22, 0.6, -0.28), Vec3::new(0.22, 0.98, -0.23), velvet);
    for x in [-0.22, 0.22] {
        mesh.beam(Vec3::new(x, 0.0, 0.17), Vec3::new(x, 0.4, 0.17), 0.05, WOOD);
        mesh.beam(Vec3::new(x, 0.0, -0.26), Vec3::new(x, 1.02, -0.26), 0.05, WOOD);
    }
    mesh
}

/// A gadget on the floor, in its instance's colour.
pub(super) fn gadget() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.lathe(Vec3::ZERO, 8, &[[0.07, 0.0], [0.11, 0.05], [0.11, 0.14], [0.05, 0.2]], IRON);
    mesh.ball(Vec3::Y * 0.22, 0.05, tinted(1.0, Surface::Glow));
    mesh
}

/// A wall that a gadget has set down.
pub(super) fn placed_wall() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(
        Vec3::new(-0.5, 0.0, -0.5),
        Vec3::new(0.5, crate::terrain::PLACED_WALL, 0.5),
        Paint::new(Color::hex(0x8c94a8), Surface::Stones),
    );
    mesh
}
