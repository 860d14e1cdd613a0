import type { UnitDefinition, Vector } from 'hitframe';
import { checkUnit, clipFacings, pickFacing, type ClipFacing, type Finding } from 'hitframe/sheets';
import type { FileListing, Listing, UnitListing } from '../protocol.js';
import { Art, type Picture, type SheetLoader } from './art.js';
import { Draft } from './draft.js';
import type { Path } from './values.js';

export const EAST: Vector = { x: 1, y: 0 };

/** A unit that is open in the studio, with its art and what `check` finds. */
export class Subject {
  /** Its edits go to this file and to no other. */
  readonly file: Pick<FileListing, 'path' | 'name'>;
  readonly draft: Draft;
  exportPath: string[];
  /** Why the server does not list it now: its file is not open, cannot be read, or no longer holds it. */
  absence: 'closed' | 'unreadable' | 'removed' | undefined;
  /** The last sheet that loaded. It stays on show while the file on disk is broken. */
  art: Art | undefined;
  artError: string | undefined;

  private known: Listing['known'];
  private artKey = '';
  private checked: { unit: UnitDefinition; art: Art | undefined; findings: Finding[] } | undefined;

  constructor({ path, name, version }: FileListing, { exportPath, unit }: UnitListing) {
    this.file = { path, name };
    this.exportPath = exportPath;
    this.draft = new Draft(unit as UnitDefinition, version);
  }

  receive({ exportPath, unit }: UnitListing, version: string, known: Listing['known']): void {
    this.exportPath = exportPath;
    this.absence = undefined;
    this.known = known;
    this.checked = undefined;
    this.draft.receive(unit as UnitDefinition, version);
  }

  get unit(): UnitDefinition {
    return this.draft.unit;
  }

  get name(): string {
    const names = [this.unit?.name, this.unit?.id, this.exportPath.join('.')];
    return names.find((name) => typeof name === 'string' && name !== '') ?? 'unnamed';
  }

  get findings(): Finding[] {
    const { unit, art } = this;
    if (this.checked?.unit !== unit || this.checked.art !== art) {
      this.checked = { unit, art, findings: checkUnit(unit, { sheet: art?.sheet.data, known: this.known }) };
    }
    return this.checked.findings;
  }

  /** Whether a world would take it. Faults against its sheet do not count. */
  get isSound(): boolean {
    return this.findings.every(({ rule }) => rule !== 'definition');
  }

  /** The findings about the value at `path` or anything inside it. */
  findingsAt(path: Path): Finding[] {
    const prefix = `${path.join('.')}.`;
    return this.findings.filter((finding) =>
      `${finding.path.replace(/\[(\d+)]/g, '.$1')}.`.startsWith(prefix),
    );
  }

  facings(clipId: string): ClipFacing[] {
    const sprite = this.unit?.sprite;
    return sprite && this.art ? clipFacings(sprite, this.art.sheet.data, clipId) : [];
  }

  facing(clipId: string, direction = EAST): ClipFacing | undefined {
    const facings = this.facings(clipId);
    return facings.length > 0 ? pickFacing(facings, direction) : undefined;
  }

  /** One for each of the sheet's frames of the clip. */
  pictures(clipId: string, direction = EAST): (Picture | undefined)[] {
    const facing = this.facing(clipId, direction);
    return facing?.frames.map((_, frame) => this.art!.picture(this.unit.sprite!, facing, frame)) ?? [];
  }

  /** The unit at rest. */
  get portrait(): Picture | undefined {
    const { idle, walk, attack } = this.unit?.animations ?? {};
    const ids = [idle?.id ?? 'idle', walk?.id, attack?.id];
    const facing = ids.map((id) => (id === undefined ? id : this.facing(id))).find(Boolean);
    return facing && this.art!.picture(this.unit.sprite!, facing, 0);
  }

  /** Loads the listed sheet, if it is not the one on show. Resolves to the art that this replaced. */
  async loadArt({ art, artError, unit }: UnitListing, loadSheet: SheetLoader): Promise<Art | undefined> {
    const grid = (unit as UnitDefinition | null)?.sprite?.grid;
    const key = JSON.stringify([art, artError, grid]);
    if (key === this.artKey) return undefined;
    this.artKey = key;
    this.artError = artError;
    if (artError) return undefined;
    try {
      const loaded = art && (await Art.load(art, grid, loadSheet));
      if (key !== this.artKey) return loaded;
      const replaced = this.art;
      this.art = loaded;
      return replaced;
    } catch (error) {
      if (key === this.artKey) this.artError = (error as Error).message;
      return undefined;
    }
  }
}
