//! V4's files as Bevy's assets.

use bevy_app::{App, PreUpdate};
use bevy_asset::io::Reader;
use bevy_asset::{
    Asset, AssetApp, AssetLoadError, AssetLoadFailedEvent, AssetLoader, AsyncReadExt, LoadContext,
};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use v4_core::content::{ContentError, Document, Files, Findings};

use crate::faults::Faults;

const MAX_BYTES: u64 = 32 << 20;

/// The asset that is being loaded, in memory with the buffers that it names, and its path there.
pub(crate) async fn fetch(
    reader: &mut dyn Reader,
    context: &mut LoadContext<'_>,
) -> Result<(Files, String), ContentError> {
    let (path, mut bytes) = (context.path().path().display().to_string(), Vec::new());
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).await;
    if read.map_err(|cause| ContentError::new(&path, cause))? as u64 > MAX_BYTES {
        let cause = format_args!("the file is over the limit of {} MiB", MAX_BYTES >> 20);
        return Err(ContentError::new(path, cause));
    }
    let files = Files::default().with(&path, bytes);
    #[cfg(any(feature = "animation", feature = "bake"))]
    if [".gltf", ".glb"].iter().any(|ending| path.to_lowercase().ends_with(ending)) {
        return Ok((with_buffers(files, &path, context).await?, path));
    }
    Ok((files, path))
}

#[cfg(any(feature = "animation", feature = "bake"))]
async fn with_buffers(
    mut files: Files,
    path: &str,
    context: &mut LoadContext<'_>,
) -> Result<Files, ContentError> {
    let buffers =
        std::collections::BTreeSet::from_iter(v4_gltf::Gltf::load(&files, path)?.buffer_files());
    for buffer in buffers {
        let source = context.path().source().clone_owned();
        let place = bevy_asset::AssetPath::from_path_buf(buffer.clone().into());
        // One that is missing is an error only if it is needed, and the reader then names it.
        if let Ok(bytes) = context.read_asset_bytes(place.with_source(source)).await {
            files = files.with(&buffer, bytes);
        }
    }
    Ok(files)
}

/// It claims no extension: Bevy chooses it by the type of the handle.
#[derive(TypePath)]
struct JsonLoader<A>(Box<dyn Fn(Document) -> Result<A, Findings> + Send + Sync>);

impl<A: Asset> AssetLoader for JsonLoader<A> {
    type Asset = A;
    type Settings = ();
    type Error = Findings;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<A, Findings> {
        let (files, path) = fetch(reader, context).await?;
        self.0(files.document(&path)?)
    }
}

pub(crate) fn add_asset<L: AssetLoader>(app: &mut App, loader: L) {
    app.init_asset::<L::Asset>().register_asset_loader(loader);
    app.add_systems(PreUpdate, report_failures::<L::Asset>.ambiguous_with_all());
}

pub(crate) fn add_json_asset<A: Asset>(
    app: &mut App,
    read: impl Fn(Document) -> Result<A, Findings> + Send + Sync + 'static,
) {
    add_asset(app, JsonLoader(Box::new(read)));
}

fn report_failures<A: Asset>(
    mut failures: MessageReader<AssetLoadFailedEvent<A>>,
    mut faults: Faults,
) {
    for failure in failures.read() {
        // Bevy's own wording names the loader's type, and can have a backtrace.
        let ours = match &failure.error {
            AssetLoadError::AssetLoaderError(failed) => {
                let (many, one) = (failed.error().downcast_ref(), failed.error().downcast_ref());
                many.map(Findings::to_string).or(one.map(ContentError::to_string))
            }
            _ => None,
        };
        faults.pass_on(ours.unwrap_or_else(|| failure.error.to_string()));
    }
}
