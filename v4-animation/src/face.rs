//! From timed phonemes to the shapes of a mouth.

use std::collections::BTreeMap;

use v4_core::Seconds;
use v4_core::content::UnknownName;

use crate::InvalidAnimation;

/// A lip-sync set: the visemes (mouth shapes), and the phonemes of each. The first viseme is
/// silence.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub(crate) visemes: Vec<String>,
    phonemes: BTreeMap<String, usize>,
    /// For each viseme, how far it moves each of the face's curves.
    pub(crate) shapes: Vec<BTreeMap<String, f32>>,
    blend: f32,
}

/// One spoken line as timed visemes, made by [`Face::speech`].
#[derive(Clone, Debug, PartialEq)]
pub struct Speech(Vec<(usize, f32, f32)>);

/// In capitals, and without a mark of stress: `ah0` is `AH`.
fn plain(phoneme: &str) -> String {
    phoneme.trim().trim_end_matches(|it: char| it.is_ascii_digit()).to_uppercase()
}

impl Face {
    /// Builds a face from each viseme's name and phonemes, with silence first. One viseme fades
    /// into the next over `blend`.
    pub fn new<'a>(
        visemes: impl IntoIterator<Item = (&'a str, impl IntoIterator<Item = &'a str>)>,
        blend: Seconds,
    ) -> Result<Face, InvalidAnimation> {
        let mut face = Face {
            visemes: Vec::new(),
            phonemes: BTreeMap::new(),
            shapes: Vec::new(),
            blend: blend.0,
        };
        for (at, (name, phonemes)) in visemes.into_iter().enumerate() {
            face.visemes.push(name.into());
            if let Some(twice) =
                phonemes.into_iter().find(|it| face.phonemes.insert(plain(it), at).is_some())
            {
                return Err(InvalidAnimation(format!("the phoneme `{twice}` is in two visemes")));
            }
        }
        let is_usable = !face.visemes.is_empty() && (0.001..=1.0).contains(&blend.0);
        is_usable
            .then_some(face)
            .ok_or(InvalidAnimation("a face needs a viseme, and a blend of 0.001 to 1 s".into()))
    }

    /// Prepares a spoken line from each phoneme with its start and end, in order. Gaps between them
    /// are silence.
    pub fn speech<'a>(
        &self,
        phonemes: impl IntoIterator<Item = (&'a str, Seconds, Seconds)>,
    ) -> Result<Speech, InvalidAnimation> {
        let mut spans: Vec<(usize, f32, f32)> = Vec::new();
        for (phoneme, Seconds(start), Seconds(end)) in phonemes {
            let known = || {
                InvalidAnimation::from(UnknownName::new(
                    "phoneme",
                    phoneme,
                    self.phonemes.keys().map(|it| &**it),
                ))
            };
            let viseme = *self.phonemes.get(&plain(phoneme)).ok_or_else(known)?;
            if !(spans.last().map_or(0.0, |last| last.2)..=end).contains(&start) {
                return Err(InvalidAnimation(format!(
                    "`{phoneme}` at {start} s ends before it starts, or starts before the last has ended"
                )));
            }
            spans.push((viseme, start, end));
        }
        Ok(Speech(spans))
    }

    /// The weight of every viseme at a time. They add up to 1.
    pub fn visemes(&self, speech: &Speech, time: Seconds) -> Vec<(&str, f32)> {
        let mut weights = vec![0.0; self.visemes.len()];
        for (viseme, share) in self.shares(speech, time) {
            weights.get_mut(viseme).into_iter().for_each(|weight| *weight += share);
        }
        weights[0] = (1.0 - weights[1..].iter().sum::<f32>()).max(0.0);
        self.visemes.iter().map(|name| &**name).zip(weights).collect()
    }

    /// Each phoneme's viseme, with the share of a window about `time` that it fills.
    pub(crate) fn shares(
        &self,
        speech: &Speech,
        Seconds(time): Seconds,
    ) -> impl Iterator<Item = (usize, f32)> + Clone {
        let half = self.blend / 2.0;
        let near = speech.0[speech.0.partition_point(|span| span.2 < time - half)..].iter();
        near.take_while(move |span| span.1 < time + half).map(move |&(viseme, start, end)| {
            (viseme, ((end - time).min(half) - (start - time).max(-half)).max(0.0) / self.blend)
        })
    }

    /// The weight of each facial curve at a time, from the curves that a manifest gives each
    /// viseme. Lay them over a facial capture.
    pub fn curves(&self, speech: &Speech, time: Seconds) -> BTreeMap<&str, f32> {
        let mut curves = BTreeMap::new();
        for ((_, weight), shape) in self.visemes(speech, time).into_iter().zip(&self.shapes) {
            shape.iter().for_each(|(curve, amount)| {
                *curves.entry(&**curve).or_default() += weight * amount
            });
        }
        curves
    }
}
