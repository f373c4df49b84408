//! Refuses a spreadsheet that would take far more memory than its size suggests, before it is opened.
//!
//! calamine holds an xls or ods sheet as a full rectangle, repeated cells and all, so those are measured too.

use std::io::{self, BufReader, Cursor, Read};

use puzzleforge_core::{Result, limits, refusal, require};
use quick_xml::events::{BytesStart, Event};

use super::workbook::unreadable;

/// The most cells in all the sheets' rectangles, at 32 bytes each and twice over while a sheet is read.
const MOST_AREA: u64 = 3_000_000;
/// The most shared strings in an xlsx file, which are all held at once.
const MOST_STRINGS: usize = super::table::MOST_CELLS;

pub(super) fn too_large() -> String {
    format!("it is over the limit of {} MiB unpacked: save only the lists, as .csv", limits::UNPACKED_BYTES >> 20)
}

fn check_area(area: u64) -> Result<()> {
    require!(
        area <= MOST_AREA,
        "its sheets span more than the limit of {MOST_AREA} cells: delete stray cells, or save it as .xlsx"
    );
    Ok(())
}

/// Unpacks an xlsx or ods file to nowhere, since the sizes that it declares may be false.
pub(super) fn check_zip(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut allowance = limits::UNPACKED_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        require!(file.size() <= allowance, "{}", too_large());
        let size = io::copy(&mut file.take(allowance + 1), &mut io::sink()).map_err(unreadable)?;
        allowance = allowance.checked_sub(size).ok_or_else(|| refusal!("{}", too_large()))?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        check_ods(content)?;
    }
    if let Ok(strings) = archive.by_name("xl/sharedStrings.xml") {
        let mut count = 0;
        for_each_event(strings, |event| {
            count += usize::from(matches!(event, Event::Start(tag) if tag.local_name().as_ref() == "si"));
            require!(count <= MOST_STRINGS, "{}", crate::entries::too_many_words());
            Ok(())
        })?;
    }
    Ok(())
}

fn for_each_event(xml: impl Read, mut visit: impl FnMut(&Event) -> Result<()>) -> Result<()> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(xml)), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            event => visit(&event)?,
        }
        buffer.clear();
    }
}

fn check_ods(content: impl Read) -> Result<()> {
    let count = |tag: &BytesStart, name: &str| {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute.and_then(|found| found.value.parse::<u32>().ok()).map_or(1, u64::from)
    };
    // The area of earlier sheets, the extent of this one's filled cells, and how far it has been read.
    let (mut area, mut filled, mut read) = (0u64, [0u64; 2], [0u64; 2]);
    let (mut repeats, mut text_bytes) = ([1u64; 2], 0u64);
    for_each_event(content, |event| {
        let mut text = 0;
        match event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table" => (area, filled, read) = (area + filled[0] * filled[1], [0; 2], [0; 2]),
                "table-row" => {
                    repeats[0] = count(tag, "table:number-rows-repeated");
                    read = [read[0] + repeats[0], 0];
                }
                "table-cell" | "covered-table-cell" => {
                    repeats[1] = count(tag, "table:number-columns-repeated");
                    read[1] += repeats[1];
                    if tag
                        .attributes()
                        .flatten()
                        .any(|it| it.key.as_ref().starts_with("office:") || it.key.as_ref() == "table:formula")
                    {
                        (filled, text) = (
                            [read[0], filled[1].max(read[1])],
                            tag.attributes().flatten().map(|it| it.value.len() as u64).sum(),
                        );
                    }
                }
                "s" => text = count(tag, "text:c"),
                _ => {}
            },
            Event::Text(content) => text = content.len() as u64,
            Event::GeneralRef(_) => text = 4,
            _ => {}
        }
        // Empty cells repeat to the sheet's edge, and cost nothing.
        if read[0] == filled[0] && read[1] <= filled[1] {
            text_bytes = text_bytes.saturating_add(text.saturating_mul(repeats[0]).saturating_mul(repeats[1]));
        }
        require!(text_bytes <= limits::UNPACKED_BYTES / 2, "{}", too_large());
        check_area(area.saturating_add(filled[0].saturating_mul(filled[1])))
    })
}

/// Walks the records of an xls file, in which each cell's begins with its row and column.
pub(super) fn check_xls(bytes: &[u8]) -> Result<()> {
    const SHEET_START: u16 = 0x0809;
    const CELLS: [u16; 8] = [0x0006, 0x00BD, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E];
    const RUN_OF_NUMBERS: u16 = 0x00BD;
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or_else(|| unreadable("it holds no workbook, or is encrypted"))?);
    let mut records = Vec::new();
    stream.and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut records)).map_err(unreadable)?;

    let number = |at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?));
    let (mut at, mut area, mut extent) = (0, 0, [0u64; 2]);
    while let (Some(kind), Some(length)) = (number(at), number(at + 2)) {
        if kind == SHEET_START {
            (area, extent) = (area + extent[0] * extent[1], [0; 2]);
        } else if CELLS.contains(&kind) {
            let [row, column] = [at + 4, at + 6].map(|at| u64::from(number(at).unwrap_or(0)) + 1);
            let run = if kind == RUN_OF_NUMBERS { u64::from(length) / 6 } else { 0 };
            extent = [extent[0].max(row), extent[1].max(column + run)];
            check_area(area + extent[0] * extent[1])?;
        }
        at += 4 + usize::from(length);
    }
    Ok(())
}
