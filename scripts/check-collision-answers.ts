// Compares checkCollision and sweepCircle with files of exact answers: tsx scripts/check-collision-answers.ts FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCollision, type Placed, sweepCircle, type Vector } from 'hitframe';

type PairRow = { a: Placed; b: Placed; colliding: boolean; overlap: number; normal: Vector | null };
type SweepRow = { from: Vector; to: Vector; radius: number; target: Placed; t: number | null };

const TOLERANCE = 1e-6;

function near(actual: number, expected: number): boolean {
  return Math.abs(actual - expected) <= TOLERANCE;
}

function pairAgrees({ a, b, colliding, overlap, normal }: PairRow): boolean {
  const result = checkCollision(a, b);
  const { x, y } = result.separationVector;
  const moved = { ...b, position: { x: b.position.x + x, y: b.position.y + y } };
  return (
    result.colliding === colliding &&
    near(result.overlap, overlap) &&
    near(Math.hypot(x, y), overlap) &&
    // Where directions tie there is no normal, and any shortest move that separates is right.
    (!normal || (near(x, normal.x * overlap) && near(y, normal.y * overlap))) &&
    !checkCollision(a, moved).colliding
  );
}

function sweepAgrees({ from, to, radius, target, t }: SweepRow): boolean {
  const result = sweepCircle(from, to, radius, target);
  return result === null || t === null ? result === t : near(result, t);
}

function checkFile(path: string, agrees: (row: PairRow & SweepRow) => boolean): void {
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '');
  const wrong = lines.filter((line) => !agrees(JSON.parse(line)));
  for (const line of wrong.slice(0, 10)) console.error(`disagrees: ${line}`);
  console.log(`${path}: ${lines.length - wrong.length} of ${lines.length} rows agree`);
  if (wrong.length > 0 || lines.length === 0) process.exitCode = 1;
}

const folder = process.argv[2];
if (!folder) {
  console.error(
    'usage: tsx scripts/check-collision-answers.ts FOLDER (which holds pairs.jsonl and sweeps.jsonl)',
  );
  process.exit(2);
}
checkFile(join(folder, 'pairs.jsonl'), pairAgrees);
checkFile(join(folder, 'sweeps.jsonl'), sweepAgrees);
