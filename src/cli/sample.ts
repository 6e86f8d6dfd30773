import { existsSync, realpathSync, statSync } from 'node:fs';
import { UsageError } from '../diagnostics/usage-error.js';
import { count, quote } from '../diagnostics/wording.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { InputFault, type Sampled, sampleInputs } from '../sample/sample.js';
import { isWithin } from '../workspace/files.js';
import { allOnPolars } from '../workspace/workspace.js';
import { planOf } from './programs.js';
import { select } from './selection.js';
import { withSession } from './session.js';
import type { CommonOptions, Outcome } from './shell.js';

interface SampleOptions extends CommonOptions {
  readonly from: string;
  readonly case: string;
  readonly rows: number;
  readonly mask?: readonly string[];
  readonly keep?: readonly string[];
}

const HEADINGS = { wholly: 'masked', partly: 'masked only where it looks personal', no: 'left as it was' } as const;

function tableLines({ name, rows, of, columns }: Sampled['tables'][number]): string[] {
  const lines = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const names = columns
      .filter(({ masked }) => masked === kind)
      .map((one) => (one.reason ? `${one.name} (${one.reason})` : one.name));
    return names.length > 0 ? [`  ${heading}: ${names.join(', ')}`] : [];
  });
  return [`${name}: ${rows} of ${count(of, 'row')}`, ...lines];
}

export function sample(given: string, options: SampleOptions): Promise<Outcome> {
  return withSession('.', options, async ({ runner, ...session }) => {
    const workspace = allOnPolars(session.workspace);
    const { files } = workspace;
    const { name, folder, source } = planOf(workspace, select(workspace, [given]).names[0]!);
    if (!/^[\p{L}\p{N}_][\p{L}\p{N}_ .-]*$/u.test(options.case))
      throw new UsageError(`${quote(options.case)} cannot name a case. Use letters, digits, '-' and '_'.`);
    const target = `${folder}/fixtures/${options.case}`;
    if (files.kind(target)) throw new UsageError(`${target} is there already. Name another case, or remove it first.`);
    if (!existsSync(options.from) || !statSync(options.from).isDirectory())
      throw new UsageError(`--from: there is no folder ${quote(options.from)}.`);
    const from = realpathSync(options.from);
    if (isWithin(from, files.place(target)))
      throw new UsageError(
        `--from: the case would be written inside ${quote(options.from)}. Keep the real inputs in a folder of their own.`,
      );

    const { rows, mask = [], keep = [] } = options;
    const { cases } = await rehearsalOf({ workspace, runner }).cases(name);
    const made = await sampleInputs({ name, source, workspace, runner, cases, from, rows, mask, keep }).catch(
      (error: unknown) => {
        if (error instanceof InputFault) return error;
        throw error;
      },
    );
    if (made instanceof InputFault) return { ok: false, text: made.message, json: { error: made.message } };
    for (const [file, content] of made.files) files.write(`${target}/${file}`, content);

    const { tables, warnings } = made;
    const lines = [
      `Wrote ${target}/.`,
      ...tables.flatMap(tableLines),
      ...warnings.map((warning) => `warning: ${warning}`),
      'Read the files before you commit them: what is left as it was is real data.',
      `Next, run \`plangate build ${name} --accept\`, and then \`plangate check ${name}\`.`,
    ];
    const json = { pipeline: name, case: options.case, files: [...made.files.keys()], tables, warnings };
    return { ok: true, text: lines.join('\n'), json };
  });
}
