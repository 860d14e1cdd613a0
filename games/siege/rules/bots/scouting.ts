import type { World } from 'hitframe';
import { CREATURE_STATS } from '../../units/index.js';
import type { CampSite } from '../chart.js';
import { within } from '../geometry.js';
import { seenBy, type Survey } from '../survey.js';
import { NEUTRAL, type Team } from '../teams.js';

/** A champion this near a camp's middle can tell that it is empty. */
const PLAIN_VIEW = 250;

/** All that one team's bots and towers know of the field. */
export class Scouting {
  /** The units that the team saw at the last look. */
  survey: Survey;
  /** The camps that it has no reason to think empty. */
  camps: readonly CampSite[];

  readonly #world: World;
  readonly #team: Team;
  readonly #emptyUntil: Map<CampSite, number>;

  constructor(world: World, team: Team, camps: readonly CampSite[], whole: Survey) {
    this.#world = world;
    this.#team = team;
    this.#emptyUntil = new Map(camps.map((camp) => [camp, 0]));
    this.survey = seenBy(world, team, whole);
    this.camps = camps;
  }

  look(whole: Survey): void {
    const { time } = this.#world;
    const survey = (this.survey = seenBy(this.#world, this.#team, whole));
    for (const [camp, until] of this.#emptyUntil) {
      if (within(survey[NEUTRAL].creature, camp.position, camp.radius).length > 0)
        this.#emptyUntil.set(camp, 0);
      else if (until < time && within(survey[this.#team].champion, camp.position, PLAIN_VIEW).length > 0)
        this.#emptyUntil.set(camp, time + CREATURE_STATS[camp.creature].data.respawnSeconds);
    }
    this.camps = [...this.#emptyUntil].flatMap(([camp, until]) => (until <= time ? camp : []));
  }
}
