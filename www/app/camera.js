// The browser's camera, as crates/web/src/browser/camera.rs calls it.

/** A larger picture would only warm the phone, and a cropped one may lose the toy. */
const LONGER_SIDE = 640;
const PICTURE = { width: { ideal: LONGER_SIDE }, height: { ideal: 480 }, frameRate: { ideal: 15 }, resizeMode: "none" };

/**
 * These are beyond the standard that TypeScript knows.
 * @typedef {MediaTrackCapabilities & {torch?: boolean}} Capabilities
 * @typedef {MediaTrackConstraintSet & {torch?: boolean, focusMode?: string}} Constraints
 */

export class Stream {
  #video;
  #track;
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
    /** @type {Constraints[]} */
    const advanced = [{ focusMode: "continuous" }];
    // Desktop browsers refuse an exact facing mode.
    const which = lens ? { deviceId: { exact: lens } } : { facingMode: "environment" };
    return new Stream(video, await navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...which, advanced }, audio: false }));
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

  /** Only the track tells the truth about this. */
  get hasTorch() {
    return Boolean(/** @type {Capabilities | undefined} */ (this.#track.getCapabilities?.())?.torch);
  }

  /** @param {boolean} torch */
  setTorch(torch) {
    /** @type {Constraints[]} */
    const advanced = [{ focusMode: "continuous" }, { torch }];
    this.#track.applyConstraints({ ...PICTURE, advanced }).catch(() => {});
  }

  async rearLenses() {
    const devices = /** @type {InputDeviceInfo[]} */ (await navigator.mediaDevices.enumerateDevices());
    const isRear = (/** @type {InputDeviceInfo} */ device) => !device.getCapabilities?.().facingMode?.includes("user");
    return devices.filter((device) => device.kind === "videoinput" && isRear(device));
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
