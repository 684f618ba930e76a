//! The boards that a starter can be for.

use clap::ValueEnum;
use ui_sim::Panel;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Board {
    /// Raspberry Pi Pico, with an RP2040
    #[default]
    #[value(alias = "rp2040")]
    Pico,
    /// Raspberry Pi Pico 2, with an RP2350
    #[value(alias = "rp2350", alias = "pico-2")]
    Pico2,
    /// STM32F411CE, such as the Black Pill
    Stm32f411,
    /// nRF52840, such as the nRF52840 DK
    Nrf52840,
    /// ESP32-C3
    #[value(alias = "esp32-c3")]
    Esp32c3,
}

/// What a starter needs to know of a board. Its files are in `ui-sim/starter/firmware`.
pub struct Facts {
    pub name: &'static str,
    pub target: &'static str,
    /// The arguments of `probe-rs run`.
    pub probe: &'static str,
    /// What elf2flash calls it, if its boot ROM takes UF2 files.
    pub uf2: Option<&'static str>,
    /// The SPI clocks to choose from, the fastest first.
    kilohertz: &'static [u32],
    /// CS, the clock, the data, DC, the reset, and the one that differs by module.
    pub display_pins: [&'static str; 6],
    /// Up, Down, Left, Right, OK and Back.
    pub button_pins: [&'static str; 6],
    pub main: &'static str,
    pub dependencies: &'static str,
    /// The file that reserves the flash for the settings, with its path in the project.
    pub memory: (&'static str, &'static str),
}

macro_rules! file {
    ($path:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/starter/firmware/",
            $path
        ))
    };
}

const PICO: Facts = Facts {
    name: "Raspberry Pi Pico",
    target: "thumbv6m-none-eabi",
    probe: "--chip RP2040",
    uf2: Some("rp2040"),
    // The driver rounds down. Loose wires take little more than the first.
    kilohertz: &[32_000, 20_000, 15_000, 10_000, 4_000, 2_000],
    display_pins: ["GP17", "GP18", "GP19", "GP20", "GP21", "GP22"],
    button_pins: ["GP10", "GP11", "GP12", "GP13", "GP14", "GP15"],
    main: file!("pico/main.rs.in"),
    dependencies: file!("pico/dependencies.toml"),
    memory: ("firmware/memory.x", file!("pico/memory.x")),
};

const PICO2: Facts = Facts {
    name: "Raspberry Pi Pico 2",
    target: "thumbv8m.main-none-eabihf",
    probe: "--chip RP235x",
    uf2: Some("rp2350"),
    dependencies: file!("pico2/dependencies.toml"),
    memory: ("firmware/memory.x", file!("pico2/memory.x")),
    ..PICO
};

const STM32F411: Facts = Facts {
    name: "STM32F411CE",
    target: "thumbv7em-none-eabihf",
    probe: "--chip STM32F411CE",
    uf2: None,
    kilohertz: &[20_000, 10_000, 2_500, 1_250],
    display_pins: ["PA4", "PA5", "PA7", "PA3", "PA2", "PA1"],
    button_pins: ["PB6", "PB7", "PB12", "PB13", "PB14", "PB15"],
    main: file!("stm32f411/main.rs.in"),
    dependencies: file!("stm32f411/dependencies.toml"),
    memory: ("firmware/memory.x", file!("stm32f411/memory.x")),
};

const NRF52840: Facts = Facts {
    name: "nRF52840",
    probe: "--chip nRF52840_xxAA",
    kilohertz: &[8_000, 4_000, 2_000],
    display_pins: ["P1.12", "P1.15", "P1.13", "P1.11", "P1.10", "P1.08"],
    button_pins: ["P0.11", "P0.12", "P1.03", "P1.04", "P0.24", "P0.25"],
    main: file!("nrf52840/main.rs.in"),
    dependencies: file!("nrf52840/dependencies.toml"),
    memory: ("firmware/memory.x", file!("nrf52840/memory.x")),
    ..STM32F411
};

const ESP32C3: Facts = Facts {
    name: "ESP32-C3",
    target: "riscv32imc-unknown-none-elf",
    probe: "--chip esp32c3 --idf-partition-table partitions.csv",
    kilohertz: &[40_000, 20_000, 10_000, 4_000, 2_000],
    display_pins: ["GPIO10", "GPIO6", "GPIO7", "GPIO5", "GPIO21", "GPIO4"],
    button_pins: ["GPIO0", "GPIO1", "GPIO2", "GPIO3", "GPIO9", "GPIO8"],
    main: file!("esp32c3/main.rs.in"),
    dependencies: file!("esp32c3/dependencies.toml"),
    memory: ("firmware/partitions.csv", file!("esp32c3/partitions.csv")),
    ..STM32F411
};

impl Board {
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Pico => &PICO,
            Self::Pico2 => &PICO2,
            Self::Stm32f411 => &STM32F411,
            Self::Nrf52840 => &NRF52840,
            Self::Esp32c3 => &ESP32C3,
        }
    }

    /// The fastest SPI clock, in kHz, at which it can drive `panel`. Otherwise, why it cannot.
    pub fn kilohertz_for(self, panel: Panel) -> Result<u32, String> {
        if !Panel::ALL.contains(&panel) {
            let names: Vec<_> = Panel::ALL.iter().map(|it| it.name()).collect();
            return Err(format!(
                "firmware cannot be made for {panel}, since a size and a format do not say which \
                 controller to drive. Choose the panel that has yours, and then give its size in \
                 firmware/src/main.rs: {}",
                names.join(", ")
            ));
        }
        let (facts, rated) = (self.facts(), panel.spi_clock().get() / 1000);
        let fastest = facts.kilohertz.iter().copied().find(|&it| it <= rated);
        fastest.ok_or_else(|| {
            format!(
                "the {} has no SPI clock as slow as {panel} needs",
                facts.name
            )
        })
    }
}
