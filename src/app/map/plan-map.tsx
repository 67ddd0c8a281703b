import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mapAnchor } from '../../book/tree.ts';
import type { Picture } from '../../maps/picture.ts';
import type { Address } from '../address.ts';
import type { Camera } from './camera.ts';
import { Viewport } from './viewport.tsx';

interface Props {
  readonly picture: Picture;
  readonly name: string;
  /** The plan turns to its area whenever this changes. */
  readonly address: Address;
  readonly area: string | undefined;
}

/** A floor, whose rooms and stairs are links. */
export function PlanMap({ picture, name, address, area }: Props): ComponentChildren {
  const camera = useRef<Camera | undefined>(undefined);
  useLayoutEffect(() => camera.current!.fit(), []);
  useLayoutEffect(() => {
    const room = area === undefined ? null : document.getElementById(mapAnchor(area));
    if (!room) return undefined;
    const box = room.getBoundingClientRect();
    const [[left, top], [right, bottom]] = [
      camera.current!.under(box.left, box.top),
      camera.current!.under(box.right, box.bottom),
    ];
    camera.current!.reveal({ left, top, right, bottom });
    room.classList.add('selected');
    return () => room.classList.remove('selected');
  }, [picture.svg, address, area]);
  return <Viewport picture={picture} label={`Plan of ${name}`} camera={camera} />;
}
