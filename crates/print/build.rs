//! Gathers the built-in fonts, from crates and with npm, and compresses each into `OUT_DIR`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Each font's name here, and its file under `@expo-google-fonts`.
const FROM_NPM: [(&str, &str); 16] = [
    ("Andika", "andika/Andika_400Regular.ttf"),
    ("AndikaBold", "andika/Andika_700Bold.ttf"),
    ("Atkinson", "atkinson-hyperlegible/400Regular/AtkinsonHyperlegible_400Regular.ttf"),
    ("AtkinsonBold", "atkinson-hyperlegible/700Bold/AtkinsonHyperlegible_700Bold.ttf"),
    ("DmSerif", "dm-serif-display/400Regular/DMSerifDisplay_400Regular.ttf"),
    ("Emoji", "noto-emoji/400Regular/NotoEmoji_400Regular.ttf"),
    ("Lilita", "lilita-one/400Regular/LilitaOne_400Regular.ttf"),
    ("Lora", "lora/400Regular/Lora_400Regular.ttf"),
    ("LoraBold", "lora/700Bold/Lora_700Bold.ttf"),
    ("LoraItalic", "lora/400Regular_Italic/Lora_400Regular_Italic.ttf"),
    ("Oswald", "oswald/400Regular/Oswald_400Regular.ttf"),
    ("OswaldBold", "oswald/700Bold/Oswald_700Bold.ttf"),
    ("Poppins", "poppins/400Regular/Poppins_400Regular.ttf"),
    ("PoppinsBlack", "poppins/900Black/Poppins_900Black.ttf"),
    ("PoppinsBold", "poppins/700Bold/Poppins_700Bold.ttf"),
    ("PoppinsItalic", "poppins/400Regular_Italic/Poppins_400Regular_Italic.ttf"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let keep = |name: &str, bytes: &[u8]| fs::write(out.join(name), miniz_oxide::deflate::compress_to_vec(bytes, 6));
    for (family, stem) in [("Liberation Sans", "Sans"), ("Liberation Serif", "Serif")] {
        // The crate's version is pinned, and it lists each family's faces in this order.
        let faces = oxml_layout::bundled_fonts::bundled_font_data().into_iter().filter(|(name, _)| *name == family);
        for ((_, bytes), face) in faces.zip(["", "Bold", "Italic"]) {
            keep(&format!("{stem}{face}"), bytes)?;
        }
    }
    keep("DejaVu", dejavu::sans::regular())?;
    keep("DejaVuBold", dejavu::sans::bold())?;

    let packages = install(&out)?;
    for (name, file) in FROM_NPM {
        match &packages {
            Some(packages) => keep(name, &fs::read(packages.join("@expo-google-fonts").join(file))?)?,
            None => fs::write(out.join(name), [])?,
        }
    }
    let icons = |file: &str| {
        packages.as_ref().map_or(Ok(Vec::new()), |packages| fs::read(packages.join("@phosphor-icons/web").join(file)))
    };
    keep("Icons", &icons("src/fill/Phosphor-Fill.ttf")?)?;
    Ok(fs::write(out.join("IconsLicence"), icons("LICENSE")?)?)
}

/// Fetches the packages into a folder, and says where they are. `None` if there is no npm.
fn install(folder: &Path) -> Result<Option<PathBuf>, Box<dyn Error>> {
    for file in ["package.json", "package-lock.json"] {
        println!("cargo::rerun-if-changed={file}");
        fs::copy(file, folder.join(file))?;
    }
    let mut install = Command::new(NPM);
    // Cargo would read standard output as instructions.
    install.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).current_dir(folder).stdout(io::stderr());
    match install.status() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            println!("cargo::rerun-if-env-changed=PATH\ncargo::rerun-if-env-changed=PUZZLEFORGE_REQUIRE_NPM");
            let level = if env::var_os("PUZZLEFORGE_REQUIRE_NPM").is_some() { "error" } else { "warning" };
            println!("cargo::{level}=npm was not found, so there are only three styles, one cover and no drawings");
            Ok(None)
        }
        Ok(status) if status.success() => Ok(Some(folder.join("node_modules"))),
        Ok(_) => Err("`npm ci` failed to fetch the fonts".into()),
        Err(error) => Err(error.into()),
    }
}
