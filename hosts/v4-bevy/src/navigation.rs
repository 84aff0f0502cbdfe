//! The level that characters walk on.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetId, AssetLoader, Assets, Handle, LoadContext};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::TypePath;
use serde::{Serialize, Serializer};
use v4_core::content::{ContentError, Files};
use v4_navigation::{AgentSize, Level, LevelWithMesh, NavMesh, NavPath, Navigation as _, NoPath};

use crate::convert::{ToBevy, ToV4};
use crate::faults::Faults;
use crate::files::{add_asset, fetch};
use crate::snapshot::SnapshotApp;
use crate::step::{Setup, V4Systems};

/// A navigation mesh as an asset. An `.obj`, `.gltf` or `.glb` file is baked as it loads, for the
/// [`AgentSize`] of the loader's settings. Any other file is one that `v4 nav bake --out` wrote.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct BakedLevel(Arc<Baked>);

#[derive(Debug)]
struct Baked {
    mesh: NavMesh,
    level: Option<Level>,
}

/// Makes [`Navigation`] from an asset, once that has loaded. When the file is reloaded, doors, obstacles
/// and links stay.
#[derive(Resource, Clone, Debug)]
pub struct NavigationFile(pub Handle<BakedLevel>);

/// The mesh that agents, routines and brains use. The triangles that it was baked from also block sight.
/// It derefs to a [`NavMesh`], to which you can add doors, obstacles and links.
#[derive(Resource, Clone, Debug)]
pub struct Navigation {
    mesh: NavMesh,
    baked: Arc<Baked>,
    file: Option<AssetId<BakedLevel>>,
}

#[cfg(feature = "bake")]
impl Navigation {
    /// Bakes a mesh of all that an agent can stand on in a level.
    pub fn bake(level: Level, agent: AgentSize) -> Result<Navigation, v4_navigation::BakeError> {
        let mesh = NavMesh::bake(&level, agent)?;
        Ok(Navigation::of(Arc::new(Baked { mesh, level: Some(level) }), None))
    }

    /// Bakes a level of solid boxes for people, each given by its centre and its whole size, as a `Cuboid` is.
    pub fn from_boxes(boxes: impl IntoIterator<Item = (Vec3, Vec3)>) -> Result<Navigation> {
        let triangles = boxes.into_iter().flat_map(|(center, size)| {
            v4_navigation::Triangle::box_between(
                (center - size / 2.0).to_v4(),
                (center + size / 2.0).to_v4(),
            )
        });
        Ok(Navigation::bake(Level::new(triangles)?, AgentSize::default())?)
    }

    /// A flat, open floor at a height of 0, with the origin in its middle.
    pub fn floor(width: f32, depth: f32) -> Result<Navigation> {
        Navigation::from_boxes([(Vec3::new(0.0, -0.1, 0.0), Vec3::new(width, 0.2, depth))])
    }
}

impl Navigation {
    /// The triangles, for ray casts and a character controller. `None` if only the mesh was given.
    pub fn level(&self) -> Option<&Level> {
        self.baked.level.as_ref()
    }

    /// The shortest path between two points. If the goal cannot be reached, it ends as near as it can.
    pub fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        self.mesh.path(from.to_v4(), to.to_v4())
    }

    /// Where a step along the ground ends. It slides along walls, and follows slopes and stairs.
    pub fn walk(&self, from: Vec3, step: Vec3) -> Vec3 {
        let Some(start) = self.mesh.nearest(from.to_v4()) else { return from };
        self.mesh.move_along(start, glam::Vec2::new(step.x, step.z)).position.to_bevy()
    }

    pub(crate) fn surroundings(&self) -> Option<LevelWithMesh<'_>> {
        Some(self.level()?.with_mesh(&self.mesh))
    }

    fn of(baked: Arc<Baked>, file: Option<AssetId<BakedLevel>>) -> Navigation {
        Navigation { mesh: baked.mesh.clone(), baked, file }
    }
}

impl From<NavMesh> for Navigation {
    /// A mesh with no triangles, which leaves sight to your ray cast.
    fn from(mesh: NavMesh) -> Navigation {
        Navigation::of(Arc::new(Baked { mesh, level: None }), None)
    }
}

impl Deref for Navigation {
    type Target = NavMesh;

    fn deref(&self) -> &NavMesh {
        &self.mesh
    }
}

impl DerefMut for Navigation {
    fn deref_mut(&mut self) -> &mut NavMesh {
        &mut self.mesh
    }
}

impl Serialize for Navigation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.mesh.hash(), self.mesh.changes()).serialize(serializer)
    }
}

/// The mesh, for those who must wait for it.
#[derive(bevy_ecs::system::SystemParam)]
pub(crate) struct Ground<'w> {
    navigation: Option<Res<'w, Navigation>>,
    file: Option<Res<'w, NavigationFile>>,
}

impl Ground<'_> {
    pub(crate) fn mesh(&self) -> Option<&NavMesh> {
        self.navigation.as_deref().map(Deref::deref)
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.navigation.is_none() && self.file.is_some()
    }

    /// Reports it if there is no mesh and none is coming.
    pub(crate) fn needed_by(&self, component: &str, faults: &mut Faults) -> Option<&NavMesh> {
        if self.navigation.is_none() && self.file.is_none() {
            let needs = "needs the resource `Navigation` or `NavigationFile`";
            faults.report(None, format_args!("a `{component}` {needs}"));
        }
        self.mesh()
    }
}

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = BakedLevel;
    type Settings = AgentSize;
    type Error = ContentError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        agent: &AgentSize,
        context: &mut LoadContext<'_>,
    ) -> Result<BakedLevel, ContentError> {
        let (files, path) = fetch(reader, context).await?;
        let baked = if [".obj", ".gltf", ".glb"].iter().any(|it| path.to_lowercase().ends_with(it))
        {
            bake(&files, &path, *agent)?
        } else {
            let mesh = NavMesh::from_bytes(&files.bytes(&path)?);
            Baked { mesh: mesh.map_err(|cause| ContentError::new(&path, cause))?, level: None }
        };
        Ok(BakedLevel(Arc::new(baked)))
    }
}

#[cfg(feature = "bake")]
fn bake(files: &Files, path: &str, agent: AgentSize) -> Result<Baked, ContentError> {
    let level = Level::load(files, path)?;
    let mesh = NavMesh::bake(&level, agent).map_err(|cause| ContentError::new(path, cause))?;
    Ok(Baked { mesh, level: Some(level) })
}

#[cfg(not(feature = "bake"))]
fn bake(_: &Files, path: &str, _: AgentSize) -> Result<Baked, ContentError> {
    Err(ContentError::new(path, "turn on the feature `bake` of `v4-bevy` to read this"))
}

pub(crate) fn build(setup: &mut Setup) {
    add_asset(setup.app, LevelLoader);
    setup.app.hash_resource::<Navigation>();
    setup.add(V4Systems::Start, take_up_file);
}

fn take_up_file(
    Ground { navigation, file }: Ground,
    levels: Res<Assets<BakedLevel>>,
    mut commands: Commands,
    mut faults: Faults,
) {
    let Some(file) = file.map(|file| file.0.id()) else { return };
    let Some(BakedLevel(baked)) = levels.get(file) else { return };
    let old = navigation.filter(|old| old.file == Some(file));
    if old.as_ref().is_some_and(|old| Arc::ptr_eq(&old.baked, baked)) {
        return;
    }
    let mut new = Navigation::of(baked.clone(), Some(file));
    match old.map_or(Ok(()), |old| new.mesh.restore(old.mesh.changes())) {
        Ok(()) => commands.insert_resource(new),
        Err(cause) => faults.report(None, format_args!("the level was not reloaded: {cause}")),
    }
}
