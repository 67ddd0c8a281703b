import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// One classic script, because a page on file:// cannot start a module worker, and the worker runs this same script.
export default defineConfig({
  root: 'src/app',
  logLevel: 'warn',
  plugins: [viteSingleFile()],
  build: {
    license: { fileName: 'app-notices.md' },
    outDir: '../../dist',
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: 'src/app/app.html',
      output: { format: 'iife' },
      transform: { define: { 'import.meta': '{}' } },
    },
  },
});
