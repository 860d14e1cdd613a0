import type { WorldEvent } from 'hitframe';
import { siege } from '../rules/index.js';
import type { Team } from '../rules/teams.js';
import { PLANT_WARD } from '../units/index.js';
import { StuckWatch } from './stuck-watch.js';

export const TIME_LIMIT_SECONDS = 25 * 60;

/** What happened in one match of bots. */
export interface Trial {
  seed: number;
  /** Undefined if time ran out. */
  winner: Team | undefined;
  seconds: number;
  /** By team. */
  kills: number[];
  champions: {
    id: string;
    kills: number;
    deaths: number;
    assists: number;
    lastHits: number;
    level: number;
  }[];
  /** By ability id: how often it was cast, and how often it hurt, healed, affected or summoned someone. */
  casts: Map<string, number>;
  landings: Map<string, number>;
  /** A line for each unit that was stuck. */
  stuck: string[];
  hash: string;
}

function count(counts: Map<string, number>, abilityId: string): void {
  if (abilityId) counts.set(abilityId, (counts.get(abilityId) ?? 0) + 1);
}

function isLanding(
  event: WorldEvent,
): event is Extract<WorldEvent, { type: 'DAMAGE' | 'HEAL' | 'EFFECT_APPLIED' }> {
  return event.type === 'DAMAGE'
    ? event.amount > 0
    : event.type === 'HEAL' || event.type === 'EFFECT_APPLIED';
}

/** Plays a match of bots as fast as it will go. */
export function playTrial(seed: number, limitSeconds = TIME_LIMIT_SECONDS): Trial {
  const match = siege.createMatch({ seed, options: undefined, rematch: () => {} });
  const { world } = match;
  const casts = new Map<string, number>();
  const landings = new Map<string, number>();
  const watch = new StuckWatch(world);

  match.start();
  while (match.progress.phase === 'playing' && world.time < limitSeconds) {
    const events = match.step();
    watch.update(events);
    for (const event of events) {
      if (event.type === 'ABILITY_CAST') count(casts, event.abilityId);
      else if (event.type === 'UNIT_SPAWNED' && world.unit(event.entityId)?.type === PLANT_WARD.summon.type)
        count(landings, PLANT_WARD.id);
      else if (isLanding(event)) count(landings, event.abilityId);
    }
  }

  return {
    seed,
    winner: match.progress.phase === 'ended' ? match.progress.winner : undefined,
    seconds: world.time,
    kills: match.score.map((score) => score.kills),
    champions: match.seats.map(({ champion, kills, deaths, assists, lastHits, level }) => ({
      id: champion.definition.id,
      kills,
      deaths,
      assists,
      lastHits,
      level,
    })),
    casts,
    landings,
    stuck: watch.reports,
    hash: world.hash(),
  };
}
