//! The readings of the last day under two tabs: as a chart, and as a list.

use ui_core::Length::{Fill, FillLess};
use ui_core::font::icon;
use ui_core::{Anchor, Chart, Id, Label, List, Panel, SafeArea, Tabs, Text, Ui};

use super::View;
use crate::look::{QUIET, Shape, UNMIRRORED};
use crate::{Thermostat, room::SAMPLES, settings::Temperature, words};

const BACK: Id = Id::new("history.back");
const TABS: Id = Id::new("history.tabs");
const CHART: Id = Id::new("history.chart");
const LOG: Id = Id::new("history.log");

static TITLES: [Label; 2] = [words::CHART, words::LOG];

/// The readings are lent, so the `Ui` cannot see that there is a new one.
pub fn repaint(ui: &mut Ui) {
    for element in [CHART, LOG] {
        // Another page may be shown.
        ui.repaint(element).ok();
    }
}

impl Thermostat {
    pub(crate) fn history(&mut self, view: &mut View<'_>) {
        let (look, shape) = (self.look, self.look.shape_on(view.ui()));
        let [beside_key, below_key] =
            [look.key_width, look.key_height].map(|it| FillLess(it + i32::from(look.gap)));
        let is_narrow = shape == Shape::Tall && look.is_mono;
        let book = Panel::column().gap(look.gap).anchor(Anchor::BottomRight);
        view.inside(SafeArea::new().padding(look.margin), |view| {
            if view.add(look.key(icon::CHEVRON_LEFT).id(BACK)).pressed() {
                view.back();
            }
            // One line, or one column, has room for the chart alone.
            match shape {
                Shape::OneLine => {
                    view.inside(book.size(beside_key, Fill), |view| self.chart(view, shape))
                }
                Shape::Column => {
                    view.inside(book.size(Fill, below_key), |view| self.chart(view, shape))
                }
                _ => view.inside(
                    book.size(Fill, if is_narrow { below_key } else { Fill }),
                    |view| {
                        let tabs = Tabs::new(&TITLES).id(TABS).anchor(Anchor::Right);
                        view.add(
                            tabs.size(if is_narrow { Fill } else { beside_key }, look.key_height),
                        );
                        view.once(|ui, _| ui.focus(TABS));
                        // The elements after the tabs are their pages.
                        self.chart(view, shape);
                        // A row has nothing to open, so a press is a quick way out of the long list.
                        if view.add(List::new(SAMPLES).id(LOG)).pressed() {
                            view.act(|ui| ui.focus(BACK));
                        }
                    },
                ),
            };
        });
    }

    fn chart(&self, view: &mut View<'_>, shape: Shape) {
        let (look, readings) = (self.look, self.room.history().iter());
        // In tenths, the whole degrees below and above all readings.
        let low = (readings.clone().min().unwrap_or(0) - 1) / 10 * 10;
        let high = readings.max().unwrap_or(0) / 10 * 10 + 10;
        let has_axes = matches!(shape, Shape::Dial | Shape::Wide) || !look.is_mono;
        let label = |text: Label, anchor| Text::new(text).style(&QUIET).anchor(anchor);
        view.inside(Panel::column().size(Fill, Fill), |view| {
            view.inside(Panel::row().gap(look.gap).size(Fill, Fill), |view| {
                if has_axes {
                    view.inside(Panel::new().height(Fill), |view| {
                        for (tenths, anchor) in
                            [(high, Anchor::TopRight), (low, Anchor::BottomRight)]
                        {
                            view.format(
                                label("".into(), anchor),
                                (Temperature::from_scaled(tenths.into()), "°"),
                            );
                        }
                    });
                }
                let chart = Chart::new(low..=high).id(CHART).filled().size(Fill, Fill);
                view.add(if look.is_mono {
                    chart
                } else {
                    chart.grid(4, 4)
                });
            });
            if !look.is_mono {
                view.inside(Panel::new().width(Fill).style(&UNMIRRORED), |view| {
                    view.add(label(words::DAY_AGO, Anchor::Left));
                    view.add(label(words::NOW, Anchor::Right));
                });
            }
        });
    }
}
