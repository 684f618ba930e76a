// Runs the recipe "An OLED on I2C" on the model of the controller.
{
    use embedded_hal::i2c::{ErrorKind, ErrorType, Operation};
    use ui_sim::{Glass, Panel};
    /// The first byte of a write says whether the rest is data.
    struct Bridge(Glass);
    impl ErrorType for Bridge { type Error = ErrorKind; }
    impl I2c for Bridge {
        fn transaction(&mut self, address: u8, operations: &mut [Operation<'_>]) -> Result<(), ErrorKind> {
            let (0x3C, [Operation::Write([control, bytes @ ..])]) = (address, operations) else { panic!() };
            Ok(self.0.feed(*control == 0x40, bytes))
        }
    }
    let (glass, mut ui) = (Glass::new(Panel::SSD1306_128X64), ui_core::UiBuf::<1>::new());
    ui.set_screen(glass.panel().size(), &ui_core::theme::MONO);
    ui.add_test_card().unwrap();
    struct NoWait;
    impl DelayNs for NoWait { fn delay_ns(&mut self, _: u32) {} }
    let mut oled = start(Bridge(glass.clone()), &mut NoWait).unwrap();
    while refresh(&mut ui, &mut oled, || true).unwrap() != Progress::Done {}
    let card = ui_sim::Picture::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/pictures/card-oled-right.png")).unwrap();
    let inside_bezel = |at| card.pixel(at * 2 + ui_core::Point::new(20, 20)).unwrap();
    assert_eq!(glass.picture(), ui_sim::Picture::from_fn(glass.panel().size(), inside_bezel));
}
