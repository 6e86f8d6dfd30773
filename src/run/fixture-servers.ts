import type { DatabaseServer } from '../connectors/connector.js';
import { messageOf } from '../diagnostics/usage-error.js';
import { findPrograms, loopbackAccess, startServer, type ThrowawayServer } from './throwaway-server.js';

const howToName = ({ fixtureVariable, fixtureInput }: DatabaseServer): string =>
  `name a server for fixtures with ${fixtureVariable}, or the Action's \`${fixtureInput}\`.`;

/** The servers that cases run on: the one that a variable names, or else one that starts at the first need. */
export class FixtureServers {
  private readonly started = new Map<string, Promise<ThrowawayServer>>();
  private isClosed = false;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** What to do about it, if such a server is neither named nor installed. */
  whyMissing(server: DatabaseServer): string | undefined {
    const { title, fixtureVariable, throwaway } = server;
    if (this.env[fixtureVariable] || this.started.has(server.name) || findPrograms(throwaway, this.env))
      return undefined;
    const programs = throwaway.programs.map((name) => `\`${name}\``).join(' and ');
    return `The plan uses ${title}, and the gate never touches the plan's own database. Install ${title} with ${programs} on the PATH, and the gate starts a throwaway server; or ${howToName(server)}`;
  }

  /** Each one's URL by its connector's name, or why one did not start. A missing server has no URL. */
  async urls(
    servers: readonly DatabaseServer[],
    { needsPort = false } = {},
  ): Promise<Record<string, string | undefined> | string> {
    const urls: Record<string, string | undefined> = {};
    for (const server of servers) {
      try {
        urls[server.name] = this.env[server.fixtureVariable] || (await this.start(server, needsPort))?.url;
      } catch (error) {
        return `A throwaway ${server.title} server did not start. Mend its installation, or ${howToName(server)} It said: ${messageOf(error)}`;
      }
    }
    return urls;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.started.values().map(async (server) => (await server).stop()));
  }

  /** Only Spark needs a port, so a server that has one is a second server, which other plans never start. */
  private start({ name, throwaway }: DatabaseServer, needsPort: boolean): Promise<ThrowawayServer> | undefined {
    const onLoopback = needsPort ? throwaway.onLoopback : undefined;
    const key = onLoopback ? `${name} on loopback` : name;
    const launch = async (programs: string): Promise<ThrowawayServer> =>
      startServer(onLoopback ? onLoopback(...(await loopbackAccess())) : throwaway, programs, this.env);
    if (!this.started.has(key) && !this.isClosed) {
      const programs = findPrograms(throwaway, this.env);
      if (programs) this.started.set(key, launch(programs));
    }
    return this.started.get(key);
  }
}
