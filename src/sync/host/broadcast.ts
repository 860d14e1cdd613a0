import type { Delta } from '../format/delta.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Movement, Scene } from '../format/scene.js';
import { DeltaWriter } from '../format/wire/delta.js';
import { Lens } from '../lens/lens.js';

/** `undefined` sees all, and `null` is on no team. */
export type Team = number | null | undefined;

export interface Issue {
  readonly delta: Delta;
  readonly bytes: Uint8Array;
}

/** The streams of a host: one of everything, and one for each team that has a peer. Each send is encoded once a stream. */
export class Broadcast {
  private readonly whole: DeltaWriter;
  private readonly teams = new Map<number | null, { lens: Lens; writer: DeltaWriter }>();

  constructor(scene: Scene) {
    this.whole = new DeltaWriter(scene);
  }

  /** What that team's peers have been told. */
  sceneOf(team: Team): Scene {
    if (team === undefined) return this.whole.scene;
    if (!this.teams.has(team)) {
      const lens = new Lens(this.whole.scene, team);
      const writer = new DeltaWriter(lens.scene);
      lens.tell = (record) => writer.add(record);
      this.teams.set(team, { lens, writer });
    }
    return this.teams.get(team)!.writer.scene;
  }

  /** Ends the streams of all teams but these. */
  keepOnly(teams: readonly Team[]): void {
    for (const team of this.teams.keys()) if (!teams.includes(team)) this.teams.delete(team);
  }

  /** Movements are asked for once the records have been applied. */
  write(
    tick: number,
    records: readonly SceneRecord[],
    findMovements: () => readonly Movement[],
  ): Map<Team, Issue> {
    const { whole } = this;
    const teams = [...this.teams.values()];
    whole.begin(tick);
    for (const { writer } of teams) writer.begin(tick);
    for (const record of records) {
      // A writer rounds what it is given by what it has written before, of which a team must learn nothing.
      whole.add(teams.length > 0 ? record.copy() : record);
      for (const { lens } of teams) lens.see(record);
    }
    const issues = new Map<Team, Issue>([[undefined, whole.end(findMovements())]]);
    for (const [team, { lens, writer }] of this.teams) issues.set(team, writer.end(lens.findMovements()));
    return issues;
  }
}
