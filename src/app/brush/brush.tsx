import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { hexNumber, type Place } from '../../hex/numbering.ts';
import type { Host } from '../host.ts';
import { IconButton, type IconName } from '../inspector/icons.tsx';
import { Board } from './board.ts';
import './brush.css';
import { describeHex, type Easel, type Tool } from './easel.ts';
import { Palette } from './palette.tsx';
import { GridPanel, MarksPanel, PicturePanel, RollPanel } from './panels.tsx';
import { type Studio, studioOf } from './studio.ts';

const TOOLS: Record<Tool, readonly [icon: IconName, name: string, hint: string]> = {
  paint: ['paint', 'Brush', 'Drag to paint. Or move with the arrow keys, and paint with Space or by holding Shift.'],
  fill: ['fill', 'Fill', 'Click a patch, or press Space in it, to paint the whole of it.'],
  line: [
    'path',
    'River or road',
    'Drag, or click or press Space at each bend. Click the last hex again, or press Escape, to finish.',
  ],
  mark: ['site', 'Place', 'Click a hex or press Space to mark a place of your own, then type its name.'],
  rub: ['rub', 'Rub out', 'Drag or press Space to rub out rivers, roads and places. The terrain stays.'],
  pan: [
    'move',
    'Pan',
    'Drag to move about. With any tool, use the right button or two fingers, and the wheel or + and − to zoom.',
  ],
  picture: [
    'picture',
    'Fit picture',
    'Drag the picture to move it, or a corner to scale it. The arrow keys nudge it, and + and − scale it.',
  ],
};

interface Props {
  readonly host: Host;
  /** A picture that was dropped on the app, to be traced. */
  readonly picture?: File | undefined;
}

/** Paints a terrain map, and rolls a region on it. */
export function TerrainBrush({ host, picture }: Props): VNode {
  const studio = studioOf(host);
  useEffect(() => {
    if (picture) void studio.trace(picture);
  }, [studio, picture]);
  return <div class="terrain-brush">{studio.ready.value && <Desk host={host} studio={studio} />}</div>;
}

/** Heard before the rest of the app, where the same keys would undo an edit to the campaign. */
function useUndoKeys(easel: Easel): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const typing = (event.target as Element).matches('dialog *, input:not([type=radio], [type=range])');
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === 'y' || event.shiftKey) easel.redo();
      else easel.undo();
    };
    addEventListener('keydown', listen, true);
    return () => removeEventListener('keydown', listen, true);
  }, [easel]);
}

function Desk({ host, studio }: { readonly host: Host; readonly studio: Studio }): VNode {
  const { easel } = studio;
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const board = useRef<Board>(null);
  const underCursor = useComputed(() => describeHex(easel.settled.value, easel.cursor.value));
  const hasPicture = useComputed(() => studio.picture.value !== undefined);
  const tools = (Object.keys(TOOLS) as Tool[]).filter((tool) => tool !== 'picture' || hasPicture.value);
  useUndoKeys(easel);
  useLayoutEffect(() => {
    const askName = (place: Place): void =>
      void requestAnimationFrame(() =>
        side.current?.querySelector<HTMLElement>(`[name="mark ${hexNumber(place)}"]`)?.focus(),
      );
    const opened = (board.current = new Board(canvas.current!, studio, askName));
    return () => opened.close();
  }, [studio]);

  return (
    <>
      <div class="tools">
        <div class="choices" role="group" aria-label="Tool">
          {tools.map((tool) => (
            <IconButton
              key={tool}
              icon={TOOLS[tool][0]}
              label={TOOLS[tool][1]}
              aria-pressed={easel.tool.value === tool}
              onClick={() => easel.take(tool)}
            >
              {TOOLS[tool][1]}
            </IconButton>
          ))}
        </div>
        <div class="choices">
          <IconButton
            icon="undo"
            label="Undo painting"
            aria-disabled={!easel.canUndo.value}
            onClick={() => easel.undo()}
          />
          <IconButton
            icon="redo"
            label="Redo painting"
            aria-disabled={!easel.canRedo.value}
            onClick={() => easel.redo()}
          />
        </div>
      </div>
      <div class="board">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Map to paint"
          aria-describedby="brush-hint"
          data-tool={easel.tool.value}
        />
        <div class="zoom">
          <IconButton icon="nearer" label="Zoom in" onClick={() => board.current!.zoomBy(1)} />
          <IconButton icon="further" label="Zoom out" onClick={() => board.current!.zoomBy(-1)} />
          <IconButton icon="fit" label="Show the whole map" onClick={() => board.current!.fit()} />
        </div>
        <div class="problem" role="alert">
          {studio.problem.value && (
            <p>
              {studio.problem.value}
              <IconButton icon="close" label="Dismiss" onClick={() => (studio.problem.value = '')} />
            </p>
          )}
        </div>
      </div>
      <p class="caption">
        <small id="brush-hint">{TOOLS[easel.tool.value][2]}</small>
        <output aria-label="Hex under the cursor">{underCursor}</output>
      </p>
      <div class="side" ref={side}>
        <div class="settings">
          <h1>Paint a map</h1>
          <Palette easel={easel} />
          {easel.tool.value === 'mark' && <MarksPanel studio={studio} onNamed={() => canvas.current!.focus()} />}
          <PicturePanel studio={studio} />
          <GridPanel studio={studio} host={host} />
        </div>
        <RollPanel studio={studio} host={host} />
      </div>
    </>
  );
}
