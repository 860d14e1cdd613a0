import { checkedWhole } from '../../base/index.js';
import { Stream } from '../format/bits/stream.js';
import {
  type Answer,
  ANSWERS,
  codeAnswers,
  codeControls,
  CONTROLS,
  readRequest,
  type RequestId,
} from '../format/wire/protocol.js';
import type { Feed, Team } from './broadcast.js';
import type { Likenesses } from './likenesses.js';
import type { OrderDesk, Sender } from './order-desk.js';

/** One client's connection to a host. */
export interface Peer {
  /** Takes bytes from that client. Bad ones never throw and never change the world: they return false. */
  receive(bytes: Uint8Array): boolean;
  setControls(unitIds: readonly number[]): void;
  /** From here on it is told what that team sees. Its view jumps. */
  setTeam(team: number | null | undefined): void;
  close(): void;
}

export interface PeerOptions {
  /** It may keep the bytes, but must not change them: peers share them. If it throws, the peer is closed. */
  send: (bytes: Uint8Array) => void;
  /** The units that this client may order about. With none it is a spectator. */
  controls?: readonly number[];
  /** It is told only what this team sees, and that team's state and events. Default: all. `null` is on no team. */
  team?: number | null | undefined;
  /** Gets whatever JSON the client gave to `replica.command`. Check it as you would any input. */
  onCommand?: (command: unknown) => void;
  /** This client's last peer, which this one replaces: no request is then applied twice, or lost. */
  resume?: Peer;
}

/** What a link asks of its host. */
export interface LinkHost {
  readonly clock: { readonly tick: number; readonly tickRate: number };
  readonly desk: OrderDesk;
  /** Undefined unless clients run their units ahead. */
  readonly createLikenesses: (() => Likenesses) | undefined;
  /** Gives it a new connection number, and sends it the whole state. */
  readonly welcome: (link: Link, isResumed: boolean) => void;
  readonly forget: (link: Link) => void;
}

/** A host that does not step cannot answer, and stops listening at this many. */
const MOST_UNANSWERED = 4096;

/** Everyone is told of this many of a client's refused orders at once, and of so many more a second. */
const PUBLIC_REFUSALS = 32;
const PUBLIC_REFUSALS_A_SECOND = 4;

/** An answer is ready once its order has been followed. */
interface Pending {
  readonly isOrder: boolean;
  answer: Answer | undefined;
}

export class Link implements Peer, Sender {
  connection = 0;
  team: Team;
  lastHeard: RequestId;
  controls: readonly number[] = [];
  heardAt = 0;
  heldUntil = -1;
  private likenesses: Likenesses | undefined;
  private readonly host: LinkHost;
  private readonly options: Omit<PeerOptions, 'resume'>;
  private resumed: boolean;
  private readonly pending: Pending[] = [];
  private controlsChanged = false;
  private open = true;
  private readonly stream = new Stream();
  /** The tick by which it will have earned back all the public refusals that it has used. */
  private refusalsEarnedBy = 0;

  constructor(host: LinkHost, { resume, ...options }: PeerOptions) {
    this.host = host;
    this.team = checkedTeam(options.team);
    this.options = options;
    this.setControls(options.controls ?? []);
    this.resumed = resume instanceof Link;
    this.lastHeard = resume instanceof Link ? resume.lastHeard : { connection: 0, sequence: 0 };
    this.refusalsEarnedBy = resume instanceof Link && resume.host === host ? resume.refusalsEarnedBy : 0;
    this.heldUntil = resume instanceof Link && resume.host === host ? resume.heldUntil : -1;
    resume?.close();
  }

  receive(bytes: Uint8Array): boolean {
    const request = this.pending.length < MOST_UNANSWERED ? readRequest(bytes) : undefined;
    if (!request) return false;
    const { id, body } = request;
    const { connection, lastHeard } = this;
    // Sent before the client knew of this connection: it sends those again if they are still wanted.
    const isStale = id.connection !== connection && (id.connection !== 0 || this.resumed);
    const isRepeat = lastHeard.connection === connection && id.sequence <= lastHeard.sequence;
    if (!this.open || isStale || isRepeat) return true;

    const { sequence } = id;
    this.lastHeard = { connection, sequence };
    const { clock, desk } = this.host;
    const heardAt = (this.heardAt = clock.tick);
    const pending: Pending = { isOrder: 'order' in body, answer: undefined };
    const answer = (refusal: Answer['refusal']): void => {
      pending.answer = { sequence, tick: clock.tick, held: clock.tick - heardAt, refusal };
    };
    this.pending.push(pending);
    if ('order' in body) desk.take(this, body, answer);
    else answer(undefined);
    if ('command' in body) this.options.onCommand?.(JSON.parse(body.command));
    return true;
  }

  setControls(unitIds: readonly number[]): void {
    this.controls = unitIds.map((id) => checkedWhole(id, 'a controlled unit id', 0));
    this.controlsChanged = true;
  }

  setTeam(team: Team): void {
    if (checkedTeam(team) === this.team || !this.open) return;
    this.team = team;
    // As after a reconnection, the client sends again whatever has not been heard.
    this.resumed = true;
    this.pending.length = 0;
    this.host.welcome(this, true);
  }

  close(): void {
    this.open = false;
    this.host.forget(this);
  }

  /** Sends bytes that its team's peers share, behind whatever is due to this one alone. */
  send({ bytes: shared, delta, scene }: Feed): void {
    if (!this.open) return;
    const { stream, controlsChanged } = this;
    if (controlsChanged) {
      stream.bits(CONTROLS, 8);
      codeControls(stream, this.controls);
      stream.align();
    }
    const answersAnOrder = this.pending.length > 0 && this.writeAnswers();
    this.likenesses?.write(stream, this.controls, scene, delta, controlsChanged || answersAnOrder);
    this.controlsChanged = false;
    this.options.send(stream.isEmpty ? shared : stream.take(shared));
  }

  /** The first message, which carries the controls itself. */
  welcome(bytes: Uint8Array): void {
    this.likenesses = this.host.createLikenesses?.();
    this.controlsChanged = false;
    this.options.send(bytes);
  }

  /** Past its allowance, a client alone hears of its refusals, so that a flood of them costs the others nothing. */
  mayRefusePublicly(): boolean {
    const { tick, tickRate } = this.host.clock;
    const cost = tickRate / PUBLIC_REFUSALS_A_SECOND;
    const earnedBy = Math.max(this.refusalsEarnedBy, tick) + cost;
    if (earnedBy > tick + cost * PUBLIC_REFUSALS) return false;
    this.refusalsEarnedBy = earnedBy;
    return true;
  }

  /** Those that are ready, in order. Returns whether any is to an order. */
  private writeAnswers(): boolean {
    const { stream, pending } = this;
    const waiting = pending.findIndex(({ answer }) => !answer);
    const ready = pending.splice(0, waiting < 0 ? pending.length : waiting);
    if (ready.length === 0) return false;
    stream.bits(ANSWERS, 8);
    codeAnswers(
      stream,
      ready.map(({ answer }) => answer!),
    );
    stream.align();
    return ready.some(({ isOrder }) => isOrder);
  }
}

function checkedTeam(team: Team): Team {
  return team === undefined || team === null ? team : checkedWhole(team, 'team');
}
