use super::{Png, alpha, luma};

/// Floyd-Steinberg error diffusion.
pub fn black_and_white(picture: &Png) -> Png {
    let mut result = picture.clone();
    // In sixteenths, with a spare column at each end.
    let mut below = vec![0; picture.width + 2];
    for row in result.pixels.chunks_mut(picture.width) {
        let mut errors = std::mem::replace(&mut below, vec![0; picture.width + 2]);
        for (x, pixel) in row.iter_mut().enumerate() {
            if alpha(*pixel) < 128 {
                *pixel = 0;
                continue;
            }
            let wanted = luma(*pixel) as i32 + errors[x + 1] / 16;
            let (color, error) = match wanted {
                128.. => (0xFFFF_FFFF, wanted - 255),
                _ => (0xFF00_0000, wanted),
            };
            *pixel = color;
            errors[x + 2] += 7 * error;
            for (neighbour, share) in below[x..].iter_mut().zip([3, 5, 1]) {
                *neighbour += share * error;
            }
        }
    }
    result
}
