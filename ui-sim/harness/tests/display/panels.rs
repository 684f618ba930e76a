//! Every panel, by name and by its clock.

use std::time::Duration;

use ui_harness::Panel;

#[test]
fn a_name_parses_back_and_tells_the_size() {
    for &panel in Panel::ALL {
        let (name, size) = (panel.to_string(), panel.size());
        assert_eq!(name.parse(), Ok(panel));
        assert!(name.ends_with(&format!("-{}x{}", size.width, size.height)));
        let is_mono = ["ssd1306", "sh1106", "st7565", "ssd1680", "sharp"]
            .iter()
            .any(|it| name.starts_with(it));
        assert_eq!(panel.is_mono(), is_mono);
    }
    assert_eq!(Panel::default().to_string(), "st7789-320x240");
}

#[test]
fn an_unknown_name_lists_the_valid_ones() {
    let message = "st7788".parse::<Panel>().unwrap_err().to_string();
    assert!(message.contains("`st7788`"), "{message}");
    for panel in Panel::ALL {
        assert!(message.contains(&panel.to_string()), "{message}");
    }
}

#[test]
fn the_rated_clock_gives_the_time_on_the_wire() {
    let time = Panel::ILI9341_320X240.spi_clock().time_for(2 * 320 * 240);
    assert_eq!(time, Duration::from_micros(122_880));
}

#[test]
fn a_size_and_a_format_parse_as_they_are_typed() {
    for typed in [
        "172x320:rgb565",
        " 172X320:RGB565 ",
        "172 × 320 : rgb565",
        "0172x320:rgb565",
    ] {
        let panel: Panel = typed.parse().unwrap();
        assert_eq!((panel.name(), panel.size().height), ("172x320:rgb565", 320));
    }
}

#[test]
fn a_size_that_cannot_be_says_why() {
    for (typed, cause) in [
        ("0x64:mono", "from 1 to 2048"),
        ("99999999999x64:mono", "from 1 to 2048"),
        ("2049x64:mono", "from 1 to 2048"),
        (":mono", "a size such as"),
        ("128x64", "one of rgb565,"),
        ("128x64:grey", "gray4"),
        ("128x64:round", "as wide as it is high"),
    ] {
        let message = typed.parse::<Panel>().unwrap_err().to_string();
        assert!(
            message.contains(typed) && message.contains(cause),
            "{message}"
        );
    }
}
