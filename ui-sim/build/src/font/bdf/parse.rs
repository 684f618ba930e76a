//! Reading BDF, with the line of whatever is wrong. Keywords that say nothing about pixels are
//! passed over.

use std::{path::Path, str::Lines};

use super::BdfFont;
use super::charset::Charset;
use crate::font::bitmap::{Bitmap, FULL};
use crate::font::glyph::Glyph;
use crate::font::{FontError, file};

pub fn font(data: &[u8], path: Option<&Path>) -> Result<BdfFont, FontError> {
    if let Some(error) = file::other_format(data, path, &[b"STARTFONT"]) {
        return Err(error);
    }
    // Only names and comments have more than ASCII, and old fonts have those in Latin-1.
    let text = String::from_utf8_lossy(data);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = Reader {
        lines: text.trim_start_matches('\u{FEFF}').lines(),
        line: 0,
    };
    reader.font().map_err(|problem| FontError::Bdf {
        path: path.map(Path::to_owned),
        line: reader.line.max(1),
        problem,
    })
}

struct Reader<'a> {
    lines: Lines<'a>,
    line: usize,
}

impl<'a> Reader<'a> {
    /// The first word and the rest of the next line that is neither blank nor a comment.
    fn next(&mut self) -> Result<(&'a str, &'a str), String> {
        for line in self.lines.by_ref().map(str::trim) {
            self.line += 1;
            let (keyword, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
            if !matches!(keyword, "" | "COMMENT") {
                return Ok((keyword, rest.trim_start()));
            }
        }
        Err("the file ends in the middle".into())
    }

    fn font(&mut self) -> Result<BdfFont, String> {
        if !matches!(self.next(), Ok(("STARTFONT", _))) {
            return Err("expected STARTFONT: a BDF font is text, in ASCII or UTF-8".into());
        }
        let (mut glyphs, mut advance) = (Vec::new(), None);
        let (mut registry, mut encoding) = ("ISO10646", "1");
        loop {
            // Many fonts lack their last line.
            let line = match self.next() {
                Err(_) if !glyphs.is_empty() => break,
                line => line?,
            };
            match line {
                ("CHARSET_REGISTRY", name) => registry = name.trim_matches('"'),
                ("CHARSET_ENCODING", name) => encoding = name.trim_matches('"'),
                ("DWIDTH", values) => advance = Some(numbers::<2>("DWIDTH", values)?[0]),
                ("SIZE", values)
                    if !matches!(values.split_whitespace().nth(3), None | Some("1")) =>
                {
                    return Err("only fonts of one bit a pixel can be read".into());
                }
                ("STARTCHAR", _) => glyphs.push(self.glyph(advance)?),
                ("ENCODING" | "BITMAP" | "ENDCHAR", _) => return Err("expected STARTCHAR".into()),
                ("ENDFONT", _) => break,
                _ => {}
            }
        }
        let name = format!("{registry}-{encoding}").to_uppercase();
        let charset = Charset::named(&name);
        let character = |code: i64| {
            let code = u32::try_from(code).ok()?;
            charset.map_or(char::from_u32(code).filter(char::is_ascii), |it| {
                it.character(code)
            })
        };
        Ok(BdfFont {
            glyphs: glyphs
                .into_iter()
                .filter_map(|(code, glyph)| Some((character(code)?, glyph)))
                .collect(),
            unknown_charset: charset.is_none().then_some(name),
        })
    }

    /// The glyph with its code, which is negative for one that has no character.
    fn glyph(&mut self, mut advance: Option<i32>) -> Result<(i64, Glyph), String> {
        let (mut code, mut area) = (None, None);
        loop {
            match self.next()? {
                ("ENCODING", values) => {
                    let first = values.split_whitespace().next().unwrap_or_default();
                    code = Some(
                        first
                            .parse::<i64>()
                            .map_err(|_| "ENCODING takes a whole number")?,
                    );
                }
                ("DWIDTH", values) => advance = Some(numbers::<2>("DWIDTH", values)?[0]),
                ("BBX", values) => area = Some(numbers("BBX", values)?),
                ("BITMAP", _) => break,
                ("STARTCHAR" | "ENDCHAR" | "ENDFONT", _) => return Err("expected BITMAP".into()),
                _ => {}
            }
        }
        let code = code.ok_or("the glyph has no ENCODING")?;
        let advance = advance.ok_or("the glyph has no DWIDTH")?;
        let ink = self.bitmap(area.ok_or("the glyph has no BBX")?)?;
        Ok((
            code,
            Glyph {
                advance: advance.max(0),
                ink,
            },
        ))
    }

    fn bitmap(&mut self, [width, height, left, bottom]: [i32; 4]) -> Result<Bitmap, String> {
        let (Ok(columns), Ok(count)) = (usize::try_from(width), usize::try_from(height)) else {
            return Err("the glyph's BBX has a negative size".into());
        };
        let mut rows = Vec::new();
        loop {
            let (word, rest) = self.next()?;
            if word == "ENDCHAR" {
                break;
            }
            let digits: Option<Vec<_>> = word.chars().map(|it| it.to_digit(16)).collect();
            let digits = digits.filter(|digits| rest.is_empty() && 4 * digits.len() >= columns);
            rows.push(digits.ok_or_else(|| {
                format!("expected ENDCHAR, or a row of {width} pixels in hexadecimal")
            })?);
        }
        // The rows of a glyph without width are blank lines.
        if rows.len() != count && width > 0 {
            return Err(format!(
                "BBX says {count} rows, and the bitmap has {}",
                rows.len()
            ));
        }
        let top = -bottom - height;
        Ok(Bitmap::from_fn(left..left + width, top..-bottom, |x, y| {
            let (column, row) = ((x - left) as usize, &rows[(y - top) as usize]);
            FULL * (row[column / 4] >> (3 - column % 4) & 1) as u8
        }))
    }
}

fn numbers<const N: usize>(keyword: &str, values: &str) -> Result<[i32; N], String> {
    let parsed = values
        .split_whitespace()
        .map(|it| it.parse::<i16>().ok().map(i32::from));
    let numbers = parsed
        .collect::<Option<Vec<_>>>()
        .and_then(|it| it.try_into().ok());
    numbers.ok_or_else(|| format!("{keyword} takes {N} whole numbers of at most 32767"))
}
