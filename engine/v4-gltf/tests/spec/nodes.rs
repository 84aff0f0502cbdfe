use serde_json::json;
use v4_gltf::glam::{Mat4, Quat, Vec3};
use v4_gltf::json::Index;

use crate::{assert_refused, load};

#[test]
fn nodes_come_depth_first_with_their_places_in_the_file() {
    let nodes = json!([{ "name": "Toe" }, { "children": [3, 2] }, { "name": "Arm" }, { "name": "Leg", "children": [0] }]);
    let nodes = load(json!({ "nodes": nodes }), &[]).unwrap().nodes().unwrap();
    assert_eq!(
        Vec::from_iter(nodes.list().iter().map(|it| (&*it.name, it.parent, it.index.value()))),
        [("node 1", None, 1), ("Leg", Some(0), 3), ("Toe", Some(1), 0), ("Arm", Some(0), 2)]
    );
    assert_eq!([0, 4].map(|at| nodes.position(Index::new(at))), [Some(2), None]);
}

#[test]
fn a_matrix_comes_apart_though_it_mirrors_or_flattens() {
    let turn = Quat::from_xyzw(0.1, 0.7, -0.5, 0.5);
    for scale in
        [[2.0, 3.0, 4.0], [1.0, -2.0, 1.0], [-1.0; 3], [2.0, 0.0, 1.0], [0.0, 3.0, 0.0], [0.0; 3]]
    {
        let matrix = Mat4::from_scale_rotation_translation(scale.into(), turn, Vec3::Z);
        let file = json!({ "nodes": [{ "matrix": matrix.to_cols_array() }] });
        let nodes = load(file, &[]).unwrap().nodes().unwrap();
        let node = &nodes.list()[0];
        let whole =
            Mat4::from_scale_rotation_translation(node.scale, node.rotation, node.translation);
        assert!(whole.abs_diff_eq(matrix, 1e-5) && nodes.warnings().is_empty(), "{scale:?}");
    }
}

#[test]
fn a_shear_is_warned_of_and_a_broken_tree_is_refused() {
    let nodes = |nodes| load(json!({ "nodes": nodes }), &[]).unwrap().nodes();
    let sheared =
        nodes(json!([{}, { "matrix": [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }]));
    assert!(
        sheared.unwrap().warnings()[0].message().starts_with("nodes[1]: its matrix has a shear")
    );
    assert_refused(nodes(json!([{ "children": [4] }])), "nodes[0]: there is no node 4");
    assert_refused(nodes(json!([{ "children": [0] }])), "their own ancestors");
    assert_refused(nodes(json!([{ "children": [1, 1] }, {}])), "node 1 has two parents");
    assert_refused(nodes(json!([{ "matrix": vec![3e38; 16] }])), "its transform is not finite");
}
