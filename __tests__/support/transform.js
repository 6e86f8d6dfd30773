// Strips the types for jest. `tsc` checks them.
import { transformSync } from 'esbuild';

export default {
  process: (code, sourcefile) =>
    transformSync(code, { loader: 'ts', format: 'esm', target: 'node26', sourcefile, sourcemap: true }),
};
