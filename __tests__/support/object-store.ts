import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';

const INSTALLED = resolve('.cache/tools/servers/bin/weed');
const KEYS = { accessKey: 'dummy-access-id', secretKey: 'dummy-secret-value' };
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

export interface ObjectStore {
  /** All that a client needs to reach this store, and no other. */
  readonly env: Record<string, string>;
  /** Each takes a path such as s3://lake/orders.csv. */
  put(path: string, content: string | Buffer): Promise<void>;
  get(path: string): Promise<Buffer | undefined>;
  /** The paths of all objects under a bucket or a folder, sorted. */
  list(path: string): Promise<string[]>;
  stop(): Promise<void>;
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A throwaway SeaweedFS on 127.0.0.1, with these buckets. Start it in `beforeAll`, and stop it in `afterAll`. */
export async function startObjectStore(buckets = ['lake']): Promise<ObjectStore> {
  const home = mkdtempSync(join(tmpdir(), 'plangate-s3-'));
  const identities = [{ name: 'test', credentials: [KEYS], actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(home, 'keys.json'), JSON.stringify({ identities }));
  const ports = await freePorts(PORTS.length);
  const address = (part: string) => `http://127.0.0.1:${ports[PORTS.indexOf(`-${part}.port`)]}`;
  const flags = [
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-master.volumeSizeLimitMB=256'],
    ...['-volume.max=50', '-s3', '-s3.port.iceberg=0', '-s3.config=keys.json', `-dir=${home}`],
    ...PORTS.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  const server = execa(existsSync(INSTALLED) ? INSTALLED : 'weed', ['server', ...flags], {
    cwd: home,
    reject: false,
    killSignal: 'SIGKILL',
  });
  let ending: string | undefined;
  void server.then(({ shortMessage, stderr }) => (ending = `${shortMessage}\n${stderr?.slice(-1000)}`));

  // The filer holds what the S3 gateway serves, and needs no signature.
  const filer = (path: string) =>
    `${address('filer')}/buckets/${path.replace('s3://', '').split('/').map(encodeURIComponent).join('/')}`;
  const store: ObjectStore = {
    env: {
      AWS_ENDPOINT_URL: address('s3'),
      AWS_ACCESS_KEY_ID: KEYS.accessKey,
      AWS_SECRET_ACCESS_KEY: KEYS.secretKey,
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    async put(path, content) {
      const reply = await fetch(filer(path), { method: 'PUT', body: new Uint8Array(Buffer.from(content)) });
      if (!reply.ok) throw new Error(`Could not put ${path}: ${await reply.text()}`);
    },
    async get(path) {
      const reply = await fetch(filer(path));
      return reply.ok ? Buffer.from(await reply.arrayBuffer()) : undefined;
    },
    async list(path) {
      const reply = await fetch(`${filer(path)}/?limit=100000`, { headers: { accept: 'application/json' } });
      const { Entries } = (reply.ok ? await reply.json() : {}) as { Entries?: { FullPath: string; Mode: number }[] };
      const found = (Entries ?? []).map(({ FullPath, Mode }) => {
        const name = FullPath.replace('/buckets/', 's3://');
        const isFolder = Mode >= 2 ** 31;
        return name.endsWith('/.uploads') ? [] : isFolder ? store.list(name) : [name];
      });
      return (await Promise.all(found)).flat().sort();
    },
    async stop() {
      server.kill();
      await server;
      rmSync(home, { recursive: true, force: true });
    },
  };
  const isReady = async () => {
    await fetch(address('s3'));
    for (const bucket of buckets) {
      await store.put(`s3://${bucket}/ready`, 'x'.repeat(2000));
      await fetch(filer(`s3://${bucket}/ready`), { method: 'DELETE' });
    }
    return true;
  };
  const deadline = Date.now() + 90_000;
  while (!(await isReady().catch(() => false))) {
    if (ending !== undefined || Date.now() > deadline) {
      await store.stop();
      throw new Error(`These tests need SeaweedFS (weed), which did not start: ${ending}`);
    }
    await setTimeout(200);
  }
  return store;
}

/** Stands before the store, counts the bytes that it sends, and holds back the requests that `stalls` picks. */
export async function watched(store: ObjectStore, stalls: (method: string, url: string) => boolean = () => false) {
  const seen = { bytes: 0 };
  const server = createServer((asked, answer) => {
    const { method, url, headers } = asked;
    if (stalls(method!, url!)) return void server.emit('stalled');
    const onward = request(`${store.env.AWS_ENDPOINT_URL}${url}`, { method, headers }, (reply) =>
      reply.on('data', ({ length }) => (seen.bytes += length)).pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const env = { ...store.env, AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  return { seen, env, stalled: () => once(server, 'stalled'), close: () => server.close().closeAllConnections() };
}
