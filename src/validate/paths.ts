import { posix } from 'node:path';
import { takesFolder } from '../connectors/connectors.js';
import { usesTableFolder } from '../connectors/table-folders.js';
import { asExporter, quarantines } from '../connectors/quarantine.js';
import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep, textArgument } from '../plan/checked-plan.js';
import { filledIn, leavesFolder, normalPath, overlaps } from '../plan/paths.js';
import { ancestry } from './ancestry.js';
import { stepName } from '../plan/plan.js';
import type { Context } from './context.js';
import { unsupportedPath } from './unsupported-paths.js';

interface PathUse {
  readonly step: BoundStep;
  readonly written: string;
  /** In lower case, since Out.csv and out.csv are one file on macOS and Windows. */
  readonly path: string;
  readonly at: Span;
}

const MOST_WILDCARDS = 4;
const PIPELINE_FILES =
  /^(app\.py|requirements\.txt|task\.md|plangate\.json|plan\.(json|ya?ml|ltp)|\.env)$|(^|\/)\.git(hub)?\//;

function pathUses(steps: readonly BoundStep[], role: 'input' | 'output' | 'database', context: Context): PathUse[] {
  return steps.flatMap((step) =>
    argumentsWithRole(step, role).flatMap((argument) => {
      const { at } = argument;
      const written = filledIn(argument, context.variables.values());
      const path = normalPath(takesFolder(step) ? written.replace(/(?<=.)\/$/, '') : written).toLowerCase();
      const refusal = unsupportedPath(
        role === 'output' && quarantines(step) ? asExporter(step, written) : step,
        written,
      );
      if (refusal) {
        context.faults.push({ code: leavesFolder(written) ? 'PATH_OUTSIDE' : 'INVALID_PARAM', ...refusal, at });
        return [];
      }
      if (leavesFolder(written)) {
        const shown = written.includes('@') ? 'The path' : `The path ${quote(written)}`; // a URL may hold a password
        const hint = 'Use a relative path, or pass the real location at run time through a variable.';
        context.faults.push({ code: 'PATH_OUTSIDE', message: `${shown} leaves the working folder.`, hint, at });
        return [];
      }
      const takesGlob = role === 'input' && !usesTableFolder(step);
      const wildcards = path.match(/\*+|\?/g)?.length ?? 0;
      if (path === '.' || path.endsWith('/') || wildcards > (takesGlob ? MOST_WILDCARDS : 0)) {
        const most = takesGlob ? `, with at most ${MOST_WILDCARDS} wildcards` : ', without wildcards';
        context.faults.push({ code: 'INVALID_PARAM', message: `${quote(written)} must name a file${most}.`, at });
        return [];
      }
      return [{ step, written, path, at }];
    }),
  );
}

/** Steps may share a workbook, each with a sheet of its own. */
function targetOf({ step, path }: PathUse): string {
  const sheet = textArgument(step, 'sheet')?.text ?? step.declaration.parameters.sheet?.default;
  return sheet === undefined || quarantines(step) ? path : `${path}\0${String(sheet).toLowerCase()}`;
}

export function checkPaths(steps: readonly BoundStep[], context: Context): void {
  const inputs = pathUses(steps, 'input', context);
  const outputs = pathUses(steps, 'output', context);
  const databases = new Map(pathUses(steps, 'database', context).map((use) => [use.path, use]));
  const precedes = ancestry(steps);
  const planFile = posix.basename(normalPath(context.source.file)).toLowerCase();
  const writers = new Map<string, PathUse>();

  // A table with a log keeps the version that was read.
  const addsVersion = (input: PathUse, output: PathUse): boolean =>
    usesTableFolder(input.step) && usesTableFolder(output.step) && precedes(input.step, output.step);

  for (const output of outputs) {
    const clash = (problem: string, hint = 'Write to another name.'): void =>
      void context.faults.push({
        code: 'PATH_CLASH',
        message: `${stepName(output.step)} would overwrite ${quote(output.written)}, ${problem}.`,
        hint,
        at: output.at,
      });
    const reader = inputs.find(
      (input) =>
        !input.path.includes('${') &&
        overlaps(input.path, output.path) &&
        !precedes(output.step, input.step) &&
        !addsVersion(input, output),
    );
    const sameFile = writers.get(output.path);
    const writer = writers.get(targetOf(output)) ?? (sameFile?.step.node === output.step.node ? undefined : sameFile);
    // Two branches may each write the file, if no run takes both.
    const isRival = writer && (context.reach?.mayBothRun(writer.step.id, output.step.id) ?? true);
    const user = databases.get(output.path) ?? (isRival ? writer : undefined);
    if (reader) {
      const hint = precedes(reader.step, output.step)
        ? undefined
        : 'Write to another name or, to read the new file, add an edge from the writer to the reader.';
      clash(`which ${stepName(reader.step)} reads`, hint);
    } else if (user) clash(`which ${stepName(user.step)} also uses`);
    else if (PIPELINE_FILES.test(output.path) || output.path === planFile) clash('which belongs to the repository');
    writers.set(output.path, output).set(targetOf(output), output);
  }
}
