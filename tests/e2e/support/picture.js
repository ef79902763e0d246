// Reads screenshots. The tests find things by their colour, as a player does.
import { needPackage, until } from "./tools.js";

const { PNG } = await needPackage("pngjs");

export const COLORS = {
  red: 0xd62f3a, orange: 0xf28c1b, yellow: 0xf5d034, green: 0x13875b, sky: 0x62c0f0, blue: 0x2459c7,
  purple: 0x8447b8, pink: 0xf59bc4, back: 0x27324d, accent: 0x2f5bd3, line: 0xd5cfc0, marked: 0xfff0b3,
  selected: 0xe3e9fc, thumb: 0xa3a8b4,
};
/** The colours of cards and pegs 1 to 8. */
export const FACES = ["red", "orange", "yellow", "green", "sky", "blue", "purple", "pink"].map((name) => COLORS[name]);

/** A screenshot. Its coordinates are those of clicks, whatever the pixel ratio. */
export class Picture {
  constructor(png, ratio = 1) {
    Object.assign(this, PNG.sync.read(png), { png, ratio });
  }

  #pixel(x, y) {
    return this.data.readUIntBE((y * this.width + x) * 4, 3);
  }

  at(x, y) {
    return this.#pixel(Math.round(x * this.ratio), Math.round(y * this.ratio));
  }

  /** The box around every solid patch of a colour, or undefined. */
  find(color, { above = Infinity, below = 0, patch = 4 } = {}) {
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    const has = (x, y) => this.#pixel(x, y) === color;
    for (let y = Math.round(below * this.ratio); y < Math.min(this.height - patch, above * this.ratio); y++) {
      for (let x = 0; x < this.width - patch; x++) {
        if (has(x, y) && has(x + patch, y) && has(x, y + patch) && has(x + patch, y + patch) && has(x + patch / 2, y + patch / 2)) {
          [left, top] = [Math.min(left, x), Math.min(top, y)];
          [right, bottom] = [Math.max(right, x + patch + 1), Math.max(bottom, y + patch + 1)];
        }
      }
    }
    if (right < 0) return undefined;
    const [x, y, width, height] = [left, top, right - left, bottom - top].map((pixels) => pixels / this.ratio);
    return { x, y, width, height, centre: [x + width / 2, y + height / 2] };
  }
}

/** The part of a page that is in `box`, in CSS pixels. Playwright's screenshot changes the view
 * for a moment, to clip or to enlarge it, and Chromium then sends some clicks past a sandboxed frame.
 * This one leaves the view alone. */
export async function partOfPage(devtools, box) {
  const { data } = await devtools.send("Page.captureScreenshot");
  const whole = PNG.sync.read(Buffer.from(data, "base64"));
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  const part = new PNG({ width: Math.min(width, whole.width - x), height: Math.min(height, whole.height - y) });
  PNG.bitblt(whole, part, x, y, part.width, part.height);
  return new Picture(PNG.sync.write(part));
}

/** Takes screenshots until one satisfies `check`, and returns what `check` did. */
export const see = (game, what, check) => until(what, async () => check(await game.picture()));
