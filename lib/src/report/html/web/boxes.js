// Unpacks the boxes of one drawing, which layout_data.cpp packs.
import { report } from "./data.js";

/** @typedef {import("./viewport.js").Area} Area */

/**
 * @typedef {object} Box
 * @property {string} name
 * @property {Area | null} before Null on a side that does not draw it.
 * @property {Area | null} after
 * @property {string[]} kinds How it shifted; none when it stayed.
 * @property {boolean} standsOut What the drawing did as a whole does not account for its move.
 * @property {number} dx How far its centre went.
 * @property {number} dy
 */

const packingLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
export const slidKind = "slid with the drawing";
const shiftKinds = [slidKind, "moved", "changed row", "resized"];

/** @param {string} text */
function unpackNumbers(text) {
  const numbers = [];
  let bits = 0;
  let weight = 1;
  for (const letter of text) {
    const digit = packingLetters.indexOf(letter);
    bits += (digit % 32) * weight;
    weight *= 32;
    if (digit < 32) {
      numbers.push(bits % 2 === 1 ? (1 - bits) / 2 : bits / 2);
      bits = 0;
      weight = 1;
    }
  }
  return numbers;
}

/** @param {number[]} measures */
function areaOf([x, y, width, height]) {
  return x || y || width || height ? { x, y, width, height } : null;
}

/**
 * @param {string} text
 * @returns {Box[]}
 */
export function unpackBoxes(text) {
  const numbers = unpackNumbers(text);
  const boxes = [];
  for (let at = 0; at < numbers.length; at += 10) {
    const before = numbers.slice(at + 2, at + 6);
    const steps = numbers.slice(at + 6, at + 10);
    boxes.push({
      name: report.layout.names[numbers[at]],
      before: areaOf(before),
      after: areaOf(before.map((measure, i) => measure + steps[i])),
      kinds: shiftKinds.filter((_, bit) => numbers[at + 1] & (1 << bit)),
      standsOut: (numbers[at + 1] & 16) !== 0,
      dx: steps[0] + steps[2] / 2,
      dy: steps[1] + steps[3] / 2,
    });
  }
  return boxes;
}

/** @type {Map<string, Set<number>>} */
const namesOfPacking = new Map();

/**
 * The places of the boxes' names in the layout's `names`.
 * @param {string} text
 */
export function packedNames(text) {
  const names =
    namesOfPacking.get(text) ?? new Set(unpackNumbers(text).filter((_, i) => i % 10 === 0));
  namesOfPacking.set(text, names);
  return names;
}

/**
 * "5,80,96,107", as in a map.
 * @param {Area} area
 */
export function coordinatesOf({ x, y, width, height }) {
  return [x, y, x + width, y + height].join(",");
}

/**
 * The least area that holds the boxes on both sides.
 * @param {Box[]} boxes
 * @returns {Area}
 */
export function boundsOf(boxes) {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const area of boxes.flatMap((box) => [box.before ?? [], box.after ?? []].flat())) {
    x = Math.min(x, area.x);
    y = Math.min(y, area.y);
    right = Math.max(right, area.x + area.width);
    bottom = Math.max(bottom, area.y + area.height);
  }
  return { x, y, width: right - x, height: bottom - y };
}
