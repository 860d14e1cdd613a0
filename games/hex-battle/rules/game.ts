import type { Battle } from './battle.js';
import { Campaign } from './campaign.js';
import { type Answer, Hand } from './hand.js';
import { type Progress, SPEEDS } from './progress.js';
import type { Round } from './rounds.js';
import { type Verdict, verdictOn } from './verdict.js';

/** Seconds for the last death to play before the result is shown. */
const AFTERMATH = 1;

export type Phase = 'placing' | 'fighting' | 'result';

/** The whole game but for its page: set out an army, watch it fight, read the result. */
export class Game {
  readonly progress: Progress;
  readonly campaign: Campaign;
  readonly hand: Hand;
  readonly battle: Battle;
  phase: Phase = 'placing';
  /** From the last kill until the next army is set out. */
  verdict: Verdict | undefined;
  #sinceVerdict = 0;

  constructor(progress: Progress, battle: Battle) {
    this.progress = progress;
    this.campaign = new Campaign(progress);
    this.hand = new Hand(this.campaign);
    this.battle = battle;
    this.#setOut();
  }

  /** Makes a gesture of the hand, and shows the army that it leaves. */
  arrange(gesture: (hand: Hand) => Answer): Answer {
    if (this.phase !== 'placing')
      return { kind: 'refused', text: 'The army is set until this fight is over.' };
    const { army } = this.campaign;
    const answer = gesture(this.hand);
    if (this.campaign.army !== army) this.battle.setOut(this.campaign.placements);
    return answer;
  }

  /** Returns why not, if it cannot. */
  start(): Answer | undefined {
    if (this.phase !== 'placing') return undefined;
    if (new Set(this.campaign.placements.map(({ team }) => team)).size < 2) {
      const where = this.campaign.isFreePlay ? 'each side' : 'a blue hex';
      return { kind: 'refused', text: `First put a creature on ${where}.` };
    }
    this.#setOut();
    this.phase = 'fighting';
    this.battle.fighting = true;
    return undefined;
  }

  /** Calls a fight off. One that is already decided goes to its result. */
  stop(): void {
    if (this.verdict) this.phase = 'result';
    else this.#setOut();
  }

  /** Sets out a round. A fight that is not yet decided must be stopped first. */
  go(round: Round): void {
    if (this.battle.fighting) return;
    this.campaign.go(round);
    this.#setOut();
  }

  /** Picks the next creature that still stands, or with a `step` of -1 the one before. */
  watchNext(step: number): void {
    const homes = this.battle.fighters
      .filter(({ alive, home }) => alive || home === this.hand.picked)
      .map(({ home }) => home);
    const index = homes.findIndex((home) => home === this.hand.picked);
    this.hand.picked = homes.at(index < 0 ? 0 : (index + step) % homes.length);
  }

  changeSpeed(): void {
    const speed = SPEEDS[(SPEEDS.indexOf(this.progress.saved.speed) + 1) % SPEEDS.length];
    this.progress.change((saved) => (saved.speed = speed));
  }

  update(seconds: number): void {
    const { battle, campaign } = this;
    battle.advance(battle.fighting ? seconds * this.progress.saved.speed : seconds);
    if (battle.winner === undefined) return;
    if (!this.verdict) {
      this.verdict = verdictOn(battle, campaign.isFreePlay);
      campaign.award(this.verdict.stars);
    }
    this.#sinceVerdict += seconds;
    if (this.#sinceVerdict >= AFTERMATH) this.phase = 'result';
  }

  #setOut(): void {
    this.phase = 'placing';
    this.verdict = undefined;
    this.#sinceVerdict = 0;
    this.hand.picked = undefined;
    this.battle.setOut(this.campaign.placements);
  }
}
