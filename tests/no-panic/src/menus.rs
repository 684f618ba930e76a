//! Editing a model: by the store's own calls, through bound widgets, and in a menu.

use ui_core::format::{TextPart, TextWriter};
use ui_core::model::{
    Clipboard, Conversion, Editor, EditorContext, Fixed, Menu, MenuSpec, Model, Property, Ref,
};
use ui_core::model::{ShortText, Store, StoreBuf, Value, Words};
use ui_core::{Bar, Choice, Data, Error, Event, Handle, Id, Label, NumberField, Slider, Text};
use ui_core::{TextEntry, Toggle, Ui};

use crate::tree::element;
use crate::{any, keep, keep_all};

#[derive(Clone, Model)]
enum Mode {
    Off,
    Heat,
}

#[derive(Clone, Model)]
#[model(editor = Minutes)]
struct Minutes(u16);

impl Editor<Self> for Minutes {
    fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
        ui.add(NumberField::of(cx.property()).parent(row)).map(drop)
    }

    fn write(_: &Self, cx: &EditorContext<'_>, writer: &mut TextWriter<'_>) {
        keep(cx.draft::<Mode>(property()));
        cx.usual().write_to(writer);
    }
}

#[derive(Clone, Model)]
struct Profile {
    #[model(not_inherited, default = "Day")]
    name: ShortText<10>,
    #[model(prototype)]
    like: Ref<Self>,
    #[model(range = 5..=30, step = 0.5, unit = "°C", default = 21.5)]
    target: Fixed<1>,
    start: Minutes,
}

#[derive(Clone, Model)]
#[model(check = |_: &Self| any(Ok(())))]
pub struct Settings {
    #[model(read_only, shown_if = |_: &Self| any(true), enabled_if = |_: &Self| any(true))]
    serial: u16,
    #[model(convert = |_: &Self| any(Some(conversion())))]
    heat: i16,
    #[model(range = 1..=10, editor = Slider)]
    brightness: u8,
    sound: bool,
    mode: Mode,
    profiles: [Profile; 3],
    #[model(default = Ref::to("profiles.0"))]
    active: Ref<Profile>,
}

pub static MENU: MenuSpec = MenuSpec::new(ROOT, Label::new("Settings"));

fn conversion() -> Conversion {
    Conversion::to(any(Label::new("")))
        .times(any(0), any(0))
        .plus(any(0))
        .decimals(any(0))
}

const ROOT: Property = Property::root::<Settings>();

fn property() -> Property {
    any(ROOT)
}

pub fn store(_: &mut Ui) {
    let buffer = &mut StoreBuf::<Settings>::new();
    let buffer = any(buffer);
    keep(buffer.edit(|draft| keep(draft)));
    keep_all![buffer.draft(), buffer.get().active.get(buffer.get())];

    let store: &mut Store = any(&mut **buffer);
    keep_all![
        store.set(property(), any(Value::Number(0))),
        store.reset(property())
    ];
    keep_all![store.value(property()), store.draft_value(property())];
    keep_all![store.is_overridden(property()), store.has_draft()];
    keep_all![store.commit(), store.amend(), store.undo(), store.redo()];
    keep_all![store.check(), store.refusal()];
    store.restore_factory();
    store.cancel();

    let clipboard = &mut Clipboard::<8>::new();
    keep(store.copy(property(), clipboard));
    keep(store.paste(property(), any(clipboard)));

    keep_all![store.revision(), store.can_undo(), store.can_redo()];
    keep(any(&*clipboard).suits(property()));
}

pub fn values(_: &mut Ui) {
    let (fixed, label) = (|| Fixed::<2>::from_scaled(any(0)), || any(Label::new("")));
    let words = any(Words::ENGLISH).on_and_off(label(), label());
    keep_all![
        (fixed() + fixed() - fixed()).scaled(),
        words.none(label()).reset(label()),
        Ref::<Profile>::from_id(any(Id::NONE)),
        Ref::<Profile>::to(any("")),
        ui_core::model::buffer_size::<Settings>(),
        (property().id(), property().label(), property().index()),
        (property().is_hidden(), property().is_prototype()),
        (property().labels(), property().variants()),
        property().children().for_each(keep),
    ];
    keep_all![property().find(any(Id::NONE)), property().child(any(0))];
    keep_all![property().kind(), property().can_refer_to(property())];
    keep_all![
        ShortText::<5>::new(any("")),
        any(ShortText::<5>::EMPTY).as_str()
    ];
}

pub fn bindings(ui: &mut Ui) {
    keep_all![
        ui.add(Slider::of(property())),
        ui.add(NumberField::of(property())),
        ui.add(Choice::of(property())),
        ui.add(Toggle::of(property())),
        ui.add(TextEntry::of(property())),
        ui.add(Text::new("").bind(property())),
        ui.add(Bar::new(property().range()).exposed()),
    ];
    keep_all![ui.value(element()), ui.set_value(element(), any(0))];
    keep(ui.get(element()).map(|it| it.bookmark()));
    keep(ui.resume(element(), any(ui_core::widget::Bookmark([0; 2]))));
}

pub fn menu(ui: &mut Ui) {
    keep(
        MenuSpec::new(property(), any(Label::new("")))
            .jumping()
            .untitled(),
    );
    keep(ui.add_menu(Menu::new(any(&MENU))));
    keep(ui.add(Text::new("").under(property())));

    let buffer = &mut StoreBuf::<Settings>::new();
    keep(&*buffer as &dyn Data);
    let store: &mut Store = any(&mut **buffer);
    store.set_words(any(&Words::ENGLISH));
    store.hold_draft();
    keep_all![store.handle(ui, any(Event::Back)), store.show(ui)];
}
