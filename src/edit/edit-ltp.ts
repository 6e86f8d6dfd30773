import { type Edit, FILE_START, type Span } from '../diagnostics/diagnostic.js';
import { parse } from '../parse/ltp/grammar.js';
import { parsePlan } from '../parse/parse-plan.js';
import { innerStatements, type Statement } from '../plan/flow.js';
import type { Plan, Step } from '../plan/plan.js';
import { printControl, printLtp } from '../plan/print-ltp.js';
import { jsonOf } from '../plan/tree.js';
import { arrange, linePrefix, matchAt, newlineOf, startOfComments, type Wanted } from './members.js';
import { withHeader } from './plan-tree.js';
import { TreeEditor } from './tree-editor.js';

const blocksOf = (statement: Statement): (readonly Statement[])[] =>
  statement.kind === 'if' ? [statement.then, statement.otherwise] : [innerStatements(statement)];

function headerEdits(text: string, earlier: Plan, plan: Plan, printed: string): Edit[] {
  const { header } = parse(text);
  const wanted = withHeader(header ?? { kind: 'map', entries: [], at: FILE_START }, earlier, plan);
  if (wanted.entries.length === 0) return header ? [{ ...header.at, text: '' }] : [];
  if (header?.entries.length) return new TreeEditor(text, false).edits(header, wanted);
  const newline = newlineOf(text);
  const fresh = printed.slice(0, parse(printed).header!.at.end).replaceAll('\n', newline);
  const start = matchAt(text, 0, /(\s|#.*)*/y).length;
  const end = header?.at.end ?? start + matchAt(text, start, /PLAN_START\b/y).length;
  return [{ start, end, text: end > start ? fresh : fresh + newline }];
}

/** The edits that make an LTP text say what `printed` does. Statements are matched by their labels. */
export function ltpEdits(text: string, earlier: Plan, printed: string): Edit[] {
  const { plan } = parsePlan({ file: 'plan.ltp', text: printed });
  if (!plan) return [];
  const [before, after] = [earlier, plan].map(({ steps }) => new Map(steps.map((step) => [step.id, step])));
  const said = (statement: Statement, steps: readonly Step[]): string =>
    printLtp({ steps, flow: [statement], variables: [], flags: [] });
  const isLabelled = ({ id, at }: Statement): boolean => matchAt(text, at.start, /[^\s:]+\s*:/y).startsWith(id);

  /** A part of the printed text, indented for its new place. */
  function moved({ start, end }: Span, place: number): string {
    const [from, to] = [linePrefix(printed, start), linePrefix(text, place)].map((line) => /^\s*/.exec(line)![0]);
    return printed.slice(start, end).replaceAll(`\n${from}`, newlineOf(text) + to);
  }

  function changes(was: Statement, is: Statement): Edit[] {
    const [old, step] = [before!.get(was.id), after!.get(is.id)];
    if (said(was, old ? [old] : earlier.steps) === said(is, step ? [step] : plan!.steps)) return [];
    const keys = ({ params }: Step): string => params.map(({ key }) => key).join();
    if (old && step && keys(old) === keys(step) && said(was, [{ ...old, params: step.params }]) === said(is, [step]))
      return old.params.flatMap(({ value }, index) => {
        const other = step.params[index]!.value;
        return jsonOf(value) === jsonOf(other) ? [] : [{ ...value.at, text: moved(other.at, value.at.start) }];
      });
    const [inner, others] = [blocksOf(was), blocksOf(is)];
    const hasSameBlocks =
      was.kind === is.kind &&
      printControl(was) === printControl(is) &&
      inner.some((block) => block.length > 0) &&
      inner.every((block, index) => block.every(isLabelled) && !block.length === !others[index]!.length);
    if (hasSameBlocks)
      return inner.flatMap((block, index) => (block.length > 0 ? blockEdits(block, others[index]!) : []));
    return [{ ...was.at, text: moved(is.at, was.at.start) }];
  }

  function blockEdits(old: readonly Statement[], wanted: readonly Statement[]): Edit[] {
    const places = new Map(old.map(({ id }, index) => [id, index]));
    const { start } = old[0]!.at;
    const members = wanted.map((statement): Wanted => {
      const index = places.get(statement.id);
      return index === undefined ? moved(statement.at, start) : { index, edits: changes(old[index]!, statement) };
    });
    const margin = linePrefix(text, start).replace(/\S/g, ' ');
    return arrange(
      text,
      { spans: old.map(({ at }) => at), start: startOfComments(text, start), hasCommas: false, margin },
      members,
    );
  }

  return [...headerEdits(text, earlier, plan, printed), ...blockEdits(earlier.flow!, plan.flow!)];
}
