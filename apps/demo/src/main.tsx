// The site's stylesheets come after the game's, so that they win where both set something.
import '@2048/react/styles.css';
import './app/page.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';
import { migrateIfNeeded } from './data/records/store.js';

migrateIfNeeded();

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element for the site.');
createRoot(site).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Where the browser refuses, as with blocked storage, the site still works online.
  addEventListener('load', () => void navigator.serviceWorker.register('sw.js').catch(() => {}));
}
