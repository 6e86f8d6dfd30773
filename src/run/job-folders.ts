import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WORK = 'work';

const remove = (place: string): void => rmSync(place, { recursive: true, force: true, maxRetries: 3 });

/**
 * Lends each job an empty folder, inside another that takes its temporary files and its answer.
 * Making and removing the two costs as much as a small job does, so plain jobs hand them on, emptied.
 */
export class JobFolders {
  private readonly spare: string[] = [];
  private isClosed = false;
  private shelf?: string;

  async lend<Result>(isPlain: boolean, work: (folder: string) => Promise<Result>): Promise<Result> {
    const scratch = this.spare.pop() ?? this.create();
    try {
      return await work(join(scratch, WORK));
    } finally {
      if (isPlain && !this.isClosed) this.keep(scratch);
      else remove(scratch);
    }
  }

  /** Gives the one place of a file with this content, which lasts until `close`. */
  shelve(content: Buffer): string {
    this.shelf ??= this.create();
    const place = join(this.shelf, hash('sha256', content));
    if (!existsSync(place)) writeFileSync(place, content, { flag: 'wx' });
    return place;
  }

  close(): void {
    this.isClosed = true;
    if (this.shelf) remove(this.shelf);
    this.spare.splice(0).forEach(remove);
  }

  private create(): string {
    const scratch = mkdtempSync(join(tmpdir(), 'plangate-'));
    mkdirSync(join(scratch, WORK));
    return scratch;
  }

  private keep(scratch: string): void {
    const folder = join(scratch, WORK);
    for (const name of readdirSync(folder)) remove(join(folder, name));
    for (const name of readdirSync(scratch)) if (name !== WORK) remove(join(scratch, name));
    this.spare.push(scratch);
  }
}
