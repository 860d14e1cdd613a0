import { button, el } from '../../../shared/dom.js';
import { pageLink } from '../links.js';

function linkRow(label: string, url: string): HTMLElement {
  const field = Object.assign(el('input'), { type: 'text', readOnly: true, value: url, ariaLabel: label });
  field.addEventListener('focus', () => field.select());
  const copy = button('plain', () => void copyLink(), 'Copy');

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      copy.textContent = 'Copied';
      setTimeout(() => (copy.textContent = 'Copy'), 2000);
    } catch {
      // A page served over plain HTTP has no clipboard. The link is left selected, to copy by hand.
      field.focus();
    }
  }
  return el('div', 'link', el('p', '', label), field, copy);
}

/** The room's links, for friends who want to play or to watch. */
export function inviteLinks(room: string): HTMLElement[] {
  const rows = [
    linkRow('Link to play', pageLink({ room })),
    linkRow('Link to watch', pageLink({ room, watch: '' })),
  ];
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const caveat =
    'These links work on this computer only. For others, start the server with --host and open it by its network address.';
  return isLoopback ? [...rows, el('p', 'note', caveat)] : rows;
}
