//! Assets on their way, and those that have arrived.

use std::any::{Any, type_name};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::mpsc::{SendError, Sender, channel};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use v4_core::content::{ContentError, Files};

use crate::{Culprit, Failure, LoadError};

/// Your engine's way to load an asset, for [`Modes::with_source`](crate::Modes::with_source).
/// A closure that takes an [`AssetRequest`] is one.
pub trait AssetSource: Send + 'static {
    /// Starts to load one asset, and returns at once. Answer from any thread, at any time.
    fn request(&mut self, request: AssetRequest);
}

impl<F: FnMut(AssetRequest) + Send + 'static> AssetSource for F {
    fn request(&mut self, request: AssetRequest) {
        self(request);
    }
}

enum AssetResult {
    Ready(Box<dyn Any + Send + Sync>),
    Failed(ContentError),
    Dropped,
}

/// One asset, for as long as any world needs it.
pub(crate) struct Slot {
    pub path: String,
    answer: OnceLock<AssetResult>,
}

impl Slot {
    /// Whether it is here; an error if it never will be.
    pub(crate) fn has_arrived(&self) -> Result<bool, LoadError> {
        let (failure, cause) = match self.answer.get() {
            None => return Ok(false),
            Some(AssetResult::Ready(_)) => return Ok(true),
            Some(AssetResult::Failed(cause)) => (Failure::UnknownAsset, cause.to_string()),
            Some(AssetResult::Dropped) => {
                (Failure::Incomplete, format!("{}: its loader gave up on it", self.path))
            }
        };
        let culprit = Culprit::Asset(self.path.clone());
        Err(LoadError::new(failure, culprit, format!("an asset cannot be loaded: {cause}")))
    }

    fn value<T: 'static>(&self) -> Option<&T> {
        if let AssetResult::Ready(value) = self.answer.get()? { value.downcast_ref() } else { None }
    }
}

/// A request to load one asset. Dropping it unanswered fails the load.
pub struct AssetRequest {
    path: String,
    slot: Weak<Slot>,
}

impl AssetRequest {
    /// The asset's path or id, as its bundle lists it.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether the asset is still needed: false once every load that asked for it has ended.
    pub fn is_wanted(&self) -> bool {
        self.slot.strong_count() > 0
    }

    /// Hands over the asset, or your engine's handle to it, for [`Context::asset`](crate::Context::asset).
    /// It is dropped when the last world that needs it lets go.
    pub fn deliver(self, asset: impl Any + Send + Sync) {
        self.answer(AssetResult::Ready(Box::new(asset)));
    }

    /// Reports that the asset cannot be loaded, and why.
    pub fn fail(self, cause: impl fmt::Display) {
        self.answer(AssetResult::Failed(ContentError::new(&self.path, cause)));
    }

    /// The first answer stands.
    fn answer(&self, answer: AssetResult) {
        if let Some(slot) = self.slot.upgrade() {
            slot.answer.get_or_init(|| answer);
        }
    }
}

impl Drop for AssetRequest {
    fn drop(&mut self) {
        self.answer(AssetResult::Dropped);
    }
}

impl fmt::Debug for AssetRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AssetRequest").field(&self.path).finish()
    }
}

/// Reads files on a thread of its own, which starts with the first request. Where there are no threads,
/// as in a browser, it reads each file as it is asked for.
pub(crate) fn reader(source: Files) -> impl AssetSource {
    let mut queue: Option<Sender<AssetRequest>> = None;
    move |request| {
        let queue = queue.get_or_insert_with(|| {
            let (source, (queue, requests)) = (source.clone(), channel::<AssetRequest>());
            let read_all = move || {
                for request in requests.iter().filter(AssetRequest::is_wanted) {
                    read(&source, request);
                }
            };
            // If it does not start, the queue is closed.
            _ = std::thread::Builder::new().name("assets".into()).spawn(read_all);
            queue
        });
        if let Err(SendError(request)) = queue.send(request) {
            read(&source, request);
        }
    }
}

fn read(source: &Files, request: AssetRequest) {
    let mut file = Files::default();
    match file.fetch(source, &request.path) {
        Ok(()) => request.deliver(file),
        Err(error) => request.answer(AssetResult::Failed(error)),
    }
}

/// Gives other threads time to load. A browser's main thread cannot sleep, and has none to wait for.
pub(crate) fn give_time(time: Duration) {
    if !cfg!(all(target_family = "wasm", target_os = "unknown")) {
        std::thread::sleep(time);
    }
}

/// How paths are compared: in any letter case, with either kind of slash.
pub(crate) fn key_of(path: &str) -> String {
    path.replace('\\', "/").to_lowercase()
}

/// A process's assets, each asked for once however many worlds need it.
pub(crate) struct Cache {
    source: Box<dyn AssetSource>,
    slots: BTreeMap<String, Weak<Slot>>,
}

impl Cache {
    pub(crate) fn new(source: impl AssetSource) -> Cache {
        Cache { source: Box::new(source), slots: BTreeMap::new() }
    }

    pub(crate) fn gather<'a>(&mut self, paths: impl Iterator<Item = &'a str>) -> Assets {
        Assets { slots: paths.map(|path| self.slot(path)).collect(), files: OnceLock::new() }
    }

    fn slot(&mut self, path: &str) -> (String, Arc<Slot>) {
        let key = key_of(path);
        let known = self.slots.entry(key.clone()).or_default();
        let slot = known.upgrade().filter(|slot| slot.has_arrived().is_ok()).unwrap_or_else(|| {
            let slot = Arc::new(Slot { path: path.into(), answer: OnceLock::new() });
            *known = Arc::downgrade(&slot);
            self.source.request(AssetRequest { path: path.into(), slot: known.clone() });
            slot
        });
        (key, slot)
    }
}

/// Those of one feature, action set or experience.
pub(crate) struct Assets {
    slots: BTreeMap<String, Arc<Slot>>,
    files: OnceLock<Files>,
}

impl Assets {
    pub(crate) fn slots(&self) -> impl Iterator<Item = &Arc<Slot>> {
        self.slots.values()
    }

    pub(crate) fn get<T: 'static>(&self, path: &str) -> Result<&T, ContentError> {
        let fault = |cause: &str| ContentError::new(path, cause);
        let slot = self.slots.get(&key_of(path));
        let slot = slot.ok_or_else(|| fault("no bundle of this action's owner loads it here"))?;
        slot.value().ok_or_else(|| fault(&format!("it is not a `{}`", type_name::<T>())))
    }

    pub(crate) fn files(&self) -> &Files {
        self.files.get_or_init(|| {
            let each = self.slots().filter_map(|slot| slot.value::<Files>()).cloned();
            each.fold(Files::default(), Files::under)
        })
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.slots.keys()).finish()
    }
}
