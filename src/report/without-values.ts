import { LONGEST_QUOTE, quote } from '../diagnostics/wording.js';
import type { DataNames, PipelineReport, Report } from '../results/report.js';
import type { MutantReport } from '../results/strength.js';

const WITHHELD = '…';
/** The fields of a pipeline's report that hold names, and those that hold sentences about them. */
const NAME_FIELDS = ['columns', 'columnsAdded', 'columnsRemoved', 'key', 'cellsChanged'];
const SENTENCE_FIELDS = ['message', 'hint', 'title', 'notes', 'fixes'];

/** A name may hold quotes itself, so each quote is tried as the start of one. */
function withoutQuoted(sentence: string, quoted: ReadonlySet<string>): string {
  let result = '';
  for (let at = 0; at < sentence.length; at += 1) {
    const isMark = `'"`.includes(sentence[at]!);
    let end = isMark ? sentence.lastIndexOf(sentence[at]!, at + LONGEST_QUOTE + 2) : at;
    while (end > at && !quoted.has(sentence.slice(at, end + 1))) end = sentence.lastIndexOf(sentence[at]!, end - 1);
    result += end > at ? quote(WITHHELD) : sentence[at];
    at = end;
  }
  return result;
}

/** The column that a mutant takes in place of the right one is not named in the plan, so its name may have been a cell. */
export function withoutSibling<Worded extends Pick<MutantReport, 'change' | 'sentence'> & { kind?: string }>(
  mutant: Worded,
): Worded {
  if (mutant.kind !== 'column') return mutant;
  const hidden = (text: string): string => text.replace(/^([^`]*`[^`]*`[^`]*)`[^`]*`/, '$1another column');
  return { ...mutant, change: hidden(mutant.change), sentence: hidden(mutant.sentence) };
}

function withoutValues(pipeline: PipelineReport, { columns, files }: DataNames): PipelineReport {
  const names = new Set([...columns, ...files]);
  const quoted = new Set([...names].map(quote));
  const name = (text: string): string => (names.has(text) ? WITHHELD : text);
  // A sentence that does not quote a file's name starts with it.
  const sentence = (text: string): string => {
    const start = text.replace(/^expected\//, '');
    const file = files.find((path) => start.startsWith(`${path} `));
    return withoutQuoted(file === undefined ? text : WITHHELD + start.slice(file.length), quoted);
  };
  const each = (value: unknown, change: (text: string) => string): unknown =>
    JSON.parse(JSON.stringify(value), (key, inner: unknown) =>
      typeof inner === 'string' && key !== 'type' ? change(inner) : inner,
    );
  const withheld = (key: string, value: unknown): unknown => {
    if (key === 'values' || value === undefined) return undefined;
    if (key === 'mutants') return (value as MutantReport[]).map(withoutSibling);
    // A model has seen cells, and may quote them.
    if (key === 'assumptions') return (value as string[]).map(() => '');
    if (key === 'sample') return [];
    if (key === 'file' || key === 'expected' || NAME_FIELDS.includes(key)) return each(value, name);
    return SENTENCE_FIELDS.includes(key) ? each(value, sentence) : value;
  };
  return JSON.parse(JSON.stringify(pipeline, withheld)) as PipelineReport;
}

/**
 * The report to publish. With `countsOnly` it has no cell of the data: every field that can hold one is called `values` or
 * `sample`, and the names that may have been cells are listed in `dataNames`.
 */
export function shown(report: Report, countsOnly: boolean | undefined): Report {
  const pipelines = report.pipelines.map(({ dataNames = { columns: [], files: [] }, ...pipeline }) =>
    countsOnly ? withoutValues(pipeline, dataNames) : pipeline,
  );
  if (!countsOnly) return { ...report, pipelines };
  return {
    ...report,
    pipelines,
    diagnostics: report.diagnostics.map((diagnostic) => ({ ...diagnostic, values: undefined })),
    committed: report.committed?.map(withoutDataName),
  };
}

/** The path of a generated file, without the name of a case's input or output. */
export function withoutDataName(path: string): string {
  return path.replace(
    /(\/fixtures\/[^/]+\/(?:then\/\d+\/)?(?:expected\/)?)(.+)/s,
    (whole, folder: string, name: string) =>
      ['case.json', 'recording.json'].includes(name) ? whole : folder + WITHHELD,
  );
}
