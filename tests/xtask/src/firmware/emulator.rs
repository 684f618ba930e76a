//! Runs an image in rp2040js, through the runner in `tests/emulator`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{ChildStdin, ChildStdout, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::{
    board::{Button, Pin},
    image::{Image, SETTINGS},
    scenario::{Purpose, Scenario, Step},
};
use crate::{
    paths::in_repo,
    process::{self, Running, Tool},
};

const NODE: Tool = Tool {
    program: "node",
    packages: "nodejs npm",
};
const NPM: Tool = Tool {
    program: "npm",
    packages: "npm",
};

/// A step that takes more instructions than this has hung. It is a second of a loop that never sleeps.
const INSTRUCTION_LIMIT: u32 = 125_000_000;

/// The microseconds after a push or a release at which the contact changes. It ends as it began.
const BOUNCE: [u64; 7] = [0, 40, 150, 330, 500, 820, 1000];

/// What the chip did in one step.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// Why the run ended here.
    pub fault: Option<String>,
    pub instructions: u32,
    pub lowest_stack: u32,
    pub is_asleep: bool,
    pub bursts: Vec<Burst>,
    pub log: Vec<u8>,
    /// What UART0 sent.
    pub serial: Vec<u8>,
    /// What their part of the flash holds at the end.
    pub settings: Vec<u8>,
    pins: Vec<Pad>,
}

impl Trace {
    /// How a pin was set up at the end of the step.
    pub fn pad(&self, pin: Pin) -> &Pad {
        &self.pins[pin.number()]
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pad {
    function: u8,
    pub is_pulled_up: bool,
    pub is_driven_high: bool,
    /// From 0 to 1, if PWM drives it.
    pub duty: Option<f64>,
}

impl Pad {
    pub fn is_spi(&self) -> bool {
        self.function == 1
    }
}

/// Bytes that SPI0 sent back to back.
#[derive(Deserialize)]
pub struct Burst {
    #[serde(deserialize_with = "nanoseconds")]
    pub start: Duration,
    #[serde(deserialize_with = "nanoseconds")]
    pub end: Duration,
    outputs: u32,
    /// The pulses of the reset pin since the burst before.
    pub resets: u32,
    pub bytes: Vec<u8>,
}

impl Burst {
    pub fn is_high(&self, pin: Pin) -> bool {
        self.outputs >> pin.number() & 1 == 1
    }
}

fn nanoseconds<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    f64::deserialize(from).map(|nanos| Duration::from_nanos(nanos.round() as u64))
}

/// The runner, with its packages installed.
pub struct Emulator {
    dir: PathBuf,
}

impl Emulator {
    /// Runs `npm ci`, unless the packages were installed from the present lockfile.
    pub fn install() -> Result<Self> {
        NODE.require()?;
        let dir = in_repo("tests/emulator");
        let lockfile = fs::read(dir.join("package-lock.json"))?;
        let stamp = dir.join("node_modules/.installed-from");
        if !fs::read(&stamp).is_ok_and(|installed| installed == lockfile) {
            NPM.require()?;
            eprintln!("installing the emulator");
            let args = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
            process::stdout(Command::new(NPM.program).args(args).current_dir(&dir))?;
            fs::write(stamp, lockfile)?;
        }
        Ok(Self { dir })
    }

    /// Powers the chip up and plays the steps. There is a trace for each, up to the first fault.
    pub fn run(&self, image: &Image, scenario: &Scenario) -> Result<Vec<Trace>> {
        let (mut chip, mut traces) = (self.start(image, scenario)?, Vec::<Trace>::new());
        for step in &scenario.steps {
            if traces.last().is_none_or(|it| it.fault.is_none()) {
                traces.push(chip.play(step, &[])?);
            }
        }
        Ok(traces)
    }

    /// Powers the chip up, with the scenario's settings and display.
    pub fn start(&self, image: &Image, scenario: &Scenario) -> Result<Chip> {
        let scratch = tempfile::tempdir()?;
        let [flash, plan] = ["flash", "plan"].map(|it| scratch.path().join(it));
        let mut bytes = image.flash.clone();
        bytes.resize(SETTINGS.start, 0xFF);
        bytes.extend(&scenario.settings);
        fs::write(&flash, bytes)?;
        let contents = json!({
            "flash": flash,
            "settings": SETTINGS,
            "rtt": image.rtt,
            "instructionLimit": INSTRUCTION_LIMIT,
            "highPins": Button::ALL.map(|button| button.pin),
            "resetPin": Pin::RESET,
            "epaper": scenario.is_epaper.then(|| json!({ "busy": Pin::BUSY, "dc": Pin::DC })),
            "touch": { "cs": Pin::TOUCH_CS, "interrupt": Pin::TOUCH_INTERRUPT },
        });
        fs::write(&plan, contents.to_string())?;

        let mut node = Command::new(NODE.program);
        node.arg(self.dir.join("run.js")).arg(plan);
        let mut node = Running::start(node.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let (input, output) = node
            .0
            .stdin
            .take()
            .zip(node.0.stdout.take())
            .context("no pipe")?;
        Ok(Chip {
            input,
            output: BufReader::new(output),
            steps: 0,
            _node: node,
            _scratch: scratch,
        })
    }
}

/// A chip that is powered, and waits for its next step.
pub struct Chip {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    steps: usize,
    _node: Running,
    _scratch: tempfile::TempDir,
}

impl Chip {
    /// `serial` comes to UART0 from the start of the step.
    pub fn play(&mut self, step: &Step, serial: &[u8]) -> Result<Trace> {
        let mut line = String::new();
        self.input
            .write_all(format!("{}\n", describe(step, serial)).as_bytes())?;
        self.output.read_line(&mut line)?;
        self.steps += 1;
        serde_json::from_str(&line).context("the emulator has ended")
    }

    /// How many steps it has played.
    pub fn steps(&self) -> usize {
        self.steps
    }
}

fn describe(step: &Step, serial: &[u8]) -> Value {
    let mut edges = Vec::new();
    if let Some(stroke) = step.stroke {
        for (start, ends_high) in [(stroke.down, false), (stroke.up, true)] {
            let levels = [ends_high, !ends_high].into_iter().cycle();
            for (micros, is_high) in BOUNCE.into_iter().zip(levels) {
                let at = (start + Duration::from_micros(micros)).as_nanos();
                edges.push(json!({ "at": at, "pin": stroke.button.pin, "isHigh": is_high }));
            }
        }
    }
    let contacts = step.tap.iter().flat_map(|tap| {
        // The panel of docs/boards.md, which is in portrait and reads 300 to 3,800 and 200 to 3,900.
        let finger = [300 + tap.at.y * 3500 / 239, 200 + tap.at.x * 3700 / 319];
        [(tap.down, Some(finger)), (tap.up, None)]
            .map(|(at, finger)| json!({ "at": at.as_nanos(), "finger": finger }))
    });
    json!({
        "until": step.until.as_nanos(),
        "edges": edges,
        "contacts": contacts.collect::<Value>(),
        "serial": serial,
        "isProbeGone": step.purpose == Purpose::ProbeGone,
    })
}
