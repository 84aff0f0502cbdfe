use glam::Vec2;

/// A vector on the ground, turned from east toward south by so many degrees.
pub fn turned(way: Vec2, degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    way.rotate(Vec2::new(cos, sin))
}

/// Whether `way` lies in an arc of so many degrees, from edge to edge, around the unit vector `facing`.
pub fn is_within_arc(facing: Vec2, way: Vec2, degrees: f32) -> bool {
    degrees >= 360.0
        || facing.dot(way.normalize_or(facing)) >= libm::cosf(degrees.to_radians() / 2.0)
}
