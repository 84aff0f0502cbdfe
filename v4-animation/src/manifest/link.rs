//! From the names in a manifest to the things that they name. What cannot be made is reported, and left out.

use std::collections::BTreeMap;

use v4_core::Cell;
use v4_core::content::{Document, Findings, UnknownName, loosely};

use super::lookup::{entry, find};
use super::{Graph, Library, Manifest, Plays, file};
use crate::{Chooser, Clip, Dataset, Face, InvalidAnimation, Motion, Retargeter, Rig, Warp};

impl Manifest {
    /// Reads a manifest, and reports every missing bone, dangling name, missing slot, unreachable
    /// state and bad weight.
    pub fn read(file: &Document, library: &Library) -> Result<Manifest, Findings> {
        all(&file.read()?, file, library)
    }
}

struct Linker<'a> {
    written: &'a file::File,
    file: &'a Document,
    found: Findings,
    /// Those that could be made. One that could not has been reported, and its uses are not.
    rigs: BTreeMap<String, (&'a Motion, Rig)>,
}

pub(super) fn all(
    written: &file::File,
    file: &Document,
    library: &Library,
) -> Result<Manifest, Findings> {
    let mut linker = Linker { written, file, found: Findings::default(), rigs: BTreeMap::new() };
    linker.rigs = linker
        .each("rigs", &written.rigs, |linker, place, _, rig| linker.make_rig(place, rig, library));
    let manifest = Manifest {
        warps: linker.each("warps", &written.warps, |linker, place, _, it| linker.warp(place, it)),
        datasets: linker.each("datasets", &written.datasets, Linker::dataset),
        retargeters: linker.each("retargeters", &written.retargeters, |linker, place, _, it| {
            linker.retargeter(place, it)
        }),
        choosers: linker
            .each("choosers", &written.choosers, |linker, place, _, it| linker.chooser(place, it)),
        face: written.face.as_ref().and_then(|face| linker.face(face)),
        graphs: linker.each("graphs", &written.graphs, Linker::graph),
        rigs: linker.rigs.into_iter().map(|(name, (_, rig))| (name, rig)).collect(),
    };
    linker.found.or(manifest)
}

fn listed(kind: &str, name: &str, known: &[String]) -> Result<(), InvalidAnimation> {
    let is_known = known.iter().any(|it| loosely(it) == loosely(name));
    is_known.then_some(()).ok_or_else(|| {
        InvalidAnimation::from(UnknownName::new(kind, name, known.iter().map(|it| &**it)))
    })
}

impl<'a> Linker<'a> {
    fn each<W, T>(
        &mut self,
        key: &str,
        table: &BTreeMap<String, W>,
        make: impl Fn(&mut Self, &str, &str, &W) -> Option<T>,
    ) -> BTreeMap<String, T> {
        let mut made = BTreeMap::new();
        for (name, written) in table {
            if let Some(row) = make(self, &format!("{key}.{name}"), name, written) {
                made.insert(name.clone(), row);
            }
        }
        made
    }

    fn take<T>(
        &mut self,
        place: &str,
        key: &str,
        result: Result<T, impl std::fmt::Display>,
    ) -> Option<T> {
        self.found.take(result.map_err(|cause| self.file.error(&format!("{place}{key}"), cause)))
    }

    fn make_rig(
        &mut self,
        place: &str,
        written: &file::Rig,
        library: &'a Library,
    ) -> Option<(&'a Motion, Rig)> {
        let motion = self.take(place, ".skeleton", find(library, "skeleton", &written.skeleton))?;
        let legs = written.legs.each_ref().map(|leg| leg.each_ref().map(|it| &**it));
        let mut rig = self.take(place, ".legs", Rig::new(&motion.skeleton, legs));
        for (name, ends) in &written.chains {
            let [first, last] = ends.each_ref().map(|it| &**it);
            let chain = motion.skeleton.chain_between(first, last);
            // A stand-in, so that one fault is not reported again by all that uses the chain.
            let chain = self
                .take(place, &format!(".chains.{name}"), chain)
                .unwrap_or(vec![crate::Joint(0)]);
            rig.iter_mut().for_each(|rig| _ = rig.chains.insert(loosely(name), chain.clone()));
        }
        Some((motion, rig?))
    }

    fn rig(&mut self, place: &str, key: &str, name: &str) -> Option<(&'a Motion, Rig)> {
        self.take(place, key, find(&self.written.rigs, "rig", name))?;
        entry(&self.rigs, name).map(|it| it.1.clone())
    }

    fn clip(&mut self, place: &str, key: &str, motion: &Motion, name: &str) -> Option<Clip> {
        self.take(place, key, motion.clip(name).cloned())
    }

    fn dataset(
        &mut self,
        place: &str,
        cell: &str,
        written: &file::Dataset,
    ) -> Option<(Motion, Rig, Dataset)> {
        let usual = Dataset::default();
        let (history, horizon) =
            (written.history.unwrap_or(usual.history), written.horizon.unwrap_or(usual.horizon));
        let dataset = Dataset { history, horizon, weights: written.weights };
        self.take(place, "", cell.parse::<Cell>());
        self.take(place, "", dataset.check());
        self.take(place, ".clips", written.clips.first().ok_or("a dataset needs a clip"));
        let (motion, rig) = self.rig(place, ".rig", &written.rig)?;
        let clips = written
            .clips
            .iter()
            .enumerate()
            .filter_map(|(at, name)| self.clip(place, &format!(".clips[{at}]"), motion, name));
        Some((Motion::new(motion.skeleton.clone(), clips.collect()), rig, dataset))
    }

    fn retargeter(&mut self, place: &str, written: &file::Retargeter) -> Option<Retargeter> {
        let sides = [(".from", &written.from), (".to", &written.to)].map(|(key, name)| {
            let (motion, mut rig) = self.rig(place, key, name)?;
            for (at, chain) in written.chains.iter().enumerate() {
                let lacks = format!("the rig `{name}` has no chain `{chain}`");
                self.take(
                    place,
                    &format!(".chains[{at}]"),
                    rig.chains.get(&loosely(chain)).ok_or(lacks),
                );
            }
            rig.chains.retain(|own, _| written.chains.iter().any(|it| loosely(it) == *own));
            Some((&motion.skeleton, rig))
        });
        let [Some(from), Some(to)] = sides else { return None };
        self.take(place, "", Retargeter::new((from.0, &from.1), (to.0, &to.1)))
    }

    fn warp(&mut self, place: &str, written: &file::Warp) -> Option<Warp> {
        let (motion, rig) = self.rig(place, ".rig", &written.rig)?;
        let (clip, window) = (
            self.clip(place, ".clip", motion, &written.clip)?,
            written.window.each_ref().map(|it| &**it),
        );
        self.take(
            place,
            ".window",
            Warp::new(&motion.skeleton, rig.hips(), &clip, window, written.align),
        )
    }

    fn chooser(&mut self, place: &str, written: &file::Chooser) -> Option<Chooser<Clip>> {
        let bands = self.take(
            place,
            ".rows",
            Chooser::new(written.rows.iter().map(|row| (row.from, row.to, ()))),
        );
        let (motion, _) = self.rig(place, ".rig", &written.rig)?;
        let rows = written.rows.iter().enumerate();
        let rows = rows.filter_map(|(at, row)| {
            Some((
                row.from,
                row.to,
                self.clip(place, &format!(".rows[{at}].clip"), motion, &row.clip)?,
            ))
        });
        bands.and(Chooser::new(Vec::from_iter(rows)).ok())
    }

    fn face(&mut self, written: &file::Face) -> Option<Face> {
        for (at, viseme) in written.visemes.iter().enumerate() {
            for (curve, amount) in &viseme.curves {
                let key = format!(".visemes[{at}].curves.{curve}");
                self.take("face", &key, listed("curve", curve, &written.curves));
                self.take(
                    "face",
                    &key,
                    (0.0..=1.0)
                        .contains(amount)
                        .then_some(())
                        .ok_or("a curve's weight must be from 0 to 1"),
                );
            }
        }
        let visemes = written.visemes.iter().map(|it| (&*it.name, it.phonemes.split_whitespace()));
        let mut face = self.take("face", "", Face::new(visemes, written.blend))?;
        face.shapes = written.visemes.iter().map(|it| it.curves.clone()).collect();
        Some(face)
    }

    fn graph(&mut self, place: &str, cell: &str, written: &file::Graph) -> Option<Graph> {
        let all = self.written;
        for slot in &all.slots {
            self.take(
                place,
                ".slots",
                listed("slot", slot, &written.slots).map_err(|_| {
                    format!("it lacks the slot `{slot}`, which every graph must have")
                }),
            );
        }
        for (name, state) in &written.states {
            let place = &format!("{place}.states.{name}");
            self.take(place, ".slot", listed("slot", &state.slot, &written.slots));
            let plays = match &state.plays {
                Plays::Matching => find(&all.datasets, "dataset", cell).map(drop),
                Plays::Warp(name) => find(&all.warps, "warp", name).map(drop),
                Plays::Chooser(name) => find(&all.choosers, "chooser", name).map(drop),
            };
            self.take(place, ".plays", plays);
            state
                .to
                .iter()
                .for_each(|to| _ = self.take(place, ".to", find(&written.states, "state", to)));
        }
        self.take(place, ".entry", find(&written.states, "state", &written.entry))?;
        let states = written
            .states
            .iter()
            .map(|(name, it)| (name.clone(), (it.plays.clone(), it.slot.clone(), it.to.clone())));
        let graph = Graph {
            entry: written.entry.clone(),
            slots: written.slots.clone(),
            states: states.collect(),
        };
        for name in graph.unreachable() {
            self.found.push(self.file.error(
                &format!("{place}.states.{name}"),
                format!("nothing leads here from `{}`", graph.entry),
            ));
        }
        Some(graph)
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(Manifest, super::file::File, "animation-manifest");
