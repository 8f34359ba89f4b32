// From a layout's coordinates to the screen's.
//
// A large tree is thousands of times wider than it is tall, so the axes scale apart: zooming
// out stops shrinking an axis once the tree fits along it.

/** @import { Layout } from "./layout.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {[x: number, y: number]} Point */

const MARGIN = { x: 44, y: 72 };
const LARGEST_FIT = 1.25;
const LARGEST_ZOOM = 2.5;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  /**
   * @param {Layout} layout
   * @param {Size} size
   * @param {{ zoom: number, x: number, y: number } | null} [aim] The zoom, and the layout's
   *   point at the centre. Without it, the whole tree is fitted.
   */
  constructor(layout, size, aim) {
    const fitX = Math.max(size.width - 2 * Math.min(MARGIN.x, size.width / 14), 1) / layout.width;
    const fitY = Math.max(size.height - 2 * MARGIN.y, 1) / layout.height;
    const fit = Math.min(fitX, fitY, LARGEST_FIT);
    this.layout = layout;
    this.size = size;
    this.zoom = clamp(aim?.zoom ?? fit, fit * 0.6, LARGEST_ZOOM);
    this.x = clamp(aim?.x ?? layout.width / 2, 0, layout.width);
    this.y = clamp(aim?.y ?? layout.height / 2, 0, layout.height);

    const shrunk = Math.min(1, this.zoom / fit);
    this.scaleX = Math.max(this.zoom, Math.min(fitX, 1) * shrunk);
    this.scaleY = Math.max(this.zoom, Math.min(fitY, 1) * shrunk);
  }

  /**
   * The size that shows a whole layout at full scale.
   * @param {Layout} layout
   * @returns {Size}
   */
  static naturalSize({ width, height }) {
    return { width: width + 2 * MARGIN.x, height: height + 2 * MARGIN.y };
  }

  /**
   * @param {number} index
   * @returns {Point}
   */
  locate(index) {
    return [
      (this.layout.x[index] - this.x) * this.scaleX + this.size.width / 2,
      (this.layout.y[index] - this.y) * this.scaleY + this.size.height / 2,
    ];
  }

  /**
   * @param {Point} point
   * @param {number} slack How far beyond the edge still counts.
   */
  sees([x, y], slack) {
    const { width, height } = this.size;
    return x > -slack && x < width + slack && y > -slack && y < height + slack;
  }

  /**
   * Zoom by `ratio` while carrying what is at `from` on the screen to `to`.
   * @param {number} ratio
   * @param {Point} [from]
   * @param {Point} [to]
   */
  moved(ratio, from = [this.size.width / 2, this.size.height / 2], to = from) {
    const { layout, size } = this;
    const { zoom, scaleX, scaleY } = new Camera(layout, size, { ...this, zoom: this.zoom * ratio });
    const [middleX, middleY] = [size.width / 2, size.height / 2];
    return new Camera(layout, size, {
      zoom,
      x: this.x + (from[0] - middleX) / this.scaleX - (to[0] - middleX) / scaleX,
      y: this.y + (from[1] - middleY) / this.scaleY - (to[1] - middleY) / scaleY,
    });
  }

  /**
   * Centre on a vertex, close enough to read it.
   * @param {number} index
   */
  closeTo(index) {
    const { layout, size } = this;
    const zoom = Math.max(this.zoom, 0.9);
    const fitsUpright =
      layout.height * new Camera(layout, size, { ...this, zoom }).scaleY <= size.height - MARGIN.y;
    return new Camera(layout, size, {
      zoom,
      x: layout.x[index],
      y: fitsUpright ? layout.height / 2 : layout.y[index],
    });
  }
}
