/** One top-level statement of a template, with the comments above it. */
export interface Block {
  readonly text: string;
  readonly name?: string;
  readonly mentions: readonly string[];
}

export interface Import {
  readonly module: string;
  /** Undefined for `import module`. */
  readonly member?: string;
  readonly alias?: string;
}

export interface PythonModule {
  readonly blocks: readonly Block[];
  /** By the name that each block defines. */
  readonly named: ReadonlyMap<string, readonly Block[]>;
  /** By the name that each import binds. */
  readonly imports: ReadonlyMap<string, readonly Import[]>;
}

const STRING_OR_COMMENT =
  /#.*|(?<!\w)([rbf]{0,2})("""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')/gi;

/** The text with the words of strings and comments blanked out, but for the code inside f-strings. */
function codeOnly(text: string): string {
  return text.replace(STRING_OR_COMMENT, (whole: string, prefix?: string) => {
    if (prefix === undefined) return '#'.padEnd(whole.length);
    const kept = /f/i.test(prefix)
      ? whole.replace(/\{[^{}\n]*\}|[^]/g, (part) => (part.length > 1 ? part : ' '))
      : ' '.repeat(whole.length);
    return `"${kept.slice(1)}`;
  });
}

function readImports(code: string): [string, Import][] {
  const [, from, names = ''] = /^(?:from (\S+) )?import ([^]*)/.exec(code) ?? [];
  return names
    .replace(/[()#\\]/g, '')
    .split(',')
    .flatMap((item): [string, Import][] => {
      const [name, alias] = item.trim().split(/\s+as\s+/);
      if (!name) return [];
      return [[alias ?? name.split('.')[0]!, from ? { module: from, member: name, alias } : { module: name, alias }]];
    });
}

/** Cuts a template at its top-level statements, so that app.py takes each verbatim and only if it needs it. */
export function readModule(text: string): PythonModule {
  const code = codeOnly(text);
  const blocks: Block[] = [];
  const imports = new Map<string, Import[]>();
  const statement = /(?:^[#@].*\n)*^[^\s#@].*(?:\n(?:\n|#.*\n)*(?:[ \t)\]}]|(?:else|elif|except|finally)\b).*)*/gm;
  for (const { 0: body, index } of code.matchAll(statement)) {
    const bare = body.replace(/^[#@].*\n/gm, '');
    if (bare.startsWith('"') || bare.startsWith('from __future__') || bare.startsWith('if __name__')) continue;
    if (/^(from|import) /.test(bare)) {
      for (const [name, one] of readImports(bare)) imports.set(name, [...(imports.get(name) ?? []), one]);
      continue;
    }
    const [, defined, assigned] = /^(?:(?:async )?def|class) (\w+)|^(\w+) ?[:=]/.exec(bare) ?? [];
    // Neither an attribute nor a keyword argument is a mention.
    const mentions = [...new Set(body.match(/(?<![\w.])[a-z_]\w*(?![\w]|=[^=])/gi))];
    blocks.push({ text: text.slice(index, index + body.length).trimEnd(), name: defined ?? assigned, mentions });
  }
  const named = new Map<string, Block[]>();
  for (const block of blocks) if (block.name) named.set(block.name, [...(named.get(block.name) ?? []), block]);
  return { blocks, named, imports };
}
