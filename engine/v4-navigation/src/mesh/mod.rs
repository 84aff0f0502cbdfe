//! The navigation mesh as a game uses it.

mod changes;
mod editing;
mod field;
mod file;
mod filtered;
mod nav_mesh;
mod polyanya_file;
mod polygons;
mod random;
mod search;
mod subdivide;
mod welder;

pub use self::changes::{AreaId, Changes, DoorId, DoorState, ObstacleId, Refusal};
pub use self::field::{FieldSearch, MeshField};
pub use self::file::InvalidMeshFile;
pub use self::filtered::FilteredMesh;
pub use self::nav_mesh::{MeshPolygon, MeshStats, NavMesh};
pub use self::polyanya_file::MeshTrip;
pub use self::polygons::{HostPolygon, InvalidPolygons};
pub use self::search::PathSearch;
