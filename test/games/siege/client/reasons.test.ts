import { expect, test } from 'vitest';
import { describeBlow, whyNoRank } from '../../../../games/siege/client/hud/reasons.js';
import type { FatalBlow, SeatIdentity } from '../../../../games/siege/rules/protocol.js';

test.each([
  [2, 0, 'Q', 1, 'No rank point: each new level gives one'],
  [2, 1, 'R', 1, 'Its next rank needs level 6'],
  [12, 1, 'Q', 4, 'That ability is at its top rank'],
  [2, 1, 'Q', 1, undefined],
] as const)(
  'at level %i with %i points, ranking up %s from %i is answered: %s',
  (level, rankPoints, slot, rank, answer) => {
    expect(whyNoRank({ level, rankPoints }, slot, rank)).toBe(answer);
  },
);

const SEATS: SeatIdentity[] = [
  { team: 1, name: 'Ember Vex', driver: 'bot', champion: 'vex', unitId: 1 },
  { team: 1, name: 'Tester', driver: 'player', champion: 'magnus', unitId: 2 },
];

test.each<[string, FatalBlow]>([
  ['by the Dragon, with Fire Breath', { unitType: 'dragon', cause: 'ability', abilityId: 'dragon_breath' }],
  ['by an enemy Acolyte, with a basic attack', { unitType: 'caster_minion', cause: 'attack', abilityId: '' }],
  [
    'by Ember Vex, with Venom Dart',
    { unitType: 'vex', seat: 0, cause: 'effect', abilityId: 'vex_venom_dart' },
  ],
  ['by Tester (Magnus), with Kindling', { unitType: 'magnus', seat: 1, cause: 'effect', abilityId: '' }],
])('a champion was slain %s', (words, blow) => {
  expect(describeBlow(blow, SEATS)).toBe(words);
});
