import { aboutFile } from '../diagnostics/diagnostic.js';
import { leavesFolder, normalPath } from '../plan/paths.js';
import { type Permission, PERMISSIONS } from '../registry/declaration.js';
import { schemaCheck } from '../validate/schema-faults.js';
import { checkedDocument } from './checked-document.js';
import { FileFault, type Files } from './files.js';

export const SETTINGS_FILE = 'plangate.json';

export interface Settings {
  readonly plans: string;
  readonly model: string;
  readonly allow: readonly Permission[];
  readonly counts_only: boolean;
}

const DEFAULTS: Settings = { plans: 'plans', model: 'gpt-4o-mini', allow: [], counts_only: false };

const check = schemaCheck({
  type: 'object',
  additionalProperties: false,
  properties: {
    plans: { type: 'string', minLength: 1 },
    model: { type: 'string', minLength: 1 },
    counts_only: { type: 'boolean' },
    allow: { type: 'array', items: { enum: PERMISSIONS } },
  },
});

export function readSettings(files: Files): Settings {
  const source = files.source(SETTINGS_FILE);
  const settings = {
    ...DEFAULTS,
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
  return { ...settings, plans };
}
