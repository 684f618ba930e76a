// @ts-check
// Chips beside the display that answer the firmware: the BUSY pin of e-paper, and an XPT2046.

/** @typedef {import("rp2040js").RP2040} Chip */

const [ACTIVATE, SEQUENCE] = [0x20, 0x22];
const [DISPLAYS, DIFFERENTIAL] = [0x04, 0x08];
const [FULL, PARTIAL] = [4100e6, 750e6];

/**
 * Holds BUSY high during each refresh of an SSD1680.
 * @param {Chip} chip
 * @param {{ busy: number, dc: number }} pins
 * @returns {(byte: number, outputs: number) => void} Takes each byte that the display gets.
 */
export function ssd1680(chip, { busy, dc }) {
  let [command, sequence] = [0, 0];
  const end = chip.clock.createAlarm(() => chip.gpio[busy].setInputValue(false));
  return (byte, outputs) => {
    if (outputs & (1 << dc)) {
      if (command === SEQUENCE) sequence = byte;
      return;
    }
    command = byte;
    if (command === ACTIVATE && sequence & DISPLAYS) {
      chip.gpio[busy].setInputValue(true);
      end.schedule(sequence & DIFFERENTIAL ? PARTIAL : FULL);
    }
  };
}

/** An XPT2046 on SPI1. It answers only while it is selected, and at 2.5 MHz or less. */
export class Xpt2046 {
  /** @type {[number, number] | null} */
  #finger = null;
  #interrupt;

  /**
   * @param {Chip} chip
   * @param {{ cs: number, interrupt: number }} pins
   */
  constructor(chip, { cs, interrupt }) {
    const spi = chip.spi[1];
    this.#interrupt = chip.gpio[interrupt];
    this.touch(null);
    /** @type {number[]} */
    let answer = [];
    let reply = 0;
    const lastBit = chip.clock.createAlarm(() => spi.completeTransmit(reply));
    spi.onTransmit = (byte) => {
      const listens = !chip.gpio[cs].outputValue && spi.clockFrequency <= 2.5e6;
      reply = listens ? (answer.shift() ?? 0) : 0;
      if (listens && byte & 0x80) {
        const word = this.#reading((byte >> 4) & 7) << 3;
        answer = [word >> 8, word & 0xff];
      }
      lastBit.schedule(8e9 / spi.clockFrequency);
    };
  }

  /** @param {[number, number] | null} finger Its readings of X and Y. */
  touch(finger) {
    this.#finger = finger;
    this.#interrupt.setInputValue(finger === null);
  }

  /** @param {number} channel */
  #reading(channel) {
    const [x, y, z1, z2] = this.#finger ? [...this.#finger, 600, 2800] : [0, 4095, 0, 4095];
    return { 5: x, 1: y, 3: z1, 4: z2 }[channel] ?? 0;
  }
}

const [UARTDMACR, UARTRXINTR, BITS_A_BYTE] = [0x48, 1 << 4, 10];

/** The far end of UART0. */
export class Serial {
  /** @param {Chip} chip */
  constructor(chip) {
    const [uart] = chip.uart;
    /** @type {number[]} */
    this.sent = [];
    /** @type {number[]} */
    this.waiting = [];
    uart.onByte = (byte) => this.sent.push(byte);
    // rp2040js holds the transmit interrupt high for ever. The chip raises it only as its FIFO drains, and this one never fills.
    uart.checkInterrupts = () => chip.setInterrupt(uart.irq, !!(uart.interruptStatus & uart.interruptMask & UARTRXINTR));
    // It also reads a register that it lacks as all ones, which here would say that DMA is on.
    const read = uart.readUint32.bind(uart);
    uart.readUint32 = (offset) => (offset === UARTDMACR ? 0 : read(offset));
    this.next = chip.clock.createAlarm(() => {
      const byte = this.waiting.shift();
      if (byte === undefined) return;
      if (uart.enabled) uart.feedByte(byte);
      this.next.schedule((BITS_A_BYTE * 1e9) / 115_200);
    });
  }

  /** @param {number[]} bytes */
  give(bytes) {
    if (bytes.length === 0) return;
    this.waiting.push(...bytes);
    this.next.schedule(0);
  }

  take() {
    return this.sent.splice(0);
  }
}
