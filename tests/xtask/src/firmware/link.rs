//! `cargo xtask link`: the real window and the emulated `pico-link`, joined by a pseudo-terminal.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::fd::AsRawFd,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serial2::SerialPort;
use ui_demo::{DemoUi, Thermostat, look};
use ui_sim::{Board, Flash, Harness, Panel, Picture};

use super::{
    board::Pin,
    emulator::{Chip, Emulator},
    glance::Viewer,
    image::Image,
    scenario::Scenario,
    settings::with_image,
};
use crate::{
    outside,
    process::{self, Running, Tool},
};

const PANEL: Panel = Panel::ST7789_320X240;
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// The board runs for this long between two exchanges of bytes, and no faster than the window.
const SLICE: Duration = Duration::from_millis(50);

/// From the home page to the row of the brightness, and one step up there.
const TO_BRIGHTNESS: &str = "down down ok down down";
const BRIGHTER: &str = "ok right ok";

#[derive(clap::Args)]
pub struct Args {
    /// Write the window and the board's display after each stage, as PNGs in DIR
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
}

struct Rig<'a> {
    chip: Chip,
    viewer: Viewer<'a>,
    scenario: Scenario,
    cable: SerialPort,
    is_plugged: bool,
    /// The board's settings in its flash, and the duty of its backlight.
    saved: Vec<u8>,
    duty: Option<f64>,
    display: String,
    folder: &'a Path,
    frames: Option<&'a Path>,
}

pub fn run(args: &Args) -> Result<()> {
    for (program, packages) in [("Xvfb", "xvfb"), ("xdotool", "xdotool")] {
        Tool { program, packages }.require()?;
    }
    let (image, simulator) = (
        Image::load(&super::build("pico-link")?)?,
        outside::build_command()?,
    );
    let (folder, (mut cable, port)) = (tempfile::tempdir()?, SerialPort::pair()?);
    cable.set_read_timeout(SLICE)?;

    let mut xvfb = Running::start(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1040x760x24"])
            .stdout(Stdio::piped()),
    )?;
    let number = BufReader::new(xvfb.0.stdout.take().context("no pipe")?)
        .lines()
        .next();
    let display = format!(":{}", number.context("Xvfb did not start")??);
    let mut window = Command::new(simulator);
    window.arg("--link").arg(fs::read_link(format!(
        "/proc/self/fd/{}",
        port.as_raw_fd()
    ))?);
    window
        .arg("--flash")
        .arg(folder.path().join("flash"))
        .env("DISPLAY", &display)
        .env_remove("WAYLAND_DISPLAY");
    let _window = Running::start(window.stderr(File::create(folder.path().join("log"))?))?;

    let scenario = Scenario::of_keys(PANEL, "")?;
    let mut rig = Rig {
        chip: Emulator::install()?.start(&image, &scenario)?,
        viewer: Viewer::new(PANEL, &image),
        saved: scenario.settings.clone(),
        scenario,
        cable,
        is_plugged: true,
        duty: None,
        display,
        folder: folder.path(),
        frames: args.frames.as_deref(),
    };
    rig.play()
        .with_context(|| format!("the window said:\n{}", rig.log()))?;
    println!(
        "pico-link: the window and the board agree after edits on both sides and a pulled cable"
    );
    Ok(())
}

impl Rig<'_> {
    fn play(&mut self) -> Result<()> {
        self.step()?;
        self.until_it_says("is up")?;
        let (picture, duty) = (self.picture(), self.duty);
        self.press_in_window("Right")?;
        self.until_saved("1-window", [(7, "22"); 2])?;
        ensure!(
            self.picture() != picture,
            "the board's screen did not follow"
        );

        self.press_on_board(&format!("{TO_BRIGHTNESS} {BRIGHTER}"))?;
        self.until_saved("2-board", [(8, "22"); 2])?;
        ensure!(self.duty > duty, "the board's backlight did not follow");

        self.is_plugged = false;
        self.until_it_says("is down")?;
        self.press_in_window("Right")?;
        self.press_on_board(&format!("{BRIGHTER} back"))?;
        self.until_saved("3-pulled", [(8, "22.5"), (9, "22")])?;

        self.is_plugged = true;
        self.until_it_says("is up")?;
        self.until_saved("4-plugged", [(9, "22.5"); 2])
    }

    /// Plays the steps that the board has not had, and moves the bytes both ways.
    fn step(&mut self) -> Result<()> {
        let mut buffer = [0; 4096];
        while let Some(step) = self.scenario.steps.get(self.chip.steps()) {
            let count = self.cable.read(&mut buffer).unwrap_or(0);
            let trace = self
                .chip
                .play(step, &buffer[..if self.is_plugged { count } else { 0 }])?;
            self.viewer.take(&trace)?;
            if self.is_plugged {
                self.cable.write_all(&trace.serial)?;
            }
            (self.duty, self.saved) = (trace.pad(Pin::BACKLIGHT).duty, trace.settings);
        }
        Ok(())
    }

    fn press_on_board(&mut self, keys: &str) -> Result<()> {
        self.scenario.play(keys)?;
        self.step()
    }

    fn press_in_window(&self, key: &str) -> Result<()> {
        let script = format!(
            "search --sync --onlyvisible --name ui-sim$ windowfocus --sync sleep 0.5 key --window 0 {key}"
        );
        process::stdout(
            Command::new("xdotool")
                .env("DISPLAY", &self.display)
                .args(script.split(' ')),
        )
        .map(drop)
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> Result<bool>) -> Result<()> {
        let start = Instant::now();
        while !holds(self)? {
            ensure!(
                start.elapsed() < TIME_LIMIT,
                "waited in vain for {what}, and both have saved {:#?}",
                self.values()?
            );
            self.press_on_board(&format!("wait:{}", SLICE.as_millis()))?;
        }
        Ok(())
    }

    fn until_it_says(&mut self, words: &str) -> Result<()> {
        self.until(words, |rig| {
            Ok(rig
                .log()
                .lines()
                .last()
                .is_some_and(|it| it.contains(words)))
        })
    }

    /// Waits until the window, and the board, have saved this brightness and this target.
    fn until_saved(&mut self, stage: &str, values: [(u8, &str); 2]) -> Result<()> {
        let [window, board] = values.map(|(brightness, target)| {
            settings(
                &Flash::blank(),
                &format!("set:brightness={brightness} set:profiles.day.target={target}"),
            )
        });
        let expected = [window?, board?];
        self.until(stage, |rig| Ok(rig.values()? == expected))?;
        if let Some(dir) = self.frames {
            fs::create_dir_all(dir)?;
            self.picture()
                .save(dir.join(format!("{stage}-board.png")))?;
            let mut import = Command::new("import");
            process::stdout(
                import
                    .env("DISPLAY", &self.display)
                    .args(["-window", "root"])
                    .arg(dir.join(format!("{stage}-window.png"))),
            )?;
        }
        Ok(())
    }

    fn values(&self) -> Result<[String; 2]> {
        let window = settings(&Flash::open(self.folder.join("flash"))?, "")?;
        Ok([window, with_image(&self.saved, |it| settings(it, ""))?])
    }

    fn picture(&self) -> Picture {
        self.viewer.glass.picture()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.join("log")).unwrap_or_default()
    }
}

/// The demo's settings, after it has started on a flash and played some keys.
fn settings(flash: &Flash, keys: &str) -> Result<String> {
    let mut demo = Harness::new(
        Board::new(Panel::SSD1306_128X64).flash(flash),
        DemoUi::new(),
        Thermostat::new(&look::OLED),
    )?;
    demo.play(keys)?;
    Ok(format!("{:?}", demo.settings()))
}
