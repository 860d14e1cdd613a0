import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import type { Strike, Unit } from '../state/entities.js';
import { summon } from '../units/summons.js';
import { addZone } from '../zones/zones.js';

export function leavesSomething({ payload }: Strike): boolean {
  return payload.zone !== undefined || payload.summon !== undefined;
}

/** Sets down the payload's zone and its summons. A zone that follows goes with `bearer`. */
export function leaveBehind(
  context: Context,
  blow: Strike,
  position: Vector,
  aim: Vector,
  bearer: Unit | undefined,
): void {
  if (context.standIns) return;
  const { zone, summon: summons } = blow.payload;
  if (zone) addZone(context, zone, blow, { position, aim, carrier: zone.follows ? bearer : undefined });
  if (!summons) return;
  const { type, count = 1, lifetime = Infinity } = summons;
  summon(context, context.sim.settings.kinds.get(type)!, {
    ownerId: blow.sourceId,
    team: blow.team,
    count: atRank(count, blow.rank),
    lifetime: atRank(lifetime, blow.rank),
    position,
    aim,
  });
}
