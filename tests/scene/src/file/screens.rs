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
    Settings,
    About,
}

/// What the file's actions send to the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
}

/// The elements that the largest screen takes.
pub const ELEMENTS: usize = 20;
/// The bytes of formatted text that any screen takes at most.
pub const TEXT: usize = 14;
/// The links that any screen takes at most.
pub const LINKS: usize = 0;
/// The timers and tweens that run at one time.
pub const MOTIONS: usize = 0;

/// A `UiBuf` with room for these screens, and nothing else.
pub type Ui = ::ui_core::UiBuf<ELEMENTS, TEXT, LINKS, MOTIONS>;

/// Plays these screens.
pub type Player = ::ui_core::storyboard::Player<Screens, 8, 0>;

/// A player for a `UiBuf` of the type `U`. If that is too small, the app does not build.
#[inline(always)]
pub const fn player<U: ::ui_core::Capacity>() -> Player {
    const {
        assert!(U::ELEMENTS >= ELEMENTS, "the UiBuf is too small: these screens need 20 ELEMENTS");
        assert!(U::TEXT >= TEXT, "the UiBuf is too small: these screens need more bytes of TEXT, as many as their constant `TEXT`");
        assert!(U::LINKS >= LINKS, "the UiBuf is too small: these screens need 0 LINKS");
        assert!(U::MOTIONS >= MOTIONS, "the UiBuf is too small: these screens need 0 MOTIONS");
    }
    Player::new(Screens)
}

/// The file's theme. Give it to `Ui::set_screen`, and no other is linked.
pub static THEME: ::ui_core::Theme = ::ui_core::theme::DARK.background(::ui_core::Color::hex(0x101820)).surface(::ui_core::Color::hex(0x203040)).raised(::ui_core::Color::hex(0x405060)).control(::ui_core::Color::hex(0x304860)).text(::ui_core::Color::WHITE).accent(::ui_core::Color::hex(0xE07020)).on_accent(::ui_core::Color::WHITE).track(::ui_core::Color::BACKGROUND);

/// The file's screens and rules.
#[derive(Clone, Copy, Debug)]
pub struct Screens;

impl ::ui_core::storyboard::Storyboard for Screens {
    type Screen = Screen;
    type Message = Event;

    fn first(&self) -> Screen {
        Screen::Settings
    }

    fn prepare(&self, ui: &mut ::ui_core::Ui) {
        ui.set_theme(&THEME);
    }

    fn add_shared(&self, ui: &mut ::ui_core::Ui, parent: Option<::ui_core::Selector>) -> Result<Option<::ui_core::Handle>, ::ui_core::Error> {
        let root = ui.add(::ui_core::Panel::new().padding(::ui_core::Padding::new(8, 0, 8, 0)).style(&const { ::ui_core::Style::CARD.radius(0) }).width(::ui_core::Length::Fill).height(::ui_core::Length::Px(28)).within(::ui_core::Id::NONE, parent))?.untyped();
        let in_0 = root.untyped();
        ui.add(::ui_core::Text::new(::ui_core::Label::new("")).anchor(::ui_core::Anchor::Left).id(const { ::ui_core::Id::new("title") }).parent(in_0))?;
        ui.add(::ui_core::Text::new(::ui_core::Label::new("")).anchor(::ui_core::Anchor::Right).id(const { ::ui_core::Id::new("clock") }).parent(in_0))?;
        Ok(Some(root))
    }

    fn add_root(&self, screen: Screen, ui: &mut ::ui_core::Ui, parent: Option<::ui_core::Selector>) -> Result<::ui_core::Handle, ::ui_core::Error> {
        match screen {
            Screen::Settings => Ok(ui.add(::ui_core::Panel::new().width(::ui_core::Length::Fill).height(::ui_core::Length::Fill).id(::ui_core::Id::unnamed(1044774916)).within(::ui_core::Id::NONE, parent))?.untyped()),
            Screen::About => Ok(ui.add(::ui_core::Panel::new().width(::ui_core::Length::Fill).height(::ui_core::Length::Fill).id(::ui_core::Id::unnamed(1044774933)).within(::ui_core::Id::NONE, parent))?.untyped()),
        }
    }

    fn fill(&self, screen: Screen, ui: &mut ::ui_core::Ui, root: ::ui_core::Handle) -> Result<(), ::ui_core::Error> {
        match screen {
            Screen::Settings => {
                let in_3 = root.untyped();
                let in_4 = ui.add(::ui_core::Panel::row().gap(8).padding(::ui_core::Padding::new(8, 8, 8, 8)).offset(0, 28).width(::ui_core::Length::Fill).parent(in_3))?.untyped();
                let in_5 = ui.add(::ui_core::Panel::column().gap(5).parent(in_4))?.untyped();
                for &(text, id) in const { &[("Display", const { ::ui_core::Id::new("display") }), ("Sound", const { ::ui_core::Id::new("sound") }), ("Network", const { ::ui_core::Id::new("network") }), ("Power", const { ::ui_core::Id::new("power") }), ("Storage", const { ::ui_core::Id::new("storage") }), ("About", const { ::ui_core::Id::new("about") })] } {
                    ui.add(::ui_core::Button::new(text).width(::ui_core::Length::Px(180)).height(::ui_core::Length::Px(28)).id(id).parent(in_5))?;
                }
                let in_12 = ui.add(::ui_core::Panel::column().gap(7).padding(::ui_core::Padding::new(8, 8, 8, 8)).style(&const { ::ui_core::Style::CARD }).width(::ui_core::Length::Fill).height(::ui_core::Length::Fill).parent(in_4))?.untyped();
                ui.add(::ui_core::Text::new(::ui_core::Label::new("Battery")).parent(in_12))?;
                ui.add(::ui_core::Bar::new(0..=100).style(&const { (*<::ui_core::Bar as ::ui_core::widget::Widget>::STYLE).accent(::ui_core::Color::hex(0x40C060)).radius(0) }).width(::ui_core::Length::Fill).height(::ui_core::Length::Px(12)).id(const { ::ui_core::Id::new("bar") }).parent(in_12))?;
                ui.add(::ui_core::Text::new(::ui_core::Label::new("")).offset(0, 1).id(const { ::ui_core::Id::new("value") }).parent(in_12))?;
                let in_16 = ui.add(::ui_core::Panel::new().padding(::ui_core::Padding::new(16, 16, 16, 16)).style(&const { ::ui_core::Style::CARD.fill(::ui_core::Color::RAISED) }).width(::ui_core::Length::Px(200)).height(::ui_core::Length::Px(100)).anchor(::ui_core::Anchor::Center).depth(1).hidden().modal().id(const { ::ui_core::Id::new("dialog") }).parent(in_3))?.untyped();
                ui.add(::ui_core::Text::new(::ui_core::Label::new("Erase all data?")).anchor(::ui_core::Anchor::Top).parent(in_16))?;
                ui.add(::ui_core::Button::new(::ui_core::Label::new("No")).width(::ui_core::Length::Px(76)).height(::ui_core::Length::Px(28)).anchor(::ui_core::Anchor::BottomLeft).id(const { ::ui_core::Id::new("no") }).parent(in_16))?;
                ui.add(::ui_core::Button::new(::ui_core::Label::new("Yes")).width(::ui_core::Length::Px(76)).height(::ui_core::Length::Px(28)).anchor(::ui_core::Anchor::BottomRight).id(const { ::ui_core::Id::new("yes") }).parent(in_16))?;
                Ok(())
            }
            Screen::About => {
                let in_20 = root.untyped();
                let in_21 = ui.add(::ui_core::Panel::column().gap(7).offset(8, 40).parent(in_20))?.untyped();
                for &(text,) in const { &[("Model TH-200", ), ("Firmware 1.4.2", ), ("Serial 00A1-77F3", ), ("Uptime 12 days", )] } {
                    ui.add(::ui_core::Text::new(text).parent(in_21))?;
                }
                ui.add(::ui_core::Button::new(::ui_core::Label::new("Back")).offset(8, 201).width(::ui_core::Length::Px(180)).height(::ui_core::Length::Px(28)).id(::ui_core::Id::unnamed(1044774939)).parent(in_20))?;
                Ok(())
            }
        }
    }

    fn rules(&self, screen: Screen) -> &[::ui_core::storyboard::Rule<Event, Screen>] {
        match screen {
            Screen::Settings => const { &[
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(1044774916), ::ui_core::storyboard::Trigger::Open, ::ui_core::storyboard::Action::set_text(const { ::ui_core::Id::new("title") }, ::ui_core::Label::new("Settings"))),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("sound") }, ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::show(const { ::ui_core::Id::new("dialog") })),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("about") }, ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::open(Screen::About)),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("dialog") }, ::ui_core::storyboard::Trigger::Back, ::ui_core::storyboard::Action::hide(const { ::ui_core::Id::new("dialog") })),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("no") }, ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::hide(const { ::ui_core::Id::new("dialog") })),
                ::ui_core::storyboard::Rule::new(const { ::ui_core::Id::new("yes") }, ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::hide(const { ::ui_core::Id::new("dialog") })),
            ] },
            Screen::About => const { &[
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(1044774933), ::ui_core::storyboard::Trigger::Open, ::ui_core::storyboard::Action::set_text(const { ::ui_core::Id::new("title") }, ::ui_core::Label::new("About"))),
                ::ui_core::storyboard::Rule::new(::ui_core::Id::unnamed(1044774939), ::ui_core::storyboard::Trigger::Press, ::ui_core::storyboard::Action::back()),
            ] },
        }
    }

    fn kept(&self) -> &[::ui_core::storyboard::Kept<Screen>] {
        const { &[
        ] }
    }
}

/// The shared ids, and a module of ids for each screen.
pub mod ids {
    pub const TITLE: ::ui_core::storyboard::Name<::ui_core::Text> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("title") });
    pub const CLOCK: ::ui_core::storyboard::Name<::ui_core::Text> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("clock") });
    pub mod settings {
        pub const DISPLAY: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("display") });
        pub const SOUND: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("sound") });
        pub const NETWORK: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("network") });
        pub const POWER: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("power") });
        pub const STORAGE: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("storage") });
        pub const ABOUT: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("about") });
        pub const BAR: ::ui_core::storyboard::Name<::ui_core::Bar> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("bar") });
        pub const VALUE: ::ui_core::storyboard::Name<::ui_core::Text> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("value") });
        pub const DIALOG: ::ui_core::storyboard::Name<::ui_core::Panel> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("dialog") });
        pub const NO: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("no") });
        pub const YES: ::ui_core::storyboard::Name<::ui_core::Button> = ::ui_core::storyboard::Name::new(const { ::ui_core::Id::new("yes") });
    }
    pub mod about {
    }
}

mod assets {
}

}
