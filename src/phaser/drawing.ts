import Phaser from 'phaser';
import type { Pen } from '../stage/index.js';

/** The corners on each quarter of an ellipse. */
const STEPS = 10;

/** A `Graphics` that takes the stage's strokes, and a tint. */
export class PhaserDrawing extends Phaser.GameObjects.Graphics implements Pen {
  /** Each colour as it was given, and its place among the commands. */
  private colors: [at: number, color: number][] = [];
  private tint = 0xffffff;
  /** The next shape begins a new path. */
  private isInked = true;

  override clear(): this {
    this.colors = [];
    this.isInked = true;
    return super.clear();
  }

  override moveTo(x: number, y: number): this {
    if (this.isInked) this.beginPath();
    this.isInked = false;
    return super.moveTo(x, y);
  }

  poly(coordinates: number[], closed = true): this {
    this.moveTo(coordinates[0], coordinates[1]);
    for (let at = 2; at < coordinates.length; at += 2) this.lineTo(coordinates[at], coordinates[at + 1]);
    return closed ? this.closePath() : this;
  }

  rect(x: number, y: number, width: number, height: number): this {
    return this.poly([x, y, x + width, y, x + width, y + height, x, y + height]);
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number): this {
    return this.round(x + width / 2, y + height / 2, width / 2 - radius, height / 2 - radius, radius, radius);
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number): this {
    return this.round(x, y, 0, 0, radiusX, radiusY);
  }

  override fill({ color = 0xffffff, alpha = 1 } = {}): this {
    this.fillStyle(color, alpha);
    this.ink(color);
    return this.fillPath();
  }

  override stroke({ color = 0xffffff, alpha = 1, width = 1 } = {}): this {
    this.lineStyle(width, color, alpha);
    this.ink(color);
    return this.strokePath();
  }

  setTint(tint: number): void {
    if (tint === this.tint) return;
    this.tint = tint;
    for (const [at, color] of this.colors) this.commandBuffer[at] = multiply(color, tint);
  }

  /** A style's command ends with its colour and its alpha. */
  private ink(color: number): void {
    const at = this.commandBuffer.length - 2;
    this.colors.push([at, color]);
    this.commandBuffer[at] = multiply(color, this.tint);
    this.isInked = true;
  }

  /** Four quarters of an ellipse, held apart by straight sides. */
  private round(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    radiusX: number,
    radiusY: number,
  ): this {
    const coordinates = [];
    for (let quarter = 0; quarter < 4; quarter++) {
      const middleX = x + (quarter % 3 === 0 ? halfWidth : -halfWidth);
      const middleY = y + (quarter < 2 ? halfHeight : -halfHeight);
      // Where the next side has no length, the next quarter begins on this one's last corner.
      const last = (quarter % 2 === 0 ? halfWidth : halfHeight) > 0 ? STEPS : STEPS - 1;
      for (let step = 0; step <= last; step++) {
        const angle = ((quarter + step / STEPS) * Math.PI) / 2;
        coordinates.push(middleX + radiusX * Math.cos(angle), middleY + radiusY * Math.sin(angle));
      }
    }
    return this.poly(coordinates);
  }
}

function multiply(color: number, tint: number): number {
  const channel = (shift: number): number =>
    ((((color >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
