// Serves the marking page on this machine alone.
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { fileProblem, InputError } from '../../input-error';
import { closeServer, listenLocally } from '../../local-server';
import { bundled } from '../../package';
import { styleSheet } from '../../reports/pages/parts';
import type { Marking } from './marking';
import type { MarkReply } from './protocol';
import { classView, studentView } from './views';

const HOST = '127.0.0.1';
const USUAL_PORT = 4171;
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; frame-ancestors 'none'; form-action 'none'";

const PAGE = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marking</title><link rel="stylesheet" href="/page.css"></head><body class="marking"><script src="/page.js"></script></body></html>`;

const words = z
  .string()
  .max(5000)
  .transform((text) => text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').trim().normalize('NFC'));
const reusable = z.object({ criterion: words, points: words, reason: words });
const row = reusable.extend({ file: words, line: words });
const CHANGE = z.union([
  z.object({ student: z.string(), work: z.string(), remove: row.optional(), add: z.array(row) }),
  z.object({ everywhere: reusable, becomes: reusable }),
]);

export interface MarkingServer {
  readonly url: string;
  close(): Promise<void>;
}

export async function serveMarking(
  marking: Marking,
  { port = USUAL_PORT, nextCommand }: { port?: number; nextCommand: string },
): Promise<MarkingServer> {
  const reply = (id: string | undefined): MarkReply => ({
    all: classView(marking, nextCommand),
    student: studentView(marking, id),
  });
  const app = new Hono();
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  const ownPort = (): number => (server.address() as AddressInfo).port;

  app.use(async ({ req, header, text }, next) => {
    // Another site can make a browser send a request here, but not with these two headers as our own page has them.
    const host = req.header('host');
    const isOurs =
      [HOST, 'localhost'].some((name) => host === `${name}:${ownPort()}`) &&
      (req.method === 'GET' || req.header('origin') === `http://${host}`);
    if (!isOurs) return text('Only the marking page may ask this.', 403);
    header('Content-Security-Policy', POLICY);
    header('Cache-Control', 'no-store');
    header('X-Content-Type-Options', 'nosniff');
    header('Cross-Origin-Resource-Policy', 'same-origin');
    return next();
  });
  app.get('/', ({ html }) => html(PAGE));
  app.get('/page.js', ({ body }) =>
    body(bundled('marking-page'), 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
  );
  app.get('/page.css', ({ body }) =>
    body(styleSheet('page') + styleSheet('marking'), 200, { 'Content-Type': 'text/css; charset=utf-8' }),
  );
  app.get('/class', ({ req, json }) => {
    marking.refresh();
    return json(reply(req.query('student')));
  });
  app.post('/change', bodyLimit({ maxSize: 1e6 }), async ({ req, json, text }) => {
    const { data } = CHANGE.safeParse(await req.json().catch(() => undefined));
    if (!data) {
      return text(
        'That is no change that the page makes, or its words are longer than 5,000 characters.',
        400,
      );
    }
    marking.change(data);
    return json(reply(req.query('student')));
  });
  app.onError((error, { text }) =>
    error instanceof InputError
      ? text(error.message, 409)
      : text(`Cannot write ${marking.path}: ${fileProblem(error)}.`, 500),
  );

  return { url: `http://${HOST}:${await listenLocally(server, port)}/`, close: () => closeServer(server) };
}
