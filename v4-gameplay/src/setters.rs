//! The macro that writes the builder methods of definitions.

/// Builder methods that each set one field, or add to one list.
macro_rules! setters {
    ($($(#[$doc:meta])* $how:ident $field:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $field(mut self, value: impl Into<$type>) -> Self {
            setters!(@$how self.$field, value.into());
            self
        }
    )*};
    (@set $place:expr, $value:expr) => { $place = $value };
    (@some $place:expr, $value:expr) => { $place = Some($value) };
    (@push $place:expr, $value:expr) => { $place.push($value) };
}

pub(crate) use setters;
