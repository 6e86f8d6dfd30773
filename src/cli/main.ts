#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../diagnostics/usage-error.js';
import { ENGINES } from '../plan/plan.js';
import { printable } from '../report/escape.js';
import { renderDiagnostics } from '../report/terminal.js';
import { cacheFolder } from '../workspace/cache-folder.js';
import { FileFault } from '../workspace/files.js';
import { packageText } from '../workspace/package-files.js';
import { type Outcome, runner, tell } from './shell.js';

type Commands = typeof import('./commands.js');

// Compiling the commands takes longer than a small check.
enableCompileCache(join(cacheFolder(process.env), 'bytecode'));

const EXIT = { pass: 0, fault: 1, usage: 2 };
const asJson = /--format[ =]json\b/.test(process.argv.join(' '));

function finish({ ok, text, json }: Outcome, failure = EXIT.fault): void {
  const output = asJson ? JSON.stringify({ ok, ...json }, null, 2) : printable(text);
  if (output) process.stdout.write(`${output}\n`);
  process.exitCode = ok ? EXIT.pass : failure;
}

const program = new Command('plangate')
  .description('Validates, compiles and tests data pipeline plans.')
  .version((JSON.parse(packageText('package.json')!) as { version: string }).version)
  .exitOverride();

function command(usage: string, description: string, moreFormats: readonly string[] = []): Command {
  const added = program
    .command(usage)
    .description(description)
    .addOption(
      new Option('--format <format>', 'for a person or for a program')
        .choices(['text', 'json', ...moreFormats])
        .default('text'),
    );
  return added.action(async (...args: unknown[]) => {
    const name = added.name() as keyof Commands;
    // With --base, there may be nothing to run.
    if (['check', 'build', 'strength', 'show', 'validate'].includes(name) && !added.opts().base)
      await runner.warmUpIfInstalled();
    const action = (await import('./commands.js'))[name] as (...args: unknown[]) => Outcome | Promise<Outcome>;
    finish(await action(...args));
  });
}

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const modelOption = ['--model <name>', 'the model to plan with, instead of the one in plangate.json'] as const;

const engineOption = (): Option => new Option('--engine <engine>', "instead of the plan's own").choices(ENGINES);

command('init', 'Set a repository up: workflows, .gitattributes, a section of AGENTS.md and an example.')
  .option('--action <owner/repo@ref>', 'where the workflows find PlanGate')
  .option('--commit', 'let the Action commit plans and app.py to pull requests');
command('check [names...]', 'Run the gate on all or the named pipelines. Writes nothing.')
  .option('--base <ref>', 'only the pipelines that differ from this branch or commit')
  .addOption(engineOption())
  .option(...modelOption);
command('build [names...]', 'Plan new and changed tasks, and write app.py and requirements.txt.')
  .option('--replan', 'plan the tasks again even if they have not changed')
  .option('--record', 'let network and model steps go out, and store their replies with the cases')
  .option('--accept', "record the cases' outputs as expected")
  .option(...modelOption);
command('graph', 'List the pipelines in their order, with what passes between them.', ['mermaid']);
command('show <name> <step>', "Print a step's table on a case.").option(
  '--case <case>',
  'by default the first that reaches the step',
);
command('strength [names...]', 'Try wrong changes of each plan on its cases, and list those that no case catches.');
command('sample <name>', "Make a case's inputs from real data, with personal columns masked.")
  .requiredOption('--from <folder>', 'where the real inputs are; it is only read')
  .requiredOption('--case <case>', 'the name of the new case')
  .option('--rows <n>', 'how many rows of each input, unless its filters and joins need more', positive, 20)
  .option('--mask <columns...>', 'mask these columns too')
  .option('--keep <columns...>', 'leave these columns as they are');
command('strengthen [names...]', 'Add cases that catch the wrong changes that the cases miss.').option(
  '--base <ref>',
  'only the pipelines that differ from this branch or commit, with cases that show how',
);
command('validate <plan>', "Report a plan's faults.")
  .option('--fix', 'apply the fixes that are certain')
  .option('--pin', "declare the inputs' columns and types in the plan");
command('compile', 'Compile one plan, task or list of nodes to app.py.')
  .option('--plan <file>', 'a plan')
  .option('--task <text>', 'a task in words, for the model to plan')
  .option('--nodes <names...>', 'a chain of nodes')
  .option('--set <NODE.param=value...>', 'fill a parameter in')
  .option('--output <file>', 'where app.py goes, with requirements.txt beside it', 'output/app.py')
  .addOption(engineOption())
  .option(...modelOption);
command(
  'run [pipelines...]',
  "Validate, compile and run a plan, or pipelines in order, in the current folder. Other flags set the plans' variables.",
)
  // Not declared as options, since a plan's variable may have any of these names.
  .allowUnknownOption()
  .addHelpText(
    'after',
    "  --all              every pipeline\n  --engine <engine>  polars or spark, instead of the plan's own\n  --values <file>    a TOML file of values for the variables (or PLANGATE_VALUES)",
  );
command('lineage <name> <column>', 'Show where an output column comes from and where it goes.').option(
  '--output <name>',
  'only the column of this output',
);

command('nodes [name]', 'List the nodes, or describe one. `nodes functions` lists the expression functions.').option(
  '--schema',
  'print a JSON Schema for plans, with your own nodes',
);

command(
  'bench <tasks>',
  "Measure the planner on tasks in PlanCompiler's format (.json), HumanEval's (.jsonl) or PrepBench's (a folder).",
)
  .option(
    '--mode <modes...>',
    'loop, hybrid, single, paper, freeform, no-registry, no-types, no-columns; or lpw, direct',
  )
  .option('--runs <n>', 'how many runs of each task must pass', positive, 1)
  .option('--jobs <n>', 'how many runs at once', positive, 4)
  .option('--only <globs...>', 'the ids of the tasks to run')
  .option('--replay <file>', 'recorded replies, instead of a model')
  .option('--expected <folder>', 'reference outputs, named after the tasks, for a stricter score')
  .option('--results <file>', 'keep each result here, and go on from those that it has')
  .option(...modelOption);

process.stdout.on('error', () => process.exit()); // the reader of a pipe has gone

function fail(error: unknown): void {
  if (error instanceof FileFault)
    finish({
      ok: false,
      text: renderDiagnostics(error.diagnostics),
      json: { diagnostics: error.diagnostics, pipelines: [] },
    });
  else if (!(error instanceof CommanderError) || error.exitCode !== 0) {
    if (!(error instanceof CommanderError) && !asJson) tell(`plangate: ${messageOf(error)}`);
    finish({ ok: false, text: '', json: { error: messageOf(error) } }, EXIT.usage);
  }
}

void program
  .parseAsync()
  .catch(fail)
  .finally(() => runner.close());
