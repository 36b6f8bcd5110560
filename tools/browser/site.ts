import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, mergeConfig, preview, type InlineConfig } from 'vite';

export interface Site {
  /** The files that are served. */
  readonly folder: string;
  readonly address: string;
  close(): Promise<void>;
}

/** Serves a folder's files, and nothing else, on a free port and from a sub-path. */
export async function serve(folder: string): Promise<Site> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    base: '/games/2048/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { folder, address: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}

/** Builds a Vite project into a throwaway folder, and serves it for as long as `visit` takes. */
export async function withSite(
  config: InlineConfig,
  visit: (site: Site) => Promise<void>,
): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'g2048-site-'));
  // Vite follows NODE_ENV, which an earlier server in this process may have set.
  process.env.NODE_ENV = 'production';
  await build(mergeConfig(config, { logLevel: 'error', build: { outDir } }));
  const site = await serve(outDir);
  try {
    await visit(site);
  } finally {
    await site.close();
    rmSync(outDir, { recursive: true });
  }
}
