import { basename, dirname } from 'node:path';
import { table } from '../../book/tree.ts';
import { themeForm } from '../../theme/form.ts';
import { allThemes } from '../../theme/theme.ts';
import type { Saving, Shared } from '../arguments.ts';
import { loadHouseRules } from '../house-rules.ts';
import { saveFiles } from '../save.ts';
import { blocksText, print } from '../terminal.ts';

export async function list(options: Shared): Promise<void> {
  const themes = allThemes((await loadHouseRules(options)).all).toSorted(
    (a, b) => a.levels.low - b.levels.low || a.levels.high - b.levels.high,
  );
  if (options.json) return print(themes.map((theme) => JSON.stringify(theme)));
  const rows = themes.map(({ name, levels, layout, summary }) => [
    name,
    `${levels.low}-${levels.high}`,
    layout,
    summary,
  ]);
  await print([blocksText(table(['Theme', 'Levels', 'Layout', 'Summary'], rows))]);
}

export async function form(name: string | undefined, { output, force }: Saving): Promise<void> {
  const text = themeForm(name ?? 'My Theme');
  if (output === undefined) return print([text.trimEnd()]);
  saveFiles(dirname(output), new Map([[basename(output), text]]), force);
}
