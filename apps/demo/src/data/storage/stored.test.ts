import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../test/support.js';
import { countSchema, openStored } from './stored.js';

const key = 'g2048-site:counter';
const openCounter = () => openStored('counter', v.object({ count: countSchema }), { count: 0 });
const addOne = ({ count }: { count: number }) => ({ count: count + 1 });

test('a record is written with its version, and reading writes nothing', () => {
  const { items } = fakeStorage();
  const counter = openCounter();
  expect([counter.read(), items.size]).toEqual([{ count: 0 }, 0]);
  counter.update(addOne);
  expect([...items]).toEqual([[key, '{"version":1,"count":1}']]);
  expect(counter.read()).toBe(counter.read());
});

test('two tabs build on each other', () => {
  fakeStorage();
  const tabs = [openCounter(), openCounter()];
  for (const tab of [...tabs, ...tabs]) tab.update(addOne);
  expect(tabs.map((tab) => tab.read().count)).toEqual([4, 4]);
});

test('fields that a later release added are kept', () => {
  const { items } = fakeStorage({ [key]: '{"version":1,"count":1,"sound":true}' });
  openCounter().update(addOne);
  expect(items.get(key)).toBe('{"version":1,"count":2,"sound":true}');
});

test('a record that the visitor clears is gone', () => {
  const { items } = fakeStorage();
  const counter = openCounter();
  counter.update(addOne);
  items.clear();
  expect(counter.read().count).toBe(0);
});

describe('what cannot be read', () => {
  test.each([
    ['{"version":1,"cou', 'unreadable'],
    ['null', 'unreadable'],
    ['[]', 'unreadable'],
    ['{"count":5}', 'unreadable'],
    ['{"version":1,"count":"5"}', 'unreadable'],
    ['{"version":{"valueOf":0,"toString":0}}', 'unreadable'],
    ['{"version":2,"count":5}', 'newer'],
  ])('%s stays as it is, and the record goes on beside it', (text, problem) => {
    const { items } = fakeStorage({ [key]: text });
    openCounter().update(addOne);
    const reloaded = openCounter();
    expect([reloaded.read().count, reloaded.problem()]).toEqual([1, problem]);
    expect([...items.keys()]).toEqual([key, `${key}~2`]);
    expect(items.get(key)).toBe(text);
  });

  test('is not overwritten by a tab that was open before a newer release wrote it', () => {
    const { items } = fakeStorage();
    const counter = openCounter();
    counter.update(addOne);
    items.set(key, '{"version":2}');
    counter.update(addOne);
    expect(items.get(key)).toBe('{"version":2}');
  });
});

test.each(['missing', 'full'])('with storage %s, a value lasts as long as the page', (state) => {
  const { storage } = fakeStorage();
  storage.setItem = () => {
    throw new Error('The quota is used up.');
  };
  if (state === 'missing') vi.stubGlobal('localStorage', undefined);
  const counter = openCounter();
  counter.update(addOne);
  counter.update(addOne);
  expect([counter.read().count, counter.problem()]).toEqual([2, 'unavailable']);
});
