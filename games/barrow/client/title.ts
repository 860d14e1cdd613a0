import { button, el } from '../../shared/dom.js';
import type { Room } from '../rules/dungeon.js';
import { helpTable } from './help.js';
import { preferences, savedRun } from './preferences.js';
import { primaryButton, showScreen } from './screen.js';

type WayToPlay = 'anew' | 'continue' | 'online';

/** The title screen. */
export function askHowToPlay(
  rooms: readonly Room[],
  query: URLSearchParams,
): Promise<{ way: WayToPlay; name: string }> {
  const isInvited = query.has('room');
  const name = Object.assign(el('input'), {
    type: 'text',
    placeholder: 'Your name',
    ariaLabel: 'Your name',
    maxLength: 24,
    value: preferences.recall('name', ''),
  });
  return new Promise((resolve) => {
    const choice = (way: WayToPlay, text: string): HTMLElement =>
      button('plain', () => resolve({ way, name: name.value }), text);
    const online = choice('online', isInvited ? 'Join' : 'Play with friends');
    const { room } = savedRun();
    const alone =
      room > 0 && rooms[room]
        ? [choice('continue', `Continue in ${rooms[room].name}`), choice('anew', 'Begin anew')]
        : [choice('anew', 'Play alone')];
    (isInvited || query.has('online') ? online : alone[0]).classList.add('primary');
    name.addEventListener('input', () => {
      preferences.remember('name', name.value);
      primaryButton()?.classList.remove('primary');
      online.classList.add('primary');
    });
    showScreen(
      'Barrow',
      el('p', '', 'Five rooms, one dead king, and one to four of you.'),
      el('div', 'row', ...alone, el('div', 'row', name, online)),
      helpTable(),
    );
  });
}
