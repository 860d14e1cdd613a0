import { Preferences } from '../../shared/preferences.js';

interface Choices {
  name: string;
  champion: string;
  muted: boolean;
  reducedMotion: boolean;
  knowsControls: boolean;
}

export const preferences: Preferences<Choices> = new Preferences('siege');
