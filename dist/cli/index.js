#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 7537:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  qB: () => (/* binding */ progress),
  lj: () => (/* binding */ runner),
  qz: () => (/* binding */ tell)
});

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./src/diagnostics/usage-error.ts
var usage_error = __nccwpck_require__(7060);
// EXTERNAL MODULE: ./src/plan/digest.ts
var digest = __nccwpck_require__(1147);
// EXTERNAL MODULE: ./src/workspace/cache-folder.ts
var cache_folder = __nccwpck_require__(5024);
// EXTERNAL MODULE: ./src/workspace/package-files.ts
var package_files = __nccwpck_require__(1795);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
;// CONCATENATED MODULE: ./src/run/interpreter.ts






const CANDIDATES = ['python3', 'python', 'python3.15'];
const PROBE = `import sys, sysconfig
assert sys.version_info >= (3, 15)
print(sys.executable, sys.implementation.cache_tag + getattr(sys, "abiflags", "") + "-" + sysconfig.get_platform(), sep="\\n")`;
/** A hosted runner keeps the Pythons that are not its default in its tool cache. */
function inToolCache({ RUNNER_TOOL_CACHE: cwd }) {
    return cwd ? (0,external_node_fs_.globSync)(`Python/*/${process.arch}/bin/python3`, { cwd }).map((path) => (0,external_node_path_.join)(cwd, path)) : [];
}
async function probe(env) {
    const { execa } = await __nccwpck_require__.e(/* import() */ 290).then(__nccwpck_require__.bind(__nccwpck_require__, 7290));
    for (const candidate of [...CANDIDATES, ...inToolCache(env)]) {
        const { failed, stdout } = await execa(candidate, ['-I', '-c', PROBE], {
            reject: false,
            lines: true,
            cwd: (0,external_node_os_.homedir)(),
            env,
        });
        if (!failed)
            return { executable: stdout[0], tag: stdout[1] };
    }
    throw new usage_error/* UsageError */.e('Python 3.15 or newer is not on the path. Install it (in a workflow, with actions/setup-python), or set PLANGATE_PYTHON.');
}
/** The answer is cached, because asking through a version manager's shim takes longer than a small run. */
async function findInterpreter(env) {
    const given = env.PLANGATE_PYTHON;
    // It runs in other folders. A bare name is for the PATH to find.
    if (given)
        return { executable: given === (0,external_node_path_.basename)(given) ? given : (0,external_node_path_.resolve)(given) };
    const modified = ({ executable }) => (0,external_node_fs_.statSync)(executable, { throwIfNoEntry: false })?.mtimeMs;
    const file = (0,external_node_path_.join)((0,cache_folder/* cacheFolder */.n)(env), `python-${(0,digest/* digest */.br)(PROBE + env.PATH)}.json`);
    const known = (0,external_node_fs_.existsSync)(file)
        ? JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8'))
        : undefined;
    if (known && known.modified === modified(known))
        return known;
    const found = await probe(env);
    (0,external_node_fs_.mkdirSync)((0,cache_folder/* cacheFolder */.n)(env), { recursive: true });
    (0,external_node_fs_.writeFileSync)(`${file}.${process.pid}`, JSON.stringify({ ...found, modified: modified(found) }));
    (0,external_node_fs_.renameSync)(`${file}.${process.pid}`, file);
    return found;
}

;// CONCATENATED MODULE: ./src/run/environment.ts







/** Python and its libraries. Each set of pins has a cached folder of its own, so a plan installs only what it adds. */
class Environment {
    env;
    log;
    interpreter;
    lock;
    folders = new Map();
    constructor(env, log, 
    /** Without one, the path is searched at the first need. */
    interpreter, lock = package_files/* lockOf */.Vx) {
        this.env = env;
        this.log = log;
        this.interpreter = interpreter;
        this.lock = lock;
    }
    python() {
        return (this.interpreter ??= findInterpreter(this.env));
    }
    folderOf(tag, pins) {
        return (0,external_node_path_.join)((0,cache_folder/* cacheFolder */.n)(this.env), tag, `${pins[0].replace(/\W.*/, '')}-${(0,digest/* digest */.br)(pins.join(' '))}`);
    }
    async has(pins) {
        const { tag } = await this.python();
        return !tag || (0,external_node_fs_.existsSync)(this.folderOf(tag, pins));
    }
    /** The folders to put on Python's path. None for a ready interpreter. */
    async libraries(sets) {
        const { executable, tag } = await this.python();
        if (!tag)
            return [];
        return Promise.all(sets.map((pins) => {
            const folder = this.folderOf(tag, pins);
            if (!this.folders.has(folder))
                this.folders.set(folder, this.install(executable, pins, folder));
            return this.folders.get(folder);
        }));
    }
    /** Without site-packages, a library that requirements.txt lacks is missing here too. */
    async command(sets) {
        const { executable, tag } = await this.python();
        const path = tag ? (await this.libraries(sets)).join(external_node_path_.delimiter) : this.env.PYTHONPATH;
        return { executable, flags: ['-P', '-X', 'utf8', ...(tag ? ['-S'] : [])], env: { PYTHONPATH: path } };
    }
    async install(python, pins, folder) {
        if ((0,external_node_fs_.existsSync)(folder))
            return folder;
        const { execa } = await __nccwpck_require__.e(/* import() */ 290).then(__nccwpck_require__.bind(__nccwpck_require__, 7290));
        // PySpark has no wheel. Its source is locked by its hash, and so is the one tool that builds it.
        const [builder] = pins.join() === (0,package_files/* pinsOf */.cz)('pyspark').join() ? await this.libraries([(0,package_files/* pinsOf */.cz)('setuptools')]) : [];
        const started = Date.now();
        this.log(`Installing ${pins[0]} (once) ...`);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(folder, '..'), { recursive: true });
        const staging = (0,external_node_fs_.mkdtempSync)(`${folder}-`);
        const locked = this.lock(pins);
        if (locked)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(staging, 'locked.txt'), locked);
        const wanted = locked ? ['--require-hashes', '-r', 'locked.txt'] : pins;
        // Wheels only, since building a package runs its code; and away from the repository, whose files could configure the installer.
        const install = ['pip', 'install', '--quiet', '--only-binary', ':all:', '--target', staging, ...wanted];
        if (builder)
            install.push('--no-binary', 'pyspark', '--no-build-isolation');
        const options = { reject: false, cwd: staging, all: true, env: builder ? { PYTHONPATH: builder } : {} };
        let result = await execa('uv', [...install, '--python', python, '--compile-bytecode'], options);
        if (result.failed)
            result = await execa(python, ['-P', '-m', ...install], options);
        try {
            if (result.failed)
                throw new usage_error/* UsageError */.e(`Could not install ${pins.join(', ')} with uv or pip:\n${result.all.slice(-1500)}`);
            (0,external_node_fs_.renameSync)(staging, folder);
        }
        catch (error) {
            (0,external_node_fs_.rmSync)(staging, { recursive: true, force: true });
            if (!(0,external_node_fs_.existsSync)(folder))
                throw error; // otherwise another run has just installed the same
        }
        this.log(`Installed ${pins[0]} in ${((Date.now() - started) / 1000).toFixed(1)} s.`);
        return folder;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __nccwpck_require__(370);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __nccwpck_require__(7030);
;// CONCATENATED MODULE: ./src/run/throwaway-server.ts







/** A socket's whole path may have only about 100 bytes. */
const LONGEST_PARENT = 60;
/** The folder that has all of a server's programs: the first on the path, or else the newest version elsewhere. */
function findPrograms({ programs, alsoIn }, env) {
    if (process.platform === 'win32')
        return undefined;
    // A relative entry would lead into the repository that is being checked.
    const onPath = (env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => (0,external_node_path_.isAbsolute)(folder));
    const elsewhere = (0,external_node_fs_.globSync)(alsoIn ?? []).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
    return [...onPath, ...elsewhere].find((folder) => programs.every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
}
/** A port on 127.0.0.1 that was free a moment ago, and a new password for it. */
async function loopbackAccess() {
    const probe = (0,external_node_net_.createServer)().listen(0, '127.0.0.1');
    await (0,external_node_events_.once)(probe, 'listening');
    const { port } = probe.address();
    await (0,external_node_events_.once)(probe.close(), 'close');
    return [port, (0,external_node_crypto_.randomBytes)(16).toString('hex')];
}
function accountFor({ accountsForRoot }) {
    if (!accountsForRoot || process.getuid?.() !== 0)
        return undefined;
    for (const name of accountsForRoot) {
        const id = (flag) => Number((0,external_node_child_process_.execFileSync)('id', [flag, name], { stdio: 'pipe', encoding: 'utf8' }));
        try {
            return { uid: id('-u'), gid: id('-g') };
        }
        catch {
            continue;
        }
    }
    throw new Error(`It does not run as root, and there is no account ${accountsForRoot.join(' or ')}.`);
}
const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
/**
 * A shell sets the server up, runs it until the shell's input closes, and removes its folder. The input closes
 * however PlanGate ends, so this holds after a Ctrl-C and even after a SIGKILL, which no handler would see.
 */
function keeperScript(recipe, programs, home, sqlFile) {
    const command = ([program = '', ...args]) => [(0,external_node_path_.join)(programs, program), ...args].map(quoted).join(' ');
    return [
        `trap '' PIPE`,
        `trap ${quoted(`cd / && rm -rf ${quoted(home)}`)} EXIT`,
        ...recipe.setup(home, sqlFile).map((step) => `${command(step)} <${quoted(sqlFile)} || exit`),
        'exec 3<&0',
        `${command(recipe.serve(home))} & server=$!`,
        // A server that is still starting may miss the first signal.
        `{ read -r _ <&3; while kill -s ${recipe.stopSignal} $server; do sleep 1; done; } 2>/dev/null & watcher=$!`,
        'wait $server',
        'kill $watcher',
    ].join('\n');
}
/** Rejects with the server's last words if it does not start. */
async function startServer(recipe, programs, env) {
    const account = accountFor(recipe);
    // Another account may have no way into root's own temporary folder.
    const parent = account || Buffer.byteLength((0,external_node_path_.resolve)((0,external_node_os_.tmpdir)())) > LONGEST_PARENT ? '/tmp' : (0,external_node_path_.resolve)((0,external_node_os_.tmpdir)());
    const home = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'plangate-server-'));
    const sqlFile = (0,external_node_path_.join)(home, 'setup.sql');
    (0,external_node_fs_.writeFileSync)(sqlFile, recipe.setupSql);
    if (account)
        for (const place of [sqlFile, home])
            (0,external_node_fs_.chownSync)(place, account.uid, account.gid);
    const keeper = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', keeperScript(recipe, programs, home, sqlFile)], {
        ...account,
        cwd: home,
        env: { PATH: '/usr/bin:/bin', LD_LIBRARY_PATH: env.LD_LIBRARY_PATH, LC_ALL: 'C', TZ: 'UTC' },
        stdio: ['pipe', 'ignore', 'pipe'],
        // Out of reach of the terminal's Ctrl-C.
        detached: true,
    });
    let said = '';
    const ended = new Promise((done) => {
        keeper.on('close', () => done());
        keeper.on('error', (error) => {
            said += error.message;
            done();
        });
    });
    const stop = async () => {
        keeper.stdin.destroy();
        await ended;
        (0,external_node_fs_.rmSync)(home, { recursive: true, force: true });
    };
    const isReady = await new Promise((done) => {
        keeper.stderr.on('data', (chunk) => {
            said = (said + String(chunk)).slice(-4000);
            if (recipe.ready.test(said))
                done(true);
        });
        void ended.then(() => done(false));
    });
    if (isReady)
        return { url: recipe.url(home), home, stop };
    await stop();
    throw new Error(said.trim().split('\n').slice(-4).join(' ') || 'It gave no reason.');
}

;// CONCATENATED MODULE: ./src/run/fixture-servers.ts


const howToName = ({ fixtureVariable, fixtureInput }) => `name a server for fixtures with ${fixtureVariable}, or the Action's \`${fixtureInput}\`.`;
/** The servers that cases run on: the one that a variable names, or else one that starts at the first need. */
class FixtureServers {
    env;
    started = new Map();
    isClosed = false;
    constructor(env) {
        this.env = env;
    }
    /** What to do about it, if such a server is neither named nor installed. */
    whyMissing(server) {
        const { title, fixtureVariable, throwaway } = server;
        if (this.env[fixtureVariable] || this.started.has(server.name) || findPrograms(throwaway, this.env))
            return undefined;
        const programs = throwaway.programs.map((name) => `\`${name}\``).join(' and ');
        return `The plan uses ${title}, and the gate never touches the plan's own database. Install ${title} with ${programs} on the PATH, and the gate starts a throwaway server; or ${howToName(server)}`;
    }
    /** Each one's URL by its connector's name, or why one did not start. A missing server has no URL. */
    async urls(servers, { needsPort = false } = {}) {
        const urls = {};
        for (const server of servers) {
            try {
                urls[server.name] = this.env[server.fixtureVariable] || (await this.start(server, needsPort))?.url;
            }
            catch (error) {
                return `A throwaway ${server.title} server did not start. Mend its installation, or ${howToName(server)} It said: ${(0,usage_error/* messageOf */.b)(error)}`;
            }
        }
        return urls;
    }
    async close() {
        this.isClosed = true;
        await Promise.allSettled(this.started.values().map(async (server) => (await server).stop()));
    }
    /** Only Spark needs a port, so a server that has one is a second server, which other plans never start. */
    start({ name, throwaway }, needsPort) {
        const onLoopback = needsPort ? throwaway.onLoopback : undefined;
        const key = onLoopback ? `${name} on loopback` : name;
        const launch = async (programs) => startServer(onLoopback ? onLoopback(...(await loopbackAccess())) : throwaway, programs, this.env);
        if (!this.started.has(key) && !this.isClosed) {
            const programs = findPrograms(throwaway, this.env);
            if (programs)
                this.started.set(key, launch(programs));
        }
        return this.started.get(key);
    }
}

// EXTERNAL MODULE: ./src/plan/spark-packages.ts
var spark_packages = __nccwpck_require__(102);
// EXTERNAL MODULE: ./src/workspace/package-root.ts
var package_root = __nccwpck_require__(2406);
// EXTERNAL MODULE: ./src/run/java.ts
var java = __nccwpck_require__(333);
;// CONCATENATED MODULE: ./src/run/fixture-spark.ts









/** What Python and Java need to start. No token or key is among them. */
const INHERITED = ['PATH', 'JAVA_HOME', 'HOME', 'LD_LIBRARY_PATH', 'SYSTEMROOT', 'TEMP', 'TMP', 'TMPDIR'];
/** Without Java's stack trace, which is indented. */
function lastWords(said) {
    const lines = said.split('\n').filter((line) => /^\S/.test(line));
    return (lines
        .slice(-2)
        .map((line) => line.slice(0, 400))
        .join(' ') || 'nothing');
}
/** The Spark that cases run on: the one that PLANGATE_FIXTURE_SPARK names, or else one that starts at the first need. */
class FixtureSpark {
    environment;
    started = [];
    stops = [];
    isClosed = false;
    constructor(environment) {
        this.environment = environment;
    }
    /** Its py4j gateway as `port:secret`, or why there is none. A running Spark takes no new jar, so that starts another. */
    reach(packages = []) {
        const gateway = this.environment.env.PLANGATE_FIXTURE_SPARK;
        if (gateway)
            return Promise.resolve({ gateway });
        const fitting = this.started.find(({ jars }) => packages.every(({ jar }) => jars.includes(jar)));
        if (fitting)
            return fitting.reached;
        const reached = this.start(packages).then((started) => ({ gateway: started }), (error) => ({ stopped: (0,usage_error/* messageOf */.b)(error) }));
        this.started.push({ jars: packages.map(({ jar }) => jar), reached });
        return reached;
    }
    async close() {
        this.isClosed = true;
        await Promise.all(this.stops.map((stop) => stop()));
    }
    /** See harness/spark_host.py. */
    async start(packages) {
        const outer = this.environment.env;
        await (0,java/* requireJava */.i)(outer);
        const { executable, flags, env } = await this.environment.command([(0,package_files/* pinsOf */.cz)('pyspark')]);
        if (this.isClosed)
            throw new Error('The command has ended.');
        const kept = ['spark.jars.ivy', (0,external_node_path_.join)((0,cache_folder/* cacheFolder */.n)(outer), 'jars')];
        const settings = [...(0,spark_packages/* startupSettings */.Zh)(packages), kept].map((setting) => setting.join('='));
        const host = (0,external_node_child_process_.spawn)(executable, [...flags, (0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'harness', 'spark_host.py'), ...settings], {
            cwd: (0,external_node_os_.tmpdir)(),
            env: {
                ...Object.fromEntries(INHERITED.map((name) => [name, outer[name]])),
                ...env,
                // Spark's own variable for a mirror of Maven Central.
                DEFAULT_ARTIFACT_REPOSITORY: outer.DEFAULT_ARTIFACT_REPOSITORY,
                PYSPARK_PYTHON: executable,
                SPARK_LOCAL_IP: '127.0.0.1',
                AWS_EC2_METADATA_DISABLED: 'true',
                LC_ALL: 'C.UTF-8',
                TZ: 'UTC',
            },
            // Out of reach of the terminal's Ctrl-C.
            detached: process.platform !== 'win32',
        });
        let said = '';
        host.stderr.on('data', (chunk) => (said = (said + String(chunk)).slice(-20_000)));
        host.on('error', (error) => (said += error.message));
        const ended = new Promise((done) => host.on('close', () => done()));
        this.stops.push(() => (host.stdin.destroy(), ended));
        return new Promise((done, reject) => {
            let printed = '';
            host.stdout.on('data', (chunk) => {
                const [, gateway] = /^(\d+:\S+)\r?\n/m.exec((printed += String(chunk))) ?? [];
                if (gateway)
                    done(gateway);
            });
            void ended.then(() => reject(new Error(`Spark did not start. It said: ${lastWords(said)}`)));
        });
    }
}

;// CONCATENATED MODULE: ./src/run/job-folders.ts




const WORK = 'work';
const remove = (place) => (0,external_node_fs_.rmSync)(place, { recursive: true, force: true, maxRetries: 3 });
/**
 * Lends each job an empty folder, inside another that takes its temporary files and its answer.
 * Making and removing the two costs as much as a small job does, so plain jobs hand them on, emptied.
 */
class JobFolders {
    spare = [];
    isClosed = false;
    shelf;
    async lend(isPlain, work) {
        const scratch = this.spare.pop() ?? this.create();
        try {
            return await work((0,external_node_path_.join)(scratch, WORK));
        }
        finally {
            if (isPlain && !this.isClosed)
                this.keep(scratch);
            else
                remove(scratch);
        }
    }
    /** Gives the one place of a file with this content, which lasts until `close`. */
    shelve(content) {
        this.shelf ??= this.create();
        const place = (0,external_node_path_.join)(this.shelf, (0,external_node_crypto_.hash)('sha256', content));
        if (!(0,external_node_fs_.existsSync)(place))
            (0,external_node_fs_.writeFileSync)(place, content, { flag: 'wx' });
        return place;
    }
    close() {
        this.isClosed = true;
        if (this.shelf)
            remove(this.shelf);
        this.spare.splice(0).forEach(remove);
    }
    create() {
        const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'plangate-'));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(scratch, WORK));
        return scratch;
    }
    keep(scratch) {
        const folder = (0,external_node_path_.join)(scratch, WORK);
        for (const name of (0,external_node_fs_.readdirSync)(folder))
            remove((0,external_node_path_.join)(folder, name));
        for (const name of (0,external_node_fs_.readdirSync)(scratch))
            if (name !== WORK)
                remove((0,external_node_path_.join)(scratch, name));
        this.spare.push(scratch);
    }
}

// EXTERNAL MODULE: ./src/run/sandbox.ts
var sandbox = __nccwpck_require__(570);
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: ./src/run/worker.ts






/** What Python needs to start. No token or key is among them. */
const worker_INHERITED = [
    'PATH',
    'LD_LIBRARY_PATH',
    'DYLD_LIBRARY_PATH',
    'SYSTEMROOT',
    'TEMP',
    'TMP',
    'TMPDIR',
    'POLARS_MAX_THREADS',
];
/** A Python process that has imported Polars and hands each job to a child process. See harness/worker.py. */
class Worker {
    child;
    waiting = new Map();
    /** The statements that Python has been sent, and the number of each. Most are in every program. */
    sent = new Map();
    jobs = 0;
    failure;
    constructor({ executable, flags, env }, outer) {
        const inherited = Object.fromEntries(worker_INHERITED.map((name) => [name, outer[name]]));
        const mode = process.platform === 'linux' && !outer.PLANGATE_NO_FORK ? 'fork' : 'spawn';
        this.child = (0,external_node_child_process_.spawn)(executable, [...flags, (0,external_node_path_.join)(package_root/* PACKAGE_ROOT */.Y, 'harness', 'worker.py'), mode], {
            cwd: (0,external_node_os_.tmpdir)(),
            env: { ...inherited, ...env, TZ: 'UTC', PYTHONHASHSEED: '0' },
        });
        let stderr = '';
        const fail = (cause) => {
            this.failure ??= new usage_error/* UsageError */.e(`Python (${executable}) could not run the cases: ${cause}`);
            for (const { reject } of this.waiting.values())
                reject(this.failure);
        };
        this.child.stderr.on('data', (chunk) => (stderr += chunk));
        this.child.stdin.on('error', () => undefined); // 'close' says why
        this.child.on('error', (error) => fail(error.message));
        this.child.on('close', () => fail(stderr.trim().split('\n').at(-1) || 'it stopped'));
        (0,external_node_readline_namespaceObject.createInterface)({ input: this.child.stdout }).on('line', (line) => {
            if (!line.startsWith('{"id": '))
                return; // a wrapper round Python may have something to say
            const { id, ...answer } = JSON.parse(line);
            this.waiting.get(id)?.resolve(answer);
            this.waiting.delete(id);
        });
    }
    submit({ statements = [], ...job }) {
        if (this.failure)
            return Promise.reject(this.failure);
        const id = ++this.jobs;
        const newStatements = [];
        const numbers = statements.map((statement) => {
            if (!this.sent.has(statement)) {
                this.sent.set(statement, this.sent.size);
                newStatements.push(statement);
            }
            return this.sent.get(statement);
        });
        this.child.stdin.write(`${JSON.stringify({ id, ...job, numbers, newStatements })}\n`);
        return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
    }
    close() {
        this.child.stdin.end();
        if (this.jobs === 0)
            this.child.kill();
    }
}

;// CONCATENATED MODULE: ./src/run/runner.ts











/** Runs Python jobs in parallel, each in an empty folder. Python starts only when the first one needs it. */
class Runner {
    environment;
    servers;
    spark;
    worker;
    folders = new JobFolders();
    limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() + 1);
    constructor(environment) {
        this.environment = environment;
        this.servers = new FixtureServers(environment.env);
        this.spark = new FixtureSpark(environment);
    }
    /** Called early, it lets Python import Polars while the plans are being validated. */
    warmUp() {
        const { environment } = this;
        this.worker ??= environment.command([(0,package_files/* pinsOf */.cz)('polars')]).then((command) => new Worker(command, environment.env));
        this.worker.catch(() => undefined); // reported to the job that waits for it
        return this.worker;
    }
    /** For when it is not yet known that there will be a job: it installs nothing, and does not fail. */
    async warmUpIfInstalled() {
        if (await this.environment.has((0,package_files/* pinsOf */.cz)('polars')).catch(() => false))
            await this.warmUp();
    }
    async run({ needsSpark, ...task }) {
        if (!needsSpark)
            return this.submit(task);
        const reached = await this.spark.reach(needsSpark);
        if ('stopped' in reached)
            return reached;
        const spark = { ...reached, group: (0,external_node_crypto_.randomUUID)() };
        const answer = await this.submit({ ...task, spark });
        if (answer.stopped)
            await this.submit({ kind: 'cancel', timeout: 30, packages: [(0,package_files/* pinsOf */.cz)('pyspark')], inputs: new Map(), spark });
        return answer;
    }
    async submit({ packages, inputs, isUntrusted, needsServers = [], ...job }) {
        const [worker, libraries, servers] = await Promise.all([
            isUntrusted ? undefined : this.warmUp(),
            this.environment.libraries(packages),
            this.servers.urls(needsServers, { needsPort: !!job.spark }),
        ]);
        if (typeof servers === 'string')
            return { stopped: servers };
        return this.limit(() => 
        // Spark remembers what it has seen at a path, so its folders are not lent again.
        this.folders.lend(!!job.isPlain && !isUntrusted && !job.spark, async (folder) => {
            for (const [name, place] of inputs) {
                if (name.includes('/'))
                    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, name)), { recursive: true });
                // Otherwise the copy begins by truncating, and ext4 then writes it to disk before it can be removed.
                (0,external_node_fs_.copyFileSync)(place, (0,external_node_path_.join)(folder, name), external_node_fs_.constants.COPYFILE_EXCL);
            }
            if (worker)
                return worker.submit({ ...job, servers, folder, libraries });
            // The sandbox does not see the repository.
            const scratch = (0,external_node_path_.dirname)(folder);
            const expected = job.expected?.map(([name, place], index) => ((0,external_node_fs_.copyFileSync)(place, (0,external_node_path_.join)(scratch, `expected-${index}`)),
                [name, (0,external_node_path_.join)(scratch, `expected-${index}`)]));
            const confined = { ...job, expected, servers: {}, folder, libraries };
            return (0,sandbox/* runInSandbox */.W)(await this.environment.command([(0,package_files/* pinsOf */.cz)('polars')]), confined);
        }));
    }
    /** Keeps a file that later jobs take as an input, and gives its place. */
    shelve(base64) {
        return this.folders.shelve(Buffer.from(base64, 'base64'));
    }
    async close() {
        (await this.worker?.catch(() => undefined))?.close();
        this.folders.close();
        await Promise.all([this.servers.close(), this.spark.close()]);
    }
}

;// CONCATENATED MODULE: ./src/cli/shell.ts



function tell(line) {
    process.stderr.write(`${(0,report_escape/* printable */.g$)(line)}\n`);
}
const LOG_EVERY_MS = 30_000;
/** Counts up on one line in a terminal, and on a new line now and then in a log. */
function progress(noun, stream = process.stderr) {
    let logged = Date.now();
    return (done, total, doing) => {
        const line = done < total ? `${done} of ${total} ${noun}${doing ? ` (${(0,report_escape/* printable */.g$)(doing)})` : ''} ...` : '';
        if (stream.isTTY)
            stream.write(`\r\x1b[K${line}`);
        else if (line && Date.now() - logged >= LOG_EVERY_MS) {
            logged = Date.now();
            stream.write(`${line}\n`);
        }
    };
}
/** Apart from the session, so that Python can import Polars while Node.js loads the command. */
const runner = new Runner(new Environment({ ...process.env }, tell));


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ hasErrors),
/* harmony export */   Ex: () => (/* binding */ aboutFile),
/* harmony export */   WS: () => (/* binding */ FILE_START),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
const FILE_START = { start: 0, end: 0 };
function declarationOf({ declared = [] }, hint) {
    const places = declared.map(({ source: { file, text }, at }) => {
        const lines = text.slice(0, at.start).split('\n');
        return { file, line: lines.length, column: lines.at(-1).length + 1 };
    });
    if (places.length === 0)
        return {};
    const named = places.map(({ file, line, column }) => `${file}:${line}:${column}`).reverse();
    const shown = named.length > 4 ? [...named.slice(0, 2), '…', named.at(-1)] : named;
    return { declared: places.at(-1), hint: `${hint ?? ''} Declared at ${shown.join(', used at ')}.`.trim() };
}
function locate(source, faults) {
    let line = 1;
    let lineStart = 0;
    let lineEnd = source.text.indexOf('\n');
    return faults
        .toSorted((a, b) => a.at.start - b.at.start)
        .map(({ at, code, severity = 'error', ...finding }) => {
        while (lineEnd !== -1 && lineEnd < at.start) {
            line += 1;
            lineStart = lineEnd + 1;
            lineEnd = source.text.indexOf('\n', lineStart);
        }
        const position = { file: source.file, line, column: at.start - lineStart + 1 };
        return { code, severity, ...finding, ...position, ...declarationOf(at, finding.hint) };
    });
}
/** A diagnostic about a file as a whole. */
function aboutFile(file, finding, severity = 'error') {
    return { ...finding, severity, file, line: 1, column: 1 };
}
const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
function hasErrors(findings) {
    return findings.some(({ severity }) => severity !== 'warning');
}
function applyEdits(text, edits) {
    const ordered = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
    return (ordered.map((edit, index) => text.slice(ordered[index - 1]?.end ?? 0, edit.start) + edit.text).join('') +
        text.slice(ordered.at(-1)?.end ?? 0));
}


/***/ }),

/***/ 7060:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   e: () => (/* binding */ UsageError)
/* harmony export */ });
/** Wrong usage or a broken environment: nothing can be said about the plans. The CLI exits with 2. */
class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 5324:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WP: () => (/* binding */ LONGEST_QUOTE),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);

const LONGEST_QUOTE = 120;
const LONGEST_LIST = 20;
function quote(text) {
    const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
    return mark + (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text) + mark;
}
function list(names) {
    const all = [...names];
    const rest = all.length > LONGEST_LIST ? ` and ${all.length - LONGEST_LIST} more` : '';
    return all.slice(0, LONGEST_LIST).map(quote).join(', ') + rest;
}
function count(amount, noun) {
    // Loading the locale data would slow every small check.
    const digits = Number.isInteger(amount) && Math.abs(amount) < 1000 ? amount : amount.toLocaleString('en');
    return `${digits} ${noun}${amount === 1 ? '' : 's'}`;
}
function nearest(name, candidates) {
    const plain = (text) => text
        .slice(0, LONGEST_QUOTE)
        .toLowerCase()
        .replace(/[\s_-]/g, '');
    const letters = (text) => [...text].sort().join('');
    const wanted = plain(name);
    let best;
    let least = Math.max(1, Math.floor(wanted.length * 0.4)) + 1;
    for (const candidate of candidates) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, plain(candidate));
        // Two letters the wrong way round are one slip.
        const gap = edits === 2 && letters(wanted) === letters(plain(candidate)) ? 1 : edits;
        if (gap < least)
            [best, least] = [candidate, gap];
    }
    return best;
}
/** "Did you mean", or else the choices when `choices` says what to call them. */
function suggest(name, candidates, choices) {
    const all = [...candidates];
    const match = nearest(name, all);
    if (match !== undefined)
        return `Did you mean ${quote(match)}?`;
    return choices && all.length > 0 ? `The ${choices} are ${list(all)}.` : undefined;
}


/***/ }),

/***/ 1147:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   em: () => (/* binding */ taskDigest),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function digest(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex').slice(0, 16);
}
/** Git and editors change line endings and add byte-order marks; neither is a change to the text. */
function plainText(text) {
    return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
function taskDigest(task) {
    return digest(plainText(task).trim());
}


/***/ }),

/***/ 8720:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ VARIABLE_TYPES),
/* harmony export */   DI: () => (/* binding */ ISO_MOMENT),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   rJ: () => (/* binding */ defaultEnv),
/* harmony export */   u: () => (/* binding */ stepName),
/* harmony export */   ug: () => (/* binding */ ENGINES)
/* harmony export */ });
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5324);

const ENGINES = ['polars', 'spark'];
/** The plan's flow or, for a graph, its steps one after another. */
function statementsOf({ flow, steps }) {
    return flow ?? steps.map(({ id, at }) => ({ kind: 'step', id, at }));
}
function stepName({ id, node }) {
    return id === node ? (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id) : `${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} (${node})`;
}
/** How a datetime is given to a run. */
const ISO_MOMENT = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[-+]\d\d:\d\d)?)?$/;
const VARIABLE_TYPES = ['str', 'int', 'float', 'bool', 'date', 'datetime'];
const defaultEnv = (variable) => `PLANGATE_VAR_${variable.toUpperCase()}`;


/***/ }),

/***/ 5963:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lockedPins),
/* harmony export */   O: () => (/* binding */ requirementsText)
/* harmony export */ });
/** Pins as pip and uv read them, each with the hashes of its wheels. Undefined unless all have some, since pip checks all or none. */
function lockedPins(pins, hashesOf) {
    if (pins.some((pin) => hashesOf(pin).length === 0))
        return undefined;
    const entry = (pin) => [pin, ...hashesOf(pin).map((hash) => `--hash=sha256:${hash}`)].join(' \\\n    ');
    return pins.map((pin) => `${entry(pin)}\n`).join('');
}
/**
 * An own node's packages have no hashes, and neither have their dependencies. One hash would make pip refuse them, so the
 * lock of PlanGate's pins then goes along as comments, from which a deployment can install those first.
 */
function requirementsText(ours, own, hashesOf) {
    const locked = lockedPins(ours, hashesOf);
    const all = [...new Set([...ours, ...own])].sort();
    if (locked && all.length === ours.length)
        return locked;
    const aside = locked &&
        `# Own nodes' packages have no hashes. To check the others, install the lines that follow "#: " first.\n${locked.replace(/^(?=.)/gm, '#: ')}`;
    return `${all.join('\n')}\n${aside ?? ''}`;
}


/***/ }),

/***/ 102:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ sparkPackagesFor),
/* harmony export */   Pn: () => (/* binding */ isForCases),
/* harmony export */   Zh: () => (/* binding */ startupSettings)
/* harmony export */ });
/** By the Python module whose import shows that a program needs it. The versions go with the pinned PySpark's. */
const PACKAGES = {
    deltalake: {
        jar: 'io.delta:delta-spark_4.3_2.13:4.5.0',
        settings: {
            // Spark has its own versions of these.
            'spark.jars.excludes': 'com.fasterxml.jackson.*:*,org.apache.hadoop:hadoop-client-*,org.apache.parquet:*,org.slf4j:*',
            'spark.sql.extensions': 'io.delta.sql.DeltaSparkSessionExtension',
            'spark.sql.catalog.spark_catalog': 'org.apache.spark.sql.delta.catalog.DeltaCatalog',
            // It commits with a conditional PUT, so two drivers cannot both take one version.
            'spark.delta.logStore.s3a.impl': 'io.delta.storage.S3LogStore',
        },
    },
    obstore: { jar: 'org.apache.hadoop:hadoop-aws:3.5.0' },
    psycopg: { jar: 'org.postgresql:postgresql:42.7.15' },
};
const sparkPackagesFor = (modules) => Object.entries(PACKAGES).flatMap(([name, one]) => (modules.includes(name) ? [one] : []));
/** In a case a bucket is a folder, so the gate is spared the AWS SDK, which is larger than Spark. */
const isForCases = ({ jar }) => jar !== PACKAGES.obstore?.jar;
function startupSettings(packages) {
    if (packages.length === 0)
        return [];
    const jars = packages.map(({ jar }) => jar).join(',');
    return [['spark.jars.packages', jars], ...packages.flatMap(({ settings = {} }) => Object.entries(settings))];
}


/***/ }),

/***/ 2821:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Mq: () => (/* binding */ sampleLines),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   VF: () => (/* binding */ comparisonText),
/* harmony export */   cp: () => (/* binding */ hasDataChanges)
/* harmony export */ });
/* unused harmony exports sampleTable, comparisonMarkdown */
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5324);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2906);
/* harmony import */ var _results_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2485);




const MOST_CHANGES = 15;
const MOST_TABLES = 6;
const MOST_COLUMNS = 10;
const LONGEST_CELL = 40;
const BASE_WORDS = {
    absent: 'The pipeline is new.',
    invalid: "The base's plan does not validate, so there is nothing to compare with.",
    same: 'The plan is the same as on the base.',
};
function hasDataChanges({ cases }) {
    return cases.some(_results_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .i);
}
function tally({ columnsAdded, columnsRemoved, columnsMoved, rows, cellsChanged }) {
    const cells = cellsChanged.reduce((sum, [, amount]) => sum + amount, 0);
    return [
        rows.before === rows.after
            ? (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows.after, 'row')
            : `${rows.before.toLocaleString('en')} → ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows.after, 'row')}`,
        rows.added > 0 && `${rows.added.toLocaleString('en')} added`,
        rows.removed > 0 && `${rows.removed.toLocaleString('en')} removed`,
        rows.changed > 0 &&
            `${rows.changed.toLocaleString('en')} changed (${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cells, 'cell')}, in ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(cellsChanged.map(([name]) => name))})`,
        rows.moved && 'in another order',
        columnsAdded.length > 0 && `new columns ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(columnsAdded)}`,
        columnsRemoved.length > 0 && `without the columns ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(columnsRemoved)}`,
        columnsMoved && 'columns in another order',
    ]
        .filter(Boolean)
        .join(', ');
}
/** The sample as a header and rows of cells. Of a wide table, it keeps the key and what changed. */
function sampleCells(diff, plain, changed) {
    const telling = new Set([...diff.key, ...diff.cellsChanged.map(([name]) => name), ...diff.columnsAdded]);
    const ranked = [...diff.columns.keys()].sort((a, b) => Number(telling.has(diff.columns[b])) - Number(telling.has(diff.columns[a])));
    const shown = ranked.slice(0, MOST_COLUMNS).sort((a, b) => a - b);
    const cells = ({ before, after }) => shown.map((index) => {
        const [old, now] = [before?.[index] ?? undefined, after?.[index]];
        return old !== undefined && now !== undefined && old !== now
            ? changed(old || 'blank', now || 'blank')
            : plain(now ?? old ?? '');
    });
    return [
        ['', ...shown.map((index) => plain(diff.columns[index]))],
        ...diff.sample.map((row) => [!row.before ? 'added' : row.after ? 'changed' : 'removed', ...cells(row)]),
    ];
}
function sampleTable(diff) {
    const cell = (value) => text(value, LONGEST_CELL);
    const [header, ...rows] = sampleCells(diff, cell, (before, after) => `<del>${cell(before)}</del> → <b>${cell(after)}</b>`);
    return rows.length > 0 ? table(header, rows) : '';
}
function sampleLines(diff) {
    const cell = (value) => value.slice(0, LONGEST_CELL).replace(/\s/g, ' ');
    const rows = diff.sample.length > 0 ? sampleCells(diff, cell, (before, after) => `${cell(before)} → ${cell(after)}`) : [];
    return (0,_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .aligned */ .b6)(rows).map((row) => `  ${row}`);
}
function entries(cases) {
    return cases.flatMap(({ name, notes, tables }) => [
        ...notes.map((line) => ({ name, line })),
        ...tables.map((diff) => ({ name, line: `${diff.file}: ${tally(diff)}.`, diff })),
    ]);
}
function summary(comparison) {
    const { base, cases } = comparison;
    if (base !== 'different')
        return BASE_WORDS[base];
    if (cases.length === 0 || hasDataChanges(comparison))
        return '';
    const compared = cases.filter(({ isCompared }) => isCompared).length;
    return compared === 0
        ? 'Neither plan finishes a case, so no outputs were compared.'
        : `The outputs are the same as with the base's plan, on ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(compared, 'case')}.`;
}
function comparisonMarkdown(comparison, withSamples) {
    const { changes } = comparison;
    const all = entries(comparison.cases);
    const data = all
        .slice(0, MOST_TABLES)
        .flatMap(({ name, line, diff }) => [
        `Case ${code(name)}, ${text(line)}`,
        diff && withSamples ? sampleTable(diff) : '',
    ]);
    const more = (amount) => (amount > 0 ? [`… and ${amount} more.`] : []);
    return [
        ...(changes.length > 0
            ? [
                '**What changes in the plan**',
                changes
                    .slice(0, MOST_CHANGES)
                    .map((change) => `- ${prose(change.text)}`)
                    .join('\n'),
                ...more(changes.length - MOST_CHANGES),
            ]
            : []),
        ...(data.length > 0
            ? [
                "**What changes in the data** (the base's plan and this one, on the same fixtures)",
                ...data,
                ...more(all.length - MOST_TABLES),
            ]
            : []),
        summary(comparison),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function comparisonText(comparison) {
    const data = entries(comparison.cases).flatMap(({ name, line, diff }) => [
        `case ${name}, ${line}`,
        ...(diff ? sampleLines(diff) : []),
    ]);
    return [...comparison.changes.map((change) => change.text), ...data, summary(comparison)].filter(Boolean).join('\n');
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony exports prose, withCode, fence, folded, logText */
/** Invisible. It keeps GitHub from seeing a mention, a reference, an emoji or a link in text. */
const BREAK = '&#8288;';
const LONGEST_TEXT = 600;
function clipped(value, length) {
    return value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value;
}
/** Users' text could otherwise move the cursor or recolour the terminal. */
function printable(value) {
    return value.replace(/[^\P{Cc}\n]/gu, (sign) => (sign === '\t' ? ' ' : '\uFFFD'));
}
/** Users' text as plain text on one line, in Markdown, in a table or in HTML. */
function text(value, length = LONGEST_TEXT) {
    return printable(clipped(value, length).replace(/\r?\n/g, '↵')).replace(/[\\`*[\]<>|~&$@#"]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\.|(?<=\bgh)-|^[-+=]|(?<=^\d+)[.)](?= )/gi, (sign) => `&#${sign.charCodeAt(0)};${'@#:.-'.includes(sign) ? BREAK : ''}`);
}
function code(value, length) {
    return `<code>${text(value, length)}</code>`;
}
/** One of our own sentences, with its commands and parameters set as code. What it quotes of users' text stays text. */
function prose(sentence) {
    const [, before = '', quoted = '', after = ''] = /^([^]*?)(?:((?<!\w)['"](?:[^]*['"](?!\w)|[^]*))([^]*))?$/.exec(clipped(sentence, LONGEST_TEXT));
    const own = (words) => words
        .split(/(?<=^|\s)`(plangate [a-z -]+|[a-z_-]+)`/)
        .map((part, index) => (index % 2 ? `\`${part}\`` : text(part)))
        .join('');
    return own(before) + text(quoted) + own(after);
}
/** A sentence that quotes a plan between backticks. Whatever the plan holds, each part stays text. */
function withCode(sentence) {
    const parts = clipped(sentence, LONGEST_TEXT).split(/`([^`]+)`/);
    return parts.map((part, index) => (index % 2 ? code(part) : text(part))).join('');
}
/** A fence longer than any inside it, which the text therefore cannot close. */
function fence(body, language) {
    const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
    return `${marks}${language}\n${body}\n${marks}`;
}
function fenced(value, language = '', length = 4000) {
    return fence(printable(clipped(value.trimEnd(), length)), language);
}
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** The runner obeys `::command` at the start of a line and `##[command]` anywhere in one. */
function logText(value) {
    return printable(value.replace(/[\u0085\u2028\u2029]/g, ' '))
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}


/***/ }),

/***/ 8174:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   rY: () => (/* binding */ STYLES)
/* harmony export */ });
/* unused harmony export mermaid */

/** Far under Mermaid's limits of 500 edges and 50,000 characters, and about as much as anyone can read. */
const MOST_EDGES = 100;
const LONGEST_LABEL = 30;
const STYLES = {
    added: 'fill:#dafbe1,stroke:#1a7f37',
    changed: 'fill:#fff8c5,stroke:#9a6700',
    failed: 'fill:#ffebe9,stroke:#cf222e',
};
/** All but letters and digits become Mermaid's character codes, so that a name cannot be syntax, markup or an icon. */
function label(text, longest = LONGEST_LABEL) {
    return [...text]
        .slice(0, longest)
        .map((sign) => (/[\p{L}\p{N} _]/u.test(sign) ? sign : /\p{C}/u.test(sign) ? ' ' : `#${sign.codePointAt(0)};`))
        .join('');
}
/** The plan's steps, with the changed ones marked and the first case's row counts on the edges. */
function mermaid({ steps = [], comparison, cases }) {
    const edges = steps.flatMap(({ id, inputs }) => inputs.map((source) => [source, id]));
    if (steps.length === 0 || Math.max(edges.length, steps.length) > MOST_EDGES)
        return '';
    const numbers = new Map(steps.map(({ id }, index) => [id, index]));
    const traced = cases.reduce((best, one) => (best && best.steps.length >= one.steps.length ? best : one), undefined);
    const rows = new Map(traced?.steps.map(({ id, rows: amount }) => [id, amount]));
    const marks = new Map([
        ...(comparison?.changes ?? []).flatMap(({ step, kind }) => kind === 'removed' || kind === 'engine' ? [] : [[step, kind]]),
        ...cases.flatMap(({ failures }) => failures.filter(({ expected }) => !expected).map(({ step }) => [step, 'failed'])),
    ]);
    const nodes = steps.map(({ id, node }, index) => {
        const mark = marks.get(id);
        const lines = [label(id) + (mark ? ` #40;${mark}#41;` : ''), ...(id === node ? [] : [label(node)])];
        return `  s${index}["${lines.join('<br>')}"]${mark ? `:::${mark}` : ''}`;
    });
    const arrows = edges
        .filter(([source]) => numbers.has(source))
        .map(([source, target]) => `  s${numbers.get(source)} -->${rows.get(source) === undefined ? '' : `|${rows.get(source)}|`} s${numbers.get(target)}`);
    const classes = [...new Set(steps.flatMap(({ id }) => marks.get(id) ?? []))].map((mark) => `  classDef ${mark} ${STYLES[mark]},color:#1f2328`);
    return fenced([`flowchart ${steps.length > 8 ? 'TD' : 'LR'}`, ...nodes, ...arrows, ...classes].join('\n'), 'mermaid', 45_000);
}


/***/ }),

/***/ 3639:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  gu: () => (/* binding */ indented),
  DO: () => (/* binding */ renderDiagnostics),
  B1: () => (/* binding */ renderReport),
  WJ: () => (/* binding */ verdict)
});

// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
;// CONCATENATED MODULE: ./src/report/commands.ts
/** A command to copy. Names come from the pull request, so each stays one word for the shell. */
function commandLine(...words) {
    const quoted = words.map((word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
    return ['plangate', ...quoted].join(' ');
}
/** How to see the rows at which the first failed case went wrong. */
function showCommand({ name, cases }) {
    const failed = cases.find(({ ok, steps, failures }) => !ok && (steps.length > 0 || failures.some(({ step }) => step)));
    const step = failed && (failed.failures.find((failure) => failure.step)?.step ?? failed.steps.at(-1)?.id);
    return step && commandLine('show', name, step, '--case', failed.name);
}

// EXTERNAL MODULE: ./src/report/comparison.ts
var report_comparison = __nccwpck_require__(2821);
// EXTERNAL MODULE: ./src/results/comparison.ts
var comparison = __nccwpck_require__(2485);
// EXTERNAL MODULE: ./src/report/graph.ts
var graph = __nccwpck_require__(8174);
;// CONCATENATED MODULE: ./src/report/downstream.ts





const MOST_ENTRIES = 12;
const MOST_SAMPLES = 4;
const MOST_ARROWS = 100;
const MARKS = { changed: graph/* STYLES */.rY.changed, stops: graph/* STYLES */.rY.failed };
const rowsChanging = ({ rows }) => rows.added + rows.removed + rows.changed;
const rowsChange = (amount) => `${(0,wording/* count */.U9)(amount, 'row')} ${amount === 1 ? 'changes' : 'change'}`;
function stateOf({ cases }) {
    if (cases.some(({ isCompared, notes }) => !isCompared && notes.length > 0))
        return 'stops';
    if (cases.some(comparison/* hasChanges */.i))
        return 'changed';
    return cases.some(({ isCompared }) => isCompared) ? 'same' : 'not compared';
}
/** Each output is told once, on the first case that changes it. */
function entries({ pipelines }, { name, words }) {
    return pipelines.flatMap(({ name: pipeline, cases }) => {
        const all = cases.flatMap((one) => [
            ...one.notes.map((note) => ({
                key: note,
                line: `In ${name(pipeline)}, on the case ${name(one.name)}: ${words(note)}`,
            })),
            ...one.tables.map((diff) => {
                const rows = rowsChanging(diff) > 0 ? rowsChange(rowsChanging(diff)) : 'the table changes';
                const line = `${words(diff.file)} in ${name(pipeline)}: ${rows} on the case ${name(one.name)} (${words((0,report_comparison/* tally */.N4)(diff))}).`;
                return { key: diff.file, line, diff };
            }),
        ]);
        return [...Map.groupBy(all, ({ key }) => key).values()].map(([first]) => first);
    });
}
function remarks({ pipelines, unfollowed }) {
    const named = (state) => pipelines.filter((one) => stateOf(one) === state).map(({ name }) => name);
    const [same, uncompared] = [named('same'), named('not compared')];
    return [
        same.length > 0 && `The outputs of ${(0,wording/* list */.p_)(same)} stay the same on these rows.`,
        uncompared.length > 0 && `Nothing was compared in ${(0,wording/* list */.p_)(uncompared)}: no case finishes on the base's output.`,
        unfollowed > 0 && `The change may reach ${(0,wording/* count */.U9)(unfollowed, 'more pipeline')}, where it was not followed.`,
    ].filter((remark) => typeof remark === 'string');
}
function mermaid(origin, { pipelines, links }) {
    if (links.length > MOST_ARROWS)
        return '';
    const numbers = new Map([origin, ...pipelines.map(({ name }) => name)].map((name, index) => [name, index]));
    const nodes = pipelines.map((one) => {
        const state = stateOf(one);
        return `  p${numbers.get(one.name)}["${label(one.name)}<br>${state}"]${state in MARKS ? `:::${state}` : ''}`;
    });
    const lines = [
        'flowchart LR',
        `  p0["${label(origin)}<br>edited"]:::changed`,
        ...nodes,
        ...links.map(([producer, consumer]) => `  p${numbers.get(producer)} --> p${numbers.get(consumer)}`),
        ...Object.entries(MARKS).map(([mark, style]) => `  classDef ${mark} ${style},color:#1f2328`),
    ];
    return fenced(lines.join('\n'), 'mermaid', 45_000);
}
function downstreamMarkdown({ name, downstream }, isFull) {
    if (!downstream)
        return '';
    const all = entries(downstream, { name: (one) => code(one, 100), words: text });
    return [
        "**What changes downstream** (the base's outputs and these, through the pipelines that read them)",
        isFull && mermaid(name, downstream),
        ...all
            .slice(0, MOST_ENTRIES)
            .flatMap(({ line, diff }, index) => [line, isFull && index < MOST_SAMPLES && diff && sampleTable(diff)]),
        all.length > MOST_ENTRIES && `… and ${all.length - MOST_ENTRIES} more.`,
        ...remarks(downstream).map((remark) => text(remark)),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function downstreamText({ downstream }) {
    if (!downstream)
        return '';
    const lines = entries(downstream, { name: wording/* quote */.hD, words: (words) => words }).flatMap(({ line, diff }) => [
        line,
        ...(diff ? (0,report_comparison/* sampleLines */.Mq)(diff) : []),
    ]);
    return ['Downstream:', ...[...lines, ...remarks(downstream)].map((line) => `  ${line}`)].join('\n');
}

;// CONCATENATED MODULE: ./src/report/needs.ts
function needsSentence({ needs = [] }) {
    const names = needs.map((need) => (need === 'model' ? 'a model' : 'the network'));
    return names.length > 0 ? `In production it needs ${names.join(' and ')}; the cases replay their recordings.` : '';
}

;// CONCATENATED MODULE: ./src/report/strength-sentence.ts

/** What the gate measured, in a sentence. It is empty if there was nothing to measure. */
function strengthSentence(strength) {
    if (!strength)
        return '';
    const { caught, missed, unmeasured, isWhole } = strength;
    const scope = isWhole ? 'the plan' : 'the changed steps';
    return [
        caught + missed > 0 &&
            `Strength of ${scope}: the cases catch ${caught} of ${(0,wording/* count */.U9)(caught + missed, 'wrong change')}.`,
        unmeasured.length > 0 &&
            `Strength is not measured for ${unmeasured.map(({ step, reason }) => `${(0,wording/* quote */.hD)(step)} (${reason})`).join(', ')}.`,
    ]
        .filter(Boolean)
        .join(' ');
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
// EXTERNAL MODULE: ./src/report/text-table.ts
var text_table = __nccwpck_require__(2906);
;// CONCATENATED MODULE: ./src/report/unshown.ts




const MOST_WITNESSES = 3;
const MOST_TABLES = 4;
const MOST_COLUMNS = 12;
const LONGEST_CELL = 40;
const NOT_FOUND = 'No input was found on which it alters a result.';
const UNSEEN = 'Its result differs in its types, or in an output that is not a small table.';
const MARKDOWN = {
    strong: (own) => `**${own}**`,
    code: (name) => (0,report_escape/* code */.aY)(name, 300),
    grid: (cells) => {
        const [header = [], ...rows] = cells.map((row) => row.map((cell) => (0,report_escape/* text */.Qq)(cell, LONGEST_CELL)));
        return (0,report_escape/* table */.tp)(header, rows);
    },
    error: (message) => (0,report_escape/* fenced */.OF)(message, '', 500),
    gap: '\n\n',
};
const TERMINAL = {
    strong: (own) => own,
    code: (name) => name,
    grid: (cells) => (0,text_table/* aligned */.b6)(cells.map((row) => row.map((cell) => cell.slice(0, LONGEST_CELL))))
        .map((line) => `  ${line}`)
        .join('\n'),
    error: (message) => `  ${message.trim()}`,
    gap: '\n',
};
function tableParts(lead, tables, style) {
    return tables.slice(0, MOST_TABLES).flatMap(({ name, columns, rows, typed, height }) => {
        if (height === 0)
            return [`${lead} no rows in ${style.code(name)}.`];
        const cut = [
            rows.length < height && `${rows.length} of ${(0,wording/* count */.U9)(height, 'row')}`,
            columns.length > MOST_COLUMNS && `${MOST_COLUMNS} of ${columns.length} columns`,
        ].filter(Boolean);
        const cells = [columns, ...rows].map((row) => row.slice(0, MOST_COLUMNS).map((cell) => (typed ? (cell ?? '') : (0,text_table/* visible */.RK)(cell || null))));
        return [`${lead} ${style.code(name)}${cut.length > 0 ? ` (${cut.join(', ')})` : ''}:`, style.grid(cells)];
    });
}
function resultParts(who, { error, tables }, style) {
    return error === undefined ? tableParts(`${who} gives`, tables, style) : [`${who} stops:`, style.error(error)];
}
function changeParts({ step, witness }, withRows, style) {
    const head = step === undefined
        ? style.strong('No case shows this change.')
        : `${style.strong('No case shows the change to')} ${style.code((0,wording/* quote */.hD)(step))}.`;
    if (!witness)
        return [`${head} ${NOT_FOUND}`];
    const { values } = witness;
    if (!values || !withRows)
        return [`${head} An input was found on which it alters the result.`];
    const results = [
        ...resultParts(step === undefined ? "The base's plan" : 'Without that change, the plan', values.before, style),
        ...resultParts('This plan', values.after, style),
    ];
    return [
        `${head} It does alter the result${values.reasons.length > 0 ? ` (${style.code(values.reasons.join('; '))})` : ''}.`,
        ...tableParts('Take', values.inputs, style),
        ...(results.length > 0 ? results : [UNSEEN]),
    ];
}
const isUntested = ({ comparison }) => !!comparison?.unshown?.some(({ witness }) => witness);
function account(pipeline, withRows, style) {
    const { unshown = [], baseRef = 'main' } = pipeline.comparison ?? {};
    const command = style.code(commandLine('strengthen', pipeline.name, '--base', baseRef));
    const ranked = unshown.toSorted((a, b) => Number(!a.witness) - Number(!b.witness));
    return [
        ...ranked.flatMap((change, index) => changeParts(change, withRows && index < MOST_WITNESSES, style)),
        ...(isUntested(pipeline) ? [`If this plan is right, add the case: ${command}`] : []),
    ].join(style.gap);
}
const unshownMarkdown = (pipeline, withRows) => account(pipeline, withRows, MARKDOWN);
const unshownText = (pipeline) => account(pipeline, true, TERMINAL);

// EXTERNAL MODULE: ./src/results/planning.ts
var results_planning = __nccwpck_require__(4261);
;// CONCATENATED MODULE: ./src/report/planning.ts




const planning_LONGEST_CELL = 60;
/** The lists that a reviewer should read, each under its heading. With `counts_only`, assumptions are empty. */
function notes({ assumptions = [], doubts = [] }) {
    const made = `The model made ${(0,wording/* count */.U9)(assumptions.length, 'assumption')} where the task was silent`;
    const stated = assumptions.filter(Boolean);
    const lists = [];
    if (assumptions.length > 0)
        lists.push([stated.length > 0 ? `${made}:` : `${made}. Its words are withheld, as they may quote data.`, stated]);
    if (doubts.length > 0) {
        const answer = doubts.every(({ isConfirmed }) => isConfirmed) ? 'confirmed' : 'has not confirmed';
        lists.push([`This looked wrong on the sample, and the model ${answer} that it is right:`, doubts.map(results_planning/* doubtText */.Qi)]);
    }
    return lists;
}
function sizeOf({ height, width, rows, columns }) {
    const part = [
        rows.length < height && (0,wording/* count */.U9)(rows.length, 'row'),
        columns.length < width && (0,wording/* count */.U9)(columns.length, 'column'),
    ].filter(Boolean);
    return (0,wording/* count */.U9)(height, 'row') + (part.length > 0 ? `; the first ${part.join(' and ')}` : '');
}
function planningText(planning) {
    return [
        `Planned by ${(0,results_planning/* plannedBy */.QZ)(planning)}.`,
        ...notes(planning).flatMap(([heading, items]) => [heading, ...items.map((item) => `  - ${item}`)]),
        ...(planning.sample ?? []).flatMap((sample) => [
            `The output ${(0,wording/* quote */.hD)(sample.output)} on the case ${(0,wording/* quote */.hD)(sample.case)} (${sizeOf(sample)}):`,
            ...(0,text_table/* aligned */.b6)([sample.columns, ...sample.rows].map((row) => row.map((cell) => (0,text_table/* visible */.RK)((0,report_escape/* clipped */.cz)(cell, planning_LONGEST_CELL) || null)))).map((line) => `  ${line}`),
        ]),
    ].join('\n');
}
function planningMarkdown(planning) {
    const { text: plan, file, node, sample: samples = [] } = planning;
    const cells = (row) => row.map((cell) => text(cell, planning_LONGEST_CELL));
    return [
        `Planned by ${text(plannedBy(planning))}.`,
        ...notes(planning).flatMap(([heading, items]) => [heading, items.map((item) => `- ${text(item)}`).join('\n')]),
        ...samples.flatMap((sample) => [
            `The output ${code(sample.output)} on the case ${code(sample.case)} (${sizeOf(sample)}):`,
            sample.columns.length > 0 && table(cells(sample.columns), sample.rows.map(cells)),
        ]),
        plan && folded(`Proposed plan, ${code(file)}`, fenced(plan, file.split('.').at(-1), 12_000)),
        node &&
            `**The node ${code(node.name)} is model-written.** Read it as you would any code:\n\n${fenced(node.code, 'python', 8000)}`,
    ]
        .filter(Boolean)
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/terminal.ts








const EXCERPT_WIDTH = 110;
function indented(text, margin = '  ') {
    return text.replace(/^(?=.)/gm, margin);
}
function excerpt(text, { line, column }) {
    const start = Math.max(0, column - 1 - EXCERPT_WIDTH / 2);
    const shown = text.trimEnd().slice(start, start + EXCERPT_WIDTH);
    const gutter = ' '.repeat(String(line).length);
    return shown ? [`${line} | ${shown}`, `${gutter} | ${' '.repeat(column - 1 - start)}^`] : [];
}
/** With the source, each diagnostic shows its line; but a plan that holds a secret is never quoted. */
function renderDiagnostics(diagnostics, source) {
    const lines = diagnostics.some(({ code }) => ['SECRET_IN_PLAN', 'SYNTAX_ERROR'].includes(code))
        ? undefined
        : source?.text.split('\n');
    return diagnostics
        .map((diagnostic) => {
        const { file, line, column, severity, code, message, hint, values, fix } = diagnostic;
        const quoted = lines && file === source?.file ? excerpt(lines[line - 1] ?? '', diagnostic) : [];
        const details = [...quoted, values, hint, fix && `Fix: ${fix.title} (plangate validate --fix)`].filter(Boolean);
        return [
            `${file}:${line}:${column}: ${severity} ${code}: ${message}`,
            ...details.map((detail) => indented(detail)),
        ].join('\n');
    })
        .join('\n');
}
function renderPipeline(pipeline) {
    const { name, ok, diagnostics, cases, planning, comparison } = pipeline;
    const passed = cases.filter((one) => one.ok).length;
    const show = showCommand(pipeline);
    const details = [
        planning && planningText(planning),
        diagnostics.some(({ code }) => code === 'PLAN_NOT_COMMITTED' || code === 'PLANNER_FAILED') &&
            planning?.text?.trimEnd(),
        planning?.node && `The node ${planning.node.name} is model-written: read it before you commit it.`,
        needsSentence(pipeline),
        renderDiagnostics(diagnostics),
        ...cases.flatMap((one) => one.failures.map(({ message, values }) => `case ${one.name}: ${message}${values ? `\n${indented(values)}` : ''}`)),
        show && `To see the rows: ${show}`,
        comparison && (0,report_comparison/* comparisonText */.VF)(comparison),
        downstreamText(pipeline),
        unshownText(pipeline),
        strengthSentence(pipeline.strength),
        ...(pipeline.strength?.mutants ?? []).map(({ caught, file, line, sentence }) => !caught && `  ${file}:${line}: ${sentence}`),
    ].filter(Boolean);
    const tally = cases.length > 0 ? ` (${passed} of ${(0,wording/* count */.U9)(cases.length, 'case')})` : '';
    return [
        `${ok ? 'ok  ' : 'FAIL'} ${name}${tally}`,
        ...details.map((detail) => indented(detail, '     ')),
    ].join('\n');
}
function verdict({ ok, pipelines }) {
    const failed = pipelines.filter((pipeline) => !pipeline.ok).length;
    if (pipelines.length === 0)
        return ok ? 'No pipeline is affected' : 'The gate could not run';
    if (failed === 0 && !ok)
        return 'The generated files are not committed';
    return failed > 0
        ? `${failed} of ${(0,wording/* count */.U9)(pipelines.length, 'pipeline')} failed`
        : `${(0,wording/* count */.U9)(pipelines.length, 'pipeline')} passed`;
}
function renderReport(report) {
    return [...report.notices, renderDiagnostics(report.diagnostics), ...report.pipelines.map(renderPipeline)]
        .filter(Boolean)
        .join('\n');
}


/***/ }),

/***/ 2906:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   b6: () => (/* binding */ aligned),
/* harmony export */   et: () => (/* binding */ stepTableText)
/* harmony export */ });
/** A longer cell pushes the rest of its own row along, and no other. */
const WIDEST_COLUMN = 60;
const NUMERIC = /^(int|float|decimal)/;
/** Rows as lines of text, with the cells of each column under one another. */
function aligned(rows, isRight = []) {
    const widths = (rows[0] ?? []).map((_, index) => rows.reduce((most, row) => Math.max(most, Math.min(row[index].length, WIDEST_COLUMN)), 0));
    return rows.map((row) => row
        .map((cell, index) => (isRight[index] ? cell.padStart(widths[index]) : cell.padEnd(widths[index])))
        .join('  ')
        .trimEnd());
}
/** Text that would look like a blank, or whose spaces or line breaks would not show, is quoted. */
function visible(cell) {
    return cell !== null && /^$|^[\s"]|\s$|\p{Cc}/u.test(cell) ? JSON.stringify(cell) : (cell ?? '');
}
function stepTableText({ columns, rows }) {
    const head = [columns.map(({ name }) => visible(name)), columns.map(({ type }) => type)];
    const isRight = columns.map(({ type }) => NUMERIC.test(type));
    return aligned([...head, ...rows.map((row) => row.map(visible))], isRight).join('\n');
}


/***/ }),

/***/ 2485:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ hasChanges)
/* harmony export */ });
const hasChanges = ({ notes, tables }) => notes.length + tables.length > 0;


/***/ }),

/***/ 4261:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ originText),
/* harmony export */   QZ: () => (/* binding */ plannedBy),
/* harmony export */   Qi: () => (/* binding */ doubtText),
/* harmony export */   rS: () => (/* binding */ evidenceText)
/* harmony export */ });
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5324);

const doubtText = ({ message, values }) => (values ? `${message} ${values}` : message);
function evidenceText({ matched, stopped, notCompared }) {
    const claims = [
        ['matches the expected files', matched],
        ['stops with the expected error', stopped],
        ['ran on the sample; not compared', notCompared],
    ];
    const shown = claims.flatMap(([claim, cases]) => (cases.length > 0 ? [`${claim} (${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(cases)})`] : []));
    return shown.join(', and ') || 'not run, as there is no case';
}
/** A stored plan may say "verified on" of cases that compared nothing, so only the run is repeated of that claim. */
const originText = (origin) => origin.replace(' out, verified on ', ' out, run on ');
function plannedBy(planning) {
    const { model, schemaRefusal, rounds, inputTokens, outputTokens, stage, fixes, result } = planning;
    const how = [
        ...(stage === 'first call' ? [] : [stage]),
        ...(fixes.length > 0 ? [`${fixes.length} fixed mechanically`] : []),
        ...(schemaRefusal ? [`without the reply schema, which the endpoint refused: ${schemaRefusal}`] : []),
    ].join(', ');
    return `${model} in ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rounds, 'round')}${how && ` (${how})`}, with ${inputTokens} tokens in and ${outputTokens} out: ${result}`;
}


/***/ }),

/***/ 333:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ requireJava)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diagnostics_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7060);



/** The oldest that the pinned Spark runs on. */
const OLDEST_JAVA = 17;
/** Looks where Spark's launcher does. Called before Spark is installed, so that nobody downloads it in vain. */
async function requireJava(env) {
    const { execa } = await __nccwpck_require__.e(/* import() */ 290).then(__nccwpck_require__.bind(__nccwpck_require__, 7290));
    const java = env.JAVA_HOME ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.JAVA_HOME, 'bin', 'java') : 'java';
    const { all } = await execa(java, ['-version'], { env, extendEnv: false, cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), reject: false, all: true });
    const [, version] = /version "(?:1\.)?(\d+)/.exec(all ?? '') ?? [];
    if (Number(version) >= OLDEST_JAVA)
        return;
    const place = env.JAVA_HOME ? 'in JAVA_HOME' : 'on the PATH';
    throw new _diagnostics_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`Spark needs Java ${OLDEST_JAVA} or newer, and ${version ? `the one ${place} is Java ${version}` : `there is none ${place}`}. ` +
        'Install it (in a workflow, with actions/setup-java), or set JAVA_HOME to it.');
}


/***/ }),

/***/ 570:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sandboxProblem),
/* harmony export */   W: () => (/* binding */ runInSandbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workspace_package_root_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2406);



const SYSTEM = ['/usr', '/lib', '/lib64', '/bin', '/etc/ld.so.cache', '/etc/alternatives'];
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const ADVICE = 'Model-written code runs only in a sandbox, and bubblewrap (bwrap) is missing or may not start. It needs Linux: `sudo apt-get install bubblewrap`. ' +
    'On a hosted Ubuntu runner, also run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0` in a step before PlanGate.';
const readOnly = (places) => places.flatMap((place) => ['--ro-bind-try', place, place]);
let problem;
/** Why there is no sandbox here, and how to get one. */
function sandboxProblem() {
    return (problem ??= __nccwpck_require__.e(/* import() */ 290).then(__nccwpck_require__.bind(__nccwpck_require__, 7290)).then(async ({ execa }) => {
        const { failed } = await execa('bwrap', [...ISOLATION, ...readOnly(SYSTEM), '--proc', '/proc', '/bin/true'], {
            reject: false,
        });
        return failed ? ADVICE : undefined;
    }));
}
const interpreters = new Map();
/** Runs one job with no network and no environment. It sees Python and its libraries, and writes only in its own folder. */
async function runInSandbox({ executable, flags, env }, job) {
    const stopped = await sandboxProblem();
    if (stopped)
        return { stopped };
    const { execa } = await __nccwpck_require__.e(/* import() */ 290).then(__nccwpck_require__.bind(__nccwpck_require__, 7290));
    const probe = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\\n")';
    if (!interpreters.has(executable))
        interpreters.set(executable, execa(executable, ['-I', '-c', probe], { lines: true }).then(({ stdout }) => stdout));
    const [python = executable, ...prefixes] = await interpreters.get(executable);
    const scratch = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(job.folder);
    const visible = [
        ...SYSTEM,
        ...prefixes.flatMap((prefix) => ['bin', 'lib', 'pyvenv.cfg'].map((part) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, part))),
        ...['harness', 'templates'].map((part) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_workspace_package_root_js__WEBPACK_IMPORTED_MODULE_2__/* .PACKAGE_ROOT */ .Y, part)),
        ...(env.PYTHONPATH?.split(':') ?? []),
        ...job.libraries,
    ];
    const mounts = [
        ...readOnly(visible),
        '--proc',
        '/proc',
        '--dev',
        '/dev',
        '--bind',
        scratch,
        scratch,
        ...['/dev', '/proc', '/'].flatMap((place) => ['--remount-ro', place]),
    ];
    const variables = {
        ...env,
        LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
        PATH: process.env.PATH,
        TZ: 'UTC',
        PYTHONHASHSEED: '0',
    };
    const command = [python, ...flags, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_workspace_package_root_js__WEBPACK_IMPORTED_MODULE_2__/* .PACKAGE_ROOT */ .Y, 'harness', 'worker.py'), 'once'];
    const options = {
        input: JSON.stringify(job),
        env: variables,
        extendEnv: false,
        timeout: job.timeout * 1000,
        killSignal: 'SIGKILL',
        reject: false,
        stdout: 'ignore',
        stderr: 'ignore',
    };
    const { timedOut, exitCode } = await execa('bwrap', [...ISOLATION, ...mounts, ...command], options);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'result.json');
    if (timedOut)
        return { stopped: `The run was stopped at its time limit of ${job.timeout} s.` };
    if (exitCode !== 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return { stopped: `The run crashed with exit code ${exitCode}.` };
    // The code could have left a link to a file outside.
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(descriptor, 'utf8'));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 5024:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Absolute, since Python runs in other folders. */
function cacheFolder(env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(env.PLANGATE_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.cache'), 'plangate'));
}


/***/ }),

/***/ 6234:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ posixPath),
/* harmony export */   LN: () => (/* binding */ FileFault),
/* harmony export */   PJ: () => (/* binding */ isLink),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   sv: () => (/* binding */ Files)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2869);



const MOST_FOLDER_DEPTH = 16;
/** A fault in the repository's files that stops the work on one pipeline, and on no other. */
class FileFault extends Error {
    diagnostics;
    constructor(diagnostics) {
        super(diagnostics.map(({ file, message }) => `${file}: ${message}`).join('\n'));
        this.diagnostics = diagnostics;
    }
}
function posixPath(path) {
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function isWithin(folder, path) {
    if (path.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) && !path.includes('..'))
        return true;
    const way = posixPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path));
    return way !== '..' && !way.startsWith('../') && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** The closing slash makes sure of a folder: below a file, `lstat` would throw. */
function isLink(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(place)}/`) && !!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(place, { throwIfNoEntry: false })?.isSymbolicLink();
}
/** A repository's files, by paths from its root. It follows no link that leaves the repository or enters .git. */
class Files {
    root;
    constructor(root) {
        this.root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root);
    }
    /** The real place of a path, which need not exist yet. */
    place(path) {
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(full)
            ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(full)
            : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.place((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), full.slice((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(full).length));
        if (!isWithin(this.root, real) || (/\.git/i.test(real) && isWithin((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, '.git'), real))) {
            throw new FileFault([
                (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutFile */ .Ex)(path, { code: 'LINK_OUTSIDE', message: `${path} is a link that leaves the repository.` }),
            ]);
        }
        return real;
    }
    /** The same place, by its path from the root. */
    realPath(path) {
        return posixPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(this.root, this.place(path)));
    }
    /** A link to nothing is a fault: taken as absent, it would drop a case or an expected file unseen. */
    kind(path) {
        const full = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(full)) {
            if (!isLink(full))
                return undefined;
            throw new FileFault([(0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutFile */ .Ex)(path, { code: 'LINK_BROKEN', message: `${path} is a link that leads nowhere.` })]);
        }
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.place(path));
        return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : undefined;
    }
    bytes(path) {
        return this.kind(path) === 'file' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path)) : undefined;
    }
    source(path) {
        const text = this.bytes(path)?.toString();
        return text === undefined ? undefined : { file: path, text };
    }
    names(folder) {
        return this.kind(folder) === 'folder' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder)).sort() : [];
    }
    /** The files below a folder, by paths from that folder, without hidden ones. */
    below(folder, depth = 0) {
        if (depth > MOST_FOLDER_DEPTH) {
            throw new FileFault([
                (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutFile */ .Ex)(folder, {
                    code: 'LIMIT_EXCEEDED',
                    message: `Folders are nested over ${MOST_FOLDER_DEPTH} deep, or a link loops.`,
                }),
            ]);
        }
        return this.names(folder)
            .filter((name) => !name.startsWith('.'))
            .flatMap((name) => {
            const kind = this.kind(`${folder}/${name}`);
            if (kind === 'folder')
                return this.below(`${folder}/${name}`, depth + 1).map((inner) => `${name}/${inner}`);
            return kind === 'file' ? [name] : [];
        });
    }
    /** The folders that it leaves empty go too, as in git. */
    remove(path) {
        let folder = this.place((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)), { force: true });
        for (; folder !== this.root && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder);
    }
    /** Writes a file whole or not at all; with no content, removes it. */
    write(path, content) {
        if (content === undefined)
            return this.remove(path);
        const target = this.place(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${target}.${process.pid}.partial`, content, { flag: 'wx' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${target}.${process.pid}.partial`, target);
    }
}


/***/ }),

/***/ 1795:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   Vx: () => (/* binding */ lockOf),
/* harmony export */   cz: () => (/* binding */ pinsOf),
/* harmony export */   mU: () => (/* binding */ hashesOf),
/* harmony export */   qg: () => (/* binding */ packageText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _plan_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1147);
/* harmony import */ var _plan_requirements_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5963);
/* harmony import */ var _package_root_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2406);





function remembered(compute) {
    const values = new Map();
    return (key) => {
        if (!values.has(key))
            values.set(key, compute(key));
        return values.get(key);
    };
}
const packageText = remembered((path) => {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .PACKAGE_ROOT */ .Y, path);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
});
const listsIn = remembered((path) => new Map(Object.entries(JSON.parse(packageText(path)))));
/** The pinned packages that a Python module needs. */
function pinsOf(module) {
    return listsIn('templates/packages.json').get(module) ?? [];
}
/** The SHA-256 of each of a pin's wheels, or of its source if it has none. */
function hashesOf(pin) {
    return listsIn('templates/hashes.json').get(pin) ?? [];
}
/** The locked requirements of a set of pins, if it is one of ours. Only those are known to hold all that they depend on. */
function lockOf(pins) {
    const isOurs = [...listsIn('templates/packages.json').values()].some((ours) => ours.join() === pins.join());
    return isOurs ? (0,_plan_requirements_js__WEBPACK_IMPORTED_MODULE_4__/* .lockedPins */ .H)(pins, hashesOf) : undefined;
}


/***/ }),

/***/ 2406:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ PACKAGE_ROOT)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Where registry/, templates/ and harness/ are: two folders up, from src/workspace and from dist/cli alike. */
const PACKAGE_ROOT = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(import.meta.dirname, '..', '..');


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 8152:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path/win32");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 99:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:sqlite");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 7830:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/web");

/***/ }),

/***/ 6193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 7997:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 7066:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 8877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./node_modules/commander/lib/error.js
/**
 * CommanderError class
 */
class CommanderError extends Error {
  /**
   * Constructs the CommanderError class
   * @param {number} exitCode suggested exit code which could be used with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   */
  constructor(exitCode, code, message) {
    super(message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
    this.code = code;
    this.exitCode = exitCode;
    this.nestedError = undefined;
  }
}

/**
 * InvalidArgumentError class
 */
class InvalidArgumentError extends CommanderError {
  /**
   * Constructs the InvalidArgumentError class
   * @param {string} [message] explanation of why argument is invalid
   */
  constructor(message) {
    super(1, 'commander.invalidArgument', message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
  }
}

;// CONCATENATED MODULE: ./node_modules/commander/lib/argument.js


class argument_Argument {
  /**
   * Initialize a new command argument with the given name and description.
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @param {string} name
   * @param {string} [description]
   */

  constructor(name, description) {
    this.description = description || '';
    this.variadic = false;
    this.parseArg = undefined;
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.argChoices = undefined;

    switch (name[0]) {
      case '<': // e.g. <required>
        this.required = true;
        this._name = name.slice(1, -1);
        break;
      case '[': // e.g. [optional]
        this.required = false;
        this._name = name.slice(1, -1);
        break;
      default:
        this.required = true;
        this._name = name;
        break;
    }

    if (this._name.endsWith('...')) {
      this.variadic = true;
      this._name = this._name.slice(0, -3);
    }
  }

  /**
   * Return argument name.
   *
   * @return {string}
   */

  name() {
    return this._name;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Argument}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Set the custom handler for processing CLI command arguments into argument values.
   *
   * @param {Function} [fn]
   * @return {Argument}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Only allow argument value to be one of choices.
   *
   * @param {string[]} values
   * @return {Argument}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Make argument required.
   *
   * @returns {Argument}
   */
  argRequired() {
    this.required = true;
    return this;
  }

  /**
   * Make argument optional.
   *
   * @returns {Argument}
   */
  argOptional() {
    this.required = false;
    return this;
  }
}

/**
 * Takes an argument and returns its human readable equivalent for help usage.
 *
 * @param {Argument} arg
 * @return {string}
 * @private
 */

function humanReadableArgName(arg) {
  const nameOutput = arg.name() + (arg.variadic === true ? '...' : '');

  return arg.required ? '<' + nameOutput + '>' : '[' + nameOutput + ']';
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:process"
var external_node_process_ = __nccwpck_require__(1708);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./node_modules/commander/lib/help.js



/**
 * TypeScript import types for JSDoc, used by Visual Studio Code IntelliSense and `npm run typescript-checkJS`
 * https://www.typescriptlang.org/docs/handbook/jsdoc-supported-types.html#import-types
 * @typedef { import("./argument.js").Argument } Argument
 * @typedef { import("./command.js").Command } Command
 * @typedef { import("./option.js").Option } Option
 */

// Although this is a class, methods are static in style to allow override using subclass or just functions.
class Help {
  constructor() {
    this.helpWidth = undefined;
    this.minWidthToWrap = 40;
    this.sortSubcommands = false;
    this.sortOptions = false;
    this.showGlobalOptions = false;
  }

  /**
   * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
   * and just before calling `formatHelp()`.
   *
   * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
   *
   * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
   */
  prepareContext(contextOptions) {
    this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
  }

  /**
   * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
   *
   * @param {Command} cmd
   * @returns {Command[]}
   */

  visibleCommands(cmd) {
    const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
    const helpCommand = cmd._getHelpCommand();
    if (helpCommand && !helpCommand._hidden) {
      visibleCommands.push(helpCommand);
    }
    if (this.sortSubcommands) {
      visibleCommands.sort((a, b) => {
        // @ts-ignore: because overloaded return type
        return a.name().localeCompare(b.name());
      });
    }
    return visibleCommands;
  }

  /**
   * Compare options for sort.
   *
   * @param {Option} a
   * @param {Option} b
   * @returns {number}
   */
  compareOptions(a, b) {
    const getSortKey = (option) => {
      // WYSIWYG for order displayed in help. Short used for comparison if present. No special handling for negated.
      return option.short
        ? option.short.replace(/^-/, '')
        : option.long.replace(/^--/, '');
    };
    return getSortKey(a).localeCompare(getSortKey(b));
  }

  /**
   * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleOptions(cmd) {
    const visibleOptions = cmd.options.filter((option) => !option.hidden);
    // Built-in help option.
    const helpOption = cmd._getHelpOption();
    if (helpOption && !helpOption.hidden) {
      // Automatically hide conflicting flags. Bit dubious but a historical behaviour that is convenient for single-command programs.
      const removeShort = helpOption.short && cmd._findOption(helpOption.short);
      const removeLong = helpOption.long && cmd._findOption(helpOption.long);
      if (!removeShort && !removeLong) {
        visibleOptions.push(helpOption); // no changes needed
      } else if (helpOption.long && !removeLong) {
        visibleOptions.push(
          cmd
            .createOption(helpOption.long, helpOption.description)
            .helpGroup(helpOption.helpGroupHeading),
        );
      } else if (helpOption.short && !removeShort) {
        visibleOptions.push(
          cmd
            .createOption(helpOption.short, helpOption.description)
            .helpGroup(helpOption.helpGroupHeading),
        );
      }
    }
    if (this.sortOptions) {
      visibleOptions.sort(this.compareOptions);
    }
    return visibleOptions;
  }

  /**
   * Get an array of the visible global options. (Not including help.)
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleGlobalOptions(cmd) {
    if (!this.showGlobalOptions) return [];

    const globalOptions = [];
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      const visibleOptions = ancestorCmd.options.filter(
        (option) => !option.hidden,
      );
      globalOptions.push(...visibleOptions);
    }
    if (this.sortOptions) {
      globalOptions.sort(this.compareOptions);
    }
    return globalOptions;
  }

  /**
   * Get an array of the arguments if any have a description.
   *
   * @param {Command} cmd
   * @returns {Argument[]}
   */

  visibleArguments(cmd) {
    // Side effect! Apply the legacy descriptions before the arguments are displayed.
    if (cmd._argsDescription) {
      cmd.registeredArguments.forEach((argument) => {
        argument.description =
          argument.description || cmd._argsDescription[argument.name()] || '';
      });
    }

    // If there are any arguments with a description then return all the arguments.
    if (cmd.registeredArguments.find((argument) => argument.description)) {
      return cmd.registeredArguments;
    }
    return [];
  }

  /**
   * Get the command term to show in the list of subcommands.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandTerm(cmd) {
    // Legacy. Ignores custom usage string, and nested commands.
    const args = cmd.registeredArguments
      .map((arg) => humanReadableArgName(arg))
      .join(' ');
    return (
      cmd._name +
      (cmd._aliases[0] ? '|' + cmd._aliases[0] : '') +
      (cmd.options.length ? ' [options]' : '') + // simplistic check for non-help option
      (args ? ' ' + args : '')
    );
  }

  /**
   * Get the option term to show in the list of options.
   *
   * @param {Option} option
   * @returns {string}
   */

  optionTerm(option) {
    return option.flags;
  }

  /**
   * Get the argument term to show in the list of arguments.
   *
   * @param {Argument} argument
   * @returns {string}
   */

  argumentTerm(argument) {
    return argument.name();
  }

  /**
   * Get the longest command term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestSubcommandTermLength(cmd, helper) {
    return helper.visibleCommands(cmd).reduce((max, command) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleSubcommandTerm(helper.subcommandTerm(command)),
        ),
      );
    }, 0);
  }

  /**
   * Get the longest option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestOptionTermLength(cmd, helper) {
    return helper.visibleOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest global option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestGlobalOptionTermLength(cmd, helper) {
    return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest argument term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestArgumentTermLength(cmd, helper) {
    return helper.visibleArguments(cmd).reduce((max, argument) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleArgumentTerm(helper.argumentTerm(argument)),
        ),
      );
    }, 0);
  }

  /**
   * Get the command usage to be displayed at the top of the built-in help.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandUsage(cmd) {
    // Usage
    let cmdName = cmd._name;
    if (cmd._aliases[0]) {
      cmdName = cmdName + '|' + cmd._aliases[0];
    }
    let ancestorCmdNames = '';
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      ancestorCmdNames = ancestorCmd.name() + ' ' + ancestorCmdNames;
    }
    return ancestorCmdNames + cmdName + ' ' + cmd.usage();
  }

  /**
   * Get the description for the command.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.description();
  }

  /**
   * Get the subcommand summary to show in the list of subcommands.
   * (Fallback to description for backwards compatibility.)
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.summary() || cmd.description();
  }

  /**
   * Get the option description to show in the list of options.
   *
   * @param {Option} option
   * @return {string}
   */

  optionDescription(option) {
    const extraInfo = [];

    if (option.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (option.defaultValue !== undefined) {
      // default for boolean and negated more for programmer than end user,
      // but show true/false for boolean option as may be for hand-rolled env or config processing.
      const showDefault =
        option.required ||
        option.optional ||
        (option.isBoolean() && typeof option.defaultValue === 'boolean');
      if (showDefault) {
        extraInfo.push(
          `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`,
        );
      }
    }
    // preset for boolean and negated are more for programmer than end user
    if (option.presetArg !== undefined && option.optional) {
      extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
    }
    if (option.envVar !== undefined) {
      extraInfo.push(`env: ${option.envVar}`);
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (option.description) {
        return `${option.description} ${extraDescription}`;
      }
      return extraDescription;
    }

    return option.description;
  }

  /**
   * Get the argument description to show in the list of arguments.
   *
   * @param {Argument} argument
   * @return {string}
   */

  argumentDescription(argument) {
    const extraInfo = [];
    if (argument.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (argument.defaultValue !== undefined) {
      extraInfo.push(
        `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`,
      );
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (argument.description) {
        return `${argument.description} ${extraDescription}`;
      }
      return extraDescription;
    }
    return argument.description;
  }

  /**
   * Format a list of items, given a heading and an array of formatted items.
   *
   * @param {string} heading
   * @param {string[]} items
   * @param {Help} helper
   * @returns string[]
   */
  formatItemList(heading, items, helper) {
    if (items.length === 0) return [];

    return [helper.styleTitle(heading), ...items, ''];
  }

  /**
   * Group items by their help group heading.
   *
   * @param {Command[] | Option[]} unsortedItems
   * @param {Command[] | Option[]} visibleItems
   * @param {Function} getGroup
   * @returns {Map<string, Command[] | Option[]>}
   */
  groupItems(unsortedItems, visibleItems, getGroup) {
    const result = new Map();
    // Add groups in order of appearance in unsortedItems.
    unsortedItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) result.set(group, []);
    });
    // Add items in order of appearance in visibleItems.
    visibleItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) {
        result.set(group, []);
      }
      result.get(group).push(item);
    });
    return result;
  }

  /**
   * Generate the built-in help text.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {string}
   */

  formatHelp(cmd, helper) {
    const termWidth = helper.padWidth(cmd, helper);
    const helpWidth = helper.helpWidth ?? 80; // in case prepareContext() was not called

    function callFormatItem(term, description) {
      return helper.formatItem(term, termWidth, description, helper);
    }

    // Usage
    let output = [
      `${helper.styleTitle('Usage:')} ${helper.styleUsage(helper.commandUsage(cmd))}`,
      '',
    ];

    // Description
    const commandDescription = helper.commandDescription(cmd);
    if (commandDescription.length > 0) {
      output = output.concat([
        helper.boxWrap(
          helper.styleCommandDescription(commandDescription),
          helpWidth,
        ),
        '',
      ]);
    }

    // Arguments
    const argumentList = helper.visibleArguments(cmd).map((argument) => {
      return callFormatItem(
        helper.styleArgumentTerm(helper.argumentTerm(argument)),
        helper.styleArgumentDescription(helper.argumentDescription(argument)),
      );
    });
    output = output.concat(
      this.formatItemList('Arguments:', argumentList, helper),
    );

    // Options
    const optionGroups = this.groupItems(
      cmd.options,
      helper.visibleOptions(cmd),
      (option) => option.helpGroupHeading ?? 'Options:',
    );
    optionGroups.forEach((options, group) => {
      const optionList = options.map((option) => {
        return callFormatItem(
          helper.styleOptionTerm(helper.optionTerm(option)),
          helper.styleOptionDescription(helper.optionDescription(option)),
        );
      });
      output = output.concat(this.formatItemList(group, optionList, helper));
    });

    if (helper.showGlobalOptions) {
      const globalOptionList = helper
        .visibleGlobalOptions(cmd)
        .map((option) => {
          return callFormatItem(
            helper.styleOptionTerm(helper.optionTerm(option)),
            helper.styleOptionDescription(helper.optionDescription(option)),
          );
        });
      output = output.concat(
        this.formatItemList('Global Options:', globalOptionList, helper),
      );
    }

    // Commands
    const commandGroups = this.groupItems(
      cmd.commands,
      helper.visibleCommands(cmd),
      (sub) => sub.helpGroup() || 'Commands:',
    );
    commandGroups.forEach((commands, group) => {
      const commandList = commands.map((sub) => {
        return callFormatItem(
          helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
          helper.styleSubcommandDescription(helper.subcommandDescription(sub)),
        );
      });
      output = output.concat(this.formatItemList(group, commandList, helper));
    });

    return output.join('\n');
  }

  /**
   * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
   *
   * @param {string} str
   * @returns {number}
   */
  displayWidth(str) {
    return (0,external_node_util_.stripVTControlCharacters)(str).length;
  }

  /**
   * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
   *
   * @param {string} str
   * @returns {string}
   */
  styleTitle(str) {
    return str;
  }

  styleUsage(str) {
    // Usage has lots of parts the user might like to color separately! Assume default usage string which is formed like:
    //    command subcommand [options] [command] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word === '[command]') return this.styleSubcommandText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleCommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleCommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleOptionDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleSubcommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleArgumentDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleDescriptionText(str) {
    return str;
  }
  styleOptionTerm(str) {
    return this.styleOptionText(str);
  }
  styleSubcommandTerm(str) {
    // This is very like usage with lots of parts! Assume default string which is formed like:
    //    subcommand [options] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleSubcommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleArgumentTerm(str) {
    return this.styleArgumentText(str);
  }
  styleOptionText(str) {
    return str;
  }
  styleArgumentText(str) {
    return str;
  }
  styleSubcommandText(str) {
    return str;
  }
  styleCommandText(str) {
    return str;
  }

  /**
   * Calculate the pad width from the maximum term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  padWidth(cmd, helper) {
    return Math.max(
      helper.longestOptionTermLength(cmd, helper),
      helper.longestGlobalOptionTermLength(cmd, helper),
      helper.longestSubcommandTermLength(cmd, helper),
      helper.longestArgumentTermLength(cmd, helper),
    );
  }

  /**
   * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
   *
   * @param {string} str
   * @returns {boolean}
   */
  preformatted(str) {
    return /\n[^\S\r\n]/.test(str);
  }

  /**
   * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
   *
   * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
   *   TTT  DDD DDDD
   *        DD DDD
   *
   * @param {string} term
   * @param {number} termWidth
   * @param {string} description
   * @param {Help} helper
   * @returns {string}
   */
  formatItem(term, termWidth, description, helper) {
    const itemIndent = 2;
    const itemIndentStr = ' '.repeat(itemIndent);
    if (!description) return itemIndentStr + term;

    // Pad the term out to a consistent width, so descriptions are aligned.
    const paddedTerm = term.padEnd(
      termWidth + term.length - helper.displayWidth(term),
    );

    // Format the description.
    const spacerWidth = 2; // between term and description
    const helpWidth = this.helpWidth ?? 80; // in case prepareContext() was not called
    const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
    let formattedDescription;
    if (
      remainingWidth < this.minWidthToWrap ||
      helper.preformatted(description)
    ) {
      formattedDescription = description;
    } else {
      const wrappedDescription = helper.boxWrap(description, remainingWidth);
      formattedDescription = wrappedDescription.replace(
        /\n/g,
        '\n' + ' '.repeat(termWidth + spacerWidth),
      );
    }

    // Construct and overall indent.
    return (
      itemIndentStr +
      paddedTerm +
      ' '.repeat(spacerWidth) +
      formattedDescription.replace(/\n/g, `\n${itemIndentStr}`)
    );
  }

  /**
   * Wrap a string at whitespace, preserving existing line breaks.
   * Wrapping is skipped if the width is less than `minWidthToWrap`.
   *
   * @param {string} str
   * @param {number} width
   * @returns {string}
   */
  boxWrap(str, width) {
    if (width < this.minWidthToWrap) return str;

    const rawLines = str.split(/\r\n|\n/);
    // split up text by whitespace
    const chunkPattern = /[\s]*[^\s]+/g;
    const wrappedLines = [];
    rawLines.forEach((line) => {
      const chunks = line.match(chunkPattern);
      if (chunks === null) {
        wrappedLines.push('');
        return;
      }

      let sumChunks = [chunks.shift()];
      let sumWidth = this.displayWidth(sumChunks[0]);
      chunks.forEach((chunk) => {
        const visibleWidth = this.displayWidth(chunk);
        // Accumulate chunks while they fit into width.
        if (sumWidth + visibleWidth <= width) {
          sumChunks.push(chunk);
          sumWidth += visibleWidth;
          return;
        }
        wrappedLines.push(sumChunks.join(''));

        const nextChunk = chunk.trimStart(); // trim space at line break
        sumChunks = [nextChunk];
        sumWidth = this.displayWidth(nextChunk);
      });
      wrappedLines.push(sumChunks.join(''));
    });

    return wrappedLines.join('\n');
  }
}

;// CONCATENATED MODULE: ./node_modules/commander/lib/option.js


class option_Option {
  /**
   * Initialize a new `Option` with the given `flags` and `description`.
   *
   * @param {string} flags
   * @param {string} [description]
   */

  constructor(flags, description) {
    this.flags = flags;
    this.description = description || '';

    this.required = flags.includes('<'); // A value must be supplied when the option is specified.
    this.optional = flags.includes('['); // A value is optional when the option is specified.
    // variadic test ignores <value,...> et al which might be used to describe custom splitting of single argument
    this.variadic = /\p{ID_Continue}\.\.\.[>\]]$/u.test(flags); // The option can take multiple values.
    this.mandatory = false; // The option must have a value after parsing, which usually means it must be specified on command line.
    const optionFlags = splitOptionFlags(flags);
    this.short = optionFlags.shortFlag; // May be a short flag, undefined, or even a long flag (if option has two long flags).
    this.long = optionFlags.longFlag;
    this.negate = false;
    if (this.long) {
      this.negate = this.long.startsWith('--no-');
    }
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.presetArg = undefined;
    this.envVar = undefined;
    this.parseArg = undefined;
    this.hidden = false;
    this.argChoices = undefined;
    this.conflictsWith = [];
    this.implied = undefined;
    this.helpGroupHeading = undefined; // soft initialised when option added to command
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Option}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Preset to use when option used without option-argument, especially optional but also boolean and negated.
   * The custom processing (parseArg) is called.
   *
   * @example
   * new Option('--color').default('GREYSCALE').preset('RGB');
   * new Option('--donate [amount]').preset('20').argParser(parseFloat);
   *
   * @param {*} arg
   * @return {Option}
   */

  preset(arg) {
    this.presetArg = arg;
    return this;
  }

  /**
   * Add option name(s) that conflict with this option.
   * An error will be displayed if conflicting options are found during parsing.
   *
   * @example
   * new Option('--rgb').conflicts('cmyk');
   * new Option('--js').conflicts(['ts', 'jsx']);
   *
   * @param {(string | string[])} names
   * @return {Option}
   */

  conflicts(names) {
    this.conflictsWith = this.conflictsWith.concat(names);
    return this;
  }

  /**
   * Specify implied option values for when this option is set and the implied options are not.
   *
   * The custom processing (parseArg) is not called on the implied values.
   *
   * @example
   * program
   *   .addOption(new Option('--log', 'write logging information to file'))
   *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
   *
   * @param {object} impliedOptionValues
   * @return {Option}
   */
  implies(impliedOptionValues) {
    let newImplied = impliedOptionValues;
    if (typeof impliedOptionValues === 'string') {
      // string is not documented, but easy mistake and we can do what user probably intended.
      newImplied = { [impliedOptionValues]: true };
    }
    this.implied = Object.assign(this.implied || {}, newImplied);
    return this;
  }

  /**
   * Set environment variable to check for option value.
   *
   * An environment variable is only used if when processed the current option value is
   * undefined, or the source of the current value is 'default' or 'config' or 'env'.
   *
   * @param {string} name
   * @return {Option}
   */

  env(name) {
    this.envVar = name;
    return this;
  }

  /**
   * Set the custom handler for processing CLI option arguments into option values.
   *
   * @param {Function} [fn]
   * @return {Option}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Whether the option is mandatory and must have a value after parsing.
   *
   * @param {boolean} [mandatory=true]
   * @return {Option}
   */

  makeOptionMandatory(mandatory = true) {
    this.mandatory = !!mandatory;
    return this;
  }

  /**
   * Hide option in help.
   *
   * @param {boolean} [hide=true]
   * @return {Option}
   */

  hideHelp(hide = true) {
    this.hidden = !!hide;
    return this;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Only allow option value to be one of choices.
   *
   * @param {string[]} values
   * @return {Option}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Return option name.
   *
   * @return {string}
   */

  name() {
    if (this.long) {
      return this.long.replace(/^--/, '');
    }
    return this.short.replace(/^-/, '');
  }

  /**
   * Return option name, in a camelcase format that can be used
   * as an object attribute key.
   *
   * @return {string}
   */

  attributeName() {
    if (this.negate) {
      return camelcase(this.name().replace(/^no-/, ''));
    }
    return camelcase(this.name());
  }

  /**
   * Set the help group heading.
   *
   * @param {string} heading
   * @return {Option}
   */
  helpGroup(heading) {
    this.helpGroupHeading = heading;
    return this;
  }

  /**
   * Check if `arg` matches the short or long flag.
   *
   * @param {string} arg
   * @return {boolean}
   * @package
   */

  is(arg) {
    return this.short === arg || this.long === arg;
  }

  /**
   * Return whether a boolean option.
   *
   * Options are one of boolean, negated, required argument, or optional argument.
   *
   * @return {boolean}
   * @package
   */

  isBoolean() {
    return !this.required && !this.optional && !this.negate;
  }
}

/**
 * This class is to make it easier to work with dual options, without changing the existing
 * implementation. We support separate dual options for separate positive and negative options,
 * like `--build` and `--no-build`, which share a single option value. This works nicely for some
 * use cases, but is tricky for others where we want separate behaviours despite
 * the single shared option value.
 */
class DualOptions {
  /**
   * @param {Option[]} options
   */
  constructor(options) {
    this.positiveOptions = new Map();
    this.negativeOptions = new Map();
    this.dualOptions = new Set();
    options.forEach((option) => {
      if (option.negate) {
        this.negativeOptions.set(option.attributeName(), option);
      } else {
        this.positiveOptions.set(option.attributeName(), option);
      }
    });
    this.negativeOptions.forEach((value, key) => {
      if (this.positiveOptions.has(key)) {
        this.dualOptions.add(key);
      }
    });
  }

  /**
   * Did the value come from the option, and not from possible matching dual option?
   *
   * @param {*} value
   * @param {Option} option
   * @returns {boolean}
   */
  valueFromOption(value, option) {
    const optionKey = option.attributeName();
    if (!this.dualOptions.has(optionKey)) return true;

    // Use the value to deduce if (probably) came from the option.
    const preset = this.negativeOptions.get(optionKey).presetArg;
    const negativeValue = preset !== undefined ? preset : false;
    return option.negate === (negativeValue === value);
  }
}

/**
 * Convert string from kebab-case to camelCase.
 *
 * @param {string} str
 * @return {string}
 * @private
 */

function camelcase(str) {
  return str.split('-').reduce((str, word) => {
    return str + word[0].toUpperCase() + word.slice(1);
  });
}

/**
 * Split the short and long flag out of something like '-m,--mixed <value>'
 *
 * @private
 */

function splitOptionFlags(flags) {
  let shortFlag;
  let longFlag;
  // short flag, single dash and single character
  const shortFlagExp = /^-[^-]$/;
  // long flag, double dash and at least one character
  const longFlagExp = /^--[^-]/;

  const flagParts = flags.split(/[ |,]+/).concat('guard');
  // Normal is short and/or long.
  if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
  if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
  // Long then short. Rarely used but fine.
  if (!shortFlag && shortFlagExp.test(flagParts[0]))
    shortFlag = flagParts.shift();
  // Allow two long flags, like '--ws, --workspace'
  // This is the supported way to have a shortish option flag.
  if (!shortFlag && longFlagExp.test(flagParts[0])) {
    shortFlag = longFlag;
    longFlag = flagParts.shift();
  }

  // Check for unprocessed flag. Fail noisily rather than silently ignore.
  if (flagParts[0].startsWith('-')) {
    const unsupportedFlag = flagParts[0];
    const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
    if (/^-[^-][^-]/.test(unsupportedFlag))
      throw new Error(
        `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`,
      );
    if (shortFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many short flags`);
    if (longFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many long flags`);

    throw new Error(`${baseError}
- unrecognised flag format`);
  }
  if (shortFlag === undefined && longFlag === undefined)
    throw new Error(
      `option creation failed due to no flags found in '${flags}'.`,
    );

  return { shortFlag, longFlag };
}

;// CONCATENATED MODULE: ./node_modules/commander/lib/suggestSimilar.js
const maxDistance = 3;

function editDistance(a, b) {
  // https://en.wikipedia.org/wiki/Damerau–Levenshtein_distance
  // Calculating optimal string alignment distance, no substring is edited more than once.
  // (Simple implementation.)

  // Quick early exit, return worst case.
  if (Math.abs(a.length - b.length) > maxDistance)
    return Math.max(a.length, b.length);

  // distance between prefix substrings of a and b
  const d = [];

  // pure deletions turn a into empty string
  for (let i = 0; i <= a.length; i++) {
    d[i] = [i];
  }
  // pure insertions turn empty string into b
  for (let j = 0; j <= b.length; j++) {
    d[0][j] = j;
  }

  // fill matrix
  for (let j = 1; j <= b.length; j++) {
    for (let i = 1; i <= a.length; i++) {
      let cost;
      if (a[i - 1] === b[j - 1]) {
        cost = 0;
      } else {
        cost = 1;
      }
      d[i][j] = Math.min(
        d[i - 1][j] + 1, // deletion
        d[i][j - 1] + 1, // insertion
        d[i - 1][j - 1] + cost, // substitution
      );
      // transposition
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    }
  }

  return d[a.length][b.length];
}

/**
 * Find close matches, restricted to same number of edits.
 *
 * @param {string} word
 * @param {string[]} candidates
 * @returns {string}
 */

function suggestSimilar(word, candidates) {
  if (!candidates || candidates.length === 0) return '';
  // remove possible duplicates
  candidates = Array.from(new Set(candidates));

  const searchingOptions = word.startsWith('--');
  if (searchingOptions) {
    word = word.slice(2);
    candidates = candidates.map((candidate) => candidate.slice(2));
  }

  let similar = [];
  let bestDistance = maxDistance;
  const minSimilarity = 0.4;
  candidates.forEach((candidate) => {
    if (candidate.length <= 1) return; // no one character guesses

    const distance = editDistance(word, candidate);
    const length = Math.max(word.length, candidate.length);
    const similarity = (length - distance) / length;
    if (similarity > minSimilarity) {
      if (distance < bestDistance) {
        // better edit distance, throw away previous worse matches
        bestDistance = distance;
        similar = [candidate];
      } else if (distance === bestDistance) {
        similar.push(candidate);
      }
    }
  });

  similar.sort((a, b) => a.localeCompare(b));
  if (searchingOptions) {
    similar = similar.map((candidate) => `--${candidate}`);
  }

  if (similar.length > 1) {
    return `\n(Did you mean one of ${similar.join(', ')}?)`;
  }
  if (similar.length === 1) {
    return `\n(Did you mean ${similar[0]}?)`;
  }
  return '';
}

;// CONCATENATED MODULE: ./node_modules/commander/lib/command.js













class command_Command extends external_node_events_.EventEmitter {
  /**
   * Initialize a new `Command`.
   *
   * @param {string} [name]
   */

  constructor(name) {
    super();
    /** @type {Command[]} */
    this.commands = [];
    /** @type {Option[]} */
    this.options = [];
    this.parent = null;
    this._allowUnknownOption = false;
    this._allowExcessArguments = false;
    /** @type {Argument[]} */
    this.registeredArguments = [];
    this._args = this.registeredArguments; // deprecated old name
    /** @type {string[]} */
    this.args = []; // cli args with options removed
    this.rawArgs = [];
    this.processedArgs = []; // like .args but after custom processing and collecting variadic
    this._scriptPath = null;
    this._name = name || '';
    this._optionValues = {};
    this._optionValueSources = {}; // default, env, cli etc
    this._storeOptionsAsProperties = false;
    this._actionHandler = null;
    this._executableHandler = false;
    this._executableFile = null; // custom name for executable
    this._executableDir = null; // custom search directory for subcommands
    this._defaultCommandName = null;
    this._exitCallback = null;
    this._aliases = [];
    this._combineFlagAndOptionalValue = true;
    this._description = '';
    this._summary = '';
    this._argsDescription = undefined; // legacy
    this._enablePositionalOptions = false;
    this._passThroughOptions = false;
    this._lifeCycleHooks = {}; // a hash of arrays
    /** @type {(boolean | string)} */
    this._showHelpAfterError = false;
    this._showSuggestionAfterError = true;
    this._savedState = null; // used in save/restoreStateBeforeParse

    // see configureOutput() for docs
    this._outputConfiguration = {
      writeOut: (str) => external_node_process_.stdout.write(str),
      writeErr: (str) => external_node_process_.stderr.write(str),
      outputError: (str, write) => write(str),
      getOutHelpWidth: () =>
        external_node_process_.stdout.isTTY ? external_node_process_.stdout.columns : undefined,
      getErrHelpWidth: () =>
        external_node_process_.stderr.isTTY ? external_node_process_.stderr.columns : undefined,
      getOutHasColors: () =>
        useColor() ?? (external_node_process_.stdout.isTTY && external_node_process_.stdout.hasColors?.()),
      getErrHasColors: () =>
        useColor() ?? (external_node_process_.stderr.isTTY && external_node_process_.stderr.hasColors?.()),
      stripColor: (str) => (0,external_node_util_.stripVTControlCharacters)(str),
    };

    this._hidden = false;
    /** @type {(Option | null | undefined)} */
    this._helpOption = undefined; // Lazy created on demand. May be null if help option is disabled.
    this._addImplicitHelpCommand = undefined; // undecided whether true or false yet, not inherited
    /** @type {Command} */
    this._helpCommand = undefined; // lazy initialised, inherited
    this._helpConfiguration = {};
    /** @type {string | undefined} */
    this._helpGroupHeading = undefined; // soft initialised when added to parent
    /** @type {string | undefined} */
    this._defaultCommandGroup = undefined;
    /** @type {string | undefined} */
    this._defaultOptionGroup = undefined;
  }

  /**
   * Copy settings that are useful to have in common across root command and subcommands.
   *
   * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
   *
   * @param {Command} sourceCommand
   * @return {Command} `this` command for chaining
   */
  copyInheritedSettings(sourceCommand) {
    this._outputConfiguration = sourceCommand._outputConfiguration;
    this._helpOption = sourceCommand._helpOption;
    this._helpCommand = sourceCommand._helpCommand;
    this._helpConfiguration = sourceCommand._helpConfiguration;
    this._exitCallback = sourceCommand._exitCallback;
    this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
    this._combineFlagAndOptionalValue =
      sourceCommand._combineFlagAndOptionalValue;
    this._allowExcessArguments = sourceCommand._allowExcessArguments;
    this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
    this._showHelpAfterError = sourceCommand._showHelpAfterError;
    this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;

    return this;
  }

  /**
   * @returns {Command[]}
   * @private
   */

  _getCommandAndAncestors() {
    const result = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    for (let command = this; command; command = command.parent) {
      result.push(command);
    }
    return result;
  }

  /**
   * Define a command.
   *
   * There are two styles of command: pay attention to where to put the description.
   *
   * @example
   * // Command implemented using action handler (description is supplied separately to `.command`)
   * program
   *   .command('clone <source> [destination]')
   *   .description('clone a repository into a newly created directory')
   *   .action((source, destination) => {
   *     console.log('clone command called');
   *   });
   *
   * // Command implemented using separate executable file (description is second parameter to `.command`)
   * program
   *   .command('start <service>', 'start named service')
   *   .command('stop [service]', 'stop named service, or all if no name supplied');
   *
   * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
   * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
   * @param {object} [execOpts] - configuration options (for executable)
   * @return {Command} returns new command for action handler, or `this` for executable command
   */

  command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
    let desc = actionOptsOrExecDesc;
    let opts = execOpts;
    if (typeof desc === 'object' && desc !== null) {
      opts = desc;
      desc = null;
    }
    opts = opts || {};
    const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);

    const cmd = this.createCommand(name);
    if (desc) {
      cmd.description(desc);
      cmd._executableHandler = true;
    }
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    cmd._hidden = !!(opts.noHelp || opts.hidden); // noHelp is deprecated old name for hidden
    cmd._executableFile = opts.executableFile || null; // Custom name for executable file, set missing to null to match constructor
    if (args) cmd.arguments(args);
    this._registerCommand(cmd);
    cmd.parent = this;
    cmd.copyInheritedSettings(this);

    if (desc) return this;
    return cmd;
  }

  /**
   * Factory routine to create a new unattached command.
   *
   * See .command() for creating an attached subcommand, which uses this routine to
   * create the command. You can override createCommand to customise subcommands.
   *
   * @param {string} [name]
   * @return {Command} new command
   */

  createCommand(name) {
    return new command_Command(name);
  }

  /**
   * You can customise the help with a subclass of Help by overriding createHelp,
   * or by overriding Help properties using configureHelp().
   *
   * @return {Help}
   */

  createHelp() {
    return Object.assign(new Help(), this.configureHelp());
  }

  /**
   * You can customise the help by overriding Help properties using configureHelp(),
   * or with a subclass of Help by overriding createHelp().
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureHelp(configuration) {
    if (configuration === undefined) return this._helpConfiguration;

    this._helpConfiguration = configuration;
    return this;
  }

  /**
   * The default output goes to stdout and stderr. You can customise this for special
   * applications. You can also customise the display of errors by overriding outputError.
   *
   * The configuration properties are all functions:
   *
   *     // change how output being written, defaults to stdout and stderr
   *     writeOut(str)
   *     writeErr(str)
   *     // change how output being written for errors, defaults to writeErr
   *     outputError(str, write) // used for displaying errors and not used for displaying help
   *     // specify width for wrapping help
   *     getOutHelpWidth()
   *     getErrHelpWidth()
   *     // color support, currently only used with Help
   *     getOutHasColors()
   *     getErrHasColors()
   *     stripColor() // used to remove ANSI escape codes if output does not have colors
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureOutput(configuration) {
    if (configuration === undefined) return this._outputConfiguration;

    this._outputConfiguration = {
      ...this._outputConfiguration,
      ...configuration,
    };
    return this;
  }

  /**
   * Display the help or a custom message after an error occurs.
   *
   * @param {(boolean|string)} [displayHelp]
   * @return {Command} `this` command for chaining
   */
  showHelpAfterError(displayHelp = true) {
    if (typeof displayHelp !== 'string') displayHelp = !!displayHelp;
    this._showHelpAfterError = displayHelp;
    return this;
  }

  /**
   * Display suggestion of similar commands for unknown commands, or options for unknown options.
   *
   * @param {boolean} [displaySuggestion]
   * @return {Command} `this` command for chaining
   */
  showSuggestionAfterError(displaySuggestion = true) {
    this._showSuggestionAfterError = !!displaySuggestion;
    return this;
  }

  /**
   * Add a prepared subcommand.
   *
   * See .command() for creating an attached subcommand which inherits settings from its parent.
   *
   * @param {Command} cmd - new subcommand
   * @param {object} [opts] - configuration options
   * @return {Command} `this` command for chaining
   */

  addCommand(cmd, opts) {
    if (!cmd._name) {
      throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
    }

    opts = opts || {};
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    if (opts.noHelp || opts.hidden) cmd._hidden = true; // modifying passed command due to existing implementation

    this._registerCommand(cmd);
    cmd.parent = this;
    cmd._checkForBrokenPassThrough();

    return this;
  }

  /**
   * Factory routine to create a new unattached argument.
   *
   * See .argument() for creating an attached argument, which uses this routine to
   * create the argument. You can override createArgument to return a custom argument.
   *
   * @param {string} name
   * @param {string} [description]
   * @return {Argument} new argument
   */

  createArgument(name, description) {
    return new argument_Argument(name, description);
  }

  /**
   * Define argument syntax for command.
   *
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @example
   * program.argument('<input-file>');
   * program.argument('[output-file]');
   *
   * @param {string} name
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom argument processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */
  argument(name, description, parseArg, defaultValue) {
    const argument = this.createArgument(name, description);
    if (typeof parseArg === 'function') {
      argument.default(defaultValue).argParser(parseArg);
    } else {
      argument.default(parseArg);
    }
    this.addArgument(argument);
    return this;
  }

  /**
   * Define argument syntax for command, adding multiple at once (without descriptions).
   *
   * See also .argument().
   *
   * @example
   * program.arguments('<cmd> [env]');
   *
   * @param {string} names
   * @return {Command} `this` command for chaining
   */

  arguments(names) {
    names
      .trim()
      .split(/ +/)
      .forEach((detail) => {
        this.argument(detail);
      });
    return this;
  }

  /**
   * Define argument syntax for command, adding a prepared argument.
   *
   * @param {Argument} argument
   * @return {Command} `this` command for chaining
   */
  addArgument(argument) {
    const previousArgument = this.registeredArguments.slice(-1)[0];
    if (previousArgument?.variadic) {
      throw new Error(
        `only the last argument can be variadic '${previousArgument.name()}'`,
      );
    }
    if (
      argument.required &&
      argument.defaultValue !== undefined &&
      argument.parseArg === undefined
    ) {
      throw new Error(
        `a default value for a required argument is never used: '${argument.name()}'`,
      );
    }
    this.registeredArguments.push(argument);
    return this;
  }

  /**
   * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
   *
   * @example
   *    program.helpCommand('help [cmd]');
   *    program.helpCommand('help [cmd]', 'show help');
   *    program.helpCommand(false); // suppress default help command
   *    program.helpCommand(true); // add help command even if no subcommands
   *
   * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
   * @param {string} [description] - custom description
   * @return {Command} `this` command for chaining
   */

  helpCommand(enableOrNameAndArgs, description) {
    if (typeof enableOrNameAndArgs === 'boolean') {
      this._addImplicitHelpCommand = enableOrNameAndArgs;
      if (enableOrNameAndArgs && this._defaultCommandGroup) {
        // make the command to store the group
        this._initCommandGroup(this._getHelpCommand());
      }
      return this;
    }

    const nameAndArgs = enableOrNameAndArgs ?? 'help [command]';
    const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
    const helpDescription = description ?? 'display help for command';

    const helpCommand = this.createCommand(helpName);
    helpCommand.helpOption(false);
    if (helpArgs) helpCommand.arguments(helpArgs);
    if (helpDescription) helpCommand.description(helpDescription);

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    // init group unless lazy create
    if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);

    return this;
  }

  /**
   * Add prepared custom help command.
   *
   * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
   * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
   * @return {Command} `this` command for chaining
   */
  addHelpCommand(helpCommand, deprecatedDescription) {
    // If not passed an object, call through to helpCommand for backwards compatibility,
    // as addHelpCommand was originally used like helpCommand is now.
    if (typeof helpCommand !== 'object') {
      this.helpCommand(helpCommand, deprecatedDescription);
      return this;
    }

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    this._initCommandGroup(helpCommand);
    return this;
  }

  /**
   * Lazy create help command.
   *
   * @return {(Command|null)}
   * @package
   */
  _getHelpCommand() {
    const hasImplicitHelpCommand =
      this._addImplicitHelpCommand ??
      (this.commands.length &&
        !this._actionHandler &&
        !this._findCommand('help'));

    if (hasImplicitHelpCommand) {
      if (this._helpCommand === undefined) {
        this.helpCommand(undefined, undefined); // use default name and description
      }
      return this._helpCommand;
    }
    return null;
  }

  /**
   * Add hook for life cycle event.
   *
   * @param {string} event
   * @param {Function} listener
   * @return {Command} `this` command for chaining
   */

  hook(event, listener) {
    const allowedValues = ['preSubcommand', 'preAction', 'postAction'];
    if (!allowedValues.includes(event)) {
      throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
    }
    if (this._lifeCycleHooks[event]) {
      this._lifeCycleHooks[event].push(listener);
    } else {
      this._lifeCycleHooks[event] = [listener];
    }
    return this;
  }

  /**
   * Register callback to use as replacement for calling process.exit.
   *
   * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
   * @return {Command} `this` command for chaining
   */

  exitOverride(fn) {
    if (fn) {
      this._exitCallback = fn;
    } else {
      this._exitCallback = (err) => {
        if (err.code !== 'commander.executeSubCommandAsync') {
          throw err;
        } else {
          // Async callback from spawn events, not useful to throw.
        }
      };
    }
    return this;
  }

  /**
   * Call process.exit, and _exitCallback if defined.
   *
   * @param {number} exitCode exit code for using with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   * @return never
   * @private
   */

  _exit(exitCode, code, message) {
    if (this._exitCallback) {
      this._exitCallback(new CommanderError(exitCode, code, message));
      // Expecting this line is not reached.
    }
    external_node_process_.exit(exitCode);
  }

  /**
   * Register callback `fn` for the command.
   *
   * @example
   * program
   *   .command('serve')
   *   .description('start service')
   *   .action(function() {
   *      // do work here
   *   });
   *
   * @param {Function} fn
   * @return {Command} `this` command for chaining
   */

  action(fn) {
    const listener = (args) => {
      // The .action callback takes an extra parameter which is the command or options.
      const expectedArgsCount = this.registeredArguments.length;
      const actionArgs = args.slice(0, expectedArgsCount);
      if (this._storeOptionsAsProperties) {
        actionArgs[expectedArgsCount] = this; // backwards compatible "options"
      } else {
        actionArgs[expectedArgsCount] = this.opts();
      }
      actionArgs.push(this);

      return fn.apply(this, actionArgs);
    };
    this._actionHandler = listener;
    return this;
  }

  /**
   * Factory routine to create a new unattached option.
   *
   * See .option() for creating an attached option, which uses this routine to
   * create the option. You can override createOption to return a custom option.
   *
   * @param {string} flags
   * @param {string} [description]
   * @return {Option} new option
   */

  createOption(flags, description) {
    return new option_Option(flags, description);
  }

  /**
   * Wrap parseArgs to catch 'commander.invalidArgument'.
   *
   * @param {(Option | Argument)} target
   * @param {string} value
   * @param {*} previous
   * @param {string} invalidArgumentMessage
   * @private
   */

  _callParseArg(target, value, previous, invalidArgumentMessage) {
    try {
      return target.parseArg(value, previous);
    } catch (err) {
      if (err.code === 'commander.invalidArgument') {
        const message = `${invalidArgumentMessage} ${err.message}`;
        this.error(message, { exitCode: err.exitCode, code: err.code });
      }
      throw err;
    }
  }

  /**
   * Check for option flag conflicts.
   * Register option if no conflicts found, or throw on conflict.
   *
   * @param {Option} option
   * @private
   */

  _registerOption(option) {
    const matchingOption =
      (option.short && this._findOption(option.short)) ||
      (option.long && this._findOption(option.long));
    if (matchingOption) {
      const matchingFlag =
        option.long && this._findOption(option.long)
          ? option.long
          : option.short;
      throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
    }

    this._initOptionGroup(option);
    this.options.push(option);
  }

  /**
   * Check for command name and alias conflicts with existing commands.
   * Register command if no conflicts found, or throw on conflict.
   *
   * @param {Command} command
   * @private
   */

  _registerCommand(command) {
    const knownBy = (cmd) => {
      return [cmd.name()].concat(cmd.aliases());
    };

    const alreadyUsed = knownBy(command).find((name) =>
      this._findCommand(name),
    );
    if (alreadyUsed) {
      const existingCmd = knownBy(this._findCommand(alreadyUsed)).join('|');
      const newCmd = knownBy(command).join('|');
      throw new Error(
        `cannot add command '${newCmd}' as already have command '${existingCmd}'`,
      );
    }

    this._initCommandGroup(command);
    this.commands.push(command);
  }

  /**
   * Add an option.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addOption(option) {
    this._registerOption(option);

    const oname = option.name();
    const name = option.attributeName();

    // store default value
    if (option.defaultValue !== undefined) {
      this.setOptionValueWithSource(name, option.defaultValue, 'default');
    }

    // handler for cli and env supplied values
    const handleOptionValue = (val, invalidValueMessage, valueSource) => {
      // val is null for optional option used without an optional-argument.
      // val is undefined for boolean and negated option.
      if (val == null && option.presetArg !== undefined) {
        val = option.presetArg;
      }

      // custom processing
      const oldValue = this.getOptionValue(name);
      if (val !== null && option.parseArg) {
        val = this._callParseArg(option, val, oldValue, invalidValueMessage);
      } else if (val !== null && option.variadic) {
        val = option._collectValue(val, oldValue);
      }

      // Fill-in appropriate missing values. Long winded but easy to follow.
      if (val == null) {
        if (option.negate) {
          val = false;
        } else if (option.isBoolean() || option.optional) {
          val = true;
        } else {
          val = ''; // not normal, parseArg might have failed or be a mock function for testing
        }
      }
      this.setOptionValueWithSource(name, val, valueSource);
    };

    this.on('option:' + oname, (val) => {
      const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
      handleOptionValue(val, invalidValueMessage, 'cli');
    });

    if (option.envVar) {
      this.on('optionEnv:' + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, 'env');
      });
    }

    return this;
  }

  /**
   * Internal implementation shared by .option() and .requiredOption()
   *
   * @return {Command} `this` command for chaining
   * @private
   */
  _optionEx(config, flags, description, fn, defaultValue) {
    if (typeof flags === 'object' && flags instanceof option_Option) {
      throw new Error(
        'To add an Option object use addOption() instead of option() or requiredOption()',
      );
    }
    const option = this.createOption(flags, description);
    option.makeOptionMandatory(!!config.mandatory);
    if (typeof fn === 'function') {
      option.default(defaultValue).argParser(fn);
    } else if (fn instanceof RegExp) {
      // deprecated
      const regex = fn;
      fn = (val, def) => {
        const m = regex.exec(val);
        return m ? m[0] : def;
      };
      option.default(defaultValue).argParser(fn);
    } else {
      option.default(fn);
    }

    return this.addOption(option);
  }

  /**
   * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
   * option-argument is indicated by `<>` and an optional option-argument by `[]`.
   *
   * See the README for more details, and see also addOption() and requiredOption().
   *
   * @example
   * program
   *     .option('-p, --pepper', 'add pepper')
   *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
   *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
   *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  option(flags, description, parseArg, defaultValue) {
    return this._optionEx({}, flags, description, parseArg, defaultValue);
  }

  /**
   * Add a required option which must have a value after parsing. This usually means
   * the option must be specified on the command line. (Otherwise the same as .option().)
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  requiredOption(flags, description, parseArg, defaultValue) {
    return this._optionEx(
      { mandatory: true },
      flags,
      description,
      parseArg,
      defaultValue,
    );
  }

  /**
   * Alter parsing of short flags with optional values.
   *
   * @example
   * // for `.option('-f,--flag [value]'):
   * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
   * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
   *
   * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
   * @return {Command} `this` command for chaining
   */
  combineFlagAndOptionalValue(combine = true) {
    this._combineFlagAndOptionalValue = !!combine;
    return this;
  }

  /**
   * Allow unknown options on the command line.
   *
   * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
   * @return {Command} `this` command for chaining
   */
  allowUnknownOption(allowUnknown = true) {
    this._allowUnknownOption = !!allowUnknown;
    return this;
  }

  /**
   * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
   *
   * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
   * @return {Command} `this` command for chaining
   */
  allowExcessArguments(allowExcess = true) {
    this._allowExcessArguments = !!allowExcess;
    return this;
  }

  /**
   * Enable positional options. Positional means global options are specified before subcommands which lets
   * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
   * The default behaviour is non-positional and global options may appear anywhere on the command line.
   *
   * @param {boolean} [positional]
   * @return {Command} `this` command for chaining
   */
  enablePositionalOptions(positional = true) {
    this._enablePositionalOptions = !!positional;
    return this;
  }

  /**
   * Pass through options that come after command-arguments rather than treat them as command-options,
   * so actual command-options come before command-arguments. Turning this on for a subcommand requires
   * positional options to have been enabled on the program (parent commands).
   * The default behaviour is non-positional and options may appear before or after command-arguments.
   *
   * @param {boolean} [passThrough] for unknown options.
   * @return {Command} `this` command for chaining
   */
  passThroughOptions(passThrough = true) {
    this._passThroughOptions = !!passThrough;
    this._checkForBrokenPassThrough();
    return this;
  }

  /**
   * @private
   */

  _checkForBrokenPassThrough() {
    if (
      this.parent &&
      this._passThroughOptions &&
      !this.parent._enablePositionalOptions
    ) {
      throw new Error(
        `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`,
      );
    }
  }

  /**
   * Whether to store option values as properties on command object,
   * or store separately (specify false). In both cases the option values can be accessed using .opts().
   *
   * @param {boolean} [storeAsProperties=true]
   * @return {Command} `this` command for chaining
   */

  storeOptionsAsProperties(storeAsProperties = true) {
    if (this.options.length) {
      throw new Error('call .storeOptionsAsProperties() before adding options');
    }
    if (Object.keys(this._optionValues).length) {
      throw new Error(
        'call .storeOptionsAsProperties() before setting option values',
      );
    }
    this._storeOptionsAsProperties = !!storeAsProperties;
    return this;
  }

  /**
   * Retrieve option value.
   *
   * @param {string} key
   * @return {object} value
   */

  getOptionValue(key) {
    if (this._storeOptionsAsProperties) {
      return this[key];
    }
    return this._optionValues[key];
  }

  /**
   * Store option value.
   *
   * @param {string} key
   * @param {object} value
   * @return {Command} `this` command for chaining
   */

  setOptionValue(key, value) {
    return this.setOptionValueWithSource(key, value, undefined);
  }

  /**
   * Store option value and where the value came from.
   *
   * @param {string} key
   * @param {object} value
   * @param {string} source - expected values are default/config/env/cli/implied
   * @return {Command} `this` command for chaining
   */

  setOptionValueWithSource(key, value, source) {
    if (this._storeOptionsAsProperties) {
      this[key] = value;
    } else {
      this._optionValues[key] = value;
    }
    this._optionValueSources[key] = source;
    return this;
  }

  /**
   * Get source of option value.
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSource(key) {
    return this._optionValueSources[key];
  }

  /**
   * Get source of option value. See also .optsWithGlobals().
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSourceWithGlobals(key) {
    // global overwrites local, like optsWithGlobals
    let source;
    this._getCommandAndAncestors().forEach((cmd) => {
      if (Object.hasOwn(cmd._optionValueSources, key)) {
        source = cmd.getOptionValueSource(key);
      }
    });
    return source;
  }

  /**
   * Get user arguments from implied or explicit arguments.
   * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
   *
   * @private
   */

  _prepareUserArgs(argv, parseOptions) {
    if (argv !== undefined && !Array.isArray(argv)) {
      throw new Error('first parameter to parse must be array or undefined');
    }
    parseOptions = parseOptions || {};

    // auto-detect argument conventions if nothing supplied
    if (argv === undefined && parseOptions.from === undefined) {
      if (external_node_process_.versions?.electron) {
        parseOptions.from = 'electron';
      }
      // check node specific options for scenarios where user CLI args follow executable without scriptname
      const execArgv = external_node_process_.execArgv ?? [];
      if (
        execArgv.includes('-e') ||
        execArgv.includes('--eval') ||
        execArgv.includes('-p') ||
        execArgv.includes('--print')
      ) {
        parseOptions.from = 'eval'; // internal usage, not documented
      }
    }

    // default to using process.argv
    if (argv === undefined) {
      argv = external_node_process_.argv;
    }
    this.rawArgs = argv.slice();

    // extract the user args and scriptPath
    let userArgs;
    switch (parseOptions.from) {
      case undefined:
      case 'node':
        this._scriptPath = argv[1];
        userArgs = argv.slice(2);
        break;
      case 'electron':
        // @ts-ignore: because defaultApp is an unknown property
        if (external_node_process_.defaultApp) {
          this._scriptPath = argv[1];
          userArgs = argv.slice(2);
        } else {
          userArgs = argv.slice(1);
        }
        break;
      case 'user':
        userArgs = argv.slice(0);
        break;
      case 'eval':
        userArgs = argv.slice(1);
        break;
      default:
        throw new Error(
          `unexpected parse option { from: '${parseOptions.from}' }`,
        );
    }

    // Find default name for program from arguments.
    if (!this._name && this._scriptPath)
      this.nameFromFilename(this._scriptPath);
    this._name = this._name || 'program';

    return userArgs;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Use parseAsync instead of parse if any of your action handlers are async.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * program.parse(); // parse process.argv and auto-detect electron and special node flags
   * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
   * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv] - optional, defaults to process.argv
   * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
   * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
   * @return {Command} `this` command for chaining
   */

  parse(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    this._parseCommand([], userArgs);

    return this;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
   * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
   * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv]
   * @param {object} [parseOptions]
   * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
   * @return {Promise}
   */

  async parseAsync(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    await this._parseCommand([], userArgs);

    return this;
  }

  _prepareForParse() {
    // Save the state the first time, then restore the state before each subsequent parse.
    if (this._savedState === null) {
      // Do the special default of lone negated option to true, now that we have all the options.
      // Filter for negated options that have not been processed already.
      this.options
        .filter(
          (option) =>
            option.negate &&
            option.defaultValue === undefined &&
            this.getOptionValue(option.attributeName()) === undefined,
        )
        .forEach((option) => {
          // check for lone negated option: --no-foo without a --foo option
          const positiveLongFlag = option.long.replace(/^--no-/, '--');
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              option.attributeName(),
              true,
              'default',
            );
          }
        });

      this.saveStateBeforeParse();
    } else {
      this.restoreStateBeforeParse();
    }
  }

  /**
   * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state saved.
   */
  saveStateBeforeParse() {
    this._savedState = {
      // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
      _name: this._name,
      // option values before parse have default values (including false for negated options)
      // shallow clones
      _optionValues: { ...this._optionValues },
      _optionValueSources: { ...this._optionValueSources },
    };
  }

  /**
   * Restore state before parse for calls after the first.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state restored.
   */
  restoreStateBeforeParse() {
    if (this._storeOptionsAsProperties)
      throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);

    // clear state from _prepareUserArgs
    this._name = this._savedState._name;
    this._scriptPath = null;
    this.rawArgs = [];
    // clear state from setOptionValueWithSource
    this._optionValues = { ...this._savedState._optionValues };
    this._optionValueSources = { ...this._savedState._optionValueSources };
    // clear state from _parseCommand
    this.args = [];
    // clear state from _processArguments
    this.processedArgs = [];
  }

  /**
   * Throw if expected executable is missing. Add lots of help for author.
   *
   * @param {string} executableFile
   * @param {string} executableDir
   * @param {string} subcommandName
   */
  _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
    if (external_node_fs_.existsSync(executableFile)) return;

    const executableDirMessage = executableDir
      ? `searched for local subcommand relative to directory '${executableDir}'`
      : 'no directory for search for local subcommand, use .executableDir() to supply a custom directory';
    const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
    throw new Error(executableMissing);
  }

  /**
   * Execute a sub-command executable.
   *
   * @private
   */

  _executeSubCommand(subcommand, args) {
    args = args.slice();
    const sourceExt = ['.js', '.ts', '.tsx', '.mjs', '.cjs'];

    function findFile(baseDir, baseName) {
      // Look for specified file
      const localBin = external_node_path_.resolve(baseDir, baseName);
      if (external_node_fs_.existsSync(localBin)) return localBin;

      // Stop looking if candidate already has an expected extension.
      if (sourceExt.includes(external_node_path_.extname(baseName))) return undefined;

      // Try all the extensions.
      const foundExt = sourceExt.find((ext) =>
        external_node_fs_.existsSync(`${localBin}${ext}`),
      );
      if (foundExt) return `${localBin}${foundExt}`;

      return undefined;
    }

    // Not checking for help first. Unlikely to have mandatory and executable, and can't robustly test for help flags in external command.
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // executableFile and executableDir might be full path, or just a name
    let executableFile =
      subcommand._executableFile || `${this._name}-${subcommand._name}`;
    let executableDir = this._executableDir || '';
    if (this._scriptPath) {
      let resolvedScriptPath; // resolve possible symlink for installed npm binary
      try {
        resolvedScriptPath = external_node_fs_.realpathSync(this._scriptPath);
      } catch {
        resolvedScriptPath = this._scriptPath;
      }
      executableDir = external_node_path_.resolve(
        external_node_path_.dirname(resolvedScriptPath),
        executableDir,
      );
    }

    // Look for a local file in preference to a command in PATH.
    if (executableDir) {
      let localFile = findFile(executableDir, executableFile);

      // Legacy search using prefix of script name instead of command name
      if (!localFile && !subcommand._executableFile && this._scriptPath) {
        const legacyName = external_node_path_.basename(
          this._scriptPath,
          external_node_path_.extname(this._scriptPath),
        );
        if (legacyName !== this._name) {
          localFile = findFile(
            executableDir,
            `${legacyName}-${subcommand._name}`,
          );
        }
      }
      executableFile = localFile || executableFile;
    }

    const launchWithNode = sourceExt.includes(external_node_path_.extname(executableFile));

    let proc;
    if (external_node_process_.platform !== 'win32') {
      if (launchWithNode) {
        args.unshift(executableFile);
        // add executable arguments to spawn
        args = incrementNodeInspectorPort(external_node_process_.execArgv).concat(args);

        proc = external_node_child_process_.spawn(external_node_process_.argv[0], args, { stdio: 'inherit' });
      } else {
        proc = external_node_child_process_.spawn(executableFile, args, { stdio: 'inherit' });
      }
    } else {
      this._checkForMissingExecutable(
        executableFile,
        executableDir,
        subcommand._name,
      );
      args.unshift(executableFile);
      // add executable arguments to spawn
      args = incrementNodeInspectorPort(external_node_process_.execArgv).concat(args);
      proc = external_node_child_process_.spawn(external_node_process_.execPath, args, { stdio: 'inherit' });
    }

    if (!proc.killed) {
      // testing mainly to avoid leak warnings during unit tests with mocked spawn
      const signals = ['SIGUSR1', 'SIGUSR2', 'SIGTERM', 'SIGINT', 'SIGHUP'];
      signals.forEach((signal) => {
        external_node_process_.on(signal, () => {
          if (proc.killed === false && proc.exitCode === null) {
            // @ts-ignore because signals not typed to known strings
            proc.kill(signal);
          }
        });
      });
    }

    // By default terminate process when spawned process terminates.
    const exitCallback = this._exitCallback;
    proc.on('close', (code) => {
      code = code ?? 1; // code is null if spawned process terminated due to a signal
      if (!exitCallback) {
        external_node_process_.exit(code);
      } else {
        exitCallback(
          new CommanderError(
            code,
            'commander.executeSubCommandAsync',
            '(close)',
          ),
        );
      }
    });
    proc.on('error', (err) => {
      // @ts-ignore: because err.code is an unknown property
      if (err.code === 'ENOENT') {
        this._checkForMissingExecutable(
          executableFile,
          executableDir,
          subcommand._name,
        );
        // @ts-ignore: because err.code is an unknown property
      } else if (err.code === 'EACCES') {
        throw new Error(`'${executableFile}' not executable`);
      }
      if (!exitCallback) {
        external_node_process_.exit(1);
      } else {
        const wrappedError = new CommanderError(
          1,
          'commander.executeSubCommandAsync',
          '(error)',
        );
        wrappedError.nestedError = err;
        exitCallback(wrappedError);
      }
    });

    // Store the reference to the child process
    this.runningCommand = proc;
  }

  /**
   * @private
   */

  _dispatchSubcommand(commandName, operands, unknown) {
    const subCommand = this._findCommand(commandName);
    if (!subCommand) this.help({ error: true });

    subCommand._prepareForParse();
    let promiseChain;
    promiseChain = this._chainOrCallSubCommandHook(
      promiseChain,
      subCommand,
      'preSubcommand',
    );
    promiseChain = this._chainOrCall(promiseChain, () => {
      if (subCommand._executableHandler) {
        this._executeSubCommand(subCommand, operands.concat(unknown));
      } else {
        return subCommand._parseCommand(operands, unknown);
      }
    });
    return promiseChain;
  }

  /**
   * Invoke help directly if possible, or dispatch if necessary.
   * e.g. help foo
   *
   * @private
   */

  _dispatchHelpCommand(subcommandName) {
    if (!subcommandName) {
      this.help();
    }
    const subCommand = this._findCommand(subcommandName);
    if (subCommand && !subCommand._executableHandler) {
      subCommand.help();
    }

    // Fallback to parsing the help flag to invoke the help.
    return this._dispatchSubcommand(
      subcommandName,
      [],
      [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? '--help'],
    );
  }

  /**
   * Check this.args against expected this.registeredArguments.
   *
   * @private
   */

  _checkNumberOfArguments() {
    // too few
    this.registeredArguments.forEach((arg, i) => {
      if (arg.required && this.args[i] == null) {
        this.missingArgument(arg.name());
      }
    });
    // too many
    if (
      this.registeredArguments.length > 0 &&
      this.registeredArguments[this.registeredArguments.length - 1].variadic
    ) {
      return;
    }
    if (this.args.length > this.registeredArguments.length) {
      this._excessArguments(this.args);
    }
  }

  /**
   * Process this.args using this.registeredArguments and save as this.processedArgs!
   *
   * @private
   */

  _processArguments() {
    const myParseArg = (argument, value, previous) => {
      // Extra processing for nice error message on parsing failure.
      let parsedValue = value;
      if (value !== null && argument.parseArg) {
        const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
        parsedValue = this._callParseArg(
          argument,
          value,
          previous,
          invalidValueMessage,
        );
      }
      return parsedValue;
    };

    this._checkNumberOfArguments();

    const processedArgs = [];
    this.registeredArguments.forEach((declaredArg, index) => {
      let value = declaredArg.defaultValue;
      if (declaredArg.variadic) {
        // Collect together remaining arguments for passing together as an array.
        if (index < this.args.length) {
          value = this.args.slice(index);
          if (declaredArg.parseArg) {
            value = value.reduce((processed, v) => {
              return myParseArg(declaredArg, v, processed);
            }, declaredArg.defaultValue);
          }
        } else if (value === undefined) {
          value = [];
        }
      } else if (index < this.args.length) {
        value = this.args[index];
        if (declaredArg.parseArg) {
          value = myParseArg(declaredArg, value, declaredArg.defaultValue);
        }
      }
      processedArgs[index] = value;
    });
    this.processedArgs = processedArgs;
  }

  /**
   * Once we have a promise we chain, but call synchronously until then.
   *
   * @param {(Promise|undefined)} promise
   * @param {Function} fn
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCall(promise, fn) {
    // thenable
    if (promise?.then && typeof promise.then === 'function') {
      // already have a promise, chain callback
      return promise.then(() => fn());
    }
    // callback might return a promise
    return fn();
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallHooks(promise, event) {
    let result = promise;
    const hooks = [];
    this._getCommandAndAncestors()
      .reverse()
      .filter((cmd) => cmd._lifeCycleHooks[event] !== undefined)
      .forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
    if (event === 'postAction') {
      hooks.reverse();
    }

    hooks.forEach((hookDetail) => {
      result = this._chainOrCall(result, () => {
        return hookDetail.callback(hookDetail.hookedCommand, this);
      });
    });
    return result;
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {Command} subCommand
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallSubCommandHook(promise, subCommand, event) {
    let result = promise;
    if (this._lifeCycleHooks[event] !== undefined) {
      this._lifeCycleHooks[event].forEach((hook) => {
        result = this._chainOrCall(result, () => {
          return hook(this, subCommand);
        });
      });
    }
    return result;
  }

  /**
   * Process arguments in context of this command.
   * Returns action result, in case it is a promise.
   *
   * @private
   */

  _parseCommand(operands, unknown) {
    const parsed = this.parseOptions(unknown);
    this._parseOptionsEnv(); // after cli, so parseArg not called on both cli and env
    this._parseOptionsImplied();
    operands = operands.concat(parsed.operands);
    unknown = parsed.unknown;
    this.args = operands.concat(unknown);

    if (operands && this._findCommand(operands[0])) {
      return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
    }
    if (
      this._getHelpCommand() &&
      operands[0] === this._getHelpCommand().name()
    ) {
      return this._dispatchHelpCommand(operands[1]);
    }
    if (this._defaultCommandName) {
      this._outputHelpIfRequested(unknown); // Run the help for default command from parent rather than passing to default command
      return this._dispatchSubcommand(
        this._defaultCommandName,
        operands,
        unknown,
      );
    }
    if (
      this.commands.length &&
      this.args.length === 0 &&
      !this._actionHandler &&
      !this._defaultCommandName
    ) {
      // probably missing subcommand and no handler, user needs help (and exit)
      this.help({ error: true });
    }

    this._outputHelpIfRequested(parsed.unknown);
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // We do not always call this check to avoid masking a "better" error, like unknown command.
    const checkForUnknownOptions = () => {
      if (parsed.unknown.length > 0) {
        this.unknownOption(parsed.unknown[0]);
      }
    };

    const commandEvent = `command:${this.name()}`;
    if (this._actionHandler) {
      checkForUnknownOptions();
      this._processArguments();

      let promiseChain;
      promiseChain = this._chainOrCallHooks(promiseChain, 'preAction');
      promiseChain = this._chainOrCall(promiseChain, () =>
        this._actionHandler(this.processedArgs),
      );
      if (this.parent) {
        promiseChain = this._chainOrCall(promiseChain, () => {
          this.parent.emit(commandEvent, operands, unknown); // legacy
        });
      }
      promiseChain = this._chainOrCallHooks(promiseChain, 'postAction');
      return promiseChain;
    }
    if (this.parent?.listenerCount(commandEvent)) {
      checkForUnknownOptions();
      this._processArguments();
      this.parent.emit(commandEvent, operands, unknown); // legacy
    } else if (operands.length) {
      if (this._findCommand('*')) {
        // legacy default command
        return this._dispatchSubcommand('*', operands, unknown);
      }
      if (this.listenerCount('command:*')) {
        // skip option check, emit event for possible misspelling suggestion
        this.emit('command:*', operands, unknown);
      } else if (this.commands.length) {
        this.unknownCommand();
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    } else if (this.commands.length) {
      checkForUnknownOptions();
      // This command has subcommands and nothing hooked up at this level, so display help (and exit).
      this.help({ error: true });
    } else {
      checkForUnknownOptions();
      this._processArguments();
      // fall through for caller to handle after calling .parse()
    }
  }

  /**
   * Find matching command.
   *
   * @private
   * @return {Command | undefined}
   */
  _findCommand(name) {
    if (!name) return undefined;
    return this.commands.find(
      (cmd) => cmd._name === name || cmd._aliases.includes(name),
    );
  }

  /**
   * Return an option matching `arg` if any.
   *
   * @param {string} arg
   * @return {Option}
   * @package
   */

  _findOption(arg) {
    return this.options.find((option) => option.is(arg));
  }

  /**
   * Display an error message if a mandatory option does not have a value.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */

  _checkForMissingMandatoryOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd.options.forEach((anOption) => {
        if (
          anOption.mandatory &&
          cmd.getOptionValue(anOption.attributeName()) === undefined
        ) {
          cmd.missingMandatoryOptionValue(anOption);
        }
      });
    });
  }

  /**
   * Display an error message if conflicting options are used together in this.
   *
   * @private
   */
  _checkForConflictingLocalOptions() {
    const definedNonDefaultOptions = this.options.filter((option) => {
      const optionKey = option.attributeName();
      if (this.getOptionValue(optionKey) === undefined) {
        return false;
      }
      return this.getOptionValueSource(optionKey) !== 'default';
    });

    const optionsWithConflicting = definedNonDefaultOptions.filter(
      (option) => option.conflictsWith.length > 0,
    );

    optionsWithConflicting.forEach((option) => {
      const conflictingAndDefined = definedNonDefaultOptions.find((defined) =>
        option.conflictsWith.includes(defined.attributeName()),
      );
      if (conflictingAndDefined) {
        this._conflictingOption(option, conflictingAndDefined);
      }
    });
  }

  /**
   * Display an error message if conflicting options are used together.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */
  _checkForConflictingOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd._checkForConflictingLocalOptions();
    });
  }

  /**
   * Parse options from `argv` removing known options,
   * and return argv split into operands and unknown arguments.
   *
   * Side effects: modifies command by storing options. Does not reset state if called again.
   *
   * Examples:
   *
   *     argv => operands, unknown
   *     --known kkk op => [op], []
   *     op --known kkk => [op], []
   *     sub --unknown uuu op => [sub], [--unknown uuu op]
   *     sub -- --unknown uuu op => [sub --unknown uuu op], []
   *
   * @param {string[]} args
   * @return {{operands: string[], unknown: string[]}}
   */

  parseOptions(args) {
    const operands = []; // operands, not options or values
    const unknown = []; // first unknown option and remaining unknown args
    let dest = operands;

    function maybeOption(arg) {
      return arg.length > 1 && arg[0] === '-';
    }

    const negativeNumberArg = (arg) => {
      // return false if not a negative number
      if (!/^-(\d+|\d*\.\d+)([eE][+-]?\d+)?$/.test(arg)) return false;
      // negative number is ok unless digit used as an option in command hierarchy
      return !this._getCommandAndAncestors().some((cmd) =>
        cmd.options
          .map((opt) => opt.short)
          .some((short) => /^-\d$/.test(short)),
      );
    };

    // parse options
    let activeVariadicOption = null;
    let activeGroup = null; // working through group of short options, like -abc
    let i = 0;
    while (i < args.length || activeGroup) {
      const arg = activeGroup ?? args[i++];
      activeGroup = null;

      // literal
      if (arg === '--') {
        if (dest === unknown) dest.push(arg);
        dest.push(...args.slice(i));
        break;
      }

      if (
        activeVariadicOption &&
        (!maybeOption(arg) || negativeNumberArg(arg))
      ) {
        this.emit(`option:${activeVariadicOption.name()}`, arg);
        continue;
      }
      activeVariadicOption = null;

      if (maybeOption(arg)) {
        const option = this._findOption(arg);
        // recognised option, call listener to assign value with possible custom processing
        if (option) {
          if (option.required) {
            const value = args[i++];
            if (value === undefined) this.optionMissingArgument(option);
            this.emit(`option:${option.name()}`, value);
          } else if (option.optional) {
            let value = null;
            // historical behaviour is optional value is following arg unless an option
            if (
              i < args.length &&
              (!maybeOption(args[i]) || negativeNumberArg(args[i]))
            ) {
              value = args[i++];
            }
            this.emit(`option:${option.name()}`, value);
          } else {
            // boolean flag
            this.emit(`option:${option.name()}`);
          }
          activeVariadicOption = option.variadic ? option : null;
          continue;
        }
      }

      // Look for combo options following single dash, eat first one if known.
      if (arg.length > 2 && arg[0] === '-' && arg[1] !== '-') {
        const option = this._findOption(`-${arg[1]}`);
        if (option) {
          if (
            option.required ||
            (option.optional && this._combineFlagAndOptionalValue)
          ) {
            // option with value following in same argument
            this.emit(`option:${option.name()}`, arg.slice(2));
          } else {
            // boolean option
            this.emit(`option:${option.name()}`);
            // remove the processed option and keep processing group
            activeGroup = `-${arg.slice(2)}`;
          }
          continue;
        }
      }

      // Look for known long flag with value, like --foo=bar
      if (/^--[^=]+=/.test(arg)) {
        const index = arg.indexOf('=');
        const option = this._findOption(arg.slice(0, index));
        if (option && (option.required || option.optional)) {
          this.emit(`option:${option.name()}`, arg.slice(index + 1));
          continue;
        }
      }

      // Not a recognised option by this command.
      // Might be a command-argument, or subcommand option, or unknown option, or help command or option.

      // An unknown option means further arguments also classified as unknown so can be reprocessed by subcommands.
      // A negative number in a leaf command is not an unknown option.
      if (
        dest === operands &&
        maybeOption(arg) &&
        !(this.commands.length === 0 && negativeNumberArg(arg))
      ) {
        dest = unknown;
      }

      // If using positionalOptions, stop processing our options at subcommand.
      if (
        (this._enablePositionalOptions || this._passThroughOptions) &&
        operands.length === 0 &&
        unknown.length === 0
      ) {
        if (this._findCommand(arg)) {
          operands.push(arg);
          unknown.push(...args.slice(i));
          break;
        } else if (
          this._getHelpCommand() &&
          arg === this._getHelpCommand().name()
        ) {
          operands.push(arg, ...args.slice(i));
          break;
        } else if (this._defaultCommandName) {
          unknown.push(arg, ...args.slice(i));
          break;
        }
      }

      // If using passThroughOptions, stop processing options at first command-argument.
      if (this._passThroughOptions) {
        dest.push(arg, ...args.slice(i));
        break;
      }

      // add arg
      dest.push(arg);
    }

    return { operands, unknown };
  }

  /**
   * Return an object containing local option values as key-value pairs.
   *
   * @return {object}
   */
  opts() {
    if (this._storeOptionsAsProperties) {
      // Preserve original behaviour so backwards compatible when still using properties
      const result = {};
      const len = this.options.length;

      for (let i = 0; i < len; i++) {
        const key = this.options[i].attributeName();
        result[key] =
          key === this._versionOptionName ? this._version : this[key];
      }
      return result;
    }

    return this._optionValues;
  }

  /**
   * Return an object containing merged local and global option values as key-value pairs.
   *
   * @return {object}
   */
  optsWithGlobals() {
    // globals overwrite locals
    return this._getCommandAndAncestors().reduce(
      (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
      {},
    );
  }

  /**
   * Display error message and exit (or call exitOverride).
   *
   * @param {string} message
   * @param {object} [errorOptions]
   * @param {string} [errorOptions.code] - an id string representing the error
   * @param {number} [errorOptions.exitCode] - used with process.exit
   */
  error(message, errorOptions) {
    // output handling
    this._outputConfiguration.outputError(
      `${message}\n`,
      this._outputConfiguration.writeErr,
    );
    if (typeof this._showHelpAfterError === 'string') {
      this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
    } else if (this._showHelpAfterError) {
      this._outputConfiguration.writeErr('\n');
      this.outputHelp({ error: true });
    }

    // exit handling
    const config = errorOptions || {};
    const exitCode = config.exitCode || 1;
    const code = config.code || 'commander.error';
    this._exit(exitCode, code, message);
  }

  /**
   * Apply any option related environment variables, if option does
   * not have a value from cli or client code.
   *
   * @private
   */
  _parseOptionsEnv() {
    this.options.forEach((option) => {
      if (option.envVar && option.envVar in external_node_process_.env) {
        const optionKey = option.attributeName();
        // Priority check. Do not overwrite cli or options from unknown source (client-code).
        if (
          this.getOptionValue(optionKey) === undefined ||
          ['default', 'config', 'env'].includes(
            this.getOptionValueSource(optionKey),
          )
        ) {
          if (option.required || option.optional) {
            // option can take a value
            // keep very simple, optional always takes value
            this.emit(`optionEnv:${option.name()}`, external_node_process_.env[option.envVar]);
          } else {
            // boolean
            // keep very simple, only care that envVar defined and not the value
            this.emit(`optionEnv:${option.name()}`);
          }
        }
      }
    });
  }

  /**
   * Apply any implied option values, if option is undefined or default value.
   *
   * @private
   */
  _parseOptionsImplied() {
    const dualHelper = new DualOptions(this.options);
    const hasCustomOptionValue = (optionKey) => {
      return (
        this.getOptionValue(optionKey) !== undefined &&
        !['default', 'implied'].includes(this.getOptionValueSource(optionKey))
      );
    };
    this.options
      .filter(
        (option) =>
          option.implied !== undefined &&
          hasCustomOptionValue(option.attributeName()) &&
          dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option,
          ),
      )
      .forEach((option) => {
        Object.keys(option.implied)
          .filter((impliedKey) => !hasCustomOptionValue(impliedKey))
          .forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              'implied',
            );
          });
      });
  }

  /**
   * Argument `name` is missing.
   *
   * @param {string} name
   * @private
   */

  missingArgument(name) {
    const message = `error: missing required argument '${name}'`;
    this.error(message, { code: 'commander.missingArgument' });
  }

  /**
   * `Option` is missing an argument.
   *
   * @param {Option} option
   * @private
   */

  optionMissingArgument(option) {
    const message = `error: option '${option.flags}' argument missing`;
    this.error(message, { code: 'commander.optionMissingArgument' });
  }

  /**
   * `Option` does not have a value, and is a mandatory option.
   *
   * @param {Option} option
   * @private
   */

  missingMandatoryOptionValue(option) {
    const message = `error: required option '${option.flags}' not specified`;
    this.error(message, { code: 'commander.missingMandatoryOptionValue' });
  }

  /**
   * `Option` conflicts with another option.
   *
   * @param {Option} option
   * @param {Option} conflictingOption
   * @private
   */
  _conflictingOption(option, conflictingOption) {
    // The calling code does not know whether a negated option is the source of the
    // value, so do some work to take an educated guess.
    const findBestOptionFromValue = (option) => {
      const optionKey = option.attributeName();
      const optionValue = this.getOptionValue(optionKey);
      const negativeOption = this.options.find(
        (target) => target.negate && optionKey === target.attributeName(),
      );
      const positiveOption = this.options.find(
        (target) => !target.negate && optionKey === target.attributeName(),
      );
      if (
        negativeOption &&
        ((negativeOption.presetArg === undefined && optionValue === false) ||
          (negativeOption.presetArg !== undefined &&
            optionValue === negativeOption.presetArg))
      ) {
        return negativeOption;
      }
      return positiveOption || option;
    };

    const getErrorMessage = (option) => {
      const bestOption = findBestOptionFromValue(option);
      const optionKey = bestOption.attributeName();
      const source = this.getOptionValueSource(optionKey);
      if (source === 'env') {
        return `environment variable '${bestOption.envVar}'`;
      }
      return `option '${bestOption.flags}'`;
    };

    const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
    this.error(message, { code: 'commander.conflictingOption' });
  }

  /**
   * Unknown option `flag`.
   *
   * @param {string} flag
   * @private
   */

  unknownOption(flag) {
    if (this._allowUnknownOption) return;
    let suggestion = '';

    if (flag.startsWith('--') && this._showSuggestionAfterError) {
      // Looping to pick up the global options too
      let candidateFlags = [];
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      let command = this;
      do {
        const moreFlags = command
          .createHelp()
          .visibleOptions(command)
          .filter((option) => option.long)
          .map((option) => option.long);
        candidateFlags = candidateFlags.concat(moreFlags);
        command = command.parent;
      } while (command && !command._enablePositionalOptions);
      suggestion = suggestSimilar(flag, candidateFlags);
    }

    const message = `error: unknown option '${flag}'${suggestion}`;
    this.error(message, { code: 'commander.unknownOption' });
  }

  /**
   * Excess arguments, more than expected.
   *
   * @param {string[]} receivedArgs
   * @private
   */

  _excessArguments(receivedArgs) {
    if (this._allowExcessArguments) return;

    const expected = this.registeredArguments.length;
    const s = expected === 1 ? '' : 's';
    const received = receivedArgs.length;
    const forSubcommand = this.parent ? ` for '${this.name()}'` : '';
    const details = receivedArgs.join(', ');
    const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${received}: ${details}.`;
    this.error(message, { code: 'commander.excessArguments' });
  }

  /**
   * Unknown command.
   *
   * @private
   */

  unknownCommand() {
    const unknownName = this.args[0];
    let suggestion = '';

    if (this._showSuggestionAfterError) {
      const candidateNames = [];
      this.createHelp()
        .visibleCommands(this)
        .forEach((command) => {
          candidateNames.push(command.name());
          // just visible alias
          if (command.alias()) candidateNames.push(command.alias());
        });
      suggestion = suggestSimilar(unknownName, candidateNames);
    }

    const message = `error: unknown command '${unknownName}'${suggestion}`;
    this.error(message, { code: 'commander.unknownCommand' });
  }

  /**
   * Get or set the program version.
   *
   * This method auto-registers the "-V, --version" option which will print the version number.
   *
   * You can optionally supply the flags and description to override the defaults.
   *
   * @param {string} [str]
   * @param {string} [flags]
   * @param {string} [description]
   * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
   */

  version(str, flags, description) {
    if (str === undefined) return this._version;
    this._version = str;
    flags = flags || '-V, --version';
    description = description || 'output the version number';
    const versionOption = this.createOption(flags, description);
    this._versionOptionName = versionOption.attributeName();
    this._registerOption(versionOption);

    this.on('option:' + versionOption.name(), () => {
      this._outputConfiguration.writeOut(`${str}\n`);
      this._exit(0, 'commander.version', str);
    });
    return this;
  }

  /**
   * Set the description.
   *
   * @param {string} [str]
   * @param {object} [argsDescription]
   * @return {(string|Command)}
   */
  description(str, argsDescription) {
    if (str === undefined && argsDescription === undefined)
      return this._description;
    this._description = str;
    if (argsDescription) {
      this._argsDescription = argsDescription;
    }
    return this;
  }

  /**
   * Set the summary. Used when listed as subcommand of parent.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */
  summary(str) {
    if (str === undefined) return this._summary;
    this._summary = str;
    return this;
  }

  /**
   * Set an alias for the command.
   *
   * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
   *
   * @param {string} [alias]
   * @return {(string|Command)}
   */

  alias(alias) {
    if (alias === undefined) return this._aliases[0]; // just return first, for backwards compatibility

    /** @type {Command} */
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    let command = this;
    if (
      this.commands.length !== 0 &&
      this.commands[this.commands.length - 1]._executableHandler
    ) {
      // assume adding alias for last added executable subcommand, rather than this
      command = this.commands[this.commands.length - 1];
    }

    if (alias === command._name)
      throw new Error("Command alias can't be the same as its name");
    const matchingCommand = this.parent?._findCommand(alias);
    if (matchingCommand) {
      // c.f. _registerCommand
      const existingCmd = [matchingCommand.name()]
        .concat(matchingCommand.aliases())
        .join('|');
      throw new Error(
        `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`,
      );
    }

    command._aliases.push(alias);
    return this;
  }

  /**
   * Set aliases for the command.
   *
   * Only the first alias is shown in the auto-generated help.
   *
   * @param {string[]} [aliases]
   * @return {(string[]|Command)}
   */

  aliases(aliases) {
    // Getter for the array of aliases is the main reason for having aliases() in addition to alias().
    if (aliases === undefined) return this._aliases;

    aliases.forEach((alias) => this.alias(alias));
    return this;
  }

  /**
   * Set / get the command usage `str`.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  usage(str) {
    if (str === undefined) {
      if (this._usage) return this._usage;

      const args = this.registeredArguments.map((arg) => {
        return humanReadableArgName(arg);
      });
      return []
        .concat(
          this.options.length || this._helpOption !== null ? '[options]' : [],
          this.commands.length ? '[command]' : [],
          this.registeredArguments.length ? args : [],
        )
        .join(' ');
    }

    this._usage = str;
    return this;
  }

  /**
   * Get or set the name of the command.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  name(str) {
    if (str === undefined) return this._name;
    this._name = str;
    return this;
  }

  /**
   * Set/get the help group heading for this subcommand in parent command's help.
   *
   * @param {string} [heading]
   * @return {Command | string}
   */

  helpGroup(heading) {
    if (heading === undefined) return this._helpGroupHeading ?? '';
    this._helpGroupHeading = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for subcommands added to this command.
   * (This does not override a group set directly on the subcommand using .helpGroup().)
   *
   * @example
   * program.commandsGroup('Development Commands:');
   * program.command('watch')...
   * program.command('lint')...
   * ...
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  commandsGroup(heading) {
    if (heading === undefined) return this._defaultCommandGroup ?? '';
    this._defaultCommandGroup = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for options added to this command.
   * (This does not override a group set directly on the option using .helpGroup().)
   *
   * @example
   * program
   *   .optionsGroup('Development Options:')
   *   .option('-d, --debug', 'output extra debugging')
   *   .option('-p, --profile', 'output profiling information')
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  optionsGroup(heading) {
    if (heading === undefined) return this._defaultOptionGroup ?? '';
    this._defaultOptionGroup = heading;
    return this;
  }

  /**
   * @param {Option} option
   * @private
   */
  _initOptionGroup(option) {
    if (this._defaultOptionGroup && !option.helpGroupHeading)
      option.helpGroup(this._defaultOptionGroup);
  }

  /**
   * @param {Command} cmd
   * @private
   */
  _initCommandGroup(cmd) {
    if (this._defaultCommandGroup && !cmd.helpGroup())
      cmd.helpGroup(this._defaultCommandGroup);
  }

  /**
   * Set the name of the command from script filename, such as process.argv[1],
   * or import.meta.filename.
   *
   * (Used internally and public although not documented in README.)
   *
   * @example
   * program.nameFromFilename(import.meta.filename);
   *
   * @param {string} filename
   * @return {Command}
   */

  nameFromFilename(filename) {
    this._name = external_node_path_.basename(filename, external_node_path_.extname(filename));

    return this;
  }

  /**
   * Get or set the directory for searching for executable subcommands of this command.
   *
   * @example
   * program.executableDir(import.meta.dirname);
   * // or
   * program.executableDir('subcommands');
   *
   * @param {string} [path]
   * @return {(string|null|Command)}
   */

  executableDir(path) {
    if (path === undefined) return this._executableDir;
    this._executableDir = path;
    return this;
  }

  /**
   * Return program help documentation.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
   * @return {string}
   */

  helpInformation(contextOptions) {
    const helper = this.createHelp();
    const context = this._getOutputContext(contextOptions);
    helper.prepareContext({
      error: context.error,
      helpWidth: context.helpWidth,
      outputHasColors: context.hasColors,
    });
    const text = helper.formatHelp(this, helper);
    if (context.hasColors) return text;
    return this._outputConfiguration.stripColor(text);
  }

  /**
   * @typedef HelpContext
   * @type {object}
   * @property {boolean} error
   * @property {number} helpWidth
   * @property {boolean} hasColors
   * @property {function} write - includes stripColor if needed
   *
   * @returns {HelpContext}
   * @private
   */

  _getOutputContext(contextOptions) {
    contextOptions = contextOptions || {};
    const error = !!contextOptions.error;
    let baseWrite;
    let hasColors;
    let helpWidth;
    if (error) {
      baseWrite = (str) => this._outputConfiguration.writeErr(str);
      hasColors = this._outputConfiguration.getErrHasColors();
      helpWidth = this._outputConfiguration.getErrHelpWidth();
    } else {
      baseWrite = (str) => this._outputConfiguration.writeOut(str);
      hasColors = this._outputConfiguration.getOutHasColors();
      helpWidth = this._outputConfiguration.getOutHelpWidth();
    }
    const write = (str) => {
      if (!hasColors) str = this._outputConfiguration.stripColor(str);
      return baseWrite(str);
    };
    return { error, write, hasColors, helpWidth };
  }

  /**
   * Output help information for this command.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  outputHelp(contextOptions) {
    let deprecatedCallback;
    if (typeof contextOptions === 'function') {
      deprecatedCallback = contextOptions;
      contextOptions = undefined;
    }

    const outputContext = this._getOutputContext(contextOptions);
    /** @type {HelpTextEventContext} */
    const eventContext = {
      error: outputContext.error,
      write: outputContext.write,
      command: this,
    };

    this._getCommandAndAncestors()
      .reverse()
      .forEach((command) => command.emit('beforeAllHelp', eventContext));
    this.emit('beforeHelp', eventContext);

    let helpInformation = this.helpInformation({ error: outputContext.error });
    if (deprecatedCallback) {
      helpInformation = deprecatedCallback(helpInformation);
      if (
        typeof helpInformation !== 'string' &&
        !Buffer.isBuffer(helpInformation)
      ) {
        throw new Error('outputHelp callback must return a string or a Buffer');
      }
    }
    outputContext.write(helpInformation);

    if (this._getHelpOption()?.long) {
      this.emit(this._getHelpOption().long); // deprecated
    }
    this.emit('afterHelp', eventContext);
    this._getCommandAndAncestors().forEach((command) =>
      command.emit('afterAllHelp', eventContext),
    );
  }

  /**
   * You can pass in flags and a description to customise the built-in help option.
   * Pass in false to disable the built-in help option.
   *
   * @example
   * program.helpOption('-?, --help', 'show help'); // customise
   * program.helpOption(false); // disable
   *
   * @param {(string | boolean)} flags
   * @param {string} [description]
   * @return {Command} `this` command for chaining
   */

  helpOption(flags, description) {
    // Support enabling/disabling built-in help option.
    if (typeof flags === 'boolean') {
      if (flags) {
        if (this._helpOption === null) this._helpOption = undefined; // reenable
        if (this._defaultOptionGroup) {
          // make the option to store the group
          this._initOptionGroup(this._getHelpOption());
        }
      } else {
        this._helpOption = null; // disable
      }
      return this;
    }

    // Customise flags and description.
    this._helpOption = this.createOption(
      flags ?? '-h, --help',
      description ?? 'display help for command',
    );
    // init group unless lazy create
    if (flags || description) this._initOptionGroup(this._helpOption);

    return this;
  }

  /**
   * Lazy create help option.
   * Returns null if has been disabled with .helpOption(false).
   *
   * @returns {(Option | null)} the help option
   * @package
   */
  _getHelpOption() {
    // Lazy create help option on demand.
    if (this._helpOption === undefined) {
      this.helpOption(undefined, undefined);
    }
    return this._helpOption;
  }

  /**
   * Supply your own option to use for the built-in help option.
   * This is an alternative to using helpOption() to customise the flags and description etc.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addHelpOption(option) {
    this._helpOption = option;
    this._initOptionGroup(option);
    return this;
  }

  /**
   * Output help information and exit.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  help(contextOptions) {
    this.outputHelp(contextOptions);
    let exitCode = Number(external_node_process_.exitCode ?? 0); // process.exitCode does allow a string or an integer, but we prefer just a number
    if (
      exitCode === 0 &&
      contextOptions &&
      typeof contextOptions !== 'function' &&
      contextOptions.error
    ) {
      exitCode = 1;
    }
    // message: do not have all displayed text available so only passing placeholder.
    this._exit(exitCode, 'commander.help', '(outputHelp)');
  }

  /**
   * // Do a little typing to coordinate emit and listener for the help text events.
   * @typedef HelpTextEventContext
   * @type {object}
   * @property {boolean} error
   * @property {Command} command
   * @property {function} write
   */

  /**
   * Add additional text to be displayed with the built-in help.
   *
   * Position is 'before' or 'after' to affect just this command,
   * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
   *
   * @param {string} position - before or after built-in help
   * @param {(string | Function)} text - string to add, or a function returning a string
   * @return {Command} `this` command for chaining
   */

  addHelpText(position, text) {
    const allowedValues = ['beforeAll', 'before', 'after', 'afterAll'];
    if (!allowedValues.includes(position)) {
      throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
    }

    const helpEvent = `${position}Help`;
    this.on(helpEvent, (/** @type {HelpTextEventContext} */ context) => {
      let helpStr;
      if (typeof text === 'function') {
        helpStr = text({ error: context.error, command: context.command });
      } else {
        helpStr = text;
      }
      // Ignore falsy value when nothing to output.
      if (helpStr) {
        context.write(`${helpStr}\n`);
      }
    });
    return this;
  }

  /**
   * Output help information if help flags specified
   *
   * @param {Array} args - array of options to search for help flags
   * @private
   */

  _outputHelpIfRequested(args) {
    const helpOption = this._getHelpOption();
    const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
    if (helpRequested) {
      this.outputHelp();
      // (Do not have all displayed text available so only passing placeholder.)
      this._exit(0, 'commander.helpDisplayed', '(outputHelp)');
    }
  }
}

/**
 * Scan arguments and increment port number for inspect calls (to avoid conflicts when spawning new command).
 *
 * @param {string[]} args - array of arguments from node.execArgv
 * @returns {string[]}
 * @private
 */

function incrementNodeInspectorPort(args) {
  // Testing for these options:
  //  --inspect[=[host:]port]
  //  --inspect-brk[=[host:]port]
  //  --inspect-wait[=[host:]port]
  //  --inspect-port=[host:]port
  //
  // Host can be an IP literal encapsulated within square brackets (e.g. [::1]),
  // an IPv4 address in dotted-decimal form (e.g. 192.168.0.1), or a registered name.
  // https://www.rfc-editor.org/rfc/rfc3986.html#section-3.2.2
  return args.map((arg) => {
    if (!arg.startsWith('--inspect')) {
      return arg;
    }
    let debugOption;
    let debugHost = '127.0.0.1';
    let debugPort = '9229';
    let match;
    if ((match = arg.match(/^(--inspect(-brk|-wait)?)$/)) !== null) {
      // e.g. --inspect
      debugOption = match[1];
    } else if (
      (match = arg.match(
        /^(--inspect(-brk|-port|-wait)?)=(\[[^\]]+\]|[^:]+)$/,
      )) !== null
    ) {
      // Matches a host or a port, but not both. No colon to separate them.
      debugOption = match[1];
      if (/^\d+$/.test(match[3])) {
        // Plain digits so a port number.
        // e.g. --inspect=1234
        debugPort = match[3];
      } else {
        // Assume a host.
        // e.g. --inspect=localhost, --inspect=[::1], --inspect=192.168.0.1
        debugHost = match[3];
      }
    } else if (
      (match = arg.match(
        /^(--inspect(-brk|-port|-wait)?)=(\[[^\]]+\]|[^:]+):(\d+)$/,
      )) !== null
    ) {
      // Matched host:port pattern.
      // e.g. --inspect=localhost:1234, --inspect=[::1]:1234, --inspect=192.168.0.1:1234
      debugOption = match[1];
      debugHost = match[3];
      debugPort = match[4];
    }

    if (debugOption && debugPort !== '0') {
      return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
    }
    return arg;
  });
}

/**
 * Exported for using from tests, not otherwise used outside this file.
 *
 * @returns {boolean | undefined}
 * @package
 */
function useColor() {
  // Test for common conventions.
  // NB: the observed behaviour is in combination with how author adds color! For example:
  //   - we do not test NODE_DISABLE_COLORS, but util:styletext does
  //   - we do test NO_COLOR, but Chalk does not
  //
  // References:
  // https://no-color.org
  // https://bixense.com/clicolors/
  // https://github.com/nodejs/node/blob/0a00217a5f67ef4a22384cfc80eb6dd9a917fdc1/lib/internal/tty.js#L109
  // https://github.com/chalk/supports-color/blob/c214314a14bcb174b12b3014b2b0a8de375029ae/index.js#L33
  // (https://force-color.org recent web page from 2023, does not match major javascript implementations)

  if (
    external_node_process_.env.NO_COLOR ||
    external_node_process_.env.FORCE_COLOR === '0' ||
    external_node_process_.env.FORCE_COLOR === 'false'
  )
    return false;
  if (external_node_process_.env.FORCE_COLOR || external_node_process_.env.CLICOLOR_FORCE !== undefined)
    return true;
  return undefined;
}

;// CONCATENATED MODULE: ./node_modules/commander/index.js






const program = new command_Command();

const createCommand = (name) => new Command(name);
const createOption = (flags, description) =>
  new Option(flags, description);
const createArgument = (name, description) =>
  new Argument(name, description);

/**
 * Expose classes
 */





// EXTERNAL MODULE: ./src/diagnostics/usage-error.ts
var usage_error = __nccwpck_require__(7060);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __nccwpck_require__(8720);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
// EXTERNAL MODULE: ./src/report/terminal.ts + 6 modules
var terminal = __nccwpck_require__(3639);
// EXTERNAL MODULE: ./src/workspace/cache-folder.ts
var cache_folder = __nccwpck_require__(5024);
// EXTERNAL MODULE: ./src/workspace/files.ts
var files = __nccwpck_require__(6234);
// EXTERNAL MODULE: ./src/workspace/package-files.ts
var package_files = __nccwpck_require__(1795);
// EXTERNAL MODULE: ./src/cli/shell.ts + 9 modules
var shell = __nccwpck_require__(7537);
;// CONCATENATED MODULE: ./src/cli/main.ts











// Compiling the commands takes longer than a small check.
(0,external_node_module_namespaceObject.enableCompileCache)((0,external_node_path_.join)((0,cache_folder/* cacheFolder */.n)(process.env), 'bytecode'));
const EXIT = { pass: 0, fault: 1, usage: 2 };
const asJson = /--format[ =]json\b/.test(process.argv.join(' '));
function finish({ ok, text, json }, failure = EXIT.fault) {
    const output = asJson ? JSON.stringify({ ok, ...json }, null, 2) : (0,report_escape/* printable */.g$)(text);
    if (output)
        process.stdout.write(`${output}\n`);
    process.exitCode = ok ? EXIT.pass : failure;
}
const main_program = new command_Command('plangate')
    .description('Validates, compiles and tests data pipeline plans.')
    .version(JSON.parse((0,package_files/* packageText */.qg)('package.json')).version)
    .exitOverride();
function command(usage, description, moreFormats = []) {
    const added = main_program
        .command(usage)
        .description(description)
        .addOption(new option_Option('--format <format>', 'for a person or for a program')
        .choices(['text', 'json', ...moreFormats])
        .default('text'));
    return added.action(async (...args) => {
        const name = added.name();
        // With --base, there may be nothing to run.
        if (['check', 'build', 'strength', 'show', 'validate'].includes(name) && !added.opts().base)
            await shell/* runner */.lj.warmUpIfInstalled();
        const action = (await Promise.all(/* import() */[__nccwpck_require__.e(222), __nccwpck_require__.e(60)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9060)))[name];
        finish(await action(...args));
    });
}
function positive(text) {
    if (!/^[1-9]\d*$/.test(text))
        throw new InvalidArgumentError('It must be a whole number from 1.');
    return Number(text);
}
const modelOption = ['--model <name>', 'the model to plan with, instead of the one in plangate.json'];
const engineOption = () => new option_Option('--engine <engine>', "instead of the plan's own").choices(plan/* ENGINES */.ug);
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
command('show <name> <step>', "Print a step's table on a case.").option('--case <case>', 'by default the first that reaches the step');
command('strength [names...]', 'Try wrong changes of each plan on its cases, and list those that no case catches.');
command('sample <name>', "Make a case's inputs from real data, with personal columns masked.")
    .requiredOption('--from <folder>', 'where the real inputs are; it is only read')
    .requiredOption('--case <case>', 'the name of the new case')
    .option('--rows <n>', 'how many rows of each input, unless its filters and joins need more', positive, 20)
    .option('--mask <columns...>', 'mask these columns too')
    .option('--keep <columns...>', 'leave these columns as they are');
command('strengthen [names...]', 'Add cases that catch the wrong changes that the cases miss.').option('--base <ref>', 'only the pipelines that differ from this branch or commit, with cases that show how');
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
command('run [pipelines...]', "Validate, compile and run a plan, or pipelines in order, in the current folder. Other flags set the plans' variables.")
    // Not declared as options, since a plan's variable may have any of these names.
    .allowUnknownOption()
    .addHelpText('after', "  --all              every pipeline\n  --engine <engine>  polars or spark, instead of the plan's own\n  --values <file>    a TOML file of values for the variables (or PLANGATE_VALUES)");
command('lineage <name> <column>', 'Show where an output column comes from and where it goes.').option('--output <name>', 'only the column of this output');
command('nodes [name]', 'List the nodes, or describe one. `nodes functions` lists the expression functions.').option('--schema', 'print a JSON Schema for plans, with your own nodes');
command('bench <tasks>', "Measure the planner on tasks in PlanCompiler's format (.json), HumanEval's (.jsonl) or PrepBench's (a folder).")
    .option('--mode <modes...>', 'loop, hybrid, single, paper, freeform, no-registry, no-types, no-columns; or lpw, direct')
    .option('--runs <n>', 'how many runs of each task must pass', positive, 1)
    .option('--jobs <n>', 'how many runs at once', positive, 4)
    .option('--only <globs...>', 'the ids of the tasks to run')
    .option('--replay <file>', 'recorded replies, instead of a model')
    .option('--expected <folder>', 'reference outputs, named after the tasks, for a stricter score')
    .option('--results <file>', 'keep each result here, and go on from those that it has')
    .option(...modelOption);
process.stdout.on('error', () => process.exit()); // the reader of a pipe has gone
function fail(error) {
    if (error instanceof files/* FileFault */.LN)
        finish({
            ok: false,
            text: (0,terminal/* renderDiagnostics */.DO)(error.diagnostics),
            json: { diagnostics: error.diagnostics, pipelines: [] },
        });
    else if (!(error instanceof CommanderError) || error.exitCode !== 0) {
        if (!(error instanceof CommanderError) && !asJson)
            (0,shell/* tell */.qz)(`plangate: ${(0,usage_error/* messageOf */.b)(error)}`);
        finish({ ok: false, text: '', json: { error: (0,usage_error/* messageOf */.b)(error) } }, EXIT.usage);
    }
}
void main_program
    .parseAsync()
    .catch(fail)
    .finally(() => shell/* runner */.lj.close());

