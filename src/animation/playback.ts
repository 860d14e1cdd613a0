import { checkedPositive, refuse } from '../base/index.js';
import { checkPlayable } from './check.js';
import { type AnimationData, clipDuration, frameStart, keyframesInOrder } from './clip.js';

/** Seconds. A swing any shorter could not be seen. */
const SHORTEST_ATTACK = 0.15;

export type AnimationPlayback = {
  animation: AnimationData;
  speedMultiplier: number;
  /** Seconds for one pass. */
  totalDuration: number;
  /** The mean, in seconds. */
  frameDuration: number;
  /** For each frame that has a keyframe, in order: seconds from the clip's start. */
  triggerTimes: Map<number, number>;
};

/** The timing of a clip played `speedMultiplier` times as fast as it is written. */
export function calculateAnimationPlayback(animation: AnimationData, speedMultiplier = 1): AnimationPlayback {
  checkPlayable(animation, speedMultiplier);
  const totalDuration = clipDuration(animation) / speedMultiplier;
  const triggerTimes = new Map<number, number>();
  for (const { frame } of keyframesInOrder(animation)) {
    triggerTimes.set(frame, frameStart(animation, frame) / speedMultiplier);
  }
  const frameDuration = totalDuration / animation.totalFrames;
  return { animation, speedMultiplier, totalDuration, frameDuration, triggerTimes };
}

/** The speed for an attack clip of `baseDuration` seconds: `attackSpeed`, until the clip would last under 0.15 s. */
export function getAttackAnimationSpeed(attackSpeed: number, baseDuration = 0.5): number {
  if (!(attackSpeed >= 0)) refuse('attackSpeed', '0 or more', attackSpeed);
  checkedPositive(baseDuration, 'baseDuration');
  return baseDuration / Math.max(baseDuration / attackSpeed, SHORTEST_ATTACK);
}
