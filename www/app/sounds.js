// The sounds, made in code. `Sound` in crates/app/src/common/sound.rs names them. Times are in seconds, and pitches in hertz.

const LOUDNESS = 0.14;
/** These notes of C major rise a star at a time. */
const FANFARE = [523, 659, 784, 1047];
/** The stars wait for the car to drive off, and then come one by one, as in styles/play.css. */
const CHEER_DELAY = 0.7;
const STAR_DELAY = 0.22;

/**
 * A piece rings at one pitch and clicks at another. Plastic is hollow, wood is low and dead, and a tile is bright.
 * @type {Record<string, {ring: number, click: number, length: number, wave: OscillatorType}>}
 */
const MATERIALS = {
  plastic: { ring: 720, click: 2600, length: 0.08, wave: "triangle" },
  wood: { ring: 340, click: 900, length: 0.11, wave: "sine" },
  tile: { ring: 2100, click: 5200, length: 0.14, wave: "sine" },
};

/**
 * The notes of a horn, one after another. Most vehicles have the first.
 * @type {Record<string, number[]>}
 */
const HORNS = {
  usual: [415, 415],
  "police-car": [740, 554, 740, 554],
  ambulance: [622, 494, 622, 494],
  "fire-engine": [466, 349, 466, 349],
  "ice-cream-van": [784, 659, 523, 784],
  tractor: [196, 196],
  speedboat: [165, 165],
  rocket: [220, 330, 494, 740],
};

class Player {
  /** @param {AudioContext} audio */
  constructor(audio) {
    this.audio = audio;
  }

  /**
   * Plays a source that swells at once and then dies away.
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} output The source, or the filter after it.
   * @param {number} start
   * @param {number} length
   * @param {number} loudness
   */
  fade(source, output, start, length, loudness) {
    const volume = this.audio.createGain();
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    output.connect(volume).connect(this.audio.destination);
    source.start(start);
    source.stop(start + length);
  }

  /**
   * @param {number} from
   * @param {number} length
   * @param {{to?: number, after?: number, wave?: OscillatorType, loudness?: number}} [options]
   */
  tone(from, length, { to = from, after = 0, wave = "triangle", loudness = LOUDNESS } = {}) {
    const [source, start] = [this.audio.createOscillator(), this.audio.currentTime + after];
    source.type = wave;
    source.frequency.setValueAtTime(from, start);
    source.frequency.exponentialRampToValueAtTime(to, start + length);
    this.fade(source, source, start, length, loudness);
  }

  /**
   * A heavier piece is lower, longer and louder.
   * @param {string} material
   * @param {number} cells
   */
  knock(material, cells) {
    const [{ ring, click, length, wave }, weight] = [MATERIALS[material], Math.sqrt(cells)];
    this.tone(ring / weight, length * weight, { to: (0.8 * ring) / weight, wave });
    const [source, filter] = [this.audio.createBufferSource(), this.audio.createBiquadFilter()];
    source.buffer = this.audio.createBuffer(1, 2048, this.audio.sampleRate);
    source.buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
    filter.type = "bandpass";
    filter.frequency.value = click / weight;
    this.fade(source, source.connect(filter), this.audio.currentTime, 0.04, 2 * LOUDNESS * weight);
  }

  /** @param {string} vehicle */
  horn(vehicle) {
    for (const [index, pitch] of (HORNS[vehicle] ?? HORNS.usual).entries()) {
      for (const chord of [1, 1.26]) this.tone(pitch * chord, 0.3, { after: 0.17 * index, wave: "square", loudness: LOUDNESS / 3 });
    }
    this.tone(70, 0.9, { to: 170, wave: "sawtooth", loudness: LOUDNESS / 2 });
  }
}

/** @type {Record<string, (player: Player, kind: string, amount: number) => void>} */
const SOUNDS = {
  slide: (player, material, cells) => player.knock(material, cells),
  bump: (player, material) => player.knock(material, 8),
  undo: (player) => player.tone(330, 0.12, { to: 480 }),
  hint: (player) => player.tone(1175, 0.3),
  right: (player) => [659, 880].forEach((pitch, index) => player.tone(pitch, 0.35, { after: 0.09 * index })),
  stray: (player) => [392, 330].forEach((pitch, index) => player.tone(pitch, 0.4, { after: 0.2 * index })),
  horn: (player, vehicle) => player.horn(vehicle),
  gong: (player) => [147, 213, 311, 438].forEach((pitch) => player.tone(pitch, 2, { to: 0.97 * pitch, wave: "sine" })),
  cheer: (player, _, stars) => FANFARE.slice(0, stars + 1).forEach((pitch, star) => player.tone(pitch, 0.6, { after: CHEER_DELAY + STAR_DELAY * star })),
};

/**
 * @param {AudioContext} audio
 * @param {string} name
 * @param {string} kind The material or the vehicle.
 * @param {number} amount The cells or the stars.
 */
export function play(audio, name, kind, amount) {
  SOUNDS[name](new Player(audio), kind, amount);
}
