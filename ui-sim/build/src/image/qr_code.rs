//! The modules of a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{ImageError, PackedImage, Png, encode};

impl PackedImage {
    /// The modules for a [`QrCode`](ui_core::QrCode) that holds `text`: the smallest code that can lose 15 % of itself.
    ///
    /// ```
    /// let source = ui_build::PackedImage::qr_code("https://example.com")?.to_rust("MANUAL")?;
    /// # Ok::<(), ui_build::ImageError>(())
    /// ```
    pub fn qr_code(text: &str) -> Result<Self, ImageError> {
        let code = QrCode::encode_text(text, QrCodeEcc::Medium)
            .map_err(|_| ImageError::TooLongForQrCode { bytes: text.len() })?;
        let side = code.size();
        let levels =
            (0..side * side).map(|it| 15 * u8::from(code.get_module(it % side, it / side)));
        let frame = Png {
            width: side as usize,
            height: side as usize,
            pixels: Vec::new(),
        };
        Ok(encode::mask(&frame, levels.collect()))
    }
}
