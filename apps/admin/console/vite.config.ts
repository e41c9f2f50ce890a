import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

// A watching build skips compression, which would take most of each rebuild.
const watching = process.argv.includes('--watch');

export default defineConfig({
  base: './',
  plugins: [react(), !watching && compression({ algorithms: ['brotliCompress', 'gzip'], threshold: 1024 })],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
