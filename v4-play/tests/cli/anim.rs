//! `anim pose`, `anim match` and `anim play`.

use serde_json::json;

use crate::shell::{Ran, Shell, shared};

const ARM: &str = "HIERARCHY\nROOT Arm { OFFSET 0 0 0 CHANNELS 1 Xposition\nJOINT Hand { OFFSET 0 2 0 } }\nMOTION\nFrames: 2\nFrame Time: 0.5\n0\n8\n";

#[test]
fn a_pose_is_given_by_frame_or_time_and_what_is_not_there_is_refused() {
    let shell = Shell::new();
    std::fs::write(shell.path("arm.bvh"), ARM).unwrap();
    assert_eq!(
        shell.v4("anim pose arm.bvh --frame 1").json["joints"],
        json!({ "Arm": [8.0, 0.0, 0.0], "Hand": [8.0, 2.0, 0.0] })
    );
    assert_eq!(
        shell.v4("anim pose arm.bvh --time 0.125").json["joints"]["Hand"],
        json!([2.0, 2.0, 0.0])
    );
    shell
        .v4("anim pose arm.bvh --frame 2")
        .assert_refused("arm.bvh: there is no frame 2; it has 2");
    shell.v4("anim pose arm.bvh --time -1").assert_refused("it lasts from 0 to 0.5 s");
    shell.v4("anim match arm.bvh").assert_refused("arm.bvh: no two legs");
    shell.edit("arm.bvh", "8\n", "");
    shell
        .v4("anim pose arm.bvh --frame 0")
        .assert_refused("arm.bvh:5:9: it says 2 frames, and has 1");
}

#[test]
fn the_course_is_measured_and_drawn_for_the_figure_and_for_captured_clips() {
    let shell = Shell::new();
    let captured = shared("mocap")
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap())
        .map(|it| it.unwrap().path());
    for files in
        [Vec::new(), captured.filter(|it| it.extension().is_some_and(|it| it == "bvh")).collect()]
    {
        let ran = Ran::of(shell.command("anim match --png end.png").args(files));
        let figure = |key: &str| ran.json[key].as_f64().unwrap_or_else(|| panic!("{ran:?}"));
        assert!(
            figure("poses") > 1500.0 && figure("search_us") > 0.0 && figure("path_error_m") < 0.15,
            "{ran:?}"
        );
        assert!(figure("foot_slide_cm_s") < figure("unlocked_foot_slide_cm_s") / 2.0, "{ran:?}");
        let bones = shell
            .image("end.png")
            .pixels()
            .iter()
            .filter(|it| **it == v4_present::Color::hex(0xffa566))
            .count();
        assert!(bones > 1000, "{bones}");
    }
}

/// A shell whose folder has the animation crate's cases.
fn with_cases() -> Shell {
    let shell = Shell::new();
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/../v4-animation/tests/cases");
    for case in std::fs::read_dir(cases).expect("they are in the workspace").flatten() {
        let copy = shell.path(&case.file_name().to_string_lossy());
        std::fs::copy(case.path(), copy).expect("the folder can be written");
    }
    shell
}

#[track_caller]
fn assert_at(ran: &Ran, joint: &str, wanted: [f64; 3]) {
    let is_near = |axis: usize| {
        ran.json["joints"][joint][axis].as_f64().is_some_and(|it| (it - wanted[axis]).abs() < 1e-5)
    };
    assert!((0..3).all(is_near), "{ran:?}");
}

#[test]
fn poses_are_right_under_uneven_scale_pointers_sparse_keys_and_morphs() {
    let shell = with_cases();
    for (words, joint, wanted) in [
        ("uneven-scale.gltf --time 1", "tip", [0.0, 3.0, 0.0]),
        ("pointer.gltf --time 0.5", "box", [2.0, 0.0, 0.0]),
        ("sparse.gltf --time 0.5", "box", [2.0, 0.0, 0.0]),
        ("morph-outlasts-joints.gltf --time 1.5", "box", [4.0, 0.0, 0.0]),
    ] {
        assert_at(&shell.v4(&format!("anim pose {words}")), joint, wanted);
    }
    let ran =
        Ran::of(shell.command("anim pose clips-alike.gltf --time 1").args(["--clip", "Walk 10"]));
    assert_at(&ran, "box", [0.0; 3]);
    assert_at(&ran, "lid", [0.0, 7.0, 0.0]);
}

#[test]
fn an_extra_frame_and_a_clip_of_one_pose_are_warned_of() {
    let shell = with_cases();
    let ran = shell.v4("anim pose extra-frame.bvh --frame 1");
    assert_at(&ran, "tip", [5.0, 1.0, 0.0]);
    assert!(ran.stderr.starts_with("warning: extra-frame.bvh:17:9: it says 2 frames"), "{ran:?}");
    let ran = shell.v4("check extra-frame.bvh");
    assert!(ran.status != Some(0) && format!("{ran:?}").contains("it says 2 frames"), "{ran:?}");

    let ran = shell.v4("anim match single-pose-clip.gltf");
    let warning = "warning: single-pose-clip.gltf: `Rest` is a single pose, so it is passed over\n";
    assert_eq!((&ran.json["poses"], &*ran.stderr), (&json!(91), warning));
}

#[test]
fn legs_are_found_after_a_prefix_or_named_by_flags() {
    let shell = with_cases();
    let plain = shell.v4("anim match rig-plain.bvh").json;
    let assert_as_plain = |words: &str| {
        let ran = shell.v4(&format!("anim match rig-prefixed.bvh {words}"));
        assert_eq!(ran.json["poses"], 91, "{ran:?}");
        assert_eq!(ran.json["foot_slide_cm_s"], plain["foot_slide_cm_s"]);
    };
    assert_as_plain("");
    shell.edit("rig-prefixed.bvh", "DEF-foot", "paw");
    shell.v4("anim match rig-prefixed.bvh").assert_refused("with --left-leg and --right-leg");
    let left = "--left-leg DEF-thigh.L,DEF-shin.L,paw.L,DEF-toe.L";
    assert_as_plain(&format!("{left} --right-leg DEF-thigh.R,DEF-shin.R,paw.R,DEF-toe.R"));
    for (right, cause) in [
        ("", "--right-leg"),
        ("--right-leg DEF-thigh.R,paw.R", "name three or four joints"),
        ("--right-leg DEF-thigh.R,DEF-shin.R,pow.R", "unknown bone `pow.R`; did you mean `paw.R`?"),
    ] {
        shell.v4(&format!("anim match rig-prefixed.bvh {left} {right}")).assert_refused(cause);
    }
}

#[test]
fn clips_that_only_sway_are_warned_of() {
    let shell = with_cases();
    // The first five frames, in which the hips go 24 cm.
    shell.edit("rig-plain.bvh", "Frames: 61", "Frames: 5");
    let ran = shell.v4("anim match rig-plain.bvh");
    assert!(
        ran.status == Some(0) && ran.stderr.contains("no clip takes the hips 0.5 m"),
        "{ran:?}"
    );
}

#[test]
fn a_skin_is_reported_as_the_reference_has_it() {
    let Some(folder) = shared("characters") else { return };
    let references: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("reference.json")).unwrap()).unwrap();
    let sample = &references["CesiumMan.glb"]["samples"][1];
    let mut command = Shell::new().command(&format!("anim pose --time {}", sample["time"]));
    let ran = Ran::of(command.current_dir(folder).arg("CesiumMan.glb"));
    assert_eq!(ran.json["skin"]["vertices"], sample["skin"]["vertices"], "{ran:?}");
    for (key, axis) in
        ["min", "max", "mean"].into_iter().flat_map(|key| (0..3).map(move |axis| (key, axis)))
    {
        let [found, wanted] = [&ran.json, sample].map(|it| it["skin"][key][axis].as_f64().unwrap());
        assert!((found - wanted).abs() < 1e-4, "{key}: {found} is not {wanted}");
    }
}

#[test]
fn the_figure_is_played_through_its_graph_and_filmed() {
    let shell = Shell::new();
    let ran = shell.v4("anim play --outfit guest --slope 45 --at 0:speed=2 --at 0.5:Strike --at 0.75:-Strike --seconds 2 --frames 2 --png strip.png");
    let events =
        Vec::from_iter(ran.json["events"].as_array().unwrap().iter().map(|it| &it["event"]));
    assert_eq!(events, ["Strike begins", "Strike is stopped"], "{ran:?}");
    // Two seconds at 2 m/s, less the 0.08 s half-life in which it gets going.
    let [height, ahead] = [1, 2].map(|axis| ran.json["position"][axis].as_f64().unwrap());
    assert!((ahead - 3.78).abs() < 0.05 && (height - ahead).abs() < 1e-3, "{ran:?}");
    let strip = shell.image("strip.png");
    let dress = strip.pixels().iter().filter(|it| it.r > 120 && it.g < 70).count();
    assert!(strip.area().size.x == 400 && dress > 800, "{dress}");
    shell
        .v4("anim play --at 1:Strik")
        .assert_refused("--at 1: unknown montage `Strik`; did you mean `Strike`?");
    shell.v4("anim play --at 9:Strike").assert_refused("--at 9: it plays for only 4 s");
}

#[test]
fn a_graph_with_a_fault_is_refused_with_its_line() {
    let shell = Shell::new();
    let graph = "{ \"version\": 1,\n\"layers\": [{ \"name\": \"Body\", \"states\": { \"A\": { \"clip\": \"wlak\" } } }] }";
    std::fs::write(shell.path("hero.json"), graph).unwrap();
    let cause =
        "hero.json:2:57: layers[0].states.A.clip: unknown clip `wlak`; did you mean `walk`?";
    shell.v4("anim play --graph hero.json").assert_refused(cause);
    shell.v4("check hero.json").assert_refused("v4 anim play");
}
