// broker.cjs PORT: a PeerJS broker on 127.0.0.1. Prints its port, and stops when stdin closes.
const http = require("node:http");
const express = require("express");
const { ExpressPeerServer } = require("peer");

const app = express();
const server = http.createServer(app);
server.once("error", () => server.listen(0, "127.0.0.1"));
server.once("listening", () => {
  const broker = ExpressPeerServer(server);
  broker.on("error", () => {}); // one client's bad message must not stop it
  app.use(broker);
  console.log(server.address().port);
});
server.listen(Number(process.argv[2]), "127.0.0.1");
process.stdin.on("end", () => process.exit()).resume();
