import type { Sheet } from '../sheet/aseprite.js';
import { archer } from './archer.js';
import { brute } from './brute.js';
import { ghoul } from './ghoul.js';
import { hero } from './hero.js';
import { iconSheet } from './icons.js';
import { king } from './king.js';

export const BARROW = 'games/barrow/assets';

export function barrowSheets(folder: string): Sheet[] {
  return [
    ...[hero, ghoul, archer, brute, king].flatMap((figure) => figure.sheets(folder)),
    iconSheet(folder),
  ];
}
