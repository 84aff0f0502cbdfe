//! A level from a glTF file, as Blender writes one.

use serde_json::{Value, json};
use v4_core::content::Files;
use v4_core::{Outcome, PlayerInput, Seat, Simulation};
use v4_field::v4_navigation::Triangle;
use v4_field::view::MissionView;
use v4_field::{Mission, Plan, Square, Vec3, default_files};
use v4_host::view::{Assets, Shown, View, Viewer};
use v4_host::{Playable, Setup};
use v4_tactical::Tactical;

/// Two rooms of a hall from −10,−4 to 10,4 whose floor is 5 m up, with a door between them.
fn hall(change: impl FnOnce(&mut Vec<Value>)) -> Files {
    let block = |middle: [f32; 3], half: [f32; 3]| json!({ "mesh": 0, "translation": middle, "scale": half });
    let empty = |name: &str, at: [f32; 3], extras: Value| json!({ "name": name, "translation": at, "extras": extras });
    let mut nodes = vec![
        block([0.0, 4.9, 0.0], [10.0, 0.1, 4.0]),
        block([0.0, 6.5, -2.3], [0.1, 1.5, 1.7]),
        block([0.0, 6.5, 2.3], [0.1, 1.5, 1.7]),
        json!({ "name": "Door", "mesh": 0, "translation": [0, 6.1, 0], "scale": [0.05, 1.1, 0.6], "extras": { "is": "door" } }),
        empty("Start", [-8.0, 5.0, 2.0], json!({ "kind": "operator" })),
        empty(
            "Guard",
            [6.0, 5.0, 2.0],
            json!({ "kind": "rifleman", "route": "east", "seconds": 2 }),
        ),
        empty("Guard.001", [6.0, 5.0, -2.0], json!({ "route": "East", "seconds": 2 })),
        empty("Kit", [-5.5, 5.0, -2.5], json!({ "mark": "supply" })),
    ];
    change(&mut nodes);
    let corners =
        Triangle::box_between(Vec3::NEG_ONE, Vec3::ONE).map(|face| face.corners.map(Vec3::into));
    let bytes = Vec::from_iter(
        corners
            .as_flattened()
            .iter()
            .flat_map(|corner: &[f32; 3]| corner.map(f32::to_le_bytes))
            .flatten(),
    );
    let file = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": Vec::from_iter(0..nodes.len()) }], "nodes": nodes,
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3", "min": [-1, -1, -1], "max": [1, 1, 1] }],
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }], "buffers": [{ "uri": "hall.bin", "byteLength": bytes.len() }],
    });
    Files::embedded(&[]).with("hall.bin", bytes).with("hall.gltf", file.to_string().into_bytes())
}

fn plan_of(files: &Files) -> Result<Plan<Tactical>, String> {
    let plan = Plan::standard(&default_files::<Tactical>()).expect("it is built in");
    plan.on_model(files, "hall.gltf").map_err(|faults| faults.to_string())
}

#[test]
fn its_extras_place_the_cast_a_route_a_door_and_a_mark_and_the_bot_clears_it() {
    let plan = plan_of(&hall(|_| {})).unwrap();
    let mut mission = Mission::start(&plan, &Setup::new("")).unwrap();
    let (world, level) = (mission.world(&plan), mission.world(&plan).level());
    assert_eq!(
        (level.size().to_array(), world.hero().unwrap().feet()),
        ([20, 8], Vec3::new(2.0, 0.0, 6.0))
    );
    assert!(level.cast()[0].stops.iter().map(|stop| stop.position().z).eq([6.0, 2.0]));
    assert!(level.has_mark(Square::of(Vec3::new(4.5, 0.0, 1.5)), "supply"));
    assert!(!world.geometry().is_clear(Vec3::new(8.0, 0.0, 4.0), Vec3::new(12.0, 0.0, 4.0)));

    let (shown, assets) =
        (Shown::new(&mission, &plan), &mut Assets::new(default_files::<Tactical>()));
    let mut view = MissionView::open(shown, assets).unwrap();
    view.show_in_3d(shown, assets, &[]).unwrap();
    // The three blocks, without the door's.
    assert_eq!(
        view.draw(shown, Viewer::default()).space().unwrap().batches()[0].mesh.triangles.len(),
        36
    );

    for _ in 0..1500 {
        let command = mission.bot_input(&plan, &mut ((), None), Seat::FIRST);
        mission.step(&plan, &[PlayerInput::Present(command)]);
    }
    assert_eq!(mission.outcome(), Outcome::Cleared);
}

#[test]
fn a_fault_names_the_file_and_the_node() {
    let fault = |node: usize, key: &str, value: Value| {
        plan_of(&hall(|nodes| nodes[node][key] = value)).unwrap_err()
    };
    for (message, cause) in [
        (fault(7, "extras", json!({ "marc": "supply" })), "the node `Kit`"),
        (fault(3, "extras", json!({ "is": "water" })), "`is` can be `door` or `panel`"),
        (fault(5, "extras", json!({ "kind": "riflemen" })), "rifleman"),
        (fault(6, "translation", json!([-6, 5, -2])), "no open way"),
        (fault(0, "scale", json!([500, 0.1, 4])), "1 to 128 m"),
    ] {
        assert!(message.contains("hall.gltf") && message.contains(cause), "{message}");
    }
}
