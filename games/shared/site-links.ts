import { el, link } from './dom.js';

/** By the name in each page's `<body data-page>`. A path is from the first page. */
const PAGES: Record<string, { title: string; path: string }> = {
  siege: { title: 'Siege', path: '' },
  barrow: { title: 'Barrow', path: 'barrow/' },
  'hex-battle': { title: 'Hex battle', path: 'hex-battle/' },
  cookbook: { title: 'Recipes', path: 'cookbook/' },
  gallery: { title: 'Gallery', path: 'hex-battle/gallery.html' },
};

/** The way from this page to the others. A page that is served alone has no `data-page`, and no links. */
export function siteLinks(): HTMLElement {
  const here = PAGES[document.body.dataset.page ?? ''];
  const nav = Object.assign(el('nav', 'site-links'), { ariaLabel: 'Hitframe', hidden: !here });
  if (!here) return nav;
  // Relative, so that the site works under any prefix.
  const root = here.path ? '../' : './';
  for (const page of Object.values(PAGES)) {
    // The page itself is no link, since following it would leave the match.
    nav.append(
      page === here
        ? Object.assign(el('span', '', page.title), { ariaCurrent: 'page' })
        : link('', root + page.path, page.title),
    );
  }
  return nav;
}
