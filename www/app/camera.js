// The browser's camera, as crates/web/src/browser/camera.rs calls it.

/** A larger picture would only warm the phone, and a cropped one may lose the toy. */
const LONGER_SIDE = 640;
const PICTURE = { width: { ideal: LONGER_SIDE }, height: { ideal: 480 }, frameRate: { ideal: 15 }, resizeMode: "none" };

/**
 * These are beyond the standard that TypeScript knows.
 * @typedef {MediaTrackCapabilities & {torch?: boolean, focusMode?: string[]}} Capabilities
 * @typedef {MediaTrackConstraintSet & {torch?: boolean, focusMode?: string}} Constraints
 */

/**
 * It is empty where the browser does not say, as on iOS before 17.
 * @param {InputDeviceInfo} lens
 */
export const facingModeOf = (lens) => lens.getCapabilities?.().facingMode?.[0] ?? "";

/** Only an address with `?record` loads the recorder. */
const recorder = new URLSearchParams(location.search).has("record") ? import("./recorder.js") : undefined;

export const isRecording = () => Boolean(recorder);

/** @param {Parameters<typeof import("./recorder.js").add>} frame */
export const record = (...frame) => void recorder?.then(({ add }) => add(...frame));

export class Stream {
  #video;
  #track;
  /** @type {Constraints} Each call of applyConstraints replaces the last, so the next one repeats these. */
  #adjustments = {};
  #context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

  /**
   * @param {HTMLVideoElement} video
   * @param {MediaStream} stream
   */
  constructor(video, stream) {
    this.#video = video;
    [this.#track] = stream.getVideoTracks();
  }

  /**
   * @param {HTMLVideoElement} video
   * @param {string} [lens]
   */
  static async open(video, lens) {
    // Desktop browsers refuse an exact facing mode.
    const which = lens ? { deviceId: { exact: lens } } : { facingMode: "environment" };
    const stream = new Stream(video, await navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...which }, audio: false }));
    // Browsers ignore a focus mode that is given to getUserMedia.
    if (stream.#capabilities.focusMode?.includes("continuous")) stream.#adjust({ focusMode: "continuous" });
    return stream;
  }

  show() {
    this.#video.srcObject = new MediaStream([this.#track]);
    this.play();
  }

  /** WeChat on iOS shows nothing without this call, and speech on iOS can pause the video. */
  play() {
    if (this.#video.paused) this.#video.play().catch(() => {});
  }

  stop() {
    this.#track.stop();
    const shown = /** @type {MediaStream | null} */ (this.#video.srcObject);
    if (shown?.getVideoTracks()[0] === this.#track) this.#video.srcObject = null;
  }

  get lens() {
    return this.#track.getSettings().deviceId ?? "";
  }

  get isLive() {
    return this.#track.readyState === "live" && !this.#track.muted;
  }

  /** @returns {Capabilities} */
  get #capabilities() {
    return this.#track.getCapabilities?.() ?? {};
  }

  /** Only the track tells the truth about this. */
  get hasTorch() {
    return Boolean(this.#capabilities.torch);
  }

  /** @param {boolean} torch */
  setTorch(torch) {
    this.#adjust({ torch });
  }

  /**
   * Chromium rejects a call that also names the picture's size, or whose first advanced set cannot be met.
   * Its older versions read no other set.
   * @param {Constraints} change
   */
  #adjust(change) {
    this.#track.applyConstraints({ advanced: [Object.assign(this.#adjustments, change)] }).catch(() => {});
  }

  get facingMode() {
    return this.#track.getSettings().facingMode ?? "";
  }

  /** The lenses have labels only once one is open. */
  async lenses() {
    const devices = await navigator.mediaDevices.enumerateDevices();
    return devices.filter((device) => device.kind === "videoinput");
  }

  /**
   * Resolves to whether a new frame came in time.
   * @param {number} milliseconds
   * @returns {Promise<boolean>}
   */
  nextFrame(milliseconds) {
    return new Promise((resolve) => {
      const request = this.#video.requestVideoFrameCallback?.(() => resolve(true));
      setTimeout(() => {
        this.#video.cancelVideoFrameCallback?.(request);
        resolve(request === undefined);
      }, milliseconds);
    });
  }

  /** The size is checked at every frame, since it changes unannounced when the phone is turned. */
  grab() {
    const [context, { videoWidth, videoHeight }] = [this.#context, this.#video];
    if (!context || !videoWidth) return undefined;
    const scale = Math.min(1, LONGER_SIDE / Math.max(videoWidth, videoHeight));
    const [width, height] = [videoWidth, videoHeight].map((side) => Math.round(side * scale));
    if (context.canvas.width !== width || context.canvas.height !== height) Object.assign(context.canvas, { width, height });
    context.drawImage(this.#video, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  }
}
