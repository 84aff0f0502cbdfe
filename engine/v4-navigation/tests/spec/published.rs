//! Other people's meshes and levels, from `../shared/data/navigation`.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_navigation::*;

use crate::scenes::*;
use crate::shared_data;

#[test]
fn every_row_of_the_three_scenarios_has_its_length_and_has_it_again_after_doors_have_moved() {
    let Some(folder) = shared_data("navigation/meshes") else { return };
    let files = Files::folder(folder);
    for name in ["arena-merged.mesh", "aurora-merged.mesh", "scene_mp_2p_01.mesh"] {
        let mut mesh = NavMesh::read_flat(&files.document(name).unwrap()).unwrap();
        let trips = MeshTrip::read_all(&files.document(&format!("{name}.scen")).unwrap()).unwrap();
        assert!(trips.len() >= 160);
        for trip in trips.iter().rev().step_by(trips.len() / 10) {
            // A door on the path's middle corner. A field, which uses no index, says what is right.
            let path = mesh.path(trip.from, trip.to).unwrap();
            let leaf =
                Volume::cuboid(path.points()[path.points().len() / 2], Vec3::new(1.5, 2.0, 0.25));
            let door = mesh.add_door(leaf, DoorState::Closed).unwrap();
            let by_field =
                mesh.distance_field(&[trip.to]).heading(mesh.nearest(trip.from).unwrap());
            let (found, expected) =
                (length(&mesh, trip.from, trip.to), by_field.map(|heading| heading.distance));
            assert_near(
                found.unwrap_or(-1.0),
                expected.unwrap_or(-1.0),
                trip.optimal as f32 * 1e-4,
            );
            assert!(found.is_none_or(|found| found >= path.length() * 0.9999));
            mesh.set_door(door, DoorState::Open).unwrap();
        }
        for trip in &trips {
            let found = f64::from(length(&mesh, trip.from, trip.to).unwrap());
            assert!(
                (found - trip.optimal).abs() <= trip.optimal * 1e-4,
                "{name}: {trip:?} is {found}"
            );
        }
    }
}

#[derive(Deserialize)]
struct Reference {
    scale: f32,
    pairs: Vec<Pair>,
}

#[derive(Debug, Deserialize)]
struct Pair {
    from: Vec3,
    to: Vec3,
    length: Option<f32>,
}

#[test]
fn the_five_levels_agree_with_detour_and_their_paths_are_shorter_and_cross_no_floor() {
    let Some(folder) = shared_data("navigation/levels") else { return };
    let files = Files::folder(folder);
    let references: BTreeMap<String, Reference> =
        serde_json::from_slice(&files.bytes("reference.json").unwrap()).unwrap();
    assert_eq!(references.len(), 5);
    for (name, Reference { scale, pairs }) in references {
        let level = Level::load_scaled(&files, &name, scale).unwrap();
        let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
        let (mut agreed, mut ratios) = (0, Vec::new());
        for pair in &pairs {
            let path = mesh.path(pair.from, pair.to).ok().filter(|path| !path.is_partial());
            agreed += usize::from(path.is_some() == pair.length.is_some());
            let Some((path, detour)) = path.zip(pair.length) else { continue };
            assert!(path.length() <= detour * 1.08, "{name}: {pair:?} is {}", path.length());
            ratios.push(path.length() / detour);
            assert_walkable(&mesh, &path);
            for [from, to] in path.points().array_windows() {
                assert!(
                    level.is_clear(from + Vec3::Y, to + Vec3::Y),
                    "{name}: from {from} to {to} is blocked"
                );
            }
        }
        assert!(agreed * 100 >= pairs.len() * 98, "{name}: {agreed} of {}", pairs.len());
        let mean = ratios.iter().sum::<f32>() / ratios.len() as f32;
        assert!(mean < 1.0, "{name}: paths are {mean} of Detour's");
    }
}
