import type { WorldEvent } from 'hitframe';
import type { SampledView } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { CONTENTS } from '../../../games/cookbook/contents.js';
import { stage } from '../../../games/cookbook/scene.js';
import { Session } from '../../sync/link.js';

type Sight = (view: SampledView) => unknown;

const has =
  (type: WorldEvent['type'], fields: object = {}): Sight =>
  (view) =>
    view.events.some(
      (event: any) =>
        event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
    );
const frame =
  (index: number): Sight =>
  (view) =>
    view.unit(1)?.action?.type === 'cast' && view.unit(1)!.frame >= index;
const effect =
  (id: number, name: string): Sight =>
  (view) =>
    view.unit(id)?.effects.some((state) => state.name === name);
const at =
  (id: number, x: number): Sight =>
  (view) =>
    view.unit(id)?.position.x === x;
const zone: Sight = (view) => view.zones.length > 0;
const units =
  (count: number): Sight =>
  (view) =>
    view.units.length === count;

/** A cause, and then what must first be seen in the very view that first shows it. */
const REACTIONS: Record<string, Sight[]> = {
  lifesteal: [has('DAMAGE'), has('HEAL'), (view) => view.unit(1)?.health === 180],
  thorns: [
    has('DAMAGE', { targetId: 1 }),
    has('DAMAGE', { targetId: 2 }),
    (view) => view.unit(2)?.health === 370,
  ],
  execute: [has('DAMAGE', { health: 150 }), has('DEATH'), (view) => view.unit(2)?.alive === false],
  'cheat-death': [has('DAMAGE'), (view) => view.unit(1)?.health === 150, effect(1, 'invulnerable')],
  'every-third-hit': [has('DAMAGE', { health: 220 }), has('DAMAGE', { cause: 'game' }), effect(2, 'stun')],
  'reset-on-a-kill': [
    has('DEATH'),
    (view) => view.time > 0.75 && view.unit(1)!.abilities.Q.readyAt <= view.time,
  ],
  'stacking-poison': [has('PROJECTILE_ENDED'), effect(2, 'venom')],
  'spell-shield': [
    has('PROJECTILE_ENDED'),
    has('BLOCKED'),
    (view) => view.time > 1.2 && !effect(1, 'spell shield')(view),
  ],
  'chain-lightning': [has('DAMAGE'), has('PROJECTILE_TURNED'), (view) => view.projectiles[0]?.targetId === 3],
  boomerang: [has('PROJECTILE_TURNED'), (view) => view.projectiles[0]?.direction.x < 0],
  'fan-of-arrows': [frame(4), (view) => view.projectiles.length === 5],
  hook: [has('PROJECTILE_TURNED'), has('DAMAGE'), effect(2, 'knockback')],
  blink: [
    frame(2),
    at(1, 90),
    (view) => view.gameEvents.length > 0,
    (view) => view.units.length > 0 && !at(1, -180)(view),
  ],
  'swap-places': [frame(4), at(1, 140), at(2, -140), (view) => view.units.length > 0 && !at(2, 140)(view)],
  trap: [has('ZONE_ENTERED'), has('DAMAGE'), effect(2, 'root'), (view) => view.time > 1.5 && !zone(view)],
  'delayed-meteor': [
    has('ZONE_STRUCK'),
    has('DAMAGE'),
    (view) => view.time > 1.5 && !(view.zones[0]?.warning < 1),
  ],
  'burning-ground': [has('PROJECTILE_ENDED'), zone, has('DAMAGE')],
  aura: [frame(3), zone, (view) => view.unit(2)?.stats.armor === 30],
  taunt: [frame(6), effect(3, 'taunt')],
  summon: [frame(4), units(5)],
  turret: [frame(3), units(4)],
  wall: [frame(5), (view) => view.obstacles.length === 1],
  'mark-then-detonate': [
    has('DAMAGE', { cause: 'attack' }),
    has('ZONE_STRUCK'),
    has('DAMAGE', { targetId: 4 }),
  ],
  toggle: [frame(4), zone, has('DAMAGE'), (view) => view.unit(1)?.mana === 150],
};

test.for(CONTENTS)(
  'at 300 ms of ping, $name shows its reaction with its cause, 100 times of 100',
  (scene) => {
    const sights = REACTIONS[scene.name];
    // Ten matches, each with ten clients. The first client gives the hero's orders, and so predicts them.
    const isOwn = ([, id]: (typeof scene.script)[number]) => id === 1;
    const apart: string[] = [];
    for (let match = 0; match < 10; match++) {
      const session = new Session(stage({ ...scene, script: scene.script.filter((line) => !isOwn(line)) }));
      const clients = Array.from({ length: 10 }, (_, nth) =>
        session.join({
          latency: 0.15,
          jitter: 0.004 * nth,
          fps: 20 + 7 * nth + match,
          controls: nth ? [] : [1],
        }),
      );
      for (const [time, id, order] of scene.script.filter(isOwn))
        session.at(time - 0.17 + match * 0.007, () => clients[0].order(id, order));
      // A view is valid only until the next, so each is judged as it is sampled.
      const firsts = clients.map((client) => {
        const seen = sights.map(() => NaN);
        client.sample = () => {
          const view = client.replica.sample(client.now);
          for (const [nth, sight] of sights.entries())
            if (Number.isNaN(seen[nth]) && view.units.length > 0 && sight(view)) seen[nth] = session.now;
          return view;
        };
        return seen;
      });
      while (session.now < scene.seconds && firsts.flat().includes(NaN)) session.until(session.now + 0.1);
      for (const [nth, seen] of firsts.entries())
        if (seen.some((time) => time !== seen[0]))
          apart.push(`match ${match}, client ${nth}: ${seen.join(', ')}`);
    }
    expect(apart).toEqual([]);
  },
);
