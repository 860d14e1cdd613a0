import { gzipSync } from 'node:zlib';
import { bundleNames } from '../bundle-size.js';
import { atMost, formatNumber, type Suite } from '../suite.js';

type Bundle = { work: string; from: string; names?: string[]; external?: RegExp[]; limit?: number };

const BUNDLES: Bundle[] = [
  {
    work: 'collision names',
    from: 'hitframe',
    names: ['checkCollision', 'sweepCircle', 'CollisionSystem'],
    limit: 9,
  },
  { work: 'ColumnCollisionSystem', from: 'hitframe', names: ['ColumnCollisionSystem'] },
  {
    work: 'keyframe names',
    from: 'hitframe',
    names: ['calculateAnimationPlayback', 'getAttackAnimationSpeed', 'AnimationScheduler', 'SpriteAnimator'],
  },
  { work: 'hitframe', from: 'hitframe' },
  { work: 'hitframe/sync', from: 'hitframe/sync' },
  { work: 'hitframe/sheets', from: 'hitframe/sheets' },
  { work: 'hitframe/maps', from: 'hitframe/maps' },
  {
    work: 'ProjectileSystem, less Pixi',
    from: 'hitframe/pixi',
    names: ['ProjectileSystem'],
    external: [/^pixi\.js/],
  },
  { work: 'hitframe/pixi, less Pixi', from: 'hitframe/pixi', external: [/^pixi\.js/] },
  { work: 'hitframe/phaser, less Phaser', from: 'hitframe/phaser', external: [/^phaser$/] },
  { work: 'hitframe/client', from: 'hitframe/client', external: [/^ws$/] },
  { work: 'hitframe/server, own code', from: 'hitframe/server', external: [/^(?!hitframe|\.|\/|\0|\w:)/] },
];

export default {
  title: 'Bundle size: minified by Vite, with dependencies unless it says otherwise (1 kB is 1,000 bytes)',
  async *run() {
    for (const { work, from, names, external, limit } of BUNDLES) {
      const code = await bundleNames(from, names, external);
      const gzipped = gzipSync(code).length / 1000;
      yield {
        work,
        figures: {
          minified: `${formatNumber(Buffer.byteLength(code) / 1000)} kB`,
          gzipped: `${formatNumber(gzipped)} kB`,
        },
        targets: limit ? [atMost('kB gzipped', gzipped, limit)] : [],
      };
    }
  },
} satisfies Suite;
