/// Marks the [`Name`](crate::Name) or [`Key`](crate::Key) of a cue: a visual or a sound for the
/// host to play.
#[doc(alias = "GameplayCue")]
#[derive(Debug)]
pub enum Cue {}
