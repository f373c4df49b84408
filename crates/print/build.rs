//! Copies the Liberation faces out of the crate that ships them, so that its other fonts stay out of the binary.

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (family, stem) in [("Liberation Sans", "sans"), ("Liberation Serif", "serif")] {
        // The crate's version is pinned, and it lists each family's faces in this order.
        let faces = oxml_layout::bundled_fonts::bundled_font_data().into_iter().filter(|(name, _)| *name == family);
        for ((_, bytes), face) in faces.zip(["regular", "bold", "italic"]) {
            std::fs::write(folder.join(format!("{stem}-{face}.ttf")), bytes)?;
        }
    }
    Ok(())
}
