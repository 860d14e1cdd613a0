// Runs one suite in this process and prints its rows: node run-suite.js SUITE_FILE [--quick]
import { pathToFileURL } from 'node:url';
import { formatNumber, type Row, type Suite, type Target } from './suite.js';

function describeTarget({ label, value, limit, sense }: Target): string {
  const met = sense === 'at least' ? value >= limit : value <= limit;
  return `${label}: ${formatNumber(value)} (${sense} ${formatNumber(limit)}: ${met ? 'met' : 'MISSED'})`;
}

function printRow({ work, figures, targets = [] }: Row): void {
  const columns = Object.entries(figures).map(([name, figure]) => `${name} ${figure}`);
  console.log(`  ${work.padEnd(28)} ${columns.join(' | ')}`);
  if (targets.length > 0) console.log(`  ${''.padEnd(28)} ${targets.map(describeTarget).join(' | ')}`);
}

const { default: suite } = (await import(pathToFileURL(process.argv[2]).href)) as { default: Suite };
console.log(suite.title);
for await (const row of suite.run({ quick: process.argv.includes('--quick') })) printRow(row);
