import type { AnimationKeyframe, Vector } from 'hitframe';
import { isReducedMotion } from 'hitframe/pixi';
import { Graphics } from 'pixi.js';
import type { Costume } from './assets.js';
import { Figure } from './figure.js';
import { centreOf, type Hex } from './hex.js';
import { type Placement, type Team, TEAM_COLORS } from './rounds.js';

const WALK_SPEED = 100;
/** How fast a chilled creature's time runs. */
const CHILLED_PACE = 0.6;
const BAR_WIDTH = { small: 22, medium: 30, large: 42 };

/** Feet stand a little below a hex's centre, so that the body fills it. */
export function standingPlace(hex: Hex): Vector {
  const { x, y } = centreOf(hex);
  return { x, y: y + 8 };
}

/** A creature in a battle. Times are the seconds left. */
export class Fighter extends Figure {
  readonly team: Team;
  readonly bar = new Graphics();
  /** The hex that it stands on or is walking to. */
  hex: Hex;
  health: number;
  target: Fighter | undefined;
  cooldown = 0;
  chill = 0;
  stun = 0;
  poison: { damage: number; ticks: number; wait: number; source: Fighter } | undefined;
  dealt = 0;
  #flash = 0;

  constructor(
    { creature, team, hex }: Placement,
    costume: Costume,
    onKeyframe: (keyframe: AnimationKeyframe) => void,
  ) {
    super(creature, costume, standingPlace(hex), onKeyframe);
    this.team = team;
    this.hex = hex;
    this.health = creature.health;
    this.facing = team === 0 ? 1 : -1;
    this.#drawBar();
    this.animate(0);
  }

  get alive(): boolean {
    return this.health > 0;
  }

  /** Whether it can start something new. */
  get isFree(): boolean {
    if (!this.alive || this.stun > 0) return false;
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
    if (amount < 0 && !isReducedMotion()) this.#flash = 0.09;
    if (!this.alive) this.show('death');
    this.#drawBar();
  }

  /** Runs its timers down, and walks toward its hex. */
  move(seconds: number): void {
    const own = seconds * this.#pace;
    this.cooldown -= own;
    this.chill -= seconds;
    this.stun -= seconds;
    this.#flash -= seconds;
    const left = this.#wayLeft();
    if (left === 0 || !this.alive) return;
    const goal = standingPlace(this.hex);
    const kept = Math.max(0, 1 - (WALK_SPEED * own) / left);
    this.position.x = goal.x + (this.position.x - goal.x) * kept;
    this.position.y = goal.y + (this.position.y - goal.y) * kept;
  }

  override animate(seconds: number): void {
    super.animate(seconds * this.#pace);
    const { sprite, bar } = this;
    sprite.tint = this.#tint();
    if (!this.alive && !this.animator.isPlaying) sprite.alpha = Math.max(0, sprite.alpha - seconds);
    bar.visible = this.alive;
    bar.position.set(sprite.x - BAR_WIDTH[this.size] / 2, sprite.y - this.costume.height - 8);
  }

  #tint(): number {
    if (this.#flash > 0) return 0xff7060;
    if (!this.alive) return 0xffffff;
    return this.stun > 0 ? 0xb0a890 : this.chill > 0 ? 0x90d0ff : this.poison ? 0xb0ff90 : 0xffffff;
  }

  #wayLeft(): number {
    const { x, y } = standingPlace(this.hex);
    return Math.hypot(x - this.position.x, y - this.position.y);
  }

  #drawBar(): void {
    const width = BAR_WIDTH[this.size];
    this.bar
      .clear()
      .rect(-1, -1, width + 2, 5)
      .fill(0x1a1226);
    this.bar
      .rect(0, 0, Math.ceil((width * this.health) / this.creature.health), 3)
      .fill(TEAM_COLORS[this.team]);
  }
}
