// What a site keeps in the browser. docs/contributing/formats.md describes the metadata.

/** A file as JupyterLite stores it. A notebook's content is its JSON. */
interface StoredFile {
  name: string;
  path: string;
  type: "notebook" | "file" | "directory";
  format: "json" | "text" | "base64";
  content: any;
  created: string;
  last_modified: string;
  mimetype?: string;
  size?: number;
  writable?: boolean;
}

interface Lesson {
  file: string;
  title: string;
  exercises: string[];
}

/** Notebooks that are in no week come last, with no number. */
interface Week {
  week?: number;
  title: string;
  paths: string[];
  deadline?: string;
  lessons: Lesson[];
}

interface Kept {
  format?: number;
  answers?: Record<string, { solved?: boolean }>;
  checks?: Record<string, boolean>;
  /** The id and the checksum of each cell, as they were published, and its text if it has a blank. */
  edition?: [id: string, checksum: number, text?: string][];
}

interface Cell {
  id: string;
  cell_type: string;
  source: string | string[];
  metadata: { cookiewidgets?: Kept };
  outputs?: { metadata?: { cookiewidgets?: Kept } }[];
}

interface Notebook {
  cells: Cell[];
  metadata: { cookiewidgets?: Kept };
}
