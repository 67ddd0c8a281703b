import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import type { Picture } from '../../maps/picture.ts';
import type { Point } from '../../plan/point.ts';
import type { Camera } from '../map/camera.ts';
import { Viewport } from '../map/viewport.tsx';
import { telling } from '../notices.ts';
import { inTurn, opened } from '../session.ts';
import { styles } from '../store/preferences.ts';
import { work } from '../work/client.ts';
import type { Tableau } from './tableau.ts';

/** A map that would be smaller than this if it were fitted is shown around the party instead. */
const LEGIBLE_SCALE = 0.8;
/** In pixels of the picture: how much is kept in view on each side of the party. */
const SURROUNDINGS = 100;

/** Has the worker draw the game after each move. The last drawing stays up meanwhile. */
export function useTableau(lookup: Lookup<Campaign>, full: boolean): Tableau | undefined {
  const [tableau, setTableau] = useState<Tableau>();
  const viewing = { styles: styles.value, full };
  useLayoutEffect(() => {
    void telling(() =>
      inTurn(async () => {
        if (lookup === opened.value) setTableau(await work('Drawing the map', 'tableau', viewing, lookup.campaign));
      }),
    );
  }, [lookup, full, viewing.styles]);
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

  useLayoutEffect(() => {
    const own = camera.current!;
    const flag = stage.current!.querySelector('.party')?.getBoundingClientRect();
    if (!flag) return own.fit();
    const [x, y] = own.under(flag.x + flag.width / 2, flag.y + flag.height / 2);
    own.legibleScale = LEGIBLE_SCALE;
    if ((framedAt.current ?? own.scale) === own.scale || own.fitted) {
      if (own.fittingScale >= LEGIBLE_SCALE) own.fit();
      else if (framedAt.current !== LEGIBLE_SCALE) own.lookAt([x, y], LEGIBLE_SCALE);
      framedAt.current = own.scale;
    }
    if (!own.fitted)
      own.reveal({ left: x - SURROUNDINGS, top: y - SURROUNDINGS, right: x + SURROUNDINGS, bottom: y + SURROUNDINGS });
  }, [picture.svg]);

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
