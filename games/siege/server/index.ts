import { serve, type GameServer, type ServeOptions } from 'hitframe/server';
import { siege } from '../rules/index.js';

/** What `hitframe play` serves. */
export default siege;

/** All that Siege needs to go online: its rules know nothing of the network. */
export function serveSiege(options: ServeOptions): Promise<GameServer> {
  return serve(siege, options);
}
