import { continues, deserialize, serialize, type Session } from '@2048/core';
import { isDisplaced, trim, type Backup } from '../store/backups.js';
import type { StorageError } from '../store/events.js';
import type { Store } from '../store/store.js';
import { createBackupList } from './backup-list.js';
import { covers, decide, type Decision } from './decide.js';
import type { StorageKeys } from './keys.js';
import { createSlots, type Slot } from './slots.js';
import type { AsyncGameStorage } from './storage.js';
import { waitFor, type Task } from './task.js';

export interface SyncOptions {
  readonly store: Store;
  readonly keys: StorageKeys;
  /** Gives the host's latest storage. It may throw. */
  readonly storage: () => AsyncGameStorage;
  /** Gives the game to open if none is stored. */
  readonly start: () => Session;
}

export interface Write {
  readonly key: string;
  readonly text: string;
  /** Called once the storage has accepted it. */
  readonly done?: () => void;
}

/** What one look at storage has shown. */
export interface Plan {
  /** What would bring storage in step with the page. */
  readonly writes: readonly Write[];
  /** Whether an item is not as storage last accepted it. */
  readonly isMissing: (write: Write) => boolean;
  /** Why the game that was stored is not the one being played. */
  readonly problem: StorageError | undefined;
}

/** What a page and its storage have to tell each other. */
export interface Sync {
  /** Reads storage, and gives the store the news. It throws what the storage throws. */
  readonly pull: (hasLateRequests: boolean) => Task<Plan>;
  /** Whether the player has changed the game since storage was seen to hold it. */
  readonly isDirty: () => boolean;
  readonly hasChanges: () => boolean;
  /** The only write that is safe without a read before it. The next page to read takes it up. */
  readonly partingWrite: () => Write;
}

const unsavedMark = 'unsaved ';

export function createSync({ store, keys, storage, start }: SyncOptions): Sync {
  const slots = createSlots(keys.games, read);
  const backupList = createBackupList();
  const local = (): Session => store.getSnapshot().session;

  /** The last game that was both on screen and in storage. */
  let base: Session | undefined;
  /** A game that storage has accepted, until the next read. */
  let accepted: Session | undefined;
  let problem: StorageError | undefined;
  let recoveredText = '';
  let hasPlayed = false;

  const isDirty = (): boolean => store.getSnapshot().ready && local() !== (base ?? start());

  const isBackedUp = (session: Session): boolean =>
    store.getSnapshot().backups.some((backup) => continues(backup.session, session));

  function* read(...names: string[]): Task<string[]> {
    const values = yield* waitFor(...names.map((key) => storage().getItem(key)));
    return values.map((value) => String(value ?? '').trim());
  }

  function mergeBackups(text: string): void {
    const own = store.getSnapshot().backups;
    const backups = backupList.merge(own, text);
    const isSame = backups.length === own.length && backups.every((each) => own.includes(each));
    if (!isSame) store.update({ backups });
  }

  function backUp(session: Session): void {
    if (isBackedUp(session)) return;
    store.update({ backups: trim([{ session }, ...store.getSnapshot().backups]) });
  }

  /** Loads the stored game if the rules say so, and gives what is left to do. */
  function reconcile({ text, session: stored }: Slot): Decision {
    if (stored && slots.written.has(text)) base = stored;
    // Two pages that each wrote again for being overwritten would never stop.
    const overwritten = stored && stored !== base ? accepted : undefined;
    base = overwritten ?? base;
    accepted = undefined;
    const [before, dirty, hasBase] = [local(), isDirty(), !!base];
    hasPlayed ||= dirty;
    const remote = stored === base ? undefined : stored;
    const backedUp = isBackedUp(before);
    // Until it is played, the game that we started with only stands in for a stored one.
    const decision =
      !hasBase && !dirty ? 'load' : decide({ local: before, dirty, backedUp, remote });
    if (decision !== 'load') return decision;

    base = remote;
    if (remote || !store.getSnapshot().ready) store.replace(remote ?? start());
    if (remote && hasBase && !continues(remote, before, before.cursor)) {
      if (overwritten) backUp(before);
      store.discard(before);
    }
    return 'nothing';
  }

  /** Plays on from what a closing page left, or else keeps it as a backup. */
  function recover(text: string): void {
    const result = deserialize(text, { maxLength: Infinity });
    if (!result.ok) return;
    recoveredText = text;
    const { value: session } = result;
    if (!isDirty() && covers(session, local())) store.replace(session);
    else if (!continues(local(), session)) backUp(session);
  }

  function planGame({ key, session: stored }: Slot, decision: Decision): Write[] {
    const { session, backups: own } = store.getSnapshot();
    const displaced = decision === 'conflict' ? stored : undefined;
    const isBackInPlace = (backup: Backup): boolean =>
      !!backup.isRestored && !!stored && stored === base && continues(stored, backup.session);
    const kept = own.filter((backup) => !isBackInPlace(backup));
    const backups = displaced ? trim([{ session: displaced }, ...kept]) : kept;
    const backupsText = backupList.textFor(backups);
    const writes = backupsText === undefined ? [] : [{ key: keys.backups, text: backupsText }];

    // The game waits for a read that shows every displaced game safe among the backups.
    if (decision === 'nothing' || !backups.filter(isDisplaced).every(backupList.isStored)) {
      return writes;
    }
    const text = serialize(session);
    slots.written.set(text, session);
    function done(): void {
      accepted = session;
      if (displaced) store.discard(displaced);
    }
    return [{ key, text, done }, ...writes];
  }

  function planBest(text: string): Write[] {
    const stored = Number.isFinite(Number(text)) ? Math.max(Number(text), 0) : 0;
    const { best } = store.getSnapshot();
    if (stored > best) store.update({ best: stored });
    return hasPlayed && best > stored ? [{ key: keys.best, text: String(best) }] : [];
  }

  function* pull(hasLateRequests: boolean): Task<Plan> {
    const slot = yield* slots.find();
    const names = [keys.backups, keys.unsaved, keys.best];
    const texts = yield* read(...names);
    const [backups = '', unsaved = '', best = ''] = texts;
    // An old problem is no news to somebody who finds their game in a later slot.
    if (!slot.skipped || !slot.text) problem = slot.skipped;

    mergeBackups(backups);
    const isConfirmed = !!accepted && slot.session === accepted;
    const decision = reconcile(slot);
    // A write that timed out may still land on a later one, and must then be known as ours.
    if ((isConfirmed || !isDirty()) && !hasLateRequests) slots.written.clear();
    if (unsaved.startsWith(unsavedMark) && unsaved !== recoveredText) recover(unsaved);

    const writes = [...planGame(slot, decision), ...planBest(best)];
    const isRecovered = unsaved && unsaved === recoveredText && !isDirty() && writes.length === 0;
    if (isRecovered) writes.push({ key: keys.unsaved, text: '' });
    const isMissing = ({ key, text }: Write): boolean =>
      text !== (texts[names.indexOf(key)] ?? slot.text);
    return { writes, isMissing, problem };
  }

  return {
    pull,
    isDirty,
    hasChanges: () => isDirty() || backupList.textFor(store.getSnapshot().backups) !== undefined,
    partingWrite: () => ({ key: keys.unsaved, text: unsavedMark + serialize(local()) }),
  };
}
