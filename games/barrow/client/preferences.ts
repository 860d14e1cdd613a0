import { Preferences } from '../../shared/preferences.js';
import type { Checkpoint } from '../rules/protocol.js';

interface Choices extends Checkpoint {
  name: string;
  muted: boolean;
}

/** `room` and `seconds` are those of the run that is played alone. */
export const preferences: Preferences<Choices> = new Preferences('barrow');

export function savedRun(): Checkpoint {
  return { room: preferences.recall('room', 0), seconds: preferences.recall('seconds', 0) };
}

export function saveRun({ room, seconds }: Checkpoint): void {
  preferences.remember('room', room);
  preferences.remember('seconds', seconds);
}
