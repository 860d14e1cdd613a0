import { Host, type Peer, Replica, type SampledView } from 'hitframe/sync';
import { type Scene, stage } from './scene.js';

/** One run of a scene, through a host and a replica, as a player would see it. */
export class Performance {
  readonly #host: Host;
  readonly #replica: Replica;
  #now = 0;

  constructor(scene: Scene) {
    this.#host = new Host(stage(scene), { sendRate: 60 });
    this.#replica = new Replica({ send: (bytes) => void peer.receive(bytes) });
    const peer: Peer = this.#host.connect({ send: (bytes) => this.#replica.receive(bytes, this.#now) });
  }

  advance(seconds: number): SampledView {
    const until = this.#now + seconds;
    // Each send arrives at its own time, or a slow frame would pass for a jittery link.
    const { world } = this.#host;
    while (world.time <= until) {
      this.#now = world.time;
      this.#host.step();
    }
    this.#now = until;
    return this.#replica.sample(until);
  }
}
