import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Alias } from 'vite';
import { sourceAliases } from '../../tools/workspace.js';
import { optionalFiles } from './build/optional-files.js';

const preact = dirname(createRequire(import.meta.url).resolve('preact/package.json'));

/** React would be most of the script. The React package's own tests also run with these. */
export const preactAliases: Alias[] = [
  { find: /^react(-dom)?$/, replacement: join(preact, 'compat/dist/compat.mjs') },
  { find: /^react\/(jsx-.+)/, replacement: join(preact, 'compat/$1.mjs') },
  { find: /^react-dom\/(client|server)$/, replacement: join(preact, 'compat/$1.mjs') },
  { find: 'react-dom/test-utils', replacement: join(preact, 'test-utils/dist/testUtils.mjs') },
];

export default defineConfig({
  logLevel: 'warn',
  plugins: [optionalFiles()],
  resolve: { alias: [...sourceAliases, ...preactAliases] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    // The declarations are already there.
    emptyOutDir: false,
    // The stylesheet already asks for recent browsers, and must not be rewritten for older ones.
    target: 'es2022',
    cssTarget: 'safari17.5',
    minify: 'terser',
    terserOptions: {
      compress: { passes: 3 },
      // A browser reads the script in the page's encoding, which may not be UTF-8.
      format: { ascii_only: true },
    },
    sourcemap: true,
    license: { fileName: 'bundled-licenses.md' },
    lib: {
      entry: 'src/index.ts',
      formats: ['iife'],
      name: 'game2048',
      fileName: () => 'game-2048.js',
    },
    rolldownOptions: {
      // 'use client' means nothing here.
      checks: { moduleLevelDirective: false, bundlerTimings: false },
      output: {
        // The animation is a chunk of its own only in a React app.
        codeSplitting: false,
        postBanner: '/*! @2048/element, with Preact and Motion. MIT: see bundled-licenses.md */',
      },
    },
  },
});
