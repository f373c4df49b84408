//! The one error type of the inner crates.

/// Why a run failed, in words that name the cause and the way out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The user's flags or files are at fault.
    #[error("{0}")]
    Input(String),
    /// The program or the machine is at fault.
    #[error("{0}")]
    Internal(String),
    /// The caller asked to stop.
    #[error("the run was cancelled")]
    Cancelled,
}

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Says where it happened, such as in which file or puzzle.
    #[must_use]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{place}: {cause}")),
            Self::Internal(cause) => Self::Internal(format!("{place}: {cause}")),
            Self::Cancelled => Self::Cancelled,
        }
    }

    /// Recasts a verifier's finding about a generated puzzle, for which no input is to blame.
    pub(crate) fn into_bug(self) -> Self {
        Self::Internal(format!("a generated puzzle failed its check, which is a bug in PuzzleForge: {self}"))
    }
}

/// Formats an [`Error::Input`].
#[macro_export]
macro_rules! refusal {
    ($($message:tt)+) => { $crate::Error::Input(format!($($message)+)) };
}

/// Returns an [`Error::Input`] unless the condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if $condition {} else { return Err($crate::refusal!($($message)+).into()) }
    };
}
