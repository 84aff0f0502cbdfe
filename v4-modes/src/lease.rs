use std::sync::{Arc, Weak};

/// Keeps a feature active. Once it is dropped, each world lets go at its next poll.
#[derive(Clone, Debug)]
#[must_use = "the feature is deactivated when this is dropped"]
pub struct Lease(pub(crate) Arc<String>);

/// A loader's view of a [`Lease`].
#[derive(Clone)]
pub(crate) struct WeakLease {
    pub feature: String,
    lease: Weak<String>,
}

impl WeakLease {
    pub(crate) fn of(Lease(feature): &Lease) -> WeakLease {
        WeakLease { feature: feature.to_string(), lease: Arc::downgrade(feature) }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.lease.strong_count() > 0
    }
}

impl PartialEq for WeakLease {
    fn eq(&self, other: &WeakLease) -> bool {
        self.lease.ptr_eq(&other.lease)
    }
}
