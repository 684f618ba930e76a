use std::io::{BufRead, Seek};
use std::path::Path;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::{Argb, ImageError, Png};

pub fn png(data: impl BufRead + Seek, path: Option<&Path>) -> Result<Png, ImageError> {
    let path = path.map(Path::to_owned);
    let damaged = |cause: DecodingError| ImageError::NotAPng {
        path: path.clone(),
        cause: cause.to_string(),
    };
    let mut decoder = Decoder::new(data);
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > Png::MAX_SIDE {
        return Err(ImageError::TooLarge {
            path,
            width,
            height,
        });
    }

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; 4 * (width * height) as usize];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    bytes.truncate(frame.buffer_size());
    let pixels = match frame.color_type {
        ColorType::GrayscaleAlpha => {
            let pairs = bytes.as_chunks().0.iter();
            pairs
                .map(|&[grey, alpha]| argb([grey, grey, grey, alpha]))
                .collect()
        }
        _ => bytes.as_chunks().0.iter().copied().map(argb).collect(),
    };
    Ok(Png {
        width: frame.width as usize,
        height: frame.height as usize,
        pixels,
    })
}

fn argb([red, green, blue, alpha]: [u8; 4]) -> Argb {
    match alpha {
        0 => 0,
        _ => u32::from_be_bytes([alpha, red, green, blue]),
    }
}
