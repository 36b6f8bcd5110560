import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where everything is built: outside the repository, so nothing resolves to its node_modules. */
export const scratch = realpathSync(mkdtempSync(join(tmpdir(), '2048-hosts-')));

export function removeScratch(): void {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
