// The words by which level designers mark things. Each pattern is matched against one word of a name.

const word = (pattern: string): RegExp =>
  new RegExp(`^(?:${pattern.trim().split(/\s+/).join('|')})(?:e?s)?$`);

const SOLID = word(`
  (?:is|has|tile|map|wall)?(?:[ck]ol+is+(?:i?on|ao|oe)|col+id(?:e|er|ing|able|eable|ible))s?(?:layer|map|tile|object|box)?
  (?:is)?(?:solid|wall|obstacle)s?(?:layer|map|tile|object)?
  block(?:ing|ed|er) impass[ai]ble unwalkable nonwalkable barrier`);
const WALL = word('wall');
const NEGATION = word('no non not un without ignore disable disabled');
const WALKABLE = word('(?:is)?walkable passable');
const BRIDGE = word('bridge drawbridge');
const SENSOR = word('(?:is)?sensor (?:is)?trigger');
/** What can be shot across and seen across. */
const LOW = word('water pit lava hole chasm abyss river lake pond sea ocean');
/** Solid when seen from the side, and walked on when seen from above. */
const GROUND = word('dirt earth sand ice ground floor terrain land');
/** What an obstacle is, or is made of, or a name that says nothing. */
const SCENERY = word(`
  stone rock brick wood metal steel concrete ceiling cliff mountain
  platform slope ramp ledge edge border bound boundary limit fence hedge tree trunk stump bush boulder pillar column
  house building tower statue well fountain table barrel crate furniture block box static body
  rect rectangle polygon poly polyline line circle ellipse shape object tile value default unnamed`);
/** What is met in a solid layer, or hung on a wall, and is not an obstacle. */
const OTHER = word(`
  player hero enemy enemie monster mob npc zombie boss spawn spawner spawnpoint start exit goal checkpoint
  portal warp teleport teleporter trigger sensor event zone camera ladder stair rope spike hazard trap
  coin gem item pickup collect[ai]ble powerup key switch lever button torch torche light lamp
  deco decor decoration decorative detail shadow top background bg`);

/** `MAP_COLLISION_LAYER`, `isSolid` and `Walls 2` each have several words. Numbers are none. */
function wordsOf(name: string): string[] {
  const spaced = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** What a name says of a thing. */
export interface Meaning {
  solid: boolean;
  /** It says outright that the thing is not solid: `no_collision`. */
  open: boolean;
  walkable: boolean;
  bridge: boolean;
  sensor: boolean;
  low: boolean;
  ground: boolean;
  /** It is a name that an obstacle may have. */
  scenery: boolean;
  other: boolean;
}

export function meaningOf(name: string): Meaning {
  const words = wordsOf(name);
  const isNegated = (at: number): boolean => at > 0 && NEGATION.test(words[at - 1]);
  const has = (pattern: RegExp): boolean => words.some((each, at) => pattern.test(each) && !isNegated(at));
  const denies = (pattern: RegExp): boolean => words.some((each, at) => pattern.test(each) && isNegated(at));
  // `wall_top` is the upper wall, and `Wall_tops` is art that is drawn over walls.
  const other = words.some((each) => OTHER.test(each) && each !== 'top');
  const onlyWall = words.every((each) => WALL.test(each) || !SOLID.test(each));
  const low = has(LOW);
  return {
    solid: (has(SOLID) && !(onlyWall && other)) || denies(WALKABLE),
    open: denies(SOLID) || words.some((each) => /^non?/.test(each) && SOLID.test(each.replace(/^non?/, ''))),
    walkable: has(WALKABLE),
    bridge: has(BRIDGE),
    sensor: has(SENSOR),
    low,
    ground: has(GROUND),
    scenery: !other && (words.length === 0 || low || has(GROUND) || has(SCENERY)),
    other,
  };
}
