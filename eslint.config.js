import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.*', '**/test/**', '**/e2e/**'];

/** Forbids `files` to import anything that one of the `forbidden` patterns matches. */
function layer(files, forbidden, message, ignores = []) {
  const patterns = forbidden.map((regex) => ({ regex, message }));
  return {
    files: [files],
    ignores: [...tests, ...ignores],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

function coreLayer(files, later) {
  return layer(
    `packages/core/src/${files}`,
    ['^[^.]', `/(${later.join('|')})/`, '^(\\.\\./)+index'],
    'The core has no dependencies, and runs one way: rules ← game ← session ← formats; session ← solver.',
  );
}

const privatePaths = ['/(packages|apps|core/src|react/src)/', '^@2048/.*/(src|dist)'];

const reactFolders = ['store', 'saving', 'hooks', 'animation', 'messages', 'input', 'parts'];

function reactLayer(folder, index) {
  const later = [...reactFolders.slice(index + 1), 'solver'];
  const isPlain = index < reactFolders.indexOf('hooks');
  return layer(
    `packages/react/src/${folder}/**`,
    [...privatePaths, `/(${later.join('|')})(/|$)`, ...(isPlain ? ['^react'] : [])],
    `The React package runs one way: ${reactFolders.join(' ← ')} ← solver. React itself begins at hooks.`,
  );
}

const demoScreens = readdirSync(`${import.meta.dirname}/apps/demo/src/screens`);

function demoLayer(folder, above) {
  return layer(
    `apps/demo/src/${folder}/**`,
    [...privatePaths, `^(\\.\\./)+(${above.join('|')})/`],
    "The demo uses the packages' public entries, and runs one way: app → screens → game → data → ui → locales. No screen imports another.",
  );
}

export default defineConfig(
  globalIgnores(['**/dist', '**/test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  { settings: { 'react-hooks': { additionalEffectHooks: 'useBeforePaint' } } },
  {
    files: ['tools/**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Indexing a board whose bounds the loop has just fixed needs no check at run time.
  {
    files: ['packages/core/**', ...tests],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },

  coreLayer('*.ts', ['solver']),
  coreLayer('rules/**', ['game', 'session', 'formats', 'solver']),
  coreLayer('game/**', ['session', 'formats', 'solver']),
  coreLayer('session/**', ['formats', 'solver']),
  coreLayer('formats/**', ['solver']),
  coreLayer('solver/**', ['formats']),
  layer(
    'packages/react/src/**',
    [...privatePaths, '/solver(/|$)'],
    "Use the core's main entry; only src/solver may import a solver.",
    ['packages/react/src/solver/**'],
  ),
  reactFolders.map(reactLayer),
  layer('packages/element/src/**', privatePaths, "Use the other packages' public entries."),
  layer('packages/react/src/solver/**', privatePaths, "Use the core's public entries."),
  layer('apps/demo/src/**', privatePaths, "The demo uses the packages' public entries only."),
  demoLayer('screens', ['app', 'screens', ...demoScreens]),
  demoLayer('game', ['app', 'screens']),
  demoLayer('data', ['app', 'screens', 'game']),
  demoLayer('ui', ['app', 'screens', 'game', 'data']),
  demoLayer('locales', ['app', 'screens', 'game', 'data', 'ui']),
);
