//! The figures as Markdown tables or as JSON.

use std::iter;

use serde_json::{Value, json};

use super::{measure::Measurement, report::Step};

type Row = Vec<String>;

pub fn json(results: &[Measurement]) -> Value {
    let entry = |result: &Measurement| {
        let figures = json!({
            "flash": result.flash,
            "ram": result.ram(),
            "bus": per_step(result, |step| step.bus_bytes),
            "instructions": per_step(result, |step| step.instructions),
        });
        (result.name, figures)
    };
    results.iter().map(entry).collect()
}

/// A table of memory, then one of bus bytes and one of instructions for each list of steps.
pub fn tables(results: &[Measurement]) -> String {
    let memory = results.iter().map(|result| {
        let figures = [result.flash, result.ram(), result.statics, result.stack];
        row(result.name, figures)
    });
    let head = ["bytes", "flash", "RAM", "of it statics", "of it stack"];
    let mut tables = vec![table(head, memory)];

    let mut rest: Vec<_> = results.iter().collect();
    while let Some(&first) = rest.first() {
        let alike: Vec<_> = rest
            .extract_if(.., |other| step_names(other).eq(step_names(first)))
            .collect();
        tables.push(step_table("bus bytes", &alike, |step| step.bus_bytes));
        tables.push(step_table("instructions", &alike, |step| step.instructions));
    }
    tables.join("\n")
}

fn step_names(result: &Measurement) -> impl Iterator<Item = &str> {
    result.steps.iter().map(|step| step.name.as_str())
}

fn per_step(result: &Measurement, figure: fn(&Step) -> u64) -> Vec<u64> {
    result.steps.iter().map(figure).collect()
}

fn step_table(title: &str, results: &[&Measurement], figure: fn(&Step) -> u64) -> String {
    let head = iter::once(title)
        .chain(step_names(results[0]))
        .chain(["all"]);
    let rows = results.iter().map(|result| {
        let mut figures = per_step(result, figure);
        figures.push(figures.iter().sum());
        row(result.name, figures)
    });
    table(head, rows)
}

fn row(name: &str, figures: impl IntoIterator<Item = u64>) -> Row {
    let figures = figures.into_iter().map(with_commas);
    iter::once(name.to_owned()).chain(figures).collect()
}

fn table<'a>(head: impl IntoIterator<Item = &'a str>, body: impl Iterator<Item = Row>) -> String {
    let head: Row = head.into_iter().map(str::to_owned).collect();
    let rule = (0..head.len()).map(|column| if column == 0 { "---" } else { "--:" });
    let rule = rule.map(str::to_owned).collect();
    let rows: Vec<Row> = [head, rule].into_iter().chain(body).collect();

    let mut text = String::new();
    for row in &rows {
        for (column, cell) in row.iter().enumerate() {
            let width = rows.iter().map(|row| row[column].len()).fold(0, usize::max);
            text += &match column {
                0 => format!("| {cell:<width$} "),
                _ => format!("| {cell:>width$} "),
            };
        }
        text += "|\n";
    }
    text
}

fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
