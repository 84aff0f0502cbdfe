//! How baking grows with a level's area: a town, and an open field of pillars, at two sizes.

use v4_navigation::{AgentSize, Level, NavMesh, Navigation, Rng, Triangle, Vec3};

use crate::{quickest, report, report_mean_and_worst, time_each};

/// A square of ground with one block of about `block` metres in each plot of 10 m.
fn level(plots: u32, block: f32) -> Level {
    let (side, mut rng) = (plots as f32 * 10.0, Rng::new(1));
    let mut triangles = Triangle::box_between([0.0, -1.0, 0.0], [side, 0.0, side]).to_vec();
    for plot in 0..plots * plots {
        let size = Vec3::new(block * rng.between(0.7..1.0), 3.0, block * rng.between(0.7..1.0));
        let within = Vec3::new(rng.unit(), 0.0, rng.unit()) * (10.0 - size);
        let corner = Vec3::new((plot % plots) as f32, 0.0, (plot / plots) as f32) * 10.0 + within;
        triangles.extend(Triangle::box_between(corner, corner + size));
    }
    Level::new(triangles).expect("a level")
}

pub fn run() {
    // 60² is 9.97 times 19².
    for (kind, block, plots) in
        [("town", 7.0, 19), ("town", 7.0, 60), ("pillars", 0.5, 19), ("pillars", 0.5, 60)]
    {
        let (level, name) = (level(plots, block), format!("{} m of {kind}", plots * 10));
        let (mesh, time) =
            quickest(|| NavMesh::bake(&level, AgentSize::default()).expect("a mesh"));
        report(&format!("baking {name}"), "v4", time);
        let stats = mesh.stats();
        let [own, index] = [stats.mesh_bytes, stats.index_bytes].map(|bytes| bytes / 1000);
        println!("{name}: {} polygons in {own} kB, and an index of {index} kB", stats.polygons);
        let mut rng = Rng::new(2);
        let mut point = || mesh.random_point(&mut rng).expect("a mesh").position;
        let trips = Vec::from_iter((0..200).map(|_| [point(), point()]));
        let times = time_each(&trips, 3, |[from, to]| mesh.path(*from, *to));
        report_mean_and_worst(&format!("a path on {name}"), "v4", &times);
    }
}
