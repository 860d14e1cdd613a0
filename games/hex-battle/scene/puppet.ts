import type { Vector } from 'hitframe';
import { isReducedMotion } from 'hitframe/pixi';
import { Container, Sprite, Texture } from 'pixi.js';
import type { Costume } from '../assets.js';
import type { Fighter } from '../rules/fighter.js';
import type { Figure } from '../rules/figure.js';
import { INK, TEAM_COLORS } from './colors.js';

const HALF_WIDTH = { small: 14, medium: 17, large: 25 };
const HEAD_RADIUS = 14;
const FLASH_SECONDS = 0.09;
/** The fallen stay, faintly, so that the board tells how the fight went. */
const FALLEN_ALPHA = 0.4;

/** Shows a figure's pose on a sprite. */
export function pose(sprite: Sprite, figure: Figure, { clips }: Costume): void {
  const { clip, frame } = figure.takePose();
  sprite.texture = clips[clip][frame];
  sprite.position.set(Math.round(figure.position.x), Math.round(figure.position.y));
  sprite.scale.x = figure.facing;
  sprite.zIndex = figure.position.y;
}

function block(tint: number, x: number, y: number, width: number, height: number): Sprite {
  return new Sprite({ texture: Texture.WHITE, tint, x, y, width, height });
}

/** How a fighter looks: its sprite and its health bar. */
export class Puppet {
  readonly fighter: Fighter;
  readonly costume: Costume;
  readonly sprite: Sprite;
  readonly bar = new Container();
  readonly #health: Sprite;
  #flash = 0;

  constructor(fighter: Fighter, costume: Costume) {
    this.fighter = fighter;
    this.costume = costume;
    this.sprite = new Sprite(costume.clips.idle[0]);
    const half = HALF_WIDTH[fighter.size];
    this.#health = block(TEAM_COLORS[fighter.team], -half, -5, 2 * half, 4);
    this.bar.addChild(block(INK, -half - 1, -6, 2 * half + 2, 6), this.#health);
  }

  /** Whether a point is on its body, from head to foot. The middles of the hexes behind it never are. */
  covers({ x, y }: Vector): boolean {
    const { position, size, facing } = this.fighter;
    const { face, height } = this.costume;
    const [ahead, down] = [(x - position.x) * facing, y - position.y];
    if (Math.hypot(ahead - face.x, down - face.y) <= HEAD_RADIUS) return true;
    return Math.abs(ahead) <= HALF_WIDTH[size] && down <= 6 && down >= -height;
  }

  flash(): void {
    if (!isReducedMotion()) this.#flash = FLASH_SECONDS;
  }

  /** A bar keeps a readable thickness at any `zoom`. */
  draw(seconds: number, zoom: number): void {
    const { fighter, sprite, bar, costume } = this;
    pose(sprite, fighter, costume);
    sprite.tint = this.#tint();
    this.#flash -= seconds;
    if (!fighter.alive && !fighter.animator.isPlaying) {
      sprite.alpha = Math.max(FALLEN_ALPHA, sprite.alpha - seconds);
      sprite.zIndex -= 1000;
    }
    bar.visible = fighter.alive;
    bar.position.set(sprite.x, sprite.y - costume.height - 3);
    bar.scale.y = Math.max(1, 0.9 / zoom);
    this.#health.width = Math.ceil((2 * HALF_WIDTH[fighter.size] * fighter.health) / fighter.creature.health);
  }

  destroy(): void {
    this.sprite.destroy();
    this.bar.destroy({ children: true });
  }

  #tint(): number {
    const { alive, stun, chill, poison } = this.fighter;
    if (this.#flash > 0) return 0xff7060;
    if (!alive) return 0xffffff;
    return stun > 0 ? 0xb0a890 : chill > 0 ? 0x90d0ff : poison ? 0xb0ff90 : 0xffffff;
  }
}
