import type { Game, Match } from './game.js';
import { Member } from './member.js';
import type { JoinRequest, ServerMessage } from './protocol.js';

interface SessionOptions<State extends object, GameEvent> {
  options?: unknown;
  /** The first match's. Each rematch takes the next number. */
  seed?: number;
  /** Called with each match, before its first tick. */
  onMatch?(match: Match<State, GameEvent>): void;
}

/** A game's matches, one after another, and the people at them. Errors of the game's pass through it. */
export class Session<State extends object = Record<string, unknown>, GameEvent = unknown> {
  match: Match<State, GameEvent>;

  readonly #game: Game<State, GameEvent>;
  readonly #onMatch: SessionOptions<State, GameEvent>['onMatch'];
  readonly #members = new Set<Member<State, GameEvent>>();
  #seed: number;
  #rematch: { options: unknown } | undefined;

  constructor(game: Game<State, GameEvent>, settings: SessionOptions<State, GameEvent>) {
    this.#game = game;
    this.#onMatch = settings.onMatch?.bind(settings);
    this.#seed = settings.seed ?? Math.floor(Math.random() * 2 ** 30);
    this.match = this.#createMatch(settings.options);
  }

  join(
    id: string,
    request: JoinRequest,
    send: (message: ServerMessage) => void,
    auth?: unknown,
  ): Member<State, GameEvent> {
    const member = new Member(this.match, id, request, send, auth);
    this.#members.add(member);
    return member;
  }

  leave(member: Member<State, GameEvent>): void {
    if (this.#members.delete(member)) member.leave();
  }

  step(): void {
    this.match.step();
    if (!this.#rematch) return;
    const { options } = this.#rematch;
    this.#rematch = undefined;
    for (const member of this.#members) member.exit();
    this.match = this.#createMatch(options);
    for (const member of this.#members) member.enter(this.match);
  }

  #createMatch(options: unknown): Match<State, GameEvent> {
    const match = this.#game.createMatch({
      seed: this.#seed++,
      options,
      rematch: (next = options) => {
        this.#rematch = { options: next };
      },
    });
    this.#onMatch?.(match);
    return match;
  }
}
