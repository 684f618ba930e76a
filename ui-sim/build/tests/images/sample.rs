/// 8x2 in 10 bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static STRIPES: ::ui_core::Bitmap = ::ui_core::Bitmap::palette(
    ::ui_core::Size::new(8, 2), &[0xffff0000, 0x00000000], b"\
        \x55\x55\
    ",
);
