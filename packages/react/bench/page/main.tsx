// The game as the original plays it: classic rules, keys from the whole page, each move saved.
import { classicRules } from '@2048/core';
import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';
import { createRoot } from 'react-dom/client';

const isLarge = location.search === '?large';
const rules = { ...(isLarge ? { rows: 8, columns: 8 } : classicRules), target: null };

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <Game2048
    rules={rules}
    keyboard="page"
    storageKey="bench"
    animation={location.search !== '?still'}
  />,
);
