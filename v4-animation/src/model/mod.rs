//! What a character looks like: meshes, skins, materials and sockets.

mod material;
mod mesh;
mod parts;
mod skin;
mod socket;

pub use material::{Material, Texture, Transparency};
pub use mesh::{Influence, Mesh, MorphTarget, Primitive, Surface};
pub use parts::Model;
pub use skin::Skin;
pub use socket::Socket;
