//! From a cell's graph in a manifest to one that runs.

use v4_core::Cell;
use v4_core::content::{Document, loosely};

use super::lookup::find;
use super::{Graph, Manifest, Plays};
use crate::graph::file::{self, ByName};
use crate::{AnimGraph, Dataset, InvalidAnimation, Motion, Rig, graph};

/// The parameters for the wanted velocity and facing.
const VELOCITY: [&str; 2] = ["velocity-x", "velocity-z"];
const FACING: [&str; 2] = ["facing-x", "facing-z"];
/// The layer under the manifest's slots.
const BASE: &str = "Motion matching";

/// A slot named `UpperBody` has all that hangs from the hips but the legs, and one named `Face` has
/// only the morph targets. Any other has the whole body.
fn mask(slot: &str, motion: &Motion, rig: &Rig) -> Option<ByName<f32>> {
    let skeleton = &motion.skeleton;
    let is_of_a_leg =
        |joint| rig.legs().iter().any(|leg| skeleton.ancestors(leg.toe).any(|it| it == joint));
    let upper = skeleton
        .joints()
        .filter(|it| skeleton.parent(*it) == Some(rig.hips()) && !is_of_a_leg(*it));
    match &*loosely(slot) {
        "upperbody" => {
            Some(ByName(upper.map(|joint| (skeleton.name(joint).into(), 1.0)).collect()))
        }
        "face" => {
            Some(ByName(motion.morphs.iter().map(|morph| (morph.name.clone(), 1.0)).collect()))
        }
        _ => None,
    }
}

fn matching(motion: &Motion, dataset: Dataset) -> file::State {
    let matching = file::Matching {
        by: VELOCITY.map(String::from),
        facing: Some(FACING.map(String::from)),
        clips: motion.clips.iter().map(|clip| clip.name().into()).collect(),
        history: Some(dataset.history),
        horizon: Some(dataset.horizon),
        weights: dataset.weights,
    };
    file::State { matching: Some(matching), ..file::State::default() }
}

impl Manifest {
    /// Builds a cell's graph as one that an [`Animator`](crate::Animator) runs.
    ///
    /// Its entry must play `matching`, which follows the parameters `velocity-x`, `velocity-z`,
    /// `facing-x` and `facing-z`. Each other state is a montage of its name, in its slot, which can be
    /// played only from the states that lead to it. A chooser goes by the parameter of its name.
    pub fn anim_graph(&self, cell: Cell) -> Result<AnimGraph, InvalidAnimation> {
        let (outline, (motion, rig, dataset)) =
            (self.graph(cell)?, find(&self.datasets, "dataset", cell.name())?);
        if !matches!(outline.plays(outline.entry()), Some((Plays::Matching, _))) {
            return Err(InvalidAnimation(format!(
                "the graph `{}` does not begin by matching",
                cell.name()
            )));
        }
        let names = |leg: crate::Leg| {
            let [hip, knee, ankle] = leg.limb.joints;
            [hip, knee, ankle, leg.toe].map(|joint| motion.skeleton.name(joint).to_owned())
        };
        let mut written =
            file::Graph { legs: Some(rig.legs().map(names)), ..file::Graph::default() };
        let parameters =
            VELOCITY.into_iter().chain(FACING).chain(self.choosers.keys().map(|it| &**it));
        written
            .parameters
            .0
            .extend(parameters.map(|name| (name.into(), file::Parameter::Number(0.0))));
        let states = ByName(vec![(outline.entry().into(), matching(motion, *dataset))]);
        written.layers.push(file::Layer { name: BASE.into(), states, ..file::Layer::default() });
        for slot in &outline.slots {
            let layer = file::Layer {
                name: slot.clone(),
                mask: mask(slot, motion, rig),
                ..file::Layer::default()
            };
            written.layers.push(layer);
        }
        let mut motion = motion.clone();
        for (name, (plays, slot, _)) in &outline.states {
            if let Some(montage) = self.montage(plays, &mut motion)? {
                let (slot, only_from) = (Some(slot.clone()), Some(origins(outline, name)));
                written
                    .montages
                    .0
                    .push((name.clone(), file::Montage { slot, only_from, ..montage }));
            }
        }
        let file = Document::new(format!("the graph `{}`", cell.name()), "");
        graph::link(&written, &file, &motion).map_err(|faults| InvalidAnimation(faults.to_string()))
    }

    /// Adds its clips to `motion`. `None` for matching, which is the layer under the montages.
    fn montage(
        &self,
        plays: &Plays,
        motion: &mut Motion,
    ) -> Result<Option<file::Montage>, InvalidAnimation> {
        let mut montage = file::Montage::default();
        match plays {
            Plays::Matching => return Ok(None),
            Plays::Warp(name) => {
                let warp = self.warp(name)?;
                let window = warp
                    .markers()
                    .map(|name| name.trim().replace(char::is_whitespace, "_").parse());
                let [Ok(from), Ok(to)] = window else {
                    return Err(InvalidAnimation(format!(
                        "the markers of the warp `{name}` are not tags"
                    )));
                };
                montage.warp = Some(file::Warp {
                    window: file::WarpWindow::Between([from, to]),
                    align: warp.alignment(),
                });
                montage.clip = Some(warp.clip().name().into());
                motion.clips.push(warp.clip().clone());
            }
            Plays::Chooser(name) => {
                let mut from = ByName::default();
                for (at, (start, clip)) in self.chooser(name)?.rows().enumerate() {
                    let is_repeated =
                        from.0.iter().any(|(own, _): &(String, f32)| own == clip.name());
                    let name = if is_repeated {
                        format!("{} {at}", clip.name())
                    } else {
                        clip.name().into()
                    };
                    let section =
                        file::Section { clip: clip.name().into(), ..file::Section::default() };
                    montage.sections.push(file::Section { name: name.clone(), ..section });
                    from.0.push((name, start));
                    motion.clips.push(clip.clone());
                }
                montage.choose = Some(file::Choose { by: name.clone(), from });
            }
        }
        Ok(Some(montage))
    }
}

/// The states that lead to one. Any that matches is the entry.
fn origins(outline: &Graph, state: &str) -> Vec<String> {
    let leading = outline.states.iter().filter(|(from, _)| outline.leads(from, state));
    let name = |(name, (plays, ..)): (&String, &(Plays, _, _))| match plays {
        Plays::Matching => outline.entry().to_owned(),
        _ => name.clone(),
    };
    leading.map(name).collect()
}
