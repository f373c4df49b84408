//! The fonts that are built in. Each is unpacked when it is first used.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use rustybuzz::ttf_parser::{self, name_id};

macro_rules! fonts {
    ($($name:ident $family:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Font {
            $($name),+
        }

        impl Font {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            fn packed(self) -> &'static [u8] {
                static FILES: &[&[u8]] = &[$(include_bytes!(concat!(env!("OUT_DIR"), "/", stringify!($name)))),+];
                FILES[self as usize]
            }

            /// The family to ask an office program for. Liberation has the widths of the two that all of them have.
            pub fn family(self) -> &'static str {
                [$($family),+][self as usize]
            }
        }
    };
}

fonts! {
    Sans "Arial",
    SansBold "Arial",
    SansItalic "Arial",
    Serif "Times New Roman",
    SerifBold "Times New Roman",
    SerifItalic "Times New Roman",
    DejaVu "DejaVu Sans",
    DejaVuBold "DejaVu Sans",
    Andika "Andika",
    AndikaBold "Andika",
    Atkinson "Atkinson Hyperlegible",
    AtkinsonBold "Atkinson Hyperlegible",
    DmSerif "DM Serif Display",
    Emoji "Noto Emoji",
    Lilita "Lilita One",
    Lora "Lora",
    LoraBold "Lora",
    LoraItalic "Lora",
    Oswald "Oswald",
    OswaldBold "Oswald",
    Poppins "Poppins",
    PoppinsBlack "Poppins",
    PoppinsBold "Poppins",
    PoppinsItalic "Poppins",
}

impl Font {
    /// Whether this build has it. Most come from npm.
    pub fn is_built_in(self) -> bool {
        !self.packed().is_empty()
    }

    pub fn bytes(self) -> &'static [u8] {
        static UNPACKED: [OnceLock<Vec<u8>>; Font::ALL.len()] = [const { OnceLock::new() }; Font::ALL.len()];
        UNPACKED[self as usize]
            .get_or_init(|| miniz_oxide::inflate::decompress_to_vec(self.packed()).expect("the build packed it"))
    }

    /// Whether a font that stands in for it should be bold.
    pub fn is_heavy(self) -> bool {
        use Font::*;
        let bold = [SansBold, SerifBold, DejaVuBold, AndikaBold, AtkinsonBold, LoraBold, OswaldBold, PoppinsBold];
        bold.contains(&self) || [DmSerif, Lilita, PoppinsBlack].contains(&self)
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::SansItalic | Self::SerifItalic | Self::LoraItalic | Self::PoppinsItalic)
    }
}

/// The first of a font's names of that sort that can be read.
pub(crate) fn name_in(face: &ttf_parser::Face, id: u16) -> Option<String> {
    face.names().into_iter().filter(|name| name.name_id == id).find_map(|name| name.to_string())
}

/// Each built-in family's copyright and licence, as its own file states them.
pub fn font_notices() -> String {
    let faces = Font::ALL.iter().filter(|font| font.is_built_in());
    let notice = |font: &Font| {
        let face = ttf_parser::Face::parse(font.bytes(), 0).ok()?;
        let family = name_in(&face, name_id::TYPOGRAPHIC_FAMILY).or_else(|| name_in(&face, name_id::FAMILY))?;
        let texts = [name_id::COPYRIGHT_NOTICE, name_id::LICENSE, name_id::LICENSE_URL].map(|id| name_in(&face, id));
        Some(format!("== The font {family}\n\n{}\n\n", Vec::from_iter(texts.into_iter().flatten()).join("\n\n")))
    };
    let icons = Some(include_str!(concat!(env!("OUT_DIR"), "/IconsLicence"))).filter(|licence| !licence.is_empty());
    let icons = icons.map(|licence| format!("== The icons of Phosphor\n\n{}\n\n", licence.trim()));
    String::from_iter(BTreeSet::from_iter(faces.filter_map(notice).chain(icons)))
}
