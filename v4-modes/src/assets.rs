use std::sync::mpsc::{Receiver, TryRecvError, channel};

use v4_core::content::{ContentError, Files};

/// Where a [`Loader`](crate::Loader) gets its features' assets. [`Files`] is one, which reads on a
/// thread of its own; implement this to use your engine's loader.
pub trait AssetSource: Send {
    /// Starts to load `paths`, and returns at once.
    fn request(&mut self, paths: Vec<String>) -> Box<dyn AssetBatch>;
}

/// Assets on their way. It is dropped when they are no longer wanted.
pub trait AssetBatch: Send {
    /// How far it has come, without waiting. Not called again after `Ready` or `Failed`.
    fn poll(&mut self) -> AssetStatus;
}

/// What [`AssetBatch::poll`] reports.
#[derive(Debug)]
#[non_exhaustive]
pub enum AssetStatus {
    /// This many have arrived.
    Loading(usize),
    /// All have arrived. Actions read these files through [`Context::assets`](crate::Context::assets).
    Ready(Files),
    /// One cannot be loaded.
    Failed(ContentError),
}

impl AssetSource for Files {
    fn request(&mut self, paths: Vec<String>) -> Box<dyn AssetBatch> {
        let (source, (report, reports)) = (self.clone(), channel());
        let on_failure = report.clone();
        let worker = std::thread::Builder::new().name("assets".into()).spawn(move || {
            // What a listed file refers to but no feature lists can still be read from the source.
            let mut loaded = source.clone();
            for (path, done) in paths.iter().zip(1..) {
                let status = loaded.fetch(&source, path).map(|()| AssetStatus::Loading(done));
                let failed = status.is_err();
                if report.send(status.unwrap_or_else(AssetStatus::Failed)).is_err() || failed {
                    return;
                }
            }
            let _ = report.send(AssetStatus::Ready(loaded));
        });
        if let Err(error) = worker {
            let _ = on_failure.send(AssetStatus::Failed(ContentError::new("(assets)", error)));
        }
        Box::new(Reading { reports, done: 0 })
    }
}

struct Reading {
    reports: Receiver<AssetStatus>,
    done: usize,
}

impl AssetBatch for Reading {
    fn poll(&mut self) -> AssetStatus {
        loop {
            match self.reports.try_recv() {
                Ok(AssetStatus::Loading(done)) => self.done = done,
                Ok(last) => return last,
                Err(TryRecvError::Empty) => return AssetStatus::Loading(self.done),
                Err(TryRecvError::Disconnected) => {
                    return AssetStatus::Failed(ContentError::new(
                        "(assets)",
                        "the reader stopped",
                    ));
                }
            }
        }
    }
}
