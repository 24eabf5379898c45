// The few routes of Plyboard's API that a game needs, on Node's bare http module.
// It stores nothing.
import console from "node:console";
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { Game } from "./game.js";

const tokens = new Set();
const tables = new Map();

function reply(response, status, body) {
  const text = JSON.stringify(body);
  response.writeHead(status, { "Content-Type": "application/json", "Content-Length": text.length });
  response.end(text);
}

function publish(table, events) {
  for (const event of events) {
    const line =
      JSON.stringify({ seq: table.lines.length + 1, game_id: table.id, ...event }) + "\n";
    table.lines.push(line);
    for (const stream of table.streams) stream.write(line);
  }
  if (!table.game.over) return;
  for (const stream of table.streams) stream.end();
  tables.delete(table.id);
}

function signUp(response) {
  const token = randomUUID();
  tokens.add(`Bearer ${token}`);
  reply(response, 201, { token });
}

function create(response, player) {
  const id = randomUUID().slice(-12);
  tables.set(id, { id, game: new Game(), seats: [player], lines: [], streams: new Set() });
  reply(response, 201, { id });
}

function join(response, table, player) {
  if (table.seats.length === 2) return reply(response, 409, { code: "seat_taken" });
  table.seats.push(player);
  publish(table, [{ type: "start" }]);
  reply(response, 200, { id: table.id });
}

function act(response, table, seat, { action, move }) {
  if (seat < 0) return reply(response, 403, { code: "not_a_player" });
  publish(table, action === "move" ? table.game.move(seat, move) : table.game.resign(seat));
  reply(response, 200, { seq: table.lines.length });
}

function follow(response, table, after) {
  response.writeHead(200, { "Content-Type": "application/x-ndjson" });
  response.flushHeaders();
  for (const line of table.lines.slice(after)) response.write(line);
  table.streams.add(response);
  response.on("close", () => table.streams.delete(response));
}

function route(request, response, body) {
  const [, , kind, id, what, after] = request.url.split(/\/|\?after=/);
  const player = request.headers.authorization;
  if (kind === "players") return signUp(response);
  if (!tokens.has(player)) return reply(response, 401, { code: "bad_token" });
  if (!id) return create(response, player);
  const table = tables.get(id);
  if (!table) return reply(response, 404, { code: "not_found" });
  if (what === "join") return join(response, table, player);
  if (what === "events") return follow(response, table, Number(after));
  act(response, table, table.seats.indexOf(player), JSON.parse(body));
}

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  let body = "";
  request.on("data", (piece) => (body += piece));
  request.on("end", () => {
    try {
      route(request, response, body);
    } catch (error) {
      reply(response, 422, { error: error.message });
    }
  });
});
server.listen(0, "127.0.0.1", 4096, () => {
  console.log(`Open http://127.0.0.1:${server.address().port}`);
});
