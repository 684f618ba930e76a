// Runs the recipe "A backlight timeout".
{
    struct Duty(u16);
    impl embedded_hal::pwm::ErrorType for Duty { type Error = core::convert::Infallible; }
    impl SetDutyCycle for Duty {
        fn max_duty_cycle(&self) -> u16 { 100 }
        fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Self::Error> { Ok(self.0 = duty) }
    }
    let (mut ui, mut light) = (ui_core::UiBuf::<1>::new(), Backlight { pwm: Duty(0), is_lit: false });
    let back = Input::Press(ui_core::Key::Back);
    let wait = |ui: &mut Ui, light: &mut Backlight<Duty>, time| {
        ui.update(Millis::ZERO);
        ui.update(Millis::new(time));
        ui.next_event().into_iter().for_each(|event| light.event(event));
        light.pwm.0
    };
    light.wake(&mut ui)?;
    assert_eq!(wait(&mut ui, &mut light, 29_999), 100);
    assert_eq!(light.input(&mut ui, back)?, Some(Event::Back));
    assert_eq!(wait(&mut ui, &mut light, 29_999), 100);
    assert_eq!(wait(&mut ui, &mut light, 1), 0);
    assert_eq!((light.input(&mut ui, back)?, light.pwm.0), (None, 100));
}
