/** Does one piece of work, and prints its name and how long it took. */
export async function step<T>(name: string, work: () => Promise<T> | T): Promise<T> {
  const started = performance.now();
  let outcome = 'FAILED';
  try {
    const result = await work();
    outcome = 'ok';
    return result;
  } finally {
    console.log(`  ${outcome}  ${name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
  }
}
