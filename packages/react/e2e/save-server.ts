import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A key-value store on loopback, whose `mood` for each method a test sets. */
export async function startSaveServer() {
  const items = new Map<string, string>();
  const mood: Record<string, 'slow' | 'failing' | 'hanging'> = { GET: 'slow', PUT: 'slow' };
  const counts = { GET: 0, PUT: 0, gameWrites: 0, writesAtOnce: 0 };
  const hung: ServerResponse[] = [];
  let writing = 0;

  const server = createServer(async (request, response) => {
    const { method, url = '' } = request;
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-methods', 'PUT');
    response.setHeader('cache-control', 'no-store');
    if (method !== 'GET' && method !== 'PUT') return void response.end();

    const key = decodeURIComponent(url.slice(1));
    const body = await text(request);
    counts[method]++;
    if (mood[method] === 'hanging') return void hung.push(response);
    if (mood[method] === 'failing') return void response.writeHead(503).end();

    if (method === 'PUT') counts.writesAtOnce = Math.max(counts.writesAtOnce, ++writing);
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (method === 'PUT') {
      items.set(key, body);
      if (key.includes(':game')) counts.gameWrites++;
      writing--;
    }
    response.end(items.get(key));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    items,
    mood,
    counts,
    hung,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
