//! From an outfit's lists of parts to a model.

use glam::{Affine3, Quat, Vec3};

use super::builder::{Builder, Paint};
use super::face::{AT_REST, SHAPES, add_head};
use super::part::Part;
use super::wardrobe::Costume;
use crate::figure::Outfit;
use crate::figure::joints::{CHEST, HEAD, HIPS, Side};
use crate::{Mesh, Model, Morph, MorphTarget, Motion, Primitive, Skin, Socket, Transform};

/// `motion` has the walker's skeleton.
pub(in crate::figure) fn dressed(mut motion: Motion, outfit: Outfit) -> Model {
    let (costume, mut palette) = (Costume::of(outfit), Vec::new());
    let skinned = |name: &str, joint, primitives: Vec<Primitive>| Mesh {
        name: name.into(),
        joint,
        skin: Some(0),
        primitives: primitives.into(),
    };
    let mut meshes = vec![
        skinned("Body", HIPS, built(&mut palette, Transform::IDENTITY, costume.body)),
        skinned("Head", HEAD, head(&mut palette, costume)),
    ];
    if !costume.hat.is_empty() {
        meshes.push(skinned("Hat", HIPS, built(&mut palette, Transform::IDENTITY, costume.hat)));
    }
    if let Some((name, parts)) = costume.weapon {
        let mut primitives = built(&mut palette, Side::Right.grip(), parts);
        primitives.iter_mut().for_each(|primitive| primitive.influences.clear());
        meshes.push(Mesh { skin: None, ..skinned(name, Side::Right.arm()[2], primitives) });
    }

    let morph =
        |target: usize| Morph { name: SHAPES[target].0.into(), joint: HEAD, target, rest: 0.0 };
    motion.morphs = (0..SHAPES.len()).map(morph).collect();
    // No joint is turned at rest.
    let rest = motion.skeleton.world(motion.skeleton.rest());
    let unbind = |joint: &Transform| Affine3::from_translation(-joint.translation);
    let skin = Skin {
        joints: motion.skeleton.joints().collect(),
        inverse_binds: rest.transforms().iter().map(unbind).collect(),
    };
    let materials = palette.into_iter().map(Paint::material).collect();
    Model { motion, meshes, skins: vec![skin], materials, sockets: sockets() }
}

fn built(palette: &mut Vec<Paint>, origin: Transform, parts: &[Part<'_>]) -> Vec<Primitive> {
    let mut builder = Builder::new(palette, origin);
    builder.add(parts);
    builder.primitives
}

/// A morph target is the difference that its mouth makes to the head.
fn head(palette: &mut Vec<Paint>, costume: &Costume) -> Vec<Primitive> {
    let mut with_mouth = |mouth| {
        let mut builder = Builder::new(palette, Transform::IDENTITY);
        add_head(&mut builder, costume.complexion, mouth);
        builder.add(costume.hair);
        builder.primitives
    };
    let change = |from: &[Vec3], to: &[Vec3]| from.iter().zip(to).map(|(a, b)| b - a).collect();
    let mut primitives = with_mouth(AT_REST);
    for (_, mouth) in SHAPES {
        for (primitive, shaped) in primitives.iter_mut().zip(with_mouth(mouth)) {
            primitive.targets.push(MorphTarget {
                positions: change(&primitive.positions, &shaped.positions),
                normals: change(&primitive.normals, &shaped.normals),
            });
        }
    }
    primitives
}

fn sockets() -> Vec<Socket> {
    let at = |x, y, z| Transform::new(Vec3::new(x, y, z), Quat::IDENTITY);
    let sockets = [
        ("RightGrip", Side::Right.arm()[2], Side::Right.grip()),
        ("LeftGrip", Side::Left.arm()[2], Side::Left.grip()),
        ("Head", HEAD, at(0.0, 0.16, 0.0)),
        ("Back", CHEST, at(0.0, 0.05, -0.13)),
        ("Hip", HIPS, at(-0.18, 0.02, 0.0)),
    ];
    sockets.map(|(name, joint, offset)| Socket { name: name.into(), joint, offset }).into()
}
