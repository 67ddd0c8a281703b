import { computed, effect, signal } from '@preact/signals';
import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { Place } from '../../hex/numbering.ts';
import { centreOf, placeAt, type Spot } from '../../hex/read/lattice.ts';
import { type Box, centreOf as middleOf } from '../../plan/geometry.ts';
import { GroundLayer } from './ground-layer.ts';
import { keptWithin, markAt, swept, within } from './painting.ts';
import { drawScene } from './scene.ts';
import type { Studio } from './studio.ts';
import { boundsOf, dragged, heightOf, scaled, shifted, widthOf } from './tracing.ts';

const ARROWS = new Map<string, Spot>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const SIZINGS = new Map([
  ['+', 1],
  ['=', 1],
  ['-', -1],
]);
const MARGIN_PIXELS = 14;
const GRIP_PIXELS = 26;
const WIDEST_HEX_PIXELS = 220;

/** Shows a studio on a canvas, and turns mouse, touch, pen and keys into strokes, panning and zooming. */
export class Board {
  readonly #canvas: HTMLCanvasElement;
  readonly #studio: Studio;
  readonly #onMark: (place: Place) => void;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([0.01, WIDEST_HEX_PIXELS]);
  readonly #view = signal(zoomIdentity);
  readonly #aiming = signal(false);
  readonly #layer = new GroundLayer();
  readonly #stops: (() => void)[];
  #held: { readonly pointer: number; readonly from: Spot; readonly box: Box | undefined } | undefined;
  #lastPointer = 'mouse';
  #hasPen = false;
  /** Until the referee pans or zooms, the map fills the canvas whatever size that becomes. */
  #fitted = true;
  #request = 0;

  /** `onMark` hears of a mark that has been placed or picked, and so wants a name. */
  constructor(canvas: HTMLCanvasElement, studio: Studio, onMark: (place: Place) => void) {
    this.#canvas = canvas;
    this.#studio = studio;
    this.#onMark = onMark;
    this.#zoom
      .filter((event: Event) => this.#pans(event))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        this.#view.value = transform;
        if (sourceEvent) this.#fitted = false;
      });
    this.#selection = select(canvas)
      .call(this.#zoom)
      .on('dblclick.zoom', null)
      .on('contextmenu', (event: Event) => event.preventDefault())
      .on('pointerdown', (event: PointerEvent) => this.#press(event))
      .on('pointermove', (event: PointerEvent) => this.#move(event))
      .on('pointerup', (event: PointerEvent) => this.#lift(event))
      .on('pointercancel', () => this.#abandon())
      .on('pointerleave blur', () => (this.#aiming.value = false))
      .on('focus', () => (this.#aiming.value = true))
      .on('keydown', (event: KeyboardEvent) => this.#key(event) && event.preventDefault());
    const observer = new ResizeObserver(() => {
      if (this.#fitted) this.fit();
      this.#draw();
    });
    observer.observe(canvas);
    const frame = computed(() => studio.easel.settled.value.frame);
    this.#stops = [
      () => observer.disconnect(),
      frame.subscribe(() => this.fit()),
      effect(() => {
        this.#scene();
        this.#request ||= requestAnimationFrame(() => this.#draw());
      }),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    cancelAnimationFrame(this.#request);
  }

  fit(): void {
    const bounds = boundsOf(this.#studio.easel.settled.peek().frame);
    const { clientWidth, clientHeight } = this.#canvas;
    const room = (pixels: number): number => Math.max(1, pixels - MARGIN_PIXELS * 2);
    const k = Math.min(room(clientWidth) / widthOf(bounds), room(clientHeight) / heightOf(bounds), 120);
    const [x, y] = middleOf(bounds);
    this.#zoom.scaleExtent([k / 4, WIDEST_HEX_PIXELS]);
    this.#zoom.transform(
      this.#selection,
      zoomIdentity.translate(clientWidth / 2 - x * k, clientHeight / 2 - y * k).scale(k),
    );
    this.#fitted = true;
  }

  zoomBy(steps: number, about?: Spot): void {
    this.#zoom.scaleBy(this.#selection, 1.5 ** steps, about && this.#view.value.apply([...about]));
    this.#fitted = false;
  }

  #scene(): Parameters<typeof drawScene>[2] {
    const { easel, picture } = this.#studio;
    const [painting, tool] = [easel.shown.value, easel.tool.value];
    const reach = tool === 'paint' || tool === 'rub' ? easel.reach.value : 0;
    const aim = this.#aiming.value && tool !== 'picture' ? swept(painting.frame.grid, [easel.cursor.value], reach) : [];
    const fitting = tool === 'picture';
    return { painting, picture: picture.value, fitting, aim, anchor: easel.anchor.value, view: this.#view.value };
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const canvas = this.#canvas;
    const density = Math.min(devicePixelRatio, 2);
    const size = { width: Math.round(canvas.clientWidth * density), height: Math.round(canvas.clientHeight * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    drawScene(canvas.getContext('2d')!, this.#layer, this.#scene(), density);
  }

  /** Once a pen has been seen, fingers only pan, so that a resting hand paints nothing. */
  get #fingerPans(): boolean {
    return this.#hasPen && this.#lastPointer === 'touch';
  }

  #pans(event: Event): boolean {
    if (event instanceof WheelEvent || this.#studio.easel.tool.value === 'pan') return true;
    if (event instanceof MouseEvent) return event.button !== 0;
    if (this.#held && this.#hasPen) return false;
    return (event as TouchEvent).touches.length > 1 || this.#fingerPans;
  }

  #spotOf({ offsetX, offsetY }: PointerEvent): Spot {
    return this.#view.value.invert([offsetX, offsetY]);
  }

  #press(event: PointerEvent): void {
    const { easel, picture } = this.#studio;
    this.#lastPointer = event.pointerType;
    this.#hasPen ||= event.pointerType === 'pen';
    if (this.#fingerPans) return;
    if (!event.isPrimary) return this.#abandon();
    if (event.button !== 0 || easel.tool.value === 'pan') return;
    // A name that is being typed must be saved before the stroke begins, or saving it would end the stroke.
    this.#canvas.focus({ preventScroll: true, focusVisible: false });
    this.#canvas.setPointerCapture(event.pointerId);
    const from = this.#spotOf(event);
    const box = easel.tool.value === 'picture' ? picture.value?.box : undefined;
    this.#held = { pointer: event.pointerId, from, box };
    if (!box) easel.press(from);
    this.#move(event);
  }

  #move(event: PointerEvent): void {
    const { easel } = this.#studio;
    const { frame } = easel.settled.value;
    const spot = this.#spotOf(event);
    const place = placeAt(frame.grid, spot);
    this.#aiming.value = within(frame, place);
    easel.point(place);
    if (this.#held?.pointer !== event.pointerId) return;
    const { box, from } = this.#held;
    if (box) this.#studio.refit({ box: dragged(box, from, spot, GRIP_PIXELS / this.#view.value.k) });
    else easel.drag(spot);
  }

  #lift(event: PointerEvent): void {
    if (this.#held?.pointer !== event.pointerId) return;
    const { easel } = this.#studio;
    if (this.#held.box) this.#studio.keepFitting();
    this.#held = undefined;
    easel.lift();
    this.#offerName(placeAt(easel.settled.value.frame.grid, this.#spotOf(event)));
  }

  #offerName(place: Place): void {
    const { tool, settled } = this.#studio.easel;
    if (tool.value === 'mark' && markAt(settled.value, place)) this.#onMark(place);
  }

  #abandon(): void {
    if (this.#held?.box) this.#studio.refit({ box: this.#held.box });
    this.#held = undefined;
    this.#studio.easel.abandon();
  }

  /** Says whether the key meant anything. */
  #key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const { easel, picture } = this.#studio;
    const [step, sizing, cursor] = [ARROWS.get(key), SIZINGS.get(key), easel.cursor.value];
    const box = easel.tool.value === 'picture' && picture.value?.box;
    this.#aiming.value = true;
    if (box && (step || sizing)) {
      const far = shiftKey ? 1 : 0.1;
      this.#studio.refit({ box: step ? shifted(box, [step[0] * far, step[1] * far]) : scaled(box, 1.01 ** sizing!) });
      this.#studio.keepFitting();
    } else if (step) this.#step(step, shiftKey);
    else if (sizing) this.zoomBy(sizing, centreOf(easel.settled.value.frame.grid, cursor));
    else if (key === ' ' || key === 'Enter') {
      easel.stroke(cursor);
      this.#offerName(cursor);
    } else if (key === 'Escape') {
      this.#abandon();
      easel.anchor.value = undefined;
    } else return false;
    return true;
  }

  #step([across, down]: Spot, painting: boolean): void {
    const { easel } = this.#studio;
    const [from, { frame }] = [easel.cursor.value, easel.settled.value];
    const to = keptWithin(frame, { column: from.column + across, row: from.row + down });
    if (painting && ['paint', 'line', 'rub'].includes(easel.tool.value)) easel.stroke(from, to);
    easel.point(to);
    const view = this.#view.value;
    const [x, y] = view.apply([...centreOf(frame.grid, to)]);
    const overhang = (at: number, size: number): number => Math.max(view.k / 2, Math.min(at, size - view.k / 2)) - at;
    const [right, lower] = [overhang(x, this.#canvas.clientWidth), overhang(y, this.#canvas.clientHeight)];
    this.#zoom.translateBy(this.#selection, right / view.k, lower / view.k);
  }
}
