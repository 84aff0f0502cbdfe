use serde::{Deserialize, Serialize, Serializer};

/// The name by which a walk knows an [`Unhashed`] from other newtypes.
pub(super) const UNHASHED: &str = "V4Unhashed";

/// A part of a state that is saved, and that [`StateHash`](crate::StateHash) and
/// [`first_difference`](crate::first_difference) pass over.
///
/// It is for what only [`restore`](crate::Simulation::restore) reads, such as which level a game
/// began on. A step must not read it, since no sync test would see it differ. No
/// [`HashVersion`](crate::HashVersion) counts it, so adding one keeps old recordings valid.
///
/// ```
/// use v4_core::{StateHash, Unhashed};
///
/// let state = (7, Unhashed("jungle"));
/// assert_eq!(serde_json::to_string(&state)?, r#"[7,"jungle"]"#);
/// assert_eq!(StateHash::of(&state), StateHash::of(&(7,)));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename = "V4Unhashed")]
pub struct Unhashed<T>(pub T);

impl<T: Serialize> Serialize for Unhashed<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_newtype_struct(UNHASHED, &self.0)
    }
}
