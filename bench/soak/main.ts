import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { Replay } from 'hitframe/sync';
import { seeded } from '../random.js';
import type { Reading } from './server.js';
import { hostRoom } from './visitor.js';

/** The most that memory may grow, with the server empty, between the end of the warm-up and the end of the soak. */
const ALLOWED_GROWTH = 1.5e6;
const WARM_UP_SECONDS = 45;
/** Seats are held for 60 s, and a room lasts as long as one is. */
const DRAIN_SECONDS = 80;

function parsePositive(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError('It is a number above 0.');
}

const { minutes, rooms, visitors } = new Command('npm run soak --')
  .description('Plays Siege on a loopback server while clients join, drop and stall, and looks for leaks.')
  .option('--minutes <number>', 'how long, after a warm-up', parsePositive, 20)
  .option('--rooms <count>', 'rooms at a time', parsePositive, 4)
  .option('--visitors <count>', 'clients at a time in each', parsePositive, 3)
  .parse()
  .opts<{ minutes: number; rooms: number; visitors: number }>();

// The Colyseus SDK warns of every attempt to reconnect that fails, and here many are meant to.
console.warn = (): void => {};

const replays = mkdtempSync(join(tmpdir(), 'hitframe-soak-'));
process.on('exit', () => rmSync(replays, { recursive: true, force: true }));
const server = fork(new URL('server.ts', import.meta.url), [replays], {
  execArgv: [...process.execArgv, '--expose-gc'],
});
server.on('exit', (status) => {
  if (status === 0) return;
  console.error(`The server ended with status ${status}.`);
  process.exit(1);
});
const [url] = (await once(server, 'message')) as [string];

const random = seeded(1);
const counts = new Map<string, number>();
const tally = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

async function metric(name: string): Promise<number> {
  const text = await (await fetch(`${url}metrics`)).text();
  return Number(new RegExp(`^hitframe_${name} (.*)$`, 'm').exec(text)![1]);
}

async function report(label: string): Promise<Reading> {
  server.send('read');
  const [reading] = (await once(server, 'message')) as [Reading];
  const load = `${await metric('rooms')} rooms, ${await metric('clients')} clients`;
  console.log(
    `${label.padEnd(10)} ${load}, ${megabytes(reading.live)} live, ${megabytes(reading.resident)} resident`,
  );
  return reading;
}

/** The first room lasts throughout, so that whole matches and rematches are played. The rest turn over. */
async function load(seconds: number): Promise<void> {
  const end = performance.now() + seconds * 1000;
  const left = (): number => (end - performance.now()) / 1000;
  const lanes = Array.from({ length: rooms }, async (_, lane) => {
    while (left() > 0)
      await hostRoom(url, Math.min(left(), lane === 0 ? seconds : random(30, 240)), visitors, random, tally);
  });
  await Promise.all(lanes);
}

async function drain(): Promise<void> {
  for (let waited = 0; waited < DRAIN_SECONDS && (await metric('rooms')) > 0; waited++) await sleep(1000);
  await sleep(2000);
  if ((await metric('rooms')) + (await metric('clients')) > 0)
    tally('FAULT: a room or a client was left behind');
}

await load(WARM_UP_SECONDS);
await drain();
const before = await report('warmed up');
let minute = 0;
const progress = setInterval(() => void report(`minute ${++minute}`), 60_000);
await load(minutes * 60);
clearInterval(progress);
await drain();
const after = await report('drained');

if (after.live - before.live > ALLOWED_GROWTH)
  tally(`FAULT: memory grew by ${megabytes(after.live - before.live)}`);
if ((await metric('game_errors_total')) > 0) tally('FAULT: the game threw');
for (const file of readdirSync(replays)) {
  tally(
    new Replay(readFileSync(join(replays, file))).truncated
      ? 'FAULT: a replay is cut short'
      : 'whole replays',
  );
}
server.disconnect();
for (const [what, count] of counts) console.log(`${String(count).padStart(6)} ${what}`);
const failed = [...counts.keys()].some((what) => what.startsWith('FAULT'));
console.log(failed ? 'The soak failed.' : 'The soak passed.');
process.exitCode = failed ? 1 : 0;
