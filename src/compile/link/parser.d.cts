import type { Parser } from '@lezer/common';

export function pythonParser(): Parser;
