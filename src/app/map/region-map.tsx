import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Cell } from '../../hex/atlas.ts';
import { middleOf, newSheet } from '../../maps/hex/sheet.ts';
import type { Picture } from '../../maps/picture.ts';
import { boxAround } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';
import type { Address } from '../address.ts';
import { titleOf } from '../key/spread.ts';
import type { Camera } from './camera.ts';
import { cellAt } from './cell-at.ts';
import { Viewport } from './viewport.tsx';

interface Props {
  readonly lookup: Lookup;
  readonly picture: Picture;
  /** The map turns to its marks whenever this changes. */
  readonly address: Address;
  readonly hexes: readonly string[];
  readonly way: readonly string[];
  readonly onHex: (hex: string) => void;
}

/** A map that would be smaller than this if it were fitted could not be read, and so opens on the party's base. */
const LEGIBLE_SCALE = 0.45;
const OPENING_SCALE = 0.75;

/** Where the drawing puts the origin of its hexes. */
function originOf(svg: SVGSVGElement): Point {
  const { e, f } = svg.querySelector<SVGGElement>(':scope > g[transform]')!.transform.baseVal[0]!.matrix;
  return [e, f];
}

/** These two read the signal themselves, so that a move of the pointer renders nothing else. */
function Hovered({
  cell,
  outline,
}: {
  cell: Signal<Cell | undefined>;
  outline: (cell: Cell) => string;
}): ComponentChildren {
  return cell.value && <path class="hovered" d={outline(cell.value)} />;
}

function Caption({ cell, lookup }: { cell: Signal<Cell | undefined>; lookup: Lookup }): ComponentChildren {
  return cell.value && <p class="caption">{titleOf(lookup, cell.value.number)}</p>;
}

export function RegionMap({ lookup, picture, address, hexes, way, onHex }: Props): ComponentChildren {
  const { atlas } = lookup;
  const camera = useRef<Camera | undefined>(undefined);
  const marks = useRef<SVGSVGElement>(null);
  const hovered = useSignal<Cell | undefined>(undefined);
  const [[left, top], setOrigin] = useState<Point>([NaN, NaN]);
  const [corners] = useState(() => newSheet(atlas, 'colour', '').corners);
  const cellsOf = (numbers: readonly string[]): Cell[] => numbers.flatMap((number) => atlas.byNumber.get(number) ?? []);
  const middle = (cell: Cell): Point => [middleOf(cell)[0] + left, middleOf(cell)[1] + top];
  const ring = (cell: Cell): Point[] => corners.map(([x, y]) => [middle(cell)[0] + x, middle(cell)[1] + y]);
  const outline = (cell: Cell): string => `M${ring(cell).join(' ')}z`;
  const placed = !Number.isNaN(left);

  useLayoutEffect(() => setOrigin(originOf(marks.current!.parentElement!.querySelector('svg')!)), [picture.svg]);
  useLayoutEffect(() => {
    if (!placed) return;
    camera.current!.legibleScale = LEGIBLE_SCALE;
    const [base] = cellsOf([...hexes, lookup.get(lookup.campaign.root, 'region').base ?? '']);
    if (base && camera.current!.fittingScale < LEGIBLE_SCALE) camera.current!.lookAt(middle(base), OPENING_SCALE);
    else camera.current!.fit();
  }, [placed]);
  useLayoutEffect(() => {
    const marked = cellsOf([...hexes, ...way]);
    if (placed && marked.length > 0) camera.current!.reveal(boxAround(marked.flatMap(ring)));
  }, [placed, address, hexes.join()]);

  const under = ({ clientX, clientY }: MouseEvent): Cell | undefined => {
    const [x, y] = camera.current!.under(clientX, clientY);
    return cellAt(atlas.cells, [x - left, y - top]);
  };
  const click = (event: MouseEvent): void => {
    const cell = under(event);
    if (cell) onHex(cell.number);
  };
  const line = cellsOf(way).map(middle).join(' ');
  return (
    <>
      <Viewport
        picture={picture}
        label="Map of the region"
        camera={camera}
        onClick={click}
        onPointerMove={(event) => event.buttons === 0 && (hovered.value = under(event))}
        onPointerLeave={() => (hovered.value = undefined)}
      >
        <svg class="marks" viewBox={`0 0 ${picture.width} ${picture.height}`} ref={marks}>
          {placed && line && [<polyline class="verge" points={line} />, <polyline class="way" points={line} />]}
          {placed && cellsOf(hexes).map((cell) => <path class="selected" data-hex={cell.number} d={outline(cell)} />)}
          <Hovered cell={hovered} outline={outline} />
        </svg>
      </Viewport>
      <Caption cell={hovered} lookup={lookup} />
    </>
  );
}
