import { percentText } from '../dice/fraction.ts';
import { printable } from '../export/terminal.ts';

export interface Bar {
  readonly label: string;
  readonly probability: number;
  readonly fraction: string;
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const BAR_WIDTH = 24;
/** Wider fractions than this do not push the rest of the chart out of line. */
const FRACTION_WIDTH = 15;
/** A longer fraction would bury the chart, and tell a reader nothing. */
const LONGEST_FRACTION = 60;

/** A line for each outcome. Short labels lead it, and long ones follow the bar so that they need not be cut. */
export function chartLines(bars: readonly Bar[], columns: number): string[] {
  const widest = (of: (bar: Bar) => number): number => bars.reduce((most, bar) => Math.max(most, of(bar)), 0);
  const [likeliest, labelWidth] = [widest((bar) => bar.probability), widest((bar) => bar.label.length)];
  const fractionWidth = Math.min(
    FRACTION_WIDTH,
    widest((bar) => bar.fraction.length),
  );
  const leads = labelWidth + fractionWidth + BAR_WIDTH + 13 <= columns;
  return bars.map(({ label, probability, fraction }) => {
    const eighths = Math.round((probability / (likeliest || 1)) * BAR_WIDTH * (leads ? 8 : 4));
    const bar = '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
    const figures = `${percentText(probability, fraction).padStart(7)}  ${(fraction.length > LONGEST_FRACTION ? 'see --json' : fraction).padEnd(fractionWidth)}`;
    const words = printable(label)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
      .join(' / ');
    if (!leads) return `${figures}  ${bar.padEnd(BAR_WIDTH / 2)}  ${words}`;
    return `${/^-?\d+$/.test(words) ? words.padStart(labelWidth) : words.padEnd(labelWidth)}  ${figures}  ${bar}`.trimEnd();
  });
}
