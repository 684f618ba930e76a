//! Adding, changing and reading elements.

use ui_core::SafeArea;
use ui_core::widget::Widget;
use ui_core::{Anchor, Bar, Button, Element, Handle, Id, Length, Millis, Padding, Panel, Pool};
use ui_core::{Rect, Selector, Size, Style, Text, Ui, theme};

use crate::{any, keep, keep_all};

/// Any handle or name.
pub fn element() -> Selector {
    any(any(Id::NONE).into())
}

/// Adds an element with any properties, and edits its widget.
pub fn add<W: Widget>(ui: &mut Ui, new: Element<W>, edit: impl FnOnce(&mut W)) {
    // By this `cargo xtask no-panic` sees that no widget is left out.
    keep(core::any::type_name::<(W,)>());
    let length = || any(Length::Fit);
    let placed = new.parent(element()).anchor(any(Anchor::Top));
    let placed = placed.offset(any(0), any(0)).size(length(), length());
    let marked = placed.id(Id::new(any(""))).tag(any(0)).depth(any(0));
    keep_all![
        new.centered().rect(any(Rect::EMPTY)),
        new.hidden().disabled().overlay().modal().exposed(),
        new.within(any(Id::NONE), any(None)),
        ui.add_with(any(new), |_, _| any(Ok(()))),
        ui.add(any(marked.style(any(&Style::PLAIN)))),
    ];
    if let Ok(handle) = ui.find_as::<W>(element()) {
        keep_all![ui.widget(any(handle)), any(handle) == handle.untyped()];
        keep(ui.animate_value(any(handle), any(0), any(Millis::ZERO)));
        keep(ui.edit(any(handle)).map(|mut widget| edit(&mut widget)));
    }
}

pub fn build(ui: &mut Ui) {
    let (anchor, range) = (|| any(Anchor::Top), || any(0..=1));
    ui.set_screen(any(Size::zero()), any(&theme::DARK));
    ui.set_design_size(any(Some(Size::zero())));
    keep_all![ui.viewport(), ui.unscaled(any(0))];
    ui.set_theme(any(&theme::LIGHT));

    keep_all![Panel::new(), Panel::row(), Text::new(any("")).text(any(""))];
    add(ui, SafeArea::row().gap(any(0)).padding(any(0)), |_| ());
    add(ui, Panel::column().gap(any(0)).padding(any(0)), |panel| {
        panel.set_gap(any(0));
        panel.set_padding(any(Padding::NONE));
    });
    add(ui, Text::new(any("")).align(anchor()), |text| {
        text.set_align(anchor());
    });
    let button = Button::new(any("")).align(anchor()).long_press();
    add(ui, button, |button| {
        button.set_align(anchor());
        button.set_long_press(any(true));
    });
    add(ui, Bar::new(range()).value(any(0)), |bar| {
        bar.set_range(range());
        bar.set_value(any(0));
        keep_all![bar.value(), bar.range()];
    });
}

pub fn change(ui: &mut Ui) {
    keep_all![
        ui.repaint(element()),
        ui.repaint_area(element(), any(Rect::EMPTY)),
        ui.show(element()),
        ui.hide(element()),
        ui.toggle(element()),
        ui.set_visible(element(), any(true)),
        ui.set_enabled(element(), any(true)),
        ui.set_tag(element(), any(0)),
        ui.set_style(element(), any(&Style::PLAIN)),
        ui.set_depth(element(), any(None)),
        ui.set_anchor(element(), any(Anchor::Top)),
        ui.set_offset(element(), any(0), any(0)),
        ui.set_width(element(), any(Length::Fit)),
        ui.set_height(element(), any(0)),
        ui.reparent(element(), element()),
        ui.unparent(element()),
        ui.remove(element()),
        ui.remove_children(element()),
    ];
    any(&mut *ui).clear();
    any(&mut *ui).layout();
    any(&mut *ui).update(any(Millis::ZERO));
    any(&mut *ui).repaint_all();
}

pub fn read(ui: &mut Ui) {
    let usage = ui.usage(any(Pool::Text));
    keep_all![usage.used(), usage.peak(), usage.capacity()];
    keep_all![
        ui.set_still(any(true)),
        ui.set_safe_margin(any(0)),
        ui.safe_area(),
        ui.is_still()
    ];
    keep_all![ui.theme(), ui.screen(), ui.deadline()];
    keep(ui.find(any(Id::NONE)).map(<Handle as Into<Selector>>::into));
    for info in ui.elements().chain(ui.get(element())) {
        keep_all![
            info.handle(),
            info.id().to_hash(),
            info.parent(),
            info.children().count(),
            info.next_sibling(),
            info.contains(element()),
            info.visible_rect(),
            info.tag(),
            info.depth(),
            info.text(),
            info.rect(),
            info.is_hidden(),
            info.is_visible(),
            info.is_enabled(),
            info.is_focusable(),
            info.is_adjustable(),
            info.cursor(),
            (info.pooled_bytes(), info.is_overlay(), info.is_drawn()),
            (info.style(), info.anchor(), info.offset()),
            (info.width(), info.height(), info.own_depth()),
            (info.is_exposed(), info.is_disabled()),
        ];
    }
}
