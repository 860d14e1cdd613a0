import { show } from '../../base/index.js';
import type { Field } from '../../sheets/internal.js';
import { colorOf, opacityOf, pixels } from '../fields.js';
import type { LevelBackdrop, LevelLayer } from '../level.js';
import type { Reading } from '../reading.js';
import { readProperties } from './labels.js';

const BLEND_MODES = ['normal', 'add', 'multiply', 'screen'] as const;

/** How a layer or a group is drawn, with what it takes from the group that holds it. */
export function readLook(layer: Field, parent: LevelLayer, reading: Reading): LevelLayer {
  const name = layer.get('name').text('');
  const tint = colorOf(layer.get('tintcolor')) ?? { rgb: 0xffffff, alpha: 1 };
  const mode = layer.get('mode').text('normal');
  const blendMode = BLEND_MODES.find((known) => known === mode);
  if (!blendMode) reading.notes.add(`layer ${show(name)} is drawn without its blend mode, ${show(mode)}`);
  // Before Tiled 0.15, an image layer had an x and a y in place of an offset.
  const isOldImage =
    layer.get('type').value === 'imagelayer' &&
    !layer.get('offsetx').present &&
    !layer.get('offsety').present;
  const offset = (axis: 'x' | 'y'): number =>
    parent.offset[axis] + pixels(layer.get(isOldImage ? axis : `offset${axis}`), 0);
  const factor = (axis: 'x' | 'y'): number =>
    parent.parallax.factor[axis] * pixels(layer.get(`parallax${axis}`), 1);
  return {
    ...parent,
    name,
    properties: readProperties(layer.get('properties')),
    visible: parent.visible && layer.get('visible').flag(true),
    opacity: parent.opacity * opacityOf(layer.get('opacity')) * tint.alpha,
    tint: multiplyColors(parent.tint, tint.rgb),
    blendMode: blendMode && blendMode !== 'normal' ? blendMode : parent.blendMode,
    offset: { x: offset('x'), y: offset('y') },
    parallax: { factor: { x: factor('x'), y: factor('y') }, origin: parent.parallax.origin },
  };
}

export function readBackdrop(layer: Field, reading: Reading): LevelBackdrop | undefined {
  const [width, height] = [pixels(layer.get('imagewidth'), 0), pixels(layer.get('imageheight'), 0)];
  const image = reading.image(layer.get('image'), width, height, colorOf(layer.get('transparentcolor'))?.rgb);
  const [repeatX, repeatY] = [layer.get('repeatx').flag(), layer.get('repeaty').flag()];
  return image && { image, scale: { x: 1, y: 1 }, repeatX, repeatY };
}

function multiplyColors(a: number, b: number): number {
  const channel = (shift: number): number =>
    Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
