import type { Vector } from '../../collision/index.js';
import { type Inside, isSeenBy, type Projectile, SIGHT_LAG, type Zone } from '../../combat/index.js';
import { toEighths, toMillionths } from '../format/bits/quantise.js';
import { Sighted } from '../format/records/sight.js';
import type { Thing } from '../format/scene.js';

const NOBODY: readonly number[] = [];

/** Under fog: works out which teams see each shot and zone. That changes no fight, so the world does not keep it. */
export class SightLog {
  private readonly world: Inside;
  private readonly note: (record: Sighted) => void;
  private readonly teams = {
    shot: new Map<number, readonly number[]>(),
    zone: new Map<number, readonly number[]>(),
  };

  constructor(world: Inside, note: (record: Sighted) => void) {
    this.world = world;
    this.note = note;
  }

  /** Between steps. Each takes its turn, as units do. */
  lookRound(): void {
    const { shots, zones, clock } = this.world;
    const turns = Math.max(1, Math.floor(SIGHT_LAG * clock.tickRate + 1e-9));
    for (const shot of shots) if (shot.id % turns === clock.tick % turns) this.lookAtShot(shot, false);
    for (const zone of zones.values()) if (zone.id % turns === clock.tick % turns) this.lookAtZone(zone);
  }

  /** Whoever sees its source sees it as it `isReleased`. Enemies go on seeing it, and so do all who see its target too. */
  lookAtShot(shot: Readonly<Projectile>, isReleased: boolean): void {
    const { world } = this;
    const { id, speed, directionX, directionY, legStart, target } = shot;
    const flown = speed * (world.clock.now - legStart);
    const place = { x: shot.x + directionX * flown, y: shot.y + directionY * flown };
    const teams = world.teamsSeeing(place);
    const source = world.units.get(shot.strike.sourceId);
    const before = this.teams.shot.get(id) ?? NOBODY;
    for (const team of source ? [source.team, ...source.sighting!.teams] : NOBODY) {
      const isKept = before.includes(team) && (target ? isSeenBy(target, team) : team !== source!.team);
      if ((isReleased || isKept) && !teams.includes(team)) teams.push(team);
    }
    this.update('shot', id, teams, {
      x: toEighths(place.x),
      y: toEighths(place.y),
      directionX: toMillionths(directionX),
      directionY: toMillionths(directionY),
    });
  }

  /** One that goes with a unit is seen just when that is. */
  lookAtZone({ id, carrier, outline, x, y }: Readonly<Zone>): void {
    const teams = carrier
      ? [carrier.team, ...carrier.sighting!.teams]
      : this.world.teamsSeeing({ x: x + outline.x, y: y + outline.y }, outline.reach);
    this.update('zone', id, teams);
  }

  isSeen(projectileId: number): boolean {
    return (this.teams.shot.get(projectileId) ?? NOBODY).length > 0;
  }

  forget(what: 'shot' | 'zone', id: number): void {
    this.teams[what].delete(id);
  }

  private update(
    what: Exclude<Thing, 'unit'>,
    id: number,
    teams: readonly number[],
    course?: Partial<Sighted> & Vector,
  ): void {
    const before = this.teams[what].get(id) ?? NOBODY;
    this.teams[what].set(id, teams);
    for (const team of before)
      if (!teams.includes(team)) this.note(Object.assign(new Sighted(), { what, id, team }));
    for (const team of teams)
      if (!before.includes(team))
        this.note(Object.assign(new Sighted(), { what, id, team, isSeen: true }, course));
  }
}
