import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { JudgingSettings } from '../../assignment/assignment';
import { closeServer, listenLocally } from '../../local-server';
import { bundled, PACKAGE_ROOT } from '../../package';
import { gameOf } from '../rule-text';
import type { Build } from './build';
import type { Setup } from './protocol';

const HOST = '127.0.0.1';
export const USUAL_PORT = 4170;

const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; worker-src 'self'; connect-src 'self'; img-src data:; frame-ancestors 'none'";
/** A worker obeys the policy that its own script came with. */
const WORKER_POLICY = "default-src 'none'";
const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // These two let the page share memory with its worker, and so find the line of an endless loop.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

function asset(name: string): Buffer {
  return readFileSync(join(PACKAGE_ROOT, 'harness', 'life', 'viewer', 'assets', name));
}

interface Served extends Pick<Setup, 'opening' | 'verdict'> {
  readonly build: Build;
  /** Why the files could not be read when they were last saved. */
  readonly complaint?: string;
}

/** Serves the page and the compiled submission on loopback. No path that a request names is looked up on the disk. */
export class ViewerServer {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly run = randomUUID();

  /** Changes whenever the setup does. */
  private news = randomUUID();

  constructor(
    private readonly settings: JudgingSettings,
    private served: Served,
  ) {}

  async listen(port: number): Promise<URL> {
    return new URL(`http://${HOST}:${await listenLocally(this.server, port)}/`);
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  update(news: Partial<Served>): void {
    this.served = { ...this.served, ...news };
    this.news = randomUUID();
  }

  close(): Promise<void> {
    return closeServer(this.server);
  }

  private setup(): Setup {
    const { build, opening, verdict, complaint } = this.served;
    const {
      assignment: { id, title },
      variant,
    } = this.settings;
    const [look, game] = [id === 'life-grid' ? 'squares' : 'circles', gameOf(variant)] as const;
    const problems = complaint ? [{ message: complaint }] : build.problems;
    return {
      title,
      look,
      game,
      opening,
      verdict,
      problems,
      run: this.run,
      build: build.id,
      loops: build.loops,
    };
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const begin = (status: number, type: string, policy = PAGE_POLICY): ServerResponse =>
      response.writeHead(status, {
        ...HEADERS,
        'Content-Type': `${type}; charset=utf-8`,
        'Content-Security-Policy': policy,
      });
    // Another site can point a name of its own at this machine, and would then be let in as the page is.
    const hosts = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${this.port}`).host);
    if (!hosts.includes(request.headers.host ?? '')) {
      return void begin(403, 'text/plain').end('This server answers only to its own address.');
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void begin(405, 'text/plain').end('Only GET is allowed.');
    }

    const [path, query] = (request.url ?? '').split('?');
    switch (path) {
      case '/':
        return void begin(200, 'text/html').end(asset('index.html'));
      case '/viewer.css':
        return void begin(200, 'text/css').end(asset('viewer.css'));
      case '/viewer.js':
        return void begin(200, 'text/javascript').end(bundled('page'));
      case '/worker.js':
        return void begin(200, 'text/javascript', WORKER_POLICY).end(this.served.build.script);
      case '/line':
        return void begin(200, 'application/json').end(
          JSON.stringify(this.lineFor(new URLSearchParams(query)) ?? null),
        );
      case '/news':
        return void begin(200, 'text/plain').end(this.news);
      case '/setup':
        return void begin(200, 'application/json').end(JSON.stringify(this.setup()));
      default:
        return void begin(404, 'text/plain').end('There is no such page.');
    }
  }

  private lineFor(query: URLSearchParams): unknown {
    const { build } = this.served;
    if (query.has('loop')) return build.lineOfLoop(Number(query.get('loop')));
    return build.lineOfStack(query.get('stack') ?? '') ?? build.lineOfMethod(query.get('method') ?? '');
  }
}
