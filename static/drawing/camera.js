// From a layout's coordinates to the screen's, and how large each node can be drawn there.
//
// A tree can be far wider than it is tall, so the axes scale apart: zooming out stops shrinking
// an axis once the tree fits along it.

/** @import { Layout } from "./layout.js" */
/**
 * `tools` is the height of a strip to keep clear, at the foot if the tree grows up.
 * @typedef {{ width: number, height: number, tools?: number }} Size
 */
/** @typedef {[x: number, y: number]} Point */

/** Labels are 13px at full size, and so 8px at this scale. Below it they give way to plain marks. */
export const LEGIBLE_SCALE = 0.62;
/** Labels of 10px. Folds are never drawn smaller, and a vertex with room to spare grows to this. */
export const EASY_SCALE = 0.8;
const LARGEST_ZOOM = 3;
/** The most that a plain mark's radius can be: in pixels, of the row's height, and of its lanes. */
export const MARK = { pixels: 10, ofRow: 0.36, ofLanes: 0.44 };
const BORDER = 5;
/** How far the rows of a crowded tree may spread, so that its wide fans of edges are not flat. */
const CROWDED_ROWS = 2.6;
/**
 * How far each axis may spread into spare room.
 * @type {Record<Layout["room"]["flow"], Point>}
 */
const SPREAD = { upright: [1.5, 1.3], sideways: [1.6, 1.6], ladder: [3.2, 1.6] };

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The width and the height of layout that a window holds at a scale.
 * @param {Layout["room"]} room
 * @param {Size} size
 * @param {number} scale
 */
export function capacity({ margin: [top, right, bottom, left] }, size, scale) {
  const [width, height] = [size.width, size.height - (size.tools ?? 0)].map((n) => n - 2 * BORDER);
  return [width / scale - left - right, height / scale - top - bottom];
}

export class Camera {
  /**
   * @param {Layout} layout
   * @param {Size} size
   * @param {{ zoom: number, x?: number, y?: number } | null} [target] The zoom, and the layout's
   *   point at the centre. Without it, the whole tree is fitted.
   */
  constructor(layout, size, target) {
    const { width, height, tools = 0 } = size;
    const { flow, margin } = layout.room;
    const [top, right, bottom, left] = margin;
    const extents = [layout.width, layout.height];
    /** @type {(markScale: number) => number[]} The scale at which each axis fills the window. */
    const filling = (markScale) =>
      capacity(layout.room, size, markScale).map(
        (room, axis) => Math.max(room * markScale, 1) / extents[axis],
      );
    const whole = Math.min(
      (width - 2 * BORDER) / (layout.width + left + right),
      (height - 2 * BORDER - tools) / (layout.height + top + bottom),
      ...filling(EASY_SCALE),
      clamp(height / 400, 1.25, 2.2), // a large window is often a projector
    );

    this.layout = layout;
    this.size = size;
    /** The least zoom. Only folds can keep a tree from fitting at it. */
    this.fit = Math.max(whole, layout.centre === undefined ? Number.EPSILON : EASY_SCALE);
    this.zoom = clamp(target?.zoom ?? this.fit, this.fit, LARGEST_ZOOM);
    const markScale = Math.max(this.fit, EASY_SCALE);
    /** @type {Point} Where on the screen the point `x`, `y` of the layout is. */
    this.centre = [
      (width + (left - right) * markScale) / 2,
      (height + (top - bottom) * markScale + (layout.growsUp ? -tools : tools)) / 2,
    ];
    const isCrowded = this.fit < LEGIBLE_SCALE || layout.centre !== undefined;
    const [scaleX, scaleY] = filling(markScale).map((spare, axis) => {
      const most = isCrowded && axis === (flow === "sideways" ? 0 : 1) ? CROWDED_ROWS : 1;
      const widened = this.zoom * clamp(spare / this.fit, 1, SPREAD[flow][axis]);
      return Math.max(widened, Math.min(spare, most));
    });
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    const [x, y] = this.#around(layout.centre ?? 0);
    this.x = clamp(target?.x ?? x, 0, layout.width + right);
    this.y = clamp(target?.y ?? y, 0, layout.height);

    const [across, along] = flow === "sideways" ? [scaleY, scaleX] : [scaleX, scaleY];
    /** The pixels from one lane to the next. */
    this.lane = across * layout.room.across;
    const grows = flow !== "ladder" && !layout.bends.size;
    /** The scale of the largest marks that the rows have room for. */
    this.rowScale = grows ? Math.min(along, Math.max(this.zoom, EASY_SCALE)) : this.zoom;
    this.largestRadius = Math.min(MARK.pixels, MARK.ofRow * along * layout.room.along);
  }

  /**
   * The size that shows a whole layout at full scale, with a little to spare.
   * @param {Layout} layout
   * @returns {Size}
   */
  static naturalSize({ width, height, room }) {
    const [top, right, bottom, left] = room.margin;
    const [spreadX, spreadY] = SPREAD[room.flow];
    return {
      width: Math.ceil(width * Math.min(spreadX, 2) + left + right + 2 * BORDER),
      height: Math.ceil(height * spreadY + top + bottom + 2 * BORDER),
    };
  }

  /**
   * The scale that a vertex has room for, with all its labels.
   * @param {number} node
   */
  scaleOf(node) {
    const { free, room, bands } = this.layout;
    const { plain, stem = 0, straight = 0 } = bands?.[node] ?? {};
    const share = plain ? Math.min(1, stem / room.stem, straight / room.straight) : 1;
    return Math.min(this.rowScale * share, (free[node] * this.lane) / room.across);
  }

  /**
   * The radius that it has room for as a plain mark.
   * @param {number} node
   */
  radiusOf(node) {
    return Math.min(this.largestRadius, MARK.ofLanes * this.layout.free[node] * this.lane);
  }

  /**
   * @param {number} node
   * @returns {Point}
   */
  locate(node) {
    return this.project([this.layout.x[node], this.layout.y[node]]);
  }

  /**
   * @param {Point} point Of the layout.
   * @returns {Point}
   */
  project([x, y]) {
    return [
      (x - this.x) * this.scaleX + this.centre[0],
      (y - this.y) * this.scaleY + this.centre[1],
    ];
  }

  /**
   * Whether the box round some points reaches into the view.
   * @param {Point[]} points
   * @param {number} slack How far beyond the border still counts.
   */
  sees(points, slack) {
    return [this.size.width, this.size.height].every(
      (limit, axis) =>
        points.some((point) => point[axis] > -slack) &&
        points.some((point) => point[axis] < limit + slack),
    );
  }

  /**
   * Zoom by `ratio` while carrying what is at `from` on the screen to `to`.
   * @param {number} ratio
   * @param {Point} [from]
   * @param {Point} [to]
   */
  moved(ratio, from = this.centre, to = from) {
    const { layout, size } = this;
    const { zoom, scaleX, scaleY } = new Camera(layout, size, { zoom: this.zoom * ratio });
    if (ratio < 1 && zoom === this.fit) return new Camera(layout, size);
    const [middleX, middleY] = this.centre;
    return new Camera(layout, size, {
      zoom,
      x: this.x + (from[0] - middleX) / this.scaleX - (to[0] - middleX) / scaleX,
      y: this.y + (from[1] - middleY) / this.scaleY - (to[1] - middleY) / scaleY,
    });
  }

  /**
   * Bring a node into view, close enough to read it.
   * @param {number} node
   */
  closeTo(node) {
    const { layout, size } = this;
    const zoom = this.zoom < LEGIBLE_SCALE ? EASY_SCALE : this.zoom;
    const [x, y] = new Camera(layout, size, { zoom }).#around(node);
    return new Camera(layout, size, { zoom, x, y });
  }

  /**
   * The point nearest to a node that can be the centre without wasting any of the window.
   * @param {number} node
   */
  #around(node) {
    const { room, x, y, width, height } = this.layout;
    const markScale = Math.max(this.zoom, EASY_SCALE);
    return capacity(room, this.size, markScale).map((pixels, axis) => {
      const extent = [width, height][axis];
      const seen = clamp((pixels * markScale) / [this.scaleX, this.scaleY][axis], 0, extent);
      return clamp([x, y][axis][node], seen / 2, extent - seen / 2);
    });
  }
}
