import { DefinitionError, defineUnit, type UnitDefinition } from 'hitframe';
import { SoundBoard, type SpriteSheet } from 'hitframe/pixi';
import { Application } from 'pixi.js';
import { openingWith } from '../model/abilities.js';
import { boundsOf } from '../stage/geometry.js';
import { frame } from './framing.js';
import { Lane } from './lane.js';
import { arrange, type Outline, type Terms } from './setup.js';

/** Edits come many to a second during a drag. The duel starts again once they pause for this many seconds. */
const SETTLE = 0.15;

/** These change only how the bouts are shown, so they take effect without a new start. */
export interface Settings {
  /** Game seconds for each real second. 0 pauses. */
  timeScale: number;
  overlay: boolean;
  sound: boolean;
}

/** Who fights: one version of the unit in each lane. */
export interface Card extends Terms {
  units: UnitDefinition[];
  sheet: SpriteSheet | undefined;
  /** The open units that it summons. */
  summons: { unit: UnitDefinition; sheet: SpriteSheet | undefined }[];
  /** Default: its mask. */
  outline: Outline | undefined;
  /** The slot's own ability, or one of its follow-ups. */
  abilityId: string | undefined;
}

/** What a lane has to say: how long its last order took to land, or why it cannot run. */
export type LaneReport = { response: number | undefined } | { fault: string };

/** Runs a bout for each version of a unit, in step, on one canvas. */
export class Duel {
  private readonly app: Application;
  private readonly settings: Settings;
  private readonly onReport: (reports: LaneReport[]) => void;
  private readonly sounds = new SoundBoard();
  private lanes: (Lane | string)[] = [];
  private card: Card | undefined;
  private restartIn = Infinity;
  private reported = '';

  static async create(host: HTMLElement, settings: Settings, onReport: Duel['onReport']): Promise<Duel> {
    const app = new Application();
    await app.init({
      // Effects cannot be drawn on a plain canvas. Without these the panel says so, and the rest of the page works.
      preference: ['webgl', 'webgpu'],
      background: 0x26232e,
      resolution: devicePixelRatio,
      autoDensity: true,
      width: 1,
      height: 1,
    });
    // A shader for few textures is far cheaper without a GPU, and the duel has few.
    app.renderer.limits.maxBatchableTextures = 4;
    const duel = new Duel(app, settings, onReport);
    host.prepend(app.canvas);
    new ResizeObserver(() => duel.resize(host.clientWidth, host.clientHeight)).observe(host);
    return duel;
  }

  private constructor(app: Application, settings: Settings, onReport: Duel['onReport']) {
    this.app = app;
    this.settings = settings;
    this.onReport = onReport;
    app.ticker.add(({ deltaMS }) => this.advance(deltaMS / 1000));
  }

  /** Another sheet takes effect at once, since the old one is about to be destroyed. */
  show(card: Card): void {
    const sheets = sheetsOf(card);
    const urgent =
      !this.card ||
      card.sheet !== this.card.sheet ||
      sheetsOf(this.card).some((sheet) => !sheets.includes(sheet));
    this.card = card;
    if (urgent) this.restart(card);
    else this.restartIn = SETTLE;
    this.report();
  }

  private restart(card: Card): void {
    const { units, sheet, summons, abilityId } = card;
    this.restartIn = Infinity;
    for (const lane of this.lanes) if (lane instanceof Lane) lane.destroy();
    this.lanes = units.map((unit, index) => {
      try {
        defineUnit(unit);
        const mask = boundsOf(unit.collision);
        const outline = card.outline ?? { body: mask, action: mask };
        const lane = new Lane(
          arrange(
            openingWith(unit, abilityId),
            outline,
            card,
            summons.map((summon) => summon.unit),
          ),
          outline,
          new Map([{ unit, sheet }, ...summons].map((each) => [each.unit.id, each.sheet])),
          index === 0 && this.sounds,
        );
        this.app.stage.addChild(lane.container);
        return lane;
      } catch (error) {
        if (!(error instanceof DefinitionError)) throw error;
        return `It cannot fight until this is mended: ${error.faults[0].path} ${error.faults[0].message}`;
      }
    });
    this.layOut();
  }

  private resize(width: number, height: number): void {
    this.app.renderer.resize(Math.max(1, width), Math.max(1, height), devicePixelRatio);
    this.layOut();
  }

  private layOut(): void {
    const { screen, renderer } = this.app;
    const extents = this.lanes.flatMap((lane) => (lane instanceof Lane ? lane.extent : []));
    if (extents.length === 0) return;
    const { width } = screen;
    const { resolution } = renderer;
    const height = Math.floor(screen.height / this.lanes.length);
    const view = frame(extents, width, height, resolution);
    this.lanes.forEach((lane, index) => {
      if (lane instanceof Lane) lane.place(index * height, { width, height, resolution }, view);
    });
  }

  private advance(seconds: number): void {
    const { timeScale, overlay, sound } = this.settings;
    this.restartIn -= seconds;
    if (this.restartIn <= 0) this.restart(this.card!);
    this.sounds.muted = !sound;
    for (const lane of this.lanes) if (lane instanceof Lane) lane.advance(seconds * timeScale, overlay);
    this.report();
  }

  /** A bout that is about to be replaced has no response to tell: it would stand beside terms that it did not have. */
  private report(): void {
    const isCurrent = this.restartIn === Infinity;
    const reports = this.lanes.map((lane): LaneReport =>
      lane instanceof Lane ? { response: isCurrent ? lane.bout.response : undefined } : { fault: lane },
    );
    const summary = JSON.stringify(reports);
    if (summary !== this.reported) this.onReport(reports);
    this.reported = summary;
  }
}

function sheetsOf({ summons }: Card): (SpriteSheet | undefined)[] {
  return summons.map(({ sheet }) => sheet);
}
