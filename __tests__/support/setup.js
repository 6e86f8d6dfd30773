import { execa } from 'execa';

// Installs the Python libraries once, before the tests race to do it.
export default async function setup() {
  await execa('node', ['dist/cli/index.js', 'check']);
}
