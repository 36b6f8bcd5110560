import type { NextConfig } from 'next';

// Otherwise Next.js goes online to look for advisories.
export default { experimental: { agentUpgrade: false } } satisfies NextConfig;
