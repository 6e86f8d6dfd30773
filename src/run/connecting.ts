import type { Connector } from '../connectors/connector.js';
import { CONNECTORS, FILE_FORMATS, hasEnding } from '../connectors/connectors.js';
import type { Program } from '../plan/program.js';
import { pinsOf } from '../workspace/package-files.js';

/** How the harness tells which connector's module a file is for. */
export const FILE_CONNECTORS = CONNECTORS.flatMap((one) =>
  one.kind === 'database server'
    ? []
    : [
        {
          name: one.name,
          endings: one.endings,
          ...(one.kind === 'file'
            ? { folder: one.folder, library: one.libraries?.reads }
            : { signature: one.signature }),
        },
      ],
);

/** What must be installed to read these connectors' files. */
export function packagesToRead(connectors: readonly Connector[]): (readonly string[])[] {
  return [...new Set(connectors)].flatMap((one) =>
    one.kind === 'file' && one.libraries ? [pinsOf(one.libraries.reads)] : [],
  );
}

/** The same for what a program may write, and for the files that it is compared with. */
export function packagesToCompare({ packages }: Program, expected: readonly string[]): (readonly string[])[] {
  const pinned = new Set(packages.flat().map((pin) => pin.split('==')[0]));
  return packagesToRead(
    FILE_FORMATS.filter(
      ({ libraries, endings }) => pinned.has(libraries?.writes) || expected.some((name) => hasEnding(name, endings)),
    ),
  );
}
