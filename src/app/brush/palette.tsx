import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { landscapeOf } from '../../maps/hex/landscapes.ts';
import { capitalised } from '../../text/english.ts';
import { type Easel, PAINTS } from './easel.ts';
import { Choice } from './fields.tsx';
import { type Ground, type Line, type Mark, USUAL_FRAME } from './painting.ts';
import { drawTile, SIGN_OF } from './tiles.ts';

export const MARK_KINDS = Object.keys(SIGN_OF) as Mark['kind'][];
const LINE_KINDS: readonly Line['kind'][] = ['river', 'highway', 'road', 'trail', 'canyon'];
const REACHES = [0, 1, 2, 4, 7];

function Swatch({ easel, paint }: { readonly easel: Easel; readonly paint: Ground | undefined }): VNode {
  const tile = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => tile.current!.replaceChildren(drawTile(USUAL_FRAME.grid, paint, 96)), [paint]);
  return (
    <label class="swatch">
      <input
        type="radio"
        name="paint"
        checked={easel.paint.value === paint}
        onChange={() => (easel.paint.value = paint)}
      />
      <span ref={tile} aria-hidden="true" />
      {paint ? landscapeOf(paint).name : 'Eraser'}
    </label>
  );
}

/** The choices that go with the tool in hand. */
export function Palette({ easel }: { readonly easel: Easel }): VNode {
  const tool = easel.tool.value;
  return (
    <div class="palette">
      {(tool === 'paint' || tool === 'fill') && (
        <div class="swatches" role="radiogroup" aria-label="Terrain">
          {[...PAINTS, undefined].map((paint, i) => (
            <Swatch key={i} easel={easel} paint={paint} />
          ))}
        </div>
      )}
      {(tool === 'paint' || tool === 'rub') && (
        <div class="choices" role="group" aria-label="Brush width in hexes">
          <span>Width</span>
          {REACHES.map((reach) => (
            <button
              key={reach}
              type="button"
              aria-pressed={easel.reach.value === reach}
              onClick={() => (easel.reach.value = reach)}
            >
              {reach * 2 + 1}
            </button>
          ))}
        </div>
      )}
      {tool === 'line' && (
        <div class="choices" role="group" aria-label="Kind of line">
          {LINE_KINDS.map((kind) => (
            <button
              key={kind}
              type="button"
              aria-pressed={easel.lineKind.value === kind}
              onClick={() => {
                easel.lineKind.value = kind;
                easel.anchor.value = undefined;
              }}
            >
              {capitalised(kind)}
            </button>
          ))}
        </div>
      )}
      {tool === 'mark' && (
        <Choice
          label="Place to mark"
          value={easel.markKind.value}
          choices={MARK_KINDS}
          onChoose={(kind) => (easel.markKind.value = kind)}
        />
      )}
    </div>
  );
}
