export type { ViewObstacle } from './format/map.js';
export type { Prediction } from './format/wire/full-state.js';
export { Host, type HostOptions } from './host/host.js';
export type { Peer, PeerOptions } from './host/peer.js';
export { Replay } from './replay/replay.js';
export { Replica, type ReplicaOptions } from './replica/replica.js';
export type { Cue, SampledView, View, ViewAction, ViewProjectile, ViewUnit, ViewZone } from './view/view.js';
