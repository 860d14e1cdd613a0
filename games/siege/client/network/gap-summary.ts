import type { Gap } from './gap-meter.js';

export interface GapSummary {
  hits: number;
  /** How many landed on their own frame. */
  onFrame: number;
  /** Of the gaps' sizes, whichever came first. */
  mean: Gap;
  worst: Gap;
}

export function summarize(gaps: readonly Gap[]): GapSummary {
  const frames = gaps.map((gap) => Math.abs(gap.frames));
  const milliseconds = gaps.map((gap) => Math.abs(gap.milliseconds));
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  return {
    hits: gaps.length,
    onFrame: frames.filter((size) => size === 0).length,
    mean: { frames: mean(frames), milliseconds: mean(milliseconds) },
    worst: { frames: Math.max(0, ...frames), milliseconds: Math.max(0, ...milliseconds) },
  };
}
