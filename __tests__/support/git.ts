import { execFileSync } from 'node:child_process';
import { put, type Tree } from './folders.js';

const SETTINGS = [
  '-c',
  'user.name=Test',
  '-c',
  'user.email=test@example.com',
  '-c',
  'commit.gpgsign=false',
  '-c',
  'core.quotepath=false',
  '-c',
  'maintenance.auto=false',
];

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', [...SETTINGS, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  }).trim();
}

export function commit(cwd: string, files: Tree = {}) {
  put(cwd, files);
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-q', '--allow-empty', '-m', 'Change');
  return git(cwd, 'rev-parse', 'HEAD');
}
