use serde_json::json;
use v4_gltf::json::Index;
use v4_gltf::json::animation::Property;
use v4_gltf::json::validation::Checked;

use crate::accessors::sparse;
use crate::{assert_refused, glb, load, load_bytes};

#[test]
fn only_a_required_extension_that_could_matter_refuses_a_file() {
    let harmless =
        ["KHR_materials_unlit", "KHR_texture_basisu", "EXT_texture_webp", "KHR_lights_punctual"];
    load(json!({ "extensionsUsed": ["ACME_bend"], "extensionsRequired": harmless }), &[]).unwrap();
    // The extension is named even where it gives the file a shape that cannot be parsed.
    let required = ["ACME_bend", "KHR_materials_ior", "EXT_mesh_gpu_instancing"];
    assert_refused(
        load(json!({ "extensionsRequired": required, "nodes": 7 }), &[]),
        "it requires `ACME_bend` and `EXT_mesh_gpu_instancing`, which",
    );
}

#[test]
fn empty_scenes_any_extras_and_faults_in_parts_that_are_not_read_are_no_obstacle() {
    let file = json!({
        "scenes": [{}, { "name": "Empty" }, { "nodes": [0] }],
        "nodes": [{ "extras": "a note" }, { "extras": [1, 2, 3] }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 99 } }] }],
        "buffers": [{ "uri": "gone.bin", "byteLength": 4 }]
    });
    let file = load(file, &[]).unwrap();
    assert_eq!(Vec::from_iter(file.json().scenes.iter().map(|it| it.nodes.len())), [0, 0, 1]);
    assert_eq!(file.json().scenes[1].name.as_deref(), Some("Empty"));
    assert_refused(file.floats::<3>(Index::new(99)), "there is no accessor 99");
}

#[test]
fn a_pointer_to_a_node_becomes_a_plain_channel() {
    let channels = ["/nodes/2/scale", "/materials/0/emissiveFactor"].map(|pointer| {
        json!({ "sampler": 0, "target": { "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": pointer } } } })
    });
    let file = load(json!({ "animations": [{ "channels": channels, "samplers": [] }] }), &[]);
    let file = file.unwrap();
    let [node, material] = [0, 1].map(|at| &file.json().animations[0].channels[at].target);
    assert_eq!((node.node.value(), node.path), (2, Checked::Valid(Property::Scale)));
    assert_eq!(material.path, Checked::Invalid);
}

#[test]
fn a_fault_in_the_json_has_its_line_even_after_a_pointer() {
    let text = r#"{ "asset": { "version": "2.0" },
"animations": [{ "samplers": [], "channels": [{ "sampler": 0, "target": {
    "path": "pointer"
} }] }],
"nodes": [{ "name": 5 }] }"#;
    assert_refused(load_bytes(text.as_bytes()), "model.glb:5:21: this is not valid glTF");
    assert_refused(load_bytes(&text.as_bytes()[..20]), "model.glb:1:20: the file is cut off");
    assert_refused(load_bytes(text.replace("2.0", "1.0").as_bytes()), "this is not glTF 2");
}

#[test]
fn text_may_have_a_byte_order_mark_and_be_utf_16() {
    let text =
        "\u{feff}{ \"asset\": { \"version\": \"2.0\" },\r\n\"nodes\": [{ \"name\": \"Fuß\" }] }";
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        assert_eq!(load_bytes(&bytes).unwrap().nodes().unwrap().list()[0].name, "Fuß");
    }
}

#[test]
fn a_glb_that_is_cut_or_misstates_its_length_is_refused() {
    let (mut file, bytes) = sparse();
    (file["asset"], file["buffers"]) = (json!({ "version": "2.0" }), json!([{ "byteLength": 10 }]));
    let whole = glb(&file, bytes);
    assert_eq!(load_bytes(&whole).unwrap().floats(Index::new(0)).unwrap()[3], [40.0]);
    for length in 4..whole.len() {
        assert_refused(load_bytes(&whole[..length]), "the file is cut off");
    }
    let with =
        |at: usize, word: u32| [&whole[..at], &word.to_le_bytes(), &whole[at + 4..]].concat();
    assert_refused(load_bytes(&with(8, 11)), "the length in its header is too small");
    assert_refused(load_bytes(&with(4, 1)), "this is GLB 1");
}
