//! A serde serializer that shows a visitor each leaf of a value, and the way to it.

use std::fmt;

use serde::ser::{self, Serialize};

use super::unhashed::UNHASHED;
use crate::hashing::{ANY_CASE, IGNORED};

/// One step down into a value.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Field(&'static str),
    Index(usize),
    /// The key of a map's entry. Its value follows at the same [`Step::Index`].
    Key(usize),
}

/// A value with no parts, or a mark that keeps two different shapes from reading alike.
#[derive(Clone, Copy)]
pub(super) enum Leaf<'a> {
    Bool(bool),
    Unsigned(u128),
    Signed(i128),
    Float(f64),
    Text(&'a str),
    Bytes(&'a [u8]),
    Variant(&'static str),
    None,
    Some,
    /// Opens a list or map.
    Start,
    /// Closes one, with its length.
    End(usize),
}

pub(super) trait Visitor {
    fn enter(&mut self, _step: Step) {}
    fn leave(&mut self) {}
    fn leaf(&mut self, leaf: Leaf<'_>);
    /// Whether the marks of [`hashing`](crate::hashing) count. Otherwise it sees what JSON holds.
    fn heeds_marks(&self) -> bool {
        false
    }
    /// Says whether the letter case of text is to be ignored from here on, and returns how it was.
    fn ignore_case(&mut self, _is_ignored: bool) -> bool {
        false
    }
}

/// Shows `value` to `visitor`. A `Serialize` that gives up ends the walk with its message as the
/// last leaf, so that hashing cannot fail.
pub(super) fn walk<T: Serialize + ?Sized>(value: &T, visitor: &mut impl Visitor) {
    if let Err(WalkError(message)) = value.serialize(Walker { visitor, count: 0 }) {
        visitor.leaf(Leaf::Text(&message));
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WalkError(String);

impl ser::Error for WalkError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        WalkError(message.to_string())
    }
}

type WalkResult = Result<(), WalkError>;

struct Walker<'a, V> {
    visitor: &'a mut V,
    /// Parts seen so far, when this walks a list or map.
    count: usize,
}

impl<V: Visitor> Walker<'_, V> {
    fn mark(self, leaf: Leaf<'_>) -> Result<Self, WalkError> {
        self.visitor.leaf(leaf);
        Ok(self)
    }

    fn part<T: Serialize + ?Sized>(&mut self, step: Step, value: &T) -> WalkResult {
        self.visitor.enter(step);
        value.serialize(Walker { visitor: self.visitor, count: 0 })?;
        self.visitor.leave();
        Ok(())
    }

    fn item<T: Serialize + ?Sized>(&mut self, value: &T) -> WalkResult {
        self.count += 1;
        self.part(Step::Index(self.count - 1), value)
    }

    fn close(self) -> WalkResult {
        self.visitor.leaf(Leaf::End(self.count));
        Ok(())
    }
}

macro_rules! leaves {
    ($($method:ident($type:ty) => $leaf:ident,)*) => {$(
        fn $method(self, value: $type) -> WalkResult {
            self.mark(Leaf::$leaf(value.into())).map(drop)
        }
    )*};
}

type Str = &'static str;

impl<V: Visitor> ser::Serializer for Walker<'_, V> {
    type Ok = ();
    type Error = WalkError;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    leaves! {
        serialize_bool(bool) => Bool,
        serialize_i8(i8) => Signed,
        serialize_i16(i16) => Signed,
        serialize_i32(i32) => Signed,
        serialize_i64(i64) => Signed,
        serialize_i128(i128) => Signed,
        serialize_u8(u8) => Unsigned,
        serialize_u16(u16) => Unsigned,
        serialize_u32(u32) => Unsigned,
        serialize_u64(u64) => Unsigned,
        serialize_u128(u128) => Unsigned,
        serialize_char(char) => Unsigned,
        serialize_f32(f32) => Float,
        serialize_f64(f64) => Float,
        serialize_str(&str) => Text,
        serialize_bytes(&[u8]) => Bytes,
    }

    fn serialize_none(self) -> WalkResult {
        self.mark(Leaf::None).map(drop)
    }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> WalkResult {
        value.serialize(self.mark(Leaf::Some)?)
    }
    fn serialize_unit(self) -> WalkResult {
        Ok(())
    }
    fn serialize_unit_struct(self, _: Str) -> WalkResult {
        Ok(())
    }
    fn serialize_unit_variant(self, _: Str, _: u32, variant: Str) -> WalkResult {
        self.mark(Leaf::Variant(variant)).map(drop)
    }
    fn is_human_readable(&self) -> bool {
        !self.visitor.heeds_marks()
    }
    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Str, value: &T) -> WalkResult {
        match name {
            IGNORED | UNHASHED => Ok(()),
            ANY_CASE => {
                let before = self.visitor.ignore_case(true);
                let walked = value.serialize(Walker { visitor: self.visitor, count: 0 });
                self.visitor.ignore_case(before);
                walked
            }
            _ => value.serialize(self),
        }
    }
    fn serialize_newtype_variant<T>(self, _: Str, _: u32, variant: Str, value: &T) -> WalkResult
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.mark(Leaf::Variant(variant))?)
    }
    fn serialize_seq(self, _: Option<usize>) -> Result<Self, WalkError> {
        self.mark(Leaf::Start)
    }
    fn serialize_tuple(self, _: usize) -> Result<Self, WalkError> {
        Ok(self)
    }
    fn serialize_tuple_struct(self, _: Str, _: usize) -> Result<Self, WalkError> {
        Ok(self)
    }
    fn serialize_tuple_variant(
        self,
        _: Str,
        _: u32,
        name: Str,
        _: usize,
    ) -> Result<Self, WalkError> {
        self.mark(Leaf::Variant(name))
    }
    fn serialize_map(self, _: Option<usize>) -> Result<Self, WalkError> {
        self.mark(Leaf::Start)
    }
    fn serialize_struct(self, _: Str, _: usize) -> Result<Self, WalkError> {
        Ok(self)
    }
    fn serialize_struct_variant(
        self,
        _: Str,
        _: u32,
        name: Str,
        _: usize,
    ) -> Result<Self, WalkError> {
        self.mark(Leaf::Variant(name))
    }
}

macro_rules! lists {
    ($($trait:ident::$method:ident, $end:expr;)*) => {$(
        impl<V: Visitor> ser::$trait for Walker<'_, V> {
            type Ok = ();
            type Error = WalkError;
            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> WalkResult {
                self.item(value)
            }
            fn end(self) -> WalkResult {
                $end(self)
            }
        }
    )*};
}

lists! {
    SerializeSeq::serialize_element, Walker::close;
    SerializeTuple::serialize_element, |_| Ok(());
    SerializeTupleStruct::serialize_field, |_| Ok(());
    SerializeTupleVariant::serialize_field, |_| Ok(());
}

macro_rules! structs {
    ($($trait:ident),*) => {$(
        impl<V: Visitor> ser::$trait for Walker<'_, V> {
            type Ok = ();
            type Error = WalkError;
            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Str, value: &T) -> WalkResult {
                self.part(Step::Field(name), value)
            }
            fn skip_field(&mut self, name: Str) -> WalkResult {
                self.part(Step::Field(name), &None::<()>)
            }
            fn end(self) -> WalkResult {
                Ok(())
            }
        }
    )*};
}

structs!(SerializeStruct, SerializeStructVariant);

impl<V: Visitor> ser::SerializeMap for Walker<'_, V> {
    type Ok = ();
    type Error = WalkError;
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> WalkResult {
        self.part(Step::Key(self.count), key)
    }
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> WalkResult {
        self.item(value)
    }
    fn end(self) -> WalkResult {
        self.close()
    }
}
