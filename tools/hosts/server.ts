import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { eventually } from './eventually.js';
import { start, type Place } from './shell.js';

export const loopback = '127.0.0.1';

export async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, loopback);
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('There is no free port.');
  return address.port;
}

async function knock(port: number): Promise<void> {
  const socket = connect(port, loopback);
  await once(socket, 'connect');
  socket.destroy();
}

/** Runs a server on a free port for as long as `visit` takes. A failure shows the server's output. */
export async function withServer(
  commandFor: (port: number) => string,
  place: Place,
  visit: (url: string) => Promise<void>,
): Promise<void> {
  const port = await findFreePort();
  const { ended, kill } = start(commandFor(port), place);
  let hasEnded = false;
  const end = ended.then(() => (hasEnded = true));
  try {
    await eventually(async () => hasEnded || knock(port));
    if (hasEnded) throw new Error('The server ended before it took a connection.');
    await visit(`http://${loopback}:${port}`);
  } catch (error) {
    void ended.then(({ all }) => console.error(`${commandFor(port)} printed:\n${all}`));
    throw error;
  } finally {
    // Asked first, a server removes its lock files.
    kill('SIGTERM');
    const lastResort = setTimeout(kill, 10_000, 'SIGKILL');
    await end;
    clearTimeout(lastResort);
  }
}
