// One build of all the recipes, and a server that stands where a host's own would.
import tailwind from '@tailwindcss/vite';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { runnerImport } from 'vite';
import { withSite } from '../../../../tools/browser/site.js';
import { writeRecipeFiles } from '../../../../tools/recipe-files.js';
import { root, sourceAliases } from '../../../../tools/workspace.js';

export type Handler = (request: Request) => Response | Promise<Response>;

export interface Recipes {
  /** Answers with the built page and its files. */
  readonly files: Handler;
  readonly contest: Record<'issueSeed' | 'enterScore', Handler>;
}

export async function withRecipes(visit: (recipes: Recipes) => Promise<void>) {
  // Tailwind looks for class names in no folder that git ignores.
  const folder = mkdtempSync(join(tmpdir(), 'g2048-recipes-'));
  try {
    cpSync(new URL('page', import.meta.url), folder, { recursive: true });
    symlinkSync(
      join(root, 'packages/react/node_modules'),
      join(folder, 'node_modules'),
      'junction',
    );
    mkdirSync(join(folder, 'manual'));
    writeRecipeFiles(join(folder, 'manual'));

    const resolve = { alias: sourceAliases };
    const { module: contest } = await runnerImport<Recipes['contest']>(
      join(folder, 'manual/contest-server.ts'),
      { resolve },
    );
    // React's development build warns, and runs StrictMode's double checks.
    const define = { 'process.env.NODE_ENV': '"development"' };
    await withSite({ root: folder, resolve, define, plugins: [tailwind()] }, ({ address }) =>
      visit({ files: filesOf(address), contest }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function filesOf(address: string): Handler {
  return async (request) => {
    const reply = await fetch(new URL(`.${new URL(request.url).pathname}`, address));
    const headers = { 'content-type': reply.headers.get('content-type') ?? 'text/plain' };
    return new Response(await reply.arrayBuffer(), { status: reply.status, headers });
  };
}

/** Serves on loopback. A path goes to the last route that it begins with. */
export async function startServer(routes: Record<string, Handler>) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, url = '' } = incoming;
    const [, handle] = Object.entries(routes).findLast(([path]) => url.startsWith(path))!;
    const body = method === 'GET' ? null : await buffer(incoming);
    try {
      const reply = await handle(new Request(address + url, { method, body }));
      outgoing.writeHead(reply.status, Object.fromEntries(reply.headers));
      outgoing.end(Buffer.from(await reply.arrayBuffer()));
    } catch (error) {
      outgoing.writeHead(500).end(String(error));
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    address,
    routes,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
