import type { Delta } from '../format/delta.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Movement, Scene } from '../format/scene.js';
import { DeltaWriter } from '../format/wire/delta.js';
import { Lens } from '../lens/lens.js';

/** `undefined` sees all, and `null` is on no team. */
export type Team = number | null | undefined;

/** What the peers of one team have been told, and the newest send of it. */
export class Feed {
  readonly team: Team;
  readonly writer: DeltaWriter;
  delta!: Delta;
  bytes!: Uint8Array;

  constructor(team: Team, scene: Scene) {
    this.team = team;
    this.writer = new DeltaWriter(scene);
  }

  get scene(): Scene {
    return this.writer.scene;
  }

  end(movements: readonly Movement[]): void {
    ({ delta: this.delta, bytes: this.bytes } = this.writer.end(movements));
  }
}

/** The streams of a host: one of everything, and one for each team that has a peer. Each send is encoded once a stream. */
export class Broadcast {
  readonly whole: Feed;
  private readonly teams = new Map<Team, { lens: Lens; feed: Feed; isWanted: boolean }>();

  constructor(scene: Scene) {
    this.whole = new Feed(undefined, scene);
  }

  feedOf(team: Team): Feed {
    if (team === undefined) return this.whole;
    const known = this.teams.get(team);
    if (known) return known.feed;
    const lens = new Lens(this.whole.scene, team);
    const feed = new Feed(team, lens.scene);
    lens.tell = (record) => feed.writer.add(record);
    this.teams.set(team, { lens, feed, isWanted: false });
    return feed;
  }

  /** Ends the streams of all teams but theirs. */
  keepOnly(peers: readonly { team: Team }[]): void {
    for (const { team } of peers) if (team !== undefined) this.teams.get(team)!.isWanted = true;
    for (const stream of this.teams.values()) {
      if (!stream.isWanted) this.teams.delete(stream.feed.team);
      stream.isWanted = false;
    }
  }

  /** Movements are asked for once the records have been applied. */
  write(tick: number, records: readonly SceneRecord[], findMovements: () => readonly Movement[]): void {
    const { whole } = this;
    const teams = [...this.teams.values()];
    whole.writer.begin(tick);
    for (const { feed } of teams) feed.writer.begin(tick);
    for (const record of records) {
      // A writer rounds what it is given by what it has written before, of which a team must learn nothing.
      whole.writer.add(teams.length > 0 ? record.copy() : record);
      for (const { lens } of teams) lens.see(record);
    }
    whole.end(findMovements());
    for (const { lens, feed } of teams) feed.end(lens.findMovements());
  }
}
