import { InputError, quoted } from '../../input/error.ts';
import type { Box } from '../../plan/geometry.ts';
import { newPen } from './tiles.ts';

/** How a picture lies under the grid. */
export interface Fitting {
  readonly box: Box;
  readonly paintOpacity: number;
}

/** The referee's own map, to be traced. */
export interface Picture extends Fitting {
  readonly file: File;
  readonly image: HTMLCanvasElement;
}

/** A scan may have many times this, which would make panning slow and tracing no easier. */
const MOST_PIXELS = 12_000_000;

export async function imageIn(file: File): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const drawn = file.type === 'image/svg+xml';
    const scale = Math.min(Math.sqrt(MOST_PIXELS / (image.width * image.height)), drawn ? Infinity : 1);
    const pen = newPen(image.width * scale, image.height * scale);
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas;
  } catch {
    throw new InputError(`${quoted(file.name)} is not a picture that this browser can show. Save it as PNG or JPEG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
