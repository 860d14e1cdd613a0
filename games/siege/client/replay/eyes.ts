import type { Replay } from 'hitframe/sync';
import { button, el } from '../../../shared/dom.js';
import { TEAMS } from '../../rules/teams.js';
import { TEAM_NAMES } from '../cast.js';

/** Chooses whose eyes a replay is watched through. */
export function eyesSwitch(replay: Pick<Replay, 'setTeam'>): HTMLElement {
  const buttons = [undefined, ...TEAMS].map((team, index) => {
    const choose = (): void => {
      replay.setTeam(team);
      press(index);
    };
    return button('plain', choose, team === undefined ? 'All' : TEAM_NAMES[team]);
  });
  const press = (chosen: number): void => {
    for (const [index, each] of buttons.entries()) each.ariaPressed = String(index === chosen);
  };
  press(0);
  return el('div', '', 'Seen by', ...buttons);
}
