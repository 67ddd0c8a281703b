import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Picture } from '../../maps/picture.ts';
import type { Point } from '../../plan/point.ts';
import type { Camera } from '../map/camera.ts';
import { Viewport, watchSize } from '../map/viewport.tsx';
import { telling } from '../notices.ts';
import { inTurn, opened } from '../session.ts';
import { styles } from '../store/preferences.ts';
import { work } from '../work/client.ts';
import type { Tableau, Viewing } from './tableau.ts';

/** A map that would be smaller than this if it were fitted is shown around the party instead. */
const LEGIBLE_SCALE = 0.5;
const CLOSE_SCALE = 0.7;
/** In pixels of the picture: how much is kept in view on each side of the party. */
const SURROUNDINGS = 80;

/** The nearest middle for a view of some span that wastes none of it beyond the picture's edge. */
const onPaper = (at: number, span: number, length: number): number =>
  span >= length ? length / 2 : Math.min(Math.max(at, span / 2), length - span / 2);

/** Has the worker draw the game after each move. The last drawing stays up meanwhile. */
export function useTableau(lookup: Lookup<Campaign>, whose: Viewing['whose']): Tableau | undefined {
  const [tableau, setTableau] = useState<Tableau>();
  const viewing = { styles: styles.value, whose };
  useLayoutEffect(() => {
    void telling(() =>
      inTurn(async () => {
        if (lookup === opened.value) setTableau(await work('Drawing the map', 'tableau', viewing, lookup.campaign));
      }),
    );
  }, [lookup, whose, viewing.styles]);
  return tableau;
}

interface Props {
  readonly picture: Picture;
  readonly label: string;
  /** It is given a point in the map's own units. */
  readonly onPoint?: (point: Point) => void;
}

/** The map grows as the party explores, so it is framed afresh at each move unless the user has chosen a scale. */
export function GameMap({ picture, label, onPoint }: Props): ComponentChildren {
  const camera = useRef<Camera | undefined>(undefined);
  const stage = useRef<HTMLDivElement>(null);
  const framedAt = useRef<number | undefined>(undefined);
  const [size, setSize] = useState('');

  useLayoutEffect(() => {
    const own = stage.current!;
    return watchSize(own, () => setSize(`${own.clientWidth} ${own.clientHeight}`));
  }, []);
  useLayoutEffect(() => {
    const own = camera.current!;
    const flag = stage.current!.querySelector('.party')?.getBoundingClientRect();
    if (!flag) return own.fit();
    const [x, y] = own.under(flag.x + flag.width / 2, flag.y + flag.height / 2);
    const { clientWidth, clientHeight } = stage.current!;
    const scale = own.fittingScale < LEGIBLE_SCALE ? CLOSE_SCALE : own.fittingScale;
    if (own.fitted || (framedAt.current ?? own.scale) === own.scale) {
      own.lookAt(
        [onPaper(x, clientWidth / scale, picture.width), onPaper(y, clientHeight / scale, picture.height)],
        scale,
      );
      framedAt.current = scale;
    }
    const [left, right] = [Math.max(x - SURROUNDINGS, 1), Math.min(x + SURROUNDINGS, picture.width - 1)];
    const [top, bottom] = [Math.max(y - SURROUNDINGS, 1), Math.min(y + SURROUNDINGS, picture.height - 1)];
    own.reveal({ left, top, right, bottom });
  }, [picture.svg, size]);

  const click = ({ clientX, clientY }: MouseEvent): void => {
    const map = stage.current!.querySelector<SVGGElement>('.picture > svg > g:last-of-type')!;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()!.inverse());
    onPoint?.([x, y]);
  };
  return (
    <div class="stage region" ref={stage}>
      <Viewport picture={picture} label={label} camera={camera} onClick={click} />
    </div>
  );
}
