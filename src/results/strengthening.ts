import type { Unmeasured } from './strength.js';

/** Why a wrong change is still missed. */
export type Obstacle = 'no witness' | 'replayed' | 'changes types' | 'cannot be written' | 'no visible case';

export interface AddedCase {
  readonly name: string;
  readonly folder: string;
  /** In all of its inputs. */
  readonly rows: number;
  /** How many of the missed changes it catches. */
  readonly catches: number;
}

export interface StillMissed {
  readonly step: string;
  readonly file: string;
  readonly line: number;
  readonly change: string;
  readonly sentence: string;
  readonly obstacle: Obstacle;
}

/** What `strengthen` did for one pipeline. It quotes the plan, and no cell of the data. */
export interface Strengthening {
  readonly name: string;
  /** Why nothing could be done. */
  readonly problem?: string;
  /** With the added cases. */
  readonly caught: number;
  readonly missed: number;
  readonly added: readonly AddedCase[];
  readonly stillMissed: readonly StillMissed[];
  readonly unmeasured: readonly Unmeasured[];
}
