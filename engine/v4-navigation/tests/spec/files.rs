//! OBJ, glTF, `.mesh` and baked files.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

fn load(name: &str, text: &str) -> Result<Level, ContentError> {
    Level::load(&Files::default().with(name, text.as_bytes()), name)
}

/// An L-shaped floor of one face, which starts at a corner that does not see all of it.
const ELL: &str = "# a floor\nmtllib none.mtl\no Floor\nv 16 0 0\nv 16 0 8\nv 8 0 8\nv 8 0 16\nv 0 0 16\nv 0 0 0\n\
    vn 0 1 0\nusemtl stone\nf 2//1 3//1 4//1 5//1 6//1 1//1\n";

#[test]
fn an_obj_face_that_is_not_convex_covers_just_its_own_area_however_the_file_was_saved() {
    let level = load("a.obj", ELL).unwrap();
    let area = |Triangle { corners: [a, b, c], .. }: &Triangle| (b - a).cross(c - a).length() / 2.0;
    assert_eq!(level.triangles().iter().map(area).sum::<f32>(), 192.0);
    let variants = [
        format!("\u{feff}{}", ELL.replace('\n', "\r\n\r\n")),
        ELL.to_uppercase().replace(' ', "\t "),
        ELL.replace("f 2//1 3//1", "f -5 \\\n 3/7/9")
            .replace("v 0 0 0", "v 0 0 0 1 1 1 # with a colour"),
    ];
    for text in variants {
        assert_eq!(load("A.OBJ", &text).unwrap().triangles(), level.triangles(), "{text}");
    }
    let scaled =
        Level::load_scaled(&Files::default().with("a.obj", ELL.as_bytes()), "a.obj", 0.5).unwrap();
    assert_eq!(scaled.triangles().iter().map(area).sum::<f32>(), 48.0);
}

#[test]
fn a_fault_in_an_obj_is_named_with_its_line() {
    let fault = |from: &str, to: &str| {
        let error = load("a.obj", &ELL.replace(from, to)).unwrap_err();
        (error.line().unwrap(), error.message().to_owned())
    };
    assert_eq!(
        fault("v 8 0 8", "v 8 0,5 8"),
        (6, "`v 8 0,5 8` cannot be read: position parse error".into())
    );
    assert_eq!(fault("v 8 0 8", "v 8 0").0, 6);
    assert_eq!(fault("4//1", "7//1"), (12, "there is no vertex 7: the file has 6".into()));
    assert_eq!(fault("4//1", "-7"), (12, "`-7` is not the number of a vertex".into()));
    assert_eq!(fault("4//1", "0").0, 12);
    assert_eq!(fault(" 4//1 5//1 6//1 1//1", ""), (12, "a face has 3 to 1024 vertices".into()));
    assert!(
        fault("v 8 0 8", "v 8 nan 8").1.starts_with("this face has a vertex that is not finite")
    );
    assert_eq!(
        load("a.fbx", ELL).unwrap_err().message(),
        "the name of a level ends in .obj, .gltf or .glb"
    );
}

/// A glTF file whose one mesh is a square from −1 to 1 in x and z, as a strip.
fn gltf(roots: &str, nodes: &str) -> Result<Level, ContentError> {
    let text = format!(
        r#"{{ "asset": {{ "version": "2.0" }}, "scenes": [{{ "nodes": [{roots}] }}], "nodes": [{nodes}],
        "meshes": [{{ "primitives": [{{ "attributes": {{ "POSITION": 0 }}, "mode": 5 }}] }}],
        "accessors": [{{ "bufferView": 0, "componentType": 5120, "count": 4, "type": "VEC3" }}],
        "bufferViews": [{{ "buffer": 0, "byteLength": 12 }}], "buffers": [{{ "uri": "a.bin", "byteLength": 12 }}] }}"#
    );
    let square: [i8; 12] = [-1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1];
    Level::load(
        &Files::default()
            .with("a.gltf", text.as_bytes())
            .with("a.bin", square.map(|byte| byte as u8)),
        "a.gltf",
    )
}

#[test]
fn a_gltf_gives_placed_triangles_areas_and_marks() {
    let level = gltf(
        "0, 3, 4",
        r#"{ "name": "Site", "translation": [100, 2, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1, 2] },
        { "name": "Floor", "mesh": 0, "scale": [-10, 1, 20] },
        { "name": "Spawn", "translation": [0, 0, 5], "extras": { "team": "red" } },
        { "name": "Pond", "translation": [90, 2, 0], "scale": [3, 1, 3], "extras": { "Nav-Area": 1.0 } },
        { "name": "Trigger", "mesh": 0, "translation": [100, 3, 0], "extras": { "nav_ignore": 1 } },
        { "name": "In no scene", "mesh": 0, "extras": { "team": "blue" } }"#,
    )
    .unwrap();
    assert_eq!(level.triangles().len(), 2);
    assert_eq!(
        Vec::from_iter(level.marks().iter().map(|mark| &*mark.name)),
        ["Spawn", "Pond", "Trigger"]
    );
    // A quarter turn about Y takes +Z to +X.
    let spawn = level.mark("spawn").unwrap();
    assert!(
        spawn.position.abs_diff_eq(vec3(105.0, 2.0, 0.0), 1e-4)
            && spawn.forward.abs_diff_eq(Vec3::X, 1e-4)
    );
    assert_eq!(spawn.properties["team"], "red");
    assert_eq!(
        level.mark("Trigger").unwrap().volume,
        Volume::cuboid(vec3(100.0, 3.0, 0.0), vec3(2.0, 0.0, 2.0))
    );

    let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
    assert_near(mesh.stats().square_meters as f32, 38.8 * 18.8, 0.1);
    assert_eq!(
        [90.0, 94.0].map(|x| mesh.area_at(mesh.nearest(vec3(x, 2.0, 0.0)).unwrap())),
        [Some(WATER), Some(Area::GROUND)]
    );
}

#[test]
fn a_fault_in_a_gltf_is_named_with_its_node() {
    let fault = |node: &str| gltf("0", node).unwrap_err().message().to_owned();
    assert_eq!(
        fault(r#"{ "name": "Bog", "extras": { "nav_area": 32 } }"#),
        "nodes[0] (`Bog`): `nav_area` is a number from 0 to 31, or \"unwalkable\""
    );
    assert_eq!(
        fault(r#"{ "name": "Sky", "mesh": 0, "scale": [1e9, 1, 1] }"#),
        "nodes[0] (`Sky`): it reaches over 32768 m from the origin"
    );
    assert!(
        fault(r#"{ "mesh": 0, "extensions": { "EXT_mesh_gpu_instancing": {} } }"#)
            .ends_with("without GPU instances")
    );
    assert_eq!(fault(r#"{ "mesh": 4 }"#), "there is no mesh 4");
}

#[test]
fn a_flat_mesh_is_read_in_any_spacing_and_a_fault_is_named_with_its_line() {
    const SQUARE: &str =
        "mesh\n2\n4 1\n0 0 1 0\n3 0 1 0\n3 4 1 0\n0 4 1 0\n4 0 1 2 3 -1 -1 -1 -1\n";
    let read = |text: &str| NavMesh::read_flat(&Document::new("a.mesh", text));
    let mesh =
        read(&format!("\u{feff}{}", SQUARE.to_uppercase().replace('\n', " \r\n\r\n"))).unwrap();
    let scenario = Document::new("a.scen", "version 1\n0\ta.mesh\t3\t4\t0\t0\t3.0\t4.0\t5.000\n");
    let trip = MeshTrip::read_all(&scenario).unwrap()[0];
    assert!(
        trip.matches(length(&mesh, trip.from, trip.to).unwrap().into()) && !trip.matches(5.001)
    );

    let fault = |from: &str, to: &str| read(&SQUARE.replace(from, to)).unwrap_err().to_string();
    assert_eq!(
        fault("1 2 3 -1", "1 2 4 -1"),
        "a.mesh:8:9: a vertex's number is from 0 to 3, not `4`"
    );
    assert_eq!(
        fault("3 4 1", "3 nan 1"),
        "a.mesh:6:3: a coordinate is from -32768 to 32768, not `nan`"
    );
    assert_eq!(
        fault("4 1\n0", "4 2000000000\n0"),
        "a.mesh:8:20: the file is cut off before a polygon's number of vertices"
    );
    assert_eq!(fault("1 2 3 -1", "2 1 3 -1"), "a.mesh: polygon 0 crosses itself, counting from 0");
}

#[test]
fn a_baked_file_of_version_1_opens_and_is_what_this_build_bakes() {
    let mesh = NavMesh::from_bytes(include_bytes!("../format-1/two-storeys.nav")).unwrap();
    assert_near(length(&mesh, at(18.0, 9.0), vec3(18.0, 3.0, 9.0)).unwrap(), 28.8, 0.8);
    // A release build wrote it. If baking changes on purpose, keep the file and drop this line.
    assert_eq!(mesh.hash(), bake(two_storeys()).hash());
}

#[test]
fn a_baked_file_that_is_cut_off_altered_foreign_or_newer_is_refused() {
    let bytes = bake(two_storeys()).to_bytes();
    assert!((0..bytes.len()).all(|length| NavMesh::from_bytes(&bytes[..length]).is_err()));
    let edited = |at: usize, byte: u8| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    assert!((0..bytes.len()).all(|at| NavMesh::from_bytes(&edited(at, !bytes[at])).is_err()));
    assert_eq!(NavMesh::from_bytes(&edited(7, 2)).unwrap_err(), InvalidMeshFile::Newer(2));
    assert_eq!(NavMesh::from_bytes(ELL.as_bytes()).unwrap_err(), InvalidMeshFile::NotAMesh);

    // With its checksum made right again, an altered file is refused or can be queried.
    let mut rng = Rng::new(1);
    for _ in seeds(600) {
        let mut forged =
            edited(16 + rng.below(bytes.len() as u32 - 16) as usize, rng.next_u32() as u8);
        let sum = xxhash_rust::xxh64::xxh64(&forged[16..], 0);
        forged[8..16].copy_from_slice(&sum.to_le_bytes());
        if let Ok(mut mesh) = NavMesh::from_bytes(&forged) {
            _ = mesh.add_obstacle(block([4.0, 4.0], [7.0, 7.0]));
            _ = mesh.path(at(18.0, 9.0), vec3(18.0, 3.0, 9.0));
            mesh.distance_field(&[at(18.0, 9.0)]);
        }
    }
}
