import type { DatabaseServer } from '../connectors/connector.js';
import { messageOf } from '../diagnostics/usage-error.js';
import { findPrograms, startServer, type ThrowawayServer } from './throwaway-server.js';

const howToName = ({ fixtureVariable, fixtureInput }: DatabaseServer): string =>
  `name a server for fixtures with ${fixtureVariable}, or the Action's \`${fixtureInput}\`.`;

/** The servers that cases run on: the one that a variable names, or else one that starts at the first need. */
export class FixtureServers {
  private readonly started = new Map<DatabaseServer, Promise<ThrowawayServer>>();
  private isClosed = false;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** What to do about it, if such a server is neither named nor installed. */
  whyMissing(server: DatabaseServer): string | undefined {
    const { title, fixtureVariable, throwaway } = server;
    if (this.env[fixtureVariable] || this.started.has(server) || findPrograms(throwaway, this.env)) return undefined;
    const programs = throwaway.programs.map((name) => `\`${name}\``).join(' and ');
    return `The plan uses ${title}, and the gate never touches the plan's own database. Install ${title} with ${programs} on the PATH, and the gate starts a throwaway server; or ${howToName(server)}`;
  }

  /** Each one's URL by its connector's name, or why one did not start. A missing server has no URL. */
  async urls(servers: readonly DatabaseServer[]): Promise<Record<string, string | undefined> | string> {
    const urls: Record<string, string | undefined> = {};
    for (const server of servers) {
      try {
        urls[server.name] = this.env[server.fixtureVariable] || (await this.start(server))?.url;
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

  private start(server: DatabaseServer): Promise<ThrowawayServer> | undefined {
    if (!this.started.has(server) && !this.isClosed) {
      const programs = findPrograms(server.throwaway, this.env);
      if (programs) this.started.set(server, startServer(server.throwaway, programs, this.env));
    }
    return this.started.get(server);
  }
}
