import { expect, test } from '@jest/globals';
import { looksPersonal } from '../src/personal/personal-columns.js';
import { rewritten } from '../src/sample/cells.js';
import { Masker } from '../src/sample/masker.js';

test.each([
  ['customerEmail', [], 'e-mail'],
  ['last_name', [], "person's name"],
  ['DOB', [], 'birth date'],
  ['address_line_1', [], 'street address'],
  ['a', ['x@y.org', null], 'e-mail'],
  ['a', ['+49 30 1234567', '(212) 555-0100'], 'phone'],
  ['a', ['Maria Okafor', 'Tunde Bello'], "person's name"],
  ['a', ['4111 1111 1111 1111'], 'card number'],
  ['a', ['DE89370400440532013000'], 'IBAN'],
  ['a', ['12 High Street, Leeds'], 'street address'],
  ['a', ['192.0.2.7', '2001:db8::1'], 'IP address'],
  ['a', ['078-05-1120'], 'national id'],
  ['product_name', ['Blue Chair'], undefined],
  ['email_verified', ['true'], undefined],
  ['amount', ['+1234567.50', '12.5'], undefined],
  ['day', ['2024-01-05', '05.01.2024'], undefined],
])('%s with %j looks like: %s', (name, values, kind) => {
  expect(looksPersonal(name, values)?.kind).toBe(kind);
});

test.each([
  ['Ann.Lee@shop.com', /^[A-Z][a-z]{2}\.[A-Z][a-z]{2}@[a-z]{4}\.com$/],
  ['00420', /^00[1-9]\d\d$/],
  ['-12.50', /^-[1-9]\d\.[1-9]0$/],
  ['2000-02-29T23:59:59Z', /^(199\d|2000)-(0[1-9]|1[0-2])-(1[3-9]|2[0-8])T(1[3-9]|2[0-3]):[0-5]\d:[0-5]\dZ$/],
  ['12/31/1990', /^(0[1-9]|1[0-2])\/(1[3-9]|2[0-8])\/19\d\d$/],
  ['4 March 1980', /^\d\d? [A-Z][a-z]+ 19\d\d$/],
  ['250.1.2.3', /^(1\d\d|2[0-4]\d|25[0-5])(\.[1-9]){3}$/],
  ['李雷', /^[a-z]{2}$/],
])('%s keeps its shape', (text, shape) => {
  const masked = new Masker([text]).mask(text);
  expect(masked).toMatch(shape);
  expect(masked).not.toBe(text);
});

test('distinct values stay distinct, and keys that a plan would trim, fold or cast still match', () => {
  const numbers = Array.from({ length: 1200 }, (_, index) => String(index));
  const masker = new Masker(numbers);
  expect(new Set(numbers.map((one) => masker.mask(one))).size).toBe(numbers.length);
  expect(Number(masker.mask('0042'))).toBe(Number(masker.mask('42.0')));
  expect(masker.mask(' ANN@X.ORG ').trim().toLowerCase()).toBe(masker.mask('ann@x.org'));
  expect(['', ' ', 'N/A'].map((one) => masker.mask(one))).toEqual(['', ' ', 'N/A']);
});

test('JSON inside text is rewritten value by value, and its numbers keep their digits', () => {
  const value = (text: string, path: string) => (path === 'more.to.name' ? 'x' : text);
  expect(rewritten([['more', '{"to": [{"name": "Ann"}], "n": 1.50}']], { key: (name) => name, value })).toEqual([
    ['more', '{"to":[{"name":"x"}],"n":1.50}'],
  ]);
});
