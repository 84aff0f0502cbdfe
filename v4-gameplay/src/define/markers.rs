//! Types that only say what a name is the name of.

/// Marks the [`Name`](crate::Name) or [`Key`](crate::Key) of a cue: a visual or a sound for the
/// host to play.
#[doc(alias = "GameplayCue")]
#[derive(Debug)]
pub enum Cue {}

/// Marks the [`Name`](crate::Name) or [`Key`](crate::Key) of what a [`Launch`](crate::Launch) is to
/// the host, such as an arrow or a patch of fire.
#[derive(Debug)]
pub enum LaunchKind {}
