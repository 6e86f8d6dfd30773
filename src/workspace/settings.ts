import { aboutFile } from '../diagnostics/diagnostic.js';
import { leavesFolder, normalPath } from '../plan/paths.js';
import { type Permission, PERMISSIONS } from '../registry/declaration.js';
import { schemaCheck } from '../validate/schema-faults.js';
import { checkedDocument } from './checked-document.js';
import { defaultModel } from './default-model.js';
import { FileFault, type Files } from './files.js';

export const SETTINGS_FILE = 'plangate.json';

export interface PlannerSettings {
  readonly mode: 'hybrid' | 'loop' | 'single';
  /** The budget for one task: calls, and tokens in and out. */
  readonly rounds: number;
  readonly tokens: number;
  /** The defaults of these two depend on the model. */
  readonly reply_tokens?: number;
  readonly reasoning_effort?: string;
  readonly timeout_seconds: number;
  /** Whether cells of the visible cases may be shown to the model. */
  readonly values: boolean;
}

export interface Settings {
  readonly planner: PlannerSettings;
  readonly plans: string;
  readonly model: string;
  readonly allow: readonly Permission[];
  readonly counts_only: boolean;
  /** A change that alters results fails unless a case shows it. */
  readonly require_tested_changes: boolean;
  /** The percentage of a pipeline's mutants that its cases must catch. */
  readonly min_strength: number;
}

const PLANNER: PlannerSettings = {
  mode: 'hybrid',
  rounds: 20,
  tokens: 250_000,
  timeout_seconds: 180,
  values: true,
};
const DEFAULTS: Omit<Settings, 'model'> = {
  planner: PLANNER,
  plans: 'plans',
  allow: [],
  counts_only: false,
  require_tested_changes: false,
  min_strength: 0,
};

const positive = { type: 'integer', minimum: 1 };
const check = schemaCheck({
  type: 'object',
  additionalProperties: false,
  properties: {
    plans: { type: 'string', minLength: 1 },
    model: { type: 'string', minLength: 1 },
    planner: {
      type: 'object',
      additionalProperties: false,
      properties: {
        mode: { enum: ['hybrid', 'loop', 'single'] },
        rounds: positive,
        tokens: positive,
        reply_tokens: positive,
        reasoning_effort: { type: 'string', minLength: 1 },
        timeout_seconds: positive,
        values: { type: 'boolean' },
      },
    },
    counts_only: { type: 'boolean' },
    require_tested_changes: { type: 'boolean' },
    min_strength: { type: 'number', minimum: 0, maximum: 100 },
    allow: { type: 'array', items: { enum: PERMISSIONS } },
  },
});

export function readSettings(files: Files): Settings {
  const source = files.source(SETTINGS_FILE);
  const settings = {
    ...DEFAULTS,
    model: defaultModel(),
    ...(source && checkedDocument<Partial<Settings>>(source, check, 'SETTINGS_INVALID')),
  };
  const plans = normalPath(settings.plans).replace(/\/$/, '');
  if (leavesFolder(settings.plans) || plans === '.') {
    throw new FileFault([
      aboutFile(SETTINGS_FILE, {
        code: 'SETTINGS_INVALID',
        message: "'plans' must be a folder inside the repository.",
      }),
    ]);
  }
  return { ...settings, plans, planner: { ...PLANNER, ...settings.planner } };
}
