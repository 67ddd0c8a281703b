import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** The inlined bundle is left as text, for the few lines in app.html to run in the page and a worker side by side. */
const asText: Plugin = {
  name: 'bundle-as-text',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, { 'app.html': page }) {
      const tag = '<script type="module" crossorigin>';
      if (page?.type !== 'asset' || !String(page.source).includes(tag))
        return this.error('The bundle was not inlined.');
      page.source = String(page.source).replace(tag, '<script type="text/plain" id="bundle">"use strict";');
    },
  },
};

// One classic script, because a page on file:// cannot start a module worker, and the worker runs this same script.
/** The font is no module, so Vite's own list of licences leaves it out. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(new URL(import.meta.resolve('@fontsource/alegreya/LICENSE')));
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source });
  },
};

export default defineConfig({
  root: 'src/app',
  logLevel: 'warn',
  plugins: [viteSingleFile(), asText, fontLicence],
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
