// Plays the lamp of `docs/screen-files.md`.
{
    ui_sim::ScreenFile::open(concat!(env!("OUT_DIR"), "/lamp.json"), &host).unwrap();
    let (mut ui, mut player, mut store) = (lamp::Ui::new(), lamp::player::<lamp::Ui>(), StoreBuf::new());
    ui.set_screen(ui_core::Size::new(320, 240), &ui_core::theme::DARK);
    player.start(&mut ui).unwrap();
    for key in [ui_core::Key::Down, ui_core::Key::Ok] {
        let event = ui.input(key).unwrap();
        handle(&mut ui, &mut player, &mut store, event).unwrap();
    }
    assert_eq!(store.get().level, 10);
}
