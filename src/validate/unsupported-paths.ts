import { quote } from '../diagnostics/wording.js';
import type { BoundStep } from '../plan/checked-plan.js';
import { stepName } from '../plan/plan.js';

const URL_SCHEME = /^[a-z][\w+.-]+:(?=[/\\])/i;
const COMPRESSED = /\.(gz|gzip|tgz|bz2|xz|zst|lz4|snappy|zip|7z|tar)$/;
/** The endings that promise a format, each with the nodes that keep the promise. */
const ENDINGS: readonly (readonly [RegExp, ...string[]])[] = [
  [/\.(csv|tsv)$/, 'CSVExporter', 'WriteFile'],
  [/\.(json|jsonl|ndjson)$/, 'JSONExporter', 'WriteFile'],
  [/\.parquet$/, 'ParquetExporter'],
  [/\.xlsx$/, 'ExcelExporter'],
  [/\.(xls[bm]?|ods|avro|orc|feather)$/],
  [COMPRESSED],
];

/** templates/support/files.py holds paths from variables to the same rules. An own node may use any format. */
export function unsupportedPath(step: BoundStep, written: string): { message: string; hint?: string } | undefined {
  const scheme = URL_SCHEME.exec(written)?.[0];
  if (scheme)
    return {
      message: `${scheme}// locations are not supported.`,
      hint: 'Use a local file, and copy it outside the plan.',
    };
  const { own, effect } = step.declaration;
  const name = written.toLowerCase();
  if (own || step.args.has('db_path')) return undefined;
  if (effect !== 'write')
    return COMPRESSED.test(name) && !/\.parquet\.\w+$/.test(name)
      ? { message: `${quote(written)} is compressed, which is not supported.`, hint: 'Unpack it first.' }
      : undefined;
  const found = ENDINGS.find(([one]) => one.test(name));
  if (!found) return undefined;
  const [ending, ...writers] = found;
  if (writers.includes(step.node)) return undefined;
  const advice = writers[0] ? `Use ${writers[0]} in its place` : 'Give it another ending';
  return { message: `${stepName(step)} cannot write a ${ending.exec(name)![0]} file. ${advice}.` };
}
