export type { Cue, View, ViewProjectile, ViewUnit } from './view.js';
