//! One screen in six languages.

use anyhow::{Result, anyhow};
use image::RgbaImage;
use ui_sim::{Harness, Host, LiveScreens, ScreenFile};

const FILE: &str = include_str!("languages.json");

pub fn picture() -> Result<RgbaImage> {
    super::sheet(|panel, column| {
        let (looks, first) = match panel.is_mono() {
            false => (
                r#""base": "dark", "font": "sans_22", "gap": 7, "is_large": true"#,
                0,
            ),
            true => (
                r#""base": "mono", "font": "pixel_12", "gap": 1, "is_large": false"#,
                3,
            ),
        };
        let language = ["vi", "ar", "hi", "de", "he", "th"][first + column];
        let text = FILE.replace(
            "/* looks */",
            &format!(r#"{looks}, "language": "{language}""#),
        );
        let file = ScreenFile::from_text("languages.json", &text, &Host::new());
        let file = file.map_err(|it| anyhow!("{it}"))?;
        Ok(Harness::live(panel, LiveScreens::new(file))?.picture())
    })
}
