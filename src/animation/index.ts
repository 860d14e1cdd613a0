// What the other layers use. Users see only what src/index.ts exports.
export { SpriteAnimator, type SpriteAnimatorOptions } from './animator.js';
export { type AnimationData, type AnimationKeyframe, isGameplay, type KeyframeTrigger } from './clip.js';
export { type AnimationPlayback, calculateAnimationPlayback, getAttackAnimationSpeed } from './playback.js';
export { AnimationScheduler, type ScheduledAction } from './scheduler.js';
