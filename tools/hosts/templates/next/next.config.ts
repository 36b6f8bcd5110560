import type { NextConfig } from 'next';

export default {
  // With this, the build fails if a render draws a random number or reads the clock.
  cacheComponents: true,
  // Otherwise Next.js goes online to look for advisories.
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
