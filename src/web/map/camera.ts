import { CRS, latLng, map as leafletMap, type LatLng, type Map as LeafletMap } from 'leaflet';
import { clamp } from '../../geometry/clamp.ts';
import { extent, type Box, type Grid, type Point } from '../../geometry/index.ts';
import type { Viewport } from '../../render/index.ts';

/** Pixels kept clear round what is fitted, for the coordinates along the edges. */
const MARGIN = 26;
/** And between that and any buttons. */
const CLEARANCE = 4;
/** Pixels across a tile, or across an inch of an open table: at the closest zoom, and when the map moves to show something. */
const CLOSEST = 420;
const COMFORTABLE = 110;
/** The share of the way to its goal that a zoom covers in each frame. */
const EASING = 0.3;

const toLatLng = ([x, y]: Point): LatLng => latLng(-y, x);
const stillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** What part of a map is in view. Leaflet turns drags, pinches and keys into movement; this speaks to it in inches. */
export class Camera {
  readonly leaflet: LeafletMap;
  readonly #grid: Grid;
  #easing: { zoom: number; pixel: Point; anchor: Point } | null = null;
  #frame = 0;
  /** Pixels along the right and the foot that lie under buttons. */
  #covered: Point = [0, 0];

  constructor(element: HTMLElement, grid: Grid, covered: Point) {
    this.#grid = grid;
    this.leaflet = leafletMap(element, {
      crs: CRS.Simple,
      minZoom: -12,
      maxZoom: Math.log2(CLOSEST / grid.size),
      zoomSnap: 0,
      zoomDelta: 0.5,
      // Every frame of a zoom is painted afresh, so Leaflet has nothing to stretch.
      zoomAnimation: false,
      bounceAtZoomLimits: false,
      scrollWheelZoom: false,
      doubleClickZoom: false,
      boxZoom: false,
      trackResize: false,
      zoomControl: false,
      attributionControl: false,
    }).setView([0, 0], 0);
    this.leaflet.on('moveend', () => this.#keepMapInView());
    this.leaflet.on('dragstart', () => (this.#easing = null));
    this.resize(covered);
  }

  get whole(): Box {
    return [0, 0, ...extent(this.#grid)];
  }

  get viewport(): Viewport {
    const { x: width, y: height } = this.leaflet.getSize();
    return { scale: 2 ** this.leaflet.getZoom(), origin: this.pointAt([0, 0]), width, height, ratio: devicePixelRatio };
  }

  get middle(): Point {
    const { x, y } = this.leaflet.getSize();
    return [x / 2, y / 2];
  }

  pointAt([x, y]: Point): Point {
    const { lat, lng } = this.leaflet.containerPointToLatLng([x, y]);
    return [lng, -lat];
  }

  pixelOf(event: MouseEvent): Point {
    const { x, y } = this.leaflet.mouseEventToContainerPoint(event);
    return [x, y];
  }

  /** Takes in a new size, and what now lies under buttons. A map that was whole in view stays so, and grows to fill new room. */
  resize(covered: Point): void {
    const [wasWhole, before] = [this.#shows(this.whole), this.#zoomToFit(this.whole)];
    this.leaflet.invalidateSize({ animate: false });
    this.#covered = covered;
    const filling = this.#zoomToFit(this.whole);
    this.leaflet.options.minZoom = filling - 0.5;
    const hasRoom = filling > before && filling > this.leaflet.getZoom();
    if (hasRoom || (wasWhole && !this.#shows(this.whole))) this.fit(this.whole);
  }

  fit(box: Box, animate = false): void {
    this.#easing = null;
    const shown = this.#clip(box);
    const zoom = this.#zoomToFit(shown);
    // Slid along each axis, so that the screen is filled with map and not with what lies beyond its edge.
    const along = (axis: 0 | 1, from: number, to: number) => {
      const length = extent(this.#grid)[axis];
      const half = Math.min(length / 2, this.#room(axis) / 2 / 2 ** zoom);
      const offset = (this.#farMargin(axis) - MARGIN) / 2 / 2 ** zoom;
      return clamp((from + to) / 2, half, length - half) + offset;
    };
    const centre = toLatLng([along(0, shown[0], shown[2]), along(1, shown[1], shown[3])]);
    if (animate && !stillness()) this.leaflet.flyTo(centre, zoom, { duration: 0.4 });
    else this.leaflet.setView(centre, zoom, { animate: false });
  }

  /** Moves only if it must, since a map that shifts under a finger is hard to tap. */
  reveal(wanted: Box): void {
    const box = this.#clip(wanted);
    if (!this.#shows(box) || this.leaflet.getZoom() < this.#zoomToFit(box) - 0.75) this.fit(box, true);
  }

  /** Eases in or out by a number of doublings, keeping still what lies under a pixel. */
  zoomBy(doublings: number, pixel = this.middle): void {
    const { leaflet } = this;
    const from = this.#easing?.zoom ?? leaflet.getZoom();
    const zoom = clamp(from + doublings, leaflet.getMinZoom(), leaflet.getMaxZoom());
    this.#easing = { zoom, pixel, anchor: this.pointAt(pixel) };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#ease());
  }

  remove(): void {
    cancelAnimationFrame(this.#frame);
    this.leaflet.remove();
  }

  #ease(): void {
    if (!this.#easing) return;
    const { zoom: goal, pixel, anchor } = this.#easing;
    const left = goal - this.leaflet.getZoom();
    const arrived = Math.abs(left) < 0.01 || stillness();
    const zoom = arrived ? goal : goal - left * (1 - EASING);
    const along = (axis: 0 | 1) => anchor[axis] + (this.middle[axis] - pixel[axis]) / 2 ** zoom;
    this.leaflet.setView(toLatLng([along(0), along(1)]), zoom, { animate: false });
    if (arrived) this.#easing = null;
    else this.#frame = requestAnimationFrame(() => this.#ease());
  }

  #clip([left, top, right, bottom]: Box): Box {
    const [width, height] = extent(this.#grid);
    return [clamp(left, 0, width), clamp(top, 0, height), clamp(right, 0, width), clamp(bottom, 0, height)];
  }

  #shows(box: Box): boolean {
    const [left, top] = this.pointAt([0, 0]);
    const [right, bottom] = this.pointAt([
      this.middle[0] * 2 - this.#covered[0],
      this.middle[1] * 2 - this.#covered[1],
    ]);
    return box[0] >= left && box[1] >= top && box[2] <= right && box[3] <= bottom;
  }

  #farMargin(axis: 0 | 1): number {
    return Math.max(MARGIN, this.#covered[axis] + CLEARANCE);
  }

  #room(axis: 0 | 1): number {
    return Math.max(MARGIN, 2 * this.middle[axis] - MARGIN - this.#farMargin(axis));
  }

  #zoomToFit([left, top, right, bottom]: Box): number {
    const [across, down] = [this.#room(0) / (right - left), this.#room(1) / (bottom - top)];
    return Math.log2(Math.min(across, down, COMFORTABLE / this.#grid.size));
  }

  #keepMapInView(): void {
    const [x, y] = this.pointAt(this.middle);
    const [width, height] = extent(this.#grid);
    const kept: Point = [clamp(x, 0, width), clamp(y, 0, height)];
    const astray = (Math.abs(kept[0] - x) + Math.abs(kept[1] - y)) * 2 ** this.leaflet.getZoom();
    if (astray > this.#farMargin(0) + this.#farMargin(1) - MARGIN && !this.#easing) this.leaflet.panTo(toLatLng(kept));
  }
}
