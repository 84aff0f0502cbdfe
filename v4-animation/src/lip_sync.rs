//! Driving a model's morph targets from speech.

use v4_core::Seconds;
use v4_core::content::loosely;

use crate::{Face, InvalidAnimation, Morph, Speech};

/// A [`Face`] bound to one model's morph targets.
///
/// ```
/// use v4_animation::{LipSync, Manifest, Seconds, figure};
///
/// let (model, manifest) = (figure::model(figure::Outfit::Guest), Manifest::read(&figure::manifest(), &figure::library())?);
/// let face = manifest.face().ok_or("it has a face")?;
/// let lips = LipSync::new(face, &model.motion.morphs)?;
/// let line = face.speech([("M", Seconds(0.0), Seconds(0.2)), ("AA", Seconds(0.2), Seconds(0.6))])?;
///
/// let mut weights = vec![0.0; model.motion.morphs.len()]; // or `poser.morph_weights()`
/// lips.apply(&line, Seconds(0.4), &mut weights);
/// let jaw = model.motion.morphs.iter().position(|morph| morph.name == "jaw-open").ok_or("it has a jaw")?;
/// assert!((weights[jaw] - 0.8).abs() < 1e-5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LipSync {
    face: Face,
    /// For each viseme, the morph targets that it moves, and how far.
    targets: Vec<Vec<(usize, f32)>>,
}

impl LipSync {
    /// Binds each viseme to the morph target of its own name, such as `aa` or `viseme_aa`. Where there
    /// is none, its curves go to the targets of their names: `jaw-open` to `jawOpen`, say. It is an
    /// error if nothing is bound.
    pub fn new(face: &Face, morphs: &[Morph]) -> Result<LipSync, InvalidAnimation> {
        let names = Vec::from_iter(morphs.iter().map(|morph| loosely(&morph.name)));
        let named = |name: &str, amount: f32| {
            let wanted = loosely(name);
            let is_it =
                |own: &String| *own == wanted || own.strip_prefix("viseme") == Some(&wanted);
            Vec::from_iter(
                names.iter().enumerate().filter(|(_, own)| is_it(own)).map(|(at, _)| (at, amount)),
            )
        };
        let of_viseme = |(at, viseme): (usize, &String)| match named(viseme, 1.0) {
            own if own.is_empty() => {
                let curves = face.shapes.get(at).into_iter().flatten();
                curves.flat_map(|(curve, amount)| named(curve, *amount)).collect()
            }
            own => own,
        };
        let targets = Vec::from_iter(face.visemes.iter().enumerate().map(of_viseme));
        if targets.iter().all(Vec::is_empty) {
            let cause = "no morph target has the name of one of the face's visemes or curves";
            return Err(InvalidAnimation(cause.into()));
        }
        Ok(LipSync { face: face.clone(), targets })
    }

    /// Adds the mouth's shape at a time in a line of speech to the morph targets' weights, up to 1
    /// each. It does not allocate.
    pub fn apply(&self, speech: &Speech, time: Seconds, weights: &mut [f32]) {
        let spoken = self.face.shares(speech, time).filter(|(viseme, _)| *viseme > 0);
        let silence = (1.0 - spoken.clone().map(|(_, share)| share).sum::<f32>()).max(0.0);
        for (viseme, share) in spoken.chain([(0, silence)]) {
            for (morph, amount) in self.targets.get(viseme).into_iter().flatten() {
                if let Some(weight) = weights.get_mut(*morph) {
                    *weight = (*weight + share * amount).min(weight.max(1.0));
                }
            }
        }
    }
}
