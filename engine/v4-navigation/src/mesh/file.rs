//! A baked mesh as bytes: a header, a checksum, and the layout in postcard.

use xxhash_rust::xxh64::xxh64;

use super::NavMesh;
use crate::surface::Layout;

const MAGIC: [u8; 7] = *b"V4NAVM\0";
const FORMAT: u8 = 1;

/// Why bytes are not a mesh that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidMeshFile {
    /// The bytes are some other kind of file.
    #[error("this is not a baked navigation mesh")]
    NotAMesh,
    /// A later release wrote the file, in this format.
    #[error("the mesh has format {0}, and this build reads up to {FORMAT}")]
    Newer(u8),
    /// The file is cut off or altered.
    #[error("the mesh is damaged: {0}")]
    Damaged(String),
}

impl NavMesh {
    /// The mesh as it was baked, for a file. Its [`changes`](Self::changes) are not in it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(&self.baked.base.layout)
            .expect("it is numbers and lists of known length");
        [&MAGIC[..], &[FORMAT], &xxh64(&body, 0).to_le_bytes(), &body].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. The mesh has the same hash, and every query
    /// gives the same result.
    pub fn from_bytes(bytes: &[u8]) -> Result<NavMesh, InvalidMeshFile> {
        let altered = || InvalidMeshFile::Damaged("it is cut off or altered".into());
        let rest = bytes.strip_prefix(&MAGIC).ok_or(InvalidMeshFile::NotAMesh)?;
        let (format, rest) = rest.split_first().ok_or_else(altered)?;
        if *format > FORMAT {
            return Err(InvalidMeshFile::Newer(*format));
        }
        let (sum, body) = rest.split_first_chunk().ok_or_else(altered)?;
        if *format != FORMAT || *sum != xxh64(body, 0).to_le_bytes() {
            return Err(altered());
        }
        let layout: Layout = postcard::from_bytes(body).map_err(|_| altered())?;
        layout.check().map_err(InvalidMeshFile::Damaged)?;
        Ok(NavMesh::new(layout))
    }
}
