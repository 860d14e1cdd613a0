import { brawl } from '../combat/brawl.js';
import { Session } from './link.js';

/** A recorded brawl that holds every type of record, and a spectator who watched it live. */
export function recordBrawl(seconds: number) {
  const session = new Session(brawl());
  const { world, host } = session;
  const chunks: Uint8Array[] = [];
  const recording = host.record((bytes) => chunks.push(bytes));
  const spectator = session.join({ latency: 0.08, jitter: 0.04, fps: 50 });

  for (let turn = 0; turn < seconds * 2; turn++) {
    session.at(turn / 2 + 0.01, () => {
      const hero = 1 + (turn % 2);
      world.revive(hero, { x: hero * 200 - 300, y: -50 });
      world.order(hero, {
        type: 'cast',
        slot: 'QWERD'[turn % 5],
        targetId: 3 - hero,
        position: { x: 0, y: 0 },
      });
      world.order(hero, { type: 'attackMove', position: { x: 0, y: turn } });
      if (turn % 7 === 3) world.teleport(hero, { x: 0, y: -200 });
      if (turn % 6 === 5)
        world.order(world.spawn('archer', { team: turn % 4 === 1 ? 0 : 1, position: { x: 0, y: -300 } }), {
          type: 'hold',
        });
      if (turn === 4) world.damage(3, { amount: 1e4, type: 'true', sourceId: 2 });
      host.setState({ turn });
      host.emit({ turn });
    });
  }
  session.until(seconds + 1 / 60);
  recording.close();
  return { file: new Uint8Array(Buffer.concat(chunks)), spectator, session };
}
