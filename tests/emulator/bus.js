// @ts-check
// Records what SPI0 sends, and gives each byte its time on the wire.

/**
 * Bytes sent back to back. `outputs` has a bit for each pin that was driven high.
 * @typedef {{ start: number, end: number, outputs: number, bytes: number[] }} Burst
 */

const SSPCR0 = 0x00;
const SSPCR0_SPH = 1 << 7;

export class BusTap {
  /** @type {Burst[]} */
  #bursts = [];

  /** @param {import("rp2040js").RP2040} chip */
  constructor(chip) {
    const { clock, sio } = chip;
    const [spi] = chip.spi;
    let [byte, start] = [0, 0];

    // A display reads its other pins with the last bit, so one that changes too early shows.
    const lastBit = clock.createAlarm(() => {
      const outputs = sio.gpioValue & sio.gpioOutputEnable;
      const last = this.#bursts.at(-1);
      if (last?.end === start && last.outputs === outputs) {
        last.bytes.push(byte);
        last.end = clock.nanos;
      } else {
        this.#bursts.push({ start, end: clock.nanos, outputs, bytes: [byte] });
      }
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
