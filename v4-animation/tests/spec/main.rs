//! The crate as a game uses it. Expected values are worked out by hand, by glam, or by `bvhio`.

mod anim_bp_compile_spec;
mod bvh;
mod cases;
mod characters;
mod clips;
mod feet;
mod figure;
mod first_release;
mod gltf;
mod graph_faults;
mod interruptions;
mod locomotion;
mod matching;
mod montages;
mod packed;
mod packs;
mod posing;
mod restoring;
mod rigs;
mod scale;
mod skins;
mod slider;
mod states;
mod warping;

use std::path::PathBuf;

use v4_animation::{Motion, Vec3};
use v4_core::Rng;
use v4_core::content::Files;

/// A folder of other people's data; `None`, and a word about it, if that is not there.
fn shared(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name);
    if !folder.is_dir() {
        let word = format!("skipped: there is no ../shared/data/{name}\n");
        let _ = std::io::Write::write_all(&mut std::io::stderr(), word.as_bytes());
    }
    folder.is_dir().then_some(folder)
}

/// The folder of motion capture.
fn mocap() -> Option<PathBuf> {
    shared("mocap")
}

/// All of it, beginning with a bow whose first pose stands.
fn captured() -> Option<Motion> {
    let mut paths = Vec::from_iter(
        std::fs::read_dir(mocap()?).ok()?.flatten().map(|it| it.path().display().to_string()),
    );
    paths.sort();
    let mut all = paths
        .iter()
        .filter(|it| it.ends_with(".bvh"))
        .map(|it| Motion::load(&Files::folder(""), it).expect("valid"));
    let mut motion = all.next()?;
    all.for_each(|other| motion.append(other).expect("one skeleton"));
    Some(motion)
}

fn within(rng: &mut Rng, reach: f32) -> Vec3 {
    Vec3::from([(); 3].map(|()| rng.between(-reach..reach)))
}

#[track_caller]
fn assert_near(found: Vec3, wanted: impl Into<Vec3>, tolerance: f32) {
    let wanted = wanted.into();
    assert!(found.distance(wanted) <= tolerance, "{found} is not {wanted}");
}
