//! Markdown tables that also line up in a terminal.

use std::{fmt, iter};

/// A number with its thousands set apart.
#[derive(Clone, Copy)]
pub struct Count(pub u64);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}

/// A column of names, and columns that are aligned to the right.
pub struct Table(Vec<Vec<String>>);

impl Table {
    pub fn new<'a>(corner: &str, columns: impl IntoIterator<Item = &'a str>) -> Self {
        let mut table = Self(Vec::new());
        table.row(corner, columns);
        table.row("---", iter::repeat_n("--:", table.0[0].len() - 1));
        table
    }

    /// A table with a column for each step, and one for their sum.
    pub fn of_steps(corner: &str, steps: &[&str]) -> Self {
        Self::new(corner, steps.iter().copied().chain(["all"]))
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item: ToString>) {
        let cells = cells.into_iter().map(|cell| cell.to_string());
        let row = iter::once(name.to_owned()).chain(cells);
        self.0.push(row.collect());
    }

    pub fn counts(&mut self, name: &str, counts: impl IntoIterator<Item = u64>) {
        self.row(name, counts.into_iter().map(Count));
    }

    pub fn counts_and_sum(&mut self, name: &str, counts: &[u64]) {
        self.counts(name, counts.iter().copied().chain([counts.iter().sum()]));
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.0 {
            for (column, cell) in row.iter().enumerate() {
                let widths = self.0.iter().map(|row| row[column].chars().count());
                let width = widths.fold(0, usize::max);
                match column {
                    0 => write!(f, "| {cell:<width$} ")?,
                    _ => write!(f, "| {cell:>width$} ")?,
                }
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
