//! `anim pose` and `anim match`.

use serde_json::json;

use crate::shell::{Shell, shared};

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
        let ran = crate::shell::Ran::of(shell.command("anim match --png end.png").args(files));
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
