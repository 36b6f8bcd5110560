import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceAliases } from '../../tools/workspace.js';
import { downloadNames, downloads } from './downloads.js';

export default defineConfig(({ mode }) => ({
  base: './',
  resolve: { alias: sourceAliases },
  build: { modulePreload: { polyfill: false } },
  plugins: [
    react(),
    // Packing is slow and rewrites the packages' builds, which tests that run side by side cannot have.
    mode !== 'test' && downloads(),
    VitePWA({
      // Nothing ever answers the prompt: a new release waits until the last tab has closed.
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        clientsClaim: true,
        // It would delete the caches of other apps below the folder. A release prunes its own anyway.
        cleanupOutdatedCaches: false,
        globPatterns: ['**/*.{html,js,css,svg,png}'],
        globIgnores: downloadNames,
        // Screens are fragments, so any other page in or below the folder is the host's.
        navigateFallback: null,
        // Chat and mail programs add queries to links.
        ignoreURLParametersMatching: [/./],
      },
      includeManifestIcons: false,
      manifest: {
        name: '2048',
        short_name: '2048',
        description: 'The tile game, with merges that chain.',
        background_color: '#0e0e1c',
        theme_color: '#5b35d5',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
}));
