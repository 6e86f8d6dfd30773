import type { Engine } from './plan.js';
import type { SparkPackage } from './spark-packages.js';

/** What a plan compiles to. */
export interface Program {
  readonly engine: Engine;
  readonly app: string;
  readonly requirements: string;
  /** app.py's top-level statements, which the fixture runner compiles once for all pipelines. */
  readonly statements: readonly string[];
  /** The requirements in sets that are installed together. */
  readonly packages: readonly (readonly string[])[];
  readonly sparkPackages: readonly SparkPackage[];
  /** The own nodes that make their requests through `outside`, where a case can record and replay them. */
  readonly recordedNodes: readonly string[];
}
