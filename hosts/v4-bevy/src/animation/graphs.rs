//! Models and graph files as assets, and the graph that each pair of them makes.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_app::App;
use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetId, AssetLoader, Assets, LoadContext};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_reflect::TypePath;
use v4_animation::{AnimGraph, ContentError, Document, Motion};

use crate::faults::Faults;
use crate::files::{add_asset, add_json_asset, fetch};

/// The skeleton and the clips of a `.glb`, `.gltf` or `.bvh` file. Load the same file as a scene for its meshes.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct AnimatedModel(pub Arc<Motion>);

impl From<Motion> for AnimatedModel {
    fn from(motion: Motion) -> AnimatedModel {
        AnimatedModel(Arc::new(motion))
    }
}

/// A JSON file of an animation graph. It is checked against the model of each [`Animator`](super::Animator).
#[derive(Asset, TypePath, Clone, Debug)]
pub struct AnimGraphFile(pub Arc<Document>);

impl From<Document> for AnimGraphFile {
    fn from(file: Document) -> AnimGraphFile {
        AnimGraphFile(Arc::new(file))
    }
}

#[derive(TypePath)]
struct ModelLoader;

impl AssetLoader for ModelLoader {
    type Asset = AnimatedModel;
    type Settings = ();
    type Error = ContentError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<AnimatedModel, ContentError> {
        let (files, path) = fetch(reader, context).await?;
        let motion = Motion::load(&files, &path)?;
        motion.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(motion.into())
    }
}

#[derive(Default)]
struct Linked {
    from: Option<(Arc<Document>, Arc<Motion>)>,
    /// The last that had no fault.
    graph: Option<Arc<AnimGraph>>,
}

#[derive(Resource, Default)]
struct Cache(BTreeMap<(AssetId<AnimGraphFile>, AssetId<AnimatedModel>), Linked>);

#[derive(SystemParam)]
pub(super) struct Graphs<'w> {
    files: Res<'w, Assets<AnimGraphFile>>,
    models: Res<'w, Assets<AnimatedModel>>,
    cache: ResMut<'w, Cache>,
}

impl Graphs<'_> {
    pub(super) fn drop_unloaded(&mut self) {
        let (files, models) = (&self.files, &self.models);
        self.cache.0.retain(|(file, model), _| files.contains(*file) && models.contains(*model));
    }

    /// Reads the file again if either asset has changed.
    pub(super) fn get(
        &mut self,
        ids: (AssetId<AnimGraphFile>, AssetId<AnimatedModel>),
        faults: &mut Faults,
    ) -> Option<&Arc<AnimGraph>> {
        let (file, motion) = (&self.files.get(ids.0)?.0, &self.models.get(ids.1)?.0);
        let linked = self.cache.0.entry(ids).or_default();
        let is_current = |(old_file, old_motion): &(_, _)| {
            Arc::ptr_eq(old_file, file) && Arc::ptr_eq(old_motion, motion)
        };
        if !linked.from.as_ref().is_some_and(is_current) {
            linked.from = Some((file.clone(), motion.clone()));
            match AnimGraph::read(file, motion) {
                Ok(graph) => linked.graph = Some(Arc::new(graph)),
                Err(findings) => faults.report(None, findings),
            }
        }
        linked.graph.as_ref()
    }
}

pub(super) fn build(app: &mut App) {
    add_asset(app, ModelLoader);
    add_json_asset(app, |file| Ok(AnimGraphFile::from(file)));
    app.init_resource::<Cache>();
}
