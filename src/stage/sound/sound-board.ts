import { checkedAmount, checkedWhole, unknownName } from '../../base/index.js';
import { RECIPES } from './recipes.generated.js';
import { SAMPLE_RATE, synthesise } from './synth.js';

/** Whatever makes a game's sounds. Implement it to use an audio library of your own. */
export interface SoundPlayer {
  /** `pan` runs from -1 (left) to 1, and `volume` from 0 to 1. */
  play(soundId: string, placement?: { pan?: number; volume?: number }): void;
}

export interface SoundBoardOptions {
  /** Default 0.7. */
  volume?: number;
  /** Past this many at once, the oldest fades out. Default 16. */
  maxVoices?: number;
}

interface Playing {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
}

/** Copies of one sound closer together than this would only be louder, so one plays for all. */
const REPEAT_SECONDS = 0.04;
const FADE_SECONDS = 0.02;
/** The events in which browsers let audio start. */
const GESTURES = ['pointerup', 'mousedown', 'keydown', 'touchend'];

/** Plays the built-in sounds and a game's own files through Web Audio. */
export class SoundBoard implements SoundPlayer {
  readonly #maxVoices: number;
  readonly #buffers = new Map<string, { buffer: AudioBuffer; detune: number }>();
  readonly #lastPlayed = new Map<string, { time: number; volume: number }>();
  /** Oldest first. */
  readonly #playing = new Set<Playing>();
  readonly #life = new AbortController();
  #output: { context: AudioContext; master: GainNode } | undefined;
  #volume: number;
  #muted = false;

  constructor({ volume = 0.7, maxVoices = 16 }: SoundBoardOptions = {}) {
    this.#volume = checkedAmount(volume, 'volume');
    this.#maxVoices = checkedWhole(maxVoices, 'maxVoices', 1);
    const listening = { capture: true, passive: true, signal: this.#life.signal };
    for (const gesture of GESTURES) globalThis.addEventListener?.(gesture, () => this.#wake(), listening);
    if (globalThis.navigator?.userActivation?.hasBeenActive) this.#wake();
  }

  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.#volume = checkedAmount(volume, 'volume');
    this.#applyVolume();
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#applyVolume();
  }

  /** Adds a sound from any file that the browser can decode, or replaces a built-in one. */
  async load(soundId: string, url: string | URL): Promise<void> {
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`status ${response.status}`);
      // An offline context may decode before the browser allows audio.
      const buffer = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(
        await response.arrayBuffer(),
      );
      this.#buffers.set(soundId, { buffer, detune: 0 });
    } catch (cause) {
      throw new Error(`${soundId}: could not load a sound from ${String(url)}`, { cause });
    }
  }

  /** A sound that is asked for before the browser allows audio is dropped, not queued. */
  play(soundId: string, { pan = 0, volume = 1 }: { pan?: number; volume?: number } = {}): void {
    if (!this.#buffers.has(soundId) && !Object.hasOwn(RECIPES, soundId)) {
      throw unknownName(soundId, 'sound', new Set([...Object.keys(RECIPES), ...this.#buffers.keys()]));
    }
    if (this.#muted || !(volume > 0)) return;
    const output = this.#output ?? this.#wake();
    if (output?.context.state !== 'running') return;

    const { context, master } = output;
    const time = context.currentTime;
    const last = this.#lastPlayed.get(soundId);
    // A faint copy from off the screen must not silence one in plain view.
    if (last && time - last.time < REPEAT_SECONDS && volume < 2 * last.volume) return;
    this.#lastPlayed.set(soundId, { time, volume });
    if (this.#playing.size >= this.#maxVoices) this.#fadeOldest(time);

    const { buffer, detune } = this.#buffers.get(soundId) ?? this.#synthesise(soundId);
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate: 1 + detune * (2 * Math.random() - 1),
    });
    const gain = new GainNode(context, { gain: volume });
    const panner = new StereoPannerNode(context, { pan: Math.max(-1, Math.min(1, pan || 0)) });
    const playing = { source, gain };
    source.connect(gain).connect(panner).connect(master);
    source.onended = () => {
      this.#playing.delete(playing);
      panner.disconnect();
    };
    source.start();
    this.#playing.add(playing);
  }

  destroy(): void {
    this.#life.abort();
    void this.#output?.context.close();
    this.#output = undefined;
    this.#playing.clear();
  }

  #wake(): { context: AudioContext; master: GainNode } | undefined {
    if (this.#life.signal.aborted || typeof AudioContext === 'undefined') return undefined;
    if (!this.#output) {
      const context = new AudioContext();
      const master = new GainNode(context, { gain: this.#muted ? 0 : this.#volume });
      // A limiter, so that many voices together do not clip.
      const limiter = new DynamicsCompressorNode(context, {
        threshold: -9,
        knee: 3,
        ratio: 20,
        attack: 0.001,
      });
      master.connect(limiter).connect(context.destination);
      this.#output = { context, master };
    }
    // It is refused if the board is destroyed first, and then nobody is waiting.
    if (this.#output.context.state !== 'running') this.#output.context.resume().catch(() => {});
    return this.#output;
  }

  #applyVolume(): void {
    if (!this.#output) return;
    const { context, master } = this.#output;
    master.gain.setTargetAtTime(this.#muted ? 0 : this.#volume, context.currentTime, FADE_SECONDS);
  }

  #fadeOldest(time: number): void {
    const [oldest] = this.#playing;
    this.#playing.delete(oldest);
    oldest.gain.gain.setTargetAtTime(0, time, FADE_SECONDS / 5);
    oldest.source.stop(time + FADE_SECONDS);
  }

  #synthesise(soundId: string): { buffer: AudioBuffer; detune: number } {
    const recipe = RECIPES[soundId];
    const samples = synthesise(recipe);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const sound = { buffer, detune: recipe.detune };
    this.#buffers.set(soundId, sound);
    return sound;
  }
}
