import { World } from 'hitframe';
import { Host } from 'hitframe/sync';
import { expect, onTestFinished, test } from 'vitest';
import { joinRoom, until } from '../support/clients.js';
import { startServer } from '../support/game-server.js';

test.each([60, 45, 30, 7, 1])(
  'a host that sends %i times a second knows which steps will send nothing',
  (sendRate) => {
    const host = new Host(new World({ units: [] }), { sendRate });
    let sends = 0;
    host.connect({ send: () => sends++ });
    for (let round = 0; round < 100; round++) {
      const before = sends;
      for (let left = host.quietTicks; left > 0; left--) host.step();
      expect(sends).toBe(before);
      host.step();
      expect(sends).toBe(before + 1);
    }
  },
);

test('a command finds no quiet tick waiting that is due', async () => {
  const host = new Host(new World({ units: [] }), { sendRate: 15 });
  const heardAfter: number[] = [];
  let [ticks, firstTickAt] = [0, NaN];
  const match = {
    host,
    seat: () => true,
    command: () => void heardAfter.push(host.quietTicks > 0 ? ticks : Infinity),
    step() {
      if (ticks++ === 0) firstTickAt = performance.now();
      host.step();
    },
  };
  const server = await startServer({ name: 'duel', createMatch: () => match });
  onTestFinished(() => server.close());
  const { connection } = await joinRoom(server.url);
  await until(() => ticks > 0);
  for (let sent = 0; sent < 40; sent++) {
    const due = 1 + Math.floor((performance.now() - firstTickAt - 1) * 0.06);
    connection.command(sent);
    await until(() => heardAfter.length > sent);
    expect(heardAfter[sent]).toBeGreaterThanOrEqual(due);
    await new Promise((resolve) => setTimeout(resolve, 11));
  }
});
