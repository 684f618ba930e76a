//! What the library must achieve, whatever the budgets say.

mod growth;
#[cfg(test)]
mod tests;

use std::fmt;

use anyhow::Result;

use self::growth::SLOPE_PERCENT;
use super::{
    catalog::{
        AS_VIEW, COLUMNS, FROM_FILE, GENERATED, GROWTH, Image, LONG_LIST, LVGL, LVGL_MONITOR, MENU,
        MENU_M0, MONITOR, MONITOR_2_ROWS, SCENE, SHORT_LIST, STORAGE, STORE, SWEEP, VIEW, WHOLE,
        Work,
    },
    figures::{Figure, Ledger},
    peers::least_instructions,
    reference::Floor,
    table::Count,
};

const MONITOR_LEAD_IN_EACH: u64 = 2;
const FILE_PERCENT: u64 = 115;
const BUS_PERCENT_OF_FLOOR: u64 = 105;
const BUS_ALLOWANCE: u64 = 256;
const LEAD_IN_ALL: u64 = 5;
const LEAD_IN_EACH: u64 = 3;
const IDLE_UNDER: u64 = 200;
const LONG_LIST_PERCENT: u64 = 103;
const VIEW_FLASH: u64 = 4_000;
const STORAGE_FLASH: u64 = 6 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// A fixed limit on one figure of some images.
    AtMost(Subject, Figure, u64),
    MonitorEachStep,
    FileFlash,
    Bus,
    AllSteps,
    EachStep,
    Idle,
    Proportional,
    Straight,
    GrownClock,
    LinearColumn,
    LongList,
    StorageFlash,
    ViewFlash,
}

/// Some images, and what the docs call them.
#[derive(Clone, Copy)]
pub struct Subject(&'static str, &'static [Image]);

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

const EIGHT_ROWS: Subject = Subject("Monitor", &[MONITOR]);
const TWO_ROWS: Subject = Subject("Monitor with 2 rows", &[MONITOR_2_ROWS]);
const THE_SCENE: Subject = Subject("Scene", &[SCENE]);
const MENUS: Subject = Subject("Menu on both cores", &[MENU, MENU_M0]);

const THE_VIEW: Subject = Subject("Monitor as a view with a menu and storage", &[VIEW]);
const FRAGMENTS: Subject = Subject("Monitor as fragments with a menu and storage", &[WHOLE]);
const ONLY_A_MENU: Subject = Subject("Generated mono menu", &[GENERATED[0]]);

/// The most that one count may be.
struct Limit {
    subject: String,
    count: u64,
    most: u64,
}

impl Goal {
    const MONITOR_FLASH: Self = Self::AtMost(EIGHT_ROWS, Figure::Code, 45_000);
    const MONITOR_INSTRUCTIONS: Self = Self::AtMost(EIGHT_ROWS, Figure::AllInstructions, 8_300_000);
    const SCENE_FLASH: Self = Self::AtMost(THE_SCENE, Figure::Flash, 16_000);

    const VIEW_MONITOR_FLASH: Self = Self::AtMost(THE_VIEW, Figure::Code, 68_000);
    const FRAGMENTS_FLASH: Self = Self::AtMost(FRAGMENTS, Figure::Code, 90_000);
    const GENERATED_FLASH: Self = Self::AtMost(ONLY_A_MENU, Figure::Flash, 32_000);

    pub const ALL: [Self; 28] = [
        Self::MONITOR_FLASH,
        Self::AtMost(EIGHT_ROWS, Figure::Fonts, 7_000),
        Self::AtMost(EIGHT_ROWS, Figure::Ram, 10_000),
        Self::AtMost(EIGHT_ROWS, Figure::AllBus, 1_700_000),
        Self::MONITOR_INSTRUCTIONS,
        Self::MonitorEachStep,
        Self::AtMost(TWO_ROWS, Figure::AllInstructions, 13_900_000),
        Self::AtMost(TWO_ROWS, Figure::BetweenPauses, 150_000),
        Self::SCENE_FLASH,
        Self::AtMost(THE_SCENE, Figure::Ram, 4_096),
        Self::FileFlash,
        Self::Bus,
        Self::AllSteps,
        Self::EachStep,
        Self::Idle,
        Self::AtMost(MENUS, Figure::Ram, 2_000),
        Self::Proportional,
        Self::Straight,
        Self::GrownClock,
        Self::LinearColumn,
        Self::LongList,
        Self::AtMost(
            Subject("Graph that sweeps, on thumbv6m", &[SWEEP]),
            Figure::Instructions("sample"),
            400_000,
        ),
        Self::StorageFlash,
        Self::ViewFlash,
        Self::VIEW_MONITOR_FLASH,
        Self::FRAGMENTS_FLASH,
        Self::AtMost(FRAGMENTS, Figure::Instructions("idle"), 1_000),
        Self::GENERATED_FLASH,
    ];

    /// `docs/performance.md` says why. Until one is met, only its budget keeps its figure from growing.
    pub const UNREACHED: [Self; 7] = [
        Self::MONITOR_FLASH,
        Self::MONITOR_INSTRUCTIONS,
        Self::SCENE_FLASH,
        Self::ViewFlash,
        Self::VIEW_MONITOR_FLASH,
        Self::FRAGMENTS_FLASH,
        Self::GENERATED_FLASH,
    ];

    /// Names every figure that misses this goal.
    pub fn misses(self, ledger: &Ledger, floor: &Floor) -> Result<Vec<String>> {
        let limits = self.limits(ledger, floor)?;
        let over = limits.iter().filter(|limit| limit.count > limit.most);
        let name = |limit: &Limit| {
            let (count, most) = (Count(limit.count), Count(limit.most));
            format!("{}: {count}, and may be {most}", limit.subject)
        };
        Ok(over.map(name).collect())
    }

    fn limits(self, ledger: &Ledger, floor: &Floor) -> Result<Vec<Limit>> {
        let mut limits = Vec::new();
        let mut hold = |image: &Image, figure, most| {
            limits.push(Limit {
                subject: format!("{}, {figure}", image.name),
                count: ledger.get(image)?.get(figure),
                most,
            });
            anyhow::Ok(())
        };
        match self {
            Self::AtMost(Subject(_, images), figure, most) => {
                for image in images {
                    hold(image, figure, most)?;
                }
            }
            Self::MonitorEachStep => {
                for (figure, count) in least_instructions(ledger, &LVGL_MONITOR)? {
                    hold(&MONITOR, figure, count / MONITOR_LEAD_IN_EACH)?;
                }
            }
            Self::FileFlash => {
                let most = ledger.get(&SCENE)?.flash * FILE_PERCENT / 100;
                hold(&FROM_FILE, Figure::Flash, most)?;
            }
            Self::Bus => {
                for image in Work::Scene.images().filter(|image| !image.is_peer()) {
                    for (step, &floor) in Work::Scene.steps().iter().zip(&floor.0) {
                        let most = floor * BUS_PERCENT_OF_FLOOR / 100 + BUS_ALLOWANCE;
                        hold(image, Figure::Bus(step), if floor == 0 { 0 } else { most })?;
                    }
                }
            }
            Self::AllSteps => {
                let all: u64 = least_instructions(ledger, &LVGL)?
                    .iter()
                    .map(|it| it.1)
                    .sum();
                hold(&SCENE, Figure::AllInstructions, all / LEAD_IN_ALL)?;
            }
            Self::EachStep => {
                for (figure, count) in least_instructions(ledger, &LVGL)? {
                    hold(&SCENE, figure, count / LEAD_IN_EACH)?;
                }
            }
            Self::Idle => hold(&SCENE, Figure::Instructions("idle"), IDLE_UNDER - 1)?,
            Self::LongList => {
                let short = ledger.get(&SHORT_LIST)?;
                hold(&LONG_LIST, Figure::Ram, short.ram)?;
                for figure in Work::List.steps().iter().copied().map(Figure::Instructions) {
                    hold(
                        &LONG_LIST,
                        figure,
                        short.get(figure) * LONG_LIST_PERCENT / 100,
                    )?;
                }
            }
            Self::StorageFlash => {
                let most = ledger.get(&STORE)?.flash + STORAGE_FLASH;
                hold(&STORAGE, Figure::Flash, most)?;
            }
            Self::ViewFlash => {
                let most = ledger.get(&MONITOR)?.get(Figure::Code) + VIEW_FLASH;
                hold(&AS_VIEW, Figure::Code, most)?;
            }
            Self::Proportional => return growth::proportional(ledger),
            Self::Straight => return growth::straight(ledger, &GROWTH, growth::steps_but_build()),
            Self::LinearColumn => {
                return growth::straight(ledger, &COLUMNS, Work::Column.steps().iter().copied());
            }
            Self::GrownClock => {
                let clock = Figure::Instructions("clock");
                let lvgl = least_instructions(ledger, &LVGL)?.into_iter();
                for (figure, count) in lvgl.filter(|&(figure, _)| figure == clock) {
                    hold(&GROWTH[1].0, figure, count.saturating_sub(1))?;
                }
            }
        }
        Ok(limits)
    }
}

/// Names every figure that misses a goal.
pub fn misses(ledger: &Ledger, floor: &Floor) -> Result<Vec<String>> {
    let each = Goal::ALL.iter().map(|goal| goal.misses(ledger, floor));
    Ok(each.collect::<Result<Vec<_>>>()?.concat())
}

/// The same without the goals that are [not reached yet](Goal::UNREACHED), but with each of those that
/// is met by now, so that it is held from then on.
pub fn faults(ledger: &Ledger, floor: &Floor) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for goal in Goal::ALL {
        let misses = goal.misses(ledger, floor)?;
        if !Goal::UNREACHED.contains(&goal) {
            faults.extend(misses);
        } else if misses.is_empty() {
            faults.push(format!("\"{goal}\" is met; take it off `Goal::UNREACHED`"));
        }
    }
    Ok(faults)
}

/// As the docs state it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, (_, grown), (_, largest)] = GROWTH;
        let [(_, few), (_, more), (_, many)] = COLUMNS;
        match self {
            Self::AtMost(Subject(name, _), figure, most) => {
                write!(f, "{name}, {figure}: at most {}", Count(*most))
            }
            Self::MonitorEachStep => write!(
                f,
                "Monitor, instructions of each step: at most 1/{MONITOR_LEAD_IN_EACH} of LVGL's"
            ),
            Self::LinearColumn => write!(
                f,
                "A column, from {more} to {many} elements: in each step, one adds at most \
                 {SLOPE_PERCENT} % of what it added from {few} to {more}"
            ),
            Self::FileFlash => write!(
                f,
                "Scene from a screen file, flash: at most {FILE_PERCENT} % of the scene by hand"
            ),
            Self::Bus => write!(
                f,
                "Scene, bus bytes of each step: at most {BUS_PERCENT_OF_FLOOR} % of the floor \
                 plus {BUS_ALLOWANCE}; none in `idle`"
            ),
            Self::AllSteps => write!(
                f,
                "Scene, instructions of all steps: at most 1/{LEAD_IN_ALL} of LVGL's"
            ),
            Self::EachStep => write!(
                f,
                "Scene, instructions of each step: at most 1/{LEAD_IN_EACH} of LVGL's"
            ),
            Self::Idle => write!(f, "Scene, instructions of `idle`: under {IDLE_UNDER}"),
            Self::Proportional => write!(
                f,
                "{grown} times the elements: each step costs at most {grown} times as much, with \
                 `build` counted in `first`"
            ),
            Self::Straight => write!(
                f,
                "From {grown} to {largest} times: in each step but `build`, an element adds at \
                 most {SLOPE_PERCENT} % of what it added up to {grown}"
            ),
            Self::LongList => write!(
                f,
                "A list of {}: the RAM of one of {}, and in each step at most \
                 {LONG_LIST_PERCENT} % of its instructions",
                LONG_LIST.label, SHORT_LIST.label
            ),
            Self::StorageFlash => write!(
                f,
                "`Storage` on blocking flash: adds at most {} bytes of flash to a store",
                Count(STORAGE_FLASH)
            ),
            Self::ViewFlash => write!(
                f,
                "Monitor as a view: adds at most {} bytes of flash to plain calls",
                Count(VIEW_FLASH)
            ),
            Self::GrownClock => write!(
                f,
                "{grown} times the elements: `clock` costs less than LVGL's in the plain scene"
            ),
        }
    }
}
