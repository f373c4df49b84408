//! A recipe's print settings, checked and with their defaults filled in.

use puzzleforge_core::limits::{CLUE_CHARS, TITLE_CHARS, check_length, excerpt};
use puzzleforge_core::{Blame, Code, Result, refusal, require};
use puzzleforge_print::kdp::Trim;
use puzzleforge_print::{CoverDesign, Design, FontFile, FrontMatter, Phrase, Phrases, Picture, TextPage, phrases};

use super::look::{Look, NO_FONTS};
use crate::assets::Assets;
use crate::recipe::{keys_set, nearest};
use crate::{Kind, Recipe, keys, picture};

const FONT_BYTES: usize = 64 << 20;
const MOST_FONTS: usize = 16;
const PAGE_TEXT_CHARS: usize = 50_000;

pub(crate) fn design_of(recipe: &Recipe, assets: &dyn Assets) -> Result<Design> {
    let (values, binding) = (keys_set(&recipe.without_sections()), recipe.binding.unwrap_or_default());
    keys::check_all(keys::BOOK.iter().copied(), &values)?;
    let filled =
        |text: &Option<String>| text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned);
    let phrases = phrases_of(recipe).for_key("phrases")?;
    let (trim, footer) = match recipe {
        Recipe { worksheet: true, .. } => (Trim::LETTER, ""),
        Recipe { large_print, is_final, .. } => (
            if *large_print { Trim::largest(binding) } else { Trim::SIX_BY_NINE },
            if *is_final { "{page}" } else { phrases.get(phrases::PROOF_FOOTER) },
        ),
    };
    require!(recipe.fonts.len() <= MOST_FONTS, OverLimit("font"): "there are more than the limit of {MOST_FONTS} fonts");
    let font = |path: &std::path::PathBuf| {
        FontFile::new(assets.read(path, "a font", FONT_BYTES)?).map_err(|error| error.at(assets.name_of(path)))
    };
    let border = picture::load(&recipe.border, assets).for_key("border")?;
    require!(
        border.len() < 2 || border.iter().all(|picture| matches!(picture, Picture::Drawing(_))),
        InvalidValue: [border] " takes built-in drawings, or else one file"
    );
    let plain = Design {
        title: filled(&recipe.title),
        subtitle: filled(&recipe.subtitle),
        author: filled(&recipe.author),
        footer: recipe.footer.as_deref().unwrap_or(footer).to_owned(),
        trim: recipe.trim.clone().map_or(Ok(trim), Trim::try_from).for_key("trim").with_code(Code::InvalidValue)?,
        paper: recipe.paper.unwrap_or_default(),
        bleed: recipe.bleed,
        binding,
        style: Default::default(),
        case: None,
        show: Default::default(),
        sorts_words: false,
        word_pictures: None,
        illustrations: Default::default(),
        border,
        interleaves: recipe.interleave,
        keys: recipe.keys.unwrap_or_default(),
        keys_per_page: recipe.keys_per_page.unwrap_or(1),
        large_print: recipe.large_print,
        worksheet: recipe.worksheet,
        word_bank: recipe.word_bank,
        grey_blocks: recipe.grey_blocks,
        blank_backs: recipe.blank_backs,
        pads_to_even: recipe.is_final && !recipe.worksheet,
        front_matter: front_matter_of(recipe, assets)?,
        cover: cover_of(recipe, assets)?,
        fonts: recipe.fonts.iter().map(font).collect::<Result<_>>().for_key("font")?,
        phrases,
    };
    Look::among(&values)?.applied_to(plain, assets)
}

/// The pages' phrases, and each kind's.
fn every_phrase() -> impl Iterator<Item = Phrase> {
    let of_kind = |kind: &Kind| {
        let (names, own) = (kind.definition().names, kind.definition().phrases);
        [names.one, names.several, names.how_to_play].into_iter().chain(own.iter().copied())
    };
    phrases::PHRASES.iter().copied().chain(Kind::ALL.iter().flat_map(of_kind))
}

fn phrases_of(recipe: &Recipe) -> Result<Phrases> {
    let mut phrases = Phrases::default();
    for (name, text) in &recipe.phrases {
        let Phrase { english, .. } = every_phrase().find(|phrase| phrase.key == name).ok_or_else(|| {
            let keys = || every_phrase().map(|phrase| phrase.key);
            let help = nearest(name, keys()).map_or_else(
                || format!("There are: {}", keys().collect::<Vec<_>>().join(", ")),
                |right| format!("Did you mean “{right}”?"),
            );
            refusal!(UnknownKey: "there is no phrase “" (excerpt(name)) "”. {help}")
        })?;
        let is_paragraph = name.starts_with("how_to_") || name == phrases::RIGHTS_RESERVED.key;
        check_length("the phrase", text, if is_paragraph { 4 * CLUE_CHARS } else { TITLE_CHARS })?;
        let mut holes =
            text.split('{').skip(1).filter_map(|part| part.split_once('}')).map(|(hole, _)| format!("{{{hole}}}"));
        if let Some(hole) = holes.find(|hole| !english.contains(hole)) {
            return Err(refusal!("the phrase {name} has no {}. In English it is “{english}”", excerpt(&hole)));
        }
        phrases.own.insert(name.clone(), text.clone());
    }
    Ok(phrases)
}

fn front_matter_of(recipe: &Recipe, assets: &dyn Assets) -> Result<FrontMatter> {
    let has = |text: &Option<String>| text.as_ref().is_some_and(|text| !text.trim().is_empty());
    require!(!recipe.title_page || has(&recipe.title), MissingKey("title_page"): "a title page needs a title: give " [title]);
    // An ISBN has no other page to stand on.
    let copyright_page = recipe.copyright_page || recipe.isbn.is_some();
    require!(
        !copyright_page || has(&recipe.author),
        MissingKey("copyright_page"): "a copyright page needs an author: give " [author]
    );
    recipe.isbn.as_deref().map_or(Ok(()), check_isbn).for_key("isbn").with_code(Code::InvalidValue)?;
    let text_page = |page: &crate::TextPage| {
        check_length("the page's title", page.title.as_deref().unwrap_or_default(), TITLE_CHARS)?;
        check_length("the page's text", &page.text, PAGE_TEXT_CHARS)?;
        let picture = picture::load(page.picture.as_slice(), assets)?.into_iter().next();
        Ok(TextPage { title: page.title.clone(), text: page.text.clone(), picture, is_at_back: page.back })
    };
    Ok(FrontMatter {
        title_page: recipe.title_page,
        copyright_page,
        year: recipe.year,
        isbn: recipe.isbn.as_deref().map(|isbn| isbn.trim().to_owned()),
        text_pages: recipe.text_pages.iter().map(text_page).collect::<Result<_>>().for_key("page")?,
        how_to_play: recipe.how_to_play,
        contents: recipe.contents,
        section_openers: recipe.section_openers,
    })
}

fn cover_of(recipe: &Recipe, assets: &dyn Assets) -> Result<CoverDesign> {
    let colour = |text: &str| {
        let digits =
            Some(text.trim().trim_start_matches('#')).filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let [_, rgb @ ..] =
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes).ok_or_else(|| {
                refusal!(InvalidValue: [cover_colour] " is “" (excerpt(text)) "”, but it takes six hexadecimal digits, such as #183e6e")
            })?;
        Result::Ok(rgb)
    };
    require!(recipe.cover_style.is_none_or(|style| style.is_built_in()), MissingFont: "this " [cover_style] " {NO_FONTS}");
    let artwork = recipe.cover_art.as_deref().map(|path| picture::artwork(path, assets));
    Ok(CoverDesign {
        style: recipe.cover_style,
        artwork: artwork.transpose().for_key("cover_art")?,
        titles_artwork: recipe.cover_title,
        colour: recipe.cover_colour.as_deref().map(colour).transpose().for_key("cover_colour")?,
        blurb: recipe.blurb.clone(),
    })
}

/// Checks an ISBN of 13 or 10 digits against its check digit.
fn check_isbn(isbn: &str) -> Result<()> {
    let shown = excerpt(isbn);
    let marks: Vec<char> =
        isbn.chars().filter(|c| !matches!(c, '-' | ' ' | '‐'..='—')).map(|c| c.to_ascii_uppercase()).collect();
    let digits: Option<Vec<u32>> =
        marks.split_last().and_then(|(_, body)| body.iter().map(|c| c.to_digit(10)).collect());
    let check = match digits.as_deref() {
        Some(body @ [9, 7, 8 | 9, ..]) if body.len() == 12 => {
            (10 - body.iter().zip([1, 3].repeat(6)).map(|(digit, weight)| digit * weight).sum::<u32>() % 10) % 10
        }
        Some(body) if body.len() == 9 => body.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11,
        _ => {
            return Err(refusal!(
                "“{shown}” is not an ISBN, which has 13 digits that begin with 978 or 979, or has 10"
            ));
        }
    };
    let check = char::from_digit(check, 10).unwrap_or('X');
    require!(
        marks.last() == Some(&check),
        "the ISBN “{shown}” is mistyped: its other digits call for the check digit {check}"
    );
    Ok(())
}
