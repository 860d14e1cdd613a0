// Colyseus keeps its rooms in module variables, so a room or a transport from a second copy finds none.
import { matchMaker, type Room } from '@colyseus/core';

export const TWO_COPIES =
  "two copies of @colyseus/core are loaded, the project's and Hitframe's, and they cannot share rooms. " +
  'Run `npm install @colyseus/core@0.18` and `npm dedupe`, until `npm ls @colyseus/core` shows one version';

/** Whether the matchmaker that made this room is the one that the room reports to. */
export function isOurRoom(room: Room): boolean {
  return matchMaker.getRoomClass(room.roomName) !== undefined;
}
