import type { ComponentProps, VNode } from 'preact';
import './icons.css';

/** Strokes on a square 20 units wide. */
const ICONS = {
  pin: 'M7 2.5h6l-1 5.5 3 4H5l3-4zM10 12v6',
  reroll:
    'M5 3h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6.5 6.5h.5v.5h-.5zM9.75 9.75h.5v.5h-.5zM13 13h.5v.5H13z',
  why: 'M6.5 7a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 3M10 16.2v.3',
  move: 'M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2',
  remove: 'M3.5 5h13M8 5V3h4v2M5 5l1 12h8l1-12M8.5 8.5v5M11.5 8.5v5',
  close: 'M5 5l10 10M15 5 5 15',
  up: 'M12 4l-6 6 6 6',
  site: 'M4 17V4h2.5v2h2.2V4h2.6v2h2.2V4H16v13zM8.2 17v-3.5a1.8 1.8 0 0 1 3.6 0V17',
  path: 'M3 16c10 1 0-12 10-11 2 .2 3 0 4-1M2.5 15.5h1v1h-1zM16.5 3.5h1v1h-1z',
  rub: 'M8 17 3 12l9-9 6 6-8 8zM7 8l6 6M10 17h7',
  paint: 'M17.5 2.5 8 10.5l2 2zM8 10.5c-4 0-2.5 5-5.5 6 4 1.5 8 0 7.5-4',
  fill: 'M7 2.5l7.5 7.5-6 6-6-6 6-6M2.5 10h12M16.5 13c-2.5 3.5 0 4 0 4s2.5-.5 0-4z',
  picture: 'M2.5 4h15v12h-15zM2.5 14l4.5-5 4 4.5 2.5-2.5 4 4M13 7h.5v.5H13z',
  undo: 'M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9',
  redo: 'M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11',
  nearer: 'M10 4v12M4 10h12',
  further: 'M4 10h12',
  fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
} as const;
export type IconName = keyof typeof ICONS;

interface Props extends Omit<ComponentProps<'button'>, 'label'> {
  readonly icon: IconName;
  /** Its name and tooltip, which it needs unless it has words of its own. */
  readonly label?: string;
}

export function IconButton({ icon, label, children, ...rest }: Props): VNode {
  return (
    <button type="button" class={children ? 'iconic' : 'iconic bare'} aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {children && <span>{children}</span>}
    </button>
  );
}
