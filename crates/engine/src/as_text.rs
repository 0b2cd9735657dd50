//! Types that a file holds as text.

/// Derives from `Display` and `FromStr` the two conversions that `#[serde(into = "String", try_from = "String")]`
/// needs.
#[macro_export]
macro_rules! as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
