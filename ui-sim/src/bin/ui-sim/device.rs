//! The options that say what an app runs on.

use std::{fs, path::PathBuf};

use clap::Args;
use ui_core::{App, model::Found};
use ui_sim::{Board, Flash, FlashError, Harness, Panel};

#[derive(Args)]
pub struct Device {
    #[arg(long, default_value_t, help = panel_help("The display module"))]
    pub panel: Panel,
    /// The image of the settings flash, kept between runs. A missing file is a blank flash
    #[arg(long, value_name = "FILE")]
    flash: Option<PathBuf>,
}

/// `purpose`, with what an option for a panel takes.
pub fn panel_help(purpose: &str) -> String {
    let names: Vec<_> = Panel::ALL.iter().map(|panel| panel.name()).collect();
    format!(
        "{purpose}. It is {}, or a size and a format such as 172x320:rgb565, 128x128:gray4 or 84x48:mono",
        names.join(", ")
    )
}

impl Device {
    pub fn open_flash(&self) -> Result<Option<Flash>, FlashError> {
        self.flash.as_ref().map(Flash::open).transpose()
    }

    pub fn board(&self) -> Result<Board, FlashError> {
        let board = Board::new(self.panel).allow_missing_glyphs();
        Ok(match self.open_flash()? {
            Some(flash) => board.flash(&flash),
            None => board,
        })
    }

    pub fn warn_if_flash_is_idle(&self) {
        if let Some(path) = &self.flash {
            let path = path.display();
            eprintln!(
                "warning: {path} is not used: without its app, a screen file has no settings."
            );
        }
    }

    pub fn warn_if_unreadable(&self, harness: &Harness<impl App>) {
        let Some(path) = &self.flash else { return };
        let fault = match (harness.found(), fs::metadata(path).map(|it| it.len())) {
            (None | Some(Found::Blank | Found::Settings), _) => return,
            (Some(Found::Older), _) => {
                let path = path.display();
                return eprintln!(
                    "warning: {path} is part of a larger flash, which may have later settings."
                );
            }
            (Some(Found::Newer), _) => "has settings in a newer format".to_owned(),
            (_, Ok(size)) if size != Flash::SIZE as u64 => {
                format!("has {size} bytes, and a flash image has {}", Flash::SIZE)
            }
            _ => "has no readable settings".to_owned(),
        };
        eprintln!(
            "warning: {} {fault}. The defaults are used, and the file stays until a change is saved.",
            path.display()
        );
    }

    pub fn warn_if_unsaved(&self, harness: &Harness<impl App>) {
        if let Some((path, time)) = self.flash.as_ref().zip(harness.time_to_save()) {
            eprintln!(
                "warning: the last change is not saved in {}. As on a board, settings are saved \
                 once they have settled: add wait:{} to the keys.",
                path.display(),
                time.get()
            );
        }
    }
}
