//! Units and buildings in 3D. People are the built-in figure, and the rest are built here, facing +Z.

use std::sync::{Arc, LazyLock};

use v4_field::glam::{Mat4, Quat};
use v4_field::v4_present::Color;
use v4_field::v4_present::palette::DANGER;
use v4_field::v4_present::space::{Cutout, Instance, Mesh, Paint, Surface, Tint};
use v4_field::view::{Extra, Outfit, Painter, Stance, standing_at};
use v4_field::{Actor, STEP, Side, Vec2, Vec3, World, at_height, turned};

use crate::Tuning;
use crate::army::Unit;
use crate::colors::{UMBER, color_of};
use crate::state::Site;
use crate::tuning::{Is, Shape};
use crate::units::ATTACK;

const STONE: Paint = Paint::new(Color::hex(0xc8c0b4), Surface::Stones);
const TIMBER: Paint = Paint::new(Color::hex(0x98704c), Surface::Planks);
const IRON: Paint = Paint::new(Color::hex(0x484c5c), Surface::Figure);
const ROCK: Paint = Paint::new(Color::hex(0x98949c), Surface::Figure);
const GLOW: Paint = Paint::new(UMBER, Surface::Glow);
/// The colour of the side.
const TEAM: Paint = Paint { tint: Tint::Cloth, ..Paint::new(Color::WHITE, Surface::Figure) };

const SHINGLES: Paint =
    Paint { tint: Tint::Cloth, ..Paint::new(Color::hex(0xb8b8c0), Surface::Planks) };
const PLASTER: Color = Color::hex(0xe8dcc0);
const PANE: Color = Color::hex(0x34405c);
/// The share of its plot that a building takes, which leaves room for the elbows of those who pass.
const PLOT: f32 = 0.84;

type Builder = fn(&mut Mesh);

static MESHES: LazyLock<[(Shape, Arc<Mesh>); 8]> = LazyLock::new(|| {
    let builders: [(Shape, Builder); 8] = [
        (Shape::Mortar, mortar),
        (Shape::Golem, golem),
        (Shape::Bug, bug),
        (Shape::Keep, keep),
        (Shape::Hall, hall),
        (Shape::Foundry, foundry),
        (Shape::Tower, tower),
        (Shape::Hive, hive),
    ];
    builders.map(|(shape, build)| {
        let mut mesh = Mesh::default();
        build(&mut mesh);
        (shape, Arc::new(mesh))
    })
});

static SCAFFOLD: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
    let (mut mesh, pole) = (Mesh::default(), Color::hex(0xd8b070));
    mesh.cuboid(Vec3::new(-0.98, 0.0, -0.98), Vec3::new(0.98, 0.06, 0.98), STONE);
    for corner in [0.0, 90.0, 180.0, 270.0].map(|turn| turned(Vec2::splat(0.95), turn)) {
        mesh.beam(at_height(corner, 0.0), at_height(corner, 1.3), 0.08, pole);
        for [from, to] in [[1.15, 1.15], [0.1, 1.15]] {
            mesh.beam(at_height(corner, from), at_height(corner.perp(), to), 0.06, pole);
        }
    }
    Arc::new(mesh)
});

impl Tuning {
    /// Its role's, or else one that suits what it does.
    pub(crate) fn shape(&self, world: World<'_>, actor: &Actor) -> Shape {
        let is_brood = world.kind(actor).side == Side::Foe;
        self.role(actor).and_then(|role| role.shape).unwrap_or(match self.is(actor) {
            Is::Base | Is::Building if is_brood => Shape::Hive,
            _ if is_brood => Shape::Bug,
            Is::Base => Shape::Keep,
            Is::Building if actor.get("UnitAttack") > 0.0 => Shape::Tower,
            Is::Building => Shape::Hall,
            Is::Worker => Shape::Worker,
            Is::Fighter => Shape::Rifleman,
        })
    }
}

fn add(painter: &mut Painter<'_, '_>, shape: Shape, transform: Mat4, actor: &Actor) {
    let mut instance = Instance::new(transform);
    instance.tints[0] = color_of(painter, actor);
    if let Some((scene, (_, mesh))) =
        painter.space().zip(MESHES.iter().find(|(own, _)| *own == shape))
    {
        scene.add(mesh, instance);
    }
}

/// One that is being built rises out of the ground. The operator stands on the first keep.
pub(crate) fn building(painter: &mut Painter<'_, '_>, tuning: &Tuning, site: &Site, actor: &Actor) {
    let (world, size) = (painter.world(), actor.radius());
    let left = tuning.role(actor).map_or(0.0, |role| site.work_left / role.takes.0.max(0.1));
    let (shape, feet) =
        (tuning.shape(world, actor), actor.feet() - Vec3::Y * left.clamp(0.0, 1.0) * 1.5 * size);
    add(painter, shape, standing_at(feet, Vec2::Y, size * PLOT), actor);
    if let Some(scene) = painter.space().filter(|_| site.work_left > 0.0) {
        scene.add(&SCAFFOLD, Instance::new(standing_at(actor.feet(), Vec2::Y, size)));
    } else if shape == Shape::Keep && world.players().any(|own| own.id() == actor.id()) {
        let (colors, outfit) = painter.looks(actor);
        let mut commander = Extra::new(feet + Vec3::Y * 1.35 * size * PLOT, 0, outfit, colors);
        (commander.facing, commander.size) = (actor.facing, 1.3);
        painter.extra(commander);
    }
}

pub(crate) fn unit(
    painter: &mut Painter<'_, '_>,
    tuning: &Tuning,
    unit: &Unit,
    actor: &Actor,
    velocity: Vec2,
) {
    let world = painter.world();
    let is_fighting = !actor.pawn().cooldown(world.gameplay(), ATTACK).is_zero();
    let (shape, number) = (tuning.shape(world, actor), actor.id().number() as usize);
    let person = match shape {
        Shape::Worker => Some((Outfit::Waiter, [Stance::Idle, Stance::Striking])),
        Shape::Rifleman => Some((Outfit::Soldier, [Stance::Idle, Stance::Aiming])),
        Shape::Swordsman => Some((Outfit::Duelist, [Stance::OnGuard, Stance::Striking])),
        Shape::Raider => Some((Outfit::Suit, [Stance::OnGuard, Stance::Striking])),
        Shape::Marksman => Some((Outfit::Operator, [Stance::Idle, Stance::Aiming])),
        _ => None,
    };
    if let Some((outfit, stances)) = person {
        let ([_, hair, skin], _) = painter.looks(actor);
        let mut extra =
            Extra::new(actor.feet(), number, outfit, [color_of(painter, actor), hair, skin]);
        let is_busy = is_fighting
            || ["RTS.Gather", "RTS.Build"].iter().any(|verb| actor.pawn().is_running(*verb));
        (extra.velocity, extra.facing, extra.is_armed) = (velocity, actor.facing, true);
        extra.stance = stances[usize::from(is_busy)];
        painter.extra(extra);
    } else {
        // It rocks from side to side as it goes, and lunges as it strikes.
        let beat =
            turned(Vec2::X, (world.now().0 as f32 * STEP * 2.0 + 0.37 * number as f32) * 360.0).y;
        let facing = turned(actor.facing, beat * 3.0 * velocity.length());
        let feet = actor.feet()
            + at_height(
                facing * 0.15 * beat * f32::from(is_fighting),
                0.02 * beat.abs() * velocity.length(),
            );
        // The large ones are kept within the room that the crowd leaves them.
        let stretch = match shape {
            Shape::Golem => Vec3::new(0.62, 1.0, 0.75),
            Shape::Mortar => Vec3::splat(0.78),
            _ => Vec3::ONE,
        };
        let place = standing_at(feet, facing, actor.radius() / 0.3) * Mat4::from_scale(stretch);
        add(painter, shape, place, actor);
    }
    if let Some(scene) = painter.space().filter(|_| unit.is_laden) {
        scene.particle(actor.eyes() + Vec3::Y * 0.4, 0.3, UMBER, Cutout::Puff);
    }
    if actor.health() < 1.0 && actor.side() == painter.side() {
        painter.bar(
            painter.over(actor),
            1.2,
            actor.health(),
            if actor.health() < 0.4 { DANGER } else { v4_field::v4_present::palette::GOOD },
        );
    }
}

fn mortar(mesh: &mut Mesh) {
    // A part that is turned about a direction.
    let mut round = |from: Vec3, way: Vec3, profile: &[[f32; 2]], paint: Paint| {
        let mut part = Mesh::default();
        part.lathe(Vec3::ZERO, 10, profile, paint);
        let turn = Quat::from_rotation_arc(Vec3::Y, way.normalize());
        mesh.append(&part, Mat4::from_rotation_translation(turn, from));
    };
    let barrel = [[0.08, -0.25], [0.16, -0.15], [0.12, 0.55], [0.16, 0.6], [0.16, 0.66]];
    round(Vec3::Y * 0.45, Vec3::new(0.0, 0.5, 1.0), &barrel, IRON);
    for side in [Vec3::X, Vec3::NEG_X] {
        round(Vec3::Y * 0.32 + side * 0.24, side, &[[0.32, 0.0], [0.32, 0.08]], TIMBER);
        round(Vec3::Y * 0.32 + side * 0.3, side, &[[0.14, 0.0], [0.08, 0.07]], TEAM);
    }
    mesh.beam(Vec3::new(0.0, 0.36, 0.1), Vec3::new(0.0, 0.1, -0.5), 0.24, TEAM);
}

fn golem(mesh: &mut Mesh) {
    mesh.ball(Vec3::Y * 0.95, 0.34, ROCK);
    mesh.ball(Vec3::new(0.0, 1.36, 0.1), 0.14, ROCK);
    mesh.ball(Vec3::new(0.0, 1.0, 0.29), 0.1, GLOW);
    for side in [-1.0, 1.0] {
        mesh.ball(Vec3::new(0.35 * side, 1.18, 0.0), 0.2, TEAM);
        mesh.beam(Vec3::new(0.42 * side, 1.1, 0.0), Vec3::new(0.46 * side, 0.45, 0.18), 0.2, ROCK);
        mesh.beam(Vec3::new(0.16 * side, 0.7, 0.0), Vec3::new(0.2 * side, 0.0, 0.0), 0.22, ROCK);
    }
}

fn bug(mesh: &mut Mesh) {
    let mut shell = Mesh::default();
    shell.ball(Vec3::ZERO, 0.25, TEAM);
    let stretched = Mat4::from_scale(Vec3::new(1.0, 0.7, 1.6));
    mesh.append(&shell, Mat4::from_translation(Vec3::new(0.0, 0.3, -0.18)) * stretched);
    mesh.beam(Vec3::new(0.0, 0.45, -0.45), Vec3::new(0.0, 0.45, 0.1), 0.06, IRON);
    mesh.ball(Vec3::new(0.0, 0.28, 0.27), 0.15, IRON);
    for side in [-1.0, 1.0] {
        mesh.beam(
            Vec3::new(0.1 * side, 0.28, 0.35),
            Vec3::new(0.04 * side, 0.25, 0.58),
            0.05,
            GLOW,
        );
        for z in [-0.3, 0.0, 0.3] {
            let knee = Vec3::new(0.36 * side, 0.34, z - 0.05);
            mesh.beam(Vec3::new(0.15 * side, 0.25, z * 0.5), knee, 0.045, IRON);
            mesh.beam(knee, Vec3::new(0.45 * side, 0.0, z * 1.3), 0.04, IRON);
        }
    }
}

/// Buildings fill the square from −1 to 1.
fn keep(mesh: &mut Mesh) {
    mesh.cuboid(Vec3::new(-0.8, 0.0, -0.8), Vec3::new(0.8, 0.8, 0.8), STONE);
    mesh.cuboid(Vec3::new(-0.4, 0.8, -0.4), Vec3::new(0.4, 1.35, 0.4), STONE);
    mesh.cuboid(Vec3::new(-0.43, 1.15, -0.43), Vec3::new(0.43, 1.28, 0.43), TEAM);
    mesh.cuboid(Vec3::new(-0.2, 0.0, 0.7), Vec3::new(0.2, 0.5, 0.82), TIMBER);
    for corner in
        [0.0, 90.0, 180.0, 270.0].map(|turn| at_height(turned(Vec2::splat(0.74), turn), 0.0))
    {
        mesh.lathe(corner, 8, &[[0.26, 0.0], [0.24, 1.05]], STONE);
        mesh.lathe(corner, 8, &[[0.32, 1.05], [0.0, 1.55]], TEAM);
    }
}

/// A ridge from west to east, over eaves at a height.
fn roof(mesh: &mut Mesh, eaves: f32, ridge: f32) {
    for side in [-1.0, 1.0] {
        let (top, edge) = (
            |x: f32| Vec3::new(x * side, ridge, 0.0),
            |x: f32, z: f32| Vec3::new(x * side, eaves, z * side),
        );
        mesh.face(&[top(-1.05), edge(-1.05, 1.05), edge(1.05, 1.05), top(1.05)], SHINGLES);
        mesh.face(&[top(0.95), edge(0.95, 0.95), edge(0.95, -0.95)], TIMBER);
    }
    mesh.beam(Vec3::new(-1.08, ridge, 0.0), Vec3::new(1.08, ridge, 0.0), 0.1, TIMBER);
}

fn hall(mesh: &mut Mesh) {
    mesh.cuboid(Vec3::new(-0.95, 0.0, -0.9), Vec3::new(0.95, 1.3, 0.9), PLASTER);
    mesh.cuboid(Vec3::new(-0.26, 0.0, -0.93), Vec3::new(0.26, 0.9, 0.93), TIMBER);
    for side in [-1.0, 1.0] {
        mesh.cuboid(Vec3::new(0.45 * side, 0.45, -0.92), Vec3::new(0.75 * side, 0.85, 0.92), PANE);
        for z in [-0.88, 0.88] {
            mesh.beam(
                Vec3::new(0.93 * side, 0.0, z),
                Vec3::new(0.93 * side, 1.25, z),
                0.12,
                TIMBER,
            );
        }
    }
    roof(mesh, 1.25, 1.75);
}

fn foundry(mesh: &mut Mesh) {
    mesh.cuboid(Vec3::new(-0.95, 0.0, -0.9), Vec3::new(0.95, 1.1, 0.9), STONE);
    mesh.cuboid(Vec3::new(-0.52, 0.0, 0.8), Vec3::new(0.52, 0.72, 0.92), IRON);
    for x in [-0.42, -0.12, 0.18] {
        mesh.cuboid(Vec3::new(x, 0.1, 0.8), Vec3::new(x + 0.24, 0.6, 0.93), GLOW);
    }
    roof(mesh, 1.05, 1.45);
    for x in [-0.5, 0.5] {
        mesh.lathe(Vec3::new(x, 1.0, -0.4), 8, &[[0.26, 0.0], [0.19, 1.4], [0.25, 1.5]], IRON);
    }
}

fn tower(mesh: &mut Mesh) {
    mesh.lathe(
        Vec3::ZERO,
        8,
        &[[0.95, 0.0], [0.6, 0.5], [0.52, 2.0], [0.75, 2.2], [0.75, 2.4]],
        STONE,
    );
    mesh.ball(Vec3::Y * 2.55, 0.3, GLOW);
    mesh.lathe(Vec3::ZERO, 8, &[[0.85, 2.8], [0.0, 4.1]], SHINGLES);
    for post in [0.0, 90.0, 180.0, 270.0].map(|turn| turned(Vec2::splat(0.42), turn)) {
        mesh.beam(at_height(post, 2.4), at_height(post, 2.8), 0.1, TIMBER);
    }
}

fn hive(mesh: &mut Mesh) {
    mesh.lathe(Vec3::ZERO, 9, &[[0.9, 0.0], [0.75, 0.5], [0.4, 1.0], [0.3, 1.35]], TEAM);
    mesh.ball(Vec3::Y * 1.38, 0.24, GLOW);
    for lobe in (0..7).map(|at| turned(Vec2::X, 51.4 * at as f32)) {
        mesh.ball(at_height(lobe * 0.8, 0.12), 0.3, TEAM);
        mesh.beam(at_height(lobe * 0.6, 0.6), at_height(lobe * 1.05, 1.15), 0.08, IRON);
    }
}
