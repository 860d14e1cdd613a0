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

export const board = new SoundBoard({ maxVoices: 3 });
