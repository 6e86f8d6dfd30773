import { type Fault, FILE_START, type Source } from '../../diagnostics/diagnostic.js';
import { quote, suggest } from '../../diagnostics/wording.js';
import { allStatements, CASTS, type Condition, type Handler, type Statement } from '../../plan/flow.js';
import { LIMITS } from '../../diagnostics/limits.js';
import type { Step } from '../../plan/plan.js';
import type { Mapping, Tree } from '../../plan/tree.js';
import { checkText, checkTree } from '../document.js';
import { HEADER_KEYS, readHeader } from '../header.js';
import type { Parsed } from '../parsed.js';
import { checkNesting, pastLimit, Refusal } from '../refusal.js';
import { refuseOtherKeys } from '../expected-kinds.js';
import { parse, type Written, type WrittenCall, type WrittenHandler } from './grammar.js';

const VERBS = new Map(
  Object.entries({ search: 'WEB_SEARCH', fetch: 'FETCH_PAGE', exec: 'EXEC_CODE', respond: 'RESPOND' }),
);

function parseSyntax(text: string): ReturnType<typeof parse> {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof RangeError) throw pastLimit(LIMITS.nesting, 'nested level', FILE_START);
    const { message, location } = error as Error & { location?: Record<'start' | 'end', { offset: number }> };
    if (!location) throw error;
    throw new Refusal({
      code: 'SYNTAX_ERROR',
      message: `This is not valid LTP. ${message}`,
      at: { start: location.start.offset, end: location.end.offset },
    });
  }
}

/** Turns the written statements into steps and the flow round them. */
class StatementReader {
  readonly steps: Step[] = [];
  readonly faults: Fault[] = [];
  private readonly ids = new Set<string>();

  private handler(written: WrittenHandler | null): Handler | undefined {
    const { retries, then } = written ?? {};
    const amount = Number(retries?.value ?? 0);
    if (retries && !(Number.isInteger(amount) && amount >= 1 && amount <= LIMITS.retries)) {
      this.faults.push({
        code: 'FLOW_INVALID',
        message: `@RETRY takes a whole number from 1 to ${LIMITS.retries}.`,
        at: retries.at,
      });
    }
    if (then?.kind === 'terminate' && then.message) checkTree(then.message);
    return written ? { retries: amount, then: then ?? undefined } : undefined;
  }

  private step(id: string, { operation, args, argsAt, output, cast, forEach, at }: WrittenCall & Written): void {
    const params = args.flatMap(({ key, keyAt, value }) => (key === undefined ? [] : [{ key, keyAt: keyAt!, value }]));
    const positional = args.filter(({ key }) => key === undefined).map(({ value }) => value);
    const values: Tree[] = [{ kind: 'map', entries: params, at }, ...positional, ...(forEach ? [forEach.over] : [])];
    values.forEach((value) => checkTree(value));
    const type = CASTS.find((known) => known === cast?.text);
    if (cast && !type)
      this.faults.push({
        code: 'FLOW_INVALID',
        message: `There is no cast to ${quote(cast.text)}.`,
        hint: suggest(cast.text, CASTS, 'casts'),
        at: cast.at,
      });
    const node = VERBS.get(operation.text) ?? operation.text;
    this.steps.push({
      id,
      node,
      at,
      nodeAt: operation.at,
      paramsAt: argsAt,
      params,
      positional,
      inputs: [],
      output: output ?? id,
      cast: type,
      forEach,
    });
  }

  private condition(condition: Condition, at: Written['at'], depth = 0): void {
    checkNesting(depth, at);
    if (condition.kind === 'test') condition.values.forEach((value) => checkTree(value));
    else condition.operands.forEach((operand) => this.condition(operand, at, depth + 1));
  }

  statements(all: readonly Written[], unnamed: string, depth: number): Statement[] {
    return all.map((written): Statement => {
      const { at } = written;
      let id = written.id ?? unnamed;
      checkNesting(depth, at);
      if (this.ids.size === LIMITS.steps) throw pastLimit(LIMITS.steps, 'step', at);
      if (this.ids.has(id)) {
        this.faults.push({ code: 'DUPLICATE_ID', message: `Two steps have the id ${quote(id)}.`, at });
        id = `${id} (${this.ids.size})`;
      }
      this.ids.add(id);
      switch (written.kind) {
        case 'call':
          this.step(id, written);
          return { kind: 'step', id, at, onFail: this.handler(written.onFail) };
        case 'if':
          this.condition(written.condition, at);
          return {
            ...written,
            id,
            then: this.statements(written.then, `${id}.then`, depth + 1),
            otherwise: this.statements(written.otherwise, `${id}.else`, depth + 1),
          };
        case 'loop': {
          const { item, over, body } = written;
          checkTree(over);
          const last = body.at(-1);
          const gathers = last?.kind === 'call' && !last.forEach;
          const turn = gathers ? body.with(-1, { ...last, forEach: { item, over, endsBlock: true } }) : body;
          return { ...written, id, body: this.statements(turn, id, depth + 1) };
        }
        case 'parallel':
          return {
            ...written,
            id,
            body: this.statements(written.body, id, depth + 1),
            onFail: this.handler(written.onFail),
          };
        default:
          if (written.kind === 'terminate' && written.message) checkTree(written.message);
          return { ...written, id };
      }
    });
  }
}

export function parseLtp({ text }: Source): Parsed {
  try {
    checkText(text);
    const { header: written, statements } = parseSyntax(text);
    const header: Mapping = written ?? { kind: 'map', entries: [], at: FILE_START };
    checkTree(header);
    const reader = new StatementReader();
    const flow = reader.statements(statements, '', 0);
    const { steps, faults } = reader;
    if (!allStatements(flow).some(({ kind }) => kind === 'step'))
      faults.push({ code: 'PLAN_INVALID', message: 'A plan needs at least one step.', at: FILE_START });
    refuseOtherKeys(header, HEADER_KEYS, 'PLAN_START', faults);
    return { plan: { ...readHeader(header, faults), steps, flow }, faults };
  } catch (error) {
    if (error instanceof Refusal) return { faults: [error.fault] };
    throw error;
  }
}
