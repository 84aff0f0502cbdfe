//! Shortest paths on the flat meshes of the any-angle benchmarks, beside `polyanya`.

use v4_navigation::{Area, Files, Filter, MeshTrip, NavMesh, Navigation, Rng, Vec3, Volume};

use crate::{DATA, changes, quickest, report, report_mean_and_worst, time_each};

const MARSH: Area = Area::new(1).unwrap();

pub fn run() {
    let files = Files::folder(format!("{DATA}/meshes"));
    for (name, file) in [("aurora", "aurora-merged.mesh"), ("Iron Harvest", "scene_mp_2p_01.mesh")]
    {
        let scenario = files.document(&format!("{file}.scen")).expect("readable");
        let trips = MeshTrip::read_all(&scenario).expect("a scenario");
        let mesh = NavMesh::read_flat(&files.document(file).expect("readable")).expect("a mesh");
        let bytes = mesh.to_bytes();
        let (mesh, loading) = quickest(|| NavMesh::from_bytes(&bytes).expect("a mesh"));
        report(&format!("loading and indexing {name}"), "v4", loading);
        let stats = mesh.stats();
        let [own, index] = [stats.mesh_bytes, stats.index_bytes].map(|bytes| bytes / 1000);
        println!("{name}: {} polygons in {own} kB, and an index of {index} kB", stats.polygons);

        let ours = |mesh: &NavMesh, trip: &MeshTrip| mesh.path(trip.from, trip.to).expect("a path");
        assert!(trips.iter().all(|trip| trip.matches(ours(&mesh, trip).length().into())));
        let title = format!("a path on {name}");
        report_mean_and_worst(&title, "v4", &time_each(&trips, 3, |trip| ours(&mesh, trip)));

        let peer = polyanya::PolyanyaFile::from_bytes(&files.bytes(file).expect("readable"));
        let mut peer = polyanya::Mesh::try_from(peer).expect("a mesh");
        peer.bake();
        let flat = |point: Vec3| polyanya::Coords::on_mesh([point.x, point.z].into());
        let times =
            time_each(&trips, 2, |trip| peer.path(flat(trip.from), flat(trip.to)).expect("a path"));
        report_mean_and_worst(&title, "polyanya", &times);

        let changed = changes(name, &mesh);
        let times = time_each(&trips, 3, |trip| ours(&changed, trip));
        report_mean_and_worst(&format!("a path among 200 changes on {name}"), "v4", &times);
        let (mut marshy, mut rng) = (mesh.clone(), Rng::new(1));
        for _ in 0..10 {
            let middle = mesh.random_point(&mut rng).expect("a mesh").position;
            marshy
                .add_area(Volume::cuboid(middle, Vec3::new(15.0, 1.0, 10.0)), MARSH)
                .expect("valid");
        }
        let filter = Filter::default().with_cost(MARSH, 3.0).expect("a cost");
        let times = time_each(&trips, 1, |trip| marshy.filtered(&filter).path(trip.from, trip.to));
        report_mean_and_worst(&format!("a path among 10 dear areas on {name}"), "v4", &times);
        let (_, time) = quickest(|| mesh.distance_field(&[trips[trips.len() - 1].to]));
        report(&format!("a distance field on {name}"), "v4", time);
    }
}
