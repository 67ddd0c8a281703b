import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Plugin } from 'rolldown';
import manifest from './package.json' with { type: 'json' };

const dependencies = Object.keys(manifest.dependencies);

/** Writes out the licence of every package that has code in a bundle, and fails if one has none. */
const notices: Plugin = {
  name: 'notices',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const packages = new Set(
      modules.flatMap((id) => /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []),
    );
    const texts = [...packages].sort().map((folder) => {
      const [licence] = globSync('[Ll][Ii][Cc][Ee][Nn]*', { cwd: folder });
      if (!licence) return this.error(`${basename(folder)} has no licence file, so it cannot be bundled.`);
      const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as typeof manifest;
      return `# ${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
    });
    this.emitFile({ type: 'asset', fileName: 'command/NOTICES.txt', source: texts.join('\n') });
  },
};

// Modules are joined into a few files, because Node takes longer to find hundreds of them than to run them.
export default defineConfig([
  // The library leaves its dependencies to whoever installs or bundles it.
  {
    input: { index: 'src/index.ts' },
    external: (id) => dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
    output: { dir: 'dist', cleanDir: true },
  },
  // The command carries the parts of them that it uses, so that it starts sooner.
  {
    input: { marchwarden: 'src/cli/main.ts' },
    platform: 'node',
    plugins: [notices],
    output: { dir: 'dist', chunkFileNames: 'command/[name]-[hash].js' },
  },
]);
