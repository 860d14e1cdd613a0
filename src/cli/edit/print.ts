import { isRecord } from './changes.js';

const LINE_WIDTH = 100;

/** How a file writes its values. */
export interface Style {
  quote: string;
  /** Whether a key that is an identifier goes without quotes. */
  bareKeys: boolean;
  /** One level of indentation. */
  tab: string;
  newline: string;
}

/** A new file's JSON, as a person would lay it out: whatever fits on a line stays on one. */
export function formatJson(value: object): string {
  return printSpread(value, { quote: '"', bareKeys: false, tab: '  ', newline: '\n' }, '');
}

/** `key` and `value` as a member of a collection, or `value` alone as an element of a list. */
export function printMember(key: string | undefined, value: unknown, style: Style, indent?: string): string {
  const lead = key === undefined ? '' : `${printKey(key, style)}: `;
  const flat = lead + printFlat(value, style);
  // With no indent it shares its line, and so stays on it.
  if (indent === undefined || indent.length + flat.length < LINE_WIDTH) return flat;
  return typeof value === 'object' && value !== null ? lead + printSpread(value, style, indent) : flat;
}

export function printFlat(value: unknown, style: Style): string {
  if (Array.isArray(value)) return `[${value.map((part) => printFlat(part, style)).join(', ')}]`;
  if (isRecord(value)) {
    const members = Object.entries(value).map(([key, part]) => printMember(key, part, style));
    return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
  }
  const json = JSON.stringify(value);
  if (typeof value !== 'string' || style.quote === '"') return json;
  const escapes: Record<string, string> = { '\\"': '"', "'": "\\'" };
  return `'${json.slice(1, -1).replace(/\\.|'/g, (match) => escapes[match] ?? match)}'`;
}

/** One member a line. */
function printSpread(value: object, style: Style, indent: string): string {
  const { tab, newline } = style;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, part]) => indent + tab + printMember(isList ? undefined : key, part, style, indent + tab),
  );
  const [open, close] = isList ? '[]' : '{}';
  return [open, lines.join(`,${newline}`), indent + close].join(newline);
}

function printKey(key: string, style: Style): string {
  return style.bareKeys && /^[A-Za-z_$][\w$]*$/.test(key) ? key : printFlat(key, style);
}
