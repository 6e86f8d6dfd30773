export const id = 687;
export const ids = [687];
export const modules = {

/***/ 6687:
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
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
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
/** The step that writes a file, or a table inside one, as in report.xlsx/Sheet1.csv. */
function writerOf(path, steps, variables, given) {
    return steps.findLast((step) => {
        if (step.declaration.effect !== 'write')
            return false;
        const [file = 'postgres'] = ['output', 'database']
            .flatMap((role) => argumentsWithRole(step, role))
            .map((argument) => normalPath(filledIn(argument, variables, given)));
        const part = textArgument(step, 'table_name') ?? textArgument(step, 'sheet');
        const name = part ? filledIn(part, variables, given) : step.declaration.parameters.sheet?.default;
        return path === file || path === `${file}/${name}.csv`;
    });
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

;// CONCATENATED MODULE: ./src/validate/context.ts

function stepName({ id, node }) {
    return id === node ? (0,wording/* quote */.hD)(id) : `${(0,wording/* quote */.hD)(id)} (${node})`;
}
/** The place in the file of each character of a string that is not white space, through quotes, escapes and folds. */
function visibleCharacters(source, { at }) {
    const raw = source.text.slice(at.start, at.end);
    const units = raw[0] === '"' ? /\\u.{4}|\\[^]|[^\s"]/g : raw[0] === "'" ? /(?<!^)''(?!$)|[^\s']/g : /^[|>].*|\S/g;
    return [...raw.matchAll(units)]
        .filter(([unit], index) => !/^\\[\snrtf]$/.test(unit) && !(index === 0 && /^[|>]/.test(raw)))
        .map(({ 0: unit, index }) => ({ start: at.start + index, end: at.start + index + unit.length }));
}
/** Where a part of a string is in the file, if that can be told. */
function exactSpan(source, string, part) {
    const places = visibleCharacters(source, string);
    const before = (offset) => string.text.slice(0, offset).replace(/\s/g, '').length;
    if (places.length !== before(Infinity) || places.length === 0)
        return undefined;
    const first = places[Math.min(before(part.start), places.length - 1)];
    return { start: first.start, end: (places[before(part.end) - 1] ?? first).end };
}
function spanWithin(source, string, part) {
    return exactSpan(source, string, part) ?? string.at;
}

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
const NO_DATABASE = "The plan uses PostgreSQL, and the gate never touches the plan's own database. Name a server for fixtures with PLANGATE_FIXTURE_DATABASE_URL, or the Action's `fixture-database-url`.";
const IMPORTS_OUTSIDE = /^from support\.web import (\([^)]*|.*)\boutside\b/m;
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
/** Why the plan's own nodes keep it from running here. */
function refusal({ steps }, needsOutside) {
    const unrecorded = steps.find(({ declaration: { own, effect } }) => own && (effect === 'network' || effect === 'model') && !IMPORTS_OUTSIDE.test(own.code));
    if (unrecorded)
        return `The node ${unrecorded.node} would really go out, so the case was not run. Make its requests through \`outside\` from support.web, then run \`plangate build --record\`.`;
    const untrusted = steps.find(({ declaration }) => declaration.isUntrusted);
    return untrusted && needsOutside
        ? `The node ${untrusted.node} runs in the sandbox until it is on the base branch, and the sandbox has no PostgreSQL and no network. Merge the node first, with a pipeline that tries it on files.`
        : undefined;
}
/** Runs a compiled plan on one case. Gives a sentence instead when the run had to be stopped. */
async function execute(runner, { plan, program, script }, fixture, wishes = {}) {
    const { requests, failures, timeout_seconds: timeout, success_criteria: criteria } = fixture.settings;
    const usesPostgres = plan.steps.some((step) => argumentsWithRole(step, 'connection').length > 0);
    const database = usesPostgres ? runner.environment.env.PLANGATE_FIXTURE_DATABASE_URL : undefined;
    if (usesPostgres && !database)
        return NO_DATABASE;
    const isLive = !!wishes.live && plan.steps.flatMap(permissionsOf).some((need) => need !== 'code');
    const refused = refusal(plan, usesPostgres || isLive);
    if (refused)
        return refused;
    const isUntrusted = script !== undefined || plan.steps.some(({ declaration }) => declaration.isUntrusted);
    const hasWorkbooks = program.packages.flat().some((pin) => pin.startsWith('xlsxwriter==')) ||
        [...fixture.expected.keys()].some((name) => /\.xlsx$/i.test(name));
    const env = {
        ...caseEnvironment(plan, fixture),
        ...(wishes.live && !isUntrusted && liveEnvironment(plan, runner.environment.env)),
    };
    const { result, stopped } = await runner.run({
        kind: 'run',
        timeout,
        packages: [...program.packages, ...(hasWorkbooks ? [(0,package_files/* pinsOf */.cz)('python_calamine')] : [])],
        inputs: fixture.inputs,
        statements: program.statements,
        script,
        isUntrusted,
        isOffline: !isLive && !isUntrusted && plan.steps.some(({ declaration }) => declaration.own),
        isPlain: isPlain(plan) && !usesPostgres && script === undefined && Object.keys(env).length === 0,
        env,
        failures,
        requests,
        responders: plan.steps.filter(({ declaration }) => declaration.name === 'Respond').map(({ id }) => id),
        endings: plan.endings.map(({ action }) => action),
        database,
        expected: [...fixture.expected],
        examined: criteria.flatMap((criterion) => ('path' in criterion ? [normalPath(criterion.path)] : [])),
        ...wishes,
    });
    // Code in the sandbox can write its own answer, and outputs may be recorded under the names that it gives.
    if (isUntrusted && result?.outputs.some(([name]) => leavesFolder(name)))
        return 'The run names an output outside its folder.';
    return result ? { ...result, outputs: new Map(result.outputs), expected: new Map(result.expected) } : stopped;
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

;// CONCATENATED MODULE: ./src/plan/plan.ts
const VARIABLE_TYPES = ['str', 'int', 'float', 'bool', 'date'];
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
    if (depth > LIMITS.nesting)
        throw pastLimit(LIMITS.nesting, 'nested level', at);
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
        if (++lexemes > 2 * LIMITS.values)
            throw pastLimit(LIMITS.values, 'value', at);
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
        if (++values > LIMITS.values)
            throw pastLimit(LIMITS.values, 'value', at);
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
        if (characters > LIMITS.planBytes)
            throw pastLimit(LIMITS.planBytes, 'byte', at);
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







function checkText(text, mostBytes = LIMITS.planBytes) {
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
/** Declares in each reader the columns that it was seen to give. One with no value in any fixture has no type to declare. */
function pinEdits(source, { steps, shapes }) {
    const editor = new Editor(source);
    const { tree } = syntaxOf(source.file) === 'ltp' ? { tree: undefined } : parseDocument(source);
    const maps = new Map((tree ? mapsIn(tree) : []).map((map) => [map.at.start, map]));
    const edits = steps.flatMap((step) => {
        if (step.declaration.columns !== 'file' || step.type !== 'DataFrame')
            return [];
        const stated = step.params.find(({ key }) => key === 'columns')?.value;
        const entries = [...shapes.get(step.id).columns]
            .filter(([name, { type }]) => !field(stated, name) && COLUMN_TYPES.some((known) => known === type))
            .map(([name, { type }]) => [name, editor.word(type)]);
        if (entries.length === 0)
            return [];
        if (stated?.kind === 'map')
            return [editor.insertAfter(stated, -1, ...entries.map(([name, type]) => `${editor.word(name)}: ${type}`))];
        if (stated)
            return [{ ...stated.at, text: editor.map(entries) }];
        const params = maps.get(step.paramsAt.start);
        const end = Math.max(...step.params.map(({ value }) => value.at.end));
        if (!params)
            return [
                {
                    start: end,
                    end,
                    text: `${source.text[step.paramsAt.end - 1] === ')' ? ',' : ''} columns=${editor.map(entries)}`,
                },
            ];
        return [editor.insertAfter(params, -1, `${editor.word('columns')}:${editor.nestedMap(params, entries)}`)];
    });
    // Steps that share their parameters through a YAML alias share the edit.
    return [...new Map(edits.map((edit) => [edit.start, edit])).values()];
}

// EXTERNAL MODULE: ./src/plan/digest.ts
var digest = __webpack_require__(1147);
// EXTERNAL MODULE: ./src/run/sandbox.ts
var sandbox = __webpack_require__(570);
;// CONCATENATED MODULE: ./src/run/inspect.ts





const HEAD_ROWS = 12;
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
function readerOf({ declaration, args, sound, inputs }, variables, given) {
    const value = (argument) => plain(argument, (template) => filledIn(template, variables, given));
    const isVague = [...args.values()].some((argument) => JSON.stringify(value(argument) ?? '').includes('${'));
    if (declaration.own || !sound || isVague)
        return undefined;
    if (args.has('db_path'))
        return { node: 'sqlite', parameters: { db_path: value(args.get('db_path')) } };
    if (declaration.columns !== 'file' || inputs.length > 0)
        return undefined;
    return {
        node: declaration.function,
        parameters: Object.fromEntries([...args].map(([name, argument]) => [name, value(argument)])),
    };
}
async function read(runner, readers, fixture, headRows = 0) {
    const packages = readers.some(({ node }) => node === 'excel_parser') ? [(0,package_files/* pinsOf */.cz)('python_calamine')] : [];
    const where = typeof fixture === 'string'
        ? { inputs: new Map(), place: fixture, timeout: 600 }
        : { inputs: fixture.inputs, timeout: Math.max(fixture.settings.timeout_seconds, CASE_DEFAULTS.timeout_seconds) };
    const { result, stopped } = await runner.run({ kind: 'inspect', packages, readers, headRows, ...where });
    return result ?? readers.map(() => ({ error: stopped }));
}
const READERS = [
    [/\.(csv|tsv|txt)$/i, 'csv_parser'],
    [/\.(jsonl?|ndjson)$/i, 'json_parser'],
    [/\.(xlsx?|ods)$/i, 'excel_parser'],
    [/\.parquet$/i, 'parquet_parser'],
    [/\.(db|sqlite3?)(\.sql)?$/i, 'sqlite'],
];
/** A case's files as their readers see them with no parameters, for the planner, which has no plan yet. */
async function readFiles(runner, fixture, most) {
    const files = [...fixture.inputs.keys()].slice(0, most).flatMap((file) => {
        const [node, name] = [READERS.find(([pattern]) => pattern.test(file))?.[1], file.replace(/\.sql$/, '')];
        return node ? [{ name, node, parameters: node === 'sqlite' ? { db_path: name } : { file_path: name } }] : [];
    });
    const readings = files.length > 0
        ? await read(runner, files.map(({ node, parameters }) => ({ node, parameters })), fixture, HEAD_ROWS)
        : [];
    return new Map(files.map(({ name }, index) => [name, readings[index]]));
}
async function sampleOf(runner, steps, variables, fixture) {
    const { variables: given, success_criteria: criteria } = typeof fixture === 'string' ? CASE_DEFAULTS : fixture.settings;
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
        return reader && !isAbsent ? [{ id: step.id, reader }] : [];
    });
    if (wanted.length > 0) {
        const readers = wanted.map(({ reader }) => reader);
        const content = typeof fixture === 'string'
            ? fixture
            : [...fixture.inputs].map(([name, place]) => [name, (0,digest/* digest */.br)((0,external_node_fs_.readFileSync)(place))]);
        const key = JSON.stringify([readers, content]);
        const known = remembered.get(runner) ?? remembered.set(runner, new Map()).get(runner);
        if (!known.has(key))
            known.set(key, read(runner, readers, fixture));
        (await known.get(key)).forEach((reading, index) => readings.set(wanted[index].id, reading));
    }
    const expects = criteria.flatMap((criterion) => ('column' in criterion ? [criterion] : []));
    return { name: typeof fixture === 'string' ? undefined : fixture.name, readings, variables: given, expects };
}
/** Has the plan's real readers look at its inputs. A case that is meant to fail says nothing of what is usual. */
function inspect(runner, steps, variables, inputs) {
    const fixtures = typeof inputs === 'string' ? [inputs] : inputs.filter(({ settings }) => settings.error === undefined);
    return Promise.all(fixtures.map((fixture) => sampleOf(runner, steps, variables, fixture)));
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
        `Conditions and formulas read like pandas query: and, or, not, in, ==, <, + - * /, 'text', \`name with spaces\`. Functions: ${[...registry.functions().values()].map(describeFunction).join(' ')}`,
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
function readNode(item, faults) {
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
        this.byPosition = items.map((item) => readNode(item, faults));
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
function asText(tree) {
    return tree.kind === 'scalar' ? tree : { kind: 'scalar', value: jsonOf(tree), text: jsonOf(tree), at: tree.at };
}
/** What a plan has besides its steps, which is the same in every syntax. */
function readHeader(tree, faults) {
    const glue = field(tree, 'glue_code');
    return {
        variables: readVariables(field(tree, 'variables'), faults),
        flags: shape_itemsOf(field(tree, 'flags'), '`flags`', faults).map(asText),
        glueCode: glue && !isNull(glue) && asText(glue).text.trim() ? asText(glue) : undefined,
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
// @generated by Peggy 5.0.6.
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

    function literalEscape(s) {
      return unicodeEscape(s
        .replace(/\\/g, "\\\\")
        .replace(/"/g,  "\\\"")
        .replace(/\0/g, "\\0")
        .replace(/\t/g, "\\t")
        .replace(/\n/g, "\\n")
        .replace(/\r/g, "\\r")
        .replace(/[\x00-\x0F]/g,          ch => "\\x0" + hex(ch))
        .replace(/[\x10-\x1F\x7F-\x9F]/g, ch => "\\x"  + hex(ch)));
    }

    function classEscape(s) {
      return unicodeEscape(s
        .replace(/\\/g, "\\\\")
        .replace(/\]/g, "\\]")
        .replace(/\^/g, "\\^")
        .replace(/-/g,  "\\-")
        .replace(/\0/g, "\\0")
        .replace(/\t/g, "\\t")
        .replace(/\n/g, "\\n")
        .replace(/\r/g, "\\r")
        .replace(/[\x00-\x0F]/g,          ch => "\\x0" + hex(ch))
        .replace(/[\x10-\x1F\x7F-\x9F]/g, ch => "\\x"  + hex(ch)));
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

  const peg$r0 = /^[A-Za-z0-9_]/;
  const peg$r1 = /^[ \t]/;
  const peg$r2 = /^[<>]/;
  const peg$r3 = /^[0-9]/;
  const peg$r4 = /^[^"\\\n]/;
  const peg$r5 = /^[^'\\\n]/;
  const peg$r6 = /^[0-9a-fA-F]/;
  const peg$r7 = /^[1-9]/;
  const peg$r8 = /^[eE]/;
  const peg$r9 = /^[\-+]/;
  const peg$r10 = /^[A-Za-z_]/;
  const peg$r11 = /^[ \t\r\n\uFEFF]/;
  const peg$r12 = /^[^\n]/;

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
    s1 = peg$currPos;
    s2 = peg$parseStatement();
    if (s2 !== peg$FAILED) {
      s3 = peg$parse_();
      s1 = s2;
    } else {
      peg$currPos = s1;
      s1 = peg$FAILED;
    }
    while (s1 !== peg$FAILED) {
      s0.push(s1);
      s1 = peg$currPos;
      s2 = peg$parseStatement();
      if (s2 !== peg$FAILED) {
        s3 = peg$parse_();
        s1 = s2;
      } else {
        peg$currPos = s1;
        s1 = peg$FAILED;
      }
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
      s4 = input.charAt(peg$currPos);
      if (peg$r0.test(s4)) {
        peg$currPos++;
      } else {
        s4 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e20); }
      }
      if (s4 !== peg$FAILED) {
        while (s4 !== peg$FAILED) {
          s3.push(s4);
          s4 = input.charAt(peg$currPos);
          if (peg$r0.test(s4)) {
            peg$currPos++;
          } else {
            s4 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e20); }
          }
        }
      } else {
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
      s2 = peg$currPos;
      s3 = [];
      s4 = input.charAt(peg$currPos);
      if (peg$r1.test(s4)) {
        peg$currPos++;
      } else {
        s4 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e26); }
      }
      if (s4 !== peg$FAILED) {
        while (s4 !== peg$FAILED) {
          s3.push(s4);
          s4 = input.charAt(peg$currPos);
          if (peg$r1.test(s4)) {
            peg$currPos++;
          } else {
            s4 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e26); }
          }
        }
      } else {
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
      while (s2 !== peg$FAILED) {
        s1.push(s2);
        s2 = peg$currPos;
        s3 = [];
        s4 = input.charAt(peg$currPos);
        if (peg$r1.test(s4)) {
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e26); }
        }
        if (s4 !== peg$FAILED) {
          while (s4 !== peg$FAILED) {
            s3.push(s4);
            s4 = input.charAt(peg$currPos);
            if (peg$r1.test(s4)) {
              peg$currPos++;
            } else {
              s4 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e26); }
            }
          }
        } else {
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
      while (s3 !== peg$FAILED) {
        s2.push(s3);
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
      while (s3 !== peg$FAILED) {
        s2.push(s3);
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
            if (peg$r2.test(s0)) {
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
          s8 = input.charAt(peg$currPos);
          if (peg$r3.test(s8)) {
            peg$currPos++;
          } else {
            s8 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e48); }
          }
          if (s8 !== peg$FAILED) {
            while (s8 !== peg$FAILED) {
              s7.push(s8);
              s8 = input.charAt(peg$currPos);
              if (peg$r3.test(s8)) {
                peg$currPos++;
              } else {
                s8 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e48); }
              }
            }
          } else {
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
      while (s4 !== peg$FAILED) {
        s3.push(s4);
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
            s8 = input.charAt(peg$currPos);
            if (peg$r3.test(s8)) {
              peg$currPos++;
            } else {
              s8 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e48); }
            }
            if (s8 !== peg$FAILED) {
              while (s8 !== peg$FAILED) {
                s7.push(s8);
                s8 = input.charAt(peg$currPos);
                if (peg$r3.test(s8)) {
                  peg$currPos++;
                } else {
                  s8 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e48); }
                }
              }
            } else {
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
      while (s4 !== peg$FAILED) {
        s3.push(s4);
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
        s3 = peg$currPos;
        s4 = [];
        s5 = input.charAt(peg$currPos);
        if (peg$r4.test(s5)) {
          peg$currPos++;
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e55); }
        }
        if (s5 !== peg$FAILED) {
          while (s5 !== peg$FAILED) {
            s4.push(s5);
            s5 = input.charAt(peg$currPos);
            if (peg$r4.test(s5)) {
              peg$currPos++;
            } else {
              s5 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e55); }
            }
          }
        } else {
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
        while (s3 !== peg$FAILED) {
          s2.push(s3);
          s3 = peg$currPos;
          s4 = [];
          s5 = input.charAt(peg$currPos);
          if (peg$r4.test(s5)) {
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e55); }
          }
          if (s5 !== peg$FAILED) {
            while (s5 !== peg$FAILED) {
              s4.push(s5);
              s5 = input.charAt(peg$currPos);
              if (peg$r4.test(s5)) {
                peg$currPos++;
              } else {
                s5 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e55); }
              }
            }
          } else {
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
          s3 = peg$currPos;
          s4 = [];
          s5 = input.charAt(peg$currPos);
          if (peg$r5.test(s5)) {
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e57); }
          }
          if (s5 !== peg$FAILED) {
            while (s5 !== peg$FAILED) {
              s4.push(s5);
              s5 = input.charAt(peg$currPos);
              if (peg$r5.test(s5)) {
                peg$currPos++;
              } else {
                s5 = peg$FAILED;
                if (peg$silentFails === 0) { peg$fail(peg$e57); }
              }
            }
          } else {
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
          while (s3 !== peg$FAILED) {
            s2.push(s3);
            s3 = peg$currPos;
            s4 = [];
            s5 = input.charAt(peg$currPos);
            if (peg$r5.test(s5)) {
              peg$currPos++;
            } else {
              s5 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e57); }
            }
            if (s5 !== peg$FAILED) {
              while (s5 !== peg$FAILED) {
                s4.push(s5);
                s5 = input.charAt(peg$currPos);
                if (peg$r5.test(s5)) {
                  peg$currPos++;
                } else {
                  s5 = peg$FAILED;
                  if (peg$silentFails === 0) { peg$fail(peg$e57); }
                }
              }
            } else {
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
      if (peg$r6.test(s5)) {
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
          if (peg$r6.test(s5)) {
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
      if (peg$r7.test(s3)) {
        peg$currPos++;
      } else {
        s3 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e62); }
      }
      if (s3 !== peg$FAILED) {
        s4 = [];
        s5 = input.charAt(peg$currPos);
        if (peg$r3.test(s5)) {
          peg$currPos++;
        } else {
          s5 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e48); }
        }
        while (s5 !== peg$FAILED) {
          s4.push(s5);
          s5 = input.charAt(peg$currPos);
          if (peg$r3.test(s5)) {
            peg$currPos++;
          } else {
            s5 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e48); }
          }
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
        s6 = input.charAt(peg$currPos);
        if (peg$r3.test(s6)) {
          peg$currPos++;
        } else {
          s6 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e48); }
        }
        if (s6 !== peg$FAILED) {
          while (s6 !== peg$FAILED) {
            s5.push(s6);
            s6 = input.charAt(peg$currPos);
            if (peg$r3.test(s6)) {
              peg$currPos++;
            } else {
              s6 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e48); }
            }
          }
        } else {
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
      if (peg$r8.test(s5)) {
        peg$currPos++;
      } else {
        s5 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e63); }
      }
      if (s5 !== peg$FAILED) {
        s6 = input.charAt(peg$currPos);
        if (peg$r9.test(s6)) {
          peg$currPos++;
        } else {
          s6 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e64); }
        }
        if (s6 === peg$FAILED) {
          s6 = null;
        }
        s7 = [];
        s8 = input.charAt(peg$currPos);
        if (peg$r3.test(s8)) {
          peg$currPos++;
        } else {
          s8 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e48); }
        }
        if (s8 !== peg$FAILED) {
          while (s8 !== peg$FAILED) {
            s7.push(s8);
            s8 = input.charAt(peg$currPos);
            if (peg$r3.test(s8)) {
              peg$currPos++;
            } else {
              s8 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e48); }
            }
          }
        } else {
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
    if (peg$r10.test(s2)) {
      peg$currPos++;
    } else {
      s2 = peg$FAILED;
      if (peg$silentFails === 0) { peg$fail(peg$e65); }
    }
    if (s2 !== peg$FAILED) {
      s3 = [];
      s4 = input.charAt(peg$currPos);
      if (peg$r0.test(s4)) {
        peg$currPos++;
      } else {
        s4 = peg$FAILED;
        if (peg$silentFails === 0) { peg$fail(peg$e20); }
      }
      while (s4 !== peg$FAILED) {
        s3.push(s4);
        s4 = input.charAt(peg$currPos);
        if (peg$r0.test(s4)) {
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e20); }
        }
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
    if (peg$r0.test(s1)) {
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
    s1 = input.charAt(peg$currPos);
    if (peg$r11.test(s1)) {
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
        s4 = input.charAt(peg$currPos);
        if (peg$r12.test(s4)) {
          peg$currPos++;
        } else {
          s4 = peg$FAILED;
          if (peg$silentFails === 0) { peg$fail(peg$e68); }
        }
        while (s4 !== peg$FAILED) {
          s3.push(s4);
          s4 = input.charAt(peg$currPos);
          if (peg$r12.test(s4)) {
            peg$currPos++;
          } else {
            s4 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e68); }
          }
        }
        s2 = [s2, s3];
        s1 = s2;
      } else {
        peg$currPos = s1;
        s1 = peg$FAILED;
      }
    }
    while (s1 !== peg$FAILED) {
      s0.push(s1);
      s1 = input.charAt(peg$currPos);
      if (peg$r11.test(s1)) {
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
          s4 = input.charAt(peg$currPos);
          if (peg$r12.test(s4)) {
            peg$currPos++;
          } else {
            s4 = peg$FAILED;
            if (peg$silentFails === 0) { peg$fail(peg$e68); }
          }
          while (s4 !== peg$FAILED) {
            s3.push(s4);
            s4 = input.charAt(peg$currPos);
            if (peg$r12.test(s4)) {
              peg$currPos++;
            } else {
              s4 = peg$FAILED;
              if (peg$silentFails === 0) { peg$fail(peg$e68); }
            }
          }
          s2 = [s2, s3];
          s1 = s2;
        } else {
          peg$currPos = s1;
          s1 = peg$FAILED;
        }
      }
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
            throw pastLimit(LIMITS.nesting, 'nested level', diagnostic/* FILE_START */.WS);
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
        if (retries && !(Number.isInteger(amount) && amount >= 1 && amount <= LIMITS.retries)) {
            this.faults.push({
                code: 'FLOW_INVALID',
                message: `@RETRY takes a whole number from 1 to ${LIMITS.retries}.`,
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
            if (this.ids.size === LIMITS.steps)
                throw pastLimit(LIMITS.steps, 'step', at);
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
    if (items.length > LIMITS.steps)
        return { faults: [pastLimit(LIMITS.steps, 'step', items[LIMITS.steps].at).fault] };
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
function read_declaration_readNode(name, file, own) {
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
        columns: file.columns ?? (file.adds ? 'same' : 'unknown'),
        adds: file.adds ?? {},
        example: file.example,
        own: own && { code: own.code, requirements: file.requirements ?? [] },
        isUntrusted: own?.isUntrusted,
    };
}
/** `name: type`, with `?` when optional, `...` when repeated, and `=` before a constant's type or `a|b` choices. */
function readParameter(text) {
    const [, name = '', mark = '', constant, type = ''] = /^(\w+)(\??(?:\.\.\.)?): (=)?(.+)$/.exec(text) ?? [];
    const choices = type.includes('|') ? type.split('|') : undefined;
    return {
        name,
        type: choices ? 'text' : type,
        choices,
        constant: !!constant,
        optional: mark.startsWith('?'),
        repeated: mark.endsWith('...'),
    };
}
function readFunctions(file) {
    const functions = new Map();
    for (const [group, members] of Object.entries(file)) {
        const scope = group === 'aggregate' || group === 'window' ? group : 'row';
        for (const [signature, [about, ...example]] of Object.entries(members)) {
            const [, name = '', parameters, gives = ''] = /^(\w+)\((.*)\) -> (.+)$/.exec(signature) ?? [];
            const declared = parameters ? parameters.split(', ').map(readParameter) : [];
            functions.set(name, { name, group, scope, parameters: declared, gives, about, example });
        }
    }
    return functions;
}

;// CONCATENATED MODULE: ./src/plan/layout.ts
function prefixed(prefix, code) {
    return typeof code === 'string' ? prefix + code : { ...code, open: prefix + code.open };
}
function flat(code) {
    return typeof code === 'string' ? code : code.open + code.items.map(flat).join(', ') + code.close;
}
function layOut(code, style, margin = '') {
    const line = margin + flat(code);
    if (typeof code === 'string' || code.items.length === 0 || line.length < style.width)
        return line;
    const items = code.items.map((item) => layOut(item, style, margin + style.indent)).join(',\n');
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
function literal(text) {
    const quoted = JSON.stringify(text);
    return /\$[A-Za-z_]/.test(text)
        ? `'${quoted.slice(1, -1).replace(/\\.|'/g, (sign) => (sign === "'" ? "\\'" : sign))}'`
        : quoted;
}
const word = (text) => (/^[A-Za-z_]\w*$/.test(text) ? text : literal(text));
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
        return literal(tree.text);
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
    const declaration = read_declaration_readNode(name, file, { code: template, isUntrusted: true });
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

;// CONCATENATED MODULE: ./src/compile/python-module.ts
const STRING_OR_COMMENT = /#.*|(?<!\w)([rbf]{0,2})("""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')/gi;
/** The text with the words of strings and comments blanked out, but for the code inside f-strings. */
function codeOnly(text) {
    return text.replace(STRING_OR_COMMENT, (whole, prefix) => {
        if (prefix === undefined)
            return '#'.padEnd(whole.length);
        const kept = /f/i.test(prefix)
            ? whole.replace(/\{[^{}\n]*\}|[^]/g, (part) => (part.length > 1 ? part : ' '))
            : ' '.repeat(whole.length);
        return `"${kept.slice(1)}`;
    });
}
function readImports(code) {
    const [, from, names = ''] = /^(?:from (\S+) )?import ([^]*)/.exec(code) ?? [];
    return names
        .replace(/[()#\\]/g, '')
        .split(',')
        .flatMap((item) => {
        const [name, alias] = item.trim().split(/\s+as\s+/);
        if (!name)
            return [];
        return [[alias ?? name.split('.')[0], from ? { module: from, member: name, alias } : { module: name, alias }]];
    });
}
/** Cuts a template at its top-level statements, so that app.py takes each verbatim and only if it needs it. */
function readModule(text) {
    const code = codeOnly(text);
    const blocks = [];
    const imports = new Map();
    const statement = /(?:^[#@].*\n)*^[^\s#@].*(?:\n(?:\n|#.*\n)*(?:[ \t)\]}]|(?:else|elif|except|finally)\b).*)*/gm;
    for (const { 0: body, index } of code.matchAll(statement)) {
        const bare = body.replace(/^[#@].*\n/gm, '');
        if (bare.startsWith('"') || bare.startsWith('from __future__') || bare.startsWith('if __name__'))
            continue;
        if (/^(from|import) /.test(bare)) {
            for (const [name, one] of readImports(bare))
                imports.set(name, [...(imports.get(name) ?? []), one]);
            continue;
        }
        const [, defined, assigned] = /^(?:(?:async )?def|class) (\w+)|^(\w+) ?[:=]/.exec(bare) ?? [];
        // Neither an attribute nor a keyword argument is a mention.
        const mentions = [...new Set(body.match(/(?<![\w.])[a-z_]\w*(?![\w]|=[^=])/gi))];
        blocks.push({ text: text.slice(index, index + body.length).trimEnd(), name: defined ?? assigned, mentions });
    }
    const named = new Map();
    for (const block of blocks)
        if (block.name)
            named.set(block.name, [...(named.get(block.name) ?? []), block]);
    return { blocks, named, imports };
}

;// CONCATENATED MODULE: ./src/compile/link.ts

const modules = new Map();
/** Gathers the definitions that a program uses, and those that they use, from the templates. */
class Linker {
    registry;
    ownCode;
    used = new Set();
    outside = new Map();
    roots = new Set();
    found = new Map();
    /** What is wrong with own nodes' templates. The built-in ones are held to the same rules by tests. */
    problems = [];
    owners = new Map([
        ['pipeline', 'app.py'],
        ['main', 'app.py'],
    ]);
    constructor(registry, ownCode) {
        this.registry = registry;
        this.ownCode = ownCode;
    }
    module(name) {
        if (!this.found.has(name)) {
            const text = this.ownCode.get(name) ?? this.registry.template(name);
            if (text !== undefined && !modules.has(text))
                modules.set(text, readModule(text));
            this.found.set(name, text === undefined ? undefined : modules.get(text));
        }
        return this.found.get(name);
    }
    /** All templates share one namespace in app.py. */
    claim(name, owner) {
        const earlier = this.owners.get(name) ?? owner;
        if (earlier !== owner)
            this.problems.push(`${earlier} and ${owner} both define '${name}'; rename it in your own template`);
        this.owners.set(name, owner);
    }
    addImport(name, one) {
        if (!this.module(one.module)) {
            this.claim(name, `an import of ${one.member ?? (one.alias ? one.module : name)}`);
            this.outside.set(`${one.module} ${one.member} ${one.alias}`, one);
        }
        else if (one.member && !one.alias)
            this.add(one.module, one.member);
        else
            this.problems.push(`import from ${one.module} by name, as in 'from ${one.module} import x'`);
    }
    add(moduleName, name) {
        const module = this.module(moduleName);
        const named = module.named.get(name) ?? [];
        if (named.length === 0)
            this.problems.push(`${moduleName} does not define '${name}'`);
        // An own template is taken whole, since its other statements may matter.
        for (const block of this.ownCode.has(moduleName) ? module.blocks : named) {
            if (this.used.has(block))
                continue;
            this.used.add(block);
            if (block.name)
                this.claim(block.name, moduleName);
            for (const mention of block.mentions) {
                if (module.named.has(mention))
                    this.add(moduleName, mention);
                else
                    module.imports.get(mention)?.forEach((one) => this.addImport(mention, one));
            }
        }
    }
    use = (moduleName, name) => {
        this.roots.add(moduleName);
        this.add(moduleName, name);
        return name;
    };
    imports() {
        return [...this.outside.values()];
    }
    /** Each module after those that it imports, and otherwise by name, so that a new step moves nothing. */
    definitions() {
        const seen = new Set();
        const inOrder = (name) => {
            const module = seen.has(name) ? undefined : this.module(name);
            seen.add(name);
            if (!module)
                return [];
            const before = [...module.imports.values()].flat().flatMap((one) => inOrder(one.module));
            return [...before, ...module.blocks.filter((block) => this.used.has(block)).map(({ text }) => text)];
        };
        return [...this.roots].sort().flatMap(inOrder);
    }
}

;// CONCATENATED MODULE: ./src/compile/print-imports.ts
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



const indented = (lines) => (lines.length > 0 ? lines : ['pass']).map((line) => line.replace(/^/gm, python_STYLE.indent));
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
            const otherwise = statement.otherwise.length > 0 ? ['else:', ...indented(block(statement.otherwise))] : [];
            return [
                `if ${flow('branch')}(${pyString(id)}, lambda: ${condition(statement.condition)}):`,
                ...indented(block(statement.then)),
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
            ...indented([work(statement)]),
            `except ${printer.use('support.errors', 'PipelineError')} as failure:`,
            ...indented(handling),
        ];
    }
    function block(all) {
        const pending = new Set();
        const lines = [];
        let isOpen = false;
        for (const statement of all) {
            if (pending.delete(statement.id)) {
                lines.push(`if goto == ${pyString(statement.id)}:`, ...indented(['goto = None']));
                isOpen = false;
            }
            if (pending.size > 0 && !isOpen)
                lines.push('if goto is None:');
            lines.push(...(pending.size > 0 ? indented(print(statement)) : print(statement)));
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

;// CONCATENATED MODULE: ./src/expression/check-calls.ts


function signature({ name, parameters }) {
    const shown = parameters.map((one) => (one.repeated ? `${one.name}…` : one.name).replace(/.+/, one.optional ? '[$&]' : '$&'));
    return `${name}(${shown.join(', ')})`;
}
function parameterAt({ parameters }, index) {
    return parameters[index] ?? (parameters.at(-1)?.repeated ? parameters.at(-1) : undefined);
}
/** Patterns run on Rust's regex engine, whose time is linear because it has no look-around or back-references. */
function patternProblem(pattern) {
    if (/(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9])/.test(pattern))
        return 'has a look-around or a back-reference, which patterns do not have';
    try {
        new RegExp(pattern
            .replace(/\(\?[imsxU-]+\)/g, '')
            .replace(/\(\?([imsxU-]+):/g, '(?:')
            .replaceAll('(?P<', '(?<'));
        return undefined;
    }
    catch {
        return 'is not a valid pattern';
    }
}
function constantProblem(argument, { type, choices }) {
    if (type === 'int')
        return argument.kind === 'number' && /^-?\d{1,9}$/.test(argument.digits)
            ? undefined
            : 'must be a whole number, written out';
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
function checkCalls(root, role, registry) {
    const problems = [];
    function visit(expression, inAggregate) {
        const { at } = expression;
        const declaration = expression.kind === 'call' ? registry.functions().get(expression.name) : undefined;
        if (expression.kind === 'call' && !declaration) {
            const hint = (0,wording/* suggest */.ZA)(expression.name, registry.functions().keys()) ?? '`plangate nodes functions` lists them.';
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

;// CONCATENATED MODULE: ./src/compile/print-expression.ts


const ARITHMETIC = {
    '+': 'add',
    '-': 'subtract',
    '*': 'multiply',
    '/': 'divide',
    '//': 'floor_divide',
    '%': 'remainder',
    '**': 'power',
};
/** Each part becomes a call, because the types of undeclared columns are known only when app.py runs. */
function printExpression(root, registry, use, variable) {
    const call = (module, name, ...items) => pyCall(use(`support.${module}`, name), items);
    const lit = (python) => `${use('support.values', 'lit')}(${python})`;
    function printCall({ name, args }) {
        const declaration = registry.functions().get(name);
        const items = args.map((argument, index) => {
            if (!parameterAt(declaration, index).constant)
                return print(argument);
            return argument.kind === 'text' ? pyString(argument.value) : argument.digits;
        });
        return call(`functions.${declaration.group}`, `fn_${name}`, ...items);
    }
    function print(expression) {
        switch (expression.kind) {
            case 'column':
                return `row[${pyString(expression.name)}]`;
            case 'variable':
                return lit(variable(expression.name));
            case 'number':
                return lit(expression.digits);
            case 'text':
                return lit(pyString(expression.value));
            case 'bool':
                return lit(expression.value ? 'True' : 'False');
            case 'blank':
                return lit('None');
            case 'not':
                return call('logic', 'negation', print(expression.operand));
            case 'negate':
                return call('arithmetic', 'negate', print(expression.operand));
            case 'and':
            case 'or':
                return call('logic', expression.kind === 'and' ? 'all_of' : 'any_of', ...expression.operands.map(print));
            case 'compare':
                return call('logic', 'compare', print(expression.left), pyString(expression.operator), print(expression.right));
            case 'arithmetic':
                return call('arithmetic', ARITHMETIC[expression.operator], print(expression.left), print(expression.right));
            case 'in':
                return call('logic', 'is_in', print(expression.operand), ...expression.choices.map(print));
            case 'call':
                return printCall(expression);
        }
    }
    return print(root);
}

;// CONCATENATED MODULE: ./src/compile/print-step.ts




const KEEPS_COLUMNS = ['same', 'assert', 'schema', 'cast'];
function moduleOf({ declaration }) {
    return declaration.own ? `own:${declaration.function}` : declaration.function;
}
/** Prints steps and their values. A variable is always passed as a value, and never pasted into code, SQL or a URL. */
class StepPrinter {
    plan;
    registry;
    use;
    local;
    usesVariables = false;
    constructor(plan, registry, use, 
    /** The Python name of a step's result or a loop's item. */
    local) {
        this.plan = plan;
        this.registry = registry;
        this.use = use;
        this.local = local;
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
                return { open: '[', items: argument.items.map((item) => this.argument(item)), close: ']' };
            case 'map':
                return {
                    open: '{',
                    items: argument.entries.map(({ key, value }) => prefixed(`${pyString(key)}: `, this.argument(value))),
                    close: '}',
                };
            case 'expression':
                return prefixed('lambda row: ', printExpression(argument.expression, this.registry, this.use, (name) => this.variable(name)));
            case 'template':
                return this.template(argument);
        }
    }
    /** A value of a condition, a loop or a message. */
    value(tree) {
        return this.argument(this.plan.values.get(tree));
    }
    /** What a loop over no items gives: the columns that its step declares, or keeps from its input. */
    emptyResult(step) {
        const { declaration, args, inputs } = step;
        const source = textArgument(step, 'source_column');
        const columns = [
            ...entriesOf(args.get(declaration.columns === 'cast' ? 'mapping' : 'columns')).flatMap(({ key, value }) => value.kind === 'scalar' && value.role === 'type' ? [[key, value.text]] : []),
            ...(source && declaration.columns === 'file' ? [[source.text, 'str']] : []),
            ...Object.entries(declaration.adds),
        ];
        const keepsInput = KEEPS_COLUMNS.includes(declaration.columns) && inputs[0];
        if (!keepsInput && columns.length === 0)
            return [];
        const items = columns.map(([name, type]) => `${pyString(name)}: ${pyString(type)}`);
        const like = keepsInput ? [this.local(keepsInput.name)] : [];
        return [
            prefixed('empty=lambda: ', pyCall(this.use('support.flow', 'no_rows'), [{ open: '{', items, close: '}' }, ...like])),
        ];
    }
    /** The call that gives a step's result. `retries` is given for a step that has a failure handler. */
    call(step, retries) {
        const { id, declaration, inputs, args, forEach } = step;
        // With no turn, a loop over tables must still give one.
        const cast = step.cast ?? (forEach && step.type === 'DataFrame' ? 'table' : undefined);
        let node = this.use(moduleOf(step), declaration.function);
        if (declaration.own && declaration.output === 'DataFrame')
            node = `${this.use('support.foreign', 'own_table')}(${node})`;
        // A loop's cast is of the whole list; any other is part of the step, so that its handler covers it.
        if (cast && !forEach)
            node = `${this.use('support.plain', 'casting')}(${node}, ${pyString(cast)})`;
        const items = [
            pyString(id),
            node,
            ...inputs.map(({ name }) => this.local(name)),
            ...[...args].map(([name, argument]) => prefixed(`${name}=`, this.argument(argument))),
        ];
        let call = pyCall(this.use('support.run', 'step'), items);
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
                ...(step.type === 'DataFrame' ? this.emptyResult(step) : []),
            ]);
        return step.type === 'DataFrame' && this.plan.takers.get(id) > 1
            ? pyCall(this.use('support.run', 'shared'), [call])
            : call;
    }
}

;// CONCATENATED MODULE: ./src/compile/print-pipeline.ts




const ENDING_MODULES = { show: 'support.writing', respond: 'respond', serve: 'support.serving' };
const RESERVED = ['row', 'variables', 'exec', 'globals', 'locals', 'goto', 'failure'];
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
function printPipeline(plan, registry, link) {
    // A first printing finds the functions that are called, so that no variable is given the name of one.
    const called = new Set(RESERVED);
    printBody(plan, new StepPrinter(plan, registry, (module, name) => (called.add(name), link(module, name)), (name) => name));
    const nameFor = namer(called);
    const wanted = new Set(plan.steps.flatMap(({ output, forEach }) => [output, ...(forEach ? [forEach.item] : [])]));
    const names = new Map([...wanted].map((name) => [name, nameFor(name)]));
    const body = printBody(plan, new StepPrinter(plan, registry, (_, name) => name, (name) => names.get(name)));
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
/** Gives problems instead of a program only for a repository's own templates. */
function compile(name, plan, registry) {
    const ownSteps = plan.steps.filter(({ declaration }) => declaration.own);
    const linker = new Linker(registry, new Map(ownSteps.map((step) => [moduleOf(step), step.declaration.own.code])));
    const pipeline = printPipeline(plan, registry, linker.use);
    const flags = plan.variables.length > 0 ? ', takes_flags=True' : '';
    const main = `def main() -> int:\n    return ${linker.use('support.run', 'launch')}(${pyString(name)}, pipeline${flags})`;
    if (linker.problems.length > 0)
        return { problems: [...new Set(linker.problems)] };
    const ownPins = [...new Set(ownSteps.flatMap(({ declaration }) => declaration.own.requirements))].sort();
    const packagesOf = (module) => registry.packages(module.split('.')[0]);
    const imported = [...new Set(linker.imports().map(({ module }) => module))];
    const packages = [...new Set(imported.map(packagesOf)), ownPins].filter((pins) => pins.length > 0);
    const pins = [...new Set(packages.flat())].sort();
    const isInstalled = (module) => packagesOf(module).length > 0 || ownPins.some((pin) => pin.toLowerCase().startsWith(`${module}==`));
    const metadata = [
        '/// script',
        'requires-python = ">=3.11"',
        'dependencies = [',
        ...pins.map((pin) => `  ${JSON.stringify(pin)},`),
        ']',
        '///',
    ];
    const statements = [
        `${metadata.map((line) => `# ${line}`).join('\n')}\n${ABOUT}\n\n${printImports(linker.imports(), isInstalled)}`,
        pipeline,
        ...linker.definitions(),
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
    return { program: { app, requirements, statements, packages }, problems: [] };
}

;// CONCATENATED MODULE: ./src/plan/shape.ts
const UNKNOWN = { type: 'any' };
const NUMERIC = ['int', 'float', 'decimal'];
const isNumeric = ({ type }) => NUMERIC.includes(type);
const isMoment = ({ type }) => type === 'date' || type === 'datetime';
const isVague = ({ type }) => type === 'any' || type === 'blank';
/** `decimal(2)` is a decimal. */
function declared(type) {
    return { type: type.replace(/\(.*/, '') };
}
/** The type that holds all of these, as in the templates' `common_type`. Undefined if there is none. */
function commonType(all) {
    const known = all.filter((one) => !isVague(one));
    const kinds = new Set(known.map(({ type }) => type));
    let common = known[0]
        ? { type: known[0].type, item: known[0].item, fields: known[0].fields }
        : { type: 'blank' };
    if (kinds.size > 1 && known.every(isNumeric))
        common = { type: kinds.has('float') ? 'float' : 'decimal' };
    else if (kinds.size > 1)
        common = known.every(isMoment) ? { type: 'datetime' } : undefined;
    return common && all.some(({ type }) => type === 'any') ? UNKNOWN : common;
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

// EXTERNAL MODULE: ./node_modules/sqlite3-parser/dist/generated/3.53.0/index.js + 10 modules
var _3_53_0 = __webpack_require__(8394);
;// CONCATENATED MODULE: ./src/validate/sql/scope.ts
function innerScope(outer) {
    return { tables: [], aliases: new Map(), withTables: outer.withTables, outer };
}
const lowerCased = new WeakMap();
/** SQLite ignores the case of names. For PostgreSQL, a name without quotes has been put in lower case already. */
function columnOf(shape, name, dialect) {
    if (dialect === 'postgres')
        return shape.columns.has(name) ? name : undefined;
    if (!lowerCased.has(shape))
        lowerCased.set(shape, new Map([...shape.columns.keys()].map((one) => [one.toLowerCase(), one])));
    return lowerCased.get(shape).get(name.toLowerCase());
}

;// CONCATENATED MODULE: ./src/validate/sql/names.ts




const BUILT_IN = /^(true|false|rowid|oid|_rowid_|ctid|(current|session)_\w+|localtime(stamp)?)$/i;
/** Finds what the names of one query mean, and reports on places in it. */
class Names {
    check;
    query;
    catalog;
    resolved = new Map();
    constructor(check, query, catalog) {
        this.check = check;
        this.query = query;
        this.catalog = catalog;
    }
    written({ offset, length }) {
        return this.query.text.slice(offset, offset + length);
    }
    place({ offset, length }) {
        return spanWithin(this.check.context.source, this.query, { start: offset, end: offset + length });
    }
    fault(code, problem, span, more) {
        this.check.fault(code, problem, this.place(span), more);
    }
    name(name) {
        const text = 'text' in name ? name.text : name.name;
        return this.catalog.dialect === 'postgres' && !this.written(name.span).startsWith('"') ? text.toLowerCase() : text;
    }
    /** The column that a part names, if it is a name. It is reported only once. */
    column(part, scope) {
        const [table, column] = part.type === 'QualifiedExpr'
            ? [part.table, part.column]
            : [undefined, part.type === 'Id' ? part : part.type === 'NameExpr' ? part.name : undefined];
        if (column && !this.resolved.has(part))
            this.resolved.set(part, this.resolve(this.name(column), table && this.name(table).toLowerCase(), part.span, scope));
        return this.resolved.get(part);
    }
    resolve(name, table, span, start) {
        const searched = [];
        for (let scope = start; scope; scope = scope.outer) {
            const tables = scope.tables.filter(({ alias }) => table === undefined || alias === table);
            const matches = tables.flatMap((from) => {
                const found = columnOf(from.shape, name, this.catalog.dialect);
                return found === undefined || (table === undefined && from.merged.has(found))
                    ? []
                    : [{ name: found, type: from.shape.columns.get(found), from }];
            });
            if (matches.length > 1)
                this.fault('SQL_INVALID', `uses ${(0,wording/* quote */.hD)(name)}, which several of its tables have`, span, {
                    hint: 'Put the table before it, as in orders.id.',
                });
            const alias = table === undefined ? scope.aliases.get(name.toLowerCase()) : undefined;
            if (matches[0] || alias)
                return matches[0] ?? { name, type: alias };
            const open = tables.find(({ shape }) => shape.openSince !== undefined);
            if (open && BUILT_IN.test(name))
                return { name, type: UNKNOWN };
            // With one table in reach, the name can only be its column.
            const isOnly = table !== undefined || (scope.tables.length === 1 && !scope.outer?.tables.length);
            if (open)
                return { name, type: this.check.lookUp(name, this.place(span), open.shape), from: isOnly ? open : undefined };
            searched.push(...tables);
        }
        if (table !== undefined && searched.length === 0)
            this.fault('SQL_UNKNOWN_TABLE', `uses ${(0,wording/* quote */.hD)(table)}, which is not in its FROM clause`, span);
        else if (!BUILT_IN.test(name)) {
            const hint = searched.map(({ shape }) => shape.explain?.(name)).find(Boolean) ??
                (0,wording/* suggest */.ZA)(name, searched.flatMap(({ shape }) => [...shape.columns.keys()]), 'columns');
            const quoting = this.written(span).startsWith('"') ? ' Text goes in single quotes.' : '';
            this.fault('UNKNOWN_COLUMN', `queries the column ${(0,wording/* quote */.hD)(name)}, which its tables do not have`, span, {
                hint: `${hint ?? ''}${quoting}`.trim() || undefined,
            });
        }
        return { name, type: UNKNOWN };
    }
}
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

;// CONCATENATED MODULE: ./src/validate/sql/sql-types.ts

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
function sqliteType(part, typeOf) {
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
            const kinds = [typeOf(part.left).type, typeOf(part.right).type];
            if (!/^(Add|Subtract|Multiply|Divide)$/.test(part.op) ||
                !kinds.every((kind) => kind === 'int' || kind === 'float'))
                return UNKNOWN;
            return { type: kinds.includes('float') ? 'float' : 'int' };
        }
        case 'FunctionCallStarExpr':
        case 'FunctionCallExpr': {
            const name = part.name.name.toLowerCase();
            const [only, more] = part.type === 'FunctionCallExpr' ? (part.args ?? []) : [];
            const { type } = only && !more && /^(sum|min|max|abs)$/.test(name) ? typeOf(only) : UNKNOWN;
            const isKept = type === 'int' || type === 'float' || (type === 'str' && name.startsWith('m'));
            return { type: isKept ? type : (RESULTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'any') };
        }
        default:
            return UNKNOWN;
    }
}

;// CONCATENATED MODULE: ./src/validate/sql/grouping.ts



const ADVICE = 'Add it to GROUP BY, or put an aggregate such as max() round it.';
function hasAggregate(part) {
    return isAggregate(part) || expressionsIn(part).some(hasAggregate);
}
/** SQLite takes a column that is not grouped from an arbitrary row. PostgreSQL refuses one itself, and knows the keys. */
function checkGrouping(select, results, scope, names) {
    const parts = [...results.flatMap(({ part }) => part ?? []), ...(select.having ? [select.having] : [])];
    if (!select.groupBy && !parts.some(hasAggregate))
        return;
    const keyOf = ({ from, name }) => `${from && scope.tables.indexOf(from)}.${name.toLowerCase()}`;
    const spelling = (part) => {
        const column = names.column(part, scope);
        return column ? keyOf(column) : names.written(part.span).toLowerCase().replace(/\s+/g, '');
    };
    const grouped = new Set(select.groupBy?.flatMap((part) => {
        const column = names.column(part, scope);
        const result = part.type === 'NumericLiteral'
            ? results[Number(part.value) - 1]
            : column && results.find(({ name }) => name.toLowerCase() === column.name.toLowerCase());
        const isAlias = result && (!column?.from || column.from.shape.openSince !== undefined);
        return [spelling(part), ...(isAlias ? [result.part ? spelling(result.part) : keyOf(result)] : [])];
    }));
    const isLoose = (column) => !!column?.from &&
        scope.tables.includes(column.from) &&
        !grouped.has(keyOf(column)) &&
        (names.catalog.dialect === 'sqlite' || column.from.shape.openSince === undefined);
    function visit(part) {
        if (isAggregate(part) || grouped.has(spelling(part)))
            return;
        const column = names.column(part, scope);
        if (isLoose(column))
            names.fault('UNGROUPED_COLUMN', `selects ${(0,wording/* quote */.hD)(column.name)}, which is neither in GROUP BY nor in an aggregate`, part.span, { hint: ADVICE });
        expressionsIn(part).forEach(visit);
    }
    parts.forEach(visit);
    const starred = results.find((result) => !result.part && isLoose(result));
    const hasOpenStar = names.catalog.dialect === 'sqlite' &&
        select.columns.some(({ type }) => type === 'StarResultColumn') &&
        scope.tables.some(({ shape }) => shape.openSince !== undefined);
    if (starred || hasOpenStar) {
        const what = starred ? (0,wording/* quote */.hD)(starred.name) : 'columns';
        names.fault('UNGROUPED_COLUMN', `selects ${what} through *, outside GROUP BY and any aggregate`, select.span, {
            hint: 'List the grouped columns and the aggregates.',
        });
    }
}

;// CONCATENATED MODULE: ./src/validate/sql/select.ts







const NATURAL_JOIN = 4;
function shapeOf({ columns, openSince }) {
    return { columns: new Map(columns.map(({ name, type }) => [name, type])), openSince };
}
/** Walks a SELECT, checks each name in it, and works out the columns of its result. */
class SelectCheck {
    names;
    constructor(names) {
        this.names = names;
    }
    typeOf(part, scope) {
        if (part.type === 'ParenthesizedExpr' && part.exprs.length === 1)
            return this.typeOf(part.exprs[0], scope);
        const column = this.names.column(part, scope);
        // A PostgreSQL cast such as ::date was blanked out for the parser.
        if (this.names.catalog.dialect === 'postgres')
            return column && !this.names.query.text.includes('::') ? column.type : UNKNOWN;
        return column?.type ?? sqliteType(part, (inner) => this.typeOf(inner, scope));
    }
    visit(part, scope) {
        if (this.names.column(part, scope))
            return;
        if (part.type === 'VariableExpr' &&
            !entriesOf(this.names.check.argument('parameters')).some(({ key }) => `:${key}` === part.name)) {
            this.names.fault('MISSING_PARAM', `has the placeholder ${(0,wording/* quote */.hD)(part.name)}, and \`parameters\` gives no value for it`, part.span, { hint: 'Placeholders are written :name.' });
        }
        for (const inner of nodesIn(part))
            if (inner.type === 'Select')
                this.select(inner, scope);
        for (const inner of expressionsIn(part))
            this.visit(inner, scope);
    }
    addTable(table, scope) {
        if (table.type === 'SubSelectTable')
            return this.addFrom(table.from, scope);
        const alias = table.alias?.name ?? (table.type === 'SelectSelectTable' ? undefined : table.tblName.objName);
        let shape = this.names.check.open();
        if (table.type === 'SelectSelectTable')
            shape = shapeOf(this.select(table.select, { ...scope, tables: [] }));
        else if (table.type === 'TableCallSelectTable')
            table.args?.forEach((part) => this.visit(part, scope));
        else {
            const { dbName, objName, span } = table.tblName;
            const name = (dbName && this.names.catalog.dialect === 'postgres' ? `${this.names.name(dbName)}.` : '') +
                this.names.name(objName);
            shape = scope.withTables.get(name.toLowerCase()) ?? this.names.catalog.table(name, this.names.place(span));
        }
        scope.tables.push({ alias: alias?.text.toLowerCase(), shape, merged: new Set() });
    }
    addFrom({ select, joins = [] }, scope) {
        const { dialect } = this.names.catalog;
        if (select)
            this.addTable(select, scope);
        for (const { operator, table, constraint } of joins) {
            const earlier = [...scope.tables];
            this.addTable(table, scope);
            const added = scope.tables.at(-1);
            const isNatural = operator.type === 'TypedJoinJoinOperator' && (operator.joinType ?? 0) & NATURAL_JOIN;
            for (const name of isNatural ? added.shape.columns.keys() : []) {
                if (earlier.some(({ shape }) => columnOf(shape, name, dialect)))
                    added.merged.add(name);
            }
            if (constraint?.type === 'OnJoinConstraint')
                this.visit(constraint.expr, scope);
            for (const name of constraint?.type === 'UsingJoinConstraint' ? constraint.columns : []) {
                const [, merged] = [earlier, [added]].map((tables) => this.names.column({ type: 'NameExpr', name, span: name.span }, { ...scope, tables, outer: undefined }));
                added.merged.add(merged.name);
            }
        }
    }
    results(select, scope) {
        let openSince;
        const all = (from, skipsMerged) => {
            openSince ??= from.shape.openSince;
            return [...from.shape.columns]
                .filter(([name]) => !(skipsMerged && from.merged.has(name)))
                .map(([name, type]) => ({ name, type, from }));
        };
        const columns = select.columns.flatMap((column) => {
            if (column.type === 'StarResultColumn')
                return scope.tables.flatMap((from) => all(from, true));
            if (column.type === 'TableStarResultColumn') {
                const from = scope.tables.find(({ alias }) => alias === column.table.text.toLowerCase());
                if (!from)
                    this.names.fault('SQL_UNKNOWN_TABLE', `uses ${(0,wording/* quote */.hD)(column.table.text)}, which is not in its FROM clause`, column.table.span);
                return from ? all(from, false) : [];
            }
            const { expr: part, alias } = column;
            this.visit(part, scope);
            const bare = part.type === 'ParenthesizedExpr' && part.exprs.length === 1 ? part.exprs[0] : part;
            const name = alias ? this.names.name(alias.name) : this.names.column(bare, scope)?.name;
            return [
                {
                    name: name ?? this.names.written(part.span),
                    type: this.typeOf(part, scope),
                    part,
                    isUnnamed: name === undefined,
                },
            ];
        });
        return { columns, openSince };
    }
    core(select, scope) {
        if (select.type === 'SelectValues') {
            expressionsIn(select).forEach((part) => this.visit(part, scope));
            return { columns: select.values[0].values.map((_, index) => ({ name: `column${index + 1}`, type: UNKNOWN })) };
        }
        if (select.from)
            this.addFrom(select.from, scope);
        const result = this.results(select, scope);
        for (const { name, type, part } of result.columns)
            if (part)
                scope.aliases.set(name.toLowerCase(), type);
        const clauses = [
            select.whereClause,
            select.having,
            ...(select.groupBy ?? []),
            ...(select.windowClause ?? []).flatMap(expressionsIn),
        ];
        for (const part of clauses)
            if (part)
                this.visit(part, scope);
        checkGrouping(select, result.columns, scope, this.names);
        return result;
    }
    select(select, outer) {
        const withTables = new Map(outer.withTables);
        const around = { ...outer, withTables };
        for (const { tblName, columns, select: body } of select.with?.ctes ?? []) {
            const name = tblName.text.toLowerCase();
            // While its own body is checked, a table that refers to itself has unknown columns.
            if (body.compounds)
                withTables.set(name, { columns: new Map(), openSince: '' });
            const result = this.select(body, around);
            withTables.set(name, columns
                ? { columns: new Map(columns.map(({ colName }) => [this.names.name(colName), UNKNOWN])) }
                : shapeOf(result));
        }
        const scope = innerScope(around);
        let result = this.core(select.select, scope);
        for (const { select: other, span } of select.compounds ?? []) {
            const { columns, openSince } = this.core(other, innerScope(around));
            if (openSince === undefined && result.openSince === undefined && columns.length !== result.columns.length) {
                this.names.fault('SQL_INVALID', `combines a result of ${(0,wording/* count */.U9)(result.columns.length, 'column')} with one of ${columns.length}`, span);
            }
            result = {
                ...result,
                columns: result.columns.map((one, index) => ({
                    ...one,
                    type: columns[index]?.type.type === one.type.type ? { type: one.type.type } : UNKNOWN,
                })),
            };
        }
        // In ORDER BY, a column of the result wins over one of the tables.
        const isResult = (part) => part.type === 'Id' && result.columns.some(({ name }) => name.toLowerCase() === part.name.toLowerCase());
        const trailing = [
            ...(select.compounds ? [] : (select.orderBy ?? []).map(({ expr }) => expr)),
            ...(select.limit ? expressionsIn(select.limit) : []),
        ];
        for (const part of trailing)
            if (!isResult(part))
                this.visit(part, scope);
        return result;
    }
}

;// CONCATENATED MODULE: ./src/validate/sql/check-query.ts







const QUOTED = String.raw `'(?:[^']|'')*'|"(?:[^"]|"")*"|--.*|/\*[^]*?\*/`;
const POSTGRES_ONLY = new RegExp(String.raw `(${QUOTED})|::\s*\w+(?:\([\d, ]+\))?|\bi(?=like\b)`, 'gi');
const DEEPEST = 4 * LIMITS.expressionNesting;
/** PostgreSQL's commonest departures from SQLite's grammar are blanked out, so that every position stays. */
function forParser(sql, { dialect }) {
    return dialect === 'sqlite'
        ? sql
        : sql.replace(POSTGRES_ONLY, (match, quoted) => quoted ?? ' '.repeat(match.length));
}
function isTooDeep(root) {
    let level = nodesIn(root);
    for (let depth = 0; depth < DEEPEST && level.length > 0; depth += 1)
        level = level.flatMap(nodesIn);
    return level.length > 0;
}
function parseSelect(names) {
    const { query, catalog, check } = names;
    const tooMuch = (limit) => void check.fault('LIMIT_EXCEEDED', `has a query that is past the limit of ${limit}`, query.at);
    if (query.text.length > LIMITS.queryCharacters)
        return tooMuch((0,wording/* count */.U9)(LIMITS.queryCharacters, 'character'));
    const parsed = (0,_3_53_0/* parse */.qg)(forParser(query.text, catalog));
    const bare = query.text.replace(new RegExp(QUOTED, 'g'), ' ').trim();
    const onlyReads = /^[(\s]*(select|with|values|table)\b/i.test(bare) &&
        !/;\s*\S|\b(insert\s+into|delete\s+from|update\s+\S+\s+set)\b/i.test(bare);
    if (parsed.status === 'error' && catalog.dialect === 'postgres' && onlyReads) {
        return void names.fault('SQL_UNCHECKED', 'has a query that only PostgreSQL can check, when a case runs', parsed.errors[0].span, { severity: 'warning' });
    }
    if (parsed.status === 'error')
        return void names.fault('SQL_INVALID', `has a query that is not one valid SELECT, which may only read: ${parsed.errors[0].message.slice(0, 200)}`, parsed.errors[0].span);
    const [statement, second] = parsed.root.cmds;
    if (statement?.type !== 'SelectStmt' || second) {
        return void check.fault('SQL_INVALID', 'may only read, with one SELECT statement', query.at, {
            hint: 'Write tables with SQLiteConnector or PostgresConnector.',
        });
    }
    return isTooDeep(statement) ? tooMuch((0,wording/* count */.U9)(DEEPEST, 'nested level')) : statement.body;
}
function countFix({ part }, { columns }, { check, query }) {
    const isCount = part?.type === 'FunctionCallStarExpr' && part.name.name.toLowerCase() === 'count' && !part.filterOver;
    if (!isCount || columns.some(({ name }) => name.toLowerCase() === 'count'))
        return undefined;
    const end = exactSpan(check.context.source, query, {
        start: part.span.offset,
        end: part.span.offset + part.span.length,
    })?.end;
    return end === undefined ? undefined : { title: 'name it count', edits: [{ start: end, end, text: ' AS count' }] };
}
/** Checks that a query is one read-only statement over known tables and columns, and gives its result's columns. */
function checkQuery(check, catalog) {
    const names = new Names(check, textArgument(check.step, 'query'), catalog);
    const select = parseSelect(names);
    if (!select)
        return check.open();
    const result = new SelectCheck(names).select(select, { tables: [], aliases: new Map(), withTables: new Map() });
    const columns = result.columns.map((column) => {
        const fix = column.isUnnamed ? countFix(column, result, names) : undefined;
        if (column.isUnnamed)
            names.fault('SQL_UNNAMED_COLUMN', `gives the column ${(0,wording/* quote */.hD)(column.name)} no name`, column.part.span, {
                hint: fix ? undefined : 'Add AS and a name after it.',
                fix,
            });
        return [fix ? 'count' : column.name, column.type];
    });
    const shape = check.only(columns, names.query.at, 'List the columns, and name one of them with AS.');
    return {
        ...shape,
        openSince: result.openSince ??
            (result.columns.some(({ isUnnamed }, index) => isUnnamed && columns[index][0] !== 'count')
                ? check.step.id
                : undefined),
    };
}

;// CONCATENATED MODULE: ./src/validate/columns/step-check.ts




/** Past this many faults, working out the nearest names would take longer than anyone would read. */
const MOST_HINTS = 200;
/** Unknown columns that need no warning, since their cause has been reported. */
const AFTER_A_FAULT = { columns: new Map(), openSince: '' };
/** What a column rule works with: one step, the shapes of its inputs, and ways to report. */
class StepCheck {
    step;
    inputs;
    context;
    told;
    constructor(step, inputs, context, 
    /** The steps whose unknown columns have been pointed out. */
    told) {
        this.step = step;
        this.inputs = inputs;
        this.context = context;
        this.told = told;
    }
    get input() {
        return this.inputs[0] ?? this.open();
    }
    argument(name) {
        return this.step.args.get(name);
    }
    text(name) {
        return (textArgument(this.step, name)?.text ?? this.step.declaration.parameters[name]?.default);
    }
    names(name) {
        return textsOf(this.argument(name)).map(({ text }) => text);
    }
    placeOf(...names) {
        return names.map((name) => this.argument(name)).find(Boolean)?.at ?? this.step.paramsAt;
    }
    /** The problem is a sentence about the step, without its subject. */
    fault(code, problem, at, more = {}) {
        this.context.faults.push({ code, message: `${stepName(this.step)} ${problem}.`, at, ...more });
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
        if (shape.openSince === undefined) {
            const hint = this.context.faults.length > MOST_HINTS
                ? undefined
                : (shape.explain?.(name) ?? (0,wording/* suggest */.ZA)(name, shape.columns.keys(), 'columns'));
            this.fault('UNKNOWN_COLUMN', `uses the column ${(0,wording/* quote */.hD)(name)}, which its input does not have`, at, { hint });
        }
        else if (this.context.samples && !this.told.has(shape.openSince)) {
            this.told.add(shape.openSince);
            const problem = `uses ${(0,wording/* quote */.hD)(name)}, which is checked only when the plan runs: the columns after ${(0,wording/* quote */.hD)(shape.openSince)} are unknown`;
            this.fault('COLUMNS_UNKNOWN', problem, at, { severity: 'warning' });
        }
        return UNKNOWN;
    }
    typeOf(name, shape = this.input) {
        return shape.columns.get(name) ?? UNKNOWN;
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
        return {
            ...this.only(...args),
            openSince: this.inputs.find(({ openSince }) => openSince !== undefined)?.openSince,
        };
    }
}
function withColumns(shape, columns) {
    return { ...shape, columns: new Map([...shape.columns, ...columns]) };
}

;// CONCATENATED MODULE: ./src/validate/columns/casts.ts




function casts_sampleOf({ example }) {
    return example === undefined ? undefined : `It holds ${(0,wording/* quote */.hD)(example)}.`;
}
/** As in the templates' `convert`. */
function canCast(from, to) {
    if (from.never?.includes(isNumeric(to) && to.type !== 'int' ? 'float' : isMoment(to) ? 'date' : to.type))
        return false;
    if (isVague(from) || from.type === to.type || to.type === 'str' || from.type === 'str')
        return true;
    if (isMoment(to))
        return isMoment(from) || from.type === 'int';
    return isNumeric(from) || from.type === 'bool';
}
function statedColumns(check) {
    return entriesOf(check.argument('columns')).map(({ key, value }) => [
        key,
        declared(value.text),
    ]);
}
/** The shape after a map of columns to types is applied to it. */
function cast(check, types, shape) {
    const entries = entriesOf(types).map(({ key, keyAt, value }) => {
        const to = declared(value.text);
        const from = check.lookUp(key, keyAt, shape);
        // With a format, any text may be a date.
        const never = isMoment(to) && check.argument('format') ? [] : shape.hasAllRows ? from.notAll : from.never;
        if (!canCast({ ...from, never }, to)) {
            check.fault('WRONG_TYPE', `takes ${(0,wording/* quote */.hD)(key)} (${from.type}) for ${to.type}, which its values cannot become`, value.at, { values: casts_sampleOf(from) });
        }
        return [key, to];
    });
    for (const { key, keyAt } of entriesOf(check.argument('format'))) {
        if (!entries.some(([name]) => name === key))
            check.fault('INVALID_PARAM', `has a format for ${(0,wording/* quote */.hD)(key)}, but no type`, keyAt);
    }
    return entries.length > 0 ? withColumns(shape, entries) : shape;
}

;// CONCATENATED MODULE: ./src/validate/columns/expression-types.ts






const BOOL = { type: 'bool' };
const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/;
const CLOCK_UNITS = ['second', 'minute', 'hour'];
/** In these a part may be skipped or its failure wanted, so what the fixtures hold proves nothing. */
const GUARDS = ['if', 'or_blank', 'coalesce'];
/** What each type of parameter takes, as the templates' `as_number`, `as_text` and the like do, and its name. */
const NEEDS = {
    number: [isNumeric, 'a number'],
    int: [isNumeric, 'a whole number'],
    summable: [(one) => isNumeric(one) || one.type === 'bool', 'a number'],
    text: [({ type }) => type === 'str' || type === 'int', 'text'],
    pattern: [({ type }) => type === 'str', 'a pattern'],
    bool: [({ type }) => type === 'bool', 'a condition'],
    date: [(one) => isMoment(one) || (one.type === 'str' && canCast(one, { type: 'date' })), 'a date'],
    list: [({ type }) => type === 'list', 'a list'],
};
class ExpressionTypes {
    check;
    formula;
    shape;
    constructor(check, formula, shape) {
        this.check = check;
        this.formula = formula;
        this.shape = shape;
    }
    place({ at }) {
        return spanWithin(this.check.context.source, this.formula, at);
    }
    named({ part, type }) {
        const written = this.formula.text.slice(part.at.start, part.at.end);
        return `${part.kind === 'text' ? (0,wording/* quote */.hD)(part.value) : (0,wording/* quote */.hD)(part.kind === 'column' ? part.name : written)} (${type})`;
    }
    need(operand, kind, hint) {
        const [fits, wanted] = NEEDS[kind] ?? [];
        if (!fits || isVague(operand) || fits(operand))
            return;
        this.check.fault('WRONG_TYPE', `uses ${this.named(operand)} where ${wanted} is needed`, this.place(operand.part), {
            hint,
            values: casts_sampleOf(operand),
        });
    }
    /** The one type of values that are compared, or that are the branches of a column. */
    alike(operands, verb) {
        const moment = operands.find(isMoment);
        const isDateText = (one) => one.type === 'str' && (one.part.kind === 'text' ? ISO_DATE.test(one.part.value) : canCast(one, { type: 'date' }));
        const hasDecimal = operands.some(({ type }) => type === 'decimal');
        const adapted = operands.map((one) => {
            if (moment && isDateText(one))
                return { ...one, type: one.part.kind !== 'text' ? 'any' : one.part.value.length > 10 ? 'datetime' : 'date' };
            return hasDecimal && one.type === 'float' && ['number', 'variable'].includes(one.part.kind)
                ? { ...one, type: 'decimal' }
                : one;
        });
        const common = commonType(adapted);
        if (common)
            return common;
        const first = adapted.find((one) => !isVague(one));
        const other = adapted.find((one) => !commonType([first, one]));
        const hint = moment
            ? "Write a date as 'YYYY-MM-DD'."
            : "If the column's type is wrong, declare it in the reader's `columns`, or cast it.";
        this.check.fault('WRONG_TYPE', `${verb} ${this.named(first)} with ${this.named(other)}`, this.place(first.part), {
            hint,
            values: casts_sampleOf(first) ?? casts_sampleOf(other),
        });
        return UNKNOWN;
    }
    arithmetic(operator, operands) {
        const hint = operands.some(isMoment)
            ? 'Use date_add() or date_diff().'
            : operator === '+'
                ? 'Join text with concat().'
                : undefined;
        operands.forEach((one) => this.need(one, 'number', hint));
        if (operator === '/' || operator === '**')
            return { type: 'float' };
        if (!operands.every(isNumeric))
            return UNKNOWN;
        return this.alike(operands, 'combines');
    }
    result(gives, operands) {
        const first = operands[0] ?? UNKNOWN;
        const hasClock = operands.some(({ part }) => part.kind === 'text' && CLOCK_UNITS.includes(part.value));
        const moved = (moments) => hasClock
            ? { type: 'datetime' }
            : (commonType(moments.map((one) => (one.type === 'str' ? { type: 'date' } : one))) ?? UNKNOWN);
        const settled = (type) => isVague(type) ? UNKNOWN : { type: type.type, item: type.item, fields: type.fields };
        switch (gives) {
            case 'first':
                return settled(first);
            case 'total':
                return first.type === 'bool' ? { type: 'int' } : settled(first);
            case 'common':
                return this.alike(operands, 'mixes');
            case 'branches':
                operands.forEach((one, index) => index % 2 === 0 && index < operands.length - 1 && this.need(one, 'bool'));
                return this.alike(operands.filter((_, index) => index % 2 === 1 || index === operands.length - 1), 'mixes');
            case 'recoded': {
                const hasOtherwise = operands.length % 2 === 0;
                const olds = operands.filter((_, index) => index === 0 || (index % 2 === 1 && index < operands.length - 1));
                this.alike(olds, 'compares');
                return this.alike([...operands.filter((one) => !olds.includes(one)), ...(hasOtherwise ? [] : [operands[0]])], 'mixes');
            }
            case 'moved':
                return settled(moved([first]));
            case 'truncated':
                return { type: hasClock ? 'datetime' : 'date' };
            case 'item':
                return operands[0]?.item ?? UNKNOWN;
            case 'list':
                return { type: 'list', item: settled(first) };
            case 'dates':
                return { type: 'list', item: settled(moved(operands.slice(0, 2))) };
            case 'texts':
            case 'ints':
                return { type: 'list', item: { type: gives === 'ints' ? 'int' : 'str' } };
            default:
                return declared(gives);
        }
    }
    call({ name }, operands) {
        const declaration = this.check.context.registry.functions().get(name);
        operands.forEach((one, index) => parameterAt(declaration, index).constant || this.need(one, parameterAt(declaration, index).type));
        if (name === 'between' || name === 'blank_if')
            this.alike(operands, 'compares');
        return this.result(declaration.gives, operands);
    }
    typeOf(part, isGuarded) {
        const guards = part.kind === 'call' && GUARDS.includes(part.name);
        const operands = childrenOf(part).map((child, index) => this.typeOf(child, isGuarded || guards || (index > 0 && (part.kind === 'and' || part.kind === 'or'))));
        return { ...this.own(part, operands), part, ...(isGuarded && { never: undefined }) };
    }
    own(part, operands) {
        switch (part.kind) {
            case 'column':
                return this.shape.columns.get(part.name) ?? this.check.lookUp(part.name, this.place(part), this.shape);
            case 'variable':
                return declared(this.check.context.variables.get(part.name)?.type ?? 'any');
            case 'number':
                return { type: /^-?\d+$/.test(part.digits) ? 'int' : 'float' };
            case 'text':
                return { type: 'str' };
            case 'bool':
            case 'blank':
                return { type: part.kind };
            case 'not':
            case 'and':
            case 'or':
                operands.forEach((one) => this.need(one, 'bool'));
                return BOOL;
            case 'negate':
            case 'arithmetic':
                return this.arithmetic(part.kind === 'arithmetic' ? part.operator : '-', operands);
            case 'compare':
            case 'in': {
                const ordersByDate = part.kind === 'compare' &&
                    /[<>]/.test(part.operator) &&
                    operands.some((one) => one.part.kind === 'text' && ISO_DATE.test(one.part.value));
                if (this.alike(operands, 'compares').type === 'str' && ordersByDate)
                    operands.forEach((one) => this.need(one, 'date'));
                return BOOL;
            }
            case 'call':
                return this.call(part, operands);
        }
    }
}
/** The type of a formula's result, with a fault for each column that it lacks and each operand of a wrong type. */
function formulaType(check, formula, shape = check.input) {
    if (formula.kind !== 'expression')
        return UNKNOWN;
    const types = new ExpressionTypes(check, formula, shape);
    const { part, ...type } = types.typeOf(formula.expression, false);
    if (formula.role === 'condition')
        types.need({ ...type, part }, 'bool', 'A condition compares, as in amount > 0.');
    return type;
}

;// CONCATENATED MODULE: ./src/validate/columns/row-rules.ts






/** The type of a value that is written in the plan. */
function valueType(argument) {
    if (argument.kind !== 'scalar')
        return UNKNOWN;
    if (typeof argument.value === 'number')
        return { type: /^-?\d+$/.test(argument.text) ? 'int' : 'float' };
    return { type: argument.value === null ? 'blank' : typeof argument.value === 'boolean' ? 'bool' : 'str' };
}
function renamed(check, names, shape) {
    if (!names)
        return shape;
    const newNames = new Map(entriesOf(names).map(({ key, value }) => [key, value.text]));
    const missing = entriesOf(names).filter(({ key }) => !shape.columns.has(key));
    const columns = [
        ...shape.columns,
        ...missing.map(({ key, keyAt }) => [key, check.lookUp(key, keyAt, shape)]),
    ];
    return check.keeping(columns.map(([name, type]) => [newNames.get(name) ?? name, type]), names.at);
}
function transform(check) {
    return itemsOf(check.argument('operations')).reduce((before, operation) => {
        const part = (key) => entriesOf(operation).find((entry) => entry.key === key)?.value;
        const shape = renamed(check, part('rename'), before);
        if (part('filter'))
            formulaType(check, part('filter'), shape);
        return cast(check, part('cast'), part('filter') ? { ...shape, hasAllRows: false } : shape);
    }, check.input);
}
function row_rules_select(check) {
    if (check.argument('columns'))
        return check.only(check.names('columns').map((name) => [name, check.typeOf(name)]));
    const dropped = new Set(check.names('drop'));
    return check.keeping([...check.input.columns].filter(([name]) => !dropped.has(name)));
}
function fill(check) {
    const value = check.argument('value');
    if (!value)
        return check.input;
    const names = check.argument('columns') ? check.names('columns') : [...check.input.columns.keys()];
    const fillers = value.kind === 'map'
        ? value.entries.map((entry) => (check.lookUp(entry.key, entry.keyAt), [entry.key, entry.value]))
        : names.map((name) => [name, value]);
    const isChosen = value.kind === 'map' || check.argument('columns');
    const filled = fillers.map(([name, filler]) => {
        const [column, type] = [check.typeOf(name), valueType(filler)];
        const isWord = filler.kind === 'scalar' && type.type === 'str' && !/\d/.test(filler.text);
        if (isChosen && isWord && (isNumeric(column) || isMoment(column)))
            check.fault('WRONG_TYPE', `fills ${(0,wording/* quote */.hD)(name)} (${column.type}) with text`, filler.at);
        if (column.type === 'decimal' || (!isVague(column) && !(isNumeric(column) && isNumeric(type))))
            return [name, { ...column, never: undefined, notAll: undefined }];
        return [name, commonType([column, type])];
    });
    return withColumns(check.input, filled);
}
function calculate(check) {
    const columns = new Map(check.input.columns);
    const shape = { ...check.input, columns };
    for (const { key, value } of entriesOf(check.argument('columns')))
        columns.set(key, formulaType(check, value, shape));
    return shape;
}
function assert(check) {
    for (const { key, keyAt, value } of [
        ...entriesOf(check.argument('range')),
        ...entriesOf(check.argument('allowed')),
    ]) {
        const column = check.lookUp(key, keyAt);
        const values = value.kind === 'map' ? value.entries.map((entry) => entry.value) : textsOf(value);
        const misfit = values.find((one) => !commonType([column, valueType(one)]) && !(isMoment(column) && valueType(one).type === 'str'));
        if (misfit)
            check.fault('WRONG_TYPE', `compares ${(0,wording/* quote */.hD)(key)} (${column.type}) with a value of type ${valueType(misfit).type}`, misfit.at);
    }
    return check.input;
}
/** The rules of nodes that work on one table's rows and columns. */
const ROW_RULES = {
    same: (check) => check.input,
    unknown: (check) => check.open(),
    schema: (check) => (cast(check, check.argument('schema'), check.input), check.input),
    cast: (check) => cast(check, check.argument('mapping'), check.input),
    answer: (check) => withColumns(check.input, [[check.text('into'), { type: 'str' }]]),
    converted: (check) => check.open(statedColumns(check)),
    transform,
    select: row_rules_select,
    fill,
    calculate,
    assert,
};

;// CONCATENATED MODULE: ./src/validate/columns/source-rules.ts





/** What the step's real reader found in each sample, with a fault for each that it could not read. */
function readings(check, part, mayBeAbsent = false) {
    return (check.context.samples ?? []).flatMap(({ name, readings: all }) => {
        const reading = all.get(check.step.id) ?? {};
        const sample = name === undefined ? 'the current folder' : `the case ${(0,wording/* quote */.hD)(name)}`;
        // Where the plan has a flow, a case may lack an input that its path never reads, or whose failure is handled.
        const isOptional = check.context.reach?.hasBranches;
        if (reading.error && !isOptional && !(reading.absent && (mayBeAbsent || name === undefined))) {
            const message = reading.error[0].toUpperCase() + reading.error.slice(1);
            check.fault('FIXTURE_MISMATCH', `cannot read its input in ${sample}`, check.placeOf('file_path', 'db_path'), reading.absent ? { hint: message } : { values: message });
        }
        const found = part(reading);
        return found ? [{ sample, found }] : [];
    });
}
/** The columns that every sample has, each with the type that fits them all. */
function agreed(check, seen) {
    const maps = seen.map(({ found }) => new Map(found));
    const columns = new Map();
    const lacking = new Map();
    const at = check.placeOf('file_path', 'db_path');
    for (const name of new Set(maps.flatMap((map) => [...map.keys()]))) {
        const types = maps.map((map) => map.get(name));
        if (types.includes(undefined)) {
            lacking.set(name, seen[types.indexOf(undefined)].sample);
            continue;
        }
        const all = types;
        const common = commonType(all);
        if (!common) {
            const told = [
                ...new Map(all.map(({ type }, index) => [type, `${type} in ${seen[index].sample}`])).values(),
            ].join(', ');
            check.fault('FIXTURES_DISAGREE', `reads ${(0,wording/* quote */.hD)(name)} as ${told}`, at, {
                hint: 'Declare its type in `columns`.',
            });
        }
        const telling = all.find(({ type }) => type === common?.type);
        columns.set(name, common
            ? {
                ...telling,
                ...common,
                never: telling?.never?.filter((type) => all.every((one) => one.type === 'blank' || one.never?.includes(type))),
            }
            : UNKNOWN);
    }
    if (lacking.size > 0)
        check.fault('FIXTURES_DISAGREE', `finds ${(0,wording/* list */.p_)(lacking.keys())} in some cases only`, at, { severity: 'warning' });
    return { columns, explain: (name) => lacking.get(name)?.replace(/.+/, 'The input in $& lacks it.') };
}
function file(check) {
    const stated = statedColumns(check);
    // With no record, JSON has no keys to tell.
    const seen = readings(check, ({ columns }) => (columns?.length ? columns : undefined));
    if (seen.length > 0)
        return agreed(check, seen);
    const wasSought = check.context.samples?.every(({ readings: all }) => all.get(check.step.id)?.absent) &&
        check.step.inputs.length === 0;
    if (!wasSought || stated.length === 0)
        return check.open(stated);
    const extra = check.names('source_column').map((name) => [name, { type: 'str' }]);
    return { columns: new Map([...stated, ...extra]) };
}
function source_rules_inline(check) {
    const rows = itemsOf(check.argument('rows')).map(itemsOf);
    const typeAt = (index) => commonType(rows.map((row) => valueType(row[index]))) ?? UNKNOWN;
    return check.only(check.names('names').map((name, index) => [name, typeAt(index)]), check.placeOf('names'));
}
function range(check) {
    const { type } = valueType(check.argument('start'));
    const moment = ['minute', 'hour'].includes(check.text('unit')) ? 'datetime' : 'date';
    return check.only([[check.text('column'), { type: type === 'str' ? moment : type }]]);
}
/** The rules of nodes that start a table. */
const SOURCE_RULES = { file, inline: source_rules_inline, range };

;// CONCATENATED MODULE: ./src/validate/columns/databases.ts









const SQLITE_TYPES = {
    bool: 'int',
    decimal: 'float',
    date: 'str',
    datetime: 'str',
    list: 'str',
};
const POSTGRES_TYPES = { list: 'str', blank: 'any' };
/** Follows tables into databases and out again through queries. */
class Databases {
    context;
    byPlace = new Map();
    /** The database on each DBHandle edge. */
    handles = new Map();
    stored = new Map();
    precedes;
    constructor(steps, context) {
        this.context = context;
        this.precedes = context.reach?.mayPrecede ?? ancestry(steps);
        for (const step of steps.filter(({ declaration }) => declaration.columns === 'store')) {
            const database = this.databaseOf(step);
            const table = this.key(database, this.filled(step, 'table_name'));
            database.writers.set(table, [...(database.writers.get(table) ?? []), step]);
        }
    }
    filled(step, parameter) {
        const argument = textArgument(step, parameter);
        return argument ? filledIn(argument, this.context.variables.values()) : '';
    }
    key({ dialect }, table) {
        return dialect === 'sqlite' ? table.toLowerCase() : table.replace(/^public\./, '');
    }
    databaseOf(step) {
        const dialect = 'db_path' in step.declaration.parameters ? 'sqlite' : 'postgres';
        const place = dialect === 'sqlite'
            ? normalPath(this.filled(step, 'db_path'))
            : `postgres ${this.filled(step, 'connection_string')}`;
        if (!this.byPlace.has(place))
            this.byPlace.set(place, { dialect, writers: new Map() });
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
    /** A handle's shape is that of its table, which a RESTEndpoint serves. */
    rules = {
        open: (check) => {
            const database = this.open(check, false);
            return database.existing?.get(this.key(database, check.text('table_name') ?? '')) ?? check.open();
        },
        store: (check) => {
            const database = this.open(check, true);
            const [mode, types] = [check.text('mode'), database.dialect === 'sqlite' ? SQLITE_TYPES : POSTGRES_TYPES];
            const before = mode
                ? database.existing?.get(this.key(database, this.filled(check.step, 'table_name')))
                : undefined;
            const keepsTable = before && mode !== 'replace';
            for (const name of keepsTable ? check.input.columns.keys() : [])
                check.lookUp(name, check.placeOf('table_name'), before);
            // A table that may be there already has types of its own, and perhaps more columns.
            const isForeign = !!before || (!!mode && !database.existing);
            const columns = [...check.input.columns].map(([name, one]) => [name, isForeign ? UNKNOWN : types[one.type] ? { type: types[one.type] } : one]);
            const shape = keepsTable
                ? check.only([...before.columns.keys()].map((name) => [name, UNKNOWN]))
                : isForeign
                    ? check.open(columns)
                    : { ...check.input, columns: new Map(columns) };
            this.stored.set(check.step, shape);
            return shape;
        },
        query: (check) => {
            const [database, ...others] = check.step.inputs.map(({ name }) => this.handles.get(name));
            if (database && others.some((other) => other && other !== database))
                check.fault('SQL_INVALID', 'takes different databases, and a query reads one', check.step.at);
            const catalog = {
                dialect: database?.dialect ?? 'postgres',
                table: (name, at) => (database ? this.table(check, database, name, at) : check.open()),
            };
            return cast(check, check.argument('columns'), checkQuery(check, catalog));
        },
    };
    table(check, database, name, at) {
        const key = this.key(database, name);
        const writers = database.writers.get(key) ?? [];
        // In a flow, the text orders the steps, and only a graph can leave two in no order.
        const { reach } = this.context;
        const unordered = writers.find((writer) => !reach && !this.precedes(writer, check.step) && !this.precedes(check.step, writer));
        const written = writers.findLast((writer) => this.precedes(writer, check.step));
        const { queriedBy } = this.context;
        for (const { id } of writers.filter((writer) => this.precedes(writer, check.step)))
            queriedBy.set(id, [...(queriedBy.get(id) ?? []), check.step.id]);
        const found = written ? this.stored.get(written) : database.existing?.get(key);
        const isSure = !written &&
            database.existing &&
            !/^sqlite_/.test(key) &&
            ![...database.writers.keys()].some((table) => table.includes('${'));
        if (unordered || (isSure && !found && writers[0])) {
            const writer = (0,wording/* quote */.hD)((unordered ?? writers[0]).id);
            check.fault('SQL_ORDER', `reads ${(0,wording/* quote */.hD)(name)}, but does not come after ${writer}, which writes it`, at, {
                hint: reach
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
        return found ?? (unordered || isSure ? AFTER_A_FAULT : check.open());
    }
}

;// CONCATENATED MODULE: ./src/validate/columns/reshape-rules.ts







const pick = (check, parameter) => check.names(parameter).map((name) => [name, check.typeOf(name)]);
/** What `agg_func` makes of a column. */
function aggregated(check, func, name, parameter) {
    const column = check.typeOf(name);
    if (func === 'count' || func === 'nunique')
        return { type: 'int' };
    if (['min', 'max', 'first', 'last'].includes(func))
        return isVague(column) ? UNKNOWN : { type: column.type };
    const isSummable = column.type === 'bool' && ['sum', 'mean', 'avg'].includes(func);
    if (!isNumeric(column) && !isVague(column) && !isSummable) {
        check.fault('WRONG_TYPE', `takes the ${func} of ${(0,wording/* quote */.hD)(name)} (${column.type})`, check.placeOf(parameter), {
            values: casts_sampleOf(column),
        });
    }
    return func !== 'sum'
        ? { type: 'float' }
        : isSummable
            ? { type: 'int' }
            : isNumeric(column)
                ? { type: column.type }
                : UNKNOWN;
}
/** The columns to aggregate, or undefined where that depends on types that are not known. */
function measures(check) {
    if (check.argument('columns'))
        return check.names('columns');
    const keys = new Set(check.names('group_by'));
    const others = [...check.input.columns].filter(([name]) => !keys.has(name));
    if (check.input.openSince !== undefined || others.some(([, { type }]) => type === 'any'))
        return undefined;
    const numeric = others.filter(([, one]) => isNumeric(one) || one.type === 'blank').map(([name]) => name);
    if (numeric.length > 0)
        return numeric;
    const values = others
        .filter(([, { mixed }]) => mixed)
        .map(([name, one]) => `${(0,wording/* quote */.hD)(name)} is text. ${casts_sampleOf(one)}`)[0];
    check.fault('WRONG_TYPE', 'has no numeric column to aggregate', check.placeOf('agg_func'), {
        hint: 'Cast one, or name the `columns`.',
        values,
    });
    return undefined;
}
function checkGrouped(check, formula) {
    if (formula.kind !== 'expression')
        return;
    const visit = (part) => {
        if (part.kind === 'column' && !check.names('group_by').includes(part.name)) {
            const at = spanWithin(check.context.source, formula, part.at);
            check.fault('UNGROUPED_COLUMN', `uses ${(0,wording/* quote */.hD)(part.name)} outside an aggregate`, at, {
                hint: 'Add it to `group_by`, or put first() or sum() round it.',
            });
        }
        if (part.kind !== 'call' || check.context.registry.functions().get(part.name).scope !== 'aggregate')
            childrenOf(part).forEach(visit);
    };
    visit(formula.expression);
}
function aggregate(check) {
    const [keys, func] = [pick(check, 'group_by'), check.text('agg_func')];
    const result = (totals) => check.only([...keys, ...totals], check.placeOf('aggregates', 'agg_func'), 'Give the aggregate another name under `aggregates`.');
    if (func === 'count')
        return result([['count', { type: 'int' }]]);
    if (!func)
        return result(entriesOf(check.argument('aggregates')).map(({ key, value }) => (checkGrouped(check, value), [key, formulaType(check, value)])));
    const names = measures(check);
    return names ? result(names.map((name) => [name, aggregated(check, func, name, 'columns')])) : check.open(keys);
}
function statistics(check) {
    const names = measures(check);
    const label = ['statistic', { type: 'str' }];
    return names
        ? check.only([label, ...names.map((name) => [name, aggregated(check, 'median', name, 'columns')])])
        : check.open([label]);
}
function pivot(check) {
    const type = aggregated(check, check.text('agg_func') ?? 'first', check.text('values_from'), 'values_from');
    const keys = pick(check, 'group_by');
    return check.argument('names')
        ? check.only([...keys, ...check.names('names').map((name) => [name, type])], check.placeOf('names'))
        : check.open(keys);
}
function unpivot(check) {
    const keeps = !!check.argument('keep');
    const named = pick(check, keeps ? 'keep' : 'columns');
    const chosen = new Set(named.map(([name]) => name));
    const others = [...check.input.columns].filter(([name]) => !chosen.has(name));
    const [kept, turned] = keeps ? [named, others] : [others, named];
    const type = keeps && check.input.openSince !== undefined
        ? UNKNOWN
        : (commonType(turned.map(([, one]) => one)) ?? { type: 'str' });
    const columns = [...kept, [check.text('names_to'), { type: 'str' }], [check.text('values_to'), type]];
    return check[keeps ? 'only' : 'keeping'](columns, check.step.paramsAt, 'Set `names_to` or `values_to`.');
}
function explode(check) {
    const [name, position] = [check.text('column'), check.text('position_column')];
    const column = check.typeOf(name);
    const splits = check.text('separator') !== undefined;
    if (!isVague(column) && !(splits ? ['str', 'int'] : ['list']).includes(column.type)) {
        check.fault('WRONG_TYPE', `cannot explode ${(0,wording/* quote */.hD)(name)} (${column.type})`, check.placeOf('column'), {
            hint: 'It takes a list, or text with a `separator`.',
        });
    }
    const items = column.fields?.map(([key, type]) => [`${name}.${key}`, type]) ?? [
        [name, splits ? { type: 'str' } : (column.item ?? UNKNOWN)],
    ];
    const columns = [...check.input.columns].flatMap((entry) => (entry[0] === name ? items : [entry]));
    const shape = check.keeping([...columns, ...(position ? [[position, { type: 'int' }]] : [])]);
    // The items may be objects, whose keys would become columns.
    return splits || column.item || column.fields ? shape : { ...shape, openSince: shape.openSince ?? check.step.id };
}
function reshape_rules_join(check) {
    const [left = check.open(), right = check.open()] = check.inputs;
    const [ours, theirs] = ['left_on', 'right_on'].map((side) => textsOf(check.argument('on') ?? check.argument(side)));
    const keepsLeftType = !['right', 'outer', 'full'].includes(check.text('how'));
    const keys = ours.map((one, index) => {
        const other = theirs[index];
        const types = [check.lookUp(one.text, one.at, left), check.lookUp(other.text, other.at, right)];
        const common = commonType(types);
        if (!common) {
            const problem = `joins ${(0,wording/* quote */.hD)(one.text)} (${types[0].type}) to ${(0,wording/* quote */.hD)(other.text)} (${types[1].type})`;
            check.fault('WRONG_TYPE', problem, one.at, {
                hint: "Declare both as one type in the readers' `columns`.",
                values: casts_sampleOf(types[0]) ?? casts_sampleOf(types[1]),
            });
        }
        if (common && keepsLeftType && !isVague(types[0]))
            return [one.text, types[0]];
        return [one.text, common && !isVague(common) ? common : UNKNOWN];
    });
    const columns = new Map([...left.columns, ...keys]);
    if (['semi', 'anti'].includes(check.text('how')))
        return { ...left, columns };
    const added = [...right.columns].filter(([name]) => !theirs.some(({ text }) => text === name));
    // With unknown columns on the left, it is not known which of the right's get the suffix.
    const named = left.openSince === undefined
        ? added.map(([name, type]) => [columns.has(name) ? name + check.text('suffix') : name, type])
        : [];
    return check.keeping([...columns, ...named], check.step.paramsAt, 'Set another `suffix`, or rename one first.');
}
function union(check) {
    const names = [...new Set(check.inputs.flatMap(({ columns }) => [...columns.keys()]))];
    const columns = names.map((name) => {
        const lacking = check.inputs.findIndex((input) => !input.columns.has(name) && input.openSince === undefined);
        if (lacking !== -1 && check.text('allow_missing') !== 'true') {
            const { name: source, at } = check.step.inputs[lacking];
            check.fault('UNKNOWN_COLUMN', `stacks ${(0,wording/* quote */.hD)(name)}, which ${(0,wording/* quote */.hD)(source)} does not have`, at, {
                hint: 'Rename it, or set `allow_missing` to leave it blank.',
            });
        }
        const types = check.inputs.flatMap((input) => input.columns.get(name) ?? (input.openSince === undefined ? [] : [UNKNOWN]));
        const common = commonType(types);
        if (!common)
            check.fault('WRONG_TYPE', `stacks ${(0,wording/* quote */.hD)(name)} of the types ${[...new Set(types.map(({ type }) => type))].join(' and ')}`, check.step.at, { hint: 'Cast it first.' });
        return [name, common ?? UNKNOWN];
    });
    return check.keeping([...columns, ...check.names('source_column').map((name) => [name, { type: 'str' }])]);
}
/** The rules of nodes that group, turn or combine tables. */
const RESHAPE_RULES = { aggregate, statistics, pivot, unpivot, explode, join: reshape_rules_join, union };

;// CONCATENATED MODULE: ./src/validate/columns/follow.ts












/** In these, not every column that a parameter names is one of the first input's. */
const SELF_CHECKING = ['file', 'transform', 'join'];
function keepsAllValues({ node, args, declaration: { own, effect, columns } }) {
    const isWhole = node === 'DataSorter' || (['DataDeduplicator', 'DataTransformer'].includes(node) && args.size === 0);
    return !own && (isWhole || ['log', 'check'].includes(effect) || ['cast', 'select', 'calculate'].includes(columns));
}
/** A variable that comes by several paths has the columns that it has on all of them. */
function eitherOf(shapes) {
    if (shapes.length < 2)
        return shapes[0] ?? AFTER_A_FAULT;
    const names = new Set(shapes.flatMap(({ columns }) => [...columns.keys()]));
    const shared = [...names].filter((name) => shapes.every(({ columns, openSince }) => columns.has(name) || openSince !== undefined));
    return {
        columns: new Map(shared.map((name) => [name, commonType(shapes.map(({ columns }) => columns.get(name) ?? UNKNOWN)) ?? UNKNOWN])),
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
/** Carries names and types from the readers through every step, by the column rule that its node names. */
function followColumns(steps, context) {
    const databases = new Databases(steps, context);
    const rules = {
        ...SOURCE_RULES,
        ...ROW_RULES,
        ...RESHAPE_RULES,
        ...databases.rules,
    };
    const shapes = new Map();
    // A step that has a fault of its own needs no warning that its columns are unknown.
    const told = new Set([AFTER_A_FAULT.openSince, ...steps.filter(({ sound }) => !sound).map(({ id }) => id)]);
    for (const step of steps) {
        const inputs = step.inputs.map(({ name }) => eitherOf(sourcesOf(name, context.reach?.before.get(step.id), context).flatMap(({ id }) => shapes.get(id) ?? [])));
        const check = new StepCheck(step, inputs, context, told);
        const { columns: rule, adds } = step.declaration;
        const faults = context.faults.length;
        if (step.sound && !SELF_CHECKING.includes(rule)) {
            argumentsWithRole(step, 'column').forEach(({ text, at }) => check.lookUp(text, at));
            argumentsWithRole(step, 'condition').forEach((condition) => formulaType(check, condition));
        }
        databases.pass(step);
        const shape = step.sound ? rules[rule](check) : check.open();
        if (context.faults.length > faults)
            told.add(step.id);
        const added = Object.entries(adds).map(([name, type]) => [name, declared(type)]);
        const hasAllRows = rule === 'file' || (inputs[0]?.hasAllRows && keepsAllValues(step));
        shapes.set(step.id, { ...(added.length > 0 ? withColumns(shape, added) : shape), hasAllRows });
    }
    checkCriteria(steps, shapes, context);
    return new Map(steps.filter(({ type }) => type === 'DataFrame').map(({ id }) => [id, shapes.get(id)]));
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




const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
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
        message: `The expression is past the limit of ${(0,wording/* count */.U9)(LIMITS.expressionNesting, 'nested level')}`,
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
        if (++this.depth > LIMITS.expressionNesting)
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
        for (let operator; (operator = this.take(...COMPARISONS));) {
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
            return number(token);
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
function number({ value, at }) {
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
        if (depth > LIMITS.expressionNesting || size > LIMITS.expressionCharacters)
            throw tooDeep(expression.at);
        level = level.flatMap(childrenOf);
    }
}
function parseExpression(text) {
    if (text.length > LIMITS.expressionCharacters) {
        const message = `The expression is past the limit of ${(0,wording/* count */.U9)(LIMITS.expressionCharacters, 'character')}`;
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
    for (const { message, hint, meant, at: part } of expression
        ? checkCalls(expression, role, context.registry)
        : [problem]) {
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
function arguments_shapeOf(argument) {
    switch (argument.kind) {
        case 'scalar':
            return argument;
        case 'list':
            return { ...argument, items: argument.items.map((item) => arguments_shapeOf(item)) };
        case 'map':
            return {
                ...argument,
                entries: argument.entries.map((entry) => ({ ...entry, value: arguments_shapeOf(entry.value) })),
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
    const prints = step.declaration.effect === 'log' || step.node === 'Respond';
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
    const target = argumentsWithRole(step, 'output')[0] ??
        (step.declaration.columns === 'store' ? textArgument(step, 'table_name') : undefined);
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
/** The endings that promise a format, each with the nodes that keep the promise. */
const ENDINGS = [
    [/\.(csv|tsv)$/, 'CSVExporter', 'WriteFile'],
    [/\.(json|jsonl|ndjson)$/, 'JSONExporter', 'WriteFile'],
    [/\.parquet$/, 'ParquetExporter'],
    [/\.xlsx$/, 'ExcelExporter'],
    [/\.(xls[bm]?|ods|avro|orc|feather)$/],
    [COMPRESSED],
];
/** templates/support/files.py holds paths from variables to the same rules. An own node may use any format. */
function unsupportedPath(step, written) {
    const scheme = URL_SCHEME.exec(written)?.[0];
    if (scheme)
        return {
            message: `${scheme}// locations are not supported.`,
            hint: 'Use a local file, and copy it outside the plan.',
        };
    const { own, effect } = step.declaration;
    const name = written.toLowerCase();
    if (own || step.args.has('db_path'))
        return undefined;
    if (effect !== 'write')
        return COMPRESSED.test(name) && !/\.parquet\.\w+$/.test(name)
            ? { message: `${(0,wording/* quote */.hD)(written)} is compressed, which is not supported.`, hint: 'Unpack it first.' }
            : undefined;
    const found = ENDINGS.find(([one]) => one.test(name));
    if (!found)
        return undefined;
    const [ending, ...writers] = found;
    if (writers.includes(step.node))
        return undefined;
    const advice = writers[0] ? `Use ${writers[0]} in its place` : 'Give it another ending';
    return { message: `${stepName(step)} cannot write a ${ending.exec(name)[0]} file. ${advice}.` };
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
    if (store.declaration.columns !== 'store' ||
        table?.kind !== 'scalar' ||
        context.faults.filter(({ fix }) => fix).length >= MOST_FIXES)
        return undefined;
    if (step.node === 'SQLiteReader') {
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
    const parts = store.node === 'PostgresConnector' ? table.text.split('.') : [table.text];
    const name = parts
        .map((part) => /^[a-z_][a-z\d_]*$/.test(part) && (0,_3_53_0/* parse */.qg)(`SELECT * FROM ${part}`).status === 'ok'
        ? part
        : `"${part.replaceAll('"', '""')}"`)
        .join('.');
    const edits = new GraphEditor(context.source).insert(source.id, step.id, 'QueryEngine', {
        query: `SELECT * FROM ${name}`,
    });
    return { title: `add a QueryEngine that reads all of ${(0,wording/* quote */.hD)(table.text)}`, edits };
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

;// CONCATENATED MODULE: ./src/validate/node-rules.ts


const node_rules_textOf = (args, name) => args.get(name)?.text;
const lengthOf = (args, name) => itemsOf(args.get(name)).length;
const directions = (by) => (args) => lengthOf(args, 'ascending') > 1 &&
    lengthOf(args, 'ascending') !== lengthOf(args, by) && [
    `needs one 'ascending', or one for each of '${by}'`,
    'ascending',
];
const upsert = (args) => (node_rules_textOf(args, 'mode') === 'upsert') !== args.has('key') && [
    'takes a \'key\' with "mode": "upsert", and only with that',
    'key',
];
const joinKeys = (args) => {
    const given = ['on', 'left_on', 'right_on'].filter((name) => args.has(name));
    if (node_rules_textOf(args, 'how') === 'cross')
        return given.length > 0 && ['is a cross join, which takes no key', given[0]];
    if (!['on', 'left_on,right_on'].includes(given.join()))
        return ["needs either 'on', or both 'left_on' and 'right_on'", 'on'];
    return (lengthOf(args, 'left_on') !== lengthOf(args, 'right_on') && ["needs as many 'right_on' as 'left_on'", 'right_on']);
};
const inputOr = (parameter) => (args, { inputs }) => inputs.length > 0 === args.has(parameter) && [`takes either an input or '${parameter}'`, parameter];
const modelStep = (args, step) => inputOr('text')(args, step) ||
    (!step.cast &&
        !step.forEach &&
        step.type !== 'ANY' &&
        (step.type === 'DataFrame') !== args.has('column') && ["takes a 'column' on a table, and only there", 'column']);
const computes = (args) => {
    const columns = args.get('columns');
    const isIdle = columns?.kind === 'map' &&
        columns.entries.every(({ key, value }) => value.kind === 'expression' && value.expression.kind === 'column' && value.expression.name === key);
    return (isIdle && [
        'only sets columns to themselves. To keep only those columns, use ColumnSelector in its place',
        'columns',
    ]);
};
/** What a schema cannot say well: how the parameters of a built-in node depend on each other. */
const RULES = {
    DataSorter: directions('by'),
    TopN: (args, step) => directions('by')(args, step) ||
        (node_rules_textOf(args, 'ties') === 'true' && !args.has('by') && ["needs 'by' to tell ties", 'by']),
    ColumnCalculator: (args, step) => directions('order_by')(args, step) || computes(args, step),
    SQLiteConnector: upsert,
    PostgresConnector: upsert,
    DataFrameJoin: joinKeys,
    WriteFile: inputOr('content'),
    Respond: inputOr('text'),
    ToTable: inputOr('value'),
    LLMExtract: modelStep,
    LLMClassify: modelStep,
    LLMSummarize: modelStep,
    AgentSolve: (args) => itemsOf(args.get('tools')).some((tool) => 'text' in tool && tool.text === 'fetch_page') &&
        !args.has('hosts') && ["needs 'hosts' for fetch_page", 'hosts'],
    NullHandler: (args) => (node_rules_textOf(args, 'strategy') === 'fill') !== args.has('value') && [
        "takes a 'value' with the strategy fill, and only with that",
        'value',
    ],
    Aggregator: (args) => args.has('columns') &&
        (args.has('aggregates') || node_rules_textOf(args, 'agg_func') === 'count') && [
        "has no use for 'columns' here; count(column) under 'aggregates' counts a column's values",
        'columns',
    ],
    InlineTable: (args) => itemsOf(args.get('rows')).some((row) => itemsOf(row).length !== lengthOf(args, 'names')) && [
        "needs a value for each of 'names' in every row",
        'rows',
    ],
    DataAssertion: (args) => args.size === 0 && ['asserts nothing', 'unique'],
};
function checkNodeRules(step, context) {
    const [problem, parameter] = (!step.declaration.own && RULES[step.node]?.(step.args, step)) || [];
    if (!parameter)
        return;
    const argument = step.args.get(parameter);
    context.faults.push({
        code: argument ? 'INVALID_PARAM' : 'MISSING_PARAM',
        message: `${stepName(step)} ${problem}.`,
        at: argument?.at ?? step.paramsAt,
    });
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
    for (const { kind, path, message, hint, at } of checkOf(node)(arguments_shapeOf(whole), stepName(step))) {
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
        const afterInputs = context.faults.length;
        const bound = {
            ...step,
            declaration,
            args: bindParameters(step, declaration, context),
            type: resultType(step, declaration, context),
            sound: true,
        };
        if (context.faults.length === afterInputs)
            checkNodeRules(bound, context);
        context.bound.set(step.id, { ...bound, sound: context.faults.length === before });
    }
    context.here = undefined;
    return [...context.bound.values()];
}

;// CONCATENATED MODULE: ./src/validate/validate.ts










const ABOUT_CASES = ['FIXTURE_MISMATCH', 'FIXTURES_DISAGREE', 'CRITERION_UNMET'];
/** Without samples, only declared columns are known, and there may be others. */
function validate(source, { plan, faults: parseFaults }, rules, samples) {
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
    const shapes = followColumns(steps, context);
    checkPaths(steps, context);
    checkUrls(steps, context);
    checkEffects(plan, steps, context);
    checkFlags(plan, context);
    const faults = withSecretsHidden(steps, context);
    const isFaulty = (0,diagnostic/* hasErrors */.Cs)(faults.filter(({ code }) => !ABOUT_CASES.includes(code)));
    const { queriedBy } = context;
    const checked = isFaulty
        ? undefined
        : { ...plan, steps, endings, takers, values, queriedBy };
    return { diagnostics: (0,diagnostic/* locate */.x5)(source, faults), steps, shapes, checked };
}

;// CONCATENATED MODULE: ./src/run/prepare.ts





const prepare_MOST_FIXES = 100;
/** From a plan's text to its program: parse, look at the inputs, validate, compile. Every command goes through here. */
async function prepare(name, source, rules, evidence) {
    const parsed = parsePlan(source);
    const { plan } = parsed;
    const blind = validate(source, parsed, rules);
    const samples = evidence && plan && (await inspect(evidence.runner, blind.steps, plan.variables, evidence.inputs));
    const { checked, ...validation } = samples?.length ? validate(source, parsed, rules, samples) : blind;
    if (!checked)
        return { ...validation, source, plan, samples };
    const { program, problems } = compile(name, checked, rules.registry);
    const faults = problems.map((problem) => (0,diagnostic/* aboutFile */.Ex)(source.file, { code: 'REGISTRY_INVALID', message: `An own node cannot be compiled: ${problem}.` }));
    return {
        ...validation,
        source,
        plan,
        samples,
        diagnostics: [...validation.diagnostics, ...faults],
        runnable: program && { plan: checked, program },
    };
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
    prepare = (source) => prepare(this.assignment.name, source, this.rules, { runner: this.assignment.runner, inputs: this.visible });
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
    const stamped = await trials.prepare(trials.sourceOf({ ...best.prepared.plan, origin: (0,report_report/* plannedBy */.Q)(verified) }));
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
    const score = await scoreOf(source && (await prepare('bench', source, bench.rules)).runnable, one, bench);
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
        program: { app: '', requirements: '', statements: [], packages: [PANDAS] },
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
    const sdk = await __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 3674));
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
;// CONCATENATED MODULE: ./src/workspace/builtin-registry.ts






function nodeNames(fileNames) {
    return fileNames.flatMap((file) => /^([A-Z][A-Za-z\d]*)\.yaml$/.exec(file)?.[1] ?? []);
}
/** Reads each file only when a plan needs it, which keeps a short run short. */
function builtinRegistry() {
    const names = nodeNames((0,external_node_fs_.readdirSync)((0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'registry')).sort());
    let functions;
    return {
        names,
        node: (0,package_files/* remembered */.HK)((name) => names.includes(name) ? read_declaration_readNode(name, (0,dist/* parse */.qg)((0,package_files/* packageText */.qg)(`registry/${name}.yaml`))) : undefined),
        functions: () => (functions ??= readFunctions((0,dist/* parse */.qg)((0,package_files/* packageText */.qg)('registry/expression/functions.yaml')))),
        template: (module) => (0,package_files/* packageText */.qg)(`templates/${module.replaceAll('.', '/')}.py`),
        packages: package_files/* pinsOf */.cz,
    };
}

;// CONCATENATED MODULE: ./src/workspace/own-nodes.ts










const own_nodes_text = { type: 'string' };
const whole = { type: 'integer', minimum: 0 };
const names = { type: 'array', items: own_nodes_text };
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
                properties: { type: { enum: PORT_TYPES }, min: whole, max: whole },
            },
            else: { enum: PORT_TYPES },
        },
        output: { enum: PORT_TYPES },
        effect: { enum: EFFECTS },
        parameters,
        required: names,
        one_of: { type: 'array', items: names },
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
        ...read_declaration_readNode(name, { summary: '', output: 'ANY' }),
        broken: problem,
    });
    try {
        const [declaration, code] = [files.source(file), files.source(template)];
        if (!declaration || !code)
            return broken(`The node ${name} needs both ${file} and ${template}.`);
        // PlanGate's own repository has the built-in nodes in these folders.
        if ([declaration, code].every((source) => (0,digest/* plainText */.wh)(source.text) === (0,package_files/* packageText */.qg)(source.file)))
            return builtin.node(name);
        const read = checkedDocument(declaration, own_nodes_check, 'REGISTRY_INVALID');
        const isUntrusted = distrust({ ...code, file: files.realPath(template) }, !!read.written_by);
        return read_declaration_readNode(name, read, { code: (0,digest/* plainText */.wh)(code.text), isUntrusted });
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

// EXTERNAL MODULE: ./src/cli/shell.ts + 5 modules
var shell = __webpack_require__(3809);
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
    ['Columns', 'parsed', ['UNKNOWN_COLUMN', 'WRONG_TYPE', 'COLUMN_CLASH', 'UNGROUPED_COLUMN', 'COLUMNS_UNKNOWN']],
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
    outdated: { code: 'ARTIFACT_OUTDATED', message: 'Another version of PlanGate generated app.py.', hint: REBUILD },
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




const shown = (tree) => (tree.kind === 'scalar' ? tree.text : jsonOf(tree));
/** Changes to a map are told key by key, so that one new column is not buried among fifty old ones. */
function valueChanges(path, before, after) {
    if (before?.kind === 'map' && after?.kind === 'map') {
        const [old, now] = [before, after].map(({ entries }) => new Map(entries.map(({ key, value }) => [key, value])));
        return [...new Set([...now.keys(), ...old.keys()])].flatMap((key) => valueChanges(path ? `${path}.${key}` : key, old.get(key), now.get(key)));
    }
    if (!before || !after)
        return [before ? `no longer sets ${path}` : `now sets ${path} to ${(0,wording/* quote */.hD)(shown(after))}`];
    return jsonOf(before) === jsonOf(after)
        ? []
        : [`changes ${path} from ${(0,wording/* quote */.hD)(shown(before))} to ${(0,wording/* quote */.hD)(shown(after))}`];
}
const plan_diff_parameters = ({ params: entries, at }) => ({ kind: 'map', entries, at });
const sources = ({ inputs }) => (0,wording/* list */.p_)(inputs.map(({ name }) => name)) || 'nothing';
function stepChanges(before, step) {
    const name = `${(0,wording/* quote */.hD)(step.id)} (${step.node})`;
    if (!before) {
        const given = step.params.map(({ key, value }) => `${key} ${(0,wording/* quote */.hD)(shown(value))}`).join(', ');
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
    const steps = plan.steps.filter(({ declaration }) => declaration.name === 'ExecCode');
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
        before = (await prepare(name, source, base)).runnable;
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
/** As the harness names the parts of a file. */
const partOf = (whole, part) => `${whole}/${part.replace(/[/\\]/g, '_')}.csv`;
function endpointPath(port, route) {
    return partOf(`endpoints/${port}`, route.replace(/^\/+/, '') || 'index');
}
/** The SQLite file that a step opens, or `postgres`. */
function databaseOf(step, { variables }, given) {
    const [file] = argumentsWithRole(step, 'database');
    if (file)
        return normalPath(filledIn(file, variables, given));
    return argumentsWithRole(step, 'connection').length > 0 ? 'postgres' : undefined;
}
function outputsOfStep(step, plan, given) {
    const { name, effect, parameters } = step.declaration;
    const text = (parameter) => {
        const argument = textArgument(step, parameter);
        return argument
            ? filledIn(argument, plan.variables, given)
            : parameters[parameter]?.default;
    };
    const isLast = (output) => plan.steps.findLast((one) => one.output === output) === step;
    if (name === 'Respond' || plan.endings.some((ending) => ending.action !== 'serve' && isLast(ending.name)))
        return [{ kind: 'printed', step, path: 'stdout' }];
    if (name === 'RESTEndpoint' && plan.endings.some(({ action }) => action === 'serve'))
        return [{ kind: 'endpoint', step, path: endpointPath(text('port'), text('route')) }];
    if (effect !== 'write')
        return [];
    const [database, table, sheet] = [databaseOf(step, plan, given), text('table_name'), text('sheet')];
    if (database && table) {
        const path = partOf(database, database === 'postgres' ? table.replace(/^public\./, '') : table);
        return [{ kind: 'table', step, path, whole: database }];
    }
    return argumentsWithRole(step, 'output').map((argument) => {
        const file = normalPath(filledIn(argument, plan.variables, given));
        return sheet && /\.xlsx$/i.test(file)
            ? { kind: 'file', step, path: partOf(file, sheet), whole: file }
            : { kind: 'file', step, path: file };
    });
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
    // SQLite finds a table in either case.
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
        if (step.declaration.name === 'RESTEndpoint' || (isServed && step.declaration.output === 'ANY'))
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
        : plan.steps.flatMap((step) => databaseOf(step, plan, variables) ?? []);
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
    const { workspace, runner, generate, accept = false } = gate;
    const pipeline = readPipeline(workspace, name);
    const cases = readCases(workspace.files, pipeline.folder);
    const { source, planning, node, diagnostics } = await currentPlan(pipeline, cases, gate);
    found.told.planning = planning;
    found.diagnostics.push(...diagnostics);
    if (generate && !pipeline.plan && !pipeline.task)
        found.changes.push(...orphanedArtifacts(workspace.files, pipeline.folder));
    if (!source)
        return;
    const { plan, runnable, samples = [], shapes, diagnostics: faults, } = await prepare(name, source, { allow: workspace.allow, registry: node?.registry ?? workspace.registry }, { runner, inputs: cases });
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
    found.runs = await Promise.all(cases.map((fixture) => runCase(runner, source, runnable, fixture, { record: accept, live: gate.record })));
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

// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(2946);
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
    const { execa } = await __webpack_require__.e(/* import() */ 993).then(__webpack_require__.bind(__webpack_require__, 6993));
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

// EXTERNAL MODULE: ./src/workspace/scratch.ts
var scratch = __webpack_require__(7943);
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
        const { report: full } = await (0,scratch/* withScratch */.h)(async (scratch) => {
            const snapshot = base === undefined ? undefined : await baseSnapshot(workspace, base, scratch);
            return runGate({ ...session, workspace, selection, base: snapshot, onProgress: (0,shell/* progress */.qB)('pipelines') });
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
    (0,shell/* tell */.qz)(`Planned by ${(0,report_report/* plannedBy */.Q)(planning)}:\n${source.text}`);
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
        const { name, source } = withSettings(await resolvePlan(options, session), options.set ?? [], session.workspace.registry);
        const prepared = await prepare(name, source, session.workspace);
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







const PLACEHOLDER = 'YOUR_ORG/plangate@COMMIT_SHA';
/** Sets a repository up, and changes no file that is already there but for adding to .gitattributes. */
async function init({ action = PLACEHOLDER, commit, }) {
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$|^\.\/[\w./-]*$/.test(action))
        throw new usage_error/* UsageError */.e('--action takes owner/repo@ref, or a path such as ./tools/plangate.');
    const workspace = workspace_openWorkspace(findRoot('.'));
    const { files, settings } = workspace;
    const starter = new workspace_files/* Files */.sv((0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'starter'));
    const text = (name) => starter.source(name).text;
    // Lines that are only for `commit: true` start with #+, and those that it replaces end in #-.
    const workflow = (name) => text(name)
        .replaceAll(PLACEHOLDER, action)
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
        action === PLACEHOLDER && `  In the workflows, replace ${PLACEHOLDER} with the repository that hosts PlanGate.`,
        '  Run `plangate check`, commit, and make the check "PlanGate" required for your main branch.',
    ];
    return {
        ok: built?.ok ?? true,
        text: lines.filter(Boolean).join('\n'),
        json: { written: fresh.map(([path]) => path) },
    };
}

;// CONCATENATED MODULE: ./src/registry/plan-schema.ts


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
function describeFunctions(registry) {
    const all = [...registry.functions().values()];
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
        return { ok: true, text: describeFunctions(registry), json: { functions: [...registry.functions().values()] } };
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
    const writes = step.declaration.effect === 'write' && step.node !== 'Respond';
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
    const next = source && !node ? await prepare(name, source, workspace) : undefined;
    const allowed = new Set(first.steps.flatMap(replan_reachOf));
    const further = next?.steps.flatMap(replan_reachOf).find((place) => !allowed.has(place));
    if (next && further === undefined)
        return ((0,shell/* tell */.qz)(`Planned again by ${(0,report_report/* plannedBy */.Q)(planning)}:\n${next.source.text}`), next);
    (0,shell/* tell */.qz)(`No new plan: ${further === undefined ? (problem?.message ?? 'it needs a new node.') : `it would reach ${(0,wording/* quote */.hD)(further)}, which the reviewed plan does not.`}`);
    return undefined;
}

;// CONCATENATED MODULE: ./src/cli/run.ts












/** Runs app.py in the current folder with the user's own environment, as production would. */
async function runProgram(program, args, environment, capture) {
    const { executable, flags, env } = await environment.command(program.packages);
    return (0,scratch/* withScratch */.h)(async (scratch) => {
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
function run(given, args, options) {
    const path = planPath(given);
    return withSession((0,external_node_path_.dirname)(path), options, async (session) => {
        const file = readPlanFile(path, session.workspace);
        const first = await prepare(file.name, file.source, session.workspace);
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
        const { name, source, folder } = readPlanFile(path, workspace);
        const cases = folder === undefined ? [] : readCases(workspace.files, folder);
        const check = (text) => prepare(name, text, workspace, { runner, inputs: cases.length > 0 ? cases : process.cwd() });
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









/***/ })

};
