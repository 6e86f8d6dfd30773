import { afterEach, expect, jest, test } from '@jest/globals';
import { progress } from '../../src/cli/shell.js';

afterEach(() => void jest.useRealTimers());

function written(isTTY: boolean) {
  jest.useFakeTimers();
  const texts: string[] = [];
  const show = progress('runs', { isTTY, write: (text) => texts.push(text) });
  for (let done = 1; done <= 6; done += 1) {
    jest.advanceTimersByTime(20_000);
    show(done, 6);
  }
  return texts;
}

test('a log gets a line of progress now and then', () => {
  expect(written(false)).toEqual(['2 of 6 runs ...\n', '4 of 6 runs ...\n']);
});

test('a terminal has one line, which is cleared at the end', () => {
  expect(written(true).slice(-2)).toEqual(['\r\x1b[K5 of 6 runs ...', '\r\x1b[K']);
});

test('long work on one pipeline says what it is doing', () => {
  const texts: string[] = [];
  progress('pipelines', { isTTY: true, write: (text) => texts.push(text) })(0, 1, 'p: 24 wrong changes made');
  expect(texts).toEqual(['\r\x1b[K0 of 1 pipelines (p: 24 wrong changes made) ...']);
});
