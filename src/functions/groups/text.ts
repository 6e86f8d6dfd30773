import { quote } from '../../diagnostics/wording.js';
import type { Operation } from '../../relations/scalar.js';
import { toText } from '../casts.js';
import { type Entries, type Entry, invalid } from '../entry.js';
import { javaReplacement } from '../java-patterns.js';
import { TEST } from '../logic.js';
import { asInt } from '../operands.js';
import { groupsOf, partsOnSpark, spelt, withPattern } from '../patterns.js';
import { BLANK, call, constantOf, INT, is, type Scope, TEXT, unless, type Value, whole, words } from '../value.js';

const LONGEST_PADDING = 10_000;
const GROUP_REFERENCE = /\$\$|\\\\|[$\\](\d+)|\$\{(\w+)\}|\\g<(\w+)>|\$([A-Za-z_]\w*)/g;

type Spellings = readonly [polars: string, spark: Operation['spark']];

/** A result with no characters is a blank. */
const orBlank = ([polars, spark]: Spellings): Operation => ({
  polars: `${polars}.replace("", None)`,
  spark: typeof spark === 'string' ? `nullif(${spark}, '')` : spark,
});
const edited = (spellings: Spellings, ...args: Value[]): Value => call(orBlank(spellings), TEXT, ...args);

function edit(spellings: Spellings, takes: string, about: string, ...example: Entry['example']): Entry {
  return { takes, about, example, gives: TEXT, ...orBlank(spellings), defaults: { 1: BLANK } };
}

function test(polars: string, spark: string, about: string, ...example: Entry['example']): Entry {
  const spellings = { polars: `${polars}.fill_null(False)`, spark: `coalesce(${spark}($0, $1), false)` };
  return { takes: 'value: text, part: text', about, example, gives: TEST, ...spellings };
}

function digest(algorithm: string, spark: string, about: string, ...example: Entry['example']): Entry {
  const polars = `@functions.text.digests($0, "${algorithm}")`;
  return { takes: 'value: text', about, example, gives: TEXT, polars, spark };
}

/** Positions count from 1, or back from -1. */
export function offsetOf(position: Value): Value {
  const written = constantOf(position);
  return written === undefined
    ? call({ polars: '$0 - ($0 > 0).cast(pl.Int64)', spark: '$0 - int($0 > 0)' }, INT, position)
    : whole(Number(written) - (Number(written) > 0 ? 1 : 0));
}

export function sizeOf(length: Value, scope: Scope): Value {
  const number = asInt(length, scope);
  if (Number(constantOf(number)) >= 0) return number;
  return unless(
    call({ polars: '$0.clip(0)', spark: 'if($0 < 0, 0, $0)' }, INT, number),
    is(number, '<', whole(0)),
    number,
    'which is no length or position.',
  );
}

function padding(side: string, about: string, ...example: Entry['example']): Entry {
  const lower = (scope: Scope, text: Value, width: Value, fill: Value): Value => {
    if ([...constantOf(fill)!].length !== 1)
      return invalid(scope, fill, `pads with one character, not ${quote(constantOf(fill)!)}`);
    const most = Math.max(Number(constantOf(width)), 0);
    if (most > LONGEST_PADDING)
      return invalid(scope, width, `pads to at most ${LONGEST_PADDING} characters, not ${most}`);
    return edited(
      [`$0.str.pad_${side}(#1, #2)`, `${side === 'start' ? 'l' : 'r'}pad($0, greatest(length($0), #1), $2)`],
      text,
      whole(most),
      fill,
    );
  };
  return { takes: 'value: text, width: =int, fill: =text', about, example, lower };
}

/** Polars reads $2_ as a group called 2_, and puts nothing for a group that the pattern lacks. */
function regexReplace(scope: Scope, text: Value, pattern: Value, replacement: Value): Value {
  const { count, names, numberOf } = groupsOf(constantOf(pattern)!);
  const braced = constantOf(replacement)!.replace(GROUP_REFERENCE, (found, ...parts: (string | undefined)[]) => {
    const group = parts.slice(0, 4).find(Boolean);
    if (group === undefined) return found;
    if (/^\d+$/.test(group) ? Number(group) > count : !names.includes(group)) {
      const problem = `uses the pattern ${quote(constantOf(pattern)!)}, which has no group ${quote(group)}`;
      invalid(scope, replacement, problem, 'Write ${name} for a group and $$ for a dollar sign.');
    }
    return `\${${group}}`;
  });
  const spark = withPattern(
    pattern,
    (java) => `regexp_replace($0, ${java}, ${spelt(javaReplacement(braced, numberOf))})`,
  );
  // Polars takes a pattern of only letters for plain text, and its replacement too.
  return edited(['$0.str.replace_all(#1, #2)', spark], text, words(`(?:)${constantOf(pattern)}`), words(braced));
}

export const text: Entries = {
  upper: edit(['$0.str.to_uppercase()', 'upper($0)'], 'value: text', 'In capitals.', "upper('köln')", 'KÖLN'),
  lower: edit(['$0.str.to_lowercase()', 'lower($0)'], 'value: text', 'In small letters.', "lower('NA')", 'na'),
  title: edit(
    ['@functions.text.titled($0)', '@functions.text.titled($0)'],
    'value: text',
    'Each word with a capital.',
    "title('ann LEE')",
    'Ann Lee',
  ),
  trim: edit(
    ['$0.str.strip_chars(#1)', '@functions.text.trimmed($0, #1)'],
    'value: text, characters?: =text',
    'Without spaces, or these characters, at its ends.',
    "trim('-a-', '-')",
    'a',
  ),
  squish: edit(
    ['$0.str.replace_all(r"\\s+", " ").str.strip_chars()', '@functions.text.squished($0)'],
    'value: text',
    'Trimmed, with each run of white space as one space.',
    "squish(' a   b ')",
    'a b',
  ),
  unaccent: edit(
    ['$0.str.normalize("NFD").str.replace_all(r"\\p{Mn}", "").str.normalize("NFC")', '@functions.text.unaccented($0)'],
    'value: text',
    'Without accents.',
    "unaccent('Crème')",
    'Creme',
  ),
  reverse: edit(
    ['$0.str.reverse()', '@functions.text.backwards($0)'],
    'value: text',
    'Backwards.',
    "reverse('abc')",
    'cba',
  ),
  length: {
    takes: 'value: text',
    about: 'The number of characters.',
    example: ["length('Köln')", '4'],
    gives: INT,
    polars: '$0.str.len_chars().cast(pl.Int64)',
    spark: 'bigint(length($0))',
  },
  concat: {
    takes: 'values...: any',
    about: 'The values as one text, passing over blanks.',
    example: ["concat('Q', 3, null)", 'Q3'],
    lower: (scope, ...values) =>
      edited(['pl.concat_str($*, ignore_nulls=True)', "concat_ws('', $*)"], ...values.map((one) => toText(one, scope))),
  },
  contains: test(
    '$0.str.contains(#1, literal=True)',
    'contains',
    'Whether the part is in it.',
    "contains('a.b', '.')",
    'true',
  ),
  starts_with: test(
    '$0.str.starts_with(#1)',
    'startswith',
    'Whether it starts so.',
    "starts_with('02134', '02')",
    'true',
  ),
  ends_with: test('$0.str.ends_with(#1)', 'endswith', 'Whether it ends so.', "ends_with('a.csv', '.txt')", 'false'),
  matches: {
    takes: 'value: text, pattern: pattern',
    about: 'Whether the pattern is found in it.',
    example: ["matches('AB12', '(?i)^ab\\d+$')", 'true'],
    lower: (_, value, pattern) => {
      if (pattern.kind === 'literal') {
        const spark = withPattern(pattern, (java) => `coalesce(rlike($0, ${java}), false)`);
        return call({ polars: '$0.str.contains(#1).fill_null(False)', spark }, TEST, value, pattern);
      }
      const found = call(
        {
          polars: '$0.str.contains($1, strict=False).fill_null(False)',
          spark: 'coalesce(@functions.text.matches_own($0, $1), false)',
        },
        TEST,
        value,
        pattern,
      );
      const isInvalid = call(
        {
          polars: '$0.is_not_null() & $0.str.contains($0, strict=False).is_null()',
          spark: '@functions.text.is_no_pattern($0)',
        },
        TEST,
        pattern,
      );
      return unless(found, isInvalid, pattern, 'which is not a valid pattern.');
    },
  },
  position: {
    takes: 'value: text, part: text',
    about: 'Where the part first starts, from 1; else blank.',
    example: ["position('größe', 'e')", '5'],
    gives: INT,
    polars:
      'pl.when($0.str.contains(#1, literal=True)).then(pl.when($1 == "").then(0).otherwise($0.str.split(#1).list.first().str.len_chars()).cast(pl.Int64) + 1)',
    spark: 'bigint(nullif(instr($0, $1), 0))',
  },
  substring: {
    takes: 'value: text, start: int, length?: any',
    about: 'From a position, counted from 1 or back from -1.',
    example: ["substring('abcde', 2, 3)", 'bcd'],
    lower: (scope, value, start, length?: Value) =>
      edited(
        ['$0.str.slice(#1, #2)', `@functions.text.sliced($0, $1${length ? ', $2' : ''})`],
        value,
        offsetOf(start),
        length ? sizeOf(length, scope) : BLANK,
      ),
  },
  left: edit(
    ['$0.str.head(#1)', '@functions.text.text_end($0, $1, "left")'],
    'value: text, length: int',
    'The first characters; if negative, all but the last.',
    "left('abcde', 2)",
    'ab',
  ),
  right: edit(
    ['$0.str.tail(#1)', '@functions.text.text_end($0, $1, "right")'],
    'value: text, length: int',
    'The last characters; if negative, all but the first.',
    "right('abcde', 2)",
    'de',
  ),
  pad_left: padding('start', 'Filled up at the start.', "pad_left(7, 3, '0')", '007'),
  pad_right: padding('end', 'Filled up at the end.', "pad_right('a', 3, '.')", 'a..'),
  replace: {
    takes: 'value: text, old: text, new: text',
    about: 'With each old part replaced.',
    example: ["replace('a.b.c', '.', '$')", 'a$b$c'],
    lower: (_, value, old, other) =>
      constantOf(old) !== undefined && constantOf(other) !== undefined
        ? edited(
            [
              '$0.str.replace_all(#1, #2, literal=True)',
              constantOf(old) ? 'replace($0, $1, $2)' : '@functions.text.round_each($0, $2)',
            ],
            value,
            old,
            other,
          )
        : edited(
            ['pl.coalesce($0.str.split($1).list.join($2.fill_null("")), $0)', '@functions.text.replaced($0, $1, $2)'],
            value,
            old,
            other,
          ),
  },
  regex_replace: {
    takes: 'value: text, pattern: =pattern, new: =text',
    about: 'With each match replaced; `${1}`, `$1` or `\\1` is the first group, and `$$` a dollar sign.',
    example: ["regex_replace('Lee, Ann', '(\\w+), (\\w+)', '${2} ${1}')", 'Ann Lee'],
    lower: regexReplace,
  },
  extract: {
    takes: 'value: text, pattern: =pattern, group?: =int',
    about: "The pattern's first group, or the whole match if it has none.",
    example: ["extract('no. 42b', '(\\d+)[a-z]')", '42'],
    lower: (scope, value, pattern, wanted?: Value) => {
      const { count } = groupsOf(constantOf(pattern)!);
      const group = Number(constantOf(wanted) ?? Math.min(count, 1));
      if (group < 0 || group > count)
        return invalid(scope, wanted!, `uses the pattern ${quote(constantOf(pattern)!)}, which has no group ${group}`);
      return edited(
        ['$0.str.extract(#1, #2)', withPattern(pattern, (java) => `regexp_extract($0, ${java}, #2)`)],
        value,
        pattern,
        whole(group),
      );
    },
  },
  regex_escape: edit(
    ['$0.str.escape_regex()', '@functions.text.as_pattern($0)'],
    'value: text',
    'A pattern that matches just this text.',
    "regex_escape('a.b')",
    'a\\.b',
  ),
  count_matches: {
    takes: 'value: text, pattern: =pattern',
    about: 'How often the pattern is found.',
    example: ["count_matches('banana', 'an')", '2'],
    lower: (_, value, pattern) => {
      const spark = withPattern(pattern, (java) => `bigint(regexp_count($0, ${java}))`);
      return call(
        { name: 'count_matches', polars: '$0.str.count_matches(#1).cast(pl.Int64)', spark },
        INT,
        value,
        pattern,
      );
    },
  },
  split_part: {
    takes: 'value: text, separator: =text, number: int',
    about: 'A part, counted from 1 or back from -1.',
    example: ["split_part('a-b-c', '-', -1)", 'c'],
    lower: (_, value, separator, number) =>
      edited(
        [
          '$0.str.split(#1).list.get(#2, null_on_oob=True)',
          `try_element_at(${partsOnSpark(separator)}, @functions.text.item_number($2))`,
        ],
        value,
        separator,
        offsetOf(number),
      ),
  },
  edit_distance: {
    takes: 'value: text, other: text',
    about: 'The fewest letters to add, drop or change.',
    example: ["edit_distance('Bycycle', 'Bicycle')", '1'],
    gives: INT,
    polars: '@functions.text.edit_distances($0, $1)',
    spark: 'bigint(levenshtein($0, $1))',
  },
  md5: digest(
    'md5',
    'md5($0)',
    'The MD5 hash of the UTF-8 text, in hex.',
    "md5('a')",
    '0cc175b9c0f1b6a831c399e269772661',
  ),
  sha256: digest('sha256', 'sha2($0, 256)', 'The same with SHA-256.', "left(sha256('a'), 16)", 'ca978112ca1bbdca'),
};
