//! Screenshots of the real windows. They depend on timing, so they are never compared.

use std::{fs, process::Command, time::Duration};

use anyhow::{Context, Result};

use crate::{
    outside,
    paths::in_repo,
    process::{self, Tool},
};

struct Shot {
    name: &'static str,
    arguments: &'static [&'static str],
    /// That of the window.
    screen: &'static str,
    /// Shell commands.
    hands: &'static str,
}

const SHOTS: [Shot; 2] = [
    // It is taken while the flash of the last key is still up.
    Shot {
        name: "docs/pictures/window.png",
        arguments: &[],
        screen: "-screen 0 1040x760x24",
        hands: "for key in Right Right Down; do sleep 0.8; xdotool key $key; done; sleep 0.15",
    },
    Shot {
        name: "docs/pictures/editor.png",
        arguments: &["edit", "ui-sim/examples/screens/coffee.json"],
        screen: "-screen 0 1320x860x24",
        hands: "xdotool mousemove 95 223 sleep 0.5 click 1 sleep 0.5 mousemove 1010 23 sleep 2",
    },
];

/// Takes the file to write, the hands, and the simulator with its arguments.
const SHOOT: &str = r#"
set -e
file=$1 hands=$2
shift 2
"$@" &
trap "kill $!" EXIT
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'ui-sim$')
sleep 2
xdotool mousemove 60 600 windowfocus "$window"
eval "$hands"
import -window root "$file"
"#;

pub fn retake() -> Result<()> {
    for (program, packages) in [
        ("xvfb-run", "xvfb"),
        ("xdotool", "xdotool"),
        ("import", "imagemagick"),
    ] {
        Tool { program, packages }.require()?;
    }
    let simulator = outside::build_command()?;
    // Elsewhere first, so that a failed run leaves the old picture.
    let dir = tempfile::tempdir()?;
    let taken = dir.path().join("window.png");
    for shot in SHOTS {
        let mut xvfb = Command::new("xvfb-run");
        xvfb.args(["-a", "-s", shot.screen, "sh", "-c", SHOOT, "sh"])
            .arg(&taken)
            .arg(shot.hands)
            .arg(&simulator)
            .args(shot.arguments)
            .current_dir(in_repo(""))
            .env_remove("WAYLAND_DISPLAY");
        process::run_within(&mut xvfb, Duration::from_secs(90))?;
        let copied = fs::copy(&taken, in_repo(shot.name));
        copied.with_context(|| format!("cannot write {}", shot.name))?;
        println!("wrote {}", shot.name);
    }
    Ok(())
}
