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
  [130, 660], [300, 590], [470, 680], [640, 560], [800, 640], [1010, 600], [1160, 720], [1290, 580],
  [1450, 660], [1620, 520], [1720, 690], [2130, 640], [2230, 480], [2440, 660], [2580, 540], [2740, 690],
  [220, 330], [520, 240], [830, 360], [1100, 190], [1340, 350], [1560, 170], [2260, 170], [2500, 300],
  [150, 1380], [340, 1450], [520, 1350], [720, 1440], [900, 1340], [1090, 1430], [1330, 1330], [1500, 1450],
  [1700, 1350], [1930, 1470], [2060, 1330], [2560, 1380], [2700, 1520], [2880, 1350],
  [260, 1740], [600, 1830], [900, 1690], [1230, 1800], [1560, 1720], [1860, 1850], [2720, 1820],
];

// prettier-ignore
const ROCKS = [
  [680, 760], [1300, 790], [2620, 140], [2700, 400], [1660, 330],
  [1210, 1230], [2700, 1230], [2020, 1680], [2560, 1680], [2900, 1660],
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
