//! Compiles LVGL and each app for size, with link-time optimisation.

mod monitor_fonts;
mod scene_font;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

/// Needed again at link time, which is when the code is generated.
const CODE_FLAGS: [&str; 8] = [
    "-Os",
    "-flto",
    "-mcpu=cortex-m4",
    "-mthumb",
    "-mfloat-abi=hard",
    "-mfpu=fpv4-sp-d16",
    "-ffunction-sections",
    "-fdata-sections",
];

/// An app in a folder of `c/`. Each configures LVGL in its own way, so each has its own copy.
struct App {
    folder: &'static str,
    bins: &'static [&'static str],
    font_tables: fn() -> String,
}

const APPS: [App; 2] = [
    App {
        folder: "scene",
        bins: &["lvgl", "lvgl-small"],
        font_tables: scene_font::tables,
    },
    App {
        folder: "monitor",
        bins: &["lvgl-monitor"],
        font_tables: monitor_fonts::tables,
    },
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=c");
    // Clippy links nothing, and builds this script apart from the one that a build runs.
    if cfg!(clippy) {
        return Ok(());
    }
    let lvgl = lvgl_dir()?;
    for app in &APPS {
        // Loose objects: an archive of them would need GCC's plugin to be indexed.
        for object in compile(app, &lvgl)? {
            for bin in app.bins {
                println!("cargo::rustc-link-arg-bin={bin}={}", object.display());
            }
        }
    }
    for flag in CODE_FLAGS {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
    // GCC emits calls to `memcpy` and to division routines, which a C project takes from these.
    for library in ["-lc_nano", "-lgcc"] {
        println!("cargo::rustc-link-arg-bins={library}");
    }
    Ok(())
}

/// Returns the object files of the app, the port and LVGL.
fn compile(app: &App, lvgl: &Path) -> Result<Vec<PathBuf>> {
    let out = Path::new(&env::var("OUT_DIR")?).join(app.folder);
    fs::create_dir_all(&out)?;
    fs::write(out.join("glyphs.inc"), (app.font_tables)())?;
    let own = Path::new("c").join(app.folder);

    let mut build = cc::Build::new();
    build
        .compiler("arm-none-eabi-gcc")
        .no_default_flags(true)
        .inherit_rustflags(false)
        .warnings(false)
        .flags(CODE_FLAGS)
        .define("LV_CONF_INCLUDE_SIMPLE", None)
        .includes([Path::new("c"), &own, lvgl, &out])
        .out_dir(&out)
        .file("c/port.c");
    for dir in [&own, &lvgl.join("src")] {
        // Sorted, because the order of the objects affects the code.
        for entry in WalkDir::new(dir).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "c") {
                build.file(path);
            }
        }
    }
    Ok(build.try_compile_intermediates()?)
}

/// The copy of LVGL inside the `lightvgl-sys` crate.
fn lvgl_dir() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--locked"])
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "cargo metadata failed");
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "lightvgl-sys")
        .and_then(|package| package["manifest_path"].as_str())
        .context("lightvgl-sys is not among the dependencies")?;
    Ok(Path::new(manifest).with_file_name("vendor").join("lvgl"))
}
