/** Invisible. It keeps GitHub from seeing a mention, a reference, an emoji or a link in text. */
const BREAK = '&#8288;';
const LONGEST_TEXT = 600;

export function clipped(value: string, length: number): string {
  return value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value;
}

/** Users' text could otherwise move the cursor or recolour the terminal. */
export function printable(value: string): string {
  return value.replace(/[^\P{Cc}\n]/gu, (sign) => (sign === '\t' ? ' ' : '\uFFFD'));
}

/** Users' text as plain text on one line, in Markdown, in a table or in HTML. */
export function text(value: string, length = LONGEST_TEXT): string {
  return printable(clipped(value, length).replace(/\r?\n/g, '↵')).replace(
    /[\\`*[\]<>|~&$@#"]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\.|(?<=\bgh)-|^[-+=]|(?<=^\d+)[.)](?= )/gi,
    (sign) => `&#${sign.charCodeAt(0)};${'@#:.-'.includes(sign) ? BREAK : ''}`,
  );
}

export function code(value: string, length?: number): string {
  return `<code>${text(value, length)}</code>`;
}

/** One of our own sentences, with its commands and parameters set as code. What it quotes of users' text stays text. */
export function prose(sentence: string): string {
  const [, before = '', quoted = '', after = ''] = /^([^]*?)(?:((?<!\w)['"](?:[^]*['"](?!\w)|[^]*))([^]*))?$/.exec(
    clipped(sentence, LONGEST_TEXT),
  )!;
  const own = (words: string): string =>
    words
      .split(/(?<=^|\s)`(plangate [a-z -]+|[a-z_-]+)`/)
      .map((part, index) => (index % 2 ? `\`${part}\`` : text(part)))
      .join('');
  return own(before) + text(quoted) + own(after);
}

/** A sentence that quotes a plan between backticks. Whatever the plan holds, each part stays text. */
export function withCode(sentence: string): string {
  const parts = clipped(sentence, LONGEST_TEXT).split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? code(part) : text(part))).join('');
}

/** A fence longer than any inside it, which the text therefore cannot close. */
export function fence(body: string, language: string): string {
  const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
  return `${marks}${language}\n${body}\n${marks}`;
}

export function fenced(value: string, language = '', length = 4000): string {
  return fence(printable(clipped(value.trimEnd(), length)), language);
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The runner obeys `::command` at the start of a line and `##[command]` anywhere in one. */
export function logText(value: string): string {
  return printable(value.replace(/[\u0085\u2028\u2029]/g, ' '))
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}
