import { defineConfig } from 'rolldown';
import manifest from './package.json' with { type: 'json' };

const dependencies = Object.keys(manifest.dependencies);

// Our own modules are joined into a few files, because Node takes longer to find hundreds of them than to run them.
export default defineConfig({
  input: { index: 'src/index.ts', marchwarden: 'src/cli/main.ts' },
  external: (id) => id.startsWith('node:') || dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
  output: { dir: 'dist', cleanDir: true, chunkFileNames: 'chunks/[name]-[hash].js' },
});
