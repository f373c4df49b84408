//! All that follows from the list of kinds.

/// Makes `Kind`, `Puzzle` and their dispatch from each kind's module and the name of its puzzle.
macro_rules! kinds {
    ($($module:ident::$name:ident),+) => {
        /// A kind of puzzle.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("Its puzzle is a [`", stringify!($name), "`](public::", stringify!($name), ").")] $name,)+
        }

        /// A puzzle of any kind. It is saved as its own fields and its `kind`.
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(tag = "kind", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Puzzle {
            $(#[allow(missing_docs, reason = "its type says it")] $name(puzzleforge_core::$module::$name),)+
        }

        /// What each kind adds to the library's API.
        pub mod public {
            $(pub use super::$module::public::*;)+
        }

        $(impl From<public::$name> for Puzzle {
            fn from(puzzle: public::$name) -> Self {
                Self::$name(puzzle)
            }
        })+

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            #[doc(hidden)]
            pub fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$name => &const { Definition::of::<public::$name>() },)+
                }
            }
        }

        impl Puzzle {
            /// Its kind.
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$name(_) => Kind::$name,)+
                }
            }

            /// The heading of its page.
            pub fn title(&self) -> &str {
                match self {
                    $(Self::$name(puzzle) => &puzzle.title,)+
                }
            }

            pub(crate) fn set_title(&mut self, title: String) {
                match self {
                    $(Self::$name(puzzle) => puzzle.title = title,)+
                }
            }

            fn example_section(&self) -> crate::Section {
                match self {
                    $(Self::$name(puzzle) => PuzzleKind::example(puzzle),)+
                }
            }

            pub(crate) fn remade(&self, remake: &crate::edit::Remake) -> puzzleforge_core::Result<Self> {
                match self {
                    $(Self::$name(puzzle) => puzzle.remade(remake),)+
                }
            }

            #[doc(hidden)]
            pub fn content(&self) -> &dyn Content {
                match self {
                    $(Self::$name(puzzle) => puzzle,)+
                }
            }

            #[doc(hidden)]
            pub fn content_mut(&mut self) -> &mut dyn Content {
                match self {
                    $(Self::$name(puzzle) => puzzle,)+
                }
            }
        }

        impl Aids {
            /// The aids of a verified puzzle.
            pub fn of(puzzle: &Puzzle) -> puzzleforge_core::Result<Self> {
                match puzzle {
                    $(Puzzle::$name(puzzle) => Self::new(&puzzle.aids()?),)+
                }
            }

            /// Each kind's schema for them, with the schemas that those refer to.
            #[cfg(feature = "openapi")]
            fn parts(referred: &mut Vec<(String, definition::Schema)>) -> Vec<definition::Schema> {
                vec![$({
                    <<public::$name as PuzzleKind>::Aids as utoipa::ToSchema>::schemas(referred);
                    <<public::$name as PuzzleKind>::Aids as utoipa::PartialSchema>::schema()
                }),+]
            }
        }
    };
}
pub(super) use kinds;
