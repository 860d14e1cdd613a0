import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Replay } from 'hitframe/sync';
import { expect, onTestFinished, test } from 'vitest';
import { runCli, startCli } from '../support/cli.js';
import { joinRoom, matchmake, metric, stillPlaying, until } from '../support/clients.js';
import { playSiege, startPlay, temporaryFolder } from '../support/play.js';

function stubPages() {
  const pages = temporaryFolder();
  for (const page of ['siege/index', 'siege/replay', 'hex-battle/index']) {
    mkdirSync(join(pages, page, '..'), { recursive: true });
    writeFileSync(join(pages, `${page}.html`), page);
  }
  return { HITFRAME_PAGES: pages };
}

const text = async (url: string) => (await fetch(url)).text();
const onlyFileIn = (folder: string) => {
  expect(readdirSync(folder)).toHaveLength(1);
  return join(folder, readdirSync(folder)[0]);
};

test.concurrent.for([
  [['--port', '70000'], 2, '0 to 65535'],
  [['--max-rooms', '0'], 2, '1 or more'],
  [['--public-address', 'https://example.com'], 2, 'no scheme'],
  [['--host', ''], 1, 'the host is empty'],
  [['--allow-origin', 'example'], 1, '"example" is not an origin'],
  [['--record', 'package.json/replays'], 1, 'cannot write replays to package.json/replays'],
  [['--redis', 'localhost'], 1, 'must look like redis://'],
] as const)('play %j fails with one clear message', async ([flags, status, message], { expect }) => {
  const result = await runCli(['play', '--no-open', ...flags]);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('a port that is in use is a clear error', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const { port } = taken.address() as AddressInfo;
  expect(await runCli(['play', '--no-open', '--port', String(port)])).toMatchObject({
    status: 1,
    stderr: `error: cannot listen on 127.0.0.1:${port}: the port is in use\n`,
  });
});

test('play serves both games, health, metrics and JSON logs on loopback, within its limits', async () => {
  const { url, output } = await startPlay(
    ['--max-rooms', '1', '--allow-origin', 'https://friend.example'],
    stubPages(),
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await text(url)).toBe('siege/index');
  expect(await text(`${url}hex-battle`)).toBe('hex-battle/index');
  expect(await text(`${url}healthz`)).toBe('{"status":"ok"}');
  expect((await fetch(`${url}..%2Fhex-battle/index.html`)).ok).toBe(false);

  const { connection } = await playSiege(url);
  await expect(playSiege(url)).rejects.toMatchObject({ reason: 'server-full' });
  for (const name of ['rooms', 'clients', 'refusals_total{reason="server-full"}']) {
    expect(await metric(url, `hitframe_${name}`), name).toBe(1);
  }
  for (const name of ['tick_seconds_count', 'sent_bytes_total', 'received_bytes_total']) {
    expect(await metric(url, `hitframe_${name}`), name).toBeGreaterThan(0);
  }
  expect(
    (await matchmake(url, `joinById/${connection.roomId}`, {}, { origin: 'https://friend.example' })).ok,
  ).toBe(true);
  const logs = output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logs).toContainEqual(expect.objectContaining({ msg: 'joined', room: connection.roomId }));
});

test('after the process stalls, its ticks catch up and nobody is refused for what piled up', async () => {
  const play = await startPlay();
  const player = await playSiege(play.url);
  const ticks = () => metric(play.url, 'hitframe_tick_seconds_count');
  const [ticksBefore, timeBefore] = [await ticks(), performance.now()];
  play.child.kill('SIGSTOP');
  for (let sent = 0; sent < 150; sent++) {
    player.connection.command('nothing');
    await sleep(10);
  }
  play.child.kill('SIGCONT');
  // It would stay some 90 ticks short for ever, had they been dropped.
  await until(async () => (await ticks()) - ticksBefore > (performance.now() - timeBefore) * 0.06 - 30);
  expect(player.connection.closed).toBeUndefined();
  await stillPlaying(player);
});

test('SIGTERM tells the clients, finishes the replay, and exits with 0', async () => {
  const folder = join(temporaryFolder(), 'new folder');
  const play = await startPlay(['--record', folder]);
  const player = await playSiege(play.url);
  const watcher = await joinRoom(play.url, { roomId: player.connection.roomId, spectate: true });
  await stillPlaying(player);
  expect((await play.stop('SIGTERM')).status).toBe(0);
  await until(() => player.connection.closed && watcher.connection.closed);
  expect([player.connection.closed!.reason, watcher.connection.closed!.reason]).toEqual([
    'shutdown',
    'shutdown',
  ]);

  const replay = new Replay(readFileSync(onlyFileIn(folder)));
  expect(replay.truncated).toBe(false);
  expect(replay.end).toBeGreaterThanOrEqual(player.view.time - 1e-6);
});

test('a server killed during a recording leaves a replay that plays, and says that it is cut short', async () => {
  const folder = temporaryFolder();
  const play = await startPlay(['--record', folder]);
  const player = await playSiege(play.url);
  const [hero] = player.connection.replica.controls;
  await stillPlaying(player);
  const file = onlyFileIn(folder);
  const { time } = player.view;
  await until(() => new Replay(readFileSync(file)).end >= time);
  await play.stop('SIGKILL');
  await until(() => player.connection.status === 'reconnecting');

  const replay = new Replay(readFileSync(file));
  expect(replay.truncated).toBe(true);
  expect(replay.sample(replay.end).unit(hero)!.type).toBe('warrior');

  const viewer = startCli(['replay', file, '--no-open'], { env: stubPages() });
  onTestFinished(viewer.kill);
  const url = await viewer.url();
  expect(await text(url)).toBe('siege/replay');
  expect(Buffer.from(await (await fetch(`${url}replay.bin`)).arrayBuffer()).equals(readFileSync(file))).toBe(
    true,
  );
  expect(await viewer.stop()).toMatchObject({ status: 0, stderr: expect.stringContaining('is cut short') });
});

test.concurrent.for([
  ['nothing.replay', 'no such file'],
  ['src', 'not a file'],
  ['package.json', 'replay'],
])('replay %s fails with status 1 and one clear line', async ([file, cause], { expect }) => {
  const { status, stdout, stderr } = await runCli(['replay', file, '--no-open']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^error: ${file}: .*${cause}.*\n$`));
});
