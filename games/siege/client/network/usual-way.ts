import type { EventOf, WorldEvent } from 'hitframe';
import type { Cue, View, ViewUnit } from 'hitframe/sync';

export type HealthEvent = EventOf<'DAMAGE' | 'HEAL'>;

export function changesHealth(event: WorldEvent): event is HealthEvent {
  return event.type === 'DAMAGE' || event.type === 'HEAL';
}

/** A hidden tab draws nothing, so what arrives meanwhile must not pile up. */
const MAX_WAITING = 500;

/**
 * The usual way to show a networked fight, for comparison: a hit's number, flash, sound and health are
 * shown when its message arrives, while the sprites play from the buffered past.
 */
export class UsualWay {
  #arrived: HealthEvent[] = [];
  /** By unit: the newest change of health, until the picture has caught up with it. */
  readonly #ahead = new Map<number, HealthEvent>();

  arrive(event: WorldEvent): void {
    if (changesHealth(event) && this.#arrived.length < MAX_WAITING) this.#arrived.push(event);
  }

  present<State, GameEvent>(view: View<State, GameEvent>): View<State, GameEvent> {
    if (view.jumped) this.#ahead.clear();
    const arrived = view.jumped ? [] : this.#arrived;
    this.#arrived = [];
    for (const event of arrived) this.#ahead.set(event.targetId, event);
    for (const [id, { time }] of this.#ahead) if (time < view.time) this.#ahead.delete(id);

    const units = view.units.map((unit) => {
      const health = this.#ahead.get(unit.id)?.health;
      return health === undefined ? unit : (Object.create(unit, { health: { value: health } }) as ViewUnit);
    });
    const alreadyHeard = view.events.flatMap((event) => hitSounds(view, event));
    const cues = view.cues.filter(
      (cue) => !alreadyHeard.some(({ id, entityId }) => cue.id === id && cue.entityId === entityId),
    );
    return {
      time: view.time,
      units,
      projectiles: view.projectiles,
      events: [...view.events.filter((event) => !changesHealth(event)), ...arrived],
      cues: [...cues, ...arrived.flatMap((event) => hitSounds(view, event))],
      state: view.state,
      gameEvents: view.gameEvents,
      marks: view.marks,
      jumped: view.jumped,
      fog: view.fog,
      team: view.team,
      obstacles: view.obstacles,
      unit: (id) => units.find((unit) => unit.id === id),
    };
  }
}

/** The sounds that the attacker's clip plays only when its blow lands. */
function hitSounds<State, GameEvent>(view: View<State, GameEvent>, event: WorldEvent): Cue[] {
  if (event.type !== 'DAMAGE' || event.projectileId !== 0 || event.cause === 'effect') return [];
  const source = view.unit(event.sourceId);
  const target = view.unit(event.targetId);
  const { attack, abilities } = source?.definition.animations ?? {};
  const clip = event.cause === 'attack' ? attack : abilities?.[event.abilityId];
  if (!source || !target || !clip) return [];
  const ids = clip.keyframes.flatMap(({ trigger }) =>
    trigger.type === 'sound' && trigger.onHit ? trigger.soundId : [],
  );
  return [...new Set(ids)].map((id) => ({
    type: 'sound',
    id,
    entityId: source.id,
    position: target.position,
    direction: source.facing,
  }));
}
