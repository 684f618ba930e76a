// @ts-check
// A debug probe: reads the first RTT channel out of RAM, as probe-rs does.

/** "SEGG", the start of a control block that has been set up. */
const MAGIC = 0x4747_4553;
/** Offsets into the control block. */
const [BUFFER, SIZE, WRITE, READ, FLAGS] = [28, 32, 36, 40, 44];
const BLOCK_IF_FULL = 2;

export class Probe {
  #chip;
  #block;
  #isGone = false;
  /** @type {number[]} */
  #log = [];

  /**
   * @param {import("rp2040js").RP2040} chip
   * @param {number} block The address of `_SEGGER_RTT`.
   */
  constructor(chip, block) {
    this.#chip = chip;
    this.#block = block;
  }

  /** Empties the channel's buffer. */
  poll() {
    if (this.#isGone || this.#get(0) !== MAGIC) return;
    let read = this.#get(READ);
    for (; read !== this.#get(WRITE); read = (read + 1) % this.#get(SIZE)) {
      this.#log.push(this.#chip.readUint8(this.#get(BUFFER) + read));
    }
    this.#set(READ, read);
  }

  /** Leaves the channel as it is a while after the cable was pulled: told to block, and full. */
  unplug() {
    this.#isGone = true;
    this.#set(FLAGS, BLOCK_IF_FULL);
    this.#set(READ, (this.#get(WRITE) + 1) % this.#get(SIZE));
  }

  /** What was logged since the last call. */
  take() {
    this.poll();
    return this.#log.splice(0);
  }

  /** @param {number} offset */
  #get(offset) {
    return this.#chip.readUint32(this.#block + offset);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  #set(offset, value) {
    this.#chip.writeUint32(this.#block + offset, value);
  }
}
