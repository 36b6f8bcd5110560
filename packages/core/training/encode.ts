import { digits } from '../src/solver/evaluator/evaluator.js';

function encodeNumber(number: number): string {
  const bits = number.toString(2);
  return '0'.repeat(bits.length - 1) + bits;
}

/** The inverse of `addEncoded`. It skips place 0, which is no weight. */
export function encodeChanges(changes: ArrayLike<number>): string {
  let bits = '';
  let previous = 0;
  for (let index = 1; index < changes.length; index++) {
    const change = changes[index]!;
    if (change === 0) continue;
    bits += encodeNumber(index - previous) + encodeNumber(Math.abs(change)) + (change < 0 ? 1 : 0);
    previous = index;
  }
  bits += encodeNumber(changes.length - previous);
  return bits.replace(/.{1,6}/g, (six) => digits[parseInt(six.padEnd(6, '0'), 2)]!);
}
