//! Pictures, and the files that they and fonts come from.

use ui_core::{Bitmap, Size};

use super::{Props, Reader};
use crate::screens::dual::{Code, Dual, digest, try_lend};
use crate::screens::limits;
use crate::screens::table::IMAGE;
use crate::screens::text::{At, Json, read_bytes};
use crate::{ImageError, Ink, PackedImage, Png};

/// A font or a picture that has been converted, with the source of its static.
pub struct Asset<T> {
    pub value: T,
    pub name: String,
    pub source: String,
}

/// The placeholder for a picture that the app supplies.
static CROSSED_BOX: Bitmap = Bitmap::sharp_mask(
    Size::new(8, 8),
    &[0xFF, 0xC3, 0xA5, 0x99, 0x99, 0xA5, 0xC3, 0xFF],
);

impl Reader {
    /// The bytes of the `file` of a definition.
    pub(super) fn asset_file(&mut self, props: &Props) -> Option<Vec<u8>> {
        let (name, at) = (props.get::<String>("file")?, props.at("file"));
        let path = self.sources.beside(at.span.file, &name);
        self.files.push(path.clone());
        match read_bytes(&path, limits::ASSET_BYTES) {
            Ok(bytes) => Some(bytes),
            Err(error) => self.fail(at, format!("cannot read {path:?}: {error}")),
        }
    }

    pub(super) fn keep_asset<T>(&mut self, asset: &'static Asset<T>) -> Dual<&'static T> {
        self.assets.insert(&asset.source);
        Dual::new(&asset.value, format!("&assets::{}", asset.name))
    }

    pub(super) fn own_image(&mut self, name: &str, json: &Json) -> Option<Dual<&'static Bitmap>> {
        let props = self.record(&IMAGE, json)?;
        match self.one_of(&props, &["file", "rust"])? {
            Some("file") => self.converted_image(&props),
            Some(_) => {
                self.refuse(&props, &["form", "ink", "size"], "\"file\"");
                let value = self.host.image_named(name).unwrap_or(&CROSSED_BOX);
                let code = Code {
                    source: format!("&{}", props.get::<String>("rust")?),
                    mark: std::ptr::from_ref(value).addr() as u64,
                };
                Some(Dual { value, code })
            }
            None => self.fail(json.at, r#"an image needs "file" or "rust""#),
        }
    }

    /// The `image` of an element, or a stand-in while it names none.
    pub(super) fn image_or_stand_in(&mut self, props: &Props) -> Option<Dual<&'static Bitmap>> {
        const STAND_IN: &[u8] = include_bytes!("no_picture.svg");
        if props.has("image") {
            return props.get("image");
        }
        self.image(digest(STAND_IN), props.at, || {
            Png::from_bytes_within(STAND_IN, None)?.mask(Ink::Opaque)
        })
    }

    /// The modules for the `content` of an element.
    pub(super) fn qr_code(&mut self, props: &Props) -> Option<Dual<&'static Bitmap>> {
        let content = props.get::<String>("content")?;
        self.charge(content.len(), props.at)?;
        self.image(digest(("QR", &content)), props.at("content"), || {
            PackedImage::qr_code(&content)
        })
    }

    /// `key` tells apart the pictures that `pack` may make.
    fn image(
        &mut self,
        key: u64,
        at: At,
        pack: impl FnOnce() -> Result<PackedImage, ImageError>,
    ) -> Option<Dual<&'static Bitmap>> {
        let converted = try_lend(key, || {
            let (packed, name) = (pack()?, format!("IMAGE_{key:016X}"));
            let (source, value) = (packed.to_rust(&name)?, packed.leak());
            Ok::<_, ImageError>(Asset {
                value,
                name,
                source,
            })
        });
        match converted {
            Ok(asset) => Some(self.keep_asset(asset).map(|it| *it)),
            Err(error) => self.fail(at, error.to_string()),
        }
    }

    fn converted_image(&mut self, props: &Props) -> Option<Dual<&'static Bitmap>> {
        let (bytes, form, ink) = (
            self.asset_file(props)?,
            props.word("form"),
            props.word("ink"),
        );
        if !form.ends_with("mask") {
            self.refuse(props, &["ink"], "a \"form\" that is a mask");
        }
        let room = props
            .get("size")
            .map(|[x, y]: [i64; 2]| Size::new(x as u32, y as u32));
        self.image(digest((&bytes, form, ink, room)), props.at("file"), || {
            let png = Png::from_bytes_within(&bytes, room)?;
            let ink = match ink {
                "light" => Ink::Light,
                "dark" => Ink::Dark,
                _ => Ink::Opaque,
            };
            Ok(match form {
                "mask" => png.mask(ink)?,
                "sharp_mask" => png.sharp_mask(ink)?,
                "dithered" => png.dithered(),
                _ => png.colors(),
            })
        })
    }
}
