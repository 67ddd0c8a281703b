import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TOP_LEVEL } from '../../campaign/settings.ts';
import { hexNumber } from '../../hex/numbering.ts';
import { firstFew } from '../../hex/read/draft.ts';
import { LIMITS } from '../../input/limits.ts';
import { counted, grouped } from '../../text/english.ts';
import { COUNTRIES, type Country } from '../../wilderness/terrain/countries.ts';
import { generateTerrain } from '../../wilderness/terrain/generate.ts';
import type { Host } from '../host.ts';
import { IconButton } from '../inspector/icons.tsx';
import { newSeed } from '../session.ts';
import { Amount, Choice } from './fields.tsx';
import { blankPainting, type Frame, reframed, withMark, withoutMark } from './painting.ts';
import { MARK_KINDS } from './palette.tsx';
import type { Studio, Wishes } from './studio.ts';
import { landOf, paintedHexes, paintingOf, strayMarks, terrainMapOf } from './terrain-map.ts';
import { boundsOf, fitted, heightOf, resized, widthOf } from './tracing.ts';

interface Props {
  readonly studio: Studio;
  readonly host: Host;
}

export function GridPanel({ studio, host }: Props): VNode {
  const { easel } = studio;
  const { frame } = easel.settled.value;
  const { grid, columns, rows } = frame;
  const country = useSignal<Country>('coast');
  const reframe = (change: Partial<Frame>): void =>
    void studio.attempt(() => easel.commit(reframed(easel.settled.value, change)));
  const generate = (): void => {
    const { hexMiles } = studio.wishes.value;
    const land = paintingOf(generateTerrain(newSeed(), { columns, rows, country: country.value, hexMiles }));
    easel.commit(reframed(land, { grid }));
  };
  return (
    <details open>
      <summary>Grid and first coat</summary>
      <div class="row">
        <Amount label="Columns" value={columns} onSet={(columns) => reframe({ columns })} />
        <Amount label="Rows" value={rows} onSet={(rows) => reframe({ rows })} />
      </div>
      <div class="row">
        <Choice
          label="Hex tops"
          value={grid.top}
          choices={['flat', 'pointy']}
          onChoose={(top) => reframe({ grid: { ...grid, top } })}
        />
        <Choice
          label={grid.top === 'flat' ? 'Low columns' : 'Indented rows'}
          value={grid.shifted}
          choices={['even', 'odd']}
          onChoose={(shifted) => reframe({ grid: { ...grid, shifted } })}
        />
      </div>
      <div class="row">
        <Choice
          label="Country"
          value={country.value}
          choices={COUNTRIES}
          onChoose={(chosen) => (country.value = chosen)}
        />
        <button type="button" onClick={() => studio.attempt(generate)}>
          Generate terrain
        </button>
      </div>
      <div class="choices">
        {host.lookup.value.root.kind === 'region' && (
          <button type="button" onClick={() => easel.commit(paintingOf(landOf(host.lookup.value)))}>
            Copy the open region
          </button>
        )}
        <button type="button" onClick={() => easel.commit(blankPainting(frame))}>
          Start blank
        </button>
      </div>
      <small>These replace the painting. Undo brings it back.</small>
    </details>
  );
}

export function PicturePanel({ studio }: Pick<Props, 'studio'>): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const picture = studio.picture.value;
  const bounds = boundsOf(studio.easel.settled.value.frame);
  const lay = (box: typeof bounds): void => {
    studio.refit({ box });
    studio.keepFitting();
  };
  const hundredths = (length: number): number => Math.round(length * 100) / 100;
  return (
    <details open>
      <summary>Picture to trace</summary>
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void studio.trace(file);
          currentTarget.value = '';
        }}
      />
      <div class="choices">
        <button type="button" onClick={() => chooser.current!.click()}>
          {picture ? 'Load another' : 'Load a picture'}
        </button>
        {picture ? (
          <button type="button" onClick={() => studio.removePicture()}>
            Remove it
          </button>
        ) : (
          <small>or drop one here.</small>
        )}
      </div>
      {picture && (
        <>
          <label class="field">
            <span>Opacity of the paint</span>
            <input
              type="range"
              min={0}
              max={100}
              step={5}
              value={picture.paintOpacity * 100}
              onInput={({ currentTarget }) => studio.refit({ paintOpacity: currentTarget.valueAsNumber / 100 })}
              onChange={() => studio.keepFitting()}
            />
          </label>
          <div class="row">
            <Amount
              label="Width in hexes"
              least={0.1}
              step="any"
              value={hundredths(widthOf(picture.box))}
              onSet={(width) => lay(resized(picture.box, width, heightOf(picture.box)))}
            />
            <Amount
              label="Height in hexes"
              least={0.1}
              step="any"
              value={hundredths(heightOf(picture.box))}
              onSet={(height) => lay(resized(picture.box, widthOf(picture.box), height))}
            />
          </div>
          <div class="choices">
            <button type="button" onClick={() => lay(fitted(picture.image, bounds))}>
              Fit in the grid
            </button>
            <button type="button" onClick={() => lay(bounds)}>
              Stretch to the grid
            </button>
          </div>
        </>
      )}
    </details>
  );
}

/** `onNamed` hears that a name is finished, so that the keyboard can go back to the map. */
export function MarksPanel({
  studio: { easel },
  onNamed,
}: Pick<Props, 'studio'> & { readonly onNamed: () => void }): VNode | null {
  const { marks } = easel.settled.value;
  if (marks.length === 0) return null;
  return (
    <ul class="marks" aria-label="Your places">
      {marks.map((mark) => {
        const hex = hexNumber(mark);
        return (
          <li key={hex}>
            <Choice
              label={hex}
              value={mark.kind}
              choices={MARK_KINDS}
              onChoose={(kind) => easel.commit(withMark(easel.settled.value, { ...mark, kind }))}
            />
            <input
              name={`mark ${hex}`}
              aria-label={`Name of the ${mark.kind} in ${hex}`}
              placeholder="Roll a name"
              autocomplete="off"
              value={mark.name}
              onChange={({ currentTarget }) =>
                easel.commit(withMark(easel.settled.value, { ...mark, name: currentTarget.value }))
              }
              onKeyDown={({ key, currentTarget, isComposing }) => {
                if (key === 'Escape') currentTarget.value = mark.name;
                if (!isComposing && (key === 'Enter' || key === 'Escape')) onNamed();
              }}
            />
            <IconButton
              icon="remove"
              label={`Remove the ${mark.kind} in ${hex}`}
              onClick={() => {
                easel.commit(withoutMark(easel.settled.value, mark));
                onNamed();
              }}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function RollPanel({ studio, host }: Props): VNode {
  const painting = studio.easel.settled.value;
  const wishes = studio.wishes.value;
  const wish = (change: Partial<Wishes>): void => void (studio.wishes.value = { ...studio.wishes.value, ...change });
  const strays = strayMarks(painting).map((mark) => mark.name.trim() || `the ${mark.kind} in ${hexNumber(mark)}`);
  const count = [...paintedHexes(painting)].length;
  const blank = painting.frame.columns * painting.frame.rows - count;
  const roll = (): Promise<boolean> => {
    const { name, ...party } = studio.wishes.value;
    const terrain = terrainMapOf(studio.easel.settled.value);
    return host.create({
      kind: 'region',
      options: { ...party, seed: newSeed(), name: name.trim() || undefined, terrain },
    });
  };
  return (
    <form
      class="roll"
      aria-label="Roll a region"
      onSubmit={(event) => {
        event.preventDefault();
        void studio.attempt(roll);
      }}
    >
      <label class="field">
        <span>Name of the region</span>
        <input
          placeholder="Roll a name"
          value={wishes.name}
          onInput={({ currentTarget }) => wish({ name: currentTarget.value })}
        />
      </label>
      <div class="row">
        <Amount label="Party" value={wishes.party} most={LIMITS.party.most} onSet={(party) => wish({ party })} />
        <Amount label="Level" value={wishes.level} most={TOP_LEVEL} onSet={(level) => wish({ level })} />
        <Amount
          label="Miles a hex"
          value={wishes.hexMiles}
          least={0.1}
          most={1000}
          step="any"
          onSet={(hexMiles) => wish({ hexMiles })}
        />
      </div>
      <button class="primary">Roll a region on this map</button>
      <small>
        {counted(count, 'hex')} painted{blank > 0 && `; ${grouped(blank)} left blank, outside the region`}.
      </small>
      {strays.length > 0 && <p class="warning">Not on painted ground, and so left out: {firstFew(strays, 4)}.</p>}
    </form>
  );
}
