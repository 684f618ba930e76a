//! Edits of a [`Source`] that follow its formatting, and keep its comments.

use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};

use super::{Node, Path, Snippet, Source, Span, Step, SyntaxError};

type Outcome = Result<(), SyntaxError>;

/// Containers under these keys get a line for each item, starting with their first.
const MULTILINE_KEYS: [&str; 8] = [
    "children",
    "screens",
    "templates",
    "override",
    "styles",
    "themes",
    "fonts",
    "images",
];

/// The text between two items, or between an item and a bracket.
#[derive(Default)]
struct Gap {
    comma: Option<usize>,
    comments: Vec<Span>,
}

impl Source {
    /// Replaces spans that do not overlap.
    pub fn splice(&mut self, mut pieces: Vec<(Span, String)>) -> Outcome {
        pieces.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut done) = (String::with_capacity(self.text.len()), 0);
        for (span, piece) in pieces {
            text += &self.text[done..span.start.max(done)];
            text += &piece;
            done = span.end.max(done);
        }
        *self = Self::parse(text + &self.text[done..])?;
        Ok(())
    }

    /// Replaces a value, or adds it, with the objects that lead to it.
    pub fn set(&mut self, path: &Path, value: Snippet) -> Outcome {
        if let Some(node) = self.get(path) {
            let piece = self.lay_out(&value.json, self.indent_at(node.span.start));
            return self.splice(vec![(node.span(), piece)]);
        }
        let (parent, Some(key)) = (path.parent(), path.key()) else {
            return Ok(());
        };
        let Some(object) = self.get(&parent).filter(|it| it.is_object()) else {
            self.set(&parent, Snippet::raw("{}"))?;
            return match self.get(&parent) {
                Some(_) => self.set(path, value),
                None => Ok(()),
            };
        };
        // Identifying keys come first, and long values last.
        let position = |keys: &[&str]| {
            object
                .items()
                .iter()
                .position(|it| keys.contains(&it.key()))
        };
        let index = match key {
            "id" => position(&["type", "use"]).map(|it| it + 1),
            _ => position(&["children", "screens", "body"]),
        };
        self.insert(&parent, index.unwrap_or(usize::MAX), value.keyed(key))
    }

    /// Makes a value a list: an empty one, or one of that value alone.
    pub fn ensure_list(&mut self, path: &Path) -> Outcome {
        match self.get(path) {
            Some(node) if node.is_list() => Ok(()),
            Some(node) if self.text_of(node) != "null" => {
                let Span { start, end } = node.span();
                self.splice(vec![(start..start, "[".into()), (end..end, "]".into())])
            }
            _ => self.set(path, Snippet::raw("[]")),
        }
    }

    /// Puts an item before the one at `index`, or after the last.
    pub fn insert(&mut self, container: &Path, index: usize, item: Snippet) -> Outcome {
        let Some(node) = self.get(container) else {
            return Ok(());
        };
        let pieces = match (node.items().get(index), node.items().last()) {
            (Some(_), _) => self.before(node, index, &item),
            (None, Some(last)) => self.after_last(node, last, &item),
            (None, None) => self.alone(node, &item),
        };
        self.splice(pieces)
    }

    /// Takes an item out. The comments around it stay.
    pub fn remove(&mut self, path: &Path) -> Outcome {
        self.cut(path, false)
    }

    /// Takes an item out, with the comments that [`snippet`](Self::snippet) gives.
    pub fn take(&mut self, path: &Path) -> Outcome {
        self.cut(path, true)
    }

    /// A value, with the comments on the lines above it and at the end of its line.
    pub fn snippet(&self, path: &Path) -> Option<Snippet> {
        let node = self.get(path)?;
        let indent = self.indent_at(node.span.start);
        let dedent = |text: &str| {
            text.replace("\r\n", "\n")
                .replace(&format!("\n{indent}"), "\n")
        };
        let mut snippet = Snippet::raw(dedent(self.text_of(node)));
        if let Some((container, index)) = self.item(path) {
            snippet.above = dedent(&self.text[self.start_above(container, index)..node.start()]);
            snippet.beside = self
                .beside(container, index)
                .map(|it| dedent(&self.text[it]))
                .unwrap_or_default();
        }
        Some(snippet)
    }

    pub fn rename_key(&mut self, path: &Path, key: &str) -> Outcome {
        let span = self.get(path).and_then(Node::key_span);
        self.splice(
            span.map(|it| (it, Snippet::string(key).json))
                .into_iter()
                .collect(),
        )
    }

    fn item(&self, path: &Path) -> Option<(&Node, usize)> {
        let (container, step): (_, &Step) = (self.get(&path.parent())?, path.steps().last()?);
        Some((container, container.index_of(step)?))
    }

    fn before(&self, container: &Node, index: usize, item: &Snippet) -> Vec<(Span, String)> {
        let at = self.start_above(container, index);
        let space = if self.starts_line(at) || !item.beside.is_empty() {
            "\n"
        } else {
            " "
        };
        let piece = written(item, ",") + space;
        vec![(at..at, self.lay_out(&piece, self.indent_at(at)))]
    }

    fn after_last(&self, container: &Node, last: &Node, item: &Snippet) -> Vec<(Span, String)> {
        let index = container.items().len() - 1;
        let (end, comma) = (last.span.end, self.gap(container, index + 1).comma);
        let has_line = self.starts_line(last.start());
        let beside = self.beside(container, index).filter(|_| has_line);
        let at = beside
            .map_or(end, |it| it.end)
            .max(comma.map_or(end, |it| it + 1));
        let mut piece = format!(
            "{}{}",
            if has_line { "\n" } else { " " },
            written(item, comma.map_or("", |_| ","))
        );
        if !item.beside.is_empty() && !self.ends_line(at) {
            piece.push('\n');
        }
        let piece = self.lay_out(&piece, self.indent_at(last.start()));
        let comma = comma.is_none().then(|| (end..end, ",".to_owned()));
        comma.into_iter().chain([(at..at, piece)]).collect()
    }

    fn alone(&self, container: &Node, item: &Snippet) -> Vec<(Span, String)> {
        let Span { start, end } = container.span();
        let inside = self.text[start + 1..end - 1].trim_end();
        let text = written(item, "");
        let has_comments = !inside.is_empty() || !item.beside.is_empty();
        let piece =
            if MULTILINE_KEYS.contains(&container.key()) || has_comments || text.contains('\n') {
                format!("\n{text}").replace('\n', &format!("\n{}", self.indent_unit())) + "\n"
            } else if container.is_object() {
                format!(" {text} ")
            } else {
                text
            };
        vec![(
            start + 1 + inside.len()..end - 1,
            self.lay_out(&piece, self.indent_at(start)),
        )]
    }

    fn cut(&mut self, path: &Path, with_comments: bool) -> Outcome {
        let Some((container, index)) = self.item(path) else {
            return Ok(());
        };
        let item = &container.items()[index];
        let (before, after) = (self.gap(container, index), self.gap(container, index + 1));
        let mut cut = item.start()..item.span.end;
        if with_comments {
            cut.start = self.start_above(container, index);
            cut.end = self.beside(container, index).map_or(cut.end, |it| it.end);
        }
        let mut pieces = Vec::new();
        match after.comma.or(before.comma) {
            Some(comma) if cut.contains(&comma) => {}
            Some(comma) if comma >= cut.end && self.text[cut.end..comma].trim().is_empty() => {
                cut.end = comma + 1
            }
            comma => pieces.extend(comma.map(|it| (it..it + 1, String::new()))),
        }
        let inside = container.span.start + 1..container.span.end - 1;
        let is_blank = |span: Span| self.text[span].trim().is_empty();
        let earlier = &self.text[..cut.start];
        let next = self.text.len() - self.text[cut.end..].trim_start_matches(SPACES).len();
        if is_blank(inside.start..cut.start) && is_blank(cut.end..inside.end) {
            cut = inside;
        } else if self.ends_line(cut.end) {
            let line = earlier.trim_end_matches(SPACES);
            let line = line
                .strip_suffix('\n')
                .map_or(line, |it| it.strip_suffix('\r').unwrap_or(it));
            cut = line.len()..next;
        } else if index + 1 == container.items().len() && before.comments.is_empty() {
            cut.start = earlier.trim_end().len();
        } else {
            cut.end = next;
        }
        pieces.push((cut, String::new()));
        self.splice(pieces)
    }

    /// The gap before the item at `index`.
    fn gap(&self, container: &Node, index: usize) -> Gap {
        let span = gap_span(container, index);
        let mut scanner = Scanner::new(&self.text[span.clone()], &ScannerOptions::default());
        let mut gap = Gap::default();
        while let Ok(Some(token)) = scanner.scan() {
            let (start, end) = (
                span.start + scanner.token_start(),
                span.start + scanner.token_end(),
            );
            match token {
                Token::Comma => gap.comma = Some(start),
                _ => gap
                    .comments
                    .push(start..start + self.text[start..end].trim_end().len()),
            }
        }
        gap
    }

    /// Where an item starts with the comments that stand directly over it, on lines of their own.
    fn start_above(&self, container: &Node, index: usize) -> usize {
        let mut start = container.items()[index].start();
        for comment in self.gap(container, index).comments.iter().rev() {
            let between = &self.text[comment.end..start];
            if !self.starts_line(comment.start)
                || !between.trim().is_empty()
                || between.matches('\n').count() > 1
            {
                break;
            }
            start = comment.start;
        }
        start
    }

    /// The comment that ends the line of an item.
    fn beside(&self, container: &Node, index: usize) -> Option<Span> {
        let (end, gap) = (
            container.items()[index].span.end,
            self.gap(container, index + 1),
        );
        let comment = gap.comments.into_iter().next()?;
        (!self.text[end..comment.start].contains('\n') && self.ends_line(comment.end))
            .then_some(comment)
    }

    fn starts_line(&self, offset: usize) -> bool {
        self.text[..offset].trim_end_matches(SPACES).ends_with('\n')
    }

    fn ends_line(&self, offset: usize) -> bool {
        self.text[offset..]
            .trim_start_matches(SPACES)
            .starts_with(['\r', '\n'])
    }

    fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text[self.text[..offset].rfind('\n').map_or(0, |it| it + 1)..offset];
        &line[..line.len() - line.trim_start_matches(SPACES).len()]
    }

    fn indent_unit(&self) -> &str {
        let first = self
            .root
            .items()
            .first()
            .map(|it| self.indent_at(it.start()));
        first.filter(|it| !it.is_empty()).unwrap_or("  ")
    }

    /// The snippet with this text's line ends, and `indent` before each line but the first.
    fn lay_out(&self, text: &str, indent: &str) -> String {
        let line_end = if self.text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let blank = format!("{line_end}{indent}{line_end}");
        text.replace('\n', &format!("{line_end}{indent}"))
            .replace(&blank, &line_end.repeat(2))
    }
}

const SPACES: [char; 2] = [' ', '\t'];

fn gap_span(container: &Node, index: usize) -> Span {
    let items = container.items();
    let start = index
        .checked_sub(1)
        .map_or(container.span.start + 1, |it| items[it].span.end);
    start..items.get(index).map_or(container.span.end - 1, Node::start)
}

fn written(item: &Snippet, comma: &str) -> String {
    let space = if item.beside.is_empty() { "" } else { " " };
    format!("{}{}{comma}{space}{}", item.above, item.json, item.beside)
}
