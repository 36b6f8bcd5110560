// The inverse of the evaluator's codec, which explains the format.
import { plainSizeBits } from '../src/solver/evaluator/codec.js';

function encodeCount(count: number): string {
  const rest = count.toString(2).slice(1);
  return `${'1'.repeat(rest.length)}0${rest}`;
}

function encodeChange(change: number): string {
  const size = Math.abs(change) - 1;
  const plain = (size % 2 ** plainSizeBits).toString(2).padStart(plainSizeBits, '0');
  return encodeCount((size >> plainSizeBits) + 1) + plain + (change < 0 ? '1' : '0');
}

export function encodeLayer(changes: ArrayLike<number>): string {
  let bits = '';
  let previous = -1;
  for (let index = 0; index < changes.length; index++) {
    if (changes[index] === 0) continue;
    bits += encodeCount(index - previous) + encodeChange(changes[index]!);
    previous = index;
  }
  bits += encodeCount(changes.length - previous);
  const bytes = bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, '0'), 2));
  return Buffer.from(bytes).toString('base64');
}

function countBits(count: number): number {
  return 2 * (31 - Math.clz32(count)) + 1;
}

/** The bits of a change's size and sign. */
export function changeBits(change: number): number {
  return countBits(((Math.abs(change) - 1) >> plainSizeBits) + 1) + plainSizeBits + 1;
}

/** The length of {@link encodeLayer}'s bytes, found much faster. */
export function layerBytes(changes: ArrayLike<number>): number {
  let bits = 0;
  let previous = -1;
  for (let index = 0; index < changes.length; index++) {
    if (changes[index] === 0) continue;
    bits += countBits(index - previous) + changeBits(changes[index]!);
    previous = index;
  }
  return Math.ceil((bits + countBits(changes.length - previous)) / 8);
}
