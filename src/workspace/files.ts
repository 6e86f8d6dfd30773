import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { aboutFile, type Diagnostic, type Source } from '../diagnostics/diagnostic.js';

const MOST_FOLDER_DEPTH = 16;

/** A file to write; with no content, to remove. */
export interface Change {
  readonly path: string;
  readonly content?: string | Buffer;
}

/** A fault in the repository's files that stops the work on one pipeline, and on no other. */
export class FileFault extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  }
}

export function posixPath(path: string): string {
  return path.split(sep).join('/');
}

export function isWithin(folder: string, path: string): boolean {
  if (path.startsWith(folder + sep) && !path.includes('..')) return true;
  const way = posixPath(relative(folder, path));
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** The closing slash makes sure of a folder: below a file, `lstat` would throw. */
export function isLink(place: string): boolean {
  return existsSync(`${dirname(place)}/`) && !!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
}

/** A repository's files, by paths from its root. It follows no link that leaves the repository or enters .git. */
export class Files {
  readonly root: string;

  constructor(root: string) {
    this.root = realpathSync(root);
  }

  /** The real place of a path, which need not exist yet. */
  place(path: string): string {
    const full = join(this.root, path);
    const real = existsSync(full)
      ? realpathSync.native(full)
      : join(this.place(dirname(path)), full.slice(dirname(full).length));
    if (!isWithin(this.root, real) || (/\.git/i.test(real) && isWithin(join(this.root, '.git'), real))) {
      throw new FileFault([
        aboutFile(path, { code: 'LINK_OUTSIDE', message: `${path} is a link that leaves the repository.` }),
      ]);
    }
    return real;
  }

  /** The same place, by its path from the root. */
  realPath(path: string): string {
    return posixPath(relative(this.root, this.place(path)));
  }

  /** A link to nothing is a fault: taken as absent, it would drop a case or an expected file unseen. */
  kind(path: string): 'file' | 'folder' | undefined {
    const full = join(this.root, path);
    if (!existsSync(full)) {
      if (!isLink(full)) return undefined;
      throw new FileFault([aboutFile(path, { code: 'LINK_BROKEN', message: `${path} is a link that leads nowhere.` })]);
    }
    const stats = statSync(this.place(path));
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : undefined;
  }

  bytes(path: string): Buffer | undefined {
    return this.kind(path) === 'file' ? readFileSync(join(this.root, path)) : undefined;
  }

  source(path: string): Source | undefined {
    const text = this.bytes(path)?.toString();
    return text === undefined ? undefined : { file: path, text };
  }

  names(folder: string): string[] {
    return this.kind(folder) === 'folder' ? readdirSync(join(this.root, folder)).sort() : [];
  }

  /** The files below a folder, by paths from that folder, without hidden ones. */
  below(folder: string, depth = 0): string[] {
    if (depth > MOST_FOLDER_DEPTH) {
      throw new FileFault([
        aboutFile(folder, {
          code: 'LIMIT_EXCEEDED',
          message: `Folders are nested over ${MOST_FOLDER_DEPTH} deep, or a link loops.`,
        }),
      ]);
    }
    return this.names(folder)
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) => {
        const kind = this.kind(`${folder}/${name}`);
        if (kind === 'folder') return this.below(`${folder}/${name}`, depth + 1).map((inner) => `${name}/${inner}`);
        return kind === 'file' ? [name] : [];
      });
  }

  /** The folders that it leaves empty go too, as in git. */
  private remove(path: string): void {
    let folder = this.place(dirname(path));
    rmSync(join(folder, basename(path)), { force: true });
    for (; folder !== this.root && existsSync(folder) && readdirSync(folder).length === 0; folder = dirname(folder))
      rmdirSync(folder);
  }

  /** Writes a file whole or not at all; with no content, removes it. */
  write(path: string, content: string | Buffer | undefined): void {
    if (content === undefined) return this.remove(path);
    const target = this.place(path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(`${target}.${process.pid}.partial`, content, { flag: 'wx' });
    renameSync(`${target}.${process.pid}.partial`, target);
  }
}
