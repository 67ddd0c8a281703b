import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform, zoomTransform } from 'd3-zoom';
import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';

const CLOSEST = 5;
/** A map is drawn again at its new scale once it has been still for this long. */
const SETTLING_MS = 160;

/**
 * Pans and zooms a picture. While it moves, only the transform of one composited layer changes, so the browser shifts
 * pixels that it already has and draws none of the picture's many thousand shapes.
 */
export class Camera {
  readonly #window: HTMLElement;
  readonly #layer: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(5);
  #picture = { width: 1, height: 1 };
  #drawnAt = 0;
  #gliding: Animation | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #size: Point = [0, 0];
  /** The user has not moved it since it was fitted. */
  #fitted = false;
  #revealed: Box | undefined;
  /** When the window shrinks, a fitted picture shrinks with it only down to this scale. */
  legibleScale = 0;

  constructor(window: HTMLElement, layer: HTMLElement) {
    this.#window = window;
    this.#layer = layer;
    this.#zoom.on('zoom', ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.#fitted = false;
      clearTimeout(this.#settling);
      if (!sourceEvent) return this.#settle();
      this.#revealed = undefined;
      this.#glide();
      this.#settling = setTimeout(() => this.#settle(), SETTLING_MS);
    });
    select(window).call(this.#zoom).on('dblclick.zoom', null);
  }

  get #view(): ZoomTransform {
    return zoomTransform(this.#window);
  }

  get scale(): number {
    return this.#view.k;
  }

  get fitted(): boolean {
    return this.#fitted;
  }

  get fittingScale(): number {
    const { clientWidth, clientHeight } = this.#window;
    return Math.min(clientWidth / this.#picture.width, clientHeight / this.#picture.height, 1.6) || 1;
  }

  /** Takes the size of the picture, and allows for that of the window. */
  frame(width: number, height: number): void {
    this.#picture = { width, height };
    const slack = Math.max(width, height) / 4;
    this.#zoom.scaleExtent([this.fittingScale * 0.9, CLOSEST]).translateExtent([
      [-slack, -slack],
      [width + slack, height + slack],
    ]);
    this.#drawnAt = 0;
    const [fitted, centre] = [this.#fitted, this.#view.invert([this.#size[0] / 2, this.#size[1] / 2])];
    this.#size = [this.#window.clientWidth, this.#window.clientHeight];
    if (fitted && this.fittingScale >= Math.min(this.legibleScale, this.#view.k)) return this.fit();
    this.lookAt(centre);
    if (this.#revealed) this.reveal(this.#revealed);
    this.#fitted = fitted;
  }

  fit(): void {
    this.lookAt([this.#picture.width / 2, this.#picture.height / 2], this.fittingScale);
    this.#fitted = true;
  }

  lookAt([x, y]: Point, scale = this.#view.k): void {
    const { clientWidth, clientHeight } = this.#window;
    const view = zoomIdentity
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-x, -y);
    this.#zoom.transform(select(this.#window), view);
  }

  /** Moves only if part of the box is out of sight, and draws back only if it must. */
  reveal(box: Box): void {
    const { left, top, right, bottom } = (this.#revealed = box);
    const { clientWidth, clientHeight } = this.#window;
    const [[x0, y0], [x1, y1]] = [this.#view.apply([left, top]), this.#view.apply([right, bottom])];
    if (x0 >= 0 && y0 >= 0 && x1 <= clientWidth && y1 <= clientHeight) return;
    const scale = Math.min(this.#view.k, (0.9 * clientWidth) / (right - left), (0.9 * clientHeight) / (bottom - top));
    this.lookAt([(left + right) / 2, (top + bottom) / 2], scale);
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#window), factor);
  }

  /** In pixels of the screen. */
  panBy(x: number, y: number): void {
    this.#zoom.translateBy(select(this.#window), -x / this.#view.k, -y / this.#view.k);
  }

  /** The point of the picture that is at a point of the screen. */
  under(clientX: number, clientY: number): Point {
    const { left, top } = this.#window.getBoundingClientRect();
    return this.#view.invert([clientX - left, clientY - top]);
  }

  get #transform(): string {
    const { x, y, k } = this.#view;
    return `translate(${Math.round(x)}px,${Math.round(y)}px) scale(${k / this.#drawnAt})`;
  }

  /** Chromium sorts every shape into layers again when a style moves them, but not when an animation does. */
  #glide(): void {
    this.#gliding ??= this.#layer.animate(null, { duration: 1000, iterations: Infinity });
    (this.#gliding.effect as KeyframeEffect).setKeyframes({ transform: [this.#transform, this.#transform] });
  }

  #settle(): void {
    if (this.#drawnAt !== this.#view.k) {
      this.#drawnAt = this.#view.k;
      this.#layer.style.width = `${this.#picture.width * this.#drawnAt}px`;
      this.#layer.style.height = `${this.#picture.height * this.#drawnAt}px`;
    }
    this.#layer.style.transform = this.#transform;
    this.#gliding?.cancel();
    this.#gliding = undefined;
  }
}
