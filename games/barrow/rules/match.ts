import { type UnitState, World } from 'hitframe';
import type { Level } from 'hitframe/maps';
import type { Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import type { Room } from './dungeon.js';
import { arrival, doom, FOES } from './foes.js';
import { contains, plus } from './geometry.js';
import { HERO, raising } from './hero.js';
import { type BarrowState, type Mode, MODES, type Seat } from './protocol.js';
import { decide } from './tactics.js';

const [PARTY, DEAD] = [0, 1];
/** Where each seat stands, from a room's start. */
const PLACES = [
  { x: 0, y: -14 },
  { x: 0, y: 14 },
  { x: -28, y: -14 },
  { x: -28, y: 14 },
];
const TICKS_A_DECISION = 6;
const RISING_SECONDS = 1.2;

/** The fields of JSON from a stranger. */
function fieldsOf(json: unknown): Record<string, unknown> {
  return typeof json === 'object' && json !== null ? { ...json } : {};
}

/** One run through the barrow. Its options are `mode`, the `room` to begin at, and the `seconds` played so far. */
export class BarrowMatch implements Match<BarrowState> {
  readonly host: Host<BarrowState>;
  readonly world: World;

  readonly #rooms: readonly Room[];
  readonly #rematch: MatchSetup['rematch'];
  readonly #mode: Mode;
  readonly #doors: (number | undefined)[];
  readonly #seats = new Map<Player, Seat>();
  readonly #away = new Set<Player>();
  #room: number;
  #wave = 0;
  /** When the wave that has been announced appears. */
  #risesAt: number | undefined;
  #seconds: number;
  #ticks = 0;
  #over = false;

  constructor({ bounds, obstacles }: Level, rooms: readonly Room[], { seed, options, rematch }: MatchSetup) {
    const { mode, room, seconds } = fieldsOf(options);
    this.#rooms = rooms;
    this.#rematch = rematch;
    this.#mode = MODES.find((each) => each === mode) ?? 'full';
    this.#room = Math.max(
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
      if (!door || index < this.#room) return undefined;
      const { position, width, height } = door;
      return this.world.addObstacle({
        position,
        collision: { type: 'rectangle', width, height },
        blocks: ['walking', 'shots', 'sight'],
      });
    });
    this.host = new Host(this.world, { prediction: this.#mode });
    this.host.setState({ seats: [], room: this.#room, wave: 0 });
  }

  seat(player: Player): boolean {
    const taken = [...this.#seats.values()];
    const colour = PLACES.findIndex((_, index) => taken.every((seat) => seat.colour !== index));
    if (colour < 0) return false;
    const position = plus(this.#rooms[this.#room].start, PLACES[colour]);
    const unitId = this.world.spawn(HERO.id, { team: PARTY, position, revivable: true });
    player.control([unitId]);
    this.#seats.set(player, { playerId: player.id, name: player.name, unitId, colour });
    this.host.setState({ seats: [...this.#seats.values()] });
    return true;
  }

  /** One whose connection has dropped is left in peace. */
  setAway(player: Player, away: boolean): void {
    const { unitId } = this.#seats.get(player)!;
    this.#away[away ? 'add' : 'delete'](player);
    if (away) this.world.applyEffect(unitId, 'invulnerable', { duration: Infinity });
    else this.world.removeEffect(unitId, 'invulnerable');
  }

  leave(player: Player): void {
    this.world.remove(this.#seats.get(player)!.unitId);
    this.#seats.delete(player);
    this.#away.delete(player);
    this.host.setState({ seats: [...this.#seats.values()] });
  }

  command(_player: Player, command: unknown): void {
    const { type, from, mode } = fieldsOf(command);
    const here = { mode: this.#mode, room: this.#room, seconds: this.#seconds };
    if (type === 'again' && this.#over) this.#rematch(from === 'room' ? here : { mode: this.#mode });
    // A host keeps one mode for life, so another mode takes another match.
    if (type === 'mode' && mode !== this.#mode && MODES.some((each) => each === mode))
      this.#rematch({ ...here, mode });
  }

  step(): void {
    if (!this.#over && this.#ticks++ % TICKS_A_DECISION === 0) this.#direct();
    if (this.#wave > 0 || this.#seconds > 0) this.#seconds += this.#over ? 0 : 1 / this.world.tickRate;
    this.host.step();
  }

  #direct(): void {
    const { world } = this;
    const living = world.units().filter(({ alive }) => alive);
    const foes = living.filter(({ team }) => team === DEAD);
    const present = [...this.#seats].filter(([player]) => !this.#away.has(player));
    const heroes = living.filter(({ id }) => present.some(([, { unitId }]) => unitId === id));
    if (this.#seats.size > 0 && living.length === foes.length) return this.#end(false, foes);
    for (const foe of foes) if (!foe.action) world.order(foe.id, decide(world, foe, heroes));

    const { bounds, waves } = this.#rooms[this.#room];
    if (this.#risesAt !== undefined) {
      if (world.time >= this.#risesAt) this.#raiseWave();
    } else if (this.#wave === 0 && !heroes.some(({ position }) => contains(bounds, position))) {
      // The room sleeps.
    } else if (foes.every(({ ownerId }) => ownerId)) {
      // What the king has summoned falls with him.
      for (const { id, health } of foes) world.damage(id, { amount: health, type: 'true' });
      if (this.#wave < waves.length) this.#announceWave();
      else this.#clearRoom();
    }
  }

  #announceWave(): void {
    for (const { position } of this.#rooms[this.#room].waves[this.#wave]) {
      const area = { type: 'circle', radius: 20 } as const;
      this.world.addZone({ type: 'arcane', team: DEAD, position, area, duration: RISING_SECONDS });
    }
    this.#risesAt = this.world.time + RISING_SECONDS;
    this.host.setState({ wave: ++this.#wave });
  }

  #raiseWave(): void {
    this.#risesAt = undefined;
    for (const { type, position } of this.#rooms[this.#room].waves[this.#wave - 1])
      this.world.spawn(type, { team: DEAD, position, level: Math.max(1, this.#seats.size) });
  }

  #clearRoom(): void {
    const { world } = this;
    if (this.#room === this.#rooms.length - 1) return this.#end(true, []);
    const door = this.#doors[this.#room];
    if (door) world.removeObstacle(door);
    for (const { unitId } of this.#seats.values()) {
      const { alive, position } = world.unit(unitId)!;
      if (alive) world.heal(unitId, { amount: HERO.baseStats.health });
      else world.revive(unitId, position);
    }
    this.#wave = 0;
    this.host.setState({ room: ++this.#room, wave: 0 });
  }

  #end(won: boolean, foes: readonly UnitState[]): void {
    this.#over = true;
    for (const { id } of foes) this.world.order(id, { type: 'stop' });
    if (won)
      for (const { unitId } of this.#seats.values())
        this.world.applyEffect(unitId, 'invulnerable', { duration: Infinity });
    this.host.setState({ result: { won, seconds: Math.round(this.#seconds) } });
  }
}
