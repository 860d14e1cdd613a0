import { Container, Sprite } from 'pixi.js';
import type { Chart } from '../../rules/chart.js';
import { TEAMS } from '../../rules/teams.js';
import { DEFAULT_NEXUS_STATS, DEFAULT_TOWER_STATS } from '../../units/index.js';
import type { Art } from '../art.js';
import type { SiegeView } from '../moment.js';

/** Rubble wherever the map has a structure and the view has none, so it is right after a late join or a seek too. */
export class Ruins {
  readonly container = new Container();
  readonly #sites: { type: string; team: number; rubble: Sprite }[] = [];

  constructor(art: Art, { bases }: Chart) {
    for (const team of TEAMS) {
      const { towers, nexus } = bases[team];
      const structures = towers.map(({ tier, position }) => ({
        definition: DEFAULT_TOWER_STATS[tier],
        position,
      }));
      for (const { definition, position } of [
        ...structures,
        { definition: DEFAULT_NEXUS_STATS, position: nexus },
      ]) {
        const texture = art.unitSheet(definition, team)?.clip('death').at(-1);
        const rubble = this.container.addChild(new Sprite({ texture, position }));
        this.#sites.push({ type: definition.id, team, rubble });
      }
    }
  }

  update({ units, state }: SiegeView): void {
    for (const { type, team, rubble } of this.#sites) {
      rubble.visible =
        state.seats !== undefined && !units.some((unit) => unit.type === type && unit.team === team);
    }
  }
}
