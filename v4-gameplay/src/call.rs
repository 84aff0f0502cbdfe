use v4_core::content::{Named, Table, UnknownName};
use v4_core::{Key, Name};

use crate::formula::{Input, Origin, Values};
use crate::values::{LEVEL, set_value};
use crate::{Attribute, Refusal};

/// Which effect or ability to use, and with what values.
///
/// A `&str`, a [`Key`] or a `&`[`Name`] is a call with no values, so only formulas that read
/// `level` or `caller.` need this:
///
/// ```
/// # use v4_gameplay::{Call, Effect};
/// let heavy_blow: Call<Effect> = Call::new("Damage").level(3.0).value("Amount", 50.0);
/// ```
#[doc(alias = "GameplayEffectSpec")]
#[derive(Clone, Debug)]
pub struct Call<'a, T> {
    pub(crate) key: Key<T>,
    /// Kept only to say what was not found.
    text: Option<&'a str>,
    pub(crate) values: Values,
}

impl<'a, T> Call<'a, T> {
    /// A call of the named effect or ability at level 1, with no values.
    pub fn new(name: impl Into<Call<'a, T>>) -> Self {
        name.into()
    }

    /// The key of what is called.
    pub fn key(&self) -> Key<T> {
        self.key
    }

    /// Sets what formulas read as `level`.
    #[must_use]
    pub fn level(self, level: f32) -> Self {
        self.with(LEVEL, level)
    }

    /// Sets what formulas read as `caller.<name>`.
    #[must_use]
    pub fn value(self, name: &str, value: f32) -> Self {
        self.with((Origin::Caller, Key::<Attribute>::new(name)), value)
    }

    fn with(mut self, input: Input, value: f32) -> Self {
        set_value(&mut self.values, input, value);
        self
    }

    #[inline]
    pub(crate) fn find<'t>(&self, table: &'t Table<T>) -> Result<&'t T, Refusal>
    where
        T: Named,
    {
        let Some(definition) = table.get(self.key) else { return Err(self.not_in(table)) };
        match self.values.iter().all(|(_, value)| value.is_finite()) {
            true => Ok(definition),
            false => Err(Refusal::NotANumber),
        }
    }

    pub(crate) fn name(&self) -> Name<T> {
        self.text.map_or_else(|| Name::new(&format!("{:?}", self.key)), Name::new)
    }

    #[cold]
    fn not_in(&self, table: &Table<T>) -> Refusal
    where
        T: Named,
    {
        let known = table.iter().map(|(name, _)| name.as_str());
        Refusal::Unknown(UnknownName::new(T::KIND, self.name().as_str(), known).into())
    }
}

impl<T> From<Key<T>> for Call<'_, T> {
    fn from(key: Key<T>) -> Self {
        Call { key, text: None, values: Vec::new() }
    }
}

impl<'a, T> From<&'a str> for Call<'a, T> {
    fn from(text: &'a str) -> Self {
        Call { key: text.into(), text: Some(text), values: Vec::new() }
    }
}

impl<'a, T> From<&'a String> for Call<'a, T> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl<'a, T> From<&'a Name<T>> for Call<'a, T> {
    fn from(name: &'a Name<T>) -> Self {
        Call { key: name.key(), text: Some(name.as_str()), values: Vec::new() }
    }
}
