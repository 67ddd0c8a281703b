import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../maps/picture.ts';
import { Camera } from './camera.ts';
import { repaint } from './repaint.ts';

interface Props {
  readonly picture: Picture;
  readonly label: string;
  /** It is given the camera before the parent's own effects run. */
  readonly camera: RefObject<Camera | undefined>;
  readonly onClick?: (event: MouseEvent) => void;
  readonly onPointerMove?: (event: PointerEvent) => void;
  readonly onPointerLeave?: () => void;
  /** Drawn over the picture, and moved with it. */
  readonly children?: ComponentChildren;
}

const STEP_PIXELS = 90;
const STEP_ZOOM = 1.5;

const KEYS = new Map<string, (camera: Camera) => void>([
  ['ArrowLeft', (camera) => camera.panBy(-STEP_PIXELS, 0)],
  ['ArrowRight', (camera) => camera.panBy(STEP_PIXELS, 0)],
  ['ArrowUp', (camera) => camera.panBy(0, -STEP_PIXELS)],
  ['ArrowDown', (camera) => camera.panBy(0, STEP_PIXELS)],
  ['+', (camera) => camera.zoomBy(STEP_ZOOM)],
  ['=', (camera) => camera.zoomBy(STEP_ZOOM)],
  ['-', (camera) => camera.zoomBy(1 / STEP_ZOOM)],
  ['0', (camera) => camera.fit()],
]);

const BUTTONS = [
  ['+', 'Zoom in', '+'],
  ['-', 'Zoom out', '−'],
  ['0', 'Fit the whole map', 'Fit'],
] as const;

/** Gives the way to stop. An observer is told of changes only as its own window is drawn, and the players have a second one. */
export function watchSize(element: Element, onChange: () => void): () => void {
  const observer = new element.ownerDocument.defaultView!.ResizeObserver(onChange);
  observer.observe(element);
  return () => observer.disconnect();
}

/** A window on a picture, moved by mouse, touch, keys and buttons. The key has all its links, for those who cannot point. */
export function Viewport({ picture, label, camera, children, ...handlers }: Props): ComponentChildren {
  const { svg, width, height } = picture;
  const [window, layer] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const own = (camera.current ??= new Camera(window.current!, layer.current!));
    const adjust = (): void => {
      if (window.current!.clientWidth > 0) own.frame(width, height);
    };
    adjust();
    return watchSize(window.current!, adjust);
  }, [width, height]);

  useLayoutEffect(() => {
    repaint(holder.current!, svg);
    for (const link of holder.current!.querySelectorAll('a')) link.setAttribute('tabindex', '-1');
  }, [svg]);

  const press = (event: KeyboardEvent): void => {
    const action = KEYS.get(event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(camera.current!);
  };

  return (
    <>
      <div
        class="viewport"
        role="application"
        aria-label={`${label}. Arrow keys move it; plus, minus and zero zoom.`}
        tabIndex={0}
        ref={window}
        onKeyDown={press}
        {...handlers}
      >
        <div class="layer" aria-hidden="true" ref={layer}>
          <div class="picture" ref={holder} />
          {children}
        </div>
      </div>
      <div class="zoom">
        {BUTTONS.map(([key, name, sign]) => (
          <button aria-label={name} title={name} onClick={() => KEYS.get(key)!(camera.current!)}>
            {sign}
          </button>
        ))}
      </div>
    </>
  );
}
