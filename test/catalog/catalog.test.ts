import { expect, test } from 'vitest';
import {
  IMPACT_EFFECTS,
  PROJECTILE_CATALOG,
  SKILLSHOT_CATALOG,
  SOUND_IDS,
  TRAIL_EFFECTS,
  VFX_CATALOG,
  ZONE_CATALOG,
} from 'hitframe';

test.each([
  ['arrow', 32, 6, 1, 0, true, undefined, 'hit_spark'],
  ['crossbow_bolt', 28, 7, 1, 0, true, undefined, 'hit_spark'],
  ['javelin', 40, 5, 1, 0, true, undefined, 'hit_spark'],
  ['fireball', 48, 4, 4, 12, false, 'fire_trail', 'explosion_fire'],
  ['fire_breath', 64, 5, 4, 15, false, 'fire_embers', 'explosion_fire'],
  ['ice_shard', 32, 5, 1, 0, true, undefined, 'impact_ice'],
  ['ice_bolt', 40, 6, 3, 10, false, 'frost_trail', 'impact_ice'],
  ['lightning_bolt', 56, 10, 3, 20, false, undefined, 'impact_lightning'],
  ['poison_dart', 24, 6, 1, 0, true, 'poison_drip', 'impact_poison'],
  ['dark_orb', 48, 4, 4, 10, false, 'shadow_trail', 'impact_dark'],
  ['boulder', 36, 3, 1, 0, false, undefined, 'impact_rock'],
  ['meteor', 72, 5, 4, 14, true, 'fire_trail', 'explosion_fire'],
  ['magic_missile', 28, 5, 4, 12, false, 'magic_sparkle', 'impact_arcane'],
])('%s keeps its published figures', (id, ...figures) => {
  const row = PROJECTILE_CATALOG[id];
  const { size, defaultVelocity, frameCount, animationSpeed, rotateToFace, trailEffect, impactEffect } = row;
  expect([
    size,
    defaultVelocity,
    frameCount,
    animationSpeed,
    rotateToFace,
    trailEffect,
    impactEffect,
  ]).toEqual(figures);
});

test.each([
  ['hit_spark', 4, 200, 32, 'normal'],
  ['explosion_fire', 6, 400, 64, 'screen'],
  ['impact_lightning', 3, 150, 48, 'screen'],
  ['impact_ice', 5, 300, 40, 'normal'],
])('%s keeps its published figures', (effectId, frameCount, duration, size, blendMode) => {
  expect(IMPACT_EFFECTS[effectId]).toMatchObject({ frameCount, duration, size, blendMode });
});

test('every row is filed under its own id, and every id that a row names exists', () => {
  for (const [id, row] of Object.entries({
    ...PROJECTILE_CATALOG,
    ...SKILLSHOT_CATALOG,
    ...ZONE_CATALOG,
    ...TRAIL_EFFECTS,
  }))
    expect(row.id).toBe(id);
  for (const [id, row] of Object.entries({ ...IMPACT_EFFECTS, ...VFX_CATALOG }))
    expect(row.effectId).toBe(id);
  for (const { trailEffect, impactEffect } of Object.values({
    ...PROJECTILE_CATALOG,
    ...SKILLSHOT_CATALOG,
  })) {
    expect(IMPACT_EFFECTS).toHaveProperty(impactEffect!);
    expect([undefined, ...Object.keys(TRAIL_EFFECTS)]).toContain(trailEffect);
  }
  for (const { soundId } of Object.values(IMPACT_EFFECTS)) expect(SOUND_IDS).toContain(soundId);
  for (const { soundId, startSoundId = soundId } of Object.values(ZONE_CATALOG))
    expect(SOUND_IDS).toEqual(expect.arrayContaining([soundId, startSoundId]));
});

test('fire trails start at alpha 0.7 and scale 0.8, and frost at alpha 0.6', () => {
  expect(TRAIL_EFFECTS.fire_trail).toMatchObject({ alpha: 0.7, scale: 0.8 });
  expect(TRAIL_EFFECTS.frost_trail.alpha).toBe(0.6);
});
