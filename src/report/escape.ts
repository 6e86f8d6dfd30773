import { printable } from './terminal.js';

/** Invisible. It keeps GitHub from seeing a mention, a reference, an emoji or a link in text. */
const BREAK = '&#8288;';
const LONGEST_TEXT = 600;

function clipped(value: string, length: number): string {
  return value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value;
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

/** One of our own sentences, which may quote users' text, with its commands and parameters set as code. */
export function prose(sentence: string): string {
  return clipped(sentence, LONGEST_TEXT)
    .split(/(?<=^|\s)`(plangate [a-z -]+|[a-z_-]+)`/)
    .map((part, index) => (index % 2 ? `\`${part}\`` : text(part)))
    .join('');
}

/** A fence longer than any inside it, which the text therefore cannot close. */
export function fenced(value: string, language = '', length = 4000): string {
  const body = printable(clipped(value.trimEnd(), length));
  const fence = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
  return `${fence}${language}\n${body}\n${fence}`;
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
