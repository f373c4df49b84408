//! PowerPoint's format (ECMA-376), with a slide for each page. `shapes` writes what is on them.

mod shapes;

use std::io::{Cursor, Write};
use std::sync::Arc;

use puzzleforge_core::{Error, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::shapes::{Slide, emus};
use crate::artwork::encoded;
use crate::{Artwork, Page, Printer};

const NAMESPACES: &str = r#"xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main""#;
/// The ids of masters and their layouts begin here, and those of slides at 256.
const FIRST_MASTER: u32 = 1 << 31;

/// The file in the making, which is a zip of parts.
struct Package {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// The entry of each part so far in the list of their types.
    types: String,
}

impl Package {
    fn file(&mut self, name: &str, bytes: &[u8]) -> std::io::Result<()> {
        self.zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated))?;
        self.zip.write_all(bytes)
    }

    fn xml(&mut self, name: &str, xml: &str) -> std::io::Result<()> {
        self.file(name, format!("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{xml}").as_bytes())
    }

    /// The list of the parts that one refers to, each by its type and its path. Their ids count from `rId1`.
    fn relationships(&mut self, name: &str, targets: &[(&str, String)]) -> std::io::Result<()> {
        let entry = |(id, (kind, target)): (usize, &(&str, String))| {
            format!(
                r#"<Relationship Id="rId{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        let entries = String::from_iter((1..).zip(targets).map(entry));
        let xml = format!(
            r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{entries}</Relationships>"#
        );
        self.xml(name, &xml)
    }

    fn part(&mut self, name: &str, kind: &str, xml: &str, targets: &[(&str, String)]) -> std::io::Result<()> {
        self.types += &format!(
            r#"<Override PartName="/{name}" ContentType="application/vnd.openxmlformats-officedocument.{kind}+xml"/>"#
        );
        self.xml(name, xml)?;
        match name.rsplit_once('/').filter(|_| !targets.is_empty()) {
            Some((folder, file)) => self.relationships(&format!("{folder}/_rels/{file}.rels"), targets),
            None => Ok(()),
        }
    }

    /// The master, the layout and the theme, which every file must have. They are empty.
    fn add_master(&mut self) -> std::io::Result<()> {
        let accents = || (1..=6).map(|number| format!("accent{number}")).chain(["hlink".into(), "folHlink".into()]);
        let master = format!(
            r#"<p:sldMaster {NAMESPACES}>{}<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2"{}/><p:sldLayoutIdLst><p:sldLayoutId id="{}" r:id="rId1"/></p:sldLayoutIdLst></p:sldMaster>"#,
            shape_tree(""),
            String::from_iter(accents().map(|name| format!(r#" {name}="{name}""#))),
            FIRST_MASTER + 1
        );
        let targets =
            [("slideLayout", "../slideLayouts/slideLayout1.xml".into()), ("theme", "../theme/theme1.xml".into())];
        self.part("ppt/slideMasters/slideMaster1.xml", "presentationml.slideMaster", &master, &targets)?;
        let layout = format!(r#"<p:sldLayout {NAMESPACES} type="blank">{}</p:sldLayout>"#, shape_tree(""));
        let targets = [("slideMaster", "../slideMasters/slideMaster1.xml".into())];
        self.part("ppt/slideLayouts/slideLayout1.xml", "presentationml.slideLayout", &layout, &targets)?;

        let colour = |name: String| {
            format!(
                r#"<a:{name}><a:srgbClr val="{}"/></a:{name}>"#,
                if name.starts_with("lt") { "FFFFFF" } else { "000000" }
            )
        };
        let colours =
            String::from_iter(["dk1", "lt1", "dk2", "lt2"].map(String::from).into_iter().chain(accents()).map(colour));
        let font = r#"<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>"#;
        let fill = r#"<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>"#;
        let [fills, lines, effects] =
            [fill, &format!("<a:ln>{fill}</a:ln>"), "<a:effectStyle><a:effectLst/></a:effectStyle>"]
                .map(|style| style.repeat(3));
        let theme = format!(
            r#"<a:theme {NAMESPACES} name="Plain"><a:themeElements><a:clrScheme name="Plain">{colours}</a:clrScheme><a:fontScheme name="Plain"><a:majorFont>{font}</a:majorFont><a:minorFont>{font}</a:minorFont></a:fontScheme><a:fmtScheme name="Plain"><a:fillStyleLst>{fills}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst><a:effectStyleLst>{effects}</a:effectStyleLst><a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"#
        );
        self.part("ppt/theme/theme1.xml", "theme", &theme, &[])
    }
}

fn shape_tree(shapes: &str) -> String {
    format!(
        r#"<p:cSld><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree></p:cSld>"#
    )
}

impl Printer<'_> {
    /// The pages as a .pptx file, with text and shapes that can be edited. Any bleed is cut off.
    pub fn pptx(&self, pages: &[Page]) -> Result<Vec<u8>> {
        self.package(pages).map_err(|error| Error::Internal(format!("the slides could not be written: {error}")))
    }

    fn package(&self, pages: &[Page]) -> std::io::Result<Vec<u8>> {
        let mut package = Package { zip: ZipWriter::new(Cursor::new(Vec::new())), types: String::new() };
        package.relationships("_rels/.rels", &[("officeDocument", "ppt/presentation.xml".into())])?;
        package.add_master()?;
        let mut parts = vec![("slideMaster", "slideMasters/slideMaster1.xml".to_owned())];
        let (mut slide_ids, mut images) = (String::new(), Vec::<&Artwork>::new());
        for (number, page) in (1..).zip(pages) {
            let slide = Slide::of(page, &self.typesetter.fonts);
            let mut targets = vec![("slideLayout", "../slideLayouts/slideLayout1.xml".to_owned())];
            for image in slide.images {
                let place = images.iter().position(|known| Arc::ptr_eq(&known.rgb, &image.rgb)).unwrap_or(images.len());
                if place == images.len() {
                    package
                        .file(&format!("ppt/media/image{place}.png"), &encoded(&image.rgb, image::ImageFormat::Png))?;
                    images.push(image);
                }
                targets.push(("image", format!("../media/image{place}.png")));
            }
            let xml = format!("<p:sld {NAMESPACES}>{}</p:sld>", shape_tree(&slide.xml));
            package.part(&format!("ppt/slides/slide{number}.xml"), "presentationml.slide", &xml, &targets)?;
            parts.push(("slide", format!("slides/slide{number}.xml")));
            slide_ids += &format!(r#"<p:sldId id="{}" r:id="rId{}"/>"#, 255 + number, parts.len());
        }
        parts.push(("theme", "theme/theme1.xml".into()));
        let [width, height] = self.design.trim.size().map(emus);
        let xml = format!(
            r#"<p:presentation {NAMESPACES}><p:sldMasterIdLst><p:sldMasterId id="{FIRST_MASTER}" r:id="rId1"/></p:sldMasterIdLst><p:sldIdLst>{slide_ids}</p:sldIdLst><p:sldSz cx="{width}" cy="{height}"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>"#
        );
        package.part("ppt/presentation.xml", "presentationml.presentation.main", &xml, &parts)?;
        let types = format!(
            r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>{}</Types>"#,
            package.types
        );
        package.xml("[Content_Types].xml", &types)?;
        Ok(package.zip.finish()?.into_inner())
    }
}
