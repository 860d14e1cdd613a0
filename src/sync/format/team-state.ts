// What is set for one team lies among the game's state, under a key that no game would use.

const MARK = '\0';

export function teamKey(team: number | undefined, key: string): string {
  return team === undefined ? key : `${MARK}${team}${MARK}${key}`;
}

export function readTeamKey(stored: string): { team: number | undefined; key: string } {
  if (!stored.startsWith(MARK)) return { team: undefined, key: stored };
  const end = stored.indexOf(MARK, 1);
  return { team: Number(stored.slice(1, end)), key: stored.slice(end + 1) };
}

/** The state as those who `hear` a team see it: a team's value stands in for the public one. */
export function stateFor(
  state: ReadonlyMap<string, string>,
  hears: (team: number) => boolean,
): Map<string, string> {
  const seen = new Map<string, string>();
  for (const [stored, json] of state) {
    const { team, key } = readTeamKey(stored);
    if (team === undefined ? !seen.has(key) : hears(team)) seen.set(key, json);
  }
  return seen;
}
