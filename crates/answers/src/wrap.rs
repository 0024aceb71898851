//! The key `wrap`, as every request that has it declares it.

use std::ops::Deref;

use guarini_search::Wrap;
use serde::{Deserialize, Serialize, Serializer};

use crate::Spelt;

/// Which edges are joined.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(transparent)]
pub struct WrapArg {
    /// Join the left and right edges (cylinder), or the top and bottom too (torus); mobius and klein
    /// do the same with the right edge upside down
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, value_parser = parser()))]
    wrap: Option<Spelt<Wrap>>,
}

#[cfg(feature = "clap")]
fn parser() -> impl clap::builder::TypedValueParser<Value = Spelt<Wrap>> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(Wrap::ALL.map(Wrap::word)).try_map(|name| name.parse())
}

impl WrapArg {
    /// What the surface is called, unless it is flat.
    pub(crate) fn name(self) -> Option<&'static str> {
        (*self != Wrap::None).then(|| self.word())
    }
}

impl From<Wrap> for WrapArg {
    fn from(wrap: Wrap) -> Self {
        Self {
            wrap: Some(Spelt(wrap)),
        }
    }
}

impl Deref for WrapArg {
    type Target = Wrap;

    fn deref(&self) -> &Wrap {
        self.wrap.as_deref().unwrap_or(&Wrap::None)
    }
}

impl Serialize for WrapArg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}
