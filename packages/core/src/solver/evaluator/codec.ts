// Weights are stored in layers of changes, as Base64 of a stream of bits, the highest first. Most
// weights have no change, so a change is two numbers: its distance from the one before, and its
// amount. The last distance leads just past the end.
//
// A number begins with a count from 1, as in Elias's gamma code: a 1 for each bit after its first,
// a 0, and those bits. In an amount, the count is one more than the high bits of the size less one.
// The low bits follow as they are, and then a 1 if the change is negative.

declare function atob(base64: string): string;

/** So many low bits of a size are written as they are. */
export const plainSizeBits = 2;
/** Those bits and the sign. */
const amountTailBits = plainSizeBits + 1;

/** At least 25 bits from bit `at` on, at the top of a word. */
function peek(bytes: string, at: number): number {
  const first = at >> 3;
  const word =
    (bytes.charCodeAt(first) << 24) |
    (bytes.charCodeAt(first + 1) << 16) |
    (bytes.charCodeAt(first + 2) << 8) |
    bytes.charCodeAt(first + 3);
  return word << (at & 7);
}

/** Adds a layer's changes to `weights`. The first hint waits for this, so it is one flat loop. */
export function addLayer(weights: Int16Array, layer: string): void {
  // Some more zeros, since a peek past the end would make the engine compile this loop again.
  const bytes = atob(`${layer.replaceAll('=', 'A')}AAAAAAAA`);
  for (let at = 0, index = -1, isAmount = false; index < weights.length; isAmount = !isAmount) {
    const ones = Math.clz32(~peek(bytes, at));
    const length = isAmount ? ones + amountTailBits : ones;
    // The 0 after the ones becomes the number's leading 1.
    const number = (peek(bytes, at + ones) >>> (31 - length)) | (1 << length);
    at += ones + 1 + length;
    if (isAmount) {
      const size = (number >> 1) - (1 << plainSizeBits) + 1;
      weights[index]! += number & 1 ? -size : size;
    } else {
      index += number;
    }
  }
}
