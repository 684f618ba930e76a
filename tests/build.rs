//! Compiles the screen files that the manual shows, for its Rust examples to include.

use std::{env, error::Error, fs, path::PathBuf};

const PAGES: [&str; 2] = ["../docs/screen-files.md", "../docs/scripts.md"];

fn main() -> Result<(), Box<dyn Error>> {
    PAGES.into_iter().try_for_each(compile_files_of)
}

fn compile_files_of(page: &str) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={page}");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    for rest in fs::read_to_string(page)?.split("```jsonc").skip(1) {
        let (block, _) = rest.split_once("```").ok_or("a block has no end")?;
        let name = block
            .trim_start()
            .lines()
            .next()
            .and_then(|it| it.strip_prefix("// "));
        let path = folder.join(name.ok_or("a block does not start with `// NAME.json`")?);
        let file = ui_build::ScreenFile::from_text(&path, block, &ui_build::Host::new());
        let file = file.map_err(ui_build::CompileError::Problems)?;
        fs::write(path.with_extension("rs"), file.to_rust())?;
        fs::write(path, block.trim_start())?;
    }
    Ok(())
}
