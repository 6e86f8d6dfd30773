export interface Import {
  readonly module: string;
  /** Undefined for `import module`. */
  readonly member?: string;
  readonly alias?: string;
}

/** One top-level statement of a template. Its place in the text includes the comments above it. */
export interface Definition {
  readonly from: number;
  readonly to: number;
  readonly binds: readonly string[];
  /** The global names that its code reads. */
  readonly reads: readonly string[];
}

/** What the linker needs to know of a built-in template. It is plain data, so that the bundle can carry it. */
export interface Outline {
  readonly imports: readonly Import[];
  readonly definitions: readonly Definition[];
}
