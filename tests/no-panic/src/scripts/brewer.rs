// Made by `ui-build` from a screen file.

#[allow(unused_imports)]
pub use self::generated::*;

#[rustfmt::skip]
#[allow(unused, missing_docs, nonstandard_style, private_interfaces, unreachable_pub, unused_qualifications, unused_results)]
#[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction)]
mod generated {

/// The file's screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Busy,
}

/// What the file's actions send to the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Filled,
}

/// The file's languages, for `Ui::set_language`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    En,
    De,
}

impl From<Language> for ::ui_core::Language {
    fn from(language: Language) -> Self {
        match language {
            Language::En => ::ui_core::Language::new(0),
            Language::De => ::ui_core::Language::new(1).with_locale(&const { ::ui_core::Locale::named("de") }),
        }
    }
}

/// The elements that the largest screen takes.
pub const ELEMENTS: usize = 18;
/// The bytes of formatted text that any screen takes at most.
pub const TEXT: usize = {
    let mut most = 0;
    let (mut sum, mut longest) = (0, 0);
    let bytes = 28;
    sum += bytes;
    if bytes > longest { longest = bytes }
    let bytes = 20;
    sum += bytes;
    if bytes > longest { longest = bytes }
    let bytes = 12;
    sum += bytes;
    if bytes > longest { longest = bytes }
    let bytes = 32;
    sum += bytes;
    if bytes > longest { longest = bytes }
    let bytes = 0 + 1 + ::ui_core::model::script::text_bytes(const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:29:52: the model has no property \"target\"") }, ::ui_core::model::Property::root::<crate::app::Settings>()) + ::ui_core::model::script::text_bytes(const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:29:68: the model has no property \"mode\"") }, ::ui_core::model::Property::root::<crate::app::Settings>());
    sum += bytes;
    if bytes > longest { longest = bytes }
    let bytes = 16;
    sum += bytes;
    if bytes > longest { longest = bytes }
    if sum + longest > most { most = sum + longest }
    let (mut sum, mut longest) = (0, 0);
    let bytes = 13;
    sum += bytes;
    if bytes > longest { longest = bytes }
    if sum + longest > most { most = sum + longest }
    2 * most
};
/// The links that any screen takes at most.
pub const LINKS: usize = 0;
/// The timers and tweens that run at one time.
pub const MOTIONS: usize = 9;

/// A `UiBuf` with room for these screens, and nothing else.
pub type Ui = ::ui_core::UiBuf<ELEMENTS, TEXT, LINKS, MOTIONS>;

/// Plays these screens.
pub type Player<F> = ::ui_core::storyboard::Player<Screens, 8, 6, Scripts<F>>;

/// A player for a `UiBuf` of the type `U`. If that is too small, the app does not build.
#[inline(always)]
pub const fn player<U: ::ui_core::Capacity, F: Functions>(functions: F) -> Player<F> {
    const {
        assert!(U::ELEMENTS >= ELEMENTS, "the UiBuf is too small: these screens need 18 ELEMENTS");
        assert!(U::TEXT >= TEXT, "the UiBuf is too small: these screens need more bytes of TEXT, as many as their constant `TEXT`");
        assert!(U::LINKS >= LINKS, "the UiBuf is too small: these screens need 0 LINKS");
        assert!(U::MOTIONS >= MOTIONS, "the UiBuf is too small: these screens need 9 MOTIONS");
    }
    Player::with_scripts(Screens, Scripts::new(functions)).transitions(::ui_core::Transition::push(::ui_core::Direction::Left).duration(::ui_core::Millis::new(200)), ::ui_core::Transition::push(::ui_core::Direction::Right).duration(::ui_core::Millis::new(200)))
}

/// The file's screens and rules.
#[derive(Clone, Copy, Debug)]
pub struct Screens;

impl ::ui_core::storyboard::Storyboard for Screens {
    type Screen = Screen;
    type Message = Event;

    fn first(&self) -> Screen {
        Screen::Home
    }

    fn prepare(&self, ui: &mut ::ui_core::Ui) {
        ui.replace_theme(const { &[const { &[&const { ::ui_core::theme::DARK }, &const { ::ui_core::theme::DARK.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_8X13 as &dyn ::ui_core::font::Chainable, &assets::FONT_4D4FE126511F407F as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::LIGHT }, &const { ::ui_core::theme::LIGHT.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_8X13 as &dyn ::ui_core::font::Chainable, &assets::FONT_4D4FE126511F407F as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::MONO }, &const { ::ui_core::theme::MONO.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_6X10 as &dyn ::ui_core::font::Chainable, &assets::FONT_C7B00D063DFEBD93 as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::LCD }, &const { ::ui_core::theme::LCD.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_6X10 as &dyn ::ui_core::font::Chainable, &assets::FONT_C7B00D063DFEBD93 as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::GRAY }, &const { ::ui_core::theme::GRAY.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_6X10 as &dyn ::ui_core::font::Chainable, &assets::FONT_C7B00D063DFEBD93 as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::PAPER }, &const { ::ui_core::theme::PAPER.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_8X13 as &dyn ::ui_core::font::Chainable, &assets::FONT_4D4FE126511F407F as &dyn ::ui_core::font::Chainable] }) }) }] }, const { &[&const { ::ui_core::theme::PAPER_RED }, &const { ::ui_core::theme::PAPER_RED.font(&const { ::ui_core::font::Chain::new(const { &[&::ui_core::font::FIXED_8X13 as &dyn ::ui_core::font::Chainable, &assets::FONT_4D4FE126511F407F as &dyn ::ui_core::font::Chainable] }) }) }] }] });
    }

    fn shared_rules(&self) -> &[::ui_core::storyboard::Rule<Event, Screen>] {
        const { &[
            ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::send(Event::Filled)),
            ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Stop, ::ui_core::storyboard::Action::stop_timer(const { ::ui_core::Id::new("brewer::idle") })),
            ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("brewer::idle") }, ::ui_core::storyboard::Trigger::Timer, ::ui_core::storyboard::Action::back()),
        ] }
    }

    fn add_root(&self, screen: Screen, ui: &mut ::ui_core::Ui, parent: Option<::ui_core::Selector>) -> Result<::ui_core::Handle, ::ui_core::Error> {
        match screen {
            Screen::Home => Ok(ui.add(::ui_core::Panel::column().width(::ui_core::Length::Fill).height(::ui_core::Length::Fill).within(::ui_core::Id::NONE, parent))?.untyped()),
            Screen::Busy => Ok(ui.add(::ui_core::Panel::new().width(::ui_core::Length::Fill).height(::ui_core::Length::Fill).id(::ui_core::Id::unnamed(2316697609)).within(::ui_core::Id::NONE, parent))?.untyped()),
        }
    }

    fn fill(&self, screen: Screen, ui: &mut ::ui_core::Ui, root: ::ui_core::Handle) -> Result<(), ::ui_core::Error> {
        match screen {
            Screen::Home => {
                let in_0 = root.untyped();
                ui.add(::ui_core::Button::new(::ui_core::Label::new("")).id(const { ::ui_core::Id::new("go") }).parent(in_0))?;
                ui.add_row(::ui_core::Label::new(""), ::ui_core::Slider::new(0..=3).id(::ui_core::Id::unnamed(2316697603)).exposed().parent(in_0))?;
                ui.add(::ui_core::Choice::new(const { &[::ui_core::Label::new("espresso"), ::ui_core::Label::new("self")] }).id(::ui_core::Id::unnamed(2316697604)).exposed().parent(in_0))?;
                ui.add(::ui_core::Toggle::new(::ui_core::Label::new("")).id(::ui_core::Id::unnamed(2316697605)).exposed().parent(in_0))?;
                ui.add(::ui_core::TextEntry::new(::ui_core::Label::new("")).max_len(16).id(::ui_core::Id::unnamed(2316697606)).parent(in_0))?;
                ui.add(::ui_core::Text::new(::ui_core::Label::new("")).id(const { ::ui_core::Id::new("target") }).parent(in_0))?;
                ui.add_question(::ui_core::Dialog::new().reusable().id(::ui_core::Id::unnamed(2316697608)).parent(in_0), ::ui_core::Label::new(""), [])?;
                Ok(())
            }
            Screen::Busy => {
                let in_8 = root.untyped();
                ui.add(::ui_core::Text::new(::ui_core::Label::new("")).id(const { ::ui_core::Id::new("note") }).parent(in_8))?;
                ui.add(::ui_core::Bar::new(0..=100).offset(0, 20).id(const { ::ui_core::Id::new("meter") }).exposed().parent(in_8))?;
                ui.add(::ui_core::Bar::new(0..=100).id(::ui_core::Id::unnamed(2316697612)).exposed().parent(in_8))?;
                Ok(())
            }
        }
    }

    fn rules(&self, screen: Screen) -> &[::ui_core::storyboard::Rule<Event, Screen>] {
        match screen {
            Screen::Home => const { &[
                ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::open(Screen::Busy)),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("go") }, ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::run(0)),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::focus(const { ::ui_core::Id::new("go") })),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(2316697605), ::ui_core::storyboard::Trigger::Change, ::ui_core::storyboard::Action::run(1)),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::show(::ui_core::Id::unnamed(2316697608))),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::close_dialog(::ui_core::Id::unnamed(2316697608))),
            ] },
            Screen::Busy => const { &[
                ::ui_core::storyboard::Rule::new(::ui_core::Id::NONE, ::ui_core::storyboard::Trigger::Script, ::ui_core::storyboard::Action::set_style(const { ::ui_core::Id::new("note") }, &const { (*<::ui_core::Text as ::ui_core::widget::Widget>::STYLE).text(::ui_core::Color::ACCENT) })),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(2316697609), ::ui_core::storyboard::Trigger::Open, ::ui_core::storyboard::Action::start_repeating_timer(const { ::ui_core::Id::new("brewer:busy:tick") }, ::ui_core::Millis::new(1000))),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(2316697609), ::ui_core::storyboard::Trigger::Leave, ::ui_core::storyboard::Action::stop_timer(const { ::ui_core::Id::new("brewer:busy:tick") })),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("brewer:busy:tick") }, ::ui_core::storyboard::Trigger::Timer, ::ui_core::storyboard::Action::run(2)),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(2316697609), ::ui_core::storyboard::Trigger::Open, ::ui_core::storyboard::Action::start_timer(const { ::ui_core::Id::new("brewer::idle") }, ::ui_core::Millis::new(60000))),
            ] },
        }
    }

    fn kept(&self) -> &[::ui_core::storyboard::Kept<Screen>] {
        const { &[
            ::ui_core::storyboard::Kept::actions(Screen::Busy, const { ::ui_core::Id::new("note") }, 1),
            ::ui_core::storyboard::Kept::text(Screen::Busy, const { ::ui_core::Id::new("note") }, 13),
            ::ui_core::storyboard::Kept::value(Screen::Busy, const { ::ui_core::Id::new("meter") }),
        ] }
    }
}

/// An enum for each variable that is a choice. Those with the same options share the first one's.
pub mod choices {
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drink {
    Espresso,
    Self_,
}

impl Drink {
    pub(super) const fn nth(index: i32) -> Self {
        match index { ..=0 => Self::Espresso, _ => Self::Self_ }
    }
}
}

/// The file's variables: `Player::variables` reads them, and `Player::edit` changes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variables {
    pub cups: i32,
    pub drink: choices::Drink,
    pub heat: ::ui_core::model::Fixed<1>,
    pub last: choices::Drink,
    pub name: ::ui_core::model::ShortText<16>,
    pub type_: bool,
}

/// The state of the file's scripts.
pub struct Scripts<F> {
    variables: Variables,
    m6: i32,
    m7: i32,
    m8: i32,
    m9: ::ui_core::model::ShortText<16>,
    m10: bool,
    m11: i32,
    m12: i32,
    m13: i32,
    m14: i32,
    m15: i32,
    m16: i32,
    /// What the app has supplied.
    pub functions: F,
}

impl<F: Functions> Scripts<F> {
    const fn new(functions: F) -> Self {
        Self { variables: Variables { cups: 0, drink: choices::Drink::Espresso, heat: ::ui_core::model::Fixed::from_scaled(215), last: choices::Drink::Espresso, name: const { match ::ui_core::model::ShortText::new("\"); panic!(\"") { Some(it) => it, None => ::ui_core::model::ShortText::EMPTY } }, type_: false, }, m6: 0, m7: 0, m8: 0, m9: ::ui_core::model::ShortText::EMPTY, m10: false, m11: 0, m12: 0, m13: 0, m14: 0, m15: 0, m16: 0, functions }
    }
}

/// The functions that the file declares and the app supplies.
pub trait Functions {
    fn measure(&mut self, probe: &str, near: ::ui_core::model::Fixed<1>) -> ::ui_core::model::Fixed<1>;
    fn owner(&mut self, ) -> ::ui_core::model::ShortText<128>;
}

impl<F: Functions> Scripts<F> {
    fn f0(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>, mut l0: ::ui_core::model::script::AnyText, mut l1: i32, mut l2: choices::Drink) -> Result<::ui_core::model::script::AnyText, ::ui_core::Error> {
        Ok(({ let (a0, ) = (({ self.variables.last = l2;
            self.variables.name = { let text = l0; let short: ::ui_core::model::ShortText<16> = ::ui_core::model::script::short(cx.ui, &text); short };
            (({ let (a0, ) = (l2, ); let labels: &[::ui_core::Label] = const { &[::ui_core::Label::new("espresso"), ::ui_core::Label::new("self")] }; labels.get(a0 as usize).copied().unwrap_or(::ui_core::Label::new("")) }), (::ui_core::Label::new(" at "), ({ let (a0, ) = (l1, ); ::ui_core::Decimal::new(a0).digits(1).decimals(1) }))) }), ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }))
    }

    fn f1(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>, mut l0: ::ui_core::model::script::AnyText, mut l1: i32) -> Result<i32, ::ui_core::Error> {
        Ok(Functions::measure(&mut self.functions, l0.as_str(), ::ui_core::model::Fixed::from_scaled(l1)).scaled())
    }

    fn f2(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<::ui_core::model::script::AnyText, ::ui_core::Error> {
        Ok(Functions::owner(&mut self.functions))
    }

    fn f3(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>, mut l0: i32) -> Result<i32, ::ui_core::Error> {
        Ok(({ self.variables.cups = <i32 as Ord>::min(i32::saturating_add(self.variables.cups, l0), (3_i32));
            (if ({ let (a0, a1, ) = (self.variables.cups, (3_i32), ); a0 >= a1 }) { ({ ({ ({ (cx.act_shared(0)?) }) }) }) } else { () });
            self.variables.cups }))
    }

    fn f4(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>, mut l0: i32, mut l1: i32) -> Result<i32, ::ui_core::Error> {
        Ok(i32::saturating_add(::ui_core::storyboard::script::clamp(::ui_core::storyboard::script::remainder(::ui_core::storyboard::script::divide(i32::saturating_mul(i32::saturating_abs(i32::saturating_neg(l0)), l1), i32::saturating_sub(l0, l1)), <i32 as Ord>::max(l0, l1)), l0, l1), ({ let (a0, ) = (({ let (a0, a1, a2, ) = (({ let (a0, a1, ) = (({ let (a0, a1, ) = (({ let (a0, a1, ) = (({ let (a0, ) = (({ let (a0, ) = (({ let (a0, a1, ) = (({ let (a0, a1, ) = (({ let (a0, ) = (self.variables.heat.scaled(), ); ::ui_core::storyboard::script::Precise::new(a0, 1) }), ({ let (a0, ) = (l1, ); ::ui_core::storyboard::script::Precise::new(a0, 0) }), ); ::ui_core::storyboard::script::Precise::over(a0, a1) }), ({ let (a0, ) = ((5_i32), ); ::ui_core::storyboard::script::Precise::new(a0, 1) }), ); ::ui_core::storyboard::script::Precise::times(a0, a1) }), ); ::ui_core::storyboard::script::Precise::abs(a0) }), ); ::ui_core::storyboard::script::Precise::negated(a0) }), ({ let (a0, ) = ((7_i32), ); ::ui_core::storyboard::script::Precise::new(a0, 0) }), ); ::ui_core::storyboard::script::Precise::remainder(a0, a1) }), ({ let (a0, ) = ((1_i32), ); ::ui_core::storyboard::script::Precise::new(a0, 0) }), ); ::ui_core::storyboard::script::Precise::plus(a0, a1) }), ({ let (a0, ) = (self.variables.heat.scaled(), ); ::ui_core::storyboard::script::Precise::new(a0, 1) }), ); ::ui_core::storyboard::script::Precise::minus(a0, a1) }), ({ let (a0, ) = ((0_i32), ); ::ui_core::storyboard::script::Precise::new(a0, 0) }), ({ let (a0, ) = ((9_i32), ); ::ui_core::storyboard::script::Precise::new(a0, 0) }), ); ::ui_core::storyboard::script::Precise::within(a0, a1, a2) }), ); a0.round(0) })))
    }

    fn f5(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<(), ::ui_core::Error> {
        Ok(({ ({ let (a0, ) = (i32::saturating_add((::ui_core::model::script::number(cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:25: the model has no property \"target\"") }, 1)?), (5_i32)), ); ::ui_core::model::script::set_number(cx.store.as_deref_mut(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:10: the model has no property \"target\"") }, a0 as i32, 1)? });
            ({ let (a0, ) = (({ let (a0, ) = ((({ let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::text_of(cx.ui, const { ::ui_core::Id::new("note") })?; text }), ({ let (a0, ) = (self.variables.cups, ); ::ui_core::Decimal::new(a0).digits(1).decimals(0) })), ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), ); ::ui_core::model::script::set_text(cx.store.as_deref_mut(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("room")).expect("brewer.json:36:10: the model has no property \"room\"") }, &a0)? });
            ({ let (a0, ) = (({ let (a0, ) = ((::ui_core::Label::new("x"), ({ let (a0, ) = (({ let (a0, ) = ((0_i32), ); cx.value(const { ::ui_core::Id::new("meter") }, a0)? }), ); ::ui_core::Decimal::new(a0).digits(1).decimals(0) })), ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), ); cx.set_text(const { ::ui_core::Id::new("note") }, 0, &a0)? });
            ({ let (a0, ) = ((({ let (a0, ) = ((1_i32), ); self.f3(cx, a0)? }) as i32), ); cx.set_value(const { ::ui_core::Id::new("meter") }, a0)? });
            (if (if ({ (::ui_core::storyboard::script::Scripts::follow(self, cx, ::ui_core::storyboard::script::Built::Nothing)?);
            (!cx.ui.get(const { ::ui_core::Id::new("note") })?.is_hidden()) }) { (cx.ui.get(const { ::ui_core::Id::new("meter") })?.is_enabled()) } else { false }) { ({ ({ (cx.act(0)?) }) }) } else { () }) }))
    }

}

impl<F: Functions> ::ui_core::storyboard::script::Scripts<Screens> for Scripts<F> {
    const NEED_STORE: bool = true;

    type Variables = Variables;

    fn variables(&self) -> &Variables {
        &self.variables
    }

    fn variables_mut(&mut self) -> &mut Variables {
        &mut self.variables
    }

    fn run(&mut self, handler: u16, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<(), ::ui_core::Error> {
        match handler {
            0 => { ({ self.variables.heat = ::ui_core::model::Fixed::from_scaled(({ let (a0, a1, ) = (({ let (a0, ) = (::ui_core::Label::new("boiler"), ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), self.variables.heat.scaled(), ); self.f1(cx, a0, a1)? }));
            self.variables.name = { let text = (self.f2(cx)?); let short: ::ui_core::model::ShortText<16> = ::ui_core::model::script::short(cx.ui, &text); short };
            ({ ({ (cx.act(0)?) }) }) }); }
            1 => { (if self.variables.type_ { ({ ({ (::ui_core::storyboard::script::Scripts::follow(self, cx, ::ui_core::storyboard::script::Built::Nothing)?);
            ({ (cx.act(2)?) }) }) }) } else { () }); }
            2 => { (self.f5(cx)?); }
            _ => {}
        }
        Ok(())
    }

    fn take(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<(), ::ui_core::Error> {
        match cx.screen {
          Screen::Home => {
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697603)).is_ok()) { (if ({ let (a0, a1, ) = (({ let (a0, ) = (self.m6, ); cx.value(::ui_core::Id::unnamed(2316697603), a0)? }), self.m6, ); a0 == a1 }) { () } else { ({ self.variables.cups = ({ let (a0, ) = (self.m6, ); cx.value(::ui_core::Id::unnamed(2316697603), a0)? });
            self.m6 = ({ let (a0, ) = (self.m6, ); cx.value(::ui_core::Id::unnamed(2316697603), a0)? }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697604)).is_ok()) { (if ({ let (a0, a1, ) = (({ let (a0, ) = (self.m7, ); cx.value(::ui_core::Id::unnamed(2316697604), a0)? }), self.m7, ); a0 == a1 }) { () } else { ({ self.variables.drink = ({ let (a0, ) = (({ let (a0, ) = (self.m7, ); cx.value(::ui_core::Id::unnamed(2316697604), a0)? }), ); choices::Drink::nth(a0) });
            self.m7 = ({ let (a0, ) = (self.m7, ); cx.value(::ui_core::Id::unnamed(2316697604), a0)? }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697605)).is_ok()) { (if ({ let (a0, a1, ) = (({ let (a0, ) = (self.m8, ); cx.value(::ui_core::Id::unnamed(2316697605), a0)? }), self.m8, ); a0 == a1 }) { () } else { ({ self.variables.type_ = ({ let (a0, ) = (({ let (a0, ) = (self.m8, ); cx.value(::ui_core::Id::unnamed(2316697605), a0)? }), ); a0 != 0 });
            self.m8 = ({ let (a0, ) = (self.m8, ); cx.value(::ui_core::Id::unnamed(2316697605), a0)? }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697606)).is_ok()) { (if ({ let (a0, a1, ) = (({ let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::text_of(cx.ui, ::ui_core::Id::unnamed(2316697606))?; text }), ({ let (a0, ) = (self.m9, ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), ); a0.as_str() == a1.as_str() }) { () } else { ({ self.variables.name = { let text = ({ let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::text_of(cx.ui, ::ui_core::Id::unnamed(2316697606))?; text }); let short: ::ui_core::model::ShortText<16> = ::ui_core::model::script::short(cx.ui, &text); short };
            self.m9 = { let text = ({ let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::text_of(cx.ui, ::ui_core::Id::unnamed(2316697606))?; text }); let short: ::ui_core::model::ShortText<16> = ::ui_core::model::script::short(cx.ui, &text); short } }) }) } else { () });
          }
          Screen::Busy => {
          }
        }
        Ok(())
    }

    fn follow(&mut self, cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>, built: ::ui_core::storyboard::script::Built) -> Result<(), ::ui_core::Error> {
        let is_new = built == ::ui_core::storyboard::script::Built::ScreenAndShared;
        let is_new = built != ::ui_core::storyboard::script::Built::Nothing;
        match cx.screen {
          Screen::Home => {
            (if (cx.ui.get(const { ::ui_core::Id::new("go") }).is_ok()) { ({ let (a0, ) = (((if ([1].contains(&cx.ui.language().number())) { ::ui_core::storyboard::script::Branch::Then(({ let (a0, ) = (self.variables.drink, ); let labels: &[::ui_core::Label] = const { &[::ui_core::Label::new("espresso"), ::ui_core::Label::new("self")] }; labels.get(a0 as usize).copied().unwrap_or(::ui_core::Label::new("")) })) } else { ::ui_core::storyboard::script::Branch::Else(({ let (a0, ) = (self.variables.cups, ); ::ui_core::Decimal::new(a0).digits(1).decimals(0) })) }), (::ui_core::Label::translated(const { &[" of ", " × "] }), (if ([1].contains(&cx.ui.language().number())) { ::ui_core::storyboard::script::Branch::Then(({ let (a0, ) = (self.variables.cups, ); ::ui_core::Decimal::new(a0).digits(1).decimals(0) })) } else { ::ui_core::storyboard::script::Branch::Else(({ let (a0, ) = (self.variables.drink, ); let labels: &[::ui_core::Label] = const { &[::ui_core::Label::new("espresso"), ::ui_core::Label::new("self")] }; labels.get(a0 as usize).copied().unwrap_or(::ui_core::Label::new("")) })) }))), ); cx.set_text(const { ::ui_core::Id::new("go") }, 0, &a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697603)).is_ok()) { ({ let (a0, ) = (({ let (a0, ) = (self.variables.cups, ); ::ui_core::Label::translated(const { &["{n} cup\u{1e}{n} cups", "{n} cup\u{1e}{n} cups"] }).count(a0.unsigned_abs()) }), ); cx.set_text(::ui_core::Id::unnamed(2316697603), 1, &a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697603)).is_ok()) { ({ ({ let (a0, ) = ((self.variables.cups as i32), ); cx.set_value(::ui_core::Id::unnamed(2316697603), a0)? });
            self.m6 = ({ let (a0, ) = (self.m6, ); cx.value(::ui_core::Id::unnamed(2316697603), a0)? }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697604)).is_ok()) { ({ ({ let (a0, ) = ((self.variables.drink as i32), ); cx.set_value(::ui_core::Id::unnamed(2316697604), a0)? });
            self.m7 = ({ let (a0, ) = (self.m7, ); cx.value(::ui_core::Id::unnamed(2316697604), a0)? }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697605)).is_ok()) { ({ let (a0, ) = (({ let (a0, ) = (({ let (a0, a1, ) = (self.variables.cups, (2_i32), ); self.f4(cx, a0, a1)? }), ); ::ui_core::Decimal::new(a0).digits(2).decimals(0) }), ); cx.set_text(::ui_core::Id::unnamed(2316697605), 0, &a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697605)).is_ok()) { ({ ({ let (a0, ) = ((self.variables.type_ as i32), ); cx.set_value(::ui_core::Id::unnamed(2316697605), a0)? });
            self.m8 = ({ let (a0, ) = (self.m8, ); cx.value(::ui_core::Id::unnamed(2316697605), a0)? }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697606)).is_ok()) { ({ ({ let (a0, ) = (self.variables.name, ); cx.set_text(::ui_core::Id::unnamed(2316697606), 0, &a0)? });
            self.m9 = { let text = ({ let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::text_of(cx.ui, ::ui_core::Id::unnamed(2316697606))?; text }); let short: ::ui_core::model::ShortText<16> = ::ui_core::model::script::short(cx.ui, &text); short } }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697606)).is_ok()) { ({ let (a0, ) = ((if ({ let (a0, ) = (({ let (a0, a1, ) = (({ let (a0, ) = (self.variables.name, ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), ({ let (a0, ) = (::ui_core::Label::new("x"), ); let text: ::ui_core::model::script::AnyText = ::ui_core::model::script::short(cx.ui, &a0); text }), ); a0.as_str() == a1.as_str() }), ); !a0 }) { ({ let (a0, ) = (({ let (a0, ) = ((::ui_core::model::script::number(cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("eco")).expect("brewer.json:28:85: the model has no property \"eco\"") }, 0)?), ); a0 != 0 }), ); !a0 }) } else { false }), ); cx.ui.set_enabled(::ui_core::Id::unnamed(2316697606), a0)? }) } else { () });
            (if (cx.ui.get(const { ::ui_core::Id::new("target") }).is_ok()) { ({ let (a0, ) = (((::ui_core::model::script::text(cx.ui, cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:29:52: the model has no property \"target\"") })?), (::ui_core::Label::new(" "), (::ui_core::model::script::text(cx.ui, cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:29:68: the model has no property \"mode\"") })?))), ); cx.set_text(const { ::ui_core::Id::new("target") }, 0, &a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697608)).is_ok()) { ({ let (a0, ) = (self.variables.name, ); cx.set_text(::ui_core::Id::unnamed(2316697608), 2, &a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697608)).is_ok()) { ({ (if is_new { self.m10 = false } else { () });
            (if ({ let (a0, a1, ) = (({ let (a0, a1, ) = ((::ui_core::model::script::number(cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:68: the model has no property \"mode\"") }, 0)?), (const { match ::ui_core::model::script::variant(const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:82: the model has no property \"mode\"") }, "off") { Some(it) => it, None => 0 } }), ); a0 == a1 }), self.m10, ); a0 == a1 }) { () } else { ({ self.m10 = ({ let (a0, a1, ) = ((::ui_core::model::script::number(cx.store.as_deref(), const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:68: the model has no property \"mode\"") }, 0)?), (const { match ::ui_core::model::script::variant(const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:82: the model has no property \"mode\"") }, "off") { Some(it) => it, None => 0 } }), ); a0 == a1 });
            (if self.m10 { ({ (cx.act(4)?) }) } else { ({ (cx.act(5)?) }) }) }) }) }) } else { () });
          }
          Screen::Busy => {
            (if (cx.ui.get(const { ::ui_core::Id::new("note") }).is_ok()) { ({ let (a0, ) = (({ let (a0, ) = (self.variables.type_, ); !a0 }), ); cx.ui.set_visible(const { ::ui_core::Id::new("note") }, a0)? }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697612)).is_ok()) { (if is_new { ({ ({ let (a0, ) = ((self.variables.cups as i32), ); cx.set_value(::ui_core::Id::unnamed(2316697612), a0)? });
            ({ self.m11 = (self.variables.cups as i32) }) }) } else { (if ({ let (a0, a1, ) = ((self.variables.cups as i32), self.m11, ); a0 == a1 }) { () } else { ({ ({ self.m11 = (self.variables.cups as i32) });
            ({ let (a0, ) = (self.m11, ); cx.animate_value(::ui_core::Id::unnamed(2316697612), a0, ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697612)).is_ok()) { (if is_new { ({ ({ let (a0, a1, ) = (self.variables.cups, (0_i32), ); cx.ui.set_offset(::ui_core::Id::unnamed(2316697612), a0, a1)? });
            ({ self.m12 = self.variables.cups;
            self.m13 = (0_i32) }) }) } else { (if ({ let (a0, a1, ) = ((0_i32), self.m13, ); a0 == a1 }) { (if ({ let (a0, a1, ) = (self.variables.cups, self.m12, ); a0 == a1 }) { () } else { ({ ({ self.m12 = self.variables.cups;
            self.m13 = (0_i32) });
            ({ let (a0, a1, ) = (self.m12, self.m13, ); cx.ui.animate_offset(::ui_core::Id::unnamed(2316697612), a0, a1, ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) } else { ({ ({ self.m12 = self.variables.cups;
            self.m13 = (0_i32) });
            ({ let (a0, a1, ) = (self.m12, self.m13, ); cx.ui.animate_offset(::ui_core::Id::unnamed(2316697612), a0, a1, ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697612)).is_ok()) { (if is_new { ({ ({ let (a0, ) = (self.variables.cups, ); cx.ui.set_angle(::ui_core::Id::unnamed(2316697612), ::ui_core::Angle::degrees(a0))? });
            ({ self.m14 = self.variables.cups }) }) } else { (if ({ let (a0, a1, ) = (self.variables.cups, self.m14, ); a0 == a1 }) { () } else { ({ ({ self.m14 = self.variables.cups });
            ({ let (a0, ) = (self.m14, ); cx.ui.animate_angle(::ui_core::Id::unnamed(2316697612), ::ui_core::Angle::degrees(a0), ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697612)).is_ok()) { (if is_new { ({ ({ let (a0, ) = (i32::saturating_add((20_i32), self.variables.cups), ); cx.ui.set_width(::ui_core::Id::unnamed(2316697612), a0)? });
            ({ self.m15 = i32::saturating_add((20_i32), self.variables.cups) }) }) } else { (if ({ let (a0, a1, ) = (i32::saturating_add((20_i32), self.variables.cups), self.m15, ); a0 == a1 }) { () } else { ({ ({ self.m15 = i32::saturating_add((20_i32), self.variables.cups) });
            ({ let (a0, ) = (self.m15, ); cx.ui.animate_width(::ui_core::Id::unnamed(2316697612), a0, ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) }) } else { () });
            (if (cx.ui.get(::ui_core::Id::unnamed(2316697612)).is_ok()) { (if is_new { ({ ({ let (a0, ) = (i32::saturating_add((4_i32), self.variables.cups), ); cx.ui.set_height(::ui_core::Id::unnamed(2316697612), a0)? });
            ({ self.m16 = i32::saturating_add((4_i32), self.variables.cups) }) }) } else { (if ({ let (a0, a1, ) = (i32::saturating_add((4_i32), self.variables.cups), self.m16, ); a0 == a1 }) { () } else { ({ ({ self.m16 = i32::saturating_add((4_i32), self.variables.cups) });
            ({ let (a0, ) = (self.m16, ); cx.ui.animate_height(::ui_core::Id::unnamed(2316697612), a0, ::ui_core::Tween::new(::ui_core::Millis::new(300)))? }) }) }) }) } else { () });
          }
        }
        Ok(())
    }
}

/// The file's functions, and a module of those of each screen. Give a call of one to `Player::call`.
pub mod functions {
    use super::*;

    pub fn describe<'a, F: Functions>(cx: &'a str, scripts: ::ui_core::model::Fixed<1>, given: choices::Drink) -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<::ui_core::model::ShortText<24>, ::ui_core::Error> + use<'a, F> {
        let given = (cx, scripts, given, );
        move |scripts, cx| { let a0 = { let text = given.0; let short: ::ui_core::model::ShortText<128> = ::ui_core::model::script::short(cx.ui, &text); short }; let a1 = given.1.scaled(); let a2 = given.2; Ok({ let text = scripts.f0(cx, a0, a1, a2)?; let short: ::ui_core::model::ShortText<24> = ::ui_core::model::script::short(cx.ui, &text); short }) }
    }

    pub fn measure<'a, F: Functions>(probe: &'a str, near: ::ui_core::model::Fixed<1>) -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<::ui_core::model::Fixed<1>, ::ui_core::Error> + use<'a, F> {
        let given = (probe, near, );
        move |scripts, cx| { let a0 = { let text = given.0; let short: ::ui_core::model::ShortText<128> = ::ui_core::model::script::short(cx.ui, &text); short }; let a1 = given.1.scaled(); Ok(::ui_core::model::Fixed::from_scaled(scripts.f1(cx, a0, a1)?)) }
    }

    pub fn owner<'a, F: Functions>() -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<::ui_core::model::ShortText<128>, ::ui_core::Error> + use<'a, F> {
        let given = ();
        move |scripts, cx| { Ok({ let text = scripts.f2(cx)?; let short: ::ui_core::model::ShortText<128> = ::ui_core::model::script::short(cx.ui, &text); short }) }
    }

    pub fn pour<'a, F: Functions>(more: i32) -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<i32, ::ui_core::Error> + use<'a, F> {
        let given = (more, );
        move |scripts, cx| { let a0 = given.0; Ok(scripts.f3(cx, a0)?) }
    }

    pub fn reckon<'a, F: Functions>(a: i32, b: i32) -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<i32, ::ui_core::Error> + use<'a, F> {
        let given = (a, b, );
        move |scripts, cx| { let a0 = given.0; let a1 = given.1; Ok(scripts.f4(cx, a0, a1)?) }
    }

    pub mod busy {
    use super::super::*;

    pub fn step<'a, F: Functions>() -> impl FnOnce(&mut Scripts<F>, &mut ::ui_core::storyboard::script::Context<'_, Screens>) -> Result<(), ::ui_core::Error> + use<'a, F> {
        let given = ();
        move |scripts, cx| { cx.require(Screen::Busy, const { ::ui_core::Id::new("step") })?; Ok(scripts.f5(cx)?) }
    }

    }
}

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("eco")).expect("brewer.json:28:85: the model has no property \"eco\"") }; assert!(it.is(::ui_core::model::Wanted::Switch), "{}", "brewer.json:28:85: here, model.eco must be a bool") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("eco")).expect("brewer.json:28:85: the model has no property \"eco\"") }; assert!(::ui_core::model::script::decimals(it) < 1, "{}", "brewer.json:28:85: model.eco has more decimals than 0: say how many to use, as in round(model.eco, 1)") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:82: the model has no property \"mode\"") }; assert!(::ui_core::model::script::variant(it, "off").is_some(), "{}", "brewer.json:30:82: \"off\" is no variable, and no variant of model.mode") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:68: the model has no property \"mode\"") }; assert!(it.is(::ui_core::model::Wanted::Value), "{}", "brewer.json:30:68: here, model.mode must be a number") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("mode")).expect("brewer.json:30:68: the model has no property \"mode\"") }; assert!(::ui_core::model::script::decimals(it) < 1, "{}", "brewer.json:30:68: model.mode has more decimals than 0: say how many to use, as in round(model.mode, 1)") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:25: the model has no property \"target\"") }; assert!(it.is(::ui_core::model::Wanted::Value), "{}", "brewer.json:35:25: here, model.target must be a number") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:25: the model has no property \"target\"") }; assert!(::ui_core::model::script::decimals(it) < 2, "{}", "brewer.json:35:25: model.target has more decimals than 1: say how many to use, as in round(model.target, 1)") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:10: the model has no property \"target\"") }; assert!(it.is(::ui_core::model::Wanted::Value), "{}", "brewer.json:35:10: here, model.target must be a number") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("target")).expect("brewer.json:35:10: the model has no property \"target\"") }; assert!(::ui_core::model::script::decimals(it) >= 1, "{}", "brewer.json:35:10: model.target has fewer decimals than 1: round the number") };

const _: () = { let it = const { ::ui_core::model::Property::root::<crate::app::Settings>().find(::ui_core::Id::new("room")).expect("brewer.json:36:10: the model has no property \"room\"") }; assert!(it.is(::ui_core::model::Wanted::Text), "{}", "brewer.json:36:10: here, model.room must be a ShortText; an enum's variant is written without quotes") };

/// The shared ids, and a module of ids for each screen.
pub mod ids {
    pub mod home {
        pub const GO: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("go") });
        pub const TARGET: ::ui_core::storyboard::Name<::ui_core::Text> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("target") });
    }
    pub mod busy {
        pub const NOTE: ::ui_core::storyboard::Name<::ui_core::Text> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("note") });
        pub const METER: ::ui_core::storyboard::Name<::ui_core::Bar> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("meter") });
    }
}

/// The file's `texts`.
pub mod texts {
    use super::assets;
    pub const CUPS: ::ui_core::Label = ::ui_core::Label::translated(const { &["{n} cup\u{1e}{n} cups", "{n} cup\u{1e}{n} cups"] });
}

mod assets {
/// Size 10, sharp: 1 characters in 45 bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static FONT_C7B00D063DFEBD93: ::ui_core::font::GlyphFont = {
    static GLYPHS: [u8; 45] = *b"\
        \x00\x0a\x08\x00\x00\x00\x02\x00\x01\x00\x00\x00\x00\x00\x06\x01\x01\x04\x07\x00\x00\x00\
        \x06\x00\x03\x05\x05\x07\x00\x00\xd7\x00\x00\xf0\x90\x90\x90\x90\x90\xf0\x88\x50\x20\x50\
        \x88\
    ";
    ::ui_core::font::GlyphFont::from_bytes(&GLYPHS)
};
/// Size 13, sharp: 1 characters in 48 bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static FONT_4D4FE126511F407F: ::ui_core::font::GlyphFont = {
    static GLYPHS: [u8; 48] = *b"\
        \x00\x0d\x0b\x00\x00\x00\x02\x00\x01\x00\x00\x00\x00\x00\x07\x01\x02\x05\x09\x00\x00\x00\
        \x08\x01\x04\x06\x06\x09\x00\x00\xd7\x00\x00\xf8\x88\x88\x88\x88\x88\x88\x88\xf8\x84\x48\
        \x30\x30\x48\x84\
    ";
    ::ui_core::font::GlyphFont::from_bytes(&GLYPHS)
};
}

}
