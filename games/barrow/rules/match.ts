import { type UnitState, World } from 'hitframe';
import type { Level } from 'hitframe/maps';
import type { Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import type { Room } from './dungeon.js';
import { arrival, doom, FOES } from './foes.js';
import { contains } from './geometry.js';
import { HERO, raising } from './hero.js';
import { Party } from './party.js';
import { type BarrowState, type Mode, MODES, type Restart } from './protocol.js';
import { decide } from './tactics.js';

const DEAD = 1;
const TICKS_A_DECISION = 6;
const RISING_SECONDS = 1.2;
/** Seconds from the first choice to begin again, for the others to read the result and choose. */
export const CHOOSING_SECONDS = 20;
/** Too long to guess. */
const KEY = /^[\w-]{16,64}$/;

/** The fields of JSON from a stranger. */
function fieldsOf(json: unknown): Record<string, unknown> {
  return typeof json === 'object' && json !== null ? { ...json } : {};
}

/** One run through the barrow. Its options are `mode`, the `room` to begin at, and the `seconds` played so far. */
export class BarrowMatch implements Match<BarrowState> {
  readonly world: World;
  host: Host<BarrowState>;

  readonly #rooms: readonly Room[];
  readonly #rematch: MatchSetup['rematch'];
  readonly #doors: (number | undefined)[];
  readonly #party: Party;
  readonly #state: Pick<BarrowState, 'seats' | 'room' | 'seconds' | 'wave'> & Partial<BarrowState>;
  #mode: Mode;
  /** When the wave that has been announced appears. */
  #risesAt: number | undefined;
  #seconds: number;
  #ticks = 0;

  constructor({ bounds, obstacles }: Level, rooms: readonly Room[], { seed, options, rematch }: MatchSetup) {
    const { mode, room, seconds } = fieldsOf(options);
    this.#rooms = rooms;
    this.#rematch = rematch;
    this.#mode = MODES.find((each) => each === mode) ?? 'full';
    const first = Math.max(
      0,
      rooms.findIndex((_, index) => index === room),
    );
    this.#seconds = typeof seconds === 'number' && seconds > 0 ? seconds : 0;
    this.world = new World({
      units: [HERO, ...FOES],
      rules: [raising, arrival, doom],
      bounds,
      obstacles,
      seed,
    });
    this.#doors = rooms.map(({ door }, index) => {
      if (!door || index < first) return undefined;
      const { position, width, height } = door;
      return this.world.addObstacle({
        position,
        collision: { type: 'rectangle', width, height },
        blocks: ['walking', 'shots', 'sight'],
      });
    });
    this.#party = new Party(this.world);
    this.#state = { seats: [], room: first, seconds: this.#seconds, wave: 0 };
    this.host = this.#openHost();
  }

  /** Nothing is worth a replay until a hero has walked into a room. */
  get inLobby(): boolean {
    return this.#seconds === 0;
  }

  /** A host keeps one mode for life, so another mode takes another host. The world goes on as it stands. */
  rehost(): this {
    this.host = this.#openHost();
    return this;
  }

  seat(player: Player): boolean {
    return this.#party.admit(player);
  }

  setAway(player: Player, away: boolean): void {
    this.#party.setAway(player, away);
  }

  leave(player: Player): void {
    this.#party.leave(player);
  }

  command(player: Player, command: unknown): void {
    const { type, key, from, mode } = fieldsOf(command);
    if (type === 'enter' && typeof key === 'string' && KEY.test(key)) this.#party.enter(player, key);
    if (type === 'again') this.#choose(player, from === 'room' ? from : 'start');
    const wanted = MODES.find((each) => each === mode);
    if (type === 'mode' && wanted && wanted !== this.#mode) {
      this.#mode = wanted;
      this.#rematch(this);
    }
  }

  step(): void {
    const { result, room, wave } = this.#state;
    this.#party.fillSeats(this.#rooms[room].start);
    this.#tellSeats();
    if (result) this.#beginAgainIfDue();
    else if (this.#ticks++ % TICKS_A_DECISION === 0) this.#direct();
    if (!result && (wave > 0 || this.#seconds > 0)) this.#seconds += 1 / this.world.tickRate;
    for (const event of this.host.step()) if (event.type === 'DAMAGE') this.#party.count(event);
  }

  #openHost(): Host<BarrowState> {
    const host = new Host<BarrowState>(this.world, { prediction: this.#mode });
    host.setState(this.#state);
    return host;
  }

  #tell(change: Partial<BarrowState>): void {
    Object.assign(this.#state, change);
    this.host.setState(change);
  }

  #tellSeats(): void {
    const { seats } = this.#party;
    if (JSON.stringify(seats) !== JSON.stringify(this.#state.seats)) this.#tell({ seats });
  }

  #direct(): void {
    const { world } = this;
    const { seats, room, wave } = this.#state;
    const living = world.units().filter(({ alive }) => alive);
    const foes = living.filter(({ team }) => team === DEAD);
    const heroes = living.filter(({ id }) => seats.some(({ unitId, away }) => unitId === id && !away));
    const { bounds, waves } = this.#rooms[room];
    const isAsleep = wave === 0 && !heroes.some(({ position }) => contains(bounds, position));
    const isWaveOver = !isAsleep && this.#risesAt === undefined && foes.every(({ ownerId }) => ownerId);
    // What the king has summoned falls with him.
    if (isWaveOver) for (const { id, health } of foes) world.damage(id, { amount: health, type: 'true' });

    // The last kill wins the room, even for a party that falls in the same moment.
    if (isWaveOver && wave === waves.length) return this.#clearRoom();
    if (this.#party.isBeaten) return this.#end(false, foes);
    if (isWaveOver) return this.#announceWave();
    for (const foe of foes) if (!foe.action) world.order(foe.id, decide(world, foe, heroes));
    if (world.time >= (this.#risesAt ?? Infinity)) this.#raiseWave();
  }

  #announceWave(): void {
    const { room, wave } = this.#state;
    for (const { position } of this.#rooms[room].waves[wave]) {
      const area = { type: 'circle', radius: 20 } as const;
      this.world.addZone({ type: 'arcane', team: DEAD, position, area, duration: RISING_SECONDS });
    }
    this.#risesAt = this.world.time + RISING_SECONDS;
    this.#tell({ wave: wave + 1 });
  }

  #raiseWave(): void {
    const { seats, room, wave } = this.#state;
    this.#risesAt = undefined;
    for (const { type, position } of this.#rooms[room].waves[wave - 1])
      this.world.spawn(type, { team: DEAD, position, level: Math.max(1, seats.length) });
  }

  #clearRoom(): void {
    const { room } = this.#state;
    if (room === this.#rooms.length - 1) return this.#end(true, []);
    const door = this.#doors[room];
    if (door) this.world.removeObstacle(door);
    this.#party.rest();
    this.#tell({ room: room + 1, seconds: Math.round(this.#seconds), wave: 0 });
  }

  #end(won: boolean, foes: readonly UnitState[]): void {
    for (const { id } of foes) this.world.order(id, { type: 'stop' });
    for (const { unitId } of this.#state.seats)
      this.world.applyEffect(unitId, 'invulnerable', { duration: Infinity });
    this.#tell({ result: { won, seconds: Math.round(this.#seconds), tallies: this.#party.tallies } });
  }

  #choose({ id }: Player, from: Restart): void {
    const { result, again, seats } = this.#state;
    if (!result || !seats.some(({ playerId }) => playerId === id)) return;
    const chosen = { ...again?.chosen, [id]: from };
    this.#tell({
      again: {
        startsAt: again?.startsAt ?? this.world.time + CHOOSING_SECONDS,
        // The party goes back to the first room only if nobody wants to keep its progress.
        from: Object.values(chosen).includes('room') ? 'room' : 'start',
        chosen,
      },
    });
  }

  #beginAgainIfDue(): void {
    const { again, seats, room } = this.#state;
    if (!again) return;
    const isAgreed = seats.every(({ playerId }) => Object.hasOwn(again.chosen, playerId));
    if (!isAgreed && this.world.time < again.startsAt) return;
    const mode = this.#mode;
    this.#rematch(again.from === 'room' ? { mode, room, seconds: this.#seconds } : { mode });
  }
}
