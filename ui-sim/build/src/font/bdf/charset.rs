//! From the codes of a BDF font to characters.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS};

#[derive(Clone, Copy)]
pub enum Charset {
    Unicode,
    /// A code is this encoding's bytes, once these bits are set in one of two bytes.
    Legacy(&'static Encoding, u16),
}

impl Charset {
    /// By its registry and its encoding, with a hyphen between them and in capitals.
    pub fn named(name: &str) -> Option<Self> {
        let rows = [
            ("ISO10646", Self::Unicode),
            ("UNICODE", Self::Unicode),
            ("JISX0208", Self::Legacy(EUC_JP, 0x8080)),
            ("JISX0201", Self::Legacy(SHIFT_JIS, 0)),
            ("GB2312", Self::Legacy(GBK, 0x8080)),
            ("KSC5601", Self::Legacy(EUC_KR, 0x8080)),
            ("KSX1001", Self::Legacy(EUC_KR, 0x8080)),
            ("BIG5", Self::Legacy(BIG5, 0)),
        ];
        if name == "ISO8859-1" {
            return Some(Self::Unicode);
        }
        let known = rows
            .into_iter()
            .find(|(start, _)| name.starts_with(start))
            .map(|it| it.1);
        let label = name
            .trim_start_matches("MICROSOFT-")
            .trim_start_matches("IBM-");
        known.or_else(|| {
            Encoding::for_label_no_replacement(label.as_bytes()).map(|it| Self::Legacy(it, 0))
        })
    }

    pub fn character(self, code: u32) -> Option<char> {
        let Self::Legacy(encoding, bits) = self else {
            return char::from_u32(code);
        };
        let bytes = match u16::try_from(code).ok()? {
            code @ ..0x100 => vec![code as u8],
            code => (code | bits).to_be_bytes().to_vec(),
        };
        encoding
            .decode_without_bom_handling_and_without_replacement(&bytes)?
            .chars()
            .next()
    }
}
