//! `ui-sim texts`: to a translator and back.

use std::{fs, path::PathBuf};

use ui_build::Translations;

use crate::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// A screen file, or a Rust file with a `text_table!`
    file: PathBuf,
    /// Writes a .po or a .csv file for a translator
    #[arg(long, value_name = "FILE", conflicts_with = "import")]
    export: Option<PathBuf>,
    /// Puts the translations of a .po or a .csv file into FILE
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Only this language. A .po file that is named after its language needs none
    #[arg(long)]
    language: Option<String>,
    /// Replaces the file of --export if there is one
    #[arg(long, requires = "export")]
    force: bool,
    /// Exits with 1 if a translation is missing
    #[arg(long)]
    deny_missing: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (mut texts, language, mut report) = (
        Translations::open(&args.file)?,
        args.language.as_deref(),
        String::new(),
    );
    if let Some(path) = &args.export {
        let contents = texts.export(path, language)?;
        // It may hold a translator's work that has not been imported.
        if path.exists() && !args.force {
            return Err(format!(
                "{} exists: import it first, and then replace it with --force",
                path.display()
            )
            .into());
        }
        fs::write(path, contents)
            .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
        report += &format!("Wrote {}.\n", path.display());
    }
    if let Some(path) = &args.import {
        let imported = texts.import(path, language)?;
        texts = imported.translations;
        if imported.changed > 0 {
            ui_harness::replace_file(&args.file, texts.source().as_bytes())
                .map_err(|cause| format!("cannot write {}: {cause}", args.file.display()))?;
        }
        imported
            .notes
            .iter()
            .for_each(|note| eprintln!("warning: {note}"));
        report += &format!(
            "Changed {} of the texts in {}.\n",
            imported.changed,
            args.file.display()
        );
    }
    let missing = texts.missing();
    for (language, names) in &missing {
        report += &match names.len() {
            0 => format!("{language}: complete\n"),
            count => format!("{language}: {count} missing: {}\n", names.join(", ")),
        };
    }
    crate::print(&report)?;
    match args.deny_missing && missing.iter().any(|it| !it.1.is_empty()) {
        true => Err("translations are missing, which --deny-missing refuses".into()),
        false => Ok(()),
    }
}
