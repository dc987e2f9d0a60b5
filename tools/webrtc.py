"""Lets Chromium's pages connect to each other over loopback, and to nothing else.

It needs no network, no privileges and no network namespace.
"""

FLAGS = (
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",  # which would announce names to the network
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# Without this permission, Chromium offers only the address of the default route.
PERMISSIONS = ["microphone"]

# Runs before each page. It also keeps the data channels, for tests that speak through them.
LOOPBACK_ONLY = """
const proto = RTCPeerConnection.prototype, { addIceCandidate, setLocalDescription } = proto;
proto.addIceCandidate = async function (ice) {
  if (ice.candidate.includes(" 127.0.0.1 ")) await addIceCandidate.call(this, ice);
};
proto.setLocalDescription = function (description) {
  if (this.getConfiguration().iceServers.length) throw new Error("a STUN or TURN server is set");
  return setLocalDescription.call(this, description);
};
const { send } = RTCDataChannel.prototype;
RTCDataChannel.prototype.send = function (text) {
  if (text.includes?.('"type":"steps"')) window.matchChannel = this;
  send.call(this, text);
};
"""
