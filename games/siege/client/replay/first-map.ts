import type { Chart } from '../../rules/chart.js';
import text from './first-map.generated.json?raw';

/** The map of every replay that carries none. It must never change, whatever becomes of the level file. */
export const FIRST_MAP = JSON.parse(text) as Chart;
