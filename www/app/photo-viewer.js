// Shows a photo with the grid over it, and four handles that can be dragged or moved by arrow keys.

/** The view is this much larger than the grid, so that a handle can be pulled outwards. */
const SURROUND = 1.45;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 3;

/**
 * @param {number} value
 * @param {number} most
 */
const within = (value, most) => Math.max(0, Math.min(most, value));

export class Viewer {
  /** @type {{picture: HTMLCanvasElement, onMove: (corners: Float32Array) => void} | undefined} */
  #shown;
  /** @type {Float32Array} In the picture's pixels: x and y, four times. */
  #corners = new Float32Array(8);
  /** Where the picture's origin is on the screen, and how much it is enlarged. */
  #view = { x: 0, y: 0, scale: 1 };
  #showsAll = false;
  #isFrameDue = false;
  #element;
  #canvas;
  #handles;
  #gridLines;

  /**
   * @param {HTMLElement} element
   * @param {(corners: Float32Array) => Float32Array} gridLines
   */
  constructor(element, gridLines) {
    this.#element = element;
    this.#gridLines = gridLines;
    this.#canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.#handles = [...element.querySelectorAll("button")];
    this.#handles.forEach((handle, corner) => this.#listen(handle, corner));
    // Left alone, a quick drag starts a fling, which swallows the next tap.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    new ResizeObserver(() => this.#fit()).observe(element);
  }

  /**
   * @param {HTMLCanvasElement} picture
   * @param {Float32Array | undefined} corners Without them, the handles start as a square in the middle.
   * @param {(corners: Float32Array) => void} onMove
   */
  show(picture, corners, onMove) {
    const { width, height } = picture;
    const square = [-1, -1, 1, -1, 1, 1, -1, 1].map((side, at) => (at % 2 ? height : width) / 2 + side * 0.3 * Math.min(width, height));
    this.#shown = { picture, onMove };
    this.#corners = corners ?? Float32Array.from(square);
    this.#showsAll = !corners;
    this.#handles.forEach((handle) => (handle.hidden = false));
    this.#fit();
  }

  clear() {
    this.#shown = undefined;
    this.#canvas.width = 0;
    this.#handles.forEach((handle) => (handle.hidden = true));
  }

  /**
   * @param {HTMLButtonElement} handle
   * @param {number} corner
   */
  #listen(handle, corner) {
    let last = { x: 0, y: 0 };
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      last = event;
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      this.#move(corner, event.x - last.x, event.y - last.y);
      last = event;
    });
    handle.addEventListener("lostpointercapture", () => this.#isCramped() && this.#fit());
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      this.#move(corner, arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
      if (this.#isCramped()) this.#fit();
    });
  }

  /**
   * @param {number} corner
   * @param {number} right In the screen's pixels.
   * @param {number} down
   */
  #move(corner, right, down) {
    if (!this.#shown) return;
    const [corners, { width, height }] = [this.#corners, this.#shown.picture];
    corners[2 * corner] = within(corners[2 * corner] + right / this.#view.scale, width);
    corners[2 * corner + 1] = within(corners[2 * corner + 1] + down / this.#view.scale, height);
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.#paint();
      this.#shown?.onMove(this.#corners);
    });
  }

  /** Whether a handle has come to the edge of the view, which must then take in more. */
  #isCramped() {
    const { x, y, scale } = this.#view;
    const sizes = [this.#element.clientWidth, this.#element.clientHeight];
    return this.#corners.some((value, at) => Math.abs([x, y][at % 2] + value * scale - sizes[at % 2] / 2) > sizes[at % 2] / 2 - 12);
  }

  #fit() {
    if (!this.#shown) return;
    const { clientWidth, clientHeight } = this.#element;
    const [across, down] = [this.#shown.picture.width, this.#shown.picture.height].map((whole, axis) => {
      const values = this.#showsAll ? [0, whole] : this.#corners.filter((_, at) => at % 2 === axis);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, size: Math.max(1, high - low) * (this.#showsAll ? 1 : SURROUND) };
    });
    const scale = Math.min(clientWidth / across.size, clientHeight / down.size);
    this.#view = { x: clientWidth / 2 - across.middle * scale, y: clientHeight / 2 - down.middle * scale, scale };
    this.#canvas.width = clientWidth * devicePixelRatio;
    this.#canvas.height = clientHeight * devicePixelRatio;
    this.#paint();
  }

  #paint() {
    const context = this.#canvas.getContext("2d");
    if (!this.#shown || !context) return;
    const { x, y, scale } = this.#view;
    context.resetTransform();
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(scale, 0, 0, scale, x, y);
    context.drawImage(this.#shown.picture, 0, 0);

    const ends = this.#gridLines(this.#corners);
    context.beginPath();
    for (let at = 0; at < ends.length; at += 4) {
      context.moveTo(ends[at], ends[at + 1]);
      context.lineTo(ends[at + 2], ends[at + 3]);
    }
    for (const [colour, width] of /** @type {const} */ ([["#0007", 2.5], ["#fff", 1]])) {
      context.strokeStyle = colour;
      context.lineWidth = width / scale;
      context.stroke();
    }
    this.#handles.forEach((handle, corner) => {
      handle.style.left = `${x + this.#corners[2 * corner] * scale}px`;
      handle.style.top = `${y + this.#corners[2 * corner + 1] * scale}px`;
    });
  }
}
