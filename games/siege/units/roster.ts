// One line a champion. The picker, the bots and the server all take them from here.
export { elara } from './elara.js';
export { gorath } from './gorath.js';
export { magnus } from './magnus.js';
export { vex } from './vex.js';
export { kael } from './warrior.js';
