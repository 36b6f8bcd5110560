import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './tools/browser/programs.js';

// Each suite starts its own server on a free port.
export default defineConfig({
  // Guards against hangs only: no test measures time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: chromiumLaunch({ preferShell: true }) },
  projects: [
    { name: 'react', testDir: 'packages/react/e2e' },
    { name: 'element', testDir: 'packages/element/e2e' },
    {
      name: 'demo-desktop',
      testDir: 'apps/demo/e2e',
      use: { viewport: { width: 1366, height: 650 } },
    },
    {
      name: 'demo-phone',
      testDir: 'apps/demo/e2e',
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
  ],
});
