// A Colyseus chess room, set up to be as cheap and as prompt as Colyseus allows: plain messages,
// with no state to patch every 50 ms, and a new game in the same room. It stores nothing.
import console from "node:console";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Game } from "./game.js";

class ChessRoom extends Room {
  maxClients = 2;

  onCreate() {
    this.patchRate = null;
    this.onMessage("move", (client, uci) => this.act(client, (seat) => this.game.move(seat, uci)));
    this.onMessage("resign", (client) => this.act(client, (seat) => this.game.resign(seat)));
    this.onMessage("again", () => this.game.over && this.start());
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    if (this.clients.length === 2) this.start();
  }

  start() {
    this.game = new Game();
    this.broadcast("start", {});
  }

  act(client, action) {
    try {
      for (const { type, ...event } of action(client.userData)) this.broadcast(type, event);
    } catch (error) {
      client.send("refused", error.message);
    }
  }
}

// Plyboard pings as seldom.
const transport = new WebSocketTransport({ pingInterval: 30_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("chess", ChessRoom);
await server.listen(0, "127.0.0.1", 4096);
console.log(`Open http://127.0.0.1:${transport.server.address().port}`);
