import { defineConfig } from 'vitest/config';
import { preactAliases } from './packages/element/vite.config.js';
import { sourceAliases } from './tools/workspace.js';

// Newer releases of Node have a localStorage of their own, which would hide jsdom's.
const execArgv = ['--no-experimental-webstorage'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // A guard against hangs only: no test here measures time.
    testTimeout: 120_000,
    execArgv,
    setupFiles: 'tools/unit-setup.ts',
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'core', include: ['packages/core/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'react',
          include: ['packages/react/{src,api}/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          // Testing Library cleans up after each test only if it finds a global afterEach.
          globals: true,
        },
      },
      {
        extends: true,
        // Aliases reach only ES modules that Vitest loads itself.
        resolve: { alias: preactAliases, mainFields: ['module', 'main'] },
        test: {
          name: 'react-on-preact',
          include: [
            'packages/react/src/**/{*.test.tsx,use-*.test.ts}',
            'packages/element/src/preact.test.ts',
          ],
          environment: 'jsdom',
          globals: true,
          server: { deps: { inline: [/preact/, '@testing-library/react'] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'element',
          include: ['packages/element/src/*.test.ts'],
          exclude: ['**/preact.test.ts'],
        },
      },
      { extends: true, test: { name: 'demo', include: ['apps/demo/src/**/*.test.{ts,tsx}'] } },
    ],
  },
});
