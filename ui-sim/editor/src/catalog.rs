//! The choices that a property's control offers.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use embedded_graphics::prelude::RgbColor;
use ui_build::table::Record;
use ui_core::{Id, Point, Theme, theme};
use ui_harness::{Harness, LiveScreens, Panel};

use super::{
    document::{Document, ParsedFile, Place, Revision},
    source::{Node, Path, Snippet},
};

pub struct Catalog<'a> {
    pub document: &'a Document,
    pub place: &'a Place,
    /// The preview's theme.
    pub theme: &'static Theme,
    /// The name of the theme that the panel has if the file names none.
    pub panel_theme: &'static str,
    pub thumbnails: &'a mut Thumbnails,
}

/// A cache of pictures of single elements, keyed by their JSON.
#[derive(Default)]
pub struct Thumbnails {
    revision: Revision,
    pictures: HashMap<String, Option<TextureHandle>>,
}

/// The names defined in a section, by the file and its includes.
pub fn defined(parsed: &ParsedFile, section: &str) -> Vec<String> {
    parsed
        .outline()
        .definitions(section)
        .map(|it| it.0.to_owned())
        .collect()
}

pub fn theme_name(panel: Panel) -> &'static str {
    let others = [
        ("mono", &theme::MONO),
        ("lcd", &theme::LCD),
        ("gray", &theme::GRAY),
        ("paper", &theme::PAPER),
        ("paper_red", &theme::PAPER_RED),
    ];
    let found = others
        .into_iter()
        .find(|it| std::ptr::eq(it.1, panel.theme()));
    found.map_or("dark", |it| it.0)
}

impl Catalog<'_> {
    fn parsed(&self) -> &ParsedFile {
        self.document.parsed()
    }

    /// The names that the file defines, and then the built-in ones.
    pub fn names(&self, section: &str, built_in: &[&str]) -> Vec<String> {
        let mut names = defined(self.parsed(), section);
        let rest: Vec<_> = built_in
            .iter()
            .map(|&it| it.to_owned())
            .filter(|it| !names.contains(it))
            .collect();
        names.extend(rest);
        names
    }

    /// The strings of a list at the top level, or the keys of an object there.
    pub fn listed(&self, key: &str) -> Vec<String> {
        let node = self.parsed().source().and_then(|it| it.root().get(key));
        let name = |item: &Node| item.as_str().unwrap_or(item.key()).to_owned();
        node.map_or(&[][..], Node::items).iter().map(name).collect()
    }

    /// The ids that an action at this path can name, each with the keys of its element.
    pub fn ids(&self, action: &Path) -> Vec<(String, Option<&'static Record>)> {
        let place = Place::Element(self.place.object().concat(action));
        let (parsed, tree) = (self.parsed(), place.tree());
        if place.is_in_template() {
            let mut ids = Vec::new();
            let record = |node: &Node| {
                ui_build::table::WIDGETS
                    .iter()
                    .find(|it| Some(it.name) == node.word("type"))
            };
            let mut visit =
                |node: &Node| ids.extend(node.word("id").map(|id| (id.to_owned(), record(node))));
            parsed
                .node(&tree)
                .into_iter()
                .for_each(|it| it.each(&mut visit));
            return ids;
        }
        let is_near = |it: &Place| it.tree() == tree || it.tree().key_at(0) == Some("shared");
        let elements = parsed.outline().elements.iter().enumerate();
        let near = elements.filter(|(index, _)| parsed.place_of(*index).is_some_and(is_near));
        near.filter_map(|(_, it)| Some((it.name.clone()?, it.record())))
            .collect()
    }

    /// The timers that an action at this path can name.
    pub fn timers(&self, action: &Path) -> Vec<String> {
        let tree = Place::Element(self.place.object().concat(action)).tree();
        let own = self
            .parsed()
            .node(&tree.join("timers"))
            .filter(|_| tree.key_at(0) == Some("screens"));
        let own = own
            .map_or(&[][..], Node::items)
            .iter()
            .map(|it| it.key().to_owned());
        own.chain(defined(self.parsed(), "timers")).collect()
    }

    /// Renders an element with these keys, as the device would draw it.
    pub fn thumbnail<const N: usize>(
        &mut self,
        context: &Context,
        keys: [(&str, &str); N],
    ) -> Option<TextureHandle> {
        if self.thumbnails.revision != self.document.revision() {
            *self.thumbnails = Thumbnails {
                revision: self.document.revision(),
                ..Thumbnails::default()
            };
        }
        let keys = keys
            .into_iter()
            .chain([("id", THUMBNAIL)])
            .map(|(key, it)| (key, Snippet::name(it)));
        let entry = self
            .thumbnails
            .pictures
            .entry(Snippet::object(keys).json().to_owned());
        let texture = entry.or_insert_with_key(|element| {
            Some(context.load_texture(
                "specimen",
                draw(self.document, element)?,
                TextureOptions::NEAREST,
            ))
        });
        texture.clone()
    }
}

const THUMBNAIL: &str = "specimen";

fn draw(document: &Document, element: &str) -> Option<ColorImage> {
    let file = document.scratch(element).ok()?.file().ok()?.clone();
    let harness = Harness::live(Panel::ST7789_240X135, LiveScreens::new(file)).ok()?;
    let (area, picture) = (
        harness.ui().get(Id::new(THUMBNAIL)).ok()?.visible_rect(),
        harness.picture(),
    );
    let points = (area.top()..area.bottom())
        .flat_map(|y| (area.left()..area.right()).map(move |x| Point::new(x, y)));
    let pixels = points.map(|it| {
        picture
            .pixel(it)
            .map(|it| Color32::from_rgb(it.r(), it.g(), it.b()))
    });
    let size = [area.width(), area.height()].map(|it| it as usize);
    pixels
        .collect::<Option<_>>()
        .filter(|_| !area.is_empty())
        .map(|it| ColorImage::new(size, it))
}
