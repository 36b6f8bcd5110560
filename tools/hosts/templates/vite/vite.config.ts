import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // Vite's first scan skips worker files, so it would reload the page at the first hint.
  optimizeDeps: { include: ['@2048/core/solver'] },
  build: { rolldownOptions: { input: ['index.html', 'solver/index.html'] } },
});
