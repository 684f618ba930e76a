//! A view with every call, in a runner that saves.

use ui_core::model::{Fixed, Menu, ShortText, Storage, Store, StoreBuf};
use ui_core::storyboard::Player;
use ui_core::{
    Data, Decimal, Dialog, Direction, Instant, Key, Label, Labels, PopupMenu, Quantity, Runner,
    Size, Slider,
};
use ui_core::{Stimulus, Strip, Toast, Transition, Ui, View, ViewApp, Viewer, theme};

use crate::menus::{MENU, Settings};
use crate::storage::Flash;
use crate::storyboards::Board;
use crate::tree::element;
use crate::{any, keep, keep_all};

struct Everything(StoreBuf<Settings>, Player<Board, 4, 3>);

impl ViewApp for Everything {
    type Page = u8;

    fn view(&mut self, view: &mut View<'_, u8>) {
        let (label, labels) = (|| any(Label::new("")), || any(Labels::from(&[""])));
        view.pages(|view, page| {
            view.scroll(|view| view.keyed(page, |view| keep(view.button(label()).pressed())));
            view.column(|view| keep(view.label(label())));
            view.row(|view| keep(view.text(Decimal::new(any(0)))));
        });
        keep_all![
            view.bar(any(0), any(0..=1)),
            view.toggle(label(), any(&mut false)),
            view.checkbox(label(), any(&mut false)),
            view.slider(label(), any(&mut 0_u8), any(0..=1)),
            view.number(
                label(),
                any(&mut Fixed::<1>::from_scaled(0)),
                any(const { &Quantity::new(0..=1) })
            ),
            view.choice(label(), any(&mut 0_usize), labels()),
            view.add_row(label(), Slider::new(0..=1).enabled(any(true))),
            view.entry(label(), &mut any(ShortText::<8>::EMPTY)),
            view.question(Dialog::new(), label(), |view| keep(view.button(label()))),
            view.popup(PopupMenu::new(labels()), keep),
            view.toast(Toast::new(label())),
            view.menu(Menu::new(any(&MENU)), |view| keep(view.label(label()))),
            view.play(&mut self.1),
            (view.event(), view.back_pressed(), view.page()),
            (view.open(any(0)), view.back(), view.replace(any(0))),
            (
                view.plain(|_, _| any(Ok(()))),
                view.once(|_, _| any(Ok(())))
            ),
            view.act(|_| any(Ok(()))),
        ];
    }

    fn data(&self) -> &dyn Data {
        &self.0
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.0)
    }
}

pub fn run(ui: &mut Ui) {
    let push = any(Transition::push(Direction::Left));
    let app = Viewer::new(Everything(StoreBuf::new(), Player::new(Board)));
    let app = app.transitions(push, push).inside(element());
    let mut runner = Runner::saving(ui, app, Storage::new(Flash::<4>, any(0..0)), [0; 64]);
    let mut words = [0; 64];
    keep_all![
        any(&mut runner).watch(|event| keep(event)),
        any(&mut runner).start(any(Size::zero()), any(&theme::MONO)),
        any(&mut runner).turn(
            any(Instant::from_millis(0)),
            any(Some(Stimulus::from(Key::Ok)))
        ),
        any(&mut runner).resize(any(Size::zero())),
        any(&mut runner)
            .frame(&mut Strip::rgb565(&mut words))
            .send(|_| any(Ok::<_, ()>(()))),
        any(&mut runner).parts().1.pages_mut().open(any(0)),
        any(&mut runner)
            .saver_and_settings()
            .map(|(saver, store)| saver.save(store)),
        any(&runner).deadline(),
    ];
}
