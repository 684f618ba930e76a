//! Charges each byte of an image's flash to a module.

use std::{collections::BTreeMap, ops::Range};

use addr2line::{
    Context,
    gimli::{Dwarf, EndianSlice, LittleEndian, SectionId},
};
use anyhow::Result;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind, read::elf::ElfFile32};

use super::module::Module;
use crate::bench::is_in_flash;

type DebugInfo<'a> = Context<EndianSlice<'a, LittleEndian>>;

/// The shortest instruction of Thumb and of RISC-V.
const INSTRUCTION_BYTES: u64 = 2;

/// A module's bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    /// Its functions, with all that was inlined into them.
    pub code: u64,
    /// The code from its source, wherever that was inlined.
    pub written: u64,
    /// Constants, and the initial values of statics.
    pub data: u64,
}

/// The symbols of one name, such as the instances of a generic function.
#[derive(Clone, Copy, Default)]
pub struct Copies {
    pub bytes: u64,
    pub count: u64,
}

#[derive(Default)]
pub struct Breakdown {
    pub modules: BTreeMap<Module, Share>,
    pub symbols: BTreeMap<String, Copies>,
    depth: usize,
}

impl Breakdown {
    /// Keeps `depth` levels of modules below each crate.
    pub fn of(elf: &[u8], depth: usize) -> Result<Self> {
        let file = <ElfFile32>::parse(elf)?;
        let debug = Context::from_dwarf(Dwarf::load(|id: SectionId| {
            let data = file.section_by_name(id.name()).map(|it| it.data());
            let data = data.transpose()?.unwrap_or_default();
            anyhow::Ok(EndianSlice::new(data, LittleEndian))
        })?)?;

        let mut breakdown = Self {
            depth,
            ..Self::default()
        };
        for section in file.sections().filter(is_in_flash) {
            let mut symbols = BTreeMap::new();
            for symbol in file.symbols() {
                if symbol.section_index() == Some(section.index()) && symbol.size() > 0 {
                    // The lowest bit of a function's address only says that it is Thumb code.
                    let is_code = symbol.kind() == SymbolKind::Text;
                    symbols.insert(symbol.address() & !u64::from(is_code), (symbol, is_code));
                }
            }

            let (mut charged_to, mut unnamed) = (section.address(), section.size());
            for (start, (symbol, is_code)) in symbols {
                // Symbols may overlap, and a byte counts once.
                let (start, end) = (start.max(charged_to), start + symbol.size());
                if start < end {
                    let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
                    let module = Module::of_symbol(&name);
                    match is_code {
                        true => breakdown.charge_code(&debug, start..end, &module)?,
                        false => breakdown.share(module).data += end - start,
                    }
                    let copies = breakdown.symbols.entry(name).or_default();
                    copies.bytes += end - start;
                    copies.count += 1;
                    (charged_to, unnamed) = (end, unnamed.saturating_sub(end - start));
                }
            }
            breakdown.share(Module::unnamed()).data += unnamed;
        }
        Ok(breakdown)
    }

    pub fn total(&self) -> Share {
        self.modules
            .values()
            .fold(Share::default(), |sum, it| Share {
                code: sum.code + it.code,
                written: sum.written + it.written,
                data: sum.data + it.data,
            })
    }

    fn share(&mut self, module: Module) -> &mut Share {
        self.modules.entry(module.cut(self.depth)).or_default()
    }

    /// Charges one function. What the toolchain's crates inline counts as written by its caller.
    fn charge_code(
        &mut self,
        debug: &DebugInfo<'_>,
        bytes: Range<u64>,
        by_name: &Module,
    ) -> Result<()> {
        let addresses = bytes.clone().step_by(INSTRUCTION_BYTES as usize);
        let stacks = addresses.clone().map(|address| sources(debug, address));
        let stacks = stacks.collect::<Result<Vec<_>>>()?;
        // A shim such as `FnOnce::call_once` belongs to the code that it wraps.
        let mut outside_in = stacks.iter().flat_map(|stack| stack.iter().rev());
        let own = outside_in.clone().find(|it| !it.is_of_toolchain());
        let owner = own.or(outside_in.next()).unwrap_or(by_name);
        self.share(owner.clone()).code += bytes.end - bytes.start;

        for (address, stack) in addresses.zip(&stacks) {
            let writer = stack.iter().find(|it| !it.is_of_toolchain());
            let length = INSTRUCTION_BYTES.min(bytes.end - address);
            self.share(writer.unwrap_or(owner).clone()).written += length;
        }
        Ok(())
    }
}

/// The modules of the calls that are inlined at an address, from the innermost to the function.
fn sources(debug: &DebugInfo<'_>, address: u64) -> Result<Vec<Module>> {
    let mut frames = debug.find_frames(address).skip_all_loads()?;
    let mut modules = Vec::new();
    while let Some(frame) = frames.next()? {
        modules.extend(frame.location.and_then(|it| it.file).map(Module::of_file));
    }
    Ok(modules)
}
