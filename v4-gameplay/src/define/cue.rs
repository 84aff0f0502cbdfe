/// Marks the [`Name`] or [`Key`](crate::Key) of something for the host to show or sound.
#[doc(alias = "GameplayCue")]
#[derive(Debug)]
pub enum Cue {}
