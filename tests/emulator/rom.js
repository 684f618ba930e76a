// @ts-check
// Stands in for the boot ROM's flash functions and for the NOR chip behind them, since rp2040js has
// neither. The firmware finds and calls them as it would on silicon.
//
// It erases and programs as NOR flash does, in an assumed 45 ms a sector and 0.4 ms a page. It fails the run on a
// change that is unaligned or outside the settings, and if code is fetched from the flash, or interrupts are
// enabled, before the cache is flushed and boot2 has run again. The storage code, embassy-rp's driver, and its
// copy of boot2 in RAM run as they are.

const ROM_END = 0x4000;
const RAM_START = 0x2000_0000;
/** Where the ROM has the address of its look-up function, and where the stand-ins are. */
const [LOOKUP_POINTER, LOOKUP, FUNCTIONS] = [0x18, 0x100, 0x200];
const THUMB = 1;

/** The cache's registers, among the emulator's peripherals. */
const XIP_CTRL = 0x14000;
const SSIENR = 0x1800_0008;

const [PAGE, SECTOR] = [256, 4096];
/** Nanoseconds. They are of the right order, and not those of any one chip. */
const [PROGRAM_TIME, ERASE_TIME] = [400e3, 45e6];

export class Rom {
  #chip;
  #writable;
  #fail;
  /** The flash takes commands, and gives no code. */
  #isXipOff = false;
  #isCacheStale = false;

  /**
   * By their codes in the ROM's table.
   * @type {[string, (...args: number[]) => number | void][]}
   */
  #functions = [
    ["C4", (to, from, count) => this.#copy(to, from, count)],
    ["IF", () => {}],
    ["EX", () => this.#exitXip()],
    ["RE", (at, count) => this.#erase(at, count)],
    ["RP", (at, from, count) => this.#program(at, from, count)],
    ["FC", () => void (this.#isCacheStale = false)],
  ];

  /**
   * @param {import("rp2040js").RP2040} chip
   * @param {{ start: number, end: number }} writable Offsets into the flash.
   * @param {(fault: string) => void} fail
   */
  constructor(chip, writable, fail) {
    this.#chip = chip;
    this.#writable = writable;
    this.#fail = fail;
    chip.writeUint16(LOOKUP_POINTER, LOOKUP | THUMB);
    // The driver reads that no streaming read is left.
    const refuse = () => fail("a write to XIP_CTRL");
    chip.peripherals[XIP_CTRL] = { readUint32: () => 0, writeUint32: refuse, writeUint32Atomic: refuse };
  }

  /** Call it before each instruction. If that is in the ROM, it does the function and returns. */
  watch() {
    const { core } = this.#chip;
    if (core.PC < ROM_END) {
      const result = this.#call(core.PC, [...core.registers.subarray(0, 3)]);
      core.registers[0] = result ?? 0;
      core.PC = core.LR & ~THUMB;
    }
    if (!this.#isXipOff) return;
    if (!core.PM) this.#fail("interrupts that are enabled while the flash gives no code");
    if (core.PC < RAM_START) this.#fail("a jump into the flash while it gives no code");
    // The firmware's own copy of boot2 switches it on again.
    this.#isXipOff = this.#chip.readUint32(SSIENR) === 0 || this.#isCacheStale;
  }

  /** @type {(address: number, args: number[]) => number | void} */
  #call(address, args) {
    if (address === LOOKUP) {
      const code = String.fromCharCode(args[1] & 0xff, args[1] >> 8);
      const index = this.#functions.findIndex(([known]) => known === code);
      if (index < 0) this.#fail(`a look-up of the ROM function ${code}, which has no stand-in`);
      return (FUNCTIONS + 2 * index) | THUMB;
    }
    const found = this.#functions[(address - FUNCTIONS) / 2];
    return found ? found[1](...args) : this.#fail(`a jump to 0x${address.toString(16)} in the ROM`);
  }

  /** @type {(to: number, from: number, count: number) => number} */
  #copy(to, from, count) {
    for (let n = 0; n < count; n++) this.#chip.writeUint8(to + n, this.#chip.readUint8(from + n));
    return to;
  }

  #exitXip() {
    this.#isXipOff = true;
    this.#chip.writeUint32(SSIENR, 0);
  }

  /** @type {(at: number, count: number) => void} */
  #erase(at, count) {
    this.#begin(at, count, SECTOR, ERASE_TIME);
    this.#chip.flash.fill(0xff, at, at + count);
  }

  /** @type {(at: number, from: number, count: number) => void} */
  #program(at, from, count) {
    this.#begin(at, count, PAGE, PROGRAM_TIME);
    if (from < RAM_START) this.#fail("a write to the flash of data that is not in RAM");
    for (let n = 0; n < count; n++) this.#chip.flash[at + n] &= this.#chip.readUint8(from + n);
  }

  /** @type {(at: number, count: number, unit: number, timePerUnit: number) => void} */
  #begin(at, count, unit, timePerUnit) {
    const change = `a change of ${count} bytes at 0x${at.toString(16)} of the flash`;
    const { start, end } = this.#writable;
    if (!this.#isXipOff) this.#fail(`${change} while it gives code`);
    if (at % unit !== 0 || count % unit !== 0) this.#fail(`${change}, not in units of ${unit}`);
    if (at < start || at + count > end) this.#fail(`${change}, outside the settings`);
    this.#isCacheStale = true;
    this.#chip.clock.tick((count / unit) * timePerUnit);
  }
}
