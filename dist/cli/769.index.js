export const id = 769;
export const ids = [769];
export const modules = {

/***/ 3769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bench: () => (/* reexport */ bench),
  build: () => (/* reexport */ build),
  check: () => (/* reexport */ check_check),
  compile: () => (/* reexport */ compile_compile),
  init: () => (/* reexport */ init),
  nodes: () => (/* reexport */ nodes),
  run: () => (/* reexport */ run),
  validate: () => (/* reexport */ validate_validate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: ./src/workspace/package-files.ts
var package_files = __webpack_require__(1795);
;// CONCATENATED MODULE: ./src/workspace/default-model.ts

/** app.py needs the default too, so it is named in a template, and read from there. */
function constant(name) {
    return new RegExp(`^${name} = "(.+)"$`, 'm').exec((0,package_files/* packageText */.qg)('templates/support/default_model.py'))[1];
}
const defaultModel = () => constant('DEFAULT_MODEL');
/** The default model's reasoning counts against its reply. Another may refuse an effort, or so large a reply. */
function replyDefaults(model) {
    return model === defaultModel() ? { replyTokens: 25_000, effort: constant('DEFAULT_EFFORT') } : { replyTokens: 8192 };
}

;// CONCATENATED MODULE: ./src/planner/dialogue.ts


const MOST_DOUBLINGS = 2;
/** Ends the planning, with what has been found so far. The message says why. */
class Stop extends Error {
    isOutage;
    constructor(message, isOutage = false) {
        super(message);
        this.isOutage = isOutage;
    }
}
/** Gives what `work` gives, or the Stop that ended it. */
async function untilStopped(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof Stop)
            return error;
        throw error;
    }
}
const user = (...parts) => ({
    role: 'user',
    content: parts.filter(Boolean).join('\n\n'),
});
const assistant = (content) => ({ role: 'assistant', content });
/** An object in strict JSON Schema. */
function record(properties) {
    return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}
/** The text inside a reply's code fence, or else all of it. */
function unfenced(reply) {
    return /```[a-z]*[ \t]*\n([^]*?)\n?\s*```/.exec(reply)?.[1] ?? reply;
}
function jsonIn(reply) {
    const text = unfenced(reply);
    return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
}
/** All the calls for one task, within one budget of rounds and tokens. */
class Dialogue {
    model;
    budget;
    spent = { rounds: 0, inputTokens: 0, outputTokens: 0 };
    /** Rounds that the stage at work must leave for a later one. */
    reserved = 0;
    /** How often a cut-off reply has doubled the room. Later calls keep it. */
    doublings = 0;
    constructor(model, budget) {
        this.model = model;
        this.budget = budget;
    }
    get roundsLeft() {
        return this.budget.rounds - this.spent.rounds - this.reserved;
    }
    get tokensLeft() {
        return this.budget.tokens - this.spent.inputTokens - this.spent.outputTokens;
    }
    get room() {
        return (this.budget.reply_tokens ?? replyDefaults(this.model.name).replyTokens) * 2 ** this.doublings;
    }
    async call(messages, schema) {
        if (this.roundsLeft <= 0)
            throw new Stop(`The budget of ${(0,wording/* count */.U9)(this.budget.rounds, 'round')} is spent.`);
        if (this.tokensLeft <= 0)
            throw new Stop(`The budget of ${(0,wording/* count */.U9)(this.budget.tokens, 'token')} is spent.`);
        const reply = await this.model.ask({
            messages,
            schema,
            mostTokens: Math.min(this.room, this.tokensLeft),
            effort: this.budget.reasoning_effort ?? replyDefaults(this.model.name).effort,
        });
        this.spent.rounds += 1;
        this.spent.inputTokens += reply.inputTokens;
        this.spent.outputTokens += reply.outputTokens;
        return reply;
    }
    /** A reply that is cut off is asked for again, with more room. With `mayBeCut`, as for prose, the last is used anyway. */
    async ask(messages, { schema, mayBeCut } = {}) {
        let reply = await this.call(messages, schema);
        while (reply.isCut && this.doublings < MOST_DOUBLINGS && this.roundsLeft > 0 && this.tokensLeft > this.room) {
            this.doublings += 1;
            const longer = await this.call(messages, schema);
            if (longer.isOutage) {
                // The endpoint may have no more room to give.
                this.doublings -= 1;
                reply = { ...reply, problem: `The model's reply was cut off, and more room failed. ${longer.problem}` };
                break;
            }
            reply = longer;
        }
        if (reply.problem && !(mayBeCut && reply.text))
            throw new Stop(reply.problem, reply.isOutage);
        return reply.text;
    }
    /** Undefined for a reply that is no JSON object. The caller must not trust its fields' types. */
    async askFor(messages, schema) {
        const text = await this.ask(messages, { schema, mayBeCut: true });
        try {
            return JSON.parse(jsonIn(text));
        }
        catch {
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/planner/lpw.ts

const PLAIN_VALUE = {
    // Held to text, a model that means the number 0 writes something else.
    schema: { type: ['string', 'number', 'boolean', 'null'] },
    sample: '"…"',
    spell: (value) => typeof value === 'string' ? value : value === null || value === undefined ? 'None' : JSON.stringify(value),
};
const MOST_OUTLINES = 2;
const MOST_WALKS = 2;
/** Kept for phase 2, so that a phase 1 that does not settle still ends in a candidate. */
const RESERVED_ROUNDS = 3;
const TEXT = { type: 'string' };
const REVIEW = record({ objection: TEXT, correct: { type: 'boolean' } });
const listed = (values) => values.map(({ name, value }) => `${name} = ${value}`).join('\n');
/** The same value may be spelt with other spaces and quotes. */
const plainValue = (value) => value
    .replace(/[\s'"]/g, '')
    .replace(/\.0\b/g, '')
    .toLowerCase();
/** The values that the model reaches on one case by hand, or what is wrong with their result. */
async function walkThrough(steps, exercise, { notation: { text, value, result } }, dialogue) {
    const question = user(`Follow these steps by hand on ${exercise.name}. ${text}`, `Reply as {"values":[{"name":"…","value":${value.sample}}],"result":${result.sample}}.`);
    const walk = await dialogue.askFor([...steps, question], record({ values: { type: 'array', items: record({ name: TEXT, value: value.schema }) }, result: result.schema }));
    if (!walk)
        return 'The steps could not be followed by hand.';
    const values = Array.isArray(walk.values) ? walk.values : [];
    return (exercise.objection(walk.result) ??
        values.map((one) => ({ name: String(one?.name), value: value.spell(one?.value) })));
}
/** Phase 1: a plan in prose, worked through the cases by the model, compared by code, then reviewed. */
async function outline(subject, dialogue) {
    const exercises = subject.exercises.slice(0, MOST_WALKS);
    const opening = [
        ...subject.preamble,
        user(subject.statement, ...exercises.map(({ text }) => text), 'Write how to solve this as a few short numbered steps in words. No code and no JSON yet.'),
    ];
    let messages = opening;
    for (let round = 1;; round += 1) {
        const text = await dialogue.ask(messages, { mayBeCut: true });
        const walks = new Map();
        let objection;
        for (const exercise of exercises) {
            if (objection || dialogue.roundsLeft <= RESERVED_ROUNDS)
                break;
            const walk = await walkThrough([...opening, assistant(text)], exercise, subject, dialogue);
            if (typeof walk === 'string')
                objection = walk;
            else
                walks.set(exercise.name, walk);
        }
        if (!objection && walks.size > 0 && dialogue.roundsLeft > RESERVED_ROUNDS) {
            const worked = [...walks].map(([name, values]) => `On ${name}:\n${listed(values)}`);
            const question = user(...worked, 'Is each of these values right for the steps and the task? Reply as {"objection":"…","correct":true or false}. The objection is empty, or says which value is wrong and why.');
            const review = await dialogue.askFor([...opening, assistant(text), question], REVIEW);
            if (review?.correct === false)
                objection = `A reviewer objects: ${String(review.objection)}`;
        }
        // Values that were objected to would mislead the repair, so only the prose goes on.
        if (!objection || round === MOST_OUTLINES || dialogue.roundsLeft <= RESERVED_ROUNDS + 1)
            return { text, walks: objection ? new Map() : walks };
        messages = [...opening, assistant(text), user(objection, 'Write the steps again, corrected.')];
    }
}
/** The first predicted value that the real run never had under that name. */
function firstDeparture(predicted, trace) {
    for (const { name, value } of predicted) {
        const real = trace.filter((one) => one.name === name);
        if (real.length > 0 && !real.some((one) => plainValue(one.value) === plainValue(value))) {
            return `The run first departs from the steps at ${name}: it should be ${value}, and is ${real.at(-1).value}.`;
        }
    }
    return undefined;
}
/** Both phases. Returns once a candidate passes the visible cases, and throws Stop otherwise. */
async function planAndRepair(subject, dialogue) {
    const { text, walks } = await outline(subject, dialogue);
    const worked = [...walks].map(([name, values]) => `Worked through on ${name}:\n${listed(values)}`);
    const opening = [...subject.preamble, user(subject.statement, `Steps:\n${text}`, ...worked, subject.request)];
    const history = [];
    let reply = await dialogue.ask(opening, subject);
    for (;;) {
        const { failure, trace } = await subject.attempt(reply);
        if (!failure)
            return;
        const departure = firstDeparture(walks.get(failure.exercise) ?? [], trace);
        const evidence = [
            failure.text,
            trace.length > 0 && `The real run:\n${listed(trace)}`,
            departure,
            history.length > 0 && `Earlier attempts failed so:\n${history.join('\n')}`,
        ];
        history.push(`- ${failure.text.slice(0, 300)}`);
        const messages = [...opening, assistant(reply)];
        if (dialogue.roundsLeft > 1) {
            messages.push(user(...evidence, 'In two or three sentences, say what this does wrong and what must change.'));
            messages.push(assistant(await dialogue.ask(messages, { mayBeCut: true })), user(`Now correct it. ${subject.request}`));
        }
        else
            messages.push(user(...evidence, `Correct it. ${subject.request}`));
        reply = await dialogue.ask(messages, subject);
    }
}

;// CONCATENATED MODULE: ./src/bench/functions.ts



const TIMEOUT_SECONDS = 20;
const REQUEST = 'Write the whole function in one Python code block, with no tests and no explanation.';
/** The prompt comes first, for the imports and helpers that it has. */
async function test(runner, task, code, tests) {
    const job = { kind: 'function', timeout: TIMEOUT_SECONDS, packages: [], inputs: new Map(), isUntrusted: true };
    const { result, stopped } = await runner.run({
        ...job,
        code: `${task.prompt}\n${code}`,
        tests,
        variablesOf: task.entry_point,
    });
    return result ?? { failed: 0, error: stopped, variables: [] };
}
function exerciseOf(assertion) {
    const [, call = assertion, expected = 'True'] = /^assert\s+(.*\))\s*==\s*(.*)$/s.exec(assertion.trim()) ?? [];
    const objection = (predicted) => {
        const result = PLAIN_VALUE.spell(predicted);
        return plainValue(result) === plainValue(expected)
            ? undefined
            : `On ${call} the steps give ${result}, and ${expected} is expected.`;
    };
    return { name: call, text: `${call} must give ${expected}.`, objection };
}
async function direct(task, dialogue, found) {
    found(unfenced(await dialogue.ask([user(task.prompt, REQUEST)])));
}
async function lpw(task, dialogue, found, runner) {
    const exercises = task.given_tests.map(exerciseOf);
    const tried = new Set();
    let furthest = -1;
    const notation = {
        text: 'Give the values that its variables take, and the result, as Python writes them.',
        value: PLAIN_VALUE,
        result: PLAIN_VALUE,
    };
    await planAndRepair({
        preamble: [],
        statement: task.prompt,
        exercises,
        notation,
        request: REQUEST,
        async attempt(reply) {
            const code = unfenced(reply);
            if (tried.has(code))
                throw new Stop('The model gave the same candidate again.');
            tried.add(code);
            const { failed, error, variables } = await test(runner, task, code, task.given_tests);
            if ((failed ?? Infinity) >= furthest)
                found(code);
            furthest = Math.max(furthest, failed ?? Infinity);
            return {
                trace: variables,
                failure: failed === undefined
                    ? undefined
                    : { exercise: exercises[failed]?.name ?? '', text: `${task.given_tests[failed]} fails: ${error}` },
            };
        },
    }, dialogue);
}
function functionSuite(file) {
    const lines = (0,external_node_fs_.readFileSync)(file, 'utf8')
        .split('\n')
        .filter((line) => line.trim());
    const tasks = new Map(lines.map((line) => JSON.parse(line)).map((task) => [task.task_id, task]));
    const scored = (write) => async (id, { model, settings, runner }) => {
        const [task, dialogue] = [tasks.get(id), new Dialogue(model, settings)];
        let code = '';
        const stop = await untilStopped(() => write(task, dialogue, (candidate) => (code = candidate), runner));
        const { failed, error } = await test(runner, task, code, [`${task.test}\ncheck(${task.entry_point})`]);
        return {
            passed: failed === undefined,
            ...dialogue.spent,
            note: stop instanceof Stop ? stop.message : error,
            isOutage: stop instanceof Stop && stop.isOutage,
        };
    };
    return { tasks: [...tasks.keys()], modes: { lpw: scored(lpw), direct: scored(direct) } };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/results/planning.ts
var results_planning = __webpack_require__(4261);
;// CONCATENATED MODULE: ./src/expression/expression.ts
function childrenOf(expression) {
    switch (expression.kind) {
        case 'not':
        case 'negate':
            return [expression.operand];
        case 'and':
        case 'or':
            return expression.operands;
        case 'compare':
        case 'arithmetic':
            return [expression.left, expression.right];
        case 'in':
            return [expression.operand, ...expression.choices];
        case 'call':
            return expression.args;
        default:
            return [];
    }
}
/** The expression and all that is nested in it. */
function partsOf(expression) {
    const parts = [expression];
    for (const part of parts)
        parts.push(...childrenOf(part));
    return parts;
}
function isConstant({ kind }) {
    return kind === 'number' || kind === 'text' || kind === 'bool' || kind === 'blank';
}

;// CONCATENATED MODULE: ./src/plan/checked-plan.ts

/** The argument and all that is nested in it. */
function flatten(argument) {
    if (argument.kind === 'list')
        return [argument, ...argument.items.flatMap(flatten)];
    if (argument.kind === 'map')
        return [argument, ...argument.entries.flatMap(({ value }) => flatten(value))];
    return [argument];
}
function argumentsWithRole(step, role) {
    return [...step.args.values()]
        .flatMap(flatten)
        .filter((one) => one.role === role && 'text' in one);
}
function textArgument(step, name) {
    const argument = step.args.get(name);
    return argument && 'text' in argument ? argument : undefined;
}
/** The items of a list argument, or the one argument that stands in its place. */
function itemsOf(argument) {
    return argument?.kind === 'list' ? argument.items : argument ? [argument] : [];
}
function textsOf(argument) {
    return itemsOf(argument).filter((item) => 'text' in item);
}
function entriesOf(argument) {
    return argument?.kind === 'map' ? argument.entries : [];
}
/** The names of the variables that an argument uses. */
function referencesIn(argument) {
    return flatten(argument).flatMap((one) => {
        if (one.kind === 'template')
            return one.parts.flatMap((part) => (typeof part === 'string' ? [] : [part.variable]));
        return one.kind === 'expression'
            ? partsOf(one.expression).flatMap((part) => (part.kind === 'variable' ? [part.name] : []))
            : [];
    });
}
function referencesOf({ inputs, args, forEach }) {
    return [...inputs.map(({ name }) => name), ...[...args.values()].flatMap(referencesIn)].filter((name) => name !== forEach?.item);
}

;// CONCATENATED MODULE: ./src/connectors/descriptors/csv.ts
const CSV = {
    kind: 'file',
    name: 'csv',
    reader: 'CSVParser',
    writer: 'CSVExporter',
    endings: ['.csv', '.tsv'],
    alsoReads: ['.txt'],
    isText: true,
    abilities: ['prunes', 'spellsKeys'],
    readsOneFile: 'csv_file',
};

;// CONCATENATED MODULE: ./src/connectors/descriptors/excel.ts
const EXCEL = {
    kind: 'file',
    name: 'excel',
    reader: 'ExcelParser',
    writer: 'ExcelExporter',
    endings: ['.xlsx'],
    alsoReads: ['.xls', '.ods'],
    part: 'sheet',
    abilities: [],
    libraries: { reads: 'python_calamine', writes: 'xlsxwriter' },
};

;// CONCATENATED MODULE: ./src/connectors/descriptors/json.ts
const JSON_FILES = {
    kind: 'file',
    name: 'json',
    reader: 'JSONParser',
    writer: 'JSONExporter',
    endings: ['.json', '.jsonl', '.ndjson'],
    isText: true,
    abilities: [],
};

;// CONCATENATED MODULE: ./src/connectors/descriptors/parquet.ts
const PARQUET = {
    kind: 'file',
    name: 'parquet',
    reader: 'ParquetParser',
    writer: 'ParquetExporter',
    endings: ['.parquet'],
    hasCodecs: true,
    abilities: ['rereads'],
};

// EXTERNAL MODULE: ./src/sql/dialect.ts
var dialect = __webpack_require__(5066);
// EXTERNAL MODULE: ./node_modules/sqlite3-parser/dist/generated/3.53.0/index.js + 10 modules
var _3_53_0 = __webpack_require__(8394);
// EXTERNAL MODULE: ./src/plan/shape.ts
var plan_shape = __webpack_require__(9686);
;// CONCATENATED MODULE: ./src/sql/dialects/sqlite-types.ts

const AGGREGATES = /^(count|sum|total|avg|min|max|group_concat|string_agg|array_agg|jsonb?_(group_array|group_object|agg|object_agg)|bool_(and|or)|every|stddev\w*|var(iance|_\w+)|median|percentile\w*)$/;
const RESULTS = [
    [/^(count|length|instr|row_number|rank|dense_rank|ntile|unicode)$/, 'int'],
    [/^(avg|total|round|julianday|percent_rank|cume_dist)$/, 'float'],
    [/^(upper|lower|[lr]?trim|substr(ing)?|group_concat|strftime|date|datetime|time|printf|typeof)$/, 'str'],
];
const TESTS = /^(And|Or|Is|IsNot|(Not)?Equals|(Greater|Less)(Equals)?)$/;
function isAggregate(part) {
    if (part.type !== 'FunctionCallExpr' && part.type !== 'FunctionCallStarExpr')
        return false;
    const name = part.name.name.toLowerCase();
    // With two arguments, min and max compare within a row.
    const isScalar = /^(min|max)$/.test(name) && part.type === 'FunctionCallExpr' && (part.args?.length ?? 0) > 1;
    return AGGREGATES.test(name) && !isScalar && !part.filterOver?.overClause;
}
/** The type of a computed column in SQLite, where that is certain. */
function sqliteType(part, operands) {
    switch (part.type) {
        case 'StringLiteral':
            return { type: 'str' };
        case 'NumericLiteral':
            return { type: /^\d{1,18}$/.test(part.value) ? 'int' : /^\d*\.\d+$/.test(part.value) ? 'float' : 'any' };
        case 'CastExpr': {
            const name = part.typeName?.name ?? '';
            return {
                type: /int/i.test(name)
                    ? 'int'
                    : /char|text/i.test(name)
                        ? 'str'
                        : /real|floa|doub/i.test(name)
                            ? 'float'
                            : 'any',
            };
        }
        case 'BinaryExpr': {
            if (part.op === 'Concat' || TESTS.test(part.op))
                return { type: part.op === 'Concat' ? 'str' : 'int' };
            const kinds = operands.map(({ type }) => type);
            if (!/^(Add|Subtract|Multiply|Divide)$/.test(part.op) ||
                !kinds.every((kind) => kind === 'int' || kind === 'float'))
                return plan_shape/* UNKNOWN */.HV;
            return { type: kinds.includes('float') ? 'float' : 'int' };
        }
        case 'FunctionCallStarExpr':
        case 'FunctionCallExpr': {
            const name = part.name.name.toLowerCase();
            const [only, more] = part.type === 'FunctionCallExpr' ? (part.args ?? []) : [];
            const { type } = only && !more && /^(sum|min|max|abs)$/.test(name) ? operands[0] : plan_shape/* UNKNOWN */.HV;
            const isKept = type === 'int' || type === 'float' || (type === 'str' && name.startsWith('m'));
            return { type: isKept ? type : (RESULTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'any') };
        }
        default:
            return plan_shape/* UNKNOWN */.HV;
    }
}

;// CONCATENATED MODULE: ./src/sql/dialects/sqlite.ts



const NATURAL_JOIN = 4;
const spanOf = ({ offset, length }) => ({ start: offset, end: offset + length });
/** The nodes directly inside a node of the syntax tree. */
function nodesIn(node) {
    return Object.values(node)
        .flat()
        .filter((value) => typeof value?.type === 'string' && 'span' in value);
}
/** The outermost expressions inside a node, apart from a function's name and from subqueries. */
function expressionsIn(node) {
    return nodesIn(node)
        .filter((inner) => inner !== node.name && inner.type !== 'Select')
        .flatMap((inner) => (/^Id$|Expr$|Literal$/.test(inner.type) ? [inner] : expressionsIn(inner)));
}
/** Reads SQLite's syntax tree as a query. */
class Reader {
    sql;
    constructor(sql) {
        this.sql = sql;
    }
    part = (part) => {
        const at = spanOf(part.span);
        if (part.type === 'Id')
            return { kind: 'column', name: part.name, at };
        if (part.type === 'NameExpr')
            return { kind: 'column', name: part.name.text, at };
        if (part.type === 'QualifiedExpr')
            return { kind: 'column', name: part.column.text, table: part.table.text, at };
        if (part.type === 'VariableExpr')
            return { kind: 'placeholder', name: part.name, at };
        if (part.type === 'ParenthesizedExpr' && part.exprs.length === 1)
            return this.part(part.exprs[0]);
        return {
            kind: 'operation',
            at,
            label: this.sql.slice(at.start, at.end).toLowerCase().replace(/\s+/g, ''),
            operands: expressionsIn(part).map(this.part),
            queries: nodesIn(part).flatMap((inner) => (inner.type === 'Select' ? [this.query(inner)] : [])),
            aggregates: isAggregate(part) ? 'surely' : undefined,
            countsRows: part.type === 'FunctionCallStarExpr' && part.name.name.toLowerCase() === 'count' && !part.filterOver,
            position: part.type === 'NumericLiteral' ? Number(part.value) : undefined,
            typeOf: (operands) => sqliteType(part, operands),
        };
    };
    table(table) {
        if (table.type === 'SubSelectTable')
            return this.from(table.from);
        const alias = table.alias?.name.text;
        if (table.type === 'SelectSelectTable')
            return { kind: 'query', query: this.query(table.select), alias };
        const name = table.tblName.objName.text;
        return table.type === 'TableCallSelectTable'
            ? { kind: 'function', operands: (table.args ?? []).map(this.part), alias: alias ?? name }
            : { kind: 'table', name, at: spanOf(table.tblName.span), alias: alias ?? name };
    }
    /** In SQLite a comma is a join like any other. */
    from({ select, joins = [] }) {
        return joins.reduce((left, { operator, table, constraint }) => ({
            kind: 'join',
            left,
            right: this.table(table),
            on: constraint?.type === 'OnJoinConstraint' ? this.part(constraint.expr) : undefined,
            using: (constraint?.type === 'UsingJoinConstraint' ? constraint.columns : []).map(({ text, span }) => ({
                name: text,
                at: spanOf(span),
            })),
            isNatural: operator.type === 'TypedJoinJoinOperator' && ((operator.joinType ?? 0) & NATURAL_JOIN) !== 0,
        }), this.table(select));
    }
    selected(column) {
        if (column.type === 'StarResultColumn')
            return { kind: 'all' };
        if (column.type === 'TableStarResultColumn')
            return { kind: 'all', table: { name: column.table.text, at: spanOf(column.table.span) } };
        return { kind: 'one', part: this.part(column.expr), at: spanOf(column.expr.span), name: column.alias?.name.text };
    }
    body(select) {
        if (select.type === 'SelectValues')
            return { kind: 'values', rows: select.values.map(({ values }) => values.map(this.part)) };
        const { whereClause, windowClause = [], having } = select;
        return {
            kind: 'select',
            at: spanOf(select.span),
            selected: select.columns.map((column) => this.selected(column)),
            from: select.from?.select ? [this.from(select.from)] : [],
            clauses: [...(whereClause ? [whereClause] : []), ...windowClause.flatMap(expressionsIn)].map(this.part),
            groupBy: select.groupBy?.map(this.part),
            having: having && this.part(having),
        };
    }
    query(select) {
        const queries = [select, ...(select.compounds ?? [])].map((one) => ({
            at: spanOf(one.span),
            withTables: [],
            body: this.body(one.select),
            ordering: [],
            limits: [],
        }));
        return {
            at: spanOf(select.span),
            withTables: (select.with?.ctes ?? []).map(({ tblName, columns, select: body }) => ({
                name: tblName.text,
                columns: columns?.map(({ colName }) => colName.text),
                query: this.query(body),
                mayRecur: !!body.compounds,
            })),
            body: queries.length > 1 ? { kind: 'combined', queries } : queries[0].body,
            ordering: (select.orderBy ?? []).map(({ expr }) => this.part(expr)),
            limits: (select.limit ? expressionsIn(select.limit) : []).map(this.part),
        };
    }
}
const SQLITE_DIALECT = {
    parse(sql) {
        const parsed = (0,_3_53_0/* parse */.qg)(sql);
        if (parsed.status === 'error')
            return { kind: 'invalid', message: parsed.errors[0].message, at: spanOf(parsed.errors[0].span) };
        const [statement, second] = parsed.root.cmds;
        if (statement?.type !== 'SelectStmt' || second)
            return { kind: 'writes' };
        if ((0,dialect/* isTooDeep */.f_)(statement, nodesIn))
            return { kind: 'tooDeep' };
        return { kind: 'query', query: new Reader(sql).query(statement.body) };
    },
    isBare: (name) => (0,_3_53_0/* parse */.qg)(`SELECT * FROM ${name}`).status === 'ok',
    quoted: dialect/* inDoubleQuotes */.iL,
    ignoresCase: true,
    builtInNames: /^(true|false|rowid|oid|_rowid_|current_\w+)$/i,
    hasAliasesEverywhere: true,
    hasRowValues: false,
    putsJoinedFirst: false,
    checksGrouping: false,
};

;// CONCATENATED MODULE: ./src/sql/dialects/unknown.ts

const QUOTED = /'(?:[^']|'')*'|"(?:[^"]|"")*"|--.*|\/\*[^]*?\*\//g;
/** For a database whose grammar is not at hand, such as one that an own node opens. It holds a query only to reading. */
const UNKNOWN_DIALECT = {
    ...SQLITE_DIALECT,
    parse(sql) {
        const bare = sql.replace(QUOTED, ' ').trim();
        const onlyReads = /^[(\s]*(select|with|values|table)\b/i.test(bare) &&
            !/;\s*\S|\b(insert\s+into|delete\s+from|update\s+\S+\s+set)\b/i.test(bare);
        return onlyReads ? { kind: 'unchecked', at: { start: 0, end: sql.length } } : { kind: 'writes' };
    },
    isBare: () => false,
};

;// CONCATENATED MODULE: ./src/sql/dialects/postgres.ts



let parse;
/** The words that PostgreSQL reserves and SQLite does not. */
const RESERVED = /^(analy[sz]e|any|array|asc|a?symmetric|authorization|binary|both|cast|collation|column|concurrently|cross|current_\w+|desc|do|end|false|fetch|for|freeze|full|grant|i?like|initially|inner|lateral|leading|left|localtime(stamp)?|natural|offset|only|outer|overlaps|placing|right|(session_|system_)?user|similar|some|tablesample|trailing|true|variadic|verbose|window|with)$/;
const POSTGRES_DIALECT = {
    async load() {
        parse ??= await (await Promise.all(/* import() */[__webpack_require__.e(627), __webpack_require__.e(644)]).then(__webpack_require__.bind(__webpack_require__, 644))).loadParser();
    },
    parse: (sql, placeholders) => (parse ?? UNKNOWN_DIALECT.parse)(sql, placeholders),
    isBare: (name) => !RESERVED.test(name) && SQLITE_DIALECT.isBare(name),
    quoted: dialect/* inDoubleQuotes */.iL,
    ignoresCase: false,
    builtInNames: /^(ctid|tableoid|[xc](min|max))$/,
    hasAliasesEverywhere: false,
    hasRowValues: true,
    putsJoinedFirst: true,
    checksGrouping: true,
};

;// CONCATENATED MODULE: ./src/connectors/descriptors/postgres.ts

const POSTGRES = {
    kind: 'database server',
    name: 'postgres',
    title: 'PostgreSQL',
    reader: 'PostgresReader',
    writer: 'PostgresConnector',
    fixtureVariable: 'PLANGATE_FIXTURE_DATABASE_URL',
    fixtureInput: 'fixture-database-url',
    dialect: POSTGRES_DIALECT,
    storedAs: { list: 'str', blank: 'any' },
    defaultSchema: 'public',
};

;// CONCATENATED MODULE: ./src/connectors/descriptors/sqlite.ts

const SQLITE = {
    kind: 'database file',
    name: 'sqlite',
    reader: 'SQLiteReader',
    writer: 'SQLiteConnector',
    endings: ['.db', '.sqlite', '.sqlite3'],
    signature: 'SQLite format 3\0',
    dialect: SQLITE_DIALECT,
    storedAs: { bool: 'int', decimal: 'float', date: 'str', datetime: 'str', list: 'str' },
    systemTables: /^sqlite_/,
};

;// CONCATENATED MODULE: ./src/connectors/connectors.ts







const CONNECTORS = [CSV, JSON_FILES, PARQUET, EXCEL, SQLITE, POSTGRES];
const FILE_FORMATS = CONNECTORS.filter((one) => one.kind === 'file');
/** The connector whose built-in reader or writer a step is. */
function connectorOf({ declaration: { name, own } }) {
    return own ? undefined : CONNECTORS.find(({ reader, writer }) => name === reader || name === writer);
}
function readsFiles(step) {
    const connector = connectorOf(step);
    return connector?.kind === 'file' && connector.reader === step.declaration.name;
}
function storesTable(step) {
    const connector = connectorOf(step);
    return !!connector && connector.kind !== 'file' && connector.writer === step.declaration.name;
}
/** The kind of database that a step opens. An own node tells only by the roles of its parameters. */
function databaseConnectorOf(step) {
    const connector = connectorOf(step);
    if (connector)
        return connector.kind === 'file' ? undefined : connector;
    if (argumentsWithRole(step, 'connection').length > 0)
        return POSTGRES;
    return argumentsWithRole(step, 'database').length > 0 ? SQLITE : undefined;
}
function serversOf(steps) {
    return [...new Set(steps.map(databaseConnectorOf))].filter((one) => one?.kind === 'database server');
}
function hasEnding(path, endings) {
    return endings.some((ending) => path.toLowerCase().endsWith(ending));
}
/** The format that a file's name promises. */
function formatOf(path) {
    return FILE_FORMATS.find(({ endings }) => hasEnding(path, endings));
}
/** Loads the parsers that the steps' queries need. Gives whether there are any. */
async function loadGrammars(steps) {
    if (!steps.some((step) => argumentsWithRole(step, 'sql').length > 0))
        return false;
    const loads = new Set(steps.flatMap((step) => databaseConnectorOf(step)?.dialect.load ?? []));
    await Promise.all([...loads].map((load) => load()));
    return loads.size > 0;
}

;// CONCATENATED MODULE: ./src/plan/paths.ts


function normalPath(path) {
    return external_node_path_.posix.normalize(path.replaceAll('\\', '/'));
}
function leavesFolder(path) {
    return /^(\/|~|[a-z][a-z\d+.-]*:|\.\.(\/|$))/i.test(normalPath(path)) || path.includes('\0');
}
/** The text of an argument with its variables filled in. One that has no value stays as `${name}`. */
function filledIn(argument, variables, given = {}) {
    if (argument.kind !== 'template')
        return argument.text;
    const values = new Map([...variables].map(({ name, default: fallback }) => [
        name,
        Object.hasOwn(given, name) ? given[name] : fallback?.text,
    ]));
    return argument.parts
        .map((part) => typeof part === 'string'
        ? part
        : String((part.path.length === 0 ? values.get(part.variable) : undefined) ?? `\${${part.variable}}`))
        .join('');
}
/** As in the readers: `*`, `?` and `[1-3]` match within a name, `**` any folders. */
function matchesGlob(pattern, path) {
    return (pattern === path ||
        (/[*?[]/.test(pattern) &&
            picomatch_default().isMatch(path, pattern, { nobrace: true, noextglob: true, nonegate: true, posix: true })));
}

;// CONCATENATED MODULE: ./src/run/connecting.ts


/** How the harness tells which connector's module a file is for. */
const FILE_CONNECTORS = CONNECTORS.flatMap((one) => one.kind === 'database server'
    ? []
    : [{ name: one.name, endings: one.endings, signature: one.kind === 'file' ? undefined : one.signature }]);
/** What must be installed to read these connectors' files. */
function packagesToRead(connectors) {
    return [...new Set(connectors)].flatMap((one) => one.kind === 'file' && one.libraries ? [(0,package_files/* pinsOf */.cz)(one.libraries.reads)] : []);
}
/** The same for what a program may write, and for the files that it is compared with. */
function packagesToCompare({ packages }, expected) {
    const pinned = new Set(packages.flat().map((pin) => pin.split('==')[0]));
    return packagesToRead(FILE_FORMATS.filter(({ libraries, endings }) => pinned.has(libraries?.writes) || expected.some((name) => hasEnding(name, endings))));
}
function noFixtureServer({ title, fixtureVariable, fixtureInput }) {
    const input = fixtureInput ? `, or the Action's \`${fixtureInput}\`` : '';
    return `The plan uses ${title}, and the gate never touches the plan's own database. Name a server for fixtures with ${fixtureVariable}${input}.`;
}

;// CONCATENATED MODULE: ./src/registry/declaration.ts
const PORT_TYPES = ['DataFrame', 'DBHandle', 'FilePath', 'HTTPResponse', 'Value', 'ANY'];
/** Effects that `allow` in plangate.json must list. */
const PERMISSIONS = ['code', 'network', 'model'];
const EFFECTS = ['none', 'read', 'write', 'log', 'check', ...PERMISSIONS];
/** What a text parameter means. The validator and the compiler go by roles, not by the names of nodes. */
const ROLES = [
    'column',
    'type',
    'condition',
    'formula',
    'aggregate',
    'sql',
    'input',
    'output',
    'database',
    'connection',
    'key_variable',
    'url',
    'code',
];

;// CONCATENATED MODULE: ./src/plan/plan.ts

function stepName({ id, node }) {
    return id === node ? (0,wording/* quote */.hD)(id) : `${(0,wording/* quote */.hD)(id)} (${node})`;
}
const VARIABLE_TYPES = ['str', 'int', 'float', 'bool', 'date'];

;// CONCATENATED MODULE: ./src/validate/policy.ts




function permissionsOf({ declaration, args }) {
    const hasWebTools = textsOf(args.get('tools')).some(({ text }) => text === 'fetch_page' || text === 'web_search');
    return PERMISSIONS.filter((permission) => permission === declaration.effect ||
        (permission === 'code' && declaration.own) ||
        (permission === 'network' && hasWebTools));
}
function checkEffects(plan, steps, context) {
    const need = (permission, subject, at) => {
        if (context.allow.includes(permission))
            return;
        const hint = `If that is meant, add "allow": ["${permission}"] to plangate.json.`;
        context.faults.push({
            code: 'EFFECT_NOT_ALLOWED',
            message: `${subject} needs ${(0,wording/* quote */.hD)(permission)}, which is not allowed.`,
            hint,
            at,
        });
    };
    if (plan.glueCode)
        need('code', 'glue_code', plan.glueCode.at);
    for (const step of steps)
        for (const permission of permissionsOf(step))
            need(permission, stepName(step), step.nodeAt);
}
function checkFlags({ flags }, context) {
    for (const { text, at } of flags) {
        context.faults.push(/missing[_ ]node/i.test(text)
            ? {
                code: 'MISSING_NODE',
                message: `The plan does not do its whole task: ${(0,wording/* quote */.hD)(text)}.`,
                hint: 'Add the missing step, then remove the flag.',
                at,
            }
            : { code: 'PLANNER_FLAG', severity: 'warning', message: `The planner remarks: ${(0,wording/* quote */.hD)(text)}.`, at });
    }
}

;// CONCATENATED MODULE: ./src/run/execute.ts






/** What every key and secret is in a fixture case, unless the case gives it another value. */
const FIXTURE_SECRET = 'fixture-key';
function caseEnvironment(plan, { settings: { variables } }) {
    const inConnections = plan.steps
        .flatMap((step) => argumentsWithRole(step, 'connection'))
        .map(({ text }) => text)
        .join();
    const keys = plan.steps
        .flatMap((step) => argumentsWithRole(step, 'key_variable'))
        .map(({ text }) => [text, FIXTURE_SECRET]);
    const values = plan.variables.flatMap(({ name, env, secret, type, default: fallback }) => {
        if (Object.hasOwn(variables, name))
            return [[env, String(variables[name])]];
        return type === 'str' && !fallback && (secret || inConnections.includes(`\${${name}}`))
            ? [[env, FIXTURE_SECRET]]
            : [];
    });
    return Object.fromEntries([...keys, ...values]);
}
/** Only while recording: the model's and the search's settings, the way out, and the plan's own secrets. */
function liveEnvironment({ variables }, env) {
    const isNeeded = (name) => /^(OPENAI_(API_KEY|BASE_URL)|PLANGATE_(MODEL|SEARCH_\w+)|SSL_CERT_\w+|(HTTPS?|ALL|NO)_PROXY)$/i.test(name) ||
        variables.some((one) => one.secret && one.env === name);
    return Object.fromEntries(Object.entries(env).filter(([name]) => isNeeded(name)));
}
/** Built-in nodes on files leave nothing behind in a process, which can then take the next case. */
function isPlain({ steps, glueCode, endings }) {
    const isSpecial = ({ declaration }) => !!declaration.own || PERMISSIONS.some((permission) => permission === declaration.effect);
    return !glueCode && !steps.some(isSpecial) && endings.every(({ action }) => action !== 'serve');
}
/** A run of it on copies of its files has no effect anywhere else. */
function isSelfContained(plan) {
    return isPlain(plan) && serversOf(plan.steps).length === 0;
}
/** Why the plan's own nodes keep it from running here. */
function refusal({ steps }, { recordedNodes }, needsOutside) {
    const unrecorded = steps.find(({ node, declaration: { own, effect } }) => own && (effect === 'network' || effect === 'model') && !recordedNodes.includes(node));
    if (unrecorded)
        return `The node ${unrecorded.node} would really go out, so the case was not run. Make its requests through \`outside\` from support.web, then run \`plangate build --record\`.`;
    const untrusted = steps.find(({ declaration }) => declaration.isUntrusted);
    return untrusted && needsOutside
        ? `The node ${untrusted.node} runs in the sandbox until it is on the base branch, and the sandbox has no database server and no network. Merge the node first, with a pipeline that tries it on files.`
        : undefined;
}
/** Runs a compiled plan on one case. Gives a sentence instead when the run had to be stopped. */
async function execute(runner, { plan, program, script }, fixture, wishes = {}) {
    const { requests, failures, timeout_seconds: timeout, success_criteria: criteria } = fixture.settings;
    const servers = serversOf(plan.steps);
    const urlOf = ({ fixtureVariable }) => runner.environment.env[fixtureVariable];
    const unnamed = servers.find((server) => !urlOf(server));
    if (unnamed)
        return noFixtureServer(unnamed);
    const isLive = !!wishes.live && plan.steps.flatMap(permissionsOf).some((need) => need !== 'code');
    const refused = refusal(plan, program, servers.length > 0 || isLive);
    if (refused)
        return refused;
    const isUntrusted = script !== undefined || plan.steps.some(({ declaration }) => declaration.isUntrusted);
    const env = {
        ...caseEnvironment(plan, fixture),
        ...(wishes.live && !isUntrusted && liveEnvironment(plan, runner.environment.env)),
    };
    const { result, stopped } = await runner.run({
        kind: 'run',
        timeout,
        packages: [...program.packages, ...packagesToCompare(program, [...fixture.expected.keys()])],
        inputs: fixture.inputs,
        statements: program.statements,
        script,
        isUntrusted,
        isOffline: !isLive && !isUntrusted && plan.steps.some(({ declaration }) => declaration.own),
        isPlain: isPlain(plan) && servers.length === 0 && script === undefined && Object.keys(env).length === 0,
        env,
        failures,
        requests,
        responders: plan.steps.filter(({ declaration }) => declaration.delivers === 'printed').map(({ id }) => id),
        endings: plan.endings.map(({ action }) => action),
        connectors: FILE_CONNECTORS,
        servers: Object.fromEntries(servers.map((server) => [server.name, urlOf(server)])),
        expected: [...fixture.expected],
        examined: criteria.flatMap((criterion) => ('path' in criterion ? [normalPath(criterion.path)] : [])),
        ...wishes,
    });
    // Code in the sandbox can write its own answer, and outputs may be recorded under the names that it gives.
    if (isUntrusted && result?.outputs.some(([name]) => leavesFolder(name)))
        return 'The run names an output outside its folder.';
    return result ? { ...result, outputs: new Map(result.outputs), expected: new Map(result.expected) } : stopped;
}

;// CONCATENATED MODULE: ./src/connectors/places.ts



/** As the harness names the parts of a file. */
const partOf = (whole, part) => `${whole}/${part.replace(/[/\\]/g, '_')}.csv`;
function withoutDefaultSchema({ defaultSchema }, table) {
    return defaultSchema && table.startsWith(`${defaultSchema}.`) ? table.slice(defaultSchema.length + 1) : table;
}
/** The name under `expected/` of the database that a step opens: its file, or the name of its server's connector. */
function databaseOf(step, variables, given) {
    const [file] = argumentsWithRole(step, 'database');
    return file ? normalPath(filledIn(file, variables, given)) : databaseConnectorOf(step)?.name;
}
function placesWrittenBy(step, variables, given) {
    if (step.declaration.effect !== 'write')
        return [];
    const text = (parameter) => {
        const argument = textArgument(step, parameter);
        const fallback = step.declaration.parameters[parameter]?.default;
        return argument ? filledIn(argument, variables, given) : fallback;
    };
    const [connector, whole, table] = [databaseConnectorOf(step), databaseOf(step, variables, given), text('table_name')];
    if (connector && whole && table)
        return [{ kind: 'table', path: partOf(whole, withoutDefaultSchema(connector, table)), whole }];
    return argumentsWithRole(step, 'output').map((argument) => {
        const file = normalPath(filledIn(argument, variables, given));
        const parameter = formatOf(file)?.part;
        const part = parameter && text(parameter);
        return part ? { kind: 'file', path: partOf(file, part), whole: file } : { kind: 'file', path: file };
    });
}
/** The step that writes a file, or a table inside one, as in report.xlsx/Sheet1.csv. */
function writerOf(path, steps, variables, given) {
    return steps.findLast((step) => placesWrittenBy(step, variables, given).some((place) => path === place.path || path === place.whole));
}

;// CONCATENATED MODULE: ./src/run/compare.ts

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;
/** A float's last binary digits depend on how it was worked out. */
const FLOAT_NOISE = 4 * Number.EPSILON;
const SHOWN = 5;
/** Text and whole numbers match to the letter, fractions by value, and booleans in either case. */
function sameCell(expected, actual, type, tolerance) {
    if (expected === actual)
        return true;
    if (type === 'bool')
        return expected.toLowerCase() === actual;
    if (!['int', 'float', 'decimal'].includes(type ?? '') || !NUMBER.test(expected) || !NUMBER.test(actual))
        return false;
    const gap = Math.abs(Number(expected) - Number(actual));
    if (tolerance > 0 && gap <= tolerance * (1 + 1e-9) && Math.abs(Number(actual)) <= Number.MAX_SAFE_INTEGER)
        return true;
    if (type === 'int' || !/[.eE]/.test(expected))
        return false;
    const trimmed = (digits) => digits.replace(/(\.\d*?)0*$/, '$1').replace(/\.$/, '');
    return type === 'float' ? gap <= FLOAT_NOISE * Math.abs(Number(actual)) : trimmed(expected) === trimmed(actual);
}
/** The rows of each side that the other lacks. Near-equal rows are paired in sorted order. */
function unmatched(expected, actual, same, inexact) {
    const columns = [...inexact.keys()].sort((a, b) => Number(inexact[a]) - Number(inexact[b]));
    const order = (a, b) => {
        for (const index of columns) {
            const [x, y] = [a[index], b[index]];
            if (inexact[index] && NUMBER.test(x) && NUMBER.test(y)) {
                if (Number(x) !== Number(y))
                    return Number(x) - Number(y);
            }
            else if (x !== y)
                return (x.toLowerCase() === y.toLowerCase() ? x < y : x.toLowerCase() < y.toLowerCase()) ? -1 : 1;
        }
        return 0;
    };
    const [left, right] = [expected.toSorted(order), actual.toSorted(order)];
    const [missing, extra] = [[], []];
    while (left.length > 0 && right.length > 0) {
        if (same(left.at(-1), right.at(-1))) {
            left.pop();
            right.pop();
        }
        else if (order(left.at(-1), right.at(-1)) > 0)
            missing.push(left.pop());
        else
            extra.push(right.pop());
    }
    return [
        [...left, ...missing.reverse()],
        [...right, ...extra.reverse()],
    ];
}
function compareTables(file, expected, actual, { tolerance, row_order, types }) {
    const sameNames = (order) => JSON.stringify(order(expected.columns)) === JSON.stringify(order(actual.columns));
    // The keys of JSON objects have no order.
    if (!sameNames((names) => (actual.typed ? names.toSorted() : names))) {
        return { message: `${file} has the columns ${(0,wording/* list */.p_)(actual.columns)}, but ${(0,wording/* list */.p_)(expected.columns)} are expected.` };
    }
    const positions = actual.columns.map((name) => expected.columns.indexOf(name));
    const wanted = sameNames((names) => names)
        ? expected.rows
        : expected.rows.map((row) => positions.map((index) => row[index]));
    const kinds = actual.columns.map((name) => types.get(name));
    const matches = (a, b, index) => sameCell(a[index], b[index], kinds[index], tolerance);
    const same = (a, b) => a.every((_, index) => matches(a, b, index));
    const sameLength = wanted.length === actual.rows.length;
    if (sameLength && wanted.every((row, index) => same(row, actual.rows[index])))
        return undefined;
    const [missing, extra] = unmatched(wanted, actual.rows, same, kinds.map((kind) => kind === 'float' || kind === 'decimal'));
    if (missing.length + extra.length === 0) {
        return row_order
            ? {
                message: `${file} has the expected rows in another order. If order does not matter, set "row_order": false in case.json.`,
            }
            : undefined;
    }
    if (sameLength && row_order) {
        const cells = wanted.flatMap((row, number) => row.flatMap((_, index) => (matches(row, actual.rows[number], index) ? [] : [[number, index]])));
        const values = cells
            .slice(0, SHOWN)
            .map(([number, index]) => `row ${number + 1}, ${actual.columns[index]}: expected ${(0,wording/* quote */.hD)(wanted[number][index])}, got ${(0,wording/* quote */.hD)(actual.rows[number][index])}`);
        return {
            message: `${file} differs from the expected file in ${(0,wording/* count */.U9)(cells.length, 'cell')}.`,
            values: values.join('\n'),
        };
    }
    const shown = (label, rows) => rows.slice(0, SHOWN).map((row) => `${label}: ${(0,wording/* list */.p_)(row)}`);
    return {
        message: `${file} has ${(0,wording/* count */.U9)(actual.rows.length, 'row')}, and ${wanted.length} are expected: ${missing.length} missing, ${extra.length} unexpected.`,
        values: [...shown('missing', missing), ...shown('unexpected', extra)].join('\n'),
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/run/requests.ts

/** Whole numbers past 2**53 are kept as their digits, so that two of them cannot pass for one. */
function requests_jsonIn(body) {
    try {
        return JSON.parse(body.replace(/"(?:[^"\\]|\\.)*"|(?<![\d.])-?\d{16,}(?![\d.eE])/g, (token) => token.startsWith('"') || Number.isSafeInteger(Number(token)) ? token : `"${token}"`));
    }
    catch {
        return undefined;
    }
}
function checkReply({ method = 'GET', path, status = 200, json, contains }, reply) {
    const request = `${method} ${path}`;
    if (!reply)
        return { message: `${request} got no reply: the plan serves no endpoint.` };
    if (reply.status !== status)
        return { message: `${request} answered ${reply.status}, and ${status} is expected.`, values: reply.body };
    const fits = (json === undefined || (0,external_node_util_.isDeepStrictEqual)(requests_jsonIn(reply.body), json)) && reply.body.includes(contains ?? '');
    return fits ? undefined : { message: `${request} answered with another body than expected.`, values: reply.body };
}

;// CONCATENATED MODULE: ./src/run/criteria.ts



/** The first row that is out of order. Blanks belong last, whichever way the sort goes. */
function firstUnsorted(cells, ascending, isText) {
    const isNumeric = !isText && cells.every((cell) => cell === '' || NUMBER.test(cell));
    const value = (cell) => (/^-?\d+$/.test(cell) ? BigInt(cell) : Number(cell));
    const exceeds = (a, b) => isNumeric ? value(a) > value(b) : Buffer.compare(Buffer.from(a), Buffer.from(b)) > 0;
    return cells.findIndex((cell, index) => {
        const before = cells[index - 1];
        return (before !== undefined &&
            cell !== '' &&
            (before === '' || (ascending ? exceeds(before, cell) : exceeds(cell, before))));
    });
}
function checkCriterion(criterion, run, typesOf) {
    if (criterion.type === 'stdout_contains') {
        return run.stdout.includes(criterion.expected)
            ? undefined
            : { message: 'The run did not print what `stdout_contains` expects.', values: criterion.expected };
    }
    const path = normalPath(criterion.path);
    if (!run.files.includes(path) && !run.outputs.has(path))
        return { message: `${path} was not written. ${(0,wording/* suggest */.ZA)(path, run.outputs.keys(), 'outputs') ?? ''}`.trim() };
    if (criterion.type === 'file_exists')
        return undefined;
    const { table, unreadable } = run.outputs.get(path) ?? {};
    if (!table)
        return { message: `${path} cannot be read as a table.`, values: unreadable };
    if (criterion.type === 'file_row_count') {
        const { length } = table.rows;
        return length === criterion.expected
            ? undefined
            : { message: `${path} has ${(0,wording/* count */.U9)(length, 'row')}, and ${criterion.expected} are expected.` };
    }
    const index = table.columns.indexOf(criterion.column);
    if (index === -1)
        return {
            message: `${path} has no column ${(0,wording/* quote */.hD)(criterion.column)}. ${(0,wording/* suggest */.ZA)(criterion.column, table.columns, 'columns') ?? ''}`.trim(),
        };
    if (criterion.type === 'file_has_column')
        return undefined;
    const cells = table.rows.map((row) => table.typed && row[index].startsWith('"') ? JSON.parse(row[index]) : row[index]);
    const { ascending = true } = criterion;
    const row = firstUnsorted(cells, ascending, typesOf(path).get(criterion.column) === 'str');
    if (row === -1)
        return undefined;
    return {
        message: `${path} is not sorted by ${(0,wording/* quote */.hD)(criterion.column)}, ${ascending ? 'ascending' : 'descending'}, at row ${row + 1}.`,
        values: `${(0,wording/* quote */.hD)(cells[row])} follows ${(0,wording/* quote */.hD)(cells[row - 1])}`,
    };
}

;// CONCATENATED MODULE: ./src/compare/format-diff.ts

const MOST_TYPES = 10;
const PLAIN = { delimiter: ',', bom: false, line_ending: 'LF', layout: 'array' };
const DIALECT_WORDS = {
    delimiter: (sign) => (sign === '\t' ? 'tabs between fields' : `${(0,wording/* quote */.hD)(sign)} between fields`),
    bom: (isThere) => (isThere ? 'a byte order mark' : 'no byte order mark'),
    line_ending: (ending) => `${ending} line endings`,
    layout: (layout) => (layout === 'array' ? 'an array of records' : 'records outside an array'),
};
/** What differs in how two versions of an output are written, as in "'id' as TEXT instead of INTEGER". Only what both state counts. */
function formatChanges(before, after) {
    const [oldTypes, newTypes] = [before, after].map(({ types = {} }) => new Map(Object.entries(types)));
    const retyped = [...newTypes].filter(([name, type]) => (oldTypes.get(name) ?? type) !== type);
    const rest = retyped.slice(MOST_TYPES).map(([name]) => name);
    const dialect = Object.keys(DIALECT_WORDS).flatMap((key) => {
        const [old, now] = [before.dialect?.[key], after.dialect?.[key]];
        const words = DIALECT_WORDS[key];
        return old === undefined || now === undefined || old === now ? [] : [`${words(now)} instead of ${words(old)}`];
    });
    return [
        ...retyped
            .slice(0, MOST_TYPES)
            .map(([name, type]) => `${(0,wording/* quote */.hD)(name)} as ${type} instead of ${oldTypes.get(name)}`),
        ...(rest.length > 0 ? [`other types for ${(0,wording/* list */.p_)(rest)}`] : []),
        ...dialect,
    ];
}
/** Whether it is written as an exporter with no settings writes. */
function isPlainDialect({ types, dialect }) {
    return !types && formatChanges({ dialect: PLAIN }, { dialect }).length === 0;
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(2463);
;// CONCATENATED MODULE: ./src/plan/tree.ts
function field(tree, key) {
    return tree?.kind === 'map' ? tree.entries.find((entry) => entry.key === key)?.value : undefined;
}
function textOf(tree) {
    return tree?.kind === 'scalar' && typeof tree.value === 'string' ? tree.value : undefined;
}
function isNull(tree) {
    return tree.kind === 'scalar' && tree.value === null;
}
function tree_plainValue(tree) {
    if (tree.kind === 'scalar')
        return tree.value;
    if (tree.kind === 'list')
        return tree.items.map(tree_plainValue);
    return Object.fromEntries(tree.entries.map(({ key, value }) => [key, tree_plainValue(value)]));
}
/** One line of JSON that keeps the order of keys and the digits of long numbers. */
function jsonOf(tree) {
    if (tree.kind === 'list')
        return `[${tree.items.map(jsonOf).join(', ')}]`;
    if (tree.kind === 'map') {
        return `{${tree.entries.map(({ key, value }) => `${JSON.stringify(key)}: ${jsonOf(value)}`).join(', ')}}`;
    }
    const keepsSpelling = typeof tree.value === 'number' && /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(tree.text);
    return keepsSpelling ? tree.text : JSON.stringify(tree.value);
}

;// CONCATENATED MODULE: ./src/validate/schema-faults.ts



const TYPE_WORDS = {
    string: 'text',
    integer: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map',
};
let schema_faults_ajv;
function describe(error, root, subject) {
    const path = error.instancePath
        .split('/')
        .slice(1)
        .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
    const tree = path.reduce((inner, key) => (inner.kind === 'list' ? inner.items[Number(key)] : field(inner, key)) ?? inner, root);
    const named = path.filter((part, index) => index === 0 || !/^\d+$/.test(part));
    const where = named.length > 0 ? `${(0,wording/* quote */.hD)(named.join('.'))} of ${subject}` : subject;
    const schema = error.parentSchema;
    const params = error.params;
    const fault = (problem, hint) => ({
        kind: 'invalid',
        path,
        message: `${where} ${problem}.`,
        hint,
        at: tree.at,
    });
    switch (error.keyword) {
        case 'required':
            return {
                ...fault(`needs ${(0,wording/* quote */.hD)(params.missingProperty)}`),
                kind: 'missing',
                path: [...path, params.missingProperty],
            };
        case 'additionalProperties': {
            const key = params.additionalProperty;
            const at = (tree.kind === 'map' && tree.entries.find((entry) => entry.key === key)?.keyAt) || tree.at;
            const hint = (0,wording/* suggest */.ZA)(key, Object.keys(schema.properties ?? {}), 'choices');
            return { ...fault(`takes no ${(0,wording/* quote */.hD)(key)}`, hint), kind: 'unknown', path: [...path, key], at };
        }
        case 'enum': {
            const choices = schema.enum.map(String);
            return fault(`must be one of ${(0,wording/* list */.p_)(choices)}`, tree.kind === 'scalar' ? (0,wording/* suggest */.ZA)(tree.text, choices) : undefined);
        }
        case 'type':
            return fault(`must be ${[schema.type]
                .flat()
                .map((type) => TYPE_WORDS[type] ?? type)
                .join(' or ')}`);
        case 'uniqueItems':
            return fault(`names ${(0,wording/* quote */.hD)(String(error.data[Number(params.i)]))} twice`);
        default:
            return fault(/^min(Length|Items|Properties)$/.test(error.keyword) && Number(params.limit) === 1
                ? 'must not be empty'
                : error.message);
    }
}
/** Checks a tree against a JSON Schema, which is compiled on first use: compiling is most of a short run's time. */
function schemaCheck(schema) {
    let validate;
    return (tree, subject) => {
        schema_faults_ajv ??= new ajv.Ajv({
            allErrors: true,
            verbose: true,
            strict: false,
            strictNumbers: true,
            meta: false,
            validateSchema: false,
            ownProperties: true,
            code: { optimize: false },
        });
        validate ??= schema_faults_ajv.compile(schema);
        if (validate(tree_plainValue(tree)))
            return [];
        return validate.errors.filter(({ keyword }) => keyword !== 'if').map((error) => describe(error, tree, subject));
    };
}

// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __webpack_require__(578);
;// CONCATENATED MODULE: ./src/plan/syntax.ts
const PLAN_EXTENSIONS = ['json', 'yaml', 'yml', 'ltp'];
function syntaxOf(file) {
    return /\.ya?ml$/i.test(file) ? 'yaml' : /\.ltp$/i.test(file) ? 'ltp' : 'json';
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
;// CONCATENATED MODULE: ./src/parse/refusal.ts


/** Unwinds a parser from a fault that it cannot read past. It never leaves this folder. */
class Refusal extends Error {
    fault;
    constructor(fault) {
        super(fault.message);
        this.fault = fault;
    }
}
function pastLimit(limit, noun, at) {
    return new Refusal({ code: 'LIMIT_EXCEEDED', message: `The file is past the limit of ${(0,wording/* count */.U9)(limit, noun)}.`, at });
}
function checkNesting(depth, at) {
    if (depth > limits/* LIMITS */.b.nesting)
        throw pastLimit(limits/* LIMITS */.b.nesting, 'nested level', at);
}

;// CONCATENATED MODULE: ./src/parse/json-tree.ts


function jsonTree(text) {
    const top = { start: 0, items: [], keys: [] };
    const open = [top];
    const span = (start, length) => ({ start, end: start + length });
    const add = (tree) => void open.at(-1).items.push(tree);
    const begin = (start) => {
        checkNesting(open.length, span(start, 1));
        open.push({ start, items: [], keys: [] });
    };
    (0,main.visit)(text.replace(/^\uFEFF/, ' '), {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectProperty: (key, offset, length) => void open.at(-1).keys.push({ key, keyAt: span(offset, length) }),
        onLiteralValue(value, offset, length) {
            const spelling = typeof value === 'string' ? value : text.slice(offset, offset + length);
            add({ kind: 'scalar', value, text: spelling, at: span(offset, length) });
        },
        onArrayEnd(offset) {
            const { start, items } = open.pop();
            add({ kind: 'list', items, at: { start, end: offset + 1 } });
        },
        onObjectEnd(offset) {
            const { start, items, keys } = open.pop();
            const entries = keys.map((key, index) => ({ ...key, value: items[index] }));
            add({ kind: 'map', entries, at: { start, end: offset + 1 } });
        },
        onError(error, offset, length) {
            const problem = (0,main.printParseErrorCode)(error)
                .replace(/\B[A-Z]/g, ' $&')
                .toLowerCase();
            throw new Refusal({
                code: 'SYNTAX_ERROR',
                message: `This is not valid JSON: ${problem}.`,
                at: span(offset, length),
            });
        },
    }, { allowTrailingComma: true });
    return top.items[0];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/parse/yaml-tree.ts




function syntaxError(problem, at) {
    return new Refusal({ code: 'SYNTAX_ERROR', message: `This is not valid YAML: ${problem}.`, at });
}
/** Drives the parser token by token, to refuse deep nesting before anything recurses over it. */
function* tokens(text) {
    const parser = new dist/* Parser */.iX();
    let lexemes = 0;
    for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
        yield* parser.next(lexeme);
        const at = { start: parser.offset, end: parser.offset };
        checkNesting(parser.stack.length - 2, at);
        if (++lexemes > 2 * limits/* LIMITS */.b.values)
            throw pastLimit(limits/* LIMITS */.b.values, 'value', at);
    }
    yield* parser.end();
}
function scalar(value, spelling, at) {
    // YAML reads 02134 as 2134 and 0x1F as 31; in a plan they are codes.
    const isNumber = typeof value === 'number' && /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(spelling);
    const kept = isNumber || value === null || typeof value === 'boolean' ? value : spelling;
    return { kind: 'scalar', value: kept, text: spelling, at };
}
function yamlTree(text) {
    const [document, second] = new dist/* Composer */.Dk({ uniqueKeys: false }).compose(tokens(text), true, text.length);
    const error = document.errors[0];
    if (error)
        throw syntaxError(error.message.replace(/: .*/s, ''), { start: error.pos[0], end: error.pos[1] });
    if (second)
        throw syntaxError('a plan is one document', { start: second.range[0], end: second.range[0] });
    const anchors = new Map();
    let values = 0;
    let characters = 0;
    function entry(key, value, depth, at) {
        const name = convert(key, depth, at);
        if (name.kind !== 'scalar')
            throw syntaxError('a key must be text', name.at);
        return { key: name.text, keyAt: name.at, value: convert(value, depth, name.at) };
    }
    function convert(node, depth, near) {
        const at = node ? { start: node.range[0], end: node.range[1] } : near;
        checkNesting(depth, at);
        if (++values > limits/* LIMITS */.b.values)
            throw pastLimit(limits/* LIMITS */.b.values, 'value', at);
        if ((0,dist/* isAlias */.Vj)(node)) {
            const target = anchors.get(node.source);
            if (!target)
                throw syntaxError('an alias has no anchor before it', at);
            return convert(target, depth, at);
        }
        if (node?.anchor)
            anchors.set(node.anchor, node);
        if ((0,dist/* isSeq */.oP)(node))
            return { kind: 'list', items: node.items.map((item) => convert(item, depth + 1, at)), at };
        if ((0,dist/* isMap */.jh)(node)) {
            return { kind: 'map', entries: merged(node.items.map(({ key, value }) => entry(key, value, depth + 1, at))), at };
        }
        if (!(0,dist/* isScalar */.jn)(node))
            return scalar(null, '', at);
        characters += node.source.length;
        if (characters > limits/* LIMITS */.b.planBytes)
            throw pastLimit(limits/* LIMITS */.b.planBytes, 'byte', at);
        return scalar(node.value, node.source, at);
    }
    return convert(document.contents, 0, diagnostic/* FILE_START */.WS);
}
/** `<<: *defaults` adds the keys that the map does not have itself. */
function merged(entries) {
    const own = new Set(entries.map(({ key }) => key));
    return entries.flatMap((entry) => entry.key === '<<' && entry.value.kind === 'map' ? entry.value.entries.filter(({ key }) => !own.has(key)) : [entry]);
}

;// CONCATENATED MODULE: ./src/parse/document.ts







function checkText(text, mostBytes = limits/* LIMITS */.b.planBytes) {
    if (Buffer.byteLength(text) > mostBytes)
        throw pastLimit(mostBytes, 'byte', diagnostic/* FILE_START */.WS);
    const unreadable = text.indexOf('\uFFFD');
    if (unreadable === -1)
        return;
    const at = { start: unreadable, end: unreadable + 1 };
    throw new Refusal({
        code: 'SYNTAX_ERROR',
        message: 'The file is not UTF-8 text.',
        hint: 'Save it with the UTF-8 encoding.',
        at,
    });
}
function checkTree(tree, depth = 0) {
    checkNesting(depth, tree.at);
    if (tree.kind === 'list')
        tree.items.forEach((item) => checkTree(item, depth + 1));
    if (tree.kind !== 'map')
        return;
    const seen = new Set();
    for (const { key, keyAt, value } of tree.entries) {
        if (seen.has(key))
            throw new Refusal({ code: 'SYNTAX_ERROR', message: `The key ${(0,wording/* quote */.hD)(key)} is given twice.`, at: keyAt });
        seen.add(key);
        checkTree(value, depth + 1);
    }
}
/** A JSON or YAML file as a tree, or the fault that stops it from being one. */
function parseDocument({ file, text }, mostBytes) {
    try {
        checkText(text, mostBytes);
        const tree = syntaxOf(file) === 'yaml' ? yamlTree(text) : jsonTree(text);
        checkTree(tree);
        return { tree };
    }
    catch (error) {
        if (error instanceof Refusal)
            return { fault: error.fault };
        throw error;
    }
}

// EXTERNAL MODULE: ./src/workspace/files.ts
var workspace_files = __webpack_require__(6234);
;// CONCATENATED MODULE: ./src/workspace/checked-document.ts




/** The value of a settings, case or node file that fits its schema. Otherwise, its faults with their lines. */
function checkedDocument(source, check, code, mostBytes) {
    const { tree, fault } = parseDocument(source, mostBytes);
    const faults = tree ? check(tree, source.file.split('/').at(-1)) : [fault];
    if (!tree || faults.length > 0)
        throw new workspace_files/* FileFault */.LN((0,diagnostic/* locate */.x5)(source, faults.map(({ message, hint, at }) => ({ code, message, hint, at }))));
    return tree_plainValue(tree);
}

;// CONCATENATED MODULE: ./src/workspace/cases.ts


/** Beside a case's expected files. */
const TYPES_FILE = 'plangate-types.json';
const CASE_DEFAULTS = {
    success_criteria: [],
    requests: [],
    failures: {},
    timeout_seconds: 60,
    hidden: false,
    tolerance: 0,
    row_order: true,
    variables: {},
};
const cases_text = { type: 'string', minLength: 1 };
const CRITERIA = {
    file_exists: { path: cases_text },
    file_row_count: { path: cases_text, expected: { type: 'integer', minimum: 0 } },
    file_has_column: { path: cases_text, column: cases_text },
    file_column_sorted: { path: cases_text, column: cases_text, ascending: { type: 'boolean' } },
    stdout_contains: { expected: cases_text },
};
const check = schemaCheck({
    type: 'object',
    additionalProperties: false,
    properties: {
        description: { type: 'string' },
        success_criteria: {
            type: 'array',
            items: {
                type: 'object',
                required: ['type'],
                properties: { type: { enum: Object.keys(CRITERIA) } },
                allOf: Object.entries(CRITERIA).map(([type, properties]) => ({
                    if: { required: ['type'], properties: { type: { const: type } } },
                    then: {
                        properties: { type: {}, ...properties },
                        required: Object.keys(properties).filter((key) => key !== 'ascending'),
                        additionalProperties: false,
                    },
                })),
            },
        },
        timeout_seconds: { type: 'number', exclusiveMinimum: 0, maximum: 3600 },
        hidden: { type: 'boolean' },
        tolerance: { type: 'number', minimum: 0 },
        row_order: { type: 'boolean' },
        error: cases_text,
        failures: {
            type: 'object',
            additionalProperties: { type: ['integer', 'boolean'], minimum: 1, not: { const: false } },
        },
        requests: {
            type: 'array',
            items: {
                type: 'object',
                required: ['path'],
                additionalProperties: false,
                properties: {
                    path: { type: 'string', pattern: '^/[!-~]*$' },
                    method: { type: 'string', pattern: '^[A-Z]+$' },
                    port: { type: 'integer' },
                    headers: { type: 'object', additionalProperties: { type: 'string' } },
                    status: { type: 'integer' },
                    json: {},
                    contains: cases_text,
                },
            },
        },
        variables: { type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } },
    },
});
const checkTypes = schemaCheck({
    type: 'object',
    additionalProperties: false,
    properties: {
        unverified: { type: 'array', items: cases_text },
        outputs: {
            type: 'object',
            additionalProperties: {
                type: 'object',
                additionalProperties: false,
                properties: {
                    types: { type: 'object', additionalProperties: cases_text },
                    dialect: {
                        type: 'object',
                        additionalProperties: false,
                        properties: {
                            delimiter: cases_text,
                            bom: { type: 'boolean' },
                            line_ending: { enum: ['LF', 'CRLF'] },
                            layout: { enum: ['array', 'records'] },
                        },
                    },
                },
            },
        },
    },
});
function readTypes(files, folder) {
    const source = files.source(`${folder}/expected/${TYPES_FILE}`);
    // It grows with the outputs, so it has no limit of its own.
    const { outputs = {}, unverified = [] } = source
        ? checkedDocument(source, checkTypes, 'CASE_INVALID', Infinity)
        : {};
    return { formats: new Map(Object.entries(outputs)), unverified };
}
function readCase(files, folder, name) {
    const source = files.source(`${folder}/case.json`);
    const settings = {
        ...CASE_DEFAULTS,
        ...(source && checkedDocument(source, check, 'CASE_INVALID')),
    };
    const inputs = new Map();
    const expected = new Map();
    for (const path of files.below(folder).filter((one) => one !== `expected/${TYPES_FILE}`)) {
        const place = files.place(`${folder}/${path}`);
        if (path.startsWith('expected/'))
            expected.set(path.slice('expected/'.length), place);
        else if (path !== 'case.json')
            inputs.set(path, place);
    }
    return { name, folder, settings, inputs, expected, ...readTypes(files, folder) };
}
function readCases(files, pipelineFolder) {
    const fixtures = `${pipelineFolder}/fixtures`;
    return files
        .names(fixtures)
        .filter((name) => !name.startsWith('.') && files.kind(`${fixtures}/${name}`) === 'folder')
        .map((name) => readCase(files, `${fixtures}/${name}`, name));
}

;// CONCATENATED MODULE: ./src/run/formats.ts


/** What a case expects of an output's types and dialect: the record or, without one, what the expected file itself shows. */
function expectedFormat(path, run, fixture) {
    const recorded = fixture.formats.get(path);
    if (recorded)
        return recorded;
    const [own = {}, actual = {}] = [run.expected.get(path)?.format, run.outputs.get(path)?.format];
    if (!own.dialect)
        return own;
    // The CSV that stands for a table, or that a spreadsheet saved its own way, says nothing of the output's dialect.
    if (!actual.dialect || (own.dialect.line_ending === 'CRLF' && isPlainDialect(actual)))
        return {};
    return { dialect: { ...own.dialect, line_ending: undefined } };
}
function checkFormat(path, run, fixture) {
    const actual = run.outputs.get(path)?.format ?? {};
    const changes = formatChanges(expectedFormat(path, run, fixture), actual);
    if (changes.length === 0)
        return undefined;
    // An expected file in a dialect of its own may be someone's handiwork, and a record is enough to settle it.
    const keepsFile = isPlainDialect(actual) && !fixture.formats.has(path);
    return { message: `${path} has ${changes.join(', and ')}.`, expected: keepsFile ? TYPES_FILE : path };
}
/** The outputs whose cells a case holds, and not their types. */
function withoutTypes(run, fixture) {
    return [...run.expected.keys()].filter((path) => run.outputs.get(path)?.format?.types && !expectedFormat(path, run, fixture).types);
}

;// CONCATENATED MODULE: ./src/run/judge.ts






function failedRun({ stderr, exitCode }, plan) {
    const said = stderr.trim();
    const values = said.slice(Math.max(0, said.search(/^Error\b/m))).slice(-2000);
    const step = plan.steps.find(({ id }) => values.startsWith(`Error in step '${id}'`) || values.startsWith(`Error in step "${id}"`))?.id;
    return {
        message: step === undefined ? `The run stopped with exit code ${exitCode}.` : `The run stopped in step ${(0,wording/* quote */.hD)(step)}.`,
        values,
        step,
    };
}
/** Holds a run to what its case expects. */
function judge(run, plan, fixture) {
    if (typeof run === 'string') {
        // Further lines are another program's words, which may quote the data.
        const [message = '', ...said] = run.split('\n');
        return [{ message, ...(said.length > 0 && { values: said.join('\n') }) }];
    }
    const { error, success_criteria: criteria } = fixture.settings;
    if (run.exitCode !== 0 && (error === undefined || !run.stderr.includes(error)))
        return [failedRun(run, plan)];
    if (run.exitCode === 0 && error !== undefined)
        return [{ message: 'The run passed, but the case expects it to stop with an error.', values: error }];
    const writer = (path) => writerOf(path, plan.steps, plan.variables, fixture.settings.variables);
    const typesOf = (path) => {
        const source = path === 'stdout.csv' ? plan.endings[0]?.name : writer(path)?.inputs[0]?.name;
        const id = plan.steps.findLast(({ id, output }) => output === source && run.steps.some((step) => step.id === id))?.id;
        return new Map(run.steps.findLast((step) => step.id === id)?.columns?.map(({ name, type }) => [name, type]));
    };
    const compare = (path, expected) => {
        const actual = run.outputs.get(path);
        if (!actual)
            return {
                message: `${path} is expected, but was not written. ${(0,wording/* suggest */.ZA)(path, run.outputs.keys(), 'outputs') ?? ''}`.trim(),
            };
        const unreadable = expected.unreadable ?? actual.unreadable;
        if (unreadable)
            return { message: `${expected.unreadable ? `expected/${path}` : path} cannot be read.`, values: unreadable };
        if (expected.table && actual.table)
            return compareTables(path, expected.table, actual.table, { ...fixture.settings, types: typesOf(path) });
        return expected.digest === actual.digest ? undefined : { message: `${path} differs from the expected file.` };
    };
    const compared = [...run.expected].flatMap(([path, expected]) => [compare(path, expected), checkFormat(path, run, fixture)].map((failure) => failure && { expected: path, ...failure, step: writer(path)?.id }));
    const replies = fixture.settings.requests.map((request, index) => checkReply(request, run.replies[index]));
    const failures = [
        ...compared,
        ...replies,
        ...criteria.map((criterion) => checkCriterion(criterion, run, typesOf)),
    ].filter((one) => one !== undefined);
    return [...new Map(failures.map((failure) => [failure.message, failure])).values()];
}

;// CONCATENATED MODULE: ./src/run/record.ts



/** Writes the expected files of `paths` from a run, and the types and dialects of all that the case then expects. */
function recordOutputs(run, fixture, paths, unverified = []) {
    const fresh = new Set(paths);
    const formats = new Map([...run.outputs].flatMap(([path, { format }]) => {
        const kept = fresh.has(path) ? undefined : run.expected.get(path);
        if (!format || (!kept && !fresh.has(path)))
            return [];
        // An expected file that is plain, as its output is, says so itself.
        const isEvident = isPlainDialect(format) && formatChanges(kept?.format ?? {}, format).length === 0;
        return isEvident ? [] : [[path, format]];
    }));
    const record = { ...(unverified.length > 0 && { unverified }), outputs: Object.fromEntries(formats) };
    const content = formats.size + unverified.length > 0 ? `${JSON.stringify(record, null, 2)}\n` : undefined;
    const isCurrent = (0,external_node_util_.isDeepStrictEqual)(formats, fixture.formats) && (0,external_node_util_.isDeepStrictEqual)(unverified, fixture.unverified);
    return [
        ...paths.map((path) => ({ path, content: Buffer.from(run.outputs.get(path).base64, 'base64') })),
        ...[...run.expected.keys()].filter((path) => !run.outputs.has(path)).map((path) => ({ path })),
        ...(isCurrent ? [] : [{ path: TYPES_FILE, content }]),
    ].map((change) => ({ ...change, path: `${fixture.folder}/expected/${change.path}` }));
}

;// CONCATENATED MODULE: ./src/run/run-case.ts




function located(failure, source, { plan }) {
    const step = plan.steps.find(({ id }) => id === failure.step);
    const [place] = step ? (0,diagnostic/* locate */.x5)(source, [{ code: 'CASE_INVALID', message: '', at: step.paramsAt }]) : [];
    return { ...failure, file: source.file, line: place?.line ?? 1 };
}
/** Records what is new or differs, and leaves an expected file that already matches as it was written. */
function acceptedOutputs(run, failures, fixture) {
    const differing = new Set(failures.map(({ expected }) => expected));
    const paths = [...run.outputs].flatMap(([path, { base64 }]) => base64 !== undefined && (!run.expected.has(path) || differing.has(path)) ? [path] : []);
    return recordOutputs(run, fixture, paths);
}
async function runCase(runner, source, runnable, fixture, wishes = {}) {
    const outcome = await execute(runner, runnable, fixture, wishes);
    const execution = typeof outcome === 'string' ? undefined : outcome;
    const found = judge(outcome, runnable.plan, fixture);
    const accepts = wishes.record &&
        execution?.exitCode === 0 &&
        !fixture.settings.error &&
        found.every(({ expected }) => expected !== undefined);
    const failures = accepts ? [] : found.map((failure) => located(failure, source, runnable));
    return {
        fixture,
        execution,
        report: {
            name: fixture.name,
            ok: failures.length === 0,
            hidden: fixture.settings.hidden,
            failures,
            steps: execution?.steps ?? [],
        },
        changes: [
            ...(accepts ? acceptedOutputs(execution, found, fixture) : []),
            ...(wishes.live && execution?.recording.length
                ? [{ path: `${fixture.folder}/recording.json`, content: `${JSON.stringify(execution.recording, null, 2)}\n` }]
                : []),
        ],
    };
}

;// CONCATENATED MODULE: ./src/plan/column-type.ts
const COLUMN_TYPES = ['int', 'float', 'decimal', 'str', 'bool', 'date', 'datetime'];
const SPELLINGS = [
    [/^(u?int(8|16|32|64)?|integer|bigint|long)$/, 'int'],
    [/^(float(32|64)?|double|real|number|numeric)$/, 'float'],
    [/^(str|string|text|object|category|utf8)$/, 'str'],
    [/^bool(ean)?$/, 'bool'],
    [/^date$/, 'date'],
    [/^(datetime(64(\[[a-z]+\])?)?|timestamp)$/, 'datetime'],
    [/^decimal$/, 'decimal'],
];
const MOST_DECIMAL_PLACES = 18;
/** The templates' name for a type, from ours or from pandas'. `decimal(12, 2)` becomes `decimal(2)`. */
function canonicalType(spelling) {
    const plain = spelling.toLowerCase().replaceAll(' ', '');
    const places = /^(?:decimal|numeric)\((?:\d+,)?(\d+)\)$/.exec(plain)?.[1];
    if (places !== undefined)
        return Number(places) <= MOST_DECIMAL_PLACES ? `decimal(${Number(places)})` : undefined;
    return SPELLINGS.find(([pattern]) => pattern.test(plain))?.[1];
}

;// CONCATENATED MODULE: ./src/validate/fixes/edits.ts

/** Edits lists and maps of JSON and YAML in the style that the file has, and touches nothing else. */
class Editor {
    source;
    text;
    newline;
    constructor(source) {
        this.source = source;
        this.text = source.text;
        this.newline = this.text.includes('\r\n') ? '\r\n' : '\n';
    }
    written({ start, end }) {
        return this.text.slice(start, end);
    }
    /** Text as a key or a value: bare where YAML allows it. */
    word(text) {
        const isBare = syntaxOf(this.source.file) === 'yaml' && /^[a-z_][\w.]*$/i.test(text) && !/^(true|false|null)$/i.test(text);
        return isBare ? text : JSON.stringify(text);
    }
    map(entries) {
        return `{ ${entries.map(([key, value]) => `${this.word(key)}: ${value}`).join(', ')} }`;
    }
    members(collection) {
        const spans = collection.kind === 'list'
            ? collection.items.map(({ at }) => at)
            : collection.entries.map(({ keyAt, value }) => ({ start: keyAt.start, end: value.at.end }));
        // A block in YAML takes in the line break after it.
        return spans.map((span) => ({ start: span.start, end: span.start + this.written(span).trimEnd().length }));
    }
    isBracketed({ at }) {
        return '[{'.includes(this.text[at.start]);
    }
    lineStart(offset) {
        return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
    }
    lineEnd(offset) {
        return offset + this.text.slice(offset).search(/\r?\n|$/);
    }
    /** What stands before a member on its line, if it starts one. */
    margin(collection, index) {
        const { start } = this.members(collection).at(index);
        const before = this.text.slice(this.lineStart(start), start);
        if (this.isBracketed(collection))
            return before.trim() === '' ? before : undefined;
        return collection.kind === 'list' ? before : ' '.repeat(before.length);
    }
    /** Adds members, which may have several lines each, after the one at an index; -1 is the last. */
    insertAfter(collection, index, ...added) {
        const member = this.members(collection).at(index);
        if (!member)
            return { start: collection.at.start + 1, end: collection.at.start + 1, text: added.join(', ') };
        const margin = this.margin(collection, index);
        const comma = this.isBracketed(collection) ? ',' : '';
        const end = comma ? member.end : this.lineEnd(member.end);
        const gap = margin === undefined ? ' ' : this.newline + margin;
        return { start: end, end, text: added.map((one) => comma + gap + one).join('') };
    }
    remove(collection, index) {
        const members = this.members(collection);
        const [before, member, after] = [members[index - 1], members[index], members[index + 1]];
        if (!this.isBracketed(collection)) {
            return {
                start: this.lineStart(member.start),
                end: Math.min(this.text.length, this.lineEnd(member.end) + this.newline.length),
                text: '',
            };
        }
        return { start: after || !before ? member.start : before.end, end: after?.start ?? member.end, text: '' };
    }
    /** A map for the value of a new last member: a line for each entry where the collection has one for each member. */
    nestedMap(collection, entries) {
        const margin = collection.entries.length > 0 ? this.margin(collection, -1) : undefined;
        if (margin === undefined)
            return ` ${this.map(entries)}`;
        const lines = entries.map(([key, value]) => `${this.newline}${margin}${margin.includes('\t') ? '\t' : '  '}${this.word(key)}: ${value}`);
        return this.isBracketed(collection) ? ` {${lines.join(',')}${this.newline}${margin}}` : lines.join('');
    }
}

;// CONCATENATED MODULE: ./src/validate/fixes/pin.ts







function mapsIn(tree) {
    if (tree.kind === 'scalar')
        return [];
    return tree.kind === 'list'
        ? tree.items.flatMap(mapsIn)
        : [tree, ...tree.entries.flatMap(({ value }) => mapsIn(value))];
}
/** What the samples have settled of a reader's columns. One with no value in any of them has no type to declare. */
function settledBy(step, { columns }, editor) {
    const typed = [...columns].filter(([, { type }]) => COLUMN_TYPES.some((known) => known === type));
    const formats = typed.flatMap(([name, { type, dates }]) => {
        const usual = dates?.order === 'dmy' ? '%d/%m/%Y' : '%m/%d/%Y';
        const format = dates?.order && (dates.format ?? (type === 'str' && !dates.isZoned ? usual : undefined));
        return format ? [[name, JSON.stringify(format)]] : [];
    });
    return {
        columns: typed.map(([name, type]) => [name, editor.word((0,plan_shape/* typeName */.go)(type))]),
        format: step.args.get('format')?.kind === 'scalar' ? [] : formats,
    };
}
/** Declares in each reader the types of its columns and the formats of its dates, as its samples show them. */
function pinEdits(source, { steps, shapes }) {
    const editor = new Editor(source);
    const { tree } = syntaxOf(source.file) === 'ltp' ? { tree: undefined } : parseDocument(source);
    const maps = new Map((tree ? mapsIn(tree) : []).map((map) => [map.at.start, map]));
    const edits = steps.flatMap((step) => {
        if (!readsFiles(step) || step.type !== 'DataFrame')
            return [];
        const edits = [];
        const added = [];
        for (const [parameter, all] of Object.entries(settledBy(step, shapes.get(step.id), editor))) {
            const stated = step.params.find(({ key }) => key === parameter)?.value;
            const entries = all.filter(([name]) => !field(stated, name));
            if (entries.length === 0)
                continue;
            if (stated?.kind === 'map')
                edits.push(editor.insertAfter(stated, -1, ...entries.map(([name, value]) => `${editor.word(name)}: ${value}`)));
            else if (stated)
                edits.push({ ...stated.at, text: editor.map(entries) });
            else
                added.push([parameter, entries]);
        }
        if (added.length === 0)
            return edits;
        const params = maps.get(step.paramsAt.start);
        if (params) {
            const written = added.map(([parameter, entries]) => `${editor.word(parameter)}:${editor.nestedMap(params, entries)}`);
            return [...edits, editor.insertAfter(params, -1, ...written)];
        }
        const end = Math.max(...step.params.map(({ value }) => value.at.end));
        const comma = source.text[step.paramsAt.end - 1] === ')' ? ',' : '';
        const text = added.map(([parameter, entries]) => `${comma} ${parameter}=${editor.map(entries)}`).join('');
        return [...edits, { start: end, end, text }];
    });
    // Steps that share their parameters through a YAML alias share the edit.
    return [...new Map(edits.map((edit) => [edit.start, edit])).values()];
}

// EXTERNAL MODULE: ./src/plan/digest.ts
var digest = __webpack_require__(1147);
// EXTERNAL MODULE: ./src/run/sandbox.ts
var sandbox = __webpack_require__(570);
;// CONCATENATED MODULE: ./src/registry/read-declaration.ts
/** CSVParser is csv_parser, SQLiteReader sqlite_reader and HTTPToDataFrame http_to_dataframe. */
function snakeCase(name) {
    return name
        .replace('SQLite', 'Sqlite')
        .replace('DataFrame', 'Dataframe')
        .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
        .toLowerCase();
}
function inputOf({ input }) {
    if (input === undefined)
        return { type: 'ANY', min: 0, max: 0 };
    return typeof input === 'string' ? { type: input, min: 1, max: 1 } : { max: Infinity, ...input };
}
function readNode(name, file, own) {
    return {
        name,
        function: snakeCase(name),
        summary: file.summary,
        details: file.details,
        input: inputOf(file),
        output: file.output,
        effect: file.effect ?? 'none',
        parameters: file.parameters ?? {},
        required: file.required ?? [],
        usual: file.usual ?? [],
        positional: file.positional,
        gives: file.gives,
        oneOf: file.one_of ?? [],
        delivers: file.delivers,
        keepsColumns: file.columns ? file.columns === 'same' : !!file.adds,
        adds: file.adds ?? {},
        example: file.example,
        own: own && { code: own.code, requirements: file.requirements ?? [] },
        isUntrusted: own?.isUntrusted,
    };
}

;// CONCATENATED MODULE: ./src/run/inspect.ts








const HEAD_ROWS = 12;
const LONGEST_SECONDS = 3600;
/** Pipelines often share their fixtures, so each reading is done once for a runner. */
const remembered = new WeakMap();
function plain(argument, fill) {
    if (argument.kind === 'list')
        return argument.items.map((item) => plain(item, fill));
    if (argument.kind === 'map')
        return Object.fromEntries(argument.entries.map(({ key, value }) => [key, plain(value, fill)]));
    return argument.kind === 'template' ? fill(argument) : argument.kind === 'scalar' ? argument.value : undefined;
}
/** Only built-in nodes, which merely read: no code of the repository runs before its plan has passed. */
function readerOf(step, variables, given) {
    const [{ args, sound, inputs }, connector] = [step, connectorOf(step)];
    const value = (argument) => plain(argument, (template) => filledIn(template, variables, given));
    const isVague = [...args.values()].some((argument) => JSON.stringify(value(argument) ?? '').includes('${'));
    if (!connector || !sound || isVague)
        return undefined;
    if (connector.kind === 'database file')
        return { connector, parameters: { db_path: value(args.get('db_path')) } };
    if (!readsFiles(step) || inputs.length > 0)
        return undefined;
    return {
        connector,
        parameters: Object.fromEntries([...args].map(([name, argument]) => [name, value(argument)])),
    };
}
/** A file is read by its node's template, and a database is looked into by its connector's module. */
function forHarness({ connector: { kind, name, reader }, ...rest }) {
    return kind === 'file' ? { node: snakeCase(reader), ...rest } : { node: name, is_database: true, ...rest };
}
async function read(runner, readers, fixture, headRows = 0) {
    const packages = packagesToRead(readers.map(({ connector }) => connector));
    const where = typeof fixture === 'string'
        ? { inputs: new Map(), place: fixture, timeout: LONGEST_SECONDS }
        : { inputs: fixture.inputs, timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds) };
    const { result, stopped } = await runner.run({
        kind: 'inspect',
        isPlain: true,
        packages,
        readers: readers.map(forHarness),
        connectors: FILE_CONNECTORS,
        headRows,
        ...where,
    });
    return result ?? readers.map(() => ({ error: stopped }));
}
/** A case's files as their readers see them with no parameters, for the planner, which has no plan yet. */
async function readFiles(runner, fixture, most) {
    const files = [...fixture.inputs.keys()].slice(0, most).flatMap((file) => {
        const name = file.replace(/\.sql$/, '');
        const connector = CONNECTORS.find((one) => one.kind === 'file'
            ? hasEnding(file, [...one.endings, ...(one.alsoReads ?? [])])
            : one.kind === 'database file' && hasEnding(name, one.endings));
        const parameters = connector?.kind === 'file' ? { file_path: name } : { db_path: name };
        return connector ? [{ name, connector, parameters }] : [];
    });
    const readings = files.length > 0
        ? await read(runner, files.map(({ connector, parameters }) => ({ connector, parameters })), fixture, HEAD_ROWS)
        : [];
    return new Map(files.map(({ name }, index) => [name, readings[index]]));
}
async function sampleOf(runner, steps, variables, fixture, values) {
    const { variables: given, success_criteria: criteria } = typeof fixture === 'string' ? { ...CASE_DEFAULTS, variables: values } : fixture.settings;
    const readings = new Map();
    const wanted = steps.flatMap((step) => {
        const reader = readerOf(step, variables, given);
        const database = reader?.parameters?.db_path;
        // Most databases are made by the run, and then there is nothing to look into.
        const isAbsent = database !== undefined &&
            typeof fixture !== 'string' &&
            ![database, `${database}.sql`].some((name) => fixture.inputs.has(normalPath(name)));
        if (isAbsent)
            readings.set(step.id, { absent: true, error: `there is no database '${database}'.` });
        const isGiven = [...step.args.values()].some((one) => one.kind === 'template' && typeof one.parts[0] === 'object' && Object.hasOwn(values, one.parts[0].variable));
        return reader && !isAbsent ? [{ id: step.id, reader: { ...reader, given: isGiven } }] : [];
    });
    if (wanted.length > 0) {
        const readers = wanted.map(({ reader }) => reader);
        const content = typeof fixture === 'string'
            ? fixture
            : [...fixture.inputs].map(([name, place]) => [name, (0,digest/* digest */.br)((0,external_node_fs_.readFileSync)(place))]);
        const key = JSON.stringify([readers.map(forHarness), content]);
        const known = remembered.get(runner) ?? remembered.set(runner, new Map()).get(runner);
        if (!known.has(key))
            known.set(key, read(runner, readers, fixture));
        (await known.get(key)).forEach((reading, index) => readings.set(wanted[index].id, reading));
    }
    const expects = criteria.flatMap((criterion) => ('column' in criterion ? [criterion] : []));
    return { name: typeof fixture === 'string' ? undefined : fixture.name, readings, variables: given, expects };
}
/** A case that is meant to fail says nothing of what is usual. */
const finishing = (cases) => cases.filter(({ settings }) => settings.error === undefined);
/** Has the plan's real readers look at its inputs. `values` are those of its variables, for a folder. */
function inspect(runner, steps, variables, inputs, values = {}) {
    const fixtures = typeof inputs === 'string' ? [inputs] : finishing(inputs);
    return Promise.all(fixtures.map((fixture) => sampleOf(runner, steps, variables, fixture, values)));
}
/** Only the columns and their types: not whether a file is there, nor what its values could never be cast to. */
function withoutVerdicts(sample) {
    const plain = (columns) => columns.map(([name, type]) => [name, { ...type, never: undefined, notAll: undefined }]);
    const readings = [...sample.readings].map(([id, { columns, tables, error, absent }]) => [
        id,
        {
            columns: columns && plain(columns),
            tables: tables?.map(([name, one]) => [name, plain(one)]),
            error,
            absent: absent && /^there is no database/.test(error ?? ''),
        },
    ]);
    return { ...sample, readings: new Map(readings) };
}
/** The files that the readers found in a folder as a case, so that a run on them leaves the folder as it is. */
function caseAtHand(folder, { readings, variables }) {
    const files = [...readings.values()].flatMap((reading) => reading.files ?? []);
    if (files.some(leavesFolder))
        return [];
    const settings = {
        ...CASE_DEFAULTS,
        variables: variables,
        timeout_seconds: LONGEST_SECONDS,
    };
    const inputs = new Map(files.map((name) => [name, (0,external_node_path_.join)(folder, name)]));
    return [{ name: 'inputs', folder, settings, inputs, expected: new Map(), formats: new Map(), unverified: [] }];
}

;// CONCATENATED MODULE: ./src/planner/grounding.ts


const MOST_FILES = 20;
const MOST_COLUMNS = 200;
const LONGEST_CELL = 60;
async function see(runner, fixture, values) {
    const [inputs, expected] = await Promise.all([fixture.inputs, fixture.expected].map((files) => readFiles(runner, { ...fixture, inputs: files }, MOST_FILES)));
    return { fixture, inputs: inputs, expected: expected, values };
}
function describeColumns(columns, values) {
    const one = ([name, { type, choices }]) => `${/\W/.test(name) ? `\`${name}\`` : name} ${type}${values && choices ? ` (${choices.join('|')})` : ''}`;
    return columns.slice(0, MOST_COLUMNS).map(one).join(', ');
}
function describeFile(name, { columns, tables, error }, values) {
    if (tables)
        return `${name}: ${tables.map(([table, inner]) => `table ${table} (${describeColumns(inner, values)})`).join(', ')}`;
    return `${name}: ${columns ? describeColumns(columns, values) : values && error ? `not read with the defaults: ${error}` : 'columns unknown'}`;
}
/** The names and types of the inputs' columns, and the names of the expected ones. */
function describeInputs(cases) {
    const first = (side) => [
        ...new Map(cases.toReversed().flatMap((one) => [...one[side]])),
    ];
    const values = cases.every((one) => one.values);
    const inputs = first('inputs').map(([name, reading]) => describeFile(name, reading, values));
    const outputs = first('expected').map(([name, { columns = [] }]) => `${name}: ${columns.map(([column]) => column).join(', ')}`);
    return [
        inputs.length > 0 && `Inputs:\n${inputs.join('\n')}`,
        outputs.length > 0 && `Expected outputs:\n${outputs.join('\n')}`,
    ]
        .filter(Boolean)
        .join('\n');
}
function csvText({ columns, rows }) {
    const cell = (text) => (/[",\n]/.test(text) ? JSON.stringify(text) : text).slice(0, LONGEST_CELL);
    return [columns, ...rows].map((row) => row.slice(0, MOST_COLUMNS).map(cell).join(',')).join('\n');
}
function describeCriterion(criterion) {
    if (criterion.type === 'file_row_count')
        return [`${criterion.path} has ${(0,wording/* count */.U9)(criterion.expected, 'row')}`];
    if (criterion.type === 'file_has_column')
        return [`${criterion.path} has the column ${criterion.column}`];
    return criterion.type === 'file_column_sorted' ? [`${criterion.path} is sorted by ${criterion.column}`] : [];
}
/** A case with the first rows of its files, to be worked through by hand. */
function describeCase({ fixture, inputs, expected, values }) {
    const file = (role) => ([name, { height, columns = [], head = [] }]) => `${role} ${name}, ${(0,wording/* count */.U9)(height ?? 0, 'row')}:\n${csvText({ columns: columns.map(([column]) => column), rows: values ? head : [] })}`;
    const criteria = fixture.settings.success_criteria.flatMap(describeCriterion);
    return [
        `The case ${fixture.name}.`,
        ...[...inputs].map(file('Input')),
        ...[...expected].map(file('Expected')),
        ...(criteria.length > 0 ? [`Expected: ${criteria.join('; ')}.`] : []),
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/planner/explore.ts



const EXPLORATORY = /\b(explore|investigate|not sure|find out|figure out|look into|help me)\b/i;
const TOOLS = `Explore before you answer. Each reply is one JSON object that uses one tool:
{"tool":"look"} shows the first rows of the inputs.
{"tool":"try","steps":[…]} runs a plan and shows what its steps give. A plan that writes nothing is fine here.
{"tool":"submit","steps":[…]} ends with that plan, which must pass.`;
/** The last resort: a bounded loop in which the model looks at the data. Its only way out is a plan that passes. */
async function explore(opening, seen, trials, dialogue) {
    const messages = [
        ...opening,
        user(TOOLS, trials.best?.failure && `The best plan so far fails. ${trials.best.failure.text}`),
    ];
    for (;;) {
        const reply = await dialogue.ask(messages);
        const tool = /"tool"\s*:\s*"(\w+)"/.exec(jsonIn(reply))?.[1];
        let answer = tool === 'look' ? seen.map(describeCase).join('\n\n') : tool === 'try' ? await trials.preview(reply) : undefined;
        if (answer === undefined) {
            const { failure } = await trials.attempt(reply);
            if (!failure)
                return;
            answer = failure.text;
        }
        messages.push(assistant(reply), user(answer || 'There is nothing to show.', `Left: ${(0,wording/* count */.U9)(dialogue.roundsLeft, 'turn')}. The last must submit.`));
    }
}

;// CONCATENATED MODULE: ./src/functions/entry.ts
function readParameter(text) {
    const [, name = '', mark = '', constant, type = ''] = /^(\w+)(\??(?:\.\.\.)?): (=)?(.+)$/.exec(text) ?? [];
    const choices = type.includes('|') ? type.split('|') : undefined;
    const [optional, repeated] = [mark.startsWith('?'), mark.endsWith('...')];
    return { name, type: choices ? 'text' : type, choices, constant: !!constant, optional, repeated };
}
function declarationOf(name, group, entry) {
    const scope = group === 'aggregate' || group === 'window' ? group : 'row';
    const parameters = entry.takes ? entry.takes.split(', ').map(readParameter) : [];
    return { name, group, scope, parameters, about: entry.about, example: entry.example, entry };
}
function parameterAt({ parameters }, index) {
    return parameters[index] ?? (parameters.at(-1)?.repeated ? parameters.at(-1) : undefined);
}
/** Reports a constant that a function cannot work with. */
function invalid(scope, value, problem, hint) {
    return scope.refuse(problem, value, { code: 'EXPRESSION_INVALID', hint });
}

;// CONCATENATED MODULE: ./src/functions/value.ts
const INT = { type: 'int' };
const FLOAT = { type: 'float' };
const value_TEXT = { type: 'str' };
const BOOL = { type: 'bool' };
const DATE = { type: 'date' };
const DATETIME = { type: 'datetime', isZoned: false };
function literal(value, type) {
    return { kind: 'literal', value, type, checks: [], subject: '' };
}
const BLANK = literal(null, { type: 'blank' });
const whole = (number) => literal(String(number), INT);
const words = (text) => literal(text, value_TEXT);
const orBlank = (type) => (type.isNeverBlank ? { ...type, isNeverBlank: undefined } : type);
/** A join or a union may have put blanks into a column that a condition filled. */
function column(name, type) {
    return { kind: 'column', name, type: orBlank(type), checks: [], subject: name };
}
/** The text or digits of a constant. */
function constantOf(value) {
    return value?.kind === 'literal' && typeof value.value === 'string' ? value.value : undefined;
}
function madeOf(sources) {
    return {
        checks: [...new Set(sources.flatMap(({ checks }) => checks))],
        subject: sources.find(({ subject }) => subject)?.subject ?? '',
    };
}
function call(operation, type, ...args) {
    const { checks, subject } = madeOf(args);
    const kept = operation.scope
        ? checks.map((check) => (check.isPerRow ? check : { ...check, isPerRow: true }))
        : checks;
    return { kind: 'call', operation, type, args, checks: kept, subject };
}
function withChecks(value, checks) {
    return { ...value, checks: [...new Set([...value.checks, ...checks])] };
}
function unless(value, failed, culprit, problem) {
    return withChecks(value, [{ kind: 'row', failed, culprit, subject: culprit.subject, problem }]);
}
const NOT = { polars: '~$0' };
const AND = { polars: '$0 & $1' };
const OR = { polars: '$0 | $1' };
const OR_FALSE = { polars: '$0.fill_null(False)' };
const not = (test) => call(NOT, BOOL, test);
const both = (one, other) => call(AND, BOOL, one, other);
const orFalse = (test) => call(OR_FALSE, BOOL, test);
const value_isNull = (value) => call({ polars: '$0.is_null()', isBlind: true }, BOOL, value);
const isThere = (value) => call({ polars: '$0.is_not_null()', isBlind: true }, BOOL, value);
const keptIf = (test, value) => call({ polars: 'pl.when($1).then($0)' }, orBlank(value.type), value, test);
const COMPARISONS = Object.fromEntries(['==', '!=', '<', '<=', '>', '>='].map((sign) => [sign, { polars: `$0 ${sign} #1` }]));
/** A comparison of values that are alike already. It is blank where one of them is. */
const is = (left, sign, right) => call(COMPARISONS[sign], BOOL, left, right);
/** The same value in a branch: it can only go wrong on the rows that take the branch. */
function onlyWhere(value, applies) {
    const checks = value.checks.map((check) => {
        // The engine itself stops at a native check, on whichever row.
        if (check.isPerRow || check.kind === 'question' || (check.kind === 'row' && check.isNative))
            return check;
        return check.kind === 'row'
            ? { ...check, failed: both(check.failed, applies()) }
            : { ...check, values: check.values.map(([name, one]) => [name, keptIf(applies(), one)]) };
    });
    return { ...value, checks, shadow: undefined };
}
/** Only the type, without what was seen in the samples. */
function bare({ type, places, isLoose, isZoned, item, fields, isFound }) {
    return { type, places, isLoose, isZoned, item, fields, isFound };
}

;// CONCATENATED MODULE: ./src/functions/casts.ts



function casts_sampleOf({ example }) {
    return example === undefined ? undefined : `It holds ${(0,wording/* quote */.hD)(example)}.`;
}
function canCast(from, to) {
    if (from.never?.includes((0,plan_shape/* isNumeric */.kf)(to) && to.type !== 'int' ? 'float' : (0,plan_shape/* isMoment */.t_)(to) ? 'date' : to.type))
        return false;
    if ((0,plan_shape/* isVague */.JB)(from) || from.type === to.type || to.type === 'str' || from.type === 'str')
        return true;
    if ((0,plan_shape/* isMoment */.t_)(to))
        return (0,plan_shape/* isMoment */.t_)(from) || from.type === 'int';
    return (0,plan_shape/* isNumeric */.kf)(from) || from.type === 'bool';
}
/** A value of a type that only the run shows, as the type that its use needs. */
function conformed(value, conversion, scope) {
    if (value.kind === 'literal')
        return literal(null, conversion.type);
    if ((0,plan_shape/* isVague */.JB)(value.type))
        scope.wonder(value);
    return { kind: 'conform', conversion, type: conversion.type, args: [value], ...madeOf([value]) };
}
/** A value as it is written to a file. */
function toText(value, scope) {
    const { type, isLoose } = value.type;
    if (type === 'str')
        return value;
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return conformed(value, { type: value_TEXT }, scope);
    if (type === 'datetime')
        return call({ polars: '@functions.date.moment_text($0)' }, value_TEXT, value);
    if (type === 'list') {
        const text = call({ polars: '@cell_text.json_text($0)' }, value_TEXT, value);
        const isEndless = call({ polars: '@cell_text.has_infinity($0)' }, BOOL, value);
        return unless(text, isEndless, value, 'and JSON cannot hold infinity. Filter it out or replace it first.');
    }
    // 5 must not become 5.0 on a day when another row has a fraction.
    const isUnsure = isLoose && type !== 'decimal';
    return call({ polars: `$0.cast(pl.String)${isUnsure ? '.str.strip_suffix(".0")' : ''}` }, value_TEXT, value);
}
function toFloat(value) {
    if (value.kind === 'literal')
        return literal(value.value, FLOAT);
    return value.type.type === 'float' && !value.type.isLoose
        ? value
        : call({ polars: '$0.cast(pl.Float64)' }, FLOAT, value);
}
/** A whole number or a decimal with at least as many places. One that turns out to be a float stays that. */
function rescaled(value, places) {
    const type = { type: 'decimal', places, isLoose: value.type.isLoose };
    if (value.type.type === 'decimal' && value.type.places === places)
        return value;
    if (value.kind === 'literal')
        return literal(value.value, type);
    return type.isLoose
        ? call({ polars: '@functions.number.rescaled($0, #1)', takesColumn: true }, type, value, whole(places))
        : call({ polars: '$0.cast(pl.Decimal(38, #1))' }, type, value, whole(places));
}
function toDatetime(moment) {
    if (moment.type.type === 'datetime')
        return moment;
    return moment.kind === 'literal'
        ? literal(moment.value, DATETIME)
        : call({ polars: '$0.cast(pl.Datetime("us"))' }, DATETIME, moment);
}
/** Times with a zone are kept in UTC, and those without one are taken to be in it. */
function withoutZone(moment) {
    const isPlain = moment.type.type !== 'datetime' || moment.type.isZoned === false;
    return isPlain ? moment : call({ polars: '$0.dt.replace_time_zone(None)' }, DATETIME, moment);
}
/** `original` is what a message shows, where the text was made of another type. */
function parsed(text, conversion, original = text) {
    const value = { kind: 'parse', conversion, type: conversion.type, args: [text], ...madeOf([text]) };
    const words = (0,plan_shape/* isNumeric */.kf)(conversion.type) ? '@number_text.is_no_blank_word($0)' : '$0.str.strip_chars() != ""';
    const isFilled = original === text ? call({ polars: words }, BOOL, text) : isThere(original);
    return unless(value, both(value_isNull(value), isFilled), original, conversion);
}
const hasZone = (format) => /%[:#]*[zZ+]/.test(format);
/** Text as a date or a datetime. Whether the day comes first, and whether there are zones, is what the cases show. */
function parsedMoment(text, wanted, scope, original = text) {
    const { format, isLenient } = wanted;
    const asked = format || text.type.dates ? { facts: text.type, checks: [] } : scope.ask(text);
    const dates = asked.facts?.dates;
    const isZoned = format ? hasZone(format) : dates?.isZoned;
    const conversion = { ...wanted, order: format ? undefined : dates?.order };
    const source = withChecks(text, asked.checks);
    const shown = original === text ? source : original;
    if (wanted.type.type === 'date' || isLenient)
        return parsed(source, conversion, shown);
    if (isZoned !== undefined)
        return parsed(source, { ...conversion, type: { type: 'datetime', isZoned } }, shown);
    return scope.isGuarded || scope.isProbing
        ? parsed(source, { ...conversion, type: DATETIME, isLenient: true }, shown)
        : conformed(source, { ...conversion, type: { type: 'datetime' } }, scope);
}
function castNumber(value, to, scope) {
    const { type, isLoose } = value.type;
    if (type === 'bool')
        return castNumber(call({ polars: '$0.cast(pl.Int64)' }, INT, value), to, scope);
    const isExact = !isLoose && type !== 'float';
    if (type === to.type && !isLoose && type !== 'decimal')
        return value;
    if (to.type === 'decimal' && isExact && (value.type.places ?? (type === 'int' ? 0 : Infinity)) <= to.places)
        return rescaled(value, to.places);
    // Through text, since 0.1 is meant and not the nearest binary fraction.
    if (to.type === 'decimal')
        return parsed(call({ polars: '$0.cast(pl.String)' }, value_TEXT, value), { type: to, isLenient: true }, value);
    if (value.kind === 'literal' && to.type === 'float' && Math.abs(Number(value.value)) < 2 ** 53)
        return toFloat(value);
    const result = to.type === 'int' ? call({ polars: '$0.cast(pl.Int64, strict=False)' }, INT, value) : toFloat(value);
    const back = type === 'decimal' ? '$0.cast(pl.String)' : '$0';
    const lost = call({ polars: `${back}.cast(pl.dtype_of($1), strict=False).ne_missing($1)` }, BOOL, result, value);
    const problem = `which a cast to ${(0,plan_shape/* typeName */.go)(to)} would change. Round it first, or choose another type.`;
    return unless(result, lost, value, problem);
}
/** A bare `decimal` has as many places as the cases show. */
function withPlaces(value, scope) {
    const own = value.type.type === 'int' && !value.type.isLoose ? 0 : (value.type.places ?? value.type.seenPlaces);
    const { facts, checks } = own === undefined ? scope.ask(value) : { facts: undefined, checks: [] };
    const places = own ?? facts?.places ?? facts?.seenPlaces;
    if (places === undefined)
        scope.wonder(value, 'its number of decimal places');
    return [withChecks(value, checks), { type: 'decimal', places: places ?? 18 }];
}
/** A cast that stops the run where it would lose something. */
function cast(given, wanted, scope, how = {}) {
    // With a format, any text may be a date.
    if (!canCast(how.format && (0,plan_shape/* isMoment */.t_)(wanted) ? { ...given.type, never: [] } : given.type, wanted)) {
        const problem = `takes ${scope.named(given)} for ${wanted.type}, which its values cannot become`;
        return { ...scope.refuse(problem, given, { values: casts_sampleOf(given.type) }), type: wanted };
    }
    if (wanted.type === 'str')
        return toText(given, scope);
    const [value, to] = wanted.type === 'decimal' && wanted.places === undefined ? withPlaces(given, scope) : [given, wanted];
    if (value.kind === 'literal' && value.value === null)
        return literal(null, to.type === 'datetime' ? DATETIME : to);
    const { type } = value.type;
    if ((0,plan_shape/* isNumeric */.kf)(to) && ((0,plan_shape/* isNumeric */.kf)(value.type) || type === 'bool'))
        return castNumber(value, to, scope);
    if (type === to.type)
        return value;
    if (type === 'date')
        return toDatetime(value);
    if (type === 'datetime') {
        const hasTime = is(call({ polars: '$0.dt.truncate("1d")' }, value.type, value), '!=', value);
        const problem = 'which has a time of day. Cast it to datetime, and take date() of that.';
        return unless(call({ polars: '$0.cast(pl.Date)' }, DATE, value), hasTime, value, problem);
    }
    const text = toText(value, scope);
    const original = type === 'str' || (0,plan_shape/* isVague */.JB)(value.type) ? text : value;
    if ((0,plan_shape/* isMoment */.t_)(to))
        return parsedMoment(text, { type: to, format: how.format }, scope, original);
    return parsed(text, { type: to, mark: how.mark, isLenient: to.type === 'int' }, original);
}
/** Beside a decimal, 0.1 means exactly a tenth. A variable has room for this many places. */
const VARIABLE_PLACES = 9;
function asExact(value, scope) {
    if (value.type.type !== 'float')
        return value;
    if (value.kind === 'parameter')
        return cast(value, { type: 'decimal', places: VARIABLE_PLACES }, scope);
    const [, sign, before = '', after = '', power = '0'] = /^(-?)(\d*)\.?(\d*)(?:e([-+]?\d{1,2}))?$/i.exec(constantOf(value) ?? 'none') ?? [];
    if (sign === undefined)
        return value;
    const point = before.length + Number(power);
    const digits = ('0'.repeat(Math.max(0, 1 - point)) + before + after).padEnd(point, '0');
    const [units, fraction] = [digits.slice(0, Math.max(1, point)), digits.slice(Math.max(1, point)).replace(/0+$/, '')];
    return literal(`${sign}${units}.${fraction || '0'}`, { type: 'decimal', places: fraction.length || 1 });
}

;// CONCATENATED MODULE: ./src/functions/operands.ts



const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/;
const operands_NUMBER = { type: 'float', isLoose: true };
function needed(value, fits, wanted, type, scope, hint) {
    if (fits || (0,plan_shape/* isVague */.JB)(value.type))
        return value;
    const problem = `uses ${scope.named(value)} where ${wanted} is needed`;
    return { ...scope.refuse(problem, value, { hint, values: casts_sampleOf(value.type) }), type };
}
/** With `isLenient`, a value of unknown type may also turn out to be a decimal. */
function asNumber(value, scope, more = {}) {
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return conformed(value, { type: value.kind === 'literal' ? INT : operands_NUMBER, isLenient: more.isLenient }, scope);
    const lacksPlaces = value.type.type === 'decimal' && value.type.places === undefined;
    if (lacksPlaces)
        scope.wonder(value, more.isLenient ? undefined : 'its number of decimal places');
    return needed(value, (0,plan_shape/* isNumeric */.kf)(value.type), 'a number', operands_NUMBER, scope, more.hint);
}
function asInt(value, scope) {
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return conformed(value, { type: INT }, scope);
    const number = needed(value, (0,plan_shape/* isNumeric */.kf)(value.type), 'a whole number', INT, scope);
    return cast({ ...number, type: bare(number.type) }, INT, scope);
}
function asSummable(value, scope, isLenient = false) {
    return value.type.type === 'bool' ? cast(value, INT, scope) : asNumber(value, scope, { isLenient });
}
/** A code that happens to look like a whole number is still usable as text. */
function asText(value, scope) {
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return conformed(value, { type: value_TEXT, isNarrow: true }, scope);
    return toText(needed(value, ['str', 'int'].includes(value.type.type), 'text', value_TEXT, scope), scope);
}
/** A blank is false, so that a condition and its negation share out all rows. */
function asTest(value, scope, hint) {
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return orFalse(conformed(value, { type: BOOL }, scope));
    const test = needed(value, value.type.type === 'bool', 'a condition', BOOL, scope, hint);
    const isSure = test.type.isNeverBlank || (test.kind === 'call' && test.operation === OR_FALSE);
    return isSure ? test : orFalse(test);
}
function asList(value, scope) {
    const list = { type: 'list', isFound: true };
    if ((0,plan_shape/* isVague */.JB)(value.type))
        return conformed(value, { type: list }, scope);
    return needed(value, value.type.type === 'list', 'a list', list, scope);
}
/** An ISO date or time that is written in the plan, in UTC. */
function isoLiteral(value) {
    const [text, day = '', time, zone] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)(Z|[-+]\d\d:\d\d)?)?$/.exec(constantOf(value) ?? '') ??
        [];
    const moment = new Date(`${day}T${time ?? '00:00'}${zone ?? 'Z'}`);
    if (!text || Number.isNaN(moment.getTime()) || new Date(day).toISOString().slice(0, 10) !== day)
        return undefined;
    return time ? literal(moment.toISOString().replace(/(\.000)?Z/, ''), DATETIME) : literal(day, DATE);
}
/** A date or a datetime. Text becomes `type`: a datetime in UTC unless something else is asked for. */
function asMoment(value, scope, type) {
    if ((0,plan_shape/* isMoment */.t_)(value.type))
        return value;
    if (value.kind === 'literal' && value.value === null)
        return literal(null, DATE);
    const fits = value.type.type === 'str' && canCast(value.type, DATE);
    const text = toText(needed(value, fits, 'a date', value_TEXT, scope), scope);
    return type
        ? cast({ ...text, type: { ...text.type, never: [] } }, type, scope)
        : (isoLiteral(text) ?? parsedMoment(text, { type: DATETIME, isLenient: true }, scope));
}
/** Text that stands beside a date must be spelt as ISO has it. */
function asIsoMoment(value, scope, type = DATETIME) {
    if ((0,plan_shape/* isMoment */.t_)(value.type) || (value.kind === 'literal' && value.value === null))
        return value;
    const text = toText(needed(value, value.type.type === 'str' && canCast(value.type, DATE), 'a date', value_TEXT, scope), scope);
    const problem = 'which is not an ISO date (YYYY-MM-DD), so it cannot be compared with one. Cast it to date first.';
    const isOther = call({ polars: '@date_text.is_not_iso($0)' }, BOOL, text);
    return isoLiteral(text) ?? parsed(unless(text, isOther, text, problem), { type, isLenient: true });
}
function conversionTo(type, isCompared) {
    if ((0,plan_shape/* isNumeric */.kf)(type))
        return { type: type.type === 'decimal' && !isCompared ? type : operands_NUMBER, isLenient: isCompared };
    return { type: bare(type), isNarrow: true };
}
/** The values in types that go together. `isCompared` says that they need not come to one type. */
function adapted(values, scope, isCompared) {
    const known = values.find(({ type }) => (0,plan_shape/* isMoment */.t_)(type)) ?? values.find(({ type }) => !(0,plan_shape/* isVague */.JB)(type));
    if (!known)
        return values.map((one) => (one.kind !== 'literal' && scope.wonder(one), one));
    const hasDecimal = values.some(({ type }) => type.type === 'decimal');
    const all = values.map((one) => {
        if (one.kind === 'literal' && one.value === null)
            return one;
        const isDateText = one.kind === 'literal'
            ? ISO_DATE.test(constantOf(one) ?? '')
            : one.type.type === 'str' && canCast(one.type, DATE);
        if ((0,plan_shape/* isMoment */.t_)(known.type) && (isDateText || (0,plan_shape/* isVague */.JB)(one.type))) {
            const isDay = !isCompared && known.type.type === 'date' && !one.type.dates?.hasTime;
            return asIsoMoment(one, scope, isDay ? DATE : DATETIME);
        }
        if ((0,plan_shape/* isVague */.JB)(one.type))
            return conformed(one, conversionTo(known.type, isCompared), scope);
        if (one.type.type === 'decimal')
            return asNumber(one, scope, { isLenient: isCompared });
        return hasDecimal && !(isCompared && one.kind === 'parameter') ? asExact(one, scope) : one;
    });
    const first = all.find(({ type }) => !(0,plan_shape/* isVague */.JB)(type));
    const other = all.find(({ type }) => !(0,plan_shape/* commonType */.cJ)([first.type, type]));
    if (!other)
        return all;
    const [one, two] = [first, other].map((found) => values[all.indexOf(found)]);
    const hint = (0,plan_shape/* isMoment */.t_)(known.type)
        ? "Write a date as 'YYYY-MM-DD'."
        : "If the column's type is wrong, declare it in the reader's `columns`, or cast it.";
    scope.refuse(`${isCompared ? 'compares' : 'mixes'} ${scope.named(one)} with ${scope.named(two)}`, one, {
        hint,
        values: casts_sampleOf(one.type) ?? casts_sampleOf(two.type),
    });
    return undefined;
}
function widened(value, type, scope) {
    if ((0,plan_shape/* isVague */.JB)(type))
        return value;
    if (value.kind === 'literal' && value.value === null)
        return type.type === 'list' ? value : literal(null, type.isLoose && type.type === 'float' ? INT : type);
    if (type.type === 'decimal')
        return rescaled(value, type.places ?? 0);
    if (type.type === 'datetime')
        return type.isZoned === false ? toDatetime(withoutZone(value)) : value;
    if (type.type !== 'float' || type.isLoose)
        return value;
    return value.type.type === 'decimal' ? toFloat(value) : cast({ ...value, type: bare(value.type) }, type, scope);
}
/** The values in one type, to be the branches of one column. */
function alike(values, scope) {
    const all = adapted(values, scope, false);
    const type = all && (0,plan_shape/* commonType */.cJ)(all.map((one) => one.type));
    return type
        ? { values: all.map((one) => widened(one, type, scope)), type }
        : { values: [...values], type: { type: 'any' } };
}
/** Text sorts letter by letter, so 10 comes before 9. The run stops where these values together would sort wrongly. */
function orderable(values, scope) {
    const list = values.find(({ type }) => type.type === 'list');
    if (list) {
        const problem = `uses ${scope.named(list)}, which holds several values in a cell, so it has no order`;
        return values.map(() => scope.refuse(problem, list, { hint: 'Explode it first.' }));
    }
    const cells = values.filter(({ kind }) => kind !== 'literal');
    for (const one of cells)
        if ((0,plan_shape/* isVague */.JB)(one.type))
            scope.wonder(one, one.type.isUnseen ? 'its type' : undefined);
    const mayBeText = cells.some(({ type }) => type.type === 'str' || (0,plan_shape/* isVague */.JB)(type));
    // Beside a word, only the order of letters can be meant.
    if (!mayBeText || values.some((one) => /^\D*$/.test(constantOf(one) ?? '0')))
        return [...values];
    const named = values.map((one) => [one.subject, one]);
    return values.map((one, index) => (index > 0 ? one : withChecks(one, [{ kind: 'orderable', values: named }])));
}

;// CONCATENATED MODULE: ./src/functions/arithmetic.ts




const MOST_PLACES = 28;
const NO_NUMBER = 'for which the result overflows or is no number.';
const DECIMAL_OVERFLOW = 'for which the result overflows a decimal.';
const SIGNS = { '+': { polars: '$0 + #1' }, '-': { polars: '$0 - #1' }, '*': { polars: '$0 * #1' } };
const culpritOf = (values) => values.find(({ subject }) => subject) ?? values[0];
function checked(value, shadow, failed, culprit, problem, isNative = false) {
    const check = { kind: 'row', failed, culprit, subject: culprit.subject, problem, isNative };
    return { ...withChecks(value, [check]), shadow: { value: shadow, check } };
}
function finite(value, culprit) {
    return checked(value, value, not(call({ polars: '$0.is_finite()' }, BOOL, value)), culprit, NO_NUMBER);
}
/** Whole numbers wrap round in silence. The same in floats does not, and then differs by a multiple of 2 ** 64. */
function unwrapped(value, shadow) {
    const failed = call({ polars: '@functions.number.has_wrapped($0, $1)' }, BOOL, value, shadow);
    return checked(value, shadow, failed, { ...shadow, subject: value.subject }, 'which overflows a whole number. Cast it to decimal first.');
}
/** An operand whose check the result's own check covers, so that a long sum is checked once. */
function absorbed(operand, isSound) {
    const { shadow } = operand;
    if (!shadow || !isSound)
        return { value: operand, shadow: toFloat(operand), culprit: operand };
    const value = { ...operand, checks: operand.checks.filter((check) => check !== shadow.check) };
    const { culprit } = shadow.check;
    return { value, shadow: shadow.value, culprit: culprit };
}
function onDecimals(sign, operands, type, scope) {
    const [ours = 0, theirs = 0] = operands.map((one) => one.type.places ?? 0);
    const places = sign === '*' ? ours + theirs : Math.max(ours, theirs);
    if (places > MOST_PLACES) {
        const culprit = culpritOf(operands);
        const problem = `has a product of ${scope.named(culprit)} with over ${MOST_PLACES} decimal places`;
        return scope.refuse(problem, culprit, { hint: 'Round it first.' });
    }
    const isNative = !scope.isGuarded && !type.isLoose;
    const parts = operands.map((one) => absorbed(one, isNative && one.type.type === 'decimal' && !one.type.isLoose));
    const shadow = call(SIGNS[sign], FLOAT, ...parts.map((part) => part.shadow));
    const fits = is(call({ polars: '$0.abs()' }, FLOAT, shadow), '<', literal(`1e${37 - places}`, FLOAT));
    const [left, right] = parts.map(({ value }) => (isNative ? value : keptIf(fits, value)));
    // Polars rounds a product to the places of its factors, unless one of them has room for it.
    const first = places > Math.max(ours, theirs) ? rescaled(left, places) : left;
    const result = call(SIGNS[sign], { ...type, places }, first, right);
    return checked(result, shadow, isNative ? result : not(fits), culpritOf(parts.map((part) => part.culprit)), DECIMAL_OVERFLOW, isNative);
}
function combined(sign, operands, scope) {
    const type = (0,plan_shape/* commonType */.cJ)(operands.map((one) => one.type));
    if (type.type === 'decimal')
        return onDecimals(sign, operands, type, scope);
    if (type.type === 'float' && !type.isLoose) {
        const parts = operands.map((one) => absorbed(one, one.type.type === 'float' && !one.type.isLoose));
        const result = call(SIGNS[sign], FLOAT, ...parts.map(({ value }) => toFloat(value)));
        return finite(result, culpritOf(parts.map(({ culprit }) => culprit)));
    }
    // A sum is right if it fits, whatever happened on the way to it. A product of wrapped numbers could hide that.
    const parts = operands.map((one) => absorbed(one, sign !== '*'));
    return unwrapped(call(SIGNS[sign], type, ...parts.map(({ value }) => value)), call(SIGNS[sign], FLOAT, ...parts.map(({ shadow }) => shadow)));
}
function nonzero(number) {
    if (Number(constantOf(number) ?? 0) !== 0)
        return number;
    const problem = 'which is a divisor. Guard it with if(), or put or_blank() round the division.';
    return unless(keptIf(is(number, '!=', whole(0)), number), is(number, '==', whole(0)), number, problem);
}
function quotient(top, bottom) {
    const hasColumn = bottom.subject !== '';
    const polars = hasColumn ? '$0 / $1' : '$0 / @functions.number.on_each_row($1, $0)';
    return call({ polars }, FLOAT, toFloat(top), toFloat(bottom));
}
function floorDivided(operands, scope) {
    const [left, right] = operands;
    const type = (0,plan_shape/* commonType */.cJ)([left.type, right.type]);
    const ratio = quotient(left, nonzero(right));
    if (type.type === 'float' && !type.isLoose)
        return finite(call({ polars: '$0.floor()' }, FLOAT, ratio), culpritOf(operands));
    if (type.type !== 'decimal') {
        const polars = '$0 // @functions.number.on_each_row($1, $0)';
        return unwrapped(call({ polars }, type, left, nonzero(right)), ratio);
    }
    const [top, bottom] = [left, nonzero(right)].map((one) => one.type.isLoose ? cast(one, { type: 'decimal', places: type.places }, scope) : one);
    const polars = '@functions.number.decimal_floor($0, $1, #2)';
    const result = call({ polars }, { type: 'decimal', places: 0 }, top, bottom, whole(type.places));
    return unless(result, both(value_isNull(result), both(isThere(top), isThere(bottom))), left, DECIMAL_OVERFLOW);
}
/** Never joins text: two columns of numbers with a stray word in each would be pasted together. */
function arithmetic(operator, given, scope) {
    const hasMoment = given.some(({ type }) => (0,plan_shape/* isMoment */.t_)(type));
    const hasText = given.some(({ type }) => type.type === 'str');
    const hint = hasMoment
        ? 'Use date_add() or date_diff().'
        : operator === '+' && hasText
            ? 'Join text with concat().'
            : undefined;
    const givesFloat = operator === '/' || operator === '**';
    const numbers = given.map((one) => asNumber(one, scope, { hint, isLenient: givesFloat }));
    const isExact = !givesFloat && numbers.some(({ type }) => type.type === 'decimal');
    const [left, right] = numbers.map((one) => (isExact ? asExact(one, scope) : one));
    switch (operator) {
        case '/':
            return finite(quotient(left, nonzero(right)), culpritOf(numbers));
        case '**':
            return finite(call({ polars: '$0.pow(#1)' }, FLOAT, toFloat(left), toFloat(right)), culpritOf(numbers));
        case '//':
            return floorDivided([left, right], scope);
        case '%':
            return combined('-', [left, combined('*', [floorDivided([left, right], scope), right], scope)], scope);
        default:
            return combined(operator, [left, right], scope);
    }
}

;// CONCATENATED MODULE: ./src/functions/groups/aggregate.ts






const over = (operation, type, ...args) => call({ ...operation, scope: 'aggregate' }, type, ...args);
const rowCount = () => over({ polars: 'pl.len().cast(pl.Int64)' }, INT);
const countOf = (value) => over({ polars: '$0.count().cast(pl.Int64)', isBlind: true }, INT, value);
const isFirmFloat = ({ type }) => type.type === 'float' && !type.isLoose;
/** Each group's sum, with the same digits whatever the order of the rows. That of only blanks is blank. */
function sum(scope, given) {
    const number = asSummable(given, scope, true);
    const type = bare(number.type);
    const operation = isFirmFloat(number)
        ? { polars: '@functions.sums.float_sum($0)' }
        : type.isLoose
            ? { polars: '@functions.sums.number_sum($0)', takesColumn: true }
            : { polars: '@functions.sums.total($0)' };
    const total = over(operation, type, number);
    if (type.type === 'decimal')
        return total;
    if (isFirmFloat(number))
        return finite(total, total);
    const checked = unwrapped(total, over({ polars: '$0.sum()' }, FLOAT, toFloat(number)));
    // The sum of a value of unknown type may be a decimal.
    return { ...checked, shadow: undefined, type: (0,plan_shape/* isVague */.JB)(given.type) ? plan_shape/* UNKNOWN */.HV : type };
}
/** Rounded once, at the end, so that the mean of equal values is that value. */
function mean(_, number) {
    const { type, places = 0, isLoose } = number.type;
    if (isFirmFloat(number))
        return over({ polars: '@functions.sums.float_sum($0, mean=True)' }, FLOAT, number);
    if (isLoose)
        return over({ polars: '@functions.sums.number_mean($0, #1)', takesColumn: true }, FLOAT, number, whole(places));
    const total = over({ polars: type === 'int' ? '$0.cast(pl.Int128).sum()' : '$0.sum()' }, bare(number.type), number);
    return call({ polars: '@functions.sums.exact_mean($0, $1, #2)' }, FLOAT, total, countOf(number), whole(places));
}
/** A mean from a sum and a count that may be 0. */
const averaged = (total, count) => quotient(total, keptIf(is(count, '>', whole(0)), count));
function ofFloats(operation, about, ...example) {
    const lower = (scope, value) => over(operation, FLOAT, toFloat(asNumber(value, scope, { isLenient: true })));
    return { takes: 'value: any', about, example, lower };
}
/** Functions that give one value for a group. They pass over blanks. */
const aggregate = {
    count: {
        takes: 'value?: any',
        about: 'The number of rows or, with a value, of those where it is not blank.',
        example: ['count(x)', '3'],
        lower: (_, value) => (value ? countOf(value) : rowCount()),
    },
    count_if: {
        takes: 'condition: bool',
        about: 'The number of rows where the condition holds.',
        example: ['count_if(x > 10)', '2'],
        gives: INT,
        polars: '$0.sum().cast(pl.Int64)',
    },
    count_distinct: {
        takes: 'value: any',
        about: 'The number of different values.',
        example: ['count_distinct(x)', '2'],
        gives: INT,
        polars: '$0.n_unique().cast(pl.Int64) - $0.is_null().any().cast(pl.Int64)',
    },
    sum: { takes: 'value: any', about: 'The sum. That of only blanks is blank.', example: ['sum(x)', '70'], lower: sum },
    product: {
        takes: 'value: number',
        about: 'The values multiplied together.',
        example: ['product(x)', '9000.0'],
        lower: (_, number) => {
            // A running product takes each group in the order of its rows, by one thread.
            const result = over({ polars: '$0.drop_nulls().cum_prod().last()', isOrdered: true }, FLOAT, toFloat(number));
            return finite(result, result);
        },
    },
    mean: { takes: 'value: summable', about: 'The average.', example: ['mean(x * 3)', '70.0'], lower: mean },
    median: ofFloats({ polars: '$0.median()' }, 'The middle value.', 'median(x)', '30.0'),
    percentile: {
        takes: 'value: number, percent: =number',
        about: 'The percentile, from 0 to 100, interpolated.',
        example: ['percentile(x, 25)', '20.0'],
        lower: (scope, number, given) => {
            const percent = Number(constantOf(given));
            if (percent < 0 || percent > 100)
                return invalid(scope, given, `needs a percentile from 0 to 100, not ${percent}`);
            const share = literal(String(Number((percent / 100).toFixed(15))), FLOAT);
            return over({ polars: '$0.quantile(#1, "linear")' }, FLOAT, toFloat(number), share);
        },
    },
    // As a list, each group is added up in the order of its rows, by one thread.
    std: ofFloats({ polars: '$0.implode().list.std()', isOrdered: true }, 'The standard deviation of a sample.', 'std(coalesce(x, 10)) > 11', 'true'),
    var: ofFloats({ polars: '$0.implode().list.var()', isOrdered: true }, 'The variance of a sample.', 'var(coalesce(x, 30))', '100.0'),
    min: {
        takes: 'value: ordered',
        about: 'The smallest value.',
        example: ['min(x)', '10'],
        gives: 'first',
        polars: '$0.min()',
    },
    max: {
        takes: 'value: ordered',
        about: 'The largest value.',
        example: ['max(x)', '30'],
        gives: 'first',
        polars: '$0.max()',
    },
    first: {
        takes: 'value: any',
        about: 'The first value that is not blank.',
        example: ['first(x)', '10'],
        gives: 'first',
        polars: '$0.first(ignore_nulls=True)',
        isOrdered: true,
    },
    last: {
        takes: 'value: any',
        about: 'The last value that is not blank.',
        example: ['last(x)', '30'],
        gives: 'first',
        polars: '$0.last(ignore_nulls=True)',
        isOrdered: true,
    },
    mode: {
        takes: 'value: any',
        about: 'The commonest value; of several, the smallest.',
        example: ['mode(x)', '30'],
        lower: (scope, value) => value.type.type === 'list'
            ? scope.refuse(`uses ${scope.named(value)}, which has no order`, value, { hint: 'Explode it first.' })
            : over({ polars: '$0.drop_nulls().mode().min()' }, bare(value.type), value),
    },
    any: {
        takes: 'condition: bool',
        about: 'Whether the condition holds on some row.',
        example: ['any(x > 20)', 'true'],
        gives: BOOL,
        polars: '$0.any()',
    },
    all: {
        takes: 'condition: bool',
        about: 'Whether the condition holds on every row.',
        example: ['all(x > 5)', 'false'],
        gives: BOOL,
        polars: '$0.all()',
    },
    collect: {
        takes: 'value: any',
        about: 'The values as a list, in the order of the rows.',
        example: ['collect(x)', '[10,30,30]'],
        lower: (_, value) => over({ polars: '$0.drop_nulls().implode()', isOrdered: true }, { type: 'list', item: bare(value.type) }, value),
    },
};

;// CONCATENATED MODULE: ./src/functions/logic.ts





/** What a condition gives: never a blank. */
const TEST = { type: 'bool', isNeverBlank: true };
/** Past this many parts, a chain is spelt as one flat list, whose cost does not grow with its depth. */
const LONGEST_CHAIN = 8;
const isIso = (value) => ISO_DATE.test(constantOf(value) ?? '');
const mayBeDate = (value) => value.kind !== 'literal' || /\d.*\d{4}|\d{4}\D\d|\d\/\d+\/\d/.test(constantOf(value));
/** 2024-01-05 and 2024-01-05 00:00:00 are the same moment. Against a date in another spelling, none would ever be equal. */
function asComparedText(value, other) {
    if (!mayBeDate(other) || !mayBeDate(value))
        return value;
    const problem = 'which is compared with a date in another spelling. Cast it to date, and compare with YYYY-MM-DD.';
    const clashes = call({ polars: '@date_text.is_spelt_unlike($0, #1)' }, BOOL, value, other);
    const text = other.kind === 'literal' && value.kind !== 'literal' ? unless(value, clashes, value, problem) : value;
    const isPlainDay = isIso(value) && constantOf(value).length === 10;
    const keeps = isPlainDay || [value, other].some((one) => one.kind === 'literal' && !isIso(one));
    return keeps ? text : call({ polars: '@date_text.in_one_spelling($0)' }, value_TEXT, text);
}
function compared(one, sign, other, scope) {
    const isOrdering = sign !== '==' && sign !== '!=';
    const sides = [one, other];
    const day = sides.find((side) => isOrdering && /^\d\d?([-./])\d\d?\1(\d\d){1,2}$/.test(constantOf(side) ?? ''));
    if (day) {
        scope.refuse(`compares with ${(0,wording/* quote */.hD)(constantOf(day))}, which is not spelt as an ISO date (YYYY-MM-DD)`, day);
        return literal(false, TEST);
    }
    const isByDate = isOrdering && sides.some(isIso) && sides.every(({ type }) => type.type === 'str' || (0,plan_shape/* isVague */.JB)(type));
    let values = adapted(isByDate ? sides.map((side) => asIsoMoment(side, scope)) : sides, scope, true);
    if (!values)
        return literal(false, TEST);
    if (values.some((side) => side.kind === 'literal' && side.value === null))
        return { ...literal(sign === '!=', TEST), ...madeOf(values) };
    if (values.every(({ type }) => type.type === 'str'))
        values = values.map((side, index) => asComparedText(side, values[1 - index]));
    const hasTime = values.some(({ type }) => type.type === 'datetime');
    if (hasTime)
        values = values.map((side) => widened(withoutZone(side), { type: 'datetime', isZoned: false }, scope));
    const [left, right] = (isOrdering ? orderable(values, scope) : values);
    const test = is(left, sign, right);
    return sign === '!=' ? call({ polars: '$0.fill_null(True)' }, TEST, test) : orFalse(test);
}
/** `and` or `or`. A later test cannot go wrong on a row that an earlier one has decided. */
function joined(word, values, scope) {
    const tests = values.map((value) => asTest(value, scope));
    if (tests.length <= LONGEST_CHAIN) {
        const undecided = (before) => (word === 'and' ? before : not(before));
        return tests.reduce((before, test) => call(word === 'and' ? AND : OR, TEST, before, onlyWhere(test, () => undecided(before))));
    }
    const decider = firstOf(word === 'and' ? tests.map(not) : tests);
    const guarded = tests.map((test, index) => onlyWhere(test, () => is(decider, '>=', whole(index))));
    return call({ polars: `pl.${word === 'and' ? 'all' : 'any'}_horizontal($*)` }, TEST, ...guarded);
}
function isAmong(value, choices, scope) {
    if (choices.length === 0)
        return { ...literal(false, TEST), ...madeOf([value]) };
    const all = adapted([value, ...choices], scope, true);
    if (!all)
        return literal(false, TEST);
    const type = (0,plan_shape/* commonType */.cJ)(all.map((one) => one.type));
    const isPlain = (one) => one.kind === 'literal' && !(type.type === 'str' && mayBeDate(one));
    if (!all.slice(1).every(isPlain) || (type.type === 'decimal' && type.isLoose) || (0,plan_shape/* isVague */.JB)(value.type))
        return joined('or', choices.map((choice) => compared(value, '==', choice, scope)), scope);
    const same = type.type === 'float' ? all.map((one) => ({ ...one, type })) : all.map((one) => widened(one, type, scope));
    return orFalse(call({ polars: '$0.is_in([#*])' }, BOOL, ...same));
}
/** The place of the first test that holds, or their number if none does. */
function firstOf(tests) {
    const places = tests.map((test, index) => keptIf(test, whole(index)));
    return { ...call({ polars: 'pl.coalesce($*)' }, INT, ...places, whole(tests.length)), checks: [] };
}
/** The result of the first test that holds, or else the last result. */
function chosen(conditions, results, scope) {
    const tests = conditions.map((condition) => asTest(condition, scope));
    const { values, type } = alike(results, scope);
    const branch = firstOf(tests);
    const takes = (index) => tests.length > 1 ? is(branch, '==', whole(index)) : index === 0 ? tests[0] : not(tests[0]);
    const guarded = values.map((value, index) => onlyWhere(value, () => takes(index)));
    const reached = tests.map((test, index) => index > 0 ? onlyWhere(test, () => is(branch, '>=', whole(index))) : test);
    const inTurn = guarded.flatMap((value, index) => [...reached.slice(index, index + 1), value]);
    if (tests.length > LONGEST_CHAIN) {
        const flat = call({ polars: 'pl.coalesce($*)' }, type, ...values.map((value, index) => keptIf(takes(index), value)));
        return { ...flat, ...madeOf(inTurn) };
    }
    const whens = tests.map((_, index) => `.when($${2 * index}).then($${2 * index + 1})`).join('');
    return call({ polars: `pl${whens}.otherwise($${2 * tests.length})` }, type, ...inTurn);
}

;// CONCATENATED MODULE: ./src/functions/groups/conditional.ts





const every2nd = (values, from) => values.filter((_, index) => index % 2 === from);
function isBlank(scope, value) {
    const mayBeText = value.type.type === 'str' || (0,plan_shape/* isVague */.JB)(value.type);
    return mayBeText
        ? call({ polars: '$0.fill_null("") == ""' }, TEST, toText(value, scope))
        : { ...value_isNull(value), type: TEST };
}
function extreme(name) {
    return (scope, ...given) => {
        const { values, type } = alike(given, scope);
        const among = (some) => {
            if (some.length === 1)
                return some[0];
            const halves = [some.slice(0, some.length >> 1), some.slice(some.length >> 1)];
            return call({ polars: `@functions.number.${name}($0, $1)` }, type, ...halves.map(among));
        };
        return among(orderable(values, scope));
    };
}
function casting(type, takes, about, ...example) {
    return {
        takes,
        about,
        example,
        lower: (scope, value, format) => cast(value, type, scope, { format: constantOf(format) }),
    };
}
/** Functions that choose between values, and that change a value's type. */
const conditional = {
    if: {
        takes: 'condition: any, then: any, more?...: any',
        about: 'Conditions and results in turn, then what stands otherwise (else blank).',
        example: ["if(2 > 5, 'high', 2 > 1, 'mid', 'low')", 'mid'],
        guards: true,
        lower: (scope, ...parts) => {
            const otherwise = parts.length % 2 === 1 ? parts.pop() : BLANK;
            return chosen(every2nd(parts, 0), [...every2nd(parts, 1), otherwise], scope);
        },
    },
    coalesce: {
        takes: 'values...: any',
        about: 'The first value that is not blank.',
        example: ['coalesce(null, 7)', '7'],
        guards: true,
        lower: (scope, ...given) => {
            const { values, type } = alike(given, scope);
            const first = firstOf(values.map(isThere));
            const reached = values.map((one, index) => index > 0 ? onlyWhere(one, () => is(first, '>=', whole(index))) : one);
            return call({ polars: 'pl.coalesce($*)' }, type, ...reached);
        },
    },
    recode: {
        takes: 'value: any, old: any, new...: any',
        about: 'Old and new values in turn, then what stands otherwise (else the value itself).',
        example: ["recode('b', 'a', 1, 'b', 2, 0)", '2'],
        guards: true,
        lower: (scope, value, ...pairs) => {
            const otherwise = pairs.length % 2 === 1 ? pairs.pop() : value;
            const tests = every2nd(pairs, 0).map((old) => compared(value, '==', old, scope));
            return chosen(tests, [...every2nd(pairs, 1), otherwise], scope);
        },
    },
    is_blank: {
        takes: 'value: any',
        about: 'Whether the value is blank or empty text.',
        example: ["is_blank('')", 'true'],
        lower: isBlank,
    },
    not_blank: {
        takes: 'value: any',
        about: 'The opposite.',
        example: ['not_blank(0)', 'true'],
        lower: (scope, value) => ({ ...not(isBlank(scope, value)), type: TEST }),
    },
    blank_if: {
        takes: 'value: any, unwanted: any',
        about: 'Blank where the value equals the other.',
        example: ["blank_if('-', '-')", ''],
        lower: (scope, value, unwanted) => ({
            ...keptIf(not(compared(value, '==', unwanted, scope)), value),
            type: bare(value.type),
        }),
    },
    or_blank: {
        takes: 'value: any',
        about: 'Blank where working the value out would stop the run.',
        example: ["or_blank(to_int('n.a.'))", ''],
        guards: true,
        lower: (_, value) => {
            const failures = value.checks.flatMap((check) => check.kind === 'row' && !check.isPerRow ? [check.failed] : []);
            if (failures.length === 0)
                return value;
            const failed = failures.length > 1 ? call({ polars: 'pl.any_horizontal($*)' }, BOOL, ...failures) : failures[0];
            const checks = value.checks.filter((check) => check.kind !== 'row' || check.isPerRow);
            return { ...keptIf(not(orFalse(failed)), value), type: bare(value.type), checks };
        },
    },
    between: {
        takes: 'value: any, low: any, high: any',
        about: 'Whether the value is in the range, ends included.',
        example: ['between(5, 1, 5)', 'true'],
        lower: (scope, value, low, high) => joined('and', [compared(value, '>=', low, scope), compared(value, '<=', high, scope)], scope),
    },
    least: {
        takes: 'values...: any',
        about: 'The smallest of the values.',
        example: ['least(4, null, 2)', '2'],
        lower: extreme('lesser'),
    },
    greatest: {
        takes: 'values...: any',
        about: 'The largest of the values.',
        example: ['greatest(4, 2.5)', '4.0'],
        lower: extreme('greater'),
    },
    to_int: casting(INT, 'value: any', 'Casts to a whole number.', "to_int('007')", '7'),
    to_float: casting(FLOAT, 'value: any', 'Casts to a float.', "to_float('1,200.5')", '1200.5'),
    to_decimal: {
        takes: 'value: any, places: =places',
        about: 'Casts to an exact decimal.',
        example: ["to_decimal('0.1', 2) + 0.2", '0.30'],
        lower: (scope, value, places) => cast(value, { type: 'decimal', places: Number(constantOf(places)) }, scope),
    },
    to_text: casting(value_TEXT, 'value: any', 'Casts to text.', 'to_text(12)', '12'),
    to_bool: casting(BOOL, 'value: any', 'Casts yes and no, true and false, y and n, t and f, 1 and 0.', "to_bool('Yes')", 'true'),
    to_date: casting(DATE, 'value: any, format?: =text', 'Casts to a date.', "to_date('04/03/2025', '%d/%m/%Y')", '2025-03-04'),
    to_datetime: casting({ type: 'datetime' }, 'value: any, format?: =text', 'Casts to a date with a time.', "to_datetime('4 March 2025 2:30 PM')", '2025-03-04 14:30:00'),
};

;// CONCATENATED MODULE: ./src/functions/groups/date.ts





/** For each unit: Polars' code for it, and about how many seconds it has. */
const UNITS = {
    second: ['s', 1],
    minute: ['m', 60],
    hour: ['h', 3600],
    day: ['d', 86_400],
    week: ['w', 604_800],
    month: ['mo', 2_630_000],
    quarter: ['q', 7_890_000],
    year: ['y', 31_560_000],
};
const UNIT = `unit: =${Object.keys(UNITS).join('|')}`;
/** About 3,000 years, well inside what a date can hold. */
const FURTHEST_SECONDS = 1e11;
const isOfClock = (unit) => UNITS[unit][1] < 86_400;
/** A datetime that keeps its zone, if it has one. */
const asZoned = (value, scope) => toDatetime(asMoment(value, scope, { type: 'datetime' }));
/** A datetime where the unit needs one. Otherwise text becomes a date, so that the result's type is known. */
function inUnit(value, unit, scope) {
    return isOfClock(unit) ? asZoned(value, scope) : asMoment(value, scope, DATE);
}
const dayOf = (moment) => moment.type.type === 'date' ? moment : call({ polars: '$0.cast(pl.Date)' }, DATE, moment);
function wholeUnits(start, end, unit) {
    const [first, last] = [start, end].map((one) => withoutZone(toDatetime(one)));
    const seconds = UNITS[unit][1];
    return seconds > UNITS.week[1]
        ? call({ polars: '@functions.date.months_between($0, $1, #2)' }, INT, first, last, whole(seconds / UNITS.month[1]))
        : call({ polars: '@functions.date.seconds_between($0, $1, #2)' }, INT, first, last, whole(seconds));
}
function part(method, about, ...example) {
    const lower = (_, moment) => call({ polars: `$0.dt.${method}().cast(pl.Int64)` }, INT, method in UNITS && isOfClock(method) ? toDatetime(moment) : moment);
    return { takes: 'value: date', about, example, lower };
}
/** Functions on dates. Text is read as a date where that is beyond doubt. Weeks start on Monday. */
const date = {
    year: part('year', 'The year.', "year('2025-03-04')", '2025'),
    quarter: part('quarter', '1 to 4.', "quarter('2025-04-01')", '2'),
    month: part('month', '1 to 12.', "month('4 March 2025')", '3'),
    week: part('week', 'The ISO week, 1 to 53.', "week('2024-12-30')", '1'),
    day: part('day', 'The day of the month.', "day('2025-03-04')", '4'),
    weekday: part('weekday', '1 for Monday to 7 for Sunday.', "weekday('2025-03-04')", '2'),
    day_of_year: part('ordinal_day', '1 to 366.', "day_of_year('2025-02-01')", '32'),
    hour: part('hour', '0 to 23. A time with a zone is in UTC.', "hour('2025-03-04T10:00:00+02:00')", '8'),
    minute: part('minute', '0 to 59.', "minute('2025-03-04 10:15')", '15'),
    second: part('second', '0 to 59.', "second('2025-03-04 10:15:30')", '30'),
    date: {
        takes: 'value: date',
        about: 'The day without the time.',
        example: ["date('2025-03-04 10:15')", '2025-03-04'],
        lower: (_, moment) => dayOf(moment),
    },
    make_date: {
        takes: 'year: int, month: int, day: int',
        about: 'A date from its parts.',
        example: ['make_date(2024, 2, 29)', '2024-02-29'],
        lower: (_, ...parts) => {
            const text = call({ polars: 'pl.concat_str($*, separator="-")' }, value_TEXT, ...parts);
            const made = call({ polars: '$0.str.to_date("%Y-%m-%d", strict=False)' }, DATE, text);
            return unless(made, both(isThere(text), value_isNull(made)), text, 'which is not a date.');
        },
    },
    format_date: {
        takes: 'value: any, format: =text',
        about: 'As text. %d, %m and %Y are digits, %-d has no zero, %B and %A are names.',
        example: ["format_date('2025-03-04', '%A %-d %B')", 'Tuesday 4 March'],
        lower: (scope, value, format) => {
            const moment = hasZone(constantOf(format)) ? asZoned(value, scope) : toDatetime(asMoment(value, scope));
            return call({ polars: '$0.dt.to_string(#1)' }, value_TEXT, moment, format);
        },
    },
    date_add: {
        takes: `value: any, amount: int, ${UNIT}`,
        about: 'Later or, if negative, earlier.',
        example: ["date_add('2025-01-31', 1, 'month')", '2025-02-28'],
        lower: (scope, value, amount, given) => {
            const unit = constantOf(given);
            const [moment, [code, seconds]] = [inUnit(value, unit, scope), UNITS[unit]];
            const most = Math.floor(FURTHEST_SECONDS / seconds);
            if (Math.abs(Number(constantOf(amount))) <= most)
                return call({ polars: '$0.dt.offset_by(#1)' }, bare(moment.type), moment, words(constantOf(amount) + code));
            const fits = is(call({ polars: '$0.abs()' }, INT, amount), '<=', whole(most));
            const polars = '$0.dt.offset_by($1.cast(pl.String) + #2)';
            const moved = call({ polars }, bare(moment.type), moment, keptIf(fits, amount), words(code));
            return unless(moved, not(fits), amount, `which is too many ${unit}s.`);
        },
    },
    date_diff: {
        takes: `start: date, end: date, ${UNIT}`,
        about: 'The whole units from start to end.',
        example: ["date_diff('2000-06-15', '2025-06-14', 'year')", '24'],
        lower: (_, start, end, unit) => wholeUnits(start, end, constantOf(unit)),
    },
    date_trunc: {
        takes: `value: any, ${UNIT}`,
        about: 'The start of its period. Weeks start on Monday.',
        example: ["date_trunc('2025-03-06', 'week')", '2025-03-03'],
        lower: (scope, value, given) => {
            const unit = constantOf(given);
            const moment = isOfClock(unit) ? asZoned(value, scope) : dayOf(asMoment(value, scope));
            return call({ polars: '$0.dt.truncate(#1)' }, bare(moment.type), moment, words(`1${UNITS[unit][0]}`));
        },
    },
    month_end: {
        takes: 'value: date',
        about: 'The last day of its month.',
        example: ["month_end('2024-02-10')", '2024-02-29'],
        gives: DATE,
        polars: '$0.cast(pl.Date).dt.month_end()',
    },
    workdays: {
        takes: 'start: date, end: date',
        about: 'Mondays to Fridays from start up to, not including, end.',
        example: ["workdays('2025-03-07', '2025-03-11')", '2'],
        gives: INT,
        polars: '@functions.date.workdays_before($1) - @functions.date.workdays_before($0)',
    },
    local_time: {
        takes: 'value: date, zone: =text',
        about: 'A time in UTC as the clocks of a zone show it.',
        example: ["local_time('2025-07-01T12:00:00Z', 'Europe/Berlin')", '2025-07-01 14:00:00'],
        lower: (_, moment, zone) => {
            const polars = '$0.dt.replace_time_zone("UTC").dt.convert_time_zone(#1).dt.replace_time_zone(None)';
            return call({ polars }, DATETIME, toDatetime(moment), zone);
        },
    },
    utc_time: {
        takes: 'value: any, zone: =text',
        about: 'A time on the clocks of a zone, in UTC. One that they skip or show twice stops the run.',
        example: ["utc_time('2025-07-01 14:00', 'Europe/Berlin')", '2025-07-01 12:00:00'],
        lower: (scope, value, zone) => {
            const moment = (0,plan_shape/* isMoment */.t_)(value.type) ? toDatetime(value) : asZoned(value, scope);
            if (moment.type.isZoned)
                return withoutZone(moment);
            const result = call({ polars: '@functions.date.in_utc($0, #1)', takesColumn: true }, DATETIME, moment, zone);
            const problem = `which the clocks of ${(0,wording/* quote */.hD)(constantOf(zone))} skip or show twice.`;
            return unless(result, both(isThere(moment), value_isNull(result)), moment, problem);
        },
    },
};

;// CONCATENATED MODULE: ./src/functions/patterns.ts
/** Patterns run on Rust's regex engine. Without its flags and with its group names respelt, JavaScript reads them too. */
function compiled(pattern) {
    const plain = pattern
        .replace(/\(\?[imsxU-]+\)/g, '')
        .replace(/\(\?([imsxU-]+):/g, '(?:')
        .replaceAll('(?P<', '(?<');
    return new RegExp(plain);
}
/** The engine's time is linear because it has no look-around or back-references. */
function patternProblem(pattern) {
    if (/(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9])/.test(pattern))
        return 'has a look-around or a back-reference, which patterns do not have';
    try {
        compiled(pattern);
        return undefined;
    }
    catch {
        return 'is not a valid pattern';
    }
}
function groupsOf(pattern) {
    // The empty alternative matches first, so the pattern itself is never run.
    const found = new RegExp(`|${compiled(pattern).source}`).exec('');
    return { count: found.length - 1, names: Object.keys(found.groups ?? {}) };
}

;// CONCATENATED MODULE: ./src/functions/groups/text.ts







const LONGEST_PADDING = 10_000;
const GROUP_REFERENCE = /\$\$|\\\\|[$\\](\d+)|\$\{(\w+)\}|\\g<(\w+)>|\$([A-Za-z_]\w*)/g;
/** A result with no characters is a blank. */
const text_orBlank = (polars) => `${polars}.replace("", None)`;
const edited = (polars, ...args) => call({ polars: text_orBlank(polars) }, value_TEXT, ...args);
function edit(polars, takes, about, ...example) {
    return { takes, about, example, gives: value_TEXT, polars: text_orBlank(polars), defaults: { 1: BLANK } };
}
function text_test(polars, takes, about, ...example) {
    return { takes, about, example, gives: TEST, polars: `${polars}.fill_null(False)` };
}
/** Positions count from 1, or back from -1. */
function offsetOf(position) {
    const written = constantOf(position);
    return written === undefined
        ? call({ polars: '$0 - ($0 > 0).cast(pl.Int64)' }, INT, position)
        : whole(Number(written) - (Number(written) > 0 ? 1 : 0));
}
function sizeOf(length, scope) {
    const number = asInt(length, scope);
    if (Number(constantOf(number)) >= 0)
        return number;
    return unless(call({ polars: '$0.clip(0)' }, INT, number), is(number, '<', whole(0)), number, 'which is no length or position.');
}
function padding(side, about, ...example) {
    const lower = (scope, text, width, fill) => {
        if ([...constantOf(fill)].length !== 1)
            return invalid(scope, fill, `pads with one character, not ${(0,wording/* quote */.hD)(constantOf(fill))}`);
        const most = Math.min(Math.max(Number(constantOf(width)), 0), LONGEST_PADDING);
        return edited(`$0.str.pad_${side}(#1, #2)`, text, whole(most), fill);
    };
    return { takes: 'value: text, width: =int, fill: =text', about, example, lower };
}
/** Polars reads $2_ as a group called 2_, and puts nothing for a group that the pattern lacks. */
function regexReplace(scope, text, pattern, replacement) {
    const { count, names } = groupsOf(constantOf(pattern));
    const braced = constantOf(replacement).replace(GROUP_REFERENCE, (found, ...parts) => {
        const group = parts.slice(0, 4).find(Boolean);
        if (group === undefined)
            return found;
        if (/^\d+$/.test(group) ? Number(group) > count : !names.includes(group)) {
            const problem = `uses the pattern ${(0,wording/* quote */.hD)(constantOf(pattern))}, which has no group ${(0,wording/* quote */.hD)(group)}`;
            invalid(scope, replacement, problem, 'Write ${name} for a group and $$ for a dollar sign.');
        }
        return `\${${group}}`;
    });
    // Polars takes a pattern of only letters for plain text, and its replacement too.
    return edited('$0.str.replace_all(#1, #2)', text, words(`(?:)${constantOf(pattern)}`), words(braced));
}
const text_text = {
    upper: edit('$0.str.to_uppercase()', 'value: text', 'In capitals.', "upper('köln')", 'KÖLN'),
    lower: edit('$0.str.to_lowercase()', 'value: text', 'In small letters.', "lower('NA')", 'na'),
    title: edit('@functions.text.titled($0)', 'value: text', 'Each word with a capital.', "title('ann LEE')", 'Ann Lee'),
    trim: edit('$0.str.strip_chars(#1)', 'value: text, characters?: =text', 'Without spaces, or these characters, at its ends.', "trim('-a-', '-')", 'a'),
    squish: edit('$0.str.replace_all(r"\\s+", " ").str.strip_chars()', 'value: text', 'Trimmed, with each run of white space as one space.', "squish(' a   b ')", 'a b'),
    unaccent: edit('$0.str.normalize("NFD").str.replace_all(r"\\p{Mn}", "").str.normalize("NFC")', 'value: text', 'Without accents.', "unaccent('Crème')", 'Creme'),
    reverse: edit('$0.str.reverse()', 'value: text', 'Backwards.', "reverse('abc')", 'cba'),
    length: {
        takes: 'value: text',
        about: 'The number of characters.',
        example: ["length('Köln')", '4'],
        gives: INT,
        polars: '$0.str.len_chars().cast(pl.Int64)',
    },
    concat: {
        takes: 'values...: any',
        about: 'The values as one text, passing over blanks.',
        example: ["concat('Q', 3, null)", 'Q3'],
        lower: (scope, ...values) => edited('pl.concat_str($*, ignore_nulls=True)', ...values.map((one) => toText(one, scope))),
    },
    contains: text_test('$0.str.contains(#1, literal=True)', 'value: text, part: text', 'Whether the part is in it.', "contains('a.b', '.')", 'true'),
    starts_with: text_test('$0.str.starts_with(#1)', 'value: text, part: text', 'Whether it starts so.', "starts_with('02134', '02')", 'true'),
    ends_with: text_test('$0.str.ends_with(#1)', 'value: text, part: text', 'Whether it ends so.', "ends_with('a.csv', '.txt')", 'false'),
    matches: {
        takes: 'value: text, pattern: pattern',
        about: 'Whether the pattern is found in it.',
        example: ["matches('AB12', '(?i)^ab\\d+$')", 'true'],
        lower: (_, value, pattern) => {
            if (pattern.kind === 'literal')
                return call({ polars: '$0.str.contains(#1).fill_null(False)' }, TEST, value, pattern);
            const found = call({ polars: '$0.str.contains($1, strict=False).fill_null(False)' }, TEST, value, pattern);
            const isInvalid = call({ polars: '$0.is_not_null() & $0.str.contains($0, strict=False).is_null()' }, TEST, pattern);
            return unless(found, isInvalid, pattern, 'which is not a valid pattern.');
        },
    },
    position: {
        takes: 'value: text, part: text',
        about: 'Where the part first starts, from 1; else blank.',
        example: ["position('größe', 'e')", '5'],
        gives: INT,
        polars: 'pl.when($0.str.contains(#1, literal=True)).then($0.str.split(#1).list.first().str.len_chars().cast(pl.Int64) + 1)',
    },
    substring: {
        takes: 'value: text, start: int, length?: any',
        about: 'From a position, counted from 1 or back from -1.',
        example: ["substring('abcde', 2, 3)", 'bcd'],
        lower: (scope, value, start, length) => edited('$0.str.slice(#1, #2)', value, offsetOf(start), length ? sizeOf(length, scope) : BLANK),
    },
    left: edit('$0.str.head(#1)', 'value: text, length: int', 'The first characters; if negative, all but the last.', "left('abcde', 2)", 'ab'),
    right: edit('$0.str.tail(#1)', 'value: text, length: int', 'The last characters; if negative, all but the first.', "right('abcde', 2)", 'de'),
    pad_left: padding('start', 'Filled up at the start.', "pad_left(7, 3, '0')", '007'),
    pad_right: padding('end', 'Filled up at the end.', "pad_right('a', 3, '.')", 'a..'),
    replace: {
        takes: 'value: text, old: text, new: text',
        about: 'With each old part replaced.',
        example: ["replace('a.b.c', '.', '$')", 'a$b$c'],
        lower: (_, value, old, other) => constantOf(old) !== undefined && constantOf(other) !== undefined
            ? edited('$0.str.replace_all(#1, #2, literal=True)', value, old, other)
            : edited('pl.coalesce($0.str.split($1).list.join($2.fill_null("")), $0)', value, old, other),
    },
    regex_replace: {
        takes: 'value: text, pattern: =pattern, new: =text',
        about: 'With each match replaced; ${1}, $1 or \\1 is the first group, and $$ a dollar sign.',
        example: ["regex_replace('Lee, Ann', '(\\w+), (\\w+)', '${2} ${1}')", 'Ann Lee'],
        lower: regexReplace,
    },
    extract: {
        takes: 'value: text, pattern: =pattern, group?: =int',
        about: "The pattern's first group, or the whole match if it has none.",
        example: ["extract('no. 42b', '(\\d+)[a-z]')", '42'],
        lower: (scope, value, pattern, wanted) => {
            const { count } = groupsOf(constantOf(pattern));
            const group = Number(constantOf(wanted) ?? Math.min(count, 1));
            if (group < 0 || group > count)
                return invalid(scope, wanted, `uses the pattern ${(0,wording/* quote */.hD)(constantOf(pattern))}, which has no group ${group}`);
            return edited('$0.str.extract(#1, #2)', value, pattern, whole(group));
        },
    },
    regex_escape: edit('$0.str.escape_regex()', 'value: text', 'A pattern that matches just this text.', "regex_escape('a.b')", 'a\\.b'),
    count_matches: {
        takes: 'value: text, pattern: =pattern',
        about: 'How often the pattern is found.',
        example: ["count_matches('banana', 'an')", '2'],
        gives: INT,
        polars: '$0.str.count_matches(#1).cast(pl.Int64)',
    },
    split_part: {
        takes: 'value: text, separator: =text, number: int',
        about: 'A part, counted from 1 or back from -1.',
        example: ["split_part('a-b-c', '-', -1)", 'c'],
        lower: (_, value, separator, number) => edited('$0.str.split(#1).list.get(#2, null_on_oob=True)', value, separator, offsetOf(number)),
    },
    edit_distance: {
        takes: 'value: text, other: text',
        about: 'The fewest letters to add, drop or change.',
        example: ["edit_distance('Bycycle', 'Bicycle')", '1'],
        gives: INT,
        polars: '@functions.text.edit_distances($0, $1)',
    },
};

;// CONCATENATED MODULE: ./src/functions/groups/lists.ts








const LONGEST_RANGE = 10_000_000;
// Not `toLocaleString`, which would load the locale data at every start.
const TOO_LONG = 'which makes a range of over 10,000,000 values.';
const listOf = (item) => ({ type: 'list', item });
const lengthOf = (list) => call({ polars: '$0.list.len().cast(pl.Int64)' }, INT, list);
/** Functions that make lists, for Explode, and that take them apart. */
const lists = {
    split: {
        takes: 'value: text, separator: =text',
        about: 'The parts of a text.',
        example: ["split('a-b', '-')", '["a","b"]'],
        gives: listOf(value_TEXT),
        polars: '$0.str.split(#1)',
    },
    extract_all: {
        takes: 'value: text, pattern: =pattern',
        about: 'Every match of the pattern.',
        example: ["extract_all('1 and 22', '\\d+')", '["1","22"]'],
        gives: listOf(value_TEXT),
        polars: '$0.str.extract_all(#1)',
    },
    range: {
        takes: 'start: int, end: int, step?: =int',
        about: 'Whole numbers, ends included.',
        example: ['range(1, 5, 2)', '[1,3,5]'],
        lower: (scope, start, end, given = whole(1)) => {
            const step = Number(constantOf(given));
            if (step === 0)
                return invalid(scope, given, 'has a range whose step is 0');
            const fits = is(call({ polars: '($0 - $1) / #2' }, FLOAT, toFloat(end), start, given), '<', whole(LONGEST_RANGE));
            const polars = 'pl.int_ranges($0, $1 + #2, #3)';
            const values = call({ polars }, listOf(INT), keptIf(fits, start), end, whole(Math.sign(step)), given);
            return unless(values, not(fits), end, TOO_LONG);
        },
    },
    date_range: {
        takes: 'start: any, end: any, unit?: =minute|hour|day|week|month|quarter|year, step?: =count',
        about: 'Dates, ends included; by day unless told otherwise.',
        example: ["date_range('2025-02-28', '2025-03-01')", '["2025-02-28","2025-03-01"]'],
        lower: (scope, start, end, given = words('day'), step = whole(1)) => {
            const unit = constantOf(given);
            const { values, type } = alike([inUnit(start, unit, scope), inUnit(end, unit, scope)], scope);
            const [first, last] = values;
            const fits = is(wholeUnits(first, last, unit), '<', whole(LONGEST_RANGE * Number(constantOf(step))));
            const polars = `pl.${type.type}_ranges($0, $1, #2)`;
            const range = call({ polars }, listOf(type), keptIf(fits, first), last, words(constantOf(step) + UNITS[unit][0]));
            return unless(range, not(fits), last, TOO_LONG);
        },
    },
    list_length: {
        takes: 'value: list',
        about: 'The number of items.',
        example: ['list_length(range(1, 3))', '3'],
        lower: (_, list) => lengthOf(list),
    },
    list_item: {
        takes: 'value: list, number: int',
        about: 'An item, counted from 1 or back from -1.',
        example: ['list_item(range(4, 6), 2)', '5'],
        lower: (scope, list, number) => {
            const { item = plan_shape/* UNKNOWN */.HV, isFound } = list.type;
            const value = call({ polars: '$0.list.get(#1, null_on_oob=True)' }, isFound ? plan_shape/* UNKNOWN */.HV : item, list, offsetOf(number));
            // The items of a reader's list are held to what the cases show only once they are taken out.
            return isFound && !(0,plan_shape/* isVague */.JB)(item) ? conformed(value, { type: bare(item) }, scope) : value;
        },
    },
    list_slice: {
        takes: 'value: list, start: int, length?: any',
        about: 'The items from a position, counted from 1 or back from -1.',
        example: ['list_slice(range(4, 7), 2, 2)', '[5,6]'],
        lower: (scope, list, start, length) => {
            const polars = 'pl.when($1.is_not_null() & $2.is_not_null()).then($0.list.slice($1.fill_null(0), $2.fill_null(0)))';
            return call({ polars }, bare(list.type), list, offsetOf(start), length ? sizeOf(length, scope) : lengthOf(list));
        },
    },
    list_join: {
        takes: 'value: list, separator: =text',
        about: 'The items as one text.',
        example: ["list_join(range(1, 3), '+')", '1+2+3'],
        gives: value_TEXT,
        polars: '$0.cast(pl.List(pl.String)).list.join(#1).replace("", None)',
    },
    list_contains: {
        takes: 'value: list, item: any',
        about: 'Whether it has the item.',
        example: ["list_contains(split('a b', ' '), 'b')", 'true'],
        lower: (scope, list, item) => {
            const polars = '$0.cast(pl.List(pl.String)).list.contains($1, nulls_equal=False).fill_null(False)';
            return call({ polars }, TEST, list, toText(item, scope));
        },
    },
    list_sort: {
        takes: 'value: list',
        about: 'Sorted. Text that is really numbers or dates, and would sort wrongly, stops the run.',
        example: ["list_sort(split('cab', ''))", '["a","b","c"]'],
        lower: (_, list) => {
            const { item = plan_shape/* UNKNOWN */.HV, isFound } = list.type;
            const sorted = call({ polars: '$0.list.sort(nulls_last=True)' }, bare(list.type), list);
            const mayBeText = isFound || item.type === 'str' || (0,plan_shape/* isVague */.JB)(item);
            return mayBeText ? withChecks(sorted, [{ kind: 'orderable', values: [[list.subject, list]] }]) : sorted;
        },
    },
    list_unique: {
        takes: 'value: list',
        about: 'Without repeats.',
        example: ["list_unique(split('aba', ''))", '["a","b"]'],
        gives: 'first',
        polars: '$0.list.unique(maintain_order=True)',
    },
};

;// CONCATENATED MODULE: ./src/functions/groups/number.ts





function rounding(mode, about, ...example) {
    const lower = (_, number, digits) => {
        const [type, wanted] = [bare(number.type), Number(constantOf(digits) ?? 0)];
        const args = [number, whole(wanted), words(mode)];
        if (wanted < 0) {
            const result = call({ polars: '@functions.number.rounded_to_tens($0, #1, #2)' }, type, ...args);
            return unless(result, both(value_isNull(result), isThere(number)), number, 'for which the result overflows.');
        }
        const places = type.places === undefined ? undefined : Math.min(wanted, type.places);
        if (type.isLoose) {
            const operation = { polars: '@functions.number.rounded_number($0, #1, #2, #3)', takesColumn: true };
            return call(operation, { ...type, places }, ...args, whole(places ?? 0));
        }
        if (type.type === 'int')
            return number;
        return type.type === 'float'
            ? call({ polars: '@functions.number.rounded($0, #1, #2)' }, FLOAT, ...args)
            : call({ polars: '$0.round(#1, #2).cast(pl.Decimal(38, #3))' }, { ...type, places }, ...args, whole(places ?? 0));
    };
    return { takes: 'value: number, places?: =int', about, example, lower };
}
function wholePart(method, about, ...example) {
    const lower = (scope, number) => cast(call({ polars: `$0.${method}()` }, bare(number.type), number), INT, scope);
    return { takes: 'value: number', about, example, lower };
}
function real(method, name, about, ...example) {
    const lower = (scope, value) => {
        const number = asNumber(value, scope, { isLenient: true });
        return finite(call({ polars: `$0.${method}()` }, FLOAT, toFloat(number)), number);
    };
    return { takes: `${name}: any`, about, example, lower };
}
const number = {
    round: rounding('half_away_from_zero', 'Rounded, with halves away from zero.', 'round(2.675, 2)', '2.68'),
    round_even: rounding('half_to_even', 'Rounded, with halves to the even digit.', 'round_even(2.5)', '2.0'),
    floor: wholePart('floor', 'The whole number at or below.', 'floor(-1.5)', '-2'),
    ceil: wholePart('ceil', 'The whole number at or above.', 'ceil(1.2)', '2'),
    abs: {
        takes: 'value: number',
        about: 'Without its sign.',
        example: ['abs(-3)', '3'],
        lower: (_, value) => {
            const size = (one) => call({ polars: '$0.abs()' }, bare(one.type), one);
            const mayWrap = value.type.type === 'int' || (value.type.type === 'float' && value.type.isLoose);
            return mayWrap ? unwrapped(size(value), size(toFloat(value))) : size(value);
        },
    },
    sign: {
        takes: 'value: number',
        about: '-1, 0 or 1.',
        example: ['sign(-0.5)', '-1'],
        gives: INT,
        polars: '$0.cast(pl.Float64).sign().cast(pl.Int64)',
    },
    sqrt: real('sqrt', 'value', 'The square root.', 'sqrt(9)', '3.0'),
    ln: real('log', 'value', 'The natural logarithm.', 'ln(1)', '0.0'),
    log10: real('log10', 'value', 'The logarithm to base 10.', 'log10(100)', '2.0'),
    sin: real('sin', 'radians', 'The sine.', 'sin(0)', '0.0'),
    cos: real('cos', 'radians', 'The cosine.', 'cos(0)', '1.0'),
    acos: real('arccos', 'value', 'The arc cosine, in radians.', 'acos(1)', '0.0'),
    exp: real('exp', 'value', 'e to that power.', 'exp(0)', '1.0'),
    parse_number: {
        takes: 'value: any, mark?: =.|,',
        about: 'The number in an amount with a currency or percent sign. Brackets make it negative.',
        example: ["parse_number('($1,200.50)')", '-1200.5'],
        lower: (scope, value, mark) => {
            if (value.type.type !== 'str' && !(0,plan_shape/* isVague */.JB)(value.type))
                return cast(value, FLOAT, scope);
            const written = toText(value, scope);
            const isSplit = call({ polars: '$0.str.contains(r"\\d.*[\\p{Sc}%].*\\d")' }, BOOL, written);
            const text = unless(written, isSplit, written, 'which has a sign among its digits.');
            const digits = call({ polars: '@functions.number.without_signs($0)' }, value_TEXT, text);
            return parsed(digits, { type: FLOAT, mark: constantOf(mark) });
        },
    },
};

;// CONCATENATED MODULE: ./src/functions/groups/window.ts




const inOrder = (polars, type, ...args) => call({ polars, scope: 'window', isOrdered: true }, type, ...args);
const rowNumber = () => inOrder('pl.int_range(1, pl.len() + 1)', INT);
/** The sum of the last rows or of all so far, in the number's own type. */
function movingTotal(number, rows) {
    const type = bare(number.type);
    if (!rows)
        return inOrder('$0.fill_null(0).cum_sum()', type, number);
    const operation = { polars: '@functions.window.rolling_total($0, #1)', takesColumn: true };
    return call({ ...operation, scope: 'window', isOrdered: true }, type, number, rows);
}
function movingCount(number, rows) {
    return rows
        ? inOrder('$0.is_not_null().cast(pl.Int64).rolling_sum(#1, min_samples=1)', INT, number, rows)
        : inOrder('$0.cum_count()', INT, number);
}
function movingSum(_, number, rows) {
    const { type, isLoose } = number.type;
    const total = keptIf(is(movingCount(number, rows), '>', whole(0)), movingTotal(number, rows));
    if (type === 'decimal')
        return total;
    return type === 'float' && !isLoose ? finite(total, total) : unwrapped(total, movingTotal(toFloat(number), rows));
}
function movingMean(_, number, rows) {
    const { type, isLoose, places = 0 } = number.type;
    const count = movingCount(number, rows);
    if (type === 'float' || isLoose)
        return averaged(movingTotal(toFloat(number), rows), count);
    const wide = type === 'int' ? call({ polars: '$0.cast(pl.Int128)' }, INT, number) : number;
    return call({ polars: '@functions.sums.exact_mean($0, $1, #2)' }, FLOAT, movingTotal(wide, rows), count, whole(places));
}
/** Polars has no moving extremes of text or decimals, so those are picked by their places in the order. */
function window_extreme(method, takes, about, ...example) {
    const lower = (_, value, ...rows) => {
        const isDirect = ['int', 'float', 'date', 'datetime', 'bool'].includes(value.type.type);
        const polars = isDirect
            ? `$0${method}`
            : `$0.sort(nulls_last=True).gather($0.rank("min").cast(pl.Int64)${method} - 1)`;
        return inOrder(polars, bare(value.type), value, ...rows);
    };
    return { takes, about, example, lower };
}
function ranking(method, about, ...example) {
    const lower = (_, value, order) => {
        const descending = literal(constantOf(order) === 'desc', { type: 'bool' });
        return call({ polars: `$0.rank("${method}", descending=#1).cast(pl.Int64)`, scope: 'window' }, INT, value, descending);
    };
    return { takes: 'value: ordered, order?: =asc|desc', about, example, lower };
}
function moved(polars, takes, about, ...example) {
    return { takes, about, example, polars, gives: 'first', isOrdered: true, defaults: { 1: whole(1) } };
}
/** Functions that look at the other rows of a row's group, in the step's order. */
const window_window = {
    row_number: {
        takes: '',
        about: "The row's place in its group, from 1.",
        example: ['row_number()', '1 2 3 4'],
        lower: rowNumber,
    },
    rank: ranking('min', 'Ties share the lowest of their places.', "rank(x, 'desc')", '3 1 blank 1'),
    dense_rank: ranking('dense', 'Ties share a place, and none is skipped.', "dense_rank(x, 'desc')", '2 1 blank 1'),
    max_rank: ranking('max', 'Ties share the highest of their places.', 'max_rank(x)', '1 3 blank 3'),
    lag: moved('$0.shift(#1)', 'value: any, rows?: =int', 'The value of an earlier row.', 'lag(x)', 'blank 10 30 blank'),
    lead: moved('$0.shift(-(#1))', 'value: any, rows?: =int', 'The value of a later row.', 'lead(x, 2)', 'blank 30 blank blank'),
    fill_down: moved('$0.forward_fill()', 'value: any', 'The value, or the last one before it.', 'fill_down(x)', '10 30 30 30'),
    fill_up: moved('$0.backward_fill()', 'value: any', 'The value, or the next one after it.', 'fill_up(blank_if(x, 10))', '30 30 30 30'),
    running_sum: {
        takes: 'value: summable',
        about: 'The sum so far.',
        example: ['running_sum(x)', '10 40 40 70'],
        lower: movingSum,
    },
    running_mean: {
        takes: 'value: summable',
        about: 'The average so far.',
        example: ['running_mean(x * 3)', '30.0 60.0 60.0 70.0'],
        lower: movingMean,
    },
    running_min: window_extreme('.cum_min().forward_fill()', 'value: ordered', 'The smallest value so far.', 'running_min(x)', '10 10 10 10'),
    running_max: window_extreme('.cum_max().forward_fill()', 'value: ordered', 'The largest value so far.', 'running_max(x)', '10 30 30 30'),
    rolling_sum: {
        takes: 'value: summable, rows: =count',
        about: 'The sum of the last rows, this one included, or of as many as there are.',
        example: ['rolling_sum(x, 2)', '10 40 30 30'],
        lower: movingSum,
    },
    rolling_mean: {
        takes: 'value: summable, rows: =count',
        about: 'Their average.',
        example: ['rolling_mean(x, 2)', '10.0 20.0 30.0 30.0'],
        lower: movingMean,
    },
    rolling_min: window_extreme('.rolling_min(#1, min_samples=1)', 'value: number, rows: =count', 'Their smallest value.', 'rolling_min(x, 2)', '10 10 30 30'),
    rolling_max: window_extreme('.rolling_max(#1, min_samples=1)', 'value: number, rows: =count', 'Their largest value.', 'rolling_max(x, 2)', '10 30 30 30'),
};

;// CONCATENATED MODULE: ./src/functions/functions.ts










const FUNCTIONS = new Map(Object.entries({ conditional: conditional, aggregate: aggregate, text: text_text, number: number, date: date, lists: lists, window: window_window }).flatMap(([group, entries]) => Object.entries(entries).map(([name, entry]) => [name, declarationOf(name, group, entry)])));
/** How an argument becomes the type of its parameter. One of the type `any` stays as it is. */
const PARAMETER_TYPES = {
    number: asNumber,
    int: asInt,
    summable: asSummable,
    text: asText,
    pattern: asText,
    bool: asTest,
    date: asMoment,
    list: asList,
    ordered: (value, scope) => orderable([value], scope)[0],
};
/** A call of a function that exists, with as many arguments as it takes. */
function applied(name, given, scope) {
    const declaration = FUNCTIONS.get(name);
    const { entry, scope: reach } = declaration;
    const args = given.map((value, index) => {
        const { type, constant } = parameterAt(declaration, index);
        return constant ? value : (PARAMETER_TYPES[type]?.(value, scope) ?? value);
    });
    if ('lower' in entry)
        return entry.lower(scope, ...args);
    const { polars, isOrdered, takesColumn, isBlind, gives, defaults = {} } = entry;
    const operation = { polars, isOrdered, takesColumn, isBlind, scope: reach === 'row' ? undefined : reach };
    const all = Object.values({ ...defaults, ...args });
    return call(operation, gives === 'first' ? bare(args[0].type) : gives, ...all);
}

;// CONCATENATED MODULE: ./src/planner/examples.ts

const EXAMPLES = [
    {
        inputs: 'trips.json: driver int, km float, hours float\ndrivers.csv: driver int, city str',
        task: "Check the schema of trips.json, add each driver's city from drivers.csv, keep only city, km and hours, compute the speed as km over hours, and write speeds.json.",
        steps: [
            { node: 'JSONParser', file_path: 'trips.json' },
            { node: 'SchemaValidator' },
            { node: 'CSVParser', file_path: 'drivers.csv' },
            { node: 'DataFrameJoin', how: 'left', options: [{ on: 'driver' }] },
            { node: 'ColumnSelector', columns: ['city', 'km', 'hours'] },
            { node: 'ColumnCalculator', columns: [{ name: 'speed', value: 'km / hours' }] },
            { node: 'JSONExporter', output_path: 'speeds.json' },
        ],
    },
    {
        inputs: 'parts.csv: maker str, colour str (blue|red), kg float',
        task: 'Read parts.csv, drop rows with blanks, keep the red ones heavier than 2 kg, count them by maker, sort by the count with the largest first, and export makers.csv.',
        steps: [
            { node: 'CSVParser', file_path: 'parts.csv' },
            { node: 'NullHandler', strategy: 'drop' },
            { node: 'DataFilter', condition: "colour == 'red' and kg > 2" },
            { node: 'Aggregator', group_by: 'maker', agg_func: 'count' },
            { node: 'DataSorter', by: 'count', ascending: false },
            { node: 'CSVExporter', output_path: 'makers.csv' },
        ],
    },
    {
        inputs: 'loans.csv: book str, reader str, due str, renewals int',
        task: 'Read loans.csv, remove repeated rows, select book, reader and due, cast due to a date, log the table, store it in table loans of the SQLite database library.db, query all rows, and export the result to due.csv.',
        steps: [
            { node: 'CSVParser', file_path: 'loans.csv' },
            { node: 'DataDeduplicator' },
            { node: 'ColumnSelector', columns: ['book', 'reader', 'due'] },
            { node: 'TypeCaster', mapping: [{ name: 'due', value: 'date' }] },
            { node: 'Logger' },
            { node: 'SQLiteConnector', db_path: 'library.db', table_name: 'loans' },
            { node: 'QueryEngine', query: 'SELECT * FROM loans' },
            { node: 'CSVExporter', output_path: 'due.csv' },
        ],
    },
];
/** As earlier turns, which a small model follows better than the same text in its instructions. */
const EXAMPLE_TURNS = EXAMPLES.flatMap(({ inputs, task, steps }) => [
    user(`Inputs:\n${inputs}`, `Task: ${task}`),
    assistant(JSON.stringify({ steps })),
]);

;// CONCATENATED MODULE: ./src/planner/reply-schema.ts

const reply_schema_TEXT = { type: 'string' };
/** Strict mode has no free-form maps, so a map is a list of names and values; and it has no optional keys. */
function strict(schema) {
    const { additionalProperties: values, properties, items } = schema;
    const types = [schema.type ?? []].flat().filter((type) => type !== 'object');
    if (schema.many)
        return {
            anyOf: [strict({ ...schema, many: false }), { type: 'array', items: strict({ ...schema, many: false }) }],
        };
    if (schema.enum)
        return { type: 'string', enum: schema.enum };
    if (properties)
        return record(Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, { anyOf: [{ type: 'null' }, strict(inner)] }])));
    if (items)
        return { type: 'array', items: strict(items) };
    if (types.length === 0 && typeof values === 'object')
        return { type: 'array', items: record({ name: reply_schema_TEXT, value: strict(values) }) };
    return types.length === 0 ? reply_schema_TEXT : { type: types.length === 1 ? types[0] : types };
}
/** The sets of parameters that a step states outright: the required ones, with one of each alternative. */
function mainParameters({ required, oneOf, usual }) {
    return oneOf.reduce((sets, group) => sets.flatMap((set) => group.map((name) => [...set, name])), [[...required, ...usual]]);
}
function stepSchemas(node) {
    const main = mainParameters(node);
    const others = Object.entries(node.parameters).filter(([name]) => !main.flat().includes(name));
    const options = {
        type: 'array',
        // Without a bound, a small model may repeat an option until its tokens run out.
        maxItems: others.length + 2,
        items: {
            anyOf: [
                { $ref: '#/$defs/id' },
                { $ref: '#/$defs/inputs' },
                ...others.map(([name, schema]) => record({ [name]: strict(schema) })),
            ],
        },
    };
    return main.flatMap((names) => {
        const stated = {
            node: { type: 'string', enum: [node.name] },
            ...Object.fromEntries(names.map((name) => [name, strict(node.parameters[name])])),
        };
        return [record(stated), record({ ...stated, options })];
    });
}
/** Lets an endpoint with constrained output produce only the registry's nodes, each with its own parameters. */
function replySchema(registry, withLtp = false) {
    const ltp = withLtp
        ? [record({ node: { type: 'string', enum: ['LTP'] }, lines: { type: 'array', items: reply_schema_TEXT } })]
        : [];
    const missing = record({ node: { type: 'string', enum: ['Missing'] }, does: reply_schema_TEXT });
    return {
        ...record({
            steps: { type: 'array', items: { anyOf: [...pipelineNodes(registry).flatMap(stepSchemas), missing, ...ltp] } },
        }),
        $defs: { id: record({ id: reply_schema_TEXT }), inputs: record({ inputs: { type: 'array', items: reply_schema_TEXT } }) },
    };
}
/** The operations on plain values, which a straight pipeline has no use for. */
function isForLtp({ own, input, output, gives, positional }) {
    return !own && ([input.type, output].includes('Value') || !!gives || !!positional);
}
function pipelineNodes(registry) {
    return registry.names.map((name) => registry.node(name)).filter((node) => !node.broken && !isForLtp(node));
}

;// CONCATENATED MODULE: ./src/planner/prompt.ts




const INSTRUCTIONS = `You turn a task into a data pipeline made of the nodes below. Reply with one line of JSON and nothing else.
Write one step for each thing that the task asks for, in its order, and no other step. Copy its file, table and column names exactly.
Each step takes the result of the step before it, and a join the last two tables. To take others, give those an id and list them in inputs, left first.
Parameters in [] are optional and go in "options", as do id and inputs; leave them out unless the task needs them. A map is a list of {"name","value"}.
Where no node can do a part, write {"node":"Missing","does":"that part"}.`;
/** In plain words: a model that keeps reading "DataFrame" makes up nodes that begin so. */
const PORT_WORDS = {
    DataFrame: 'table',
    DBHandle: 'database',
    FilePath: 'file',
    HTTPResponse: 'endpoint',
};
/** Readers have many parameters that only an error message calls for, and it names them. */
const MOST_OPTIONS = 6;
function describeParameter(name, schema) {
    if (schema.enum?.every((choice) => /^\w+$/.test(String(choice))))
        return `${name}=${schema.enum.join('|')}`;
    if (schema.properties)
        return `${name}={${Object.keys(schema.properties).join(',')}}`;
    return typeof schema.additionalProperties === 'object' && !schema.type ? `${name}=map` : name;
}
function describeNode(node, withTypes = true) {
    const { name, summary, input, output, parameters, oneOf } = node;
    const shown = (key) => describeParameter(key, parameters[key]);
    const main = new Set(mainParameters(node).flat());
    const stated = [
        ...[...main].filter((key) => !oneOf.flat().includes(key)).map(shown),
        ...oneOf.map((group) => group.map(shown).join(' or ')),
    ];
    const optional = Object.keys(parameters)
        .filter((key) => !main.has(key))
        .slice(0, MOST_OPTIONS)
        .map(shown);
    const word = (type) => PORT_WORDS[type] ?? type;
    const takes = input.min === 0 ? '' : input.min > 1 ? `${input.min} ${word(input.type)}s` : word(input.type);
    const isPlain = ['table', 'ANY'].includes(takes) && takes === word(output);
    const ports = withTypes && !isPlain ? ` ${takes}->${word(output)}` : '';
    return `${name}(${[stated.join(', '), optional.length > 0 ? `[${optional.join(', ')}]` : ''].filter(Boolean).join(' ')})${ports}: ${summary}`;
}
function describeFunction({ name, parameters }) {
    return parameters.length > 1
        ? `${name}(${parameters.map((one, index) => (index === 0 && one.name === 'value' ? 'x' : one.name)).join(',')})`
        : name;
}
const HEADINGS = {
    reader: 'To read, as a first step',
    table: 'To change a table',
    service: 'Databases and services',
    writer: 'To write a file, as a last step',
};
function headingOf({ input, output }) {
    if (input.min === 0)
        return HEADINGS.reader;
    if (output === 'FilePath')
        return HEADINGS.writer;
    return [input.type, output].every((type) => ['DataFrame', 'ANY'].includes(type)) ? HEADINGS.table : HEADINGS.service;
}
/** The nodes come last, nearest to the task. */
function describeRegistry(registry, withTypes) {
    const nodes = pipelineNodes(registry);
    const lines = (heading) => nodes.filter((node) => headingOf(node) === heading).map((node) => describeNode(node, withTypes));
    return [
        'Column types: int, float, decimal(2), str, bool, date, datetime.',
        `Conditions and formulas read like pandas query: and, or, not, in, ==, <, + - * /, 'text', \`name with spaces\`. Functions: ${[...FUNCTIONS.values()].map(describeFunction).join(' ')}`,
        ...Object.values(HEADINGS).map((heading) => [`${heading}:`, ...lines(heading)].join('\n')),
    ];
}
/** The same for every task, and first in every prompt, so that an endpoint can cache it. */
function fixedPrompt(registry, ablation) {
    const reference = ablation === 'no-registry' ? [] : describeRegistry(registry, ablation !== 'no-types');
    return [{ role: 'system', content: [INSTRUCTIONS, ...reference].join('\n\n') }, ...EXAMPLE_TURNS];
}
const MOST_REPAIRS = 2;
const repairRequest = (faults) => user(`That plan has faults:\n${faults}`, 'Write the whole plan again, corrected.');

;// CONCATENATED MODULE: ./src/planner/ltp-brief.ts


const CONTROL_WORDS = /\b(if|unless|otherwise|retry|retries|fall(s|ing)? ?back|fails?|in parallel|https?|api)\b/i;
/** "For each" mostly means a grouping. It is a loop when each item gets a file or a call of its own. */
const EACH = /\b(each|every|per)\b/i;
const OWN_OUTPUT = /\b(a|one|own|separate)( \w+)? (files?|notes?)\b|\b(fetch|ask)\b|[<{]\w+[>}]/i;
/** Without the permission, these can only mean work on a table. */
const OPERATION_WORDS = { network: /\bsearch\b/i, model: /\b(classify|summari[sz]e)\b/i };
const SYNTAX = `If the task needs conditions, loops, failure handling or the operations below, reply in LTP: {"steps":[{"node":"LTP","lines":["S1: …","S2: …"]}]}
Every node is an operation, named as in @CSV_PARSER. It takes its inputs, then name=value; > $x names its result, and > $x:int casts it (int, float, bool, list, json, table).
S1: @FETCH_PAGE (url="https://example.com/parts") > $parts:table ON_FAIL @RETRY(2) GOTO S3
S2: GOTO S4
S3: @CSV_PARSER (file_path="parts.csv") > $parts ON_FAIL TERMINATE ("No source")
S4: ?IF ($parts NOT_EMPTY) THEN @CSV_EXPORTER ($parts, output_path="out.csv") ELSE @RESPOND ("Nothing new")
S5: ?FOREACH ($p IN $parts) THEN @WRITE_FILE (file_path="notes/\${p.id}.txt", content=$p.name)
Tests are == != > < contains NOT_EMPTY IS_EMPTY. A GOTO only goes forward. @PARALLEL { steps } runs steps at once.`;
function allowedOperations({ registry, allow }) {
    const isAllowed = (effect) => ['none', 'read', 'write', ...allow.filter((permission) => permission !== 'code')].includes(effect);
    return registry.names
        .map((name) => registry.node(name))
        .filter((node) => isForLtp(node) && isAllowed(node.effect))
        .map((node) => describeNode(node));
}
function mayNeedLtp(task, allow) {
    return (CONTROL_WORDS.test(task) ||
        (EACH.test(task) && OWN_OUTPUT.test(task)) ||
        Object.entries(OPERATION_WORDS).some(([permission, words]) => allow.includes(permission) && words.test(task)));
}
/** Most tasks are straight pipelines, and are spared this: a small model that is offered LTP takes it for any task. */
function ltpBrief({ task, earlier, rules }) {
    const isOffered = earlier?.flow || mayNeedLtp(task, rules.allow);
    return isOffered ? [SYNTAX, ...allowedOperations(rules)].join('\n') : undefined;
}

;// CONCATENATED MODULE: ./src/planner/plan-subject.ts




const tableValue = (rows, columns) => `${(0,wording/* count */.U9)(rows, 'row')}: ${columns.join(', ')}`;
/** An endpoint that takes no schema may also answer in the words of `tableValue`. */
function tableIn(value) {
    if (typeof value === 'string') {
        const [, rows, names = ''] = /([\d,]+) rows?\W*(.*)/.exec(value) ?? [];
        const columns = names.split(',').map((name) => name.trim());
        return rows ? { rows: Number(rows.replaceAll(',', '')), columns } : undefined;
    }
    const { rows, columns } = Object(value);
    return typeof rows === 'number' && Array.isArray(columns) ? { rows, columns: columns.map(String) } : undefined;
}
/** Asked for in words, a table comes back as CSV, as its file's name, or as the pattern itself. */
const TABLE = {
    schema: record({ rows: { type: 'integer' }, columns: { type: 'array', items: { type: 'string' } } }),
    sample: '{"rows":how many,"columns":[their names]}',
    spell(value) {
        const table = tableIn(value);
        return table ? tableValue(table.rows, table.columns) : PLAIN_VALUE.spell(value);
    },
};
/** Code, not the model, holds a predicted output to what the case expects of its size and columns. */
function plan_subject_exerciseOf(seen) {
    const [file] = seen.expected.values();
    const criteria = seen.fixture.settings.success_criteria;
    const height = file?.height ?? criteria.find((one) => one.type === 'file_row_count')?.expected;
    const columns = file?.columns?.map(([name]) => name) ?? criteria.flatMap((one) => ('column' in one ? [one.column] : []));
    return {
        name: `the case ${seen.fixture.name}`,
        text: describeCase(seen),
        objection(result) {
            const table = tableIn(result);
            const outcome = `The steps give ${TABLE.spell(result)}`;
            if (height !== undefined && table?.rows !== height)
                return `${outcome}, and ${(0,wording/* count */.U9)(height, 'row')} are expected.`;
            const lacking = columns.filter((name) => !table?.columns.includes(name));
            return lacking.length > 0 ? `${outcome}, without the columns ${(0,wording/* list */.p_)(lacking)}.` : undefined;
        },
    };
}

;// CONCATENATED MODULE: ./src/parse/graph-edges.ts


/** The steps along an edge: `[a, b]`, `{from, to}`, `{source, target}`, or `a -> b`, which may go on `-> c`. */
function edgeEnds(edge) {
    if (edge.kind === 'scalar') {
        const ends = edge.text.split(/->|→/).map((text) => ({ text: text.trim(), at: edge.at }));
        return ends.length > 1 ? ends : undefined;
    }
    const ends = edge.kind === 'list'
        ? edge.items
        : [field(edge, 'from') ?? field(edge, 'source'), field(edge, 'to') ?? field(edge, 'target')];
    const size = edge.kind === 'list' ? edge.items.length : edge.entries.length;
    return size === 2 && ends.every((end) => end?.kind === 'scalar') ? ends : undefined;
}
/** Gives each node its inputs, in edge order. Returns the ids that an edge touches. */
function attachEdges(edges, nodes, faults) {
    const touched = new Set();
    for (const edge of edges) {
        const ends = edgeEnds(edge);
        if (!ends) {
            const hint = 'Write ["a", "b"], {"from": "a", "to": "b"} or "a -> b".';
            faults.push({ code: 'EDGE_INVALID', message: 'An edge must name two steps.', hint, at: edge.at });
            continue;
        }
        let previous;
        for (const { text, at } of ends) {
            const node = nodes.find(text);
            if (node)
                touched.add(node.id);
            else {
                const message = `The edge names ${(0,wording/* quote */.hD)(text)}, which is not a step of the plan.`;
                faults.push({ code: 'EDGE_INVALID', message, hint: nodes.suggest(text), at });
            }
            // An unknown source still counts as an input, so that one typo is one fault.
            if (previous !== undefined)
                node?.inputs.push({ name: previous, at: edge.at });
            previous = node?.id ?? text;
        }
    }
    return touched;
}

;// CONCATENATED MODULE: ./src/parse/shape.ts


function shape_itemsOf(tree, what, faults) {
    if (tree?.kind === 'list')
        return tree.items;
    if (tree && !isNull(tree))
        faults.push({ code: 'PLAN_INVALID', message: `${what} must be a list.`, at: tree.at });
    return [];
}
function shape_entriesOf(tree, what, faults) {
    if (tree?.kind === 'map')
        return tree.entries;
    if (tree && !isNull(tree))
        faults.push({ code: 'PLAN_INVALID', message: `${what} must be a map of names to values.`, at: tree.at });
    return [];
}
function refuseOtherKeys(tree, known, what, faults) {
    for (const { key, keyAt } of tree.kind === 'map' ? tree.entries : []) {
        if (known.includes(key))
            continue;
        faults.push({
            code: 'PLAN_INVALID',
            message: `${what} has no key ${(0,wording/* quote */.hD)(key)}.`,
            hint: (0,wording/* suggest */.ZA)(key, known, 'keys'),
            at: keyAt,
        });
    }
}

;// CONCATENATED MODULE: ./src/parse/graph-nodes.ts



const NODE_KEYS = ['id', 'type', 'name', 'params', 'parameters', 'description'];
function graph_nodes_readNode(item, faults) {
    const type = item.kind === 'map' ? (field(item, 'type') ?? field(item, 'name')) : item;
    const node = textOf(type);
    const given = field(item, 'id') ?? field(item, 'name') ?? type;
    if (!type || !node || given?.kind !== 'scalar' || !given.text) {
        faults.push({
            code: 'PLAN_INVALID',
            message: 'A node is a name, or a map with an `id` and a `type`.',
            at: item.at,
        });
        return undefined;
    }
    refuseOtherKeys(item, NODE_KEYS, 'A node', faults);
    const id = given.text;
    const step = { id, output: id, node, at: item.at, nodeAt: type.at, paramsAt: item.at, params: [], inputs: [] };
    for (const key of ['params', 'parameters'])
        addParams(step, field(item, key), faults);
    return step;
}
function addParams(node, params, faults) {
    if (params)
        node.paramsAt = params.at;
    const earlier = new Map(node.params.map(({ key, value }) => [key, jsonOf(value)]));
    for (const entry of shape_entriesOf(params, `The parameters of ${(0,wording/* quote */.hD)(node.id)}`, faults)) {
        if (!earlier.has(entry.key))
            node.params.push(entry);
        else if (earlier.get(entry.key) !== jsonOf(entry.value))
            faults.push({
                code: 'PLAN_INVALID',
                message: `${(0,wording/* quote */.hD)(node.id)} is given two different values for ${(0,wording/* quote */.hD)(entry.key)}.`,
                at: entry.keyAt,
            });
    }
}
class GraphNodes {
    byId = new Map();
    byPosition;
    /** Undefined for a type that several nodes have. */
    byType = new Map();
    constructor(items, faults) {
        this.byPosition = items.map((item) => graph_nodes_readNode(item, faults));
        for (const node of this.byPosition) {
            if (!node)
                continue;
            this.byType.set(node.node, this.byType.has(node.node) ? undefined : node);
            if (!this.byId.has(node.id))
                this.byId.set(node.id, node);
            else {
                const hint = `Give each its own id: {"id": "…", "type": "${node.node}"}.`;
                faults.push({ code: 'DUPLICATE_ID', message: `Two steps have the id ${(0,wording/* quote */.hD)(node.id)}.`, hint, at: node.at });
            }
        }
    }
    get all() {
        return [...this.byId.values()];
    }
    /** By id; else by position from 1; else by a type that only one node has. */
    find(reference) {
        const position = /^\d+$/.test(reference) ? this.byPosition[Number(reference) - 1] : undefined;
        return this.byId.get(reference) ?? position ?? this.byType.get(reference);
    }
    suggest(reference) {
        return (0,wording/* suggest */.ZA)(reference, this.byId.keys(), 'steps');
    }
    attachParameters(parameters, faults) {
        for (const { key, keyAt, value } of shape_entriesOf(parameters, '`parameters`', faults)) {
            const node = this.find(key);
            if (node)
                addParams(node, value, faults);
            else {
                const message = `There are parameters for ${(0,wording/* quote */.hD)(key)}, which is not a step of the plan.`;
                faults.push({ code: 'UNKNOWN_PARAM', message, hint: this.suggest(key), at: keyAt });
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/parse/graph-order.ts
/** Each step after its inputs, and otherwise in the order written. An edge that closes a loop is reported. */
function inRunningOrder(steps, faults) {
    const byId = new Map(steps.map((step) => [step.id, step]));
    const ordered = new Set();
    const path = new Set();
    function visit(step) {
        if (ordered.has(step))
            return;
        path.add(step.id);
        for (const { name, at } of step.inputs) {
            const source = byId.get(name);
            if (source && !path.has(name))
                visit(source);
            else if (source) {
                const ids = [...path];
                const loop = [name, ...ids.slice(ids.indexOf(name)).reverse()];
                const shown = loop.length > 12 ? [...loop.slice(0, 6), '…', ...loop.slice(-5)] : loop;
                faults.push({ code: 'CYCLE_DETECTED', message: `The edges form a loop: ${shown.join(' -> ')}.`, at });
            }
        }
        path.delete(step.id);
        ordered.add(step);
    }
    steps.forEach(visit);
    return [...ordered];
}

;// CONCATENATED MODULE: ./src/parse/variables.ts




const KEYS = ['type', 'default', 'env', 'secret', 'description'];
const SPELLING = {
    str: /^/,
    int: /^-?\d+$/,
    float: /^-?\d+(\.\d+)?([eE][-+]?\d+)?$/,
    bool: /^(true|false)$/i,
    date: /^\d{4}-\d\d-\d\d$/,
};
function readVariable({ key: name, keyAt: at, value }, faults) {
    const fault = (problem) => void faults.push({ code: 'PLAN_INVALID', message: `The variable ${(0,wording/* quote */.hD)(name)} ${problem}.`, at });
    shape_entriesOf(value, `The variable ${(0,wording/* quote */.hD)(name)}`, faults);
    refuseOtherKeys(value, KEYS, 'A variable', faults);
    if (!/^[a-z][a-z\d_]*$/.test(name) || name === 'help')
        fault('needs a name in lower_snake_case, other than help');
    const named = field(value, 'type');
    const type = named ? VARIABLE_TYPES.find((known) => known === textOf(named)) : 'str';
    if (!type)
        fault(`needs one of the types ${(0,wording/* list */.p_)(VARIABLE_TYPES)}`);
    const given = field(value, 'default');
    const fallback = given?.kind === 'scalar' && !isNull(given) && SPELLING[type ?? 'str'].test(given.text) ? given : undefined;
    if (given && !fallback)
        fault(`has a default that is not of type ${type ?? 'str'}`);
    const env = textOf(field(value, 'env')) ?? `PLANGATE_VAR_${name.toUpperCase()}`;
    if (!/^\w+$/.test(env) && field(value, 'env'))
        fault('needs letters, digits and underscores for its `env`');
    const secret = tree_plainValue(field(value, 'secret') ?? { kind: 'scalar', value: false, text: '', at });
    if (typeof secret !== 'boolean')
        fault('needs true or false for `secret`');
    return {
        name,
        at,
        type: type ?? 'str',
        default: fallback,
        env,
        secret: secret === true,
        description: textOf(field(value, 'description')),
    };
}
function readVariables(tree, faults) {
    return shape_entriesOf(tree, '`variables`', faults).map((entry) => readVariable(entry, faults));
}

;// CONCATENATED MODULE: ./src/parse/header.ts



const HEADER_KEYS = ['description', 'task_digest', 'origin', 'variables', 'flags', 'glue_code'];
function header_asText(tree) {
    return tree.kind === 'scalar' ? tree : { kind: 'scalar', value: jsonOf(tree), text: jsonOf(tree), at: tree.at };
}
/** What a plan has besides its steps, which is the same in every syntax. */
function readHeader(tree, faults) {
    const glue = field(tree, 'glue_code');
    return {
        variables: readVariables(field(tree, 'variables'), faults),
        flags: shape_itemsOf(field(tree, 'flags'), '`flags`', faults).map(header_asText),
        glueCode: glue && !isNull(glue) && header_asText(glue).text.trim() ? header_asText(glue) : undefined,
        taskDigest: textOf(field(tree, 'task_digest')),
        origin: textOf(field(tree, 'origin')),
        description: textOf(field(tree, 'description')),
    };
}

;// CONCATENATED MODULE: ./src/plan/flow.ts
const CASTS = ['int', 'float', 'str', 'bool', 'list', 'json', 'table'];
function innerStatements(statement) {
    return statement.kind === 'if'
        ? [...statement.then, ...statement.otherwise]
        : statement.kind === 'parallel'
            ? statement.body
            : [];
}
/** The statements and all that are nested in them, in the order of the text. */
function allStatements(statements) {
    return statements.flatMap((statement) => [statement, ...allStatements(innerStatements(statement))]);
}
function handlerOf(statement) {
    return 'onFail' in statement ? statement.onFail : undefined;
}
/** The jump that a statement is, or that it makes when it fails. */
function jumpOf(statement) {
    return statement.kind === 'goto' || statement.kind === 'terminate' || statement.kind === 'replan'
        ? statement
        : handlerOf(statement)?.then;
}
function testsOf(condition) {
    return condition.kind === 'test' ? [condition] : condition.operands.flatMap(testsOf);
}

;// CONCATENATED MODULE: ./src/parse/ltp/grammar.js
// @generated by Peggy 5.1.1.
//
// https://peggyjs.org/


class peg$SyntaxError extends SyntaxError {
  constructor(message, expected, found, location) {
    super(message);
    this.expected = expected;
    this.found = found;
    this.location = location;
    this.name = "SyntaxError";
  }

  format(sources) {
    let str = "Error: " + this.message;
    if (this.location) {
      let src = null;
      const st = sources.find(s => s.source === this.location.source);
      if (st) {
        src = st.text.split(/\r\n|\n|\r/g);
      }
      const s = this.location.start;
      const offset_s = (this.location.source && (typeof this.location.source.offset === "function"))
        ? this.location.source.offset(s)
        : s;
      const loc = this.location.source + ":" + offset_s.line + ":" + offset_s.column;
      if (src) {
        const e = this.location.end;
        const filler = "".padEnd(offset_s.line.toString().length, " ");
        const line = src[s.line - 1];
        const last = s.line === e.line ? e.column : line.length + 1;
        const hatLen = (last - s.column) || 1;
        str += "\n --> " + loc + "\n"
            + filler + " |\n"
            + offset_s.line + " | " + line + "\n"
            + filler + " | " + "".padEnd(s.column - 1, " ")
            + "".padEnd(hatLen, "^");
      } else {
        str += "\n at " + loc;
      }
    }
    return str;
  }

  static buildMessage(expected, found) {
    function hex(ch) {
      return ch.codePointAt(0).toString(16).toUpperCase();
    }

    const nonPrintable = Object.prototype.hasOwnProperty.call(RegExp.prototype, "unicode")
      ? new RegExp("[\\p{C}\\p{Mn}\\p{Mc}]", "gu")
      : null;
    function unicodeEscape(s) {
      if (nonPrintable) {
        return s.replace(nonPrintable,  ch => "\\u{" + hex(ch) + "}");
      }
      return s;
    }

    function escape(s, special) {
      return unicodeEscape(s
        .replace(special, "\\$&")
        .replace(/\0/g, "\\0")
        .replace(/\t/g, "\\t")
        .replace(/\n/g, "\\n")
        .replace(/\r/g, "\\r")
        .replace(/[\x00-\x0F]/g,          ch => "\\x0" + hex(ch))
        .replace(/[\x10-\x1F\x7F-\x9F]/g, ch => "\\x"  + hex(ch)));
    }

    function literalEscape(s) {
      return escape(s, /[\\"]/g);
    }

    function classEscape(s) {
      return escape(s, /[\\\]^-]/g);
    }

    const DESCRIBE_EXPECTATION_FNS = {
      literal(expectation) {
        return "\"" + literalEscape(expectation.text) + "\"";
      },

      class(expectation) {
        const escapedParts = expectation.parts.map(
          part => (Array.isArray(part)
            ? classEscape(part[0]) + "-" + classEscape(part[1])
            : classEscape(part))
        );

        return "[" + (expectation.inverted ? "^" : "") + escapedParts.join("") + "]" + (expectation.unicode ? "u" : "");
      },

      any() {
        return "any character";
      },

      end() {
        return "end of input";
      },

      other(expectation) {
        return expectation.description;
      },
    };

    function describeExpectation(expectation) {
      return DESCRIBE_EXPECTATION_FNS[expectation.type](expectation);
    }

    function describeExpected(expected) {
      const descriptions = expected.map(describeExpectation);
      descriptions.sort();

      if (descriptions.length > 0) {
        let j = 1;
        for (let i = 1; i < descriptions.length; i++) {
          if (descriptions[i - 1] !== descriptions[i]) {
            descriptions[j] = descriptions[i];
            j++;
          }
        }
        descriptions.length = j;
      }

      switch (descriptions.length) {
        case 1:
          return descriptions[0];

        case 2:
          return descriptions[0] + " or " + descriptions[1];

        default:
          return descriptions.slice(0, -1).join(", ")
            + ", or "
            + descriptions[descriptions.length - 1];
      }
    }

    function describeFound(found) {
      return found ? "\"" + literalEscape(found) + "\"" : "end of input";
    }

    return "Expected " + describeExpected(expected) + " but " + describeFound(found) + " found.";
  }
}

function peg$parse(input, options) {
  options = options !== undefined ? options : {};

  const peg$FAILED = {};
  const peg$source = options.grammarSource;

  const peg$startRuleFunctions = {
    Plan: peg$parsePlan,
  };
  let peg$startRuleFunction = peg$parsePlan;

  const peg$c0 = "PLAN_START";
  const peg$c1 = "PLAN_END";
  const peg$c2 = ":";
  const peg$c3 = "?IF";
  const peg$c4 = "(";
  const peg$c5 = ")";
  const peg$c6 = "THEN";
  const peg$c7 = "ELSE";
  const peg$c8 = "{";
  const peg$c9 = "}";
  const peg$c10 = "?FOREACH";
  const peg$c11 = "in";
  const peg$c12 = "@PARALLEL";
  const peg$c13 = "GOTO";
  const peg$c14 = "TERMINATE";
  const peg$c15 = "RE-PLAN";
  const peg$c16 = ">";
  const peg$c17 = "@";
  const peg$c18 = "search";
  const peg$c19 = "fetch";
  const peg$c20 = "exec";
  const peg$c21 = "respond";
  const peg$c22 = ",";
  const peg$c23 = "=";
  const peg$c24 = "ON_FAIL";
  const peg$c25 = "@RETRY";
  const peg$c26 = "or";
  const peg$c27 = "and";
  const peg$c28 = "not";
  const peg$c29 = "NOT_EMPTY";
  const peg$c30 = "IS_EMPTY";
  const peg$c31 = "==";
  const peg$c32 = "!=";
  const peg$c33 = ">=";
  const peg$c34 = "<=";
  const peg$c35 = "contains";
  const peg$c36 = "true";
  const peg$c37 = "false";
  const peg$c38 = "null";
  const peg$c39 = ".";
  const peg$c40 = "[";
  const peg$c41 = "-";
  const peg$c42 = "]";
  const peg$c43 = "$";
  const peg$c44 = "\"\"\"";
  const peg$c45 = "\"";
  const peg$c46 = "'";
  const peg$c47 = "\\u";
  const peg$c48 = "\\";
  const peg$c49 = "0";
  const peg$c50 = "#";


  const peg$e0 = peg$literalExpectation("PLAN_START", false);
  const peg$e1 = peg$literalExpectation("PLAN_END", false);
  const peg$e2 = peg$literalExpectation(":", false);
  const peg$e3 = peg$otherExpectation("a step such as S1:");
  const peg$e4 = peg$literalExpectation("?IF", false);
  const peg$e5 = peg$literalExpectation("(", false);
  const peg$e6 = peg$literalExpectation(")", false);
  const peg$e7 = peg$literalExpectation("THEN", false);
  const peg$e8 = peg$literalExpectation("ELSE", false);
  const peg$e9 = peg$literalExpectation("{", false);
  const peg$e10 = peg$literalExpectation("}", false);
  const peg$e11 = peg$literalExpectation("?FOREACH", false);
  const peg$e12 = peg$literalExpectation("IN", true);
  const peg$e13 = peg$literalExpectation("@PARALLEL", false);
  const peg$e14 = peg$literalExpectation("GOTO", false);
  const peg$e15 = peg$literalExpectation("TERMINATE", false);
  const peg$e16 = peg$literalExpectation("RE-PLAN", false);
  const peg$e17 = peg$literalExpectation(">", false);
  const peg$e18 = peg$otherExpectation("an operation such as @CSV_PARSER");
  const peg$e19 = peg$literalExpectation("@", false);
  const peg$e20 = peg$classExpectation([["A", "Z"], ["a", "z"], ["0", "9"], "_"], false, false, false);
  const peg$e21 = peg$literalExpectation("search", false);
  const peg$e22 = peg$literalExpectation("fetch", false);
  const peg$e23 = peg$literalExpectation("exec", false);
  const peg$e24 = peg$literalExpectation("respond", false);
  const peg$e25 = peg$literalExpectation(",", false);
  const peg$e26 = peg$classExpectation([" ", "\t"], false, false, false);
  const peg$e27 = peg$literalExpectation("=", false);
  const peg$e28 = peg$literalExpectation("ON_FAIL", false);
  const peg$e29 = peg$literalExpectation("@RETRY", false);
  const peg$e30 = peg$literalExpectation("OR", true);
  const peg$e31 = peg$literalExpectation("AND", true);
  const peg$e32 = peg$literalExpectation("NOT", true);
  const peg$e33 = peg$literalExpectation("NOT_EMPTY", false);
  const peg$e34 = peg$literalExpectation("IS_EMPTY", false);
  const peg$e35 = peg$literalExpectation("==", false);
  const peg$e36 = peg$literalExpectation("!=", false);
  const peg$e37 = peg$literalExpectation(">=", false);
  const peg$e38 = peg$literalExpectation("<=", false);
  const peg$e39 = peg$classExpectation(["<", ">"], false, false, false);
  const peg$e40 = peg$literalExpectation("contains", true);
  const peg$e41 = peg$otherExpectation("a value");
  const peg$e42 = peg$literalExpectation("true", false);
  const peg$e43 = peg$literalExpectation("false", false);
  const peg$e44 = peg$literalExpectation("null", false);
  const peg$e45 = peg$literalExpectation(".", false);
  const peg$e46 = peg$literalExpectation("[", false);
  const peg$e47 = peg$literalExpectation("-", false);
  const peg$e48 = peg$classExpectation([["0", "9"]], false, false, false);
  const peg$e49 = peg$literalExpectation("]", false);
  const peg$e50 = peg$otherExpectation("a variable such as $data");
  const peg$e51 = peg$literalExpectation("$", false);
  const peg$e52 = peg$literalExpectation("\"\"\"", false);
  const peg$e53 = peg$anyExpectation();
  const peg$e54 = peg$literalExpectation("\"", false);
  const peg$e55 = peg$classExpectation(["\"", "\\", "\n"], true, false, false);
  const peg$e56 = peg$literalExpectation("'", false);
  const peg$e57 = peg$classExpectation(["'", "\\", "\n"], true, false, false);
  const peg$e58 = peg$literalExpectation("\\u", false);
  const peg$e59 = peg$classExpectation([["0", "9"], ["a", "f"], ["A", "F"]], false, false, false);
  const peg$e60 = peg$literalExpectation("\\", false);
  const peg$e61 = peg$literalExpectation("0", false);
  const peg$e62 = peg$classExpectation([["1", "9"]], false, false, false);
  const peg$e63 = peg$classExpectation(["e", "E"], false, false, false);
  const peg$e64 = peg$classExpectation(["-", "+"], false, false, false);
  const peg$e65 = peg$classExpectation([["A", "Z"], ["a", "z"], "_"], false, false, false);
  const peg$e66 = peg$classExpectation([" ", "\t", "\r", "\n", "\uFEFF"], false, false, false);
  const peg$e67 = peg$literalExpectation("#", false);
  const peg$e68 = peg$classExpectation(["\n"], true, false, false);

  function peg$f0(header, statements) {    return { header, statements };  }
  function peg$f1(label, action) {    return { ...action, id: label.text, at: { start: label.at.start, end: action.at.end } };  }
  function peg$f2(condition, then, otherwise) {    return { kind: 'if', condition, then, otherwise: otherwise ?? [], at: span() };  }
  function peg$f3(action) {    return [action];  }
  function peg$f4(item, over, call) {    return { ...call, forEach: { item, over }, at: span() };  }
  function peg$f5(body, onFail) {    return { kind: 'parallel', body, onFail, at: span() };  }
  function peg$f6(target) {    return { kind: 'goto', target: target.text, at: span() };  }
  function peg$f7(message) {    return { kind: 'terminate', message: message ?? undefined, at: span() };  }
  function peg$f8() {    return { kind: 'replan', at: span() };  }
  function peg$f9(operation, args, target, onFail) {    return { kind: 'call', operation, ...args, ...target, onFail, at: span() };  }
  function peg$f10(name) {    return scalar(name, name);  }
  function peg$f11(name) {    return scalar(name, name);  }
  function peg$f12(args) {    return { args, argsAt: span() };  }
  function peg$f13(args) {    return { args, argsAt: span() };  }
  function peg$f14(key, value) {    return { key: key.text, keyAt: key.at, value };  }
  function peg$f15(value) {    return { value };  }
  function peg$f16(output, cast) {    return { output, cast };  }
  function peg$f17(retries, then) {    return { retries, then };  }
  function peg$f18(then) {    return { then };  }
  function peg$f19(handler) {    return handler;  }
  function peg$f20(first, rest) {    return joined('or', first, rest);  }
  function peg$f21(first, rest) {    return joined('and', first, rest);  }
  function peg$f22(operand) {    return { kind: 'not', operands: [operand] };  }
  function peg$f23(operator, value) {    return { kind: 'test', operator, values: [value] };  }
  function peg$f24(left, operator) {    return [operator];  }
  function peg$f25(left, rest) {    return { kind: 'test', operator: rest?.[0] ?? 'TRUE', values: [left, ...(rest?.slice(1) ?? [])] };  }
  function peg$f26() {    return 'contains';  }
  function peg$f27() {    return scalar(text() === 'true', text());  }
  function peg$f28() {    return scalar(null, 'null');  }
  function peg$f29(name, path) {    const written = '${' + name + path + '}'; return scalar(written, written, { reference: path ? 'path' : 'name' });  }
  function peg$f30(quoted) {    return quoted.text;  }
  function peg$f31(items) {    return { kind: 'list', items, at: span() };  }
  function peg$f32(entries) {    return { kind: 'map', entries, at: span() };  }
  function peg$f33(key, value) {    return { key: key.text, keyAt: key.at, value };  }
  function peg$f34(raw) {    return scalar(raw, raw, { reference: 'inside' });  }
  function peg$f35(parts) {    return scalar(parts.join(''), parts.join(''), { reference: 'inside' });  }
  function peg$f36(parts) {    return scalar(parts.join(''), parts.join(''));  }
  function peg$f37(digits) {    return String.fromCharCode(parseInt(digits, 16));  }
  function peg$f38(sign) {    return ESCAPES[sign] ?? '\\' + sign;  }
  function peg$f39() {    return scalar(Number(text()), text());  }
  function peg$f40() {    return scalar(text(), text());  }
  let peg$currPos = options.peg$currPos | 0;
  let peg$savedPos = peg$currPos;
  const peg$posDetailsCache = [{ line: 1, column: 1 }];
  let peg$maxFailPos = peg$currPos;
  let peg$maxFailExpected = options.peg$maxFailExpected || [];
  let peg$silentFails = options.peg$silentFails | 0;

  let peg$result;
  let peg$charCode;

  if (options.startRule) {
    if (!(options.startRule in peg$startRuleFunctions)) {
      throw new Error("Can't start parsing from rule \"" + options.startRule + "\".");
    }

    peg$startRuleFunction = peg$startRuleFunctions[options.startRule];
  }

  function text() {
    return input.substring(peg$savedPos, peg$currPos);
  }

  function offset() {
    return peg$savedPos;
  }

  function range() {
    return {
      source: peg$source,
      start: peg$savedPos,
      end: peg$currPos,
    };
  }

  function location() {
    return peg$computeLocation(peg$savedPos, peg$currPos);
  }

  function expected(description, location) {
    location = location !== undefined
      ? location
      : peg$computeLocation(peg$savedPos, peg$currPos);

    throw peg$buildStructuredError(
      [peg$otherExpectation(description)],
      input.substring(peg$savedPos, peg$currPos),
      location
    );
  }

  function error(message, location) {
    location = location !== undefined
      ? location
      : peg$computeLocation(peg$savedPos, peg$currPos);

    throw peg$buildSimpleError(message, location);
  }

  function peg$getUnicode(pos = peg$currPos) {
    const cp = input.codePointAt(pos);
    if (cp === undefined) {
      return "";
    }
    return String.fromCodePoint(cp);
  }

  function peg$literalExpectation(text, ignoreCase) {
    return { type: "literal", text, ignoreCase };
  }

  function peg$classExpectation(parts, inverted, ignoreCase, unicode) {
    return { type: "class", parts, inverted, ignoreCase, unicode };
  }

  function peg$anyExpectation() {
    return { type: "any" };
  }

  function peg$endExpectation() {
    return { type: "end" };
  }

  function peg$otherExpectation(description) {
    return { type: "other", description };
  }

  function peg$computePosDetails(pos) {
    let details = peg$posDetailsCache[pos];
    let p;

    if (details) {
      return details;
    } else {
      if (pos >= peg$posDetailsCache.length) {
        p = peg$posDetailsCache.length - 1;
      } else {
        p = pos;
        while (!peg$posDetailsCache[--p]) {}
      }

      details = peg$posDetailsCache[p];
      details = {
        line: details.line,
        column: details.column,
      };

      while (p < pos) {
        if (input.charCodeAt(p) === 10) {
          details.line++;
          details.column = 1;
        } else {
          details.column++;
        }

        p++;
      }

      peg$posDetailsCache[pos] = details;

      return details;
    }
  }

  function peg$computeLocation(startPos, endPos, offset) {
    const startPosDetails = peg$computePosDetails(startPos);
    const endPosDetails = peg$computePosDetails(endPos);

    const res = {
      source: peg$source,
      start: {
        offset: startPos,
        line: startPosDetails.line,
        column: startPosDetails.column,
      },
      end: {
        offset: endPos,
        line: endPosDetails.line,
        column: endPosDetails.column,
      },
    };
    if (offset && peg$source && (typeof peg$source.offset === "function")) {
      res.start = peg$source.offset(res.start);
      res.end = peg$source.offset(res.end);
    }
    return res;
  }

  function peg$fail(expected) {
    if (peg$currPos < peg$maxFailPos) { return; }

    if (peg$currPos > peg$maxFailPos) {
      peg$maxFailPos = peg$currPos;
      peg$maxFailExpected = [];
    }

    peg$maxFailExpected.push(expected);
  }

  function peg$buildSimpleError(message, location) {
    return new peg$SyntaxError(message, null, null, location);
  }

  function peg$buildStructuredError(expected, found, location) {
    return new peg$SyntaxError(
      peg$SyntaxError.buildMessage(expected, found),
      expected,
      found,
      location
    );
  }

  function peg$parsePlan() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    s1 = peg$parse_();
    s2 = peg$currPos;
    if (input.substr(peg$currPos, 10) === peg$c0) {
      s3 = peg$c0;
      peg$currPos += 10;
    } else {
      s3 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e0); }
    }
    if (s3 !== peg$FAILED) {
      s4 = peg$parseEnd();
      if (s4 !== peg$FAILED) {
        s5 = peg$parse_();
        s6 = peg$currPos;
        s7 = peg$parseMap();
        if (s7 !== peg$FAILED) {
          s8 = peg$parse_();
          s6 = s7;
        } else {
          peg$currPos = s6;
          s6 = peg$FAILED;
        }
        if (s6 === peg$FAILED) {
          s6 = null;
        }
        s2 = s6;
      } else {
        peg$currPos = s2;
        s2 = peg$FAILED;
      }
    } else {
      peg$currPos = s2;
      s2 = peg$FAILED;
    }
    if (s2 === peg$FAILED) {
      s2 = null;
    }
    s3 = peg$parseStatements();
    s4 = peg$currPos;
    if (input.substr(peg$currPos, 8) === peg$c1) {
      s5 = peg$c1;
      peg$currPos += 8;
    } else {
      s5 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e1); }
    }
    if (s5 !== peg$FAILED) {
      s6 = peg$parseEnd();
      if (s6 !== peg$FAILED) {
        s7 = peg$parse_();
        s5 = [s5, s6, s7];
        s4 = s5;
      } else {
        peg$currPos = s4;
        s4 = peg$FAILED;
      }
    } else {
      peg$currPos = s4;
      s4 = peg$FAILED;
    }
    if (s4 === peg$FAILED) {
      s4 = null;
    }
    peg$savedPos = s0;
    s0 = peg$f0(s2, s3);

    return s0;
  }

  function peg$parseStatements() {
    let s0, s1, s2, s3;

    s0 = [];
    for (;;) {
      s1 = peg$currPos;
      s2 = peg$parseStatement();
      if (s2 !== peg$FAILED) {
        s3 = peg$parse_();
        s1 = s2;
      } else {
        peg$currPos = s1;
        s1 = peg$FAILED;
      }
      if (s1 === peg$FAILED) { break; }
      s0.push(s1);
    }

    return s0;
  }

  function peg$parseStatement() {
    let s0, s1, s2, s3, s4, s5;

    s0 = peg$currPos;
    s1 = peg$parseLabel();
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      if (input.charCodeAt(peg$currPos) === 58) {
        s3 = peg$c2;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e2); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$parseAction();
        if (s5 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f1(s1, s5);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseLabel() {
    let s0, s1;

    peg$silentFails++;
    s0 = peg$parseWord();
    if (s0 === peg$FAILED) {
      s0 = peg$parseText();
    }
    peg$silentFails--;
    if (s0 === peg$FAILED) {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e3); }
    }

    return s0;
  }

  function peg$parseAction() {
    let s0;

    s0 = peg$parseIf();
    if (s0 === peg$FAILED) {
      s0 = peg$parseForEach();
      if (s0 === peg$FAILED) {
        s0 = peg$parseParallel();
        if (s0 === peg$FAILED) {
          s0 = peg$parseJump();
          if (s0 === peg$FAILED) {
            s0 = peg$parseCall();
          }
        }
      }
    }

    return s0;
  }

  function peg$parseIf() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 3) === peg$c3) {
      s1 = peg$c3;
      peg$currPos += 3;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e4); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      if (input.charCodeAt(peg$currPos) === 40) {
        s3 = peg$c4;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e5); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$parseOr();
        if (s5 !== peg$FAILED) {
          s6 = peg$parse_();
          if (input.charCodeAt(peg$currPos) === 41) {
            s7 = peg$c5;
            peg$currPos++;
          } else {
            s7 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e6); }
          }
          if (s7 !== peg$FAILED) {
            s8 = peg$parse_();
            if (input.substr(peg$currPos, 4) === peg$c6) {
              s9 = peg$c6;
              peg$currPos += 4;
            } else {
              s9 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e7); }
            }
            if (s9 !== peg$FAILED) {
              s10 = peg$parseEnd();
              if (s10 !== peg$FAILED) {
                s11 = peg$parse_();
                s12 = peg$parseBranch();
                if (s12 !== peg$FAILED) {
                  s13 = peg$currPos;
                  s14 = peg$parse_();
                  if (input.substr(peg$currPos, 4) === peg$c7) {
                    s15 = peg$c7;
                    peg$currPos += 4;
                  } else {
                    s15 = peg$FAILED;
                    if (peg$silentFails === 0) { peg$fail(peg$e8); }
                  }
                  if (s15 !== peg$FAILED) {
                    s16 = peg$parseEnd();
                    if (s16 !== peg$FAILED) {
                      s17 = peg$parse_();
                      s18 = peg$parseBranch();
                      if (s18 !== peg$FAILED) {
                        s13 = s18;
                      } else {
                        peg$currPos = s13;
                        s13 = peg$FAILED;
                      }
                    } else {
                      peg$currPos = s13;
                      s13 = peg$FAILED;
                    }
                  } else {
                    peg$currPos = s13;
                    s13 = peg$FAILED;
                  }
                  if (s13 === peg$FAILED) {
                    s13 = null;
                  }
                  peg$savedPos = s0;
                  s0 = peg$f2(s5, s12, s13);
                } else {
                  peg$currPos = s0;
                  s0 = peg$FAILED;
                }
              } else {
                peg$currPos = s0;
                s0 = peg$FAILED;
              }
            } else {
              peg$currPos = s0;
              s0 = peg$FAILED;
            }
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseBranch() {
    let s0, s1;

    s0 = peg$parseBlock();
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      s1 = peg$parseAction();
      if (s1 !== peg$FAILED) {
        peg$savedPos = s0;
        s1 = peg$f3(s1);
      }
      s0 = s1;
    }

    return s0;
  }

  function peg$parseBlock() {
    let s0, s1, s2, s3, s4;

    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 123) {
      s1 = peg$c8;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e9); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      s3 = peg$parseStatements();
      if (s3 !== peg$FAILED) {
        if (input.charCodeAt(peg$currPos) === 125) {
          s4 = peg$c9;
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e10); }
        }
        if (s4 !== peg$FAILED) {
          s0 = s3;
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseForEach() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 8) === peg$c10) {
      s1 = peg$c10;
      peg$currPos += 8;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e11); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      if (input.charCodeAt(peg$currPos) === 40) {
        s3 = peg$c4;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e5); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$parseName();
        if (s5 !== peg$FAILED) {
          s6 = peg$parse_();
          s7 = input.substr(peg$currPos, 2);
          if (s7.toLowerCase() === peg$c11) {
            peg$currPos += (2);
          } else {
            s7 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e12); }
          }
          if (s7 !== peg$FAILED) {
            s8 = peg$parseEnd();
            if (s8 !== peg$FAILED) {
              s9 = peg$parse_();
              s10 = peg$parseValue();
              if (s10 !== peg$FAILED) {
                s11 = peg$parse_();
                if (input.charCodeAt(peg$currPos) === 41) {
                  s12 = peg$c5;
                  peg$currPos++;
                } else {
                  s12 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e6); }
                }
                if (s12 !== peg$FAILED) {
                  s13 = peg$parse_();
                  if (input.substr(peg$currPos, 4) === peg$c6) {
                    s14 = peg$c6;
                    peg$currPos += 4;
                  } else {
                    s14 = peg$FAILED;
                    if (peg$silentFails === 0) { peg$fail(peg$e7); }
                  }
                  if (s14 !== peg$FAILED) {
                    s15 = peg$parseEnd();
                    if (s15 !== peg$FAILED) {
                      s16 = peg$parse_();
                      s17 = peg$parseCall();
                      if (s17 !== peg$FAILED) {
                        peg$savedPos = s0;
                        s0 = peg$f4(s5, s10, s17);
                      } else {
                        peg$currPos = s0;
                        s0 = peg$FAILED;
                      }
                    } else {
                      peg$currPos = s0;
                      s0 = peg$FAILED;
                    }
                  } else {
                    peg$currPos = s0;
                    s0 = peg$FAILED;
                  }
                } else {
                  peg$currPos = s0;
                  s0 = peg$FAILED;
                }
              } else {
                peg$currPos = s0;
                s0 = peg$FAILED;
              }
            } else {
              peg$currPos = s0;
              s0 = peg$FAILED;
            }
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseParallel() {
    let s0, s1, s2, s3, s4;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 9) === peg$c12) {
      s1 = peg$c12;
      peg$currPos += 9;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e13); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      s3 = peg$parseBlock();
      if (s3 !== peg$FAILED) {
        s4 = peg$parseOnFail();
        if (s4 === peg$FAILED) {
          s4 = null;
        }
        peg$savedPos = s0;
        s0 = peg$f5(s3, s4);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseJump() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8, s9;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 4) === peg$c13) {
      s1 = peg$c13;
      peg$currPos += 4;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e14); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parseEnd();
      if (s2 !== peg$FAILED) {
        s3 = peg$parse_();
        s4 = peg$parseLabel();
        if (s4 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f6(s4);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      if (input.substr(peg$currPos, 9) === peg$c14) {
        s1 = peg$c14;
        peg$currPos += 9;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e15); }
      }
      if (s1 !== peg$FAILED) {
        s2 = peg$parseEnd();
        if (s2 !== peg$FAILED) {
          s3 = peg$currPos;
          s4 = peg$parse_();
          if (input.charCodeAt(peg$currPos) === 40) {
            s5 = peg$c4;
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e5); }
          }
          if (s5 !== peg$FAILED) {
            s6 = peg$parse_();
            s7 = peg$parseValue();
            if (s7 !== peg$FAILED) {
              s8 = peg$parse_();
              if (input.charCodeAt(peg$currPos) === 41) {
                s9 = peg$c5;
                peg$currPos++;
              } else {
                s9 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e6); }
              }
              if (s9 !== peg$FAILED) {
                s3 = s7;
              } else {
                peg$currPos = s3;
                s3 = peg$FAILED;
              }
            } else {
              peg$currPos = s3;
              s3 = peg$FAILED;
            }
          } else {
            peg$currPos = s3;
            s3 = peg$FAILED;
          }
          if (s3 === peg$FAILED) {
            s3 = null;
          }
          peg$savedPos = s0;
          s0 = peg$f7(s3);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
      if (s0 === peg$FAILED) {
        s0 = peg$currPos;
        if (input.substr(peg$currPos, 7) === peg$c15) {
          s1 = peg$c15;
          peg$currPos += 7;
        } else {
          s1 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e16); }
        }
        if (s1 !== peg$FAILED) {
          s2 = peg$parseEnd();
          if (s2 !== peg$FAILED) {
            peg$savedPos = s0;
            s0 = peg$f8();
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      }
    }

    return s0;
  }

  function peg$parseCall() {
    let s0, s1, s2, s3, s4, s5, s6, s7;

    s0 = peg$currPos;
    s1 = peg$parseOperation();
    if (s1 !== peg$FAILED) {
      s2 = peg$parseArguments();
      if (s2 !== peg$FAILED) {
        s3 = peg$currPos;
        s4 = peg$parse_();
        if (input.charCodeAt(peg$currPos) === 62) {
          s5 = peg$c16;
          peg$currPos++;
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e17); }
        }
        if (s5 !== peg$FAILED) {
          s6 = peg$parse_();
          s7 = peg$parseTarget();
          if (s7 !== peg$FAILED) {
            s3 = s7;
          } else {
            peg$currPos = s3;
            s3 = peg$FAILED;
          }
        } else {
          peg$currPos = s3;
          s3 = peg$FAILED;
        }
        if (s3 === peg$FAILED) {
          s3 = null;
        }
        s4 = peg$parseOnFail();
        if (s4 === peg$FAILED) {
          s4 = null;
        }
        peg$savedPos = s0;
        s0 = peg$f9(s1, s2, s3, s4);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseOperation() {
    let s0, s1, s2, s3, s4;

    peg$silentFails++;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 64) {
      s1 = peg$c17;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e19); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$currPos;
      s3 = [];
      for (;;) {
        s4 = input.charAt(peg$currPos);
        if ((peg$charCode = s4.charCodeAt(0), (peg$charCode >= 65 && peg$charCode <= 90) || (peg$charCode >= 97 && peg$charCode <= 122) || (peg$charCode >= 48 && peg$charCode <= 57) || peg$charCode === 95)) {
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e20); }
        }
        if (s4 === peg$FAILED) { break; }
        s3.push(s4);
      }
      if (s3.length < 1) {
        s3 = peg$FAILED;
      }
      if (s3 !== peg$FAILED) {
        s2 = input.substring(s2, peg$currPos);
      } else {
        s2 = s3;
      }
      if (s2 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f10(s2);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      s1 = peg$currPos;
      if (input.substr(peg$currPos, 6) === peg$c18) {
        s2 = peg$c18;
        peg$currPos += 6;
      } else {
        s2 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e21); }
      }
      if (s2 === peg$FAILED) {
        if (input.substr(peg$currPos, 5) === peg$c19) {
          s2 = peg$c19;
          peg$currPos += 5;
        } else {
          s2 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e22); }
        }
        if (s2 === peg$FAILED) {
          if (input.substr(peg$currPos, 4) === peg$c20) {
            s2 = peg$c20;
            peg$currPos += 4;
          } else {
            s2 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e23); }
          }
          if (s2 === peg$FAILED) {
            if (input.substr(peg$currPos, 7) === peg$c21) {
              s2 = peg$c21;
              peg$currPos += 7;
            } else {
              s2 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e24); }
            }
          }
        }
      }
      if (s2 !== peg$FAILED) {
        s1 = input.substring(s1, peg$currPos);
      } else {
        s1 = s2;
      }
      if (s1 !== peg$FAILED) {
        s2 = peg$parseEnd();
        if (s2 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f11(s1);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    }
    peg$silentFails--;
    if (s0 === peg$FAILED) {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e18); }
    }

    return s0;
  }

  function peg$parseArguments() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8, s9;

    s0 = peg$currPos;
    s1 = peg$parse_();
    if (input.charCodeAt(peg$currPos) === 40) {
      s2 = peg$c4;
      peg$currPos++;
    } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e5); }
    }
    if (s2 !== peg$FAILED) {
      s3 = peg$parse_();
      s4 = [];
      s5 = peg$parseArgument();
      while (s5 !== peg$FAILED) {
        s4.push(s5);
        s5 = peg$currPos;
        s6 = peg$currPos;
        s7 = peg$parse_();
        if (input.charCodeAt(peg$currPos) === 44) {
          s8 = peg$c22;
          peg$currPos++;
        } else {
          s8 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e25); }
        }
        if (s8 !== peg$FAILED) {
          s9 = peg$parse_();
          s7 = [s7, s8, s9];
          s6 = s7;
        } else {
          peg$currPos = s6;
          s6 = peg$FAILED;
        }
        if (s6 !== peg$FAILED) {
          s6 = peg$parseArgument();
          if (s6 === peg$FAILED) {
            peg$currPos = s5;
            s5 = peg$FAILED;
          } else {
            s5 = s6;
          }
        } else {
          s5 = s6;
        }
      }
      s5 = peg$parse_();
      s6 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 44) {
        s7 = peg$c22;
        peg$currPos++;
      } else {
        s7 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e25); }
      }
      if (s7 !== peg$FAILED) {
        s8 = peg$parse_();
        s7 = [s7, s8];
        s6 = s7;
      } else {
        peg$currPos = s6;
        s6 = peg$FAILED;
      }
      if (s6 === peg$FAILED) {
        s6 = null;
      }
      if (input.charCodeAt(peg$currPos) === 41) {
        s7 = peg$c5;
        peg$currPos++;
      } else {
        s7 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e6); }
      }
      if (s7 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f12(s4);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      s1 = [];
      for (;;) {
        s2 = peg$currPos;
        s3 = [];
        for (;;) {
          s4 = input.charAt(peg$currPos);
          if ((peg$charCode = s4.charCodeAt(0), peg$charCode === 32 || peg$charCode === 9)) {
            peg$currPos++;
          } else {
            s4 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e26); }
          }
          if (s4 === peg$FAILED) { break; }
          s3.push(s4);
        }
        if (s3.length < 1) {
          s3 = peg$FAILED;
        }
        if (s3 !== peg$FAILED) {
          s4 = peg$parseArgument();
          if (s4 !== peg$FAILED) {
            s2 = s4;
          } else {
            peg$currPos = s2;
            s2 = peg$FAILED;
          }
        } else {
          peg$currPos = s2;
          s2 = peg$FAILED;
        }
        if (s2 === peg$FAILED) { break; }
        s1.push(s2);
      }
      peg$savedPos = s0;
      s1 = peg$f13(s1);
      s0 = s1;
    }

    return s0;
  }

  function peg$parseArgument() {
    let s0, s1, s2, s3, s4, s5;

    s0 = peg$currPos;
    s1 = peg$parseWord();
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      if (input.charCodeAt(peg$currPos) === 61) {
        s3 = peg$c23;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e27); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$parseValue();
        if (s5 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f14(s1, s5);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      s1 = peg$parseValue();
      if (s1 !== peg$FAILED) {
        peg$savedPos = s0;
        s1 = peg$f15(s1);
      }
      s0 = s1;
    }

    return s0;
  }

  function peg$parseTarget() {
    let s0, s1, s2, s3, s4;

    s0 = peg$currPos;
    s1 = peg$parseName();
    if (s1 !== peg$FAILED) {
      s2 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 58) {
        s3 = peg$c2;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e2); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parseWord();
        if (s4 !== peg$FAILED) {
          s2 = s4;
        } else {
          peg$currPos = s2;
          s2 = peg$FAILED;
        }
      } else {
        peg$currPos = s2;
        s2 = peg$FAILED;
      }
      if (s2 === peg$FAILED) {
        s2 = null;
      }
      peg$savedPos = s0;
      s0 = peg$f16(s1, s2);
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseOnFail() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14;

    s0 = peg$currPos;
    s1 = peg$parse_();
    if (input.substr(peg$currPos, 7) === peg$c24) {
      s2 = peg$c24;
      peg$currPos += 7;
    } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e28); }
    }
    if (s2 !== peg$FAILED) {
      s3 = peg$parseEnd();
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$currPos;
        if (input.charCodeAt(peg$currPos) === 58) {
          s6 = peg$c2;
          peg$currPos++;
        } else {
          s6 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e2); }
        }
        if (s6 !== peg$FAILED) {
          s7 = peg$parse_();
          s6 = [s6, s7];
          s5 = s6;
        } else {
          peg$currPos = s5;
          s5 = peg$FAILED;
        }
        if (s5 === peg$FAILED) {
          s5 = null;
        }
        s6 = peg$currPos;
        s7 = peg$currPos;
        if (input.substr(peg$currPos, 6) === peg$c25) {
          s8 = peg$c25;
          peg$currPos += 6;
        } else {
          s8 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e29); }
        }
        if (s8 !== peg$FAILED) {
          s9 = peg$parse_();
          if (input.charCodeAt(peg$currPos) === 40) {
            s10 = peg$c4;
            peg$currPos++;
          } else {
            s10 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e5); }
          }
          if (s10 !== peg$FAILED) {
            s11 = peg$parse_();
            s12 = peg$parseNumber();
            if (s12 !== peg$FAILED) {
              s13 = peg$parse_();
              if (input.charCodeAt(peg$currPos) === 41) {
                s14 = peg$c5;
                peg$currPos++;
              } else {
                s14 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e6); }
              }
              if (s14 !== peg$FAILED) {
                s7 = s12;
              } else {
                peg$currPos = s7;
                s7 = peg$FAILED;
              }
            } else {
              peg$currPos = s7;
              s7 = peg$FAILED;
            }
          } else {
            peg$currPos = s7;
            s7 = peg$FAILED;
          }
        } else {
          peg$currPos = s7;
          s7 = peg$FAILED;
        }
        if (s7 !== peg$FAILED) {
          s8 = peg$currPos;
          s9 = peg$parse_();
          s10 = peg$currPos;
          s11 = peg$currPos;
          if (input.substr(peg$currPos, 4) === peg$c6) {
            s12 = peg$c6;
            peg$currPos += 4;
          } else {
            s12 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e7); }
          }
          if (s12 !== peg$FAILED) {
            s13 = peg$parseEnd();
            if (s13 !== peg$FAILED) {
              s12 = [s12, s13];
              s11 = s12;
            } else {
              peg$currPos = s11;
              s11 = peg$FAILED;
            }
          } else {
            peg$currPos = s11;
            s11 = peg$FAILED;
          }
          if (s11 === peg$FAILED) {
            if (input.charCodeAt(peg$currPos) === 44) {
              s11 = peg$c22;
              peg$currPos++;
            } else {
              s11 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e25); }
            }
            if (s11 === peg$FAILED) {
              s11 = peg$currPos;
              if (input.substr(peg$currPos, 7) === peg$c24) {
                s12 = peg$c24;
                peg$currPos += 7;
              } else {
                s12 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e28); }
              }
              if (s12 !== peg$FAILED) {
                s13 = peg$parseEnd();
                if (s13 !== peg$FAILED) {
                  s12 = [s12, s13];
                  s11 = s12;
                } else {
                  peg$currPos = s11;
                  s11 = peg$FAILED;
                }
              } else {
                peg$currPos = s11;
                s11 = peg$FAILED;
              }
            }
          }
          if (s11 !== peg$FAILED) {
            s12 = peg$parse_();
            s11 = [s11, s12];
            s10 = s11;
          } else {
            peg$currPos = s10;
            s10 = peg$FAILED;
          }
          if (s10 === peg$FAILED) {
            s10 = null;
          }
          s11 = peg$parseJump();
          if (s11 !== peg$FAILED) {
            s8 = s11;
          } else {
            peg$currPos = s8;
            s8 = peg$FAILED;
          }
          if (s8 === peg$FAILED) {
            s8 = null;
          }
          peg$savedPos = s6;
          s6 = peg$f17(s7, s8);
        } else {
          peg$currPos = s6;
          s6 = peg$FAILED;
        }
        if (s6 === peg$FAILED) {
          s6 = peg$currPos;
          s7 = peg$parseJump();
          if (s7 !== peg$FAILED) {
            peg$savedPos = s6;
            s7 = peg$f18(s7);
          }
          s6 = s7;
        }
        if (s6 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f19(s6);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseOr() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    s1 = peg$parseAnd();
    if (s1 !== peg$FAILED) {
      s2 = [];
      for (;;) {
        s3 = peg$currPos;
        s4 = peg$parse_();
        s5 = input.substr(peg$currPos, 2);
        if (s5.toLowerCase() === peg$c26) {
          peg$currPos += (2);
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e30); }
        }
        if (s5 !== peg$FAILED) {
          s6 = peg$parseEnd();
          if (s6 !== peg$FAILED) {
            s7 = peg$parse_();
            s8 = peg$parseAnd();
            if (s8 !== peg$FAILED) {
              s3 = s8;
            } else {
              peg$currPos = s3;
              s3 = peg$FAILED;
            }
          } else {
            peg$currPos = s3;
            s3 = peg$FAILED;
          }
        } else {
          peg$currPos = s3;
          s3 = peg$FAILED;
        }
        if (s3 === peg$FAILED) { break; }
        s2.push(s3);
      }
      peg$savedPos = s0;
      s0 = peg$f20(s1, s2);
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseAnd() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    s1 = peg$parseTest();
    if (s1 !== peg$FAILED) {
      s2 = [];
      for (;;) {
        s3 = peg$currPos;
        s4 = peg$parse_();
        s5 = input.substr(peg$currPos, 3);
        if (s5.toLowerCase() === peg$c27) {
          peg$currPos += (3);
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e31); }
        }
        if (s5 !== peg$FAILED) {
          s6 = peg$parseEnd();
          if (s6 !== peg$FAILED) {
            s7 = peg$parse_();
            s8 = peg$parseTest();
            if (s8 !== peg$FAILED) {
              s3 = s8;
            } else {
              peg$currPos = s3;
              s3 = peg$FAILED;
            }
          } else {
            peg$currPos = s3;
            s3 = peg$FAILED;
          }
        } else {
          peg$currPos = s3;
          s3 = peg$FAILED;
        }
        if (s3 === peg$FAILED) { break; }
        s2.push(s3);
      }
      peg$savedPos = s0;
      s0 = peg$f21(s1, s2);
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseTest() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    s1 = input.substr(peg$currPos, 3);
    if (s1.toLowerCase() === peg$c28) {
      peg$currPos += (3);
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e32); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parseEnd();
      if (s2 !== peg$FAILED) {
        s3 = peg$parse_();
        s4 = peg$parseTest();
        if (s4 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f22(s4);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 40) {
        s1 = peg$c4;
        peg$currPos++;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e5); }
      }
      if (s1 !== peg$FAILED) {
        s2 = peg$parse_();
        s3 = peg$parseOr();
        if (s3 !== peg$FAILED) {
          s4 = peg$parse_();
          if (input.charCodeAt(peg$currPos) === 41) {
            s5 = peg$c5;
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e6); }
          }
          if (s5 !== peg$FAILED) {
            s0 = s3;
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
      if (s0 === peg$FAILED) {
        s0 = peg$currPos;
        s1 = peg$parseEmptiness();
        if (s1 !== peg$FAILED) {
          s2 = peg$parse_();
          s3 = peg$parseValue();
          if (s3 === peg$FAILED) {
            s3 = peg$currPos;
            if (input.charCodeAt(peg$currPos) === 40) {
              s4 = peg$c4;
              peg$currPos++;
            } else {
              s4 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e5); }
            }
            if (s4 !== peg$FAILED) {
              s5 = peg$parse_();
              s6 = peg$parseValue();
              if (s6 !== peg$FAILED) {
                s7 = peg$parse_();
                if (input.charCodeAt(peg$currPos) === 41) {
                  s8 = peg$c5;
                  peg$currPos++;
                } else {
                  s8 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e6); }
                }
                if (s8 !== peg$FAILED) {
                  s3 = s6;
                } else {
                  peg$currPos = s3;
                  s3 = peg$FAILED;
                }
              } else {
                peg$currPos = s3;
                s3 = peg$FAILED;
              }
            } else {
              peg$currPos = s3;
              s3 = peg$FAILED;
            }
          }
          if (s3 !== peg$FAILED) {
            peg$savedPos = s0;
            s0 = peg$f23(s1, s3);
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
        if (s0 === peg$FAILED) {
          s0 = peg$currPos;
          s1 = peg$parseValue();
          if (s1 !== peg$FAILED) {
            s2 = peg$currPos;
            s3 = peg$parse_();
            s4 = peg$currPos;
            s5 = peg$parseEmptiness();
            if (s5 !== peg$FAILED) {
              peg$savedPos = s4;
              s5 = peg$f24(s1, s5);
            }
            s4 = s5;
            if (s4 === peg$FAILED) {
              s4 = peg$currPos;
              s5 = peg$parseComparison();
              if (s5 !== peg$FAILED) {
                s6 = peg$parse_();
                s7 = peg$parseValue();
                if (s7 !== peg$FAILED) {
                  s4 = [ s5, s7 ];
                } else {
                  peg$currPos = s4;
                  s4 = peg$FAILED;
                }
              } else {
                peg$currPos = s4;
                s4 = peg$FAILED;
              }
            }
            if (s4 !== peg$FAILED) {
              s2 = s4;
            } else {
              peg$currPos = s2;
              s2 = peg$FAILED;
            }
            if (s2 === peg$FAILED) {
              s2 = null;
            }
            peg$savedPos = s0;
            s0 = peg$f25(s1, s2);
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        }
      }
    }

    return s0;
  }

  function peg$parseEmptiness() {
    let s0, s1, s2;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 9) === peg$c29) {
      s1 = peg$c29;
      peg$currPos += 9;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e33); }
    }
    if (s1 === peg$FAILED) {
      if (input.substr(peg$currPos, 8) === peg$c30) {
        s1 = peg$c30;
        peg$currPos += 8;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e34); }
      }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parseEnd();
      if (s2 !== peg$FAILED) {
        s0 = s1;
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseComparison() {
    let s0, s1, s2;

    if (input.substr(peg$currPos, 2) === peg$c31) {
      s0 = peg$c31;
      peg$currPos += 2;
    } else {
      s0 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e35); }
    }
    if (s0 === peg$FAILED) {
      if (input.substr(peg$currPos, 2) === peg$c32) {
        s0 = peg$c32;
        peg$currPos += 2;
      } else {
        s0 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e36); }
      }
      if (s0 === peg$FAILED) {
        if (input.substr(peg$currPos, 2) === peg$c33) {
          s0 = peg$c33;
          peg$currPos += 2;
        } else {
          s0 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e37); }
        }
        if (s0 === peg$FAILED) {
          if (input.substr(peg$currPos, 2) === peg$c34) {
            s0 = peg$c34;
            peg$currPos += 2;
          } else {
            s0 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e38); }
          }
          if (s0 === peg$FAILED) {
            s0 = input.charAt(peg$currPos);
            if ((peg$charCode = s0.charCodeAt(0), peg$charCode === 60 || peg$charCode === 62)) {
              peg$currPos++;
            } else {
              s0 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e39); }
            }
            if (s0 === peg$FAILED) {
              s0 = peg$currPos;
              s1 = input.substr(peg$currPos, 8);
              if (s1.toLowerCase() === peg$c35) {
                peg$currPos += (8);
              } else {
                s1 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e40); }
              }
              if (s1 !== peg$FAILED) {
                s2 = peg$parseEnd();
                if (s2 !== peg$FAILED) {
                  peg$savedPos = s0;
                  s0 = peg$f26();
                } else {
                  peg$currPos = s0;
                  s0 = peg$FAILED;
                }
              } else {
                peg$currPos = s0;
                s0 = peg$FAILED;
              }
            }
          }
        }
      }
    }

    return s0;
  }

  function peg$parseValue() {
    let s0, s1, s2;

    peg$silentFails++;
    s0 = peg$parseText();
    if (s0 === peg$FAILED) {
      s0 = peg$parseNumber();
      if (s0 === peg$FAILED) {
        s0 = peg$parseReference();
        if (s0 === peg$FAILED) {
          s0 = peg$parseList();
          if (s0 === peg$FAILED) {
            s0 = peg$parseMap();
            if (s0 === peg$FAILED) {
              s0 = peg$currPos;
              if (input.substr(peg$currPos, 4) === peg$c36) {
                s1 = peg$c36;
                peg$currPos += 4;
              } else {
                s1 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e42); }
              }
              if (s1 === peg$FAILED) {
                if (input.substr(peg$currPos, 5) === peg$c37) {
                  s1 = peg$c37;
                  peg$currPos += 5;
                } else {
                  s1 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e43); }
                }
              }
              if (s1 !== peg$FAILED) {
                s2 = peg$parseEnd();
                if (s2 !== peg$FAILED) {
                  peg$savedPos = s0;
                  s0 = peg$f27();
                } else {
                  peg$currPos = s0;
                  s0 = peg$FAILED;
                }
              } else {
                peg$currPos = s0;
                s0 = peg$FAILED;
              }
              if (s0 === peg$FAILED) {
                s0 = peg$currPos;
                if (input.substr(peg$currPos, 4) === peg$c38) {
                  s1 = peg$c38;
                  peg$currPos += 4;
                } else {
                  s1 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e44); }
                }
                if (s1 !== peg$FAILED) {
                  s2 = peg$parseEnd();
                  if (s2 !== peg$FAILED) {
                    peg$savedPos = s0;
                    s0 = peg$f28();
                  } else {
                    peg$currPos = s0;
                    s0 = peg$FAILED;
                  }
                } else {
                  peg$currPos = s0;
                  s0 = peg$FAILED;
                }
              }
            }
          }
        }
      }
    }
    peg$silentFails--;
    if (s0 === peg$FAILED) {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e41); }
    }

    return s0;
  }

  function peg$parseReference() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    s1 = peg$parseName();
    if (s1 !== peg$FAILED) {
      s2 = peg$currPos;
      s3 = [];
      for (;;) {
        s4 = peg$currPos;
        if (input.charCodeAt(peg$currPos) === 46) {
          s5 = peg$c39;
          peg$currPos++;
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e45); }
        }
        if (s5 !== peg$FAILED) {
          s6 = peg$parseIdentifier();
          if (s6 !== peg$FAILED) {
            s5 = [s5, s6];
            s4 = s5;
          } else {
            peg$currPos = s4;
            s4 = peg$FAILED;
          }
        } else {
          peg$currPos = s4;
          s4 = peg$FAILED;
        }
        if (s4 === peg$FAILED) {
          s4 = peg$currPos;
          if (input.charCodeAt(peg$currPos) === 91) {
            s5 = peg$c40;
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e46); }
          }
          if (s5 !== peg$FAILED) {
            if (input.charCodeAt(peg$currPos) === 45) {
              s6 = peg$c41;
              peg$currPos++;
            } else {
              s6 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e47); }
            }
            if (s6 === peg$FAILED) {
              s6 = null;
            }
            s7 = [];
            for (;;) {
              s8 = input.charAt(peg$currPos);
              if ((peg$charCode = s8.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57))) {
                peg$currPos++;
              } else {
                s8 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e48); }
              }
              if (s8 === peg$FAILED) { break; }
              s7.push(s8);
            }
            if (s7.length < 1) {
              s7 = peg$FAILED;
            }
            if (s7 !== peg$FAILED) {
              if (input.charCodeAt(peg$currPos) === 93) {
                s8 = peg$c42;
                peg$currPos++;
              } else {
                s8 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e49); }
              }
              if (s8 !== peg$FAILED) {
                s5 = [s5, s6, s7, s8];
                s4 = s5;
              } else {
                peg$currPos = s4;
                s4 = peg$FAILED;
              }
            } else {
              peg$currPos = s4;
              s4 = peg$FAILED;
            }
          } else {
            peg$currPos = s4;
            s4 = peg$FAILED;
          }
        }
        if (s4 === peg$FAILED) { break; }
        s3.push(s4);
      }
      s2 = input.substring(s2, peg$currPos);
      peg$savedPos = s0;
      s0 = peg$f29(s1, s2);
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseName() {
    let s0, s1, s2, s3;

    peg$silentFails++;
    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 36) {
      s1 = peg$c43;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e51); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parseIdentifier();
      if (s2 === peg$FAILED) {
        s2 = peg$currPos;
        s3 = peg$parseText();
        if (s3 !== peg$FAILED) {
          peg$savedPos = s2;
          s3 = peg$f30(s3);
        }
        s2 = s3;
      }
      if (s2 !== peg$FAILED) {
        s0 = s2;
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    peg$silentFails--;
    if (s0 === peg$FAILED) {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e50); }
    }

    return s0;
  }

  function peg$parseList() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 91) {
      s1 = peg$c40;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e46); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      s3 = [];
      s4 = peg$parseValue();
      while (s4 !== peg$FAILED) {
        s3.push(s4);
        s4 = peg$currPos;
        s5 = peg$currPos;
        s6 = peg$parse_();
        if (input.charCodeAt(peg$currPos) === 44) {
          s7 = peg$c22;
          peg$currPos++;
        } else {
          s7 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e25); }
        }
        if (s7 !== peg$FAILED) {
          s8 = peg$parse_();
          s6 = [s6, s7, s8];
          s5 = s6;
        } else {
          peg$currPos = s5;
          s5 = peg$FAILED;
        }
        if (s5 !== peg$FAILED) {
          s5 = peg$parseValue();
          if (s5 === peg$FAILED) {
            peg$currPos = s4;
            s4 = peg$FAILED;
          } else {
            s4 = s5;
          }
        } else {
          s4 = s5;
        }
      }
      s4 = peg$parse_();
      s5 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 44) {
        s6 = peg$c22;
        peg$currPos++;
      } else {
        s6 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e25); }
      }
      if (s6 !== peg$FAILED) {
        s7 = peg$parse_();
        s6 = [s6, s7];
        s5 = s6;
      } else {
        peg$currPos = s5;
        s5 = peg$FAILED;
      }
      if (s5 === peg$FAILED) {
        s5 = null;
      }
      if (input.charCodeAt(peg$currPos) === 93) {
        s6 = peg$c42;
        peg$currPos++;
      } else {
        s6 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e49); }
      }
      if (s6 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f31(s3);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseMap() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 123) {
      s1 = peg$c8;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e9); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      s3 = [];
      s4 = peg$parseEntry();
      while (s4 !== peg$FAILED) {
        s3.push(s4);
        s4 = peg$currPos;
        s5 = peg$currPos;
        s6 = peg$parse_();
        if (input.charCodeAt(peg$currPos) === 44) {
          s7 = peg$c22;
          peg$currPos++;
        } else {
          s7 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e25); }
        }
        if (s7 !== peg$FAILED) {
          s8 = peg$parse_();
          s6 = [s6, s7, s8];
          s5 = s6;
        } else {
          peg$currPos = s5;
          s5 = peg$FAILED;
        }
        if (s5 !== peg$FAILED) {
          s5 = peg$parseEntry();
          if (s5 === peg$FAILED) {
            peg$currPos = s4;
            s4 = peg$FAILED;
          } else {
            s4 = s5;
          }
        } else {
          s4 = s5;
        }
      }
      s4 = peg$parse_();
      s5 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 44) {
        s6 = peg$c22;
        peg$currPos++;
      } else {
        s6 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e25); }
      }
      if (s6 !== peg$FAILED) {
        s7 = peg$parse_();
        s6 = [s6, s7];
        s5 = s6;
      } else {
        peg$currPos = s5;
        s5 = peg$FAILED;
      }
      if (s5 === peg$FAILED) {
        s5 = null;
      }
      if (input.charCodeAt(peg$currPos) === 125) {
        s6 = peg$c9;
        peg$currPos++;
      } else {
        s6 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e10); }
      }
      if (s6 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f32(s3);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseEntry() {
    let s0, s1, s2, s3, s4, s5;

    s0 = peg$currPos;
    s1 = peg$parseWord();
    if (s1 === peg$FAILED) {
      s1 = peg$parseText();
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$parse_();
      if (input.charCodeAt(peg$currPos) === 58) {
        s3 = peg$c2;
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e2); }
      }
      if (s3 !== peg$FAILED) {
        s4 = peg$parse_();
        s5 = peg$parseValue();
        if (s5 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f33(s1, s5);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseText() {
    let s0, s1, s2, s3, s4, s5, s6;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 3) === peg$c44) {
      s1 = peg$c44;
      peg$currPos += 3;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e52); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$currPos;
      s3 = [];
      for (;;) {
        s4 = peg$currPos;
        s5 = peg$currPos;
        peg$silentFails++;
        if (input.substr(peg$currPos, 3) === peg$c44) {
          s6 = peg$c44;
          peg$currPos += 3;
        } else {
          s6 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e52); }
        }
        peg$silentFails--;
        if (s6 === peg$FAILED) {
          s5 = undefined;
        } else {
          peg$currPos = s5;
          s5 = peg$FAILED;
        }
        if (s5 !== peg$FAILED) {
          if (input.length > peg$currPos) {
            s6 = input.charAt(peg$currPos);
            peg$currPos++;
          } else {
            s6 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e53); }
          }
          if (s6 !== peg$FAILED) {
            s5 = [s5, s6];
            s4 = s5;
          } else {
            peg$currPos = s4;
            s4 = peg$FAILED;
          }
        } else {
          peg$currPos = s4;
          s4 = peg$FAILED;
        }
        if (s4 === peg$FAILED) { break; }
        s3.push(s4);
      }
      s2 = input.substring(s2, peg$currPos);
      if (input.substr(peg$currPos, 3) === peg$c44) {
        s3 = peg$c44;
        peg$currPos += 3;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e52); }
      }
      if (s3 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f34(s2);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 34) {
        s1 = peg$c45;
        peg$currPos++;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e54); }
      }
      if (s1 !== peg$FAILED) {
        s2 = [];
        for (;;) {
          s3 = peg$currPos;
          s4 = [];
          for (;;) {
            s5 = input.charAt(peg$currPos);
            if (s5 !== "" && !(peg$charCode = s5.charCodeAt(0), peg$charCode === 34 || peg$charCode === 92 || peg$charCode === 10)) {
              peg$currPos++;
            } else {
              s5 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e55); }
            }
            if (s5 === peg$FAILED) { break; }
            s4.push(s5);
          }
          if (s4.length < 1) {
            s4 = peg$FAILED;
          }
          if (s4 !== peg$FAILED) {
            s3 = input.substring(s3, peg$currPos);
          } else {
            s3 = s4;
          }
          if (s3 === peg$FAILED) {
            s3 = peg$parseEscape();
          }
          if (s3 === peg$FAILED) { break; }
          s2.push(s3);
        }
        if (input.charCodeAt(peg$currPos) === 34) {
          s3 = peg$c45;
          peg$currPos++;
        } else {
          s3 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e54); }
        }
        if (s3 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f35(s2);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
      if (s0 === peg$FAILED) {
        s0 = peg$currPos;
        if (input.charCodeAt(peg$currPos) === 39) {
          s1 = peg$c46;
          peg$currPos++;
        } else {
          s1 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e56); }
        }
        if (s1 !== peg$FAILED) {
          s2 = [];
          for (;;) {
            s3 = peg$currPos;
            s4 = [];
            for (;;) {
              s5 = input.charAt(peg$currPos);
              if (s5 !== "" && !(peg$charCode = s5.charCodeAt(0), peg$charCode === 39 || peg$charCode === 92 || peg$charCode === 10)) {
                peg$currPos++;
              } else {
                s5 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e57); }
              }
              if (s5 === peg$FAILED) { break; }
              s4.push(s5);
            }
            if (s4.length < 1) {
              s4 = peg$FAILED;
            }
            if (s4 !== peg$FAILED) {
              s3 = input.substring(s3, peg$currPos);
            } else {
              s3 = s4;
            }
            if (s3 === peg$FAILED) {
              s3 = peg$parseEscape();
            }
            if (s3 === peg$FAILED) { break; }
            s2.push(s3);
          }
          if (input.charCodeAt(peg$currPos) === 39) {
            s3 = peg$c46;
            peg$currPos++;
          } else {
            s3 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e56); }
          }
          if (s3 !== peg$FAILED) {
            peg$savedPos = s0;
            s0 = peg$f36(s2);
          } else {
            peg$currPos = s0;
            s0 = peg$FAILED;
          }
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      }
    }

    return s0;
  }

  function peg$parseEscape() {
    let s0, s1, s2, s3, s4, s5;

    s0 = peg$currPos;
    if (input.substr(peg$currPos, 2) === peg$c47) {
      s1 = peg$c47;
      peg$currPos += 2;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e58); }
    }
    if (s1 !== peg$FAILED) {
      s2 = peg$currPos;
      s3 = peg$currPos;
      s4 = [];
      s5 = input.charAt(peg$currPos);
      if ((peg$charCode = s5.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57) || (peg$charCode >= 97 && peg$charCode <= 102) || (peg$charCode >= 65 && peg$charCode <= 70))) {
        peg$currPos++;
      } else {
        s5 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e59); }
      }
      while (s5 !== peg$FAILED) {
        s4.push(s5);
        if (s4.length >= 4) {
          s5 = peg$FAILED;
        } else {
          s5 = input.charAt(peg$currPos);
          if ((peg$charCode = s5.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57) || (peg$charCode >= 97 && peg$charCode <= 102) || (peg$charCode >= 65 && peg$charCode <= 70))) {
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e59); }
          }
        }
      }
      if (s4.length < 4) {
        peg$currPos = s3;
        s3 = peg$FAILED;
      } else {
        s3 = s4;
      }
      if (s3 !== peg$FAILED) {
        s2 = input.substring(s2, peg$currPos);
      } else {
        s2 = s3;
      }
      if (s2 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f37(s2);
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }
    if (s0 === peg$FAILED) {
      s0 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 92) {
        s1 = peg$c48;
        peg$currPos++;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e60); }
      }
      if (s1 !== peg$FAILED) {
        if (input.length > peg$currPos) {
          s2 = input.charAt(peg$currPos);
          peg$currPos++;
        } else {
          s2 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e53); }
        }
        if (s2 !== peg$FAILED) {
          peg$savedPos = s0;
          s0 = peg$f38(s2);
        } else {
          peg$currPos = s0;
          s0 = peg$FAILED;
        }
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    }

    return s0;
  }

  function peg$parseNumber() {
    let s0, s1, s2, s3, s4, s5, s6, s7, s8;

    s0 = peg$currPos;
    if (input.charCodeAt(peg$currPos) === 45) {
      s1 = peg$c41;
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e47); }
    }
    if (s1 === peg$FAILED) {
      s1 = null;
    }
    if (input.charCodeAt(peg$currPos) === 48) {
      s2 = peg$c49;
      peg$currPos++;
    } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e61); }
    }
    if (s2 === peg$FAILED) {
      s2 = peg$currPos;
      s3 = input.charAt(peg$currPos);
      if ((peg$charCode = s3.charCodeAt(0), (peg$charCode >= 49 && peg$charCode <= 57))) {
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e62); }
      }
      if (s3 !== peg$FAILED) {
        s4 = [];
        for (;;) {
          s5 = input.charAt(peg$currPos);
          if ((peg$charCode = s5.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57))) {
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e48); }
          }
          if (s5 === peg$FAILED) { break; }
          s4.push(s5);
        }
        s3 = [s3, s4];
        s2 = s3;
      } else {
        peg$currPos = s2;
        s2 = peg$FAILED;
      }
    }
    if (s2 !== peg$FAILED) {
      s3 = peg$currPos;
      if (input.charCodeAt(peg$currPos) === 46) {
        s4 = peg$c39;
        peg$currPos++;
      } else {
        s4 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e45); }
      }
      if (s4 !== peg$FAILED) {
        s5 = [];
        for (;;) {
          s6 = input.charAt(peg$currPos);
          if ((peg$charCode = s6.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57))) {
            peg$currPos++;
          } else {
            s6 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e48); }
          }
          if (s6 === peg$FAILED) { break; }
          s5.push(s6);
        }
        if (s5.length < 1) {
          s5 = peg$FAILED;
        }
        if (s5 !== peg$FAILED) {
          s4 = [s4, s5];
          s3 = s4;
        } else {
          peg$currPos = s3;
          s3 = peg$FAILED;
        }
      } else {
        peg$currPos = s3;
        s3 = peg$FAILED;
      }
      if (s3 === peg$FAILED) {
        s3 = null;
      }
      s4 = peg$currPos;
      s5 = input.charAt(peg$currPos);
      if ((peg$charCode = s5.charCodeAt(0), peg$charCode === 101 || peg$charCode === 69)) {
        peg$currPos++;
      } else {
        s5 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e63); }
      }
      if (s5 !== peg$FAILED) {
        s6 = input.charAt(peg$currPos);
        if ((peg$charCode = s6.charCodeAt(0), peg$charCode === 45 || peg$charCode === 43)) {
          peg$currPos++;
        } else {
          s6 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e64); }
        }
        if (s6 === peg$FAILED) {
          s6 = null;
        }
        s7 = [];
        for (;;) {
          s8 = input.charAt(peg$currPos);
          if ((peg$charCode = s8.charCodeAt(0), (peg$charCode >= 48 && peg$charCode <= 57))) {
            peg$currPos++;
          } else {
            s8 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e48); }
          }
          if (s8 === peg$FAILED) { break; }
          s7.push(s8);
        }
        if (s7.length < 1) {
          s7 = peg$FAILED;
        }
        if (s7 !== peg$FAILED) {
          s5 = [s5, s6, s7];
          s4 = s5;
        } else {
          peg$currPos = s4;
          s4 = peg$FAILED;
        }
      } else {
        peg$currPos = s4;
        s4 = peg$FAILED;
      }
      if (s4 === peg$FAILED) {
        s4 = null;
      }
      s5 = peg$parseEnd();
      if (s5 !== peg$FAILED) {
        peg$savedPos = s0;
        s0 = peg$f39();
      } else {
        peg$currPos = s0;
        s0 = peg$FAILED;
      }
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parseWord() {
    let s0, s1;

    s0 = peg$currPos;
    s1 = peg$parseIdentifier();
    if (s1 !== peg$FAILED) {
      peg$savedPos = s0;
      s1 = peg$f40();
    }
    s0 = s1;

    return s0;
  }

  function peg$parseIdentifier() {
    let s0, s1, s2, s3, s4;

    s0 = peg$currPos;
    s1 = peg$currPos;
    s2 = input.charAt(peg$currPos);
    if ((peg$charCode = s2.charCodeAt(0), (peg$charCode >= 65 && peg$charCode <= 90) || (peg$charCode >= 97 && peg$charCode <= 122) || peg$charCode === 95)) {
      peg$currPos++;
    } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e65); }
    }
    if (s2 !== peg$FAILED) {
      s3 = [];
      for (;;) {
        s4 = input.charAt(peg$currPos);
        if ((peg$charCode = s4.charCodeAt(0), (peg$charCode >= 65 && peg$charCode <= 90) || (peg$charCode >= 97 && peg$charCode <= 122) || (peg$charCode >= 48 && peg$charCode <= 57) || peg$charCode === 95)) {
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e20); }
        }
        if (s4 === peg$FAILED) { break; }
        s3.push(s4);
      }
      s2 = [s2, s3];
      s1 = s2;
    } else {
      peg$currPos = s1;
      s1 = peg$FAILED;
    }
    if (s1 !== peg$FAILED) {
      s0 = input.substring(s0, peg$currPos);
    } else {
      s0 = s1;
    }

    return s0;
  }

  function peg$parseEnd() {
    let s0, s1;

    s0 = peg$currPos;
    peg$silentFails++;
    s1 = input.charAt(peg$currPos);
    if ((peg$charCode = s1.charCodeAt(0), (peg$charCode >= 65 && peg$charCode <= 90) || (peg$charCode >= 97 && peg$charCode <= 122) || (peg$charCode >= 48 && peg$charCode <= 57) || peg$charCode === 95)) {
      peg$currPos++;
    } else {
      s1 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e20); }
    }
    peg$silentFails--;
    if (s1 === peg$FAILED) {
      s0 = undefined;
    } else {
      peg$currPos = s0;
      s0 = peg$FAILED;
    }

    return s0;
  }

  function peg$parse_() {
    let s0, s1, s2, s3, s4;

    peg$silentFails++;
    s0 = [];
    for (;;) {
      s1 = input.charAt(peg$currPos);
      if ((peg$charCode = s1.charCodeAt(0), peg$charCode === 32 || peg$charCode === 9 || peg$charCode === 13 || peg$charCode === 10 || peg$charCode === 65279)) {
        peg$currPos++;
      } else {
        s1 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e66); }
      }
      if (s1 === peg$FAILED) {
        s1 = peg$currPos;
        if (input.charCodeAt(peg$currPos) === 35) {
          s2 = peg$c50;
          peg$currPos++;
        } else {
          s2 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e67); }
        }
        if (s2 !== peg$FAILED) {
          s3 = [];
          for (;;) {
            s4 = input.charAt(peg$currPos);
            if (s4 !== "" && !(peg$charCode = s4.charCodeAt(0), peg$charCode === 10)) {
              peg$currPos++;
            } else {
              s4 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e68); }
            }
            if (s4 === peg$FAILED) { break; }
            s3.push(s4);
          }
          s2 = [s2, s3];
          s1 = s2;
        } else {
          peg$currPos = s1;
          s1 = peg$FAILED;
        }
      }
      if (s1 === peg$FAILED) { break; }
      s0.push(s1);
    }
    peg$silentFails--;

    return s0;
  }


  const span = () => ({ start: range().start, end: range().end });
  const scalar = (value, text, more) => ({ kind: 'scalar', value, text, at: span(), ...more });
  const joined = (kind, first, rest) => (rest.length > 0 ? { kind, operands: [first, ...rest] } : first);
  const ESCAPES = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', '"': '"', "'": "'", '\\': '\\', '/': '/' };

  peg$result = peg$startRuleFunction();

  const peg$success = (peg$result !== peg$FAILED && peg$currPos === input.length);
  function peg$throw() {
    if (peg$result !== peg$FAILED && peg$currPos < input.length) {
      peg$fail(peg$endExpectation());
    }

    throw peg$buildStructuredError(
      peg$maxFailExpected,
      peg$maxFailPos < input.length ? peg$getUnicode(peg$maxFailPos) : null,
      peg$maxFailPos < input.length
        ? peg$computeLocation(peg$maxFailPos, peg$maxFailPos + 1)
        : peg$computeLocation(peg$maxFailPos, peg$maxFailPos)
    );
  }
  if (options.peg$library) {
    return /** @type {any} */ ({
      peg$result,
      peg$currPos,
      peg$FAILED,
      peg$maxFailExpected,
      peg$maxFailPos,
      peg$success,
      peg$throw: peg$success ? undefined : peg$throw,
    });
  }
  if (peg$success) {
    return peg$result;
  } else {
    peg$throw();
  }
}

const peg$allowedStartRules = (/* unused pure expression or super */ null && ([
  "Plan"
]));



;// CONCATENATED MODULE: ./src/parse/ltp/parse-ltp.ts









const VERBS = new Map(Object.entries({ search: 'WEB_SEARCH', fetch: 'FETCH_PAGE', exec: 'EXEC_CODE', respond: 'RESPOND' }));
function parse_ltp_syntaxOf(text) {
    try {
        return peg$parse(text);
    }
    catch (error) {
        if (error instanceof RangeError)
            throw pastLimit(limits/* LIMITS */.b.nesting, 'nested level', diagnostic/* FILE_START */.WS);
        const { message, location } = error;
        if (!location)
            throw error;
        throw new Refusal({
            code: 'SYNTAX_ERROR',
            message: `This is not valid LTP. ${message}`,
            at: { start: location.start.offset, end: location.end.offset },
        });
    }
}
/** Turns the written statements into steps and the flow round them. */
class Lowering {
    steps = [];
    faults = [];
    ids = new Set();
    handler(written) {
        const { retries, then } = written ?? {};
        const amount = Number(retries?.value ?? 0);
        if (retries && !(Number.isInteger(amount) && amount >= 1 && amount <= limits/* LIMITS */.b.retries)) {
            this.faults.push({
                code: 'FLOW_INVALID',
                message: `@RETRY takes a whole number from 1 to ${limits/* LIMITS */.b.retries}.`,
                at: retries.at,
            });
        }
        if (then?.kind === 'terminate' && then.message)
            checkTree(then.message);
        return written ? { retries: amount, then: then ?? undefined } : undefined;
    }
    step(id, { operation, args, argsAt, output, cast, forEach, at }) {
        const params = args.flatMap(({ key, keyAt, value }) => (key === undefined ? [] : [{ key, keyAt: keyAt, value }]));
        const positional = args.filter(({ key }) => key === undefined).map(({ value }) => value);
        const values = [{ kind: 'map', entries: params, at }, ...positional, ...(forEach ? [forEach.over] : [])];
        values.forEach((value) => checkTree(value));
        const type = CASTS.find((known) => known === cast?.text);
        if (cast && !type)
            this.faults.push({
                code: 'FLOW_INVALID',
                message: `There is no cast to ${(0,wording/* quote */.hD)(cast.text)}.`,
                hint: (0,wording/* suggest */.ZA)(cast.text, CASTS, 'casts'),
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
    condition(condition, at, depth = 0) {
        checkNesting(depth, at);
        if (condition.kind === 'test')
            condition.values.forEach((value) => checkTree(value));
        else
            condition.operands.forEach((operand) => this.condition(operand, at, depth + 1));
    }
    statements(all, unnamed, depth) {
        return all.map((written) => {
            const { at } = written;
            let id = written.id ?? unnamed;
            checkNesting(depth, at);
            if (this.ids.size === limits/* LIMITS */.b.steps)
                throw pastLimit(limits/* LIMITS */.b.steps, 'step', at);
            if (this.ids.has(id))
                this.faults.push({ code: 'DUPLICATE_ID', message: `Two steps have the id ${(0,wording/* quote */.hD)(id)}.`, at });
            if (this.ids.has(id))
                id = `${id} (${this.ids.size})`;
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
                case 'parallel':
                    return {
                        ...written,
                        id,
                        body: this.statements(written.body, id, depth + 1),
                        onFail: this.handler(written.onFail),
                    };
                default:
                    if (written.kind === 'terminate' && written.message)
                        checkTree(written.message);
                    return { ...written, id };
            }
        });
    }
}
function parseLtp({ text }) {
    try {
        checkText(text);
        const { header: written, statements } = parse_ltp_syntaxOf(text);
        const header = written ?? { kind: 'map', entries: [], at: diagnostic/* FILE_START */.WS };
        checkTree(header);
        const lowering = new Lowering();
        const flow = lowering.statements(statements, '', 0);
        const { steps, faults } = lowering;
        if (!allStatements(flow).some(({ kind }) => kind === 'step'))
            faults.push({ code: 'PLAN_INVALID', message: 'A plan needs at least one step.', at: diagnostic/* FILE_START */.WS });
        refuseOtherKeys(header, HEADER_KEYS, 'PLAN_START', faults);
        return { plan: { ...readHeader(header, faults), steps, flow }, faults };
    }
    catch (error) {
        if (error instanceof Refusal)
            return { faults: [error.fault] };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/parse/parse-plan.ts












const parse_plan_KEYS = ['$schema', 'nodes', 'edges', 'parameters', ...HEADER_KEYS];
function readGraph(tree) {
    const faults = [];
    refuseOtherKeys(tree, parse_plan_KEYS, 'A plan', faults);
    const items = shape_itemsOf(field(tree, 'nodes'), '`nodes`', faults);
    if (items.length > limits/* LIMITS */.b.steps)
        return { faults: [pastLimit(limits/* LIMITS */.b.steps, 'step', items[limits/* LIMITS */.b.steps].at).fault] };
    if (items.length === 0)
        faults.push({ code: 'PLAN_INVALID', message: 'A plan needs `nodes`: a list of at least one step.', at: tree.at });
    const nodes = new GraphNodes(items, faults);
    nodes.attachParameters(field(tree, 'parameters'), faults);
    const touched = attachEdges(shape_itemsOf(field(tree, 'edges'), '`edges`', faults), nodes, faults);
    const all = nodes.all;
    for (const { id, at } of all.length > 1 ? all : []) {
        if (!touched.has(id))
            faults.push({
                code: 'ORPHAN_NODE',
                message: `No edge touches ${(0,wording/* quote */.hD)(id)}.`,
                hint: 'Connect it or remove it.',
                at,
            });
    }
    return { plan: { ...readHeader(tree, faults), steps: inRunningOrder(all, faults) }, faults };
}
function parsePlan(source) {
    if (syntaxOf(source.file) === 'ltp')
        return parseLtp(source);
    const { tree, fault } = parseDocument(source);
    return tree ? readGraph(tree) : { faults: [fault] };
}

;// CONCATENATED MODULE: ./src/plan/layout.ts
function prefixed(prefix, code) {
    return typeof code === 'string' ? prefix + code : { ...code, open: prefix + code.open };
}
function flat(code) {
    return typeof code === 'string' ? code : code.open + code.items.map(flat).join(code.isChain ? '' : ', ') + code.close;
}
function layOut(code, style, margin = '') {
    const line = margin + flat(code);
    if (typeof code === 'string' || code.items.length === 0 || line.length < style.width)
        return line;
    const lines = code.items.map((item) => layOut(item, style, margin + style.indent));
    if (code.isChain)
        return `${margin}${code.open}(\n${lines.join('\n')}\n${margin})${code.close}`;
    const items = lines.join(',\n');
    return `${margin}${code.open}\n${items}${style.trailingComma ? ',' : ''}\n${margin}${code.close}`;
}

;// CONCATENATED MODULE: ./src/plan/print-json.ts


const STYLE = { width: 110, indent: '  ', trailingComma: false };
function object(members) {
    return { open: '{', items: members.map(([key, value]) => prefixed(`${JSON.stringify(key)}: `, value)), close: '}' };
}
function entriesCode(entries) {
    return object(entries.map(({ key, value }) => [key, treeCode(value)]));
}
function treeCode(tree) {
    if (tree.kind === 'scalar')
        return jsonOf(tree);
    return tree.kind === 'list' ? { open: '[', items: tree.items.map(treeCode), close: ']' } : entriesCode(tree.entries);
}
function section(key, open, items, close) {
    const lines = items.map((item) => layOut(item, STYLE, '    ')).join(',\n');
    return `  "${key}": ${open}${lines && `\n${lines}\n  `}${close}`;
}
const print_json_text = JSON.stringify;
function variableCode({ name, type, env, secret, description, default: fallback }) {
    const stated = Object.entries({ type, env, secret: secret || undefined, description }).filter(([, value]) => value !== undefined);
    return prefixed(`${print_json_text(name)}: `, object([
        ...stated.map(([key, value]) => [key, print_json_text(value)]),
        ...(fallback ? [['default', jsonOf(fallback)]] : []),
    ]));
}
/** What a plan has besides its steps, as members of an object. */
function headerMembers({ description, taskDigest, origin, variables, flags, glueCode }) {
    const words = Object.entries({ description, task_digest: taskDigest, origin, glue_code: glueCode?.text });
    return [
        ...words.flatMap(([key, value]) => (value ? [`"${key}": ${print_json_text(value)}`] : [])),
        ...(variables.length > 0 ? [{ open: '"variables": {', items: variables.map(variableCode), close: '}' }] : []),
        ...(flags.length > 0 ? [{ open: '"flags": [', items: flags.map(jsonOf), close: ']' }] : []),
    ];
}
/** The paper's JSON shape, with a line for each node and edge so that a change is a small diff. */
function printJson(plan) {
    const params = ({ id, params: entries }) => prefixed(`${print_json_text(id)}: `, entriesCode(entries));
    const sections = [
        ...headerMembers(plan).map((member) => layOut(member, STYLE, STYLE.indent)),
        section('nodes', '[', plan.steps.map(({ id, node }) => `{"id": ${print_json_text(id)}, "type": ${print_json_text(node)}}`), ']'),
        section('edges', '[', plan.steps.flatMap(({ id, inputs }) => inputs.map(({ name }) => `[${print_json_text(name)}, ${print_json_text(id)}]`)), ']'),
        section('parameters', '{', plan.steps.filter((step) => step.params.length > 0).map(params), '}'),
    ];
    return `{\n${sections.join(',\n')}\n}\n`;
}

;// CONCATENATED MODULE: ./src/plan/print-ltp.ts




const print_ltp_STYLE = { width: 120, indent: '  ', trailingComma: false };
/** In single quotes, `$name` is plain text, as it is in JSON. */
function print_ltp_literal(text) {
    const quoted = JSON.stringify(text);
    return /\$[A-Za-z_]/.test(text)
        ? `'${quoted.slice(1, -1).replace(/\\.|'/g, (sign) => (sign === "'" ? "\\'" : sign))}'`
        : quoted;
}
const word = (text) => (/^[A-Za-z_]\w*$/.test(text) ? text : print_ltp_literal(text));
function value(tree) {
    if (tree.kind === 'list')
        return { open: '[', items: tree.items.map(value), close: ']' };
    if (tree.kind === 'map')
        return {
            open: '{',
            items: tree.entries.map(({ key, value: inner }) => prefixed(`${word(key)}: `, value(inner))),
            close: '}',
        };
    if (typeof tree.value !== 'string' || tree.reference === 'inside')
        return jsonOf(tree);
    if (!tree.reference)
        return print_ltp_literal(tree.text);
    return `$${tree.reference === 'name' ? word(tree.text.slice(2, -1)) : tree.text.slice(2, -1)}`;
}
const inline = (tree) => layOut(value(tree), { ...print_ltp_STYLE, width: Infinity });
function printCondition(condition, isInner = false) {
    if (condition.kind === 'test') {
        const [left, right] = condition.values.map(inline);
        return [left, condition.operator !== 'TRUE' && condition.operator, right].filter(Boolean).join(' ');
    }
    const operands = condition.operands.map((operand) => printCondition(operand, true));
    if (condition.kind === 'not')
        return `NOT ${operands[0]}`;
    return operands.join(` ${condition.kind.toUpperCase()} `).replace(/^[^]*$/, isInner ? '($&)' : '$&');
}
function printJump(jump) {
    if (jump.kind === 'goto')
        return `GOTO ${word(jump.target)}`;
    return jump.kind === 'replan' ? 'RE-PLAN' : `TERMINATE${jump.message ? ` (${inline(jump.message)})` : ''}`;
}
function printHandler(handler) {
    return handler
        ? ` ON_FAIL ${[handler.retries > 0 && `@RETRY(${handler.retries})`, handler.then && printJump(handler.then)].filter(Boolean).join(' ')}`
        : '';
}
function printCall({ node, inputs, positional = [], params, output, cast, forEach }) {
    const loop = forEach ? `?FOREACH ($${word(forEach.item)} IN ${inline(forEach.over)}) THEN ` : '';
    const items = [
        ...inputs.map(({ name }) => `$${word(name)}`),
        ...positional.map(value),
        ...params.map(({ key, value: one }) => prefixed(`${key}=`, value(one))),
    ];
    return {
        open: `${loop}@${snakeCase(node).toUpperCase()} (`,
        items,
        close: `) > $${word(output)}${cast ? `:${cast}` : ''}`,
    };
}
/** A statement on one line, without the blocks inside it. */
function printControl(statement) {
    if (statement.kind === 'if')
        return `?IF (${printCondition(statement.condition)})`;
    return statement.kind === 'step' || statement.kind === 'parallel'
        ? printHandler(statement.onFail).trim()
        : printJump(statement);
}
function printLtp(plan) {
    const steps = new Map(plan.steps.map((step) => [step.id, step]));
    const block = (statements, margin) => `{\n${lines(statements, margin + print_ltp_STYLE.indent)}${margin}}`;
    function print(statement, margin) {
        const label = `${word(statement.id)}: `;
        if (statement.kind === 'step') {
            const call = printCall(steps.get(statement.id));
            return layOut({ ...call, open: label + call.open, close: call.close + printHandler(statement.onFail) }, print_ltp_STYLE, margin);
        }
        if (statement.kind === 'parallel')
            return `${margin}${label}@PARALLEL ${block(statement.body, margin)}${printHandler(statement.onFail)}`;
        if (statement.kind !== 'if')
            return margin + label + printJump(statement);
        return `${margin}${label}${printControl(statement)} THEN ${block(statement.then, margin)}${statement.otherwise.length > 0 ? ` ELSE ${block(statement.otherwise, margin)}` : ''}`;
    }
    const lines = (statements, margin) => statements.map((statement) => `${print(statement, margin)}\n`).join('');
    const header = headerMembers(plan);
    const start = header.length > 0 ? layOut({ open: 'PLAN_START {', items: header, close: '}' }, print_ltp_STYLE) : 'PLAN_START';
    return `${start}\n${lines(plan.flow ?? plan.steps.map(({ id, at }) => ({ kind: 'step', id, at })), '')}PLAN_END\n`;
}

;// CONCATENATED MODULE: ./src/planner/reply.ts









const STEP_KEYS = ['node', 'id', 'inputs', 'options'];
function scalars(tree) {
    return (tree?.kind === 'list' ? tree.items : tree ? [tree] : []).filter((item) => item.kind === 'scalar' && !isNull(item));
}
/** Undoes what strict mode asks for: lists of names and values become maps again, and nulls go. */
function relaxed(tree, schema = {}) {
    const values = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
    if (tree.kind === 'list' && values && tree.items.every((item) => field(item, 'name') && field(item, 'value'))) {
        const entries = tree.items.map((item) => ({
            key: textOf(field(item, 'name')) ?? '',
            keyAt: item.at,
            value: relaxed(field(item, 'value'), values),
        }));
        return { kind: 'map', entries, at: tree.at };
    }
    if (tree.kind === 'list')
        return schema.many ? { ...tree, items: tree.items.map((item) => relaxed(item, schema)) } : tree;
    if (tree.kind !== 'map' || !schema.properties)
        return tree;
    return {
        ...tree,
        entries: tree.entries
            .filter(({ value }) => !isNull(value))
            .map((entry) => ({ ...entry, value: relaxed(entry.value, schema.properties[entry.key]) })),
    };
}
/** A step's keys, with those under `options` among them. */
function flattened(item) {
    const options = field(item, 'options');
    const maps = [item, ...(options?.kind === 'list' ? options.items : options ? [options] : [])];
    const entries = new Map(maps.flatMap((map) => (map.kind === 'map' ? map.entries : [])).map((entry) => [entry.key, entry]));
    return { kind: 'map', entries: [...entries.values()], at: item.at };
}
/** A list of steps, where each takes those before it unless it says otherwise. Steps of the earlier plan keep their ids. */
function chain(items, registry, earlier) {
    const taken = new Set(items.map((item) => textOf(field(item, 'id'))));
    const steps = [];
    for (const item of items) {
        const { at } = item;
        const node = textOf(field(item, 'node')) ?? '';
        const declaration = registry.node(node);
        let id = textOf(field(item, 'id')) || earlier.find((step) => step.node === node && !taken.has(step.id))?.id;
        for (let number = 1; !id; number += 1) {
            const candidate = (snakeCase(node) || 'step') + (number > 1 ? `_${number}` : '');
            if (!taken.has(candidate))
                id = candidate;
        }
        taken.add(id);
        const named = scalars(field(item, 'inputs')).map(({ text }) => text);
        const loose = steps.filter((step) => !steps.some(({ inputs }) => inputs.some(({ name }) => name === step.id)));
        // A reader comes after a step that writes the very file that it reads.
        const path = textOf(field(item, 'file_path') ?? field(item, 'db_path'));
        const writer = loose.findLast(({ params }) => params.some(({ key, value }) => ['output_path', 'db_path'].includes(key) && textOf(value) === path));
        const implied = declaration?.input.min === 0 && writer
            ? [writer]
            : loose.slice(Math.max(0, loose.length - (declaration?.input.min ?? 1)));
        const sources = named.length > 0 ? named : implied.map((step) => step.id);
        const whole = relaxed(item, { properties: declaration?.parameters ?? {} });
        const params = whole.kind === 'map' ? whole.entries.filter(({ key }) => !STEP_KEYS.includes(key)) : [];
        steps.push({
            id,
            output: id,
            node,
            at,
            nodeAt: at,
            paramsAt: at,
            params,
            inputs: sources.map((name) => ({ name, at })),
        });
    }
    return steps;
}
/** A model does not choose which of the environment's variables a plan reads, and brings no code that would run unconfined. */
function writtenPlan(source, earlier) {
    const { plan, faults } = parsePlan(source);
    // Printing what was read would drop a dangling edge or stray parameters, and so hide the fault.
    const lost = faults.find(({ code }) => code !== 'ORPHAN_NODE' && code !== 'CYCLE_DETECTED');
    if (!plan || lost)
        return `The plan cannot be read. ${lost?.message}`;
    if (plan.glueCode)
        return 'The plan has glue_code, which only a person may write.';
    return { ...plan, variables: earlier?.variables ?? [] };
}
function codeIn({ steps }) {
    const running = steps.filter(({ node }) => node.replace('_', '').toLowerCase() === 'execcode');
    return running
        .flatMap(({ params, positional = [] }) => [...positional, ...params.map(({ value }) => value)])
        .map(jsonOf);
}
function planInReply(reply, registry, earlier) {
    const plan = readReply(reply, registry, earlier);
    const known = earlier ? codeIn(earlier) : [];
    return typeof plan !== 'string' && codeIn(plan).some((code) => !known.includes(code))
        ? 'The plan has new code for EXEC_CODE, which only a person may write.'
        : plan;
}
/** The plan in a reply, or why there is none. A reply in the paper's shape is taken too. */
function readReply(reply, registry, earlier) {
    const ltp = /^PLAN_START\b[^]*^PLAN_END|^\s*S\d+:[^]*/m.exec(unfenced(reply))?.[0];
    if (ltp)
        return writtenPlan({ file: 'reply.ltp', text: ltp }, earlier);
    const source = { file: 'reply.json', text: jsonIn(reply) };
    const { tree, fault } = parseDocument(source);
    if (!tree)
        return `The reply holds no plan. ${fault.message} It began: ${(0,wording/* quote */.hD)(reply)}`;
    const list = field(tree, 'steps');
    if (list?.kind === 'list') {
        const lines = list.items.flatMap((item) => scalars(field(item, 'lines'))).map(({ text }) => text);
        if (lines.length > 0)
            return writtenPlan({ file: 'reply.ltp', text: lines.join('\n') }, earlier);
        const items = list.items.map(flattened);
        const missing = items.filter((item) => textOf(field(item, 'node')) === 'Missing');
        const flags = missing
            .map((item) => `MISSING_NODE: ${textOf(field(item, 'does')) ?? ''}`)
            .map((text) => ({ kind: 'scalar', value: text, text, at: diagnostic/* FILE_START */.WS }));
        const steps = chain(items.filter((item) => !missing.includes(item)), registry, earlier?.steps ?? []);
        return { steps, variables: earlier?.variables ?? [], flags: [...flags, ...scalars(field(tree, 'flags'))] };
    }
    return writtenPlan(source, earlier);
}
/** A plan in the form that replies take. */
function asReply(plan, registry, withIds) {
    const { steps, flow } = plan;
    if (flow)
        return printLtp({ steps, flow, variables: [], flags: [] });
    const pair = ({ key, value }) => `${JSON.stringify(key)}:${jsonOf(value)}`;
    const printed = steps.map(({ id, node, params, inputs }, index) => {
        const declaration = registry.node(node);
        const main = declaration ? mainParameters(declaration).flat() : [];
        const isChained = inputs.length === 0 || (inputs.length === 1 && inputs[0].name === steps[index - 1]?.id);
        const isNamed = withIds ||
            steps.some((other, place) => other.inputs.some(({ name }) => name === id) && (place !== index + 1 || other.inputs.length > 1));
        const options = [
            ...params.filter(({ key }) => !main.includes(key)).map(pair),
            ...(isNamed ? [`"id":${JSON.stringify(id)}`] : []),
            ...(isChained ? [] : [`"inputs":${JSON.stringify(inputs.map(({ name }) => name))}`]),
        ];
        const more = options.length > 0 ? [`"options":[${options.map((one) => `{${one}}`).join(',')}]`] : [];
        return `{${[`"node":${JSON.stringify(node)}`, ...params.filter(({ key }) => main.includes(key)).map(pair), ...more].join(',')}}`;
    });
    return `{"steps":[${printed.join(',')}]}`;
}

;// CONCATENATED MODULE: ./src/compile/python.ts

const python_STYLE = { width: 110, indent: '    ', trailingComma: true };
const KEYWORDS = new Set(`and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/));
/** Characters that a reviewer would not see, or that would reorder the line on screen. */
const INVISIBLE = /[\u007f-\u00a0\u00ad\u061c\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\ufeff]/g;
/** The only way that a user's text gets into app.py. JSON's escapes are Python's too. */
function pyString(text) {
    return JSON.stringify(text).replace(INVISIBLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function pyScalar({ value, text }) {
    if (value === null)
        return 'None';
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return typeof value === 'string' ? pyString(value) : text;
}
function pyCall(name, items) {
    return { open: `${name}(`, items, close: ')' };
}
function pyList(items) {
    return { open: '[', items, close: ']' };
}
function pyDict(entries) {
    return { open: '{', items: entries.map(([key, value]) => prefixed(`${pyString(key)}: `, value)), close: '}' };
}
/** Hands out readable variable names that differ from each other and from the names already in use. */
function namer(reserved) {
    const taken = new Set([...KEYWORDS, ...reserved, 'l']);
    return (wanted) => {
        const plain = wanted
            .replace(/[^a-z\d]+/gi, '_')
            .replace(/^_|_$/g, '')
            .slice(0, 60);
        const base = /^[a-z]/.test(plain) ? plain : `step_${plain}`;
        let name = taken.has(base) ? `${base}_out` : base;
        for (let number = 2; taken.has(name); number += 1)
            name = `${base}_${number}`;
        taken.add(name);
        return name;
    };
}

;// CONCATENATED MODULE: ./src/planner/write-node.ts








const NAMING = record({ name: { type: 'string' }, does: { type: 'string' } });
/** The model writes plain Python on rows; the wrapper that makes it a node is ours. */
function nodeWith(registry, name, file, code) {
    const stem = snakeCase(name);
    const template = `import polars as pl

from support.foreign import through_rows

${code.trim()}


def ${stem}(table: pl.LazyFrame) -> pl.DataFrame:
    return through_rows(table, ${stem}_rows)
`;
    const declaration = readNode(name, file, { code: template, isUntrusted: true });
    return {
        name,
        files: [
            { path: `registry/${name}.yaml`, content: (0,dist/* stringify */.As)(file) },
            { path: `templates/${stem}.py`, content: template },
        ],
        registry: {
            ...registry,
            names: [...registry.names, name],
            node: (wanted) => (wanted === name ? declaration : registry.node(wanted)),
        },
    };
}
/** A valid plan that only waits for the node's code, since no code can mend another. Undefined if it passes without. */
async function planAround({ name, registry }, conversation, trials, dialogue) {
    trials.rules = { ...trials.rules, registry };
    const messages = [
        ...conversation,
        user(`There is now one more node:\n${describeNode(registry.node(name))}`, 'Write the plan again, with it in place of the missing part.'),
    ];
    for (let repairs = 0; repairs <= MOST_REPAIRS; repairs += 1) {
        const plan = await dialogue.ask(messages, { schema: replySchema(registry) });
        const { failure, runs } = await trials.attempt(plan);
        if (!failure)
            return undefined;
        if (runs.length > 0)
            return plan;
        messages.push(assistant(plan), repairRequest(failure.text));
    }
    throw new Stop('The plan around the missing node is not valid.');
}
/** Writes the one function that the registry lacks, and tries it inside the plan, in the sandbox. */
async function writeNode(conversation, statement, seen, trials, dialogue, found) {
    const { registry } = trials.rules;
    const naming = await dialogue.askFor([
        ...conversation,
        user('A new node will be written for the missing part. It takes one table and gives one. Reply as {"name":"ItsNameInCamelCase","does":"one sentence, naming the columns that it reads and adds"}.'),
    ], NAMING);
    const name = String(naming?.name);
    if (!/^[A-Z][A-Za-z\d]{2,40}$/.test(name) || registry.node(name) || KEYWORDS.has(snakeCase(name)))
        throw new Stop('The model gave no usable name for the missing node.');
    const file = {
        summary: String(naming?.does).replace(/\s+/g, ' ').slice(0, 300),
        written_by: dialogue.model.name,
        input: 'DataFrame',
        output: 'DataFrame',
    };
    const signature = `def ${snakeCase(name)}_rows(rows: list[dict[str, object]]) -> list[dict[str, object]]`;
    const stub = nodeWith(registry, name, file, `${signature}:\n    raise NotImplementedError`);
    const plan = await planAround(stub, conversation, trials, dialogue);
    if (!plan)
        return;
    await planAndRepair({
        preamble: [],
        statement: `${statement}\n\nThe pipeline is:\n${plan}\n\nIts step ${name} is to be written, as a function from rows to rows. ${file.summary}`,
        exercises: seen.map(plan_subject_exerciseOf),
        notation: {
            text: "Give the values of the function's variables for the first row, as Python writes them. The result is the pipeline's output.",
            value: PLAIN_VALUE,
            result: TABLE,
        },
        request: `Write \`${signature}\` in one Python code block, with the standard library only. A blank is None.`,
        attempt(reply) {
            const node = nodeWith(registry, name, file, unfenced(reply));
            trials.rules = { ...trials.rules, registry: node.registry };
            trials.tracedFunction = `${snakeCase(name)}_rows`;
            found(node);
            return trials.attempt(plan, unfenced(reply));
        },
    }, dialogue);
}

;// CONCATENATED MODULE: ./src/planner/search.ts












const EXPLORING_ROUNDS = 6;
async function brief({ assignment, trials }) {
    const { rules, earlier, ablation, settings, runner } = assignment;
    const seen = await Promise.all(trials.visible
        .filter((fixture) => fixture.settings.error === undefined)
        .map((fixture) => see(runner, fixture, settings.values)));
    const ltp = ltpBrief(assignment);
    const statement = user(ablation !== 'no-columns' && describeInputs(seen), earlier &&
        `The task has changed. Its plan so far, to be changed no more than need be:\n${asReply(earlier, rules.registry, true)}`, ltp, `Task: ${(0,digest/* plainText */.wh)(assignment.task).trim()}`).content;
    const schema = ablation === 'no-registry' ? undefined : replySchema(rules.registry, !!ltp);
    return { seen, preamble: fixedPrompt(rules.registry, ablation), statement, schema };
}
const lacksNode = ({ prepared }) => !!prepared?.diagnostics.some(({ code }) => code === 'MISSING_NODE');
async function addNode(search, { seen, statement }, messages) {
    const problem = seen.length === 0 ? 'A node is missing, and there is no visible case to try a new one on.' : await (0,sandbox/* sandboxProblem */.B)();
    if (problem)
        throw new Stop(problem);
    search.stage = 'new node';
    await writeNode(messages, statement, seen, search.trials, search.dialogue, (node) => (search.node = node));
}
/** One call with mechanical fixes, then repair from diagnostics. Tells whether the search is over. */
async function askAndRepair(search, briefing) {
    const { assignment, trials, dialogue } = search;
    const messages = [...briefing.preamble, user(briefing.statement)];
    for (let repairs = 0;; repairs += 1) {
        const reply = await dialogue.ask(messages, { schema: briefing.schema });
        const trial = await untilStopped(() => trials.attempt(reply));
        if (trial instanceof Stop)
            return false; // the same plan again: diagnostics do not help
        if (!trial.failure || assignment.settings.mode === 'single')
            return true;
        messages.push(assistant(reply));
        if (lacksNode(trial) && assignment.rules.allow.includes('code')) {
            await addNode(search, briefing, messages);
            return true;
        }
        if (trial.runs.length > 0 || repairs === MOST_REPAIRS)
            return false;
        search.stage = 'repair';
        messages.push(repairRequest(trial.failure.text));
    }
}
function workThrough(search, { seen, preamble, statement, schema }) {
    const { trials, dialogue } = search;
    search.stage = 'LPW';
    return planAndRepair({
        preamble,
        statement: `${statement}\n\nA first plan failed. ${trials.best.failure.text}`,
        exercises: seen.map(plan_subject_exerciseOf),
        notation: {
            text: 'Name each step with one word, and give the size of its table. The result is the output.',
            value: TABLE,
            result: TABLE,
        },
        request: 'Write the plan as JSON, with the names of the steps as their ids.',
        schema,
        attempt: (reply) => trials.attempt(reply),
    }, dialogue);
}
function lookAround(search, { seen, preamble, statement }) {
    search.stage = 'exploring';
    return explore([...preamble, user(statement)], seen, search.trials, search.dialogue);
}
/** Escalates only on failure, and throws Stop when no stage is left. */
async function escalate(search) {
    const { assignment, dialogue } = search;
    const briefing = await brief(search);
    const mayExplore = assignment.settings.mode === 'hybrid' && briefing.seen.length > 0;
    if (mayExplore && EXPLORATORY.test(assignment.task))
        return lookAround(search, briefing);
    if (await askAndRepair(search, briefing))
        return;
    dialogue.reserved = mayExplore && dialogue.roundsLeft >= 2 * EXPLORING_ROUNDS ? EXPLORING_ROUNDS : 0;
    const stop = await untilStopped(() => workThrough(search, briefing));
    dialogue.reserved = 0;
    if (!(stop instanceof Stop))
        return;
    if (stop.isOutage || !mayExplore || dialogue.roundsLeft === 0)
        throw stop;
    await lookAround(search, briefing);
}

;// CONCATENATED MODULE: ./src/plan/print-plan.ts




function printYaml(plan) {
    const document = (0,dist/* parseDocument */.Tp)(printJson(plan), { intAsBigInt: true });
    (0,dist/* visit */.YR)(document, {
        Collection: (_, node, path) => void (node.flow = path.length > 3),
        Scalar: (_, node) => void (node.type = undefined),
    });
    return document.toString({ lineWidth: 110 });
}
/** In the syntax that the file's name calls for. */
function printPlan(plan, file) {
    return { json: printJson, yaml: printYaml, ltp: printLtp }[syntaxOf(file)](plan);
}

;// CONCATENATED MODULE: ./src/relations/relation.ts
function inputsOf(relation) {
    if ('inputs' in relation)
        return relation.inputs;
    return relation.kind === 'input'
        ? []
        : relation.kind === 'join'
            ? [relation.input, relation.right]
            : [relation.input];
}
function withInputs(relation, inputs) {
    if ('inputs' in relation)
        return { ...relation, inputs };
    if (relation.kind === 'join')
        return { ...relation, input: inputs[0], right: inputs[1] };
    return relation.kind === 'input' ? relation : { ...relation, input: inputs[0] };
}
/** The relation and all that it rests on within its step. */
function relationsIn(root) {
    const all = [root];
    for (const relation of all)
        all.push(...inputsOf(relation));
    return all;
}
const KEEPS_ALL_VALUES = ['project', 'window', 'conform', 'drop', 'rename', 'sort', 'assert', 'verify'];
/** A relation of the same step as `base`, with the same columns unless a shape is given. */
function relation_over(base, operator, shape = base) {
    const { columns, openSince, rest, isSampled, explain } = shape;
    const hasAllRows = base.hasAllRows && (KEEPS_ALL_VALUES.includes(operator.kind) || (operator.kind === 'distinct' && !operator.keys));
    return { ...operator, columns, openSince, rest, isSampled, explain, hasAllRows, step: base.step, at: base.at };
}
function selected(input, names) {
    const typed = [...names].map((name) => [name, input.columns.get(name) ?? input.rest ?? { type: 'any' }]);
    const values = typed.map(([name, type]) => [name, { kind: 'column', name, type }]);
    return relation_over(input, { kind: 'project', input, values, isOnly: true }, { columns: new Map(typed) });
}

;// CONCATENATED MODULE: ./src/passes/forward.ts

/** Rewrites every relation from the sources on, with what is known of its inputs. */
function forward(steps, visitor) {
    const states = new Map();
    return steps.map((lowered) => {
        const walk = (relation) => {
            if (relation.kind === 'input')
                return {
                    relation,
                    state: visitor.merge(lowered.sources[relation.index].flatMap((id) => states.get(id) ?? [])),
                };
            const inputs = inputsOf(relation).map(walk);
            return visitor.visit(withInputs(relation, inputs.map((one) => one.relation)), inputs);
        };
        const walked = walk(lowered.relation);
        const { relation, state } = visitor.finish?.(walked, lowered) ?? walked;
        states.set(lowered.step.id, state);
        return { ...lowered, relation };
    });
}

;// CONCATENATED MODULE: ./src/relations/scalar.ts
function argumentsOf(scalar) {
    return 'args' in scalar ? scalar.args : [];
}
function scopeOf(scalar) {
    return scalar.kind === 'call' ? scalar.operation.scope : undefined;
}
/** The scalars and all that is nested in them, each once. `descends` can leave out what is inside one. */
function scalarsIn(roots, descends = () => true) {
    const all = new Set(roots);
    for (const scalar of all)
        if (descends(scalar))
            argumentsOf(scalar).forEach((argument) => all.add(argument));
    return all;
}
function columnsIn(...given) {
    return [...new Set([...scalarsIn(...given)].flatMap((scalar) => (scalar.kind === 'column' ? [scalar.name] : [])))];
}

;// CONCATENATED MODULE: ./src/passes/holding.ts



/** The types that later steps were compiled for, of the columns that they compute with. */
function heldTypes({ columns }, need) {
    return [...columns].flatMap(([name, type]) => need.columns.get(name)?.isComputed && !(0,plan_shape/* isVague */.JB)(type) ? [[name, { type: bare(type) }]] : []);
}
/** A relation whose columns come from outside, held to the types that the plan computes with. */
function held(input, need, isFromOutside = () => true) {
    const conversions = heldTypes(input, need).filter(([name]) => isFromOutside(name));
    return conversions.length > 0 ? relation_over(input, { kind: 'conform', input, conversions }) : input;
}
/** A reader holds its columns itself, since text such as 1.10 must never be taken for a number first. */
function heldScan(scan, need) {
    if (!scan.conversions)
        return held(scan, need);
    const stated = new Map(scan.conversions);
    const texts = [...need.columns]
        .filter(([name, { isText }]) => isText && (0,plan_shape/* isVague */.JB)(scan.columns.get(name) ?? { type: 'any' }))
        .map(([name]) => [name, { type: { type: 'str' } }]);
    const found = [...heldTypes(scan, need), ...texts].filter(([name]) => !stated.has(name));
    const keys = found
        .filter(([name, { type }]) => need.columns.get(name)?.isKey && (0,plan_shape/* isNumeric */.kf)(type))
        .map(([name]) => name);
    return {
        ...scan,
        sampled: found,
        only: scan.abilities.includes('prunes') && !need.hasRest ? [...need.columns.keys()].sort() : undefined,
        keys: scan.abilities.includes('spellsKeys') && keys.length > 0 ? keys : undefined,
    };
}

;// CONCATENATED MODULE: ./src/passes/needs.ts

const NOTHING = { columns: new Map(), hasRest: false, isOrdered: false };
const EVERYTHING = { columns: new Map(), hasRest: true, isOrdered: true };
const CARRIED = {};
const COMPUTED = { isComputed: true };
const KEY = { isComputed: true, isKey: true };
const each = (names, use) => [...names].map((name) => [name, use]);
function needing(need, ...more) {
    const columns = new Map(need.columns);
    for (const uses of more)
        for (const [name, use] of uses)
            columns.set(name, { ...columns.get(name), ...use });
    return { ...need, columns };
}
function keeping(need, keeps) {
    return { ...need, columns: new Map([...need.columns].filter(([name]) => keeps(name))) };
}
function needs_merged(one, other) {
    const { columns } = needing(one, other.columns);
    return { columns, hasRest: one.hasRest || other.hasRest, isOrdered: one.isOrdered || other.isOrdered };
}
/** The columns that scalars are made of. A scalar that is just a column has the use of its result. */
function usesOf(scalars, ofResult = COMPUTED) {
    const inside = [...scalarsIn(scalars)].flatMap((scalar) => {
        const use = scalar.kind === 'call' && scalar.operation.isBlind ? CARRIED : COMPUTED;
        return 'args' in scalar
            ? scalar.args.flatMap((one) => (one.kind === 'column' ? [[one.name, use]] : []))
            : [];
    });
    return [...scalars.flatMap((one) => (one.kind === 'column' ? [[one.name, ofResult]] : [])), ...inside];
}

;// CONCATENATED MODULE: ./src/passes/prune.ts





/** Goes through one step's relations from its result back to its inputs, and notes what it needs of those. */
class Pruner {
    inputs = [];
    /** For a table that is kept in memory, where the engine could not tell which columns will be asked for. */
    narrowed(relation, need) {
        const pruned = this.prune(relation, need);
        if (need.hasRest)
            return pruned;
        const known = [...relation.columns.keys()].filter((name) => need.columns.has(name));
        const isSo = (pruned.kind === 'aggregate' || (pruned.kind === 'project' && pruned.isOnly)) &&
            known.length === relation.columns.size;
        return isSo ? pruned : selected(pruned, new Set([...known, ...need.columns.keys()]));
    }
    setting(relation, need) {
        const values = relation.values.filter(([name]) => need.hasRest || need.columns.has(name));
        const isOnly = relation.kind === 'aggregate' || (relation.kind === 'project' && relation.isOnly);
        if (values.length === 0 && !isOnly)
            return this.prune(relation.input, need);
        const made = new Set(values.map(([name]) => name));
        const isOrdered = [...scalarsIn(values.map(([, value]) => value))].some((one) => one.kind === 'call' && one.operation.isOrdered);
        const before = needing({
            columns: isOnly ? new Map() : keeping(need, (name) => !made.has(name)).columns,
            hasRest: need.hasRest && !isOnly,
            isOrdered: isOrdered || (need.isOrdered && relation.kind !== 'aggregate'),
        }, ...values.map(([name, value]) => usesOf([value], need.columns.get(name) ?? CARRIED)), each(relation.kind === 'project' ? [] : relation.keys, KEY), each(relation.kind === 'window' ? relation.order.map(({ name }) => name) : [], COMPUTED));
        const isSorted = relation.kind === 'window' && relation.order.length > 0;
        return {
            ...relation,
            values,
            input: isSorted ? this.narrowed(relation.input, before) : this.prune(relation.input, before),
        };
    }
    join(join, need) {
        const { input: left, right, keys } = join;
        const givesRight = join.how !== 'semi' && join.how !== 'anti';
        const isLeft = (name) => !givesRight || left.columns.has(name) || keys.some(([key]) => key === name);
        const isRight = (name) => !isLeft(name) && join.columns.has(name);
        const hasRest = need.hasRest || [...need.columns.keys()].some((name) => !isLeft(name) && !isRight(name));
        const ofLeft = needing({ ...keeping(need, isLeft), hasRest }, each(keys.map(([name]) => name), KEY));
        const ofRight = needing(givesRight ? { ...keeping(need, isRight), hasRest } : NOTHING, each(keys.map(([, name]) => name), KEY));
        const claimed = hasRest
            ? [...need.columns].flatMap(([name, use]) => (isRight(name) && use.isComputed ? [name] : []))
            : [];
        return {
            ...join,
            input: this.narrowed(left, ofLeft),
            right: this.narrowed(right, ofRight),
            claimed,
            isUnordered: !need.isOrdered,
        };
    }
    union(union, need) {
        const wanted = keeping(need, (name) => name !== union.labelColumn);
        const inputs = union.inputs.map((input) => {
            const own = keeping(wanted, (name) => !union.allowsMissing || input.columns.has(name));
            // On another day, an input may have a column that it lacks in the samples.
            const hasRest = need.hasRest || own.columns.size < wanted.columns.size || wanted.columns.size === 0;
            return this.narrowed(input, { ...own, hasRest });
        });
        return { ...union, inputs };
    }
    verify(verify, need) {
        let { rule } = verify;
        if (rule.kind === 'derived') {
            const inner = new Pruner();
            rule = { ...rule, relation: inner.prune(rule.relation, NOTHING) };
            need = needs_merged(need, inner.inputs[0]);
        }
        const values = rule.kind === 'orderable' ? rule.values.map(([, value]) => value) : rule.kind === 'question' ? [rule.value] : [];
        return { ...verify, rule, input: this.narrowed(verify.input, needing(need, usesOf(values))) };
    }
    unpivot(unpivot, need) {
        const { input, names, keeps, namesTo, valuesTo } = unpivot;
        const turned = keeps ? [...input.columns.keys()].filter((name) => !names.includes(name)) : names;
        const before = needing({ ...keeping(need, (name) => name !== namesTo && name !== valuesTo), hasRest: need.hasRest || keeps }, each(names, CARRIED), each(turned, need.columns.get(valuesTo) ?? CARRIED));
        return held({ ...unpivot, input: this.narrowed(input, before) }, need, (name) => name === valuesTo);
    }
    prune(relation, need) {
        const on = (before, changes = {}) => ({ ...relation, ...changes, input: this.prune(relation.input, before) });
        switch (relation.kind) {
            case 'input':
                this.inputs[relation.index] = needs_merged(this.inputs[relation.index] ?? NOTHING, need);
                return relation;
            case 'scan':
                return heldScan({ ...relation, inputs: relation.inputs.map((input) => this.prune(input, EVERYTHING)) }, need);
            case 'write':
            case 'opaque': {
                const passes = relation.kind === 'opaque' && relation.passes;
                const first = keeping(need, (name) => !!passes && !relation.makes?.includes(name) && !!relation.inputs[0]?.columns.has(name));
                const inputs = relation.inputs.map((input, index) => this.prune(input, needs_merged(EVERYTHING, index > 0 ? NOTHING : first)));
                return relation.kind === 'opaque' && relation.isForeign
                    ? held({ ...relation, inputs }, need)
                    : { ...relation, inputs };
            }
            case 'project':
            case 'window':
            case 'aggregate':
                return this.setting(relation, need);
            case 'conform':
                return on(needing(need, relation.conversions.map(([name, { type, isNarrow }]) => [
                    name,
                    { isComputed: true, ...(isNarrow && type.type === 'str' && { isText: true }) },
                ])));
            case 'drop':
                return on(need.hasRest ? needing(need, each(relation.names, CARRIED)) : need, { isLax: !need.hasRest });
            case 'rename': {
                const old = new Map(relation.names.map(([from, to]) => [to, from]));
                const renamed = {
                    ...need,
                    columns: new Map([...need.columns].map(([name, use]) => [old.get(name) ?? name, use])),
                };
                return on(need.hasRest ? needing(renamed, each(old.values(), CARRIED)) : renamed, { isLax: !need.hasRest });
            }
            case 'filter':
                return on(needing(need, usesOf([relation.condition])));
            case 'assert':
                return on(needing(need, usesOf(relation.checks.map(({ failed }) => failed)), usesOf(relation.checks.map(({ culprit }) => culprit), CARRIED)));
            case 'blanks': {
                const { names, keys, strategy } = relation;
                const isOrdered = need.isOrdered || strategy === 'down' || strategy === 'up';
                return on(needing({ ...need, hasRest: need.hasRest || !names, isOrdered }, each(names ?? [], CARRIED), each(keys, KEY)));
            }
            case 'distinct': {
                const { keys, keep } = relation;
                const before = {
                    ...need,
                    hasRest: need.hasRest || !keys,
                    isOrdered: need.isOrdered || (!!keys && keep !== 'none'),
                };
                return on(needing(before, each(keys ?? [], KEY)), { isUnordered: !need.isOrdered });
            }
            case 'sort':
                if (!need.isOrdered)
                    return this.prune(relation.input, need);
                return on(needing(need, each(relation.order.map(({ name }) => name), COMPUTED)));
            case 'limit':
                return on({ ...need, isOrdered: true });
            case 'join':
                return this.join(relation, need);
            case 'union':
                return this.union(relation, need);
            case 'explode': {
                const [list] = relation.names;
                const isItem = (name) => name === list || (name.startsWith(`${list}.`) && !relation.input.columns.has(name));
                const rows = on(needing(keeping(need, (name) => !isItem(name)), each(relation.names, COMPUTED)));
                return relation.isFound ? held(rows, need, isItem) : rows;
            }
            case 'unpivot':
                return this.unpivot(relation, need);
            case 'across': {
                const inner = new Pruner();
                const known = inner.prune(relation.known, EVERYTHING);
                const other = new Pruner().prune(relation.other, EVERYTHING);
                return {
                    ...relation,
                    known,
                    other,
                    input: this.narrowed(relation.input, needs_merged(EVERYTHING, inner.inputs[0])),
                };
            }
            case 'pivot':
                return on(EVERYTHING);
            case 'verify':
                return this.verify(relation, need);
            case 'settle':
                return { ...relation, input: this.narrowed(relation.input, need) };
        }
    }
}
/**
 * Drops the columns that no step uses and the row order that no output can show, and has each source hold the columns
 * that the plan computes with to their types. With `keepsAll`, it only does the last, so that every step's table is whole.
 */
function prune(plan, steps, keepsAll) {
    const isAllSeen = keepsAll || !!plan.glueCode || allStatements(plan.flow ?? []).some((one) => jumpOf(one)?.kind === 'replan');
    const needs = new Map();
    const edges = new Map();
    const pruned = steps.toReversed().map((lowered) => {
        const { id, output, cast, forEach, type } = lowered.step;
        // A table may also be printed, cast, or used as a value in LTP.
        const isTakenWhole = isAllSeen ||
            cast ||
            forEach ||
            type !== 'DataFrame' ||
            (plan.takers.get(id) ?? 0) > (edges.get(id) ?? 0) ||
            plan.endings.some(({ name }) => name === output);
        const pruner = new Pruner();
        const relation = pruner.prune(lowered.relation, needs_merged(needs.get(id) ?? NOTHING, isTakenWhole ? EVERYTHING : NOTHING));
        lowered.sources.forEach((sources, index) => {
            for (const source of sources) {
                needs.set(source, needs_merged(needs.get(source) ?? NOTHING, pruner.inputs[index] ?? NOTHING));
                edges.set(source, (edges.get(source) ?? 0) + 1);
            }
        });
        return { ...lowered, relation };
    });
    return pruned.reverse();
}

;// CONCATENATED MODULE: ./src/passes/settle.ts



/** An engine's planner takes quadratic time on longer chains. */
const settle_LONGEST_CHAIN = 48;
/** These read all of their input before they give a row. */
const READS_ALL = ['aggregate', 'sort'];
/** These have computed their input by the time that their step ends. */
const COMPUTES = ['settle', 'verify', 'pivot', 'unpivot', 'across', 'write'];
const SETTLED = { hasChecks: false, length: 0, isCheap: true };
function settled({ relation: input }) {
    return { relation: relation_over(input, { kind: 'settle', input }), state: SETTLED };
}
function visit(relation, given) {
    // What follows a limit, or code that PlanGate cannot see into, might not read every row.
    const mayStopEarly = relation.kind === 'limit' || relation.kind === 'opaque';
    const inputs = given.map((one) => (mayStopEarly && one.state.hasChecks) || one.state.length >= settle_LONGEST_CHAIN ? settled(one) : one);
    const result = withInputs(relation, inputs.map((one) => one.relation));
    if (COMPUTES.includes(relation.kind))
        return { relation: result, state: SETTLED };
    if (relation.kind === 'scan') {
        const isCheap = relation.abilities.includes('rereads');
        return { relation: result, state: { hasChecks: relation.conversions !== undefined, length: 1, isCheap } };
    }
    // A join computes its right side first.
    const lazy = relation.kind === 'join' ? inputs.slice(0, 1) : inputs;
    const hasChecks = ['assert', 'conform', 'blanks', 'union', 'explode'].includes(relation.kind) ||
        (!READS_ALL.includes(relation.kind) && lazy.some(({ state }) => state.hasChecks));
    const length = 1 + lazy.reduce((most, { state }) => Math.max(most, state.length), 0);
    return { relation: result, state: { hasChecks, length, isCheap: false } };
}
/** Decides where a table is computed and kept. Everywhere else the steps are one query, and their checks ride in it. */
function settle(plan) {
    // A handler must catch only the failures of its own step, and a branch must not start on a table that is going to fail.
    const hasControl = allStatements(plan.flow ?? []).some((one) => one.kind !== 'step' || one.onFail);
    return forward(plan.lowered, {
        visit,
        merge: (states) => states.reduce((most, one) => (one.hasChecks || one.length > most.length ? one : most), SETTLED),
        finish(result, { step }) {
            const takers = plan.takers.get(step.id) ?? 0;
            const isShown = plan.endings.some(({ name }) => name === step.output);
            const { state } = result;
            const isWanted = (takers + Number(isShown) > 1 && !state.isCheap) ||
                (state !== SETTLED && (hasControl || (takers === 0 && !isShown)));
            return step.type === 'DataFrame' && !(step.cast && step.forEach) && isWanted ? settled(result) : result;
        },
    });
}

;// CONCATENATED MODULE: ./src/passes/passes.ts



/** Where rows come in no fixed order, a check cannot name the first that fails it. It names the smallest instead. */
function markUnordered(steps) {
    return forward(steps, {
        merge: (states) => states.includes(true),
        visit(relation, inputs) {
            const isUnordered = relation.kind !== 'sort' &&
                (relation.kind === 'aggregate' ||
                    ('isUnordered' in relation && !!relation.isUnordered) ||
                    inputs.some(({ state }) => state));
            return { relation: relation.kind === 'assert' ? { ...relation, isUnordered } : relation, state: isUnordered };
        },
    });
}
/** All that happens between lowering and printing. No pass changes a result. */
function optimised(plan, keepsAll) {
    return { ...plan, lowered: markUnordered(prune(plan, settle(plan), keepsAll)) };
}

// EXTERNAL MODULE: ./src/compile/link/parser.cjs
var parser = __webpack_require__(6260);
;// CONCATENATED MODULE: ./src/compile/link/syntax.ts

/**
 * The grammar lacks t-strings and `lazy`, so it is shown f-strings and plain imports of the same length. A match inside
 * a string or a comment does no harm, since a node's text is taken from the code as written.
 */
function inKnownSyntax(code) {
    return code
        .replace(/\b(r?)t(?=r?["'])/gi, '$1f')
        .replace(/(^|[;:])([ \t]*)lazy([ \t]+)(import|from)\b/gm, '$1$2$4$3    ');
}
/** The top-level statements. Faulty syntax is left for Python to report, since the grammar lacks a few rare forms. */
function parsePython(code) {
    const open = [[]];
    (0,parser/* pythonParser */.O)()
        .parse(inKnownSyntax(code))
        .iterate({
        enter: () => void open.push([]),
        leave: ({ name: kind, from, to: end }) => {
            const children = open.pop();
            // The parser counts the comments after a block as part of it.
            const to = kind.endsWith('String') ? end : (children.at(-1)?.to ?? end);
            if (kind !== 'Comment' && from < to)
                open.at(-1).push({ kind, from, to, text: code.slice(from, to), children });
        },
    });
    return open[0][0]?.children ?? [];
}
/** The nodes of some kinds, at any depth but not inside each other. */
function findAll(nodes, ...kinds) {
    return nodes.flatMap((node) => (kinds.includes(node.kind) ? [node] : findAll(node.children, ...kinds)));
}
function isDocstring({ kind, children }) {
    return kind === 'ExpressionStatement' && children.length === 1 && children[0].kind === 'String';
}
/** What an import statement imports. The member of a star import is `*`. */
function importsOf({ children }) {
    const keyword = children.findIndex(({ kind }) => kind === 'import');
    const source = children.slice(1, keyword).map(({ text }) => text);
    const items = [['']];
    for (const { text } of children.slice(keyword + 1)) {
        const item = items.at(-1);
        if (text === ',')
            items.push(['']);
        else if (text === 'as')
            item.push('');
        else if (text !== '(' && text !== ')')
            item.push(item.pop() + text);
    }
    return items.flatMap(([name, alias]) => {
        if (!name)
            return [];
        return [source.length > 0 ? { module: source.join(''), member: name, alias } : { module: name, alias }];
    });
}
/** `import a.b` binds `a`. */
function boundName({ module, member, alias }) {
    return alias ?? member ?? module.split('.')[0];
}

;// CONCATENATED MODULE: ./src/compile/link/scopes.ts

const TARGET_GROUPS = ['TupleExpression', 'ArrayExpression', 'ParenthesizedExpression'];
/** A module, function, class or comprehension, and the names in it, by Python's rules. */
class Scope {
    kind;
    outer;
    bound = new Set();
    annotated = [];
    read = new Set();
    global = new Set();
    inner = [];
    constructor(kind, outer) {
        this.kind = kind;
        this.outer = outer;
        outer?.inner.push(this);
    }
    /** The names that this scope and those in it look for in the module, given the variables of the functions around it. */
    globalReads(enclosing = []) {
        // A class's names are hidden from its methods, and its own code falls back on the module's.
        const visible = this.kind === 'module' || this.kind === 'class' ? enclosing : [this, ...enclosing];
        const isGlobal = (name) => visible.find((scope) => scope.global.has(name) || scope.bound.has(name))?.global.has(name) ?? true;
        const inside = this.inner.flatMap((scope) => scope.globalReads(visible));
        return [...this.global, ...[...this.read].filter(isGlobal), ...inside];
    }
    assign(target) {
        if (target.kind === 'VariableName')
            this.bound.add(target.text);
        else if (TARGET_GROUPS.includes(target.kind))
            target.children.forEach((child) => this.assign(child));
        else
            this.visit(target);
    }
    /** Where `:=` binds. */
    aroundComprehensions() {
        return this.kind === 'comprehension' ? this.outer.aroundComprehensions() : this;
    }
    /** A function, lambda or class. Defaults, annotations and bases belong to the scope around it. */
    visitDefinition({ kind, children }) {
        const inside = new Scope(kind === 'ClassDefinition' ? 'class' : 'function', this);
        inside.visit(children.at(-1));
        for (const child of children.slice(0, -1)) {
            if (child.kind !== 'ParamList')
                this.assign(child);
            else
                child.children.forEach((part, index) => {
                    if (part.kind === 'VariableName' && child.children[index - 1]?.text !== '=')
                        inside.assign(part);
                    else
                        this.visit(part);
                });
        }
    }
    visitAssignment(statement) {
        const { children } = statement;
        const lastSign = children.findLastIndex(({ kind }) => kind === 'AssignOp');
        children.forEach((child, index) => (index < Math.max(lastSign, 1) ? this.assign(child) : this.visit(child)));
        if (children[0].kind === 'VariableName' && children[1]?.kind === 'TypeDef')
            this.annotated.push(statement);
    }
    /** Any other node. The words around a name say whether it is read, bound or no variable at all. */
    visitParts({ kind, children }) {
        const isComprehension = kind !== 'ForStatement' && children.some((child) => child.kind === 'for');
        const scope = isComprehension ? new Scope('comprehension', this) : this;
        const firstIterable = children.findIndex((child) => child.kind === 'in') + 1;
        let isLoopTarget = false;
        children.forEach((child, index) => {
            const [before, after] = [children[index - 1]?.text, children[index + 1]?.text];
            if (child.kind === 'for' || child.kind === 'in')
                isLoopTarget = child.kind === 'for';
            else if (isLoopTarget || before === 'as')
                scope.assign(child);
            else if (after === ':=')
                scope.aroundComprehensions().assign(child);
            else if (before === '.' || (after === '=' && !kind.endsWith('FormatReplacement')))
                return;
            else
                (firstIterable > 0 && index === firstIterable ? this : scope).visit(child);
        });
    }
    visit(node) {
        const { kind, children } = node;
        switch (kind) {
            case 'VariableName':
                return void this.read.add(node.text);
            case 'FunctionDefinition':
            case 'LambdaExpression':
            case 'ClassDefinition':
                return this.visitDefinition(node);
            case 'AssignStatement':
                return this.visitAssignment(node);
            case 'TypeDefinition':
                this.assign(children[1]);
                return children.slice(2).forEach((child) => this.visit(child));
            case 'ImportStatement':
                return importsOf(node).forEach((one) => this.bound.add(boundName(one)));
            case 'ScopeStatement':
                if (children[0].kind === 'global')
                    findAll(children, 'VariableName').forEach(({ text }) => this.global.add(text));
                return;
            case 'CapturePattern':
                return this.assign(children[0]);
            case 'KeywordPattern':
                return this.visit(children.at(-1));
            case 'UpdateStatement':
                this.assign(children[0]);
                return this.visitParts(node);
            default:
                return this.visitParts(node);
        }
    }
}
/** The module's names that some of its top-level statements bind and read. */
function globalNames(statements) {
    const module = new Scope('module');
    statements.forEach((statement) => module.visit(statement));
    return { binds: [...module.bound], reads: [...new Set(module.globalReads())], annotated: module.annotated };
}

;// CONCATENATED MODULE: ./src/compile/link/own-module.ts




/** What an own node's template imports, at any depth. */
function ownImports(code) {
    return findAll(parsePython(code), 'ImportStatement').flatMap(importsOf);
}
function importsOutside(code) {
    return ownImports(code).some(({ module, member }) => module === 'support.web' && member === 'outside');
}
/** Step names start in lower case, and no template has a name that starts with `Own`. */
function namespaceOf(nodeFunction) {
    return `Own${nodeFunction.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}`;
}
/** Lines that start inside a string stay as they are, since their spaces are data. */
function indented(code) {
    const strings = findAll(parsePython(code), 'String', 'FormatString').filter(({ text }) => text.includes('\n'));
    return code.replace(/(?<=^|\n)(?=[^\n])/g, (_, at) => strings.some(({ from, to }) => from < at && at < to) ? '' : python_STYLE.indent);
}
function globalLines(names) {
    const lines = [];
    for (const name of names) {
        const longer = `${lines.at(-1)}, ${name}`;
        if (lines.length > 0 && longer.length <= python_STYLE.width - python_STYLE.indent.length)
            lines[lines.length - 1] = longer;
        else
            lines.push(`global ${name}`);
    }
    return lines.join('\n');
}
/**
 * An own node's template as the body of a function, which `own_module` runs with the globals of a new module. No name
 * in it changes, so it means what it would in a file of its own.
 */
class OwnModule {
    code;
    statements;
    constructor(code) {
        this.code = code.replace(/\r\n?/g, '\n');
        this.statements = parsePython(this.code);
    }
    defines(name) {
        return globalNames(this.statements).binds.includes(name);
    }
    /** The modules that it cannot load without. */
    needs() {
        const imports = this.statements.filter(({ kind }) => kind === 'ImportStatement').flatMap(importsOf);
        return imports.map(({ module }) => module);
    }
    removal(statement) {
        return { start: statement.from, end: statement.to, text: this.statements.includes(statement) ? '' : 'pass' };
    }
    /** A function may not annotate a global. */
    annotationEdit(statement) {
        const [name, , sign] = statement.children;
        return sign ? { start: name.to, end: sign.from, text: ' ' } : this.removal(statement);
    }
    /** A function may not import lazily, so the statement runs at the level of the module. */
    lazyImportEdit({ from, to, text }) {
        return text.startsWith('lazy') ? [{ start: from, end: to, text: `exec(${pyString(text)}, globals())` }] : [];
    }
    /** app.py has the one future import that still does anything, and holds the support modules itself. */
    importEdit(statement, app, isTemplate) {
        const imports = importsOf(statement);
        if (imports.some(({ module, member }) => module === '__future__' && member))
            return [this.removal(statement)];
        if (!imports.some(({ module }) => isTemplate(module)))
            return this.lazyImportEdit(statement);
        const values = imports.map(({ member }) => `${app}.${member}`);
        return [
            { start: statement.from, end: statement.to, text: `${imports.map(boundName).join(', ')} = ${values.join(', ')}` },
        ];
    }
    print(namespace, isTemplate) {
        const { binds, annotated } = globalNames(this.statements);
        const taken = new Set(findAll(this.statements, 'VariableName').map(({ text }) => text));
        let app = 'app';
        while (taken.has(app))
            app += '_';
        const imports = findAll(this.statements, 'ImportStatement');
        const futures = imports.flatMap(importsOf).filter(({ module }) => module === '__future__');
        const names = binds.filter((name) => !futures.some(({ member }) => member === name));
        const body = (0,diagnostic/* applyEdits */.ct)(this.code, [
            ...imports.flatMap((statement) => this.importEdit(statement, app, isTemplate)),
            ...annotated.map((statement) => this.annotationEdit(statement)),
        ]);
        const [first] = this.statements;
        const opening = first && isDocstring(first) ? body.indexOf('\n', first.to) : 0;
        const parts = [body.slice(0, opening), globalLines(names), body.slice(opening)];
        const text = parts.map((part) => part.trim()).filter(Boolean);
        return `def ${namespace}(${app}):\n${indented(text.join('\n\n'))}`;
    }
}

;// CONCATENATED MODULE: ./src/compile/link/linker.ts


const OWN = 'own:';
const indexes = new WeakMap();
/** What gives a name its value in a template. Every program asks for much the same names. */
function bindingOf(outline, name) {
    const index = indexes.get(outline) ?? indexes.set(outline, new Map()).get(outline);
    if (!index.has(name))
        index.set(name, {
            imports: outline.imports.filter((one) => boundName(one) === name),
            definitions: outline.definitions.filter(({ binds }) => binds.includes(name)),
        });
    return index.get(name);
}
/** Gathers the definitions that a program uses, and those that they use, from the templates. */
class Linker {
    registry;
    ownCode;
    used = new Set();
    outside = new Map();
    roots = new Set();
    own = new Map();
    /** What is wrong with own nodes' templates. The built-in ones are held to their rules by tests. */
    problems = [];
    owners = new Map([
        ['pipeline', 'app.py'],
        ['main', 'app.py'],
    ]);
    constructor(registry, 
    /** By module name, which is `own:` and the node's function. */
    ownCode) {
        this.registry = registry;
        this.ownCode = ownCode;
    }
    isTemplate = (module) => !!this.registry.outline(module);
    /** The built-in templates share app.py's namespace. */
    claim(name, owner) {
        const earlier = this.owners.get(name) ?? owner;
        if (earlier !== owner)
            this.problems.push(`${earlier} and ${owner} both define '${name}'`);
        this.owners.set(name, owner);
    }
    addImport(one) {
        const name = boundName(one);
        if (!this.isTemplate(one.module)) {
            this.claim(name, `an import of ${one.member ?? (one.alias ? one.module : name)}`);
            this.outside.set(`${one.module} ${one.member} ${one.alias}`, one);
        }
        else if (one.member !== name)
            this.problems.push(`a built-in template imports ${one.module} under another name`);
        else if (!this.add(one.module, name))
            this.problems.push(`${one.module} does not define '${name}'`);
    }
    /** False if the template has no such name. */
    add(module, name) {
        const { imports, definitions } = bindingOf(this.registry.outline(module), name);
        for (const one of imports) {
            if (this.used.has(one))
                continue;
            this.used.add(one);
            this.addImport(one);
        }
        for (const definition of definitions) {
            if (this.used.has(definition))
                continue;
            this.used.add(definition);
            definition.binds.forEach((bound) => this.claim(bound, module));
            definition.reads.forEach((read) => this.add(module, read));
        }
        return imports.length + definitions.length > 0;
    }
    addOwnImport(file, { module, member }) {
        const refuse = (problem) => void this.problems.push(`${file} ${problem}`);
        if (member === '*')
            refuse(`imports * from ${module}; name what it needs, as in 'from ${module} import x'`);
        else if (module.startsWith('.'))
            refuse(`has a relative import from '${module}', and a template is in no package`);
        else if (member && this.isTemplate(module))
            this.use(module, member);
        else if (this.isTemplate(module) || module.split('.')[0] === 'support')
            refuse(`cannot import ${module}; import by name from a support module, as in 'from support.files import staged'`);
    }
    useOwn(module, name) {
        const nodeFunction = module.slice(OWN.length);
        const [file, namespace] = [`templates/${nodeFunction}.py`, namespaceOf(nodeFunction)];
        if (!this.own.has(module)) {
            const code = this.ownCode.get(module);
            const own = new OwnModule(code);
            if (!own.defines(name))
                this.problems.push(`${file} does not define '${name}'`);
            ownImports(code).forEach((one) => this.addOwnImport(file, one));
            this.claim(namespace, file);
            this.use('support.own_code', 'own_module');
            const text = `@own_module\n${own.print(namespace, this.isTemplate)}`;
            this.own.set(module, { text, needs: own.needs() });
        }
    }
    /** Takes a name from a template, an own node or any other Python module. */
    use(module, name) {
        if (this.ownCode.has(module))
            return this.useOwn(module, name);
        this.roots.add(module);
        this.addImport({ module, member: name });
    }
    /** Those at the top of app.py. */
    imports() {
        return [...this.outside.values()];
    }
    /** The modules that app.py imports, its own nodes included. */
    importedModules() {
        const own = [...this.own.values()].flatMap(({ needs }) => needs);
        return [...new Set([...this.imports().map(({ module }) => module), ...own])];
    }
    /** Each module after those that it imports, and otherwise by name, so that a new step moves nothing. Own nodes last. */
    definitions() {
        const seen = new Set();
        const inOrder = (module) => {
            const outline = seen.has(module) ? undefined : this.registry.outline(module);
            seen.add(module);
            if (!outline)
                return [];
            const code = this.registry.template(module);
            const used = outline.definitions.filter((definition) => this.used.has(definition));
            const before = outline.imports.flatMap((one) => inOrder(one.module));
            return [...before, ...used.map(({ from, to }) => code.slice(from, to).trim())];
        };
        const own = [...this.own.keys()].sort().map((module) => this.own.get(module).text);
        return [...[...this.roots].sort().flatMap(inOrder), ...own];
    }
}
const libraries = new WeakMap();
/** The names that a program takes from templates, own nodes and other Python modules. */
class Uses {
    ownCode;
    names = new Map();
    constructor(ownCode) {
        this.ownCode = ownCode;
    }
    /** Takes a name, and gives the expression for it. */
    use = (module, name) => {
        this.names.set(`${module} ${name}`, [module, name]);
        return this.ownCode.has(module) ? `${namespaceOf(module.slice(OWN.length))}.${name}` : name;
    };
    /** Plans that are alike use the same names, and are linked once. */
    link(registry) {
        const known = libraries.get(registry) ?? libraries.set(registry, new Map()).get(registry);
        const key = JSON.stringify([[...this.names.keys()], [...this.ownCode]]);
        if (!known.has(key)) {
            const linker = new Linker(registry, this.ownCode);
            for (const [module, name] of this.names.values())
                linker.use(module, name);
            known.set(key, {
                problems: [...new Set(linker.problems)],
                imports: linker.imports(),
                importedModules: linker.importedModules(),
                definitions: linker.definitions(),
            });
        }
        return known.get(key);
    }
}

;// CONCATENATED MODULE: ./src/compile/link/print-imports.ts
/** Constants, then classes, then functions. */
function memberRank(name) {
    return (name.length > 1 && name === name.toUpperCase() ? '0' : /^[A-Z]/.test(name) ? '1' : '2') + name.toLowerCase();
}
function printSection(imports) {
    const named = ({ module, member, alias }) => (member ?? module) + (alias ? ` as ${alias}` : '');
    const whole = imports.filter(({ member }) => !member).map((one) => `import ${named(one)}`);
    const modules = [...new Set(imports.filter(({ member }) => member).map(({ module }) => module))];
    const parts = modules.sort().map((module) => {
        const members = imports.filter((one) => one.module === module && one.member).map(named);
        return `from ${module} import ${members.sort((a, b) => (memberRank(a) < memberRank(b) ? -1 : 1)).join(', ')}`;
    });
    return [...whole.sort(), ...parts].join('\n');
}
/** In the order that isort and ruff want. */
function printImports(imports, isInstalled) {
    const sections = [false, true].map((installed) => printSection(imports.filter(({ module }) => isInstalled(module) === installed)));
    return ['from __future__ import annotations', ...sections].filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./src/compile/print-flow.ts



const print_flow_indented = (lines) => (lines.length > 0 ? lines : ['pass']).map((line) => line.replace(/^/gm, python_STYLE.indent));
const oneLine = (code) => layOut(code, { ...python_STYLE, width: Infinity });
function targetsOf(statement) {
    return allStatements([statement]).flatMap((one) => {
        const jump = jumpOf(one);
        return jump?.kind === 'goto' ? [jump.target] : [];
    });
}
/** Prints the plan's statements as Python's own. A GOTO sets `goto`, and what it skips stands under `if goto is None`. */
function printFlow(plan, printer) {
    const steps = new Map(plan.steps.map((step) => [step.id, step]));
    const flow = (name) => printer.use('support.flow', name);
    const line = (code) => layOut(code, { ...python_STYLE, width: python_STYLE.width - python_STYLE.indent.length });
    const isKept = (step) => plan.takers.has(step.id) || !!plan.glueCode || plan.endings.some(({ name }) => name === step.output) || mayReplan;
    const statements = plan.flow ?? plan.steps.map(({ id, at }) => ({ kind: 'step', id, at }));
    const mayReplan = allStatements(statements).some((statement) => jumpOf(statement)?.kind === 'replan');
    function condition(part, isInner = false) {
        if (part.kind === 'test') {
            const [left, ...right] = part.values.map((value) => printer.value(value));
            return oneLine(pyCall(printer.use('support.plain', 'holds'), [left, pyString(part.operator), ...right]));
        }
        const operands = part.operands.map((operand) => condition(operand, true));
        if (part.kind === 'not')
            return `not ${operands[0]}`;
        return isInner ? `(${operands.join(` ${part.kind} `)})` : operands.join(` ${part.kind} `);
    }
    function jump(id, to, failure) {
        if (to.kind === 'goto')
            return `goto = ${pyString(to.target)}`;
        const detail = to.kind === 'replan' ? 'locals()' : to.message ? printer.value(to.message) : pyString('the plan says TERMINATE');
        return line(pyCall(flow(to.kind), [pyString(id), detail, ...failure]));
    }
    function work(statement) {
        const members = (statement.kind === 'step' ? [statement] : statement.body).map((member) => ({
            step: steps.get(member.id),
            handler: handlerOf(member) ?? statement.onFail,
        }));
        const calls = members.map(({ step, handler }) => printer.call(step, handler?.retries));
        const names = members.map(({ step }) => (isKept(step) ? printer.local(step.output) : '_'));
        const isAssigned = names.some((name) => name !== '_');
        if (statement.kind === 'step')
            return line(prefixed(isAssigned ? `${names[0]} = ` : '', calls[0]));
        const target = names.length === 1 ? `(${names[0]},)` : names.join(', ');
        return line(prefixed(isAssigned ? `${target} = ` : '', pyCall(flow('in_parallel'), calls.map((call) => prefixed('lambda: ', call)))));
    }
    function print(statement) {
        const { id } = statement;
        if (statement.kind === 'if') {
            const otherwise = statement.otherwise.length > 0 ? ['else:', ...print_flow_indented(block(statement.otherwise))] : [];
            return [
                `if ${flow('branch')}(${pyString(id)}, lambda: ${condition(statement.condition)}):`,
                ...print_flow_indented(block(statement.then)),
                ...otherwise,
            ];
        }
        if (statement.kind !== 'step' && statement.kind !== 'parallel')
            return [jump(id, statement, [])];
        const then = statement.onFail?.then;
        if (!then)
            return [work(statement)];
        const handling = [`${flow('handled')}(${pyString(id)}, failure)`, jump(id, then, ['failure'])];
        return [
            'try:',
            ...print_flow_indented([work(statement)]),
            `except ${printer.use('support.errors', 'PipelineError')} as failure:`,
            ...print_flow_indented(handling),
        ];
    }
    function block(all) {
        const pending = new Set();
        const lines = [];
        let isOpen = false;
        for (const statement of all) {
            if (pending.delete(statement.id)) {
                lines.push(`if goto == ${pyString(statement.id)}:`, ...print_flow_indented(['goto = None']));
                isOpen = false;
            }
            if (pending.size > 0 && !isOpen)
                lines.push('if goto is None:');
            lines.push(...(pending.size > 0 ? print_flow_indented(print(statement)) : print(statement)));
            isOpen = pending.size > 0 && targetsOf(statement).length === 0;
            targetsOf(statement).forEach((target) => pending.add(target));
        }
        return lines;
    }
    return [
        ...(statements.some((statement) => targetsOf(statement).length > 0) ? ['goto = None'] : []),
        ...block(statements),
    ];
}

;// CONCATENATED MODULE: ./src/compile/polars/print-scalar.ts


const DTYPES = {
    int: 'pl.Int64',
    float: 'pl.Float64',
    str: 'pl.String',
    bool: 'pl.Boolean',
    date: 'pl.Date',
};
const CONVERSIONS = {
    str: 'convert.AsText',
    int: 'convert.AsInt',
    float: 'convert.AsFloat',
    decimal: 'convert.AsDecimal',
    bool: 'convert.AsBool',
    list: 'convert.AsList',
    date: 'date_text.AsDate',
    datetime: 'date_text.AsDatetime',
};
const PLACEHOLDER = /([$#])(\d+|\*)|@([\w.]+)/g;
function hasOperator(spelling) {
    let outer = spelling.replace(/"[^"]*"/g, '');
    while (/\([^()]*\)/.test(outer))
        outer = outer.replace(/\([^()]*\)/g, '');
    return /[ ~]/.test(outer);
}
/** Polars takes the scale of a plain `Decimal` from its digits. */
function print_scalar_withPlaces(digits, places = 0) {
    const [units, fraction = ''] = digits.split('.');
    return fraction.length < places ? `${units}.${fraction.padEnd(places, '0')}` : digits;
}
const pyBool = (value) => (value ? 'True' : 'False');
/** Spells scalars as Polars expressions. It decides nothing: each operation brings its own spelling. */
class ScalarPrinter {
    use;
    argument;
    constructor(use, argument) {
        this.use = use;
        this.argument = argument;
    }
    /** A definition in `templates/support/`, as in `rows.in_order`. */
    support(path) {
        const cut = path.lastIndexOf('.');
        return this.use(`support.${path.slice(0, cut)}`, path.slice(cut + 1));
    }
    /** Polars would take `*` or `^a$` for a pattern. */
    column(name) {
        return /^[*^]/.test(name) ? `${this.support('columns.col')}(${pyString(name)})` : `pl.col(${pyString(name)})`;
    }
    /** A column where Polars takes its name too. */
    name(name) {
        return /^[*^]/.test(name) ? this.column(name) : pyString(name);
    }
    conversion({ type, format, order, mark, isLenient, isNarrow, question }) {
        const isNumber = type.isLoose && type.type !== 'str';
        const options = [
            ...(type.type === 'decimal' && !isNumber && type.places !== undefined ? [String(type.places)] : []),
            ...Object.entries({ format, order, mark: mark === ',' ? mark : undefined, question }).flatMap(([key, value]) => value ? [`${key}=${pyString(value)}`] : []),
            ...(type.type === 'datetime' && type.isZoned !== undefined && !isLenient && !format
                ? [`zoned=${pyBool(type.isZoned)}`]
                : []),
            ...(isLenient || (isNumber && type.type === 'decimal') ? ['lenient=True'] : []),
            ...(isNarrow && type.type === 'str' ? ['narrow=True'] : []),
        ];
        return `${this.support(isNumber ? 'convert.AsNumber' : CONVERSIONS[type.type])}(${options.join(', ')})`;
    }
    dtype({ type, places, isZoned }) {
        if (type === 'decimal')
            return `pl.Decimal(38, ${places})`;
        return type === 'datetime' ? `pl.Datetime("us"${isZoned ? ', "UTC"' : ''})` : DTYPES[type];
    }
    constant(value, { type, places }) {
        if (typeof value !== 'string')
            return value === null ? 'None' : pyBool(value);
        if (type === 'int')
            return String(BigInt(value));
        if (type === 'float')
            return String(Number(value))
                .replace(/^-?\d+$/, '$&.0')
                .replace(/-?Infinity/, 'float("$&")');
        if (type === 'decimal')
            return `${this.use('decimal', 'Decimal')}(${pyString(print_scalar_withPlaces(value, places))})`;
        return type === 'str' ? pyString(value) : `${this.use('datetime', type)}.fromisoformat(${pyString(value)})`;
    }
    spelt(spelling, args) {
        const named = Math.max(-1, ...[...spelling.matchAll(/[$#](\d+)/g)].map(([, index]) => Number(index))) + 1;
        return spelling.replace(PLACEHOLDER, (found, sign, index, path, at) => {
            if (path)
                return this.support(path);
            const print = (scalar) => this.printed(scalar, sign === '#');
            if (index === '*')
                return args
                    .slice(named)
                    .map((one) => print(one).code)
                    .join(', ');
            const argument = args[Number(index)];
            const { code, isBare } = print(argument);
            const isAlone = /(\(|, )$/.test(spelling.slice(0, at)) && /^[,)]/.test(spelling.slice(at + found.length));
            const continues = at === 0 &&
                argument.kind === 'call' &&
                argument.operation.polars === spelling &&
                /^\$0 [-+*&|] [$#]1$/.test(spelling);
            return isBare && !isAlone && !continues ? `(${code})` : code;
        });
    }
    printed(scalar, mayBePlain) {
        switch (scalar.kind) {
            case 'column':
                return { code: this.column(scalar.name), isBare: false };
            case 'literal':
            case 'parameter': {
                const value = scalar.kind === 'literal' ? this.constant(scalar.value, scalar.type) : flat(this.argument(scalar.argument));
                const isPlain = mayBePlain && (value !== 'None' || scalar.type.type === 'blank');
                const isClear = value !== 'None' && ['str', 'bool', 'date'].includes(scalar.type.type);
                const dtype = isClear ? undefined : this.dtype(scalar.type);
                return { code: isPlain ? value : `pl.lit(${dtype ? `${value}, ${dtype}` : value})`, isBare: false };
            }
            case 'call':
                return { code: this.spelt(scalar.operation.polars, scalar.args), isBare: hasOperator(scalar.operation.polars) };
            case 'parse':
                return {
                    code: `${this.conversion(scalar.conversion)}.parse(${this.expression(scalar.args[0])})`,
                    isBare: false,
                };
            case 'conform':
                throw new Error('A value that must be conformed was not staged.');
        }
    }
    expression(scalar) {
        return this.printed(scalar, false).code;
    }
    /** A plain Python value where it is a constant. */
    value(scalar) {
        return this.printed(scalar, true).code;
    }
    /** An expression that a method can follow. */
    receiver(scalar) {
        const { code, isBare } = this.printed(scalar, false);
        return isBare ? `(${code})` : code;
    }
}

;// CONCATENATED MODULE: ./src/compile/polars/print-relation.ts




const names = (all) => pyList(all.map(pyString));
const isKeyword = (name) => /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name) && !/^(self|None|True|False|__debug__)$/.test(name);
/** Keyword arguments, but for those that have no value. */
function options(all) {
    return Object.entries(all).flatMap(([name, value]) => (value ? [prefixed(`${name}=`, value)] : []));
}
/** Spells a step's relations as one chain of Polars methods. */
class RelationPrinter {
    around;
    scalars;
    constructor(around) {
        this.around = around;
        this.scalars = around.scalars;
    }
    pipe(helper, ...items) {
        return pyCall('.pipe', [this.scalars.support(helper), ...items]);
    }
    columns(all) {
        return all.map((name) => this.scalars.name(name));
    }
    conversions(all) {
        return pyDict(all.map(([name, conversion]) => [name, this.scalars.conversion(conversion)]));
    }
    /** The parameters of a call, by keyword. */
    parameters(call) {
        const { only, keys, sampled } = call.kind === 'scan' ? call : {};
        return [
            ...[...call.args].map(([name, argument]) => prefixed(`${name}=`, this.around.argument(argument))),
            ...options({
                columns: !!call.conversions?.length && this.conversions(call.conversions),
                sampled: !!sampled?.length && this.conversions(sampled),
                only: only && names(only),
                keys: keys && names(keys),
            }),
        ];
    }
    values(values, keys = [], mayBeKeywords = true) {
        const asKeywords = mayBeKeywords && values.every(([name]) => isKeyword(name));
        return values.map(([name, value]) => {
            const frame = keys.length > 0 && scopeOf(value) ? `.over(${this.columns(keys).join(', ')})` : '';
            if (asKeywords)
                return `${name}=${frame ? this.scalars.receiver(value) + frame : this.scalars.expression(value)}`;
            return `${this.scalars.receiver(value)}${frame}.alias(${pyString(name)})`;
        });
    }
    project({ values, isOnly }) {
        const isKept = ([name, value]) => value.kind === 'column' && value.name === name;
        const made = values.filter((one) => !isKept(one));
        // A table without columns would have no rows either.
        const kept = values.length > 0 ? this.columns(values.map(([name]) => name)) : ['pl.first()'];
        return [
            ...(made.length > 0 ? [pyCall('.with_columns', this.values(made))] : []),
            ...(isOnly ? [pyCall('.select', kept)] : []),
        ];
    }
    directions(order) {
        if (order.every(({ descending }) => descending === order[0].descending))
            return order[0].descending && 'True';
        return pyList(order.map(({ descending }) => pyBool(descending)));
    }
    check({ failed, culprit, subject, problem, isNative }) {
        const parts = [this.scalars.expression(failed), this.scalars.expression(culprit), pyString(subject)];
        if (isNative)
            return pyCall(this.scalars.support('checks.Overflow'), parts);
        return pyCall(this.scalars.support('checks.Check'), [
            ...parts,
            typeof problem === 'string' ? pyString(problem) : `${this.scalars.conversion(problem)}.problem`,
        ]);
    }
    /** A relation over a table that is given later. */
    lambda(relation) {
        return prefixed('lambda rows: ', new RelationPrinter({ ...this.around, inputs: ['rows'] }).print(relation));
    }
    rule(rule) {
        switch (rule.kind) {
            case 'orderable':
                return this.pipe('ordering.orderable', ...rule.values.map(([name, value]) => `(${pyString(name)}, ${this.scalars.expression(value)})`));
            case 'height':
                return this.pipe('rows.require_height', ...options({ least: rule.least?.toString(), most: rule.most?.toString() }));
            case 'derived':
                return this.pipe('rows.verified', this.lambda(rule.relation));
            case 'question':
                return this.pipe('rows.observed', pyString(rule.key), this.scalars.expression(rule.value));
        }
    }
    blanks({ strategy, names: chosen, keys, value }) {
        const columns = chosen && this.columns(chosen);
        if (strategy === 'fill')
            return this.pipe('blanks.filled', this.around.argument(value), ...(chosen && value.kind !== 'map' ? [names(chosen)] : []));
        if (strategy === 'drop' && !chosen)
            return '.drop_nulls()';
        if (strategy === 'drop')
            return pyCall('.filter', chosen.map((name) => `${this.scalars.column(name)}.is_not_null()`));
        const fill = `.${strategy === 'down' ? 'forward' : 'backward'}_fill()${keys.length > 0 ? `.over(${this.columns(keys).join(', ')})` : ''}`;
        return pyCall('.with_columns', columns ? chosen.map((name) => this.scalars.column(name) + fill) : [`pl.all()${fill}`]);
    }
    join({ right, how, keys, relationship, suffix, claimed, isUnordered }) {
        const [ours, theirs] = [keys.map(([name]) => name), keys.map(([, name]) => name)];
        return this.pipe('join.joined', this.print(right), ...options({
            how: pyString(how === 'outer' ? 'full' : how),
            on: keys.length > 0 && names(ours),
            right_on: keys.some(([one, other]) => one !== other) && names(theirs),
            relationship: relationship && pyString(relationship),
            suffix: suffix !== '_right' && pyString(suffix),
            claimed: !!claimed?.length && names(claimed),
            ordered: isUnordered && 'False',
        }));
    }
    methods(relation) {
        switch (relation.kind) {
            case 'project':
                return this.project(relation);
            case 'window': {
                const { values, keys, order } = relation;
                if (order.length === 0)
                    return pyCall('.with_columns', this.values(values, keys));
                const by = options({ by: names(order.map(({ name }) => name)), descending: this.directions(order) });
                const isByGroup = keys.length > 0 &&
                    order.every(({ descending }) => descending === order[0].descending) &&
                    values.every(([, value]) => scopeOf(value));
                if (isByGroup)
                    return this.pipe('rows.in_group_order', ...this.values(values, [], false), ...options({ groups: names(keys) }), ...by);
                return this.pipe('rows.in_order', ...this.values(values, keys, false), ...by);
            }
            case 'aggregate':
                if (relation.keys.length === 0)
                    return pyCall('.select', relation.values.length > 0 ? this.values(relation.values) : ['pl.len()']);
                return [pyCall('.group_by', this.columns(relation.keys)), pyCall('.agg', this.values(relation.values))];
            case 'conform':
                return this.pipe('convert.as_declared', this.conversions(relation.conversions), ...options({ subject: relation.subject !== undefined && pyString(relation.subject) }));
            case 'drop': {
                const isPlain = relation.names.every((name) => !/^[*^]/.test(name));
                const all = relation.names.map(pyString);
                if (isPlain)
                    return pyCall('.drop', [...all, ...options({ strict: relation.isLax && 'False' })]);
                return pyCall('.drop', [
                    pyCall('pl.selectors.by_name', [...all, ...options({ require_all: relation.isLax && 'False' })]),
                ]);
            }
            case 'rename':
                return pyCall('.rename', [
                    pyDict(relation.names.map(([from, to]) => [from, pyString(to)])),
                    ...options({ strict: relation.isLax && 'False' }),
                ]);
            case 'filter':
                return pyCall('.filter', [this.scalars.expression(relation.condition)]);
            case 'blanks':
                return this.blanks(relation);
            case 'distinct': {
                const { keys, keep, isUnordered } = relation;
                const more = options({
                    keep: (!!keys || keep !== 'first' || !isUnordered) && pyString(keep),
                    maintain_order: !isUnordered && 'True',
                });
                return pyCall('.unique', [...(keys ? [pyList(this.columns(keys))] : []), ...more]);
            }
            case 'sort': {
                const more = options({
                    descending: this.directions(relation.order),
                    nulls_last: 'True',
                    maintain_order: 'True',
                });
                return pyCall('.sort', [...this.columns(relation.order.map(({ name }) => name)), ...more]);
            }
            case 'limit':
                return `.head(${this.scalars.value(relation.count)})`;
            case 'join':
                return this.join(relation);
            case 'explode': {
                const lists = relation.names.some((name) => /^[*^]/.test(name))
                    ? [pyCall('pl.selectors.by_name', relation.names.map(pyString))]
                    : relation.names.map(pyString);
                const rows = pyCall('.explode', [...lists, `empty_as_null=${pyBool(relation.keepsEmpty)}`]);
                return relation.isFound ? [rows, this.pipe('foreign.in_plan_types')] : rows;
            }
            case 'across':
                return this.pipe('reshape.across', this.lambda(relation.known), this.lambda(relation.other), ...options({
                    keys: names(relation.keys),
                    known: names([...relation.input.columns.keys()]),
                    gives: names([...relation.known.columns.keys()]),
                    stand_in: pyString(relation.standIn),
                }));
            case 'unpivot':
                return this.pipe('reshape.unpivoted', ...options({
                    [relation.keeps ? 'keep' : 'columns']: names(relation.names),
                    names_to: pyString(relation.namesTo),
                    values_to: pyString(relation.valuesTo),
                }));
            case 'pivot':
                return this.pipe('reshape.pivoted', ...options({
                    keys: names(relation.keys),
                    names_from: pyString(relation.namesFrom),
                    values_from: pyString(relation.valuesFrom),
                    names: relation.names && names(relation.names),
                }));
            case 'assert':
                return this.pipe('checks.require', ...relation.checks.map((check) => this.check(check)), ...options({ ordered: relation.isUnordered && 'False' }));
            case 'verify':
                return this.rule(relation.rule);
            case 'settle':
                return this.pipe('run.settle');
        }
    }
    start(relation) {
        if (relation.kind === 'input')
            return this.around.inputs[relation.index];
        const inputs = relation.inputs.map((input) => this.print(input));
        if (relation.kind !== 'union')
            return pyCall(this.around.callee(relation), [...inputs, ...this.parameters(relation)]);
        const labelled = inputs.map((input, index) => pyCall('', [pyString(relation.labels[index]), input]));
        const label = relation.labelColumn === undefined ? 'None' : pyString(relation.labelColumn);
        return pyCall(this.scalars.support('union.stack'), [
            pyList(labelled),
            `source_column=${label}`,
            `allow_missing=${pyBool(relation.allowsMissing)}`,
        ]);
    }
    print(root) {
        const links = [];
        let relation = root;
        for (; 'input' in relation; relation = relation.input)
            links.push([this.methods(relation)].flat());
        const methods = links.reverse().flat();
        return methods.length > 0
            ? { open: '', items: [this.start(relation), ...methods], close: '', isChain: true }
            : this.start(relation);
    }
}

;// CONCATENATED MODULE: ./src/compile/print-step.ts





/** Prints steps and their values. A variable is always passed as a value, and never pasted into code, SQL or a URL. */
class StepPrinter {
    plan;
    use;
    local;
    usesVariables = false;
    lowered;
    constructor(plan, use, 
    /** The Python name of a step's result or a loop's item. */
    local) {
        this.plan = plan;
        this.use = use;
        this.local = local;
        this.lowered = new Map(plan.lowered.map((one) => [one.step.id, one]));
    }
    variable(name) {
        if (!this.plan.variables.some((declared) => declared.name === name))
            return this.local(name);
        this.usesVariables = true;
        return `variables[${pyString(name)}]`;
    }
    part(part) {
        if (typeof part === 'string')
            return pyString(part);
        const keys = part.path.map((key) => (typeof key === 'string' ? pyString(key) : String(key)));
        return keys.length > 0
            ? pyCall(this.use('support.plain', 'part_of'), [this.variable(part.variable), ...keys])
            : this.variable(part.variable);
    }
    template({ parts, role, text }) {
        if (role === 'code') {
            const references = parts.filter((part) => typeof part !== 'string');
            const values = [...new Set(references.map(({ variable }) => variable))].map((name) => `${pyString(name)}: ${this.variable(name)}`);
            return { open: '(', items: [pyString(text), { open: '{', items: values, close: '}' }], close: ')' };
        }
        if (role === 'url') {
            const isDeclared = typeof parts[0] === 'object' &&
                this.plan.variables.some(({ name }) => name === parts[0].variable);
            const pieces = parts.map((part, index) => typeof part === 'string' || index === 0
                ? this.part(part)
                : pyCall(this.use('support.web', 'escaped'), [this.part(part)]));
            return pyCall(this.use('support.web', typeof parts[0] === 'string' || isDeclared ? 'named_url' : 'found_url'), pieces);
        }
        return parts.length === 1
            ? this.part(parts[0])
            : pyCall(this.use('support.variables', 'interpolate'), parts.map((part) => this.part(part)));
    }
    argument(argument) {
        switch (argument.kind) {
            case 'scalar':
                return pyScalar(argument);
            case 'list':
                return pyList(argument.items.map((item) => this.argument(item)));
            case 'map':
                return pyDict(argument.entries.map(({ key, value }) => [key, this.argument(value)]));
            case 'expression':
                return pyString(argument.text);
            case 'template':
                return this.template(argument);
        }
    }
    /** A value of a condition, a loop or a message. */
    value(tree) {
        return this.argument(this.plan.values.get(tree));
    }
    /** What a loop over no items gives: the columns that its step is known to give, and those that it passes on. */
    emptyResult({ step, relation }, relations) {
        const known = [...relation.columns].filter(([, type]) => !(0,plan_shape/* isVague */.JB)(type));
        const columns = relations.conversions(known.map(([name, type]) => [name, { type }]));
        const passes = relation.openSince !== undefined && relation.openSince !== step.id && step.inputs[0];
        return prefixed('empty=lambda: ', pyCall(this.use('support.flow', 'no_rows'), [columns, ...(passes ? [this.local(passes.name)] : [])]));
    }
    callee({ module, function: name }, { declaration }) {
        const callee = this.use(module, name);
        return declaration.own && declaration.output === 'DataFrame'
            ? `${this.use('support.foreign', 'own_table')}(${callee})`
            : callee;
    }
    /** The call that gives a step's result. `retries` is given for a step that has a failure handler. */
    call(step, retries) {
        const { id, forEach } = step;
        const lowered = this.lowered.get(id);
        const { relation } = lowered;
        const given = step.inputs.map(({ name }) => this.local(name));
        // A step may take one table twice, and a function cannot have two parameters of one name.
        const inputs = given.map((name, index) => (given.indexOf(name) === index ? name : `_${name}_${index}`));
        const relations = new RelationPrinter({
            scalars: new ScalarPrinter(this.use, (argument) => this.argument(argument)),
            inputs,
            argument: (argument) => this.argument(argument),
            callee: (call) => this.callee(call, step),
        });
        const isPlainCall = 'module' in relation &&
            relation.inputs.length === given.length &&
            relation.inputs.every(({ kind }) => kind === 'input');
        let node = isPlainCall
            ? this.callee(relation, step)
            : prefixed(`${['lambda', inputs.join(', ')].join(' ').trim()}: `, relations.print(relation));
        // With no turn, a loop over tables must still give one.
        const cast = step.cast ?? (forEach && step.type === 'DataFrame' ? 'table' : undefined);
        // A loop's cast is of the whole list; any other is part of the step, so that its handler covers it.
        if (cast && cast !== 'table' && !forEach)
            node = pyCall(this.use('support.plain', 'casting'), [node, pyString(cast)]);
        let call = pyCall(this.use('support.run', 'step'), [
            pyString(id),
            node,
            ...given,
            ...(isPlainCall ? relations.parameters(relation) : []),
        ]);
        if (retries !== undefined)
            call = pyCall(this.use('support.flow', 'attempt'), [
                prefixed('lambda: ', call),
                ...(retries > 0 ? [`retries=${retries}`] : []),
            ]);
        if (forEach)
            call = pyCall(this.use('support.flow', 'for_each'), [
                pyString(id),
                this.value(forEach.over),
                prefixed(`lambda ${this.local(forEach.item)}: `, call),
                ...(cast ? [`cast=${pyString(cast)}`] : []),
                ...(step.type === 'DataFrame' ? [this.emptyResult(lowered, relations)] : []),
            ]);
        return call;
    }
}

;// CONCATENATED MODULE: ./src/compile/print-pipeline.ts




const ENDING_MODULES = { show: 'support.writing', respond: 'respond', serve: 'support.serving' };
const print_pipeline_RESERVED = ['pl', 'rows', 'float', 'variables', 'exec', 'globals', 'locals', 'goto', 'failure'];
function printVariable({ name, type, env, default: fallback, secret, description }, use) {
    return pyCall(use('support.variables', 'Variable'), [
        ...[name, type].map(pyString),
        `env=${pyString(env)}`,
        ...(fallback ? [`default=${pyString(fallback.text)}`] : []),
        ...(secret ? ['secret=True'] : []),
        ...(description ? [`description=${pyString(description)}`] : []),
    ]);
}
function printBody(plan, printer) {
    const { use, local } = printer;
    const lines = printFlow(plan, printer);
    if (plan.glueCode)
        lines.push(`exec(${pyString(plan.glueCode.text)}, globals() | locals())  # noqa: S102`);
    for (const [action, module] of Object.entries(ENDING_MODULES)) {
        const ends = plan.endings.filter((ending) => ending.action === action).map(({ name }) => local(name));
        if (ends.length > 0)
            lines.push(`${use(module, action)}(${ends.join(', ')})`);
    }
    if (plan.variables.length === 0)
        return lines;
    const reading = pyCall(use('support.variables', 'read_variables'), plan.variables.map((variable) => printVariable(variable, use)));
    const style = { ...python_STYLE, width: python_STYLE.width - python_STYLE.indent.length };
    return [layOut(prefixed(printer.usesVariables || plan.glueCode ? 'variables = ' : '', reading), style), ...lines];
}
/** The `pipeline` function that opens app.py. */
function printPipeline(plan, link) {
    // A first printing finds the functions that are called, so that no variable is given the name of one.
    const called = new Set(print_pipeline_RESERVED);
    printBody(plan, new StepPrinter(plan, (module, name) => (called.add(name), link(module, name)), (name) => name));
    const nameFor = namer(called);
    const wanted = new Set(plan.steps.flatMap(({ output, forEach }) => [output, ...(forEach ? [forEach.item] : [])]));
    const names = new Map([...wanted].map((name) => [name, nameFor(name)]));
    const body = printBody(plan, new StepPrinter(plan, link, (name) => names.get(name)));
    return `def pipeline() -> None:\n${body.join('\n').replace(/^/gm, python_STYLE.indent)}`;
}

;// CONCATENATED MODULE: ./src/compile/provenance.ts



const STAMP = /^# plangate: plan (\w+), file (\w+)\n/m;
/** Of what the user wrote, whatever its syntax and spacing, and of nothing that a release could change. */
function planDigest(name, plan) {
    const steps = plan.steps.map(({ id, node, inputs, params, declaration }) => [
        id,
        node,
        inputs.map((input) => input.name),
        params.map(({ key, value }) => `${key}=${jsonOf(value)}`).sort(),
        declaration.own,
    ]);
    const variables = plan.variables.map((one) => [
        one.name,
        one.type,
        one.env,
        one.default?.text,
        one.secret,
        one.description,
    ]);
    const isPlain = plan.steps.every(({ id, output, cast, forEach }) => id === output && !cast && !forEach) &&
        !plan.flow?.some((one) => one.kind !== 'step' || one.onFail);
    const flow = isPlain
        ? []
        : [printLtp({ ...plan, description: undefined, taskDigest: undefined, origin: undefined, flags: [] })];
    return (0,digest/* digest */.br)(JSON.stringify([name, steps, variables, plan.glueCode?.text, ...flow]));
}
function stamp(plan, app, requirements) {
    return `# plangate: plan ${plan}, file ${(0,digest/* digest */.br)(app + requirements)}\n`;
}
/** Why committed artifacts differ from fresh ones, told from the stamp that they carry. */
function kindOfDifference(committed, freshApp) {
    const [line, plan] = STAMP.exec(committed.app) ?? [];
    if (!plan || line !== stamp(plan, committed.app.replace(STAMP, ''), committed.requirements))
        return 'edited';
    return plan === STAMP.exec(freshApp)?.[1] ? 'outdated' : 'stale';
}

;// CONCATENATED MODULE: ./src/compile/compile.ts







const GENERATED = 'Generated by PlanGate.';
const ABOUT = `"""
${GENERATED} Change the plan and run \`plangate build\`; do not edit this file.

\`pipeline\` is the plan. All that follows it is copied from the templates of the nodes that it uses.
"""`;
/** Gives problems instead of a program only for a repository's own templates. With `keepsAll`, every step's table is whole, for tracing. */
function compile(name, plan, registry, { keepsAll = false } = {}) {
    const ownSteps = plan.steps.filter(({ declaration }) => declaration.own);
    const uses = new Uses(new Map(ownSteps.map((step) => [`own:${step.declaration.function}`, step.declaration.own.code])));
    const pipeline = printPipeline(optimised(plan, keepsAll), uses.use);
    const flags = plan.variables.length > 0 ? ', takes_flags=True' : '';
    const main = `def main() -> int:\n    return ${uses.use('support.run', 'launch')}(${pyString(name)}, pipeline${flags})`;
    const { problems, imports, importedModules, definitions } = uses.link(registry);
    if (problems.length > 0)
        return { problems };
    const ownPins = [...new Set(ownSteps.flatMap(({ declaration }) => declaration.own.requirements))].sort();
    const packagesOf = (module) => registry.packages(module.split('.')[0]);
    const packages = [...new Set(importedModules.map(packagesOf)), ownPins].filter((pins) => pins.length > 0);
    const pins = [...new Set(packages.flat())].sort();
    const isInstalled = (module) => packagesOf(module).length > 0;
    const metadata = [
        '/// script',
        'requires-python = ">=3.15"',
        'dependencies = [',
        ...pins.map((pin) => `  ${JSON.stringify(pin)},`),
        ']',
        '///',
    ];
    const statements = [
        `${metadata.map((line) => `# ${line}`).join('\n')}\n${ABOUT}\n\n${printImports(imports, isInstalled)}`,
        pipeline,
        ...definitions,
        main,
        'if __name__ == "__main__":\n    raise SystemExit(main())',
    ];
    const isLong = (statement = '') => /^(def|class|if|@)/m.test(statement);
    const body = statements
        .map((one, index) => one + (index === statements.length - 1 ? '\n' : isLong(one) || isLong(statements[index + 1]) ? '\n\n\n' : '\n'))
        .join('');
    const requirements = [`# ${GENERATED}`, ...pins, ''].join('\n');
    // The stamp goes last, where a change to it does not push the pipeline out of a diff's first hunk.
    const app = `${body}\n${stamp(planDigest(name, plan), `${body}\n`, requirements)}`;
    const recordedNodes = ownSteps
        .filter(({ declaration }) => importsOutside(declaration.own.code))
        .map(({ node }) => node);
    return { program: { app, requirements, statements, packages, recordedNodes }, problems: [] };
}

;// CONCATENATED MODULE: ./src/diagnostics/spans.ts
/** The place in the file of each character of a string that is not white space, through quotes, escapes and folds. */
function visibleCharacters(source, { at }) {
    const raw = source.text.slice(at.start, at.end);
    const units = raw[0] === '"' ? /\\u.{4}|\\[^]|[^\s"]/g : raw[0] === "'" ? /(?<!^)''(?!$)|[^\s']/g : /^[|>].*|\S/g;
    return [...raw.matchAll(units)]
        .filter(([unit], index) => !/^\\[\snrtf]$/.test(unit) && !(index === 0 && /^[|>]/.test(raw)))
        .map(({ 0: unit, index }) => ({ start: at.start + index, end: at.start + index + unit.length }));
}
/** Every part of a formula asks for its place, and to go through the formula for each would take quadratic time. */
const layouts = new WeakMap();
function layoutOf(source, string) {
    const known = layouts.get(string.at);
    if (known?.text === string.text)
        return known;
    let count = 0;
    const counts = [0, ...string.text.split('').map((character) => (/\s/.test(character) ? count : ++count))];
    const layout = { text: string.text, places: visibleCharacters(source, string), counts };
    layouts.set(string.at, layout);
    return layout;
}
/** Where a part of a string is in the file, if that can be told. */
function exactSpan(source, string, part) {
    const { places, counts } = layoutOf(source, string);
    const before = (offset) => counts.at(Math.min(offset, counts.length - 1));
    if (places.length !== before(Infinity) || places.length === 0)
        return undefined;
    const first = places[Math.min(before(part.start), places.length - 1)];
    return { start: first.start, end: (places[before(part.end) - 1] ?? first).end };
}
function spanWithin(source, string, part) {
    return exactSpan(source, string, part) ?? string.at;
}

;// CONCATENATED MODULE: ./src/lower/samples.ts


/** What the step's real reader found in each sample, with a fault for each that it could not read. */
function readings(step, part, mayBeAbsent = false) {
    return (step.context.samples ?? []).flatMap(({ name, readings: all }) => {
        const reading = all.get(step.step.id) ?? {};
        const sample = name === undefined ? 'the current folder' : `the case ${(0,wording/* quote */.hD)(name)}`;
        // Where the plan has a flow, a case may lack an input that its path never reads, or whose failure is handled.
        const isOptional = step.context.hasBranches;
        if (reading.error && !isOptional && !(reading.absent && (mayBeAbsent || name === undefined))) {
            const message = reading.error[0].toUpperCase() + reading.error.slice(1);
            step.fault('FIXTURE_MISMATCH', `cannot read its input in ${sample}`, step.placeOf('file_path', 'db_path'), reading.absent ? { hint: message } : { values: message });
        }
        const found = part(reading);
        return found ? [{ sample, found }] : [];
    });
}
/** An undeclared number takes whole and fractional values alike, so one that was whole is not held to that. */
function asFound(type) {
    if (type.type === 'int')
        return { ...type, isLoose: true };
    if (type.type !== 'list' && type.type !== 'blank')
        return type;
    const fields = type.fields?.map(([name, one]) => [name, asFound(one)]);
    return { ...type, isFound: true, item: type.item && asFound(type.item), fields };
}
function agreedDates(all) {
    const spellings = all.flatMap(({ dates }) => dates ?? []);
    const ifAgreed = (key) => {
        const values = new Set(spellings.flatMap((one) => one[key] ?? []));
        return values.size === 1 ? [...values][0] : undefined;
    };
    const [order, isZoned, format] = [ifAgreed('order'), ifAgreed('isZoned'), ifAgreed('format')];
    return spellings.length > 0 ? { order, isZoned, format, hasTime: spellings.some((one) => one.hasTime) } : undefined;
}
/** The type that fits what each sample shows of one column. Undefined if there is none. */
function agreedType(seen) {
    const all = seen.map(asFound);
    const common = (0,plan_shape/* commonType */.cJ)(all);
    if (!common)
        return undefined;
    const telling = all.find(({ type }) => type === common.type);
    const places = all.flatMap(({ seenPlaces }) => seenPlaces ?? []);
    const zones = new Set(all.flatMap(({ isZoned }) => isZoned ?? []));
    return {
        ...telling,
        ...common,
        ...(common.type === 'float' && all.some(({ isLoose }) => isLoose) && { isLoose: true }),
        ...(common.type === 'blank' && { isFound: true }),
        ...(zones.size > 1 && { isZoned: undefined }),
        dates: agreedDates(all),
        seenPlaces: places.length > 0 ? Math.max(...places) : undefined,
        never: telling?.never?.filter((type) => all.every((one) => one.type === 'blank' || one.never?.includes(type))),
    };
}
/** The columns that every sample has, each with the type that fits them all. */
function agreed(step, seen) {
    const maps = seen.map(({ found }) => new Map(found));
    const columns = new Map();
    const lacking = new Map();
    const at = step.placeOf('file_path', 'db_path');
    const disagree = (name, facts, hint) => {
        const each = new Map(facts.flatMap((fact, index) => (fact ? [[fact, `${fact} in ${seen[index].sample}`]] : [])));
        if (each.size > 1)
            step.fault('FIXTURES_DISAGREE', `reads ${(0,wording/* quote */.hD)(name)} as ${[...each.values()].join(', ')}`, at, { hint });
    };
    for (const name of new Set(maps.flatMap((map) => [...map.keys()]))) {
        const types = maps.map((map) => map.get(name));
        if (types.includes(undefined)) {
            lacking.set(name, seen[types.indexOf(undefined)].sample);
            continue;
        }
        const all = types;
        const common = agreedType(all);
        if (!common)
            disagree(name, all.map(({ type }) => type), 'Declare its type in `columns`.');
        if (common && common.type !== 'str')
            disagree(name, all.map(({ dates }) => dates?.order && `${dates.order === 'dmy' ? 'day' : 'month'} first`), 'Give its `format`.');
        columns.set(name, common ?? plan_shape/* UNKNOWN */.HV);
    }
    if (lacking.size > 0)
        step.fault('FIXTURES_DISAGREE', `finds ${(0,wording/* list */.p_)(lacking.keys())} in some cases only`, at, { severity: 'warning' });
    return { columns, explain: (name) => lacking.get(name)?.replace(/.+/, 'The input in $& lacks it.') };
}
/** What runs on the cases have shown under a key: a step's columns, or one value. Undefined until one has. */
function shown({ context }, key) {
    const maps = (context.samples ?? []).flatMap(({ readings: all }) => {
        const columns = all.get(key)?.columns;
        return columns?.length ? [new Map(columns)] : [];
    });
    const names = [...(maps[0]?.keys() ?? [])].filter((name) => maps.every((map) => map.has(name)));
    return maps[0] && new Map(names.map((name) => [name, agreedType(maps.map((map) => map.get(name))) ?? plan_shape/* UNKNOWN */.HV]));
}
/** The shape of a step that PlanGate cannot see into, with what its cases have shown. `stated` columns stay as they are. */
function withShown(step, shape, stated = []) {
    const { id } = step.step;
    const found = shown(step, id);
    if (!found) {
        step.context.doubts.steps.add(id);
        return shape;
    }
    const columns = new Map([...found, ...shape.columns, ...found]);
    for (const [name, type] of stated)
        columns.set(name, withFacts(type, found.get(name)));
    return { ...shape, columns, isSampled: true };
}
/** A declared type, with what the samples add to it. */
function withFacts(type, seen) {
    if (seen?.type !== type.type)
        return type;
    return {
        ...seen,
        isLoose: undefined,
        places: type.places ?? seen.places,
        isZoned: type.isZoned ?? seen.isZoned,
        dates: (seen.dates ?? type.dates) && { ...seen.dates, ...type.dates },
    };
}

;// CONCATENATED MODULE: ./src/lower/formulas.ts










const SETTLING = 'Declare it in the `columns` of the step that reads it, or add a sample of the input as a fixture case.';
/** The scope of values that stand at a place in the plan, or within a formula. */
function scopeAt(step, at, formula, isGuarded = false) {
    const { source, doubts, isProbing } = step.context;
    const placeOf = ({ part }) => (part && formula ? spanWithin(source, formula, part.at) : at);
    const spelling = (value) => {
        const { part } = value;
        if (part?.kind === 'text' || part?.kind === 'column')
            return part.kind === 'text' ? part.value : part.name;
        if (part && formula)
            return formula.text.slice(part.at.start, part.at.end);
        return value.kind === 'parameter' && 'text' in value.argument
            ? value.argument.text
            : (constantOf(value) ?? value.subject);
    };
    return {
        isGuarded,
        isProbing,
        named: (value) => `${(0,wording/* quote */.hD)(spelling(value))} (${value.type.type})`,
        refuse(problem, value, { code = 'WRONG_TYPE', ...more } = {}) {
            step.fault(code, problem, placeOf(value), more);
            return column('', plan_shape/* UNKNOWN */.HV);
        },
        wonder(value, lack) {
            doubts.usesUnknown = true;
            if (lack)
                step.lacks(`computes with ${(0,wording/* quote */.hD)(spelling(value))}, and nothing shows ${lack}`, placeOf(value), SETTLING, !value.type.isUnseen);
        },
        ask(value) {
            const key = JSON.stringify([step.step.id, at.start, value.part?.at, value.subject]);
            const facts = shown(step, key)?.get('value');
            if (!facts)
                doubts.values.add(key);
            return {
                facts,
                checks: facts || !isProbing ? [] : [{ kind: 'question', key, value: { ...value, checks: [] } }],
            };
        },
    };
}
function numberOf(digits) {
    const isWhole = /^-?\d+$/.test(digits) && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits);
    return literal(digits, isWhole ? INT : /^-?\d{1,38}$/.test(digits) ? { type: 'decimal', places: 0 } : FLOAT);
}
/** A parameter's value: one that is written in the plan, or that a variable gives. */
function formulas_valueOf(step, argument) {
    if (argument.kind === 'scalar') {
        const { value, text } = argument;
        if (typeof value === 'number')
            return numberOf(/^-?\d/.test(text) && !/[xo_]/.test(text) ? text : String(value));
        return value === null ? BLANK : typeof value === 'boolean' ? literal(value, BOOL) : words(text);
    }
    const [part, more] = argument.kind === 'template' ? argument.parts : [];
    const isName = typeof part === 'object' && part.path.length === 0;
    const type = more
        ? { type: 'str' }
        : isName
            ? step.context.typeOfVariable(part.variable, step.step)
            : plan_shape/* UNKNOWN */.HV;
    return { kind: 'parameter', argument, type, checks: [], subject: '' };
}
/** A formula over a table, with a fault for each column that it lacks and each operand of a wrong type. */
function formulaOf(step, formula, shape) {
    if (formula.kind !== 'expression')
        return column('', plan_shape/* UNKNOWN */.HV);
    const scopes = [false, true].map((isGuarded) => scopeAt(step, formula.at, formula, isGuarded));
    function own(part, operands, scope) {
        const [first, second] = operands;
        switch (part.kind) {
            case 'column': {
                const { name } = part;
                const type = shape.columns.get(name) ??
                    step.lookUp(name, spanWithin(step.context.source, formula, part.at), shape);
                // A part that may be skipped, or whose failure is wanted, is not refuted by what the fixtures hold.
                return column(name, scope.isGuarded ? { ...type, never: undefined } : type);
            }
            case 'variable': {
                const parts = [{ variable: part.name, path: [] }];
                return formulas_valueOf(step, { kind: 'template', parts, text: `$${part.name}`, sample: null, at: formula.at });
            }
            case 'number':
                return numberOf(part.digits);
            case 'text':
                return words(part.value);
            case 'bool':
                return literal(part.value, TEST);
            case 'blank':
                return BLANK;
            case 'not':
                return { ...not(asTest(first, scope)), type: TEST };
            case 'and':
            case 'or':
                return joined(part.kind, operands, scope);
            case 'negate':
                return arithmetic('-', [whole(0), first], scope);
            case 'arithmetic':
                return arithmetic(part.operator, [first, second], scope);
            case 'compare':
                return compared(first, part.operator, second, scope);
            case 'in':
                return isAmong(first, operands.slice(1), scope);
            case 'call':
                return applied(part.name, operands, scope);
        }
    }
    function lower(part, isGuarded) {
        const guards = part.kind === 'call' && FUNCTIONS.get(part.name).entry.guards;
        const skips = part.kind === 'and' || part.kind === 'or';
        const operands = childrenOf(part).map((child, index) => lower(child, isGuarded || guards || (skips && index > 0)));
        return { ...own(part, operands, scopes[Number(isGuarded)]), part };
    }
    const value = lower(formula.expression, false);
    return formula.role === 'condition' ? asTest(value, scopes[0], 'A condition compares, as in amount > 0.') : value;
}

;// CONCATENATED MODULE: ./src/lower/casting.ts






const casting_textOf = (argument) => argument && 'text' in argument ? argument.text : undefined;
/** How a step's `format`, given for all columns or for each, has one column's dates spelt. */
function casting_formatOf(step, name) {
    const format = step.argument('format');
    return casting_textOf(format?.kind === 'map' ? format.entries.find(({ key }) => key === name)?.value : format) || undefined;
}
/** The types of a map from columns to the names of types. */
function statedTypes(step, types = step.argument('columns')) {
    return entriesOf(types).map(({ key, value }) => {
        const [type, format] = [(0,plan_shape/* declared */.bu)(casting_textOf(value)), casting_formatOf(step, key)];
        // The format of a column that stays text tells the steps that read it as a date whether the day comes first.
        if (type.type === 'str' && format && step.argument('format')?.kind === 'map')
            return [key, { ...type, dates: { order: /%-?d.*%-?m/.test(format) ? 'dmy' : 'mdy', isZoned: hasZone(format) } }];
        return [key, type.type === 'datetime' && format ? { ...type, isZoned: hasZone(format) } : type];
    });
}
/** What a source holds its declared columns to. The shape has what the samples add, such as the order of day and month. */
function statedConversions(step, shape, isInspected) {
    return statedTypes(step).map(([name, stated]) => {
        const type = shape.columns.get(name) ?? stated;
        const format = (0,plan_shape/* isMoment */.t_)(type) ? casting_formatOf(step, name) : undefined;
        if (!(0,plan_shape/* isMoment */.t_)(type) || format || isInspected)
            return [name, { type, format, order: format || !(0,plan_shape/* isMoment */.t_)(type) ? undefined : type.dates?.order }];
        const { facts, checks } = scopeAt(step, step.placeOf('columns')).ask(column(name, type));
        const [question] = checks.flatMap((check) => (check.kind === 'question' ? [check.key] : []));
        return [name, { type, order: facts?.dates?.order, question }];
    });
}
/** The columns of a map from columns to types, each as its type. */
function castValues(step, types, shape) {
    const entries = entriesOf(types);
    for (const { key, keyAt } of entriesOf(step.argument('format'))) {
        if (!entries.some((entry) => entry.key === key))
            step.fault('INVALID_PARAM', `has a format for ${(0,wording/* quote */.hD)(key)}, but no type`, keyAt);
    }
    const mark = step.text('decimal') === ',' ? ',' : undefined;
    return entries.map(({ key, keyAt, value }) => {
        const from = step.lookUp(key, keyAt, shape);
        // Where no row has been left out, one value that cannot be cast is enough to stop the run.
        const source = column(key, shape.hasAllRows ? { ...from, never: from.notAll } : from);
        return [
            key,
            cast(source, (0,plan_shape/* declared */.bu)(casting_textOf(value)), scopeAt(step, value.at), { format: casting_formatOf(step, key), mark }),
        ];
    });
}

;// CONCATENATED MODULE: ./src/lower/lowering.ts




/** Past this many faults, working out the nearest names would take longer than anyone would read. */
const MOST_HINTS = 200;
/** Unknown columns that need no warning, since their cause has been reported. */
const AFTER_A_FAULT = { columns: new Map(), openSince: '' };
const noDoubts = () => ({
    values: new Set(),
    steps: new Set(),
    usesUnknown: false,
    wantsSamples: false,
    unsettled: [],
});
/** What a node is lowered with: one step, its inputs, and ways to report. */
class lowering_Lowering {
    step;
    inputs;
    sources;
    context;
    constructor(step, inputs, 
    /** For each input, the id of the step that gives it. */
    sources, context) {
        this.step = step;
        this.inputs = inputs;
        this.sources = sources;
        this.context = context;
    }
    /** The first input. A step that has none gets a stand-in, on which its own relations can be built. */
    get input() {
        return this.inputs[0] ?? this.standIn();
    }
    /** What a step with a fault gives. */
    standIn(shape = this.open()) {
        return { ...shape, kind: 'input', index: 0, step: this.step.id, at: this.step.at };
    }
    /** The same step, for lowering something on the side. Its doubts are dropped, and its faults go into `faults`. */
    aside(faults = []) {
        return new lowering_Lowering(this.step, this.inputs, this.sources, { ...this.context, faults, doubts: noDoubts() });
    }
    has(name) {
        return this.step.args.has(name);
    }
    argument(name) {
        return this.step.args.get(name);
    }
    text(name) {
        const fallback = this.step.declaration.parameters[name]?.default;
        return textArgument(this.step, name)?.text ?? (fallback === undefined ? undefined : String(fallback));
    }
    isSet(name) {
        return this.text(name)?.toLowerCase() === 'true';
    }
    names(name) {
        return textsOf(this.argument(name)).map(({ text }) => text);
    }
    /** The columns that a parameter names, with a fault for each that is not there. */
    columns(parameter, shape = this.input) {
        return textsOf(this.argument(parameter)).map(({ text, at }) => [text, this.lookUp(text, at, shape)]);
    }
    columnNames(parameter) {
        return this.columns(parameter).map(([name]) => name);
    }
    placeOf(...names) {
        return names.map((name) => this.argument(name)).find(Boolean)?.at ?? this.step.paramsAt;
    }
    /** The problem is a sentence about the step, without its subject. */
    fault(code, problem, at, more = {}) {
        this.context.faults.push({ code, message: `${stepName(this.step)} ${problem}.`, at, ...more });
    }
    /** Reports parameters that do not go together, at the one that is missing or at fault. */
    refuse(problem, parameter) {
        this.fault(this.has(parameter) ? 'INVALID_PARAM' : 'MISSING_PARAM', problem, this.placeOf(parameter));
        return this.standIn();
    }
    /** Reports what the plan cannot be compiled without, unless a run on its cases shows it. */
    lacks(problem, at, hint, isFatal = true) {
        this.context.doubts.usesUnknown = true;
        this.context.doubts.unsettled.push({
            code: 'TYPE_UNSETTLED',
            message: `${stepName(this.step)} ${problem}.`,
            at,
            hint,
            isFatal,
        });
    }
    /** A shape of which only these columns are known. */
    open(columns = []) {
        return { columns: new Map(columns), openSince: this.step.id };
    }
    /** A column's type, with a fault if the column is not there. */
    lookUp(name, at, shape = this.input) {
        const found = shape.columns.get(name);
        if (found)
            return found;
        const { faults, samples, warned, doubts } = this.context;
        doubts.wantsSamples = true;
        if (shape.openSince === undefined) {
            const hint = faults.length > MOST_HINTS
                ? undefined
                : (shape.explain?.(name) ?? (0,wording/* suggest */.ZA)(name, shape.columns.keys(), 'columns'));
            this.fault('UNKNOWN_COLUMN', `uses the column ${(0,wording/* quote */.hD)(name)}, which its input does not have`, at, { hint });
        }
        else if (samples && !warned.has(shape.openSince)) {
            warned.add(shape.openSince);
            const problem = `uses ${(0,wording/* quote */.hD)(name)}, which is checked only when the plan runs: the columns after ${(0,wording/* quote */.hD)(shape.openSince)} are unknown`;
            this.fault('COLUMNS_UNKNOWN', problem, at, { severity: 'warning' });
        }
        return shape.rest ?? plan_shape/* UNKNOWN */.HV;
    }
    /** A result with exactly these columns, which remembers those of its inputs that it lacks. */
    only(columns, at = this.step.paramsAt, hint) {
        const map = new Map();
        for (const [name, type] of columns) {
            if (map.has(name))
                this.fault('COLUMN_CLASH', `would give two columns called ${(0,wording/* quote */.hD)(name)}`, at, { hint });
            map.set(name, type);
        }
        const explain = (name) => this.inputs.some((input) => input.columns.has(name))
            ? `The step ${(0,wording/* quote */.hD)(this.step.id)} drops or renames it.`
            : this.inputs.map((input) => input.explain?.(name)).find(Boolean);
        const known = new Map();
        return {
            columns: map,
            explain: (name) => (known.has(name) ? known.get(name) : known.set(name, explain(name)).get(name)),
        };
    }
    /** Like `only`, but whatever columns of the inputs are unknown are still there. */
    keeping(...args) {
        const open = this.inputs.filter(({ openSince }) => openSince !== undefined);
        return {
            ...this.only(...args),
            openSince: open[0]?.openSince,
            rest: open.length === 1 ? open[0].rest : open.find(({ rest }) => rest?.isUnseen)?.rest,
            isSampled: open.every(({ isSampled }) => isSampled),
        };
    }
}
function withColumns({ columns, openSince, rest, isSampled, explain }, more) {
    return { columns: new Map([...columns, ...more]), openSince, rest, isSampled, explain };
}

;// CONCATENATED MODULE: ./src/lower/calls.ts







/** The call of the step's own Python function, with its inputs and parameters. */
function callOf({ step: { declaration, args }, inputs }) {
    const module = declaration.own ? `own:${declaration.function}` : declaration.function;
    return { module, function: declaration.function, inputs, args };
}
/** The same for a function that takes `columns`, and holds its table to them. */
function typedCallOf(step, shape, isInspected = false) {
    const call = callOf(step);
    const args = new Map([...call.args].filter(([name]) => name !== 'columns' && name !== 'format'));
    return { ...call, args, conversions: statedConversions(step, shape, isInspected) };
}
/** A step that PlanGate cannot see into, and whose columns are known only from its declaration and its cases. */
function opaque(step) {
    const { declaration } = step.step;
    argumentsWithRole(step.step, 'column').forEach(({ text, at }) => step.lookUp(text, at));
    argumentsWithRole(step.step, 'condition').forEach((condition) => formulaOf(step, condition, step.input));
    const passes = declaration.keepsColumns;
    const added = Object.entries(declaration.adds).map(([name, type]) => [name, (0,plan_shape/* declared */.bu)(type)]);
    let shape = withColumns(passes ? step.input : step.open(), added);
    const isForeign = !!declaration.own && step.step.type === 'DataFrame';
    if (isForeign) {
        // Its code may have changed a number's type, whatever its declaration says.
        const loose = [...shape.columns].map(([name, type]) => [name, type.type === 'int' ? { ...type, isLoose: true } : type]);
        shape = withShown(step, withColumns(shape, loose));
    }
    const call = callOf(step);
    const relation = relation_over(step.input, declaration.effect === 'write' && !declaration.own
        ? { kind: 'write', ...call }
        : { kind: 'opaque', ...call, passes, isForeign }, shape);
    return { ...relation, hasAllRows: step.input.hasAllRows && declaration.effect === 'log' && !declaration.own };
}
/** For a node that takes its value either as its input or as a parameter. */
function inputOr(parameter, lower = opaque) {
    return (step) => step.inputs.length > 0 === step.has(parameter)
        ? step.refuse(`takes either an input or '${parameter}'`, parameter)
        : lower(step);
}
/** A model's answer to a text, or to each value of a column. */
const modelStep = inputOr('text', (step) => {
    const { cast, forEach, type } = step.step;
    if (!cast && !forEach && type !== 'ANY' && (type === 'DataFrame') !== step.has('column'))
        return step.refuse("takes a 'column' on a table, and only there", 'column');
    step.columns('column');
    const into = step.text('into');
    const shape = withColumns(step.input, [[into, { type: 'str' }]]);
    return relation_over(step.input, { kind: 'opaque', ...callOf(step), passes: true, makes: [into] }, shape);
});

;// CONCATENATED MODULE: ./src/sql/scope.ts
function innerScope(outer) {
    return { tables: [], aliases: new Map(), withTables: outer.withTables, outer };
}
function distinctOrigins(origins) {
    return [...new Map(origins.map((one) => [JSON.stringify([one.table, one.column]), one])).values()];
}
const isOpen = ({ shape }) => shape.openSince !== undefined;
const lowerCased = new WeakMap();
/** The column as the table spells it. */
function columnOf(shape, name, { ignoresCase }) {
    if (!ignoresCase)
        return shape.columns.has(name) ? name : undefined;
    if (!lowerCased.has(shape))
        lowerCased.set(shape, new Map([...shape.columns.keys()].map((one) => [one.toLowerCase(), one])));
    return lowerCased.get(shape).get(name.toLowerCase());
}

;// CONCATENATED MODULE: ./src/sql/names.ts





/** Finds what the names of one query mean, and reports on places in it. */
class Names {
    check;
    query;
    catalog;
    dialect;
    placeholders;
    resolved = new Map();
    constructor(check, query, catalog) {
        this.check = check;
        this.query = query;
        this.catalog = catalog;
        this.dialect = catalog.dialect;
        this.placeholders = entriesOf(check.argument('parameters')).map(({ key }) => `:${key}`);
    }
    written({ start, end }) {
        return this.query.text.slice(start, end);
    }
    place(at) {
        return spanWithin(this.check.context.source, this.query, at);
    }
    fault(code, problem, at, more) {
        this.check.fault(code, problem, this.place(at), more);
    }
    /** Names with the same key are the same to the database. */
    key(name) {
        return this.dialect.ignoresCase ? name.toLowerCase() : name;
    }
    notInFrom(table, at) {
        this.fault('SQL_UNKNOWN_TABLE', `uses ${(0,wording/* quote */.hD)(table)}, which is not in its FROM clause`, at);
    }
    /** The column that a part names, if it is a name. It is reported only once. */
    column(part, scope) {
        if (part.kind === 'column' && !this.resolved.has(part))
            this.resolved.set(part, this.resolve(part, scope));
        return this.resolved.get(part);
    }
    resolve(part, start) {
        const { name, at } = part;
        const table = part.table && this.key(part.table);
        const isBuiltIn = this.dialect.builtInNames.test(name);
        const searched = [];
        for (let scope = start; scope; scope = scope.outer) {
            const tables = scope.tables.filter(({ alias }) => table === undefined || alias === table);
            const known = this.among(tables, part);
            const alias = table === undefined ? scope.aliases.get(this.key(name)) : undefined;
            if (known || alias)
                return known ?? { ...alias, name };
            const row = this.dialect.hasRowValues && !table && tables.find((from) => from.alias === name);
            if (row && !isOpen(row))
                return { name, type: plan_shape/* UNKNOWN */.HV, origins: [...row.shape.columns.keys()].flatMap((one) => row.originsOf(one)) };
            const open = tables.filter(isOpen);
            if (open[0] && (isBuiltIn || row))
                return { name, type: plan_shape/* UNKNOWN */.HV, origins: row ? row.originsOf(name) : [] };
            // With one table in reach, the name can only be its column.
            const isOnly = table !== undefined || (scope.tables.length === 1 && !scope.outer?.tables.length);
            if (open[0]) {
                const type = this.check.lookUp(name, this.place(at), open[0].shape);
                return { name, type, origins: open.flatMap((one) => one.originsOf(name)), from: isOnly ? open[0] : undefined };
            }
            searched.push(...tables);
        }
        if (table !== undefined && searched.length === 0)
            this.notInFrom(table, at);
        else if (!isBuiltIn)
            this.unknown(part, searched);
        return { name, type: plan_shape/* UNKNOWN */.HV, origins: [] };
    }
    among(tables, { name, table, at }) {
        const all = tables.flatMap((from) => {
            const found = columnOf(from.shape, name, this.dialect);
            return found === undefined ? [] : [{ name: found, type: from.shape.columns.get(found), from }];
        });
        const matches = all.filter((one) => table !== undefined || !one.from.merged.has(one.name));
        if (matches.length > 1)
            this.fault('SQL_INVALID', `uses ${(0,wording/* quote */.hD)(name)}, which several of its tables have`, at, {
                hint: 'Put the table before it, as in orders.id.',
            });
        return matches[0] && { ...matches[0], origins: all.flatMap((one) => one.from.originsOf(one.name)) };
    }
    unknown({ name, at }, searched) {
        const columns = searched.flatMap(({ shape }) => [...shape.columns.keys()]);
        const hint = searched.map(({ shape }) => shape.explain?.(name)).find(Boolean) ?? (0,wording/* suggest */.ZA)(name, columns, 'columns');
        const quoting = this.written(at).startsWith('"')
            ? ' Text goes in single quotes.'
            : columns.some((one) => one.toLowerCase() === name)
                ? ' A name with capitals goes in double quotes.'
                : '';
        this.fault('UNKNOWN_COLUMN', `queries the column ${(0,wording/* quote */.hD)(name)}, which its tables do not have`, at, {
            hint: `${hint ?? ''}${quoting}`.trim() || undefined,
        });
    }
}

;// CONCATENATED MODULE: ./src/sql/result.ts


const sideBySide = (results) => ({
    columns: results.flatMap(({ columns }) => columns),
    open: results.flatMap(({ open }) => open),
});
/** What `table.*` gives. */
function allOf(from) {
    const columns = [...from.shape.columns].map(([name, type]) => ({ name, type, origins: from.originsOf(name), from }));
    return { columns, open: isOpen(from) ? [from] : [] };
}
/** The result as a table, with new names for its first columns. */
function tableOf({ columns, open }, names = []) {
    // Among unknown columns, a position does not tell which one is meant.
    const renamed = open.length > 0 && names.length > 0
        ? names.map((name) => ({ name, type: plan_shape/* UNKNOWN */.HV, origins: originsIn({ columns, open }) }))
        : columns.map((one, index) => ({ ...one, name: names[index] ?? one.name }));
    const origins = new Map(renamed.map((one) => [one.name, one.origins]));
    return {
        shape: { columns: new Map(renamed.map(({ name, type }) => [name, type])), openSince: open[0]?.shape.openSince },
        originsOf: (name) => origins.get(name) ?? distinctOrigins(open.flatMap((table) => table.originsOf(name))),
    };
}
/** Of all its columns. `*` stands for those of a table that are not known. */
function originsIn({ columns, open }) {
    return distinctOrigins([...columns.flatMap((one) => one.origins), ...open.flatMap((one) => one.originsOf('*'))]);
}
/** The rows of one result under those of another. */
function stacked(first, next) {
    const isLinedUp = first.open.length + next.open.length === 0;
    const columns = first.columns.map((one, index) => {
        const other = isLinedUp ? next.columns[index] : undefined;
        return {
            ...one,
            type: other?.type.type === one.type.type ? { type: one.type.type } : plan_shape/* UNKNOWN */.HV,
            origins: distinctOrigins([...one.origins, ...(other?.origins ?? originsIn(next))]),
        };
    });
    const open = first.open.map(({ shape, originsOf }) => ({
        shape,
        originsOf: (name) => [...originsOf(name), ...originsIn(next)],
    }));
    return { columns, open };
}

;// CONCATENATED MODULE: ./src/sql/grouping.ts


const ADVICE = 'Add it to GROUP BY, or put an aggregate such as max() round it.';
function hasAggregate(part) {
    return part.kind === 'operation' && (part.aggregates === 'surely' || part.operands.some(hasAggregate));
}
/** A database either refuses a column that is not grouped, or takes it from an arbitrary row. */
function checkGrouping(select, results, scope, names) {
    const parts = [...results.flatMap(({ part }) => part ?? []), ...(select.having ? [select.having] : [])];
    if (!select.groupBy && !parts.some(hasAggregate))
        return;
    const { checksGrouping } = names.dialect;
    const keyOf = ({ from, name }) => `${from && scope.tables.indexOf(from)}.${names.key(name)}`;
    const spelling = (part) => {
        if (part.kind === 'operation')
            return `${part.label}(${part.operands.map(spelling).join()})`;
        return part.kind === 'column' ? keyOf(names.column(part, scope)) : part.name;
    };
    const grouped = new Set(select.groupBy?.flatMap((part) => {
        const column = names.column(part, scope);
        const result = part.kind === 'operation' && part.position
            ? results[part.position - 1]
            : column && results.find(({ name }) => names.key(name) === names.key(column.name));
        const isAlias = result && (!column?.from || isOpen(column.from));
        return [spelling(part), ...(isAlias ? [result.part ? spelling(result.part) : keyOf(result)] : [])];
    }));
    const isLoose = (column) => !!column?.from &&
        scope.tables.includes(column.from) &&
        !grouped.has(keyOf(column)) &&
        !(checksGrouping && isOpen(column.from));
    function visit(part) {
        if ((part.kind === 'operation' && part.aggregates) || grouped.has(spelling(part)))
            return;
        const column = names.column(part, scope);
        if (isLoose(column))
            names.fault('UNGROUPED_COLUMN', `selects ${(0,wording/* quote */.hD)(column.name)}, which is neither in GROUP BY nor in an aggregate`, part.at, { hint: ADVICE });
        if (part.kind === 'operation')
            part.operands.forEach(visit);
    }
    parts.forEach(visit);
    const starred = results.find((result) => !result.part && isLoose(result));
    const hasOpenStar = !checksGrouping && select.selected.some((one) => one.kind === 'all' && !one.table) && scope.tables.some(isOpen);
    if (starred || hasOpenStar) {
        const what = starred ? (0,wording/* quote */.hD)(starred.name) : 'columns';
        names.fault('UNGROUPED_COLUMN', `selects ${what} through *, outside GROUP BY and any aggregate`, select.at, {
            hint: 'List the grouped columns and the aggregates.',
        });
    }
}

;// CONCATENATED MODULE: ./src/sql/select.ts





/** Walks a query, checks each name in it, and works out the columns of its result. */
class SelectCheck {
    names;
    constructor(names) {
        this.names = names;
    }
    value(part, scope) {
        if (part.kind === 'column')
            return this.names.column(part, scope);
        if (part.kind === 'placeholder') {
            const problem = `has the placeholder ${(0,wording/* quote */.hD)(part.name)}, and \`parameters\` gives no value for it`;
            if (!this.names.placeholders.includes(part.name))
                this.names.fault('MISSING_PARAM', problem, part.at, { hint: 'Placeholders are written :name.' });
            return { type: plan_shape/* UNKNOWN */.HV, origins: [] };
        }
        const inQueries = part.queries.flatMap((query) => originsIn(this.query(query, scope)));
        const operands = part.operands.map((operand) => this.value(operand, scope));
        return {
            type: part.typeOf(operands.map(({ type }) => type)),
            origins: distinctOrigins([...operands.flatMap(({ origins }) => origins), ...inQueries]),
        };
    }
    /** Columns that only the database knows, all made of these parts. */
    madeOf(parts, scope) {
        const origins = parts.flatMap((part) => this.value(part, scope).origins);
        return { shape: this.names.check.open(), originsOf: () => origins };
    }
    tableFor(source, scope) {
        const { names } = this;
        if (source.kind === 'function')
            return this.madeOf(source.operands, scope);
        if (source.kind === 'query')
            return tableOf(this.query(source.query, source.isLateral ? scope : { ...scope, tables: [] }));
        if (source.kind === 'join')
            return tableOf(this.join(source, innerScope(scope)));
        return scope.withTables.get(names.key(source.name)) ?? names.catalog.table(source.name, names.place(source.at));
    }
    /** Adds an item of FROM to the scope, and gives what `*` makes of it. */
    add(source, scope) {
        if (source.kind === 'join' && source.alias === undefined)
            return this.join(source, scope);
        const alias = source.alias && this.names.key(source.alias);
        const found = { ...this.tableFor(source, scope), alias, merged: new Set() };
        const from = source.columns ? { ...found, ...tableOf(allOf(found), source.columns) } : found;
        scope.tables.push(from);
        return allOf(from);
    }
    join(join, scope) {
        const { names } = this;
        const start = scope.tables.length;
        const left = this.add(join.left, scope);
        const middle = scope.tables.length;
        const right = this.add(join.right, scope);
        const sides = [scope.tables.slice(start, middle), scope.tables.slice(middle)];
        for (const name of join.using)
            for (const tables of sides)
                names.column({ kind: 'column', ...name }, { ...scope, tables, outer: undefined });
        if (join.on)
            this.value(join.on, scope);
        const find = ({ columns }, name) => columns.find((one) => names.key(one.name) === names.key(name));
        const shared = (join.isNatural ? left.columns.filter(({ name }) => find(right, name)) : join.using).map(({ name }) => name);
        for (const from of sides[1])
            for (const name of shared)
                from.merged.add(columnOf(from.shape, name, names.dialect) ?? name);
        const merged = {
            columns: shared.flatMap((name) => {
                const [first, second] = [find(left, name), find(right, name)];
                return first ? [{ ...first, origins: [...first.origins, ...(second?.origins ?? [])] }] : [];
            }),
            open: [],
        };
        if (join.usingAlias)
            scope.tables.push({
                ...tableOf({ ...merged, open: left.open }),
                alias: join.usingAlias,
                merged: new Set(shared),
            });
        const isOwn = ({ name }) => !shared.some((one) => names.key(one) === names.key(name));
        const columns = names.dialect.putsJoinedFirst
            ? [...merged.columns, ...left.columns.filter(isOwn)]
            : left.columns.map((one) => (isOwn(one) ? one : find(merged, one.name)));
        return { columns: [...columns, ...right.columns.filter(isOwn)], open: [...left.open, ...right.open] };
    }
    selected(item, everything, scope) {
        const { names } = this;
        if (item.kind === 'unknown')
            return { columns: [], open: [this.madeOf([item.part], scope)] };
        if (item.kind === 'all') {
            if (!item.table)
                return everything;
            const alias = names.key(item.table.name);
            for (let near = scope; near; near = near.outer) {
                const from = near.tables.find((one) => one.alias === alias);
                if (from)
                    return allOf(from);
            }
            names.notInFrom(item.table.name, item.table.at);
            return sideBySide([]);
        }
        const { part, at } = item;
        const { type, origins } = this.value(part, scope);
        const name = item.name ?? names.column(part, scope)?.name;
        const unnamedAt = name === undefined ? at : undefined;
        return { columns: [{ name: name ?? names.written(at), type, origins, part, unnamedAt }], open: [] };
    }
    select(select, scope) {
        const { names } = this;
        const everything = sideBySide(select.from.map((source) => this.add(source, scope)));
        const result = sideBySide(select.selected.map((item) => this.selected(item, everything, scope)));
        const aliases = new Map(result.columns.filter(({ part }) => part).map((one) => [names.key(one.name), one]));
        if (names.dialect.hasAliasesEverywhere)
            aliases.forEach((one, name) => scope.aliases.set(name, one));
        for (const part of [...select.clauses, ...(select.having ? [select.having] : [])])
            this.value(part, scope);
        for (const part of select.groupBy ?? [])
            this.value(part, part.kind === 'column' ? { ...scope, aliases } : scope);
        checkGrouping(select, result.columns, scope, names);
        return result;
    }
    body(body, scope) {
        if (body.kind === 'select')
            return this.select(body, scope);
        if (body.kind === 'values') {
            const rows = body.rows.map((row) => row.map((part) => this.value(part, scope).origins));
            const columns = rows[0].map((_, index) => ({
                name: `column${index + 1}`,
                type: plan_shape/* UNKNOWN */.HV,
                origins: rows.flatMap((row) => row[index] ?? []),
            }));
            return { columns, open: [] };
        }
        return body.queries
            .map((query) => this.query(query, scope.outer))
            .reduce((first, next, index) => {
            const [wanted, given] = [first.columns.length, next.columns.length];
            const problem = `combines a result of ${(0,wording/* count */.U9)(wanted, 'column')} with one of ${given}`;
            if (first.open.length + next.open.length === 0 && wanted !== given)
                this.names.fault('SQL_INVALID', problem, body.queries[index].at);
            return stacked(first, next);
        });
    }
    /** While its own body is checked, a table that refers to itself has unknown columns, which stand for themselves. */
    withTable({ name, columns, added = [], query }, scope) {
        const result = this.query(query, scope);
        const extra = added.map((one) => ({ name: one, type: plan_shape/* UNKNOWN */.HV, origins: [] }));
        const table = tableOf({ ...result, columns: [...result.columns, ...extra] }, columns);
        const originsOf = (column) => {
            const reached = new Set([columnOf(table.shape, column, this.names.dialect) ?? column]);
            const origins = [];
            for (const one of reached)
                for (const origin of table.originsOf(one)) {
                    if (origin.table !== itself(name))
                        origins.push(origin);
                    else
                        reached.add(columnOf(table.shape, origin.column, this.names.dialect) ?? origin.column);
                }
            return distinctOrigins(origins);
        };
        return { shape: table.shape, originsOf };
    }
    query(query, outer) {
        const { names } = this;
        const withTables = new Map(outer.withTables);
        const around = { ...outer, withTables };
        for (const { name } of query.withTables.filter(({ mayRecur }) => mayRecur))
            withTables.set(names.key(name), {
                shape: { columns: new Map(), openSince: '' },
                originsOf: (column) => [{ table: itself(name), column }],
            });
        for (const one of query.withTables)
            withTables.set(names.key(one.name), this.withTable(one, around));
        const scope = innerScope(around);
        const result = this.body(query.body, scope);
        const isResult = (part) => part.kind === 'column' &&
            !part.table &&
            result.columns.some(({ name }) => names.key(name) === names.key(part.name));
        const ordering = query.body.kind === 'select' ? query.ordering.filter((part) => !isResult(part)) : [];
        for (const part of [...ordering, ...query.limits])
            this.value(part, scope);
        return result;
    }
}
/** No table of a database has this name. */
const itself = (withTable) => `\0${withTable}`;

;// CONCATENATED MODULE: ./src/sql/check-query.ts








function parseQuery(names) {
    const { query, check } = names;
    const tooMuch = (limit) => void check.fault('LIMIT_EXCEEDED', `has a query that is past the limit of ${limit}`, query.at);
    if (query.text.length > limits/* LIMITS */.b.queryCharacters)
        return tooMuch((0,wording/* count */.U9)(limits/* LIMITS */.b.queryCharacters, 'character'));
    const parsed = names.dialect.parse(query.text, names.placeholders);
    switch (parsed.kind) {
        case 'query':
            return parsed.query;
        case 'tooDeep':
            return tooMuch((0,wording/* count */.U9)(dialect/* DEEPEST */.FI, 'nested level'));
        case 'writes':
            return void check.fault('SQL_INVALID', 'may only read, with one SELECT statement', query.at, {
                hint: "Write tables with the database's connector.",
            });
        case 'invalid': {
            const problem = `has a query that is not one valid SELECT, which may only read: ${parsed.message.slice(0, 200)}`;
            return void names.fault('SQL_INVALID', problem, parsed.at);
        }
        case 'unchecked':
            return void names.fault('SQL_UNCHECKED', 'has a query that only its database can check, when a case runs', parsed.at, {
                severity: 'warning',
            });
    }
}
function countFix({ part }, { columns }, { check, query }) {
    if (part?.kind !== 'operation' || !part.countsRows || columns.some(({ name }) => name.toLowerCase() === 'count'))
        return undefined;
    const end = exactSpan(check.context.source, query, part.at)?.end;
    return end === undefined ? undefined : { title: 'name it count', edits: [{ start: end, end, text: ' AS count' }] };
}
/** Checks that a query is one read-only statement over known tables and columns, and gives its result. */
function checkQuery(check, catalog) {
    const names = new Names(check, textArgument(check.step, 'query'), catalog);
    const query = parseQuery(names);
    if (!query)
        return { shape: check.open(), originsOf: () => [{ table: '*', column: '*' }] };
    const result = new SelectCheck(names).query(query, { tables: [], aliases: new Map(), withTables: new Map() });
    const columns = result.columns.map((column) => {
        if (!column.unnamedAt)
            return column;
        const fix = countFix(column, result, names);
        names.fault('SQL_UNNAMED_COLUMN', `gives the column ${(0,wording/* quote */.hD)(column.name)} no name`, column.unnamedAt, {
            hint: fix ? undefined : 'Add AS and a name after it.',
            fix,
        });
        return fix ? { ...column, name: 'count', unnamedAt: undefined } : column;
    });
    // An outer join or an aggregate of no rows makes blanks where the table had none.
    const typed = columns.map(({ name, type }) => [name, { ...type, isNeverBlank: undefined }]);
    const shape = check.only(typed, names.query.at, 'List the columns, and name one of them with AS.');
    const table = tableOf({ ...result, columns });
    const openSince = table.shape.openSince ?? (columns.some(({ unnamedAt }) => unnamedAt) ? check.step.id : undefined);
    return { ...table, shape: { ...shape, openSince } };
}

;// CONCATENATED MODULE: ./src/connectors/databases.ts













/** The node that queries any database. */
const QUERY_NODE = 'QueryEngine';
/** Follows tables into databases and out again through queries. */
class Databases {
    context;
    byPlace = new Map();
    /** The database on each DBHandle edge. */
    handles = new Map();
    stored = new Map();
    constructor(context) {
        this.context = context;
        for (const step of context.steps.filter(storesTable)) {
            const database = this.databaseOf(step);
            const table = this.key(database, this.filled(step, 'table_name'));
            database.writers.set(table, [...(database.writers.get(table) ?? []), step]);
        }
    }
    filled(step, parameter) {
        const argument = textArgument(step, parameter);
        return argument ? filledIn(argument, this.context.variables.values()) : '';
    }
    key({ connector }, table) {
        return withoutDefaultSchema(connector, connector.dialect.ignoresCase ? table.toLowerCase() : table);
    }
    databaseOf(step) {
        const connector = databaseConnectorOf(step);
        const isFile = connector.kind === 'database file';
        const [argument] = argumentsWithRole(step, isFile ? 'database' : 'connection');
        const address = argument ? filledIn(argument, this.context.variables.values()) : '';
        const place = `${connector.name} ${isFile ? normalPath(address) : address}`;
        if (!this.byPlace.has(place))
            this.byPlace.set(place, { connector, writers: new Map() });
        return this.byPlace.get(place);
    }
    /** Lets a step that passes its input on pass the database on too. */
    pass(step) {
        const database = this.handles.get(step.inputs[0]?.name ?? '');
        if (database && step.type === 'DBHandle')
            this.handles.set(step.output, database);
    }
    open(check, mayBeAbsent) {
        const database = this.databaseOf(check.step);
        this.handles.set(check.step.output, database);
        const seen = readings(check, ({ tables, absent }) => tables ?? (absent && mayBeAbsent ? [] : undefined), mayBeAbsent);
        if (seen.length > 0 && !database.existing) {
            const names = new Set(seen.flatMap(({ found }) => found.map(([name]) => name)));
            const shapeOf = (name) => agreed(check, seen.flatMap(({ sample, found }) => found.filter(([one]) => one === name).map(([, columns]) => ({ sample, found: columns }))));
            database.existing = new Map([...names].map((name) => [this.key(database, name), shapeOf(name)]));
        }
        return database;
    }
    /** A handle's shape is that of its table, which an endpoint may serve. */
    rules = {
        open: (check) => {
            const database = this.open(check, false);
            return database.existing?.get(this.key(database, check.text('table_name') ?? '')) ?? check.open();
        },
        store: (check) => {
            const database = this.open(check, true);
            const [mode, types] = [check.text('mode'), database.connector.storedAs];
            const before = mode
                ? database.existing?.get(this.key(database, this.filled(check.step, 'table_name')))
                : undefined;
            const keepsTable = before && mode !== 'replace';
            for (const name of keepsTable ? check.input.columns.keys() : [])
                check.lookUp(name, check.placeOf('table_name'), before);
            // A table that may be there already has types of its own, and perhaps more columns.
            const isForeign = !!before || (!!mode && !database.existing);
            const columns = [...check.input.columns].map(([name, one]) => [name, isForeign ? plan_shape/* UNKNOWN */.HV : types[one.type] ? { type: types[one.type] } : one]);
            const shape = keepsTable
                ? check.only([...before.columns.keys()].map((name) => [name, plan_shape/* UNKNOWN */.HV]))
                : isForeign
                    ? check.open(columns)
                    : withColumns(check.input, columns);
            this.stored.set(check.step, shape);
            return shape;
        },
        query: (check) => {
            const [database, ...others] = check.step.inputs.map(({ name }) => this.handles.get(name));
            if (database && others.some((other) => other && other !== database))
                check.fault('SQL_INVALID', 'takes different databases, and a query reads one', check.step.at);
            // A step that has a fault opens no database, and its query needs no fault of its own.
            const isAfterAFault = check.context.steps.some(({ sound }) => !sound);
            return checkQuery(!database && isAfterAFault ? check.aside() : check, {
                dialect: database?.connector.dialect ?? UNKNOWN_DIALECT,
                table: (name, at) => this.table(check, database, name, at),
            });
        },
    };
    table(check, database, name, at) {
        const key = this.key(database, name);
        const writers = database.writers.get(key) ?? [];
        // In a flow, the text orders the steps, and only a graph can leave two in no order.
        const { isFlow } = this.context;
        const unordered = writers.find((writer) => !isFlow && !this.context.precedes(writer, check.step) && !this.context.precedes(check.step, writer));
        const written = writers.findLast((writer) => this.context.precedes(writer, check.step));
        const { queriedBy } = this.context;
        for (const { id } of writers.filter((writer) => this.context.precedes(writer, check.step)))
            queriedBy.set(id, [...(queriedBy.get(id) ?? []), check.step.id]);
        const found = written ? this.stored.get(written) : database.existing?.get(key);
        const isSure = !written &&
            database.existing &&
            !database.connector.systemTables?.test(key) &&
            ![...database.writers.keys()].some((table) => table.includes('${'));
        if (unordered || (isSure && !found && writers[0])) {
            const writer = (0,wording/* quote */.hD)((unordered ?? writers[0]).id);
            check.fault('SQL_ORDER', `reads ${(0,wording/* quote */.hD)(name)}, but does not come after ${writer}, which writes it`, at, {
                hint: isFlow
                    ? `Put it after ${writer}, or give a case a database that has the table.`
                    : `Add an edge from ${writer} to ${(0,wording/* quote */.hD)(check.step.id)}.`,
            });
        }
        else if (isSure && !found) {
            const hint = (0,wording/* suggest */.ZA)(name, new Set([...database.writers.keys(), ...database.existing.keys()]), 'tables');
            check.fault('SQL_UNKNOWN_TABLE', `reads the table ${(0,wording/* quote */.hD)(name)}, which the database does not have`, at, {
                hint,
            });
        }
        return {
            shape: found ?? (unordered || isSure ? AFTER_A_FAULT : check.open()),
            originsOf: (column) => [{ table: key, column, step: written?.id }],
        };
    }
}
const byPlan = new WeakMap();
function databasesOf(context) {
    return byPlan.get(context) ?? byPlan.set(context, new Databases(context)).get(context);
}
const databaseReader = (step) => relation_over(step.input, { kind: 'opaque', ...callOf(step) }, databasesOf(step.context).rules.open(step));
const databaseWriter = (step) => {
    if ((step.text('mode') === 'upsert') !== step.has('key'))
        return step.refuse('takes a \'key\' with "mode": "upsert", and only with that', 'key');
    step.columns('key');
    return relation_over(step.input, { kind: 'write', ...callOf(step) }, databasesOf(step.context).rules.store(step));
};
const databaseQuery = (step) => {
    const { shape: result, originsOf } = databasesOf(step.context).rules.query(step);
    // Only its faults count: the query's own function makes these casts.
    castValues(step.aside(step.context.faults), step.argument('columns'), result);
    // A database computes in its own way, so a number may come back whole or not, and a decimal with other places.
    const likely = [...result.columns].map(([name, one]) => [name, (0,plan_shape/* isNumeric */.kf)(one) ? { type: one.type, isLoose: one.type !== 'decimal' } : one]);
    const stated = statedTypes(step);
    const shape = withShown(step, withColumns(result, [...likely, ...stated]), stated);
    const origins = new Map([...shape.columns.keys()].map((name) => [name, originsOf(name)]));
    return relation_over(step.input, { kind: 'scan', abilities: [], origins, ...typedCallOf(step, shape) }, shape);
};

;// CONCATENATED MODULE: ./src/connectors/files.ts







const labelOf = (step) => step.names('source_column').map((name) => [name, { type: 'str' }]);
function inspectedShape(step) {
    const { samples, hasBranches } = step.context;
    const stated = statedTypes(step);
    // With no record, JSON has no keys to tell.
    const seen = readings(step, ({ columns }) => (columns?.length ? columns : undefined));
    if (seen.length > 0) {
        const shape = agreed(step, seen);
        return withColumns(shape, stated.map(([name, type]) => [name, withFacts(type, shape.columns.get(name))]));
    }
    const found = samples?.map(({ readings: all }) => all.get(step.step.id));
    const extra = labelOf(step);
    if (stated.length > 0 && found?.every((one) => one?.absent))
        return { columns: new Map([...stated, ...extra]) };
    if (stated.some(([, one]) => (0,plan_shape/* isMoment */.t_)(one) || (one.type === 'decimal' && one.places === undefined)))
        step.context.doubts.wantsSamples = true;
    const isUnseen = !hasBranches && !found?.some((one) => one?.columns);
    return { ...step.open([...stated, ...extra]), rest: { type: 'any', isUnseen } };
}
function namesOneFile(step) {
    const path = step.argument('file_path');
    return (path?.kind === 'scalar' && !/[*?[]/.test(path.text) && !step.has('source_column') && !step.has('allow_missing'));
}
/** The lowering of a node that reads files of one format. */
function fileReader({ abilities, readsOneFile }) {
    return (step) => {
        // A file that an earlier step writes or names is seen only by a run.
        const isInspected = !step.step.forEach && referencesOf(step.step).every((name) => step.context.variables.has(name));
        const stated = [...statedTypes(step), ...labelOf(step)];
        const shape = isInspected ? inspectedShape(step) : withShown(step, step.open(stated), stated);
        const call = typedCallOf(step, shape, isInspected);
        const reads = (namesOneFile(step) && readsOneFile) || call.function;
        return {
            ...relation_over(step.input, { kind: 'scan', abilities, ...call, function: reads }, shape),
            hasAllRows: true,
        };
    };
}

;// CONCATENATED MODULE: ./src/lower/measures.ts







const FUNCTION_NAMES = { avg: 'mean', nunique: 'count_distinct' };
/** What a message calls a column whose name only the run knows. */
const OTHER = '(made by the pivot)';
const OF_ANY_TYPE = ['count', 'nunique', 'min', 'max', 'first', 'last'];
/** What an `agg_func` makes of a column. A fault is reported at the parameter that names the column. */
function summarised(step, func, name, type, parameter) {
    const at = step.placeOf(parameter);
    const isSummable = type.type === 'bool' && ['sum', 'mean', 'avg'].includes(func);
    if (OF_ANY_TYPE.includes(func) || (0,plan_shape/* isNumeric */.kf)(type) || (0,plan_shape/* isVague */.JB)(type) || isSummable)
        return applied(FUNCTION_NAMES[func] ?? func, [column(name, type)], scopeAt(step, at));
    step.fault('WRONG_TYPE', `takes the ${func} of ${(0,wording/* quote */.hD)(name)} (${type.type})`, at, { values: casts_sampleOf(type) });
    return column(name, plan_shape/* UNKNOWN */.HV);
}
/** The one type of the columns that are made from data, if it is known. */
const restOf = ({ openSince, rest }) => openSince !== undefined && rest && !(0,plan_shape/* isVague */.JB)(rest) ? rest : undefined;
/** The step's `columns`, or else every numeric one but the keys. Undefined where that is not known. */
function measures(step, keys) {
    if (step.has('columns'))
        return step.columns('columns');
    const { columns, openSince, isSampled } = step.input;
    const others = [...columns].filter(([name]) => !keys.includes(name));
    const at = step.placeOf('agg_func');
    if ((openSince !== undefined && !isSampled && !restOf(step.input)) || others.some(([, { type }]) => type === 'any')) {
        const hint = 'Name the `columns`, or add a sample of the input as a fixture case. After a Pivot, give it `names`.';
        return void step.lacks('takes every numeric column, and nothing shows which those are', at, hint);
    }
    const numeric = others.filter(([, one]) => (0,plan_shape/* isNumeric */.kf)(one) || one.type === 'blank');
    // One that is mostly numbers must not be left out for a stray word.
    const [name, mixed] = others.find(([, one]) => one.mixed) ?? [];
    if ((numeric.length > 0 || (0,plan_shape/* isNumeric */.kf)(restOf(step.input) ?? plan_shape/* UNKNOWN */.HV)) && !mixed)
        return numeric;
    const problem = mixed
        ? `would leave out ${(0,wording/* quote */.hD)(name)}, which has text among its numbers`
        : 'has no numeric column to aggregate';
    const hint = `${mixed ? 'Clean it' : 'Cast one'}, or name the \`columns\`.`;
    return void step.fault('WRONG_TYPE', problem, at, { hint, values: mixed && casts_sampleOf(mixed) });
}
/** A summary of the step's measures, with a row for each group. Those that a pivot makes may differ from day to day. */
function ofMeasures(step, keys, summary) {
    const { input } = step;
    const [columns, rest] = [measures(step, keys), restOf(input)];
    if (!columns)
        return undefined;
    const known = summary(input, columns);
    if (step.has('columns') || !rest || !(0,plan_shape/* isNumeric */.kf)(rest))
        return known;
    const alone = new Map([...input.columns].filter(([name]) => keys.includes(name))).set(OTHER, rest);
    const other = summary(step.standIn({ columns: alone }), [[OTHER, rest]]);
    const shape = { ...step.open(known.columns), rest: other.columns.get(OTHER) };
    return relation_over(input, { kind: 'across', input, keys, known, other, standIn: OTHER }, shape);
}

;// CONCATENATED MODULE: ./src/lower/stager.ts



/** Engines take quadratic time, or run out of stack, on deeper expressions. */
const DEEPEST = 24;
/** A part of up to this many operations and operands is written out again, rather than held as a column. */
const LARGEST_REPEATED = 4;
function scalarsOf(check) {
    if (check.kind === 'row')
        return [check.failed, check.culprit];
    return check.kind === 'question' ? [check.value] : check.values.map(([, value]) => value);
}
function stager_labelOf(scalar) {
    if (scalar.kind === 'call')
        return scalar.operation.polars;
    if (scalar.kind === 'literal')
        return [scalar.value, scalar.type.type, scalar.type.places];
    if (scalar.kind === 'parameter')
        return 'text' in scalar.argument && scalar.argument.text;
    return scalar.kind === 'column' ? scalar.name : scalar.conversion;
}
/** A helper may use its arguments many times. */
function repeatsArguments(scalar) {
    return scalar.kind === 'parse' || (scalar.kind === 'call' && /@|[$#](\d+)\b.*[$#]\1\b/.test(scalar.operation.polars));
}
/**
 * Turns expressions into relations. A part that is used twice, lies deep, looks at other rows or must be conformed is
 * computed once, as a column that the result will not have. So a program grows no faster than its formulas.
 */
class Stager {
    relation;
    frame;
    groupKeys;
    ids = new Map();
    idsByContent = new Map();
    uses = new Map();
    staged = new Map();
    pending = [];
    made = 0;
    hidden = [];
    constructor(relation, frame, 
    /** Inside an aggregation, an operation that takes a column by its type cannot see these keys. */
    groupKeys = []) {
        this.relation = relation;
        this.frame = frame;
        this.groupKeys = groupKeys;
    }
    /** Equal expressions have one id. */
    idOf(scalar) {
        let id = this.ids.get(scalar);
        if (id === undefined) {
            const content = JSON.stringify([scalar.kind, stager_labelOf(scalar), argumentsOf(scalar).map((one) => this.idOf(one))]);
            id = this.idsByContent.get(content) ?? this.idsByContent.size;
            this.idsByContent.set(content, id);
            this.ids.set(scalar, id);
        }
        return id;
    }
    /** Says what will be staged, so that the parts that it shares are known. */
    expect(scalars, times = 1) {
        for (const scalar of scalars) {
            const id = this.idOf(scalar);
            const before = this.uses.get(id) ?? 0;
            this.uses.set(id, before + times);
            if (before === 0)
                this.expect(argumentsOf(scalar), repeatsArguments(scalar) ? 2 : 1);
        }
    }
    hiddenName() {
        do
            this.made += 1;
        while (this.relation.columns.has(`_part${this.made}_`));
        return `_part${this.made}_`;
    }
    /** From here on, the scalar is that column. */
    know(scalar, name, level = 0) {
        const staged = {
            scalar: { kind: 'column', name, type: scalar.type },
            level,
            size: 1,
            depth: 1,
            hasColumn: true,
        };
        this.staged.set(this.idOf(scalar), staged);
        return staged;
    }
    hold(original, { scalar, level }) {
        const name = this.hiddenName();
        this.pending.push({ name, scalar, level: level + 1 });
        this.hidden.push(name);
        return this.know(original, name, level + 1);
    }
    withStagedArguments(scalar) {
        const args = argumentsOf(scalar).map((argument, index) => {
            const staged = this.stage(argument);
            // A constant is repeated for an aggregate, so that sum(1) counts.
            const needsColumn = index === 0 &&
                scalar.kind === 'call' &&
                (scalar.operation.takesColumn || (scopeOf(scalar) && !staged.hasColumn));
            if (!needsColumn || (staged.scalar.kind === 'column' && !this.groupKeys.includes(staged.scalar.name)))
                return staged;
            const held = this.hold(argument, staged);
            if (argument.kind === 'literal')
                this.staged.delete(this.idOf(argument));
            return held;
        });
        return {
            scalar: 'args' in scalar ? { ...scalar, args: args.map((one) => one.scalar) } : scalar,
            level: args.reduce((most, { level }) => Math.max(most, level), 0),
            size: args.reduce((sum, { size }) => sum + size, scalar.kind === 'parse' ? LARGEST_REPEATED : 1),
            depth: args.reduce((most, { depth }) => Math.max(most, depth), 0) + 1,
            hasColumn: scalar.kind === 'column' || args.some(({ hasColumn }) => hasColumn),
        };
    }
    stage(scalar) {
        const id = this.idOf(scalar);
        const known = this.staged.get(id);
        if (known)
            return known;
        const staged = this.withStagedArguments(scalar);
        const isShared = this.uses.get(id) > 1 && staged.size > LARGEST_REPEATED;
        if (isShared || staged.depth > DEEPEST || scopeOf(scalar) || scalar.kind === 'conform')
            return this.hold(scalar, staged);
        this.staged.set(id, staged);
        return staged;
    }
    /** The scalar over the columns that there are after `flush`. */
    staging(scalar) {
        return this.stage(scalar).scalar;
    }
    /** The same, but that the scalar itself is left for the caller to compute. */
    stagingWithin(scalar) {
        if (scalar.kind === 'conform')
            return this.staging(scalar);
        return (this.staged.get(this.idOf(scalar)) ?? this.withStagedArguments(scalar)).scalar;
    }
    /** Sets columns, in one relation. */
    compute(values) {
        if (values.length === 0)
            return;
        const input = this.relation;
        const shape = withColumns(input, values.map(([name, { type }]) => [name, type]));
        const looksAround = values.some(([, value]) => scopeOf(value));
        const frame = this.frame ?? { keys: [], order: [] };
        this.relation = relation_over(input, looksAround ? { kind: 'window', input, values, ...frame } : { kind: 'project', input, values }, shape);
    }
    flush() {
        const levels = new Map();
        for (const one of this.pending) {
            if (!levels.has(one.level))
                levels.set(one.level, []);
            levels.get(one.level).push(one);
        }
        for (const [, level] of [...levels].sort(([a], [b]) => a - b)) {
            this.compute(level.map(({ name, scalar }) => [
                name,
                scalar.kind === 'conform' ? { ...scalar.args[0], type: scalar.type } : scalar,
            ]));
            for (const { name, scalar } of level) {
                if (scalar.kind !== 'conform')
                    continue;
                const input = this.relation;
                this.relation = relation_over(input, {
                    kind: 'conform',
                    input,
                    conversions: [[name, scalar.conversion]],
                    subject: scalar.subject,
                });
            }
        }
        this.pending = [];
    }
    /** Adds the relations that stop the run where one of the checks fails. */
    enforce(checks) {
        const content = (check) => JSON.stringify([check.kind, scalarsOf(check).map((one) => this.idOf(one))]);
        const staged = [...new Map(checks.map((check) => [content(check), check])).values()].map((check) => {
            if (check.kind === 'row')
                return { ...check, failed: this.staging(check.failed), culprit: this.staging(check.culprit) };
            if (check.kind === 'question')
                return { ...check, value: this.staging(check.value) };
            return { ...check, values: check.values.map(([name, value]) => [name, this.staging(value)]) };
        });
        this.flush();
        const verify = (kind) => {
            for (const rule of staged)
                if (rule.kind === kind && rule.kind !== 'row')
                    this.relation = relation_over(this.relation, { kind: 'verify', input: this.relation, rule });
        };
        verify('question');
        const ofRows = staged.filter((check) => check.kind === 'row');
        if (ofRows.length > 0)
            this.relation = relation_over(this.relation, { kind: 'assert', input: this.relation, checks: ofRows });
        verify('orderable');
    }
    /** The relation without the held parts. */
    result() {
        const [input, hidden] = [this.relation, new Set(this.hidden)];
        if (hidden.size === 0)
            return input;
        const columns = new Map([...input.columns].filter(([name]) => !hidden.has(name)));
        return relation_over(input, { kind: 'drop', input, names: this.hidden }, { ...input, columns });
    }
}

;// CONCATENATED MODULE: ./src/lower/operators.ts







const checksOf = (values) => values.flatMap(([, { checks }]) => checks);
function stagerFor(input, values, checks, frame) {
    const stager = new Stager(input, frame);
    stager.expect([...values, ...[...new Set(checks)].flatMap(scalarsOf)]);
    return stager;
}
/** The table with these columns set. Each value is over the input, and none sees another. */
function computed(input, values, frame) {
    const checks = checksOf(values);
    const stager = stagerFor(input, values.map(([, value]) => value), checks, frame);
    // New columns come first, so that the checks can speak of them by name. One that replaces its source has to wait.
    const used = new Set(columnsIn([...values.map(([, value]) => value), ...checks.flatMap(scalarsOf)]));
    if (values.every(([name]) => !used.has(name))) {
        const staged = values.map(([name, value]) => [name, { ...stager.stagingWithin(value), type: value.type }]);
        // The checks' own window functions go with those of the values, so that the rows are put in order once.
        const results = new Set(values.map(([, value]) => stager.idOf(value)));
        for (const part of frame?.order.length ? scalarsIn(checks.flatMap(scalarsOf)) : [])
            if (scopeOf(part) && ![...scalarsIn([part])].some((one) => results.has(stager.idOf(one))))
                stager.staging(part);
        stager.flush();
        stager.compute(staged);
        for (const [name, value] of values)
            if ('args' in value)
                stager.know(value, name);
        stager.enforce(checks);
    }
    else {
        const staged = values.map(([name, value]) => [name, { ...stager.staging(value), type: value.type }]);
        stager.enforce(checks);
        stager.compute(staged);
    }
    return stager.result();
}
/** The table, once it has passed the checks. */
function operators_checked(input, checks, frame) {
    const stager = stagerFor(input, [], checks, frame);
    stager.enforce(checks);
    return stager.result();
}
/** A filter drops the rows where its test is blank anyway, and an engine can take a plain test down into a scan. */
function plainTest(test) {
    if (test.kind !== 'call')
        return test;
    if (test.operation === OR_FALSE)
        return plainTest(test.args[0]);
    return test.operation === AND || test.operation === OR ? { ...test, args: test.args.map(plainTest) } : test;
}
function filtered(input, test, frame) {
    const plain = plainTest(test);
    const stager = stagerFor(input, [plain], test.checks, frame);
    const condition = stager.staging(plain);
    stager.enforce(test.checks);
    stager.relation = relation_over(stager.relation, { kind: 'filter', input: stager.relation, condition });
    return stager.result();
}
/** One row for each group, in no order. Outside their aggregates, the values use only keys. */
function aggregated(input, keys, values, more = []) {
    const checks = [...checksOf(values), ...more];
    const [ofRows, ofGroups] = [checks.filter((check) => check.isPerRow), checks.filter((check) => !check.isPerRow)];
    const roots = [...values.map(([, value]) => value), ...ofGroups.flatMap(scalarsOf)];
    const totals = [...scalarsIn(roots, (scalar) => !scopeOf(scalar))].filter(scopeOf);
    const rows = new Stager(input, undefined, keys);
    const distinct = [...new Map(totals.map((total) => [rows.idOf(total), total])).values()];
    rows.expect([...distinct, ...ofRows.flatMap(scalarsOf)]);
    const names = new Map(values.toReversed().map(([name, value]) => [rows.idOf(value), name]));
    const named = distinct.map((total) => [names.get(rows.idOf(total)) ?? rows.hiddenName(), total]);
    const staged = named.map(([name, total]) => [name, rows.stagingWithin(total)]);
    rows.enforce(ofRows);
    const typed = keys.map((name) => [name, input.columns.get(name) ?? input.rest ?? { type: 'any' }]);
    const shape = { columns: new Map([...typed, ...named.map(([name, { type }]) => [name, type])]) };
    const groups = new Stager(relation_over(input, { kind: 'aggregate', input: rows.relation, keys, values: staged }, shape));
    for (const [name, total] of named)
        groups.know(total, name);
    groups.expect(roots);
    const results = values.map(([name, value]) => [name, { ...groups.staging(value), type: value.type }]);
    groups.enforce(ofGroups);
    const wanted = [...keys, ...values.map(([name]) => name)];
    const isAsItIs = results.every(([name, one]) => one.kind === 'column' && one.name === name);
    if (isAsItIs && JSON.stringify([...groups.relation.columns.keys()]) === JSON.stringify(wanted))
        return groups.relation;
    const all = [...typed.map(([name, type]) => [name, column(name, type)]), ...results];
    const columns = new Map(all.map(([name, { type }]) => [name, type]));
    return relation_over(input, { kind: 'project', input: groups.relation, values: all, isOnly: true }, { columns });
}
function sorted(input, order) {
    return order.length > 0 ? relation_over(input, { kind: 'sort', input, order }) : input;
}
const ascending = (names) => names.map((name) => ({ name, descending: false }));
/** The order that a parameter and `ascending` give, and the input once its text is known to sort rightly. */
function orderOf(step, parameter, asText = false) {
    const by = textsOf(step.argument(parameter));
    const given = itemsOf(step.argument('ascending')).map((one) => one.kind === 'scalar' && one.value === true);
    if (given.length > 1 && given.length !== by.length)
        step.refuse(`needs one 'ascending', or one for each of '${parameter}'`, 'ascending');
    const usual = given[0] ?? step.step.declaration.parameters.ascending?.default ?? true;
    const checks = by.flatMap(({ text, at }) => {
        const value = column(text, step.lookUp(text, at));
        return asText || value.type.type === 'list' ? [] : orderable([value], scopeAt(step, at))[0].checks;
    });
    const order = by.map(({ text }, index) => ({ name: text, descending: !(given[index] ?? usual) }));
    return { input: operators_checked(step.input, checks), order };
}
/** The same relation, with what the validator has to say of its columns. */
function shaped(relation, { columns, openSince, rest, isSampled, explain }) {
    return { ...relation, columns, openSince, rest, isSampled, explain };
}

;// CONCATENATED MODULE: ./src/nodes/aggregator.ts









function checkGrouped(step, formula, keys) {
    if (formula.kind !== 'expression')
        return;
    const visit = (part) => {
        if (part.kind === 'column' && !keys.includes(part.name)) {
            const at = spanWithin(step.context.source, formula, part.at);
            step.fault('UNGROUPED_COLUMN', `uses ${(0,wording/* quote */.hD)(part.name)} outside an aggregate`, at, {
                hint: 'Add it to `group_by`, or put first() or sum() round it.',
            });
        }
        if (part.kind !== 'call' || FUNCTIONS.get(part.name).scope !== 'aggregate')
            childrenOf(part).forEach(visit);
    };
    visit(formula.expression);
}
function totalsOf(step, keys) {
    if (step.has('agg_func'))
        return [['count', rowCount()]];
    return entriesOf(step.argument('aggregates')).map(({ key, value }) => {
        checkGrouped(step, value, keys);
        return [key, formulaOf(step, value, step.input)];
    });
}
const aggregator = (step) => {
    const func = step.text('agg_func');
    if (step.has('columns') && (step.has('aggregates') || func === 'count'))
        return step.refuse("has no use for 'columns' here; count(column) under 'aggregates' counts a column's values", 'columns');
    const typed = step.columns('group_by');
    const keys = typed.map(([name]) => name);
    const grouped = (input, totals) => {
        const shape = step.only([...typed, ...totals.map(([name, { type }]) => [name, type])], step.placeOf('aggregates', 'agg_func'), 'Give the aggregate another name under `aggregates`.');
        return shaped(sorted(aggregated(input, keys, totals), ascending(keys)), shape);
    };
    if (!func || func === 'count')
        return grouped(step.input, totalsOf(step, keys));
    const result = ofMeasures(step, keys, (input, columns) => grouped(input, columns.map(([name, type]) => [name, summarised(step, func, name, type, 'columns')])));
    return result ?? step.standIn(step.open(typed));
};

;// CONCATENATED MODULE: ./src/nodes/agent-solve.ts

const agentSolve = (step) => step.names('tools').includes('fetch_page') && !step.has('hosts')
    ? step.refuse("needs 'hosts' for fetch_page", 'hosts')
    : opaque(step);

;// CONCATENATED MODULE: ./src/nodes/column-calculator.ts




const columnsOf = (formula) => formula.kind === 'expression'
    ? partsOf(formula.expression).flatMap((part) => (part.kind === 'column' ? [part.name] : []))
    : [];
const columnCalculator = (step) => {
    const formulas = entriesOf(step.argument('columns'));
    if (formulas.every(({ key, value }) => value.kind === 'expression' && value.expression.kind === 'column' && value.expression.name === key))
        return step.refuse('only sets columns to themselves. To keep only those columns, use ColumnSelector in its place', 'columns');
    const { input, order } = orderOf(step, 'order_by');
    const frame = { keys: step.columnNames('group_by'), order };
    const framing = [...frame.keys, ...order.map(({ name }) => name)];
    // Formulas are computed together until one needs the result of another.
    let [table, batch] = [input, new Map()];
    for (const { key, value } of formulas) {
        if ([...columnsOf(value), ...framing].some((name) => batch.has(name)))
            [table, batch] = [computed(table, [...batch], frame), new Map()];
        batch.set(key, formulaOf(step, value, table));
    }
    return computed(table, [...batch], frame);
};

;// CONCATENATED MODULE: ./src/nodes/column-selector.ts


const columnSelector = (step) => {
    const { input } = step;
    if (step.has('columns'))
        return shaped(selected(input, step.names('columns')), step.only(step.columns('columns')));
    const names = new Set(step.columnNames('drop'));
    const shape = step.keeping([...input.columns].filter(([name]) => !names.has(name)));
    if (shape.columns.size === 0 && shape.openSince === undefined)
        return step.refuse('drops every column', 'drop');
    return relation_over(input, { kind: 'drop', input, names: [...names] }, shape);
};

;// CONCATENATED MODULE: ./src/lower/together.ts


/** Several columns as one value, for a message. */
function together(columns) {
    if (columns.length === 1)
        return columns[0];
    const text = call({ polars: 'pl.struct($*)', isBlind: true }, plan_shape/* UNKNOWN */.HV, ...columns);
    return { ...text, subject: columns.map(({ subject }) => subject).join(', ') };
}

;// CONCATENATED MODULE: ./src/nodes/data-assertion.ts












const rule = (broken, culprit, problem) => unless(broken, broken, culprit, problem).checks;
function ofColumns(step) {
    const keys = step.columns('unique').map((one) => column(...one));
    const isRepeated = inOrder('~pl.struct($*).is_first_distinct()', BOOL, ...keys);
    return [
        ...textsOf(step.argument('not_blank')).flatMap(({ text, at }) => {
            const value = column(text, step.lookUp(text, at));
            return rule(isBlank(scopeAt(step, at), value), value, 'but must not be blank.');
        }),
        ...(keys.length > 0 ? rule(isRepeated, together(keys), 'more than once, but must be unique.') : []),
        ...entriesOf(step.argument('range')).flatMap(({ key, keyAt, value: bounds }) => {
            const value = column(key, step.lookUp(key, keyAt));
            return entriesOf(bounds).flatMap(({ key: bound, value: limit }) => {
                const [sign, side] = bound === 'min' ? ['<', 'below'] : ['>', 'above'];
                const broken = compared(value, sign, formulas_valueOf(step, limit), scopeAt(step, limit.at));
                return rule(broken, value, `which is ${side} the ${bound} of ${limit.text}.`);
            });
        }),
        ...entriesOf(step.argument('allowed')).flatMap(({ key, keyAt, value: choices }) => {
            const value = column(key, step.lookUp(key, keyAt));
            const known = isAmong(value, itemsOf(choices).map((one) => formulas_valueOf(step, one)), scopeAt(step, choices.at));
            return rule(both(not(known), isThere(value)), value, 'which is not allowed.');
        }),
    ];
}
function ofCondition(step, condition) {
    const test = formulaOf(step, condition, step.input);
    const names = columnsIn([test]).toSorted((a, b) => textPlace(condition, a) - textPlace(condition, b));
    const shown = (names.length > 0 ? names : [...step.input.columns.keys()].slice(0, 1)).map((name) => column(name, step.input.columns.get(name) ?? plan_shape/* UNKNOWN */.HV));
    return rule(not(test), shown.length > 0 ? together(shown) : test, 'for which the condition does not hold.');
}
const textPlace = (condition, name) => 'text' in condition ? condition.text.indexOf(name) : 0;
/** An empty table has no row to break a rule, but it still has aggregates. */
function ofTotals(step, condition) {
    if (condition.kind !== 'expression')
        return [];
    const parts = [condition.expression];
    for (const part of parts)
        if (part.kind === 'and')
            parts.push(...part.operands);
    const quiet = step.aside();
    const checks = parts.flatMap((expression) => {
        const test = formulaOf(quiet, { ...condition, expression }, step.input);
        const outer = [...scalarsIn([test], (one) => scopeOf(one) !== 'aggregate')];
        const isOfTotals = outer.some(scopeOf) && !outer.some((one) => one.kind === 'column' || scopeOf(one) === 'window');
        const count = { ...rowCount(), subject: 'count()' };
        const problem = 'and the condition does not hold for a table with no rows.';
        return isOfTotals ? rule(both(not(test), is(count, '==', whole(0))), count, problem).slice(-1) : [];
    });
    return checks.length > 0
        ? [{ kind: 'derived', relation: aggregated(step.input, [], [['rows', rowCount()]], checks) }]
        : [];
}
const dataAssertion = (step) => {
    if (step.step.args.size === 0)
        return step.refuse('asserts nothing', 'unique');
    const condition = step.argument('condition');
    const [least, most] = ['min_rows', 'max_rows'].map((name) => (step.has(name) ? Number(step.text(name)) : undefined));
    const rules = [
        ...((least ?? most) === undefined ? [] : [{ kind: 'height', least, most }]),
        ...(condition ? ofTotals(step, condition) : []),
    ];
    const input = rules.reduce((table, one) => relation_over(table, { kind: 'verify', input: table, rule: one }), step.input);
    return operators_checked(input, [...ofColumns(step), ...(condition ? ofCondition(step, condition) : [])]);
};

;// CONCATENATED MODULE: ./src/nodes/data-deduplicator.ts




const POSITION = '_position_';
const dataDeduplicator = (step) => {
    const [keys, keep] = [step.has('subset') ? step.columnNames('subset') : undefined, step.text('keep')];
    const { input, order } = orderOf(step, 'order_by');
    if (!keys || order.length === 0 || keep === 'none')
        return relation_over(input, { kind: 'distinct', input, keys, keep });
    const isFirst = is(rowNumber(), '==', whole(1));
    if (keep === 'first')
        return filtered(input, isFirst, { keys, order });
    // Descending, so that a row with a blank date is not taken for the latest. Of rows that tie, the last one stays.
    const latestFirst = [...order.map(({ name }) => name), POSITION].map((name) => ({ name, descending: true }));
    const kept = filtered(computed(input, [[POSITION, rowNumber()]]), isFirst, { keys, order: latestFirst });
    return relation_over(kept, { kind: 'drop', input: kept, names: [POSITION] }, input);
};

;// CONCATENATED MODULE: ./src/nodes/data-filter.ts


const dataFilter = (step) => filtered(step.input, formulaOf(step, step.argument('condition'), step.input), {
    keys: step.columnNames('group_by'),
    order: [],
});

;// CONCATENATED MODULE: ./src/nodes/dataframe-join.ts




function keysProblem(step, how) {
    const given = ['on', 'left_on', 'right_on'].filter((name) => step.has(name));
    if (how === 'cross')
        return given[0] ? ['is a cross join, which takes no key', given[0]] : undefined;
    if (!['on', 'left_on,right_on'].includes(given.join()))
        return ["needs either 'on', or both 'left_on' and 'right_on'", 'on'];
    const isUneven = step.names('left_on').length !== step.names('right_on').length;
    return isUneven ? ["needs as many 'right_on' as 'left_on'", 'right_on'] : undefined;
}
/** A key keeps the left's type, unless some of its values come from the right. */
function keyType(step, how, [ours, one], [theirs, other]) {
    const common = (0,plan_shape/* commonType */.cJ)([one, other]);
    if (!common) {
        step.fault('WRONG_TYPE', `joins ${(0,wording/* quote */.hD)(ours)} (${one.type}) to ${(0,wording/* quote */.hD)(theirs)} (${other.type})`, step.placeOf('on', 'left_on'), {
            hint: "Declare both as one type in the readers' `columns`.",
            values: casts_sampleOf(one) ?? casts_sampleOf(other),
        });
        return plan_shape/* UNKNOWN */.HV;
    }
    if (how !== 'right' && how !== 'outer' && !(0,plan_shape/* isVague */.JB)(one))
        return one;
    return (0,plan_shape/* isVague */.JB)(one) || (0,plan_shape/* isVague */.JB)(other) ? plan_shape/* UNKNOWN */.HV : common;
}
const dataframeJoin = (step) => {
    const how = step.text('how').replace('full', 'outer');
    const problem = keysProblem(step, how);
    if (problem)
        return step.refuse(...problem);
    const [left, given] = step.inputs;
    const ours = step.columns(step.has('on') ? 'on' : 'left_on', left);
    const theirs = step.columns(step.has('on') ? 'on' : 'right_on', given);
    const columns = new Map([
        ...left.columns,
        ...ours.map((one, index) => [one[0], keyType(step, how, one, theirs[index])]),
    ]);
    const [suffix, relationship] = [step.text('suffix'), step.text('relationship')];
    const keys = ours.map(([name], index) => [name, theirs[index][0]]);
    const join = { kind: 'join', input: left, right: given, how, keys, relationship, suffix };
    if (how === 'semi' || how === 'anti')
        return relation_over(left, join, { ...left, columns });
    // With unknown columns on the left, it is not known which of the right's get the suffix.
    const isKnown = left.openSince === undefined || left.isSampled;
    const added = isKnown ? [...given.columns].filter(([name]) => !theirs.some(([key]) => key === name)) : [];
    const named = (name) => (columns.has(name) ? name + suffix : name);
    const renamed = added.map(([name, type]) => [named(name), type]);
    const shape = step.keeping([...columns, ...renamed], step.step.paramsAt, 'Set another `suffix`, or rename one first.');
    const names = added.flatMap(([name]) => (named(name) === name ? [] : [[name, named(name)]]));
    const right = names.length > 0
        ? relation_over(given, { kind: 'rename', input: given, names }, { ...given, columns: new Map([...theirs, ...renamed]) })
        : given;
    const isUnsure = !isKnown && (given.columns.size > theirs.length || given.openSince !== undefined);
    return relation_over(left, { ...join, right }, isUnsure && !shape.rest?.isUnseen ? { ...shape, rest: undefined } : shape);
};

;// CONCATENATED MODULE: ./src/nodes/data-sorter.ts

const dataSorter = (step) => {
    const { input, order } = orderOf(step, 'by', step.isSet('as_text'));
    return sorted(input, order);
};

;// CONCATENATED MODULE: ./src/nodes/data-transformer.ts





function renamed(step, given, input) {
    const entries = entriesOf(given);
    if (entries.length === 0)
        return input;
    const names = new Map(entries.map(({ key, value }) => [key, value.text]));
    const missing = entries.filter(({ key }) => !input.columns.has(key));
    const columns = [
        ...input.columns,
        ...missing.map(({ key, keyAt }) => [key, step.lookUp(key, keyAt, input)]),
    ];
    const shape = step.keeping(columns.map(([name, type]) => [names.get(name) ?? name, type]), given.at);
    return relation_over(input, { kind: 'rename', input, names: [...names] }, shape);
}
const dataTransformer = (step) => itemsOf(step.argument('operations')).reduce((before, operation) => {
    const part = (key) => entriesOf(operation).find((entry) => entry.key === key)?.value;
    const named = renamed(step, part('rename'), before);
    const kept = part('filter') ? filtered(named, formulaOf(step, part('filter'), named)) : named;
    return computed(kept, castValues(step, part('cast'), kept));
}, step.input);

;// CONCATENATED MODULE: ./src/nodes/data-union.ts




function stackedType(step, name) {
    const lacking = step.inputs.findIndex((input) => !input.columns.has(name) && input.openSince === undefined);
    if (lacking !== -1 && !step.isSet('allow_missing')) {
        const { name: source, at } = step.step.inputs[lacking];
        step.fault('UNKNOWN_COLUMN', `stacks ${(0,wording/* quote */.hD)(name)}, which ${(0,wording/* quote */.hD)(source)} does not have`, at, {
            hint: 'Rename it, or set `allow_missing` to leave it blank.',
        });
    }
    const types = step.inputs.flatMap(({ columns }) => columns.get(name) ?? []);
    const common = (0,plan_shape/* commonType */.cJ)(types);
    if (common) {
        // An open input may have the column too. In a type that does not go with the others', it stops the run.
        const open = step.inputs.filter(({ columns, openSince }) => openSince !== undefined && !columns.has(name));
        const widest = (0,plan_shape/* commonType */.cJ)([...types, ...open.map(({ rest }) => rest ?? plan_shape/* UNKNOWN */.HV)]) ?? common;
        const isSettled = widest.type === 'any' || (0,plan_shape/* typeName */.go)(widest) === (0,plan_shape/* typeName */.go)(common);
        return isSettled && !types.some(({ type, isFound }) => type === 'blank' && isFound) ? widest : plan_shape/* UNKNOWN */.HV;
    }
    const kinds = [...new Set(types.map(({ type }) => type))].join(' and ');
    step.fault('WRONG_TYPE', `stacks ${(0,wording/* quote */.hD)(name)} of the types ${kinds}`, step.step.at, { hint: 'Cast it first.' });
    return plan_shape/* UNKNOWN */.HV;
}
const dataUnion = (step) => {
    const { inputs, sources: labels } = step;
    const names = [...new Set(inputs.flatMap(({ columns }) => [...columns.keys()]))];
    const labelColumn = step.text('source_column');
    const shape = step.keeping([
        ...names.map((name) => [name, stackedType(step, name)]),
        ...(labelColumn ? [[labelColumn, value_TEXT]] : []),
    ]);
    return relation_over(step.input, { kind: 'union', inputs, labels, labelColumn, allowsMissing: step.isSet('allow_missing') }, shape);
};

;// CONCATENATED MODULE: ./src/nodes/explode.ts









const explode = (step) => {
    const [name, type] = step.columns('column')[0];
    const [separator, position] = [step.text('separator'), step.text('position_column')];
    const at = step.placeOf('column');
    if (!(0,plan_shape/* isVague */.JB)(type) && !(separator === undefined ? ['list'] : ['str', 'int']).includes(type.type)) {
        step.fault('WRONG_TYPE', `cannot explode ${(0,wording/* quote */.hD)(name)} (${type.type})`, at, {
            hint: 'It takes a list, or text with a `separator`.',
        });
        return step.standIn();
    }
    const [cells, scope] = [column(name, type), scopeAt(step, at)];
    const list = separator === undefined ? asList(cells, scope) : applied('split', [cells, words(separator)], scope);
    const places = call({ polars: 'pl.int_ranges(1, $0.list.len() + 1)' }, { type: 'list', item: INT }, list);
    const lists = [
        ...(list === cells ? [] : [[name, list]]),
        ...(position ? [[position, places]] : []),
    ];
    const input = computed(step.input, lists);
    const { item, fields, isFound } = list.type;
    const items = fields?.map(([key, one]) => [`${name}.${key}`, one]) ?? [[name, item ?? plan_shape/* UNKNOWN */.HV]];
    const columns = [...step.input.columns].flatMap((entry) => (entry[0] === name ? items : [entry]));
    const known = step.keeping([...columns, ...(position ? [[position, INT]] : [])]);
    // The items may be objects, whose keys would become columns.
    const shape = item || fields
        ? known
        : withShown(step, { ...known, openSince: known.openSince ?? step.step.id }, columns.filter(([one]) => one !== name));
    const names = [name, ...(position ? [position] : [])];
    const rows = relation_over(input, { kind: 'explode', input, names, keepsEmpty: true, isFound: isFound || !item }, shape);
    return separator ? computed(rows, [[name, applied('trim', [column(name, value_TEXT)], scope)]]) : rows;
};

;// CONCATENATED MODULE: ./src/nodes/inline-table.ts





const inlineTable = (step) => {
    const [names, rows] = [step.names('names'), itemsOf(step.argument('rows')).map(itemsOf)];
    if (rows.some((row) => row.length !== names.length))
        return step.refuse("needs a value for each of 'names' in every row", 'rows');
    const typeAt = (index) => (0,plan_shape/* commonType */.cJ)(rows.map((row) => formulas_valueOf(step, row[index]).type)) ?? plan_shape/* UNKNOWN */.HV;
    const shape = step.only(names.map((name, index) => [name, typeAt(index)]), step.placeOf('names'));
    return relation_over(step.input, { kind: 'scan', abilities: [], ...callOf(step) }, shape);
};

;// CONCATENATED MODULE: ./src/nodes/null-handler.ts







const STRATEGIES = { drop: 'drop', fill: 'fill', fill_down: 'down', fill_up: 'up' };
/** The filler takes the column's type, since one blank must not turn a column of numbers into text. */
function filledType(step, type, given) {
    const filler = formulas_valueOf(step, given);
    if ((0,plan_shape/* isVague */.JB)(type))
        return type.type === 'any' ? type : plan_shape/* UNKNOWN */.HV;
    if (!(0,plan_shape/* isNumeric */.kf)(type) || !(0,plan_shape/* isNumeric */.kf)(filler.type))
        return { ...type, never: undefined, notAll: undefined };
    return (0,plan_shape/* commonType */.cJ)([type, type.type === 'decimal' ? asExact(filler, scopeAt(step, given.at)).type : filler.type]);
}
const nullHandler = (step) => {
    const { input } = step;
    const strategy = STRATEGIES[step.text('strategy')];
    const value = step.argument('value');
    if ((strategy === 'fill') !== !!value)
        return step.refuse("takes a 'value' with the strategy fill, and only with that", 'value');
    const chosen = step.has('columns') ? step.columns('columns') : undefined;
    const names = value?.kind === 'map' ? value.entries.map(({ key }) => key) : chosen?.map(([name]) => name);
    const blanks = { kind: 'blanks', input, strategy, names, keys: step.columnNames('group_by'), value };
    if (!value)
        return relation_over(input, blanks);
    const fillers = value.kind === 'map'
        ? value.entries.map((entry) => [entry.key, step.lookUp(entry.key, entry.keyAt), entry.value])
        : (chosen ?? [...input.columns]).map(([name, type]) => [name, type, value]);
    const filled = fillers.map(([name, type, filler]) => {
        const written = formulas_valueOf(step, filler);
        const isWord = written.type.type === 'str' && !/\d/.test(constantOf(written) ?? '0');
        if (names && isWord && ((0,plan_shape/* isNumeric */.kf)(type) || (0,plan_shape/* isMoment */.t_)(type)))
            step.fault('WRONG_TYPE', `fills ${(0,wording/* quote */.hD)(name)} (${type.type}) with text`, filler.at);
        return [name, filledType(step, type, filler)];
    });
    const rest = input.rest && !names ? filledType(step, input.rest, value) : input.rest;
    return relation_over(input, blanks, { ...withColumns(input, filled), rest });
};

;// CONCATENATED MODULE: ./src/nodes/pivot.ts







const CELL = '_cell_';
const pivot = (step) => {
    const [typed, named, valued] = ['group_by', 'names_from', 'values_from'].map((parameter) => step.columns(parameter));
    const [keys, namesFrom] = [typed.map(([name]) => name), named[0][0]];
    if (keys.includes(namesFrom))
        return step.refuse("cannot take its names from a column of 'group_by'", 'names_from');
    const func = step.text('agg_func');
    let cell = summarised(step, func ?? 'first', ...valued[0], 'values_from');
    if (!func) {
        const place = together([...typed, ...named].map((one) => column(...one)));
        cell = unless(cell, is(rowCount(), '>', whole(1)), place, 'in several rows. Set `agg_func` to combine them.');
    }
    const input = sorted(aggregated(step.input, [...keys, namesFrom], [[CELL, cell]]), ascending(keys));
    const type = (0,plan_shape/* isVague */.JB)(cell.type) ? plan_shape/* UNKNOWN */.HV : bare(cell.type);
    const names = step.has('names') ? step.names('names') : undefined;
    const shape = names
        ? step.only([...typed, ...names.map((name) => [name, type])], step.placeOf('names'))
        : { ...step.open(typed), rest: type };
    return relation_over(input, { kind: 'pivot', input, keys, namesFrom, valuesFrom: CELL, names }, shape);
};

;// CONCATENATED MODULE: ./src/nodes/range-generator.ts






const rangeGenerator = (step) => {
    const [name, distance] = [step.text('column'), Number(step.text('step'))];
    const ends = ['start', 'end'].map((parameter) => formulas_valueOf(step, step.argument(parameter)));
    const known = ends.find(({ type }) => !(0,plan_shape/* isVague */.JB)(type));
    const isOfNumbers = known ? (0,plan_shape/* isNumeric */.kf)(known.type) : !step.has('unit');
    if (!isOfNumbers && distance < 1)
        return step.refuse('needs a step of at least 1 for dates', 'step');
    const scope = scopeAt(step, step.placeOf('start'));
    const values = isOfNumbers
        ? applied('range', [...ends, whole(distance)], scope)
        : applied('date_range', [...ends, words(step.text('unit')), whole(distance)], scope);
    const oneRow = {
        kind: 'scan',
        abilities: [],
        module: 'support.rows',
        function: 'one_row',
        inputs: [],
        args: new Map(),
    };
    const input = selected(computed(relation_over(step.input, oneRow, { columns: new Map() }), [[name, values]]), [name]);
    return relation_over(input, { kind: 'explode', input, names: [name], keepsEmpty: false }, step.only([[name, values.type.item ?? plan_shape/* UNKNOWN */.HV]]));
};

;// CONCATENATED MODULE: ./src/nodes/schema-validator.ts



const schemaValidator = (step) => {
    // A test that no row fails makes sure that the column is there, even where the cast itself has nothing to check.
    const checks = castValues(step, step.argument('schema'), step.input).flatMap(([, value]) => value.checks.length > 0
        ? value.checks
        : unless(value, call({ polars: '$0.is_null()' }, BOOL, value_isNull(value)), value, '').checks);
    return operators_checked(step.input, checks);
};

;// CONCATENATED MODULE: ./src/nodes/stats-summary.ts








const STATISTICS = ['count', 'mean', 'std', 'min', '25%', '50%', '75%', 'max'];
const stats_summary_listOf = (item, items) => call({ polars: 'pl.concat_list($*)' }, { type: 'list', item }, ...items);
const LABEL = ['statistic', value_TEXT];
function statistics(step, table, columns) {
    const scope = scopeAt(step, step.placeOf('columns'));
    const figures = columns.map(([name, type]) => {
        if (summarised(step, 'median', name, type, 'columns').kind === 'column')
            return [name, stats_summary_listOf(FLOAT, [])];
        const number = asNumber(column(name, type), scope);
        const figure = (statistic) => statistic.endsWith('%')
            ? applied('percentile', [number, whole(parseInt(statistic))], scope)
            : applied(statistic, [number], scope);
        return [
            name,
            stats_summary_listOf(FLOAT, STATISTICS.map((statistic) => toFloat(figure(statistic)))),
        ];
    });
    const shape = step.only([LABEL, ...columns.map(([name]) => [name, FLOAT])]);
    const input = aggregated(table, [], [[LABEL[0], stats_summary_listOf(value_TEXT, STATISTICS.map(words))], ...figures]);
    return relation_over(input, { kind: 'explode', input, names: [...shape.columns.keys()], keepsEmpty: false }, shape);
}
const statsSummary = (step) => ofMeasures(step, [], (table, columns) => statistics(step, table, columns)) ?? step.standIn(step.open([LABEL]));

;// CONCATENATED MODULE: ./src/nodes/top-n.ts






const topN = (step) => {
    const hasTies = step.isSet('ties');
    if (hasTies && !step.has('by'))
        return step.refuse("needs 'by' to tell ties", 'by');
    const { input, order } = orderOf(step, 'by');
    const [rows, keys] = [sorted(input, order), step.columnNames('group_by')];
    const given = formulas_valueOf(step, step.argument('count'));
    const count = given.kind === 'literal' ? given : call({ polars: '@rows.row_count(#0)' }, INT, given);
    if (keys.length === 0 && !hasTies)
        return relation_over(rows, { kind: 'limit', input: rows, count });
    const place = hasTies
        ? inOrder('pl.when(pl.struct($*).is_first_distinct()).then(pl.int_range(1, pl.len() + 1)).forward_fill()', INT, ...order.map(({ name }) => column(name, rows.columns.get(name) ?? plan_shape/* UNKNOWN */.HV)))
        : rowNumber();
    return filtered(rows, is(place, '<=', count), { keys, order: [] });
};

;// CONCATENATED MODULE: ./src/nodes/to-table.ts




const toTable = inputOr('value', (step) => {
    const stated = statedTypes(step);
    const shape = withShown(step, step.open(stated), stated);
    return relation_over(step.input, { kind: 'scan', abilities: [], ...typedCallOf(step, shape) }, shape);
});

;// CONCATENATED MODULE: ./src/nodes/type-caster.ts


const typeCaster = (step) => computed(step.input, castValues(step, step.argument('mapping'), step.input));

;// CONCATENATED MODULE: ./src/nodes/unpivot.ts



const unpivot = (step) => {
    const { input } = step;
    const keeps = step.has('keep');
    const named = step.columns(keeps ? 'keep' : 'columns');
    const names = named.map(([name]) => name);
    const others = [...input.columns].filter(([name]) => !names.includes(name));
    const [kept, turned] = keeps ? [named, others] : [others, named];
    const isOpen = keeps && input.openSince !== undefined && !input.isSampled;
    const common = (0,plan_shape/* commonType */.cJ)([...turned.map(([, type]) => type), ...(isOpen ? [input.rest ?? plan_shape/* UNKNOWN */.HV] : [])]) ?? value_TEXT;
    const [namesTo, valuesTo] = [step.text('names_to'), step.text('values_to')];
    const columns = [...kept, [namesTo, value_TEXT], [valuesTo, (0,plan_shape/* isVague */.JB)(common) ? plan_shape/* UNKNOWN */.HV : bare(common)]];
    const shape = step[keeps ? 'only' : 'keeping'](columns, step.step.paramsAt, 'Set `names_to` or `values_to`.');
    return relation_over(input, { kind: 'unpivot', input, names, keeps, namesTo, valuesTo }, shape);
};

;// CONCATENATED MODULE: ./src/nodes/nodes.ts


























const CONNECTED = CONNECTORS.flatMap((one) => one.kind === 'file'
    ? [[one.reader, fileReader(one)]]
    : [
        [one.reader, databaseReader],
        [one.writer, databaseWriter],
    ]);
/** The lowering of each built-in node. One that is not here, like a repository's own, is a call of its template. */
const NODES = {
    ...Object.fromEntries(CONNECTED),
    [QUERY_NODE]: databaseQuery,
    AgentSolve: agentSolve,
    Aggregator: aggregator,
    ColumnCalculator: columnCalculator,
    ColumnSelector: columnSelector,
    DataAssertion: dataAssertion,
    DataDeduplicator: dataDeduplicator,
    DataFilter: dataFilter,
    DataFrameJoin: dataframeJoin,
    DataSorter: dataSorter,
    DataTransformer: dataTransformer,
    DataUnion: dataUnion,
    Explode: explode,
    InlineTable: inlineTable,
    LLMClassify: modelStep,
    LLMExtract: modelStep,
    LLMSummarize: modelStep,
    NullHandler: nullHandler,
    Pivot: pivot,
    RangeGenerator: rangeGenerator,
    Respond: inputOr('text'),
    SchemaValidator: schemaValidator,
    StatsSummary: statsSummary,
    TopN: topN,
    ToTable: toTable,
    TypeCaster: typeCaster,
    Unpivot: unpivot,
    WriteFile: inputOr('content'),
};

;// CONCATENATED MODULE: ./src/validate/ancestry.ts
/** Answers whether results lead from one step to another, so that the first is sure to have run. */
function ancestry(steps) {
    const bits = new Map(steps.map(({ id }, index) => [id, 1n << BigInt(index)]));
    const byId = new Map();
    const byName = new Map();
    for (const { id, output, inputs } of steps) {
        byId.set(id, inputs.reduce((all, { name }) => all | (byName.get(name) ?? 0n), 0n));
        byName.set(output, byId.get(id) | bits.get(id));
    }
    return (earlier, later) => (byId.get(later.id) & bits.get(earlier.id)) !== 0n;
}

;// CONCATENATED MODULE: ./src/validate/flow/names.ts

/** The steps whose value a name may have. In a graph, that is the step of that id. */
function sourcesOf(name, state, { bound }) {
    return (state ? (state.sources.get(name) ?? []) : [name]).flatMap((id) => bound.get(id) ?? []);
}
/** The type of a variable in a word: `table`, a cast, or a port's type. `any` where it is not known. */
function typeOfName(name, context) {
    if (name === context.here?.item)
        return 'any';
    const declared = context.variables.get(name);
    if (declared || !context.here?.state)
        return declared?.type ?? 'any';
    const types = sourcesOf(name, context.here.state, context).map(({ type, cast, forEach, declaration }) => {
        if (type !== 'Value')
            return type === 'DataFrame' ? 'table' : type === 'FilePath' ? 'str' : type === 'ANY' ? 'any' : type;
        return (cast === 'json' ? 'any' : cast) ?? (forEach ? 'list' : (declaration.gives ?? 'any'));
    });
    return new Set(types).size === 1 ? types[0] : 'any';
}
function checkSet(name, at, context) {
    const { state, item } = context.here ?? {};
    if (name === item || context.variables.has(name))
        return;
    if (state?.unsure.has(name)) {
        const hint = 'Set it on the other paths too, or end them with TERMINATE.';
        context.faults.push({
            code: 'UNSET_VARIABLE',
            message: `The variable ${(0,wording/* quote */.hD)(name)} is not set on every path that leads here.`,
            hint,
            at,
        });
    }
    else if (state ? !state.sources.has(name) : !context.reach) {
        const advice = state
            ? `Set it in an earlier step, with > $${name}.`
            : `Declare it: "variables": {"${name}": {"type": "str"}}.`;
        const hint = (0,wording/* suggest */.ZA)(name, [...context.variables.keys(), ...(state?.sources.keys() ?? [])]) ?? advice;
        context.faults.push({
            code: 'UNKNOWN_VARIABLE',
            message: `The variable ${(0,wording/* quote */.hD)(name)} is not ${state ? 'set' : 'declared'}.`,
            hint,
            at,
        });
    }
}
function checkReference({ variable, path }, at, context) {
    checkSet(variable, at, context);
    const type = typeOfName(variable, context);
    const fits = type === 'any' ||
        (path.length === 0 ? !/^[A-Z]/.test(type) : ['list', 'table'].includes(type) && typeof path[0] === 'number');
    if (fits)
        return;
    const hint = type === 'str' ? `If it is JSON, cast it where it is set: > $${variable}:json.` : undefined;
    context.faults.push({
        code: 'WRONG_TYPE',
        message: `The variable ${(0,wording/* quote */.hD)(variable)} is a ${type}, which has no such ${path.length > 0 ? 'part' : 'use'}.`,
        hint,
        at,
    });
}

;// CONCATENATED MODULE: ./src/validate/lower-plan.ts














/** No path converts its table, so only a type that needs no cast can stand for all of theirs. */
function eitherType(all) {
    if (all.every(({ type }) => type === 'int' || type === 'float'))
        return { ...(0,plan_shape/* commonType */.cJ)(all), isLoose: true };
    return new Set(all.map((one) => `${(0,plan_shape/* typeName */.go)(one)} ${one.isZoned}`)).size === 1 ? (0,plan_shape/* commonType */.cJ)(all) : plan_shape/* UNKNOWN */.HV;
}
/** A variable that comes by several paths has the columns that it has on all of them. */
function eitherOf(shapes) {
    if (shapes.length < 2)
        return shapes[0] ?? AFTER_A_FAULT;
    const names = new Set(shapes.flatMap(({ columns }) => [...columns.keys()]));
    const shared = [...names].filter((name) => shapes.every(({ columns, openSince }) => columns.has(name) || openSince !== undefined));
    return {
        columns: new Map(shared.map((name) => [name, eitherType(shapes.map(({ columns }) => columns.get(name) ?? plan_shape/* UNKNOWN */.HV))])),
        openSince: shapes.every(({ openSince }) => openSince !== undefined) ? shapes[0].openSince : undefined,
        explain: (name) => (names.has(name) ? 'Only some of the paths that lead here give it.' : undefined),
    };
}
function checkCriteria(steps, shapes, context) {
    for (const { name = '', expects, variables } of context.samples ?? []) {
        for (const { path, column } of expects) {
            const writer = writerOf(normalPath(path), steps, [...context.variables.values()], variables);
            const shape = writer && shapes.get(writer.id);
            if (!shape || shape.openSince !== undefined || shape.columns.has(column))
                continue;
            const message = `The case ${(0,wording/* quote */.hD)(name)} expects the column ${(0,wording/* quote */.hD)(column)} in ${path}, and ${stepName(writer)} does not write it.`;
            context.faults.push({
                code: 'CRITERION_UNMET',
                message,
                hint: shape.explain?.(column) ?? (0,wording/* suggest */.ZA)(column, shape.columns.keys(), 'columns'),
                at: writer.paramsAt,
            });
        }
    }
}
function planContext(steps, context, isProbing) {
    const { source, variables, samples, faults, reach, queriedBy } = context;
    return {
        ...{ source, steps, variables, samples, faults, queriedBy, isProbing },
        doubts: noDoubts(),
        isFlow: !!reach,
        hasBranches: !!reach?.hasBranches,
        // A step that has a fault of its own needs no warning that its columns are unknown.
        warned: new Set([AFTER_A_FAULT.openSince, ...steps.filter(({ sound }) => !sound).map(({ id }) => id)]),
        precedes: reach?.mayPrecede ?? ancestry(steps),
        typeOfVariable(name, { id, forEach }) {
            const type = typeOfName(name, { ...context, here: { state: reach?.before.get(id), item: forEach?.item } });
            return COLUMN_TYPES.some((known) => known === type) ? (0,plan_shape/* declared */.bu)(type) : plan_shape/* UNKNOWN */.HV;
        },
    };
}
function lowerStep(step) {
    const { sound, declaration, cast, forEach } = step.step;
    if (!sound)
        return step.standIn();
    const relation = ((!declaration.own && NODES[declaration.name]) || opaque)(step);
    // A loop's cast is of the whole list, which only the printed loop has.
    if (cast === 'table' && forEach && declaration.output !== 'DataFrame')
        return { ...relation, ...step.open() };
    return cast === 'table' && declaration.output !== 'DataFrame'
        ? relation_over(relation, {
            kind: 'opaque',
            module: 'support.plain',
            function: 'as_table',
            inputs: [relation],
            args: new Map(),
            isForeign: true,
        }, withShown(step, step.open()))
        : relation;
}
/** Lowers each step by its node, which is also what checks its columns and types. */
function lowerPlan(steps, context, isProbing) {
    const shared = planContext(steps, context, isProbing);
    const shapes = new Map();
    const lowered = steps.map((step) => {
        const { id, at } = step;
        const sources = step.inputs.map(({ name }) => sourcesOf(name, context.reach?.before.get(id), context).map((source) => source.id));
        const inputs = sources.map((ids, index) => {
            const shape = eitherOf(ids.flatMap((source) => shapes.get(source) ?? []));
            const input = { kind: 'input', index };
            return { ...relation_over({ ...input, ...AFTER_A_FAULT, step: id, at }, input, shape), hasAllRows: shape.hasAllRows };
        });
        const labels = sources.map((ids, index) => (ids.length === 1 ? ids[0] : step.inputs[index].name));
        const faults = context.faults.length;
        databasesOf(shared).pass(step);
        const doubts = shared.doubts.unsettled.length;
        let relation = lowerStep(new lowering_Lowering(step, inputs, labels, shared));
        // A run that answers questions must stop at a step that has no meaning yet. No table has this height.
        if (shared.doubts.unsettled.slice(doubts).some(({ isFatal }) => isFatal))
            relation = relation_over(relation, { kind: 'verify', input: relation, rule: { kind: 'height', least: 1, most: 0 } });
        if (context.faults.length > faults)
            shared.warned.add(id);
        shapes.set(id, relation);
        return { step, relation, sources };
    });
    checkCriteria(steps, shapes, context);
    const tables = steps.filter(({ type }) => type === 'DataFrame');
    return { lowered, shapes: new Map(tables.map(({ id }) => [id, shapes.get(id)])), doubts: shared.doubts };
}

;// CONCATENATED MODULE: ./src/validate/endings.ts




/** For each step, by its id, how many steps and conditions take its result. */
function countTakers(plan, values, context) {
    const takers = new Map();
    const take = (id, names) => {
        for (const source of names.flatMap((name) => sourcesOf(name, context.reach?.before.get(id), context)))
            takers.set(source.id, (takers.get(source.id) ?? 0) + 1);
    };
    for (const { id, inputs } of plan.steps)
        take(id, context.reach && context.bound.has(id) ? referencesOf(context.bound.get(id)) : inputs.map(({ name }) => name));
    for (const statement of allStatements(plan.flow ?? [])) {
        const jump = jumpOf(statement);
        const tested = statement.kind === 'if' ? testsOf(statement.condition).flatMap((test) => test.values) : [];
        const trees = [
            ...tested,
            context.bound.get(statement.id)?.forEach?.over,
            jump?.kind === 'terminate' ? jump.message : undefined,
        ];
        take(statement.id, trees.flatMap((tree) => (tree ? referencesIn(values.get(tree)) : [])));
    }
    return takers;
}
/** Works out what becomes of the results that nothing takes, and reports those that would be lost. */
function findEndings(plan, steps, values, context) {
    const takers = countTakers(plan, values, context);
    const inputOf = ({ id, inputs: [first] }) => first && sourcesOf(first.name, context.reach?.before.get(id), context)[0];
    /** A step that only passes its input on has done its job if that input has. */
    function isSpent(last) {
        const seen = new Set();
        for (let step = last; step && !seen.has(step); step = inputOf(step)) {
            seen.add(step);
            if (step.declaration.effect === 'write' || (step !== last && takers.get(step.id) > 1))
                return true;
            if (step.declaration.output !== 'ANY' || step.declaration.effect === 'model')
                return false;
        }
        return true;
    }
    const isReported = (step) => context.reach ? !context.reach.before.has(step.id) : step.inputs.length === 0 && plan.steps.length > 1;
    const leaves = steps.filter((step) => !takers.has(step.id) && !isReported(step) && step.type !== 'ANY');
    const served = leaves.filter(({ type }) => type === 'HTTPResponse');
    const loose = leaves.filter((step) => step.type !== 'HTTPResponse' && !isSpent(step));
    const writes = served.length > 0 || steps.some(({ declaration }) => declaration.effect === 'write');
    const printable = loose.filter(({ type }) => type === 'DataFrame' || type === 'Value');
    const shown = writes
        ? undefined
        : (printable.findLast(({ declaration }) => declaration.effect !== 'check') ?? printable.at(-1));
    const isShown = (step) => step === shown || !!(shown && context.reach?.end?.sources.get(shown.output)?.includes(step.id));
    // A step with a fault may have been meant to take any of them.
    const isComplete = steps.length === plan.steps.length && (!context.reach || context.faults.length === 0);
    for (const step of isComplete && !plan.glueCode ? loose : []) {
        const isRunForEffect = step.declaration.effect === 'check' || (step.type === 'Value' && step.declaration.effect === 'code');
        if (isShown(step) || isRunForEffect)
            continue;
        const hint = context.reach
            ? 'Use it in a later step, or remove it.'
            : 'Add an edge from it to the step that should take it, or remove it.';
        context.faults.push({
            code: 'UNUSED_RESULT',
            message: `The result of ${stepName(step)} goes nowhere.`,
            hint,
            at: step.at,
        });
    }
    const ends = [...(shown ? [shown] : []), ...served];
    context.here = { state: context.reach?.end };
    for (const { output, at } of context.reach && isComplete ? ends : [])
        checkSet(output, at, context);
    context.here = undefined;
    const actions = { DataFrame: 'show', HTTPResponse: 'serve', Value: 'respond' };
    return {
        takers,
        endings: [
            ...new Map(ends.map(({ type, output }) => [output, { action: actions[type], name: output }])).values(),
        ],
    };
}

;// CONCATENATED MODULE: ./src/functions/check-calls.ts





function signature({ name, parameters }) {
    const shown = parameters.map((one) => (one.repeated ? `${one.name}…` : one.name).replace(/.+/, one.optional ? '[$&]' : '$&'));
    return `${name}(${shown.join(', ')})`;
}
const BOUNDS = {
    int: [-Infinity, Infinity, ''],
    count: [1, Infinity, ' of at least 1'],
    places: [0, 28, ' from 0 to 28'],
};
function constantProblem(argument, { type, choices }) {
    const [least, most, range] = BOUNDS[type] ?? [];
    if (range !== undefined) {
        const number = argument.kind === 'number' && /^-?\d{1,9}$/.test(argument.digits) ? Number(argument.digits) : NaN;
        return number >= least && number <= most ? undefined : `must be a whole number${range}, written out`;
    }
    if (type === 'number')
        return argument.kind === 'number' ? undefined : 'must be a number, written out';
    if (argument.kind !== 'text')
        return 'must be text in quotes';
    if (choices && !choices.includes(argument.value))
        return `must be one of ${(0,wording/* list */.p_)(choices)}`;
    return type === 'pattern' ? patternProblem(argument.value) : undefined;
}
function argumentProblems(call, declaration) {
    const least = declaration.parameters.filter(({ optional }) => !optional).length;
    if (call.args.length < least || (call.args.length > 0 && !parameterAt(declaration, call.args.length - 1))) {
        return [{ message: `${call.name} is called as ${signature(declaration)}`, at: call.at }];
    }
    return call.args.flatMap((argument, index) => {
        const parameter = parameterAt(declaration, index);
        const isLiteralPattern = parameter.type === 'pattern' && argument.kind === 'text';
        const problem = parameter.constant || isLiteralPattern ? constantProblem(argument, parameter) : undefined;
        return problem ? [{ message: `The ${parameter.name} of ${call.name}() ${problem}`, at: argument.at }] : [];
    });
}
/** The faults of an expression that show without knowing any column. */
function checkCalls(root, role) {
    const problems = [];
    function visit(expression, inAggregate) {
        const { at } = expression;
        const declaration = expression.kind === 'call' ? FUNCTIONS.get(expression.name) : undefined;
        if (expression.kind === 'call' && !declaration) {
            const hint = (0,wording/* suggest */.ZA)(expression.name, FUNCTIONS.keys()) ?? '`plangate nodes functions` lists them.';
            problems.push({ message: `There is no function ${(0,wording/* quote */.hD)(expression.name)}`, hint, at });
        }
        if (expression.kind === 'call' && declaration) {
            problems.push(...argumentProblems(expression, declaration));
            if (role === 'aggregate' &&
                (declaration.scope === 'window' || (declaration.scope === 'aggregate' && inAggregate))) {
                problems.push({
                    message: `${declaration.name}() cannot be used here`,
                    hint: 'Compute it in an earlier step.',
                    at,
                });
            }
        }
        const tested = expression.kind === 'compare' ? childrenOf(expression) : expression.kind === 'in' ? expression.choices : [];
        if (tested.some(({ kind }) => kind === 'blank')) {
            problems.push({ message: 'Nothing equals a blank', hint: 'Use is_blank(x) or not_blank(x).', at });
        }
        if (expression.kind === 'in' &&
            !expression.choices.every((choice) => isConstant(choice) || choice.kind === 'variable')) {
            problems.push({
                message: '`in` takes a list of values, written out',
                hint: "Put text in quotes: kind in ['a', 'b'].",
                at,
            });
        }
        for (const child of childrenOf(expression))
            visit(child, inAggregate || declaration?.scope === 'aggregate');
    }
    visit(root, false);
    return problems;
}

;// CONCATENATED MODULE: ./src/expression/tokens.ts

/** Unwinds the parser, which turns it into a returned problem. */
class Unreadable extends Error {
    problem;
    constructor(problem) {
        super(problem.message);
        this.problem = problem;
    }
}
const PATTERNS = [
    ['number', /(?:\d+(?:_\d+)*(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?(?![\p{L}\d_])/uy],
    ['text', /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/sy],
    ['quoted', /`(?:[^`]|``)+`/y],
    ['variable', /[$@]\w+|\$\{\w+\}/y],
    ['name', /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy],
    ['symbol', /\*\*|\/\/|[=!<>]=|<>|&&|\|\||[-+*/%<>=&|~!()[\],.]/y],
];
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\\': '\\', "'": "'", '"': '"' };
const tokens_KEYWORDS = ['and', 'or', 'not', 'in'];
const SYNONYMS = {
    '&': 'and',
    '&&': 'and',
    '|': 'or',
    '||': 'or',
    '!': '~',
    '<>': '!=',
};
function token(kind, text, at) {
    switch (kind) {
        case 'text':
            // Any other backslash stays, so that '\d+' is the pattern that it looks like.
            return { kind, value: text.slice(1, -1).replace(/\\(.)/gs, (whole, next) => ESCAPES[next] ?? whole), at };
        case 'quoted':
            return { kind, value: text.slice(1, -1).replaceAll('``', '`'), at };
        case 'variable':
            return { kind, value: text.replace(/\W/g, ''), at };
        case 'name':
            return tokens_KEYWORDS.includes(text.toLowerCase())
                ? { kind: 'symbol', value: text.toLowerCase(), at }
                : { kind, value: text, at };
        default:
            return { kind, value: SYNONYMS[text] ?? text, at };
    }
}
function tokenAt(text, start) {
    for (const [kind, pattern] of PATTERNS) {
        pattern.lastIndex = start;
        const match = pattern.exec(text)?.[0];
        if (match)
            return token(kind, match, { start, end: start + match.length });
    }
    const character = String.fromCodePoint(text.codePointAt(start));
    const at = { start, end: start + character.length };
    if ('\'"`'.includes(character))
        throw new Unreadable({ message: `The quote ${character} is never closed`, at });
    const hint = 'Put backticks round a column name that has spaces or signs, and straight quotes round text.';
    throw new Unreadable({ message: `${(0,wording/* quote */.hD)(character)} is not expected here`, hint, at });
}
function tokenize(text) {
    const tokens = [];
    for (let position = 0; position < text.length;) {
        if (/\s/.test(text[position]))
            position += 1;
        else {
            tokens.push(tokenAt(text, position));
            position = tokens.at(-1).at.end;
        }
    }
    return [...tokens, { kind: 'end', value: '', at: { start: text.length, end: text.length } }];
}

;// CONCATENATED MODULE: ./src/expression/parse-expression.ts




const parse_expression_COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const BLANKS = ['null', 'NULL', 'None'];
/** pandas' methods, as in `name.str.startswith('A')`, by the function that does the same. */
const METHODS = new Map(Object.entries({
    isna: 'is_blank',
    isnull: 'is_blank',
    notna: 'not_blank',
    notnull: 'not_blank',
    startswith: 'starts_with',
    endswith: 'ends_with',
    contains: 'matches',
    len: 'length',
    strip: 'trim',
    fillna: 'coalesce',
}));
function tooDeep(at) {
    return new Unreadable({
        message: `The expression is past the limit of ${(0,wording/* count */.U9)(limits/* LIMITS */.b.expressionNesting, 'nested level')}`,
        at,
    });
}
/** Precedence is that of pandas `query`, where `&` and `|` bind as loosely as `and` and `or`. */
class Parser {
    tokens;
    position = 0;
    depth = 0;
    constructor(tokens) {
        this.tokens = tokens;
    }
    whole() {
        const expression = this.logic('or');
        if (this.next.kind !== 'end')
            throw this.unexpected();
        return expression;
    }
    get next() {
        return this.tokens[this.position];
    }
    take(...symbols) {
        return this.next.kind === 'symbol' && symbols.includes(this.next.value)
            ? this.tokens[this.position++].value
            : undefined;
    }
    expect(symbol) {
        if (!this.take(symbol))
            throw this.unexpected(symbol);
    }
    since({ at }) {
        return { start: at.start, end: this.tokens[this.position - 1].at.end };
    }
    unexpected(wanted) {
        const { kind, value, at } = this.next;
        if (kind === 'end')
            return new Unreadable({ message: wanted ? `${(0,wording/* quote */.hD)(wanted)} is missing` : 'The expression ends too early', at });
        let hint = kind === 'name' ? 'Put backticks round a column name that has spaces: `unit price`.' : undefined;
        if (value === '=')
            hint = 'Compare with ==.';
        if (value.toLowerCase() === 'is')
            hint = 'Test for blanks with is_blank(x) or not_blank(x).';
        return new Unreadable({
            message: `${(0,wording/* quote */.hD)(value)} is not expected here`,
            hint,
            meant: value === '=' && this.depth === 0 ? '==' : undefined,
            at,
        });
    }
    nested(parse) {
        if (++this.depth > limits/* LIMITS */.b.expressionNesting)
            throw tooDeep(this.next.at);
        const expression = parse();
        this.depth -= 1;
        return expression;
    }
    logic(kind) {
        const first = this.next;
        const operands = [];
        do
            operands.push(kind === 'or' ? this.logic('and') : this.negation());
        while (this.take(kind));
        return operands.length === 1 ? operands[0] : { kind, operands, at: this.since(first) };
    }
    negation() {
        const first = this.next;
        if (!this.take('not', '~'))
            return this.comparison();
        return { kind: 'not', operand: this.nested(() => this.negation()), at: this.since(first) };
    }
    comparison() {
        const first = this.next;
        let left = this.sum();
        const word = this.take('in', 'not');
        if (word === 'not')
            this.expect('in');
        if (word)
            return this.membership(left, word === 'not');
        const links = [];
        for (let operator; (operator = this.take(...parse_expression_COMPARISONS));) {
            if (/[=!]=/.test(operator) && this.next.value === '[' && links.length === 0)
                return this.membership(left, operator === '!=');
            const right = this.sum();
            links.push({ kind: 'compare', operator: operator, left, right, at: this.since(left) });
            left = right;
        }
        return links.length > 1 ? { kind: 'and', operands: links, at: this.since(first) } : (links[0] ?? left);
    }
    membership(operand, negated) {
        const open = this.take('[', '(');
        if (!open)
            throw this.unexpected('[');
        const test = {
            kind: 'in',
            operand,
            choices: this.sequence(open === '[' ? ']' : ')'),
            at: this.since(operand),
        };
        return negated ? { kind: 'not', operand: test, at: test.at } : test;
    }
    sequence(close) {
        const items = [];
        while (!this.take(close)) {
            items.push(this.nested(() => this.logic('or')));
            if (!this.take(',') && this.next.value !== close)
                throw this.unexpected(close);
        }
        return items;
    }
    chain(operators, operand) {
        const first = this.next;
        let left = operand();
        for (let operator; (operator = this.take(...operators));) {
            left = { kind: 'arithmetic', operator: operator, left, right: operand(), at: this.since(first) };
        }
        return left;
    }
    sum() {
        return this.chain(['+', '-'], () => this.chain(['*', '/', '//', '%'], () => this.signed()));
    }
    signed() {
        const first = this.next;
        if (!this.take('-')) {
            const left = this.methodCalls();
            if (!this.take('**'))
                return left;
            return {
                kind: 'arithmetic',
                operator: '**',
                left,
                right: this.nested(() => this.signed()),
                at: this.since(first),
            };
        }
        const operand = this.nested(() => this.signed());
        const at = this.since(first);
        const isPlainNumber = operand.kind === 'number' && !operand.digits.startsWith('-');
        return isPlainNumber ? { kind: 'number', digits: `-${operand.digits}`, at } : { kind: 'negate', operand, at };
    }
    methodCalls() {
        let subject = this.atom();
        while (this.take('.')) {
            const { kind, value } = this.next;
            if (kind !== 'name')
                throw this.unexpected();
            this.position += 1;
            if (this.take('(')) {
                if (value === 'isin') {
                    subject = this.membership(subject, false);
                    this.expect(')');
                }
                else
                    subject = {
                        kind: 'call',
                        name: METHODS.get(value) ?? value,
                        args: [subject, ...this.sequence(')')],
                        at: this.since(subject),
                    };
            }
            else if (['str', 'dt'].includes(value) && this.next.value === '.')
                continue;
            else if (this.tokens[this.position - 3]?.value === 'dt')
                subject = { kind: 'call', name: value, args: [subject], at: this.since(subject) };
            // Nested JSON gives columns such as customer.name.
            else if (subject.kind === 'column')
                subject = { kind: 'column', name: `${subject.name}.${value}`, at: this.since(subject) };
            else
                throw this.unexpected('(');
        }
        return subject;
    }
    atom() {
        const token = this.next;
        const { kind, value, at } = token;
        if (this.take('(')) {
            const inner = this.nested(() => this.logic('or'));
            this.expect(')');
            return inner;
        }
        if (kind === 'symbol' || kind === 'end')
            throw this.unexpected();
        this.position += 1;
        if (kind === 'text')
            return { kind, value, at };
        if (kind === 'variable')
            return { kind, name: value, at };
        if (kind === 'number')
            return parse_expression_number(token);
        if (kind === 'quoted')
            return { kind: 'column', name: value, at };
        const word = value.toLowerCase();
        if (this.take('('))
            return { kind: 'call', name: word, args: this.sequence(')'), at: this.since(token) };
        if (word === 'true' || word === 'false')
            return { kind: 'bool', value: word === 'true', at };
        return BLANKS.includes(value) ? { kind: 'blank', at } : { kind: 'column', name: value, at };
    }
}
function parse_expression_number({ value, at }) {
    const digits = value.replaceAll('_', '');
    if (/^0\d/.test(digits))
        throw new Unreadable({ message: `${value} has a leading zero`, hint: `Write a code as text: '${value}'.`, at });
    const fits = /^\d+$/.test(digits) ? BigInt(digits) < 2n ** 63n : Number.isFinite(Number(digits));
    if (!fits)
        throw new Unreadable({ message: `${(0,wording/* quote */.hD)(value)} is too large for a number`, at });
    return { kind: 'number', digits, at };
}
/** `a + b + c` nests without brackets, and `a < b < c` uses `b` twice, so the finished tree is measured too. */
function refuseOvergrown(expression) {
    let level = [expression];
    for (let depth = 0, size = 0; level.length > 0; depth += 1) {
        size += level.length;
        if (depth > limits/* LIMITS */.b.expressionNesting || size > limits/* LIMITS */.b.expressionCharacters)
            throw tooDeep(expression.at);
        level = level.flatMap(childrenOf);
    }
}
function parseExpression(text) {
    if (text.length > limits/* LIMITS */.b.expressionCharacters) {
        const message = `The expression is past the limit of ${(0,wording/* count */.U9)(limits/* LIMITS */.b.expressionCharacters, 'character')}`;
        return { problem: { message, at: { start: 0, end: 0 } } };
    }
    try {
        const expression = new Parser(tokenize(text)).whole();
        refuseOvergrown(expression);
        return { expression };
    }
    catch (error) {
        if (error instanceof Unreadable)
            return { problem: error.problem };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/plan/template.ts
const PATH = String.raw `(?:\.[A-Za-z_]\w*|\[-?\d+\])*`;
const BRACED = String.raw `\$\{(\w+${PATH})\}`;
/** Without braces, a field is only taken where the text does not go on as a file name would: `$name.csv` is `${name}.csv`. */
const BARE = String.raw `\$([A-Za-z_]\w*(?:\.(?!(?:csv|tsv|jsonl?|txt|md|xlsx|parquet|db|html?)\b)[A-Za-z_]\w*|\[-?\d+\])*)`;
function referenceOf(written) {
    const [variable = '', ...path] = written.split(/[.[\]]+/).filter(Boolean);
    return { variable, path: path.map((key) => (/^-?\d+$/.test(key) ? Number(key) : key)) };
}
/** Text cut at its variables: `${name}` in any syntax, and also `$name` in LTP's double quotes. */
function templateParts({ text, reference }) {
    const pieces = text.split(new RegExp(reference === 'inside' ? `${BRACED}|${BARE}` : `${BRACED}|(?!)()`));
    return pieces.flatMap((piece, index) => !piece ? [] : index % 3 === 0 ? [piece] : [referenceOf(piece)]);
}

;// CONCATENATED MODULE: ./src/registry/json-schema.ts
const PATH_LIKE = ['input', 'output', 'database', 'connection', 'url', 'code'];
function takesVariables(schema) {
    return schema.dynamic === true || PATH_LIKE.includes(schema.role ?? '');
}
function parametersSchema(node) {
    return { type: 'object', properties: node.parameters, required: node.required, additionalProperties: false };
}
/**
 * Plain JSON Schema. An editor must accept every spelling; the validator has already turned one value into a list
 * and a variable into a value of its type, and gets sharper errors without the alternatives.
 */
function standardSchema(schema, audience) {
    const { role, many, dynamic, properties, additionalProperties, items, description, minItems, ...rest } = schema;
    const convert = (inner) => standardSchema(inner, audience);
    const one = {
        ...(role && { type: 'string', minLength: 1 }),
        ...rest,
        ...(properties && {
            type: 'object',
            properties: Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, convert(inner)])),
            additionalProperties: false,
        }),
        ...(typeof additionalProperties === 'object' && {
            type: rest.type ?? 'object',
            additionalProperties: convert(additionalProperties),
        }),
        ...(items && { type: 'array', items: convert(items), minItems: minItems ?? 0 }),
    };
    const several = {
        type: 'array',
        items: one,
        ...(role === 'column' && { uniqueItems: true, minItems: minItems ?? 1 }),
    };
    if (audience === 'validator')
        return many ? several : one;
    const spellings = [one, ...(many ? [several] : []), ...(dynamic ? [{ type: 'string', pattern: '\\$\\{' }] : [])];
    return { ...(description && { description }), ...(spellings.length > 1 ? { anyOf: spellings } : one) };
}

;// CONCATENATED MODULE: ./src/validate/arguments.ts









const SAMPLES = {
    int: 1,
    integer: 1,
    number: 1,
    float: 1.5,
    bool: true,
    boolean: true,
};
const EXPRESSION_ROLES = ['condition', 'formula', 'aggregate'];
function expressionArgument(scalar, role, context) {
    const { text, at } = scalar;
    const { expression, problem } = parseExpression(text);
    for (const { message, hint, meant, at: part } of expression ? checkCalls(expression, role) : [problem]) {
        // In a formula, `a = b` may have been meant to name the column.
        const place = meant && role === 'condition' ? exactSpan(context.source, scalar, part) : undefined;
        const fix = place && { title: `write ${meant}`, edits: [{ ...place, text: meant }] };
        context.faults.push({
            code: 'EXPRESSION_INVALID',
            message: `${message}, in ${(0,wording/* quote */.hD)(text)}.`,
            hint,
            fix,
            at: spanWithin(context.source, scalar, part),
        });
    }
    if (!expression)
        return scalar;
    for (const part of partsOf(expression)) {
        if (part.kind === 'variable')
            checkSet(part.name, spanWithin(context.source, scalar, part.at), context);
    }
    return { kind: 'expression', expression, text, at, role };
}
function typeArgument(scalar, context) {
    const type = canonicalType(scalar.text);
    if (type)
        return { ...scalar, value: type, text: type, role: 'type' };
    const hint = (0,wording/* suggest */.ZA)(scalar.text, [...COLUMN_TYPES, 'decimal(2)'], 'types');
    const isLongDecimal = /^(decimal|numeric)\(/i.test(scalar.text);
    context.faults.push({
        code: 'INVALID_PARAM',
        message: `There is no type ${(0,wording/* quote */.hD)(scalar.text)}.`,
        hint: isLongDecimal ? 'Write decimal(places), with at most 18 places.' : hint,
        at: scalar.at,
    });
    return scalar;
}
function templateArgument(scalar, { role, type: wanted }, context) {
    const { text, at } = scalar;
    const parts = templateParts(scalar);
    const references = parts.filter((part) => typeof part !== 'string');
    if (references.length === 0)
        return { ...scalar, value: text, role };
    // In code, what follows a variable is Python's own.
    for (const reference of references)
        checkReference(role === 'code' ? { ...reference, path: [] } : reference, at, context);
    const type = parts.length > 1 ? 'str' : references[0].path.length > 0 ? 'any' : typeOfName(references[0].variable, context);
    return {
        kind: 'template',
        parts,
        text,
        at,
        role,
        sample: SAMPLES[type === 'any' ? String([wanted].flat()[0]) : type] ?? text,
    };
}
function scalarArgument(scalar, schema, context) {
    const { role } = schema;
    // A column may be called 2024, and a formula may be a plain number.
    const isText = typeof scalar.value === 'string' ||
        (scalar.value !== null && (role === 'column' || EXPRESSION_ROLES.includes(role)));
    if (!isText || scalar.text === '')
        return scalar;
    if ((scalar.reference === 'name' || scalar.reference === 'path') && !takesVariables(schema)) {
        context.faults.push({
            code: 'INVALID_PARAM',
            message: 'This parameter must be written out, and cannot be a variable.',
            at: scalar.at,
        });
        return scalar;
    }
    if (EXPRESSION_ROLES.includes(role))
        return expressionArgument(scalar, role, context);
    if (role === 'type')
        return typeArgument(scalar, context);
    if (takesVariables(schema))
        return templateArgument(scalar, schema, context);
    return { ...scalar, value: scalar.text, role };
}
/** Reads a value by what its schema says that it means. Whether it has the right shape is checked afterwards. */
function toArgument(tree, schema, context) {
    const { at } = tree;
    if (schema.many) {
        const items = tree.kind === 'list' ? tree.items : [tree];
        return { kind: 'list', items: items.map((item) => toArgument(item, { ...schema, many: false }, context)), at };
    }
    if (tree.kind === 'scalar')
        return scalarArgument(tree, schema, context);
    if (tree.kind === 'list')
        return {
            kind: 'list',
            items: tree.items.map((item) => toArgument(item, schema.items ?? { dynamic: schema.dynamic }, context)),
            at,
        };
    const { properties = {}, additionalProperties: others } = schema;
    const schemaOf = (key) => Object.hasOwn(properties, key)
        ? properties[key]
        : typeof others === 'object'
            ? others
            : { dynamic: schema.dynamic };
    return {
        kind: 'map',
        entries: tree.entries.map((entry) => ({ ...entry, value: toArgument(entry.value, schemaOf(entry.key), context) })),
        at,
    };
}
/** What the schema sees of an argument: a variable stands as a value of its type. */
function shapeOf(argument) {
    switch (argument.kind) {
        case 'scalar':
            return argument;
        case 'list':
            return { ...argument, items: argument.items.map((item) => shapeOf(item)) };
        case 'map':
            return {
                ...argument,
                entries: argument.entries.map((entry) => ({ ...entry, value: shapeOf(entry.value) })),
            };
        default:
            return {
                kind: 'scalar',
                value: argument.kind === 'template' ? argument.sample : argument.text,
                text: argument.text,
                at: argument.at,
            };
    }
}

;// CONCATENATED MODULE: ./src/validate/flow/check-flow.ts








const NUMBERS = ['int', 'float'];
function typeOf(argument, context) {
    if (argument.kind === 'list')
        return 'list';
    if (argument.kind === 'scalar')
        return { string: 'str', number: 'float', boolean: 'bool' }[typeof argument.value] ?? 'any';
    const [only, more] = argument.kind === 'template' ? argument.parts : [];
    if (typeof only !== 'object' || more)
        return only ? 'str' : 'any';
    return only.path.length === 0 ? typeOfName(only.variable, context) : 'any';
}
function fitsTest(operator, [left = 'any', right = 'any']) {
    if (operator.endsWith('EMPTY') || left === 'any')
        return true;
    if (operator === 'TRUE')
        return left === 'bool';
    if (operator === 'contains')
        return left === 'list' || (left === 'str' && ['str', 'any'].includes(right));
    // Text that spells a number is compared as one, and ISO dates as text.
    const family = (type) => ([...NUMBERS, 'str', 'date'].includes(type) ? 'ordered' : type);
    return (right === 'any' ||
        (family(left) === family(right) && left !== 'table' && (family(left) === 'ordered' || /[=!]=/.test(operator))));
}
/** What two steps cannot both use at the same moment. */
function resourcesOf(step, context) {
    const places = ['database', 'connection']
        .flatMap((role) => argumentsWithRole(step, role))
        .map(({ text }) => normalPath(text));
    const handles = step.inputs.flatMap(({ name }) => (typeOfName(name, context) === 'DBHandle' ? ['a database'] : []));
    const prints = step.declaration.effect === 'log' || step.declaration.delivers === 'printed';
    return [`$${step.output}`, ...places.map(() => 'a database'), ...handles, ...(prints ? ['the printed output'] : [])];
}
function checkParallel(body, context) {
    const users = new Map();
    const fault = (code, message, at) => void context.faults.push({ code, message, at });
    const steps = body.flatMap(({ id }) => context.bound.get(id) ?? []);
    for (const member of body) {
        if (member.kind !== 'step')
            fault('FLOW_INVALID', 'A parallel group holds only operations.', member.at);
        else if (member.onFail?.then)
            fault('FLOW_INVALID', 'In a parallel group a step may only retry. Put the rest of ON_FAIL after the group.', member.onFail.then.at);
    }
    for (const step of steps) {
        for (const resource of new Set(resourcesOf(step, context))) {
            if (users.has(resource))
                fault('PARALLEL_CLASH', `${(0,wording/* quote */.hD)(users.get(resource))} and ${(0,wording/* quote */.hD)(step.id)} run at once, and both use ${resource}.`, step.at);
            users.set(resource, step.id);
        }
        const setter = steps.find((other) => other !== step && referencesOf(step).includes(other.output));
        if (setter)
            fault('PARALLEL_CLASH', `${(0,wording/* quote */.hD)(step.id)} reads $${setter.output}, which ${(0,wording/* quote */.hD)(setter.id)} sets at the same time.`, step.at);
    }
}
/** Each turn of a loop must write somewhere else, or add to what the others wrote. */
function checkLoop(step, over, context) {
    const type = typeOf(over, context);
    if (!['list', 'table', 'any'].includes(type)) {
        context.faults.push({
            code: 'WRONG_TYPE',
            message: `?FOREACH needs a list, and this is a ${type}.`,
            hint: 'Cast it where it is set, with :list or :json.',
            at: over.at,
        });
    }
    const target = argumentsWithRole(step, 'output')[0] ?? (storesTable(step) ? textArgument(step, 'table_name') : undefined);
    const varies = target?.kind === 'template' &&
        target.parts.some((part) => typeof part !== 'string' && part.variable === step.forEach.item);
    if (target && !varies && !['append', 'upsert'].includes(textArgument(step, 'mode')?.text ?? '')) {
        context.faults.push({
            code: 'PATH_CLASH',
            message: `Each turn of ${stepName(step)} would overwrite the one before.`,
            hint: `Put $${step.forEach.item} in the name.`,
            at: target.at,
        });
    }
}
/** Checks conditions, loops and parallel groups. Gives the values that they hold, as arguments. */
function checkFlow({ flow = [] }, context) {
    const values = new Map();
    const read = (tree) => values.set(tree, toArgument(tree, { dynamic: true }, context)).get(tree);
    for (const statement of allStatements(flow)) {
        context.here = { state: context.reach.before.get(statement.id) };
        const step = context.bound.get(statement.id);
        const jump = jumpOf(statement);
        if (jump?.kind === 'terminate' && jump.message)
            read(jump.message);
        if (step?.forEach)
            checkLoop(step, read(step.forEach.over), context);
        if (step && context.variables.has(step.output))
            context.faults.push({
                code: 'FLOW_INVALID',
                message: `${(0,wording/* quote */.hD)(step.output)} is a declared variable, which no step may set.`,
                at: step.at,
            });
        if (statement.kind === 'parallel')
            checkParallel(statement.body, context);
        if (statement.kind === 'parallel' && handlerOf(statement)?.retries)
            context.faults.push({
                code: 'FLOW_INVALID',
                message: 'Put @RETRY on the steps of a parallel group, so that none that has passed runs twice.',
                at: statement.at,
            });
        for (const { operator, values: operands } of statement.kind === 'if' ? testsOf(statement.condition) : []) {
            const types = operands.map((operand) => typeOf(read(operand), context));
            const word = operands.some((one) => one.kind === 'scalar' && typeof one.value === 'string' && !/[\d$]/.test(one.text));
            if (fitsTest(operator, types) && !(word && types.some((type) => NUMBERS.includes(type))))
                continue;
            const message = operator === 'TRUE'
                ? `A ${types[0]} is no condition.`
                : `${(0,wording/* quote */.hD)(operator)} cannot compare a ${types[0]} with a ${types[1]}.`;
            context.faults.push({
                code: 'WRONG_TYPE',
                message,
                hint: operator === 'TRUE' ? 'Compare it, or test it with NOT_EMPTY.' : undefined,
                at: operands[0].at,
            });
        }
    }
    context.here = undefined;
    return values;
}

;// CONCATENATED MODULE: ./src/validate/flow/reach.ts


function meet(...states) {
    const live = states.filter((state) => state !== undefined);
    if (live.length < 2)
        return live[0];
    const names = new Set(live.flatMap(({ sources }) => [...sources.keys()]));
    return {
        sources: new Map([...names].map((name) => [name, [...new Set(live.flatMap(({ sources }) => sources.get(name) ?? []))]])),
        unsure: new Set([...names].filter((name) => live.some(({ sources, unsure }) => !sources.has(name) || unsure.has(name)))),
        run: live.reduce((all, { run }) => all | run, 0n),
    };
}
/** Follows every path through the plan. Since jumps only go forward, one pass in the order of the text is enough. */
function followPaths({ flow = [], steps }, faults) {
    const byId = new Map(steps.map((step, index) => [step.id, { output: step.output, bit: 1n << BigInt(index) }]));
    const order = new Map(allStatements(flow).map(({ id }, index) => [id, index]));
    const before = new Map();
    const arriving = new Map();
    function jump(from, to, state) {
        if (to?.kind !== 'goto')
            return;
        const { target, at } = to;
        if (!order.has(target))
            faults.push({
                code: 'FLOW_INVALID',
                message: `There is no step ${(0,wording/* quote */.hD)(target)} to go to.`,
                hint: (0,wording/* suggest */.ZA)(target, order.keys()),
                at,
            });
        else if (order.get(target) <= order.get(from.id)) {
            faults.push({
                code: 'CIRCULAR_GOTO',
                message: `${(0,wording/* quote */.hD)(from.id)} goes back to ${(0,wording/* quote */.hD)(target)}, so the plan might never end.`,
                hint: 'Use @RETRY(n) or ?FOREACH.',
                at,
            });
        }
        else if (!flow.some(({ id }) => id === target))
            faults.push({
                code: 'FLOW_INVALID',
                message: `${(0,wording/* quote */.hD)(target)} is inside a block, and a GOTO cannot enter one.`,
                at,
            });
        else
            arriving.set(target, meet(arriving.get(target), state));
    }
    function assigned(state, ids) {
        const done = ids.flatMap((id) => (byId.has(id) ? [{ id, ...byId.get(id) }] : []));
        return {
            sources: new Map([...state.sources, ...done.map(({ id, output }) => [output, [id]])]),
            unsure: new Set([...state.unsure].filter((name) => !done.some(({ output }) => output === name))),
            run: done.reduce((all, { bit }) => all | bit, state.run),
        };
    }
    function after(statement, state) {
        const handle = (handler) => jump(statement, handler?.then, state);
        switch (statement.kind) {
            case 'step':
                handle(statement.onFail);
                return assigned(state, [statement.id]);
            case 'if':
                return meet(walk(statement.then, state), walk(statement.otherwise, state));
            case 'parallel': {
                handle(statement.onFail);
                const next = assigned(state, statement.body.map(({ id }) => id));
                for (const { id } of statement.body)
                    before.set(id, { ...state, run: next.run });
                return next;
            }
            default:
                return void jump(statement, statement, state);
        }
    }
    function walk(statements, start) {
        let state = start;
        let wasReached = true;
        for (const statement of statements) {
            state = meet(state, arriving.get(statement.id));
            if (!state && wasReached)
                faults.push({
                    code: 'UNREACHABLE_STEP',
                    message: `No path leads to ${(0,wording/* quote */.hD)(statement.id)}.`,
                    at: statement.at,
                });
            wasReached = !!state;
            if (state)
                state = after(statement, before.set(statement.id, state).get(statement.id));
        }
        return state;
    }
    const end = walk(flow, { sources: new Map(), unsure: new Set(), run: 0n });
    const follows = (later, earlier) => ((before.get(later)?.run ?? 0n) & byId.get(earlier).bit) !== 0n;
    const hasBranches = allStatements(flow).some((statement) => statement.kind === 'if' || jumpOf(statement));
    return {
        before,
        end,
        hasBranches,
        mayBothRun: (one, other) => follows(one, other) || follows(other, one),
        mayPrecede: (earlier, later) => follows(later.id, earlier.id),
    };
}

;// CONCATENATED MODULE: ./src/validate/urls.ts


/** The host of a fetch is written in the plan, or given by whoever runs it. It never comes from data alone. */
function checkUrls(steps, context) {
    for (const step of steps) {
        for (const url of argumentsWithRole(step, 'url')) {
            const [first = '', second] = url.kind === 'template' ? url.parts : [url.text];
            const isNamed = typeof first === 'string'
                ? (second ? /^https?:\/\/[^/?#@\s]+[/?#]/i : /^https?:\/\/[^/?#@\s]+([/?#]|$)/i).test(first)
                : context.variables.has(first.variable) || step.args.has('hosts');
            if (isNamed)
                continue;
            const hint = 'Start it with https://HOST/ or with a declared variable; or, for a URL from data, list its possible `hosts`.';
            context.faults.push({
                code: 'INVALID_PARAM',
                message: `The url of ${stepName(step)} does not name its host.`,
                hint,
                at: url.at,
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/validate/unsupported-paths.ts



const URL_SCHEME = /^[a-z][\w+.-]+:(?=[/\\])/i;
const COMPRESSED = /\.(gz|gzip|tgz|bz2|xz|zst|lz4|snappy|zip|7z|tar)$/;
/** The endings that promise a format that no node writes. */
const UNWRITTEN = /\.(xls[bm]?|ods|avro|orc|feather)$/;
/** templates/support/files.py holds paths from variables to the same rules. An own node may use any format. */
function unsupportedPath(step, written) {
    const scheme = URL_SCHEME.exec(written)?.[0];
    if (scheme)
        return {
            message: `${scheme}// locations are not supported.`,
            hint: 'Use a local file, and copy it outside the plan.',
        };
    const { own, effect } = step.declaration;
    const [name, connector] = [written.toLowerCase(), connectorOf(step)];
    if (own || connector?.kind === 'database file')
        return undefined;
    if (effect !== 'write')
        return COMPRESSED.test(name) && !formatOf(name.replace(COMPRESSED, ''))?.hasCodecs
            ? { message: `${(0,wording/* quote */.hD)(written)} is compressed, which is not supported.`, hint: 'Unpack it first.' }
            : undefined;
    const format = formatOf(name);
    const fits = format
        ? format === connector || (!connector && format.isText)
        : !UNWRITTEN.test(name) && !COMPRESSED.test(name);
    if (fits)
        return undefined;
    const advice = format ? `Use ${format.writer} in its place` : 'Give it another ending';
    return { message: `${stepName(step)} cannot write a ${name.slice(name.lastIndexOf('.'))} file. ${advice}.` };
}

;// CONCATENATED MODULE: ./src/validate/paths.ts







const MOST_WILDCARDS = 4;
const PIPELINE_FILES = /^(app\.py|requirements\.txt|task\.md|plangate\.json|plan\.(json|ya?ml|ltp)|\.env)$|(^|\/)\.git(hub)?\//;
function pathUses(steps, role, context) {
    return steps.flatMap((step) => argumentsWithRole(step, role).flatMap((argument) => {
        const { at } = argument;
        const written = filledIn(argument, context.variables.values());
        const path = normalPath(written).toLowerCase();
        const refusal = unsupportedPath(step, written);
        if (refusal) {
            context.faults.push({ code: leavesFolder(written) ? 'PATH_OUTSIDE' : 'INVALID_PARAM', ...refusal, at });
            return [];
        }
        if (leavesFolder(written)) {
            const shown = written.includes('@') ? 'The path' : `The path ${(0,wording/* quote */.hD)(written)}`; // a URL may hold a password
            const hint = 'Use a relative path, or pass the real location at run time through a variable.';
            context.faults.push({ code: 'PATH_OUTSIDE', message: `${shown} leaves the working folder.`, hint, at });
            return [];
        }
        const wildcards = path.match(/\*+|\?/g)?.length ?? 0;
        if (path === '.' || path.endsWith('/') || wildcards > (role === 'input' ? MOST_WILDCARDS : 0)) {
            const most = role === 'input' ? `, with at most ${MOST_WILDCARDS} wildcards` : ', without wildcards';
            context.faults.push({ code: 'INVALID_PARAM', message: `${(0,wording/* quote */.hD)(written)} must name a file${most}.`, at });
            return [];
        }
        return [{ step, written, path, at }];
    }));
}
/** Steps may share a workbook, each with a sheet of its own. */
function targetOf({ step, path }) {
    const sheet = textArgument(step, 'sheet')?.text ?? step.declaration.parameters.sheet?.default;
    return sheet === undefined ? path : `${path}\0${String(sheet).toLowerCase()}`;
}
function checkPaths(steps, context) {
    const inputs = pathUses(steps, 'input', context);
    const outputs = pathUses(steps, 'output', context);
    const databases = new Map(pathUses(steps, 'database', context).map((use) => [use.path, use]));
    const precedes = ancestry(steps);
    const planFile = external_node_path_.posix.basename(normalPath(context.source.file)).toLowerCase();
    const writers = new Map();
    for (const output of outputs) {
        const clash = (problem, hint = 'Write to another name.') => void context.faults.push({
            code: 'PATH_CLASH',
            message: `${stepName(output.step)} would overwrite ${(0,wording/* quote */.hD)(output.written)}, ${problem}.`,
            hint,
            at: output.at,
        });
        const reader = inputs.find((input) => !input.path.includes('${') && matchesGlob(input.path, output.path) && !precedes(output.step, input.step));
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
        }
        else if (user)
            clash(`which ${stepName(user.step)} also uses`);
        else if (PIPELINE_FILES.test(output.path) || output.path === planFile)
            clash('which belongs to the repository');
        writers.set(output.path, output).set(targetOf(output), output);
    }
}

;// CONCATENATED MODULE: ./src/validate/secrets.ts




/** A password in a URL, and keys by their makers' prefixes. These are secrets wherever they stand, comments included. */
const ANYWHERE = /(?<=:\\?\/\\?\/[^\s:/@"']{0,200}:)(?!\d+[/?]|\$\{\w+\}@)[^\s"']{1,200}(?=@)|\b(?:sk-[\w-]{32,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|AKIA[A-Z\d]{16}\b)/g;
const IN_CONNECTION = /(?<=\bpassword ?= ?)(?!\$\{\w+\}(?:[\s&]|$))(?:'[^']*'|[^\s&]+)/gi;
const secrets_ADVICE = 'Declare a variable with "secret": true and use it as ${name}. If the plan was pushed, change the secret: git keeps it.';
/** Adds a fault for each secret in the plan, and gives all faults with no secret in their words. */
function withSecretsHidden(steps, context) {
    const found = new Map();
    const secrets = new Set();
    const report = (secret, message, at, hint = secrets_ADVICE) => {
        secrets.add(secret);
        found.set(at.start, { code: 'SECRET_IN_PLAN', message, hint, at });
    };
    for (const step of steps) {
        for (const connection of argumentsWithRole(step, 'connection')) {
            const text = filledIn(connection, context.variables.values());
            for (const secret of [...(text.match(ANYWHERE) ?? []), ...(text.match(IN_CONNECTION) ?? [])]) {
                report(secret, `The connection_string of ${stepName(step)} holds a password.`, connection.at);
            }
        }
        for (const { text, at } of argumentsWithRole(step, 'key_variable')) {
            if (!/^[A-Za-z_]\w*$/.test(text))
                report(text, `${stepName(step)} needs the name of an environment variable, and not the key itself.`, at, 'Write a name such as API_KEY.');
        }
    }
    for (const { name, secret, default: fallback } of context.variables.values()) {
        if (secret && fallback)
            report(fallback.text, `The secret variable ${(0,wording/* quote */.hD)(name)} has a default.`, fallback.at, 'Remove it, and set the variable where app.py runs.');
    }
    const known = [...found.values()];
    for (const { 0: secret, index } of context.source.text.matchAll(ANYWHERE)) {
        if (known.some(({ at }) => at.start <= index && index < at.end))
            secrets.add(secret);
        else
            report(secret, 'The plan holds a password or a key.', { start: index, end: index + secret.length });
    }
    if (found.size === 0)
        return context.faults;
    // A quotation may have been cut in the middle of a secret.
    const hide = (text) => [...secrets].reduce((rest, secret) => (secret.length < 4 ? rest : rest.replaceAll(secret, '***')), text.replace(ANYWHERE, '***').replace(/\S*…/g, '…'));
    const others = context.faults.map((fault) => ({
        ...fault,
        message: hide(fault.message),
        hint: fault.hint && hide(fault.hint),
        fix: undefined,
    }));
    return [...others, ...found.values()];
}

;// CONCATENATED MODULE: ./src/validate/fixes/graph-edits.ts






/** Adds and removes steps in a plan's text, whichever way it spells its nodes, edges and parameters. */
class GraphEditor {
    editor;
    nodes;
    edges;
    parameters;
    steps;
    constructor(source) {
        const { tree } = parseDocument(source);
        const parameters = field(tree, 'parameters');
        this.editor = new Editor(source);
        this.nodes = field(tree, 'nodes');
        this.edges = field(tree, 'edges');
        this.parameters = parameters?.kind === 'map' ? parameters : undefined;
        this.steps = new GraphNodes(this.nodes.items, []);
    }
    idOf = ({ text }) => this.steps.find(text)?.id;
    position(id) {
        return this.nodes.items.findIndex(({ at }) => at === this.steps.find(id).at);
    }
    parametersIndex(id) {
        return this.parameters?.entries.findIndex(({ key }) => this.idOf({ text: key }) === id) ?? -1;
    }
    isPositional(text) {
        return /^\d+$/.test(text) && this.idOf({ text }) !== text;
    }
    /** An edge's text with other ends. One that is no chain has two. */
    respelt(edge, ends) {
        const written = this.editor.written(edge.at).trimEnd();
        if (edge.kind === 'scalar')
            return /^["']/.test(written) ? JSON.stringify(ends.join(' -> ')) : ends.join(' -> ');
        const edits = edgeEnds(edge).map(({ text, at }, index) => {
            const end = ends[index];
            const spelling = end === text ? this.editor.written(at) : /^\d+$/.test(end) ? end : this.editor.word(end);
            return { start: at.start - edge.at.start, end: at.end - edge.at.start, text: spelling };
        });
        return (0,diagnostic/* applyEdits */.ct)(written, edits);
    }
    replaced(edge, ends) {
        return {
            start: edge.at.start,
            end: edge.at.start + this.editor.written(edge.at).trimEnd().length,
            text: this.respelt(edge, ends),
        };
    }
    endsOf(edge) {
        return edgeEnds(edge)?.map(({ text }) => text) ?? [];
    }
    /** Puts a new step on the edge between two. */
    insert(from, to, type, params) {
        const { editor } = this;
        const isNameOnly = this.nodes.items[this.position(from)].kind === 'scalar' &&
            !this.steps.all.some(({ id, node }) => [id, node].includes(type));
        let id = isNameOnly ? type : `${from}_rows`;
        while (this.steps.find(id))
            id += '_';
        const values = editor.map(Object.entries(params).map(([key, value]) => [key, editor.word(value)]));
        const entry = this.parametersIndex(from);
        const node = isNameOnly && entry !== -1
            ? editor.word(id)
            : editor.map([
                ['id', editor.word(id)],
                ['type', editor.word(type)],
                ...(entry === -1 ? [['params', values]] : []),
            ]);
        const references = [
            ...this.edges.items.flatMap((edge) => this.endsOf(edge)),
            ...(this.parameters?.entries.map(({ key }) => key) ?? []),
        ];
        // At the end, a new node changes no other's position.
        const edits = [
            editor.insertAfter(this.nodes, references.some((text) => this.isPositional(text)) ? -1 : this.position(from), node),
        ];
        if (entry !== -1)
            edits.push(editor.insertAfter(this.parameters, entry, `${editor.word(id)}: ${values}`));
        for (const [index, edge] of this.edges.items.entries()) {
            const ends = this.endsOf(edge);
            const at = ends.findIndex((text, place) => this.idOf({ text }) === from && this.idOf({ text: ends[place + 1] ?? '' }) === to);
            if (at === -1)
                continue;
            if (edge.kind === 'scalar')
                return [...edits, this.replaced(edge, ends.toSpliced(at + 1, 0, id))];
            return [
                ...edits,
                this.replaced(edge, [ends[0], id]),
                editor.insertAfter(this.edges, index, this.respelt(edge, [id, ends[1]])),
            ];
        }
        return [];
    }
    /** Takes out a step with one input, whose takers then take that input. */
    bypass(id, input) {
        const position = this.position(id);
        const entry = this.parametersIndex(id);
        const renumbered = (text) => this.isPositional(text) && Number(text) > position + 1 ? String(Number(text) - 1) : text;
        const edits = [
            this.editor.remove(this.nodes, position),
            ...(entry === -1 ? [] : [this.editor.remove(this.parameters, entry)]),
        ];
        for (const { key, keyAt } of this.parameters?.entries ?? []) {
            if (renumbered(key) !== key)
                edits.push({ ...keyAt, text: this.editor.written(keyAt).replace(key, renumbered(key)) });
        }
        for (const [index, edge] of this.edges.items.entries()) {
            const before = this.endsOf(edge);
            const after = before.flatMap((text, place) => this.idOf({ text }) !== id ? [renumbered(text)] : place === 0 ? [input] : []);
            if (before.length > 1 && after.length < 2)
                edits.push(this.editor.remove(this.edges, index));
            else if (after.join() !== before.join())
                edits.push(this.replaced(edge, after));
        }
        return edits;
    }
}

;// CONCATENATED MODULE: ./src/validate/fixes/port-fixes.ts






/** Each reads the plan's text anew, so a plan with very many such faults gets them a few at a time. */
const MOST_FIXES = 5;
/** The two mismatches round a database whose remedy is certain. */
function portFix(step, input, context) {
    if (context.reach)
        return undefined; // the edits are to a graph's text
    const source = context.bound.get(input);
    let store = source;
    while (store.declaration.output === 'ANY' && store.type === 'DBHandle')
        store = context.bound.get(store.inputs[0].name);
    const table = textArgument(store, 'table_name');
    if (!storesTable(store) || table?.kind !== 'scalar' || context.faults.filter(({ fix }) => fix).length >= MOST_FIXES)
        return undefined;
    const { kind, reader, dialect, defaultSchema } = databaseConnectorOf(store);
    if (kind === 'database file' && step.node === reader) {
        const [path, ...more] = step.params.map(({ key, value }) => key === 'db_path' && value.kind === 'scalar' ? normalPath(value.text) : undefined);
        const isSame = more.length === 0 && step.inputs.length === 1 && path === normalPath(textArgument(store, 'db_path')?.text ?? '');
        return isSame
            ? {
                title: `drop ${(0,wording/* quote */.hD)(step.id)}, since the database is already open`,
                edits: new GraphEditor(context.source).bypass(step.id, source.id),
            }
            : undefined;
    }
    if (context.registry.node(step.node).input.type !== 'DataFrame')
        return undefined;
    const parts = defaultSchema ? table.text.split('.') : [table.text];
    const name = parts
        .map((part) => (/^[a-z_][a-z\d_]*$/.test(part) && dialect.isBare(part) ? part : dialect.quoted(part)))
        .join('.');
    const edits = new GraphEditor(context.source).insert(source.id, step.id, QUERY_NODE, {
        query: `SELECT * FROM ${name}`,
    });
    return { title: `add a ${QUERY_NODE} that reads all of ${(0,wording/* quote */.hD)(table.text)}`, edits };
}

;// CONCATENATED MODULE: ./src/validate/flow/positional.ts



/** An argument without a name is an input if it is a step's result that the node can take; else the next main parameter. */
function withArgumentsPlaced({ positional = [], ...step }, { input, required, positional: listed }, context) {
    const inputs = [...step.inputs];
    const params = [];
    const free = (listed ?? required).filter((name) => !step.params.some(({ key }) => key === name));
    for (const value of positional) {
        const name = value.kind === 'scalar' && value.reference === 'name' ? value.text.slice(2, -1) : undefined;
        const sources = name === undefined || name === step.forEach?.item ? [] : sourcesOf(name, context.here?.state, context);
        const isTaken = sources.some(({ type }) => type !== 'Value' || ['ANY', 'Value'].includes(input.type));
        if (name !== undefined && (inputs.length < input.min || (inputs.length < input.max && isTaken))) {
            checkSet(name, value.at, context);
            if (context.variables.has(name) || name === step.forEach?.item)
                context.faults.push({
                    code: 'TYPE_MISMATCH',
                    message: `${stepName(step)} takes a ${input.type}, and $${name} is a plain value.`,
                    at: value.at,
                });
            inputs.push({ name, at: value.at });
        }
        else if (free.length > 0)
            params.push({ key: free.shift(), keyAt: value.at, value });
        else
            context.faults.push({
                code: 'INVALID_ARITY',
                message: `${stepName(step)} has ${(0,wording/* count */.U9)(positional.length, 'argument')} without a name, which is too many.`,
                hint: 'Write name=value.',
                at: value.at,
            });
    }
    return { ...step, inputs, params: [...params, ...step.params] };
}

;// CONCATENATED MODULE: ./src/validate/stray-variables.ts





/** The variables that an argument seems to use, in text that is passed on as it is. */
function namesIn(argument, isKnown, node) {
    const named = (text) => templateParts(text).flatMap((part) => (typeof part === 'string' ? [] : [part.variable]));
    if (argument.kind === 'expression')
        return partsOf(argument.expression)
            .flatMap((part) => (part.kind === 'text' ? named({ text: part.value }) : []))
            .filter(isKnown);
    // A value that is one whole variable has been reported where it was read.
    if (argument.kind !== 'scalar' || argument.reference === 'name' || argument.reference === 'path')
        return [];
    const braced = named({ text: argument.text });
    if (argument.role === 'sql' || node.own)
        return [...braced, ...named(argument).filter(isKnown)];
    return braced.filter(isKnown);
}
function hintFor(argument, name, node) {
    if (argument.kind === 'expression')
        return `Write $${name}, outside the quotes.`;
    if (argument.role === 'sql')
        return `Write :${name} without quotes, and give "parameters": {"${name}": "\${${name}}"}.`;
    return node.own ? `Give the parameter \`dynamic: true\` in registry/${node.name}.yaml.` : 'Write the value out.';
}
/** Reports `${name}` where no value will take its place. Tells whether the parameter is at fault. */
function checkStrayVariables(step, node, parameter, value, context) {
    const { state, item } = context.here ?? {};
    const isKnown = (name) => context.variables.has(name) || name === item || !!state?.sources.has(name);
    let isFaulty = false;
    for (const argument of flatten(value)) {
        for (const name of new Set(namesIn(argument, isKnown, node))) {
            // An own node may fill in placeholders of its own.
            const isError = isKnown(name) || !node.own;
            isFaulty ||= isError;
            context.faults.push({
                code: 'INVALID_PARAM',
                severity: isError ? 'error' : 'warning',
                message: `${stepName(step)} gets ${(0,wording/* quote */.hD)(parameter)} as it is written, so no value takes the place of the variable ${(0,wording/* quote */.hD)(name)}.`,
                hint: hintFor(argument, name, node),
                at: argument.at,
            });
        }
    }
    return isFaulty;
}

;// CONCATENATED MODULE: ./src/validate/parameters.ts







const CODES = { missing: 'MISSING_PARAM', unknown: 'UNKNOWN_PARAM', invalid: 'INVALID_PARAM' };
const checks = new WeakMap();
function checkOf(node) {
    if (!checks.has(node))
        checks.set(node, schemaCheck(standardSchema(parametersSchema(node), 'validator')));
    return checks.get(node);
}
function checkAlternatives(step, node, given, context) {
    for (const group of node.oneOf) {
        const [first, second] = given.entries.filter(({ key }) => group.includes(key));
        if (!first)
            context.faults.push({
                code: 'MISSING_PARAM',
                message: `${stepName(step)} needs one of ${(0,wording/* list */.p_)(group)}.`,
                at: given.at,
            });
        if (second)
            context.faults.push({
                code: 'INVALID_PARAM',
                message: `${stepName(step)} takes only one of ${(0,wording/* list */.p_)(group)}.`,
                at: second.keyAt,
            });
    }
}
/** Checks a step's parameters against its node's schema, and returns those that are sound. */
function bindParameters(step, node, context) {
    // Null stands for "not given", which is how models fill in an optional parameter.
    const entries = step.params.filter(({ key, value }) => !isNull(value) || !Object.hasOwn(node.parameters, key));
    const given = { kind: 'map', entries, at: step.paramsAt };
    const whole = toArgument(given, parametersSchema(node), context);
    const faulty = new Set();
    for (const { kind, path, message, hint, at } of checkOf(node)(shapeOf(whole), stepName(step))) {
        faulty.add(path[0]);
        const about = kind === 'missing' ? node.parameters[path[0]]?.description : undefined;
        context.faults.push({ code: CODES[kind], message, hint: hint ?? about, at });
    }
    checkAlternatives(step, node, given, context);
    const values = new Map(whole.kind === 'map' ? whole.entries.map(({ key, value }) => [key, value]) : []);
    for (const [name, value] of values)
        if (!faulty.has(name) && checkStrayVariables(step, node, name, value, context))
            faulty.add(name);
    const sound = Object.keys(node.parameters).filter((name) => values.has(name) && !faulty.has(name));
    return new Map(sound.map((name) => [name, values.get(name)]));
}

;// CONCATENATED MODULE: ./src/validate/steps.ts







const ADAPTERS = {
    'DBHandle DataFrame': 'Put a QueryEngine between them, to read rows from the database.',
    'DataFrame DBHandle': 'Put a SQLiteConnector between them, to store the table first.',
    'HTTPResponse DataFrame': 'Put an HTTPToDataFrame between them.',
    'Value DataFrame': 'Make a table of it with ToTable or, in LTP, the cast :table.',
    'FilePath DataFrame': 'An exporter gives a file, not a table. Take the edge from the step before it.',
};
function checkArity(step, { input: { min, max } }, context) {
    const given = step.inputs.length;
    if (given >= min && given <= max)
        return;
    const bound = min === max ? '' : given < min ? 'at least ' : 'at most ';
    const message = `${stepName(step)} takes ${bound}${(0,wording/* count */.U9)(given < min ? min : max, 'input')}, and has ${given}.`;
    const hint = given > max && max === 1 ? 'Combine tables with DataFrameJoin or DataUnion.' : undefined;
    context.faults.push({ code: 'INVALID_ARITY', message, hint, at: step.inputs[max]?.at ?? step.at });
}
function checkPorts(step, { input }, context) {
    for (const { name, at } of step.inputs) {
        const types = new Set(sourcesOf(name, context.here?.state, context)
            .map(({ type }) => type)
            .filter((type) => type !== 'ANY'));
        const given = [...types].find((type) => type !== input.type && (input.type !== 'ANY' || types.size > 1));
        if (!given)
            continue;
        const message = `${(0,wording/* quote */.hD)(name)} ${types.size > 1 ? `is a ${[...types].join(' or a ')}, by the path taken` : `gives a ${given}`}, but ${stepName(step)} takes ${input.type === 'ANY' ? 'one type' : `a ${input.type}`}.`;
        context.faults.push({
            code: 'TYPE_MISMATCH',
            message,
            hint: ADAPTERS[`${given} ${input.type}`],
            fix: portFix(step, name, context),
            at,
        });
    }
}
function resultType({ inputs: [first], cast, forEach }, { output, input }, context) {
    const passed = first
        ? sourcesOf(first.name, context.here?.state, context)[0]?.type
        : input.min === 0
            ? 'Value'
            : undefined;
    const type = output === 'ANY' ? (passed ?? 'ANY') : output;
    if (cast)
        return cast === 'table' ? 'DataFrame' : 'Value';
    return forEach && type !== 'DataFrame' ? 'Value' : type;
}
/** LTP spells CSVParser as CSV_PARSER. */
function findNode({ node, nodeAt: at }, { registry, reach, faults }) {
    const spelt = (name) => (reach ? snakeCase(name).toUpperCase() : name);
    const declaration = registry.node(node) ?? registry.node(registry.names.find((name) => spelt(name) === node.toUpperCase()) ?? '');
    if (declaration?.broken)
        faults.push({ code: 'REGISTRY_INVALID', message: declaration.broken, at });
    if (!declaration)
        faults.push({
            code: 'NODE_NOT_FOUND',
            message: `There is no node ${(0,wording/* quote */.hD)(node)}.`,
            hint: (0,wording/* suggest */.ZA)(node, registry.names.map(spelt)) ?? '`plangate nodes` lists them.',
            at,
        });
    return declaration?.broken ? undefined : declaration;
}
/** Checks each step against its node: that it exists, its inputs and its parameters. Unknown nodes are left out. */
function bindSteps(steps, context) {
    for (const written of steps) {
        const declaration = findNode(written, context);
        if (!declaration)
            continue;
        context.here = { state: context.reach?.before.get(written.id), item: written.forEach?.item };
        const before = context.faults.length;
        const step = withArgumentsPlaced({ ...written, node: declaration.name }, declaration, context);
        checkArity(step, declaration, context);
        checkPorts(step, declaration, context);
        const bound = {
            ...step,
            declaration,
            args: bindParameters(step, declaration, context),
            type: resultType(step, declaration, context),
        };
        context.bound.set(step.id, { ...bound, sound: context.faults.length === before });
    }
    context.here = undefined;
    return [...context.bound.values()];
}

;// CONCATENATED MODULE: ./src/validate/validate.ts










const ABOUT_CASES = ['FIXTURE_MISMATCH', 'FIXTURES_DISAGREE', 'CRITERION_UNMET'];
/** Without samples, only declared columns are known, and there may be others. */
function validate(source, { plan, faults: parseFaults }, rules, samples, isProbing = false) {
    const variables = new Map(plan?.variables.map((variable) => [variable.name, variable]));
    const found = [...parseFaults];
    const reach = plan?.flow && followPaths(plan, found);
    const context = {
        registry: rules.registry,
        allow: rules.allow,
        source,
        variables,
        samples,
        reach,
        bound: new Map(),
        queriedBy: new Map(),
        faults: found,
    };
    if (!plan)
        return { diagnostics: (0,diagnostic/* locate */.x5)(source, withSecretsHidden([], context)), steps: [], shapes: new Map() };
    const steps = bindSteps(plan.steps, context);
    const values = checkFlow(plan, context);
    const { endings, takers } = findEndings(plan, steps, values, context);
    const { lowered, shapes, doubts } = lowerPlan(steps, context, isProbing);
    checkPaths(steps, context);
    checkUrls(steps, context);
    checkEffects(plan, steps, context);
    checkFlags(plan, context);
    const faults = withSecretsHidden(steps, context);
    const isFaulty = (0,diagnostic/* hasErrors */.Cs)(faults.filter(({ code }) => !ABOUT_CASES.includes(code)));
    const { queriedBy } = context;
    const checked = isFaulty
        ? undefined
        : { ...plan, steps, endings, takers, values, queriedBy, lowered };
    return { diagnostics: (0,diagnostic/* locate */.x5)(source, faults), steps, shapes, checked, doubts };
}

;// CONCATENATED MODULE: ./src/prepare/probe.ts



const hasQuestions = ({ values, steps, usesUnknown }) => values.size > 0 || (usesUnknown && steps.size > 0);
/**
 * Runs a plan on its cases to see what no reader shows: the columns of a query or an own node, and how a computed text
 * spells its dates. A run may stop for lack of an answer, so there is another as long as the last one brought any.
 */
async function probed(samples, probe) {
    const { checked: plan, doubts } = probe.lower(samples);
    const program = plan && hasQuestions(doubts) && compile('probe', plan, probe.registry, { keepsAll: true }).program;
    if (!program)
        return { samples };
    const options = { observes: [...doubts.steps], live: probe.isLive };
    const runs = await Promise.all(probe.cases.map((fixture) => execute(probe.runner, { plan, program }, fixture, options)));
    const answers = runs.map((run) => typeof run === 'string' ? [] : Object.entries(run.observed).filter(([, { columns }]) => columns?.length));
    const known = samples.map((sample, index) => {
        const { readings } = withoutVerdicts({ ...sample, readings: new Map(answers[index]) });
        return { ...sample, readings: new Map([...sample.readings, ...readings]) };
    });
    const isNew = known.some(({ readings }, index) => readings.size > samples[index].readings.size);
    return isNew ? probed(known, probe) : { samples, problem: runs.find((run) => typeof run === 'string') };
}

;// CONCATENATED MODULE: ./src/prepare/prepare.ts








const prepare_MOST_FIXES = 100;
/** Validates the plan with all that its inputs can show. */
async function withEvidence(blind, plan, again, { registry }, evidence) {
    const { runner, inputs, purpose, variables, isLive } = evidence;
    const { checked, doubts } = blind;
    // Large inputs are not read twice for a plan that declares all that it computes with.
    const isSettled = checked && !doubts.usesUnknown && !doubts.wantsSamples && !hasQuestions(doubts);
    if (purpose === 'program' && typeof inputs === 'string' && isSettled)
        return blind;
    const read = await inspect(runner, blind.steps, plan.variables, inputs, variables);
    if (read.length === 0)
        return blind;
    const samples = purpose === 'program' ? read.map(withoutVerdicts) : read;
    const first = again(samples);
    if (!first.checked || !hasQuestions(first.doubts))
        return { ...first, samples };
    if ((typeof inputs === 'string' || purpose === 'validate') && !isSelfContained(first.checked))
        return { ...first, samples };
    const cases = typeof inputs === 'string' ? caseAtHand(inputs, read[0]) : finishing(inputs);
    if (cases.length === 0)
        return { ...first, samples };
    const found = await probed(samples, { runner, registry, cases, isLive, lower: (known) => again(known, true) });
    return { ...again(found.samples), samples, problem: found.problem };
}
/** From a plan's text to its program: parse, look at the inputs, lower, compile. Every command goes through here. */
async function prepare(name, source, rules, evidence) {
    const parsed = parsePlan(source);
    const { plan } = parsed;
    const again = (samples, isProbing) => validate(source, parsed, rules, samples, isProbing);
    const first = again();
    // Only the bound steps tell which databases the plan queries.
    const blind = (await loadGrammars(first.steps)) ? again() : first;
    const { checked, problem, ...validation } = evidence && plan
        ? await withEvidence(blind, plan, again, rules, evidence)
        : { ...blind, problem: undefined, samples: undefined };
    const purpose = evidence ? (evidence.purpose ?? 'gate') : 'draft';
    const unsettled = checked ? validation.doubts.unsettled : [];
    const isAdvice = (isFatal) => purpose === 'validate' || (purpose === 'draft' && !isFatal);
    const unreadable = evidence?.purpose === 'program' && unsettled.length > 0 ? firstError(validation) : undefined;
    const diagnostics = [
        ...validation.diagnostics.filter(({ code }) => purpose !== 'program' || ![...ABOUT_CASES, 'COLUMNS_UNKNOWN'].includes(code)),
        ...(0,diagnostic/* locate */.x5)(source, unsettled.map(({ isFatal, ...fault }) => ({
            ...fault,
            values: unreadable,
            severity: isAdvice(isFatal) ? 'warning' : 'error',
        }))),
    ];
    if (problem) {
        const message = `The plan takes types from a run on its cases, and one did not run. ${problem}`;
        diagnostics.push((0,diagnostic/* aboutFile */.Ex)(source.file, { code: 'TYPE_UNSETTLED', message }, 'warning'));
    }
    if (!checked || unsettled.some(({ isFatal }) => isFatal || purpose === 'program'))
        return { ...validation, diagnostics, source, plan };
    const { program, problems } = compile(name, checked, rules.registry, { keepsAll: evidence?.purpose === 'draft' });
    const faults = problems.map((one) => (0,diagnostic/* aboutFile */.Ex)(source.file, { code: 'REGISTRY_INVALID', message: `An own node cannot be compiled: ${one}.` }));
    return {
        ...validation,
        source,
        plan,
        diagnostics: [...diagnostics, ...faults],
        runnable: program && { plan: checked, program },
    };
}
/** Why an input showed no types. */
function firstError({ samples = [] }) {
    const error = samples
        .flatMap(({ readings }) => [...readings.values()])
        .find((one) => one.error && !/^there is no database/.test(one.error))?.error;
    return error && error[0].toUpperCase() + error.slice(1);
}
/** Applies one fix at a time, since each may move or reveal the next. Gives the titles of those applied. */
async function withFixes(first, again) {
    let prepared = first;
    const applied = [];
    while (applied.length < prepare_MOST_FIXES) {
        const fix = prepared.diagnostics.find((diagnostic) => diagnostic.fix)?.fix;
        const next = fix && (await again({ ...prepared.source, text: (0,diagnostic/* applyEdits */.ct)(prepared.source.text, fix.edits) }));
        if (!next?.plan)
            break;
        applied.push(fix.title);
        prepared = next;
    }
    return { prepared, applied };
}

;// CONCATENATED MODULE: ./src/planner/trials.ts









const MOST_FAULTS = 5;
const SAMPLE_ROWS = 3;
function stepValue({ rows, columns = [] }) {
    const names = columns.map(({ name }) => name);
    return tableValue(rows ?? 0, names);
}
function firstRows(step) {
    return step?.sample?.length
        ? `The first rows after ${step.id}:\n${csvText({ columns: step.columns.map(({ name }) => name), rows: step.sample })}`
        : '';
}
/** Tries candidates on the visible cases, and keeps the best. */
class Trials {
    assignment;
    rules;
    best;
    /** The function whose variables are traced. */
    tracedFunction;
    tried = new Set();
    visible;
    constructor(assignment, rules) {
        this.assignment = assignment;
        this.rules = rules;
        this.visible = assignment.cases.filter(({ settings }) => !settings.hidden);
    }
    sourceOf(plan) {
        const { task, earlier } = this.assignment;
        const file = plan.flow ? this.assignment.file.replace(/(\.(json|ya?ml|ltp))?$/, '.ltp') : this.assignment.file;
        return {
            file,
            text: printPlan({ ...plan, description: earlier?.description, taskDigest: (0,digest/* taskDigest */.em)(task) }, file),
        };
    }
    prepare = (source) => prepare(this.assignment.name, source, this.rules, {
        runner: this.assignment.runner,
        inputs: this.visible,
        purpose: 'draft',
    });
    /** Whatever quotes a cell is in `values`, and stays out when the settings withhold them. */
    told(findings) {
        const { values: isShared } = this.assignment.settings;
        return findings
            .slice(0, MOST_FAULTS)
            .map(({ message, values, hint }) => [message, isShared && values, hint].filter(Boolean).join(' '))
            .join('\n');
    }
    async run(plan) {
        const { runner, settings } = this.assignment;
        const first = await this.prepare(this.sourceOf(plan));
        const { prepared, applied: fixes } = settings.mode === 'single' ? { prepared: first, applied: [] } : await withFixes(first, this.prepare);
        if (!prepared.runnable || (0,diagnostic/* hasErrors */.Cs)(prepared.diagnostics)) {
            const text = this.told(prepared.diagnostics.filter(({ severity }) => severity === 'error'));
            return { prepared, fixes, runs: [], trace: [], failure: { exercise: '', text } };
        }
        const wishes = { sampleRows: settings.values ? SAMPLE_ROWS : 0, variablesOf: this.tracedFunction };
        const runs = await Promise.all(this.visible.map((fixture) => runCase(runner, prepared.source, prepared.runnable, fixture, wishes)));
        const failed = runs.find(({ report }) => !report.ok);
        if (!failed)
            return { prepared, fixes, runs, trace: [] };
        const tables = failed.report.steps.filter(({ columns }) => columns);
        const failure = {
            exercise: `the case ${failed.fixture.name}`,
            text: `On the case ${failed.fixture.name}: ${[this.told(failed.report.failures), firstRows(tables.at(-1))].filter(Boolean).join('\n')}`,
        };
        const variables = settings.values ? (failed.execution?.variables ?? []) : [];
        return {
            prepared,
            fixes,
            runs,
            failure,
            trace: [...tables.map((step) => ({ name: step.id, value: stepValue(step) })), ...variables],
        };
    }
    /** What a plan's steps give on the first visible case, whether or not that is what the case expects. */
    async preview(reply) {
        const { runner, settings, earlier } = this.assignment;
        const plan = planInReply(reply, this.rules.registry, earlier);
        if (typeof plan === 'string')
            return plan;
        const { runnable, source, diagnostics } = await this.prepare(this.sourceOf(plan));
        if (!runnable || !this.visible[0])
            return this.told(diagnostics);
        const { report } = await runCase(runner, source, runnable, this.visible[0], {
            sampleRows: settings.values ? SAMPLE_ROWS : 0,
        });
        const tables = report.steps.filter(({ columns }) => columns);
        return [
            ...tables.map((step) => `${step.id} = ${stepValue(step)}`),
            firstRows(tables.at(-1)),
            this.told(report.failures),
        ]
            .filter(Boolean)
            .join('\n');
    }
    /** `variant` tells apart candidates that have the same plan, such as those with another function. */
    async attempt(reply, variant = '') {
        const plan = planInReply(reply, this.rules.registry, this.assignment.earlier);
        const identity = variant + (typeof plan === 'string' ? reply : asReply(plan, this.rules.registry, false) + plan.flags.length);
        if (this.tried.has(identity))
            throw new Stop('The model gave the same candidate again.');
        this.tried.add(identity);
        const trial = typeof plan === 'string'
            ? { runs: [], fixes: [], trace: [], failure: { exercise: '', text: plan } }
            : await this.run(plan);
        const merit = ({ failure, prepared, runs }) => failure ? Number(!!prepared) + Number(runs.length > 0) + runs.filter(({ report }) => report.ok).length : Infinity;
        if (!this.best || merit(trial) >= merit(this.best))
            this.best = trial;
        return trial;
    }
}

;// CONCATENATED MODULE: ./src/planner/planner.ts








/** From a task to a plan that has passed its cases. Hidden cases run once, at the end, and nothing is learnt from them. */
async function planTask(assignment) {
    const { model, settings, runner, file, cases } = assignment;
    const dialogue = new Dialogue(model, settings);
    const trials = new Trials(assignment, assignment.rules);
    const search = { assignment, trials, dialogue, stage: 'first call' };
    const stop = await untilStopped(() => escalate(search));
    const { best } = trials;
    const { stage, node } = search;
    const written = node && { name: node.name, code: String(node.files[1].content) };
    const planning = {
        model: model.name,
        schemaRefusal: model.schemaRefusal,
        ...dialogue.spent,
        stage,
        fixes: best?.fixes ?? [],
        verifiedOn: [],
        file: best?.prepared?.source.file ?? file,
        text: best?.prepared?.source.text,
        node: written,
    };
    if (!best || best.failure) {
        const { message = 'The plan does not pass.', isOutage } = stop instanceof Stop ? stop : {};
        return { planning, problem: { message, values: best?.failure?.text, isOutage }, hiddenRuns: [] };
    }
    const verified = { ...planning, verifiedOn: cases.map(({ name }) => name) };
    const stamped = await trials.prepare(trials.sourceOf({ ...best.prepared.plan, origin: (0,results_planning/* plannedBy */.Q)(verified) }));
    const source = { ...stamped.source, text: (0,diagnostic/* applyEdits */.ct)(stamped.source.text, pinEdits(stamped.source, stamped)) };
    const { runnable } = await trials.prepare(source);
    const hiddenRuns = await Promise.all(cases.filter((fixture) => fixture.settings.hidden).map((fixture) => runCase(runner, source, runnable, fixture)));
    const failed = hiddenRuns.filter(({ report }) => !report.ok).map(({ fixture }) => fixture.name);
    if (failed.length === 0)
        return { planning: { ...verified, ...source }, source, node, hiddenRuns };
    return {
        planning: { ...planning, text: source.text },
        problem: { message: `The plan passes the visible cases, and fails the hidden ${(0,wording/* list */.p_)(failed)}.` },
        hiddenRuns,
    };
}

;// CONCATENATED MODULE: ./src/bench/pipelines.ts










/** The prompt does not name SQLAlchemy: told of it, a model writes calls that its second version refuses. */
const PANDAS = ['pandas==3.1.2', 'sqlalchemy==2.0.44'];
const ADDED_NODES = /^(Parquet|ExcelExporter|PostgresReader|ColumnCalculator|DataUnion|DataAssertion|Pivot|Unpivot|Explode|TopN|RangeGenerator|InlineTable)/;
/** Of the kind that PlanCompiler describes: its 25 nodes with their types and required parameters, and its JSON shape. */
function paperPrompt(registry) {
    const nodes = registry.names
        .filter((name) => !ADDED_NODES.test(name) && !isForLtp(registry.node(name)))
        .map((name) => {
        const { summary, input, output, required, oneOf, usual, parameters } = registry.node(name);
        const needed = [...required, ...usual, ...oneOf.map(([first]) => first)].map((key) => key + (parameters[key].enum ? ` (${parameters[key].enum.slice(0, 3).join('|')})` : ''));
        return `- ${name}: ${summary} Input: ${input.type}. Output: ${output}. Required params: ${needed.join(', ') || 'none'}.`;
    });
    return `You plan data pipelines. Choose nodes from this registry only, connect them so that each output type matches the next input type, and give every required parameter.

${nodes.join('\n')}

Reply with JSON only, in this shape:
{"nodes": [{"id": "n1", "type": "CSVParser"}, {"id": "n2", "type": "DataFilter"}, {"id": "n3", "type": "CSVExporter"}], "edges": [["n1", "n2"], ["n2", "n3"]], "parameters": {"n1": {"file_path": "parts.csv"}, "n2": {"condition": "kg > 2"}, "n3": {"output_path": "heavy.csv"}}, "flags": [], "glue_code": ""}`;
}
async function scoreOf(runnable, { fixture, strict }, { runner }) {
    const run = runnable ? await execute(runner, runnable, strict ?? fixture) : 'There is no valid plan.';
    const faults = (against, seen) => judge(seen, runnable?.plan ?? NO_STEPS, against).map(({ message, values }) => `${message} ${values ?? ''}`);
    const failures = faults(fixture, typeof run === 'string' ? run : { ...run, expected: new Map() });
    const differences = strict && faults(strict, typeof run === 'string' ? run : asNumbers(run));
    return {
        passed: failures.length === 0,
        exact: differences && differences.length === 0,
        note: failures[0] ?? differences?.[0],
    };
}
const NO_STEPS = { steps: [], variables: [], flags: [], endings: [] };
/** References made with pandas spell 5 as 5.0 and true as True, and a script's outputs have no types to go by. */
function asNumbers(run) {
    const plain = (cell) => /^-?\d+\.\d+$/.test(cell) ? String(Number(cell)) : cell.replace(/^(True|False)$/, (word) => word.toLowerCase());
    const side = (files) => new Map([...files].map(([name, content]) => [
        name,
        {
            ...content,
            format: undefined,
            table: content.table && { ...content.table, rows: content.table.rows.map((row) => row.map(plain)) },
        },
    ]));
    return { ...run, outputs: side(run.outputs), expected: side(run.expected) };
}
function assignmentOf({ task, fixture }, bench) {
    return { ...bench, name: 'bench', task: task.description, file: 'plan.json', cases: [fixture] };
}
const planned = (mode, ablation) => async (one, bench) => {
    const { planning, source, problem } = await planTask({
        ...assignmentOf(one, bench),
        settings: { ...bench.settings, mode },
        ablation,
    });
    const score = await scoreOf(source &&
        (await prepare('bench', source, bench.rules, {
            runner: bench.runner,
            inputs: [one.fixture],
            purpose: 'program',
        })).runnable, one, bench);
    const { rounds, inputTokens, outputTokens } = planning;
    return {
        ...score,
        rounds,
        inputTokens,
        outputTokens,
        isOutage: problem?.isOutage,
        ...(problem && { note: `${problem.message} ${problem.values ?? ''}` }),
    };
};
/** One call, whose reply `build` turns into something to run. */
const asked = (prompt, build) => async (one, bench) => {
    const dialogue = new Dialogue(bench.model, bench.settings);
    const reply = await untilStopped(() => dialogue.ask([{ role: 'system', content: prompt(bench) }, user(one.task.description)]));
    const built = reply instanceof Stop ? reply.message : await build(reply, one, bench);
    const score = await scoreOf(typeof built === 'string' ? undefined : built, one, bench);
    return {
        ...score,
        ...dialogue.spent,
        isOutage: reply instanceof Stop && reply.isOutage,
        ...(typeof built === 'string' && { note: built }),
    };
};
const MODES = {
    loop: planned('loop'),
    hybrid: planned('hybrid'),
    single: planned('single'),
    'no-registry': planned('single', 'no-registry'),
    'no-types': planned('single', 'no-types'),
    'no-columns': planned('single', 'no-columns'),
    paper: asked(({ rules }) => paperPrompt(rules.registry), async (reply, one, bench) => {
        const { prepared, failure } = await new Trials({ ...assignmentOf(one, bench), cases: [], settings: { ...bench.settings, mode: 'single' } }, bench.rules).attempt(reply);
        return prepared?.runnable ?? failure.text;
    }),
    freeform: asked(() => 'Write a complete Python script for the task, in one code block and with no explanation. It runs in the folder that has the input files. pandas and the standard library, with sqlite3, are installed.', async (reply) => ({
        plan: NO_STEPS,
        program: { app: '', requirements: '', recordedNodes: [], statements: [], packages: [PANDAS] },
        script: unfenced(reply),
    })),
};
function pipelineSuite(file, references) {
    const tasks = new Map(JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')).map((task) => [task.task_id, task]));
    const outputs = new Map((references ? (0,external_node_fs_.readdirSync)(references) : []).map((name) => [(0,external_node_path_.parse)(name).name, (0,external_node_path_.resolve)(references, name)]));
    function caseOf(task) {
        const { success_criteria, timeout_seconds = CASE_DEFAULTS.timeout_seconds } = task;
        const inputs = new Map(Object.entries(task.fixtures ?? {}).map(([name, place]) => [name, (0,external_node_path_.join)((0,external_node_path_.dirname)(file), place)]));
        const fixture = {
            name: 'task',
            folder: '',
            inputs,
            expected: new Map(),
            formats: new Map(),
            unverified: [],
            settings: { ...CASE_DEFAULTS, success_criteria, timeout_seconds },
        };
        const output = success_criteria.find((criterion) => 'path' in criterion)?.path;
        const reference = outputs.get(task.task_id);
        return {
            task,
            fixture,
            strict: output && reference ? { ...fixture, expected: new Map([[output, reference]]) } : undefined,
        };
    }
    const modes = Object.entries(MODES).map(([mode, run]) => [
        mode,
        (id, bench) => run(caseOf(tasks.get(id)), bench),
    ]);
    return { tasks: [...tasks.keys()], modes: Object.fromEntries(modes) };
}

;// CONCATENATED MODULE: ./src/bench/replay.ts

/** For each task, a model that gives its recorded reply, and has nothing more to say. */
function replayedModels(file) {
    const records = JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8'));
    return (task) => {
        const left = records[task] ? [records[task]] : [];
        return {
            name: 'replay',
            async ask() {
                const record = left.pop();
                const tokens = { inputTokens: record?.input_tokens ?? 0, outputTokens: record?.output_tokens ?? 0 };
                return record
                    ? { ...tokens, text: JSON.stringify(record.plan) }
                    : { ...tokens, text: '', problem: 'No further reply was recorded.' };
            },
        };
    };
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
;// CONCATENATED MODULE: ./src/bench/statistics.ts

/** Wilson's 95% score interval. */
function wilson(passed, total) {
    const z = 1.959964;
    const centre = (passed + z ** 2 / 2) / (total + z ** 2);
    const margin = (z * Math.sqrt((passed * (total - passed)) / total + z ** 2 / 4)) / (total + z ** 2);
    return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
const setOf = ({ task }) => /^set_([a-z\d]+)_/i.exec(task)?.[1].toUpperCase() ?? 'all';
/** A task counts only if every one of its runs passes. */
function rateOf(mode, set, results) {
    const tasks = [...new Set(results.map(({ task }) => task))].map((task) => results.filter((result) => result.task === task));
    const passed = tasks.filter((runs) => runs.every((run) => run.passed)).length;
    const compared = tasks.filter((runs) => runs[0].exact !== undefined);
    const mean = (key) => results.reduce((sum, result) => sum + result[key], 0) / results.length;
    return {
        mode,
        set,
        tasks: tasks.length,
        passed,
        interval: wilson(passed, tasks.length),
        exact: compared.length > 0
            ? [compared.filter((runs) => runs.every((run) => run.exact)).length, compared.length]
            : undefined,
        inputTokens: mean('inputTokens'),
        outputTokens: mean('outputTokens'),
        seconds: mean('seconds'),
    };
}
function ratesOf(results, modes) {
    return modes.flatMap((mode) => {
        const own = results.filter((result) => result.mode === mode);
        const sets = [...new Set(own.map(setOf))].filter((set) => set !== 'all').sort();
        return [
            ...sets.map((set) => rateOf(mode, set, own.filter((result) => setOf(result) === set))),
            rateOf(mode, 'all', own),
        ];
    });
}
function renderRates(rates) {
    const percent = (share) => `${Math.round(100 * share)}%`;
    return (0,report_escape/* table */.tp)(['mode', 'set', 'passed', '95% interval', 'exact', 'tokens in', 'tokens out', 'seconds'], rates.map(({ mode, set, tasks, passed, interval, exact, inputTokens, outputTokens, seconds }) => [
        mode,
        set,
        `${passed}/${tasks} (${percent(passed / tasks)})`,
        interval.map(percent).join(' to '),
        exact?.join('/') ?? '',
        inputTokens.toFixed(0),
        outputTokens.toFixed(0),
        seconds.toFixed(1),
    ]));
}

// EXTERNAL MODULE: ./src/diagnostics/usage-error.ts
var usage_error = __webpack_require__(7060);
// EXTERNAL MODULE: ./node_modules/dotenv/dist/index.cjs
var dotenv_dist = __webpack_require__(8230);
;// CONCATENATED MODULE: ./src/planner/client.ts
/** Node's own fetch gives up on a reply after five minutes, whatever the time-out, and passes over the proxy variables. */
async function transport() {
    const { Agent, EnvHttpProxyAgent, fetch } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 4371, 19));
    const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
    const dispatcher = new (hasProxy ? EnvHttpProxyAgent : Agent)({ headersTimeout: 0, bodyTimeout: 0 });
    return { fetch, fetchOptions: { dispatcher } };
}
/** The SDK is loaded only when a task needs it. */
async function openClient({ apiKey, baseUrl, timeoutSeconds }) {
    const sdk = await __webpack_require__.e(/* import() */ 262).then(__webpack_require__.bind(__webpack_require__, 3262));
    class Client extends sdk.OpenAI {
        /** The SDK keeps only what a body has under `error`, and Mistral and vLLM give their reason outside it. */
        makeStatusError(status, body, message, headers) {
            const error = body?.error ?? body;
            return super.makeStatusError(status, { error }, message, headers);
        }
    }
    // Null, since the SDK would take an undefined URL from the environment.
    return new Client({ apiKey, baseURL: baseUrl ?? null, timeout: timeoutSeconds * 1000, ...(await transport()) });
}

;// CONCATENATED MODULE: ./src/planner/model.ts



/** The parameters that some endpoints refuse by name. */
const OPTIONAL = ['temperature', 'max_completion_tokens'];
function wordsOf(error, { apiKey }) {
    return (0,wording/* quote */.hD)(apiKey.length > 3 ? (0,usage_error/* messageOf */.b)(error).replaceAll(apiKey, '***') : (0,usage_error/* messageOf */.b)(error));
}
function explain(error, endpoint) {
    const { model, timeoutSeconds } = endpoint;
    const { status } = error;
    const said = wordsOf(error, endpoint);
    if (status === 401 || status === 403)
        return `The model endpoint refused the key (${status}).`;
    if (status === 404)
        return `The endpoint has no model ${(0,wording/* quote */.hD)(model)}. Set "model" in plangate.json to one that it has, and check the base URL.`;
    if (status === 429)
        return `The model endpoint is throttling or out of quota (429), and still was after retries: ${said}.`;
    if (status)
        return `The model endpoint failed: ${said}.`;
    if (/timed? ?out/i.test(said))
        return `The model timed out after ${timeoutSeconds} s. Raise planner.timeout_seconds in plangate.json.`;
    return `The model endpoint could not be reached: ${said}. Check the base URL.`;
}
function model_readReply({ choices, usage }) {
    const choice = choices?.[0];
    // Mistral's reasoning models give a list of parts, their thinking among them.
    const content = (choice?.message.content ?? '');
    const reply = {
        text: typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join(''),
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
    };
    if (choice?.message.refusal)
        return { ...reply, problem: `The model refused: ${(0,wording/* quote */.hD)(choice.message.refusal)}.` };
    if (choice?.finish_reason === 'length')
        return {
            ...reply,
            isCut: true,
            problem: "The model's reply was cut off at its token limit. Raise planner.reply_tokens and planner.tokens in plangate.json.",
        };
    if (choice?.finish_reason === 'content_filter')
        return { ...reply, problem: "The endpoint's content filter stopped the reply." };
    return reply.text ? reply : { ...reply, problem: 'The model gave an empty reply.' };
}
function requestOf(model, { messages, schema, mostTokens, effort }, refused) {
    return {
        model,
        messages: [...messages],
        [refused.has('max_completion_tokens') ? 'max_tokens' : 'max_completion_tokens']: mostTokens,
        ...(effort && { reasoning_effort: effort }),
        // A model that reasons takes no temperature.
        ...(!effort && !refused.has('temperature') && { temperature: 0 }),
        ...(schema && { response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } } }),
    };
}
/** Any endpoint that speaks OpenAI's chat API. What it refuses once is not sent again. */
function openModel(endpoint) {
    const refused = new Set();
    let client;
    let schemaRefusal;
    async function ask(question) {
        const schema = schemaRefusal ? undefined : question.schema;
        const request = requestOf(endpoint.model, { ...question, schema }, refused);
        try {
            return model_readReply(await (await (client ??= openClient(endpoint))).chat.completions.create(request));
        }
        catch (error) {
            const isRefused = [400, 422].includes(error.status ?? 0);
            const named = OPTIONAL.find((name) => name in request && (0,usage_error/* messageOf */.b)(error).toLowerCase().includes(name));
            if (!isRefused || !(named || schema))
                return { text: '', inputTokens: 0, outputTokens: 0, problem: explain(error, endpoint), isOutage: true };
            // What is left out was the cause only if the request then passes.
            if (named)
                refused.add(named);
            const reply = await ask(named ? question : { ...question, schema: undefined });
            if (!named && !reply.isOutage)
                schemaRefusal = wordsOf(error, endpoint);
            if (!named || !reply.isOutage)
                return reply;
            refused.delete(named);
            return { ...reply, problem: `${reply.problem} With ${named}, it had said ${wordsOf(error, endpoint)}.` };
        }
    }
    return {
        name: endpoint.model,
        get schemaRefusal() {
            return schemaRefusal;
        },
        ask,
    };
}

// EXTERNAL MODULE: ./src/workspace/package-root.ts
var package_root = __webpack_require__(2406);
;// CONCATENATED MODULE: ./src/compile/link/outline.ts


/** Cuts a template at its top-level statements, so that app.py takes each verbatim and only if it needs it. */
function readOutline(code) {
    const imports = [];
    const definitions = [];
    let from = 0;
    for (const statement of parsePython(code)) {
        const lineEnd = code.indexOf('\n', statement.to);
        const to = lineEnd < 0 ? code.length : lineEnd;
        if (statement.kind === 'ImportStatement')
            imports.push(...importsOf(statement));
        else if (!isDocstring(statement)) {
            const { binds, reads } = globalNames([statement]);
            definitions.push({ from, to, binds, reads });
        }
        from = to;
    }
    return { imports, definitions };
}

;// CONCATENATED MODULE: ./src/workspace/template-outlines.ts



const OUTLINES_FILE = 'outlines.json';
/** Parsing the templates would double the time of a short run, so their outlines are made with the bundle. */
const bundled = (0,package_files/* remembered */.HK)((path) => JSON.parse((0,package_files/* packageText */.qg)(path) ?? '{}'));
/** Outlines go by the digest of their text, so a template that has changed since bundling is parsed again. */
const outlineOf = (0,package_files/* remembered */.HK)((code) => bundled(`dist/cli/${OUTLINES_FILE}`)[(0,digest/* digest */.br)(code)] ?? readOutline(code));

;// CONCATENATED MODULE: ./src/workspace/builtin-registry.ts







function nodeNames(fileNames) {
    return fileNames.flatMap((file) => /^([A-Z][A-Za-z\d]*)\.yaml$/.exec(file)?.[1] ?? []);
}
function template(module) {
    return (0,package_files/* packageText */.qg)(`templates/${module.replaceAll('.', '/')}.py`);
}
/** Reads each file only when a plan needs it, which keeps a short run short. */
function builtinRegistry() {
    const names = nodeNames((0,external_node_fs_.readdirSync)((0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'registry')).sort());
    return {
        names,
        node: (0,package_files/* remembered */.HK)((name) => names.includes(name) ? readNode(name, (0,dist/* parse */.qg)((0,package_files/* packageText */.qg)(`registry/${name}.yaml`))) : undefined),
        template,
        outline: (0,package_files/* remembered */.HK)((module) => {
            const code = template(module);
            return code === undefined ? undefined : outlineOf(code);
        }),
        packages: package_files/* pinsOf */.cz,
    };
}

;// CONCATENATED MODULE: ./src/workspace/own-nodes.ts










const own_nodes_text = { type: 'string' };
const own_nodes_whole = { type: 'integer', minimum: 0 };
const own_nodes_names = { type: 'array', items: own_nodes_text };
const parameter = { $ref: '#/definitions/parameter' };
const JSON_TYPES = { enum: ['string', 'integer', 'number', 'boolean', 'array', 'object'] };
const parameters = {
    type: 'object',
    propertyNames: { pattern: `^(?!(${[...KEYWORDS].join('|')})$)[a-z][a-z0-9_]*$` },
    additionalProperties: parameter,
};
/** A parameter's schema is compiled to code, so it keeps to keywords that cannot carry any. */
const own_nodes_check = schemaCheck({
    type: 'object',
    required: ['summary', 'output'],
    additionalProperties: false,
    properties: {
        summary: own_nodes_text,
        details: own_nodes_text,
        written_by: own_nodes_text,
        input: {
            if: { type: 'object' },
            then: {
                required: ['type', 'min'],
                additionalProperties: false,
                properties: { type: { enum: PORT_TYPES }, min: own_nodes_whole, max: own_nodes_whole },
            },
            else: { enum: PORT_TYPES },
        },
        output: { enum: PORT_TYPES },
        effect: { enum: EFFECTS },
        parameters,
        required: own_nodes_names,
        one_of: { type: 'array', items: own_nodes_names },
        columns: { enum: ['same', 'unknown'] },
        adds: { type: 'object', additionalProperties: { enum: COLUMN_TYPES } },
        requirements: {
            type: 'array',
            items: { type: 'string', pattern: '^[A-Za-z0-9][\\w.-]*(\\[[\\w,-]+\\])?==[\\w.]+$' },
        },
        example: { type: 'object' },
    },
    definitions: {
        parameter: {
            type: 'object',
            additionalProperties: false,
            properties: {
                role: { enum: ROLES },
                type: JSON_TYPES,
                many: { type: 'boolean' },
                dynamic: { type: 'boolean' },
                enum: { type: 'array', minItems: 1 },
                description: own_nodes_text,
                default: {},
                minimum: { type: 'number' },
                maximum: { type: 'number' },
                items: parameter,
                additionalProperties: parameter,
                properties: parameters,
            },
        },
    },
});
function readOwnNode(files, name, builtin, distrust) {
    const [file, template] = [`registry/${name}.yaml`, `templates/${snakeCase(name)}.py`];
    const broken = (problem) => ({
        ...readNode(name, { summary: '', output: 'ANY' }),
        broken: problem,
    });
    try {
        const [declaration, code] = [files.source(file), files.source(template)];
        // PlanGate's own repository has the built-in nodes in these folders, and not all of them have a template.
        const isOurs = (path, source) => (source && (0,digest/* plainText */.wh)(source.text)) === (0,package_files/* packageText */.qg)(path);
        if (declaration && isOurs(file, declaration) && isOurs(template, code))
            return builtin.node(name);
        if (!declaration || !code)
            return broken(`The node ${name} needs both ${file} and ${template}.`);
        const read = checkedDocument(declaration, own_nodes_check, 'REGISTRY_INVALID');
        const isUntrusted = distrust({ ...code, file: files.realPath(template) }, !!read.written_by);
        return readNode(name, read, { code: (0,digest/* plainText */.wh)(code.text), isUntrusted });
    }
    catch (error) {
        if (!(error instanceof workspace_files/* FileFault */.LN))
            throw error;
        return broken(error.diagnostics.map((one) => `${one.file}:${one.line}: ${one.message} ${one.hint ?? ''}`.trim()).join(' '));
    }
}
/** An own node wins over a built-in one of its name, so that a new release cannot change what a plan does. */
function withOwnNodes(builtin, files, distrust) {
    const own = nodeNames(files.names('registry'));
    return {
        ...builtin,
        names: [...new Set([...builtin.names, ...own])],
        node: (0,package_files/* remembered */.HK)((name) => (own.includes(name) ? readOwnNode(files, name, builtin, distrust) : builtin.node(name))),
    };
}

;// CONCATENATED MODULE: ./src/workspace/settings.ts







const SETTINGS_FILE = 'plangate.json';
const PLANNER = {
    mode: 'hybrid',
    rounds: 20,
    tokens: 120_000,
    timeout_seconds: 180,
    values: true,
};
const DEFAULTS = { planner: PLANNER, plans: 'plans', allow: [], counts_only: false };
const positive = { type: 'integer', minimum: 1 };
const settings_check = schemaCheck({
    type: 'object',
    additionalProperties: false,
    properties: {
        plans: { type: 'string', minLength: 1 },
        model: { type: 'string', minLength: 1 },
        planner: {
            type: 'object',
            additionalProperties: false,
            properties: {
                mode: { enum: ['hybrid', 'loop', 'single'] },
                rounds: positive,
                tokens: positive,
                reply_tokens: positive,
                reasoning_effort: { type: 'string', minLength: 1 },
                timeout_seconds: positive,
                values: { type: 'boolean' },
            },
        },
        counts_only: { type: 'boolean' },
        allow: { type: 'array', items: { enum: PERMISSIONS } },
    },
});
function readSettings(files) {
    const source = files.source(SETTINGS_FILE);
    const settings = {
        ...DEFAULTS,
        model: defaultModel(),
        ...(source && checkedDocument(source, settings_check, 'SETTINGS_INVALID')),
    };
    const plans = normalPath(settings.plans).replace(/\/$/, '');
    if (leavesFolder(settings.plans) || plans === '.') {
        throw new workspace_files/* FileFault */.LN([
            (0,diagnostic/* aboutFile */.Ex)(SETTINGS_FILE, {
                code: 'SETTINGS_INVALID',
                message: "'plans' must be a folder inside the repository.",
            }),
        ]);
    }
    return { ...settings, plans, planner: { ...PLANNER, ...settings.planner } };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/workspace/trust.ts


const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
/**
 * Code on the base branch has been reviewed. Other code is distrusted if a model wrote it. A branch can drop the mark or
 * rename the node, so once it has added or removed a mark anywhere, all of its new code counts as a model's.
 * With no base given, it is the repository's main branch.
 */
function distrustBeyond(repository, given) {
    const ask = (...args) => {
        const { status, stdout } = (0,external_node_child_process_.spawnSync)('git', args, { cwd: repository, encoding: 'utf8', maxBuffer: Infinity });
        return status === 0 ? stdout : undefined;
    };
    const marks = ['--name-only', '--no-renames', '--text', '-Gwritten_by'];
    return ({ file, text }, isMarked) => {
        const base = given ?? MAIN_BRANCHES.find((name) => ask('rev-parse', '--verify', name)) ?? 'HEAD';
        const reviewed = ask('cat-file', 'blob', `${base}:./${file}`);
        if (reviewed !== undefined && (0,digest/* plainText */.wh)(reviewed) === (0,digest/* plainText */.wh)(text))
            return false;
        return (isMarked ||
            !!ask('diff', ...marks, base, '--', 'registry') ||
            !!ask('log', '--format=%H', '--full-history', ...marks, `${base}..HEAD`, '--', 'registry'));
    };
}

;// CONCATENATED MODULE: ./src/workspace/workspace.ts







function workspace_openWorkspace(root, distrust = distrustBeyond(root)) {
    const files = new workspace_files/* Files */.sv(root);
    const settings = readSettings(files);
    return {
        files,
        settings,
        distrust,
        allow: settings.allow,
        registry: withOwnNodes(builtinRegistry(), files, distrust),
    };
}
/** The nearest folder with settings or a git repository; failing that, the nearest with plans/, or the start. */
function findRoot(start) {
    const folders = [(0,external_node_path_.resolve)(start)];
    while ((0,external_node_path_.dirname)(folders.at(-1)) !== folders.at(-1))
        folders.push((0,external_node_path_.dirname)(folders.at(-1)));
    const marked = folders.find((folder) => [SETTINGS_FILE, '.git'].some((mark) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, mark))));
    const holdsPlans = (folder, index) => index === 0 ? (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'plans')) : folders[index - 1] === (0,external_node_path_.join)(folder, 'plans');
    const inside = folders.slice(0, marked ? folders.indexOf(marked) + 1 : undefined);
    return ((marked && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(marked, SETTINGS_FILE)) ? marked : inside.find(holdsPlans)) ?? marked ?? folders[0]);
}

// EXTERNAL MODULE: ./src/cli/shell.ts + 6 modules
var shell = __webpack_require__(4752);
;// CONCATENATED MODULE: ./src/cli/session.ts






/** A .env file may come with a cloned repository, so its URL is never given a key from elsewhere. */
function savedModelSettings({ files }, env) {
    const file = ['.env', (0,external_node_path_.join)(files.root, '.env')].find(external_node_fs_.existsSync);
    const saved = file && !env.OPENAI_API_KEY ? (0,dotenv_dist.parse)((0,external_node_fs_.readFileSync)(file)) : {};
    if (!saved.OPENAI_API_KEY)
        return {};
    return { OPENAI_API_KEY: saved.OPENAI_API_KEY, OPENAI_BASE_URL: env.OPENAI_BASE_URL || saved.OPENAI_BASE_URL };
}
function withSession(start, options, work) {
    const workspace = workspace_openWorkspace(findRoot(start));
    const { settings } = workspace;
    const { env } = shell/* runner */.lj.environment;
    Object.assign(env, savedModelSettings(workspace, env));
    const endpoint = {
        baseUrl: env.OPENAI_BASE_URL || undefined,
        model: options.model ?? settings.model,
        timeoutSeconds: settings.planner.timeout_seconds,
    };
    return work({
        workspace,
        runner: shell/* runner */.lj,
        model: env.OPENAI_API_KEY ? openModel({ ...endpoint, apiKey: env.OPENAI_API_KEY }) : undefined,
    });
}

;// CONCATENATED MODULE: ./src/cli/bench.ts












/** A line that a killed run left unfinished is passed over. */
function earlierResults(file) {
    const lines = file && (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n') : [];
    return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
}
function bench(file, options) {
    return withSession('.', options, async ({ workspace, runner, model: live }) => {
        const suite = file.endsWith('.jsonl') ? functionSuite(file) : pipelineSuite(file, options.expected);
        const modes = options.mode ?? Object.keys(suite.modes).slice(0, 1);
        const tasks = suite.tasks.filter((task) => !options.only || picomatch_default().isMatch(task, options.only));
        if (!modes.every((mode) => Object.hasOwn(suite.modes, mode)))
            throw new usage_error/* UsageError */.e(`The modes for this file are ${(0,wording/* list */.p_)(Object.keys(suite.modes))}.`);
        if (tasks.length === 0)
            throw new usage_error/* UsageError */.e('No task is selected.');
        const modelFor = options.replay ? replayedModels(options.replay) : live && (() => live);
        if (!modelFor)
            throw new usage_error/* UsageError */.e('bench needs a model (OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint), or --replay.');
        const unsafe = modes.some((mode) => ['freeform', 'lpw', 'direct'].includes(mode)) && (await (0,sandbox/* sandboxProblem */.B)());
        if (unsafe)
            throw new usage_error/* UsageError */.e(unsafe);
        const earlier = earlierResults(options.results);
        const wanted = modes.flatMap((mode) => tasks.flatMap((task) => Array.from({ length: options.runs }, (_, index) => ({
            model: modelFor(task).name,
            mode,
            task,
            run: index + 1,
        }))));
        const show = (0,shell/* progress */.qB)('runs');
        const limit = (0,p_limit/* default */.A)(options.jobs);
        let done = 0;
        const results = await limit.map(wanted, async (run) => {
            let result = earlier.find((one) => Object.entries(run).every(([key, value]) => one[key] === value));
            if (!result) {
                const started = performance.now();
                const { isOutage, ...score } = await suite.modes[run.mode](run.task, {
                    model: modelFor(run.task),
                    runner,
                    rules: workspace,
                    settings: workspace.settings.planner,
                });
                if (isOutage)
                    throw (limit.clearQueue(),
                        new usage_error/* UsageError */.e(`${score.note} With --results, the same command goes on from here.`));
                result = {
                    ...run,
                    ...score,
                    note: score.note?.slice(0, 500),
                    seconds: Math.round(performance.now() - started) / 1000,
                };
                if (options.results)
                    (0,external_node_fs_.appendFileSync)(options.results, `${JSON.stringify(result)}\n`);
            }
            show(++done, wanted.length);
            return result;
        });
        if (live?.schemaRefusal)
            (0,shell/* tell */.qz)(`The endpoint refused the reply schema: ${live.schemaRefusal}.`);
        const rates = ratesOf(results, modes);
        return { ok: true, text: renderRates(rates), json: { rates, results } };
    });
}

;// CONCATENATED MODULE: ./src/report/checks.ts

/** How far a pipeline got. */
const STAGES = ['found', 'parsed', 'compiled', 'run'];
/** Each check, the stage that a pipeline must reach to pass it, and its codes. Any other code belongs to the first. */
const CHECKS = [
    ['Plan', 'found', []],
    ['Nodes', 'parsed', ['NODE_NOT_FOUND', 'REGISTRY_INVALID']],
    ['Edges', 'parsed', ['EDGE_INVALID', 'UNSET_VARIABLE', 'PARALLEL_CLASH', 'FLOW_INVALID']],
    ['Types', 'parsed', ['TYPE_MISMATCH']],
    ['Cycles', 'parsed', ['CYCLE_DETECTED', 'CIRCULAR_GOTO']],
    ['Orphans', 'parsed', ['ORPHAN_NODE', 'UNREACHABLE_STEP', 'UNUSED_RESULT']],
    ['Arity', 'parsed', ['INVALID_ARITY']],
    [
        'Parameters',
        'parsed',
        ['MISSING_PARAM', 'UNKNOWN_PARAM', 'INVALID_PARAM', 'EXPRESSION_INVALID', 'UNKNOWN_VARIABLE'],
    ],
    [
        'Columns',
        'parsed',
        ['UNKNOWN_COLUMN', 'WRONG_TYPE', 'COLUMN_CLASH', 'UNGROUPED_COLUMN', 'COLUMNS_UNKNOWN', 'TYPE_UNSETTLED'],
    ],
    ['SQL', 'parsed', ['SQL_INVALID', 'SQL_UNKNOWN_TABLE', 'SQL_UNNAMED_COLUMN', 'SQL_ORDER', 'SQL_UNCHECKED']],
    ['Policy', 'parsed', ['PATH_OUTSIDE', 'PATH_CLASH', 'SECRET_IN_PLAN', 'EFFECT_NOT_ALLOWED']],
    ['Artifacts', 'compiled', ['ARTIFACT_MISSING', 'ARTIFACT_STALE', 'ARTIFACT_EDITED', 'ARTIFACT_OUTDATED']],
    [
        'Fixtures',
        'run',
        [
            'FIXTURE_MISMATCH',
            'FIXTURES_DISAGREE',
            'CRITERION_UNMET',
            'BRANCH_NOT_REACHED',
            'NO_CASES',
            'CASE_INVALID',
            'NOTHING_TO_COMPARE',
            'OUTPUT_NOT_HELD',
            'TYPES_NOT_RECORDED',
        ],
    ],
];
function checkResults(reached, diagnostics, cases) {
    const checkOf = (code) => CHECKS.find(([, , codes]) => codes.includes(code))?.[0] ?? 'Plan';
    return CHECKS.map(([name, stage]) => {
        const found = diagnostics.filter(({ code }) => checkOf(code) === name);
        if ((0,diagnostic/* hasErrors */.Cs)(found) || (stage === 'run' && cases.some(({ ok }) => !ok)))
            return { name, status: 'failed' };
        if (found.length > 0)
            return { name, status: 'warned' };
        return { name, status: STAGES.indexOf(reached) < STAGES.indexOf(stage) ? 'not run' : 'passed' };
    });
}

;// CONCATENATED MODULE: ./src/workspace/pipelines.ts






const LOOSE_PLAN = new RegExp(`\\.(${PLAN_EXTENSIONS.join('|')})$`);
/** The pipeline that an entry of the plans folder belongs to: `sales` for both sales/ and sales.json. */
function nameOfEntry(entry) {
    return entry.replace(LOOSE_PLAN, '');
}
/** Every folder counts, so that one whose plan is lost or misnamed fails instead of being passed over. */
function pipelineNames({ files, settings }) {
    const isPipeline = (entry) => {
        try {
            return (LOOSE_PLAN.test(entry) ||
                files.names(`${settings.plans}/${entry}`).some((name) => !/^\.|^__pycache__$/.test(name)));
        }
        catch {
            return true; // a link that is broken or leaves the repository; reading the pipeline reports it
        }
    };
    return [
        ...new Set(files
            .names(settings.plans)
            .filter((entry) => !entry.startsWith('.') && isPipeline(entry))
            .map(nameOfEntry)),
    ];
}
/** With none, the gate would pass every change, as it would after the folder has been moved. */
function requirePipelines(names, { settings }) {
    if (names.length === 0)
        throw new usage_error/* UsageError */.e(`There are no pipelines in ${settings.plans}/. If they have moved, set "plans" in ${SETTINGS_FILE}. \`plangate init\` sets one up.`);
}
function planCandidates(folder) {
    return PLAN_EXTENSIONS.flatMap((extension) => [`${folder}/plan.${extension}`, `${folder}.${extension}`]);
}
function readPipeline({ files, settings }, name) {
    const folder = `${settings.plans}/${name}`;
    const plans = planCandidates(folder).flatMap((file) => files.source(file) ?? []);
    if (plans.length > 1) {
        const message = `The pipeline has several plans: ${(0,wording/* list */.p_)(plans.map(({ file }) => file))}.`;
        throw new workspace_files/* FileFault */.LN([(0,diagnostic/* aboutFile */.Ex)(plans[1].file, { code: 'PLAN_AMBIGUOUS', message, hint: 'Keep one.' })]);
    }
    return { name, folder, plan: plans[0], task: files.source(`${folder}/task.md`) };
}

;// CONCATENATED MODULE: ./src/gate/artifacts.ts




const REBUILD = 'Run `plangate build` and commit the result.';
const DIFFERENCES = {
    stale: { code: 'ARTIFACT_STALE', message: 'The plan has changed since app.py was generated.', hint: REBUILD },
    outdated: {
        code: 'ARTIFACT_OUTDATED',
        message: 'app.py was generated by another version of PlanGate, or from cases with other types.',
        hint: REBUILD,
    },
    edited: {
        code: 'ARTIFACT_EDITED',
        message: 'app.py or requirements.txt was edited by hand.',
        hint: 'Make the change in the plan instead, then run `plangate build`.',
    },
};
/** Compares the committed artifacts with fresh ones. An upgrade alone does not fail a pipeline that is not touched. */
function compareArtifacts(files, folder, program, isTouched) {
    const fresh = [
        { path: `${folder}/app.py`, content: program.app },
        { path: `${folder}/requirements.txt`, content: program.requirements },
    ];
    const committed = fresh.map(({ path }) => files.source(path)).map((source) => source && (0,digest/* plainText */.wh)(source.text));
    const changes = fresh.filter(({ content }, index) => content !== committed[index]);
    const [app, requirements] = committed;
    if (changes.length === 0)
        return { changes, diagnostics: [] };
    if (app === undefined || requirements === undefined) {
        const { path } = fresh[committed.indexOf(undefined)];
        return {
            changes,
            diagnostics: [(0,diagnostic/* aboutFile */.Ex)(path, { code: 'ARTIFACT_MISSING', message: `${path} is missing.`, hint: REBUILD })],
        };
    }
    const kind = kindOfDifference({ app, requirements }, program.app);
    const severity = kind === 'outdated' && !isTouched ? 'warning' : 'error';
    return {
        changes: severity === 'error' ? changes : [],
        diagnostics: [(0,diagnostic/* aboutFile */.Ex)(changes[0].path, DIFFERENCES[kind], severity)],
    };
}
/** The removal of the generated files in a folder whose plan is gone. */
function orphanedArtifacts(files, folder) {
    return ['app.py', 'requirements.txt']
        .map((name) => ({ path: `${folder}/${name}` }))
        .filter(({ path }) => files.source(path)?.text.includes(GENERATED));
}

;// CONCATENATED MODULE: ./src/compare/plan-diff.ts




const plan_diff_shown = (tree) => (tree.kind === 'scalar' ? tree.text : jsonOf(tree));
/** Changes to a map are told key by key, so that one new column is not buried among fifty old ones. */
function valueChanges(path, before, after) {
    if (before?.kind === 'map' && after?.kind === 'map') {
        const [old, now] = [before, after].map(({ entries }) => new Map(entries.map(({ key, value }) => [key, value])));
        return [...new Set([...now.keys(), ...old.keys()])].flatMap((key) => valueChanges(path ? `${path}.${key}` : key, old.get(key), now.get(key)));
    }
    if (!before || !after)
        return [before ? `no longer sets ${path}` : `now sets ${path} to ${(0,wording/* quote */.hD)(plan_diff_shown(after))}`];
    return jsonOf(before) === jsonOf(after)
        ? []
        : [`changes ${path} from ${(0,wording/* quote */.hD)(plan_diff_shown(before))} to ${(0,wording/* quote */.hD)(plan_diff_shown(after))}`];
}
const plan_diff_parameters = ({ params: entries, at }) => ({ kind: 'map', entries, at });
const sources = ({ inputs }) => (0,wording/* list */.p_)(inputs.map(({ name }) => name)) || 'nothing';
function stepChanges(before, step) {
    const name = `${(0,wording/* quote */.hD)(step.id)} (${step.node})`;
    if (!before) {
        const given = step.params.map(({ key, value }) => `${key} ${(0,wording/* quote */.hD)(plan_diff_shown(value))}`).join(', ');
        return [
            {
                step: step.id,
                kind: 'added',
                text: `Adds ${name}${step.inputs.length > 0 ? ` after ${sources(step)}` : ''}${given && `, with ${given}`}.`,
            },
        ];
    }
    const edits = [
        ...(before.node === step.node ? [] : [`was a ${before.node}`]),
        ...valueChanges('', plan_diff_parameters(before), plan_diff_parameters(step)),
    ];
    const changes = edits.map((edit) => ({ step: step.id, kind: 'changed', text: `${name} ${edit}.` }));
    return sources(before) === sources(step)
        ? changes
        : [...changes, { kind: 'changed', text: `${name} now takes ${sources(step)} instead of ${sources(before)}.` }];
}
/** Conditions, jumps, handlers, loops, casts and the order of statements. */
function flowChanges(before, after) {
    const [old, now] = [before, after].map(({ flow = [], steps }) => {
        const extras = new Map(steps.map(({ id, cast, forEach }) => [
            id,
            [forEach && `?FOREACH over ${jsonOf(forEach.over)}`, cast && `a cast to ${cast}`],
        ]));
        return new Map(allStatements(flow).map((one) => [
            one.id,
            [...(extras.get(one.id) ?? []), printControl(one)].filter(Boolean).join(', '),
        ]));
    });
    const edits = [...new Set([...now.keys(), ...old.keys()])]
        .filter((id) => (old.get(id) ?? '') !== (now.get(id) ?? ''))
        .map((id) => ({
        step: id,
        kind: 'changed',
        text: `${(0,wording/* quote */.hD)(id)} has ${(0,wording/* quote */.hD)(now.get(id) || 'no control')} instead of ${(0,wording/* quote */.hD)(old.get(id) || 'none')}.`,
    }));
    const order = (ids, other) => [...ids.keys()].filter((id) => other.has(id)).join();
    return order(old, now) === order(now, old)
        ? edits
        : [...edits, { kind: 'changed', text: 'Changes the order of the steps.' }];
}
/** What differs between two plans, in words. */
function diffPlans(before, after) {
    const old = new Map(before.steps.map((step) => [step.id, step]));
    const kept = new Set(after.steps.map(({ id }) => id));
    const variables = ({ variables: all }) => new Map(all.map((one) => [one.name, JSON.stringify([one.type, one.env, one.secret, one.default?.text])]));
    const [oldVariables, newVariables] = [variables(before), variables(after)];
    const verb = (name) => !oldVariables.has(name) ? 'Adds' : newVariables.has(name) ? 'Changes' : 'Removes';
    return [
        ...after.steps.flatMap((step) => stepChanges(old.get(step.id), step)),
        ...before.steps
            .filter(({ id }) => !kept.has(id))
            .map(({ id, node }) => ({ kind: 'removed', text: `Removes ${(0,wording/* quote */.hD)(id)} (${node}).` })),
        ...[...new Set([...newVariables.keys(), ...oldVariables.keys()])]
            .filter((name) => oldVariables.get(name) !== newVariables.get(name))
            .map((name) => ({ kind: 'changed', text: `${verb(name)} the variable ${(0,wording/* quote */.hD)(name)}.` })),
        ...flowChanges(before, after),
        ...(before.glueCode?.text === after.glueCode?.text
            ? []
            : [{ kind: 'changed', text: 'Changes glue_code.' }]),
    ];
}

;// CONCATENATED MODULE: ./src/compare/table-diff.ts
const table_diff_SAMPLE_ROWS = 6;
const KEY_CANDIDATES = 8;
/** Pairs the rows that are the same, and leaves each side the rest. Tells whether the pairs kept their order. */
function pairEqual(before, after) {
    const waiting = new Map();
    for (let index = before.rows.length - 1; index >= 0; index -= 1) {
        const key = JSON.stringify(before.rows[index]);
        (waiting.get(key) ?? waiting.set(key, []).get(key)).push(index);
    }
    let [last, isOrdered] = [-1, true];
    after.rows.forEach((row, index) => {
        const twin = waiting.get(JSON.stringify(row))?.pop();
        if (twin === undefined)
            return void after.left.push(index);
        isOrdered &&= twin > last;
        last = twin;
    });
    for (const index of [...waiting.values()].flat().sort((a, b) => a - b))
        before.left.push(index);
    return isOrdered;
}
/** Pairs the remaining rows by the leading columns, or the one column, that identify rows on both sides and pair the most. */
function pairByKey(before, after, width) {
    let best = { key: [], pairs: new Map() };
    if (before.left.length === 0 || after.left.length === 0)
        return best;
    if (before.rows.length === 1 && after.rows.length === 1)
        return { key: [], pairs: new Map([[0, 0]]) };
    const columns = [...Array(Math.min(width, KEY_CANDIDATES)).keys()];
    for (const key of [...columns.map((last) => columns.slice(0, last + 1)), ...columns.slice(1).map((one) => [one])]) {
        const keyOf = (row) => JSON.stringify(key.map((index) => row[index]));
        if ([before, after].some(({ rows }) => new Set(rows.map(keyOf)).size < rows.length))
            continue;
        const places = new Map(before.left.map((index) => [keyOf(before.rows[index]), index]));
        const pairs = new Map(after.left
            .map((index) => [index, places.get(keyOf(after.rows[index]))])
            .filter((pair) => pair[1] !== undefined));
        if (pairs.size > best.pairs.size)
            best = { key, pairs };
        // A key that leads the table is the real one; a later column may be unique only by chance.
        if (key[0] === 0 && pairs.size > 0)
            break;
    }
    return best;
}
/** What changed between two versions of an output. Undefined when nothing did. */
function diffTables(file, old, now) {
    const [oldPlaces, newPlaces] = [old, now].map(({ columns }) => new Map(columns.map((name, index) => [name, index])));
    const shared = now.columns.filter((name) => oldPlaces.has(name));
    const sideOf = ({ rows }, places) => ({
        rows: rows.map((row) => shared.map((name) => row[places.get(name)])),
        left: [],
    });
    const [before, after] = [sideOf(old, oldPlaces), sideOf(now, newPlaces)];
    const isOrdered = pairEqual(before, after);
    const { key, pairs } = pairByKey(before, after, shared.length);
    const paired = new Set(pairs.values());
    const removed = before.left.filter((index) => !paired.has(index));
    const added = after.left.filter((index) => !pairs.has(index));
    const changedCells = new Map();
    for (const [index, twin] of pairs) {
        shared.forEach((name, column) => after.rows[index][column] !== before.rows[twin][column] &&
            changedCells.set(name, (changedCells.get(name) ?? 0) + 1));
    }
    const oldRow = (index) => now.columns.map((name) => old.rows[index][oldPlaces.get(name)] ?? null);
    const columnsAdded = now.columns.filter((name) => !oldPlaces.has(name));
    const kinds = [
        [...pairs].slice(0, table_diff_SAMPLE_ROWS).map(([index, twin]) => ({ before: oldRow(twin), after: now.rows[index] })),
        added.slice(0, table_diff_SAMPLE_ROWS).map((index) => ({ after: now.rows[index] })),
        removed.slice(0, table_diff_SAMPLE_ROWS).map((index) => ({ before: oldRow(index) })),
    ];
    const share = Math.ceil(table_diff_SAMPLE_ROWS / (kinds.filter((rows) => rows.length > 0).length || 1));
    const sample = kinds.flatMap((rows) => rows.slice(0, share));
    if (sample.length === 0 && columnsAdded.length > 0)
        sample.push(...now.rows.slice(0, 3).map((row) => ({ before: row, after: row })));
    const diff = {
        file,
        columns: now.columns,
        columnsAdded,
        columnsRemoved: old.columns.filter((name) => !newPlaces.has(name)),
        columnsMoved: old.columns.filter((name) => newPlaces.has(name)).some((name, index) => name !== shared[index]),
        key: key.map((index) => shared[index]),
        rows: {
            before: old.rows.length,
            after: now.rows.length,
            added: added.length,
            removed: removed.length,
            changed: pairs.size,
            moved: !isOrdered,
        },
        cellsChanged: [...changedCells],
        sample,
    };
    return sample.length + columnsAdded.length + diff.columnsRemoved.length > 0 || diff.columnsMoved || !isOrdered
        ? diff
        : undefined;
}

;// CONCATENATED MODULE: ./src/gate/comparison.ts









/** What differs in an output, other than the rows of a table. */
function outputNotes(file, old, now) {
    if (!old || !now)
        return [old ? `${file} is no longer written.` : `${file} is new.`];
    if (old.digest !== now.digest)
        return [`${file} differs.`];
    const changes = formatChanges(old.format ?? {}, now.format ?? {});
    return changes.length > 0 ? [`${file} now has ${changes.join(', and ')}.`] : [];
}
function diffRuns({ name, settings }, before, after) {
    const fails = (run) => typeof run !== 'object' || run.exitCode !== 0;
    if (fails(before) || fails(after)) {
        const note = !fails(before)
            ? "This plan stops on the case, and the base's plan does not."
            : fails(after)
                ? undefined
                : "The base's plan stops on this case, so there is nothing to compare.";
        return { name, isCompared: false, notes: note ? [note] : [], tables: [] };
    }
    const files = [...new Set([...after.outputs.keys(), ...before.outputs.keys()])].map((file) => ({
        file,
        old: before.outputs.get(file),
        now: after.outputs.get(file),
    }));
    return {
        name,
        isCompared: true,
        notes: [
            ...files.flatMap(({ file, old, now }) => outputNotes(file, old, now)),
            ...settings.requests
                .filter((_, index) => !(0,external_node_util_.isDeepStrictEqual)(before.replies[index], after.replies[index]))
                .map(({ method = 'GET', path }) => `${method} ${path} gets another reply.`),
        ],
        tables: files.flatMap(({ file, old, now }) => (old?.table && now?.table && diffTables(file, old.table, now.table)) || []),
    };
}
/** The Python that a plan brings itself. */
function comparison_codeIn({ plan }) {
    const steps = plan.steps.filter(({ declaration }) => declaration.effect === 'code' && !declaration.own);
    return [plan.glueCode?.text ?? [], steps.map((step) => jsonOf(plan_diff_parameters(step)))].flat();
}
/** The base branch's plan beside this one: how they differ, and what each makes of this branch's fixtures. */
async function compareWithBase(name, base, runnable, runs, runner, names) {
    const code = comparison_codeIn(runnable);
    const hasNewCode = code.length > 0;
    let before;
    try {
        const { plan: source } = readPipeline(base, name);
        if (!source)
            return { base: 'absent', hasNewCode, changes: [], cases: [] };
        const evidence = { runner, inputs: runs.map(({ fixture }) => fixture), purpose: 'program' };
        // If it does not fit this branch's fixtures, its run on them says so.
        before = (await prepare(name, source, base, evidence)).runnable ?? (await prepare(name, source, base)).runnable;
        names.addPlan(source.text, before, runs.map(({ fixture }) => fixture));
    }
    catch (error) {
        if (!(error instanceof workspace_files/* FileFault */.LN))
            throw error;
    }
    if (!before)
        return { base: 'invalid', hasNewCode, changes: [], cases: [] };
    if (before.program.app === runnable.program.app)
        return { base: 'same', hasNewCode: false, changes: [], cases: [] };
    const cases = await Promise.all(runs.map(async ({ fixture, execution }) => {
        const earlier = await execute(runner, before, fixture);
        if (typeof earlier === 'object')
            names.addRun(earlier);
        return diffRuns(fixture, earlier, execution);
    }));
    const earlierCode = comparison_codeIn(before);
    return {
        base: 'different',
        hasNewCode: code.some((text) => !earlierCode.includes(text)),
        changes: diffPlans(before.plan, runnable.plan),
        cases,
    };
}

;// CONCATENATED MODULE: ./src/gate/branches.ts



/** A warning for each branch that no case took. One inside such a branch goes without saying. */
function unreachedBranches(source, flow, runs) {
    const taken = new Set(runs.flatMap(({ execution }) => execution?.branches ?? []));
    const entered = new Set(runs.flatMap(({ execution }) => execution?.entered ?? []));
    const wasReached = (statement) => [statement, ...innerStatements(statement)].some(({ id }) => entered.has(id));
    const faults = allStatements(flow)
        .filter(wasReached)
        .flatMap((statement) => {
        const ways = statement.kind === 'if' ? ['THEN', 'ELSE'] : handlerOf(statement)?.then ? ['ON_FAIL'] : [];
        return ways
            .filter((way) => !taken.has(`${statement.id} ${way}`))
            .map((way) => ({
            code: 'BRANCH_NOT_REACHED',
            severity: 'warning',
            message: way === 'ON_FAIL'
                ? `No case makes ${(0,wording/* quote */.hD)(statement.id)} fail.`
                : `No case makes the condition of ${(0,wording/* quote */.hD)(statement.id)} ${way === 'THEN' ? 'true' : 'false'}.`,
            hint: way === 'ON_FAIL' ? 'Script that with `failures` in a case.json.' : undefined,
            at: statement.at,
        }));
    });
    return (0,diagnostic/* locate */.x5)(source, faults);
}

;// CONCATENATED MODULE: ./src/run/outputs.ts



const PRINTED_TABLE = 'stdout.csv';
const PRINTED_TEXT = 'stdout.txt';
function endpointPath(port, route) {
    return partOf(`endpoints/${port}`, route.replace(/^\/+/, '') || 'index');
}
function outputsOfStep(step, plan, given) {
    const { delivers, parameters } = step.declaration;
    const text = (parameter) => {
        const argument = textArgument(step, parameter);
        return argument
            ? filledIn(argument, plan.variables, given)
            : parameters[parameter]?.default;
    };
    const isLast = (output) => plan.steps.findLast((one) => one.output === output) === step;
    if (delivers === 'printed' || plan.endings.some((ending) => ending.action !== 'serve' && isLast(ending.name)))
        return [{ kind: 'printed', step, path: 'stdout' }];
    if (delivers === 'endpoint' && plan.endings.some(({ action }) => action === 'serve'))
        return [{ kind: 'endpoint', step, path: endpointPath(text('port'), text('route')) }];
    return placesWrittenBy(step, plan.variables, given).map((place) => ({ ...place, step }));
}
/** In the order of the steps, whatever the values of the variables. */
function outputsOf(plan, given) {
    return plan.steps.flatMap((step) => outputsOfStep(step, plan, given));
}
/** Those of a run's outputs that this one stands for. A loop may write many. */
function pathsOf({ kind, path }, written) {
    if (kind === 'printed')
        return [PRINTED_TEXT, PRINTED_TABLE].filter((one) => written.includes(one)).slice(0, 1);
    const literals = path.split(/\$\{[^}]*\}/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    // A database may find a table in either case.
    const pattern = new RegExp(`^${literals.join('.*')}(/.+)?$`, kind === 'table' ? 'i' : '');
    return written.filter((one) => pattern.test(one));
}

;// CONCATENATED MODULE: ./src/gate/held-outputs.ts






const mayWriteAnything = ({ declaration: { own, effect } }) => effect === 'code' || (!!own && effect === 'write');
/** The outputs that a case's expected files, criteria and requests look at. */
function checkedPaths({ fixture, execution, expected }, outputs) {
    const { success_criteria: criteria, requests } = fixture.settings;
    const firstPort = outputs.find(({ kind }) => kind === 'endpoint')?.path.split('/')[1];
    const written = [...execution.outputs.keys()];
    // That a workbook or database exists says something of a part only if it is the only one.
    const solePart = (whole) => {
        const parts = outputs.filter((output) => output.whole === whole).flatMap((output) => pathsOf(output, written));
        return new Set(parts).size === 1 ? parts : [];
    };
    return new Set([
        ...expected,
        ...criteria.flatMap((one) => 'path' in one ? [normalPath(one.path), ...solePart(normalPath(one.path))] : [PRINTED_TABLE, PRINTED_TEXT]),
        ...requests
            .filter(({ method = 'GET', status = 200 }) => method === 'GET' && status === 200)
            .map(({ port, path }) => endpointPath(String(port ?? firstPort), path.split('?')[0])),
    ]);
}
/** Adds the tables and endpoints that the plan reads again, if what it reads reaches an output that the case holds. */
function withReadAgain(plan, outputs, held, ran) {
    const all = new Set(held);
    const feeding = new Set();
    const wanted = new Set();
    const served = new Set();
    for (const step of plan.steps.filter(({ id }) => ran.has(id)).reverse()) {
        const own = outputs.filter((output) => output.step === step);
        const [isWanted, isServed] = [wanted.delete(step.output), served.delete(step.output)];
        const isQueried = isServed || plan.queriedBy.get(step.id)?.some((id) => feeding.has(id));
        for (const one of own)
            if (one.kind === 'table' ? isQueried : one.kind === 'endpoint' && isWanted)
                all.add(one);
        // A database's edge only orders the steps: a query may take it, and read another table.
        const passesRows = isWanted && own[0]?.kind !== 'table';
        if (!passesRows && !own.some((one) => all.has(one)) && !mayWriteAnything(step))
            continue;
        feeding.add(step.id);
        referencesOf(step).forEach((name) => wanted.add(name));
        if (step.declaration.delivers === 'endpoint' || (isServed && step.declaration.output === 'ANY'))
            served.add(step.inputs[0].name);
    }
    return all;
}
function coverageOf(plan, run) {
    const { variables } = run.fixture.settings;
    const outputs = outputsOf(plan, variables);
    const written = [...run.execution.outputs.keys()];
    const checked = checkedPaths(run, outputs);
    const ran = new Set(run.execution.steps.map(({ id }) => id));
    const paths = new Map(outputs.map((output) => [output, pathsOf(output, written)]));
    // An own node may write under other names than it was given. Those are among the others.
    const isChecked = (output) => paths.get(output).length > 0
        ? paths.get(output).every((path) => checked.has(path))
        : !!output.step.declaration.own && ran.has(output.step.id);
    const held = withReadAgain(plan, outputs, new Set(outputs.filter(isChecked)), ran);
    const declared = new Set([...paths.values(), [PRINTED_TABLE]].flat());
    // Built-in nodes write only what they declare, so a database's other tables are inputs.
    const databases = plan.glueCode || plan.steps.some(mayWriteAnything)
        ? []
        : plan.steps.flatMap((step) => databaseOf(step, plan.variables, variables) ?? []);
    return {
        declared: outputs.map((output) => ({
            path: output.path,
            output,
            written: paths.get(output),
            isHeld: held.has(output),
        })),
        others: written
            .filter((path) => !declared.has(path) && !databases.some((database) => path.startsWith(`${database}/`)))
            .map((path) => ({ path, written: [path], isHeld: checked.has(path) })),
    };
}
function unheldOutputs(plan, runs) {
    const coverage = runs.map((run) => coverageOf(plan, run));
    const declared = outputsOf(plan, {}).flatMap((output, index) => {
        const seen = coverage.map((one) => one.declared[index]);
        return seen.some(({ isHeld }) => isHeld)
            ? []
            : [{ path: output.path, output, written: seen.flatMap(({ written }) => written) }];
    });
    const others = coverage.flatMap((one) => one.others);
    const held = new Set(others.filter(({ isHeld }) => isHeld).map(({ path }) => path));
    const all = [...declared, ...others.filter(({ path }) => !held.has(path))];
    return [...new Map(all.map((one) => [one.path, one])).values()];
}
/** A diagnostic for each output that no case holds. A case that is meant to stop holds nothing. */
function checkOutputsHeld(source, plan, runs) {
    const code = 'OUTPUT_NOT_HELD';
    if (runs.length === 0) {
        const message = 'Every case expects an error, so none shows that the plan can finish, or what it gives then.';
        const hint = 'Add a case that finishes, and record its outputs with `plangate build --accept`.';
        return [(0,diagnostic/* aboutFile */.Ex)(source.file, { code, message, hint })];
    }
    return unheldOutputs(plan, runs).flatMap(({ path, output, written }) => {
        const what = output?.kind === 'printed' ? 'what the plan prints' : `the output ${(0,wording/* quote */.hD)(path)}`;
        const finding = {
            code,
            message: `No case that finishes has an expected file or a criterion for ${what}.`,
            hint: written.length > 0
                ? 'Record it with `plangate build --accept`, and read what was recorded.'
                : 'No case writes it. Add one that does, then run `plangate build --accept`.',
        };
        return output ? (0,diagnostic/* locate */.x5)(source, [{ ...finding, at: output.step.at }]) : [(0,diagnostic/* aboutFile */.Ex)(source.file, finding)];
    });
}

;// CONCATENATED MODULE: ./src/gate/check-cases.ts




/** What is wrong with a pipeline's cases before any of them runs. */
function checkCases(cases, folder, file, { variables, steps }, willRecord) {
    if (cases.length === 0) {
        const hint = `Add a folder such as ${folder}/fixtures/basic/ with sample inputs, under the names that the plan reads.`;
        return [(0,diagnostic/* aboutFile */.Ex)(file, { code: 'NO_CASES', message: 'The pipeline has no fixture case.', hint })];
    }
    const declared = variables.map(({ name }) => name);
    return cases.flatMap(({ name, folder: caseFolder, settings, expected }) => {
        const faults = Object.keys(settings.variables)
            .filter((variable) => !declared.includes(variable))
            .map((variable) => (0,diagnostic/* aboutFile */.Ex)(`${caseFolder}/case.json`, {
            code: 'CASE_INVALID',
            message: `The plan has no variable ${(0,wording/* quote */.hD)(variable)}.`,
            hint: (0,wording/* suggest */.ZA)(variable, declared),
        }));
        for (const id of Object.keys(settings.failures).filter((wanted) => !steps.some((step) => step.id === wanted))) {
            faults.push((0,diagnostic/* aboutFile */.Ex)(`${caseFolder}/case.json`, {
                code: 'CASE_INVALID',
                message: `The plan has no step ${(0,wording/* quote */.hD)(id)} to fail.`,
            }));
        }
        if (willRecord || expected.size + settings.success_criteria.length + settings.requests.length > 0 || settings.error)
            return faults;
        const message = `The case ${(0,wording/* quote */.hD)(name)} has nothing to compare, so it only shows that the plan runs.`;
        return [
            ...faults,
            (0,diagnostic/* aboutFile */.Ex)(file, { code: 'NOTHING_TO_COMPARE', message, hint: 'Record its outputs with `plangate build --accept`.' }, 'warning'),
        ];
    });
}
/** What cases that all pass still leave unshown. */
function checkCoverage(source, plan, runs, { accept, generate }) {
    if (runs.length === 0 || runs.some(({ report }) => !report.ok))
        return [];
    const finished = runs.flatMap(({ fixture, execution }) => execution?.exitCode === 0
        ? [{ fixture, execution, expected: new Set((accept ? execution.outputs : execution.expected).keys()) }]
        : []);
    const unheld = checkOutputsHeld(source, plan, finished);
    if (accept)
        return unheld;
    const untyped = finished.flatMap(({ fixture, execution }) => {
        const paths = withoutTypes(execution, fixture);
        const message = `The case ${(0,wording/* quote */.hD)(fixture.name)} holds the cells of ${(0,wording/* list */.p_)(paths)}, but not their types.`;
        const hint = 'Record them with `plangate build --accept`.';
        return paths.length > 0 ? [(0,diagnostic/* aboutFile */.Ex)(source.file, { code: 'TYPES_NOT_RECORDED', message, hint }, 'warning')] : [];
    });
    // Replies are recorded before there are outputs to expect.
    return [...unheld.map((one) => (generate ? { ...one, severity: 'warning' } : one)), ...untyped];
}

;// CONCATENATED MODULE: ./src/gate/data-names.ts


const WORD = /[\p{L}\p{N}_]/u;
function spells(text, name) {
    for (let at = text.indexOf(name); at !== -1 && at < text.length; at = text.indexOf(name, at + 1))
        if (!WORD.test(text[at - 1] ?? '') && !WORD.test(text[at + name.length] ?? ''))
            return true;
    return false;
}
/**
 * Gathers the names that a pipeline's report could mention. A pivot, a JSON object's keys, a file with no header and a loop
 * over files all make names from cells, so every name that no plan spells out counts as data.
 */
class NameCollector {
    texts = [];
    declared = new Set([PRINTED_TABLE, PRINTED_TEXT]);
    columns = new Set();
    files = new Set();
    addPlan(text, runnable, cases) {
        this.texts.push(text);
        for (const { settings } of cases) {
            for (const { path } of runnable ? outputsOf(runnable.plan, settings.variables) : [])
                this.declared.add(path);
            for (const criterion of settings.success_criteria) {
                if ('column' in criterion)
                    this.columns.add(criterion.column);
                if ('path' in criterion)
                    this.files.add(criterion.path).add(normalPath(criterion.path));
            }
        }
    }
    addInputs(samples, shapes) {
        for (const { columns = [], tables = [] } of samples.flatMap(({ readings }) => [...readings.values()]))
            for (const [name] of [...columns, ...tables, ...tables.flatMap(([, inner]) => inner)])
                this.columns.add(name);
        for (const { columns } of shapes)
            for (const name of columns.keys())
                this.columns.add(name);
    }
    addRun({ steps, outputs, expected }) {
        for (const { name } of steps.flatMap(({ columns = [] }) => columns))
            this.columns.add(name);
        for (const [path, { table }] of [...outputs, ...expected]) {
            this.files.add(path);
            table?.columns.forEach((name) => this.columns.add(name));
        }
    }
    names() {
        const text = this.texts.join('\n');
        return {
            columns: [...this.columns].filter((name) => !spells(text, name)),
            files: [...this.files].filter((path) => !this.declared.has(path) && !spells(text, path)),
        };
    }
}

;// CONCATENATED MODULE: ./src/gate/first-recording.ts





function isNewSince(base, name) {
    return !!base && !pipelineNames(base).includes(name);
}
/** Expected files, marked as unverified, for the outputs that no case holds. It replaces none, and records no failing plan. */
async function recordUnheld(runner, runnable, cases) {
    const runs = await Promise.all(cases.map(async (fixture) => ({ fixture, execution: await execute(runner, runnable, fixture, { record: true }) })));
    if (runs.some(({ fixture, execution }) => judge(execution, runnable.plan, fixture).length > 0))
        return [];
    const finished = runs.flatMap(({ fixture, execution }) => typeof execution === 'object' && execution.exitCode === 0
        ? [{ fixture, execution, expected: new Set(execution.expected.keys()) }]
        : []);
    const unheld = new Set(unheldOutputs(runnable.plan, finished).flatMap(({ written }) => written));
    return finished.flatMap(({ fixture, execution, expected }) => {
        const fresh = [...execution.outputs.keys()].filter((path) => unheld.has(path) && !expected.has(path));
        return fresh.length > 0 ? recordOutputs(execution, fixture, fresh, [...fixture.unverified, ...fresh]) : [];
    });
}

;// CONCATENATED MODULE: ./src/workspace/links.ts



const MOST_HOPS = 40;
/** Resolves a path a name at a time, as the system does, and notes each step. Undefined for a broken link. */
function follow(root, path, passed) {
    const ahead = path.split('/');
    let [place, hops] = ['.', 0];
    while (ahead.length > 0) {
        const next = external_node_path_.posix.join(place, ahead.shift());
        const full = (0,external_node_path_.join)(root, next);
        passed.add(next);
        if (!(0,external_node_fs_.existsSync)(full) && hops > 0)
            return undefined;
        if ((0,workspace_files/* isLink */.PJ)(full)) {
            if (++hops > MOST_HOPS)
                return undefined;
            const target = (0,external_node_fs_.readlinkSync)(full);
            ahead.unshift(...(0,workspace_files/* posixPath */.HQ)((0,external_node_path_.isAbsolute)(target) ? (0,external_node_path_.relative)((0,external_node_path_.join)(root, place), target) : target).split('/'));
        }
        else
            place = next;
    }
    return (0,workspace_files/* isWithin */.UO)(root, (0,external_node_path_.join)(root, place)) ? place : undefined;
}
/** Follows the paths, and every link below them. */
function reachOf(root, paths) {
    const [passed, ends, seen] = [new Set(), new Set(), new Set()];
    let isBroken = false;
    const walk = (folder) => {
        if (seen.has(folder))
            return;
        seen.add(folder);
        for (const entry of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            if (entry.isSymbolicLink())
                visit(external_node_path_.posix.join(folder, entry.name));
            else if (entry.isDirectory())
                walk(external_node_path_.posix.join(folder, entry.name));
        }
    };
    const visit = (path) => {
        const end = follow(root, path, passed);
        if (end === undefined)
            return void (isBroken = true);
        ends.add(end);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, end)) && (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, end)).isDirectory())
            walk(end);
    };
    paths.forEach(visit);
    return { passed, ends, isBroken };
}

;// CONCATENATED MODULE: ./src/gate/selection.ts






const OWN_NODE_FILE = /^(registry\/[^/]+\.yaml|templates\/[^/]+\.py)$/;
const NODE_FOLDERS = ['registry', 'templates'];
const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** These decide what bytes a checkout has. */
const GIT_SETTINGS = /(^|\/)\.git(attributes|modules)$/;
/** A test of whether a change alters what is read. Any change meets a broken link, which its pipeline then reports. */
function meeting(changed) {
    const paths = new Set(changed);
    const holders = new Set(changed.flatMap((path) => ['.', ...path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'))]));
    return ({ passed, ends, isBroken }) => isBroken || [...passed].some((path) => paths.has(path)) || [...ends].some((path) => holders.has(path));
}
/** What every pipeline reads: the settings, own nodes and, where the repository holds it, PlanGate itself. */
function sharedFiles({ files }) {
    const home = (0,workspace_files/* posixPath */.HQ)((0,external_node_path_.relative)(files.root, package_root/* PACKAGE_ROOT */.Y)) || '.';
    const program = (0,workspace_files/* isWithin */.UO)(files.root, package_root/* PACKAGE_ROOT */.Y) ? ['dist', 'harness', 'registry', 'templates'] : [];
    const nodes = NODE_FOLDERS.flatMap((folder) => files.names(folder).map((name) => `${folder}/${name}`));
    return [
        SETTINGS_FILE,
        ...nodes.filter((path) => OWN_NODE_FILE.test(path)),
        ...program.map((part) => `${home}/${part}`),
    ];
}
/** The pipelines that a change can affect. With no list of changed files, that is all of them. */
function affectedBy(workspace, changed) {
    const all = pipelineNames(workspace);
    if (!changed)
        return { names: all, touched: new Set(all), removed: [] };
    const { files, settings } = workspace;
    const folder = files.realPath(settings.plans);
    const touched = new Set(changed
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => nameOfEntry(path.slice(folder.length + 1).split('/')[0])));
    const meets = meeting(changed);
    for (const entry of files.names(settings.plans))
        if (meets(reachOf(files.root, [`${settings.plans}/${entry}`])))
            touched.add(nameOfEntry(entry));
    // A node that has been deleted is known only by the way to its folder.
    const losesNode = NODE_FOLDERS.some((nodes) => {
        const real = files.realPath(nodes);
        const isNode = (path) => path.startsWith(`${real}/`) && OWN_NODE_FILE.test(nodes + path.slice(real.length));
        return (changed.some(isNode) || meets({ passed: reachOf(files.root, [nodes]).passed, ends: new Set(), isBroken: false }));
    });
    const affectsAll = losesNode ||
        meets(reachOf(files.root, sharedFiles(workspace))) ||
        changed.some((path) => WORKFLOW_FILE.test(path) || GIT_SETTINGS.test(path));
    const planFiles = new Set(changed);
    const hadPlan = (name) => planCandidates(`${folder}/${name}`).some((path) => planFiles.has(path));
    const removed = [...touched].filter((name) => !all.includes(name) && hadPlan(name));
    return { names: all.filter((name) => affectsAll || touched.has(name)), touched, removed, changed };
}

;// CONCATENATED MODULE: ./src/gate/notices.ts



/** What a reviewer must not miss, since it changes what plans can do or which are checked. */
function noticesOf({ workspace, base, selection }, pipelines) {
    const { changed = [], removed } = selection;
    const widened = base ? workspace.allow.filter((permission) => !base.allow.includes(permission)) : [];
    const ownFiles = base
        ? [
            ...workspace.files.names('registry').map((name) => `registry/${name}`),
            ...workspace.files.names('templates').map((name) => `templates/${name}`),
        ]
        : changed;
    const differs = (file) => changed.includes(file) ||
        (!selection.changed && workspace.files.source(file)?.text !== base?.files.source(file)?.text);
    const code = workspace.allow.includes('code')
        ? ownFiles.filter((file) => OWN_NODE_FILE.test(file) && differs(file))
        : [];
    const coded = pipelines.filter(({ comparison }) => comparison?.hasNewCode).map(({ name }) => name);
    const written = pipelines.flatMap(({ planning }) => planning?.node?.name ?? []);
    const unverified = pipelines.filter(({ isUnverified }) => isUnverified).map(({ name }) => name);
    return [
        widened.length > 0 && `This change widens \`allow\` to ${(0,wording/* list */.p_)(widened)}.`,
        !base && changed.includes(SETTINGS_FILE) && `This change edits ${SETTINGS_FILE}; see whether it widens \`allow\`.`,
        code.length > 0 && `This change edits the code of nodes: ${(0,wording/* list */.p_)(code)}.`,
        written.length > 0 && `A model wrote the code of ${(0,wording/* list */.p_)(written)}.`,
        unverified.length > 0 &&
            `Expected outputs of ${(0,wording/* list */.p_)(unverified)} are recorded, not verified: they are what the new plan itself wrote. Read the files under \`expected/\` before you merge.`,
        coded.length > 0 && `This change brings new code, as glue_code or an ExecCode step, in ${(0,wording/* list */.p_)(coded)}.`,
        base &&
            base.settings.plans !== workspace.settings.plans &&
            `This change moves the gate from ${(0,wording/* quote */.hD)(base.settings.plans)} to ${(0,wording/* quote */.hD)(workspace.settings.plans)}.`,
        removed.length > 0 && `This change removes ${(0,wording/* list */.p_)(removed)}.`,
    ].filter((notice) => typeof notice === 'string');
}

;// CONCATENATED MODULE: ./src/gate/planning.ts




/** A plan with no digest was written by hand, and its task is only a description. */
function isStale({ plan, task }) {
    const recorded = plan && task && parsePlan(plan).plan?.taskDigest;
    return !!task && (!plan || (!!recorded && recorded !== (0,digest/* taskDigest */.em)(task.text)));
}
/** The plan to check: the committed one or, for a new or changed task, the model's. */
async function currentPlan(pipeline, cases, { model, replan, accept, workspace, runner }) {
    const { folder, plan, task } = pipeline;
    if (!task || !(replan || isStale(pipeline))) {
        const hint = `Add task.md or plan.json or, if the pipeline is gone, remove ${folder}/.`;
        return plan
            ? { source: plan, diagnostics: [] }
            : {
                diagnostics: [
                    (0,diagnostic/* aboutFile */.Ex)(folder, { code: 'PLAN_MISSING', message: `${folder} has no plan and no task.`, hint }),
                ],
            };
    }
    if (!model) {
        const message = `${!plan ? 'The task has no plan yet' : replan ? 'The task is to be planned again' : 'The task has changed since it was planned'}, and there is no model key to plan it with.`;
        const byHand = plan
            ? `update the plan by hand and set its "task_digest" to "${(0,digest/* taskDigest */.em)(task.text)}"`
            : 'write plan.json by hand';
        const hint = `Set OPENAI_API_KEY, run \`plangate build\` and commit the result; or give the Action \`openai-api-key\`; or ${byHand}.`;
        return { diagnostics: [(0,diagnostic/* aboutFile */.Ex)(task.file, { code: 'PLAN_STALE', message, hint })] };
    }
    const assignment = {
        name: pipeline.name,
        task: task.text,
        file: plan?.file ?? `${folder}/plan.json`,
        earlier: plan && !replan ? parsePlan(plan).plan : undefined,
        // Expected files that are about to be recorded anew say nothing of the task as it is now.
        cases: accept ? cases.map((fixture) => ({ ...fixture, expected: new Map() })) : cases,
        rules: workspace,
        settings: workspace.settings.planner,
    };
    const { planning, source, node, problem } = await planTask({ ...assignment, runner, model });
    if (!problem)
        return { source, planning, node, diagnostics: [] };
    const isOld = plan && cases.some(({ expected }) => expected.size > 0) && planning.text !== undefined;
    const hint = isOld
        ? 'If the new task changes the outputs, update the expected files, or run `plangate build --accept`.'
        : undefined;
    return {
        planning,
        diagnostics: [
            (0,diagnostic/* aboutFile */.Ex)(task.file, { code: 'PLANNER_FAILED', message: problem.message, values: problem.values, hint }),
        ],
    };
}

;// CONCATENATED MODULE: ./src/gate/gate.ts




















const PIPELINES_AT_ONCE = 16;
/** The whole flow for one pipeline: plan, validate, compile, compare, run. */
async function examine(name, gate, found) {
    const { workspace, runner, generate, accept = false, skipsCounts } = gate;
    const pipeline = readPipeline(workspace, name);
    const cases = readCases(workspace.files, pipeline.folder);
    const { source, planning, node, diagnostics } = await currentPlan(pipeline, cases, gate);
    found.told.planning = planning;
    found.diagnostics.push(...diagnostics);
    if (generate && !pipeline.plan && !pipeline.task)
        found.changes.push(...orphanedArtifacts(workspace.files, pipeline.folder));
    if (!source)
        return;
    const { plan, runnable, samples = [], shapes, diagnostics: faults, } = await prepare(name, source, { allow: workspace.allow, registry: node?.registry ?? workspace.registry }, { runner, inputs: cases, isLive: gate.record });
    found.names.addPlan(source.text, runnable, cases);
    found.names.addInputs(samples, shapes.values());
    // Building needs a sound plan, and can do without sound cases.
    found.diagnostics.push(...faults.map((one) => gate.skipCases && ABOUT_CASES.includes(one.code) ? { ...one, severity: 'warning' } : one));
    found.told.origin = plan?.origin;
    if (plan)
        found.reached = 'parsed';
    if (!runnable)
        return;
    const { steps } = runnable.plan;
    const settersOf = (names, index) => steps
        .slice(0, index)
        .filter(({ output }) => names.includes(output))
        .map(({ id }) => id);
    found.told.steps = steps.map((step, index) => ({
        id: step.id,
        node: step.node,
        inputs: plan.flow ? settersOf(referencesOf(step), index) : step.inputs.map((input) => input.name),
    }));
    found.told.needs = [...new Set(steps.flatMap(permissionsOf))].filter((need) => need !== 'code');
    found.reached = 'compiled';
    const replaced = pipeline.plan && pipeline.plan.file !== source.file ? [{ path: pipeline.plan.file }] : [];
    const artifacts = compareArtifacts(workspace.files, pipeline.folder, runnable.program, gate.selection.touched.has(name));
    found.changes.push(...(planning ? [{ path: source.file, content: source.text }, ...replaced, ...(node?.files ?? [])] : []), ...artifacts.changes);
    const uncommitted = {
        code: 'PLAN_NOT_COMMITTED',
        message: 'The proposed plan is not committed.',
        hint: 'Run `plangate build` and commit the result.',
    };
    if (!generate)
        found.diagnostics.push(...(planning ? [(0,diagnostic/* aboutFile */.Ex)(pipeline.task.file, uncommitted)] : artifacts.diagnostics));
    if (isNewSince(gate.recordNewSince, name))
        found.changes.push(...(await recordUnheld(runner, runnable, cases)));
    if (gate.skipCases)
        return;
    found.diagnostics.push(...checkCases(cases, pipeline.folder, source.file, runnable.plan, accept));
    found.runs = await Promise.all(cases.map((fixture) => runCase(runner, source, runnable, fixture, { record: accept, live: gate.record, skipsCounts })));
    found.changes.push(...found.runs.flatMap(({ changes }) => changes));
    found.diagnostics.push(...unreachedBranches(source, runnable.plan.flow ?? [], found.runs));
    found.diagnostics.push(...checkCoverage(source, runnable.plan, found.runs, gate));
    for (const { execution } of found.runs)
        if (execution)
            found.names.addRun(execution);
    if (cases.some(({ unverified }) => unverified.length > 0) && isNewSince(gate.base, name))
        found.told.isUnverified = true;
    found.reached = 'run';
    if (gate.base)
        found.told.comparison = await compareWithBase(name, gate.base, runnable, found.runs, runner, found.names);
}
async function checkPipeline(name, gate) {
    const found = {
        reached: 'found',
        diagnostics: [],
        changes: [],
        runs: [],
        names: new NameCollector(),
        told: {},
    };
    try {
        await examine(name, gate, found);
    }
    catch (error) {
        if (error instanceof usage_error/* UsageError */.e)
            throw error;
        const crash = (0,diagnostic/* aboutFile */.Ex)(`${gate.workspace.settings.plans}/${name}`, {
            code: 'INTERNAL_ERROR',
            message: 'PlanGate itself failed on this pipeline.',
            values: (0,usage_error/* messageOf */.b)(error),
        });
        found.diagnostics.push(...(error instanceof workspace_files/* FileFault */.LN ? error.diagnostics : [crash]));
    }
    const { reached, diagnostics, told, changes } = found;
    const cases = found.runs.map(({ report }) => report);
    const ok = !(0,diagnostic/* hasErrors */.Cs)(diagnostics) && cases.every((one) => one.ok);
    return {
        report: {
            name,
            ok,
            checks: checkResults(reached, diagnostics, cases),
            diagnostics,
            cases,
            ...told,
            dataNames: found.names.names(),
        },
        changes,
    };
}
/** Checks the selected pipelines. It writes nothing: the files that should change are returned. */
async function runGate(gate) {
    const { names } = gate.selection;
    if (names.length > 0)
        void gate.runner.warmUp();
    let done = 0;
    const results = await (0,p_limit/* default */.A)(PIPELINES_AT_ONCE).map(names, async (name) => {
        const result = await checkPipeline(name, gate);
        gate.onProgress?.(++done, names.length);
        return result;
    });
    const pipelines = results.map(({ report }) => report);
    return {
        report: { ok: pipelines.every(({ ok }) => ok), diagnostics: [], notices: noticesOf(gate, pipelines), pipelines },
        changes: results.flatMap(({ changes }) => changes),
    };
}

// EXTERNAL MODULE: ./src/report/terminal.ts + 2 modules
var terminal = __webpack_require__(2434);
;// CONCATENATED MODULE: ./src/report/without-values.ts

const WITHHELD = '…';
/** The fields of a pipeline's report that hold names, and those that hold sentences about them. */
const NAME_FIELDS = ['columns', 'columnsAdded', 'columnsRemoved', 'key', 'cellsChanged'];
const SENTENCE_FIELDS = ['message', 'hint', 'title', 'notes', 'fixes'];
/** A name may hold quotes itself, so each quote is tried as the start of one. */
function withoutQuoted(sentence, quoted) {
    let result = '';
    for (let at = 0; at < sentence.length; at += 1) {
        const isMark = `'"`.includes(sentence[at]);
        let end = isMark ? sentence.lastIndexOf(sentence[at], at + wording/* LONGEST_QUOTE */.WP + 2) : at;
        while (end > at && !quoted.has(sentence.slice(at, end + 1)))
            end = sentence.lastIndexOf(sentence[at], end - 1);
        result += end > at ? (0,wording/* quote */.hD)(WITHHELD) : sentence[at];
        at = end;
    }
    return result;
}
function withoutValues(pipeline, { columns, files }) {
    const names = new Set([...columns, ...files]);
    const quoted = new Set([...names].map(wording/* quote */.hD));
    const name = (text) => (names.has(text) ? WITHHELD : text);
    // A sentence that does not quote a file's name starts with it.
    const sentence = (text) => {
        const start = text.replace(/^expected\//, '');
        const file = files.find((path) => start.startsWith(`${path} `));
        return withoutQuoted(file === undefined ? text : WITHHELD + start.slice(file.length), quoted);
    };
    const each = (value, change) => JSON.parse(JSON.stringify(value), (key, inner) => typeof inner === 'string' && key !== 'type' ? change(inner) : inner);
    const withheld = (key, value) => {
        if (key === 'values' || value === undefined)
            return undefined;
        if (key === 'sample')
            return [];
        if (key === 'file' || key === 'expected' || NAME_FIELDS.includes(key))
            return each(value, name);
        return SENTENCE_FIELDS.includes(key) ? each(value, sentence) : value;
    };
    return JSON.parse(JSON.stringify(pipeline, withheld));
}
/**
 * The report to publish. With `countsOnly` it has no cell of the data: every field that can hold one is called `values` or
 * `sample`, and the names that may have been cells are listed in `dataNames`.
 */
function without_values_shown(report, countsOnly) {
    const pipelines = report.pipelines.map(({ dataNames = { columns: [], files: [] }, ...pipeline }) => countsOnly ? withoutValues(pipeline, dataNames) : pipeline);
    if (!countsOnly)
        return { ...report, pipelines };
    return {
        ...report,
        pipelines,
        diagnostics: report.diagnostics.map((diagnostic) => ({ ...diagnostic, values: undefined })),
        committed: report.committed?.map(withoutOutputName),
    };
}
/** The path of a generated file, without the name of a recorded output. */
function withoutOutputName(path) {
    return path.replace(/(\/fixtures\/[^/]+\/expected\/).+/s, `$1${WITHHELD}`);
}

;// CONCATENATED MODULE: ./src/workspace/git.ts

async function git(root, args, options = {}) {
    const { execa } = await __webpack_require__.e(/* import() */ 290).then(__webpack_require__.bind(__webpack_require__, 7290));
    const result = await execa('git', args, {
        ...options,
        cwd: root,
        encoding: 'buffer',
        reject: false,
        stripFinalNewline: false,
        maxBuffer: 2 ** 31,
    });
    if (result.failed)
        throw new usage_error/* UsageError */.e(`git ${args[0]} failed: ${Buffer.from(result.stderr).toString().trim() || result.shortMessage}`);
    return Buffer.from(result.stdout);
}
/** Where the current branch left `base`, as a pull request would see it. */
async function mergeBase(root, base) {
    return (await git(root, ['merge-base', '--end-of-options', base, 'HEAD'])).toString().trim();
}
/** Every path that differs from a commit, committed or not. A renamed file counts under both names. */
async function changedSince(root, commit) {
    const lists = await Promise.all([
        git(root, ['diff', '--name-only', '--no-renames', '--relative', '-z', commit, '--']),
        git(root, ['ls-files', '--others', '--exclude-standard', '-z']),
    ]);
    return lists.join('').split('\0').filter(Boolean);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/workspace/scratch.ts



/** Lends a fresh temporary folder. */
async function withScratch(work) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'plangate-'));
    try {
        return await work(folder);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}

;// CONCATENATED MODULE: ./src/workspace/snapshot.ts






const LINK_MODE = '120000';
/** Lays a commit's files out in a new folder, without touching the checkout or its index. */
async function extract(root, commit, folder, wanted) {
    const gitDir = (await git(root, ['rev-parse', '--absolute-git-dir'])).toString().trim();
    const tree = (await git(root, ['rev-parse', `${commit}:./`])).toString().trim();
    const env = { GIT_DIR: gitDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: `${folder}.index` };
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    await git(folder, ['read-tree', '--no-sparse-checkout', tree], { env });
    const entries = (await git(folder, ['ls-files', '--stage', '-z'], { env }))
        .toString()
        .split('\0')
        .filter(Boolean)
        .map((line) => ({ isLink: line.startsWith(LINK_MODE), path: line.slice(line.indexOf('\t') + 1) }));
    // A link can lead anywhere in the tree.
    const hasLinks = entries.some(({ isLink, path }) => isLink && wanted(path));
    const paths = entries.map(({ path }) => path).filter((path) => hasLinks || wanted(path));
    await git(folder, ['checkout-index', '--force', '--stdin', '-z'], { env, input: paths.join('\0') });
}
async function wholeSnapshot({ files, distrust }, commit, scratch) {
    await extract(files.root, commit, join(scratch, 'tip'), () => true);
    return openWorkspace(join(scratch, 'tip'), distrust);
}
/** The base's settings, plans and own nodes, which is all that a comparison needs. Undefined if its settings are faulty. */
async function baseSnapshot({ files, settings, distrust }, commit, scratch) {
    const isNeeded = (path) => path === SETTINGS_FILE ||
        /^(registry|templates)(\/[^/]+)?$/.test(path) ||
        `${settings.plans}/`.startsWith(`${path}/`) ||
        (path.startsWith(`${settings.plans}/`) && !/\/fixtures\/|\/app\.py$/.test(path.slice(settings.plans.length)));
    await extract(files.root, commit, (0,external_node_path_.join)(scratch, 'base'), isNeeded);
    try {
        return workspace_openWorkspace((0,external_node_path_.join)(scratch, 'base'), distrust);
    }
    catch (error) {
        if (error instanceof workspace_files/* FileFault */.LN)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/cli/check.ts














function check_select(workspace, given, changed) {
    const all = pipelineNames(workspace);
    const folder = workspace.settings.plans;
    requirePipelines(all, workspace);
    // A shell completes a name to its path.
    const names = given.map((name) => nameOfEntry(name.replace(/^\.\//, '').replace(`${folder}/`, '').split('/')[0]));
    const unknown = names.find((name) => !all.includes(name));
    if (unknown !== undefined)
        throw new usage_error/* UsageError */.e(`There is no pipeline ${(0,wording/* quote */.hD)(unknown)}. ${(0,wording/* suggest */.ZA)(unknown, all, 'pipelines') ?? ''}`);
    const affected = affectedBy(workspace, changed);
    return { ...affected, names: affected.names.filter((name) => names.length === 0 || names.includes(name)) };
}
function check_check(names, options) {
    return withSession('.', options, async (session) => {
        const { root } = session.workspace.files;
        const base = options.base === undefined ? undefined : await mergeBase(root, options.base);
        const workspace = workspace_openWorkspace(root, distrustBeyond(root, base));
        const selection = check_select(workspace, names, base === undefined ? undefined : await changedSince(root, base));
        const { report: full } = await withScratch(async (scratch) => {
            const snapshot = base === undefined ? undefined : await baseSnapshot(workspace, base, scratch);
            const skipsCounts = options.format !== 'json';
            return runGate({
                ...session,
                workspace,
                selection,
                base: snapshot,
                skipsCounts,
                onProgress: (0,shell/* progress */.qB)('pipelines'),
            });
        });
        const report = without_values_shown(full, session.workspace.settings.counts_only);
        return { ok: report.ok, text: `${(0,terminal/* renderReport */.B1)(report)}\n${(0,terminal/* verdict */.WJ)(report)}.`.trim(), json: report };
    });
}
function build(names, options) {
    return withSession('.', options, async (session) => {
        const { replan, accept, record } = options;
        const selection = check_select(session.workspace, names);
        const { report: full, changes } = await runGate({
            ...session,
            selection,
            generate: true,
            replan,
            accept,
            record,
            skipCases: !accept && !record,
            onProgress: (0,shell/* progress */.qB)('pipelines'),
        });
        for (const { path, content } of changes)
            session.workspace.files.write(path, content);
        const { counts_only: countsOnly } = session.workspace.settings;
        const report = without_values_shown(full, countsOnly);
        const changed = changes.map(({ path }) => (countsOnly ? withoutOutputName(path) : path));
        const written = changes.map(({ content }, index) => `${content === undefined ? 'Removed' : 'Wrote'} ${changed[index]}`);
        const text = [
            (0,terminal/* renderReport */.B1)(report),
            ...(written.length > 0 || !report.ok ? written : ['Everything is up to date.']),
        ].join('\n');
        return { ok: report.ok, text, json: { ...report, changed } };
    });
}

;// CONCATENATED MODULE: ./src/cli/plan-file.ts








/** The plan that a user means by a file, or by a pipeline's folder. */
function planPath(given) {
    const candidates = [given, ...planCandidates(given.replace(/[\\/]$/, ''))];
    const path = candidates.find((candidate) => (0,external_node_fs_.existsSync)(candidate) && (0,external_node_fs_.statSync)(candidate).isFile());
    if (!path)
        throw new usage_error/* UsageError */.e(`There is no plan at ${given}.`);
    return path;
}
function readPlanFile(path, { files, settings }) {
    const { root } = files;
    const full = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
    const fromRoot = (place) => (0,workspace_files/* posixPath */.HQ)((0,external_node_path_.relative)(root, place));
    if ((0,workspace_files/* isWithin */.UO)(root, full))
        files.place(fromRoot(full));
    const source = { file: (0,workspace_files/* posixPath */.HQ)(path), text: (0,external_node_fs_.readFileSync)(path, 'utf8') };
    const [parent, { name }] = [(0,external_node_path_.dirname)(full), (0,external_node_path_.parse)(full)];
    if (fromRoot(parent) === settings.plans)
        return { name, source, folder: `${settings.plans}/${name}` };
    const isPipeline = name === 'plan' && (fromRoot((0,external_node_path_.dirname)(parent)) === settings.plans || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, 'fixtures')));
    return isPipeline ? { name: (0,external_node_path_.basename)(parent), source, folder: fromRoot(parent) || '.' } : { name, source };
}
/** A pipeline's types come from its cases, as in the gate. Any other plan's come from the inputs in the current folder. */
function plan_file_inputsOf({ folder }, { files }) {
    const cases = folder === undefined ? [] : readCases(files, folder);
    return cases.length > 0 ? cases : process.cwd();
}
function diagnosed({ diagnostics, source }, success, more = {}) {
    const ok = !(0,diagnostic/* hasErrors */.Cs)(diagnostics);
    const text = [(0,terminal/* renderDiagnostics */.DO)(diagnostics, source), ok && success].filter(Boolean).join('\n');
    return { ok, text, json: { diagnostics, ...more } };
}

;// CONCATENATED MODULE: ./src/cli/compile.ts
















function chainOf(nodes) {
    const ids = nodes.map((node, index) => nodes.indexOf(node) === index ? node : `${node}_${nodes.slice(0, index + 1).filter((one) => one === node).length}`);
    return JSON.stringify({
        nodes: nodes.map((type, index) => ({ id: ids[index], type })),
        edges: ids.slice(1).map((id, index) => [ids[index], id]),
    }, null, 1);
}
/** A value is JSON where it can be, unless the parameter takes plain text. */
function compile_valueOf(text, isText) {
    const parsed = isText ? undefined : parseDocument({ file: 'value.json', text }).tree;
    return parsed ?? { kind: 'scalar', value: text, text, at: diagnostic/* FILE_START */.WS };
}
function withSettings(file, settings, registry) {
    const { plan, faults } = parsePlan(file.source);
    if (settings.length === 0 || !plan || faults.length > 0)
        return file;
    let { steps } = plan;
    for (const setting of settings) {
        const [, target, key, text] = /^([^=]+)\.(\w+)=(.*)$/s.exec(setting) ?? [];
        if (!target || !key || text === undefined)
            throw new usage_error/* UsageError */.e('--set takes NODE.param=value.');
        const ofType = steps.filter(({ node }) => node === target);
        const step = steps.find(({ id }) => id === target) ?? (ofType.length === 1 ? ofType[0] : undefined);
        if (!step)
            throw new usage_error/* UsageError */.e(`--set names no single step: ${(0,wording/* quote */.hD)(target)}. ${(0,wording/* suggest */.ZA)(target, steps.map(({ id }) => id), 'steps')}`);
        const schema = registry.node(step.node)?.parameters[key];
        const value = compile_valueOf(text, !!schema && !schema.many && (schema.type === 'string' || !!schema.role));
        const params = [...step.params.filter((entry) => entry.key !== key), { key, keyAt: diagnostic/* FILE_START */.WS, value }];
        steps = steps.map((one) => (one === step ? { ...step, params } : one));
    }
    return {
        ...file,
        source: { file: `--set on ${file.source.file}`, text: printPlan({ ...plan, steps }, file.source.file) },
    };
}
async function resolvePlan({ plan, task, nodes }, { workspace, model, runner }) {
    if (plan)
        return readPlanFile(planPath(plan), workspace);
    if (nodes)
        return { name: 'plan', source: { file: '--nodes', text: chainOf(nodes) } };
    if (!model)
        throw new usage_error/* UsageError */.e('--task needs a model: set OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint.');
    const assignment = {
        name: 'plan',
        task: task,
        file: '--task',
        cases: [],
        rules: workspace,
        settings: workspace.settings.planner,
    };
    const { planning, source, problem } = await planTask({ ...assignment, runner, model });
    if (!source)
        throw new workspace_files/* FileFault */.LN([
            (0,diagnostic/* aboutFile */.Ex)('--task', { code: 'PLANNER_FAILED', message: problem.message, values: problem.values }),
        ]);
    (0,shell/* tell */.qz)(`Planned by ${(0,results_planning/* plannedBy */.Q)(planning)}:\n${source.text}`);
    return { name: 'plan', source };
}
/** Compiling into a project's own folder must not replace its app.py or requirements.txt. */
function refuseForeignFiles(files) {
    const folder = files.find((file) => /[\\/]$/.test(file) || ((0,external_node_fs_.existsSync)(file) && (0,external_node_fs_.statSync)(file).isDirectory()));
    if (folder)
        throw new usage_error/* UsageError */.e(`${folder} is a folder. --output names the file to write, such as output/app.py.`);
    const foreign = files.find((file) => (0,external_node_fs_.existsSync)(file) && (0,external_node_fs_.statSync)(file).size > 0 && !(0,external_node_fs_.readFileSync)(file, 'utf8').includes(GENERATED));
    if (foreign)
        throw new usage_error/* UsageError */.e(`${foreign} exists, and PlanGate did not write it. Choose another --output.`);
}
function compile_compile(options) {
    if ([options.plan, options.task, options.nodes].filter(Boolean).length !== 1)
        throw new usage_error/* UsageError */.e('Give one of --plan, --task and --nodes.');
    return withSession(options.plan ? (0,external_node_path_.dirname)(planPath(options.plan)) : '.', options, async (session) => {
        const file = withSettings(await resolvePlan(options, session), options.set ?? [], session.workspace.registry);
        const prepared = await prepare(file.name, file.source, session.workspace, {
            runner: session.runner,
            inputs: plan_file_inputsOf(file, session.workspace),
            purpose: 'program',
        });
        const files = [options.output, (0,external_node_path_.join)((0,external_node_path_.dirname)(options.output), 'requirements.txt')];
        if (prepared.runnable) {
            refuseForeignFiles(files);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(options.output), { recursive: true });
            (0,external_node_fs_.writeFileSync)(files[0], prepared.runnable.program.app);
            (0,external_node_fs_.writeFileSync)(files[1], prepared.runnable.program.requirements);
        }
        return diagnosed(prepared, `Wrote ${files.join(' and ')}.`, { files: prepared.runnable ? files : [] });
    });
}

;// CONCATENATED MODULE: ./src/cli/init.ts







const init_PLACEHOLDER = 'YOUR_ORG/plangate@COMMIT_SHA';
/** Sets a repository up, and changes no file that is already there but for adding to .gitattributes. */
async function init({ action = init_PLACEHOLDER, commit, }) {
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$|^\.\/[\w./-]*$/.test(action))
        throw new usage_error/* UsageError */.e('--action takes owner/repo@ref, or a path such as ./tools/plangate.');
    const workspace = workspace_openWorkspace(findRoot('.'));
    const { files, settings } = workspace;
    const starter = new workspace_files/* Files */.sv((0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'starter'));
    const text = (name) => starter.source(name).text;
    // Lines that are only for `commit: true` start with #+, and those that it replaces end in #-.
    const workflow = (name) => text(name)
        .replaceAll(init_PLACEHOLDER, action)
        .replace(commit ? /#\+ |^.* #-\n/gm : /^ *#\+ .*\n| #-$/gm, '');
    const isEmpty = pipelineNames(workspace).length === 0;
    const wanted = [
        ...['plangate.yml', 'plangate-regenerate.yml'].map((name) => [
            `.github/workflows/${name}`,
            workflow(name),
        ]),
        ...(isEmpty ? starter.below('example') : []).map((name) => [
            `${settings.plans}/example/${name}`,
            text(`example/${name}`),
        ]),
    ];
    const fresh = wanted.filter(([path]) => !files.kind(path));
    const attributes = files.source('.gitattributes')?.text ?? '';
    const rules = text('gitattributes').replaceAll('plans/', `${settings.plans}/`);
    if (!attributes.includes(`${settings.plans}/*/app.py`))
        fresh.push(['.gitattributes', attributes.replace(/[^\n]$/, '$&\n') + rules]);
    for (const [path, content] of fresh)
        files.write(path, content);
    const built = isEmpty ? await build(['example'], {}) : undefined;
    const lines = [
        ...fresh.map(([path]) => `Wrote ${path}`),
        ...wanted.filter((file) => !fresh.includes(file)).map(([path]) => `Kept ${path}`),
        built?.text.replace(/^ok .*\n/, ''),
        '\nNext:',
        action === init_PLACEHOLDER && `  In the workflows, replace ${init_PLACEHOLDER} with the repository that hosts PlanGate.`,
        '  Run `plangate check`, commit, and make the check "PlanGate" required for your main branch.',
    ];
    return {
        ok: built?.ok ?? true,
        text: lines.filter(Boolean).join('\n'),
        json: { written: fresh.map(([path]) => path) },
    };
}

;// CONCATENATED MODULE: ./src/plan/plan-schema.ts


const plan_schema_text = { type: 'string' };
const reference = { type: ['string', 'integer'] };
/** A JSON Schema for plans, with which an editor completes nodes and parameters. */
function planSchema(registry) {
    const nodes = registry.names.map((name) => registry.node(name));
    const of = (name) => ({ $ref: `#/definitions/${name}` });
    const type = { anyOf: nodes.map(({ name, summary }) => ({ const: name, description: summary })) };
    const byType = nodes.map(({ name }) => ({
        if: { required: ['type'], properties: { type: { const: name } } },
        then: { properties: { params: of(name), parameters: of(name) } },
    }));
    const closed = (properties, required = []) => ({
        type: 'object',
        required,
        properties,
        additionalProperties: false,
    });
    return {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'PlanGate plan',
        ...closed({
            $schema: plan_schema_text,
            description: plan_schema_text,
            task_digest: { ...plan_schema_text, description: 'Of the task.md that the plan was made from.' },
            origin: plan_schema_text,
            variables: {
                type: 'object',
                additionalProperties: closed({
                    type: { enum: VARIABLE_TYPES },
                    default: {},
                    env: plan_schema_text,
                    secret: { type: 'boolean' },
                    description: plan_schema_text,
                }),
            },
            nodes: {
                type: 'array',
                minItems: 1,
                items: {
                    anyOf: [
                        of('type'),
                        {
                            ...closed({
                                id: reference,
                                type: of('type'),
                                name: plan_schema_text,
                                description: plan_schema_text,
                                params: {},
                                parameters: {},
                            }),
                            allOf: byType,
                        },
                    ],
                },
            },
            edges: {
                type: 'array',
                items: {
                    anyOf: [
                        { type: 'array', items: reference, minItems: 2, maxItems: 2 },
                        { ...plan_schema_text, pattern: '->' },
                        closed({ from: reference, to: reference }, ['from', 'to']),
                    ],
                },
            },
            parameters: {
                type: 'object',
                description: 'By step id. Only for an id that is the name of a node can an editor tell which parameters fit.',
                properties: Object.fromEntries(nodes.map(({ name }) => [name, of(name)])),
                additionalProperties: { anyOf: nodes.map(({ name }) => of(name)) },
            },
            flags: { type: 'array', items: plan_schema_text },
            glue_code: plan_schema_text,
        }, ['nodes']),
        definitions: {
            type,
            ...Object.fromEntries(nodes.map((node) => [node.name, standardSchema(parametersSchema(node), 'editor')])),
        },
    };
}

;// CONCATENATED MODULE: ./src/report/reference.ts




const ROLE_WORDS = {
    input: 'path',
    output: 'path',
    database: 'path',
    connection: 'URL',
    key_variable: 'name',
    sql: 'SQL',
};
const reference_TYPE_WORDS = {
    string: 'text',
    integer: 'whole number',
    boolean: 'true or false',
    object: 'map',
    array: 'list',
};
const cell = (text) => text.replaceAll('|', '\\|');
function takes(schema) {
    if (schema.many)
        return `${takes({ ...schema, many: false })}, or a list`;
    if (schema.enum)
        return schema.enum.map((choice) => `\`${JSON.stringify(choice).replace(/^"|"$/g, '')}\``).join(', ');
    if (schema.role)
        return ROLE_WORDS[schema.role] ?? schema.role;
    if (schema.type)
        return [schema.type]
            .flat()
            .map((type) => reference_TYPE_WORDS[type] ?? type)
            .join(' or ');
    return schema.items ? 'list' : 'map';
}
function ports({ input: { type, min, max }, output }) {
    const inputs = max === 0 ? '' : min === 0 ? `[${type}]` : max === 1 ? type : `${min}${max > min ? '+' : ''} × ${type}`;
    return `${inputs} → ${output}`.trim();
}
function exampleText({ files = {}, steps, prints }) {
    const inputs = Object.entries(files).map(([name, text]) => `# ${name}\n${text}`);
    const plan = steps
        .map((step) => `- ${(0,dist/* stringify */.As)(step, { collectionStyle: 'flow', lineWidth: 110 }).trimEnd().replaceAll('\n', '\n  ')}`)
        .join('\n');
    return [(0,report_escape/* fenced */.OF)([...inputs, `# steps\n${plan}\n`, `# result\n${prints}`].join('\n'), 'text')];
}
function reference_describeNode(node) {
    const rows = Object.entries(node.parameters).map(([name, schema]) => {
        const fallback = schema.default === undefined ? '' : ` Default: \`${schema.default}\`.`;
        return [
            node.required.includes(name) ? `**\`${name}\`**` : `\`${name}\``,
            takes(schema),
            (schema.description ?? '') + fallback,
        ].map(cell);
    });
    const alternatives = node.oneOf.map((group) => `Give one of ${group.map((name) => `\`${name}\``).join(' and ')}.`);
    return [
        `## ${node.name}`,
        [`${ports(node)}.`, node.broken ?? node.summary, node.details, ...alternatives].filter(Boolean).join(' '),
        ...(rows.length > 0 ? [(0,report_escape/* table */.tp)(['parameter', 'takes', 'meaning'], rows)] : []),
        ...(node.example?.steps ? exampleText(node.example) : []),
    ].join('\n\n');
}
function functionRow(declaration) {
    const choices = declaration.parameters.flatMap(({ name, choices: all }) => all ? [` The ${name} is ${all.join(', ')}.`] : []);
    const [expression, result] = declaration.example;
    return [
        `\`${signature(declaration)}\``,
        declaration.about + choices.join(''),
        `\`${expression}\``,
        result ? `\`${result}\`` : 'blank',
    ].map(cell);
}
function describeFunctions() {
    const all = [...FUNCTIONS.values()];
    return [...new Set(all.map(({ group }) => group))]
        .map((group) => `## ${group[0].toUpperCase()}${group.slice(1)}\n\n${(0,report_escape/* table */.tp)(['function', 'gives', 'example', 'result'], all.filter((one) => one.group === group).map(functionRow))}`)
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/cli/nodes.ts






function nodes(wanted, options) {
    const { registry } = workspace_openWorkspace(findRoot('.'));
    if (options.schema)
        return { ok: true, text: JSON.stringify(planSchema(registry), null, 2), json: { schema: planSchema(registry) } };
    if (wanted === 'functions')
        return {
            ok: true,
            text: describeFunctions(),
            json: { functions: [...FUNCTIONS.values()].map((one) => ({ ...one, entry: undefined })) },
        };
    const names = registry.names.filter((name) => wanted === undefined || name.toLowerCase() === wanted.toLowerCase());
    if (wanted !== undefined && names.length === 0) {
        throw new usage_error/* UsageError */.e(`There is no node ${(0,wording/* quote */.hD)(wanted)}. ${(0,wording/* suggest */.ZA)(wanted, registry.names) ?? '`plangate nodes` lists them.'}`);
    }
    const found = names.map((name) => registry.node(name));
    const width = Math.max(...names.map((name) => name.length));
    const list = found.map(({ name, summary, own, broken }) => `${name.padEnd(width)}  ${broken ?? summary}${own ? ' (your own)' : ''}`);
    const footer = '\n`plangate nodes NAME` describes one, and `plangate nodes functions` the expression functions.';
    return {
        ok: true,
        text: wanted === undefined ? [...list, footer].join('\n') : reference_describeNode(found[0]),
        json: { nodes: found },
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./src/cli/replan.ts







const MOST_REPLANS = 2;
/** Where a step writes, and which hosts, databases and unreviewed code it reaches. */
function replan_reachOf(step) {
    const writes = step.declaration.effect === 'write' && step.declaration.delivers !== 'printed';
    const target = step.params
        .filter(({ key }) => key !== 'content')
        .map(({ key, value }) => `${key}=${jsonOf(value)}`)
        .sort();
    const hosts = argumentsWithRole(step, 'url').map(({ text }) => /^(?:\w+:\/\/)?[^/?#]*/.exec(text)[0]);
    const places = [...argumentsWithRole(step, 'connection'), ...textsOf(step.args.get('hosts'))].map(({ text }) => text);
    return [
        ...(writes ? [`${step.node} ${target.join(' ')}`] : []),
        ...hosts,
        ...places,
        ...(['network', 'model'].includes(step.declaration.effect) || step.declaration.isUntrusted ? [step.node] : []),
    ];
}
/** Has the model plan again from a RE-PLAN report. Nobody reviews that plan, so it may reach no further than the first. */
async function planAgain({ name, folder }, first, last, report, { workspace, runner, model }) {
    const settings = workspace.settings.planner;
    const goal = (folder && workspace.files.source(`${folder}/task.md`)?.text) ||
        first.plan.description ||
        'Do what the plan so far was meant to do.';
    const state = settings.values ? report : JSON.stringify({ ...JSON.parse(report), error: undefined });
    const task = `${goal}\n\nThe plan stopped at RE-PLAN, with this state, and wrote nothing. Plan a way round the failure.\n${state}`;
    const { planning, source, node, problem } = await planTask({
        name,
        task,
        file: 'replanned.ltp',
        earlier: last.plan,
        cases: [],
        rules: workspace,
        runner,
        model: model,
        settings,
    });
    const next = source && !node
        ? await prepare(name, source, workspace, { runner, inputs: process.cwd(), purpose: 'program' })
        : undefined;
    const allowed = new Set(first.steps.flatMap(replan_reachOf));
    const further = next?.steps.flatMap(replan_reachOf).find((place) => !allowed.has(place));
    if (next && further === undefined)
        return ((0,shell/* tell */.qz)(`Planned again by ${(0,results_planning/* plannedBy */.Q)(planning)}:\n${next.source.text}`), next);
    (0,shell/* tell */.qz)(`No new plan: ${further === undefined ? (problem?.message ?? 'it needs a new node.') : `it would reach ${(0,wording/* quote */.hD)(further)}, which the reviewed plan does not.`}`);
    return undefined;
}

;// CONCATENATED MODULE: ./src/cli/run.ts














/** Runs app.py in the current folder with the user's own environment, as production would. */
async function runProgram(program, args, environment, capture) {
    const { executable, flags, env } = await environment.command(program.packages);
    return withScratch(async (scratch) => {
        const [app, report] = [(0,external_node_path_.join)(scratch, 'app.py'), (0,external_node_path_.join)(scratch, 'replan.json')];
        (0,external_node_fs_.writeFileSync)(app, program.app);
        const child = (0,external_node_child_process_.spawn)(executable, [...flags, app, ...args], {
            env: { ...environment.env, ...env, PLANGATE_REPLAN_FILE: report },
            stdio: capture ? 'pipe' : 'inherit',
        });
        const stop = () => child.kill('SIGTERM');
        process.on('SIGINT', stop).on('SIGTERM', stop);
        const said = { stdout: '', stderr: '' };
        for (const stream of ['stdout', 'stderr'])
            child[stream]?.setEncoding('utf8').on('data', (chunk) => (said[stream] += chunk));
        const [exitCode] = (await (0,external_node_events_.once)(child, 'close'));
        process.off('SIGINT', stop).off('SIGTERM', stop);
        return { exitCode: exitCode ?? 1, ...said, replan: (0,external_node_fs_.existsSync)(report) ? (0,external_node_fs_.readFileSync)(report, 'utf8') : undefined };
    }).catch((error) => {
        throw new usage_error/* UsageError */.e(`Python (${executable}) could not be started: ${(0,usage_error/* messageOf */.b)(error)}`);
    });
}
/** The variables that app.py is going to get from its flags and the environment, since they may name its inputs. */
function givenValues(source, args, env) {
    const variables = parsePlan(source).plan?.variables.filter(({ secret }) => !secret) ?? [];
    const flagOf = (name) => name.replaceAll('_', '-');
    const options = Object.fromEntries(variables.map(({ name }) => [flagOf(name), { type: 'string' }]));
    const { values } = (0,external_node_util_.parseArgs)({ args, options, strict: false });
    const given = variables.map(({ name, env: key }) => [name, values[flagOf(name)] ?? (env[key] || undefined)]);
    return Object.fromEntries(given.filter(([, value]) => typeof value === 'string'));
}
function run(given, args, options) {
    const path = planPath(given);
    return withSession((0,external_node_path_.dirname)(path), options, async (session) => {
        const file = readPlanFile(path, session.workspace);
        const first = await prepare(file.name, file.source, session.workspace, {
            runner: session.runner,
            inputs: plan_file_inputsOf(file, session.workspace),
            purpose: 'program',
            variables: givenValues(file.source, args, session.runner.environment.env),
        });
        if (!first.runnable)
            return diagnosed(first, '');
        const untrusted = first.steps.find(({ declaration }) => declaration.isUntrusted);
        if (untrusted)
            throw new usage_error/* UsageError */.e(`A model wrote the node ${untrusted.node}. Review it and merge it into the main branch first; until then it runs only in the sandbox, through \`plangate check\`.`);
        const { diagnostics } = first;
        const asJson = options.format === 'json';
        if (diagnostics.length > 0 && !asJson)
            (0,shell/* tell */.qz)((0,terminal/* renderDiagnostics */.DO)(diagnostics, file.source));
        for (let current = first, replans = 0;; replans += 1) {
            const ran = await runProgram(current.runnable.program, args, session.runner.environment, asJson);
            if (ran.exitCode === 2)
                throw new usage_error/* UsageError */.e(ran.stderr.trim() || 'The pipeline does not take these arguments.');
            const next = ran.replan &&
                session.model &&
                replans < MOST_REPLANS &&
                (await planAgain(file, first, current, ran.replan, session));
            if (!next)
                return { ok: ran.exitCode === 0, text: '', json: { diagnostics, ...ran, replans } };
            current = next;
        }
    });
}

;// CONCATENATED MODULE: ./src/cli/validate.ts







function validate_validate(given, options) {
    const path = planPath(given);
    return withSession((0,external_node_path_.dirname)(path), options, async ({ workspace, runner }) => {
        const file = readPlanFile(path, workspace);
        const { name, source } = file;
        const inputs = plan_file_inputsOf(file, workspace);
        const check = (text) => prepare(name, text, workspace, { runner, inputs, purpose: 'validate' });
        const first = await check(source);
        const fixed = options.fix ? await withFixes(first, check) : { prepared: first, applied: [] };
        let { prepared } = fixed;
        const changes = fixed.applied.map((title) => `Fixed: ${title}.`);
        const pins = options.pin && prepared.plan ? pinEdits(prepared.source, prepared) : [];
        if (pins.length > 0)
            prepared = await check({ ...source, text: (0,diagnostic/* applyEdits */.ct)(prepared.source.text, pins) });
        if (options.pin)
            changes.push(pins.length > 0 ? "Declared the inputs' columns." : 'There is no column to declare.');
        if (prepared.plan && prepared.source.text !== source.text)
            (0,external_node_fs_.writeFileSync)(path, prepared.source.text);
        const steps = [...prepared.shapes].map(([id, { columns, openSince }]) => ({
            id,
            columns: [...columns].map(([column, { type }]) => ({ name: column, type })),
            complete: openSince === undefined,
        }));
        const outcome = diagnosed(prepared, `${source.file} is valid.`, { applied: fixed.applied, steps });
        return { ...outcome, text: [...changes, outcome.text].join('\n') };
    });
}

;// CONCATENATED MODULE: ./src/cli/commands.ts









/***/ }),

/***/ 578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Input past one of these is refused before any work is spent on it. */
const LIMITS = {
    planBytes: 512 * 1024,
    steps: 2000,
    nesting: 32,
    retries: 10,
    /** After YAML aliases are expanded. */
    values: 100_000,
    expressionCharacters: 20_000,
    expressionNesting: 100,
    queryCharacters: 50_000,
};


/***/ }),

/***/ 9686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   JB: () => (/* binding */ isVague),
/* harmony export */   bu: () => (/* binding */ declared),
/* harmony export */   cJ: () => (/* binding */ commonType),
/* harmony export */   go: () => (/* binding */ typeName),
/* harmony export */   kf: () => (/* binding */ isNumeric),
/* harmony export */   t_: () => (/* binding */ isMoment)
/* harmony export */ });
const UNKNOWN = { type: 'any' };
const NUMERIC = ['int', 'float', 'decimal'];
const isNumeric = ({ type }) => NUMERIC.includes(type);
const isMoment = ({ type }) => type === 'date' || type === 'datetime';
const isVague = ({ type }) => type === 'any' || type === 'blank';
/** The type of a name such as `int` or `decimal(2)`. */
function declared(name) {
    const [type, places] = name.split(/[()]/);
    return places ? { type, places: Number(places) } : { type };
}
function typeName({ type, places }) {
    return places === undefined ? type : `${type}(${places})`;
}
function commonNumber(all) {
    if (all.some(({ type, isLoose }) => type === 'float' && !isLoose))
        return { type: 'float' };
    const isLoose = all.some((one) => one.isLoose) || undefined;
    const places = all.filter(({ type }) => type === 'decimal').map((one) => one.places ?? NaN);
    if (places.length === 0)
        return { type: all.some(({ type }) => type === 'float') ? 'float' : 'int', isLoose };
    return { type: 'decimal', isLoose, places: places.some(Number.isNaN) ? undefined : Math.max(...places) };
}
/** The type that holds all of these. Undefined if there is none. */
function commonType(all) {
    const known = all.filter((one) => !isVague(one));
    const [first = { type: 'blank' }] = known;
    const isOfOneKind = known.every(({ type }) => type === first.type);
    if (!isOfOneKind && !known.every(isNumeric) && !known.every(isMoment))
        return undefined;
    if (all.some(({ type }) => type === 'any'))
        return all.find(({ isUnseen }) => isUnseen) ?? UNKNOWN;
    if (isNumeric(first))
        return commonNumber(known);
    if (!isOfOneKind || first.type === 'datetime')
        return {
            type: 'datetime',
            isZoned: isOfOneKind && known.every((one) => one.isZoned === first.isZoned) && first.isZoned,
        };
    return { type: first.type, item: first.item, fields: first.fields, isFound: first.isFound };
}


/***/ }),

/***/ 5066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ DEEPEST),
/* harmony export */   f_: () => (/* binding */ isTooDeep),
/* harmony export */   iL: () => (/* binding */ inDoubleQuotes)
/* harmony export */ });
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(578);

const inDoubleQuotes = (name) => `"${name.replaceAll('"', '""')}"`;
const DEEPEST = 4 * _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expressionNesting;
/** Goes level by level, since a tree that is too deep cannot be walked by recursion. */
function isTooDeep(root, childrenOf) {
    let level = childrenOf(root);
    for (let depth = 0; depth < DEEPEST && level.length > 0; depth += 1)
        level = level.flatMap(childrenOf);
    return level.length > 0;
}


/***/ }),

/***/ 6260:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// `require` loads the parser at its first use, which a plan of built-in nodes never comes to.
// eslint-disable-next-line @typescript-eslint/no-require-imports, no-undef
exports.O = () => (__webpack_require__(6031)/* .parser */ .K);


/***/ })

};
