// What a site keeps in the browser. docs/answers.md describes the metadata.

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

interface Kept {
  answers?: Record<string, { solved?: boolean }>;
  checks?: Record<string, boolean>;
  /** The id and the checksum of each cell, as they were published. */
  edition?: [id: string, checksum: number][];
}

interface Cell {
  id: string;
  source: string | string[];
  metadata: { cookiewidgets?: Kept };
  outputs?: { metadata?: { cookiewidgets?: Kept } }[];
}

interface Notebook {
  cells: Cell[];
  metadata: { cookiewidgets?: Kept };
}
