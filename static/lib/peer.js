export { Peer } from "peerjs";
