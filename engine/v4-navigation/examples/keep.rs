//! A courier crosses a keep, whose door, ladder and pond come from the marks of a glTF file. Then
//! the door shuts, the hounds are called, and time is turned back.

use std::error::Error;

use v4_navigation::{
    AgentSize, Area, DistanceField, DoorState, Files, Filter, Level, Link, NavMesh, NavPath,
    Navigation, PathSearch, Rng, Surroundings, Vec3, Vec3Swizzles, Volume,
};

const WATER: Area = Area::new(1).unwrap();
const LADDER: Area = Area::new(2).unwrap();
/// A run, in metres a tick.
const PACE: f32 = 4.0 / 60.0;

fn main() -> Result<(), Box<dyn Error>> {
    let files = Files::default().with("keep.gltf", include_str!("keep.gltf").as_bytes());
    let level = Level::load(&files, "keep.gltf")?;
    let mark = |name: &str| level.mark(name).ok_or(format!("there is no mark `{name}`"));
    let (gate, lookout, ladder) =
        (mark("Gate")?.position, mark("Lookout")?.position, mark("Ladder")?);

    let mut mesh = NavMesh::bake(&level, AgentSize::default())?;
    let door = mesh.add_door(mark("Front door")?.volume.clone(), DoorState::Open)?;
    let top = ladder.point("top").ok_or("the ladder has no top")?;
    mesh.add_link(Link { area: LADDER, ..Link::two_way(ladder.position, top) })?;

    // With his hands full he cannot climb, and he would rather keep dry.
    let courier = Filter::default().without(LADDER).with_cost(WATER, 4.0)?;
    let mut search = PathSearch::new(gate, lookout).with_filter(courier.clone());
    let (ticks, path) =
        (1..).find_map(|tick| Some((tick, search.advance(&mesh, 100)?))).ok_or("no end")?;
    let path = path?;
    println!("the courier's way is {:.1} m, found over {ticks} ticks", path.length());
    let (seconds, feet) = run_along(&level, &path);
    println!("he is at the lookout after {seconds:.1} s: {}", feet.distance(lookout) < 0.2);
    println!("he can see the gate: {}", level.is_clear(feet + Vec3::Y * 1.7, gate + Vec3::Y));

    let before = mesh.changes().clone();
    mesh.set_door(door, DoorState::Closed)?;
    mesh.add_obstacle(Volume::cuboid(Vec3::new(20.0, 0.5, 14.0), Vec3::ONE).turned(0.4))?;
    println!(
        "with the door barred, he is cut off: {}",
        mesh.filtered(&courier).path(lookout, gate)?.is_partial()
    );
    let climb = mesh.path(lookout, gate)?;
    println!("with free hands it is {:.1} m, by {} ladder", climb.length(), climb.links().count());
    println!("{} of 50 hounds get to the gate", call_hounds(&mesh, gate));

    mesh.restore(&before)?;
    println!(
        "rewound, his way is the same: {}",
        mesh.filtered(&courier).path(gate, lookout)? == path
    );
    Ok(())
}

/// Steers a capsule along a path, among the level's own triangles. Returns its time and its end.
fn run_along(level: &Level, path: &NavPath) -> (f32, Vec3) {
    let (mut feet, mut ticks) = (path.points()[0], 0);
    for point in path.points() {
        while feet.xz().distance(point.xz()) > PACE && ticks < 6000 {
            let step = (*point - feet).with_y(0.0).normalize() * PACE;
            feet = level.move_and_slide(feet, step - Vec3::Y * 0.1, &AgentSize::default()).position;
            ticks += 1;
        }
    }
    (ticks as f32 / 60.0, feet)
}

/// Scatters hounds over the yard, and has them all follow one distance field for 15 s.
fn call_hounds(mesh: &NavMesh, gate: Vec3) -> usize {
    let (hound, mut rng) = (Filter::default().without(LADDER), Rng::new(1));
    let ground = mesh.filtered(&hound);
    let field = ground.distance_field(&[gate]);
    let hounds =
        (0..50).filter_map(|_| ground.random_point_near(ground.nearest(gate)?, 30.0, &mut rng));
    let arrived = hounds.filter(|start| {
        let mut hound = *start;
        for _ in 0..15 * 60 {
            let Some(heading) = field.heading(hound) else { break };
            hound = ground
                .move_along(hound, (heading.next - hound.position).xz().clamp_length_max(PACE));
        }
        hound.position.distance(gate) < 0.1
    });
    arrived.count()
}
