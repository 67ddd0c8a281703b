import type { ComponentChildren } from 'preact';
import { TERRAINS } from '../../hex/terrain.ts';
import { decodeText } from '../../input/decode.ts';
import { handTo, openFile, type Puzzle, puzzle } from '../files.ts';
import { telling } from '../notices.ts';
import { Choice, Dialog } from './dialog.tsx';

const MEANINGS = [
  'ignore',
  ...TERRAINS,
  'village',
  'town',
  'city',
  'castle',
  'ruin',
  'dungeon',
  'road',
  'trail',
  'river',
];

/** Asks what the unknown words of a terrain map stand for, and reads it again. */
export function WordsDialog({ file, options, words, unknown, warnings }: Puzzle): ComponentChildren {
  const close = (): void => void (puzzle.value = undefined);
  const reread = (form: FormData): void => {
    const meanings = form.getAll('meaning') as string[];
    void openFile(file, options, new Map([...words, ...unknown.map((word, i) => [word, meanings[i]!] as const)]));
  };
  const asTables = async (): Promise<void> => {
    close();
    handTo('tables', { text: decodeText(await file.bytes()) });
  };
  return (
    <Dialog title="What do these words stand for?" verb="Roll the region" onSubmit={reread} onClose={close}>
      {warnings.map((warning) => (
        <p>{warning}</p>
      ))}
      <div class="fields">
        {unknown.map((word) => (
          <Choice label={word} name="meaning" choices={MEANINGS} />
        ))}
      </div>
      <button type="button" class="quiet" onClick={() => telling(asTables)}>
        It is not a map: open it as tables
      </button>
    </Dialog>
  );
}
