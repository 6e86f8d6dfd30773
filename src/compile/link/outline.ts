import type { Definition, Import, Outline } from '../../registry/outline.js';
import { globalNames } from './scopes.js';
import { importsOf, isDocstring, parsePython } from './syntax.js';

/** Cuts a template at its top-level statements, so that app.py takes each verbatim and only if it needs it. */
export function readOutline(code: string): Outline {
  const imports: Import[] = [];
  const definitions: Definition[] = [];
  let from = 0;
  for (const statement of parsePython(code)) {
    const lineEnd = code.indexOf('\n', statement.to);
    const to = lineEnd < 0 ? code.length : lineEnd;
    if (statement.kind === 'ImportStatement') imports.push(...importsOf(statement));
    else if (!isDocstring(statement)) {
      const { binds, reads } = globalNames([statement]);
      definitions.push({ from, to, binds, reads });
    }
    from = to;
  }
  return { imports, definitions };
}
