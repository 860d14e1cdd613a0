/** Blue (0) holds the left end of the lane, red (1) the right. */
export type Team = 0 | 1;
export const TEAMS: readonly Team[] = [0, 1];
/** The camps' team: an enemy to both sides. */
export const NEUTRAL = 2;

export function enemyOf(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** The sign of x toward the enemy's base. */
export function forward(team: Team): 1 | -1 {
  return team === 0 ? 1 : -1;
}
