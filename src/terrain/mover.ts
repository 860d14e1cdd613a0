import { type Bounds, RoundedBox, type Vector } from '../collision/index.js';
import { Box, clamp, lengthOf } from './box.js';
import { Floor, freeTrapezoids } from './floor/floor.js';
import { piecesAround } from './floor/outline.js';
import { skinAt, WALKING } from './piece.js';
import { Hit, NO_OBSTACLE, Probe } from './probe.js';
import type { Tree } from './tree.js';
import { findRoom, girthOf } from './walker.js';

/** A move turns along at most this many surfaces. What is left of it is dropped. */
const MOST_SLIDES = 4;
/** Pushes out of one wall after another, before the way out is worked out in full. */
const MOST_PUSHES = 4;
/** In depths: a way out that is this short is not worth bettering. */
const NEAR_EXIT = 1.5;

/** Moves a body among the obstacles that block walking, and within the bounds. */
export class Mover {
  private readonly bounds: Readonly<Bounds> | undefined;
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  private readonly room = new Box();
  private readonly body = new RoundedBox();
  private readonly rest = new RoundedBox();

  constructor(bounds: Readonly<Bounds> | undefined) {
    this.bounds = bounds;
  }

  slide(tree: Tree | undefined, given: RoundedBox, move: Readonly<Vector>): boolean {
    const { body, rest, hit } = this;
    let isHindered = this.evict(tree, given);
    rest.x = move.x;
    rest.y = move.y;
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      this.probe.cast(tree, body, rest, WALKING, NO_OBSTACLE, true, hit);
      const isStopped = this.meetsBounds() || hit.obstacleId !== NO_OBSTACLE;
      body.x += rest.x * hit.t;
      body.y += rest.y * hit.t;
      this.keepInRoom();
      if (!isStopped) break;
      isHindered = true;
      const along = (rest.y * hit.normalX - rest.x * hit.normalY) * (1 - hit.t);
      rest.x = -hit.normalY * along;
      rest.y = hit.normalX * along;
      // In a corner, the second wall would send it back.
      if (rest.x * move.x + rest.y * move.y <= 0) break;
    }
    given.x = body.x;
    given.y = body.y;
    return isHindered;
  }

  evict(tree: Tree | undefined, given: RoundedBox): boolean {
    const { body } = this;
    findRoom(this.bounds, given, this.room);
    body.halfWidth = given.halfWidth;
    body.halfHeight = given.halfHeight;
    // A body of no size could come to rest on a wall of no thickness, and forget its side.
    const leastGirth = 8 * skinAt(Math.abs(given.x) + Math.abs(given.y));
    body.radius = given.radius + Math.max(leastGirth - girthOf(given), 0);
    this.startAt(given);
    if (tree && !this.pushOut(tree, given)) {
      this.startAt(given);
      this.findWayOut(tree);
    }
    const hasMoved = body.x !== given.x || body.y !== given.y;
    given.x = body.x;
    given.y = body.y;
    return hasMoved;
  }

  /** The quick way, which serves at a wall and in a square corner. False if it finds no short way out. */
  private pushOut(tree: Tree, start: RoundedBox): boolean {
    const { body, probe } = this;
    if (!probe.findOverlap(tree, body, WALKING, NO_OBSTACLE)) return true;
    const farthest = NEAR_EXIT * probe.depth + lengthOf(body.x - start.x, body.y - start.y);
    for (let pushes = 0; pushes < MOST_PUSHES && probe.depth < Infinity; pushes++) {
      body.x += probe.normalX * probe.depth;
      body.y += probe.normalY * probe.depth;
      this.keepInRoom();
      if (probe.findOverlap(tree, body, WALKING, NO_OBSTACLE)) continue;
      return lengthOf(body.x - start.x, body.y - start.y) <= farthest;
    }
    return false;
  }

  /** Maps the floor in a growing window until it holds a free place. If the room has none, the body stays. */
  private findWayOut(tree: Tree): void {
    const { body, room, rest, hit } = this;
    const { x, y } = body;
    for (let reach = Math.max(girthOf(body) / 4, 0.01); ; reach *= 2) {
      const skin = skinAt(Math.abs(x) + Math.abs(y));
      const window = new Box(
        Math.max(x - reach, room.left - skin),
        Math.max(y - reach, room.top - skin),
        Math.min(x + reach, room.right + skin),
        Math.min(y + reach, room.bottom + skin),
      );
      const isAll = reach >= Math.max(x - room.left, room.right - x, y - room.top, room.bottom - y);
      const floor = new Floor(freeTrapezoids(piecesAround(tree, window, body), body, window));
      let shortest = isAll ? Infinity : reach;
      let exit: Vector | undefined;
      for (let cell = 0; cell < floor.count; cell++) {
        floor.nearestIn(cell, body, rest);
        const distance = lengthOf(rest.x - x, rest.y - y);
        if (distance >= shortest) continue;
        shortest = distance;
        exit = { x: rest.x, y: rest.y };
      }
      if (exit) {
        // The floor keeps a margin from the walls. Close it.
        this.startAt(exit);
        rest.x = x - body.x;
        rest.y = y - body.y;
        this.probe.cast(tree, body, rest, WALKING, NO_OBSTACLE, true, hit);
        body.x += rest.x * hit.t;
        body.y += rest.y * hit.t;
      }
      if (exit || isAll) return;
    }
  }

  /** Whether the rest of the move leaves the room before `hit`. If so, that is the hit. */
  private meetsBounds(): boolean {
    const { body, rest, room, hit } = this;
    const endX = body.x + rest.x;
    const endY = body.y + rest.y;
    const stopX = clamp(endX, room.left, room.right);
    const stopY = clamp(endY, room.top, room.bottom);
    const timeX = stopX === endX ? 1 : (stopX - body.x) / rest.x;
    const timeY = stopY === endY ? 1 : (stopY - body.y) / rest.y;
    if (Math.min(timeX, timeY) >= hit.t) return false;
    hit.t = Math.min(timeX, timeY);
    hit.normalX = timeX <= timeY ? -Math.sign(rest.x) : 0;
    hit.normalY = timeX <= timeY ? 0 : -Math.sign(rest.y);
    return true;
  }

  private startAt(point: Readonly<Vector>): void {
    this.body.x = point.x;
    this.body.y = point.y;
    this.keepInRoom();
  }

  private keepInRoom(): void {
    const { body, room } = this;
    body.x = clamp(body.x, room.left, room.right);
    body.y = clamp(body.y, room.top, room.bottom);
  }
}
