/** Tells which columns look personal, by their names or their values. It errs towards saying that one does. */

export type PersonalKind =
  | 'e-mail'
  | 'phone'
  | "person's name"
  | 'card number'
  | 'IBAN'
  | 'street address'
  | 'birth date'
  | 'IP address'
  | 'national id';

export interface Finding {
  readonly kind: PersonalKind;
  readonly by: 'name' | 'values';
}

const PEOPLE =
  'first|last|middle|given|family|maiden|full|nick|display|legal|user|customer|cust|client|contact|person|employee|emp|' +
  'staff|patient|student|member|owner|holder|manager|author|agent|rep|buyer|guest|driver|recipient|sender|billing|shipping';

/** Over a name's words, in lower case with one space between them. */
const NAMES: readonly (readonly [PersonalKind, RegExp])[] = [
  ['e-mail', /e ?mail|\bmail$|\b(courriel|correo)\b/],
  ['phone', /phone|\b(tel|mobile|fax|msisdn|telefon\w*)\b|^cell( number| no)?$/],
  ['card number', /\b(credit ?card|(card|cc) ?(number|num|no)|pan|cvv|cvc)\b|\bcard$/],
  ['IBAN', /\b(iban|bank ?account|account ?(number|num|no))\b/],
  ['IP address', /\b(ip(v[46])?( ?addr(ess)?)?|remote addr)\b/],
  ['street address', /\b(street|addr|address(es)?|adresse|strasse|post(al)? ?code|zip( ?code)?)\b/],
  ['birth date', /birth|\b(dob|born|geburtsdatum)\b/],
  ['national id', /\b(ssn|nino|bsn|cpf|aadhaar|passport|social security|national ?(id|insurance)|tax ?(id|number))\b/],
  ["person's name", new RegExp(`\\b(${PEOPLE}) ?names?\\b|\\b(sur|fore|f|l|vor|nach)name\\b|^(name|nom|nombre)$`)],
];

/** A last word that makes a column a fact about such a value, as in `email_verified`, and not the value. */
const IS_ABOUT =
  /^(is|has) | (count|type|kind|status|verified|valid|flag|sent|opened|opt in|consent|rate|price|sales)$/;

/** None that is also a month, since a few of these make a column personal. */
const GIVEN_NAMES = new Set(
  `aaron adam ahmed aisha alan alex ali alice amanda amy ana andrea andrew angela ann anna anne anthony barbara ben bob
  brian carlos carol charles chen chloe chris claire daniel dave david diego elena elizabeth emily emma eric eva eve
  fatima francesco frank george giulia grace hannah hans helen henry hiroshi ivan jack james jane jason jean jennifer
  jessica joe john jorge jose josé joseph juan julia karen kate kevin laura li liam linda lisa lucas lucy luis marco
  margaret maria maría marie mark martin mary matthew mia michael michelle mike mohamed mohammed muhammad nancy nina noah
  olga oliver olivia omar patricia paul pedro peter pierre priya rachel rahul raj richard robert ryan sam sandra sara
  sarah sofia sophie stephen steve steven susan thomas tim tom wei william yuki zoe`.split(/\s+/),
);

const EMAIL = String.raw`(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]+(?:@|%40)[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+`;
const PHONE = String.raw`\+\d[\d ().-]{6,18}\d|\(\d{2,5}\) ?\d{3,4}[ .-]?\d{3,4}|\b\d{3}[ .-]\d{3}[ .-]\d{4}\b|\b0\d{2,4}[ /-]\d{3,4} ?\d{3,4}\b`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1?\d?\d)`;
const STREET =
  String.raw`\b\d{1,5}[a-z]?,? (?:[\p{L}.']+ ){1,3}(?:[Ss]treet|St|[Rr]oad|Rd|[Aa]venue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Way|Court|Place|Terrace)\b|` +
  String.raw`\b\p{Lu}\p{L}{2,30}(?:straße|strasse|str\.|weg|gasse|straat) \d{1,4}|\b\d{1,4},? (?:rue|avenue) [\p{L}' -]{2,40}`;

function passesLuhn(text: string): boolean {
  const digits = [...text.replace(/\D/g, '')].reverse().map(Number);
  const doubled = (digit: number): number => (digit > 4 ? 2 * digit - 9 : 2 * digit);
  return digits.reduce((sum, digit, index) => sum + (index % 2 ? doubled(digit) : digit), 0) % 10 === 0;
}

const PATTERNS: readonly (readonly [PersonalKind, RegExp, ((found: string) => boolean)?])[] = [
  ['e-mail', new RegExp(EMAIL, 'gu')],
  ['IBAN', /\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b/g],
  ['card number', /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){10,15}(?![\w-])/g, passesLuhn],
  ['national id', /\b(?:\d{3}-\d{2}-\d{4}|[A-Z]{2} ?\d{2} ?\d{2} ?\d{2} ?[A-D]|\d{3}\.\d{3}\.\d{3}-\d{2})\b/g],
  ['IP address', new RegExp(String.raw`(?<![\d.])(?:${OCTET}\.){3}${OCTET}(?!\.?\d)`, 'g')],
  ['IP address', /\b(?:[\da-f]{1,4}:){7}[\da-f]{1,4}\b|\b[\da-f]{4}(?::[\da-f]{1,4}){0,5}::[\da-f:]*[\da-f]\b/gi],
  ['phone', new RegExp(PHONE, 'g'), (found) => !/^\+\d+\.\d+$/.test(found)],
  ['street address', new RegExp(STREET, 'gu')],
];

export interface Mention {
  readonly kind: PersonalKind;
  readonly start: number;
  readonly end: number;
}

/** Where a text has something personal in it, in order and with no overlap. */
export function mentionsIn(text: string): Mention[] {
  const found: Mention[] = [];
  let rest = text;
  for (const [kind, pattern, confirms] of PATTERNS)
    rest = rest.replace(pattern, (match: string, start: number) => {
      if (confirms && !confirms(match)) return match;
      found.push({ kind, start, end: start + match.length });
      return '\0'.repeat(match.length);
    });
  return found.sort((one, other) => one.start - other.start);
}

function kindOfValue(value: string): PersonalKind | undefined {
  const [first] = mentionsIn(value);
  // An address goes on with its town.
  if (first?.start === 0 && (first.end === value.length || first.kind === 'street address')) return first.kind;
  const words = value.split(/,? /);
  const isName = words.length <= 4 && words.every((word) => /^\p{L}[\p{L}.'’-]*$/u.test(word));
  return isName && words.some((word) => GIVEN_NAMES.has(word.toLowerCase())) ? "person's name" : undefined;
}

/** The share of values that must be of a kind. Few people have one of the listed names, and a tenth of long ids pass for cards. */
const shareFor = (kind: PersonalKind): number => (kind === "person's name" ? 0.15 : 0.4);

/** `name` may be a path, such as `customer.email`. */
export function looksPersonal(name: string, values: readonly (string | null)[] = []): Finding | undefined {
  const filled = [...new Set(values.map((value) => value?.trim() ?? ''))].filter(Boolean);
  const kinds = Map.groupBy(filled, kindOfValue);
  for (const [kind, matching] of kinds)
    if (kind && matching.length >= shareFor(kind) * filled.length) return { kind, by: 'values' };

  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+|(?<!ipv)\d+/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
  const isTruth = filled.length > 0 && filled.every((value) => /^(true|false|yes|no)$/i.test(value));
  const kind = isTruth || IS_ABOUT.test(words) ? undefined : NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  return kind && { kind, by: 'name' };
}
