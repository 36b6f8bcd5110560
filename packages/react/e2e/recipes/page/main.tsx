// Shows the component of the recipe whose file the address names, as in ?timed-game.
import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const recipes = import.meta.glob<Record<string, ComponentType>>('./manual/*.tsx');
const stylesheets = import.meta.glob('./manual/*.css');
const file = `./manual/${location.search.slice(1)}`;

const loadStylesheet = stylesheets[`${file}.css`] ?? (() => import('@2048/react/styles.css'));
await loadStylesheet();
const [Recipe] = Object.values(await recipes[`${file}.tsx`]!()) as [ComponentType];

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Recipe />
  </StrictMode>,
);
