import { deflateSync } from 'node:zlib';
import { Encoder, schema, t } from '@colyseus/schema';
import { World } from 'hitframe';
import { Host, Replica, type View } from 'hitframe/sync';
import { makeBattle } from '../battle/armies.js';
import { makeRooms, TILE } from '../routes/grids.js';
import { atMost, formatNumber, type Row, type Suite } from '../suite.js';

const SECONDS = 20;
const SEND_RATE = 30;

// The leanest Schema that lets a client draw the same picture: small integers, a clip as its start and
// not a frame a tick, and no events, although a game would have to send those as well.
const Unit = schema(
  {
    kind: t.uint8(),
    team: t.uint8(),
    x: t.int16(),
    y: t.int16(),
    heading: t.uint8(),
    health: t.uint16(),
    clip: t.uint8(),
    attackStart: t.uint16(),
    targetId: t.uint16(),
  },
  'Unit',
);
const Shot = schema({ x: t.int16(), y: t.int16(), targetId: t.uint16() }, 'Shot');
const State = schema({ units: t.map(Unit), shots: t.map(Shot) }, 'State');
const CLIPS = ['idle', 'walk', 'attack'];

/** Keeps a Schema in step with views, and counts its bytes. */
class SchemaPeer {
  private readonly state = new State();
  private readonly encoder: Encoder;
  private readonly movesShots: boolean;

  /** Unless it `movesShots`, a projectile is sent as its start and end alone, as Hitframe sends it. */
  constructor(movesShots: boolean) {
    Encoder.BUFFER_SIZE = 1 << 20;
    this.movesShots = movesShots;
    this.encoder = new Encoder(this.state);
  }

  /** Returns the size of the patch. */
  follow(view: View): number {
    const { units, shots } = this.state;
    for (const { id, type, team, position, facing, health, animationId } of view.units) {
      if (!units.has(`${id}`)) units.set(`${id}`, new Unit());
      Object.assign(units.get(`${id}`)!, {
        kind: type === 'archer' ? 1 : 0,
        team,
        x: Math.round(position.x),
        y: Math.round(position.y),
        heading: Math.round((Math.atan2(facing.y, facing.x) / Math.PI) * 128) & 255,
        health: Math.round(health),
        clip: CLIPS.indexOf(animationId),
      });
    }
    for (const event of view.events) {
      if (event.type === 'PROJECTILE_ENDED') shots.delete(`${event.projectileId}`);
      if (event.type !== 'BASIC_ATTACK') continue;
      const attackStart = Math.round(event.time * 1000) & 0xffff;
      Object.assign(units.get(`${event.entityId}`)!, { attackStart, targetId: event.targetId });
    }
    for (const { id, position, targetId } of view.projectiles) {
      if (!shots.has(`${id}`)) shots.set(`${id}`, new Shot());
      else if (!this.movesShots) continue;
      Object.assign(shots.get(`${id}`)!, { x: Math.round(position.x), y: Math.round(position.y), targetId });
    }
    const { length } = this.encoder.encode();
    this.encoder.discardChanges();
    return length;
  }

  sizeToJoin(): number {
    return this.encoder.encodeAll().length;
  }
}

/** `from` is how many seconds after the order to march the count begins. */
function measure(from: number): Row {
  const host = new Host(makeBattle(200), { sendRate: SEND_RATE });
  const replica = new Replica({ send: () => {} });
  const peers = [new SchemaPeer(true), new SchemaPeer(false)];
  const bytes = [0, 0, 0];
  let attacks = 0;
  let sends = 0;
  host.connect({
    send: (message) => {
      // On a clock this fast, each view is the newest data.
      replica.receive(message, sends);
      const view = replica.sample(sends + 0.9);
      const sizes = [message.length, ...peers.map((peer) => peer.follow(view))];
      if (sends++ <= from * SEND_RATE) return;
      sizes.forEach((size, index) => (bytes[index] += size));
      attacks += view.events.filter(({ type }) => type === 'BASIC_ATTACK').length;
    },
  });
  while (host.world.time < from + SECONDS) host.step();

  let join = 0;
  host.connect({ send: (message) => (join = message.length) });
  const [own, moving, lean] = bytes.map((total) => (total * 8) / SECONDS / 1000);
  return {
    work: `Seconds ${from} to ${from + SECONDS}, ${formatNumber(attacks)} attacks`,
    figures: {
      Hitframe: `${formatNumber(own)} kbit/s`,
      Schema: `${formatNumber(moving)} kbit/s`,
      'Schema, projectiles as start and end': `${formatNumber(lean)} kbit/s`,
      'Schema to join': `${formatNumber(peers[0].sizeToJoin() / 1000)} kB`,
    },
    targets: [
      atMost("of Schema's bytes", own / moving, 1 / 3),
      atMost("of the leaner Schema's", own / lean, 1 / 3),
      atMost('kbit/s', own, 32),
      atMost('kB to join', join / 1000, 20),
    ],
  };
}

/** What a map of 512 × 512 tiles, as one obstacle, adds to the first message. */
function measureMap({ name, rows }: { name: string; rows: string[] }): Row {
  const obstacles = [{ position: { x: 0, y: 0 }, collision: { type: 'tiles', size: TILE, rows } }] as const;
  const [empty, full] = [[], obstacles].map((map) => {
    let size = 0;
    new Host(new World({ units: [], obstacles: map })).connect({
      send: (message) => (size = message.length),
    });
    return size;
  });
  return {
    work: `Joining on ${name}, 512 × 512`,
    figures: {
      'Its JSON, deflated': `${formatNumber(deflateSync(JSON.stringify(obstacles)).length / 1000)} kB`,
    },
    targets: [atMost('kB more than an empty map', (full - empty) / 1000, 20)],
  };
}

export default {
  title: 'Wire: 200 units that attack once a second, at 30 sends a second (payload to one client)',
  *run() {
    yield measure(0);
    yield measure(5);
    yield measureMap(makeRooms('a dungeon', 512, 8, 2, 0.2));
    yield measureMap(makeRooms('a maze', 512, 2, 1, 0));
  },
} satisfies Suite;
