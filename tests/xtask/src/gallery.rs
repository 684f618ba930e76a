//! `cargo xtask gallery`: the pictures, the code and the flash of every widget in the manual.

mod coverage;
mod flash;
mod image;
mod page;
mod picture;
mod symbols;

use std::fs;

use anyhow::{Context, Result, ensure};
use ui_gallery::ALL;
use ui_sim::Picture;

use self::{flash::Flash, image::Image};
use crate::paths::in_repo;

const RERUN: &str = "run `cargo xtask gallery`";

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a picture, the page or a figure is out of date
    #[arg(long)]
    check: bool,
    /// Keep the recorded figures, and link nothing
    #[arg(long)]
    no_flash: bool,
}

pub fn run(args: &Args) -> Result<()> {
    coverage::ensure_complete()?;
    let mut flash = Flash::recorded();
    if !args.no_flash {
        let measured = measure()?;
        if args.check {
            let adrift = flash.adrift(&measured).join(", ");
            ensure!(adrift.is_empty(), "flash has changed: {adrift}; {RERUN}");
        } else {
            flash = measured;
        }
    }

    let read =
        |name| fs::read_to_string(in_repo(name)).with_context(|| format!("cannot read {name}"));
    let page = page::revised(&read(page::PATH)?, &flash)?;
    for (name, text) in [(flash::PATH, flash.to_rust()), (page::PATH, page)] {
        let is_current = read(name).is_ok_and(|old| old == text);
        renew(name, is_current, args, || {
            Ok(fs::write(in_repo(name), text)?)
        })?;
    }
    for exhibit in ALL {
        let (name, picture) = (
            format!("docs/{}", picture::link(exhibit)),
            picture::of(exhibit)?,
        );
        let is_current = Picture::load(in_repo(&name)).is_ok_and(|old| old == picture);
        renew(
            &name,
            is_current,
            args,
            || Ok(picture.save(in_repo(&name))?),
        )?;
    }
    Ok(())
}

fn renew(
    name: &str,
    is_current: bool,
    args: &Args,
    write: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if !is_current {
        ensure!(!args.check, "out of date: {name}; {RERUN}");
        write().with_context(|| format!("cannot write {name}"))?;
        println!("wrote {name}");
    }
    Ok(())
}

/// Links every image, and fails if one has code of a widget that it does not construct.
fn measure() -> Result<Flash> {
    let (baseline, all) = (Image::link("none")?, Image::link("all")?);
    symbols::ensure_only(&[], &baseline.symbols).context("in the baseline")?;
    symbols::ensure_each_is_seen(&all.symbols)?;

    let mut added = Vec::new();
    for exhibit in ALL {
        let (name, image) = (exhibit.name(), Image::link(exhibit.name())?);
        symbols::ensure_only(&picture::widgets_in(exhibit)?, &image.symbols)
            .with_context(|| format!("in the image of {name}"))?;
        added.push((name, image.flash.saturating_sub(baseline.flash)));
    }
    println!("no image links code of a widget that it does not construct");
    Ok(Flash {
        baseline: baseline.flash,
        all: all.flash.saturating_sub(baseline.flash),
        added,
    })
}
