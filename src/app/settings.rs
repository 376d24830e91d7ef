//! What the user has chosen for the look of the program.

use serde::{Deserialize, Serialize};

use crate::wording::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    #[default]
    Default,
    Light,
    Dark,
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Default, Self::Light, Self::Dark, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Mono => "mono",
        }
    }
}

/// `None` where the user has made no choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Option<ThemeName>,
    pub language: Option<Language>,
}

impl Settings {
    pub fn or(self, fallback: Self) -> Self {
        Self { theme: self.theme.or(fallback.theme), language: self.language.or(fallback.language) }
    }
}
