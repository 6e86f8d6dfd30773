/** Text, or a bracketed list that goes on one line where it fits and has an item to a line where it does not. */
export type Code =
  | string
  | {
      readonly open: string;
      readonly items: readonly Code[];
      readonly close: string;
      /** The items are the links of a chain of methods, which needs brackets only when it is broken. */
      readonly isChain?: boolean;
    };

export interface Style {
  readonly width: number;
  readonly indent: string;
  readonly trailingComma: boolean;
}

export function prefixed(prefix: string, code: Code): Code {
  return typeof code === 'string' ? prefix + code : { ...code, open: prefix + code.open };
}

export function flat(code: Code): string {
  return typeof code === 'string' ? code : code.open + code.items.map(flat).join(code.isChain ? '' : ', ') + code.close;
}

export function layOut(code: Code, style: Style, margin = ''): string {
  const line = margin + flat(code);
  if (typeof code === 'string' || code.items.length === 0 || line.length < style.width) return line;
  const lines = code.items.map((item) => layOut(item, style, margin + style.indent));
  if (code.isChain) return `${margin}${code.open}(\n${lines.join('\n')}\n${margin})${code.close}`;
  const items = lines.join(',\n');
  return `${margin}${code.open}\n${items}${style.trailingComma ? ',' : ''}\n${margin}${code.close}`;
}
