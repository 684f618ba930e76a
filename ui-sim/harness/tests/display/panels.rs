//! Every panel, by name and by its clock.

use std::time::Duration;

use ui_harness::Panel;

#[test]
fn a_name_parses_back_and_tells_the_size() {
    for &panel in Panel::ALL {
        let (name, size) = (panel.to_string(), panel.size());
        assert_eq!(name.parse(), Ok(panel));
        assert!(name.ends_with(&format!("-{}x{}", size.width, size.height)));
        assert_eq!(panel.is_mono(), name.starts_with("ssd1306"));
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
