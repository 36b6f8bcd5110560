// A bare host. Tests build their scenes in it through `window.host`.
import * as core from '@2048/core';
import * as library from '@2048/react';
import * as locales from '@2048/react/locales';
import * as solver from '@2048/react/solver';
import '@2048/react/styles.css';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { loadPlayer } from '../../src/animation/load.js';

const app = document.getElementById('app')!;
let root: Root | undefined;
const calls: string[] = [];

const callbacks = {
  onMove: () => calls.push('move'),
  onWin: () => calls.push('win'),
  onLose: () => calls.push('lose'),
  onStorageError: ({ code }: library.StorageError) => calls.push(code),
};

const strictly = (scene: React.ReactNode) => <React.StrictMode>{scene}</React.StrictMode>;

const kit = {
  ...core,
  ...library,
  ...solver,
  locales,
  React,
  createPortal,
  flushSync,
  loadPlayer,
  h: React.createElement,
  /** The callbacks that `game` has had so far. */
  calls,
  game: (props: object) => <library.Game2048 {...callbacks} {...props} />,
  worker: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  render(scene: React.ReactNode) {
    flushSync(() => (root ??= createRoot(app)).render(strictly(scene)));
  },
  /** Shows a server's HTML, and gives the function that hydrates it. */
  serve(scene: React.ReactNode) {
    app.innerHTML = renderToString(strictly(scene));
    return () => void (root = hydrateRoot(app, strictly(scene)));
  },
};

declare global {
  var host: typeof kit;
}
globalThis.host = kit;
