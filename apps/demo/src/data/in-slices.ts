/** Like `forEach`, but gives the page a turn now and then, since replaying many games takes seconds. */
export async function inSlices<T>(all: readonly T[], work: (each: T) => void): Promise<void> {
  let busySince = performance.now();
  for (const each of all) {
    work(each);
    if (performance.now() - busySince < 30) continue;
    await new Promise((resume) => setTimeout(resume));
    busySince = performance.now();
  }
}
