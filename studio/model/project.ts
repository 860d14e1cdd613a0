import type { FileListing, Listing, SaveReply, SaveRequest, UnitListing } from '../protocol.js';
import type { SheetLoader } from './art.js';
import { idOf } from './draft.js';
import { Subject } from './subject.js';
import { same } from './values.js';

/** The page's side of the open files: it follows the server's listing, and saves. */
export class Project {
  files: FileListing[] = [];
  subjects: Subject[] = [];
  connection: 'opening' | 'open' | 'lost' = 'opening';
  /** What the last save wrote, and why it refused the rest. */
  saveReport = '';
  saveErrors: string[] = [];

  private readonly loadSheet: SheetLoader;
  private readonly onChange: () => void;
  private revision = -1;
  private savesAsked = 0;

  constructor(loadSheet: SheetLoader, onChange: () => void) {
    this.loadSheet = loadSheet;
    this.onChange = onChange;
  }

  get dirty(): boolean {
    return this.subjects.some(({ draft }) => draft.dirty);
  }

  get saving(): boolean {
    return this.savesAsked > 0;
  }

  connect(): void {
    const stream = new EventSource('api/files');
    // It may be another run of the command, which counts from the start.
    stream.onopen = () => (this.revision = -1);
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      this.connection = 'open';
      this.receive(JSON.parse(data) as Listing);
    };
    stream.onerror = () => {
      this.connection = 'lost';
      this.onChange();
    };
  }

  /** A save that is asked for during another follows it. */
  async save(): Promise<void> {
    if (!this.dirty || this.savesAsked++ > 0) return;
    this.onChange();
    for (; this.savesAsked > 0; this.savesAsked--) if (this.dirty) await this.saveEdited();
    this.onChange();
  }

  private async saveEdited(): Promise<void> {
    const dirty = (): Subject[] => this.subjects.filter(({ draft }) => draft.dirty);
    const reports: string[] = [];
    this.saveErrors = dirty()
      .filter(({ absence }) => absence)
      .map(({ name, file }) => `${name} was not saved: the studio has no such unit open in ${file.name}.`);
    for (const { path, name } of this.files) {
      const edited = dirty().filter(({ file, absence }) => file.path === path && !absence);
      if (edited.length === 0) continue;
      for (const { draft } of edited) draft.sent = draft.unit;
      const reply = await this.send(edited);
      if ('error' in reply) {
        this.saveErrors.push(reply.error);
      } else {
        reports.push(`${reply.changes} ${reply.changes === 1 ? 'change' : 'changes'} to ${name}`);
        this.receive(reply.listing);
      }
      for (const { draft } of edited) draft.sent = undefined;
    }
    this.saveReport = reports.length > 0 ? `Saved ${reports.join(', ')}` : '';
  }

  private async send(edited: Subject[]): Promise<SaveReply> {
    // If any of them is behind the file, its version has the server refuse them all.
    const { file, draft } = edited.find(({ draft }) => draft.incoming) ?? edited[0];
    const request: SaveRequest = {
      file: file.path,
      version: draft.version,
      units: edited.map(({ exportPath, unit }) => ({ exportPath, unit })),
    };
    try {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch('api/save', { method: 'POST', headers, body: JSON.stringify(request) });
      return (await response.json()) as SaveReply;
    } catch {
      return { error: `${file.name} was not saved: the studio's command has stopped.` };
    }
  }

  private receive({ revision, files, known }: Listing): void {
    // A save's reply and the stream can overtake each other.
    if (revision <= this.revision) return;
    this.revision = revision;
    this.files = files;
    const earlier = this.subjects;
    // A file that is broken for the moment keeps its units, and unsaved work is never dropped.
    const remains = (subject: Subject, absence: Subject['absence']): boolean => {
      subject.absence = absence;
      return absence === 'unreadable' || subject.draft.dirty;
    };
    const open = files.flatMap((file) => {
      const own = earlier.filter((subject) => subject.file.path === file.path);
      const listed = recognise(own, file.units).map((found, index) => {
        const subject = found ?? new Subject(file, file.units[index]);
        subject.receive(file.units[index], file.version, known);
        void subject.loadArt(file.units[index], this.loadSheet).then((replaced) => {
          // The duel lets go of the old textures in this redraw.
          this.onChange();
          replaced?.sheet.destroy();
        });
        return subject;
      });
      const absence = file.error ? 'unreadable' : 'removed';
      return [...listed, ...own.filter((subject) => !listed.includes(subject) && remains(subject, absence))];
    });
    const closed = earlier.filter(({ file }) => !files.some(({ path }) => path === file.path));
    this.subjects = [...open, ...closed.filter((subject) => remains(subject, 'closed'))];
    this.onChange();
  }
}

/** The subject that each unit of a file is, if any. Its id says more than its place, which shifts in a list. */
function recognise(subjects: Subject[], units: UnitListing[]): (Subject | undefined)[] {
  type Test = (subject: Subject, entry: UnitListing) => boolean;
  const byId: Test = ({ draft }, { unit }) => idOf(draft.saved) === idOf(unit);
  const byPlace: Test = (subject, { exportPath }) => same(subject.exportPath, exportPath);
  const byBoth: Test = (subject, entry) => byId(subject, entry) && byPlace(subject, entry);
  const found: (Subject | undefined)[] = [];
  for (const test of [byBoth, byId, byPlace]) {
    for (const [index, entry] of units.entries()) {
      found[index] ??= subjects.find((subject) => !found.includes(subject) && test(subject, entry));
    }
  }
  return found;
}
