// @ts-check
// Usage: node run.js PLAN.json
//
// Boots a flash image. For each line of input, which is a step, it prints what that did as a line of JSON. It knows no
// wiring and judges nothing: `cargo xtask firmware` does. Times are nanoseconds since power-up.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Simulator } from "rp2040js";
import { BusTap } from "./bus.js";
import { Serial, Xpt2046, ssd1680 } from "./parts.js";
import { Probe } from "./probe.js";
import { Rom } from "./rom.js";

/**
 * @typedef {{ at: number, pin: number, isHigh: boolean }} Edge
 * @typedef {{ at: number, finger: [number, number] | null }} Contact
 * @typedef {{ until: number, edges: Edge[], contacts: Contact[], serial: number[], isProbeGone: boolean }} Step
 * @typedef {object} Plan
 * @property {string} flash The file with the contents of the flash chip.
 * @property {{ start: number, end: number }} settings The part of it that may be written.
 * @property {number} rtt The address of the RTT control block.
 * @property {number} instructionLimit For each step.
 * @property {number[]} highPins The inputs that are high at power-up.
 * @property {number} resetPin
 * @property {{ busy: number, dc: number } | null} epaper
 * @property {{ cs: number, interrupt: number } | null} touch
 */

/** The vector table follows boot2, which is skipped: it needs the boot ROM. */
const VECTOR_TABLE = 0x1000_0100;
const DMA_TRANS_COUNT = 0x08;
const FUNCTION_PWM = 4;

/** @type {Plan} */
const plan = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { rp2040: chip, clock } = new Simulator();
const { core } = chip;
const bus = new BusTap(chip, plan.resetPin, plan.epaper ? ssd1680(chip, plan.epaper) : () => {});
const touch = plan.touch && new Xpt2046(chip, plan.touch);
const cable = new Serial(chip);
const probe = new Probe(chip, plan.rtt);

/** @type {string | null} */
let fault = null;
chip.onBreak = () => (fault ??= `a panic or fault at 0x${core.PC.toString(16)}`);
const rom = new Rom(chip, plan.settings, (cause) => (fault ??= cause));

/** @type {(part: string, message: string) => void} */
const ignore = () => {};
/** @type {typeof ignore} */
const complain = (part, message) => {
  // Other parts only remark on registers that they do not model.
  if (part === "RP2040" || part === "CortexM0Core") fault ??= message;
};
chip.logger = { debug: ignore, info: ignore, warn: complain, error: complain };

for (const channel of chip.dma.channels) {
  const start = channel.start.bind(channel);
  channel.start = () => {
    start();
    if (channel.active && channel.readUint32(DMA_TRANS_COUNT) === 0) fault ??= "a DMA of no bytes";
  };
}

/**
 * The part of the time for which PWM drives a pin high.
 * @param {number} pin
 */
function duty(pin) {
  const { csr, cc, top } = chip.pwm.channels[(pin >> 1) & 7];
  const [isEnabled, isInverted] = [csr & 1, csr & (4 << (pin & 1))];
  if (chip.gpio[pin].functionSelect !== FUNCTION_PWM || !isEnabled) return null;
  const high = Math.min(((cc >>> (16 * (pin & 1))) & 0xffff) / (top + 1), 1);
  return isInverted ? 1 - high : high;
}

/** @param {Step} step */
function play({ until, edges, contacts, serial, isProbeGone }) {
  cable.give(serial);
  for (const { at, finger } of contacts) {
    clock.createAlarm(() => touch?.touch(finger)).schedule(at - clock.nanos);
  }
  for (const { at, pin, isHigh } of edges) {
    clock.createAlarm(() => chip.gpio[pin].setInputValue(isHigh)).schedule(at - clock.nanos);
  }
  if (isProbeGone) probe.unplug();
  let isOver = false;
  clock.createAlarm(() => (isOver = true)).schedule(until - clock.nanos);

  let instructions = 0;
  let lowestStack = core.SP;
  while (!isOver && fault === null) {
    if (core.waiting) {
      clock.tick(clock.nanosToNextAlarm);
      continue;
    }
    rom.watch();
    clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
    lowestStack = Math.min(lowestStack, core.SP);
    if (++instructions % 1024 === 0) probe.poll();
    if (instructions > plan.instructionLimit) fault = "a core that does not go to sleep";
  }
  return {
    fault,
    instructions,
    lowestStack,
    isAsleep: core.waiting,
    bursts: bus.take(),
    log: probe.take(),
    serial: cable.take(),
    settings: [...chip.flash.subarray(plan.settings.start, plan.settings.end)],
    pins: chip.gpio.map((pin, number) => ({
      duty: duty(number),
      function: pin.functionSelect,
      isPulledUp: pin.pullupEnabled,
      isDrivenHigh: pin.outputEnable && pin.outputValue,
    })),
  };
}

chip.flash.set(readFileSync(plan.flash));
core.VTOR = VECTOR_TABLE;
core.reset();
for (const pin of plan.highPins) chip.gpio[pin].setInputValue(true);

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(play(JSON.parse(line))));
}
