import { useEffect, useRef, useState, type ReactElement } from 'react';
import { mostMegabytes, readBackup } from '../../data/backup/file.js';
import { exportBackup, importBackup } from '../../data/backup/transfer.js';
import { dayOf } from '../../data/days.js';
import { askToPersist, isPersistent, isSafariTab } from '../../data/storage/persistence.js';
import type { Locale } from '../../locales/index.js';
import { useText } from '../../ui/language.js';

/** Worded only as it is shown, since an import can change the language. */
interface Report {
  readonly say: (t: Locale['backup']) => string;
  readonly isProblem: boolean;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function exportFile(): Promise<Report> {
  const { text, isWhole } = await exportBackup();
  const name = `2048-${dayOf(new Date())}.json`;
  download(name, text);
  if (isWhole) return { say: (t) => t.exported(name), isProblem: false };
  return { say: (t) => t.exportedInPart(name), isProblem: true };
}

async function importFile(file: File): Promise<Report> {
  const backup = await readBackup(file);
  if (backup === 'tooLarge') return { say: (t) => t.tooLarge(mostMegabytes), isProblem: true };
  if (typeof backup === 'string') return { say: (t) => t.problems[backup], isProblem: true };
  return importBackup(backup).then(
    (imported) => ({ say: (t) => t.imported(imported), isProblem: imported.damaged > 0 }),
    () => ({ say: (t) => t.full, isProblem: true }),
  );
}

function Persistence(): ReactElement {
  const t = useText('backup');
  const [state, setState] = useState<keyof typeof t.persistence>(() =>
    isSafariTab() ? 'safari' : 'unasked',
  );
  useEffect(() => {
    void isPersistent().then((isGranted) => isGranted && setState('granted'));
  }, []);
  const ask = async (): Promise<void> => setState((await askToPersist()) ? 'granted' : 'refused');
  return (
    <>
      <p className="muted" aria-live="polite">
        {t.persistence[state]}
      </p>
      {(state === 'unasked' || state === 'refused') && (
        <button type="button" className="button" onClick={() => void ask()}>
          {t.persist}
        </button>
      )}
    </>
  );
}

/** Exports and imports all that the site stores. */
export function YourData(): ReactElement {
  const t = useText('backup');
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report | 'working'>();
  const isWorking = report === 'working';

  function run(work: () => Promise<Report>): void {
    if (isWorking) return;
    setReport('working');
    work().then(setReport, () => setReport({ say: ({ failed }) => failed, isProblem: true }));
  }

  return (
    <section className="your-data card stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p>{t.about}</p>
      <div className="row even">
        <button
          type="button"
          className="button primary"
          aria-disabled={isWorking}
          onClick={() => run(exportFile)}
        >
          {t.export}
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={isWorking}
          onClick={() => isWorking || picker.current?.click()}
        >
          {t.import}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Or choosing the same file again would be no change.
            target.value = '';
            if (file) run(() => importFile(file));
          }}
        />
      </div>
      <p role="status" className={!isWorking && report?.isProblem ? 'stats-problem' : undefined}>
        {isWorking ? t.working : (report?.say(t) ?? '')}
      </p>
      <Persistence />
    </section>
  );
}
