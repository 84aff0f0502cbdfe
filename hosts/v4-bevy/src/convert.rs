//! Between Bevy's glam and V4's, which are different versions.

/// Converts a vector, a rotation or a matrix of Bevy's to V4's. No number changes.
pub trait ToV4 {
    /// The same type in V4's version of glam.
    type V4;

    /// This value for V4.
    fn to_v4(self) -> Self::V4;
}

/// Converts a vector, a rotation or a matrix of V4's to Bevy's. No number changes.
pub trait ToBevy {
    /// The same type in Bevy's version of glam.
    type Bevy;

    /// This value for Bevy.
    fn to_bevy(self) -> Self::Bevy;
}

macro_rules! convert {
    ($($type:ident: $value:ident => $from:ident($numbers:expr)),+) => {$(
        impl ToV4 for bevy_math::$type {
            type V4 = glam::$type;

            #[inline]
            fn to_v4(self) -> glam::$type {
                let $value = self;
                glam::$type::$from($numbers)
            }
        }

        impl ToBevy for glam::$type {
            type Bevy = bevy_math::$type;

            #[inline]
            fn to_bevy(self) -> bevy_math::$type {
                let $value = self;
                bevy_math::$type::$from($numbers)
            }
        }
    )+};
}

convert!(
    Vec2: value => from_array(value.to_array()),
    Vec3: value => from_array(value.to_array()),
    Quat: value => from_array(value.to_array()),
    Mat4: value => from_cols_array(&value.to_cols_array())
);

#[cfg(feature = "animation")]
impl ToBevy for v4_animation::Transform {
    type Bevy = bevy_transform::components::Transform;

    #[inline]
    fn to_bevy(self) -> Self::Bevy {
        Self::Bevy {
            translation: self.translation.to_bevy(),
            rotation: self.rotation.to_bevy(),
            scale: self.scale.to_bevy(),
        }
    }
}
