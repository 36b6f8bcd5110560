// 32-bit FNV-1a. Each step is reversible, so any one altered character is certain to show.

const firstHash = 0x811c9dc5;
const prime = 0x01000193;
/** Multiplying by this undoes multiplying by `prime`. */
const inversePrime = 0x359c449b;
const underscore = 0x5f;

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, prime);
}

function unmix(hash: number, code: number): number {
  return Math.imul(hash, inversePrime) ^ code;
}

/** Seven base-36 digits. */
export function checksum(body: string): string {
  let hash = firstHash;
  for (let index = 0; index < body.length; index++) hash = mix(hash, body.charCodeAt(index));
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** For each place in `body`, the hash that would end as `sum` with an underscore put there. */
function hashesNeeded(body: string, sum: string): Int32Array {
  const needed = new Int32Array(body.length + 1);
  let hash = parseInt(sum, 36);
  for (let place = body.length; place >= 0; place--) {
    needed[place] = unmix(hash, underscore);
    hash = unmix(hash, body.charCodeAt(place - 1));
  }
  return needed;
}

/**
 * Every text with the checksum `sum` that is `body` with `count` more underscores. It takes a step
 * for each way to place them.
 */
export function withUnderscores(body: string, count: number, sum: string): string[] {
  const needed = hashesNeeded(body, sum);
  const found = new Set<string>();

  function search(done: string, doneHash: number, from: number, left: number): void {
    const upTo = (place: number): string => `${done}${body.slice(from, place)}_`;
    let hash = doneHash;
    for (let place = from; place <= body.length; place++) {
      if (left > 1) search(upTo(place), mix(hash, underscore), place, left - 1);
      else if (hash === needed[place]) found.add(upTo(place) + body.slice(place));
      hash = mix(hash, body.charCodeAt(place));
    }
  }

  search('', firstHash, 0, count);
  return [...found];
}
