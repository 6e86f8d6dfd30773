import type { Engine } from '../plan/plan.js';
import type { Model } from '../planner/model.js';
import type { Runner } from '../run/runner.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Selection } from './selection.js';

/** All that one run of the gate works with. The CLI and the Action differ only in how they fill it in. */
export interface Gate {
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly selection: Selection;
  readonly model?: Model;
  /** Tries the selected pipelines on this engine, whatever their plans say. */
  readonly engine?: Engine;
  /** The base branch, to compare plans and outputs with. */
  readonly base?: Workspace;
  /** What the author's git calls it. */
  readonly baseRef?: string;
  /** The caller will write the changes, so a missing plan or artifact is work to do and not a failure. */
  readonly generate?: boolean;
  readonly skipCases?: boolean;
  readonly replan?: boolean;
  /** Record the outputs as expected. */
  readonly accept?: boolean;
  /** With `skipCases`: for each pipeline that this base lacks, record the outputs that no case holds. */
  readonly recordNewSince?: Workspace;
  /** Let network and model steps go out, and store their replies with the case. */
  readonly record?: boolean;
  /** The report will not show how many rows each step gave. */
  readonly skipsCounts?: boolean;
  readonly onProgress?: (done: number, total: number, doing?: string) => void;
}
