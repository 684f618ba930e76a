//! Reading a font file, and telling its format.

use std::{fs, path::Path};

use super::FontError;

pub fn read(path: &Path) -> Result<Vec<u8>, FontError> {
    fs::read(path).map_err(|cause| FontError::Read {
        path: path.to_owned(),
        cause,
    })
}

/// How the files of each format begin, and what to tell a user who has given one to the wrong reader.
const FORMATS: [(&[u8], &str); 9] = [
    (b"\x01fcp", "a PCF font: make a BDF file of it with pcf2bdf"),
    (
        b"\x1F\x8B",
        "packed with gzip: unpack it, and if it is a PCF font, make a BDF file of it with pcf2bdf",
    ),
    (b"%!", "a Type 1 font: make an OTF file of it"),
    (b"\x80\x01", "a Type 1 font: make an OTF file of it"),
    (
        b"STARTFONT",
        "a BDF font: open it as a `BdfFont`, or in a screen file, end its name in .bdf",
    ),
    (
        b"\0\x01\0\0",
        "a TTF or OTB font, and no BDF: open it as a `Typeface`",
    ),
    (b"OTTO", "an OTF font, and no BDF: open it as a `Typeface`"),
    (b"wOFF", "a WOFF font, and no BDF: open it as a `Typeface`"),
    (b"wOF2", "a WOFF2 font, and no BDF: open it as a `Typeface`"),
];

/// The error for `data` if it is in one of those formats, and its reader takes none that starts with `own`.
pub fn other_format(data: &[u8], path: Option<&Path>, own: &[&[u8]]) -> Option<FontError> {
    let found = FORMATS
        .iter()
        .find(|(start, _)| data.starts_with(start) && !own.contains(start));
    found.map(|&(_, format)| FontError::Format {
        path: path.map(Path::to_owned),
        format,
    })
}
