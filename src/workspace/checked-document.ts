import type { Code } from '../diagnostics/codes.js';
import { locate, type Source } from '../diagnostics/diagnostic.js';
import { parseDocument } from '../parse/document.js';
import { plainValue } from '../plan/tree.js';
import type { SchemaCheck } from '../validate/schema-faults.js';
import { FileFault } from './files.js';

/** The value of a settings, case or node file that fits its schema. Otherwise, its faults with their lines. */
export function checkedDocument<Value>(source: Source, check: SchemaCheck, code: Code, mostBytes?: number): Value {
  const { tree, fault } = parseDocument(source, mostBytes);
  const faults = tree ? check(tree, source.file.split('/').at(-1)!) : [fault];
  if (!tree || faults.length > 0)
    throw new FileFault(
      locate(
        source,
        faults.map(({ message, hint, at }) => ({ code, message, hint, at })),
      ),
    );
  return plainValue(tree) as Value;
}
