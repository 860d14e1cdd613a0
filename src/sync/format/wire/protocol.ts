import type { Vector } from '../../../collision/index.js';
import type { Order, RefusalReason, Steering } from '../../../combat/index.js';
import { seal, unseal } from '../bits/seal.js';
import { Stream, WireError } from '../bits/stream.js';
import { REFUSAL_REASONS } from '../names.js';

/** Goes up with any change to what the bytes mean. */
export const WIRE_VERSION = 2;

// A message from the host is one or more sections, each starting on a byte with one of these.
/** Then the wire version in a byte (so in every version), a `Greeting`, the setting, the map and the scene. */
export const WELCOME = 0x57;
export const CONTROLS = 0x43;
export const ANSWERS = 0x41;
/** The likeness of each unit that the client runs ahead, as of the end of the delta that follows. */
export const LIKENESSES = 0x4c;
export const DELTA = 0x44;

/** A client runs the first so many of its units ahead. The others show their wind-ups alone. */
export const MOST_PILOTED = 8;
/** An order's time counts in these parts of a tick. */
export const MOMENTS = 64;
/** A steer's vectors count in these parts of 1. */
const STEER_STEPS = 1024;

/** The most bytes in a message from a client. */
export const LONGEST_REQUEST = 4000;

/** A client's request. It counts them from 1 on each connection. */
export interface RequestId {
  /** 0 until the client has been welcomed. */
  readonly connection: number;
  readonly sequence: number;
}

/** In moments: when an order is meant for, and by how much its player's view trailed that. */
export interface Timing {
  readonly at: number;
  readonly lag: number;
}

export interface OrderRequest {
  readonly unitId: number;
  readonly order: Order;
  readonly timing?: Timing | undefined;
}

/** A ping asks for nothing but its answer. */
export type RequestBody = OrderRequest | { readonly command: string } | { readonly ping: true };

export interface Greeting {
  readonly connection: number;
  /** The last request that was taken from this client before, if the host knows the client. */
  readonly lastHeard: RequestId | undefined;
}

export interface Answer {
  readonly sequence: number;
  /** The tick at whose end the request took effect. */
  readonly tick: number;
  /** For how many ticks before that the host had it. */
  readonly held: number;
  /** A `public` refusal is told to everyone as an event. The others are for this client alone. */
  readonly refusal: 'public' | RefusalReason | undefined;
}

const REFUSALS: readonly Answer['refusal'][] = ['public', ...REFUSAL_REASONS];
const ORDER_TYPES: readonly Order['type'][] = [
  'move',
  'attackMove',
  'attack',
  'cast',
  'stop',
  'hold',
  'steer',
  'release',
];
const NO_REQUEST: RequestId = { connection: 0, sequence: 0 };

export function codeGreeting(stream: Stream, { connection, lastHeard }: Greeting): Greeting {
  return {
    connection: stream.uint(connection, 4),
    lastHeard: stream.flag(lastHeard !== undefined)
      ? codeRequestId(stream, lastHeard ?? NO_REQUEST)
      : undefined,
  };
}

export function codeControls(stream: Stream, ids: readonly number[]): number[] {
  return stream.list(ids, Number, (id) => stream.uint(id, 7));
}

export function codeAnswers(stream: Stream, answers: readonly Answer[]): Answer[] {
  return stream.list<Answer>(
    answers,
    () => ({ sequence: 0, tick: 0, held: 0, refusal: undefined }),
    ({ sequence, tick, held, refusal }) => ({
      sequence: stream.uint(sequence, 8),
      tick: stream.uint(tick, 14),
      held: stream.uint(held),
      refusal: stream.flag(refusal !== undefined) ? stream.choice(refusal, REFUSALS) : undefined,
    }),
  );
}

/** As the wire will carry it. */
export function roundSteering({ direction, aim }: Steering): Steering {
  const round = ({ x, y }: Vector, length: number): Vector => ({
    x: Math.round((x / length) * STEER_STEPS) / STEER_STEPS + 0,
    y: Math.round((y / length) * STEER_STEPS) / STEER_STEPS + 0,
  });
  const aimLength = aim ? Math.hypot(aim.x, aim.y) : 0;
  return {
    type: 'steer',
    direction: round(direction, Math.max(Math.hypot(direction.x, direction.y), 1)),
    ...(aimLength > 0 && { aim: round(aim!, aimLength) }),
  };
}

/** Sealed, so that a damaged order is dropped and not taken for another. */
export function writeRequest(id: RequestId, body: RequestBody): Uint8Array {
  const stream = new Stream();
  codeRequestId(stream, id);
  codeBody(stream, body);
  return seal(stream.take());
}

/** Undefined for anything but a whole, sound request. */
export function readRequest(sealed: Uint8Array): { id: RequestId; body: RequestBody } | undefined {
  const bytes = sealed instanceof Uint8Array && sealed.length <= LONGEST_REQUEST ? unseal(sealed) : undefined;
  if (!bytes) return undefined;
  try {
    const stream = new Stream(bytes);
    return { id: codeRequestId(stream, NO_REQUEST), body: codeBody(stream, { command: '' }) };
  } catch (error) {
    if (error instanceof WireError) return undefined;
    throw error;
  }
}

function codeRequestId(stream: Stream, { connection, sequence }: RequestId): RequestId {
  return { connection: stream.uint(connection, 4), sequence: stream.uint(sequence, 8) };
}

function codeBody(stream: Stream, body: RequestBody): RequestBody {
  if (stream.flag('command' in body)) return { command: stream.json('command' in body ? body.command : '') };
  if (stream.flag('ping' in body)) return { ping: true };
  const { unitId = 0, order = { type: 'stop' }, timing } = body as Partial<OrderRequest>;
  return {
    unitId: stream.uint(unitId, 7),
    order: codeOrder(stream, order),
    timing: stream.flag(timing !== undefined)
      ? { at: stream.uint(timing?.at ?? 0, 20), lag: stream.uint(timing?.lag ?? 0) }
      : undefined,
  };
}

function codeSteering(stream: Stream, { direction, aim }: Partial<Steering>): Steering {
  const code = ({ x, y }: Vector = { x: 0, y: 0 }): Vector => ({
    x: stream.bits((x + 1) * STEER_STEPS, 12) / STEER_STEPS - 1,
    y: stream.bits((y + 1) * STEER_STEPS, 12) / STEER_STEPS - 1,
  });
  return {
    type: 'steer',
    direction: code(direction),
    aim: stream.flag(aim !== undefined) ? code(aim) : undefined,
  };
}

/** Whether the fields suit the type is for the world to judge. */
function codeOrder(stream: Stream, order: Order): Order {
  const { slot, targetId, position } = order as Partial<Omit<Extract<Order, { type: 'cast' }>, 'type'>>;
  const { leash } = order as { leash?: number };
  const type = stream.choice(order.type, ORDER_TYPES);
  if (type === 'steer') return codeSteering(stream, order as Steering);
  return {
    type,
    slot: stream.flag(slot !== undefined) ? stream.text(slot ?? '') : undefined,
    targetId: stream.flag(targetId !== undefined) ? stream.number(targetId ?? 0) : undefined,
    position: stream.flag(position !== undefined)
      ? { x: stream.number(position?.x ?? 0), y: stream.number(position?.y ?? 0) }
      : undefined,
    leash: stream.flag(leash !== undefined) ? stream.number(leash ?? 0) : undefined,
  } as Order;
}
