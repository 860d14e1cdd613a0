import type { UnitDefinition } from 'hitframe';
import type { FileListing, Listing, SaveReply, SaveRequest } from '../protocol.js';
import { Subject } from './subject.js';
import { same } from './values.js';

/** The page's side of the open files: it follows the server's listing, and saves. */
export class Project {
  files: FileListing[] = [];
  subjects: Subject[] = [];
  connection: 'opening' | 'open' | 'lost' = 'opening';
  saving = false;
  /** What the last save wrote, and why it refused the rest. */
  saveReport = '';
  saveErrors: string[] = [];

  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  get dirty(): boolean {
    return this.subjects.some(({ draft }) => draft.dirty);
  }

  connect(): void {
    const stream = new EventSource('api/files');
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      this.connection = 'open';
      this.receive(JSON.parse(data) as Listing);
    };
    stream.onerror = () => {
      this.connection = 'lost';
      this.onChange();
    };
  }

  async save(): Promise<void> {
    if (this.saving || !this.dirty) return;
    this.saving = true;
    this.saveErrors = [];
    this.onChange();
    const reports: string[] = [];
    for (const [file, { name }] of this.files.entries()) {
      const edited = this.subjects.filter((subject) => subject.file === file && subject.draft.dirty);
      if (edited.length === 0) continue;
      const reply = await this.send(file, edited);
      if ('error' in reply) {
        this.saveErrors.push(reply.error);
      } else {
        reports.push(`${reply.changes} ${reply.changes === 1 ? 'change' : 'changes'} to ${name}`);
        this.receive(reply.listing);
      }
    }
    this.saveReport = reports.length > 0 ? `Saved ${reports.join(', ')}` : '';
    this.saving = false;
    this.onChange();
  }

  private async send(file: number, edited: Subject[]): Promise<SaveReply> {
    // If any of them is behind the file, its version has the server refuse them all.
    const { version } = (edited.find(({ draft }) => draft.version !== this.files[file].version) ?? edited[0])
      .draft;
    for (const { draft } of edited) draft.sent = draft.unit;
    const request: SaveRequest = {
      file,
      version,
      units: edited.map(({ exportPath, unit }) => ({ exportPath, unit })),
    };
    try {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch('api/save', { method: 'POST', headers, body: JSON.stringify(request) });
      return (await response.json()) as SaveReply;
    } catch {
      return { error: `${this.files[file].name} was not saved: the studio's command has stopped.` };
    }
  }

  private receive(listing: Listing): void {
    this.files = listing.files;
    this.subjects = listing.files.flatMap(({ units, version, error }, file) => {
      const known = this.subjects.filter((subject) => subject.file === file);
      const listed = units.map((entry) => {
        const subject =
          known.find(({ exportPath }) => same(exportPath, entry.exportPath)) ??
          new Subject(file, entry, version, listing.known);
        subject.draft.receive(entry.unit as UnitDefinition, version);
        void subject.loadArt(entry).then((replaced) => {
          // The duel lets go of the old textures in this redraw.
          this.onChange();
          replaced?.sheet.destroy();
        });
        return subject;
      });
      // A file that is broken for the moment keeps its units, and unsaved work is never dropped.
      return [
        ...listed,
        ...known.filter((subject) => !listed.includes(subject) && (error || subject.draft.dirty)),
      ];
    });
    this.onChange();
  }
}
