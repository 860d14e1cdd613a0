import { checkedWhole } from '../base/index.js';
import type { Peer } from '../sync/index.js';
import type { JoinedPlayer, Match } from './game.js';
import { playerName } from './player-name.js';
import type { ClientMessage, JoinRequest, ServerMessage } from './protocol.js';

type Send = (message: ServerMessage) => void;

/** One person's place in a session. It outlives their sockets, and passes from each match to the next. */
export class Member<State extends object = Record<string, unknown>, GameEvent = unknown> {
  readonly player: JoinedPlayer;
  readonly wantsSeat: boolean;
  seated = false;

  #match: Match<State, GameEvent>;
  #controls: readonly number[] = [];
  /** Undefined until the match has said. */
  #sight: number | 'all' | undefined;
  /** Absent while they are away. */
  #send: Send | undefined;
  #peer: Peer | undefined;
  /** The peer of their last socket, which knows the orders that have been applied. */
  #closedPeer: Peer | undefined;
  #stream = 0;

  constructor(match: Match<State, GameEvent>, id: string, request: JoinRequest, send: Send, auth?: unknown) {
    this.#match = match;
    this.#send = send;
    this.wantsSeat = request.spectate !== true;
    this.player = {
      id,
      name: playerName(request.name),
      auth,
      control: (unitIds) => {
        this.#controls = [...unitIds];
        this.#peer?.setControls(this.#controls);
      },
      see: (team) => {
        this.#sight = team === 'all' ? team : checkedWhole(team, 'team');
        this.#peer?.setTeam(this.#team);
      },
    };
    this.#takeSeat();
  }

  /** Returns false for a message that is malformed, which changes nothing. */
  receive(message: ClientMessage): boolean {
    if (message instanceof Uint8Array) return this.#peer?.receive(message) ?? true;
    if (this.#peer || !this.#send) return false;
    this.#openStream(message.stream, this.#send);
    return true;
  }

  drop(): void {
    if (!this.#send) return;
    this.#disconnect();
    if (this.seated) this.#match.setAway?.(this.player, true);
  }

  comeBack(send: Send): void {
    this.#send = send;
    if (this.seated) this.#match.setAway?.(this.player, false);
  }

  leave(): void {
    this.#disconnect();
    if (this.seated) this.#match.leave?.(this.player);
  }

  /** Lets go of the match that is ending. `enter` follows. */
  exit(): void {
    const wasStreaming = this.#peer !== undefined;
    this.#closePeer();
    this.#closedPeer = undefined;
    this.#controls = [];
    this.#sight = undefined;
    // Otherwise a hello is on its way already.
    if (wasStreaming) this.#send?.({ type: 'rematch' });
  }

  enter(match: Match<State, GameEvent>): void {
    this.#match = match;
    this.#takeSeat();
    if (this.seated && !this.#send) match.setAway?.(this.player, true);
  }

  #takeSeat(): void {
    this.seated = this.wantsSeat && this.#match.seat(this.player);
    if (!this.seated) this.#match.watch?.(this.player);
  }

  get #team(): number | null | undefined {
    if (this.#sight === 'all') return undefined;
    return this.#sight ?? (this.#match.host.world.fog ? null : undefined);
  }

  #openStream(followed: number, send: Send): void {
    const resume = followed === this.#stream ? this.#closedPeer : undefined;
    if (!resume) this.#stream = (this.#stream % 255) + 1;
    send({ type: 'welcome', stream: this.#stream, spectator: !this.seated });
    this.#peer = this.#match.host.connect({
      send,
      resume,
      controls: this.#controls,
      team: this.#team,
      onCommand: (command) => {
        if (this.seated) this.#match.command?.(this.player, command);
      },
    });
  }

  #disconnect(): void {
    this.#send = undefined;
    this.#closePeer();
  }

  #closePeer(): void {
    this.#peer?.close();
    this.#closedPeer = this.#peer ?? this.#closedPeer;
    this.#peer = undefined;
  }
}
