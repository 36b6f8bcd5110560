import '@2048/react/styles.css';
import { Game2048 } from '@2048/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keyPrefix } from './storage/stored.js';

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element for the site.');
createRoot(site).render(
  <StrictMode>
    <Game2048 keyboard="page" storageKey={`${keyPrefix}:play`} />
  </StrictMode>,
);
