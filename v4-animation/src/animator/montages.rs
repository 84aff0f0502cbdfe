//! Playing, steering and stopping an animator's montages.

use glam::Vec3;
use v4_core::{Key, Name, Seconds, Tag};

use super::layer::parameter;
use super::playing::{Next, Playing, Stage};
use super::{Animator, Ending, Event, Lookup, Refusal};
use crate::graph::{Blending, MAX_SPEED};
use crate::placement::MAX_SAVED_NUMBER;
use crate::{AnimGraph, Montage, Placement, Section};

/// The most that play or blend out in one slot. Beyond that, the oldest is dropped.
pub(super) const MAX_IN_A_SLOT: usize = 4;

/// Where a montage is, from [`Animator::position`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MontagePosition<'a> {
    /// The name of the section that is playing.
    pub section: &'a str,
    /// The time in that section.
    pub time: Seconds,
    /// The section's duration at a speed of 1.
    pub duration: Seconds,
}

type Found<'g> = (&'g Name<Montage>, &'g Montage);

fn find<'g>(graph: &'g AnimGraph, name: &Lookup<'_, Montage>) -> Result<Found<'g>, Refusal> {
    graph.montages.entry(name.key).ok_or_else(|| name.unknown("montage", graph.montages()))
}

fn section_of(montage: &Montage, name: &Lookup<'_, Section>) -> Result<usize, Refusal> {
    let found = montage.index_of(name.key);
    found.ok_or_else(|| name.unknown("section", montage.sections.iter().map(|it| it.name.as_str())))
}

fn layer_of(graph: &AnimGraph, playing: &Playing) -> Option<usize> {
    graph.montages.get(playing.montage).map(|montage| montage.layer)
}

impl Animator {
    /// Plays a montage from its start, in place of any other in its slot.
    pub fn play<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
    ) -> Result<(), Refusal> {
        self.start(graph, find(graph, &montage.into())?, 1.0)
    }

    /// Plays a montage at a multiple of its own speed. Below 0, it plays backward from its last section.
    pub fn play_at<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
        speed: f32,
    ) -> Result<(), Refusal> {
        self.start(graph, find(graph, &montage.into())?, speed)
    }

    fn start(
        &mut self,
        graph: &AnimGraph,
        (name, montage): Found<'_>,
        speed: f32,
    ) -> Result<(), Refusal> {
        let speed = Some(speed * montage.speed)
            .filter(|it| it.abs() <= MAX_SPEED)
            .ok_or(Refusal::OutOfRange)?;
        if montage
            .only_from
            .as_ref()
            .is_some_and(|origins| !origins.iter().any(|it| self.is_at(graph, *it)))
        {
            return Err(Refusal::NotFromHere(name.clone()));
        }
        let is_in_the_slot =
            |it: &Playing| !it.has_ended && layer_of(graph, it) == Some(montage.layer);
        if let Some(at) = self.montages.iter().position(is_in_the_slot) {
            self.end(graph, at, Ending::Interrupted);
        }
        let section = match &montage.choice {
            Some((by, rows)) => *rows.choose(parameter(&self.parameters, *by)),
            None if speed < 0.0 => montage.sections.len() - 1,
            None => 0,
        };
        let (next, start) = (Next::AsWritten, self.placement);
        let mut playing = Playing {
            montage: name.key(),
            section,
            section_name: Key::new(""),
            time: 0.0,
            settled: 0.0,
            speed,
            next,
            weight: 0.0,
            has_ended: false,
            start,
            target: None,
            held_back: Vec3::ZERO,
        };
        playing.begin(section, name, montage, &mut self.events);
        self.add(graph, playing, montage);
        Ok(())
    }

    /// A montage counts until it has blended out, and a state only while no montage plays.
    fn is_at(&self, graph: &AnimGraph, origin: Key<()>) -> bool {
        let is_free = self.montages.iter().all(|it| it.has_ended);
        self.montages.iter().any(|it| it.montage == origin.cast() && (is_free || !it.has_ended))
            || is_free && self.is_in(graph, origin.cast())
    }

    /// Returns its index.
    fn add(&mut self, graph: &AnimGraph, playing: Playing, montage: &Montage) -> usize {
        let is_in_the_slot = |it: &Playing| layer_of(graph, it) == Some(montage.layer);
        if self.montages.iter().filter(|it| is_in_the_slot(it)).count() >= MAX_IN_A_SLOT
            && let Some(oldest) = self.montages.iter().position(is_in_the_slot)
        {
            let dropped = self.montages.remove(oldest);
            // The next takes over its share, so that the layer below does not flash through.
            let heir = self.montages.iter_mut().find(|it| is_in_the_slot(it));
            heir.into_iter().for_each(|heir| heir.weight = heir.weight.max(dropped.weight));
        }
        self.montages.push(Playing { weight: f32::from(montage.blend_in == 0.0), ..playing });
        self.montages.len() - 1
    }

    fn end(&mut self, graph: &AnimGraph, at: usize, ending: Ending) {
        let playing = &mut self.montages[at];
        playing.has_ended = true;
        if let Some((name, montage)) = graph.montages.entry(playing.montage) {
            playing.close_windows(&montage.sections[playing.section], &mut self.events);
            self.events.push(Event::MontageEnded { montage: name.clone(), ending });
        }
    }

    fn index_of(&self, montage: Key<Montage>) -> Option<usize> {
        self.montages.iter().position(|it| it.montage == montage && !it.has_ended)
    }

    fn running<'g>(
        &self,
        graph: &'g AnimGraph,
        name: &Lookup<'_, Montage>,
    ) -> Result<(usize, Found<'g>), Refusal> {
        let found = find(graph, name)?;
        Ok((self.index_of(name.key).ok_or_else(|| Refusal::NotPlaying(found.0.clone()))?, found))
    }

    /// Stops a montage, which then blends out. Returns whether it was playing.
    pub fn stop(&mut self, graph: &AnimGraph, montage: impl Into<Key<Montage>>) -> bool {
        self.index_of(montage.into()).map(|at| self.end(graph, at, Ending::Stopped)).is_some()
    }

    /// Goes to the start of one of a playing montage's sections now.
    pub fn jump_to<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
        section: impl Into<Lookup<'a, Section>>,
    ) -> Result<(), Refusal> {
        let (at, found) = self.running(graph, &montage.into())?;
        let section = section_of(found.1, &section.into())?;
        self.montages[at]
            .close_windows(&found.1.sections[self.montages[at].section], &mut self.events);
        self.cross_fade(graph, at, found, section);
        Ok(())
    }

    /// Leaves the montage at `at` to blend out, and returns the index of the one that takes over.
    fn cross_fade(
        &mut self,
        graph: &AnimGraph,
        at: usize,
        (name, montage): Found<'_>,
        section: usize,
    ) -> usize {
        let mut next = Playing { start: self.placement, ..self.montages[at] };
        self.montages[at].has_ended = true;
        next.begin(section, name, montage, &mut self.events);
        self.add(graph, next, montage)
    }

    /// Sets the section that a playing montage goes to when its present one ends, as the next blow of
    /// a combo or the way out of a loop.
    pub fn set_next<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
        section: impl Into<Lookup<'a, Section>>,
    ) -> Result<(), Refusal> {
        let (at, (_, montage)) = self.running(graph, &montage.into())?;
        let section = section.into();
        section_of(montage, &section)?;
        self.montages[at].next = Next::Section(section.key);
        Ok(())
    }

    /// Lets a playing montage finish when its present section ends.
    pub fn finish_after_section<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
    ) -> Result<(), Refusal> {
        let (at, _) = self.running(graph, &montage.into())?;
        self.montages[at].next = Next::End;
        Ok(())
    }

    /// Changes a playing montage's speed to a multiple of its own: 0 pauses it, and below 0 it goes backward.
    pub fn set_speed<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
        speed: f32,
    ) -> Result<(), Refusal> {
        let (at, (_, montage)) = self.running(graph, &montage.into())?;
        self.montages[at].speed = Some(speed * montage.speed)
            .filter(|it| it.abs() <= MAX_SPEED)
            .ok_or(Refusal::OutOfRange)?;
        Ok(())
    }

    /// Gives a playing montage the target of its warps. Call it again whenever the target moves. With
    /// no target, a montage keeps its clip's own root motion.
    pub fn warp_to<'a>(
        &mut self,
        graph: &AnimGraph,
        montage: impl Into<Lookup<'a, Montage>>,
        target: Placement,
    ) -> Result<(), Refusal> {
        let (at, (name, montage)) = self.running(graph, &montage.into())?;
        if montage.sections.iter().all(|section| section.warp.is_none()) {
            return Err(Refusal::NoWarp(name.clone()));
        }
        let is_in_range = target
            .position
            .extend(target.yaw)
            .to_array()
            .iter()
            .all(|it| it.abs() < MAX_SAVED_NUMBER);
        self.montages[at].target = Some(is_in_range.then_some(target).ok_or(Refusal::OutOfRange)?);
        Ok(())
    }

    /// Tells each warp how much of the last step the game undoes by moving the character to `position`.
    pub(super) fn hold_back_warps(&mut self, position: Vec3) {
        for playing in self.montages.iter_mut().filter(|it| it.target.is_some()) {
            let before = Placement::new(Vec3::ZERO, self.placement.yaw - self.root_motion.yaw);
            let way = before.then(self.root_motion).position.with_y(0.0);
            let (push, ahead) = ((position - self.placement.position).with_y(0.0), way.length());
            if push.dot(way) < 0.0 {
                playing.held_back += push.clamp_length_max(ahead);
            }
        }
    }

    /// Where a montage is. `None` unless it is playing.
    pub fn position<'g>(
        &self,
        graph: &'g AnimGraph,
        montage: impl Into<Key<Montage>>,
    ) -> Option<MontagePosition<'g>> {
        let playing = &self.montages[self.index_of(montage.into())?];
        let Section { name, duration, .. } =
            &graph.montages.get(playing.montage)?.sections[playing.section];
        Some(MontagePosition {
            section: name.as_str(),
            time: Seconds(playing.time.min(*duration)),
            duration: Seconds(*duration),
        })
    }

    /// Whether any montage is within a window with this tag, or with one below it.
    pub fn is_window_open(&self, graph: &AnimGraph, window: &Tag) -> bool {
        self.montages.iter().filter(|it| !it.has_ended).any(|playing| {
            let section =
                graph.montages.get(playing.montage).map(|it| &it.sections[playing.section]);
            section.is_some_and(|section| {
                playing.open_windows(section).any(|tag| tag.is_within(window))
            })
        })
    }

    pub(super) fn fade_montages(&mut self, graph: &AnimGraph, seconds: f32) {
        for at in (0..self.montages.len()).rev() {
            let (earlier, later) = self.montages.split_at_mut(at + 1);
            let playing = &mut earlier[at];
            let Some(montage) = graph.montages.get(playing.montage) else { continue };
            if !playing.has_ended {
                playing.weight = (playing.weight + seconds / montage.blend_in).min(1.0);
                continue;
            }
            let duration = montage.sections[playing.section].duration;
            playing.time = (playing.time + seconds * playing.speed).clamp(0.0, duration);
            // One that is blending in covers it, so it stays until that is whole.
            let is_additive = matches!(graph.layers[montage.layer].blending, Blending::Additive);
            let cover =
                later.iter().find(|it| !it.has_ended && layer_of(graph, it) == Some(montage.layer));
            match cover.filter(|_| !is_additive) {
                Some(cover) if cover.weight >= 1.0 => playing.weight = 0.0,
                Some(_) => {}
                None => playing.weight -= seconds / montage.blend_out,
            }
        }
        self.montages.retain(|it| !it.has_ended || it.weight > 0.0);
    }

    /// Only the montage in the layer `mover` moves the character.
    pub(super) fn play_montages(&mut self, graph: &AnimGraph, seconds: f32, mover: Option<usize>) {
        for layer in 0..graph.layers.len() {
            let is_own = |it: &Playing| !it.has_ended && layer_of(graph, it) == Some(layer);
            if let Some(at) = self.montages.iter().position(is_own)
                && let Some(found) = graph.montages.entry(self.montages[at].montage)
            {
                self.play_montage(graph, at, found, seconds, mover);
            }
        }
    }

    fn play_montage(
        &mut self,
        graph: &AnimGraph,
        mut at: usize,
        found: Found<'_>,
        mut seconds: f32,
        mover: Option<usize>,
    ) {
        let (name, montage) = found;
        loop {
            let placement = (mover == Some(montage.layer)).then_some(&mut self.placement);
            let mut stage = Stage { graph, name, montage, placement, events: &mut self.events };
            let playing = &mut self.montages[at];
            let Some(left) = playing.play_section(seconds, &mut stage) else { return };
            let Some(next) = playing.following(montage) else {
                if !montage.holds {
                    self.end(graph, at, Ending::Finished);
                }
                return;
            };
            let (first, second) =
                if playing.speed > 0.0 { (playing.section, next) } else { (next, playing.section) };
            if montage.sections[first].runs_into[second] {
                playing.start = self.placement;
                playing.begin(next, name, montage, &mut self.events);
            } else {
                at = self.cross_fade(graph, at, found, next);
            }
            seconds = left;
        }
    }
}
