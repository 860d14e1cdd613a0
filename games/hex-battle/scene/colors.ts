export const INK = 0x1a1226;
export const WHITE = 0xfffdf2;
export const GOLD = 0xffd048;
export const TEAM_COLORS = [0x3d94f5, 0xf5553d];
