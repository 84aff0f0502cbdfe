//! The animation manifest.

use std::fmt::Write;

use v4_animation::{
    Cell, Library, Manifest, Placement, Seconds, Vec3, WarpContext, Warping, figure,
};
use v4_core::content::Document;

use super::harness::{Trace, assert_keys_matter};

const FILE: &str = r#"{ "version": 1,
  "rigs": {
    "A": { "skeleton": "Walker", "chains": { "Arm": ["RightArm", "RightHand"] },
      "legs": [["LeftThigh", "LeftShin", "LeftFoot", "LeftToe"], ["RightThigh", "RightShin", "RightFoot", "RightToe"]] },
    "C": { "skeleton": "Walker", "chains": { "Arm": ["LeftArm", "LeftHand"] },
      "legs": [["LeftThigh", "LeftShin", "LeftFoot", "LeftToe"], ["RightThigh", "RightShin", "RightFoot", "RightToe"]] },
    "B": { "skeleton": "Brute", "chains": { "Arm": ["RightArm", "RightHand"] },
      "legs": [["LeftThigh", "LeftShin", "LeftFoot", "LeftToe"], ["RightThigh", "RightShin", "RightFoot", "RightToe"]] } },
  "retargeters": { "Carry": { "from": "A", "to": "B", "chains": ["Arm"] } },
  "datasets": { "Arcade": { "rig": "A", "clips": ["throw"], "weights": {} } },
  "warps": { "Breach": { "rig": "A", "clip": "breach", "window": ["Warp", "Sync"], "align": { "facing": 1 } } },
  "choosers": { "Hits": { "rig": "A", "rows": [{ "from": 0, "to": 5, "clip": "hit-light" }, { "from": 5, "clip": "hit-heavy" }] } },
  "face": { "curves": ["jaw"], "blend": 0.1, "visemes": [
    { "name": "rest", "phonemes": "SIL" }, { "name": "open", "phonemes": "AA", "curves": { "jaw": 1 } }] },
  "graphs": { "Arcade": { "slots": ["Body", "Arms"], "entry": "Move", "states": {
    "Move": { "plays": "matching", "slot": "Body", "to": ["Hit", "Kick"] },
    "Kick": { "plays": { "warp": "Breach" }, "slot": "Body" },
    "Hit": { "plays": { "chooser": "Hits" }, "slot": "Body", "to": ["Move"] } } } } }"#;

const TABLE: &str = r#"
    /rigs/B/skeleton "Walker"
    /rigs/A/legs/0/3 "LeftFoot"
    /rigs/B/chains/Arm ["LeftArm","LeftHand"]
    /retargeters/Carry/from "C"
    /retargeters/Carry/to "A"
    /retargeters/Carry/chains []
    /datasets/Arcade/rig "B" ! unknown clip
    /datasets/Arcade/clips ["breach"]
    /datasets/Arcade/history 2
    /datasets/Arcade/horizon 1
    /datasets/Arcade/weights/stance 5
    /datasets/Arcade/weights/velocity 5
    /datasets/Arcade/weights/trajectory 5
    /datasets/Arcade/weights/acceleration 5
    /datasets/Arcade/weights/facing 5
    /warps/Breach/rig "B" ! unknown clip
    /warps/Breach/clip "finisher"
    /warps/Breach/window ["Late","Sync"] ["Warp","Late"]
    /warps/Breach/align {"facing":2} {"behind":1} {"behind":2} {"toward":1} {"toward":2}
    /warps/Throw {"rig":"A","clip":"throw","window":["Warp","Sync"],"align":{"toward":1}}
    /warps/Finisher {"rig":"A","clip":"throw","window":["Warp","Sync"],"align":{"toward":1}}
    /choosers/Hits/rig "B" ! unknown clip
    /choosers/Hits/rows/0/to,/choosers/Hits/rows/1/from 9
    /choosers/Hits/rows/0/to 4 ! a gap from 4
    /choosers/Hits/rows/0/clip "hit-medium"
    /face/curves [] ! unknown curve
    /face/blend 0.2
    /face/visemes/1/name "wide"
    /face/visemes/1/phonemes "EH" ! unknown phoneme
    /face/visemes/1/curves {"jaw":0.5}
    /slots ["Face"] ! lacks the slot
    /graphs/Arcade/slots ["Arms"] ! unknown slot
    /graphs/Arcade/entry "Hit"
    /graphs/Arcade/states/Hit/plays "matching" {"warp":"Breach"}
    /graphs/Arcade/states/Kick/plays/warp "Throw" "Finisher" ! unknown warp
    /graphs/Arcade/states/Hit/slot "Arms"
    /graphs/Arcade/states/Hit/to []
"#;

/// Uses each part of the manifest once.
fn animate(file: &Document, library: &Library) -> Trace {
    let manifest = Manifest::read(file, library)?;
    let pose = library["Walker"].clip("throw")?.sample(Seconds(0.8));
    let mut trace = format!("{:?}", manifest.retargeter("Carry")?.apply(&pose));

    let database = manifest.database(Cell::ARCADE)?;
    let features = database.candidates(database.filter(&[], &[])?).map(|(_, features)| features);
    write!(trace, "{:?}", Vec::from_iter(features.step_by(10)))?;

    for context in [WarpContext::Breach, WarpContext::Throw, WarpContext::Finisher] {
        let Ok(warp) = manifest.warp(context) else { continue };
        let mut warping = Warping::new(Placement::default());
        warping.step(warp, Seconds(0.6), Placement::new(Vec3::new(1.0, 0.0, 4.0), 2.0));
        write!(trace, "{context:?} {:?}", warping.placement())?;
    }
    let hits = manifest.chooser("Hits")?;
    write!(trace, "{:?}", [1.0, 7.0].map(|damage| hits.choose(damage).name()))?;

    let face = manifest.face().ok_or("there is no face")?;
    let (speech, time) = (face.speech([("AA", Seconds(0.0), Seconds(1.0))])?, Seconds(0.02));
    write!(trace, "{:?} {:?}", face.visemes(&speech, time), face.curves(&speech, time))?;

    let graph = manifest.graph(Cell::ARCADE)?;
    write!(trace, "{} {:?} {}", graph.entry(), graph.plays("Hit"), graph.leads("Hit", "Move"))?;
    Ok(trace)
}

#[test]
fn each_key_of_the_manifest_matters() {
    let mut library = figure::library();
    let clips = &mut library.get_mut("Walker").expect("it is built in").clips;
    *clips = clips.drain(..).map(|clip| clip.marked("Late", Seconds(0.5))).collect();
    assert_keys_matter(FILE, TABLE, |file| animate(file, &library));
}
