//! The 3D view. These need a graphics adapter, which can be a software one, and say so if there is none.

use std::collections::BTreeSet;

use crate::shell::{Ran, Shell, shared, skip};

/// `None` if nothing can draw in 3D.
fn in_3d(shell: &Shell, words: &str) -> Option<Ran> {
    let ran = shell.v4(&format!("{words} --view 3d"));
    let has_none = ran.stderr.contains("no graphics adapter");
    has_none.then(|| skip("there is no graphics adapter"));
    Some(ran).filter(|_| !has_none)
}

#[test]
fn one_recording_replays_in_both_views() {
    let shell = Shell::new();
    let played = shell.v4("run Tactical.Breach --ticks 240 --record raid.v4r");
    let map = shell.v4("replay raid.v4r --view map --png map.png");
    let Some(space) =
        in_3d(&shell, "replay raid.v4r --png space.png --gif space.gif --gif-seconds 1")
    else {
        return;
    };
    for ran in [&map, &space] {
        assert_eq!((ran.status, &ran.json["hash"]), (Some(0), &played.json["hash"]), "{ran:?}");
    }
    let [map, space] = ["map.png", "space.png"].map(|name| shell.image(name));
    assert_eq!(space.area().size.to_array(), [1280, 720]);
    assert!(
        map != space
            && BTreeSet::from_iter(space.pixels().iter().map(|color| [color.r, color.g, color.b]))
                .len()
                > 2000
    );
    let mut frames = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(shell.path("space.gif")).unwrap())
        .unwrap();
    assert_eq!(std::iter::from_fn(|| frames.read_next_frame().unwrap().map(drop)).count(), 20);
}

#[test]
fn with_no_adapter_the_game_says_so_and_draws_the_map() {
    let shell = Shell::new();
    let run = |words: &str| {
        Ran::of(
            shell
                .command(&format!("run {words} --ticks 1 --png a.png"))
                .env("WGPU_BACKEND", "noop"),
        )
    };
    let ran = run("Tactical.Versus");
    assert!(ran.status == Some(0) && ran.stderr.contains("so this is the map view"), "{ran:?}");
    assert_eq!(run("Arcade.Contra").stderr, "");
    run("Tactical.Versus --view 3d").assert_refused("no graphics adapter");
}

#[test]
fn a_gltf_character_stands_in_for_an_operator() {
    let (shell, duel) = (Shell::new(), "run ActionRPG.Duel --ticks 30");
    let Some(missing) = in_3d(&shell, &format!("{duel} --png a.png --character nobody.glb")) else {
        return;
    };
    missing.assert_refused("nobody.glb");
    let Some(folder) = shared("characters") else { return };
    in_3d(&shell, &format!("{duel} --png own.png"));
    let knight = in_3d(
        &shell,
        &format!("{duel} --png knight.png --character {}", folder.join("Knight.glb").display()),
    );
    assert!(
        knight.is_some_and(|ran| ran.status == Some(0))
            && shell.image("own.png") != shell.image("knight.png")
    );
}
