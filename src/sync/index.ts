export { Host } from './host.js';
export type { Peer, PeerOptions } from './peer.js';
export { Replay } from './replay.js';
export { Replica, type ReplicaOptions } from './replica.js';
export type { Cue, View, ViewAction, ViewProjectile, ViewUnit } from './view.js';
