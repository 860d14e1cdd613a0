import { SoundBoard } from '../../../src/stage/sound/sound-board.js';

/** Each sound that has started: its length, its pan, and whether it was cut short. */
export const started: { seconds: number; pan: number; stopped: boolean }[] = [];
export const contexts: AudioContext[] = [];
/** The browser's permission, which a test driver would otherwise always have. */
export const policy = { allowed: false };

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
    if (!policy.allowed) void this.suspend();
  }
  override get state() {
    return policy.allowed || super.state === 'closed' ? super.state : 'suspended';
  }
  override async resume() {
    if (policy.allowed) await super.resume();
  }
};

window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  record = { seconds: this.buffer!.duration, pan: lastPan, stopped: false };
  override start() {
    started.push(Object.assign(this.record, { pan: lastPan }));
    super.start();
  }
  override stop(when?: number) {
    this.record.stopped = true;
    super.stop(when);
  }
};

let lastPan = 0;
window.StereoPannerNode = class extends StereoPannerNode {
  constructor(context: BaseAudioContext, options?: StereoPannerOptions) {
    super(context, options);
    lastPan = this.pan.value;
  }
};

// No detuning, so that the samples are the same in every run.
Math.random = () => 0.5;

/** The loudest sample that reaches the speakers when a board at full volume plays these at once. */
export async function peakOf(soundIds: readonly string[], files: Record<string, string>): Promise<number> {
  const offline = new OfflineAudioContext(2, 2 * 48_000, 48_000);
  Object.defineProperty(offline, 'state', { value: 'running' });
  const live = window.AudioContext;
  window.AudioContext = new Proxy(live, { construct: () => offline });
  const loud = new SoundBoard({ volume: 1 });
  for (const id of soundIds) if (files[id]) await loud.load(id, files[id]);
  // This makes the board take its context, whose limiter needs a moment to open.
  loud.play('click', { volume: 1e-6 });
  void offline.suspend(0.5).then(() => {
    // All in one ear is the worst case.
    for (const id of soundIds) loud.play(id, { pan: -1 });
    return offline.resume();
  });
  window.AudioContext = live;
  const samples = (await offline.startRendering()).getChannelData(0);
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export const board = new SoundBoard({ maxVoices: 3 });
