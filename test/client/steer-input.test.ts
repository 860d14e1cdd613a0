import { SteerInput } from 'hitframe/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let page: EventTarget;
let pads: (object | null)[];
let input: SteerInput;

beforeEach(() => {
  pads = [];
  vi.stubGlobal('window', (page = new EventTarget()));
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  input = new SteerInput({ touchArea: page, touchRadius: 50 });
});
afterEach(() => void vi.unstubAllGlobals());

const send = (type: string, fields: object = {}) =>
  page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
const finger = (type: string, clientX: number, clientY: number, more = {}) =>
  send(`pointer${type}`, { pointerId: 1, pointerType: 'touch', clientX, clientY, ...more });
const heading = () => Object.values(input.read().direction).map((part) => Number(part.toFixed(3)));

test('keys go by their place, diagonals are no faster, and opposite keys cancel', () => {
  send('keydown', { code: 'KeyW', key: 'z' });
  expect(heading()).toEqual([0, -1]);
  send('keydown', { code: 'ArrowRight' });
  send('keydown', { code: 'KeyD' });
  expect(heading()).toEqual([0.707, -0.707]);
  send('keyup', { code: 'KeyD' });
  send('keydown', { code: 'KeyS' });
  expect(heading()).toEqual([1, 0]);
});

test.each([
  ['the window loses the focus', () => send('blur')],
  ['Command goes down', () => send('keydown', { code: 'MetaLeft', metaKey: true })],
  ['it is destroyed', () => (input.destroy(), send('keydown', { code: 'KeyA' }))],
])('keys are let go when %s', (_, happen) => {
  send('keydown', { code: 'KeyA' });
  happen();
  expect(heading()).toEqual([0, 0]);
});

test.each([
  ['KeyA', { tagName: 'INPUT', type: 'email' }, false],
  ['KeyA', { tagName: 'TEXTAREA' }, false],
  ['KeyA', { tagName: 'DIV', isContentEditable: true }, false],
  ['ArrowLeft', { tagName: 'INPUT', type: 'range' }, false],
  ['KeyA', { tagName: 'INPUT', type: 'range' }, true],
  ['ArrowLeft', { tagName: 'BUTTON' }, true],
])('whether %s in %j steers, and is kept from the page, is %s', (code, field, steers) => {
  expect(send('keydown', { code, composedPath: () => [field] })).toBe(!steers);
  expect(heading()).toEqual([steers ? -1 : 0, 0]);
});

test('a gamepad rests within its dead zone, grows from its edge, and aims with the right stick', () => {
  pads = [null, { mapping: 'standard', axes: [0.1, -0.1, 0.15, 0] }];
  expect(input.read()).toEqual({ type: 'steer', direction: { x: 0, y: 0 } });
  pads = [null, { mapping: 'standard', axes: [0.6, 0, 0, -1] }];
  expect([heading(), input.read().aim]).toEqual([[0.5, 0], { x: 0, y: -1 }]);
  pads = [{ mapping: '', axes: [1, 1, -1, 0] }];
  expect([heading(), input.read().aim]).toEqual([[0.707, 0.707], undefined]);
  vi.stubGlobal('navigator', {});
  expect(heading()).toEqual([0, 0]);
});

test('a touch stick starts under the first finger, trails it past the rim, and ends with it', () => {
  finger('down', 0, 0, { pointerType: 'mouse' });
  expect(input.touchStick).toBeUndefined();
  finger('down', 100, 100);
  finger('move', 100, 130);
  expect(heading()).toEqual([0, 0.5]);
  for (const type of ['down', 'move', 'up']) finger(type, 5, 5, { pointerId: 2 });
  finger('move', 100, 300);
  expect(input.touchStick).toEqual({ origin: { x: 100, y: 250 }, offset: { x: 0, y: 50 } });
  finger('cancel', 0, 0);
  expect([heading(), input.touchStick]).toEqual([[0, 0], undefined]);
});

test('a bad option is refused by name', () => {
  expect(() => new SteerInput({ deadZone: 1 })).toThrow(/deadZone.*1/);
  expect(() => new SteerInput({ touchRadius: 0 })).toThrow(/touchRadius.*0/);
});
