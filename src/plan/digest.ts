import { createHash } from 'node:crypto';

export function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Git and editors change line endings and add byte-order marks; neither is a change to the text. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

export function taskDigest(task: string): string {
  return digest(plainText(task).trim());
}
