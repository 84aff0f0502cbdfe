use v4_core::Tag;
use v4_core::content::UnknownName;

use super::signal;
use crate::ActorRole;

/// A kind of actor, and the signals that the host sends to it.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub tag: Tag,
    pub signals: Vec<Tag>,
}

impl Kind {
    pub(crate) fn signals_for(&self, role: ActorRole) -> impl Iterator<Item = &Tag> {
        self.signals.iter().filter(move |signal| signal::can_reach(signal, role))
    }

    /// An error unless `target` covers one of `kinds`.
    pub(crate) fn check_target(kinds: &[Kind], target: &Tag) -> Result<(), String> {
        let is_known = kinds.iter().any(|kind| kind.tag.is_within(target));
        is_known.then_some(()).ok_or_else(|| Kind::unknown(kinds, target))
    }

    pub(super) fn unknown(kinds: &[Kind], tag: &Tag) -> String {
        let names = kinds.iter().map(|kind| kind.tag.as_str());
        let families = names.clone().filter_map(|name| Some(name.rsplit_once('.')?.0));
        UnknownName::new(
            "kind of actor",
            tag.as_str(),
            names.chain(families.filter(|it| *it != tag.as_str())),
        )
        .into()
    }
}
