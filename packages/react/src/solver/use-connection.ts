import { useState } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { Connection } from './connection.js';
import type { SolverWorker } from './worker.js';

/** One connection for as long as the component is mounted. `onThread` is read only once. */
export function useConnection(
  worker: (() => SolverWorker) | undefined,
  onThread: (isMain: boolean) => void = () => {},
): Connection {
  const [connection] = useState(() => new Connection(worker, onThread));
  useBeforePaint(() => connection.setWorkerFactory(worker), [connection, worker]);
  useBeforePaint(() => () => connection.close(), [connection]);
  return connection;
}
