import { defineUnit, type UnitDefinition } from 'hitframe';
import { expect, test } from 'vitest';
import { Bout } from '../../studio/duel/bout.js';
import { arrange } from '../../studio/duel/setup.js';
import { Editor } from '../../studio/model/editor.js';
import { Project } from '../../studio/model/project.js';
import { Subject } from '../../studio/model/subject.js';

const timing = { totalFrames: 5, baseFrameDuration: 0.1, loop: false };
const swing = { frame: 0, trigger: { type: 'sound', soundId: 'sword_swing' } } as const;
const knight: UnitDefinition = {
  id: 'knight',
  collision: { type: 'circle', radius: 8 },
  baseStats: { health: 100, attackDamage: 10, attackRange: 12 },
  abilities: { Q: { id: 'shout', targetType: 'direction', damage: { type: 'true', amount: 5 } } },
  animations: {
    attack: {
      id: 'attack',
      ...timing,
      keyframes: [
        swing,
        { frame: 3, trigger: { type: 'damage', activeFrames: 2, shape: { type: 'circle', radius: 30 } } },
        { frame: 3, trigger: { type: 'sound', soundId: 'sword_hit', onHit: true } },
      ],
    },
    abilities: { shout: { id: 'shout', ...timing, keyframes: [] } },
  },
};

function edit(...units: UnitDefinition[]) {
  const project = new Project(
    () => Promise.reject(new Error('These units have no art')),
    () => {},
  );
  const listings = units.map((unit) => ({ exportPath: [unit.id], unit }));
  const file = { path: 'units.ts', name: 'units.ts', version: '1', units: listings };
  project.subjects = listings.map((listing) => new Subject(file, listing));
  return new Editor(project, () => {});
}

/** What its duel shows in three seconds. */
function fight(unit: UnitDefinition) {
  const body = { x: -8, y: -16, width: 16, height: 32 };
  const terms = { slot: undefined, attackSpeed: 1, roundTrip: 0 };
  const bout = new Bout(arrange(unit, { body, action: body }, terms, []));
  const views = Array.from({ length: 60 }, () => bout.advance(0.05));
  return {
    shoots: views.some(({ projectiles }) => projectiles.length > 0),
    hits: views.some(({ events }) => events.some(({ type }) => type === 'DAMAGE')),
  };
}

test('a melee attack turns ranged in one step, with no fault, and its shot hits', () => {
  const editor = edit(knight);
  editor.setDelivery('ranged');
  const { unit, findings } = editor.subject;
  expect(findings).toEqual([]);
  expect(unit.animations!.attack!.keyframes).toEqual([swing, { frame: 3, trigger: { type: 'projectile' } }]);
  expect(unit.baseStats.attackRange).toBe(200);
  expect(editor.selectedKeyframe?.keyframe.trigger.type).toBe('projectile');
  expect(fight(unit)).toEqual({ shoots: true, hits: true });
  editor.undo();
  expect(editor.subject.unit).toEqual(knight);
});

test('turning it straight back restores the hit shape, the cues and the range', () => {
  const editor = edit(knight);
  editor.setDelivery('ranged');
  editor.setDelivery('melee');
  expect(editor.subject.draft.dirty).toBe(false);
});

test('a ranged attack turns melee, with nothing left of its shot', () => {
  const first = edit(knight);
  first.setDelivery('ranged');
  const editor = edit(first.subject.unit);
  editor.setDelivery('melee');
  const { unit, findings } = editor.subject;
  expect(findings).toEqual([]);
  expect(JSON.stringify(unit)).not.toMatch(/projectile|launchPoint/i);
  expect(unit.baseStats.attackRange).toBe(16);
  expect(fight(unit)).toEqual({ shoots: false, hits: true });
});

test.each(['animations.attack', 'animations.abilities.shout'])(
  'a projectile keyframe that is added to %s brings its shot, and takes it away again',
  (clip) => {
    const editor = edit(knight);
    editor.open(editor.subject, clip);
    editor.addKeyframe('projectile');
    expect(JSON.stringify(editor.subject.unit)).toContain('arrow');
    expect(() => defineUnit(editor.subject.unit)).not.toThrow();
    editor.removeSelection();
    expect(JSON.stringify(editor.subject.unit)).not.toMatch(/projectile/i);
  },
);

test('a double click on Add gives one keyframe', () => {
  const editor = edit(knight);
  editor.addKeyframe('vfx');
  editor.addKeyframe('vfx');
  expect(editor.entry!.clip.keyframes).toHaveLength(4);
});

test('undo goes back to the unit that was edited, from one that was not', () => {
  const editor = edit(knight, { ...knight, id: 'squire' });
  const [edited, other] = editor.project.subjects;
  editor.set(['collision', 'radius'], 9);
  editor.open(other);
  editor.undo();
  expect(editor.subject).toBe(edited);
  expect(edited.unit).toEqual(knight);
});
