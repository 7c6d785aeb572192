import { WebSocketServer } from 'ws';

const [DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACKNOWLEDGED] = [0, 1, 2, 6, 9, 10, 11];
const MESSAGE_CONTENT = 1 << 15;

/** Discord's gateway: sessions that number their events, and replay them on a resume. */
export class Gateway {
  sessions = [];
  /** The most that were ever connected at once. */
  crowd = 0;
  allowsContent = true;

  constructor(server, { token, welcome }) {
    Object.assign(this, { token, welcome });
    this.sockets = new WebSocketServer({ server });
    this.sockets.on('connection', (socket) => {
      socket.on('error', () => null).on('message', (data) => this.#hear(socket, JSON.parse(data)));
      socket.send(JSON.stringify({ op: HELLO, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get connected() {
    return this.sessions.filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  #hear(socket, { op, d }) {
    if (op === HEARTBEAT) socket.send(JSON.stringify({ op: ACKNOWLEDGED }));
    if (op === IDENTIFY) this.#identify(socket, d);
    if (op === RESUME) this.#resume(socket, d);
    this.crowd = Math.max(this.crowd, this.connected);
  }

  #identify(socket, { token, intents }) {
    if (token !== this.token) return socket.close(4004);
    if (intents & MESSAGE_CONTENT && !this.allowsContent) return socket.close(4014);
    const session = { id: `session-${this.sessions.length}`, socket, events: [], reads: intents & MESSAGE_CONTENT };
    this.sessions.push(session);
    for (const [type, data] of this.welcome(session.id)) this.#tell(session, type, data);
  }

  #resume(socket, { session_id: id, seq }) {
    const session = this.sessions.find((held) => held.id === id && !held.forgotten);
    if (!session) return socket.send(JSON.stringify({ op: INVALID_SESSION, d: false }));
    session.socket = socket;
    for (const event of session.events.slice(seq)) socket.send(event);
    this.#tell(session, 'RESUMED', {});
  }

  #tell({ socket, events, reads }, t, data) {
    const d =
      reads || !t.startsWith('MESSAGE')
        ? data
        : { ...data, content: '', attachments: [], message_snapshots: undefined };
    events.push(JSON.stringify({ op: DISPATCH, t, d, s: events.length + 1 }));
    if (socket.readyState === socket.OPEN) socket.send(events.at(-1));
  }

  dispatch(type, data) {
    for (const session of this.sessions) this.#tell(session, type, data);
  }

  /** Cuts every connection. A session that is forgotten cannot be resumed, so what it misses is not replayed. */
  drop({ forget = false } = {}) {
    for (const session of this.sessions) session.forgotten ||= forget;
    for (const socket of this.sockets.clients) socket.terminate();
  }
}
