import { GENERATED, type Program } from '../compile/compile.js';
import { kindOfDifference } from '../compile/provenance.js';
import { aboutFile, type Diagnostic } from '../diagnostics/diagnostic.js';
import { plainText } from '../plan/digest.js';
import type { Change, Files } from '../workspace/files.js';

const REBUILD = 'Run `plangate build` and commit the result.';
const DIFFERENCES = {
  stale: { code: 'ARTIFACT_STALE', message: 'The plan has changed since app.py was generated.', hint: REBUILD },
  outdated: { code: 'ARTIFACT_OUTDATED', message: 'Another version of PlanGate generated app.py.', hint: REBUILD },
  edited: {
    code: 'ARTIFACT_EDITED',
    message: 'app.py or requirements.txt was edited by hand.',
    hint: 'Make the change in the plan instead, then run `plangate build`.',
  },
} as const;

/** Compares the committed artifacts with fresh ones. An upgrade alone does not fail a pipeline that is not touched. */
export function compareArtifacts(
  files: Files,
  folder: string,
  program: Program,
  isTouched: boolean,
): { changes: Change[]; diagnostics: Diagnostic[] } {
  const fresh = [
    { path: `${folder}/app.py`, content: program.app },
    { path: `${folder}/requirements.txt`, content: program.requirements },
  ];
  const committed = fresh.map(({ path }) => files.source(path)).map((source) => source && plainText(source.text));
  const changes = fresh.filter(({ content }, index) => content !== committed[index]);
  const [app, requirements] = committed;
  if (changes.length === 0) return { changes, diagnostics: [] };
  if (app === undefined || requirements === undefined) {
    const { path } = fresh[committed.indexOf(undefined)]!;
    return {
      changes,
      diagnostics: [aboutFile(path, { code: 'ARTIFACT_MISSING', message: `${path} is missing.`, hint: REBUILD })],
    };
  }
  const kind = kindOfDifference({ app, requirements }, program.app);
  const severity = kind === 'outdated' && !isTouched ? 'warning' : 'error';
  return {
    changes: severity === 'error' ? changes : [],
    diagnostics: [aboutFile(changes[0]!.path, DIFFERENCES[kind], severity)],
  };
}

/** The removal of the generated files in a folder whose plan is gone. */
export function orphanedArtifacts(files: Files, folder: string): Change[] {
  return ['app.py', 'requirements.txt']
    .map((name) => ({ path: `${folder}/${name}` }))
    .filter(({ path }) => files.source(path)?.text.includes(GENERATED));
}
