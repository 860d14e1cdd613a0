import type { AnimationKeyframe, Vector } from 'hitframe';
import { Figure } from './figure.js';
import { type Hex, standingPlace } from './hex.js';
import type { Placement, Team } from './rounds.js';

const WALK_SPEED = 100;
/** How fast a chilled creature's time runs. */
const CHILLED_PACE = 0.6;

/** A creature in a battle. Times are the seconds left. */
export class Fighter extends Figure {
  readonly team: Team;
  /** The hex that it was placed on. */
  readonly home: Hex;
  /** The hex that it stands on or is walking to. */
  hex: Hex;
  health: number;
  target: Fighter | undefined;
  cooldown = 0;
  chill = 0;
  stun = 0;
  /** Until it looks again for a way that was blocked. */
  patience = 0;
  poison: { damage: number; ticks: number; wait: number; source: Fighter } | undefined;
  dealt = 0;
  taken = 0;

  constructor(
    { creature, team, hex }: Placement,
    muzzle: Vector,
    onKeyframe: (keyframe: AnimationKeyframe) => void,
  ) {
    super(creature, muzzle, standingPlace(hex), onKeyframe);
    this.team = team;
    this.hex = this.home = hex;
    this.health = creature.health;
    this.facing = team === 0 ? 1 : -1;
  }

  get alive(): boolean {
    return this.health > 0;
  }

  /** Whether it can start something new. */
  get isFree(): boolean {
    if (!this.alive || this.stun > 0 || this.patience > 0) return false;
    return this.clip === 'attack' ? !this.animator.isPlaying : this.#wayLeft() === 0;
  }

  get #pace(): number {
    return !this.alive ? 1 : this.stun > 0 ? 0 : this.chill > 0 ? CHILLED_PACE : 1;
  }

  face({ x }: Vector): void {
    this.facing = Math.sign(x - this.position.x) || this.facing;
  }

  /** Starts a clip, unless it is already the one on show. */
  show(clip: 'idle' | 'walk' | 'death'): void {
    if (this.clip !== clip) this.animator.playAnimation(clip);
  }

  changeHealth(amount: number): void {
    this.health = Math.max(0, Math.min(this.creature.health, this.health + amount));
    if (!this.alive) this.show('death');
  }

  /** Runs its timers down, and walks toward its hex. */
  move(seconds: number): void {
    const own = seconds * this.#pace;
    this.cooldown -= own;
    this.chill -= seconds;
    this.stun -= seconds;
    this.patience -= seconds;
    const left = this.#wayLeft();
    if (left === 0 || !this.alive) return;
    const goal = standingPlace(this.hex);
    const kept = Math.max(0, 1 - (WALK_SPEED * own) / left);
    this.position.x = goal.x + (this.position.x - goal.x) * kept;
    this.position.y = goal.y + (this.position.y - goal.y) * kept;
  }

  /** Plays its clip on, and fires the keyframes crossed. */
  animate(seconds: number): void {
    this.animator.update(seconds * this.#pace);
  }

  #wayLeft(): number {
    const { x, y } = standingPlace(this.hex);
    const [across, down] = [x - this.position.x, y - this.position.y];
    // Engines differ on Math.hypot, and agree on a square root.
    return Math.sqrt(across * across + down * down);
  }
}
