// The text that explains an ability or a passive, for tooltips and for the champion picker.
import type { Stats, UnitDefinition } from 'hitframe';
import { el } from '../../../shared/dom.js';
import { RANK_LEVELS } from '../../rules/levels.js';
import type { CastSlot } from '../../rules/protocol.js';
import type { ChampionDefinition } from '../../units/index.js';
import { abilityCosts, abilityFacts } from './ability-facts.js';

export function card(title: string, aside: string, ...lines: HTMLElement[]): HTMLElement {
  return el('div', 'card', el('h3', '', title, el('small', '', aside)), ...lines);
}

export function passiveCard({ data: { passive } }: ChampionDefinition): HTMLElement {
  return card(passive.name, 'Passive', el('p', '', passive.description));
}

export function abilityCard(
  unit: UnitDefinition,
  slot: CastSlot,
  rank: number,
  stats: Partial<Stats>,
): HTMLElement {
  const ability = unit.abilities![slot];
  return card(
    ability.name ?? ability.id,
    slot === 'T' ? slot : `${slot} · rank ${rank} of ${RANK_LEVELS[slot].length}`,
    el('p', '', ability.description ?? ''),
    ...abilityFacts(unit, slot, rank, stats).map(({ tone, text }) => el('p', `fact ${tone}`, text)),
    el('p', 'costs', abilityCosts(ability, rank)),
  );
}

/** What the next rank would change. Empty at the top rank. */
export function nextRankNote(
  unit: UnitDefinition,
  slot: CastSlot,
  rank: number,
  stats: Partial<Stats>,
): HTMLElement[] {
  const level = RANK_LEVELS[slot].at(rank);
  if (level === undefined) return [];
  const linesAt = (at: number): string[] => [
    ...abilityFacts(unit, slot, at, stats).map(({ text }) => text),
    ...abilityCosts(unit.abilities![slot], at).split(' · '),
  ];
  const changes = linesAt(rank + 1).filter((line) => !linesAt(rank).includes(line));
  return [el('p', 'next', `Next rank, from level ${level}: ${changes.join(' · ')}`)];
}
