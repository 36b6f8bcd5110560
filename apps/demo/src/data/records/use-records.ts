import { useEffect, useState } from 'react';
import { union, type GameRecord } from './record.js';
import { databaseName, journal, readRecords, type Reading } from './store.js';

/** The records of a `Query`, kept in step with play here and in other tabs. Nothing while they load. */
export function useRecords(prefix = '', bestAt?: string): Reading | undefined {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    let records: readonly GameRecord[] = [];
    let loaded: Reading | undefined;
    let isActive = true;
    function take(more: readonly GameRecord[]): void {
      records = union(
        records,
        more.filter(({ id }) => id.startsWith(prefix)),
      );
      if (loaded && isActive) setReading({ records, problem: loaded.problem });
    }
    void readRecords({ prefix, bestAt }).then((read) => take((loaded = read).records));
    const channel = new BroadcastChannel(databaseName);
    channel.onmessage = ({ data }: MessageEvent<GameRecord[]>) => take(data);
    const unsubscribe = journal.subscribe(() => take(journal.read().records));
    return () => {
      isActive = false;
      channel.close();
      unsubscribe();
    };
  }, [prefix, bestAt]);
  return reading;
}
