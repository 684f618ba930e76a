// @ts-check
// Records what SPI0 sends, and gives each byte its time on the wire.

/**
 * Bytes sent back to back. `outputs` has a bit for each pin that was driven high.
 * `resets` counts the pulses of the reset pin since the burst before.
 * @typedef {{ start: number, end: number, outputs: number, resets: number, bytes: number[] }} Burst
 */

const SSPCR0 = 0x00;
const SSPCR0_SPH = 1 << 7;

export class BusTap {
  /** @type {Burst[]} */
  #bursts = [];

  /**
   * @param {import("rp2040js").RP2040} chip
   * @param {number} resetPin
   * @param {(byte: number, outputs: number) => void} onByte
   */
  constructor(chip, resetPin, onByte) {
    const { clock, sio } = chip;
    const [spi] = chip.spi;
    let [byte, start, resets] = [0, 0, 0];
    const reset = chip.gpio[resetPin];
    reset.addListener(() => (resets += Number(reset.outputEnable && !reset.outputValue)));

    // A display reads its other pins with the last bit, so one that changes too early shows.
    const lastBit = clock.createAlarm(() => {
      const outputs = sio.gpioValue & sio.gpioOutputEnable;
      const last = this.#bursts.at(-1);
      if (last?.end === start && last.outputs === outputs) {
        last.bytes.push(byte);
        last.end = clock.nanos;
      } else {
        this.#bursts.push({ start, end: clock.nanos, outputs, resets, bytes: [byte] });
        resets = 0;
      }
      onByte(byte, outputs);
      spi.completeTransmit(0);
    });

    spi.onTransmit = (value) => {
      [byte, start] = [value, clock.nanos];
      // In modes 0 and 2 the controller stops the clock between bytes, to pulse its select line.
      const gap = spi.readUint32(SSPCR0) & SSPCR0_SPH ? 0 : 1.5;
      lastBit.schedule(((spi.dataBits + gap) * 1e9) / spi.clockFrequency);
    };
  }

  /** What was sent since the last call. */
  take() {
    return this.#bursts.splice(0);
  }
}
