export const id = 644;
export const ids = [644];
export const modules = {

/***/ 80644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadParser: () => (/* binding */ loadParser)
});

// EXTERNAL MODULE: ./node_modules/libpg-query/wasm/index.cjs
var wasm = __webpack_require__(2627);
// EXTERNAL MODULE: ./src/sql/dialect.ts
var dialect = __webpack_require__(15066);
;// CONCATENATED MODULE: ./src/sql/dialects/postgres-text.ts
const AFTER_A_COLUMN = /^([,;)]|from|where|group|having|window|order|limit|offset|fetch|union|intersect|except)$/i;
const nesting = (text) => (/^[([]$/.test(text) ? 1 : /^[)\]]$/.test(text) ? -1 : 0);
/** A query's text. PostgreSQL's tree tells only at which byte a node starts, so its end is found from the tokens. */
class PostgresText {
    sql;
    /** With each `:name` as a parameter of the same length, so that every position stays. */
    forParser;
    tokens;
    byByte;
    constructor(sql, scanned, placeholders) {
        this.sql = sql;
        const [bytes, kept] = [Buffer.from(sql), scanned.filter(({ tokenName }) => !tokenName.endsWith('_COMMENT'))];
        let [byte, position] = [0, 0];
        const reach = (next) => (position += bytes.toString('utf8', byte, (byte = next)).length);
        this.tokens = kept.map(({ start, end, text }) => ({ start: reach(start), end: reach(end), text }));
        this.byByte = new Map(kept.map(({ start }, index) => [start, index]));
        let brackets = 0;
        kept.forEach(({ start, text }, index) => {
            brackets += text === '[' ? 1 : text === ']' ? -1 : 0;
            const name = text === ':' ? this.placeholderAt(this.tokens[index].start) : '';
            // In brackets, a colon may as well make a slice.
            if (name.length > 1 && (brackets === 0 || placeholders.includes(name)))
                bytes.write('$1'.padEnd(Buffer.byteLength(name)), start);
        });
        this.forParser = bytes.toString();
    }
    placeholderAt(start) {
        return /^.[\p{L}\p{N}_]*/u.exec(this.sql.slice(start))[0];
    }
    /** The tokens from a byte on. A node that the parser made up has no place, and gets the whole query. */
    span(location = 0, tokens = 1) {
        const first = this.byByte.get(location);
        if (first === undefined)
            return { start: 0, end: this.sql.length };
        return { start: this.tokens[first].start, end: (this.tokens[first + tokens - 1] ?? this.tokens.at(-1)).end };
    }
    /** The whole of the result column that starts at a byte. */
    column(location = 0) {
        const first = this.byByte.get(location) ?? 0;
        let [next, depth] = [first, 0];
        for (; next < this.tokens.length; next += 1) {
            const { text } = this.tokens[next];
            const isContinued = /^(distinct|within)$/i.test(this.tokens[next - 1]?.text ?? '');
            if (depth === 0 && next > first && !isContinued && AFTER_A_COLUMN.test(text))
                break;
            depth += nesting(text);
        }
        return this.span(location, next - first);
    }
}

// EXTERNAL MODULE: ./src/plan/shape.ts
var shape = __webpack_require__(29686);
;// CONCATENATED MODULE: ./src/sql/dialects/postgres-types.ts

const AGGREGATES = /^(count|sum|avg|min|max|any_value|every|corr|(string|array|range|jsonb?|jsonb?_object)_agg|(bool|bit)_(and|or)|stddev(_pop|_samp)?|variance|(co)?var_(pop|samp))$/;
/** Common functions of one row. Any other may be an aggregate that the database's owner defined. */
const SCALARS = /^(abs|ceil|floor|round|trunc|upper|lower|initcap|[blr]trim|length|left|right|concat|replace|substr(ing)?|split_part|extract|date_(part|trunc)|to_(char|date))$/;
const WHOLE = /^(count|row_number|rank|dense_rank|ntile)$/;
const CASTS = [
    [/^int[248]$/, 'int'],
    [/^float[48]$/, 'float'],
    [/^(text|varchar)$/, 'str'],
    [/^bool$/, 'bool'],
    [/^date$/, 'date'],
];
const wordsOf = (nodes = []) => nodes.flatMap((node) => ('String' in node ? [node.String.sval] : []));
/** Empty for a name in a schema of the user's. */
function builtInName(nodes) {
    const [name = '', schema = 'pg_catalog'] = wordsOf(nodes).reverse();
    return schema === 'pg_catalog' ? name : '';
}
function aggregationOf(node) {
    if ('JsonArrayAgg' in node || 'JsonObjectAgg' in node || 'GroupingFunc' in node)
        return 'perhaps';
    if (!('FuncCall' in node) || node.FuncCall.over)
        return undefined;
    const { funcname, agg_order, agg_filter, agg_distinct } = node.FuncCall;
    if (AGGREGATES.test(builtInName(funcname)) || agg_order || agg_filter || agg_distinct)
        return 'surely';
    return SCALARS.test(builtInName(funcname)) ? undefined : 'perhaps';
}
/** The name that PostgreSQL gives a column without AS, where that comes from a column or a function. */
function columnNameOf(node) {
    if ('ColumnRef' in node)
        return wordsOf(node.ColumnRef.fields).at(-1);
    if ('FuncCall' in node)
        return wordsOf(node.FuncCall.funcname).at(-1);
    if ('TypeCast' in node)
        return columnNameOf(node.TypeCast.arg);
    if ('CollateClause' in node)
        return columnNameOf(node.CollateClause.arg);
    if ('CoalesceExpr' in node)
        return 'coalesce';
    if ('MinMaxExpr' in node)
        return node.MinMaxExpr.op.replace('IS_', '').toLowerCase();
    if ('SQLValueFunction' in node)
        return node.SQLValueFunction.op.replace(/^SVFOP_|_N$/g, '').toLowerCase();
    if (!('A_Indirection' in node))
        return undefined;
    return wordsOf(node.A_Indirection.indirection).at(-1) ?? columnNameOf(node.A_Indirection.arg);
}
/** The type of a computed column, where that is certain. */
function postgresType(node, [first = shape/* UNKNOWN */.HV]) {
    if ('BoolExpr' in node || 'NullTest' in node || 'BooleanTest' in node)
        return { type: 'bool' };
    if ('TypeCast' in node && !node.TypeCast.typeName.arrayBounds) {
        const name = builtInName(node.TypeCast.typeName.names);
        return { type: CASTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'any' };
    }
    if (!('FuncCall' in node))
        return shape/* UNKNOWN */.HV;
    const name = builtInName(node.FuncCall.funcname);
    if (WHOLE.test(name))
        return { type: 'int' };
    const isKept = /^(min|max)$/.test(name) && ['int', 'float', 'str', 'date'].includes(first.type);
    return isKept ? { type: first.type } : shape/* UNKNOWN */.HV;
}

;// CONCATENATED MODULE: ./src/sql/dialects/postgres-tree.ts

const POSITION = /location$|^rexpr_list_|^list_(start|end)$/;
/** The parts of a node that are neither values nor queries. */
const WORDS = ['String', 'Integer', 'A_Star'];
/** The outermost nodes among some fields. The two sides of a UNION come without their tag. */
function nodesIn(fields) {
    return Object.entries(fields).flatMap(([key, value]) => {
        if (typeof value !== 'object' || value === null)
            return [];
        if (/^[lr]arg$/.test(key) && 'op' in value)
            return [['SelectStmt', value]];
        return /^[A-Z]/.test(key) ? [[key, value]] : nodesIn(value);
    });
}
const isStar = (fields = []) => fields.some((one) => 'A_Star' in one);
/** Reads PostgreSQL's syntax tree as a query. */
class PostgresTree {
    text;
    constructor(text) {
        this.text = text;
    }
    column({ fields = [], location }) {
        const [name, table] = wordsOf(fields).reverse();
        const at = this.text.span(location, 2 * fields.length - 1);
        // Inside an expression, `orders.*` is the whole row, as `orders` is.
        return isStar(fields) ? { kind: 'column', name: name ?? '*', at } : { kind: 'column', name: name, table, at };
    }
    operation(node) {
        const [tag, fields] = nodesIn(node)[0];
        const inner = nodesIn(fields).filter(([kind]) => !WORDS.includes(kind));
        const own = (key, value) => POSITION.test(key) || (value !== fields && /^[A-Z]/.test(key) && !WORDS.includes(key)) ? undefined : value;
        return {
            kind: 'operation',
            at: this.text.span(fields.location),
            label: tag + JSON.stringify(fields, own),
            operands: inner.flatMap(([kind, one]) => (kind === 'SelectStmt' ? [] : [this.part({ [kind]: one })])),
            queries: inner.flatMap(([kind, one]) => (kind === 'SelectStmt' ? [this.query(one)] : [])),
            aggregates: aggregationOf(node),
            position: 'A_Const' in node ? node.A_Const.ival?.ival : undefined,
            typeOf: (operands) => postgresType(node, operands),
        };
    }
    part = (node) => {
        if ('ColumnRef' in node)
            return this.column(node.ColumnRef);
        if (!('ParamRef' in node))
            return this.operation(node);
        const { start } = this.text.span(node.ParamRef.location);
        const name = this.text.placeholderAt(start);
        return { kind: 'placeholder', name, at: { start, end: start + name.length } };
    };
    /** A plain DISTINCT is a list with one empty node. */
    parts(...nodes) {
        return nodes.flatMap((node) => (node && Object.keys(node).length > 0 ? [this.part(node)] : []));
    }
    join({ larg, rarg, quals, usingClause, isNatural = false, join_using_alias, alias }) {
        const [left, right] = [this.source(larg), this.source(rarg)];
        const at = right.kind === 'table' ? right.at : this.text.span(-1);
        const using = wordsOf(usingClause).map((name) => ({ name, at }));
        const usingAlias = join_using_alias?.aliasname;
        return { kind: 'join', left, right, on: quals && this.part(quals), using, usingAlias, isNatural, ...named(alias) };
    }
    source(node) {
        if ('JoinExpr' in node)
            return this.join(node.JoinExpr);
        if ('RangeTableSample' in node)
            return this.source(node.RangeTableSample.relation);
        if ('RangeVar' in node) {
            const { schemaname, relname, location, alias } = node.RangeVar;
            const [name, at] = [
                schemaname ? `${schemaname}.${relname}` : relname,
                this.text.span(location, schemaname ? 3 : 1),
            ];
            return { kind: 'table', name, at, ...named(alias, relname) };
        }
        if ('RangeSubselect' in node) {
            const { subquery, lateral, alias } = node.RangeSubselect;
            return { kind: 'query', query: this.query(nodesIn(subquery)[0][1]), isLateral: lateral, ...named(alias) };
        }
        // A function, XMLTABLE or JSON_TABLE.
        const call = 'RangeFunction' in node ? nodesIn(nodesIn(node.RangeFunction.functions)[0][1])[0] : undefined;
        const { alias } = nodesIn(node)[0][1];
        const fallback = call
            ? columnNameOf({ [call[0]]: call[1] })
            : 'JsonTable' in node
                ? 'json_table'
                : 'xmltable';
        return { kind: 'function', operands: [this.part(node)], ...named(alias, fallback) };
    }
    selected({ val, name, location }) {
        const part = this.part(val);
        if (part.kind === 'column' && 'ColumnRef' in val && isStar(val.ColumnRef.fields))
            return { kind: 'all', table: val.ColumnRef.fields.length > 1 ? part : undefined };
        if ('A_Indirection' in val && isStar(val.A_Indirection.indirection))
            return { kind: 'unknown', part };
        return { kind: 'one', part, at: this.text.column(location), name: name ?? columnNameOf(val) };
    }
    groups(nodes = []) {
        return nodes.flatMap((node) => {
            if ('GroupingSet' in node)
                return this.groups(node.GroupingSet.content);
            const isList = 'RowExpr' in node && node.RowExpr.row_format === 'COERCE_IMPLICIT_CAST';
            return isList ? this.groups(node.RowExpr.args) : [this.part(node)];
        });
    }
    body(select) {
        const { larg, rarg, valuesLists, targetList = [], fromClause = [], windowClause = [], havingClause } = select;
        if (larg && rarg)
            return { kind: 'combined', queries: [this.query(larg), this.query(rarg)] };
        if (valuesLists)
            return { kind: 'values', rows: valuesLists.map((row) => this.operation(row).operands) };
        return {
            kind: 'select',
            at: this.startOf(select),
            selected: nodesIn(targetList).map(([, target]) => this.selected(target)),
            from: fromClause.map((node) => this.source(node)),
            clauses: this.parts(select.whereClause, ...windowClause),
            groupBy: select.groupClause && this.groups(select.groupClause),
            having: havingClause && this.part(havingClause),
        };
    }
    startOf({ targetList = [] }) {
        return this.text.span(nodesIn(targetList)[0]?.[1]?.location ?? -1);
    }
    withTable(table, mayRecur) {
        const { ctename, aliascolnames, ctequery, search_clause: search, cycle_clause: cycle } = table;
        return {
            name: ctename,
            columns: wordsOf(aliascolnames),
            added: [search?.search_seq_column, cycle?.cycle_mark_column, cycle?.cycle_path_column].flatMap((one) => one ?? []),
            query: this.query(nodesIn(ctequery)[0][1]),
            mayRecur,
        };
    }
    query(select) {
        const { withClause, sortClause = [], distinctClause = [] } = select;
        return {
            at: this.startOf(select),
            withTables: nodesIn(withClause?.ctes ?? []).map(([, table]) => this.withTable(table, !!withClause.recursive)),
            body: this.body(select),
            ordering: this.parts(...distinctClause, ...sortClause.map((one) => ('SortBy' in one ? one.SortBy.node : one))),
            limits: this.parts(select.limitCount, select.limitOffset),
        };
    }
}
function named(alias, fallback) {
    return { alias: alias?.aliasname ?? fallback, columns: alias?.colnames && wordsOf(alias.colnames) };
}

;// CONCATENATED MODULE: ./src/sql/dialects/postgres-parser.ts




/** A WITH may hold any statement, SELECT INTO makes a table, and FOR UPDATE takes locks. */
function writes([tag, fields]) {
    if (tag === 'SelectStmt' ? 'intoClause' in fields : /Stmt$|^LockingClause$/.test(tag))
        return true;
    return nodesIn(fields).some(writes);
}
function parse(sql, placeholders) {
    try {
        // The scanner does not say where it failed. The parser then fails too, and does.
        const text = new PostgresText(sql, tokensOf(sql), placeholders);
        const [statement, second] = (0,wasm.parseSync)(text.forParser).stmts ?? [];
        if (!statement?.stmt || !('SelectStmt' in statement.stmt) || second)
            return { kind: 'writes' };
        const root = ['SelectStmt', statement.stmt.SelectStmt];
        if ((0,dialect/* isTooDeep */.f_)(root, ([, fields]) => nodesIn(fields)))
            return { kind: 'tooDeep' };
        if (writes(root))
            return { kind: 'writes' };
        return { kind: 'query', query: new PostgresTree(text).query(statement.stmt.SelectStmt) };
    }
    catch (error) {
        if (!(0,wasm.hasSqlDetails)(error))
            throw error;
        if (/^(stack depth|memory exhausted)/.test(error.message))
            return { kind: 'tooDeep' };
        const start = [...sql].slice(0, error.sqlDetails.cursorPosition).join('').length;
        const end = start + /^\S*/.exec(sql.slice(start))[0].length;
        return { kind: 'invalid', message: error.message, at: { start, end } };
    }
}
function tokensOf(sql) {
    try {
        return (0,wasm.scanSync)(sql).tokens;
    }
    catch {
        return [];
    }
}
/** PostgreSQL's own parser, as WebAssembly. */
async function loadParser() {
    await (0,wasm.loadModule)();
    return (sql, placeholders) => {
        // To a parser in C, the query would end there.
        const start = sql.indexOf('\0');
        if (start >= 0)
            return { kind: 'invalid', message: 'it has a NUL character', at: { start, end: start + 1 } };
        return sql.trim() ? parse(sql, placeholders) : { kind: 'writes' };
    };
}


/***/ })

};
