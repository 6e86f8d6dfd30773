/** Spark runs Java's patterns. They look like Rust's, in which a plan's are written, and often mean something else. */

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  ascii: '\\x00-\\x7F',
  blank: '\\t ',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`{-~',
  space: '\\t-\\r ',
  upper: 'A-Z',
  word: '0-9A-Za-z_',
  xdigit: '0-9A-Fa-f',
};
const BOUNDARIES: Readonly<Record<string, string>> = {
  A: '\\A',
  z: '\\z',
  b: '\\b',
  B: '\\B',
  '<': '(?:\\b(?=\\w))',
  '>': '(?:\\b(?!\\w))',
  'b{start}': '(?:\\b(?=\\w))',
  'b{end}': '(?:\\b(?!\\w))',
  'b{start-half}': '(?<!\\w)',
  'b{end-half}': '(?!\\w)',
};
/** Unicode's categories by their long names, which Java lacks, and the other properties that it has. */
const PROPERTIES = new Map([
  ...`letter:L casedletter:LC lc:LC uppercaseletter:Lu lowercaseletter:Ll titlecaseletter:Lt modifierletter:Lm
  otherletter:Lo mark:M nonspacingmark:Mn spacingmark:Mc enclosingmark:Me number:N decimalnumber:Nd digit:Nd
  letternumber:Nl othernumber:No punctuation:P punct:P connectorpunctuation:Pc dashpunctuation:Pd openpunctuation:Ps
  closepunctuation:Pe initialpunctuation:Pi finalpunctuation:Pf otherpunctuation:Po symbol:S mathsymbol:Sm
  currencysymbol:Sc modifiersymbol:Sk othersymbol:So separator:Z spaceseparator:Zs lineseparator:Zl
  paragraphseparator:Zp other:C control:Cc cntrl:Cc format:Cf privateuse:Co unassigned:Cn ascii:ASCII any:all
  alpha:IsAlphabetic upper:IsUppercase lower:IsLowercase space:IsWhite_Space`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
  ...`Alphabetic Uppercase Lowercase White_Space Ideographic Assigned Emoji Emoji_Presentation Emoji_Modifier
  Emoji_Modifier_Base Emoji_Component Extended_Pictographic`
    .split(/\s+/)
    .map((name): [string, string] => [name.replaceAll('_', '').toLowerCase(), `Is${name}`]),
]);

/** Text as a pattern that matches just that. */
export const escapedForJava = (text: string): string => text.replace(/[\\.+*?()|[\]{}^$&-]/g, '\\$&');

function isPropertyKnown(property: string): boolean {
  try {
    return !!new RegExp(`\\p{${property}}`, 'u');
  } catch {
    return false;
  }
}

function propertyInJava(name: string): string | undefined {
  const value = name.replace(/^(?:gc|general_?category|sc|script)\s*[=:]\s*/i, '').toLowerCase();
  const capitalised = value.replace(/[ -]/g, '_').replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const listed = PROPERTIES.get(value.replace(/[ _-]/g, ''));
  if (listed) return listed;
  if (value.length <= 2 && isPropertyKnown(`gc=${capitalised}`)) return capitalised;
  return isPropertyKnown(`sc=${capitalised}`) ? `sc=${capitalised}` : undefined;
}

/** A part of a pattern in Java, and whether it can match no characters. */
type Part = readonly [java: string, mayBeEmpty: boolean];

class Translator {
  /** The first part that Java has no form for. */
  unknown?: string;
  private at = 0;
  private flags = new Set<string>();

  constructor(private readonly pattern: string) {}

  /** Takes what the sticky pattern matches here, past any spaces and comments that the flag x allows. */
  private take(token: RegExp): RegExpExecArray | null {
    const gap = /(?:\s|#[^\n]*)+/y;
    gap.lastIndex = this.at;
    if (this.flags.has('x') && gap.test(this.pattern)) this.at = gap.lastIndex;
    token.lastIndex = this.at;
    const found = token.exec(this.pattern);
    if (found) this.at = token.lastIndex;
    return found;
  }

  private lacks(part: string): string {
    this.unknown ??= part;
    return '';
  }

  /** One character, or an escape that stands for one of several. */
  private character(): string {
    const [, digits] = this.take(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[xuU]\{[\da-fA-F]+\})/y) ?? [];
    if (digits) return `\\x{${digits.slice(1).replace(/[{}]/g, '')}}`;
    const [whole, sign, long, short = ''] = this.take(/\\([pP])(?:\{([^}]*)\}|(\w))/y) ?? [];
    if (whole) {
      const property = propertyInJava(long ?? short);
      return property ? `\\${sign}{${property}}` : this.lacks(whole);
    }
    const [found = '', escaped] = this.take(/\\(.)|./suy) ?? [];
    if (escaped === 'v') return '\\x0B';
    if (escaped && /[\da-z]/i.test(escaped)) return /[aftnrdDsSwW]/.test(escaped) ? found : this.lacks(found);
    return escapedForJava(escaped ?? found);
  }

  private members(isFirst: boolean): string {
    let java = isFirst && this.take(/\]/y) ? '\\]' : '';
    while (!this.take(/(?=\]|&&|--|~~|$)/y)) {
      const [, not = '', posix] =
        this.take(new RegExp(`\\[:(\\^?)(${Object.keys(POSIX_CLASSES).join('|')}):\\]`, 'y')) ?? [];
      if (posix) java += `[${not}${POSIX_CLASSES[posix]}]`;
      else if (this.take(/\[/y)) java += this.set();
      else java += this.character() + (this.take(/-(?![-\]])/y) ? `-${this.character()}` : '');
    }
    return java;
  }

  /** A class, from after its opening bracket. */
  private set(): string {
    const not = this.take(/\^/y) ? '^' : '';
    let java = '\\-'.repeat(this.take(/-*/y)?.[0].length ?? 0);
    java += this.members(!java);
    for (let sign; (sign = this.take(/&&|--|~~/y)?.[0]);) {
      const other = this.members(false);
      if (!other || sign === '~~') return this.lacks(sign);
      java = `[[${java}]&&[${sign === '--' ? '^' : ''}${other}]]`;
    }
    return this.take(/\]/y) ? `[${not}${java}]` : this.lacks('[');
  }

  /** Only Java takes the Turkish İ and ı for other cases of i. */
  private withOwnCases(java: string): string {
    if (!this.flags.has('i')) return java;
    if (/^[iIİı]$/.test(java)) return `(?-i:${/i/i.test(java) ? '[iI]' : java})`;
    return /^\[.*(?:[iIİı]|[^\d\\]-)/s.test(java) ? `(?:(?=(?-i:(?=[İı])${java})|(?-i:(?![İı]))${java})(?s:.))` : java;
  }

  /** Java has i and s too. The other flags are spelt out. */
  private setFlags(flags: string): string {
    const [on = '', off = ''] = flags.split('-');
    this.flags = new Set([...this.flags, ...on].filter((flag) => !off.includes(flag)));
    return flags.replace(/[^is-]/g, '').replace(/-$/, '');
  }

  private atom(): Part {
    const [group, flags] = this.take(/\((?:\?P?<[^>]+>|\?([imsxU-]*):)?/y) ?? [];
    if (group) {
      const outer = this.flags;
      const opening = flags === undefined ? '(' : `(?${this.setFlags(flags)}:`;
      const [java, mayBeEmpty] = this.alternatives();
      if (!this.take(/\)/y)) this.lacks(group);
      this.flags = outer;
      return [`${opening}${java})`, mayBeEmpty];
    }
    const [, boundary] = this.take(/\\(b\{(?:start|end)(?:-half)?\}|[AzbB<>])/y) ?? [];
    if (boundary) return [BOUNDARIES[boundary]!, true];
    if (this.take(/\^/y)) return [this.flags.has('m') ? '(?<![^\\n])' : '^', true];
    if (this.take(/\$/y)) return [this.flags.has('m') ? '(?![^\\n])' : '\\z', true];
    if (this.take(/\./y)) return ['.', false];
    const stray = this.take(/[*+?{]/y);
    if (stray) return [this.lacks(stray[0]), false];
    return [this.withOwnCases(this.take(/\[/y) ? this.set() : this.character()), false];
  }

  private repeated(): Part {
    const [, flags] = this.take(/\(\?([imsxU-]+)\)/y) ?? [];
    if (flags) return [this.setFlags(flags).replace(/.+/, '(?$&)'), true];
    const [java, mayBeEmpty] = this.atom();
    const times = this.take(/[*+?]|\{\s*\d+\s*(?:,\s*\d*\s*)?\}/y)?.[0].replace(/\s/g, '');
    if (!times) return [java, mayBeEmpty];
    const isLazy = !!this.take(/\?/y) !== this.flags.has('U');
    return [`${java}${times}${isLazy ? '?' : ''}`, mayBeEmpty || /^[*?]|^\{0+\D/.test(times)];
  }

  alternatives(): Part {
    const branches: Part[][] = [[]];
    while (!this.take(/(?=\)|$)/y)) {
      if (this.take(/\|/y)) branches.push([]);
      else branches.at(-1)?.push(this.repeated());
    }
    const java = branches.map((parts) => parts.map(([part]) => part).join('')).join('|');
    return [java, branches.some((parts) => parts.every(([, mayBeEmpty]) => mayBeEmpty))];
  }
}

/** The pattern for Java, with the same groups by number. `unknown` is a part of it that has no faithful form there. */
export function javaPattern(pattern: string): { java: string; unknown?: string } {
  const translator = new Translator(pattern);
  const [java, mayBeEmpty] = translator.alternatives();
  // Only Java finds an empty match where the last match ended, or between the halves of a surrogate pair.
  const whole = mayBeEmpty ? `(?![\\x{DC00}-\\x{DFFF}])(?>${java})(?:(?!\\G)|^)` : java;
  return { java: `(?Ud)${whole}`, unknown: translator.unknown };
}

/** A replacement whose groups are all written as `${name}`. `numberOf` gives nothing for a group that is not there. */
export function javaReplacement(replacement: string, numberOf: (group: string) => number | undefined): string {
  return replacement.replace(/\$\$|\$\{([^}]*)\}(\d?)|[$\\]/g, (found, group: string | undefined, digit: string) => {
    if (group === undefined) return `\\${found[0]}`;
    const number = numberOf(group);
    return `${number === undefined ? '' : `$${number}`}${digit && `\\${digit}`}`;
  });
}
