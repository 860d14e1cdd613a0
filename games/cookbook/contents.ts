import type { Order } from 'hitframe';
import type { Body } from './bodies.js';
import * as aura from './recipes/aura.js';
import * as blink from './recipes/blink.js';
import * as boomerang from './recipes/boomerang.js';
import * as burningGround from './recipes/burning-ground.js';
import * as chainLightning from './recipes/chain-lightning.js';
import * as cheatDeath from './recipes/cheat-death.js';
import * as delayedMeteor from './recipes/delayed-meteor.js';
import * as everyThirdHit from './recipes/every-third-hit.js';
import * as execute from './recipes/execute.js';
import * as fanOfArrows from './recipes/fan-of-arrows.js';
import * as hook from './recipes/hook.js';
import * as lifesteal from './recipes/lifesteal.js';
import * as markThenDetonate from './recipes/mark-then-detonate.js';
import * as resetOnAKill from './recipes/reset-on-a-kill.js';
import * as spellShield from './recipes/spell-shield.js';
import * as stackingPoison from './recipes/stacking-poison.js';
import * as summon from './recipes/summon.js';
import * as swapPlaces from './recipes/swap-places.js';
import * as taunt from './recipes/taunt.js';
import * as thorns from './recipes/thorns.js';
import * as toggle from './recipes/toggle.js';
import * as trap from './recipes/trap.js';
import * as turret from './recipes/turret.js';
import * as wall from './recipes/wall.js';
import type { Actor, Scene } from './scene.js';

export interface Entry extends Scene {
  /** Its file in recipes/, less the extension. */
  name: string;
  title: string;
  about: string;
  /** Shown with what its rule deals or heals. */
  callout?: string;
  closeUp?: boolean;
}

const onTeam =
  (team: number) =>
  (body: Body, x: number, y: number, more?: Partial<Actor>): Actor => ({
    body,
    team,
    position: { x, y },
    ...more,
  });
const blue = onTeam(0);
const red = onTeam(1);

const STOP: Order = { type: 'stop' };
const attack = (targetId: number): Order => ({ type: 'attack', targetId });
const move = (x: number, y: number): Order => ({ type: 'move', position: { x, y } });
const cast = (x: number, y: number): Order => ({ type: 'cast', slot: 'Q', position: { x, y } });
const castAt = (targetId: number): Order => ({ type: 'cast', slot: 'Q', targetId });
const CAST: Order = { type: 'cast', slot: 'Q' };

export const CONTENTS: readonly Entry[] = [
  {
    name: 'lifesteal',
    title: 'Lifesteal',
    about: 'Attacks heal for half of the damage that they deal.',
    callout: 'LIFESTEAL',
    closeUp: true,
    seconds: 4.5,
    actors: [blue('rogue', -45, 0, { recipe: lifesteal, health: 150 }), red('golem', 45, 0)],
    script: [[0.5, 1, attack(2)]],
  },
  {
    name: 'thorns',
    title: 'Thorns',
    about: 'An attacker takes back half of the damage that it deals.',
    callout: 'THORNS',
    closeUp: true,
    seconds: 4.5,
    actors: [blue('golem', -45, 0, { recipe: thorns }), red('rogue', 45, 0)],
    script: [[0.5, 2, attack(1)]],
  },
  {
    name: 'execute',
    title: 'Execute',
    about: 'A blow that leaves its victim at 40% of its health or less kills it.',
    callout: 'EXECUTE',
    closeUp: true,
    seconds: 4.5,
    actors: [
      blue('knight', -50, 0, { recipe: execute, pose: 'warrior_slash' }),
      red('golem', 50, 0, { health: 270 }),
    ],
    script: [
      [0.5, 1, castAt(2)],
      [2, 1, castAt(2)],
    ],
  },
  {
    name: 'cheat-death',
    title: 'Cheat death',
    about: 'Once a minute, a killing blow heals instead, and nothing can hurt for a moment.',
    callout: 'SECOND WIND',
    closeUp: true,
    seconds: 6.5,
    actors: [blue('rogue', -45, 0, { recipe: cheatDeath, health: 60 }), red('golem', 45, 0)],
    script: [[0.5, 2, attack(1)]],
  },
  {
    name: 'every-third-hit',
    title: 'Every third hit',
    about: 'Each third attack deals more, and stuns.',
    callout: 'BASH',
    closeUp: true,
    seconds: 4.4,
    actors: [blue('knight', -60, 0, { recipe: everyThirdHit }), red('golem', 60, 0)],
    script: [[0.5, 1, attack(2)]],
  },
  {
    name: 'reset-on-a-kill',
    title: 'Reset on a kill',
    about: 'A dagger has a long cooldown, which any kill ends.',
    seconds: 5.5,
    actors: [
      blue('rogue', -170, 0, { recipe: resetOnAKill, pose: 'vex_venom_dart' }),
      red('footman', 60, -70),
      red('footman', 90, 80),
      red('golem', 180, 0),
    ],
    script: [
      [0.5, 1, castAt(2)],
      [1.75, 1, castAt(3)],
      [3, 1, castAt(4)],
    ],
  },
  {
    name: 'stacking-poison',
    title: 'Stacking poison',
    about: 'Each dart adds a stack, up to three, and renews them all. The poison keeps its beat.',
    seconds: 5.5,
    actors: [
      blue('rogue', -130, 0, { recipe: stackingPoison, pose: 'vex_venom_dart' }),
      red('golem', 130, 0),
    ],
    script: [
      [0.5, 1, castAt(2)],
      [1.3, 1, castAt(2)],
      [2.1, 1, castAt(2)],
      [2.9, 1, castAt(2)],
    ],
  },
  {
    name: 'spell-shield',
    title: 'Spell shield',
    about: 'The next enemy ability is cancelled whole: its damage and its effects.',
    seconds: 5,
    actors: [
      blue('knight', -130, 0, { recipe: spellShield, pose: 'warrior_guard' }),
      red('rogue', 130, 0, { recipe: stackingPoison, pose: 'vex_venom_dart' }),
    ],
    script: [
      [0.5, 1, CAST],
      [1.25, 2, castAt(1)],
      [2.5, 2, castAt(1)],
    ],
  },
  {
    name: 'chain-lightning',
    title: 'Chain lightning',
    about: 'A bolt leaps to three more enemies, and never to the same one twice.',
    seconds: 3,
    actors: [
      blue('mage', -200, 0, { recipe: chainLightning, pose: 'mage_lightning' }),
      red('footman', -10, 10),
      red('footman', 60, -70),
      red('footman', 160, -10),
      red('footman', 110, 90),
      red('footman', 220, 100),
    ],
    script: [[0.5, 1, castAt(2)]],
  },
  {
    name: 'boomerang',
    title: 'Boomerang',
    about: 'It strikes everyone in its path on the way out, and again on the way back.',
    seconds: 3.2,
    actors: [
      blue('rogue', -190, 0, { recipe: boomerang, pose: 'vex_venom_dart' }),
      red('footman', -10, -10),
      red('footman', 100, -10),
    ],
    script: [[0.5, 1, cast(200, -28)]],
  },
  {
    name: 'fan-of-arrows',
    title: 'Fan of arrows',
    about: 'Five arrows fly at once. Each stops at the first enemy that it meets.',
    seconds: 4,
    actors: [
      blue('archer', -190, 20, { recipe: fanOfArrows, pose: 'elara_piercing_arrow' }),
      red('footman', 60, -85),
      red('footman', 130, 5),
      red('footman', 60, 105),
    ],
    script: [
      [0.5, 1, cast(200, -12)],
      [2.25, 1, cast(200, -12)],
    ],
  },
  {
    name: 'hook',
    title: 'Hook',
    about: 'The first enemy that it meets is dragged to the caster.',
    seconds: 3.2,
    actors: [blue('golem', -160, 0, { recipe: hook, pose: 'gorath_boulder' }), red('archer', 160, 0)],
    script: [[0.5, 1, cast(160, -34)]],
  },
  {
    name: 'blink',
    title: 'Blink',
    about:
      'The caster vanishes and appears at a point, on the frame of its signal. The rule tells clients where it was.',
    seconds: 3.5,
    actors: [blue('rogue', -180, 40, { recipe: blink, pose: 'vex_frenzy' }), red('golem', -40, 20)],
    script: [
      [0.75, 1, cast(90, -40)],
      [2, 1, cast(190, 80)],
    ],
  },
  {
    name: 'swap-places',
    title: 'Swap places',
    about: 'The caster and any other unit change places.',
    seconds: 4,
    actors: [blue('mage', -140, 30, { recipe: swapPlaces, pose: 'mage_frost_nova' }), red('golem', 140, -10)],
    script: [
      [0.75, 1, castAt(2)],
      [2.5, 1, castAt(2)],
    ],
  },
  {
    name: 'trap',
    title: 'Trap',
    about: 'It lies in wait, and roots the first enemy to step on it.',
    seconds: 5,
    actors: [blue('archer', -180, 0, { recipe: trap, pose: 'elara_mend' }), red('rogue', 220, 10)],
    script: [
      [0.5, 1, cast(0, 0)],
      [1, 2, move(-100, 10)],
    ],
  },
  {
    name: 'delayed-meteor',
    title: 'Delayed meteor',
    about: 'A warning fills, and then it lands on whoever has stayed.',
    seconds: 4.2,
    actors: [
      blue('mage', -190, 0, { recipe: delayedMeteor, pose: 'mage_meteor' }),
      red('golem', 50, 20),
      red('rogue', 125, 30),
    ],
    script: [
      [0.5, 1, cast(80, 0)],
      [1.25, 3, move(225, 70)],
    ],
  },
  {
    name: 'burning-ground',
    title: 'Burning ground',
    about: 'A fireball sets the ground alight where it lands.',
    seconds: 5,
    actors: [
      blue('mage', -190, 0, { recipe: burningGround, pose: 'mage_fireball' }),
      red('golem', 50, 20),
      red('rogue', 120, 30),
    ],
    script: [
      [0.5, 1, cast(80, 0)],
      [2, 3, move(225, 70)],
    ],
  },
  {
    name: 'aura',
    title: 'Aura',
    about: 'Allies are healed and armoured for exactly as long as they are near the caster.',
    seconds: 7.5,
    actors: [
      blue('archer', -150, 10, { recipe: aura, pose: 'elara_sanctuary' }),
      blue('knight', -190, 70, { health: 150 }),
      blue('rogue', 170, -20, { health: 150 }),
    ],
    script: [
      [0.5, 1, CAST],
      [2.5, 1, move(110, 10)],
    ],
  },
  {
    name: 'taunt',
    title: 'Taunt',
    about: 'Enemies nearby must attack the caster. Then they take up their own orders again.',
    seconds: 6,
    actors: [
      blue('golem', -40, 70, { recipe: taunt, pose: 'gorath_quake' }),
      blue('mage', -170, -50),
      red('archer', 120, -20),
    ],
    script: [
      [0.25, 3, attack(2)],
      [1.5, 1, CAST],
    ],
  },
  {
    name: 'summon',
    title: 'Summon',
    about: 'Three spiders guard a place for four seconds.',
    seconds: 6,
    actors: [
      blue('mage', -190, 0, { recipe: summon, pose: 'mage_frost_nova', summons: 'spider' }),
      red('golem', 80, 0),
    ],
    script: [[0.5, 1, cast(-40, 0)]],
  },
  {
    name: 'turret',
    title: 'Turret',
    about: 'A tower shoots at whoever comes in range, until it crumbles.',
    seconds: 6,
    actors: [
      blue('golem', -200, 60, { recipe: turret, pose: 'gorath_stoneskin', summons: 'tower' }),
      red('footman', 150, -10),
      red('footman', 240, 100),
    ],
    script: [
      [0.5, 1, cast(-70, 50)],
      [1, 3, move(110, 100)],
    ],
  },
  {
    name: 'wall',
    title: 'Wall',
    about: 'It rises across the aim, stops walkers and shots, and falls after three seconds.',
    seconds: 6.5,
    actors: [
      blue('golem', -170, 10, { recipe: wall, pose: 'gorath_slam' }),
      red('archer', 190, 10, { recipe: fanOfArrows, pose: 'elara_piercing_arrow' }),
      red('footman', 110, 50),
    ],
    script: [
      [0.5, 1, cast(0, 10)],
      [1.25, 2, cast(-170, -22)],
      [1.5, 3, move(-90, 60)],
      [4.25, 2, cast(-170, -22)],
    ],
  },
  {
    name: 'mark-then-detonate',
    title: 'Mark, then detonate',
    about: 'An orb marks an enemy. The next attack on it sets off a blast.',
    seconds: 4.2,
    actors: [
      blue('archer', -170, 0, { recipe: markThenDetonate, pose: 'elara_hush' }),
      red('golem', 110, 0),
      red('footman', 165, 45),
      red('footman', 60, 55),
    ],
    script: [
      [0.5, 1, castAt(2)],
      [2, 1, attack(2)],
      [3.75, 1, STOP],
    ],
  },
  {
    name: 'toggle',
    title: 'Toggle',
    about: 'A blizzard drains mana ahead of each strike, until it is turned off or none is left.',
    seconds: 6.5,
    actors: [
      blue('mage', -20, 10, { recipe: toggle, pose: 'mage_frost_nova', mana: 200 }),
      red('golem', 70, 20),
    ],
    script: [
      [0.5, 1, CAST],
      [1.75, 1, CAST],
      [3, 1, CAST],
    ],
  },
];
