use crate::Joint;

/// One morph target of one mesh. A list of weights has a number for each of
/// [`Motion::morphs`](crate::Motion::morphs), in that order.
#[doc(alias = "BlendShape")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Morph {
    /// The target's name, or one such as `Head 3` if the file gives none. Several meshes can have
    /// a target of one name, as a head and its teeth do.
    pub name: String,
    /// The node that holds the mesh.
    pub joint: Joint,
    /// The index in each of the mesh's [`Primitive::targets`](crate::Primitive::targets).
    pub target: usize,
    /// The weight when nothing animates it.
    pub rest: f32,
}

impl Morph {
    /// Finds a mesh's target in a list that is in order of joint and target.
    pub(crate) fn position(morphs: &[Morph], joint: Joint, target: usize) -> Option<usize> {
        morphs.binary_search_by_key(&(joint, target), |morph| (morph.joint, morph.target)).ok()
    }
}
