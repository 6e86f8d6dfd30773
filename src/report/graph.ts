import { fenced } from './escape.js';
import type { PipelineReport } from '../results/report.js';

/** Far under Mermaid's limits of 500 edges and 50,000 characters, and about as much as anyone can read. */
const MOST_EDGES = 100;
const LONGEST_LABEL = 30;
export const STYLES = {
  added: 'fill:#dafbe1,stroke:#1a7f37',
  changed: 'fill:#fff8c5,stroke:#9a6700',
  failed: 'fill:#ffebe9,stroke:#cf222e',
};

/** All but letters and digits become Mermaid's character codes, so that a name cannot be syntax, markup or an icon. */
export function label(text: string, longest = LONGEST_LABEL): string {
  return [...text]
    .slice(0, longest)
    .map((sign) => (/[\p{L}\p{N} _]/u.test(sign) ? sign : /\p{C}/u.test(sign) ? ' ' : `#${sign.codePointAt(0)};`))
    .join('');
}

/** The plan's steps, with the changed ones marked and the first case's row counts on the edges. */
export function mermaid({ steps = [], comparison, cases }: PipelineReport): string {
  const edges = steps.flatMap(({ id, inputs }) => inputs.map((source) => [source, id] as const));
  if (steps.length === 0 || Math.max(edges.length, steps.length) > MOST_EDGES) return '';
  const numbers = new Map(steps.map(({ id }, index) => [id, index]));
  const traced = cases.reduce<PipelineReport['cases'][number] | undefined>(
    (best, one) => (best && best.steps.length >= one.steps.length ? best : one),
    undefined,
  );
  const rows = new Map(traced?.steps.map(({ id, rows: amount }) => [id, amount]));
  const marks = new Map<string | undefined, keyof typeof STYLES>([
    ...(comparison?.changes ?? []).flatMap(({ step, kind }) =>
      kind === 'removed' || kind === 'engine' ? [] : [[step, kind] as const],
    ),
    ...cases.flatMap(({ failures }) =>
      failures.filter(({ expected }) => !expected).map(({ step }) => [step, 'failed'] as const),
    ),
  ]);

  const nodes = steps.map(({ id, node }, index) => {
    const mark = marks.get(id);
    const lines = [label(id) + (mark ? ` #40;${mark}#41;` : ''), ...(id === node ? [] : [label(node)])];
    return `  s${index}["${lines.join('<br>')}"]${mark ? `:::${mark}` : ''}`;
  });
  const arrows = edges
    .filter(([source]) => numbers.has(source))
    .map(
      ([source, target]) =>
        `  s${numbers.get(source)} -->${rows.get(source) === undefined ? '' : `|${rows.get(source)}|`} s${numbers.get(target)}`,
    );
  const classes = [...new Set(steps.flatMap(({ id }) => marks.get(id) ?? []))].map(
    (mark) => `  classDef ${mark} ${STYLES[mark]},color:#1f2328`,
  );
  return fenced(
    [`flowchart ${steps.length > 8 ? 'TD' : 'LR'}`, ...nodes, ...arrows, ...classes].join('\n'),
    'mermaid',
    45_000,
  );
}
