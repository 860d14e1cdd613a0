import type { RefusalReason } from '../../combat/index.js';
import {
  type Answer,
  type Greeting,
  LONGEST_REQUEST,
  type RequestBody,
  writeRequest,
} from '../format/wire/protocol.js';

/** After a reconnection, an order older than this many seconds is reported lost rather than obeyed late. */
const STALE_AFTER = 2;
/** And only the newest so many requests go again, so that the burst stays under a server's rate limit. */
const MOST_RESENT = 32;
const MOST_UNANSWERED = 1024;

export class Request {
  readonly body: RequestBody;
  /** On the caller's clock. */
  sentAt: number;
  sequence = 0;
  /** Its delay then says nothing of the link. */
  isResent = false;
  /** Whether it has been answered, refused or given up for lost. */
  outcome: { readonly tick: number } | 'refused' | undefined = undefined;

  constructor(body: RequestBody, now: number) {
    this.body = body;
    this.sentAt = now;
  }
}

/** Numbers a client's requests, and sees that each is applied once or reported. */
export class Outbox {
  /** When the newest request was made, on the caller's clock. */
  lastSentAt = -Infinity;
  private readonly transmit: (bytes: Uint8Array) => void;
  private readonly report: (entityId: number, reason: RefusalReason) => void;
  private unanswered: Request[] = [];
  /** To be sent again, but not from within the welcome: a direct channel may not be wired to its new peer yet. */
  private toResend: Request[] = [];
  private connection = 0;
  private sequence = 0;

  constructor(
    transmit: (bytes: Uint8Array) => void,
    report: (entityId: number, reason: RefusalReason) => void,
  ) {
    this.transmit = transmit;
    this.report = report;
  }

  flush(): void {
    if (this.toResend.length > 0) for (const request of this.toResend.splice(0)) this.send(request);
  }

  send(request: Request): void {
    this.flush();
    const bytes = writeRequest({ connection: this.connection, sequence: this.sequence + 1 }, request.body);
    if (bytes.length > LONGEST_REQUEST) {
      throw new RangeError(
        `an order or command may take ${LONGEST_REQUEST} bytes, but this one takes ${bytes.length}`,
      );
    }
    request.sequence = ++this.sequence;
    this.lastSentAt = Math.max(this.lastSentAt, request.sentAt);
    this.unanswered.push(request);
    if (this.unanswered.length > MOST_UNANSWERED) this.refuse(this.unanswered.shift()!, 'connection');
    this.transmit(bytes);
  }

  /** Returns the request that was answered. Any before it cannot have arrived. */
  answered({ sequence, tick, refusal }: Answer): Request | undefined {
    const { unanswered } = this;
    while (unanswered.length > 0 && unanswered[0].sequence < sequence)
      this.refuse(unanswered.shift()!, 'connection');
    if (unanswered.at(0)?.sequence !== sequence) return undefined;
    const request = unanswered.shift()!;
    request.outcome = refusal ? 'refused' : { tick };
    if (refusal && refusal !== 'public') this.refuse(request, refusal);
    return request;
  }

  welcomed({ connection, lastHeard }: Greeting, now: number): void {
    const previous = this.connection;
    this.connection = connection;
    // What went out before the first welcome is on its way to this very peer.
    if (previous === 0 && !lastHeard) return;

    const heard = previous !== 0 && lastHeard?.connection === previous ? lastHeard.sequence : 0;
    const unheard = this.unanswered
      .filter(({ sequence }) => sequence > heard)
      .concat(this.toResend.splice(0));
    this.unanswered = [];
    this.sequence = 0;
    for (const [index, request] of unheard.entries()) {
      // These are sent afresh anyway.
      if ('ping' in request.body || ('order' in request.body && request.body.order.type === 'steer')) {
        request.outcome = 'refused';
        continue;
      }
      request.isResent = true;
      const isFresh = 'command' in request.body || now - request.sentAt <= STALE_AFTER;
      // A host that does not know this client cannot say what it has applied already.
      if (lastHeard && isFresh && index >= unheard.length - MOST_RESENT) this.toResend.push(request);
      else this.refuse(request, 'connection');
    }
  }

  private refuse(request: Request, reason: RefusalReason): void {
    request.outcome = 'refused';
    if (!('ping' in request.body)) this.report('unitId' in request.body ? request.body.unitId : 0, reason);
  }
}
