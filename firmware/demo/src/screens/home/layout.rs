//! Where the parts of the home page go, on each shape of panel.

use ui_core::Length::{Fill, FillLess};
use ui_core::{Anchor, Button, Decimal, Element, Panel, Style, Text};

use crate::look::{CONTROL, Shape};
use crate::{Thermostat, screens::View};

fn text() -> Element<Text> {
    Text::new("").align(Anchor::Center).centered()
}

fn button() -> Element<Button> {
    Button::new("").centered()
}

impl Thermostat {
    pub(super) fn arrange_home(&mut self, view: &mut View<'_>) {
        let (look, shape) = (self.look, self.look.shape_on(view.ui()));
        let side = Panel::column().gap(look.gap);
        view.inside(
            Panel::new().padding(look.margin).size(Fill, Fill),
            |view| match shape {
                Shape::Dial => self.around_dial(view),
                Shape::Disc => self.within_dial(view),
                // The open end of the dial reaches below the screen, or behind the controls.
                Shape::Wide => {
                    let side = side.size(FillLess(look.dial + i32::from(look.gap)), Fill);
                    self.beside_dial(view, look.dial, side.anchor(Anchor::Right));
                }
                Shape::Tall => {
                    let dial = view.ui().screen().width() - 2 * i32::from(look.margin);
                    let side = side.size(Fill, FillLess(dial - dial / 12));
                    self.beside_dial(view, dial, side.anchor(Anchor::Bottom));
                }
                Shape::Column => {
                    _ = view.inside(side.size(Fill, Fill), |view| self.in_column(view))
                }
                Shape::TwoLines | Shape::OneLine => self.in_lines(view, shape),
            },
        );
    }

    fn around_dial(&mut self, view: &mut View<'_>) {
        let (look, screen) = (self.look, view.ui().screen());
        // On a high screen, the clock and the humidity have a line of their own.
        let square = screen.width().min(look.dial + 16);
        let drop = (screen.height() - square).max(0) / 2 - i32::from(look.margin);
        self.dial(
            view,
            Panel::new().anchor(Anchor::Top).offset(0, drop),
            look.dial,
            &|this, view| {
                Self::name(view, text().width(look.dial / 2));
                this.reading(view, &look.reading);
                this.status(view, button().width(look.dial * 4 / 7), true);
            },
        );
        self.clock(view, text().anchor(Anchor::TopLeft));
        self.humidity(view, text().anchor(Anchor::TopRight));
        let room = screen.width() - 2 * (i32::from(look.margin) + look.key_width + 1);
        let target = self.target().height(look.key_height).anchor(Anchor::Bottom);
        view.add(if room < 80 {
            target.width(room).style(&CONTROL)
        } else {
            target
        });
        self.keys(view, &Element::anchor);
    }

    fn within_dial(&mut self, view: &mut View<'_>) {
        let look = self.look;
        let side = view.ui().screen().width() - 2 * i32::from(look.margin);
        self.dial(view, Panel::new().centered(), side, &|this, view| {
            view.inside(Panel::row().gap(2).centered(), |view| {
                this.keys(view, &|key, _| key.height(look.line + 8));
            });
            this.reading(view, &look.reading);
            this.status(view, button().width(side * 4 / 7), true);
        });
        self.clock(view, text().anchor(Anchor::Top).offset(0, look.line));
        view.add(
            self.target()
                .style(&CONTROL)
                .anchor(Anchor::Bottom)
                .offset(0, -look.line / 2),
        );
    }

    fn beside_dial(&mut self, view: &mut View<'_>, dial: i32, side: Element<Panel>) {
        let look = self.look;
        self.dial(view, Panel::new(), dial, &|this, view| {
            this.clock(view, text());
            this.reading(
                view,
                if dial < 70 {
                    &look.title
                } else {
                    &look.reading
                },
            );
            this.humidity(view, text());
        });
        view.inside(side, |view| {
            Self::name(view, text().size(Fill, Fill));
            self.status(view, button().size(Fill, Fill), true);
            view.add(self.target().size(Fill, Fill));
            let keys = Panel::row().gap(look.gap).size(Fill, Fill);
            view.inside(keys, |view| self.keys(view, &|key, _| key.size(Fill, Fill)));
        });
    }

    fn in_lines(&mut self, view: &mut View<'_>, shape: Shape) {
        let look = self.look;
        let line = Panel::row().gap(look.gap).width(Fill);
        if shape == Shape::TwoLines {
            view.inside(line, |view| {
                self.reading(view, &look.reading);
                self.status(view, button().width(Fill), true);
            });
        }
        view.inside(line.anchor(Anchor::Bottom), |view| {
            if shape == Shape::OneLine {
                self.reading(view, &look.reading);
            }
            view.add(self.target().size(Fill, look.key_height));
            self.keys(view, &|key, _| key);
        });
    }

    fn in_column(&mut self, view: &mut View<'_>) {
        // Two digits are all that the narrowest panel holds.
        let has_tenths = view.ui().screen().width() >= 32;
        match has_tenths {
            true => self.reading(view, &Style::PLAIN),
            false => _ = view.format(text(), Decimal::new((self.air().scaled() + 5) / 10)),
        }
        self.status(view, button().size(Fill, Fill), false);
        match has_tenths {
            true => _ = view.add(self.target().size(Fill, Fill)),
            false => self.whole_target(view),
        }
        self.keys(view, &|key, _| key.size(Fill, Fill));
    }
}
