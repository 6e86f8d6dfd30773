// Generates the LTP parser, and bundles the CLI, the Action and the templates' outlines into dist/, or the folder given.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import peggy from 'peggy';

const folder = process.argv[2] ?? 'dist';
const parser = peggy.generate(readFileSync('src/parse/ltp/grammar.peggy', 'utf8'), { output: 'source', format: 'es' });
writeFileSync('src/parse/ltp/grammar.js', parser);

// CommonJS, because Node.js 20 can cache the bytecode only of a script. A module behind `import()` still runs only when asked for.
const bundle = (entry, { define, ...options } = {}) =>
  build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    mainFields: ['module', 'main'],
    define: { 'import.meta.dirname': '__dirname', ...define },
    preserveSymlinks: true,
    legalComments: 'none',
    ...options,
  });

/** The name, licence and licence text of each package that some of these files belong to. */
function licenses(files) {
  const packages = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...packages].sort().map((place) => {
    const { name, license } = JSON.parse(readFileSync(`${place}/package.json`, 'utf8'));
    const texts = readdirSync(place).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [name, license, ...texts.sort().map((file) => readFileSync(`${place}/${file}`, 'utf8'))].join('\n');
  });
  return [...new Set(notices)].join('\n\n');
}

async function bundleShell(shell) {
  const output = `${folder}/${shell}`;
  const { outputFiles, metafile } = await bundle(`src/${shell}/main.ts`, {
    banner: { js: '(function (require, __dirname, __filename) {' },
    footer: { js: '})' },
    write: false,
    metafile: true,
  });
  const program = outputFiles[0].text;
  const files = Object.keys(metafile.inputs);
  mkdirSync(output, { recursive: true });
  writeFileSync(`${output}/program.js`, program);
  writeFileSync(`${output}/licenses.txt`, licenses(files));
  // A library looks for its WebAssembly beside the script that it is in.
  for (const place of new Set(files.map(dirname).filter((one) => existsSync(one))))
    for (const name of readdirSync(place).filter((one) => one.endsWith('.wasm')))
      copyFileSync(`${place}/${name}`, `${output}/${name}`);
  writeFileSync(`${output}/package.json`, '{ "type": "commonjs" }\n');
  await bundle('src/launcher/main.ts', {
    define: { PROGRAM_DIGEST: `"${createHash('sha256').update(program).digest('hex').slice(0, 16)}"` },
    outfile: `${output}/index.js`,
  });
}

rmSync(folder, { recursive: true, force: true });
await Promise.all(['cli', 'action'].map(bundleShell));
const outliner = `${folder}/outlines.cjs`;
await bundle('scripts/outlines.ts', { outfile: outliner });
await execa('node', [outliner, `${folder}/cli`], { stdio: 'inherit' });
rmSync(outliner);
