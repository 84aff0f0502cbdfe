//! `nav bake`, `nav path`, and `path` on a flat mesh.

use serde_json::{Value, json};

use crate::shell::{Ran, Shell};

/// A floor of 10 × 10 m around the origin, in centimetres.
const FLOOR: &str = "v -500 0 -500\nv -500 0 500\nv 500 0 500\nv 500 0 -500\nf 1 2 3 4\n";
/// An L of three squares of 4 m.
const MESH: &str =
    "mesh 3 7 2\n0 0\n8 0\n8 4\n4 4\n4 8\n0 8\n0 4\n1 5 1 2 3 4 7 0 0 0 0 2\n1 4 7 4 5 6 0 1 0 0\n";

fn with_levels() -> Shell {
    let shell = Shell::new();
    let keep = include_str!("../../../engine/v4-navigation/examples/keep.gltf");
    let scenario = "version 1\n0 l 8 8 8 1 1 8 10.0\n0 l 8 8 1 1 7 7 5.0\n0 l 8 8 5 5 1 1 5.0\n";
    for (name, text) in
        [("floor.obj", FLOOR), ("keep.gltf", keep), ("l.mesh", MESH), ("l.scen", scenario)]
    {
        std::fs::write(shell.path(name), text).expect("the folder can be written");
    }
    shell
}

#[test]
fn bake_reports_a_mesh_for_the_agent_and_the_same_one_on_any_thread_count() {
    let shell = with_levels();
    let area = |flags: &str| {
        let Ran { status, json: baked, .. } =
            shell.v4(&format!("nav bake floor.obj --scale 0.01 {flags}"));
        assert_eq!(
            (status, &baked["polygons"], &baked["islands"]),
            (Some(0), &json!(1), &json!(1))
        );
        (baked["area_m2"].as_f64().expect("a number") * 100.0).round() / 100.0
    };
    // Each side loses the radius and one voxel, of 0.2 and 0.25 m.
    assert_eq!([area(""), area("--radius 1")], [77.44, 56.25]);
    let hashes = [1, 3].map(|threads| {
        shell.v4(&format!("nav bake keep.gltf --threads {threads}")).json["hash"].clone()
    });
    assert!(hashes[0].is_string() && hashes[0] == hashes[1]);
}

#[test]
fn path_is_the_same_on_a_level_and_on_its_baked_mesh_and_null_where_there_is_none() {
    let shell = with_levels();
    assert_eq!(shell.v4("nav bake keep.gltf --out keep.nav --png mesh.png").status, Some(0));
    let trips = "--from 7,0,22.5 --to 4,3,5 --from 1,0,1 --to 4,0,1 --from 1,0,1 --to 19,5,-9 --from -50,0,-1 --to 1,0,1";
    let [on_level, on_mesh] = ["keep.gltf", "keep.nav --png path.png"]
        .map(|file| shell.v4(&format!("nav path {file} {trips}")));
    assert_eq!((on_mesh.status, &on_mesh.json), (Some(0), &on_level.json));
    let paths = &on_mesh.json["paths"];
    assert!(paths[0]["length"].as_f64().is_some_and(|length| (55.0..70.0).contains(&length)));
    assert_eq!(
        paths[1],
        json!({ "points": [[1.0, 0.0, 1.0], [4.0, 0.0, 1.0]], "length": 3.0, "partial_points": null })
    );
    assert!(
        paths[2]["length"].is_null()
            && paths[2]["points"] == json!([])
            && paths[2]["partial_points"].is_array()
    );
    assert_eq!(paths[3], json!({ "points": [], "length": null, "partial_points": null }));
    let is_path = |color: &&v4_present::Color| **color == v4_present::palette::GOLD;
    let [bare, with_path] = ["mesh.png", "path.png"]
        .map(|name| shell.image(name).pixels().iter().filter(is_path).count());
    assert!(bare == 0 && with_path > 500);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_writes_nothing() {
    let shell = with_levels();
    shell.v4("nav bake floor.obj --scale 0.01 --out floor.nav");
    std::fs::write(shell.path("flipped.obj"), FLOOR.replace("1 2 3 4", "4 3 2 1"))
        .expect("writable");
    for (command, cause) in [
        ("bake floor.obj --scale 50 --out new.nav", "floor.obj: the level takes"),
        ("bake floor.obj --radius -1 --out new.nav", "the agent's radius is from 0 to 50, not -1"),
        ("bake flipped.obj --scale 0.01 --out new.nav", "inside out"),
        ("bake floor.obj --out floor.obj", "it is named twice"),
        (
            "path floor.nav --radius 0.6 --from 0,0,0 --to 1,0,1",
            "the mesh was baked with --radius 0.4",
        ),
        ("path floor.nav --from 0,0,0 --from 1,0,1 --to 1,0,1", "each --from needs a --to"),
        ("path floor.nav --from 0,0 --to 1,0,1", "write three numbers"),
    ] {
        let Ran { status, stderr, .. } = shell.v4(&format!("nav {command}"));
        assert!(status == Some(2) && stderr.contains(cause), "{command}: {stderr}");
    }
    assert!(!shell.path("new.nav").exists());
    assert_eq!(shell.v4("nav bake flipped.obj --scale 0.01 --two-sided").status, Some(0));
}

#[test]
fn path_takes_a_flat_mesh_and_has_no_length_for_an_end_that_is_off_it() {
    let shell = with_levels();
    let Ran { status, json: solved, .. } = shell.v4("path l.mesh l.scen --png paths.png");
    assert_eq!((status, &solved["lengths"]), (Some(1), &json!([10.0, Value::Null, Value::Null])));
    assert_eq!(solved["differing_lines"], json!([3, 4]));
    assert!(shell.image("paths.png").area().size.x >= 400);
}
