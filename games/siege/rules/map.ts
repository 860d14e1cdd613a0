import type { Bounds, Placed, Vector } from 'hitframe';

/** Blue (0) holds the left end of the lane, red (1) the right. */
export type Team = 0 | 1;
export const TEAMS: readonly Team[] = [0, 1];
/** The camps' team: an enemy to both sides. */
export const NEUTRAL = 2;

export type TowerTier = 1 | 2 | 3;
export type CreatureId = 'gromp' | 'spider' | 'dragon';

export interface Base {
  /** Champions appear here, and heal within `radius`. */
  fountain: { position: Vector; radius: number };
  nexus: Vector;
  /** In the order in which they must fall. */
  towers: { tier: TowerTier; position: Vector }[];
  /** Where waves form up. */
  gate: Vector;
}

export interface CampSite {
  creature: CreatureId;
  position: Vector;
  /** Where each creature stands, from `position`. */
  spots: Vector[];
  /** The clearing. A creature drawn out of it gives up and walks home. */
  radius: number;
}

/** `position` is the foot of the trunk, or the middle of the rock. */
export type Obstacle = Placed & { kind: 'tree' | 'rock' };

export interface SiegeMap {
  bounds: Bounds;
  /** The road runs straight from one fountain to the other. `y` is its centre line. */
  lane: { y: number; width: number };
  /** By team. */
  bases: [Base, Base];
  camps: CampSite[];
  obstacles: Obstacle[];
}

const WIDTH = 6000;
const HEIGHT = 2000;
const LANE_Y = 1000;

// Only the left half is written out. The right half is its mirror image, so neither side is favoured.
const mirror = ({ x, y }: Vector): Vector => ({ x: WIDTH - x, y });

function base(place: (position: Vector) => Vector): Base {
  return {
    fountain: { position: place({ x: 200, y: LANE_Y }), radius: 190 },
    nexus: place({ x: 580, y: LANE_Y }),
    // Towers stand at the road's far edge, where they hide nobody who walks on it.
    towers: [
      { tier: 1, position: place({ x: 2300, y: LANE_Y - 100 }) },
      { tier: 2, position: place({ x: 1580, y: LANE_Y - 100 }) },
      { tier: 3, position: place({ x: 880, y: LANE_Y - 100 }) },
    ],
    gate: place({ x: 820, y: LANE_Y + 30 }),
  };
}

const ALONE: Vector[] = [{ x: 0, y: 0 }];
const BROOD: Vector[] = [
  { x: 0, y: -30 },
  { x: -40, y: 25 },
  { x: 40, y: 25 },
];

const SIDE_CAMPS: CampSite[] = [
  { creature: 'gromp', position: { x: 1900, y: 260 }, spots: ALONE, radius: 340 },
  { creature: 'spider', position: { x: 2300, y: 1740 }, spots: BROOD, radius: 340 },
];

// prettier-ignore
const TREES = [
  // The deep woods, north
  [220, 330], [520, 240], [830, 360], [1100, 190], [1340, 350], [1560, 170], [2260, 170], [2500, 300],
  [300, 590], [640, 560], [1010, 600], [1290, 580], [1620, 520], [2230, 480], [2580, 540],
  // The road's north verge
  [130, 690], [470, 700], [760, 690], [1090, 770], [1150, 735], [1390, 745], [1700, 730], [1760, 775],
  [2070, 770], [2130, 725], [2470, 745], [2535, 785], [2590, 730], [2810, 765],
  // Its south verge
  [150, 1380], [520, 1350], [900, 1320], [965, 1345], [1330, 1305], [1395, 1335], [1700, 1310], [1990, 1335],
  [2055, 1300], [2560, 1305], [2625, 1340], [2900, 1315],
  // The deep woods, south
  [340, 1450], [720, 1440], [1090, 1460], [1500, 1480], [1900, 1500], [2700, 1520],
  [260, 1740], [600, 1830], [900, 1690], [1230, 1800], [1560, 1720], [1860, 1850], [2720, 1820],
];

// prettier-ignore
const ROCKS = [
  [1660, 330], [2620, 140], [2700, 400], [680, 770], [1300, 800], [2740, 805],
  [1210, 1230], [1790, 1240], [2700, 1230], [2020, 1680], [2560, 1680], [2900, 1660],
];

function bothSides(kind: Obstacle['kind'], radius: number, points: number[][]): Obstacle[] {
  return points
    .flatMap(([x, y]) => [{ x, y }, mirror({ x, y })])
    .map((position) => ({ kind, position, collision: { type: 'circle', radius } }));
}

export const MAP: SiegeMap = {
  bounds: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
  lane: { y: LANE_Y, width: 280 },
  bases: [base((position) => position), base(mirror)],
  camps: [
    ...SIDE_CAMPS.flatMap((camp) => [camp, { ...camp, position: mirror(camp.position) }]),
    { creature: 'dragon', position: { x: WIDTH / 2, y: 260 }, spots: ALONE, radius: 380 },
  ],
  obstacles: [...bothSides('tree', 18, TREES), ...bothSides('rock', 24, ROCKS)],
};

export function enemyOf(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** The sign of x toward the enemy's base. */
export function forward(team: Team): 1 | -1 {
  return team === 0 ? 1 : -1;
}
