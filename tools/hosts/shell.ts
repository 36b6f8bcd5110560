// Runs commands as a stranger would type them, with no trace of the workspace in the environment.
import { execa } from 'execa';
import { delimiter, sep } from 'node:path';

/** Where a command runs. */
export interface Place {
  folder: string;
  env?: NodeJS.ProcessEnv;
}

/** A command that was started. */
export interface Job {
  readonly ended: Promise<{ failed: boolean; message?: string; stdout: string; all: string }>;
  /** Signals it, and everything that it started. */
  readonly kill: (signal: NodeJS.Signals) => void;
}

/** A guard against hangs only. */
const longestJobMs = 20 * 60_000;

// npm's own settings stay, because they may name the registry.
const setByRunner =
  /^(npm_(?!config_)|npm_config_(local_prefix|user_agent)$|INIT_CWD$|NODE_(ENV|PATH)$|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/;

export const plainPath = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.endsWith(`node_modules${sep}.bin`))
  .join(delimiter);

const plainEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !setByRunner.test(name))),
  PATH: plainPath,
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

const running = new Set<Job>();

export function start(command: string, { folder, env }: Place): Job {
  // Detached, it leads a process group, which one signal can end.
  const child = execa(command, {
    cwd: folder,
    env: { ...plainEnv, ...env },
    extendEnv: false,
    shell: true,
    detached: true,
    stdin: 'ignore',
    all: true,
    reject: false,
  });

  function kill(signal: NodeJS.Signals): void {
    try {
      if (child.pid && running.has(job)) process.kill(-child.pid, signal);
    } catch {
      // It ended a moment ago.
    }
  }
  const guard = setTimeout(kill, longestJobMs, 'SIGKILL');
  const ended = child.finally(() => {
    clearTimeout(guard);
    running.delete(job);
  });
  const job: Job = { ended, kill };
  running.add(job);
  return job;
}

/** Gives a command's standard output, or throws with all that it printed. */
export async function shell(command: string, place: Place): Promise<string> {
  const { failed, message, stdout } = await start(command, place).ended;
  if (failed) throw new Error(message);
  return stdout.trim();
}

export function killJobs(): void {
  for (const job of running) job.kill('SIGKILL');
}
