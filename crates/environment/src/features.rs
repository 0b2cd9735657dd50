//! Writes an observation, one named field after another.

use std::ops::Range;

/// A part of an observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    pub meaning: &'static str,
    pub places: Range<usize>,
}

pub struct Features<'a> {
    /// From `filled` on, these are zeros.
    pub(crate) values: &'a mut Vec<f32>,
    pub(crate) filled: usize,
    /// The fields are listed only once, when an encoder is made.
    pub(crate) fields: Option<&'a mut Vec<Field>>,
}

impl Features<'_> {
    /// Adds a field of zeros, to be filled.
    #[inline]
    pub fn field(&mut self, name: &'static str, meaning: &'static str, length: usize) -> &mut [f32] {
        let places = self.filled..self.filled + length;
        self.filled = places.end;
        if let Some(fields) = &mut self.fields {
            self.values.resize(places.end, 0.0);
            fields.push(Field { name, meaning, places: places.clone() });
        }
        &mut self.values[places]
    }

    /// Adds a field that begins with these values, and has zeros after them.
    #[inline]
    pub fn list(
        &mut self,
        name: &'static str,
        meaning: &'static str,
        length: usize,
        values: impl IntoIterator<Item = f32>,
    ) {
        self.field(name, meaning, length).iter_mut().zip(values).for_each(|(place, value)| *place = value);
    }

    #[inline]
    pub fn numbers<const N: usize>(&mut self, name: &'static str, meaning: &'static str, values: [f32; N]) {
        self.list(name, meaning, N, values);
    }

    #[inline]
    pub fn flags<const N: usize>(&mut self, name: &'static str, meaning: &'static str, flags: [bool; N]) {
        self.numbers(name, meaning, flags.map(f32::from));
    }

    /// Adds a field that has a 1 at each of these places.
    #[inline]
    pub fn marks(
        &mut self,
        name: &'static str,
        meaning: &'static str,
        length: usize,
        places: impl IntoIterator<Item = usize>,
    ) {
        let field = self.field(name, meaning, length);
        places.into_iter().for_each(|place| field[place] = 1.0);
    }
}

/// Divides one amount by another, within the range of an observation. A share of nothing is 0.
#[inline]
pub(crate) fn share(part: impl Into<f64>, whole: impl Into<f64>) -> f32 {
    let (part, whole) = (part.into() as f32, whole.into() as f32);
    if whole == 0.0 { 0.0 } else { (part / whole).clamp(-1.0, 1.0) }
}
