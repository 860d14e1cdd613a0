import type { CheckOptions } from '../../sheets/index.js';

// What the studio's page and its server say to each other. They ship together, so none of it is public.

/** The files of a sheet, as the server found them. */
export interface ArtListing {
  sheet: string;
  /** The first page's image, if that is a file of its own. */
  image?: string;
  /** The URL for each path. A URL's content never changes. */
  urls: Record<string, string>;
}

export interface UnitListing {
  /** Where the file's exports hold it. Empty for JSON. */
  exportPath: string[];
  /** As the file has it, faults and all. */
  unit: unknown;
  art?: ArtListing;
  /** Why its sheet could not be read. */
  artError?: string;
}

export interface FileListing {
  /** Its real path, which tells it from every other file in any run of the studio. */
  path: string;
  /** As given on the command line. */
  name: string;
  /** A hash of its bytes and its units, since a module's values may come from other files. */
  version: string;
  units: UnitListing[];
  /** Why the file could not be read. */
  error?: string;
}

/** The data of each message of `GET api/files`, an event stream. */
export interface Listing {
  /** It rises with each change, within one run of the studio. */
  revision: number;
  files: FileListing[];
  known: CheckOptions['known'];
}

/** The body of `POST api/save`. */
export interface SaveRequest {
  /** The `path` of the file that the edits were made to. */
  file: string;
  /** The version that the edits started from. */
  version: string;
  units: { exportPath: string[]; unit: unknown }[];
}

export type SaveReply = { changes: number; listing: Listing } | { error: string };
