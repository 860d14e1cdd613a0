import { el } from '../../shared/dom.js';
import type { Device, Slot } from './buttons.js';

export const SLOT_NAMES: Record<Slot, string> = {
  sword: 'Sword',
  bow: 'Bow',
  dodge: 'Dodge',
  raise: 'Raise',
};

export const BINDINGS: Record<Device, Record<Slot, string>> = {
  mouse: { sword: 'Click', bow: 'R-click', dodge: 'Space', raise: 'E' },
  keys: { sword: 'J / Click', bow: 'K / R-click', dodge: 'Space', raise: 'E' },
  pad: { sword: 'X', bow: 'Y', dodge: 'A', raise: 'B' },
  touch: SLOT_NAMES,
};

export function helpTable(): HTMLElement {
  const rows = [
    ['', 'Keys and mouse', 'Gamepad', 'Touch'],
    ['Walk', 'WASD or arrows', 'Left stick', 'Drag anywhere'],
    ['Sword: three in a row', 'Click or J', 'X or RT', 'Tap or hold'],
    ['Bow: hold to charge', 'Right click or K', 'Y or LT', 'Hold, let go'],
    ['Dodge through a blow', 'Space or L', 'A or LB', 'Tap'],
    ['Raise a fallen friend', 'E', 'B', 'Tap'],
  ];
  return el(
    'table',
    'help',
    ...rows.map((cells, row) =>
      el('tr', '', ...cells.map((text, column) => el(row === 0 || column === 0 ? 'th' : 'td', '', text))),
    ),
  );
}
