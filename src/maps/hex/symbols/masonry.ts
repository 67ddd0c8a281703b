import type { Tone } from '../palette.ts';
import { type Layer, trace } from './stamps.ts';

// Parts of buildings. Each stands with the middle of its foot at `x`, `y`.

const OUTLINE = ['ink', 0.9] as const;

export const solid = (data: string, fill: Tone): Layer => ({ data, fill, line: OUTLINE });

export const pen = (data: string, width = 0.9, tone: Tone = 'ink'): Layer => ({ data, line: [tone, width] });

/** Seen from a corner: a gable on the left, and a long wall under the roof. */
export function house(x: number, y: number, size: number, roof: Tone): Layer[] {
  const [gable, side, wall, pitch] = [size * 0.46, size * 0.54, size * 0.38, size * 0.4];
  const left = x - size / 2;
  return [
    solid(trace`M${left} ${y}v${-wall}l${gable / 2} ${-pitch}l${gable / 2} ${pitch}h${side}v${wall}z`, 'wall'),
    solid(trace`M${left + gable / 2} ${y - wall - pitch}h${side}l${gable / 2 + 0.4} ${pitch}h${-side - 0.4}z`, roof),
    pen(trace`M${left + gable / 2} ${y - 0.5}v${-wall * 0.5}`, 1.2),
  ];
}

/** A wall or a tower with battlements. */
export function battlement(x: number, y: number, width: number, height: number, fill: Tone = 'stone'): Layer[] {
  const merlons = Math.max(2, Math.round(width / 3.8));
  const step = width / (merlons * 2 - 1);
  const top = trace`h${step}v2h${step}v-2`.repeat(merlons - 1);
  return [solid(trace`M${x - width / 2} ${y}v${-height}` + top + trace`H${x + width / 2}V${y}z`, fill)];
}

export function tower(x: number, y: number, width: number, height: number): Layer[] {
  return [
    ...battlement(x, y, width, height),
    { data: trace`M${x + width * 0.2} ${y}v${2 - height}H${x + width / 2}V${y}z`, fill: 'rockShade' },
    pen(trace`M${x} ${y - height + 4.8}v1.8`, 1.1),
  ];
}

/** A tower under a pointed roof. */
export function spire(x: number, y: number, width: number, height: number, roof: Tone): Layer[] {
  const eaves = width / 2 + 0.9;
  return [
    solid(trace`M${x - width / 2} ${y}v${-height}h${width}V${y}z`, roof === 'slate' ? 'stone' : 'wall'),
    solid(trace`M${x - eaves} ${y - height}l${eaves} ${-width * 1.3}l${eaves} ${width * 1.3}z`, roof),
    pen(trace`M${x} ${y - height + 2.4}v1.5`, 1.1),
  ];
}

/** A wall or a tower whose top has fallen. It is highest on the left, or on the right if its width is negative. */
export function stump(x: number, y: number, width: number, height: number): Layer[] {
  const fall = Math.min(height * 0.55, Math.abs(width));
  const top = trace`l${width * 0.22} -.6 ${width * 0.1} ${fall * 0.45} ${width * 0.24} ${-fall * 0.12} ${width * 0.12} ${fall * 0.6} ${width * 0.32} ${fall * 0.1}`;
  return [
    solid(trace`M${x - width / 2} ${y}v${-height}` + top + trace`V${y}z`, 'oldStone'),
    pen(trace`M${x - width * 0.2} ${y - height * 0.45}v1.6`, 1),
  ];
}

export function archway(x: number, y: number, width: number, height: number): Layer[] {
  const half = width / 2;
  return [{ data: trace`M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${width} 0V${y}z`, fill: 'ink' }];
}

export function pennant(x: number, y: number): Layer[] {
  return [
    pen(trace`M${x} ${y}v-7`),
    { data: trace`M${x} ${y - 7}l6 1.7-6 1.8z`, fill: 'crimson', line: ['crimson', 0.6] },
  ];
}

export function disc(x: number, y: number, radius: number): string {
  return trace`M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

export const rubble = (x: number): Layer[] => [solid(trace`M${x - 2} 0l.6-2.2h2.4l1 2.2z`, 'oldStone')];
