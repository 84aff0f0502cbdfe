//! A frame in three dimensions, as data. Lengths are metres, and Y is up.

mod camera;
mod light;
mod mesh;
mod scene;
mod shapes;

pub use self::camera::Camera;
pub use self::light::{LightMap, Sky, Skyline};
pub use self::mesh::{Mesh, Paint, Surface, Tint, Vertex};
pub use self::scene::{Batch, Cutout, FilmVertex, Instance, Scene3d};
