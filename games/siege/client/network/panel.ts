import type { Connection, LocalConnection } from 'hitframe/client';
import { button, el, link, setFill, setText, slider } from '../../../shared/dom.js';
import type { SiegeEvent, SiegeState } from '../../rules/protocol.js';
import { pageLink } from '../links.js';
import type { Comparison, Way } from './comparison.js';
import type { Gap } from './gap-meter.js';
import { summarize, type GapSummary } from './gap-summary.js';

export type SiegeConnection = Connection<SiegeState, SiegeEvent> | LocalConnection<SiegeState, SiegeEvent>;

const WAYS: Record<Way, { name: string; about: string }> = {
  hitframe: {
    name: 'Hitframe',
    about:
      'The blow, its number, its sound and the health bar share one clock. Your own swing starts at once.',
  },
  usual: {
    name: 'The usual way',
    about:
      'Numbers, sounds and health land when they arrive, ahead of the picture. Your own swing waits for the server.',
  },
};

const formatGap = ({ frames, milliseconds }: Gap): string =>
  `${Math.round(frames * 10) / 10} fr, ${Math.round(milliseconds)} ms`;

const ROWS: Record<string, (summary: GapSummary) => string> = {
  'On their frame': ({ hits, onFrame }) => `${onFrame} of ${hits}`,
  'Mean gap': ({ mean }) => formatGap(mean),
  'Worst gap': ({ worst }) => formatGap(worst),
};

const REFRESH_INTERVAL = 0.5;
const CHARTED_HITS = 40;
/** The gap that fills the chart's height. */
const CHART_MILLISECONDS = 250;

interface Slider {
  label: string;
  range: [min: number, max: number, step: number];
  value: number;
  unit: string;
  onChange: (value: number) => void;
}

/** Worsens the network, slows a local match, and shows the measured gap between hit frames and hits. */
export class NetworkPanel {
  readonly element: HTMLElement;
  readonly #connection: SiegeConnection;
  readonly #comparison: Comparison;
  readonly #about = el('p', 'note');
  readonly #link = el('p', 'note');
  readonly #bars = Array.from({ length: CHARTED_HITS }, () => el('i'));
  readonly #ways = Object.keys(WAYS) as Way[];
  readonly #switches = this.#ways.map((way) => button('plain', () => this.#choose(way), WAYS[way].name));
  readonly #cells = Object.keys(ROWS).map(() => this.#ways.map((way) => el('td', way)));
  #sinceRefresh = { frames: 0, seconds: 0, margin: 0 };

  constructor(connection: SiegeConnection, comparison: Comparison) {
    this.#connection = connection;
    this.#comparison = comparison;
    const head = el(
      'tr',
      '',
      el('th', '', 'Melee hits'),
      ...this.#ways.map((way) => el('th', '', WAYS[way].name)),
    );
    const rows = Object.keys(ROWS).map((label, row) =>
      el('tr', '', el('th', '', label), ...this.#cells[row]),
    );
    this.element = el(
      'div',
      'network',
      el('div', 'ways', ...this.#switches),
      this.#about,
      ...this.#conditions(),
      el('h3', '', 'From health drop to hit frame'),
      el('div', 'chart', ...this.#bars),
      el('table', '', head, ...rows),
      this.#link,
    );
    this.#choose('hitframe');
  }

  update(deltaSeconds: number): void {
    const sums = this.#sinceRefresh;
    sums.frames++;
    sums.seconds += deltaSeconds;
    sums.margin += this.#connection.replica.margin;
    if (sums.seconds < REFRESH_INTERVAL) return;
    this.#sinceRefresh = { frames: 0, seconds: 0, margin: 0 };
    if (this.element.parentElement?.hidden) return;

    const { gaps, way: current, meter } = this.#comparison;
    for (const [column, way] of this.#ways.entries()) {
      const summary = summarize(gaps[way]);
      for (const [row, format] of Object.values(ROWS).entries()) {
        setText(this.#cells[row][column], summary.hits > 0 ? format(summary) : '-');
      }
    }
    const latest = gaps[current].slice(-CHARTED_HITS);
    for (const [index, bar] of this.#bars.entries()) {
      const gap = latest.at(index);
      bar.className = !gap ? '' : gap.frames === 0 ? 'exact' : 'apart';
      setFill(bar, Math.abs(gap?.milliseconds ?? 0) / CHART_MILLISECONDS);
    }

    const readings = [
      `${Math.round(sums.frames / sums.seconds)} fps`,
      `buffer ${Math.round((1000 * sums.margin) / sums.frames)} ms`,
      `orders answered in ${Math.round(1000 * this.#connection.replica.roundTrip)} ms`,
    ];
    if (meter.unpaired > 0) readings.push(`${meter.unpaired} hits not paired`);
    setText(this.#link, readings.join(' · '));
  }

  #choose(chosen: Way): void {
    this.#comparison.way = chosen;
    setText(this.#about, WAYS[chosen].about);
    for (const [index, way] of this.#ways.entries())
      this.#switches[index].ariaPressed = String(way === chosen);
  }

  #conditions(): HTMLElement[] {
    const connection = this.#connection;
    const delay = (label: string, key: 'latency' | 'jitter', max: number): HTMLElement =>
      this.#slider({
        label,
        range: [0, max, 10],
        value: 0,
        unit: ' ms',
        onChange: (value) => (connection.delay = { ...connection.delay, [key]: value / 1000 }),
      });
    const speed =
      'speed' in connection
        ? this.#slider({
            label: 'Speed',
            range: [5, 100, 5],
            value: 100,
            unit: '%',
            onChange: (value) => (connection.speed = value / 100),
          })
        : link('', pageLink({ local: '' }), 'For slow motion, start a local match');
    return [delay('Latency each way', 'latency', 300), delay('Jitter', 'jitter', 100), speed];
  }

  #slider({ label, range: [min, max, step], value, unit, onChange }: Slider): HTMLElement {
    const input = slider(label, { min, max, step });
    input.valueAsNumber = value;
    const output = el('output', '', `${value}${unit}`);
    input.addEventListener('input', () => {
      output.textContent = `${input.value}${unit}`;
      onChange(input.valueAsNumber);
      this.#comparison.clear();
    });
    return el('div', 'slider', label, input, output);
  }
}
