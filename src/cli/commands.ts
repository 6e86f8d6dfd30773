export { bench } from './bench.js';
export { build, check } from './check.js';
export { compile } from './compile.js';
export { init } from './init.js';
export { nodes } from './nodes.js';
export { run } from './run.js';
export { show } from './show.js';
export { strength } from './strength.js';
export { validate } from './validate.js';
