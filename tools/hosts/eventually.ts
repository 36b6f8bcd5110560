import { setTimeout as sleep } from 'node:timers/promises';

/** A guard against hangs only, long enough for a first compile on a loaded machine. */
export const timeoutMs = 180_000;

/** Tries again until `attempt` stops throwing. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
