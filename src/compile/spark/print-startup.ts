import type { Engine } from '../../plan/plan.js';
import { type SparkPackage, sparkPackagesFor, startupSettings } from '../../plan/spark-packages.js';
import { pyString } from '../python.js';

export const sparkPackagesOf = (engine: Engine, modules: readonly string[]): SparkPackage[] =>
  engine === 'spark' ? sparkPackagesFor(modules) : [];

/** For app.py's header. A Spark that is already running cannot be given a jar. */
export function printSubmit(packages: readonly SparkPackage[]): string {
  if (packages.length === 0) return '';
  const flags = startupSettings(packages).map(([name, value]) => `--conf '${name}=${value}'`);
  const command = ['spark-submit', ...flags, 'app.py'].join(' \\\n#     ');
  return `\n# Under \`python\`, this starts Spark with what it needs. A Connect server takes the same settings as:\n#   ${command}\n`;
}

/** The statement of `main` that asks for the packages. */
export function printStartup(packages: readonly SparkPackage[]): string {
  const lines = startupSettings(packages).map(
    ([name, value]) => `    STARTUP_SETTINGS[${pyString(name)}] = ${pyString(value)}\n`,
  );
  return lines.join('');
}
