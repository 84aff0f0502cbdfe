//! The art that views read and share.

use std::any::Any;
use std::sync::Arc;

use v4_core::content::{Files, Findings};

/// The files that views read their art from, and the art that has been read so far.
#[derive(Debug)]
pub struct Assets {
    files: Files,
    loaded: Vec<Arc<dyn Any + Send + Sync>>,
}

impl Assets {
    /// Assets that are read from `files` when a view first asks for them.
    pub fn new(files: Files) -> Assets {
        Assets { files, loaded: Vec::new() }
    }

    /// The files that art is read from.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The one `T` that all views share. `load` reads it the first time that it is asked for.
    pub fn shared<T: Any + Send + Sync>(
        &mut self,
        load: fn(&Files) -> Result<T, Findings>,
    ) -> Result<Arc<T>, Findings> {
        if let Some(known) = self.loaded.iter().find_map(|art| art.clone().downcast().ok()) {
            return Ok(known);
        }
        let art = Arc::new(load(&self.files)?);
        self.loaded.push(art.clone());
        Ok(art)
    }
}
