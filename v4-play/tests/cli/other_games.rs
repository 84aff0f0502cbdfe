//! Maps that other people made for other games. They are not part of the project: these tests read
//! them from `../shared/data/tiled`, and say so if that is not there.

use std::path::Path;

use glam::IVec2;
use v4_core::content::Files;
use v4_present::Image;

use crate::shell::{Ran, Shell, shared};

const ARCADE: [&str; 6] =
    ["level_1", "map", "map2_level_1", "map2_level_2", "map_with_ladders", "pymunk_test_map"];

fn run(shell: &Shell, map: &Path, flags: &str) -> Ran {
    Ran::of(shell.command(&format!("run Arcade.Contra {flags}")).arg("--stage").arg(map))
}

#[test]
fn the_bot_clears_each_level_and_its_json_and_tmx_play_alike() {
    let (Some(folder), shell) = (shared("tiled"), Shell::new()) else { return };
    for name in ARCADE {
        let [json, tmx] = ["json", "tmx"].map(|kind| {
            run(
                &shell,
                &folder.join(format!("arcade/tiled_maps/{name}.{kind}")),
                &format!("--png {kind}.png --record {kind}.v4r"),
            )
        });
        assert_eq!(json.json["outcome"], "cleared", "{name}: {json:?}");
        assert_eq!(json.json["hash"], tmx.json["hash"], "{name}");
        assert_eq!(shell.image("json.png"), shell.image("tmx.png"), "{name}");
        assert_eq!(shell.v4("replay json.v4r").status, Some(0), "{name}");
        assert_eq!(
            tmx.stderr.contains("sandCorner_leftg.png: no such file, but no cell uses it"),
            name == "pymunk_test_map"
        );
    }
}

#[test]
fn levels_made_of_objects_alone_are_cleared_too() {
    let (Some(folder), shell) = (shared("tiled"), Shell::new()) else { return };
    for name in ["sandbox", "sandbox2"] {
        let ran = run(&shell, &folder.join(format!("sticker-knight/{name}.tmx")), "--players 2");
        assert_eq!(ran.json["outcome"], "cleared", "{name}: {ran:?}");
    }
}

#[test]
fn a_hexagonal_map_is_refused_as_that() {
    let Some(folder) = shared("tiled") else { return };
    run(&Shell::new(), &folder.join("hexagonal/hexagonal-mini.tmx"), "")
        .assert_refused("hexagonal, so it is not a side-scrolling map");
}

/// Tiled's own pictures have 32 pixels to a tile, and ours 50. Both start at the map's bottom left.
#[test]
fn the_first_screen_looks_as_tiled_draws_it() {
    let (Some(folder), shell) = (shared("tiled"), Shell::new()) else { return };
    for name in ["level_1", "map"] {
        run(
            &shell,
            &folder.join(format!("arcade/tiled_maps/{name}.tmx")),
            "--input idle --ticks 0 --png ours.png",
        );
        let (ours, theirs) = (
            shell.image("ours.png"),
            Image::load(&Files::folder(&folder), &format!("pictures/{name}.png")).unwrap(),
        );
        let points =
            (0..1280).step_by(7).flat_map(|x| (0..330).step_by(7).map(move |up| IVec2::new(x, up)));
        let pairs: Vec<_> = points
            .map(|at| {
                (
                    ours.get(at.with_y(719 - at.y)),
                    theirs
                        .get(IVec2::new(at.x * 32 / 50, theirs.area().size.y - 1 - at.y * 32 / 50)),
                )
            })
            .filter(|(_, theirs)| theirs.a == u8::MAX)
            .collect();
        let alike = pairs
            .iter()
            .filter(|(a, b)| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) < 32)
            .count();
        assert!(
            pairs.len() > 1000 && alike * 100 > pairs.len() * 93,
            "{name}: {alike} of {}",
            pairs.len()
        );
    }
}
