const MAX_LENGTH = 24;

/** Control characters, halves of a pair, and the marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** One short printable line. Markup is kept as it was typed: whoever shows a name shows it as text. */
export function playerName(given: unknown): string {
  if (typeof given !== 'string') return 'Player';
  const line = given.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  return Array.from(line).slice(0, MAX_LENGTH).join('').trimEnd() || 'Player';
}
