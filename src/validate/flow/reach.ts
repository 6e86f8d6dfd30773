import type { Fault } from '../../diagnostics/diagnostic.js';
import { quote, suggest } from '../../diagnostics/wording.js';
import { allStatements, type Handler, type Jump, jumpOf, type Statement } from '../../plan/flow.js';
import type { Plan, Step } from '../../plan/plan.js';

/** What is known at one point of the plan, over all paths that lead there. */
export interface State {
  /** For each variable, the ids of the steps whose value it may have. The item of a loop's block has none. */
  readonly sources: ReadonlyMap<string, readonly string[]>;
  /** The variables that some path leaves unset. */
  readonly unsure: ReadonlySet<string>;
  /** A bit for each step that may have run. */
  readonly run: bigint;
}

export interface Reach {
  /** Before each statement that can be reached, by its id. */
  readonly before: ReadonlyMap<string, State>;
  readonly end?: State;
  readonly hasBranches: boolean;
  mayBothRun(one: string, other: string): boolean;
  readonly mayPrecede: (earlier: Step, later: Step) => boolean;
}

function meet(...states: (State | undefined)[]): State | undefined {
  const live = states.filter((state) => state !== undefined);
  if (live.length < 2) return live[0];
  const names = new Set(live.flatMap(({ sources }) => [...sources.keys()]));
  return {
    sources: new Map(
      [...names].map((name) => [name, [...new Set(live.flatMap(({ sources }) => sources.get(name) ?? []))]]),
    ),
    unsure: new Set(
      [...names].filter((name) => live.some(({ sources, unsure }) => !sources.has(name) || unsure.has(name))),
    ),
    run: live.reduce((all, { run }) => all | run, 0n),
  };
}

/** Follows every path through the plan. Since jumps only go forward, one pass in the order of the text is enough. */
export function followPaths({ flow = [], steps }: Plan, faults: Fault[]): Reach {
  const byId = new Map(
    steps.map((step, index) => [
      step.id,
      { output: step.output, endsBlock: step.forEach?.endsBlock, bit: 1n << BigInt(index) },
    ]),
  );
  const order = new Map(allStatements(flow).map(({ id }, index) => [id, index]));
  const before = new Map<string, State>();
  const arriving = new Map<string, State | undefined>();

  function jump(from: Statement, to: Jump | undefined, state: State): void {
    if (to?.kind !== 'goto') return;
    const { target, at } = to;
    if (!order.has(target))
      faults.push({
        code: 'FLOW_INVALID',
        message: `There is no step ${quote(target)} to go to.`,
        hint: suggest(target, order.keys()),
        at,
      });
    else if (order.get(target)! <= order.get(from.id)!) {
      faults.push({
        code: 'CIRCULAR_GOTO',
        message: `${quote(from.id)} goes back to ${quote(target)}, so the plan might never end.`,
        hint: 'Use @RETRY(n) or ?FOREACH.',
        at,
      });
    } else if (!flow.some(({ id }) => id === target))
      faults.push({
        code: 'FLOW_INVALID',
        message: `${quote(target)} is inside a block, and a GOTO cannot enter one.`,
        at,
      });
    else arriving.set(target, meet(arriving.get(target), state));
  }

  function assigned(state: State, ids: readonly string[]): State {
    const done = ids.flatMap((id) => (byId.has(id) ? [{ id, ...byId.get(id)! }] : []));
    return {
      sources: new Map([...state.sources, ...done.map(({ id, output }) => [output, [id]] as const)]),
      unsure: new Set([...state.unsure].filter((name) => !done.some(({ output }) => output === name))),
      run: done.reduce((all, { bit }) => all | bit, state.run),
    };
  }

  function after(statement: Statement, state: State): State | undefined {
    const handle = (handler?: Handler): void => jump(statement, handler?.then, state);
    switch (statement.kind) {
      case 'step':
        handle(statement.onFail);
        return assigned(state, [statement.id]);
      case 'if':
        return meet(walk(statement.then, state), walk(statement.otherwise, state));
      case 'loop': {
        const turn = walk(statement.body, { ...state, sources: new Map([...state.sources, [statement.item, []]]) });
        const gathered = statement.body.slice(-1).filter(({ id }) => byId.get(id)?.endsBlock);
        return assigned(
          { ...state, run: turn?.run ?? state.run },
          gathered.map(({ id }) => id),
        );
      }
      case 'parallel': {
        handle(statement.onFail);
        const next = assigned(
          state,
          statement.body.map(({ id }) => id),
        );
        for (const { id } of statement.body) before.set(id, { ...state, run: next.run });
        return next;
      }
      default:
        return void jump(statement, statement, state);
    }
  }

  function walk(statements: readonly Statement[], start: State): State | undefined {
    let state: State | undefined = start;
    let wasReached = true;
    for (const statement of statements) {
      state = meet(state, arriving.get(statement.id));
      if (!state && wasReached)
        faults.push({
          code: 'UNREACHABLE_STEP',
          message: `No path leads to ${quote(statement.id)}.`,
          at: statement.at,
        });
      wasReached = !!state;
      if (state) state = after(statement, before.set(statement.id, state).get(statement.id)!);
    }
    return state;
  }

  const end = walk(flow, { sources: new Map(), unsure: new Set(), run: 0n });
  const follows = (later: string, earlier: string): boolean =>
    ((before.get(later)?.run ?? 0n) & byId.get(earlier)!.bit) !== 0n;
  const hasBranches = allStatements(flow).some((statement) => statement.kind === 'if' || jumpOf(statement));
  return {
    before,
    end,
    hasBranches,
    mayBothRun: (one, other) => follows(one, other) || follows(other, one),
    mayPrecede: (earlier, later) => follows(later.id, earlier.id),
  };
}
