import type { Vector } from 'hitframe';
import { isReducedMotion } from 'hitframe/pixi';
import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Kit } from '../boot.js';
import type { HealthChange, Venue } from '../rules/battle.js';
import type { Creature } from '../rules/creatures.js';
import type { Fighter } from '../rules/fighter.js';
import type { Game } from '../rules/game.js';
import type { Answer } from '../rules/hand.js';
import { type Hex, hexUnder, standingPlace } from '../rules/hex.js';
import type { Land } from '../rules/rounds.js';
import { paintBackdrop } from './backdrop.js';
import { type Box, Camera } from './camera.js';
import { GOLD, INK } from './colors.js';
import { Marks, type Reach } from './marks.js';
import { FloatingNumbers } from './numbers.js';
import { Puppet } from './puppet.js';

/** What the pointer or the keys are over, and what they drag. */
export interface Pointing {
  cursor?: Hex;
  carried?: { creature: Creature; feet: Vector };
}

/** Draws a game on the canvas that fills the window. */
export class Scene implements Venue {
  readonly camera = new Camera();
  readonly numbers = new FloatingNumbers();
  readonly air = new Container();
  readonly ground = new Container();
  readonly sound: Kit['sound'];
  readonly #kit: Kit;
  readonly #backdrop = new Sprite({ anchor: 0.5 });
  readonly #marks = new Marks();
  readonly #ring = new Graphics()
    .ellipse(0, 0, 25, 12)
    .stroke({ color: INK, width: 6 })
    .ellipse(0, 0, 25, 12)
    .stroke({ color: GOLD, width: 3 });
  readonly #bodies = new Container({ sortableChildren: true });
  readonly #bars = new Container();
  readonly #ghost = new Sprite();
  readonly #puppets = new Map<Fighter, Puppet>();
  #land: Land | undefined;
  #marked: unknown[] = [];
  #canvasSize = '';

  constructor(kit: Kit) {
    this.#kit = kit;
    this.sound = kit.sound;
    const underfoot = [this.#backdrop, this.#marks.graphics, this.ground, this.#ring];
    kit.app.stage.addChild(...underfoot, this.#bodies, this.#ghost, this.air, this.#bars);
  }

  muzzleOf(creature: Creature): Vector {
    return this.#kit.assets.costume(creature, 0).muzzle;
  }

  showChange(fighter: Fighter, amount: number, kind: HealthChange): void {
    const { x, y } = fighter.position;
    const { height } = this.#kit.assets.costume(fighter.creature, fighter.team);
    this.numbers.show(fighter, kind, amount, { x, y: y - height - 8 });
    if (kind !== 'heal') this.#puppets.get(fighter)?.flash();
  }

  /** Shows a trade where it was made. */
  showTrade({ battle }: Game, { hex, gold }: Answer): void {
    if (!hex || gold === undefined) return;
    const { x, y } = standingPlace(hex);
    battle.projectiles.impacts.play('smoke_puff', { x, y: y - 16 });
    this.numbers.show(hex, 'gold', gold, { x, y: y - 50 });
  }

  /** The creature whose body is at a point of the board: of several, the one in front. */
  fighterAt(point: Vector): Fighter | undefined {
    const touched = [...this.#puppets.values()].filter((each) => each.fighter.alive && each.covers(point));
    return touched.sort((a, b) => b.fighter.position.y - a.fighter.position.y).at(0)?.fighter;
  }

  /** The hex that a point stands for. A head counts for its feet. */
  hexAt(point: Vector): Hex | undefined {
    return this.fighterAt(point)?.home ?? hexUnder(point);
  }

  draw(game: Game, pointing: Pointing, opening: Box, seconds: number): void {
    const { battle, campaign, hand, phase } = game;
    const action = battle.fighters.filter(({ alive }) => alive).map(({ position }) => position);
    const glide = isReducedMotion() && phase !== 'fighting' ? Infinity : seconds;
    this.camera.update(glide, opening, devicePixelRatio, phase === 'placing' ? undefined : action);
    this.#fitCanvas(battle.projectiles.shake);
    this.#showLand(campaign.round.land);
    this.#cast(battle.fighters);
    for (const puppet of this.#puppets.values()) puppet.draw(seconds, this.camera.zoom);
    this.#bars.visible = phase !== 'placing';

    const picked = battle.fighters.find(({ home }) => home === hand.picked);
    this.#ring.visible = picked !== undefined;
    if (picked) this.#ring.position.copyFrom(picked.position);
    this.#marks.graphics.visible = this.#ghost.visible = phase === 'placing';
    if (phase === 'placing') this.#guide(game, pointing);
    // At high speed the numbers hurry, but not so much that none can be read.
    this.numbers.draw(
      battle.fighting && game.progress.saved.speed > 1 ? 1.5 * seconds : seconds,
      this.camera,
    );
    this.#kit.app.render();
  }

  /** Shows what a tap or a drop would put under the cursor, and how far that or the picked creature shoots. */
  #guide({ campaign, hand }: Game, { cursor, carried }: Pointing): void {
    const team = cursor && campaign.sideOf(cursor);
    const held = campaign.standingOn(hand.held);
    const isVacant = team !== undefined && !campaign.standingOn(cursor);
    const offered = held?.creature ?? (hand.card.cost <= campaign.gold ? hand.card : undefined);
    const coming = carried?.creature ?? (isVacant ? offered : undefined);

    this.#ghost.visible = coming !== undefined;
    if (coming) {
      const side = team ?? held?.team ?? 0;
      const texture = this.#kit.assets.costume(coming, side).clips.idle[0];
      Object.assign(this.#ghost, { texture, anchor: texture.defaultAnchor, alpha: carried ? 1 : 0.55 });
      this.#ghost.position.copyFrom(carried?.feet ?? standingPlace(cursor!));
      this.#ghost.scale.x = side === 0 ? 1 : -1;
    }
    for (const { fighter, sprite } of this.#puppets.values())
      sprite.alpha = carried && fighter.home === held?.hex ? 0.35 : 1;

    const shown =
      coming && cursor && team !== undefined
        ? { hex: cursor, creature: coming }
        : (campaign.standingOn(hand.picked) ?? campaign.standingOn(cursor));
    const reach: Reach | undefined = shown && { from: shown.hex, range: shown.creature.range };
    const marked = [campaign.round, cursor, reach?.from, reach?.range];
    if (marked.some((each, index) => each !== this.#marked[index])) this.#marks.draw(campaign, reach, cursor);
    this.#marked = marked;
  }

  #cast(fighters: readonly Fighter[]): void {
    if (fighters.length === this.#puppets.size && fighters.every((each) => this.#puppets.has(each))) return;
    for (const puppet of this.#puppets.values()) puppet.destroy();
    this.#puppets.clear();
    for (const fighter of fighters) {
      const puppet = new Puppet(fighter, this.#kit.assets.costume(fighter.creature, fighter.team));
      this.#puppets.set(fighter, puppet);
      this.#bodies.addChild(puppet.sprite);
      this.#bars.addChild(puppet.bar);
    }
  }

  #showLand(land: Land): void {
    if (land === this.#land) return;
    const old = this.#land && this.#backdrop.texture;
    this.#land = land;
    this.#backdrop.texture = Texture.from({
      resource: paintBackdrop(this.#kit.assets, land),
      scaleMode: 'nearest',
    });
    old?.destroy(true);
  }

  #fitCanvas(shake: Readonly<Vector>): void {
    const { renderer, stage } = this.#kit.app;
    const { zoom, restingZoom, origin } = this.camera;
    // Coarse screens show uneven art pixels. There it draws whole ones, and the browser scales them down smoothly.
    const fineness = restingZoom * devicePixelRatio;
    const extra = devicePixelRatio < 2 && fineness > 0.5 ? Math.ceil(fineness - 0.001) / fineness : 1;
    const resolution = devicePixelRatio * extra;
    const size = `${innerWidth} ${innerHeight} ${resolution}`;
    if (size !== this.#canvasSize) renderer.resize(innerWidth, innerHeight, resolution);
    this.#canvasSize = size;

    const snap = (value: number): number => Math.round(value * resolution) / resolution;
    stage.scale.set(zoom);
    stage.position.set(snap(origin.x + shake.x * zoom), snap(origin.y + shake.y * zoom));
  }
}
