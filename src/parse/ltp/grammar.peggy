// LTP's syntax. `npm run bundle` makes grammar.js from it. The shapes that it builds are those of grammar.d.ts.
{
  const span = () => ({ start: range().start, end: range().end });
  const scalar = (value, text, more) => ({ kind: 'scalar', value, text, at: span(), ...more });
  const joined = (kind, first, rest) => (rest.length > 0 ? { kind, operands: [first, ...rest] } : first);
  const ESCAPES = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', '"': '"', "'": "'", '\\': '\\', '/': '/' };
}

Plan
  = _ header:("PLAN_START" End _ @(@Map _)?)? statements:Statements ("PLAN_END" End _)? { return { header, statements }; }

Statements = (@Statement _)*

Statement = label:Label _ ":" _ action:Action { return { ...action, id: label.text, at: { start: label.at.start, end: action.at.end } }; }

Label "a step such as S1:" = Word / Text

Action = If / ForEach / Parallel / Jump / Call

If
  = "?IF" _ "(" _ condition:Or _ ")" _ "THEN" End _ then:Branch otherwise:(_ "ELSE" End _ @Branch)?
    { return { kind: 'if', condition, then, otherwise: otherwise ?? [], at: span() }; }

Branch = Block / action:Action { return [action]; }

Block = "{" _ @Statements "}"

ForEach
  = "?FOREACH" _ "(" _ item:Name _ "IN"i End _ over:Value _ ")" _ "THEN" End _ turn:(Block / Call)
    { return Array.isArray(turn) ? { kind: 'loop', item, over, body: turn, at: span() } : { ...turn, forEach: { item, over }, at: span() }; }

Parallel = "@PARALLEL" _ body:Block onFail:OnFail? { return { kind: 'parallel', body, onFail, at: span() }; }

Jump
  = "GOTO" End _ target:Label { return { kind: 'goto', target: target.text, at: span() }; }
  / "TERMINATE" End message:(_ "(" _ @Value _ ")")? { return { kind: 'terminate', message: message ?? undefined, at: span() }; }
  / "RE-PLAN" End { return { kind: 'replan', at: span() }; }

Call
  = operation:Operation args:Arguments target:(_ ">" _ @Target)? onFail:OnFail?
    { return { kind: 'call', operation, ...args, ...target, onFail, at: span() }; }

Operation "an operation such as @CSV_PARSER"
  = "@" name:$[A-Za-z0-9_]+ { return scalar(name, name); }
  / name:$("search" / "fetch" / "exec" / "respond") End { return scalar(name, name); }

Arguments
  = _ "(" _ args:Argument|.., _ "," _| _ ("," _)? ")" { return { args, argsAt: span() }; }
  / args:([ \t]+ @Argument)* { return { args, argsAt: span() }; }

Argument
  = key:Word _ "=" _ value:Value { return { key: key.text, keyAt: key.at, value }; }
  / value:Value { return { value }; }

Target = output:Name cast:(":" @Word)? { return { output, cast }; }

OnFail
  = _ "ON_FAIL" End _ (":" _)? handler:(
      retries:("@RETRY" _ "(" _ @Number _ ")") then:(_ (("THEN" End / "," / "ON_FAIL" End) _)? @Jump)? { return { retries, then }; }
    / then:Jump { return { then }; }
  ) { return handler; }

Or = first:And rest:(_ "OR"i End _ @And)* { return joined('or', first, rest); }

And = first:Test rest:(_ "AND"i End _ @Test)* { return joined('and', first, rest); }

Test
  = "NOT"i End _ operand:Test { return { kind: 'not', operands: [operand] }; }
  / "(" _ @Or _ ")"
  / operator:Emptiness _ value:(Value / "(" _ @Value _ ")") { return { kind: 'test', operator, values: [value] }; }
  / left:Value rest:(_ @(operator:Emptiness { return [operator]; } / @Comparison _ @Value))?
    { return { kind: 'test', operator: rest?.[0] ?? 'TRUE', values: [left, ...(rest?.slice(1) ?? [])] }; }

Emptiness = @("NOT_EMPTY" / "IS_EMPTY") End

Comparison = "==" / "!=" / ">=" / "<=" / ">" / "<" / "contains"i End { return 'contains'; }

Value "a value"
  = Text
  / Number
  / Reference
  / List
  / Map
  / ("true" / "false") End { return scalar(text() === 'true', text()); }
  / "null" End { return scalar(null, 'null'); }

Reference
  = name:Name path:$("." Identifier / "[" "-"? [0-9]+ "]")*
    { const written = '${' + name + path + '}'; return scalar(written, written, { reference: path ? 'path' : 'name' }); }

Name "a variable such as $data" = "$" @(Identifier / quoted:Text { return quoted.text; })

List = "[" _ items:Value|.., _ "," _| _ ("," _)? "]" { return { kind: 'list', items, at: span() }; }

Map = "{" _ entries:Entry|.., _ "," _| _ ("," _)? "}" { return { kind: 'map', entries, at: span() }; }

Entry = key:(Word / Text) _ ":" _ value:Value { return { key: key.text, keyAt: key.at, value }; }

Text
  = '"""' raw:$(!'"""' .)* '"""' { return scalar(raw, raw, { reference: 'inside' }); }
  / '"' parts:($[^"\\\n]+ / Escape)* '"' { return scalar(parts.join(''), parts.join(''), { reference: 'inside' }); }
  / "'" parts:($[^'\\\n]+ / Escape)* "'" { return scalar(parts.join(''), parts.join('')); }

Escape
  = "\\u" digits:$[0-9a-fA-F]|4| { return String.fromCharCode(parseInt(digits, 16)); }
  / "\\" sign:. { return ESCAPES[sign] ?? '\\' + sign; }

Number = "-"? ("0" / [1-9][0-9]*) ("." [0-9]+)? ([eE] [-+]? [0-9]+)? End { return scalar(Number(text()), text()); }

Word = Identifier { return scalar(text(), text()); }

Identifier = $([A-Za-z_] [A-Za-z0-9_]*)

End = ![A-Za-z0-9_]

_ "white space" = ([ \t\r\n\uFEFF] / "#" [^\n]*)*
